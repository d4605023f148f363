//! No accusation without confirmation: new processes, both references, the other workers idle.

use std::time::{Duration, Instant};

use super::{Judge, Start, Subject, Test, Trial, Verdict, Worker};
use crate::error::Result;
use crate::model::References;

/// A failure that is not slow is repeated, to tell flaky from wrong: more often if it is quick.
const LEAST_REPEATS: usize = 2;
const MOST_REPEATS: usize = 16;
const REPEAT_FOR: Duration = Duration::from_millis(50);

/// A confirmed failure.
#[derive(Debug, Clone)]
pub struct Failure {
    /// That of `trial`, or `Flaky`.
    pub verdict: Verdict,
    pub test: Test,
    /// A cold run that failed.
    pub trial: Trial,
}

impl Judge<'_> {
    /// Whether `suspect`, a failed trial on `input`, is the subject's fault.
    pub fn confirm(
        &self,
        subject: &Subject,
        input: &str,
        suspect: &Trial,
    ) -> Result<Option<Failure>> {
        let test = self.alone().test(input.to_owned(), References::Both)?;
        let mut trial = self.alone().trial(subject, &test, Start::Cold)?;
        let mut is_flaky = false;
        if !trial.failed() {
            if suspect.outcome.is_warm() {
                subject.go_cold();
                return Ok(None);
            }
            if suspect.verdict == Verdict::TimeLimit {
                subject.note(
                    "A time-out did not repeat with the other workers idle, and was not counted.",
                );
                return Ok(None);
            }
            if subject.program.directory.is_some() && !self.ever_fails_alone(subject, &test)? {
                subject.note("It failed only while other runs shared its folder, which was not counted. Try --jobs 1.");
                return Ok(None);
            }
            (trial, is_flaky) = (suspect.clone(), true);
        }
        let is_over_limit = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if is_over_limit && !self.alone().session.is_within_limits(input)? {
            subject.note("It broke a limit on an input where the reference is near it too, which was not counted.");
            return Ok(None);
        }
        if !is_flaky && !trial.is_slow {
            let repeats = self.repeat(subject, &test)?;
            is_flaky = repeats.iter().any(|again| !again.failed());
            // Always rejected, in varying ways, is a wrong answer.
            let wrong = repeats
                .into_iter()
                .find(|again| again.verdict == Verdict::WrongAnswer);
            trial = wrong.unwrap_or(trial);
        }
        if !is_flaky {
            self.alone().compare_warm(subject, &test, &trial)?;
        }
        let verdict = if is_flaky {
            Verdict::Flaky
        } else {
            trial.verdict
        };
        Ok(Some(Failure {
            verdict,
            test,
            trial,
        }))
    }

    /// Runs that share a working directory can trip over each other's files.
    fn ever_fails_alone(&self, subject: &Subject, test: &Test) -> Result<bool> {
        let mut worker = self.alone();
        // With one worker, the suspect itself ran alone.
        let mut has_failed = self.workers.len() == 1;
        for _ in 0..MOST_REPEATS {
            has_failed = has_failed || worker.trial(subject, test, Start::Cold)?.failed();
        }
        Ok(has_failed)
    }

    /// More cold trials, up to the first that passes.
    fn repeat(&self, subject: &Subject, test: &Test) -> Result<Vec<Trial>> {
        let started = Instant::now();
        let numbers: Vec<usize> = (1..=MOST_REPEATS).collect();
        let again = |worker: &mut Worker, &number: &usize| {
            let is_due = number <= LEAST_REPEATS || started.elapsed() < REPEAT_FOR;
            is_due
                .then(|| worker.trial(subject, test, Start::Cold))
                .transpose()
        };
        let is_last = |trial: &Option<Trial>| trial.as_ref().is_none_or(|trial| !trial.failed());
        Ok(self
            .map_until(&numbers, again, is_last)?
            .into_iter()
            .flatten()
            .collect())
    }
}
