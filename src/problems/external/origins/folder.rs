//! A problem folder, in the layout of testcase.ac.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use regex_lite::Regex;

use super::super::parts::{Certainty, Facts, Part, Parts, ROLES, Role};
use super::files::file_names;
use super::metadata::Metadata;
use super::place::{Home, boj_number};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Comparison, ProblemWarning, Rule};
use crate::program::build::Languages;

const METADATA: &str = "metadata.yaml";

/// Whether a folder that is named like a problem's number holds a problem of its own.
pub fn is_problem_folder(folder: &Path) -> bool {
    let is_telling = |name: &String| {
        let role = role_of(name);
        matches!(
            role,
            Some(Role::Spec | Role::Reference | Role::Checker | Role::Interactor)
        )
    };
    file_names(folder).is_ok_and(|names| names.iter().any(is_telling))
}

/// Whether it has what only this layout would call so. A package's `checker.cpp` is no such file.
pub fn has_own_reference_or_spec(folder: &Path) -> bool {
    let is_telling = |name: &String| matches!(role_of(name), Some(Role::Spec | Role::Reference));
    file_names(folder).is_ok_and(|names| names.iter().any(is_telling))
}

/// Whether it is a setter's, whose other programs are no submissions of the user's.
pub fn is_setters_folder(folder: &Path) -> bool {
    let is_telling = |name: &String| name == METADATA || name.starts_with("rejected");
    is_problem_folder(folder) && file_names(folder).is_ok_and(|names| names.iter().any(is_telling))
}

pub fn read(folder: &Path, library: Option<&Path>, languages: &Languages) -> Result<Parts> {
    let unreadable = |cause| Error::Usage(message!("folder-unreadable", folder, cause));
    let names = file_names(folder).map_err(unreadable)?;
    let home = Home::of(&fs::canonicalize(folder).map_err(unreadable)?, library);
    let (metadata, warnings) = Metadata::read(&folder.join(METADATA))?;
    let mut parts = Parts {
        facts: facts(&metadata, home),
        warnings,
        ..Parts::default()
    };
    let files = Files {
        folder,
        names: &names,
    };
    let input_suffix = Regex::new(r"\.in(put|\d*)(\.|$)").expect("a valid pattern");
    for name in names.iter().filter(|name| !files.is_answer(name)) {
        let role = role_of(name);
        let tag = metadata.codes.as_ref().and_then(|codes| codes.get(name));
        let mut part = tagged(role.unwrap_or(Role::Samples), folder.join(name), tag);
        let is_program = part.language(languages).is_some();
        let is_input = name.starts_with("testcase") || input_suffix.is_match(name);
        if role == Some(Role::Spec) || role.is_some() && is_program {
            if role == Some(Role::SingleGenerator) {
                part.answer = files.existing(format!("{name}.out"));
            }
            parts.list.push(part);
        } else if is_input && !is_program {
            parts.list.push(files.test(name));
        } else if role.is_some_and(|role| role != Role::Reference) && name.contains('.') {
            // One reference is enough, and having none is an error of its own.
            parts
                .warnings
                .push(ProblemWarning::UnknownLanguage(part.path));
        }
    }
    if parts.all(Role::Spec).count() > 1 {
        let folder = folder.display();
        return Err(Error::Usage(message!("two-specs", folder)));
    }
    Ok(parts)
}

fn role_of(name: &str) -> Option<Role> {
    if name.ends_with(".spec") {
        return Some(Role::Spec);
    }
    let mut rows = ROLES.iter();
    let row = rows.find(|row| row.in_folder.is_some_and(|start| name.starts_with(start)))?;
    Some(row.role)
}

struct Files<'a> {
    folder: &'a Path,
    names: &'a [String],
}

impl Files<'_> {
    fn existing(&self, name: String) -> Option<PathBuf> {
        self.names.contains(&name).then(|| self.folder.join(name))
    }

    fn is_answer(&self, name: &str) -> bool {
        let has_input = || self.existing(name.replacen(".out", ".in", 1)).is_some();
        name.ends_with(".out") || name.contains(".out") && has_input()
    }

    fn test(&self, name: &str) -> Part {
        let answer = self.existing(name.replacen(".in", ".out", 1));
        Part {
            answer: answer.filter(|_| name.contains(".in")),
            ..Part::new(Role::Samples, self.folder.join(name), Certainty::InFolder)
        }
    }
}

/// `tag` is the file's language in the metadata, such as `cpp14`, `c99` or `pypy3`.
fn tagged(role: Role, path: PathBuf, tag: Option<&String>) -> Part {
    let year_of = |language: &str| {
        let year = tag?.strip_prefix(language)?;
        year.parse::<u8>().is_ok().then_some(year)
    };
    let (language, flags) = match (year_of("cpp"), year_of("c"), tag.map(String::as_str)) {
        (Some(year), _, _) => (Some("cpp"), vec![format!("-std=gnu++{year}")]),
        (_, Some(year), _) => (Some("c"), vec![format!("-std=gnu{year}")]),
        (_, _, Some("rust2021")) => (Some("rust"), Vec::new()),
        (_, _, tag) => (tag, Vec::new()),
    };
    Part {
        language: language.map(str::to_owned),
        flags,
        ..Part::new(role, path, Certainty::InFolder)
    }
}

fn facts(metadata: &Metadata, home: Home) -> Facts {
    let stated = |value: Option<u32>| value.filter(|&value| value > 0).map(u64::from);
    let is_in_library = home != Home::Elsewhere;
    let link = metadata.external_link.as_deref().unwrap_or_default();
    let is_from_boj = is_in_library || link.contains("acmicpc.net") || boj_number(link).is_some();
    // Only a special judge's own program knows its rule.
    let rule = Some(Rule::Boj).filter(|_| is_from_boj && !metadata.is_special_judge);
    Facts {
        title: metadata.title.clone(),
        time: stated(metadata.time_limit_ms).map(Duration::from_millis),
        memory_bytes: stated(metadata.memory_limit_mb).map(|megabytes| megabytes << 20),
        has_allowances: Some(home != Home::Koi),
        comparison: Comparison {
            rule: metadata.compare.or(rule),
            ignore_case: metadata.ignore_case,
            tolerance: metadata.tolerance.map(Into::into),
            split_tolerance: None,
        },
        is_in_library,
        is_from_boj,
        has_no_input: metadata.output_only,
        has_many_answers: metadata.is_special_judge,
        ..Facts::default()
    }
}
