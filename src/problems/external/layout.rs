//! Which file plays which part, by the rules of testcase.ac's folders or from the command line.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use regex_lite::Regex;

use super::metadata::Metadata;
use super::place::{self, Home};
use crate::error::{Error, Result};
use crate::model::{Comparison, Limits, ProblemWarning, Rule};
use crate::program::build::{Language, Languages, Source};
use crate::text;

const TESTLIB: &str = "testlib.h";

/// A helper program's file.
#[derive(Debug, Clone)]
pub struct Part {
    pub path: PathBuf,
    pub language: Option<String>,
    pub flags: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub struct Layout {
    pub id: String,
    pub title: String,
    pub marks: Vec<String>,
    pub limits: Limits,
    pub comparison: Comparison,
    pub has_no_input: bool,
    pub has_many_answers: bool,
    /// Fixed inputs, and programs that print one, each with its answer file if it has one.
    pub tests: Vec<(PathBuf, Option<PathBuf>)>,
    pub singles: Vec<(Part, Option<PathBuf>)>,
    pub generators: Vec<Part>,
    pub references: Vec<Part>,
    pub validator: Option<Part>,
    pub checker: Option<Part>,
    pub testlib: Option<PathBuf>,
    pub warnings: Vec<ProblemWarning>,
}

/// A problem's programs, named one by one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LoosePrograms {
    pub generator: PathBuf,
    pub reference: PathBuf,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
}

impl Layout {
    pub fn is_problem_folder(folder: &Path) -> bool {
        file_names(folder).is_ok_and(|names| names.iter().any(|name| name.starts_with("correct")))
    }

    pub fn of_folder(folder: &Path, library: Option<&Path>, languages: &Languages) -> Result<Self> {
        let unreadable = |cause| {
            Error::usage(format!(
                "cannot read the folder {}: {cause}. Check its permissions",
                folder.display()
            ))
        };
        let names = file_names(folder).map_err(unreadable)?;
        let real = fs::canonicalize(folder).map_err(unreadable)?;
        let (metadata, warnings) = Metadata::read(&folder.join("metadata.yaml"))?;
        let home = Home::of(&real, library);
        let id = real.file_name().unwrap_or_default().display().to_string();
        let mut layout = Self {
            warnings,
            ..Self::new(id, &metadata, home, find_testlib(&real, library))
        };
        let input_suffix = Regex::new(r"\.in(put|\d*)(\.|$)").expect("a valid pattern");
        let existing = |name: String| names.contains(&name).then(|| folder.join(name));
        for name in &names {
            let part = Part::tagged(
                folder.join(name),
                metadata.codes.as_ref().and_then(|codes| codes.get(name)),
            );
            let is_program = part.language(languages).is_some();
            let role = [
                "correct",
                "generator",
                "singlegen",
                "validator.",
                "checker.",
            ]
            .into_iter()
            .find(|role| name.starts_with(role));
            let is_answer =
                name.contains(".out") && existing(name.replacen(".out", ".in", 1)).is_some();
            match role {
                _ if is_answer || name.ends_with(".out") => {}
                Some("correct") if is_program => layout.references.push(part),
                Some("generator") if is_program => layout.generators.push(part),
                Some("singlegen") if is_program => {
                    layout.singles.push((part, existing(format!("{name}.out"))))
                }
                Some("validator.") if is_program => layout.validator = Some(part),
                Some("checker.") if is_program => layout.checker = Some(part),
                _ if !is_program
                    && (name.starts_with("testcase") || input_suffix.is_match(name)) =>
                {
                    let answer = existing(name.replacen(".in", ".out", 1))
                        .filter(|answer| *answer != part.path);
                    layout.tests.push((part.path, answer));
                }
                // One reference is enough, and having none is an error below.
                Some(role) if role != "correct" && name.contains('.') => layout
                    .warnings
                    .push(ProblemWarning::UnknownLanguage(part.path)),
                _ => {}
            }
        }
        let lacks = |what: &str| {
            Err(Error::usage(format!(
                "{} has no {what}. `banrye new DIR` writes a folder to copy from",
                folder.display()
            )))
        };
        if layout.references.is_empty() {
            return lacks(
                "reference solution (a file named correct…) in a language of `banrye doctor`",
            );
        }
        if layout.generators.is_empty()
            && layout.singles.is_empty()
            && layout.tests.is_empty()
            && !layout.has_no_input
        {
            return lacks("generator…, singlegen… or testcase… file to take cases from");
        }
        if home != Home::Boj {
            let programs = layout.references.iter().chain(&layout.generators);
            layout.marks = place::marks(&real, programs.map(|part| &*part.path))?;
        }
        Ok(layout)
    }

