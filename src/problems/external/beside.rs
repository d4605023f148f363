//! The parts of a problem that lie beside a solution's file.

use std::fs;
use std::path::{Path, PathBuf};

use super::fixed::{self, Prob, file_names};
use super::parts::Parts;
use crate::error::{Error, Result};
use crate::program::build::Languages;
use crate::text::{listed, shell_word};

/// Each option, with the starts of the names of the programs that it stands for.
const ROLES: [(&str, &[&str]); 5] = [
    ("gen", &["gen"]),
    ("reference", &["brute", "naive", "correct", "ref"]),
    ("validator", &["valid"]),
    ("checker", &["check", "chk"]),
    ("interactor", &["interact"]),
];
/// A problem folder may have several of each of these, and all are meant.
const PLURAL: [&str; 2] = ["generator", "correct"];
const SAMPLES: [&str; 3] = ["test", "tests", "samples"];
const JOINTS: [char; 3] = ['_', '-', '.'];

struct Neighbours<'a> {
    file: &'a Path,
    /// In lower case, as are the `stems` of the other solutions.
    stem: String,
    stems: Vec<String>,
    /// Programs and specs, each with its stem.
    files: Vec<(String, PathBuf)>,
}

/// Only those that are not `named` already.
pub fn beside(file: &Path, named: &Parts, languages: &Languages) -> Result<Parts> {
    let near = Neighbours::of(file, languages);
    let wanted = |option: &str| named.listed().iter().all(|it| it.0 != option);
    let find = |(option, starts)| match wanted(option) {
        true => near.find(option, starts),
        false => Ok(Vec::new()),
    };
    let [generators, references, validator, checker, interactor] = ROLES.map(find);
    let mut parts = Parts {
        spec: find(("spec", &[]))?
            .pop()
            .map(|it| it.display().to_string()),
        generators: generators?.into_iter().map(Into::into).collect(),
        references: references?,
        validator: validator?.pop(),
        checker: checker?.pop(),
        interactor: interactor?.pop(),
        ..Parts::default()
    };
    // The samples of an interactive problem are dialogues, and no inputs of its interactor.
    let all = named.clone().or(parts.clone());
    let takes_tests = all.interactor.is_none() || !all.has_inputs();
    let folders = SAMPLES.map(|it| file.with_file_name(it)).into_iter();
    let mut folders = folders.filter(|it| takes_tests && !fixed::in_folder(it).is_empty());
    let has_tests = |path: &PathBuf| Prob::read(path).map_or(true, |it| !it.tests(path).is_empty());
    let prob = prob_of(file);
    parts.samples = (prob
        .clone()
        .filter(has_tests)
        .or_else(|| folders.next())
        .or(prob))
    .filter(|_| wanted("samples"));
    Ok(parts)
}

impl<'a> Neighbours<'a> {
    fn of(file: &'a Path, languages: &Languages) -> Self {
        let stem = |path: &Path| {
            path.file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase()
        };
        let names = file_names(&file.with_file_name(".")).unwrap_or_default();
        let paths = names
            .iter()
            .map(|it| file.with_file_name(it))
            .filter(|it| it != file);
        let known = paths.filter(|it| is_spec(it) || languages.of_file(it).is_some());
        let files = Vec::from_iter(known.map(|it| (stem(&it), it)));
        let has_role = |stem: &str| {
            ROLES
                .iter()
                .flat_map(|it| it.1)
                .any(|start| stem.split(JOINTS).any(|it| it.starts_with(start)))
        };
        let solutions = files
            .iter()
            .filter(|(stem, path)| !is_spec(path) && !has_role(stem));
        Self {
            file,
            stem: stem(file),
            stems: solutions.map(|it| it.0.clone()).collect(),
            files,
        }
    }

    /// Those that are named after the file, or else those that are named after no other.
    fn find(&self, option: &str, starts: &[&str]) -> Result<Vec<PathBuf>> {
        let has_start = |name: &str| starts.iter().any(|it| name.starts_with(it));
        let belongs = |(name, path): &(String, PathBuf), owner: &str| match is_spec(path) {
            true => option == "spec" && name == owner,
            false => {
                let after = name
                    .strip_prefix(owner)
                    .and_then(|it| it.strip_prefix(JOINTS));
                let before = name
                    .strip_suffix(owner)
                    .and_then(|it| it.strip_suffix(JOINTS));
                after.or(before).is_some_and(has_start)
            }
        };
        let is_shared = |it: &&(String, PathBuf)| {
            let is_kind = if is_spec(&it.1) {
                option == "spec"
            } else {
                has_start(&it.0)
            };
            is_kind && !self.stems.iter().any(|other| belongs(it, other))
        };
        let mut found = Vec::from_iter(self.files.iter().filter(|it| belongs(it, &self.stem)));
        if found.is_empty() {
            found.extend(self.files.iter().filter(is_shared));
        }
        if found.len() > 1
            && !PLURAL
                .iter()
                .any(|start| found.iter().all(|it| it.0.starts_with(start)))
        {
            let names = Vec::from_iter(found.iter().map(|it| it.1.display().to_string()));
            return Err(Error::usage(format!(
                "which of {} goes with {}? Name it, as in --{option} {}",
                listed(names.clone()),
                self.file.display(),
                shell_word(&names[0])
            )));
        }
        Ok(found.into_iter().map(|it| it.1.clone()).collect())
    }
}

fn is_spec(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "spec")
}

/// CPH names it `.cph/.NAME_HASH.prob`, by a hash of the whole path, so a moved folder may have two.
fn prob_of(file: &Path) -> Option<PathBuf> {
    let start = format!(".{}_", file.file_name()?.to_string_lossy());
    let is_own = |name: &str| {
        let hash = name
            .strip_prefix(&start)
            .and_then(|it| it.strip_suffix(".prob"));
        hash.is_some_and(|it| it.bytes().all(|it| it.is_ascii_alphanumeric()))
    };
    let entries = fs::read_dir(file.with_file_name(".cph")).ok()?.flatten();
    let own = entries.filter(|it| is_own(&it.file_name().to_string_lossy()));
    let is_here = |path: &Path| {
        Prob::read(path).is_ok_and(|it| it.src_path.canonicalize().ok() == file.canonicalize().ok())
    };
    let best = own.max_by_key(|it| {
        (
            is_here(&it.path()),
            it.metadata().and_then(|it| it.modified()).ok(),
        )
    });
    Some(best?.path())
}
