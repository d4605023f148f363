//! What `check`, `replay` and `shrink` share: build, stress, and fill in a report.

use std::cell::LazyCell;

use super::builds::Builds;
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
use crate::problems::catalog::Located;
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
        // Its limits are known before anything is built, so that all is built at once.
        let outline = self.context.open(&located, Purpose::Describe, false)?;
        let options = build_options(&*outline.problem, self.run, &target.budgets);
        let builds = Builds::new(self.context, &sources, options)?;
        std::thread::scope(|scope| {
            let checked = scope.spawn(|| builds.checked());
            let open = || self.context.open(&located, Purpose::Judge, !self.run.cold);
            let (opened, plain) = rayon::join(open, || builds.plain());
            let notes = || checked.join().expect("no build panics");
            self.search(
                (target, &located),
                opened?,
                (plain, notes),
                settings,
                (&progress, report),
            )
        })
    }

    /// `notes` waits for the checked builds, and gives what is amiss with each.
    fn search(
        &self,
        (target, located): (&Target, &Located),
        opened: Opened,
        (built, notes): (
            Vec<Result<Submission>>,
            impl FnOnce() -> Vec<(Source, Note)>,
        ),
        settings: impl Fn(&Target, &Judge) -> Result<Settings>,
        (progress, report): (&Progress, &mut Report),
    ) -> Result<()> {
        let sources = Vec::from_iter(target.submissions.iter().map(|it| it.0.clone()));
        let (problem, judge) = (&*opened.problem, opened.judge()?);
        let settings = settings(target, &judge)?;
        problem.check_plan(&settings.plan)?;
        report.add_settings(&settings, opened.chosen);

        let notes = LazyCell::new(notes);
        let notes_on = |source: &Source| {
            Vec::from_iter(
                notes
                    .iter()
                    .filter(|it| it.0 == *source)
                    .map(|it| it.1.clone()),
            )
        };
        let built = built.into_iter().map(|it| match it {
            Ok(it) if settings.sanitize => sanitizable(notes_on(&it.source), it),
            other => other,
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
        (findings.submissions.iter_mut())
            .for_each(|it| it.notes.extend(notes_on(&it.submission.source)));
        (findings.warnings).extend(idle_options(&opened, self.run, &sources));
        report.add_findings(problem, findings, |judged| {
            let args = (&self.context.global, self.run, self.output);
            let repeat =
                repeat_command(args, target, (located, problem.about()), judged, &settings);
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
fn sanitizable(notes: Vec<Note>, mut submission: Submission) -> Result<Submission> {
    let name = submission.source.name();
    for note in &notes {
        if let Note::SanitizersCannotStart(said) = note {
            return Err(Error::Machine(format!(
                "{name} was not judged: the sanitizers cannot start on this machine ({said}). See `banrye doctor`, or leave out --sanitize"
            )));
        }
    }
    let is_unchecked = (submission.built.as_ref()).is_ok_and(|it| it.sanitized.wait().is_none());
    if is_unchecked && !notes.contains(&Note::NoSanitizers) {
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
        precompiles_at_once: !problem.about().is_in_library,
        ..Options::new(judging, !run.cold && !problem.about().is_interactive)
    }
}
