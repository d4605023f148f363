//! A validator: it reads an input, and accepts with exit status 0, or with Kattis's 42.

use super::super::parts::Convention;
use super::helper::{Helper, HelperRunner};
use crate::error::Result;
use crate::locale::{ToMessage, message};
use crate::model::{Illegal, Program};
use crate::program::run::{ABORTED, Ending, Outcome, Start};

pub struct Validator<'p> {
    runner: HelperRunner<'p>,
    convention: Convention,
}

impl<'p> Validator<'p> {
    /// `program` is the helper's own, perhaps under other limits.
    pub fn by(convention: Convention, helper: &'p Helper, program: Program) -> Self {
        Self {
            runner: HelperRunner::of(helper, program, convention),
            convention,
        }
    }

    pub fn helper(&self) -> &'p Helper {
        self.runner.helper
    }

    pub fn run(&mut self, start: Start, input: &str) -> Result<Outcome> {
        self.runner.runner.run(start, input, "")
    }

    /// No validator refuses with 42, so that counts even where no trial has shown the convention.
    pub fn is_acceptance(&self, outcome: &Outcome) -> bool {
        let statuses = [
            self.convention.accepting_status(),
            Convention::KATTIS_ACCEPTS,
        ];
        statuses.map(Ending::Exited).contains(&outcome.ending)
    }

    /// Any other ending is its own fault. Validators in C often refuse with `assert`.
    pub fn is_refusal(&self, outcome: &Outcome) -> bool {
        matches!(outcome.ending, Ending::Exited(_) | ABORTED) && !self.is_acceptance(outcome)
    }

    pub fn check(&mut self, text: &str) -> Result<Result<(), Illegal>> {
        let (outcome, helper) = (self.runner.run(text, "")?, self.helper());
        if self.is_acceptance(&outcome) {
            return Ok(Ok(()));
        }
        helper.rule_out_lack(&outcome)?;
        if !self.is_refusal(&outcome) {
            return Err(helper.fault(&outcome, None, Some(text)));
        }
        let reason = match (outcome.ending, helper.last_words(&outcome)) {
            (_, said) if !said.is_empty() => said.to_message(),
            (Ending::Exited(status), _) => {
                message!("validator-exits", status)
            }
            _ => message!("validator-aborts"),
        };
        Ok(Err(Illegal {
            line: None,
            reason: message!("validator-refuses", validator = helper.name(), reason),
        }))
    }

    pub fn clean(&mut self, plain: String) -> Result<Result<String, Illegal>> {
        tidied(plain, |text| self.check(text))
    }
}

/// Only a validator knows whether a trailing space or a blank line is part of the format, so `plain`
/// is tidied no further than `check` needs.
pub fn tidied(
    plain: String,
    mut check: impl FnMut(&str) -> Result<Result<(), Illegal>>,
) -> Result<Result<String, Illegal>> {
    let Err(mut illegal) = check(&plain)? else {
        return Ok(Ok(plain));
    };
    let lines = plain.trim_end().lines();
    let trimmed: String = lines.flat_map(|line| [line.trim_end(), "\n"]).collect();
    if trimmed != plain {
        match check(&trimmed)? {
            Ok(()) => return Ok(Ok(trimmed)),
            // This form has the user's line numbers, and hides no fault behind a space.
            Err(reason) => illegal = reason,
        }
    }
    let lines = plain
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    let compact: String = lines
        .filter(|line| !line.is_empty())
        .map(|line| line + "\n")
        .collect();
    if compact != plain && compact != trimmed && check(&compact)?.is_ok() {
        return Ok(Ok(compact));
    }
    Ok(Err(illegal))
}
