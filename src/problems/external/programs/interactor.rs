//! An interactor, which talks on its standard streams. By testlib's rules it gets the paths of the
//! input, of a file to write and perhaps of the answer; by those of Kattis, what a checker gets.

use super::super::parts::Convention;
use super::checker::{Ruling, gives_scores};
use super::files::Files;
use super::helper::Helper;
use crate::error::Result;
use crate::model::Program;
use crate::program::run::{Dialogue, converse};
use crate::text;

pub struct Interactor<'p> {
    pub helper: &'p Helper,
    program: Program,
    convention: Convention,
    files: Files,
}

/// One dialogue, and what the interactor made of it.
pub struct Round {
    pub dialogue: Dialogue,
    /// `None` where the program failed first.
    pub ruling: Option<Ruling>,
    /// What it left for the judges, by the rules of Kattis.
    pub feedback: Option<String>,
}

impl<'p> Interactor<'p> {
    pub fn new(helper: &'p Helper) -> Result<Self> {
        Self::by(helper.traits.convention, helper, helper.program.clone())
    }

    /// `program` is the helper's own, perhaps under other limits.
    pub fn by(convention: Convention, helper: &'p Helper, program: Program) -> Result<Self> {
        let files = Files::new()?;
        let paths = match convention {
            Convention::Testlib => vec![&files.input, &files.output, &files.answer],
            Convention::WithoutAnswer => vec![&files.input, &files.output],
            Convention::Kattis => vec![&files.input, &files.answer, &files.feedback],
        };
        Ok(Self {
            program: program
                .with_arguments(&paths)
                .with_arguments(&helper.part.arguments),
            convention,
            helper,
            files,
        })
    }

    pub fn play(&mut self, program: &Program, input: &str, answer: Option<&str>) -> Result<Round> {
        let answer = answer.unwrap_or_default();
        self.files.write(input.as_bytes(), b"", answer.as_bytes())?;
        let dialogue = converse(program, &self.program, self.convention.accepting_status())?;
        let feedback = self.files.take_feedback(self.helper);
        if self.helper.is_scored && self.files.has_score() {
            return Err(gives_scores(self.helper));
        }
        let Some(outcome) = &dialogue.interactor else {
            return Ok(Round {
                dialogue,
                ruling: None,
                feedback,
            });
        };
        self.helper.rule_out_lack(outcome)?;
        let ruling = if self.helper.met_the_end(outcome) {
            Ruling::Rejects
        } else {
            Ruling::of(self.helper, outcome, self.convention)
        };
        Ok(Round {
            dialogue,
            ruling: Some(ruling),
            feedback,
        })
    }

    /// What it wrote in the last round, for a checker to judge.
    pub fn written(&self) -> Result<String> {
        text::read_answer(&self.files.output)
    }
}
