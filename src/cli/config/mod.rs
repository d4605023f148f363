//! `banrye.toml`: a repository's submissions, budgets, languages and library.

#[macro_use]
mod parts;
mod infer;
mod project;
mod scan;
pub mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

pub use infer::{infer_problem, is_of_another_judge};
pub use scan::{first_toml, solutions};

use crate::error::{Error, Result};
use crate::model::Comparison;
use crate::problems::catalog::{Catalog, Located};
use crate::problems::external::{Part, Parts};
use crate::text;
use parts::{Keys, OneOrMany};

pub const FILE_NAME: &str = "banrye.toml";

table! {
    #[derive(Debug, Default, Deserialize)]
    #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
    pub struct Config {
        /// The file that this was read from. Its paths are relative to that file's folder.
        #[serde(skip)]
        pub file: Option<PathBuf>,
        library: Option<PathBuf>,
        corpus: Option<PathBuf>,
        include: Option<OneOrMany>,
        #[serde(deserialize_with = "values::some_bytes")]
        pub cache_size: Option<u64>,
        cases: Option<u64>,
        #[serde(deserialize_with = "values::some_duration")]
        time: Option<Duration>,
        problems: BTreeMap<String, Budgets>,
        submissions: Vec<project::Rule>,
        pub languages: toml::Table,
    }
}

table! {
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
    }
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

    pub fn includes(&self) -> impl Iterator<Item = PathBuf> {
        self.include
            .iter()
            .flat_map(OneOrMany::all)
            .map(|it| self.resolve(it.as_ref()))
    }

    /// The tables that speak of `problem`, and then that of the whole file.
    fn tables(&self, problem: &Located, catalog: &Catalog) -> Vec<Keys<'_>> {
        let is_meant = |name: &str| match catalog.locate(&self.problem_name(name)) {
            Ok(named) => named.is(problem),
            Err(_) => name == problem.short_name(),
        };
        let own = self
            .problems
            .iter()
            .rev()
            .filter(|(name, _)| is_meant(name));
        own.map(|it| it.1.keys()).chain([self.keys()]).collect()
    }

    pub fn comparison(&self, problem: &Located, catalog: &Catalog) -> Comparison {
        (self.tables(problem, catalog).iter())
            .fold(Comparison::OPEN, |own, it| own.or(it.comparison))
    }

    pub fn parts(&self, problem: &Located, catalog: &Catalog) -> Result<Parts> {
        let mut tables = self.tables(problem, catalog).into_iter();
        tables.try_fold(Parts::default(), |own, it| Ok(own.or(self.parts_of(&it)?)))
    }

    /// The problem with no folder that `[problems.NAME]` gives the inputs of.
    pub fn defined(&self, name: &str) -> Option<Located> {
        let Keys {
            spec, paths, lists, ..
        } = self.problems.get(name)?.keys();
        let parts = Parts {
            name: Some(name.into()),
            ..Parts::default()
        };
        (spec.is_some() || paths[0].is_some() || lists[0].is_some())
            .then(|| Located::External(None, parts.into()))
    }

    fn parts_of(&self, keys: &Keys) -> Result<Parts> {
        let [samples, validator, checker, interactor] =
            keys.paths.map(|it| it.as_ref().map(|it| self.resolve(it)));
        let [generators, references] = keys.lists.map(|it| it.iter().flat_map(OneOrMany::all));
        let generator = |line: &String| {
            Part::generator(line, &self.resolve("".as_ref()))
                .map_err(|why| Error::usage(format!("{FILE_NAME}: in gen = \"{line}\", {why}")))
        };
        let file = |spec: &String| Some(self.resolve(spec.as_ref())).filter(|it| it.is_file());
        Ok(Parts {
            spec: keys
                .spec
                .as_ref()
                .map(|it| file(it).map_or(it.clone(), |it| it.display().to_string())),
            generators: generators.map(generator).collect::<Result<_>>()?,
            references: references.map(|it| self.resolve(it.as_ref())).collect(),
            samples,
            validator,
            checker,
            interactor,
            ..Parts::default()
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
