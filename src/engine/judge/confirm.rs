//! No accusation without confirmation: new processes, every reference, the other workers idle.

use std::time::{Duration, Instant};

use super::{Cause, Judge, Subject, Trial};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Case, Legality, Note, References, Verdict};
use crate::program::run::{Ending, Limit, Start, program_departs_first};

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
    repeats: Repeats,
}

/// How a failure goes when its input is run again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Repeats {
    Always,
    /// The program does other things from run to run.
    Sometimes,
    /// The interactor does, as when it draws its own secret.
    ByTheInteractorsChance,
}

impl Failure {
    pub fn case(&self) -> &Case {
        &self.case
    }

    pub fn trial(&self) -> &Trial {
        &self.trial
    }

    pub fn verdict(&self) -> Verdict {
        if self.repeats == Repeats::Sometimes {
            Verdict::Flaky
        } else {
            self.trial.verdict
        }
    }

    /// Whether its input alone does not bring it back, so that it is of no use to shrink or save.
    pub fn has_random_interactor(&self) -> bool {
        self.repeats == Repeats::ByTheInteractorsChance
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
        let (first_answer, case) = (&case.answer, self.with_sure_answer(case)?);
        let again = self.alone().trial(subject, &case, Start::Cold)?;
        if !again.failed() && failed.judgement.is_some() && case.answer != *first_answer {
            // It may have been the first answer that was wrong.
            let judgement = self.alone().session.judge(&case, &failed.outcome.stdout)?;
            if judgement.is_some_and(|judgement| judgement.is_accepted()) {
                return Ok(None);
            }
        }
        let (trial, mut repeats) = if again.failed() {
            (again, Repeats::Always)
        } else if let Some(trial) = self.fails_sometimes(subject, &case, failed)? {
            let repeats = self.cause_of_chance(&trial, &again);
            (trial, repeats)
        } else {
            return Ok(None);
        };
        let Some(mut trial) = self.unless_limit_is_too_tight(subject, &case, trial)? else {
            return Ok(None);
        };
        if !subject.is_sanitized {
            self.rule_out_machine(subject, &case, &trial)?;
            self.alone().session.vouch(&case, &trial.outcome)?;
        }
        if repeats == Repeats::Always && !trial.is_slow {
            let others = self.repeat(subject, &case, |other| !other.failed())?;
            if let Some(passed) = others.iter().find(|other| !other.failed()) {
                repeats = self.cause_of_chance(&trial, passed);
            }
            // Always rejected, in varying ways, is a wrong answer.
            let wrong = (others.into_iter()).find(|other| other.verdict == Verdict::WrongAnswer);
            trial = wrong.unwrap_or(trial);
        }
        if repeats == Repeats::Always {
            self.alone().compare_warm(subject, &case, &trial)?;
        }
        Ok(Some(Failure {
            case,
            trial,
            repeats,
        }))
    }

    /// With the answer that every reference gives in a new process. No failure of theirs is excused.
    fn with_sure_answer(&self, case: &Case) -> Result<Case> {
        if case.answer.known().is_none() || case.origin.is_test() {
            return Ok(case.clone());
        }
        let as_own = Case::new(case.input.clone(), case.origin.clone(), Legality::Own);
        let solved = self.alone().solve(as_own, References::Both)?;
        if solved.is_beyond_reference() {
            let message = message!("reference-unsteady");
            return Err(Error::problem(message, Some(&case.input)));
        }
        Ok(Case {
            legality: case.legality,
            ..solved
        })
    }

    /// Why one run on an input `failed` and another `passed`. In a dialogue, it is whoever first
    /// says something else.
    fn cause_of_chance(&self, failed: &Trial, passed: &Trial) -> Repeats {
        let is_interactors = self.problem.about().is_interactive
            && !program_departs_first(&failed.outcome.stdout, &passed.outcome.stdout);
        if is_interactors {
            Repeats::ByTheInteractorsChance
        } else {
            Repeats::Sometimes
        }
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
            let again = again.filter(|trial| trial.failed() && !trial.is_costly());
            if again.is_none() {
                subject.go_cold();
            }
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
        let least = if subject.program.hashes_at_random {
            LEAST_REPEATS_IF_HASHING
        } else {
            LEAST_REPEATS
        };
        let is_due = |&done: &usize| done < least || started.elapsed() < REPEAT_FOR;
        self.map_until(
            (0..MOST_REPEATS).take_while(is_due),
            |worker, _| worker.trial(subject, case, Start::Cold),
            is_last,
        )
    }
}
