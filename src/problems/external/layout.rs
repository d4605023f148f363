//! Which file plays which part, by the rules of testcase.ac's folders or from the command line.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use regex_lite::Regex;

use super::fixed::{self, Prob, Saved, Test, file_names};
use super::metadata::Metadata;
use super::parts::{Part, Parts};
use super::place::{self, Home};
use super::spec_source;
use crate::error::{Error, Result};
use crate::model::{Comparison, Limits, ProblemWarning, Rule};
use crate::program::build::{Languages, without_comments};
use crate::text;

const BOJ: &str = "acmicpc.net";
const TESTLIB: &str = "testlib.h";

#[derive(Debug, Clone, Default)]
pub struct Layout {
    pub id: String,
    pub former_id: Option<String>,
    pub title: String,
    pub is_in_library: bool,
    pub is_from_boj: bool,
    pub marks: Vec<String>,
    pub limits: Limits,
    pub comparison: Comparison,
    pub has_no_input: bool,
    pub has_many_answers: bool,
    /// Fixed inputs, and programs that print one, each with its answer file if it has one.
    pub tests: Vec<Test>,
    pub singles: Vec<(Part, Option<Saved>)>,
    pub generators: Vec<Part>,
    pub references: Vec<Part>,
    pub validator: Option<Part>,
    pub checker: Option<Part>,
    pub interactor: Option<Part>,
    pub spec: Option<String>,
    /// Whether a spec may be guessed from the tests, if nothing else makes inputs.
    pub may_guess: bool,
    pub constants: Vec<String>,
    /// The folder, for messages.
    pub name: Option<String>,
    pub testlib: Option<PathBuf>,
    pub warnings: Vec<ProblemWarning>,
}

