//! A new input of a package whose layout is not understood: one of its small tests, changed step by step.

use rand::seq::IndexedRandom;

use super::oracle::Oracle;
use crate::error::Result;
use crate::model::{Generated, Legality, Rng, interrupt};
use crate::spec::{self, Family, InputModel};

/// How many changes are tried. Each takes a run of the validator.
const STEPS: [usize; 6] = [2, 4, 4, 8, 12, 30];
/// Where none has been accepted by then, so many more are.
const SPARE_STEPS: usize = 200;

/// `None` if the validator takes no change to any of the `own` inputs.
pub fn remixed(
    own: &[String],
    rng: &mut Rng,
    oracle: &mut impl Oracle,
) -> Result<Option<Generated>> {
    let is_small = |input: &&str| input.len() <= InputModel::SAMPLE_BYTES;
    let samples = Vec::from_iter(own.iter().map(String::as_str).filter(is_small));
    let steps = *STEPS.choose(rng).expect("there are some");
    let mut accepted: Option<String> = None;
    for step in 0..steps + SPARE_STEPS {
        interrupt::check()?;
        if step >= steps && accepted.is_some() {
            break;
        }
        let start = accepted.as_deref().or(samples.choose(rng).copied());
        if let Some(changed) = start.and_then(|start| spec::remix(start, &samples, rng))
            && oracle.accepts(&changed)?
        {
            accepted = Some(changed);
        }
    }
    Ok(accepted.map(|input| Generated {
        input,
        family: Family::Rare.name().into(),
        extreme: false,
        legality: Legality::Grown,
    }))
}
