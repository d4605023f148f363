//! What `check`, `replay` and `shrink` share: build, stress, and fill in a report.

use rayon::prelude::*;

use super::context::Context;
use super::options::{OutputArgs, RunArgs};
use super::progress::Progress;
use super::targets::Target;
use crate::cli::config::Budgets;
use crate::engine::judge::{Judge, Verdict};
use crate::engine::search::{self, Event, Settings};
use crate::error::{Error, Result};
use crate::model::{Problem, Sizes};
use crate::problems::external::Purpose;
use crate::program::build::{Judging, Options, Source, Submission};
use crate::program::run::interrupt;
use crate::report::{Report, SearchRecord};

pub struct TestCommand<'a> {
    pub context: &'a Context,
    pub run: &'a RunArgs,
    pub output: &'a OutputArgs,
    pub seed: u64,
}

impl TestCommand<'_> {
    /// One report for each target. An error spoils only its own, and is told in it.
    pub fn run(
        &self,
        targets: &[Target],
        settings: impl Fn(&Target, &Judge) -> Result<Settings>,
    ) -> Result<Vec<Report>> {
        interrupt::catch()?;
        let report_on = |target: &Target| {
            let mut report = Report::new(&target.problem.short_name(), self.seed);
            let tested =
                interrupt::check().and_then(|()| self.test(target, &settings, &mut report));
            tested
                .and_then(|()| interrupt::check())
                .unwrap_or_else(|error| report.add_error(&error));
            report
        };
        Ok(targets.iter().map(report_on).collect())
    }

    fn test(
        &self,
        target: &Target,
        settings: impl Fn(&Target, &Judge) -> Result<Settings>,
        report: &mut Report,
    ) -> Result<()> {
        let progress = Progress::new();
        progress.show(Event::Working("Compiling"));
        let problem = self
            .context
            .open(&target.problem, Purpose::Judge, !self.run.cold)?;
        let judge = Judge::new(&*problem, self.context.jobs())?;
        let settings = settings(target, &judge)?;
        problem.check_plan(&settings.plan)?;
        describe_search(&settings, report);

        let sources: Vec<Source> = target
            .submissions
            .iter()
            .map(|(source, _)| source.clone())
            .collect();
        let options = Options {
            sanitized: true,
            ..build_options(&*problem, self.run, &target.budgets)
        };
        let (mut submissions, mut entered) = (Vec::new(), Vec::new());
        for (built, entry) in build(self.context, &sources, &options)?
            .into_iter()
            .zip(&target.submissions)
        {
            match built {
                Ok(submission) => {
                    submissions.push(submission);
                    entered.push(entry);
                }
                Err(error) => report.add_error(&error),
            }
        }
        if submissions.is_empty() && !sources.is_empty() {
            return Ok(());
        }

        let findings = search::stress(&judge, &submissions, &settings, &|event| {
            progress.show(event)
        })?;
        let repeats: Vec<_> = entered
            .iter()
            .zip(&findings.submissions)
            .map(|((source, _), judged)| self.repeat_command(target, source, judged, &settings))
            .collect();
        report.add_findings(&*problem, findings);
        for (at, record) in report.submissions.iter_mut().enumerate() {
            let (expected, runnable) = (entered[at].1, submissions[at].built.as_ref().ok());
            record.expected_verdict = (expected != Verdict::Passed).then(|| expected.to_string());
            record.time_limit_seconds =
                runnable.map(|runnable| runnable.program.limits.cpu.as_secs_f64());
            record.memory_limit_bytes = runnable.and_then(|runnable| runnable.memory_limit);
            record.repeat.clone_from(&repeats[at]);
        }
        let could_run = submissions.is_empty()
            || submissions
                .iter()
                .any(|submission| submission.built.is_ok());
        if report.cases == 0 && could_run && report.errors.is_empty() && !interrupt::raised() {
            return Err(Error::usage(
                "no case was judged, so nothing is known. Raise --cases or --time, or give a corpus that has cases",
            ));
        }
        Ok(())
    }
}

pub fn build_options(problem: &dyn Problem, run: &RunArgs, budgets: &Budgets) -> Options {
    let judging = Judging {
        limits: problem.limits(),
        time: run.time_limit.or(budgets.time_limit),
        memory_bytes: run.memory_limit.or(budgets.memory_limit),
    };
    Options::new(judging, !run.cold)
}

pub fn build(
    context: &Context,
    sources: &[Source],
    options: &Options,
) -> Result<Vec<Result<Submission>>> {
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    let builder = context.builder()?;
    Ok(sources
        .par_iter()
        .map(|source| builder.build(source, options))
        .collect())
}

fn describe_search(settings: &Settings, report: &mut Report) {
    report.shard = settings.shard.map(|shard| shard.to_string());
    report.search = SearchRecord {
        cases: settings.cases,
        family: settings.plan.family.clone(),
        max_size: match settings.plan.sizes {
            Sizes::AtMost(shape) => Some(shape.to_string()),
            Sizes::Usual | Sizes::Exactly(_) => None,
        },
        corpus: settings.replay.is_some(),
    };
}
