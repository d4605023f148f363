//! What every command starts from: the settings file, the catalog and the builder.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Serialize;

use super::options::{GlobalArgs, OutputArgs};
use crate::cli::config::Config;
use crate::engine::corpus::Corpus;
use crate::engine::judge::Judge;
use crate::error::{Error, Result};
use crate::locale::{Message, message, say};
use crate::model::{Case, Comparison, Illegal, Origin, Problem, Session};
use crate::problems::catalog::{Catalog, Located, Resolved};
use crate::problems::external::origins::package;
use crate::problems::external::{External, Parts, Purpose, Role};
use crate::problems::library::Library;
use crate::program::build::{Builder, Languages, Source};
use crate::report::{json, terminal, words};
use crate::text;

const CACHE_BYTES: u64 = 1 << 30;

pub struct Context {
    pub global: GlobalArgs,
    pub config: Config,
    pub catalog: Catalog,
    builder: OnceLock<Result<Builder>>,
}

/// A problem, with what the user has chosen for it.
pub struct Opened<'c> {
    pub problem: Box<dyn Problem + 'c>,
    pub chosen: Comparison,
    /// The first, unless the problem is built in or has none.
    pub reference: Option<Source>,
    jobs: usize,
}

impl Opened<'_> {
    pub fn judge(&self) -> Result<Judge<'_>> {
        Judge::new(&*self.problem, self.jobs, self.chosen)
    }

    /// Says what is amiss in the problem, for a command that makes no report.
    pub fn warn(&self) {
        let warnings = self.problem.warnings();
        (warnings.iter().map(words::problem_warning))
            .for_each(|it| terminal::warn(&text::printable_line(&it.shown())));
    }

    pub fn session(&self) -> Result<Box<dyn Session + '_>> {
        (self.problem).session(self.chosen.or(self.problem.about().comparison))
    }
}

impl Context {
    pub fn new(global: &GlobalArgs) -> Result<Self> {
        let config = Config::load(global.config.as_deref())?;
        if let Some(jobs) = global.jobs {
            // For builds. It fails only if the pool is there already, as it is when watching.
            let _ = rayon::ThreadPoolBuilder::new()
                .num_threads(jobs.into())
                .build_global();
        }
        let catalog = Catalog {
            library: named_library(global, &config).or_else(|| Library::of_user()?.installed()),
        };
        Ok(Self {
            global: global.clone(),
            config,
            catalog,
            builder: OnceLock::new(),
        })
    }

    /// Made on first use, so that a command that compiles nothing touches no cache.
    pub fn builder(&self) -> Result<&Builder> {
        let new = || {
            let mut builder = Builder::new(
                Languages::new(&self.config.languages)?,
                self.config.cache_size.unwrap_or(CACHE_BYTES),
            )?;
            for folder in self
                .global
                .include
                .iter()
                .cloned()
                .chain(self.config.includes())
            {
                let missing = || Error::Usage(message!("no-header-folder", folder));
                builder.includes.push(
                    folder
                        .canonicalize()
                        .ok()
                        .filter(|it| it.is_dir())
                        .ok_or_else(missing)?,
                );
            }
            builder.defines.clone_from(&self.global.define);
            Ok(builder)
        };
        self.builder.get_or_init(new).as_ref().map_err(Error::clone)
    }

    /// Reads the problem's origins, and builds nothing.
    pub fn resolve(&self, located: &Located) -> Result<Resolved> {
        self.catalog
            .resolve(located, || Ok(&self.builder()?.languages))
    }

    pub fn comparison(&self, located: &Located) -> Comparison {
        self.global
            .comparison()
            .or(self.config.comparison(located, &self.catalog))
    }

