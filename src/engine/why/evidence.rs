//! The cases that a wrong program fails and passes, with the lines that it runs on each.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::small_cases::SmallCases;
use crate::engine::edited::{Edited, Test};
use crate::engine::judge::{Judge, Subject, Trial, Worker};
use crate::engine::search::Counterexample;
use crate::error::Result;
use crate::model::{Case, Plan, Start};
use crate::program::build::Runnable;
use crate::program::edit::{Choice, Editable};

const CASES: u64 = 500;
const GATHERING: Duration = Duration::from_millis(800);
/// So many of the failed tests are traced, and as many of the passed ones.
const TRACED: usize = 60;
const TRACING: Duration = Duration::from_millis(800);
/// A failed run may end early, and an edit that mends it gets at least this share of the time limit.
const SHARE_IF_LARGE: f64 = 0.1;
const LARGE_BYTES: usize = 10_000;

pub struct Evidence {
    /// The counterexample first, and then failed and passed ones by turns.
    pub tests: Vec<Test>,
    /// Whether the program still fails the counterexample when it is built with many edits. With
    /// undefined behaviour it may not, and each edit must then be built as the judge would.
    pub fails_when_combined: bool,
    /// What a passing run mostly takes.
    usual_time: Duration,
    time_limit: Duration,
}

/// Those that reach one line.
#[derive(Default)]
struct Runs {
    failed: u32,
    all: u32,
}

impl Evidence {
    pub fn gather(
        judge: &Judge,
        editable: &Editable,
        runnable: &Runnable,
        found: &Counterexample,
        plan: &Plan,
    ) -> Result<Self> {
        let (combined, evidence) = std::thread::scope(|scope| {
            let combined = scope.spawn(|| editable.combine(Vec::new()));
            let evidence = Self::of_runs(judge, runnable, found, plan);
            (combined.join().expect("no build panics"), evidence)
        });
        let mut evidence = evidence?;
        if let Some(combined) = combined? {
            evidence.trace(judge, &Edited::new(judge, &combined))?;
        }
        Ok(evidence)
    }

    /// A case that broke an edit. It is the likeliest to break the next one too.
    pub fn add(&mut self, case: Case, is_failed: bool) {
        let test = self.test(case, is_failed, None);
        self.tests.insert(1, test);
    }

    pub fn count(&self, is_failed: bool) -> usize {
        self.tests
            .iter()
            .filter(|test| test.is_failed == is_failed)
            .count()
    }

    /// For each line, how far running it goes with failing, from 0 to 1: the Ochiai coefficient.
    pub fn suspicion(&self) -> BTreeMap<u32, f64> {
        let (mut of_lines, mut failures) = (BTreeMap::<u32, Runs>::new(), 0);
        for (test, lines) in self
            .tests
            .iter()
            .filter_map(|test| Some((test, test.lines.as_ref()?)))
        {
            failures += u32::from(test.is_failed);
            for line in lines {
                let runs = of_lines.entry(*line).or_default();
                runs.failed += u32::from(test.is_failed);
                runs.all += 1;
            }
        }
        of_lines
            .into_iter()
            .map(|(line, runs)| (line, ochiai(runs, failures)))
            .collect()
    }

    /// That of a line that every run reaches.
    pub fn suspicion_of_any_line(&self) -> f64 {
        let traced = || self.tests.iter().filter(|test| test.lines.is_some());
        let (failures, runs) = (
            traced().filter(|test| test.is_failed).count() as u32,
            traced().count() as u32,
        );
        ochiai(
            Runs {
                failed: failures,
                all: runs,
            },
            failures,
        )
    }

    fn of_runs(
        judge: &Judge,
        runnable: &Runnable,
        found: &Counterexample,
        plan: &Plan,
    ) -> Result<Self> {
        let subject = Subject::plain(runnable);
        let small = SmallCases {
            judge,
            plan: Plan {
                keeps_to_own: plan.keeps_to_own,
                ..Plan::new(plan.seed, None)
            },
            failed: vec![&found.case, &found.original],
            most: CASES,
            time: GATHERING,
        };
        let runs = small.run(
            |worker, case| worker.trial(&subject, case, Start::Warm),
            |_| false,
        );
        judge.dismiss(&subject);
        let (failed, passed): (Vec<_>, Vec<_>) =
            runs?.into_iter().partition(|(_, trial)| trial.failed());
        let mut times = Vec::from_iter(
            passed
                .iter()
                .chain(&failed)
                .map(|(_, trial)| trial.outcome.usage.cpu),
        );
        times.sort();
        let time_limit = runnable.program.limits.cpu;
        let mut evidence = Self {
            tests: Vec::new(),
            fails_when_combined: false,
            usual_time: times
                .get(times.len() / 2)
                .copied()
                .unwrap_or(time_limit.mul_f64(SHARE_IF_LARGE)),
            time_limit,
        };
        let of_run = |(case, trial): (Case, Trial)| {
            evidence.test(case, trial.failed(), Some(trial.outcome.usage.cpu))
        };
        let mut tests = vec![evidence.test(found.case.clone(), true, None)];
        // The later ones are the more varied.
        let (mut failed, mut passed) = (
            failed.into_iter().rev().map(of_run),
            passed.into_iter().rev().map(of_run),
        );
        while let turn @ ([Some(_), _] | [_, Some(_)]) = [failed.next(), passed.next()] {
            tests.extend(turn.into_iter().flatten());
        }
        evidence.tests = tests;
        Ok(evidence)
    }

    fn test(&self, case: Case, is_failed: bool, took: Option<Duration>) -> Test {
        let is_large = case.input.len() > LARGE_BYTES;
        let guess = if is_large {
            self.time_limit.mul_f64(SHARE_IF_LARGE)
        } else {
            self.usual_time
        };
        Test::new(case, is_failed, took.unwrap_or_default().max(guess))
    }

    fn trace(&mut self, judge: &Judge, edited: &Edited) -> Result<()> {
        self.time_the_counterexample(judge, edited)?;
        let ends = Instant::now() + TRACING;
        let first = self.tests.iter().take(2 * TRACED).enumerate();
        let due = first.take_while(|(at, _)| *at == 0 || Instant::now() < ends);
        let traces = judge.map(due, |worker: &mut Worker, (_, test)| {
            edited.trace(worker, test)
        })?;
        for (test, trace) in self.tests.iter_mut().zip(traces) {
            test.lines = trace.and_then(|trace| trace.lines);
        }
        Ok(())
    }

    /// A small input may take long too, if its numbers are large.
    fn time_the_counterexample(&mut self, judge: &Judge, edited: &Edited) -> Result<()> {
        let first = &mut self.tests[0];
        let patient = Test {
            time: self.time_limit / 4,
            ..first.clone()
        };
        edited.warm_up(first)?;
        let trial = edited.trial(&mut judge.alone(), Choice::Unedited, &patient)?;
        self.fails_when_combined = trial.as_ref().is_none_or(Trial::failed);
        if let Some(ended) = trial.filter(|trial| trial.outcome.ending.is_success()) {
            first.time = first
                .time
                .max(Test::new(patient.case, true, ended.outcome.usage.cpu).time);
        }
        Ok(())
    }
}

fn ochiai(runs: Runs, failures: u32) -> f64 {
    f64::from(runs.failed) / (f64::from(failures) * f64::from(runs.all)).sqrt().max(1.0)
}
