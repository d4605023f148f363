//! `check` on a package: the table, and then a search for each submission that it leaves in question.

use std::time::{Duration, Instant};

use super::entrants::{Entrant, Standing, build_all, entrants};
use super::new_inputs::NewInputs;
use super::table::{Examiner, Row, Table};
use crate::cli::builds::build_options;
use crate::cli::progress::Progress;
use crate::cli::searches::{Search, Stages, TestCommand};
use crate::cli::targets::{Target, with_constants};
use crate::engine::grade::Grader;
use crate::engine::judge::Judge;
use crate::engine::search::Settings;
use crate::error::{Error, Result};
use crate::locale::{Message, ToMessage, message};
use crate::model::{Agreement, Exam, Shard, interrupt};
use crate::problems::catalog::Resolved;
use crate::problems::external::{Package, Purpose, Role};
use crate::program::build::{Source, Submission};
use crate::report::{Graded, LeftOut, PackageRecord, Report};
use crate::text::plural;

const ILLEGAL_TESTS_TOLD: usize = 3;

pub fn check(
    command: &TestCommand,
    target: &Target,
    settings: impl Fn(&Target, &Judge) -> Result<Settings>,
    progress: &Progress,
    report: &mut Report,
) -> Result<()> {
    let (context, builder) = (command.context, command.context.builder()?);
    let named = Vec::from_iter(target.submissions.iter().map(|(source, _)| source.clone()));
    let located = with_constants(&target.problem, &named);
    let mut resolved = context.resolve(&located)?;
    let (facts, package) = (
        resolved.facts(),
        resolved.package().expect("it was located").clone(),
    );
    let options = build_options(&facts, command.run, &target.budgets);
    let entrants = entrants(&package, &named, &options, builder);
    choose_parts(&mut resolved, &package, &entrants, command.on_packages);
    let open = || context.open(&located, resolved, Purpose::Judge, !command.run.cold);
    let (opened, built) = rayon::join(open, || build_all(&entrants, builder));
    let opened = opened?;
    let (judge, exam) = (
        opened.judge()?,
        opened.problem.exam().expect("it is a package"),
    );
    let settings = settings(target, &judge)?;
    opened.problem.check_plan(&settings.plan)?;
    report.add_settings(&settings, opened.chosen);
    let run = Run {
        search: Search {
            command,
            target,
            located: &located,
            facts: &facts,
            opened: &opened,
            judge: &judge,
            settings: &settings,
            fallback: None,
            progress,
        },
        package: &package,
        exam: &*exam,
    };
    let rows = run.rows(entrants, built, report)?;
    let table = run.table(rows, options.judging.time.or(facts.time), report)?;
    exam.seat(&table.jury(
        &package,
        agreement(table.rows.iter().map(|row| &row.entrant)),
    ));
    let new_inputs = NewInputs {
        search: run.search,
        package: &package,
        exam: &*exam,
        table: &table,
    };
    let searched = interrupt::check().and_then(|()| new_inputs.run(report));
    run.record(&table, report);
    searched
}

/// Leaves out what this run would build for nothing, and adds those that may break a tie.
fn choose_parts(resolved: &mut Resolved, package: &Package, entrants: &[Entrant], stages: Stages) {
    let Resolved::External(outline) = resolved else {
        return;
    };
    let (parts, all) = (&mut outline.parts, package.suite.all());
    if stages != Stages::All {
        parts
            .list
            .retain(|part| part.role != Role::Generator || !part.is_declared());
    }
    if agreement(entrants.iter()) == Agreement::Majority && parts.all(Role::Reference).count() > 1 {
        for entry in &package.entries {
            if entry.expectation.is_never_wrong(&all) && !entry.expectation.must_pass(&all) {
                parts.list.push(entry.program.clone());
            }
        }
    }
}

/// Voters that are on trial themselves cannot be asked to agree.
fn agreement<'e>(mut entrants: impl Iterator<Item = &'e Entrant>) -> Agreement {
    if entrants.any(|entrant| entrant.is_accepted && entrant.standing != Standing::Timed) {
        return Agreement::Majority;
    }
    Agreement::Unanimous
}

struct Run<'a, 'p> {
    search: Search<'a, 'p>,
    package: &'a Package,
    exam: &'a dyn Exam,
}

impl Run<'_, '_> {
    fn stages(&self) -> Stages {
        self.search.command.on_packages
    }

