//! One worker: a session of the problem, and a lasting runner for each program.

use std::collections::HashMap;

use super::{Subject, Verdict};
use crate::error::Result;
use crate::model::{References, Session};
use crate::program::run::{Outcome, Runner};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Test {
    pub input: String,
    pub expected: String,
}

/// One run, judged. A failure is only a suspicion until [`super::Judge::confirm`] has seen it.
#[derive(Debug, Clone)]
pub struct Trial {
    pub verdict: Verdict,
    pub outcome: Outcome,
    /// It used so much of its time that repeating it many times is out of the question.
    pub is_slow: bool,
}

impl Trial {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Start {
    /// Warm, unless the subject is or has gone cold.
    Warm,
    Cold,
}

pub struct Worker<'p> {
    pub session: Box<dyn Session + 'p>,
    runners: HashMap<usize, Runner>,
}

impl<'p> Worker<'p> {
    pub(super) fn new(session: Box<dyn Session + 'p>) -> Self {
        Self {
            session,
            runners: HashMap::new(),
        }
    }

    pub fn test(&mut self, input: String, references: References) -> Result<Test> {
        Ok(Test {
            expected: self.session.answer(&input, references)?,
            input,
        })
    }

    pub fn trial(&mut self, subject: &Subject, test: &Test, start: Start) -> Result<Trial> {
        let runner = self
            .runners
            .entry(subject.id)
            .or_insert_with(|| Runner::new(subject.program.clone()));
        let outcome = if start == Start::Warm && subject.is_warm() {
            runner.warm(test.input.as_bytes(), "")?
        } else {
            runner.cold(test.input.as_bytes(), "")?
        };
        let verdict = match subject.verdict_of_ending(&outcome) {
            Some(verdict) => verdict,
            None if self
                .session
                .accepts(&test.input, &test.expected, &outcome.stdout)? =>
            {
                Verdict::Passed
            }
            None => Verdict::WrongAnswer,
        };
        let is_slow = verdict == Verdict::TimeLimit
            || outcome
                .usage
                .is_some_and(|usage| usage.cpu > subject.program.limits.cpu / 4);
        Ok(Trial {
            verdict,
            outcome,
            is_slow,
        })
    }

    /// A cold trial, which a warm one must agree with, or the subject goes cold.
    pub fn audit(&mut self, subject: &Subject, test: &Test) -> Result<Trial> {
        let cold = self.trial(subject, test, Start::Cold)?;
        self.compare_warm(subject, test, &cold)?;
        Ok(cold)
    }

    pub(super) fn compare_warm(
        &mut self,
        subject: &Subject,
        test: &Test,
        cold: &Trial,
    ) -> Result<()> {
        // A run near a limit is handed to a cold runner anyway.
        if subject.is_warm() && !cold.is_slow && !cold.verdict.is_limit() {
            let warm = self.trial(subject, test, Start::Warm)?;
            if warm.verdict != cold.verdict {
                subject.go_cold();
            }
        }
        Ok(())
    }

    pub(super) fn dismiss(&mut self, subject: &Subject) {
        self.runners.remove(&subject.id);
    }
}
