//! All of a problem's validators together. An input is legal if, with the arguments of some subtask,
//! every one accepts it.

use std::time::Duration;

use super::super::outline::Outline;
use super::super::parts::{Package, ValidatorArguments};
use super::helper::Helper;
use super::validator::{Validator, tidied};
use crate::error::Result;
use crate::model::{Illegal, Outcome, Start};

/// One worker's runners.
pub struct Validation<'p> {
    /// Those of each subtask, the widest first. Only that one's reasons are told.
    subtasks: Vec<Vec<Validator<'p>>>,
}

/// A problem that is no package has one subtask, with no arguments.
pub fn arguments_of(outline: &Outline) -> Vec<ValidatorArguments> {
    let package = outline.parts.package.as_ref();
    package.map_or(
        vec![ValidatorArguments::new()],
        Package::validator_arguments,
    )
}

impl<'p> Validation<'p> {
    /// With no `time`, each has its usual limit.
    pub fn new(
        helpers: impl IntoIterator<Item = &'p Helper> + Clone,
        subtasks: &[ValidatorArguments],
        time: Option<Duration>,
    ) -> Self {
        let with = |arguments: &ValidatorArguments| {
            let validator = |helper: &'p Helper| {
                let program = helper.within(time.unwrap_or(helper.program.limits.cpu));
                let words = arguments
                    .get(&helper.part.path)
                    .map_or(&[][..], Vec::as_slice);
                Validator::by(
                    helper.traits.convention,
                    helper,
                    program.with_arguments(words),
                )
            };
            helpers.clone().into_iter().map(validator).collect()
        };
        Self {
            subtasks: subtasks.iter().map(with).collect(),
        }
    }

    /// The run that did not accept `input`. `None` if it is legal.
    pub fn refusal(&mut self, start: Start, input: &str) -> Result<Option<Outcome>> {
        self.first_objection(|validator| {
            let outcome = validator.run(start, input)?;
            Ok(Some(outcome).filter(|outcome| !validator.is_acceptance(outcome)))
        })
    }

    /// For callers that need no reason.
    pub fn accepts(&mut self, input: &str) -> Result<bool> {
        Ok(self.refusal(Start::Warm, input)?.is_none())
    }

    pub fn check(&mut self, text: &str) -> Result<Result<(), Illegal>> {
        let illegal = self.first_objection(|validator| Ok(validator.check(text)?.err()))?;
        Ok(illegal.map_or(Ok(()), Err))
    }

    pub fn clean(&mut self, plain: String) -> Result<Result<String, Illegal>> {
        tidied(plain, |text| self.check(text))
    }

    /// `None` if in some subtask no validator objects.
    fn first_objection<T>(
        &mut self,
        mut objection: impl FnMut(&mut Validator) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let mut first = None;
        for validators in &mut self.subtasks {
            let mut objections = validators.iter_mut().map(&mut objection);
            let Some(own) = objections.find_map(Result::transpose).transpose()? else {
                return Ok(None);
            };
            first.get_or_insert(own);
        }
        Ok(first)
    }
}
