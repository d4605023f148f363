//! The search of some submissions of one problem, and its part of the report.

use std::time::Duration;

use super::builds::{Builds, Built};
use super::context::{Context, Opened};
use super::options::{OutputArgs, RunArgs};
use super::progress::Progress;
use super::repeat::Commands;
use super::targets::Target;
use crate::engine::event::Event;
use crate::engine::judge::Judge;
use crate::engine::search::{Findings, Judged, Settings, search};
use crate::engine::why::Why;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Comparison, Note, ProblemWarning, Rule, Verdict, interrupt};
use crate::problems::catalog::Located;
use crate::problems::external::Facts;
use crate::program::build::{Options, Source, Submission};
use crate::program::function_style;
use crate::program::run::open_file_limit;
use crate::report::{Asked, Report};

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
    pub on_packages: Stages,
}

/// What is run of a package.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stages {
    /// The corpus, or an input that is given.
    SavedOnly,
    /// Its own tests too.
    Tests,
    /// And then new inputs.
    All,
}

impl TestCommand<'_> {
    /// Each submission has lasting processes on every worker, so only some are run at a time.
    pub fn group_size(&self) -> usize {
        let jobs = self.context.jobs();
        let files =
            (open_file_limit().min(1 << 20) as usize / jobs).saturating_sub(FILES_OF_A_WORKER);
        (AT_ONCE / jobs)
            .max(2)
            .min(files / FILES_OF_A_SUBMISSION)
            .max(1)
    }
}

/// What the groups of one target's submissions share.
#[derive(Clone, Copy)]
pub struct Search<'a, 'p> {
    pub command: &'a TestCommand<'a>,
    pub target: &'a Target,
    pub located: &'a Located,
    pub facts: &'a Facts,
    pub opened: &'a Opened<'p>,
    pub judge: &'a Judge<'p>,
    pub settings: &'a Settings,
    /// Those of a second search, for when no submission fails in the first.
    pub fallback: Option<&'a Settings>,
    pub progress: &'a Progress,
}

impl Search<'_, '_> {
    /// Builds and searches each of `groups` in turn.
    pub fn run_each<'g>(
        &self,
        groups: impl Iterator<Item = &'g [(Source, Options)]>,
        report: &mut Report,
    ) -> Result<()> {
        let context = self.command.context;
        let held = context
            .builder_in_use()
            .map(|builder| (builder, builder.held()));
        for group in groups.take_while(|_| !interrupt::raised()) {
            let searched =
                Builds::new(context, group)?.beside(|| (), |(), built| self.run(built, report));
            held.inspect(|(builder, kept)| builder.release(*kept));
            searched?;
        }
        Ok(())
    }

    pub fn run(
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

        let search_with = |settings| {
            search(self.judge, &submissions, settings, &|event| {
                self.observe(event)
            })
        };
        let mut findings = search_with(settings);
        let have_all_passed = findings
            .submissions
            .iter()
            .all(|judged| judged.verdict == Verdict::Passed);
        if let Some(fallback) = self
            .fallback
            .filter(|_| have_all_passed && !interrupt::raised())
        {
            findings = search_with(fallback);
        }
        if let Err(error) = self.explain(&mut findings) {
            findings.errors.push(error);
        }
        (findings.submissions.iter_mut())
            .for_each(|it| it.notes.extend(notes_on(&it.submission.source)));
        let sources = Vec::from_iter(target.submissions.iter().map(|it| it.0.clone()));
        // A package's own submissions are not among those.
        if !(sources.is_empty() && problem.about().is_package) {
            (findings.warnings).extend(idle_options(opened, command.run, &sources));
        }
        report.add_findings(problem, findings, |judged| self.asked(judged));
        let could_run = is_empty || submissions.iter().any(|it| it.built.is_ok());
        let has_run_tests = report.package.is_some();
        if report.cases == 0
            && !has_run_tests
            && could_run
            && report.errors.is_empty()
            && !interrupt::raised()
        {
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