    /// Builds and tries what `purpose` needs of the problem that was `located`, and then `resolved`.
    pub fn open(
        &self,
        located: &Located,
        resolved: Resolved,
        purpose: Purpose,
        warm: bool,
    ) -> Result<Opened<'_>> {
        let chosen = self.comparison(located);
        let mut reference = None;
        let problem: Box<dyn Problem> = match resolved {
            Resolved::BuiltIn(problem) => problem,
            Resolved::External(outline) => {
                let problem = External::open(*outline, self.builder()?, purpose, chosen, warm)?;
                tell_found_parts(located, problem.parts());
                reference = problem
                    .parts()
                    .all(Role::Reference)
                    .next()
                    .map(|part| part.source());
                Box::new(problem)
            }
        };
        let jobs = self.jobs();
        Ok(Opened {
            problem,
            chosen,
            reference,
            jobs,
        })
    }

    /// Warm if it is to be run many times.
    pub fn open_for(&self, located: &Located, purpose: Purpose) -> Result<Opened<'_>> {
        self.open(
            located,
            self.resolve(located)?,
            purpose,
            purpose >= Purpose::Generate,
        )
    }

    /// The builder, if anything has needed it.
    pub fn builder_in_use(&self) -> Option<&Builder> {
        self.builder.get()?.as_ref().ok()
    }

    pub fn jobs(&self) -> usize {
        self.global.jobs.map_or_else(
            || std::thread::available_parallelism().map_or(1, Into::into),
            Into::into,
        )
    }

    pub fn corpus_root(&self, output: &OutputArgs) -> PathBuf {
        let root = output.corpus.clone().or_else(|| self.config.corpus());
        root.unwrap_or_else(|| self.usual_corpus())
    }

    /// In the current folder, unless that would put it into a package.
    fn usual_corpus(&self) -> PathBuf {
        let here = PathBuf::from("corpus");
        match package::around(&here).and_then(|_| self.builder().ok()) {
            Some(builder) => builder.cache_folder().with_file_name(here),
            None => here,
        }
    }

    pub fn corpus_of(&self, output: &OutputArgs, problem: &dyn Problem) -> Corpus {
        Corpus::of_problem(&self.corpus_root(output), problem.about())
    }

    /// Prints `data` with `--json`, and otherwise `text`, which must be printable.
    pub fn print(&self, data: &impl Serialize, text: &str) -> Result<()> {
        print(&self.global, data, text)
    }
}

/// The one that the user has named, in place of the one that `banrye library` got.
pub fn named_library(global: &GlobalArgs, config: &Config) -> Option<PathBuf> {
    global.library.clone().or_else(|| config.library())
}

/// Says which of the `parts` that count lay beside a solution.
fn tell_found_parts(located: &Located, parts: &Parts) {
    let Located::External(recipe) = located else {
        return;
    };
    let found = parts.list.iter().filter(|part| part.was_found());
    let mut options =
        Vec::from_iter(found.map(|part| format!("--{} {}", part.role.option(), part.value())));
    options.dedup();
    if options.is_empty() || recipe.solutions.is_empty() {
        return;
    }
    let (files, options) = (Message::listed(&recipe.solutions), Message::listed(options));
    let count = Message::Count(recipe.solutions.len() as u64);
    terminal::tell(&text::printable_line(&say!(
        "checked-with",
        files,
        count,
        options
    )));
}

pub fn print(global: &GlobalArgs, data: &impl Serialize, text: &str) -> Result<()> {
    if global.json {
        terminal::print_exactly(&json::to_text(data))
    } else {
        terminal::print(text)
    }
}

/// A user's input file, as a case of the problem that `judge` has.
pub fn given_case(path: &Path, judge: &Judge) -> Result<Case> {
    let input = legal_input(path, |text| judge.alone().session.clean(text))?;
    let legality = judge.problem.about().legality_of_clean.or_own();
    Ok(Case::new(input, Origin::Given(path.to_owned()), legality))
}

/// A user's input file, in the form that `clean` gives it.
pub fn legal_input(
    path: &Path,
    clean: impl FnOnce(&str) -> Result<Result<String, Illegal>>,
) -> Result<String> {
    let cleaned = clean(&text::decode(&text::read_input(path)?))?;
    cleaned.map_err(|illegal| {
        Error::Usage(message!(
            "not-a-legal-input",
            name = text::input_name(path),
            illegal
        ))
    })
}
