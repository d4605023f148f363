//! One worker: a session of the problem, and a lasting runner for each program.

use std::collections::HashMap;

use super::Subject;
use crate::error::{Error, Result};
use crate::model::{Case, Interaction, Judgement, Plan, References, Session, Verdict, deadline};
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
    /// Empty where there is no interactor.
    pub interactor_stderr: String,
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
    /// Ends the processes that it keeps for `subject`.
    pub fn dismiss(&mut self, subject: &Subject) {
        self.runners.remove(&subject.id);
    }

    /// `case`, with its answer.
    pub fn solve(&mut self, mut case: Case, references: References) -> Result<Case> {
        case.answer = self.session.answer(&case, references)?;
        Ok(case)
    }

    /// `None` past the last case of `plan`.
    pub fn generate(
        &mut self,
        plan: &Plan,
        index: u64,
        references: References,
    ) -> Result<Option<Case>> {
        let made = self.session.generate(plan, index)?;
        made.map(|made| self.solve(made.into_case(index), references))
            .transpose()
    }

    /// A subject that has gone cold runs cold, whatever `start` says.
    pub fn trial(&mut self, subject: &Subject, case: &Case, start: Start) -> Result<Trial> {
        self.trial_with(subject, "", case, start)
    }

    /// The same, of a program that takes an `argument`.
    pub fn trial_with(
        &mut self,
        subject: &Subject,
        argument: &str,
        case: &Case,
        start: Start,
    ) -> Result<Trial> {
        let Interaction {
            outcome,
            mut judgement,
            interactor_stderr,
        } = self.run(subject, argument, case, start)?;
        let by_ending = subject.verdict_of_ending(&outcome);
        if by_ending.is_some() {
            judgement = None;
        } else if judgement.is_none() {
            judgement = self.session.judge(case, &outcome.stdout)?;
        }
        let verdict = match &judgement {
            Some(Judgement::Rejected(..)) => Verdict::WrongAnswer,
            _ => by_ending.unwrap_or(Verdict::Passed),
        };
        let is_slow =
            verdict == Verdict::TimeLimit || outcome.usage.cpu > subject.program.limits.cpu / 4;
        Ok(Trial {
            verdict,
            outcome,
            judgement,
            is_slow,
            interactor_stderr,
        })
    }

    /// A run that is not judged, unless there is an interactor.
    pub fn run(
        &mut self,
        subject: &Subject,
        argument: &str,
        case: &Case,
        start: Start,
    ) -> Result<Interaction> {
        let program = if argument.is_empty() {
            &subject.program
        } else {
            &subject.program.filled_in(argument)
        };
        if let Some(interaction) = self.session.interact(program, &case.input)? {
            return Ok(interaction);
        }
        let start = if subject.is_warm() {
            start
        } else {
            Start::Cold
        };
        let runner = self.runners.entry(subject.id);
        let runner = runner.or_insert_with(|| Runner::new(subject.program.clone()));
        Ok(Interaction {
            outcome: runner.run(start, &case.input, argument)?,
            judgement: None,
            interactor_stderr: String::new(),
        })
    }

    /// A trial in a search. One that is under way when the time ends gets one whole run in a new
    /// process, or a program that never ends would pass.
    pub fn trial_to_the_end(
        &mut self,
        subject: &Subject,
        case: &Case,
        is_audited: bool,
    ) -> Result<Trial> {
        let trial = if is_audited {
            self.audit(subject, case)
        } else {
            self.trial(subject, case, Start::Warm)
        };
        match trial {
            Err(Error::OutOfTime) => deadline::suspended(|| self.trial(subject, case, Start::Cold)),
            trial => trial,
        }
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
