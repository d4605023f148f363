//! The programs that are run on a package's tests: its own submissions, or those that the user names.

use std::path::Path;

use rayon::prelude::*;

use crate::error::Result;
use crate::model::Expectation;
use crate::problems::external::origins::package::judges_python;
use crate::problems::external::{Entry, Package, PackageFormat};
use crate::program::build::{Builder, Options, Source, Submission};

#[derive(Clone)]
pub struct Entrant {
    pub source: Source,
    pub options: Options,
    /// That of its file or folder.
    pub name: String,
    pub expectation: Expectation,
    pub standing: Standing,
    /// It is one of the package's accepted submissions, and so has a vote on new inputs.
    pub is_accepted: bool,
    /// It runs in CPython, where the package's judge has PyPy.
    pub lacks_pypy: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Named,
    Own,
    /// It is run only to work out the time limit.
    Timed,
}

/// With no submission `named`, the package's own are meant. `options` are those of any submission.
pub fn entrants(
    package: &Package,
    named: &[Source],
    options: &Options,
    builder: &Builder,
) -> Vec<Entrant> {
    let maker = Maker {
        package,
        options,
        builder,
    };
    if named.is_empty() {
        return Vec::from_iter(
            package
                .entries
                .iter()
                .map(|entry| maker.own(entry, Standing::Own)),
        );
    }
    let mut entrants = Vec::from_iter(named.iter().map(|source| maker.named(source)));
    if package.inference.is_some() && options.judging.time.is_none() {
        let timed = package
            .entries
            .iter()
            .filter(|entry| !entry.expectation.timed.is_empty());
        entrants.extend(timed.map(|entry| maker.own(entry, Standing::Timed)));
    }
    entrants
}

pub fn build_all(entrants: &[Entrant], builder: &Builder) -> Vec<Result<Submission>> {
    let build = |entrant: &Entrant| {
        Ok(builder
            .build(&entrant.source, &entrant.options)?
            .for_another_judge())
    };
    entrants.par_iter().with_max_len(1).map(build).collect()
}

struct Maker<'a> {
    package: &'a Package,
    options: &'a Options,
    builder: &'a Builder,
}

impl Maker<'_> {
    fn own(&self, entry: &Entry, standing: Standing) -> Entrant {
        let source = entry.program.source();
        Entrant {
            lacks_pypy: self.is_python_for_kattis(&source) && judges_python().is_none(),
            source,
            options: Options {
                flags: entry.program.flags.clone(),
                supplement: entry.program.supplement.clone(),
                ..self.options.clone()
            },
            name: name_of(&entry.path),
            expectation: entry.expectation.clone(),
            standing,
            is_accepted: entry.expectation.must_pass(&self.package.suite.all()),
        }
    }

    /// One of the package's own is built as the package says.
    fn named(&self, source: &Source) -> Entrant {
        let mut entrant = Entrant {
            source: source.clone(),
            options: self.options.clone(),
            name: source.name(),
            expectation: Expectation::to_pass(&self.package.suite),
            standing: Standing::Named,
            is_accepted: false,
            lacks_pypy: false,
        };
        let Source::File {
            path,
            language: chosen,
        } = source
        else {
            return entrant;
        };
        let real = path.canonicalize().ok();
        let is_meant = |own: &Path| real.is_some() && own.canonicalize().ok() == real;
        let mut entries = self.package.entries.iter();
        if let Some(entry) =
            entries.find(|entry| is_meant(&entry.path) || is_meant(&entry.program.path))
        {
            entrant = Entrant {
                expectation: entrant.expectation,
                ..self.own(entry, Standing::Named)
            };
        } else if chosen.is_none() && self.is_python_for_kattis(source) {
            entrant.lacks_pypy = judges_python().is_none();
            entrant.source = Source::File {
                path: path.clone(),
                language: judges_python(),
            };
        }
        if let (
            Source::File {
                path: main,
                language,
            },
            true,
        ) = (&mut entrant.source, path.is_file())
        {
            main.clone_from(path);
            *language = chosen.clone().or(language.take());
        }
        entrant
    }

    fn is_python_for_kattis(&self, source: &Source) -> bool {
        let language = self.builder.language_of(source).ok().flatten();
        self.package.format == PackageFormat::Kattis
            && language.is_some_and(|own| own.id == "python")
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}
