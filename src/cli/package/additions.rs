//! `harden` on a package: which programs survive its tests, and where a new test goes.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::entrants::{Standing, build_all, entrants};
use super::table::{Examiner, Row};
use crate::engine::event::Observer;
use crate::engine::grade::{Breach, Grader};
use crate::engine::harden::kattis_descriptions;
use crate::engine::judge::Judge;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Agreement, Case, Rule, interrupt};
use crate::problems::catalog::Resolved;
use crate::problems::external::{Package, PackageFormat};
use crate::program::build::{Builder, Options, Source, Submission};
use crate::text::File;

/// A slow program must pass the limit by so much on a new test, which is the Kattis format's margin.
const MARGIN: f64 = 1.5;
/// Where the tests go in a package whose own are listed in a file.
const APART: &str = "banrye";

pub struct Additions {
    /// As the user chose its tests.
    package: Package,
    folder: PathBuf,
    stated_limit: Option<Duration>,
    /// One of the tests that the new ones will be like.
    model: usize,
}

/// What the tests of today have left standing.
pub struct Survivors {
    pub programs: Vec<Submission>,
    /// The quickest accepted submission.
    pub reference: Option<(Source, Options)>,
    pub remarks: Vec<Message>,
}

impl Additions {
    /// `None` unless `resolved` is a package, which is then narrowed to the place of the new tests.
    pub fn plan(resolved: &mut Resolved) -> Result<Option<Self>> {
        let Resolved::External(outline) = resolved else {
            return Ok(None);
        };
        let (Some(own), Some(folder)) = (&mut outline.parts.package, &outline.folder) else {
            return Ok(None);
        };
        let package = own.clone();
        own.choose_for_new_tests()?;
        let additions = Self {
            package,
            folder: folder.clone(),
            stated_limit: outline.parts.facts.time,
            model: own.model_test(),
        };
        outline.tests.clear();
        outline.take_examples();
        Ok(Some(additions))
    }

    pub fn is_in_place(&self, out: &Path) -> bool {
        out.canonicalize().ok() == self.folder.canonicalize().ok()
    }

    /// Fails if no new test could be trusted, or would leave the package as valid as it is.
    pub fn check(&self, judge: &Judge, out: &Path) -> Result<()> {
        let suite = &self.package.suite;
        let group = &suite.groups[suite.tests[self.model].group];
        if !judge.problem.about().legality_of_clean.is_known() {
            return Err(Error::Usage(message!("additions-need-validator")));
        } else if group.counts_each_test && self.is_in_place(out) {
            return Err(Error::Usage(message!(
                "additions-change-points",
                group = group.name
            )));
        }
        Ok(())
    }

    /// Of the programs `named`, or else of the package's wrong submissions.
    pub fn survivors(
        &self,
        judge: &Judge,
        named: &[Source],
        options: &Options,
        builder: &Builder,
        observer: &Observer,
    ) -> Result<Survivors> {
        let exam = judge.problem.exam().expect("it is a package");
        let examiner = Examiner {
            grader: Grader {
                judge,
                exam: &*exam,
                observer,
            },
            package: &self.package,
            builder,
            stated_limit: options.judging.time.or(self.stated_limit),
        };
        let table = examiner.examine(self.rows(named, options, builder)?)?;
        interrupt::check()?;
        let jury = table.jury(&self.package, Agreement::UnanimousInTime);
        exam.seat(&jury);
        let own = entrants(&self.package, &[], options, builder);
        let is_quickest = |source: &Source| matches!(source, Source::File { path, .. } if jury.voters.first() == Some(path));
        let quickest = own.into_iter().find(|entrant| is_quickest(&entrant.source));
        let mut survivors = Survivors {
            programs: Vec::new(),
            reference: quickest.map(|entrant| (entrant.source, entrant.options)),
            remarks: Vec::new(),
        };
        for Row {
            entrant,
            grade,
            time_limit,
            error,
            ..
        } in table.rows
        {
            error.map_or(Ok(()), Err)?;
            let (grade, is_named) = (
                grade.unwrap_or_default(),
                entrant.standing == Standing::Named,
            );
            if let Some(test) = grade.test.filter(|_| is_named) {
                let test = &self.package.suite.tests[test].name;
                survivors.remarks.push(message!(
                    "already-failed",
                    name = entrant.source.name(),
                    test
                ));
            } else if is_named || grade.breach == Some(Breach::LetThrough) {
                let mut options = entrant.options;
                options.judging.time = Some(time_limit.mul_f64(MARGIN));
                survivors
                    .programs
                    .push(builder.build(&entrant.source, &options)?);
            }
        }
        Ok(survivors)
    }

    fn rows(&self, named: &[Source], options: &Options, builder: &Builder) -> Result<Vec<Row>> {
        let mut entrants = entrants(&self.package, named, options, builder);
        entrants.retain(|entrant| {
            let may_survive = entrant.expectation.required_failure().is_some();
            entrant.standing != Standing::Own
                || entrant.is_accepted
                || may_survive
                || !entrant.expectation.timed.is_empty()
        });
        let built = build_all(&entrants, builder);
        let mut rows = Vec::new();
        for (entrant, built) in entrants.into_iter().zip(built) {
            let expectation = match entrant.standing {
                Standing::Named => Some(entrant.expectation.narrowed(&self.package.suite)),
                Standing::Own => Some(entrant.expectation.clone()),
                Standing::Timed => None,
            };
            match built {
                Err(Error::Usage(_)) if entrant.standing != Standing::Named => {}
                built => rows.push(Row::new(entrant, built?, expectation)),
            }
        }
        Ok(rows)
    }

    /// Those of one test in the package itself, its input first. Their name comes from the input, so
    /// that it is no other test's.
    pub fn files(&self, test: &Case, description: &str) -> Vec<File> {
        let name = format!("banrye-{:.8}", blake3::hash(test.input.as_bytes()).to_hex());
        let input = self.place().join(name).with_extension("in");
        let keeps_spaces =
            self.package.files[self.model].arguments.comparison.rule == Some(Rule::Exact);
        let mut answer = test.expected().to_owned();
        if !keeps_spaces {
            answer = answer
                .trim_end()
                .lines()
                .flat_map(|line| [line.trim_end(), "\n"])
                .collect();
        }
        let mut files = vec![
            File {
                path: input.clone(),
                content: test.input.clone(),
            },
            File {
                path: input.with_extension("ans"),
                content: answer,
            },
        ];
        if self.package.format == PackageFormat::Kattis {
            files.extend(kattis_descriptions(&self.folder, &input, description));
        }
        files
    }

    /// From the top of the package.
    fn place(&self) -> PathBuf {
        let suite = &self.package.suite;
        let model = &suite.tests[self.model];
        match self.package.format {
            PackageFormat::Kattis if suite.groups[model.group].is_sample => "data/secret".into(),
            PackageFormat::Kattis => Path::new("data").join(&model.name).with_file_name(""),
            PackageFormat::Polygon | PackageFormat::LibraryChecker => APART.into(),
        }
    }

    /// What is left for the user to do, once tests have been written into the package.
    pub fn advice(&self) -> Option<Message> {
        let (folder, listing) = (
            self.folder.join(self.place()),
            self.folder.join("generators/generators.yaml"),
        );
        match self.package.format {
            PackageFormat::Kattis => listing
                .exists()
                .then(|| message!("list-for-bapctools", listing)),
            format => Some(message!(
                "list-new-tests",
                folder,
                file = format.file_name()
            )),
        }
    }
}
