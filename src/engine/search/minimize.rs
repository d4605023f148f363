//! Shrinking with the judge's workers: a submission's failure, or a disagreement of the references.

use std::sync::Mutex;
use std::time::Duration;

use super::Shrinking;
use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Failure, Judge, Subject, Trial, Worker};
use crate::engine::shrink::{Budget, Shrink, Shrunk, Stop};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::interrupt;
use crate::model::{Case, Legality, Origin, References, Verdict};
use crate::program::run::{Ending, Limit, RunLimits, Start};

/// An interpreted program gets this share of the problem's runs.
const INTERPRETED_SHARE: u64 = 4;
/// A sanitizer's report takes far longer than a run.
pub const RUNS_FOR_A_WARNING: u64 = 1_000;
const TIME: Duration = Duration::from_secs(20);
const HURRIED: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Minimized {
    /// `None` leaves the first failure as it was.
    pub failure: Option<Failure>,
    pub shrunk: Shrunk,
    /// The smallest input of all that fails, where that is in another way.
    pub smaller: Option<(Verdict, String)>,
}

/// A run that failed, and is not confirmed yet.
struct Unconfirmed {
    case: Case,
    trial: Trial,
}

/// What the shrink loop has come to.
struct Narrowed {
    shrunk: Shrunk,
    /// The smallest that failed as the first did.
    last: Option<Unconfirmed>,
    /// The smallest that failed in another way.
    other: Option<Unconfirmed>,
}

pub struct Minimizer<'a, 'p, 's> {
    pub judge: &'a Judge<'p>,
    pub subject: &'a Subject<'s>,
    pub shrinking: Shrinking,
    pub observer: &'a Observer<'a>,
}

impl Minimizer<'_, '_, '_> {
    /// Shrinks `first`. Whatever goes wrong, all that comes back is confirmed.
    pub fn minimize(&self, first: &Failure) -> Minimized {
        let (was_warm, verdict) = (self.subject.is_warm(), first.verdict());
        let Narrowed {
            mut shrunk,
            last,
            other,
        } = self.narrow(first);
        let mut failure = None;
        if let Some(last) = last {
            let was_led_astray =
                was_warm && last.trial.outcome.start == Start::Warm && shrunk.error.is_none();
            match self.confirm(&last) {
                Ok(Some(Some(confirmed)))
                    if [verdict, Verdict::Flaky].contains(&confirmed.verdict()) =>
                {
                    failure = Some(confirmed);
                }
                Ok(Some(_)) if was_led_astray => {
                    self.subject.go_cold();
                    return self.minimize(first);
                }
                Ok(_) => {}
                Err(error) => shrunk.error = Some(error),
            }
            shrunk.proven_minimal &= failure
                .as_ref()
                .is_some_and(|failure| failure.verdict() == verdict);
        }
        // What was slow only for its size gets the budget of a quick failure now.
        let was_cut_short = shrunk.stop == Some(Stop::Failures);
        if let Some(quick) =
            failure.take_if(|failure| was_cut_short && !failure.trial().is_costly())
        {
            let mut further = self.minimize(&quick);
            further.shrunk.runs += shrunk.runs;
            further.failure.get_or_insert(quick);
            return further;
        }
        let smaller = other.and_then(|other| self.disprove(&mut shrunk, other));
        Minimized {
            failure,
            shrunk,
            smaller,
        }
    }

    fn narrow(&self, first: &Failure) -> Narrowed {
        let (judge, verdict, limits) = (self.judge, first.verdict(), self.subject.program.limits);
        // A long time limit is waited for only once more, to confirm what a short one has found.
        let is_hurried = verdict == Verdict::TimeLimit
            && self.shrinking.time.is_none()
            && limits.cpu > 2 * HURRIED;
        let hurried = is_hurried.then(|| {
            self.subject.under(RunLimits {
                cpu: HURRIED,
                ..limits
            })
        });
        let tried = hurried.as_ref().unwrap_or(self.subject);
        // A part of an input is no surer than the whole, and has only the problem's checks behind it.
        let legality = match judge.problem.about().legality_of_clean {
            Legality::Validated if first.case().legality == Legality::Grown => Legality::Grown,
            checked => checked,
        };
        let can_prove = judge.problem.abilities().enumerate.is_some();
        let order = |Unconfirmed { case, .. }: &Unconfirmed| {
            (judge.problem.size(&case.input), case.input.clone())
        };
        let other = Mutex::new(None);
        let fails = |worker: &mut Worker, input: &str| {
            let candidate = Case::new(input.to_owned(), Origin::Shrunk, legality);
            match failed_run(worker, tried, verdict, candidate)? {
                Some(run) if run.trial.verdict == verdict => Ok(worker
                    .session
                    .trusts(&run.case, first.case())?
                    .then_some(run)),
                Some(run) if can_prove => {
                    let mut other = other.lock().expect("no holder panics");
                    *other = other.take().into_iter().chain([run]).min_by_key(order);
                    Ok(None)
                }
                _ => Ok(None),
            }
        };
        // A time-out counts only with the other workers idle.
        let is_alone = verdict == Verdict::TimeLimit;
        let budget = budget(judge, tried, first, self.shrinking);
        let (shrunk, last) = shrink(
            judge,
            &first.case().input,
            budget,
            is_alone,
            self.observer,
            fails,
        );
        if let Some(hurried) = &hurried {
            judge.dismiss(hurried);
        }
        let other = other.into_inner().expect("no holder panics");
        Narrowed {
            shrunk,
            last,
            other,
        }
    }

    /// `None` where the problem's own programs fail, and `Some(None)` where the program passes after all.
    fn confirm(
        &self,
        Unconfirmed { case, trial }: &Unconfirmed,
    ) -> Result<Option<Option<Failure>>> {
        let confirm = || unless_problem_fails(self.judge.confirm(self.subject, case, trial));
        match confirm() {
            Err(Error::Interrupted) => interrupt::with_grace(confirm),
            confirmed => confirmed,
        }
    }

    /// An input is not proven minimal if a smaller one fails in some `other` way.
    fn disprove(&self, shrunk: &mut Shrunk, other: Unconfirmed) -> Option<(Verdict, String)> {
        let units = |input: &str| self.judge.problem.size(input).units;
        if !shrunk.proven_minimal || units(&other.case.input) >= units(&shrunk.input) {
            return None;
        }
        shrunk.proven_minimal = false;
        match self.confirm(&other) {
            Ok(confirmed) => Some((confirmed??.verdict(), other.case.input)),
            Err(error) => {
                shrunk.error = Some(error);
                None
            }
        }
    }
}

