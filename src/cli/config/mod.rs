//! `banrye.toml`: a repository's submissions, budgets, languages and library.

mod infer;
mod project;
mod scan;
pub mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

pub use infer::infer_problem;
pub use scan::Scan;

use crate::error::{Error, Result};
use crate::model::{Comparison, Rule, Tolerance};
use crate::problems::catalog::{Catalog, Located};
use crate::text;

pub const FILE_NAME: &str = "banrye.toml";

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Config {
    /// The file that this was read from. Its paths are relative to that file's folder.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    library: Option<PathBuf>,
    corpus: Option<PathBuf>,
    #[serde(deserialize_with = "values::some_bytes")]
    pub cache_size: Option<u64>,
    cases: Option<u64>,
    #[serde(deserialize_with = "values::some_duration")]
    time: Option<Duration>,
    compare: Option<Rule>,
    ignore_case: Option<bool>,
    tolerance: Option<Tolerance>,
    problems: BTreeMap<String, Budgets>,
    submissions: Vec<project::Rule>,
    pub languages: toml::Table,
}

/// What `[problems.NAME]` may set. The command line overrides each.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Budgets {
    pub cases: Option<u64>,
    #[serde(deserialize_with = "values::some_duration")]
    pub time: Option<Duration>,
    pub shrink_runs: Option<u64>,
    #[serde(deserialize_with = "values::some_duration")]
    pub shrink_time: Option<Duration>,
    #[serde(deserialize_with = "values::some_duration")]
    pub time_limit: Option<Duration>,
    #[serde(deserialize_with = "values::some_bytes")]
    pub memory_limit: Option<u64>,
    compare: Option<Rule>,
    ignore_case: Option<bool>,
    tolerance: Option<Tolerance>,
}

impl Config {
    /// Reads `file`, or else the nearest `banrye.toml` in or above the current folder.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        let depth = std::env::current_dir().map_or(1, |here| here.ancestors().count());
        let nearest = || {
            (0..depth)
                .map(|up| PathBuf::from("../".repeat(up)).join(FILE_NAME))
                .find(|file| file.is_file())
        };
        let Some(file) = file.map(Path::to_owned).or_else(nearest) else {
            return Ok(Self::default());
        };
        let config: Self = toml::from_str(&text::read_text(&file)?).map_err(|cause| {
            Error::usage(format!(
                "{} is wrong; docs/ci.md lists its keys.\n{}",
                file.display(),
                cause.to_string().trim_end()
            ))
        })?;
        Ok(Self {
            file: Some(file),
            ..config
        })
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let home = path.strip_prefix("~").ok().zip(etcetera::home_dir().ok());
        let folder = self
            .file
            .as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new(""));
        home.map_or_else(|| folder.join(path), |(rest, home)| home.join(rest))
    }

    pub fn library(&self) -> Option<PathBuf> {
        self.library.as_deref().map(|path| self.resolve(path))
    }

    pub fn corpus(&self) -> Option<PathBuf> {
        self.corpus.as_deref().map(|path| self.resolve(path))
    }

    /// What is chosen for `problem`, over what is chosen for the whole file.
    pub fn comparison(&self, problem: &Located, catalog: &Catalog) -> Comparison {
        let of = |rule, ignore_case, tolerance: Option<Tolerance>| Comparison {
            rule,
            ignore_case,
            tolerance: tolerance.map(Into::into),
        };
        let is_meant = |name: &str| match catalog.locate(&self.problem_name(name)) {
            Ok(named) => named.is(problem),
            Err(_) => name == problem.short_name(),
        };
        let own = self.problems.iter().filter(|(name, _)| is_meant(name));
        let shared = of(self.compare, self.ignore_case, self.tolerance);
        own.fold(shared, |rest, (_, it)| {
            of(it.compare, it.ignore_case, it.tolerance).or(rest)
        })
    }

    /// The budgets of the problem that goes by any of `names`, over those of the whole file.
    pub fn budgets(&self, names: &[&str]) -> Budgets {
        let mut budgets = names
            .iter()
            .find_map(|name| self.problems.get(*name))
            .cloned()
            .unwrap_or_default();
        if budgets.cases.is_none() && budgets.time.is_none() {
            (budgets.cases, budgets.time) = (self.cases, self.time);
        }
        budgets
    }
}
