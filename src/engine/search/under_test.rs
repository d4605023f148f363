//! A submission while it is searched: its builds, its failed runs and its measured ones.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::{Duration, Instant};

use super::costliest::Costliest;
use super::sequence::Sequence;
use super::{Judged, Measured, Settings};
use crate::engine::judge::{Subject, Trial, Worker};
use crate::error::{Error, Result};
use crate::model::{Case, Judgement, LARGE_BYTES, Legality, Origin, Problem, Reach, interrupt};
use crate::model::{Note, Shares, Verdict, Warning, WarningKind, deadline};
use crate::program::build::Runnable;
use crate::program::run::{Outcome, Start, Usage};

/// Enough for a chart, and a bound on memory however long the search.
const MOST_MEASURED: usize = 400;
/// Unless the user asks for it, the checked build gets this long and a quarter of the search.
const CHECKING: Duration = Duration::from_secs(2);
/// It may be a hundred times slower on a long input, and is stopped after this.
const CHECKING_LONG: Duration = Duration::from_millis(500);

/// It is many times slower, and skips a case that took this share of the time limit without it.
const LIGHT: f64 = 0.03;

/// After this many failures on which the problem is in doubt, no more such inputs are run.
const MOST_DISPUTES: usize = 8;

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
    /// The first cases whose spacing, and whose decimals, were forgiven.
    forgiven_spacing: Option<Forgiven>,
    forgiven_decimals: Option<Forgiven>,
    /// Its failed runs that could not be held against it.
    pub disputes: Vec<Dispute>,
    /// Cases on which its output could not be judged.
    pub unanswered: u64,
    /// Passing runs whose output nothing was given to judge.
    pub unchecked: u64,
    pub reach: Reach,
    pub costliest: Costliest,
    /// What it needs for the least input.
    idle: Option<Shares>,
    /// The most that any passing run used.
    records: Usage,
    checking: Duration,
}

struct Forgiven {
    position: u64,
    input: String,
}

impl Forgiven {
    fn keep_first(first: &mut Option<Self>, position: u64, case: &Case) {
        if first.as_ref().is_none_or(|first| position < first.position) {
            let input = case.input.clone();
            *first = Some(Self { position, input });
        }
    }
}

/// A failed run on an input where the problem's own programs are in doubt.
pub struct Dispute {
    pub error: Error,
    pub legality: Legality,
}

