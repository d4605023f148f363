//! A package's own tests, for the engine to run.

mod making;
mod validating;

use std::time::Duration;

pub use making::make_missing_tests;

use super::answers::Judges;
use super::parts::{Package, Saved};
use super::programs::Helper;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Answer, Case, Exam, Jury, Legality, Origin, Suite};
use crate::program::build::{Builder, stamp};
use crate::text;

pub struct Tests<'p> {
    pub package: &'p Package,
    pub validators: &'p [Helper],
    pub judges: &'p Judges<'p>,
    pub builder: &'p Builder,
}

impl Tests<'_> {
    fn input(&self, test: usize) -> Result<String> {
        let file = self.package.files[test].input_file();
        text::read_text(file.expect("all are made before any is run"))
    }
}

impl Exam for Tests<'_> {
    fn suite(&self) -> &Suite {
        &self.package.suite
    }

    fn load(&self, test: usize) -> Result<Case> {
        let name = self.package.suite.tests[test].name.clone();
        let (input, is_interactive) = (self.input(test)?, self.judges.interactor.is_some());
        let answer = match &self.package.files[test].answer {
            Some(file) if is_interactive => {
                self.judges
                    .add_saved_answer(&input, Saved::File(file.clone()));
                Answer::Unasked
            }
            Some(file) => Answer::Known(text::read_answer(file)?),
            None if is_interactive => Answer::Unasked,
            None => return Err(Error::Usage(message!("test-has-no-answer", name))),
        };
        Ok(Case {
            input,
            answer,
            origin: Origin::Test {
                position: test,
                name,
            },
            legality: Legality::Own,
        })
    }

    fn bytes(&self, test: usize) -> u64 {
        self.package.files[test].bytes()
    }

    fn has_validator(&self) -> bool {
        !self.validators.is_empty()
    }

    fn illegal_tests(&self) -> Result<Vec<(usize, Message)>> {
        let programs = Vec::from_iter(self.validators.iter().map(|own| &own.fingerprint));
        let chosen = self.package.suite.chosen();
        let key = ("illegal tests", programs, self.fingerprint(), &chosen);
        let read = |test| self.input(test);
        let validate = || validating::illegal(self.package, &chosen, self.validators, read);
        self.builder.remembered(key, validate)
    }

    fn fingerprint(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        for files in &self.package.files {
            let saved = files.input_file().map(|file| stamp(file).ok());
            hasher.update(format!("{files:?} {saved:?}").as_bytes());
        }
        hasher.finalize().to_string()
    }

    fn set_time_limit(&self, time: Duration) {
        self.judges.set_time_limit(time);
    }

    fn seat(&self, jury: &Jury) {
        self.judges.seat(jury);
    }
}
