//! Each of a package's tests under its own arguments for the validators.

use std::collections::{BTreeMap, BTreeSet};
use std::slice;

use rayon::prelude::*;

use super::super::parts::Package;
use super::super::programs::{Helper, Validation};
use crate::error::{Error, Result};
use crate::locale::{Message, ToMessage};
use crate::model::interrupt;

/// Those of `tests` that are refused, each with the reason. `read` gives an input.
pub fn illegal(
    package: &Package,
    tests: &[usize],
    validators: &[Helper],
    read: impl Fn(usize) -> Result<String> + Sync,
) -> Result<Vec<(usize, Message)>> {
    if validators.is_empty() {
        return Ok(Vec::new());
    }
    let arguments_of = |test: usize| &package.files[test].arguments.validators;
    let mut seen = BTreeSet::new();
    let is_new = |test: &usize| seen.insert((package.suite.tests[*test].twin, arguments_of(*test)));
    let distinct = Vec::from_iter(tests.iter().copied().filter(is_new));
    let validate = |runners: &mut BTreeMap<_, _>, test: usize| {
        interrupt::check()?;
        let arguments = arguments_of(test);
        let new = || Validation::new(validators, slice::from_ref(arguments), None);
        match runners
            .entry(arguments)
            .or_insert_with(new)
            .check(&read(test)?)
        {
            Ok(checked) => Ok(checked.err().map(|illegal| illegal.to_message())),
            // By the formats, any ending but acceptance is a refusal.
            Err(Error::Problem { message, .. }) => Ok(Some(message.first_sentence())),
            Err(error) => Err(error),
        }
    };
    let reasons = distinct
        .par_iter()
        .copied()
        .map_init(BTreeMap::new, validate);
    let reasons = reasons.collect::<Result<Vec<Option<Message>>>>()?;
    let kind = |test: usize| (package.suite.tests[test].twin, arguments_of(test));
    let reason_of = BTreeMap::from_iter(distinct.into_iter().map(kind).zip(reasons));
    let refused = |test: &usize| Some((*test, reason_of[&kind(*test)].clone()?));
    Ok(tests.iter().filter_map(refused).collect())
}
