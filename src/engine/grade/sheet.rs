//! One submission's runs on a package's tests, and which test it needs next.

use std::time::Duration;

use crate::engine::judge::{Failure, Subject, Trial};
use crate::error::{Error, Result};
use crate::locale::Message;
use crate::model::{Demand, Expectation, Judgement, Mismatch, Note, RunLimits, Suite, Verdict};
use crate::program::build::Submission;

/// Of a failed run. To confirm it takes only the start of a dialogue.
const KEPT_OUTPUT: usize = 64 << 10;

pub struct Sheet<'s> {
    pub submission: &'s Submission,
    pub expectation: Expectation,
    pub time_limit: Duration,
    pub notes: Vec<Note>,
    /// It came between the submission and a verdict.
    pub error: Option<Error>,
    pub(super) suite: &'s Suite,
    /// In order. A failure on one of them is never held against a submission.
    pub(super) illegal: &'s [usize],
    /// By the first of the tests that have the same files.
    slots: Vec<Slot>,
}

#[derive(Default)]
enum Slot {
    #[default]
    Untaken,
    Running,
    Done(Run),
}

pub(super) struct Run {
    pub verdict: Verdict,
    pub time: Duration,
    /// What a checker or an interactor said in rejecting it.
    pub said: Option<String>,
    /// A failure that has not been confirmed.
    suspicion: Option<Box<Trial>>,
}

impl<'s> Sheet<'s> {
    /// Nothing is expected yet, and so nothing is run.
    pub fn new(submission: &'s Submission, suite: &'s Suite, illegal: &'s [usize]) -> Self {
        Self {
            submission,
            expectation: Expectation::default(),
            time_limit: Duration::ZERO,
            notes: Vec::new(),
            error: None,
            suite,
            illegal,
            slots: suite.tests.iter().map(|_| Slot::Untaken).collect(),
        }
    }

    /// The longest of its runs that ended by themselves.
    pub fn slowest(&self) -> Duration {
        let runs = (0..self.slots.len()).filter_map(|test| self.run(test));
        let in_time = runs.filter(|run| run.verdict != Verdict::TimeLimit);
        in_time.map(|run| run.time).max().unwrap_or_default()
    }

    pub(super) fn subject(&self) -> Option<Subject<'s>> {
        let runnable = self.submission.built.as_ref().ok()?;
        Some(Subject::plain(runnable).under(RunLimits {
            cpu: self.time_limit,
            ..runnable.program.limits
        }))
    }

    fn slot(&mut self, test: usize) -> &mut Slot {
        &mut self.slots[self.suite.tests[test].twin]
    }

    pub(super) fn run(&self, test: usize) -> Option<&Run> {
        match &self.slots[self.suite.tests[test].twin] {
            Slot::Done(run) => Some(run),
            Slot::Untaken | Slot::Running => None,
        }
    }

    pub(super) fn running(&self) -> usize {
        let slots = self.slots.iter();
        slots.filter(|slot| matches!(slot, Slot::Running)).count()
    }

    /// Whether it has a run on `test` that `demand` does not permit.
    pub(super) fn breaks(&self, demand: &Demand, test: usize) -> bool {
        let is_refused = |run: &Run| !demand.permitted.has(run.verdict);
        self.run(test).is_some_and(is_refused) && self.illegal.binary_search(&test).is_err()
    }

    /// The tests of `demand`, up to the first that decides it. What ran beyond that is not looked at,
    /// so that the result does not depend on the number of workers.
    pub(super) fn due<'d>(&self, demand: &'d Demand) -> &'d [usize] {
        let decides = |test: &usize| {
            let is_settled =
                |run: &Run| demand.permitted.has(run.verdict) && demand.is_settled_by(run.verdict);
            self.breaks(demand, *test) || self.run(*test).is_some_and(is_settled)
        };
        let last = demand.tests.iter().position(decides);
        last.map_or(&demand.tests, |last| &demand.tests[..=last])
    }

    pub(super) fn take_test(&mut self) -> Option<usize> {
        if self.error.is_some() || self.submission.built.is_err() {
            return None;
        }
        let is_untaken =
            |test: &&usize| matches!(self.slots[self.suite.tests[**test].twin], Slot::Untaken);
        let demands = self.expectation.demands.iter();
        let test = *demands
            .filter_map(|demand| self.due(demand).iter().find(is_untaken))
            .min()?;
        *self.slot(test) = Slot::Running;
        Some(test)
    }

    /// A slow program may give up by sleeping past the limit, where the package's tool would end it.
    fn may_have_waited_too_long(&self, test: usize, on_the_clock: Duration) -> bool {
        self.suite.is_timed_by_clock
            && on_the_clock > self.time_limit
            && self.expectation.permits(test, Verdict::TimeLimit)
    }

    pub(super) fn record(&mut self, test: usize, trial: Result<Trial>, on_the_clock: Duration) {
        *self.slot(test) = match trial {
            Ok(trial) if trial.failed() && self.may_have_waited_too_long(test, on_the_clock) => {
                Slot::Done(Run::of(&trial, Verdict::TimeLimit))
            }
            Ok(mut trial) => {
                trial.outcome.stdout.truncate(KEPT_OUTPUT);
                trial.outcome.stdout.shrink_to_fit();
                let mut run = Run::of(&trial, trial.verdict);
                run.suspicion = trial.failed().then(|| trial.into());
                Slot::Done(run)
            }
            Err(error) => {
                self.error.get_or_insert(error);
                Slot::Untaken
            }
        };
    }

    /// A failure that would count against it, with its test.
    pub(super) fn take_suspicion(&mut self) -> Option<(usize, Trial)> {
        let demands = self
            .expectation
            .demands
            .iter()
            .filter(|_| self.error.is_none());
        let broken =
            demands.filter_map(|own| self.due(own).last().filter(|test| self.breaks(own, **test)));
        for test in Vec::from_iter(broken.copied()) {
            if let Slot::Done(run) = self.slot(test)
                && let Some(trial) = run.suspicion.take()
            {
                return Some((test, *trial));
            }
        }
        None
    }

    /// It gets no verdict if a test is still to be run, or a failure to be confirmed.
    pub(super) fn break_off(&mut self) {
        if self.take_test().is_some() || self.take_suspicion().is_some() {
            self.error = Some(Error::Interrupted);
        }
    }

    /// With no `failure`, it has passed the test after all.
    pub(super) fn confirm(&mut self, test: usize, failure: Result<Option<Failure>>) {
        match (failure, self.slot(test)) {
            (Ok(Some(failure)), slot) => {
                *slot = Slot::Done(Run::of(failure.trial(), failure.verdict()))
            }
            (Ok(None), Slot::Done(run)) => run.verdict = Verdict::Passed,
            (Ok(None), _) => {}
            (Err(error), _) => self.error = Some(error),
        }
    }
}

impl Run {
    fn of(trial: &Trial, verdict: Verdict) -> Self {
        let said = match &trial.judgement {
            Some(Judgement::Rejected(Mismatch::Checker(said), _)) => Some(said.clone()),
            Some(Judgement::Rejected(Mismatch::Interactor(Message::Text(said)), _)) => {
                Some(said.clone())
            }
            _ => None,
        };
        Self {
            verdict,
            time: trial.outcome.usage.cpu,
            said,
            suspicion: None,
        }
    }
}