impl Layout {
    pub fn is_problem_folder(folder: &Path) -> bool {
        file_names(folder).is_ok_and(|names| {
            names.iter().any(|name| {
                ["correct", "checker.", "interactor."]
                    .iter()
                    .any(|it| name.starts_with(it))
                    || name.ends_with(".spec")
            })
        })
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
            name: Some(folder.display().to_string()),
            ..Self::new(id, &metadata, home, find_testlib(&real, library))
        };
        let input_suffix = Regex::new(r"\.in(put|\d*)(\.|$)").expect("a valid pattern");
        let existing = |name: String| {
            names
                .contains(&name)
                .then(|| Saved::File(folder.join(name)))
        };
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
                "interactor.",
            ]
            .into_iter()
            .find(|role| name.starts_with(role));
            let is_answer =
                name.contains(".out") && existing(name.replacen(".out", ".in", 1)).is_some();
            match role {
                _ if is_answer || name.ends_with(".out") => {}
                _ if name.ends_with(".spec") && layout.spec.is_some() => {
                    return Err(Error::usage(format!(
                        "{} has two .spec files. Keep one",
                        folder.display()
                    )));
                }
                _ if name.ends_with(".spec") => layout.spec = Some(part.path.display().to_string()),
                Some("correct") if is_program => layout.references.push(part),
                Some("generator") if is_program => layout.generators.push(part),
                Some("singlegen") if is_program => {
                    layout.singles.push((part, existing(format!("{name}.out"))))
                }
                Some("validator.") if is_program => layout.validator = Some(part),
                Some("checker.") if is_program => layout.checker = Some(part),
                Some("interactor.") if is_program => layout.interactor = Some(part),
                _ if !is_program
                    && (name.starts_with("testcase") || input_suffix.is_match(name)) =>
                {
                    let answer =
                        existing(name.replacen(".in", ".out", 1)).filter(|_| name.contains(".in"));
                    layout.tests.push((Saved::File(part.path), answer));
                }
                // One reference is enough, and having none is an error below.
                Some(role) if role != "correct" && name.contains('.') => layout
                    .warnings
                    .push(ProblemWarning::UnknownLanguage(part.path)),
                _ => {}
            }
        }

        if home != Home::Boj {
            let programs = layout.references.iter().chain(&layout.generators);
            layout.marks = place::marks(&real, programs.map(|part| &*part.path))?;
        }
        Ok(layout)
    }

    /// The id changes with the code that makes the inputs and that judges them, so that a `gen.py`
    /// rewritten for the next problem does not replay the last one's corpus.
    pub fn of_parts(parts: &Parts, library: Option<&Path>, languages: &Languages) -> Result<Self> {
        let code = |path: &PathBuf| {
            let text = text::read_text(path)?;
            Ok(languages
                .of_file(path)
                .map_or(text.clone(), |it| without_comments(&text, it)))
        };
        let (name, inputs) = match (parts.generators.first(), &parts.spec, &parts.samples) {
            (Some(generator), ..) => (generator.stem(), code(&generator.path)?),
            (_, Some(spec), _) => ("spec".into(), spec_source::read(spec)?.1),
            // Samples are added as the work goes on, so the first stands for them all.
            (.., Some(samples)) => {
                let first = read_samples(samples)?.0.first().map(|it| it.0.input());
                ("samples".into(), first.transpose()?.unwrap_or_default())
            }
            _ => ("interactor".into(), String::new()),
        };
        let judges = parts
            .interactor
            .iter()
            .chain(&parts.references)
            .chain(&parts.checker);
        let judge = judges.take(1).map(code).collect::<Result<String>>()?;
        let id =
            |texts: [&[u8]; 2]| format!("{name}-{:.8}", blake3::hash(&texts.concat()).to_hex());
        let former_id = match (parts.generators.first(), parts.references.first()) {
            (Some(generator), Some(reference)) => Some(id([
                &text::read_file(&generator.path)?,
                &text::read_file(reference)?,
            ])),
            _ => None,
        };
        let paths = parts.programs().filter_map(|it| fs::canonicalize(it).ok());
        let testlib = paths.filter_map(|it| find_testlib(&it, library)).next();
        let id = (parts.name.clone()).unwrap_or_else(|| id([inputs.as_bytes(), judge.as_bytes()]));
        Ok(Self {
            former_id,
            ..Self::new(id, &Metadata::default(), Home::Elsewhere, testlib)
        })
    }

    /// With each of `parts` in place of its own.
    pub fn with(mut self, parts: &Parts) -> Result<Self> {
        let part = |path: &Option<PathBuf>| path.clone().map(Part::from);
        if !parts.generators.is_empty() {
            self.generators.clone_from(&parts.generators);
        }
        if !parts.references.is_empty() {
            self.references = parts.references.iter().cloned().map(Part::from).collect();
        }
        self.validator = part(&parts.validator).or(self.validator);
        self.checker = part(&parts.checker).or(self.checker);
        self.interactor = part(&parts.interactor).or(self.interactor);
        self.spec = parts.spec.clone().or(self.spec);
        self.constants = parts.constants.clone().unwrap_or_default();
        if let Some(path) = &parts.samples {
            let prob;
            ((self.tests, prob), self.may_guess) = (read_samples(path)?, true);
            prob.map(|it| self.heed(&it, path)).transpose()?;
        }
        // An interactor may hold its own secret.
        self.has_no_input |= self.interactor.is_some() && !self.has_inputs();
        Ok(self)
    }

    fn heed(&mut self, prob: &Prob, path: &Path) -> Result<()> {
        if prob.interactive && self.interactor.is_none() {
            return Err(Error::usage(format!(
                "by {}, the problem is interactive. Put an interactor beside the file, or pass --interactor",
                path.display()
            )));
        }
        // They are dialogues then.
        self.tests.retain(|_| self.interactor.is_none());
        let stated = |value: Option<f64>| value.filter(|it| *it > 0.0).map(|it| it.min(1e6) as u64);
        self.is_from_boj |= prob.url.contains(BOJ);
        self.limits = Limits {
            time: stated(prob.time_limit).map_or(self.limits.time, Duration::from_millis),
            memory_bytes: stated(prob.memory_limit).map_or(self.limits.memory_bytes, |it| it << 20),
            has_allowances: self.is_from_boj,
            ..self.limits
        };
        self.title.clone_from(&prob.name);
        self.has_many_answers |= prob
            .custom_checker_path
            .as_ref()
            .is_some_and(|it| !it.is_empty());
        Ok(())
    }

    fn has_inputs(&self) -> bool {
        self.spec.is_some()
            || self.has_no_input
            || self.generators.len() + self.singles.len() + self.tests.len() > 0
    }

    /// Fails if it lacks a source of inputs, or a reference, and that is needed.
    pub fn check(&self, needs_reference: bool, needs_inputs: bool) -> Result<()> {
        let (own, option) = match () {
            _ if needs_reference && self.references.is_empty() => (
                "reference solution (a file named correct…) in a language of `banrye doctor`",
                "--reference with a right program, however slow",
            ),
            _ if needs_inputs && !self.has_inputs() => (
                ".spec, generator…, singlegen… or testcase… file to take cases from",
                "--spec, as in --spec 'N; A[N]; 1 <= N <= 100; 1 <= A <= 1e9', or --samples or --gen",
            ),
            _ => return Ok(()),
        };
        Err(Error::usage(match &self.name {
            Some(folder) if self.is_in_library => format!("{folder} has no {own}. Pass {option}"),
            Some(folder) => format!(
                "{folder} has no {own}. Pass {option}; `banrye new DIR` writes a folder to copy from"
            ),
            None => format!("the problem is not whole. Pass {option}"),
        }))
    }

    fn new(id: String, metadata: &Metadata, home: Home, testlib: Option<PathBuf>) -> Self {
        let stated = |value: Option<u32>, usual| {
            u64::from(value.filter(|&value| value > 0).unwrap_or(usual))
        };
        let is_from_boj = (metadata.external_link.as_ref()).is_some_and(|it| it.contains(BOJ));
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
            is_in_library: home != Home::Elsewhere,
            is_from_boj: home != Home::Elsewhere || is_from_boj,
            has_no_input: metadata.output_only,
            has_many_answers: metadata.is_special_judge,
            testlib,
            ..Self::default()
        }
    }
}

fn read_samples(path: &Path) -> Result<(Vec<Test>, Option<Prob>)> {
    if path.extension().is_some_and(|it| it == "prob") {
        return Prob::read(path).map(|it| (it.tests(path), Some(it)));
    }
    match fixed::in_folder(path) {
        tests if tests.is_empty() => Err(Error::usage(format!(
            "{} is no folder with samples. Name one that has files such as 1.in and 1.out",
            path.display()
        ))),
        tests => Ok((tests, None)),
    }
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
