//! A first `banrye.toml`, from the source files under the current folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use toml::Value;

use super::infer_problem;
use crate::model::Verdict;
use crate::problems::catalog::Catalog;
use crate::problems::external::Layout;
use crate::program::build::Languages;

const NOT_SOLUTIONS: [&str; 5] = ["target", "node_modules", "venv", "__pycache__", "corpus"];
const EXPECTED_BY_FOLDER: [(&str, Verdict); 3] = [
    ("wrong", Verdict::WrongAnswer),
    ("slow", Verdict::TimeLimit),
    ("crash", Verdict::RuntimeError),
];

const HEADER: &str = "\
# `banrye check` runs all that is listed here. Each file's problem is taken from its path,
# unless its [[submissions]] has a `problem`; each must pass, unless it has an `expect`.

# The budget for each problem. A count, unlike `time = \"10s\"`, is the same on every machine.
cases = 5000
";

#[derive(Debug, Default)]
pub struct Scan {
    pub found: Vec<String>,
    /// Files whose problem is unclear or unknown, each with the reason.
    pub left_out: Vec<(String, String)>,
    /// The globs or files of each rule, and what it expects.
    rules: Vec<(Vec<String>, Option<Verdict>)>,
}

impl Scan {
    /// It passes over what git ignores, the library, and problem folders, whose programs are
    /// not submissions.
    pub fn of_current_folder(languages: &Languages, catalog: &Catalog) -> Self {
        let library = (catalog.library.as_ref()).and_then(|it| fs::canonicalize(it).ok());
        let mut walk = WalkBuilder::new(".");
        walk.require_git(false).filter_entry(move |entry| {
            let name = entry.file_name().to_str();
            name.is_some_and(|name| !NOT_SOLUTIONS.contains(&name))
                && fs::canonicalize(entry.path()).is_ok_and(|it| Some(it) != library)
        });
        let mut folders = BTreeMap::<PathBuf, BTreeMap<String, BTreeSet<PathBuf>>>::new();
        for entry in walk.build().flatten() {
            let file = entry.path().strip_prefix(".").unwrap_or(entry.path());
            if let (true, Some(_), Some(extension)) =
                (file.is_file(), languages.of_file(file), file.extension())
            {
                let folder = folders.entry(file.with_file_name("")).or_default();
                let alike = folder.entry(extension.display().to_string()).or_default();
                alike.insert(file.to_owned());
            }
        }
        let is_problem = |folder: &Path| {
            Layout::of_folder(folder, None, languages).is_ok_and(|it| it.check(true, true).is_ok())
        };
        let mut scan = Self::default();
        for (folder, by_extension) in folders {
            if !folder.ancestors().any(is_problem) {
                scan.add_rule(&folder, by_extension, catalog);
            }
        }
        scan
    }

    fn add_rule(
        &mut self,
        folder: &Path,
        by_extension: BTreeMap<String, BTreeSet<PathBuf>>,
        catalog: &Catalog,
    ) {
        let mut patterns = Vec::new();
        for (extension, files) in by_extension {
            let known = files.iter().filter_map(|file| self.admit(file, catalog));
            let known: Vec<String> = known.collect();
            let glob = glob::Pattern::escape(&folder.to_string_lossy()) + "*." + &extension;
            // A glob also takes in the files that are added later.
            match glob::glob(&glob).is_ok_and(|matches| matches.count() == known.len()) {
                true => patterns.push(glob),
                false => patterns.extend(known),
            }
        }
        let expected = EXPECTED_BY_FOLDER.iter().find(|it| folder.ends_with(it.0));
        (self.rules).extend((!patterns.is_empty()).then_some((patterns, expected.map(|it| it.1))));
    }

    fn admit(&mut self, file: &Path, catalog: &Catalog) -> Option<String> {
        let name = file.display().to_string();
        let reason = match infer_problem(file, catalog) {
            Ok(number) if catalog.knows(&number) => {
                self.found.push(name.clone());
                return Some(name);
            }
            Ok(number) => format!(
                "{name} is left out: problem {number} is not built in. Pass --library with a clone of testcase-ac/testcase-ac"
            ),
            Err(question) => format!("{name} is left out: {question}"),
        };
        self.left_out.push((name, reason));
        None
    }

    pub fn to_toml(&self, library: Option<&Path>) -> String {
        let mut text = HEADER.to_owned();
        text.extend(
            library.map(|library| {
                format!("library = {}\n", Value::from(library.display().to_string()))
            }),
        );
        for (patterns, expected) in &self.rules {
            text += &format!(
                "\n[[submissions]]\nfiles = {}\n",
                Value::from(patterns.clone())
            );
            text.extend(expected.map(|verdict| format!("expect = \"{verdict}\"\n")));
        }
        text
    }
}
