//! One worker: a session of the problem, and a lasting runner for each program.

use std::collections::HashMap;

use super::Subject;
use crate::error::Result;
use crate::model::{Case, Judgement, Origin, Plan, References, Session, Verdict};
use crate::program::run::{Outcome, Runner, Start};

/// One run, judged. A failure is only a suspicion until [`super::Judge::confirm`] has seen it.
#[derive(Debug, Clone)]
pub struct Trial {
    pub verdict: Verdict,
    pub outcome: Outcome,
    /// Of the output, unless the ending or the lack of an answer left nothing to judge.
    pub judgement: Option<Judgement>,
    /// It used so much of its time that repeating it many times is out of the question.
    pub is_slow: bool,
}

impl Trial {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Passed
    }

    pub fn is_costly(&self) -> bool {
        self.is_slow || self.verdict.is_limit()
    }
}

pub struct Worker<'p> {
    pub session: Box<dyn Session + 'p>,
    pub(super) runners: HashMap<usize, Runner>,
}

impl Worker<'_> {
    pub fn solve(&mut self, input: String, origin: Origin, references: References) -> Result<Case> {
        let answer = match origin.is_grown() {
            true => self.session.answer_grown(&input, references)?,
            false => self.session.answer_if_able(&input, references)?,
        };
        Ok(Case {
            input,
            answer,
            origin,
        })
    }

    /// `None` past the last case of `plan`.
    pub fn generate(
        &mut self,
        plan: &Plan,
        index: u64,
        references: References,
    ) -> Result<Option<Case>> {
        let Some(made) = self.session.generate(plan, index)? else {
            return Ok(None);
        };
        let origin = Origin::Generated {
            index,
            family: made.family,
            is_extreme: made.extreme,
            is_grown: made.grown,
        };
        self.solve(made.input, origin, references).map(Some)
    }

    /// A subject that has gone cold runs cold, whatever `start` says.
    pub fn trial(&mut self, subject: &Subject, case: &Case, start: Start) -> Result<Trial> {
        let runner = self.runners.entry(subject.id);
        let runner = runner.or_insert_with(|| Runner::new(subject.program.clone()));
        let start = if subject.is_warm() {
            start
        } else {
            Start::Cold
        };
        let (outcome, heard) = match self.session.interact(&subject.program, &case.input)? {
            Some(dialogue) => dialogue,
            None => (runner.run(start, &case.input, "")?, None),
        };
        let by_ending = subject.verdict_of_ending(&outcome);
        let judgement = match (by_ending, heard, &case.answer) {
            (Some(_), ..) => None,
            (_, Some(heard), _) => Some(heard),
            (.., Some(answer)) => Some(self.session.judge(&case.input, answer, &outcome.stdout)?),
            _ => self.session.judge_alone(&case.input, &outcome.stdout)?,
        };
        let is_rejected = judgement.as_ref().is_some_and(|it| !it.is_accepted());
        let verdict = by_ending.unwrap_or(if is_rejected {
            Verdict::WrongAnswer
        } else {
            Verdict::Passed
        });
        let is_slow =
            verdict == Verdict::TimeLimit || outcome.usage.cpu > subject.program.limits.cpu / 4;
        Ok(Trial {
            verdict,
            outcome,
            judgement,
            is_slow,
        })
    }

    /// A cold trial, which a warm one must agree with, or the subject goes cold.
    pub fn audit(&mut self, subject: &Subject, case: &Case) -> Result<Trial> {
        let cold = self.trial(subject, case, Start::Cold)?;
        self.compare_warm(subject, case, &cold)?;
        Ok(cold)
    }

    pub(super) fn compare_warm(
        &mut self,
        subject: &Subject,
        case: &Case,
        cold: &Trial,
    ) -> Result<()> {
        // A run near a limit is handed to a cold runner anyway.
        let is_comparable = subject.is_warm() && !cold.is_costly();
        if is_comparable && self.trial(subject, case, Start::Warm)?.verdict != cold.verdict {
            subject.go_cold();
        }
        Ok(())
    }
}
