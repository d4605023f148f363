//! What `check`, `replay` and `shrink` share: build, stress, and fill in a report.

use std::cell::Cell;
use std::time::Duration;

use super::builds::{Builds, Built};
use super::config::Budgets;
use super::context::{Context, Opened};
use super::options::{OutputArgs, RunArgs};
use super::progress::Progress;
use super::repeat::Commands;
use super::targets::{Target, Targets, with_constants};
use crate::engine::event::Event;
use crate::engine::judge::Judge;
use crate::engine::search::{Findings, Judged, Settings, search};
use crate::engine::why::Why;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Comparison, Note, ProblemWarning, Rule, interrupt};
use crate::problems::catalog::Located;
use crate::problems::external::{Facts, Purpose};
use crate::program::build::{Judging, Options, Source, Submission};
use crate::program::function_style;
use crate::program::run::{catch_interrupts, open_file_limit};
use crate::report::{Asked, LeftOut, Report, summary};

/// How many submissions run at once, times the workers.
const AT_ONCE: usize = 8;
/// The open files of one worker: for the problem's programs, and for each submission.
const FILES_OF_A_WORKER: usize = 70;
const FILES_OF_A_SUBMISSION: usize = 26;

pub struct TestCommand<'a> {
    pub context: &'a Context,
    pub run: &'a RunArgs,
    pub output: &'a OutputArgs,
    pub seed: u64,
    /// How long to look for the line at fault, if at all.
    pub edit_time: Option<Duration>,
}

impl TestCommand<'_> {
    /// One report for each target. An error spoils only its own, and is told in it.
    pub fn run(
        &self,
        targets: &Targets,
        settings: impl Fn(&Target, &Judge) -> Result<Settings>,
    ) -> Result<Vec<Report>> {
        catch_interrupts()?;
        let (mut reports, mut left_out) = (Vec::new(), targets.left_out.clone());
        for target in &targets.all {
            let mut report = Report::new(&target.problem.short_name(), self.seed);
            let was_opened = Cell::new(false);
            let settings = |target: &Target, judge: &Judge| {
                was_opened.set(true);
                settings(target, judge)
            };
            let tested = interrupt::check().and_then(|()| self.test(target, settings, &mut report));
            self.context.builder_in_use().inspect(|it| it.release(0));
            match tested.and_then(|()| interrupt::check()) {
                Err(Error::Usage(_) | Error::Problem { .. })
                    if target.is_optional && !was_opened.get() =>
                {
                    let reason = message!("left-out-does-not-build");
                    left_out.extend(target.submissions.iter().map(|it| LeftOut {
                        path: it.0.name(),
                        reason: reason.clone(),
                    }));
                    continue;
                }
                tested => tested.unwrap_or_else(|error| report.add_error(&error)),
            }
            reports.push(report);
        }
        if reports.is_empty() && !left_out.is_empty() {
            let reasons = Message::joined(summary::reasons(&left_out), "\n");
            return Err(Error::Usage(message!("nothing-judgeable").above(reasons)));
        }
        if let Some(first) = reports.first_mut() {
            first.add_left_out(&left_out);
        }
        Ok(reports)
    }

    /// Each submission has lasting processes on every worker, so only some are run at a time.
    fn group_size(&self) -> usize {
        let jobs = self.context.jobs();
        let files =
            (open_file_limit().min(1 << 20) as usize / jobs).saturating_sub(FILES_OF_A_WORKER);
        (AT_ONCE / jobs)
            .max(2)
            .min(files / FILES_OF_A_SUBMISSION)
            .max(1)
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
        let resolved = self.context.resolve(&located)?;
        let facts = resolved.facts();
        let options = build_options(&facts, self.run, &target.budgets);
        let mut groups = sources.chunks(self.group_size());
        let first = Builds::new(
            self.context,
            groups.next().unwrap_or_default(),
            options.clone(),
        )?;
        let open = || {
            self.context
                .open(&located, resolved, Purpose::Judge, !self.run.cold)
        };
        first.beside(open, |opened, built| {
            let opened = opened?;
            let judge = opened.judge()?;
            let mut settings = settings(target, &judge)?;
            opened.problem.check_plan(&settings.plan)?;
            report.add_settings(&settings, opened.chosen);
            if groups.len() > 0 {
                settings.share_time(1 + groups.len() as u32);
            }
            let search = Search {
                command: self,
                target,
                located: &located,
                facts: &facts,
                opened: &opened,
                judge: &judge,
                settings: &settings,
                progress: &progress,
            };
            search.run(built, report)?;
            let held = self.context.builder_in_use().map(|it| (it, it.held()));
            groups
                .take_while(|_| !interrupt::raised())
                .try_for_each(|group| {
                    let searched = Builds::new(self.context, group, options.clone())?
                        .beside(|| (), |(), built| search.run(built, report));
                    held.inspect(|(builder, kept)| builder.release(*kept));
                    searched
                })
        })
    }
}

