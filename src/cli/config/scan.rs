//! The solutions in a repository, and a first `banrye.toml` for them.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use toml::Value;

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
# Where a rule is `optional`, a file that cannot be judged is counted and left out.

# The budget for each problem. A count, unlike `time = \"10s\"`, is the same on every machine.
cases = 5000
";

/// The source files under `root`, in order. It passes over what git ignores, the library, and
/// problem folders, whose programs are not submissions.
pub fn solutions(root: &Path, languages: &Languages, catalog: &Catalog) -> Vec<PathBuf> {
    let library = (catalog.library.as_ref()).and_then(|it| fs::canonicalize(it).ok());
    let start = Path::new(".").join(root);
    let mut walk = WalkBuilder::new(&start);
    walk.require_git(false).filter_entry(move |entry| {
        let name = entry.file_name().to_str();
        name.is_some_and(|name| !NOT_SOLUTIONS.contains(&name))
            && fs::canonicalize(entry.path()).is_ok_and(|it| Some(it) != library)
    });
    let mut problems = HashMap::new();
    let mut is_problem = |folder: &Path| {
        let is_whole = || {
            Layout::of_folder(&start.join(folder), None, languages)
                .is_ok_and(|it| it.check(true, true).is_ok())
        };
        *problems.entry(folder.to_owned()).or_insert_with(is_whole)
    };
    let files = walk
        .build()
        .flatten()
        .filter(|it| it.path().is_file() && languages.of_file(it.path()).is_some());
    let inside = files.filter_map(|it| Some(it.path().strip_prefix(&start).ok()?.to_owned()));
    let mut files =
        Vec::from_iter(inside.filter(|it| !it.ancestors().skip(1).any(&mut is_problem)));
    files.sort();
    files
}

/// Its globs take in every later file in the languages of `files`.
pub fn first_toml(files: &[PathBuf], library: Option<&Path>) -> String {
    let mut text = HEADER.to_owned();
    text.extend(library.map(|it| format!("library = {}\n", Value::from(it.display().to_string()))));
    let extensions = BTreeSet::from_iter(files.iter().filter_map(|it| it.extension()));
    let rule = |folder: &str| {
        let globs = extensions
            .iter()
            .map(|it| format!("**/{folder}*.{}", it.display()));
        format!(
            "\n[[submissions]]\nfiles = {}\noptional = true\n",
            Value::from(Vec::from_iter(globs))
        )
    };
    text += &rule("");
    for (folder, verdict) in EXPECTED_BY_FOLDER {
        if files
            .iter()
            .any(|it| it.with_file_name("").ends_with(folder))
        {
            text += &format!("{}expect = \"{verdict}\"\n", rule(&format!("{folder}/")));
        }
    }
    text
}