    /// One of the package's own that this machine cannot build is left out.
    fn rows(
        &self,
        entrants: Vec<Entrant>,
        built: Vec<Result<Submission>>,
        report: &mut Report,
    ) -> Result<Vec<Row>> {
        let left_out = |path: String, reason: Message| LeftOut { path, reason };
        if self.search.target.submissions.is_empty() {
            let unusable = self.package.left_out.iter().cloned();
            report.add_left_out(&Vec::from_iter(
                unusable.map(|(path, why)| left_out(path.display().to_string(), why)),
            ));
        }
        let Shard { index, count } = self.search.settings.shard.unwrap_or(Shard::WHOLE);
        let mut rows = Vec::new();
        for (nth, (entrant, built)) in (0..).zip(entrants.into_iter().zip(built)) {
            let is_graded = self.stages() != Stages::SavedOnly
                && entrant.standing != Standing::Timed
                && nth % count == index - 1;
            let expectation = is_graded.then(|| entrant.expectation.narrowed(&self.package.suite));
            match (built, entrant.standing) {
                (Ok(submission), _) => rows.push(Row::new(entrant, submission, expectation)),
                (Err(Error::Usage(_)), Standing::Timed) => {}
                (Err(Error::Usage(why)), Standing::Own) => {
                    report.add_left_out(&[left_out(entrant.source.name(), why)])
                }
                (Err(error), _) => report.add_error(&error),
            }
        }
        interrupt::check()?;
        if rows.is_empty() && report.errors.is_empty() {
            return Err(Error::Usage(message!("package-has-no-submissions")));
        }
        Ok(rows)
    }

    fn table(
        &self,
        rows: Vec<Row>,
        stated_limit: Option<Duration>,
        report: &mut Report,
    ) -> Result<Table> {
        let (search, started) = (&self.search, Instant::now());
        let examiner = Examiner {
            grader: Grader {
                judge: search.judge,
                exam: self.exam,
                observer: &|event| search.progress.show(event),
            },
            package: self.package,
            builder: search.command.context.builder()?,
            stated_limit,
        };
        let table = examiner.examine(rows)?;
        if self.stages() == Stages::SavedOnly {
            return Ok(table);
        }
        let suite = &self.package.suite;
        let name = |(test, _): &(usize, Message)| suite.tests[*test].name.clone();
        report.add_time(started.elapsed());
        report.package = Some(PackageRecord {
            format: self.package.format.id().into(),
            group: self.package.group.clone(),
            tests: suite.chosen().len() as u64,
            groups: Vec::from_iter(suite.groups.iter().map(|group| group.name.clone())),
            validated: self.exam.has_validator(),
            illegal_tests: table.illegal_tests.iter().map(name).collect(),
            time_limit_seconds: table.time_limit.as_secs_f64(),
            time_limit_inferred: table.is_limit_inferred,
        });
        if !table.illegal_tests.is_empty() {
            let told = table.illegal_tests.iter().take(ILLEGAL_TESTS_TOLD);
            let reasons =
                told.map(|own| Message::joined([name(own).to_message(), own.1.clone()], ": "));
            let start = message!(
                "package-has-illegal-tests",
                tests = plural(table.illegal_tests.len() as u64, "test")
            );
            report.add_error(&Error::problem(
                start.above(Message::joined(reasons, "\n")),
                None,
            ));
        }
        Ok(table)
    }

    fn record(&self, table: &Table, report: &mut Report) {
        if self.stages() == Stages::SavedOnly {
            return;
        }
        let mut graded = Vec::new();
        for row in &table.rows {
            if let Some(error) = &row.error {
                report.add_error(&about_submission(error, &row.entrant.source));
            }
            graded.push(Graded {
                submission: &row.submission,
                name: &row.entrant.name,
                expectation: row.expectation.as_ref().unwrap_or(&row.entrant.expectation),
                grade: row.grade.as_ref(),
                is_unfinished: row.error.is_some(),
                time_limit: row.time_limit,
                notes: &row.notes,
            });
        }
        let problem = self.search.judge.problem;
        report.add_grades(problem, &self.package.suite, &graded);
        report.add_warnings(&problem.warnings());
    }
}

fn about_submission(error: &Error, source: &Source) -> Error {
    if matches!(error, Error::Interrupted) {
        return Error::Interrupted;
    }
    let message = message!("not-judged-because", name = source.name(), cause = error);
    Error::problem(message, error.input())
}
