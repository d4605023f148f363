//! The `[[submissions]]` of `banrye.toml`, expanded to files.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::problem_keys::OneOrMany;
use super::scan::solutions;
use super::{Config, FILE_NAME, values};
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::Verdict;
use crate::problems::catalog::Catalog;
use crate::problems::external::origins::folder::is_problem_folder;
use crate::problems::external::origins::package::{format_of, packages_in};
use crate::program::build::Languages;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rule {
    files: OneOrMany,
    problem: Option<Name>,
    #[serde(default)]
    expect: Verdict,
    lang: Option<String>,
    #[serde(default)]
    optional: bool,
}

#[derive(Debug, Deserialize)]
struct Name(#[serde(deserialize_with = "values::as_text")] String);

/// One submission to check.
#[derive(Debug, Clone)]
pub struct Listed {
    /// Without one, its path or the files beside it say.
    pub problem: Option<String>,
    pub path: PathBuf,
    pub language: Option<String>,

    pub expected: Verdict,
    pub is_optional: bool,
}

impl Config {
    pub fn has_submissions(&self) -> bool {
        !self.submissions.is_empty() || self.packages.is_some()
    }

    /// Each entry of `packages` is one, or a folder that holds some.
    pub fn packages(&self) -> Result<Vec<PathBuf>> {
        let mut all = Vec::new();
        for name in self.packages.iter().flat_map(OneOrMany::all) {
            let own = packages_in(&self.resolve(name.as_ref()));
            if own.is_empty() {
                return Err(Error::Usage(message!(
                    "no-package-there",
                    file = self.file,
                    name
                )));
            }
            all.extend(own);
        }
        Ok(all)
    }

    /// Where two rules match one file, the later one holds.
    pub fn listed<'l>(
        &self,
        catalog: &Catalog,
        languages: impl Fn() -> Result<&'l Languages>,
    ) -> Result<Vec<Listed>> {
        let Some(file) = self.file.as_ref().filter(|_| self.has_submissions()) else {
            return Err(Error::Usage(message!(
                "no-problem-named",
                file_name = FILE_NAME
            )));
        };
        let mut matched: Vec<(PathBuf, &Rule)> = Vec::new();
        let root = self.resolve(Path::new(""));
        let is_any_optional = self.submissions.iter().any(|it| it.optional);
        let all = is_any_optional.then(|| languages().map(|it| solutions(&root, it, catalog)));
        let all = all.transpose()?.unwrap_or_default();
        for rule in &self.submissions {
            for pattern in rule.files.all() {
                let paths = if rule.optional {
                    self.among(&all, pattern)
                } else {
                    self.expand(pattern)
                };
                for path in
                    paths.map_err(|why| Error::Usage(message!("glob-wrong", file, pattern, why)))?
                {
                    matched.retain(|(earlier, _)| *earlier != path);
                    matched.push((path, rule));
                }
            }
        }
        if matched.is_empty() && self.packages.is_none() {
            return Err(Error::Usage(message!("settings-name-no-file", file)));
        }
        let listed = |(path, rule): (PathBuf, &Rule)| Listed {
            problem: rule
                .problem
                .as_ref()
                .map(|Name(name)| self.problem_name(name)),
            path,
            language: rule.lang.clone(),
            expected: rule.expect,
            is_optional: rule.optional,
        };
        Ok(matched.into_iter().map(listed).collect())
    }

    /// Those of the repository's `solutions` that `pattern` takes, which may be none.
    fn among(&self, solutions: &[PathBuf], pattern: &str) -> Result<Vec<PathBuf>, Message> {
        let glob = glob::Pattern::new(pattern)
            .map_err(|cause| message!("glob-invalid", cause = cause.to_string()))?;
        let options = glob::MatchOptions {
            require_literal_separator: true,
            ..glob::MatchOptions::new()
        };
        let own = solutions
            .iter()
            .filter(|it| glob.matches_path_with(it, options) || *it == Path::new(pattern));
        Ok(own.map(|it| self.resolve(it)).collect())
    }

    fn expand(&self, pattern: &str) -> Result<Vec<PathBuf>, Message> {
        // Real file names hold brackets, as in `[BOJ] 1726.py`.
        let literal = self.resolve(Path::new(pattern));
        if literal.is_file() {
            return Ok(vec![literal]);
        }
        let folder = glob::Pattern::escape(&self.resolve(Path::new("")).to_string_lossy());
        let options = glob::MatchOptions {
            require_literal_leading_dot: true,
            ..glob::MatchOptions::new()
        };
        let paths = glob::glob_with(&Path::new(&folder).join(pattern).to_string_lossy(), options)
            .map_err(|cause| message!("glob-invalid", cause = cause.to_string()))?;
        let mut files = paths
            .collect::<Result<Vec<_>, _>>()
            .map_err(|cause| message!("glob-unsearchable", cause = cause.to_string()))?;
        files.retain(|path| path.is_file());
        if files.is_empty() {
            return Err(message!("glob-matches-nothing"));
        }
        Ok(files)
    }

    /// A folder's path starts from the folder of `banrye.toml` too.
    pub(super) fn problem_name(&self, name: &str) -> String {
        let folder = self.resolve(Path::new(name));
        if is_problem_folder(&folder) || format_of(&folder).is_some() {
            folder.display().to_string()
        } else {
            name.to_owned()
        }
    }
}
