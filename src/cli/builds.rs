//! The submissions' builds. A search starts with the plain ones, while the checked ones are made.

use std::cell::LazyCell;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::context::Context;
use crate::error::Result;
use crate::model::{Note, Program};
use crate::program::build::{Builder, Options, Source, Submission};

pub struct Builds<'c> {
    /// `None` if there is nothing to build.
    builder: Option<&'c Builder>,
    sources: Vec<(Source, Arc<OnceLock<Option<Program>>>)>,
    options: Options,
}

pub struct Built<'b> {
    pub submissions: Vec<Result<Submission>>,
    /// It waits for the checked builds, and gives what is amiss with one.
    pub notes_on: &'b dyn Fn(&Source) -> Vec<Note>,
}

impl<'c> Builds<'c> {
    pub fn new(context: &'c Context, sources: &[Source], options: Options) -> Result<Self> {
        Ok(Self {
            builder: sources.first().map(|_| context.builder()).transpose()?,
            sources: sources
                .iter()
                .map(|it| (it.clone(), Arc::default()))
                .collect(),
            options,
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
        let built = self.sources.par_iter().filter_map(|(source, checked)| {
            Some(
                self.builder?
                    .build(source, &self.options)
                    .map(|mut submission| {
                        submission
                            .built
                            .iter_mut()
                            .for_each(|it| it.sanitized = checked.clone());
                        submission
                    }),
            )
        });
        built.collect()
    }

    /// Gives what is amiss with each. An error is left to the plain build to report.
    fn checked(&self) -> Vec<(Source, Note)> {
        let options = Options {
            sanitized: true,
            ..self.options.clone()
        };
        let build = |(source, checked): &(Source, Arc<OnceLock<_>>)| {
            let builder = self.builder.filter(|it| it.can_sanitize(source));
            let built = builder.and_then(|it| it.build(source, &options).ok());
            let (built, notes) = built.map_or((None, Vec::new()), |it| (it.built.ok(), it.notes));
            checked.get_or_init(|| built.and_then(|it| it.sanitized.wait().clone()));
            let own = notes.into_iter().filter(|it| *it != Note::NoWarmServer);
            Vec::from_iter(own.map(|it| (source.clone(), it)))
        };
        // A lone one does not wait for a thread of the pool, all of which may wait for one header.
        match &self.sources[..] {
            [lone] => build(lone),
            all => all.par_iter().flat_map(build).collect(),
        }
    }
}
