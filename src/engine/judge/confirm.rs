//! No accusation without confirmation: new processes, every reference, the other workers idle.

use std::time::{Duration, Instant};

use super::{Cause, Judge, Subject, Trial};
use crate::error::Result;
use crate::model::{Case, Note, References, Verdict};
use crate::program::run::{Ending, Limit, Start};

/// A failure that is not slow is repeated, to tell flaky from wrong: more often if it is quick.
const LEAST_REPEATS: usize = 2;
/// Where each process orders hashed values in its own way, which is a common cause of that.
const LEAST_REPEATS_IF_HASHING: usize = 8;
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
    /// Whether `failed`, a trial on `case`, is the subject's fault. `None` means that it passes the
    /// case after all; a fault of the problem or of the machine is an error.
    pub fn confirm(
        &self,
        subject: &Subject,
        case: &Case,
        failed: &Trial,
    ) -> Result<Option<Failure>> {
        // Another run would only starve for as long.
        if failed.outcome.ending == Ending::Exceeded(Limit::Starved) {
            self.rule_out_machine(subject, case, failed)?;
        }
        let mut case = case.clone();
        if let Some(answer) = &mut case.answer {
            *answer = self.alone().session.answer(&case.input, References::Both)?;
        }
        let mut trial = self.alone().trial(subject, &case, Start::Cold)?;
        let mut is_flaky = !trial.failed();
        if is_flaky {
            let Some(again) = self.fails_sometimes(subject, &case, failed)? else {
                return Ok(None);
            };
            trial = again;
        }
        let Some(mut trial) = self.beyond_excuse(subject, &case, trial)? else {
            return Ok(None);
        };
        if !subject.is_sanitized {
            self.rule_out_machine(subject, &case, &trial)?;
            self.alone().session.vouch(&case, &trial.outcome.stdout)?;
        }
        if !is_flaky && !trial.is_slow {
            let repeats = self.repeat(subject, &case, |it| !it.failed())?;
            is_flaky = repeats.iter().any(|again| !again.failed());
            // Always rejected, in varying ways, is a wrong answer.
            let wrong = (repeats.into_iter()).find(|again| again.verdict == Verdict::WrongAnswer);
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

    /// A failed cold trial that counts, given that one run has `failed` and the next has passed.
    fn fails_sometimes(
        &self,
        subject: &Subject,
        case: &Case,
        failed: &Trial,
    ) -> Result<Option<Trial>> {
        let was_warm = failed.outcome.start == Start::Warm;
        if failed.verdict == Verdict::TimeLimit {
            subject.note(Note::TimeOutDidNotRepeat);
            return Ok(None);
        }
        // Runs that share a working directory can trip over each other's files.
        if !was_warm && (subject.program.directory.is_none() || self.jobs() == 1) {
            return Ok(Some(failed.clone()));
        }
        if was_warm {
            let again = self.repeat(subject, case, Trial::failed)?.pop();
            let again = again.filter(|it| it.failed() && !it.is_costly());
            again.is_none().then(|| subject.go_cold());
            return Ok(again);
        }
        for _ in 0..MOST_REPEATS {
            let again = self.alone().trial(subject, case, Start::Cold)?;
            if again.failed() {
                return Ok(Some(again));
            }
        }
        subject.note(Note::FailedInSharedFolder);
        Ok(None)
    }

    /// More cold trials, up to the first that `is_last`.
    fn repeat(
        &self,
        subject: &Subject,
        case: &Case,
        is_last: fn(&Trial) -> bool,
    ) -> Result<Vec<Trial>> {
        let started = Instant::now();
        let least = match subject.program.hashes_at_random {
            true => LEAST_REPEATS_IF_HASHING,
            false => LEAST_REPEATS,
        };
        let is_due = |&done: &usize| done < least || started.elapsed() < REPEAT_FOR;
        self.map_until(
            (0..MOST_REPEATS).take_while(is_due),
            |worker, _| worker.trial(subject, case, Start::Cold),
            is_last,
        )
    }
}
