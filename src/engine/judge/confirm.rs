//! No accusation without confirmation: new processes, both references, the other workers idle.

use std::time::{Duration, Instant};

use super::{Cause, Judge, Subject, Trial};
use crate::error::Result;
use crate::model::{Case, Note, References, Verdict};
use crate::program::run::Start;

/// A failure that is not slow is repeated, to tell flaky from wrong: more often if it is quick.
const LEAST_REPEATS: usize = 2;
const MOST_REPEATS: usize = 16;
const REPEAT_FOR: Duration = Duration::from_millis(50);

/// A confirmed failure. Only [`Judge::confirm`] makes one.
#[derive(Debug, Clone)]
pub struct Failure {
    case: Case,
    /// A cold run that failed.
    trial: Trial,
    is_flaky: bool,
}

impl Failure {
    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn verdict(&self) -> Verdict {
        match self.is_flaky {
            true => Verdict::Flaky,
            false => self.trial.verdict,
        }
    }

    pub fn cause(&self, subject: &Subject) -> Cause {
        Cause::of(subject, &self.case, &self.trial)
    }
}

impl Judge<'_> {
    /// Whether `failed`, a trial on `case`, is the subject's fault.
    pub fn confirm(
        &self,
        subject: &Subject,
        case: &Case,
        failed: &Trial,
    ) -> Result<Option<Failure>> {
        let case =
            (self.alone()).solve(case.input.clone(), case.origin.clone(), References::Both)?;
        let mut trial = self.alone().trial(subject, &case, Start::Cold)?;
        let excused = |note| {
            subject.note(note);
            Ok(None)
        };
        let mut is_flaky = !trial.failed();
        if is_flaky {
            if failed.outcome.start == Start::Warm {
                subject.go_cold();
                return Ok(None);
            }
            if failed.verdict == Verdict::TimeLimit {
                return excused(Note::TimeOutDidNotRepeat);
            }
            if subject.program.directory.is_some() && !self.ever_fails_alone(subject, &case)? {
                return excused(Note::FailedInSharedFolder);
            }
            trial = failed.clone();
        }
        let is_over_limit = matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        if is_over_limit && !self.alone().session.is_within_limits(&case.input)? {
            return excused(Note::ReferenceNearLimit);
        }
        if !is_flaky && !trial.is_slow {
            let repeats = self.repeat(subject, &case)?;
            is_flaky = repeats.iter().any(|again| !again.failed());
            // Always rejected, in varying ways, is a wrong answer.
            let wrong = repeats.into_iter().find(|again| again.mismatch.is_some());
            trial = wrong.unwrap_or(trial);
        }
        if !is_flaky {
            self.alone().compare_warm(subject, &case, &trial)?;
        }
        Ok(Some(Failure {
            case,
            trial,
            is_flaky,
        }))
    }

    /// Runs that share a working directory can trip over each other's files.
    fn ever_fails_alone(&self, subject: &Subject, case: &Case) -> Result<bool> {
        let mut worker = self.alone();
        // With one worker, the first failure was alone too.
        let mut has_failed = self.jobs() == 1;
        for _ in 0..MOST_REPEATS {
            has_failed = has_failed || worker.trial(subject, case, Start::Cold)?.failed();
        }
        Ok(has_failed)
    }

    /// More cold trials, up to the first that passes.
    fn repeat(&self, subject: &Subject, case: &Case) -> Result<Vec<Trial>> {
        let started = Instant::now();
        let is_due = |&done: &usize| done < LEAST_REPEATS || started.elapsed() < REPEAT_FOR;
        self.map_until(
            (0..MOST_REPEATS).take_while(is_due),
            |worker, _| worker.trial(subject, case, Start::Cold),
            |trial| !trial.failed(),
        )
    }
}
