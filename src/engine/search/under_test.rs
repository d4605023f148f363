//! A submission while it is searched: its builds, its failed runs and its measured ones.

use std::sync::{Mutex, MutexGuard};

use super::Measured;
use super::sequence::Sequence;
use crate::engine::judge::{Subject, Trial, Worker};
use crate::error::Result;
use crate::model::{Case, Origin, Problem};
use crate::program::build::Runnable;
use crate::program::run::{Outcome, Start};

/// Enough for a chart, and a bound on memory however long the search.
const MOST_MEASURED: usize = 400;

pub struct UnderTest<'s> {
    /// Its place in the findings.
    pub slot: usize,
    pub plain: Subject<'s>,
    /// Retired after its first find.
    pub sanitized: Option<Subject<'s>>,
    log: Mutex<Log>,
}

#[derive(Default)]
pub struct Log {
    pub failed: Vec<FailedRun>,
    pub measured: Vec<Measured>,
    /// The passing run of a given input.
    pub given_run: Option<Outcome>,
}

/// A failure that is not confirmed yet.
pub struct FailedRun {
    position: u64,
    /// The search must reach this position before the run is looked into.
    pub batch_end: u64,
    pub is_sanitized: bool,
    pub case: Case,
    pub trial: Trial,
}

impl<'s> UnderTest<'s> {
    pub fn new(slot: usize, runnable: &'s Runnable) -> Self {
        Self {
            slot,
            plain: Subject::plain(runnable),
            sanitized: Subject::sanitized(runnable),
            log: Mutex::default(),
        }
    }

    /// Runs the case at `position`. If it fails, gives the end of its batch.
    pub fn run(
        &self,
        worker: &mut Worker,
        sequence: &Sequence,
        position: u64,
        case: &Case,
    ) -> Result<Option<u64>> {
        let mut trial = match sequence.is_audited(position, case) {
            true => worker.audit(&self.plain, case)?,
            false => worker.trial(&self.plain, case, Start::Warm)?,
        };
        let is_sanitized = !trial.failed();
        if !trial.failed() {
            self.measure(sequence.problem, case, trial.outcome);
            match self
                .sanitized
                .as_ref()
                .filter(|_| sequence.is_sanitized(position, case))
            {
                Some(sanitized) => trial = worker.trial(sanitized, case, Start::Warm)?,
                None => return Ok(None),
            }
        }
        Ok(trial.failed().then(|| {
            // Finishing the batch could take minutes of time-outs.
            let batch_end = match trial.is_costly() {
                true => position + 1,
                false => sequence.batch_end(position),
            };
            let case = case.clone();
            let run = FailedRun {
                position,
                batch_end,
                is_sanitized,
                case,
                trial,
            };
            self.log().failed.push(run);
            batch_end
        }))
    }

    /// When the log is full, halves it, and keeps the slowest and the largest.
    fn measure(&self, problem: &dyn Problem, case: &Case, outcome: Outcome) {
        if outcome.start == Start::Warm {
            return;
        }
        let run = Measured {
            usage: outcome.usage,
            extent: problem.extent(&case.input),
            origin: case.origin.clone(),
        };
        let Log {
            measured,
            given_run,
            ..
        } = &mut *self.log();
        if measured.len() == MOST_MEASURED {
            let slowest = measured.iter().max_by_key(|run| run.usage.cpu);
            let largest = measured.iter().max_by_key(|run| run.usage.resident_bytes);
            let records: Vec<_> = slowest.into_iter().chain(largest).cloned().collect();
            measured.splice(MOST_MEASURED / 2.., records);
        }
        measured.push(run);
        if matches!(case.origin, Origin::Given(_)) {
            *given_run = Some(outcome);
        }
    }

    /// The end of the first batch with a failed run.
    pub fn due_at(&self) -> Option<u64> {
        self.log().failed.iter().map(|run| run.batch_end).min()
    }

    /// Takes the smallest failed run of that batch: of the plain build, if it has any.
    pub fn take_failed(&self, problem: &dyn Problem) -> Option<FailedRun> {
        let failed = &mut self.log().failed;
        let first = failed.iter().map(|run| (run.batch_end, run.is_sanitized));
        let (batch_end, is_sanitized) = first.min()?;
        let due = (failed.iter().enumerate())
            .filter(|(_, run)| run.position < batch_end && run.is_sanitized == is_sanitized);
        let (at, _) = due.min_by_key(|(_, run)| (problem.size(&run.case.input), run.position))?;
        Some(failed.swap_remove(at))
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no holder panics")
    }
}