    /// The id changes with the generator and the reference, so that a `gen.py` rewritten for the
    /// next problem does not replay the last one's corpus.
    pub fn of_programs(programs: &LoosePrograms, library: Option<&Path>) -> Result<Self> {
        let part = |path: &PathBuf| Part::tagged(path.clone(), None);
        let (generator, reference) = (part(&programs.generator), part(&programs.reference));
        let hash = blake3::hash(
            &[
                text::read_file(&generator.path)?,
                text::read_file(&reference.path)?,
            ]
            .concat(),
        );
        let paths = [&programs.generator, &programs.reference]
            .into_iter()
            .chain(&programs.validator)
            .chain(&programs.checker);
        let testlib = paths
            .filter_map(|path| fs::canonicalize(path).ok())
            .find_map(|path| find_testlib(&path, library));
        Ok(Self {
            validator: programs.validator.as_ref().map(part),
            checker: programs.checker.as_ref().map(part),
            generators: vec![generator.clone()],
            references: vec![reference],
            ..Self::new(
                format!("{}-{}", generator.stem(), &hash.to_hex()[..8]),
                &Metadata::default(),
                Home::Elsewhere,
                testlib,
            )
        })
    }

    fn new(id: String, metadata: &Metadata, home: Home, testlib: Option<PathBuf>) -> Self {
        let stated = |value: Option<u32>, usual| {
            u64::from(value.filter(|&value| value > 0).unwrap_or(usual))
        };
        let is_from_boj =
            (metadata.external_link.as_ref()).is_some_and(|it| it.contains("acmicpc.net"));
        // Only a special judge's own program knows its rule.
        let rule = Some(Rule::Boj)
            .filter(|_| (home != Home::Elsewhere || is_from_boj) && !metadata.is_special_judge);
        Self {
            id,
            comparison: Comparison {
                rule: metadata.compare.or(rule),
                ignore_case: metadata.ignore_case,
                tolerance: metadata.tolerance.map(Into::into),
            },
            title: metadata.title.clone().unwrap_or_default(),
            limits: Limits {
                time: Duration::from_millis(stated(metadata.time_limit_ms, 2000)),
                memory_bytes: stated(metadata.memory_limit_mb, 256) << 20,
                output_bytes: text::MAX_ANSWER_BYTES,
                has_allowances: home != Home::Koi,
            },
            has_no_input: metadata.output_only,
            has_many_answers: metadata.is_special_judge,
            testlib,
            ..Self::default()
        }
    }
}

impl Part {
    /// `tag` is one of the format's, such as `cpp14`, `c99` or `pypy3`.
    fn tagged(path: PathBuf, tag: Option<&String>) -> Self {
        let standard = |language: &str| {
            tag?.strip_prefix(language)
                .filter(|year| year.parse::<u8>().is_ok())
        };
        let (language, flags) = match (standard("cpp"), standard("c"), tag.map(String::as_str)) {
            (Some(year), _, _) => (Some("cpp"), vec![format!("-std=gnu++{year}")]),
            (_, Some(year), _) => (Some("c"), vec![format!("-std=gnu{year}")]),
            (_, _, Some("rust2021")) => (Some("rust"), Vec::new()),
            (_, _, tag) => (tag, Vec::new()),
        };
        Self {
            path,
            language: language.map(str::to_owned),
            flags,
        }
    }

    pub fn source(&self) -> Source {
        let (path, language) = (self.path.clone(), self.language.clone());
        Source::File { path, language }
    }

    pub fn language<'l>(&self, languages: &'l Languages) -> Option<&'l Language> {
        match &self.language {
            Some(tag) => languages.named(tag).ok(),
            None => languages.of_file(&self.path),
        }
    }

    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .display()
            .to_string()
    }
}

fn file_names(folder: &Path) -> std::io::Result<Vec<String>> {
    let files = fs::read_dir(folder)?
        .flatten()
        .filter(|entry| entry.path().is_file());
    let mut names: Vec<String> = files
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
    names.sort();
    Ok(names)
}

/// Beside `start` or above it, or where testcase.ac's repository keeps it.
fn find_testlib(start: &Path, library: Option<&Path>) -> Option<PathBuf> {
    let library = library.and_then(|library| fs::canonicalize(library).ok());
    let folders = start
        .ancestors()
        .chain(library.iter().flat_map(|library| library.ancestors()));
    folders
        .flat_map(|folder| {
            [
                folder.join(TESTLIB),
                folder.join("third_party/testlib").join(TESTLIB),
            ]
        })
        .find(|path| path.is_file())
}
