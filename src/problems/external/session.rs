//! One worker's runners for a problem's programs.

use super::answers::{DialogueJudge, Judges, Solver};
use super::inputs::{Maker, Sources};
use super::parts::Package;
use crate::error::{Result, unless_problem_fails};
use crate::model::{
    Answer, Case, Comparison, Generated, Illegal, Interaction, Judgement, Lazy, Legality,
};
use crate::model::{Dissent, Origin, Outcome, Plan, Program, References, Session, Shares};
use crate::spec;

pub struct ExternalSession<'p> {
    sources: &'p Sources<'p>,
    judges: &'p Judges<'p>,
    /// What the answers to the problem's own inputs look like. Learnt only where nothing validates.
    usual_answers: &'p Lazy<spec::Answers>,
    package: Option<&'p Package>,
    /// What the user has chosen of the comparison.
    chosen: Comparison,
    maker: Maker<'p>,
    solver: Solver<'p>,
    dialogues: Option<DialogueJudge<'p>>,
}

impl<'p> ExternalSession<'p> {
    pub fn new(
        sources: &'p Sources<'p>,
        judges: &'p Judges,
        usual_answers: &'p Lazy<spec::Answers>,
        package: Option<&'p Package>,
        chosen: Comparison,
        comparison: Comparison,
    ) -> Result<Self> {
        Ok(Self {
            sources,
            judges,
            usual_answers,
            package,
            chosen,
            maker: Maker::new(sources),
            solver: Solver::new(judges, comparison)?,
            dialogues: DialogueJudge::new(judges)?,
        })
    }

    fn usual_answers(&mut self) -> Result<&'p spec::Answers> {
        self.usual_answers.get_or_make(|| {
            let mut usual = spec::Answers::default();
            for input in &self.maker.own_inputs()?.inputs {
                if let Some(answer) = answer_if_any(&mut self.solver, input)? {
                    usual.learn(&answer);
                }
            }
            Ok(usual)
        })
    }
}

/// For an input that is only looked at, and on which the reference may well fail.
fn answer_if_any(solver: &mut Solver, input: &str) -> Result<Option<String>> {
    let case = Case::new(input.to_owned(), Origin::Shrunk, Legality::Guessed);
    let answer = unless_problem_fails(solver.answer(&case, References::Fast))?;
    Ok(answer.and_then(|answer| answer.known().map(str::to_owned)))
}

impl Session for ExternalSession<'_> {
    fn generate(&mut self, plan: &Plan, index: u64) -> Result<Option<Generated>> {
        let is_interactive = self.dialogues.is_some();
        let mut answering = |input: &str| {
            if is_interactive {
                Ok(None)
            } else {
                answer_if_any(&mut self.solver, input)
            }
        };
        let Some(made) = self.maker.make(plan, index, &mut answering)? else {
            return Ok(None);
        };
        if let Some(answer) = made.answer {
            self.judges.add_saved_answer(&made.generated.input, answer);
        }
        Ok(Some(made.generated))
    }

    fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        self.maker.clean(text)
    }

    fn is_clean(&mut self, text: &str) -> Result<bool> {
        self.maker.is_clean(text)
    }

    fn answer(&mut self, case: &Case, references: References) -> Result<Answer> {
        if self.dialogues.is_some() {
            return Ok(Answer::Unasked);
        }
        self.solver.answer(case, references)
    }

    fn comparison(&self) -> Comparison {
        self.solver.outputs.comparison
    }

    fn judge(&mut self, case: &Case, output: &[u8]) -> Result<Option<Judgement>> {
        if self.dialogues.is_some() || case.is_beyond_reference() {
            return Ok(None);
        }
        if let (Origin::Test { position, .. }, Some(package)) = (&case.origin, self.package) {
            let mut arguments = package.files[*position].arguments.clone();
            arguments.comparison = self.chosen.or(arguments.comparison);
            return self
                .solver
                .outputs
                .judge_test(case, &arguments, output)
                .map(Some);
        }
        self.solver
            .outputs
            .judge(&case.input, case.answer.known(), output)
    }

    fn interact(&mut self, program: &Program, input: &str) -> Result<Option<Interaction>> {
        let dialogues = self.dialogues.as_mut();
        dialogues.map(|judge| judge.run(program, input)).transpose()
    }

    fn agree(&mut self, input: &str, answer: &str, other: &str) -> Result<bool> {
        self.solver.outputs.agree(input, answer, other.as_bytes())
    }

    fn vouch(&mut self, case: &Case, failed: &Outcome) -> Result<()> {
        match &mut self.dialogues {
            Some(_) if case.origin.is_test() => Ok(()),
            Some(dialogues) => dialogues.vouch(&case.input, failed),
            None => self.solver.vouch(case, &failed.stdout),
        }
    }

    fn dissent(&mut self, case: &Case) -> Result<Option<Dissent>> {
        match self.dialogues {
            Some(_) => Ok(None),
            None => self.solver.dissent(case),
        }
    }

    fn trusts(&mut self, candidate: &Case, original: &Case) -> Result<bool> {
        let input = &candidate.input;
        if let Some(dialogues) = &mut self.dialogues {
            return Ok(dialogues.can_judge(input, &original.input)
                && unless_problem_fails(dialogues.try_reference(input))?.is_some());
        }
        let Some(answer) = candidate.answer.known() else {
            return Ok(original.answer.known().is_none());
        };
        let is_usual = self.sources.legality_of_clean.is_known()
            || self.usual_answers()?.resembles(answer, original.expected());
        Ok(is_usual
            && unless_problem_fails(self.solver.trust(input, answer, original.legality))?.is_some())
    }

    fn cost(&mut self, input: &str) -> Result<Shares> {
        match &mut self.dialogues {
            Some(dialogues) => Ok(dialogues
                .try_reference(input)?
                .map(|accepted| accepted.shares)
                .unwrap_or_default()),
            None => self.solver.cost(input),
        }
    }
}
