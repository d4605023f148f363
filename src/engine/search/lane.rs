//! One program's part in the search: its suspected failures and its measured runs.

use std::sync::Mutex;

use super::sequence::{Entry, Sequence};
use super::{Measured, Place};
use crate::engine::judge::{Start, Subject, Trial, Worker};
use crate::error::Result;
use crate::model::Problem;
use crate::program::run::Outcome;

/// Enough for a chart, and a bound on memory however long the search.
const MOST_MEASURED: usize = 400;

#[derive(Debug)]
pub struct Suspect {
    pub position: u64,
    /// The search must reach this position before the suspect is looked into.
    pub horizon: u64,
    pub entry: Entry,
    pub trial: Trial,
}

pub struct Lane<'s> {
    pub subject: Subject<'s>,
    log: Mutex<Log>,
}

#[derive(Default)]
pub struct Log {
    suspects: Vec<Suspect>,
    pub measured: Vec<Measured>,
    /// The passing run of a given input.
    pub given_run: Option<Outcome>,
}

impl<'s> Lane<'s> {
    pub fn new(subject: Subject<'s>) -> Self {
        Self {
            subject,
            log: Mutex::default(),
        }
    }

    /// Runs one case. Gives the horizon if it failed.
    pub fn run(
        &self,
        worker: &mut Worker,
        problem: &dyn Problem,
        sequence: &Sequence,
        position: u64,
        entry: &Entry,
    ) -> Result<Option<u64>> {
        let trial = if entry.is_audited && !self.subject.is_sanitized {
            worker.audit(&self.subject, &entry.test)?
        } else {
            worker.trial(&self.subject, &entry.test, Start::Warm)?
        };
        if trial.failed() {
            // Finishing the batch could take minutes of time-outs.
            let is_costly = trial.is_slow || trial.verdict.is_limit();
            let horizon = if is_costly {
                position + 1
            } else {
                sequence.batch_end(position)
            };
            self.log().suspects.push(Suspect {
                position,
                horizon,
                entry: entry.clone(),
                trial,
            });
            return Ok(Some(horizon));
        }
        if let Some(usage) = trial.outcome.usage {
            let input = &entry.test.input;
            let case = format!("{}, {}", problem.describe_size(input), entry.place.family());
            let mut log = self.log();
            log.measure(Measured {
                usage,
                units: problem.size(input).units,
                case,
            });
            if matches!(entry.place, Place::Given { .. }) {
                log.given_run = Some(trial.outcome);
            }
        }
        Ok(None)
    }

    pub fn horizon(&self) -> Option<u64> {
        self.log()
            .suspects
            .iter()
            .map(|suspect| suspect.horizon)
            .min()
    }

    /// Takes the smallest suspect before the horizon; of equals, the earliest.
    pub fn take_suspect(&self, problem: &dyn Problem) -> Option<Suspect> {
        let horizon = self.horizon()?;
        let suspects = &mut self.log().suspects;
        let due = suspects
            .iter()
            .enumerate()
            .filter(|(_, suspect)| suspect.position < horizon);
        let (at, _) = due.min_by_key(|(_, suspect)| {
            (problem.size(&suspect.entry.test.input), suspect.position)
        })?;
        Some(Suspect {
            horizon,
            ..suspects.swap_remove(at)
        })
    }

    pub fn log(&self) -> std::sync::MutexGuard<'_, Log> {
        self.log.lock().expect("no holder panics")
    }
}

impl Log {
    /// When full, halves what it holds, and keeps the slowest and the largest.
    fn measure(&mut self, run: Measured) {
        let kept = &mut self.measured;
        if kept.len() == MOST_MEASURED {
            let slowest = kept.iter().max_by_key(|run| run.usage.cpu).cloned();
            let largest = kept
                .iter()
                .max_by_key(|run| run.usage.resident_bytes)
                .cloned();
            kept.truncate(MOST_MEASURED / 2);
            kept.extend(slowest.into_iter().chain(largest));
        }
        kept.push(run);
    }
}
