//! Running a program's edits. They loop and crash, so each run gets little time, and none is confirmed.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::engine::judge::{Judge, Subject, Trial, Worker};
use crate::error::{Result, unless_problem_fails};
use crate::model::{Case, Start};
use crate::program::edit::{Choice, Combined, marked_lines};

/// An edit gets this long, and so many times what the program took without it.
const LEAST_TIME: Duration = Duration::from_millis(25);
const SLOWDOWN: u32 = 5;
/// Marking the lines slows a run by about this much.
const TRACING_SLOWDOWN: u32 = 10;

/// A case that edits are run on.
#[derive(Debug, Clone)]
pub struct Test {
    pub case: Case,
    /// Whether the program fails it without an edit.
    pub is_failed: bool,
    /// What an edit may take.
    pub time: Duration,
    /// The lines that the program runs on it, if that is known.
    pub lines: Option<BTreeSet<u32>>,
}

impl Test {
    /// `took` is what a run that ends by itself needs for it.
    pub fn new(case: Case, is_failed: bool, took: Duration) -> Self {
        Self {
            case,
            is_failed,
            time: LEAST_TIME + took * SLOWDOWN,
            lines: None,
        }
    }

    /// Whether an edit that is behind `gate` can change what the program does on it.
    pub fn may_reach(&self, gate: Option<u32>) -> bool {
        gate.zip(self.lines.as_ref())
            .is_none_or(|(gate, lines)| lines.contains(&gate))
    }
}

pub struct Trace {
    /// `None` if no mark came through, as when the program prints to a file.
    pub lines: Option<BTreeSet<u32>>,
    /// `None` unless it ran to its end.
    pub took: Option<Duration>,
}

/// A program that holds many edits, with its processes on the workers.
pub struct Edited<'a, 'p> {
    judge: &'a Judge<'p>,
    pub combined: &'a Combined,
    subject: Subject<'a>,
}

impl<'a, 'p> Edited<'a, 'p> {
    pub fn new(judge: &'a Judge<'p>, combined: &'a Combined) -> Self {
        Self {
            judge,
            combined,
            subject: Subject::plain(&combined.runnable),
        }
    }

    /// `None` if the output is such that the checker fails on it.
    pub fn trial(&self, worker: &mut Worker, choice: Choice, test: &Test) -> Result<Option<Trial>> {
        let argument = self
            .combined
            .argument(choice, test.time.min(self.subject.program.limits.cpu));
        unless_problem_fails(worker.trial_with(&self.subject, &argument, &test.case, Start::Warm))
    }

    pub fn passes(&self, worker: &mut Worker, choice: Choice, test: &Test) -> Result<bool> {
        Ok(self
            .trial(worker, choice, test)?
            .is_some_and(|trial| !trial.failed()))
    }

    /// A JVM's first run is slow, which no edit should pay for.
    pub fn warm_up(&self, test: &Test) -> Result<()> {
        let runs = self
            .judge
            .on_each_worker(|worker| self.trial(worker, Choice::Unedited, test).map(drop));
        runs.into_iter().collect()
    }

    /// `None` for a dialogue, in which no mark can be printed.
    pub fn trace(&self, worker: &mut Worker, test: &Test) -> Result<Option<Trace>> {
        if self.judge.problem.about().is_interactive {
            return Ok(None);
        }
        let time = (test.time * TRACING_SLOWDOWN).min(self.subject.program.limits.cpu / 4);
        let argument = self.combined.argument(Choice::Traced, time);
        let outcome = worker
            .run(&self.subject, &argument, &test.case, Start::Warm)?
            .outcome;
        Ok(Some(Trace {
            lines: Some(marked_lines(&outcome.stdout)).filter(|lines| !lines.is_empty()),
            took: outcome.ending.is_success().then_some(outcome.usage.cpu),
        }))
    }
}

impl Drop for Edited<'_, '_> {
    fn drop(&mut self) {
        self.judge.dismiss(&self.subject);
    }
}
