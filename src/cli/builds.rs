//! The submissions' builds. A search starts with the plain ones, while the checked ones are made.

use std::cell::LazyCell;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::config::Budgets;
use super::context::Context;
use super::options::RunArgs;
use crate::error::Result;
use crate::model::{Note, Program};
use crate::problems::external::Facts;
use crate::program::build::{Builder, Judging, Options, Source, Submission};

pub struct Builds<'c> {
    /// `None` if there is nothing to build.
    builder: Option<&'c Builder>,
    jobs: Vec<Job>,
}

struct Job {
    source: Source,
    options: Options,
    checked: Arc<OnceLock<Option<Program>>>,
}

pub struct Built<'b> {
    pub submissions: Vec<Result<Submission>>,
    /// It waits for the checked builds, and gives what is amiss with one.
    pub notes_on: &'b dyn Fn(&Source) -> Vec<Note>,
}

impl<'c> Builds<'c> {
    pub fn new(context: &'c Context, sources: &[(Source, Options)]) -> Result<Self> {
        let job = |(source, options): &(Source, Options)| Job {
            source: source.clone(),
            options: options.clone(),
            checked: Arc::default(),
        };
        Ok(Self {
            builder: sources.first().map(|_| context.builder()).transpose()?,
            jobs: sources.iter().map(job).collect(),
        })
    }

    /// Makes the plain builds beside some `other` work, and gives both to `then`.
    pub fn beside<A: Send, B>(
        &self,
        other: impl FnOnce() -> A + Send,
        then: impl FnOnce(A, Built) -> B,
    ) -> B {
        std::thread::scope(|scope| {
            let checked = scope.spawn(|| self.checked());
            let (done, submissions) = rayon::join(other, || self.plain());
            let notes = LazyCell::new(|| checked.join().expect("no build panics"));
            let notes_on = &|source: &Source| {
                Vec::from_iter(
                    notes
                        .iter()
                        .filter(|it| it.0 == *source)
                        .map(|it| it.1.clone()),
                )
            };
            then(
                done,
                Built {
                    submissions,
                    notes_on,
                },
            )
        })
    }

    /// Whoever asks one of them for its checked build waits for that.
    fn plain(&self) -> Vec<Result<Submission>> {
        let built = self.jobs.par_iter().filter_map(
            |Job {
                 source,
                 options,
                 checked,
             }| {
                Some(self.builder?.build(source, options).map(|mut submission| {
                    submission
                        .built
                        .iter_mut()
                        .for_each(|it| it.sanitized = checked.clone());
                    submission
                }))
            },
        );
        built.collect()
    }

    /// Gives what is amiss with each. An error is left to the plain build to report.
    fn checked(&self) -> Vec<(Source, Note)> {
        let build = |Job {
                         source,
                         options,
                         checked,
                     }: &Job| {
            let options = Options {
                sanitized: true,
                ..options.clone()
            };
            let builder = self.builder.filter(|it| it.can_sanitize(source));
            let built = builder.and_then(|it| it.build(source, &options).ok());
            let (built, notes) = built.map_or((None, Vec::new()), |it| (it.built.ok(), it.notes));
            checked.get_or_init(|| built.and_then(|it| it.sanitized.wait().clone()));
            let own = notes.into_iter().filter(|it| *it != Note::NoWarmServer);
            Vec::from_iter(own.map(|it| (source.clone(), it)))
        };
        // A lone one does not wait for a thread of the pool, all of which may wait for one header.
        match &self.jobs[..] {
            [lone] => build(lone),
            all => all.par_iter().flat_map(build).collect(),
        }
    }
}

pub fn build_options(facts: &Facts, run: &RunArgs, budgets: &Budgets) -> Options {
    let judging = Judging {
        limits: facts.limits(),
        time: run.time_limit.or(budgets.time_limit),
        memory_bytes: run.memory_limit.or(budgets.memory_limit),
    };
    Options {
        repairs: !run.no_repair,
        precompiles_at_once: !facts.is_in_library,
        files: facts.files.clone(),
        ..Options::new(judging, !run.cold && !facts.is_interactive)
    }
}
