//! The solutions in a repository, and a first `banrye.toml` for them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use toml::Value;

use crate::cli::git;
use crate::model::Verdict;
use crate::problems::catalog::Catalog;
use crate::problems::external::origins::package::packages_in;
use crate::program::build::Languages;

/// What a folder that a tool has filled is called.
const OF_TOOLS: [&str; 4] = ["node_modules", "venv", "__pycache__", "corpus"];
const EXPECTED_BY_FOLDER: [(&str, Verdict); 3] = [
    ("wrong", Verdict::WrongAnswer),
    ("slow", Verdict::TimeLimit),
    ("crash", Verdict::RuntimeError),
];

const HEADER: &str = "\
# `banrye check` runs all that is listed here. Each file's problem is taken from its path,
# unless its [[submissions]] has a `problem`; each must pass, unless it has an `expect`.
# Where a rule is `optional`, a file that cannot be judged is counted and left out.

";
const OF_PACKAGES: &str = "\
# Each is a setter's package, or a folder that holds some. Their own submissions are checked.
";
const BUDGET: &str = "\
# The budget for each problem. A count, unlike `time = \"10s\"`, is the same on every machine.
cases = 5000
";

/// The source files under `root`, in order: all that git tracks, and the others that it does not
/// ignore and no tool has made. The library's and those of packages are not among them.
pub fn solutions(root: &Path, languages: &Languages, catalog: &Catalog) -> Vec<PathBuf> {
    let library = (catalog.library.as_ref()).and_then(|library| fs::canonicalize(library).ok());
    let is_in_library = move |path: &Path| {
        let real = library.as_ref().zip(fs::canonicalize(path).ok());
        real.is_some_and(|(library, path)| path.starts_with(library))
    };
    let start = Path::new(".").join(root);
    let tracked = git::tracked_files(&start)
        .into_iter()
        .map(|file| start.join(file));
    let tracked = Vec::from_iter(tracked.filter(|file| !is_in_library(file)));
    let mut walk = WalkBuilder::new(&start);
    walk.require_git(false).ignore(false);
    walk.filter_entry(move |entry| !is_of_a_tool(entry.path()) && !is_in_library(entry.path()));
    let files = walk
        .build()
        .flatten()
        .map(|entry| entry.into_path())
        .chain(tracked);
    let packages = Vec::from_iter(
        packages_in(&start)
            .iter()
            .map(|own| Path::new(".").join(own)),
    );
    let is_in_package = |file: &Path| packages.iter().any(|package| file.starts_with(package));
    let sources = files.filter(|file| {
        !is_in_package(file)
            && file.is_file()
            && file.to_str().is_some()
            && languages.of_file(file).is_some()
    });
    let inside = sources.filter_map(|file| Some(file.strip_prefix(&start).ok()?.to_owned()));
    BTreeSet::from_iter(inside).into_iter().collect()
}

/// A `target` may be a problem's name too, and is a build's only beside the file of cargo or Maven.
fn is_of_a_tool(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_built = || {
        ["Cargo.toml", "pom.xml"]
            .iter()
            .any(|project| folder.with_file_name(project).exists())
    };
    OF_TOOLS.contains(&&*name) || name == "target" && is_built()
}

/// Its globs take in every later file in the languages of `files`.
pub fn first_toml(files: &[PathBuf], packages: &[String], library: Option<&Path>) -> String {
    let mut text = String::new();
    if !packages.is_empty() {
        text += &format!(
            "{OF_PACKAGES}packages = {}\n\n",
            Value::from(packages.to_vec())
        );
    }
    if files.is_empty() {
        return text + BUDGET;
    }
    text += HEADER;
    text += BUDGET;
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
