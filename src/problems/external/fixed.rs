//! Fixed tests, as a folder, online-judge-tools or CPH keeps them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::text;

/// An input or an answer.
#[derive(Debug, Clone)]
pub enum Saved {
    File(PathBuf),
    /// Its place in words, and its text.
    Within(String, String),
}

/// An input, with its answer if it has one.
pub type Test = (Saved, Option<Saved>);

/// What CPH's `saveProblem` writes. Its `src/types.ts` has the fields.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Prob {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub url: String,
    #[serde(default)]
    pub interactive: bool,
    /// In milliseconds, and in megabytes.
    pub time_limit: Option<f64>,
    pub memory_limit: Option<f64>,
    #[serde(default)]
    pub src_path: PathBuf,
    pub custom_checker_path: Option<String>,
    tests: Vec<ProbTest>,
}

#[derive(Debug, Deserialize)]
struct ProbTest {
    input: String,
    output: String,
}

impl Saved {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.display().to_string(),
            Self::Within(name, _) => name.clone(),
        }
    }

    pub fn input(&self) -> Result<String> {
        match self {
            Self::File(path) => text::read_text(path),
            Self::Within(_, text) => Ok(text.clone()),
        }
    }

    pub fn answer(&self) -> Result<String> {
        match self {
            Self::File(path) => text::read_answer(path),
            Self::Within(_, text) => Ok(text.clone()),
        }
    }
}

impl Prob {
    pub fn read(path: &Path) -> Result<Self> {
        serde_json::from_str(&text::read_text(path)?).map_err(|cause| {
            Error::usage(format!("{} is not as CPH writes it ({cause}). Fetch the problem again, or pass --samples with a folder", path.display()))
        })
    }

    /// CPH starts a test with two empty boxes, and the user may leave either so.
    pub fn tests(&self, path: &Path) -> Vec<Test> {
        let test = |(number, own): (usize, &ProbTest)| {
            let saved = |text: &str| {
                let name = format!("test {number} of {}", path.display());
                (!text.trim().is_empty()).then(|| Saved::Within(name, text.replace("\r\n", "\n")))
            };
            Some((saved(&own.input)?, saved(&own.output)))
        };
        (1..).zip(&self.tests).filter_map(test).collect()
    }
}

/// `*.in`, with `*.out` or `*.ans`.
pub fn in_folder(folder: &Path) -> Vec<Test> {
    let names = file_names(folder).unwrap_or_default();
    let inputs = names
        .iter()
        .filter(|it| it.ends_with(".in"))
        .map(|it| folder.join(it));
    let answer = |input: &Path| {
        ["out", "ans"]
            .map(|it| input.with_extension(it))
            .into_iter()
            .find(|it| it.exists())
    };
    inputs
        .map(|it| (Saved::File(it.clone()), answer(&it).map(Saved::File)))
        .collect()
}

/// In order, but for hidden files and backups.
pub fn file_names(folder: &Path) -> std::io::Result<Vec<String>> {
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
