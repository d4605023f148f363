//! Shrinking with the judge's workers: a submission's failure, or a disagreement of the references.

use std::time::Duration;

use super::{Event, Observer, Shrinking};
use crate::engine::judge::{Failure, Judge, Start, Subject, Trial, Verdict, Worker};
use crate::engine::shrink::{self, Budget, Shrunk, Tester};
use crate::error::{Error, Result};
use crate::model::References;
use crate::program::run::{Ending, Limit, interrupt};

/// Enough for every robot input up to 6 cells; for slower languages, up to 5.
const RUNS: u64 = 60_000;
const RUNS_IF_INTERPRETED: u64 = 15_000;
/// A sanitizer's report takes far longer than a run.
const RUNS_FOR_A_WARNING: u64 = 1_000;
const TIME: Duration = Duration::from_secs(20);

/// Shrinks `failure`, and confirms the result. Whatever goes wrong, the failure that comes back
/// is a confirmed one.
pub fn failure(
    judge: &Judge,
    subject: &Subject,
    failure: &Failure,
    budget: Budget,
    observer: &Observer,
) -> (Failure, Shrunk) {
    let was_warm = subject.is_warm();
    let mut tester = SameVerdict {
        judge,
        subject,
        verdict: failure.verdict,
        observer,
        last: None,
        size: None,
    };
    let mut shrunk = shrink::shrink(
        judge.problem,
        failure.test.input.clone(),
        budget,
        &mut tester,
    );
    let Some(suspect) = tester.last else {
        return (failure.clone(), shrunk);
    };
    let confirm = || judge.confirm(subject, &shrunk.input, &suspect);
    let confirmed = confirm().or_else(|error| match error {
        Error::Interrupted => interrupt::with_grace(confirm),
        error => Err(error),
    });
    match confirmed {
        Ok(Some(smaller)) if smaller.verdict == failure.verdict => return (smaller, shrunk),
        Ok(Some(smaller)) if smaller.verdict == Verdict::Flaky => {
            return (
                smaller,
                Shrunk {
                    proven_minimal: false,
                    ..shrunk
                },
            );
        }
        // Warm runs led it astray.
        Ok(_) if was_warm && suspect.outcome.is_warm() && shrunk.error.is_none() => {
            subject.go_cold();
            return self::failure(judge, subject, failure, budget, observer);
        }
        // The problem's own programs may fail on an input that only shrinking would make.
        Ok(_) | Err(Error::Problem { .. }) => {}
        Err(error) => shrunk.error = Some(error),
    }
    (
        failure.clone(),
        Shrunk {
            proven_minimal: false,
            ..shrunk
        },
    )
}

/// What the user left open, filled in for this program and failure.
pub fn budget(
    shrinking: Shrinking,
    subject: &Subject,
    failure: &Failure,
    is_warning: bool,
) -> Budget {
    let (failures, time) = match failure.trial.outcome.ending {
        // Each of these would take three time limits, with no size to blame.
        Ending::Exceeded(Limit::Wall) => (Some(0), TIME),
        _ if failure.trial.is_slow => (Some(3), TIME.min(subject.program.limits.cpu * 5)),
        _ if failure.verdict.is_limit() => (Some(40), TIME / 2),
        _ => (None, TIME),
    };
    let runs = match (is_warning, subject.runnable.interpreted) {
        (true, _) => RUNS_FOR_A_WARNING,
        (_, true) => RUNS_IF_INTERPRETED,
        _ => RUNS,
    };
    Budget {
        runs: shrinking.runs.unwrap_or(runs),
        time: shrinking.time.unwrap_or(time),
        // Someone who names a time has chosen to wait for it.
        failures: failures.map(|most| {
            if shrinking.time.is_some() {
                u64::MAX
            } else {
                most
            }
        }),
    }
}

struct SameVerdict<'a, 'p> {
    judge: &'a Judge<'p>,
    subject: &'a Subject<'a>,
    verdict: Verdict,
    observer: &'a Observer<'a>,
    /// The trial of the best input so far, and its size in words.
    last: Option<Trial>,
    size: Option<String>,
}

impl SameVerdict<'_, '_> {
    fn fails(&self, worker: &mut Worker, candidate: &str) -> Result<Option<Trial>> {
        if !worker.session.is_clean(candidate)? {
            return Ok(None);
        }
        let test = worker.test(candidate.to_owned(), References::Fast)?;
        let trial = worker.trial(self.subject, &test, Start::Warm)?;
        // Only a cold run's standard error tells running out of memory from another crash.
        let is_unclear =
            self.verdict == Verdict::MemoryLimit && trial.verdict == Verdict::RuntimeError;
        let trial = if is_unclear {
            worker.trial(self.subject, &test, Start::Cold)?
        } else {
            trial
        };
        Ok((trial.verdict == self.verdict).then_some(trial))
    }
}

impl Tester for SameVerdict<'_, '_> {
    fn first_failing(&mut self, candidates: &[String]) -> Result<Option<usize>> {
        let fails = |worker: &mut Worker, candidate: &String| match self.fails(worker, candidate) {
            Err(Error::Problem { .. }) => Ok(None),
            result => result,
        };
        let mut trials = self.judge.map_until(candidates, fails, Option::is_some)?;
        let Some(trial) = trials.pop().flatten() else {
            return Ok(None);
        };
        (self.last, self.size) = (Some(trial), None);
        Ok(Some(trials.len()))
    }

    fn progress(&mut self, runs: u64, best: &str) {
        let size = self
            .size
            .get_or_insert_with(|| self.judge.problem.describe_size(best));
        (self.observer)(Event::Shrinking { runs, size });
    }
}

/// `error`, on a smaller input if it is a disagreement of the references.
pub fn disagreement(judge: &Judge, error: Error) -> Error {
    let Error::Disagreement { input, .. } = &error else {
        return error;
    };
    let input = input.clone();
    let mut tester = Disagrees {
        judge,
        smallest: error,
    };
    shrink::shrink(
        judge.problem,
        input,
        Budget {
            runs: RUNS,
            time: TIME,
            failures: None,
        },
        &mut tester,
    );
    tester.smallest
}

struct Disagrees<'a, 'p> {
    judge: &'a Judge<'p>,
    smallest: Error,
}

impl Tester for Disagrees<'_, '_> {
    fn first_failing(&mut self, candidates: &[String]) -> Result<Option<usize>> {
        interrupt::check()?;
        let session = &mut self.judge.alone().session;
        for (at, candidate) in candidates.iter().enumerate() {
            if session.is_clean(candidate)?
                && let Err(error @ Error::Disagreement { .. }) =
                    session.answer(candidate, References::Both)
            {
                self.smallest = error;
                return Ok(Some(at));
            }
        }
        Ok(None)
    }
}
