//! An interactor with testlib's conventions: it is called with the paths of the input and of a file
//! to write, talks on its standard streams, and exit status 0 accepts.

use super::checker::{Checker, Files, rejects};
use super::helper::{Helper, problems_fault};
use crate::error::Result;
use crate::model::{Judgement, Leniency, Mismatch, Outcome, Program};
use crate::program::run::{Dialogue, converse};
use crate::text;

pub struct Interactor<'f> {
    helper: &'f Helper,
    program: Program,
    files: Files<2>,
    /// It judges what the interactor wrote, against what it wrote for the reference.
    checker: Option<Checker<'f>>,
    reference: Option<&'f Helper>,
}

impl<'f> Interactor<'f> {
    pub fn new(
        helper: &'f Helper,
        checker: Option<&'f Helper>,
        reference: Option<&'f Helper>,
    ) -> Result<Self> {
        let files = Files::new(["input.txt", "output.txt"])?;
        Ok(Self {
            program: helper.program.clone().with_arguments(&files.paths),
            checker: checker.map(Checker::new).transpose()?,
            helper,
            files,
            reference,
        })
    }

    /// There is no judgement of a program that failed by itself.
    pub fn run(&mut self, program: &Program, input: &str) -> Result<(Outcome, Option<Judgement>)> {
        let (outcome, mut judgement) = self.hear(program, input)?;
        if self.checker.is_some() && judgement.as_ref().is_some_and(Judgement::is_accepted) {
            let written = text::read_file(&self.files.paths[1])?;
            let answer = self
                .try_reference(input)?
                .map(|_| text::read_answer(&self.files.paths[1]));
            let answer = answer.transpose()?;
            let checked = self
                .checker
                .as_mut()
                .map(|it| it.judge(input, answer.as_deref(), &written));
            judgement = checked.transpose()?;
        }
        Ok((outcome, judgement))
    }

    /// Fails unless the reference, if there is one, is accepted. Gives its shares of the limits.
    pub fn try_reference(&mut self, input: &str) -> Result<Option<[f64; 2]>> {
        let Some(reference) = self.reference else {
            return Ok(None);
        };
        match self.hear(&reference.program, input)? {
            (outcome, _) if !outcome.ending.is_success() => {
                Err(reference.fault(&outcome, "", Some(input)))
            }
            (outcome, Some(Judgement::Accepted(_))) => Ok(Some(reference.shares(outcome.usage))),
            _ => Err(problems_fault(
                &format!("{} rejects {}", self.helper.name, reference.name),
                input,
            )),
        }
    }

    fn hear(&mut self, program: &Program, input: &str) -> Result<(Outcome, Option<Judgement>)> {
        self.files.write([input.as_bytes(), b""])?;
        let Dialogue {
            program,
            interactor,
        } = converse(program, &self.program)?;
        let judgement = interactor.map(|outcome| {
            let words = match () {
                _ if outcome.ending.is_success() => {
                    return Ok(Judgement::Accepted(Leniency::default()));
                }
                _ if rejects(self.helper, &outcome) => self.helper.last_words(&outcome),
                _ if self.helper.met_the_end(&outcome) => "the program ended too early".into(),
                _ => return Err(self.helper.fault(&outcome, "", Some(input))),
            };
            Ok(Judgement::Rejected(Mismatch::Interactor(words), None))
        });
        Ok((program, judgement.transpose()?))
    }
}
