//! What `check`, `replay` and `shrink` share: build, stress, and fill in a report.

use rayon::prelude::*;

use super::config::Budgets;
use super::context::{Context, Opened};
use super::options::{OutputArgs, RunArgs};
use super::progress::Progress;
use super::repeat::repeat_command;
use super::targets::{Target, with_constants};
use crate::engine::event::Event;
use crate::engine::judge::Judge;
use crate::engine::search::{Settings, search};
use crate::error::{Error, Result};
use crate::model::{Comparison, Note, Problem, ProblemWarning, Rule, interrupt};
use crate::problems::external::Purpose;
use crate::program::build::{Judging, Options, Source, Submission};
use crate::program::run::catch_interrupts;
use crate::report::Report;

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
        catch_interrupts()?;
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
        progress.show(Event::Compiling);
        let sources: Vec<Source> = target.submissions.iter().map(|it| it.0.clone()).collect();
        let located = with_constants(&target.problem, &sources);
        let opened = self
            .context
            .open(&located, Purpose::Judge, !self.run.cold)?;
        let (problem, judge) = (&*opened.problem, opened.judge()?);
        let settings = settings(target, &judge)?;
        problem.check_plan(&settings.plan)?;
        report.add_settings(&settings, opened.chosen);

        let options = Options {
            sanitized: true,
            ..build_options(problem, self.run, &target.budgets)
        };
        let built = build(self.context, &sources, &options)?.into_iter();
        let built = built.map(|it| {
            if settings.sanitize {
                sanitizable(it?)
            } else {
                it
            }
        });
        let built = built.flat_map(|it| it.inspect_err(|error| report.add_error(error)));
        let is_for_boj = problem.about().is_from_boj || opened.chosen.rule == Some(Rule::Boj);
        let submissions = Vec::from_iter(built.map(|it| {
            if is_for_boj {
                it
            } else {
                it.for_another_judge()
            }
        }));
        if submissions.is_empty() && !sources.is_empty() {
            return Ok(());
        }

        let mut findings = search(&judge, &submissions, &settings, &|it| progress.show(it));
        (findings.warnings).extend(idle_options(&opened, self.run, &sources));
        report.add_findings(problem, findings, |judged| {
            let args = (&self.context.global, self.run, self.output);
            let repeat =
                repeat_command(args, target, (&located, problem.about()), judged, &settings);
            (target.expected(&judged.submission.source), repeat)
        });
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

/// `submission`, for a user who has asked for the sanitizers.
fn sanitizable(mut submission: Submission) -> Result<Submission> {
    let name = submission.source.name();
    for note in &submission.notes {
        if let Note::SanitizersCannotStart(said) = note {
            return Err(Error::Machine(format!(
                "{name} was not judged: the sanitizers cannot start on this machine ({said}). See `banrye doctor`, or leave out --sanitize"
            )));
        }
    }
    let is_unchecked = (submission.built.as_ref()).is_ok_and(|it| it.sanitized.is_none());
    if is_unchecked && !submission.notes.contains(&Note::NoSanitizers) {
        submission.notes.push(Note::NothingToSanitize);
    }
    Ok(submission)
}

pub fn idle_options(opened: &Opened, run: &RunArgs, sources: &[Source]) -> Vec<ProblemWarning> {
    let is_overruled = opened.problem.about().has_checker && opened.chosen != Comparison::OPEN;
    let overruled = is_overruled.then_some(ProblemWarning::ComparisonBesideChecker);
    run.idle(sources)
        .map(ProblemWarning::IdleOption)
        .chain(overruled)
        .collect()
}

pub fn build_options(problem: &dyn Problem, run: &RunArgs, budgets: &Budgets) -> Options {
    let judging = Judging {
        limits: problem.about().limits,
        time: run.time_limit.or(budgets.time_limit),
        memory_bytes: run.memory_limit.or(budgets.memory_limit),
    };
    Options {
        repairs: !run.no_repair,
        ..Options::new(judging, !run.cold && !problem.about().is_interactive)
    }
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
