//! A package says what its programs are, and its tests show whether they work. All that is tried is
//! what new inputs need of them beyond that.

use rayon::prelude::*;

use super::super::outline::Outline;
use super::super::parts::Role;
use super::super::programs::{Helper, Interactor, Validation, arguments_of};
use super::examples::Examples;
use super::{Finding, checker, generator, validator};
use crate::error::Result;

/// For a checker that the user has named.
const RIGHT_ANSWERS: usize = 4;

pub fn try_all(outline: &Outline, helpers: &[Helper]) -> Result<Vec<Finding>> {
    let is_lax = are_validators_lax(outline, helpers)?;
    let try_one = |helper: &Helper| {
        let mut traits = helper.traits;
        match helper.part.role {
            Role::Generator => return Ok(generator::run(helper, false)?.0),
            Role::Checker if !helper.part.is_declared() => {
                let right = Examples::of(outline)?.solved_samples(RIGHT_ANSWERS)?;
                return checker::run(helper, &right, None);
            }
            Role::Validator => traits.is_lax = is_lax,
            Role::Interactor => traits.reads_answer = needs_answer(helper, outline, helpers)?,
            _ => {}
        }
        Ok(Ok(traits))
    };
    helpers.par_iter().with_max_len(1).map(try_one).collect()
}

/// One of them may well check only what the others leave, so they are tried together.
fn are_validators_lax(outline: &Outline, helpers: &[Helper]) -> Result<bool> {
    let validators = helpers
        .iter()
        .filter(|own| own.part.role == Role::Validator);
    if validators.clone().next().is_none() {
        return Ok(false);
    }
    let mut validation = Validation::new(validators, &arguments_of(outline), None);
    for test in &outline.tests {
        let input = test.input.read_input()?;
        if validation.accepts(&input)? {
            return Ok(!validator::refuses_junk(&input, |junk| {
                validation.accepts(junk)
            })?);
        }
    }
    Ok(false)
}

/// Whether the first reference is accepted only with the test's answer file, which a new input lacks.
fn needs_answer(interactor: &Helper, outline: &Outline, helpers: &[Helper]) -> Result<bool> {
    let reference = helpers.iter().find(|own| own.part.role == Role::Reference);
    let (Some(reference), Some(test)) = (reference, outline.tests.first()) else {
        return Ok(true);
    };
    let round =
        Interactor::new(interactor)?.play(&reference.program, &test.input.read_input()?, None)?;
    Ok(!round.ruling.is_some_and(|ruling| ruling.allows()))
}