impl Dispute {
    /// On a grown input the doubt may be banrye's own doing, and is only a warning.
    pub fn spoils_a_pass(&self) -> bool {
        self.legality != Legality::Grown
    }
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
        let is_grown = case.legality == Legality::Grown;
        let needs_answer = is_grown || sequence.is_of_package;
        if needs_answer && case.is_beyond_reference()
            || is_grown && self.log().distrusts_grown_inputs()
        {
            self.log().unanswered += 1;
            return Ok(None);
        }
        interrupt::check()?;
        let is_audited = sequence.is_audited(position, case);
        let mut trial = worker.trial_to_the_end(&self.plain, case, is_audited)?;
        let is_sanitized = !trial.failed();
        if !trial.failed() {
            let is_light = Shares::of(trial.outcome.usage, self.plain.program.limits).time < LIGHT;
            let checking = self.record(sequence.problem, position, case, trial);
            let is_long = case.input.len() > LARGE_BYTES / 10;
            let allowed = if is_long {
                CHECKING_LONG
            } else {
                CHECKING + self.started.elapsed() / 4
            };
            if !sequence.is_sanitized(position, case, is_light && checking < allowed) {
                return Ok(None);
            }
            let patience =
                Some(CHECKING_LONG).filter(|_| is_long && !sequence.is_always_sanitized());
            trial = match self.run_sanitized(worker, case, patience) {
                Ok(Some(trial)) => trial,
                // The plain run still counts.
                Ok(None) | Err(Error::OutOfTime) => return Ok(None),
                Err(error) => return Err(error),
            };
        }
        Ok(trial.failed().then(|| {
            // Finishing the batch could take minutes of time-outs, or hold 32 large inputs.
            let batch_end = if trial.is_costly() || case.input.len() > LARGE_BYTES {
                position + 1
            } else {
                sequence.batch_end(position)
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

    /// `None` if there is no checked build, or it has been retired.
    fn run_sanitized(
        &self,
        worker: &mut Worker,
        case: &Case,
        patience: Option<Duration>,
    ) -> Result<Option<Trial>> {
        if self.sanitized.get().is_none() {
            let built = Subject::sanitized_in_time(self.plain.runnable)?;
            self.sanitized.get_or_init(|| built);
        }
        let Some(Some(subject)) = self.sanitized.get() else {
            return Ok(None);
        };
        let mut run = || worker.trial(subject, case, Start::Warm);
        let trial = match patience {
            Some(patience) => deadline::within(patience, run),
            None => run(),
        };
        self.log().checking += trial
            .as_ref()
            .map_or(CHECKING_LONG, |trial| trial.outcome.usage.cpu);
        trial.map(Some)
    }

    /// Notes a passing run, and gives the time that the checked build has taken so far.
    fn record(&self, problem: &dyn Problem, position: u64, case: &Case, trial: Trial) -> Duration {
        let (extent, is_judged) = (problem.extent(&case.input), !case.is_beyond_reference());
        // They take a parse of the whole input.
        let readings = is_judged.then(|| problem.readings(case));
        let (log, outcome) = (&mut *self.log(), trial.outcome);
        let shares = Shares::of(outcome.usage, self.plain.program.limits);
        let idle = log.idle.map_or(shares, |idle| idle.least_of_each(shares));
        log.idle = Some(idle);
        if let Some(readings) = readings {
            if !readings.is_empty() {
                log.costliest.offer(case, shares.above(idle));
            }
            log.reach.extend(extent.0.iter().product(), readings);
            log.unchecked += u64::from(trial.judgement.is_none());
        } else {
            log.unanswered += 1;
        }
        if let Some(Judgement::Accepted(leniency)) = trial.judgement {
            // A package says itself which spacing its judge takes.
            if leniency.spacing && !problem.about().is_package {
                Forgiven::keep_first(&mut log.forgiven_spacing, position, case);
            }
            if leniency.decimals {
                Forgiven::keep_first(&mut log.forgiven_decimals, position, case);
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

    /// Takes the smallest failed run of that batch: of the plain build and on the inputs of which
    /// most is known, if it has any.
    pub fn take_failed(&self, problem: &dyn Problem) -> Option<FailedRun> {
        let failed = &mut self.log().failed;
        let first = failed.iter().map(|run| (run.batch_end, run.is_sanitized));
        let (batch_end, is_sanitized) = first.min()?;
        let due = (failed.iter().enumerate())
            .filter(|(_, run)| run.position < batch_end && run.is_sanitized == is_sanitized);
        let (at, _) = due.min_by_key(|(_, run)| {
            let doubt = Reverse(run.case.legality.min(Legality::Validated));
            (doubt, problem.size(&run.case.input), run.position)
        })?;
        Some(failed.swap_remove(at))
    }

    /// Writes what its runs before `end` have shown into `judged`, and gives the disputes.
    pub fn hand_over(&self, judged: &mut Judged, end: u64, settings: &Settings) -> Vec<Dispute> {
        let log = std::mem::take(&mut *self.log());
        judged.notes.extend(self.plain.notes());
        if judged.verdict == Verdict::Passed {
            let unjudged =
                (log.failed.iter()).filter(|run| !run.is_sanitized && run.position < end);
            judged.left_out += unjudged.count() as u64 + log.unanswered;
            judged.cases = judged.cases.saturating_sub(judged.left_out);
            (judged.reach, judged.unchecked) = (log.reach, log.unchecked);
        }
        let input =
            |first: Option<Forgiven>| Some(first.filter(|first| first.position < end)?.input);
        let kinds = [
            input(log.forgiven_spacing).map(WarningKind::Spacing),
            input(log.forgiven_decimals).map(WarningKind::Decimals),
        ];
        judged.warnings.extend(
            kinds
                .into_iter()
                .flatten()
                .map(|kind| Warning { kind, line: None }),
        );
        judged.measured = log.measured;
        if let (Some(run), 1, Verdict::Passed) = (log.given_run, judged.cases, judged.verdict) {
            judged.message = self.plain.runnable.source_map.translate(&run.stderr);
            judged.output = Some(run.stdout);
            (judged.notes).extend(settings.shrinking.map(|_| Note::NothingToShrink));
        }
        log.disputes
    }

    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.log.lock().expect("no holder panics")
    }
}

impl Log {
    /// Whether the problem's own inputs are in doubt so often that the search is of no use.
    pub fn distrusts_the_problem(&self) -> bool {
        self.spoiling_disputes() >= MOST_DISPUTES
    }

    fn distrusts_grown_inputs(&self) -> bool {
        self.disputes.len() - self.spoiling_disputes() >= MOST_DISPUTES
    }

    fn spoiling_disputes(&self) -> usize {
        let spoiling = self
            .disputes
            .iter()
            .filter(|dispute| dispute.spoils_a_pass());
        spoiling.count()
    }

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
