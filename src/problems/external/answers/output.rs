//! Whether an output is right: by the checker, or else by the comparison.

use super::super::parts::Arguments;
use super::super::programs::{Checker, Helper};
use super::judges::Judges;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Case, Comparison, Judgement};

pub struct OutputJudge<'p> {
    pub comparison: Comparison,
    checker: Option<Checker<'p>>,
    program: Option<&'p Helper>,
    /// The checker with the arguments of the last test that had its own.
    unusual: Option<(Vec<String>, Checker<'p>)>,
    /// Why a difference from the answer decides nothing.
    undecidable: Option<&'p Message>,
}

impl<'p> OutputJudge<'p> {
    pub fn new(judges: &'p Judges, comparison: Comparison) -> Result<Self> {
        // A tolerance stands in for the checker that such a problem mostly has.
        let undecidable = judges
            .sign_of_many_answers
            .as_ref()
            .filter(|_| comparison.tolerance.is_none());
        Ok(Self {
            comparison,
            checker: judges.checker.as_ref().map(Checker::new).transpose()?,
            program: judges.checker.as_ref(),
            unusual: None,
            undecidable,
        })
    }

    pub fn has_checker(&self) -> bool {
        self.checker.is_some()
    }

    /// `None` if nothing can say.
    pub fn judge(
        &mut self,
        input: &str,
        answer: Option<&str>,
        output: &[u8],
    ) -> Result<Option<Judgement>> {
        if let Some(checker) = &mut self.checker {
            return checker.judge(input, answer, output);
        }
        match (
            answer.map(|answer| self.comparison.judge(answer, output)),
            self.undecidable,
        ) {
            (Some(Judgement::Rejected(..)), Some(sign)) => Err(Error::problem(
                message!("output-cannot-be-judged", sign),
                Some(input),
            )),
            (judgement, _) => Ok(judgement),
        }
    }

    /// On one of a package's tests. The comparison of its `arguments` is the one that counts.
    pub fn judge_test(
        &mut self,
        case: &Case,
        arguments: &Arguments,
        output: &[u8],
    ) -> Result<Judgement> {
        let (input, answer) = (&case.input, case.expected());
        let (Some(usual), Some(program)) = (&mut self.checker, self.program) else {
            return Ok(arguments.comparison.judge(answer, output));
        };
        if arguments.checker == program.part.arguments || !program.part.is_declared() {
            return usual.judge_test(input, answer, output);
        }
        let known = self
            .unusual
            .take()
            .filter(|(words, _)| *words == arguments.checker);
        let (_, checker) = self.unusual.insert(match known {
            Some(known) => known,
            None => (
                arguments.checker.clone(),
                Checker::with(program, &arguments.checker)?,
            ),
        });
        checker.judge_test(input, answer, output)
    }

    /// Whether two answers to `input` can both be right.
    pub fn agree(&mut self, input: &str, answer: &str, other: &[u8]) -> Result<bool> {
        let Some(checker) = &mut self.checker else {
            let loose = self.comparison.without_spacing();
            return Ok(self.undecidable.is_some() || loose.judge(answer, other).is_accepted());
        };
        let judgement = checker.judge(input, Some(answer), other)?;
        Ok(judgement.is_none_or(|judgement| judgement.is_accepted()))
    }
}