/// What the groups of one target's submissions share.
struct Search<'a, 'p> {
    command: &'a TestCommand<'a>,
    target: &'a Target,
    located: &'a Located,
    facts: &'a Facts,
    opened: &'a Opened<'p>,
    judge: &'a Judge<'p>,
    settings: &'a Settings,
    progress: &'a Progress,
}

impl Search<'_, '_> {
    fn run(
        &self,
        Built {
            submissions,
            notes_on,
        }: Built,
        report: &mut Report,
    ) -> Result<()> {
        let Self {
            command,
            target,
            opened,
            settings,
            ..
        } = *self;
        let (problem, is_empty) = (&*opened.problem, submissions.is_empty());
        let built = submissions.into_iter().map(|it| match it {
            Ok(it) if settings.sanitize => sanitizable(notes_on(&it.source), it),
            other => other,
        });
        let built = built.map(|submission| whole_program(submission?, self.facts));
        let built = built.flat_map(|it| it.inspect_err(|error| report.add_error(error)));
        let is_for_boj = problem.about().is_from_boj || opened.chosen.rule == Some(Rule::Boj);
        let submissions = Vec::from_iter(built.map(|it| {
            if is_for_boj {
                it
            } else {
                it.for_another_judge()
            }
        }));
        if submissions.is_empty() && !is_empty {
            return Ok(());
        }

        let mut findings = search(self.judge, &submissions, settings, &|it| self.observe(it));
        if let Err(error) = self.explain(&mut findings) {
            findings.errors.push(error);
        }
        (findings.submissions.iter_mut())
            .for_each(|it| it.notes.extend(notes_on(&it.submission.source)));
        let sources = Vec::from_iter(target.submissions.iter().map(|it| it.0.clone()));
        (findings.warnings).extend(idle_options(opened, command.run, &sources));
        report.add_findings(problem, findings, |judged| self.asked(judged));
        let could_run = is_empty || submissions.iter().any(|it| it.built.is_ok());
        if report.cases == 0 && could_run && report.errors.is_empty() && !interrupt::raised() {
            return Err(Error::Usage(message!("no-case-judged")));
        }
        Ok(())
    }

    fn asked(&self, judged: &Judged) -> Asked {
        let line = Commands {
            context: self.command.context,
            run: self.command.run,
            output: self.command.output,
            target: self.target,
            located: self.located,
            about: self.opened.problem.about(),
            settings: self.settings,
        };
        Asked {
            expected: self.target.expected(&judged.submission.source),
            repeat: line.repeat(judged),
            replay: line.replay(judged),
            why: line.why(judged),
        }
    }

    /// Looks for the line at fault of each failure that was not expected, if that is asked for.
    fn explain(&self, findings: &mut Findings) -> Result<()> {
        let Some(time) = self.command.edit_time else {
            return Ok(());
        };
        for judged in &mut findings.submissions {
            if judged.verdict == self.target.expected(&judged.submission.source) {
                continue;
            }
            let why = Why {
                judge: self.judge,
                builder: self.command.context.builder()?,
                settings: self.settings,
                time,
                observer: &|event| self.observe(event),
            };
            interrupt::check()?;
            why.explain(judged)?;
        }
        Ok(())
    }

    fn observe(&self, event: Event) {
        match event {
            Event::Confirmed {
                source,
                verdict,
                input,
            } if verdict != self.target.expected(source) && !self.command.context.global.json => {
                self.progress.announce(&source.name(), verdict, input)
            }
            other => self.progress.show(other),
        }
    }
}

/// `submission`, unless it waits for a judge to call its function.
fn whole_program(submission: Submission, facts: &Facts) -> Result<Submission> {
    let Source::File { path, .. } = &submission.source else {
        return Ok(submission);
    };
    let is_function = match &submission.built {
        Ok(built) => {
            facts.needs_reading() && function_style::awaits_a_caller(path, &built.program)?
        }
        Err(error) => error.lacks_main && function_style::defines_solution(path),
    };
    if is_function {
        let (flaw, advice) = (function_style::FLAW, function_style::ADVICE);
        return Err(Error::Usage(message!(
            "part-has-flaw",
            part = path,
            flaw,
            advice
        )));
    }
    Ok(submission)
}

/// `submission`, for a user who has asked for the sanitizers.
fn sanitizable(notes: Vec<Note>, mut submission: Submission) -> Result<Submission> {
    let name = submission.source.name();
    for note in &notes {
        if let Note::SanitizersCannotStart(said) = note {
            return Err(Error::Machine(message!(
                "sanitizers-cannot-start",
                name,
                said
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
