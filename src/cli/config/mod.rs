//! `banrye.toml`: a repository's submissions, budgets, languages and library.

mod infer;
mod problem_keys;
mod project;
mod scan;
pub mod values;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;
use toml::de::{DeTable, DeValue, Deserializer};

pub use infer::{infer_problem, is_of_another_judge, stated_address};
pub use scan::{first_toml, solutions};

use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::Comparison;
use crate::problems::catalog::{Catalog, Located};
use crate::problems::external::{Part, Parts, Recipe};
use crate::text;
use problem_keys::{OneOrMany, ProblemKeys};

pub const FILE_NAME: &str = "banrye.toml";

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
    packages: Option<OneOrMany>,
    pub languages: toml::Table,
    /// Those at the top of the file, and those of each of `problems`.
    #[serde(skip)]
    shared_keys: ProblemKeys,
    #[serde(skip)]
    own_keys: BTreeMap<String, ProblemKeys>,
}

/// What `[problems.NAME]` may set beside its [`ProblemKeys`]. The command line overrides each.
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
        let text = text::read_text(&file)?;
        let config = Self::parse(&text).map_err(|mut cause| {
            cause.set_input(Some(&text));
            let mut said = cause.to_string().trim_end().to_owned();
            if said.contains("unknown field") && said.contains("`cases`") {
                said += &format!(", {}", ProblemKeys::names());
            }
            Error::Usage(message!("settings-wrong", file, cause = said))
        })?;
        Ok(Self {
            file: Some(file),
            ..config
        })
    }

    fn parse(text: &str) -> Result<Self, toml::de::Error> {
        let mut top = DeTable::parse(text)?;
        let shared_keys = ProblemKeys::take_from(top.get_mut())?;
        let mut own_keys = BTreeMap::new();
        if let Some(DeValue::Table(problems)) = top
            .get_mut()
            .get_mut("problems")
            .map(|value| value.get_mut())
        {
            for (name, table) in problems.iter_mut() {
                if let DeValue::Table(table) = table.get_mut() {
                    own_keys.insert(name.get_ref().to_string(), ProblemKeys::take_from(table)?);
                }
            }
        }
        Ok(Self {
            shared_keys,
            own_keys,
            ..Self::deserialize(Deserializer::from(top))?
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

    /// The names of the tables that speak of `problem`, by any of its names.
    fn tables_of(&self, problem: &Located, catalog: &Catalog) -> Vec<&str> {
        let is_meant = |name: &&str| match catalog.locate(&self.problem_name(name)) {
            Ok(named) => named.is(problem),
            Err(_) => *name == problem.short_name(),
        };
        self.problems
            .keys()
            .rev()
            .map(String::as_str)
            .filter(is_meant)
            .collect()
    }

    /// Those of its own tables, and then those of the whole file.
    fn keys_of(&self, problem: &Located, catalog: &Catalog) -> Vec<&ProblemKeys> {
        let own = self.tables_of(problem, catalog).into_iter();
        own.filter_map(|name| self.own_keys.get(name))
            .chain([&self.shared_keys])
            .collect()
    }

    pub fn comparison(&self, problem: &Located, catalog: &Catalog) -> Comparison {
        let keys = self.keys_of(problem, catalog).into_iter();
        keys.fold(Comparison::OPEN, |chosen, keys| chosen.or(keys.comparison))
    }

    pub fn parts(&self, problem: &Located, catalog: &Catalog) -> Result<Parts> {
        let mut keys = self.keys_of(problem, catalog).into_iter();
        keys.try_fold(Parts::default(), |parts, keys| {
            Ok(parts.or(self.parts_of(keys)?))
        })
    }

    /// The problem with no folder that `[problems.NAME]` gives the inputs of.
    pub fn defined(&self, name: &str) -> Option<Located> {
        let roles = &self.own_keys.get(name)?.parts;
        let recipe = Recipe {
            name: Some(name.into()),
            ..Recipe::default()
        };
        roles
            .iter()
            .any(|(role, _)| role.gives_inputs())
            .then(|| recipe.into())
    }

    fn parts_of(&self, keys: &ProblemKeys) -> Result<Parts> {
        let mut parts = Vec::new();
        for (role, value) in &keys.parts {
            let wrong = |why| {
                Error::Usage(message!(
                    "setting-wrong",
                    file_name = FILE_NAME,
                    key = role.option(),
                    value,
                    why
                ))
            };
            parts.push(
                Part::named(*role, value.as_ref(), |path| self.resolve(path)).map_err(wrong)?,
            );
        }
        Ok(Parts::of(parts))
    }

    /// Those of `problem`, over those of the whole file.
    pub fn budgets(&self, problem: &Located, catalog: &Catalog) -> Budgets {
        let own = self
            .tables_of(problem, catalog)
            .into_iter()
            .map(|name| &self.problems[name]);
        let shared = Budgets {
            cases: self.cases,
            time: self.time,
            ..Budgets::default()
        };
        own.chain([&shared]).fold(Budgets::default(), Budgets::or)
    }
}

impl Budgets {
    /// A count of cases and a time go together, from whichever table has either.
    fn or(self, other: &Self) -> Self {
        let search = if self.cases.is_some() || self.time.is_some() {
            &self
        } else {
            other
        };
        Self {
            cases: search.cases,
            time: search.time,
            shrink_runs: self.shrink_runs.or(other.shrink_runs),
            shrink_time: self.shrink_time.or(other.shrink_time),
            time_limit: self.time_limit.or(other.time_limit),
            memory_limit: self.memory_limit.or(other.memory_limit),
        }
    }
}
