//! A first `banrye.toml`, from the source files under the current folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use toml::Value;

use super::infer_problem;
use crate::engine::judge::Verdict;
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
    pub fn of_current_folder(languages: &Languages, catalog: &Catalog) -> Self {
        let mut scan = Self::default();
        scan.visit(Path::new(""), languages, catalog);
        scan
    }

    fn visit(&mut self, folder: &Path, languages: &Languages, catalog: &Catalog) {
        let entries = fs::read_dir(Path::new(".").join(folder))
            .into_iter()
            .flatten()
            .flatten();
        let is_wanted = |name: &str| !name.starts_with('.') && !NOT_SOLUTIONS.contains(&name);
        let mut paths: Vec<PathBuf> = entries
            .filter_map(|entry| {
                entry
                    .file_name()
                    .to_str()
                    .filter(|name| is_wanted(name))
                    .map(|name| folder.join(name))
            })
            .collect();
        paths.sort();
        let mut by_extension = BTreeMap::<_, Vec<&Path>>::new();
        for path in paths
            .iter()
            .filter(|path| path.is_file() && languages.of_file(path).is_some())
        {
            by_extension
                .entry(path.extension().unwrap_or_default().display().to_string())
                .or_default()
                .push(path);
        }
        let mut patterns = Vec::new();
        for (extension, files) in by_extension {
            let known: Vec<String> = files
                .iter()
                .filter_map(|file| self.admit(file, catalog))
                .collect();
            // A glob also takes in the files that are added later.
            if known.len() == files.len() {
                let folder = glob::Pattern::escape(&folder.to_string_lossy());
                patterns.push(
                    Path::new(&folder)
                        .join(format!("*.{extension}"))
                        .display()
                        .to_string(),
                );
            } else {
                patterns.extend(known);
            }
        }
        if !patterns.is_empty() {
            let expected = EXPECTED_BY_FOLDER
                .iter()
                .find(|(name, _)| folder.ends_with(name));
            self.rules
                .push((patterns, expected.map(|(_, verdict)| *verdict)));
        }
        let is_library = |path: &Path| {
            catalog.library.as_ref().is_some_and(|library| {
                fs::canonicalize(library).ok() == fs::canonicalize(path).ok()
            })
        };
        // A problem folder's programs are not submissions.
        let is_problem = |path: &Path| Layout::of_folder(path, None, languages).is_ok();
        for path in paths.iter().filter(|path| {
            path.is_dir() && !path.is_symlink() && !is_library(path) && !is_problem(path)
        }) {
            self.visit(path, languages, catalog);
        }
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
