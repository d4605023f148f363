//! A submission while it is searched: its builds, its failed runs and its measured ones.

use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use super::Measured;
use super::sequence::Sequence;
use super::strain::{self, Costliest};
use crate::engine::judge::{Subject, Trial, Worker};
use crate::error::{Error, Result};
use crate::model::{Case, Judgement, LARGE_BYTES, Origin, Problem, Reach};
use crate::program::build::Runnable;
use crate::program::run::{Outcome, Start, Usage};

/// Enough for a chart, and a bound on memory however long the search.
const MOST_MEASURED: usize = 400;
/// Unless the user asks for it, the checked build gets this long and a quarter of the search, and
/// a quarter as long for long inputs.
const CHECKING: Duration = Duration::from_secs(2);

/// It is many times slower, and skips a case that took this share of the time limit without it.
const LIGHT: f64 = 0.03;

/// After this many failures on which the problem is in doubt, no more such inputs are run.
pub const MOST_DISPUTES: usize = 8;

pub struct UnderTest<'s> {
    /// Its place in the findings.
    pub slot: usize,
    pub plain: Subject<'s>,
    /// Retired after its first find.
    pub sanitized: OnceLock<Option<Subject<'s>>>,
    started: Instant,
    log: Mutex<Log>,
}

#[derive(Default)]
pub struct Log {
    pub failed: Vec<FailedRun>,
    pub measured: Vec<Measured>,
    /// The passing run of a given input.
    pub given_run: Option<Outcome>,
    /// The first case whose spacing was forgiven, and the first whose decimals were, by position.
    pub forgiven: [Option<(u64, String)>; 2],
    /// Why failed runs could not be held against it: the problem's programs are in doubt.
    pub disputes: Vec<Error>,
    /// Cases on which its output could not be judged.
    pub unanswered: u64,
    /// Passing runs whose output nothing was given to judge.
    pub unchecked: u64,
    /// The same as `disputes`, on grown inputs. They spoil no pass.
    pub doubts: Vec<Error>,
    pub reach: Reach,
    pub costliest: Costliest,
    /// What it needs for the least input.
    idle: Option<[f64; 2]>,
    /// The most that any passing run used.
    records: Usage,
    checking: Duration,
}

/// A failure that is not confirmed yet.
pub struct FailedRun {
    pub position: u64,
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
            sanitized: OnceLock::new(),
            started: Instant::now(),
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
        if case.origin.is_grown()
            && (sequence.problem.about().is_beyond_reference(case)
                || self.log().doubts.len() >= MOST_DISPUTES)
        {
            self.log().unanswered += 1;
            return Ok(None);
        }
        let mut trial = match sequence.is_audited(position, case) {
            true => worker.audit(&self.plain, case)?,
            false => worker.trial(&self.plain, case, Start::Warm)?,
        };
        let is_sanitized = !trial.failed();
        if !trial.failed() {
            let is_light = strain::shares(&self.plain, trial.outcome.usage)[0] < LIGHT;
            let checking = self.record(sequence.problem, position, case, trial);
            let allowed = match case.input.len() > LARGE_BYTES / 10 {
                true => CHECKING / 4,
                false => CHECKING + self.started.elapsed() / 4,
            };
            let has_time = is_light && checking < allowed;
            let is_due = sequence.is_sanitized(position, case, has_time);
            let sanitized = is_due.then(|| {
                self.sanitized
                    .get_or_init(|| Subject::sanitized(self.plain.runnable))
            });
            let Some(Some(sanitized)) = sanitized else {
                return Ok(None);
            };
            trial = worker.trial(sanitized, case, Start::Warm)?;
            self.log().checking += trial.outcome.usage.cpu;
        }
        Ok(trial.failed().then(|| {
            // Finishing the batch could take minutes of time-outs, or hold 32 large inputs.
            let batch_end = match trial.is_costly() || case.input.len() > LARGE_BYTES {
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

    /// Notes a passing run, and gives the time that the checked build has taken so far.
    fn record(&self, problem: &dyn Problem, position: u64, case: &Case, trial: Trial) -> Duration {
        let (extent, is_judged) = (
            problem.extent(&case.input),
            !problem.about().is_beyond_reference(case),
        );
        // They take a parse of the whole input.
        let readings = is_judged.then(|| problem.readings(case));
        let (log, outcome) = (&mut *self.log(), trial.outcome);
        let shares = strain::shares(&self.plain, outcome.usage);
        let idle = log
            .idle
            .map_or(shares, |idle| [0, 1].map(|it| idle[it].min(shares[it])));
        log.idle = Some(idle);
        if let Some(readings) = readings {
            if !readings.is_empty() {
                log.costliest.offer(case, shares, idle);
            }
            log.reach.extend(extent.0.iter().product(), readings);
            log.unchecked += u64::from(trial.judgement.is_none());
        } else {
            log.unanswered += 1;
        }
        if let Some(Judgement::Accepted(leniency)) = trial.judgement {
            let kinds = [leniency.spacing, leniency.decimals]
                .into_iter()
                .zip(&mut log.forgiven);
            for (_, first) in kinds.filter(|(is_forgiven, _)| *is_forgiven) {
                if first.as_ref().is_none_or(|(at, _)| position < *at) {
                    *first = Some((position, case.input.clone()));
                }
            }
        }
        let (usage, before) = (outcome.usage, log.records);
        log.records.cpu = before.cpu.max(usage.cpu);
        log.records.resident_bytes = before.resident_bytes.max(usage.resident_bytes);
        if outcome.start == Start::Cold || log.records != before {
            let origin = case.origin.clone();
            log.measure(Measured {
                usage,
                extent,
                origin,
            });
        }
        if matches!(case.origin, Origin::Given(_)) {
            log.given_run = Some(outcome);
        }
        log.checking
    }

    /// The end of the first batch with a failed run.
    pub fn due_at(&self) -> Option<u64> {
        self.log().failed.iter().map(|run| run.batch_end).min()
    }

    /// Takes the smallest failed run of that batch: of the plain build and on an input that is
    /// known to be legal and is the problem's own, if it has any.
    pub fn take_failed(&self, problem: &dyn Problem) -> Option<FailedRun> {
        let failed = &mut self.log().failed;
        let first = failed.iter().map(|run| (run.batch_end, run.is_sanitized));
        let (batch_end, is_sanitized) = first.min()?;
        let due = (failed.iter().enumerate())
            .filter(|(_, run)| run.position < batch_end && run.is_sanitized == is_sanitized);
        let (at, _) = due.min_by_key(|(_, run)| {
            let is_doubtful = !problem.about().vouches_for(&run.case.origin);
            (
                is_doubtful,
                run.case.origin.is_grown(),
                problem.size(&run.case.input),
                run.position,
            )
        })?;
        Some(failed.swap_remove(at))
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no holder panics")
    }
}

impl Log {
    /// When the log is full, halves it, and keeps the slowest and the largest.
    fn measure(&mut self, run: Measured) {
        let measured = &mut self.measured;
        if measured.len() == MOST_MEASURED {
            let slowest = measured.iter().max_by_key(|run| run.usage.cpu);
            let largest = measured.iter().max_by_key(|run| run.usage.resident_bytes);
            let records: Vec<_> = slowest.into_iter().chain(largest).cloned().collect();
            measured.splice(MOST_MEASURED / 2.., records);
        }
        measured.push(run);
    }
}
