//! Whether a program's dialogue with the interactor is right.

use super::super::parts::Convention;
use super::super::programs::{Checker, Interactor, Round, Ruling, problems_fault};
use super::judges::Judges;
use crate::error::{Error, Result};
use crate::locale::{ToMessage, message};
use crate::model::{
    Ending, Interaction, Judgement, Leniency, Limit, Mismatch, Outcome, Program, Shares,
};
use crate::program::run::program_spoke_last;
use crate::text;

pub struct DialogueJudge<'p> {
    judges: &'p Judges<'p>,
    interactor: Interactor<'p>,
    /// It judges what the interactor wrote, against the answer or what it wrote for the reference.
    checker: Option<Checker<'p>>,
}

/// How the reference did.
pub struct Accepted {
    ruling: Ruling,
    pub shares: Shares,
}

impl<'p> DialogueJudge<'p> {
    /// `None` for a problem that is not interactive.
    pub fn new(judges: &'p Judges) -> Result<Option<Self>> {
        let Some(interactor) = &judges.interactor else {
            return Ok(None);
        };
        Ok(Some(Self {
            judges,
            interactor: Interactor::new(interactor)?,
            checker: judges.checker.as_ref().map(Checker::new).transpose()?,
        }))
    }

    pub fn run(&mut self, program: &Program, input: &str) -> Result<Interaction> {
        let Round {
            dialogue,
            ruling,
            feedback,
        } = self.play(program, input)?;
        if let Some(rounds) = &self.judges.rounds {
            rounds.record(&dialogue.program.stdout);
        }
        let judgement = match ruling.zip(dialogue.interactor.as_ref()) {
            Some((ruling, outcome)) => self.judge(input, ruling, outcome, feedback)?,
            None => None,
        };
        Ok(Interaction {
            outcome: dialogue.program,
            judgement,
            interactor_stderr: self
                .interactor
                .helper
                .in_own_terms(&dialogue.interactor_stderr),
        })
    }

    /// `outcome` is the interactor's, which has not failed by itself.
    fn judge(
        &mut self,
        input: &str,
        ruling: Ruling,
        outcome: &Outcome,
        feedback: Option<String>,
    ) -> Result<Option<Judgement>> {
        let helper = self.interactor.helper;
        let is_accepted = match ruling {
            Ruling::Accepts | Ruling::Scores(_) if self.checker.is_some() => {
                return self.check_written(input);
            }
            Ruling::Scores(_) => match self.try_reference(input)? {
                Some(best) => ruling.is_as_good_as(best.ruling),
                None => return Ok(None),
            },
            _ => ruling == Ruling::Accepts,
        };
        Ok(Some(if is_accepted {
            Judgement::Accepted(Leniency::default())
        } else if helper.met_the_end(outcome) {
            Judgement::Rejected(Mismatch::Interactor(message!("ended-too-early")), None)
        } else {
            let said = feedback.unwrap_or_else(|| helper.placed_words(outcome));
            Judgement::Rejected(Mismatch::Interactor(said.to_message()), None)
        }))
    }

    fn check_written(&mut self, input: &str) -> Result<Option<Judgement>> {
        let written = self.interactor.written()?;
        let mut answer = self.judges.saved.read(input)?;
        if answer.is_none() && self.try_reference(input)?.is_some() {
            answer = Some(self.interactor.written()?);
        }
        let Some(checker) = &mut self.checker else {
            return Ok(None);
        };
        checker.judge(input, answer.as_deref(), written.as_bytes())
    }

    /// Fails unless the reference, if there is one, is accepted.
    pub fn try_reference(&mut self, input: &str) -> Result<Option<Accepted>> {
        let Some(reference) = self.judges.first_reference() else {
            return Ok(None);
        };
        let Round {
            dialogue, ruling, ..
        } = self.play(&reference.program, input)?;
        let outcome = &dialogue.program;
        if !outcome.ending.is_success() {
            return Err(reference.fault(outcome, None, Some(input)));
        }
        let Some(ruling) = ruling.filter(|ruling| ruling.allows()) else {
            let what = message!(
                "interactor-rejects-reference",
                interactor = self.interactor.helper.name(),
                reference = reference.name()
            );
            return Err(problems_fault(what, input));
        };
        let shares = self.judges.shares(reference, outcome.usage);
        Ok(Some(Accepted { ruling, shares }))
    }

    /// Fails if the interactor may be at fault for the `failed` run.
    pub fn vouch(&mut self, input: &str, failed: &Outcome) -> Result<()> {
        let has_waited = matches!(failed.ending, Ending::Exceeded(Limit::Stuck | Limit::Wall));
        if self.try_reference(input)?.is_some()
            || !has_waited
            || !program_spoke_last(&failed.stdout)
        {
            return Ok(());
        }
        let dialogue = String::from_utf8_lossy(&failed.stdout);
        let message = message!(
            "interactor-silent",
            interactor = self.interactor.helper.name(),
            line = text::clipped(
                dialogue
                    .lines()
                    .next_back()
                    .unwrap_or_default()
                    .trim_start_matches("> "),
                80
            )
        );
        Err(Error::problem(message, Some(input)))
    }

    /// Whether it can judge the `candidate` as well as it could the `original`, whose answer was saved.
    pub fn can_judge(&self, candidate: &str, original: &str) -> bool {
        let gets_answer = self.interactor.helper.traits.convention == Convention::Testlib;
        let needs_saved =
            gets_answer || self.checker.is_some() && self.judges.references.is_empty();
        let saved = &self.judges.saved;
        !needs_saved || saved.find(original).is_none() || saved.find(candidate).is_some()
    }

    /// A fault of the interactor's own is an error.
    fn play(&mut self, program: &Program, input: &str) -> Result<Round> {
        let answer = self.judges.saved.read(input)?;
        let round = self.interactor.play(program, input, answer.as_deref())?;
        match (round.ruling, &round.dialogue.interactor) {
            (Some(Ruling::Fails), Some(outcome)) => {
                Err(self.interactor.helper.fault(outcome, None, Some(input)))
            }
            _ => Ok(round),
        }
    }
}