/// The run on `candidate`, if it fails. `verdict` is the one that is looked for.
fn failed_run(
    worker: &mut Worker,
    subject: &Subject,
    verdict: Verdict,
    candidate: Case,
) -> Result<Option<Unconfirmed>> {
    let case = worker.solve(candidate, References::Fast)?;
    let mut trial = worker.trial(subject, &case, Start::Warm)?;
    // Only a cold run's standard error tells running out of memory from another crash.
    if verdict == Verdict::MemoryLimit && trial.verdict == Verdict::RuntimeError {
        trial = worker.trial(subject, &case, Start::Cold)?;
    }
    Ok(trial.failed().then_some(Unconfirmed { case, trial }))
}

/// What the user left open, filled in for this program and failure.
fn budget(judge: &Judge, subject: &Subject, failure: &Failure, shrinking: Shrinking) -> Budget {
    let (failures, time) = match failure.trial().outcome.ending {
        // Each of these would take three time limits, with no size to blame.
        Ending::Exceeded(Limit::Wall | Limit::Stuck) => (0, TIME),
        _ if failure.trial().is_slow => (3, TIME.min(subject.program.limits.cpu * 5)),
        _ if failure.verdict().is_limit() => (40, TIME / 2),
        _ => (u64::MAX, TIME),
    };
    let mut runs = judge.problem.about().scale.shrink_runs;
    if subject.runnable.interpreted {
        runs /= INTERPRETED_SHARE;
    }
    Budget {
        runs: shrinking.runs.unwrap_or(runs),
        time: shrinking.time.unwrap_or(time),
        // Someone who names a time has chosen to wait for it.
        failures: shrinking.time.map_or(failures, |_| u64::MAX),
    }
}

/// `error`, on a smaller input if it is a disagreement of the references.
pub fn disagreement(judge: &Judge, error: Error) -> Error {
    let Error::Disagreement { input, .. } = &error else {
        return error;
    };
    let disagrees = |worker: &mut Worker, input: &str| {
        let case = Case::new(input.to_owned(), Origin::Shrunk, Legality::Validated);
        Ok(worker.solve(case, References::Both).err())
    };
    let budget = Budget {
        runs: judge.problem.about().scale.shrink_runs,
        time: TIME,
        failures: u64::MAX,
    };
    let (_, smallest) = shrink(judge, input, budget, false, &|_| {}, disagrees);
    smallest.unwrap_or(error)
}

/// Shrinks `input` to legal ones on which `fails` finds something, and gives its last find too.
fn shrink<T: Send>(
    judge: &Judge,
    input: &str,
    budget: Budget,
    is_alone: bool,
    observer: &Observer,
    fails: impl Fn(&mut Worker, &str) -> Result<Option<T>> + Sync,
) -> (Shrunk, Option<T>) {
    let unit = judge.problem.about().scale.unit;
    let shrink = Shrink {
        passes: judge.problem,
        enumerate: judge.problem.abilities().enumerate,
        budget,
        progress: &|runs, size| {
            observer(Event::Shrinking {
                runs,
                size: size.units,
                unit,
            })
        },
    };
    let attempt = |worker: &mut Worker, (at, input): (usize, String)| {
        let is_legal = worker.session.is_clean(&input);
        let found = is_legal.and_then(|is_legal| {
            if is_legal {
                fails(worker, &input)
            } else {
                Ok(None)
            }
        });
        let found = unless_problem_fails(found)?.flatten();
        Ok(found.map(|found| Box::new((at, input, found))))
    };
    let mut last = None;
    let shrunk = shrink.run(input.to_owned(), &mut |candidates| {
        let first = if is_alone {
            let mut attempts = candidates
                .enumerate()
                .map(|candidate| attempt(&mut judge.alone(), candidate));
            attempts.find_map(Result::transpose).transpose()?
        } else {
            let mut attempts = judge.map_until(candidates.enumerate(), attempt, Option::is_some)?;
            attempts.pop().flatten()
        };
        Ok(first.map(|first| {
            let (at, input, found) = *first;
            last = Some(found);
            (at, input)
        }))
    });
    (shrunk, last)
}
