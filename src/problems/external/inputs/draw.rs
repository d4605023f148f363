//! One input of a spec that the validator accepts.

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::described::Described;
use super::oracle::Oracle;
use super::schedule::FIRST_BATCH;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Generated, Plan, Rng, interrupt};
use crate::spec::{self, Draw, FAMILIES, Family};

/// How many inputs a validator may refuse for one case: of its own family, and in all.
const REFUSALS_OF_A_FAMILY: usize = 40;
const REFUSALS: usize = 4000;
/// A learnt spec has its samples to fall back on, and so gives up sooner.
const REFUSALS_IF_LEARNT: usize = 50;

/// Which case of the usual mix is run as the `nth`, if so many are `early`, in the first batch.
/// A brute force may be too slow for all but the tiny ones, so those lead. The first of the largest
/// follows the batch at once.
pub fn place_in_mix(nth: u64, early: u64) -> u64 {
    if nth == early {
        return Family::FIRST_LARGEST;
    }
    let nth = nth - u64::from((early..=Family::FIRST_LARGEST).contains(&nth));
    if nth >= FIRST_BATCH {
        return nth;
    }
    let mut order = Vec::from_iter(0..FIRST_BATCH);
    order.sort_by_key(|index| Family::at(*index, |_| true, || 0).family != Family::Tiny);
    order[nth as usize]
}

impl Described {
    /// Whether case `index` is better made without it. One that misses a layout makes every other small case.
    pub fn leaves_out(&self, index: u64) -> bool {
        index % 2 == 1
            && !self.model.draw_at(index).family.is_large()
            && !self.model.explains_its_samples()
    }

    /// Case `index` of the usual mix, or of the family that `plan` names.
    pub fn generate(
        &self,
        plan: &Plan,
        index: u64,
        rng: &mut Rng,
        oracle: &mut impl Oracle,
    ) -> Result<Option<Generated>> {
        let model = &self.model;
        let named = FAMILIES
            .iter()
            .find(|row| Some(row.name) == plan.family.as_deref());
        let mut draw = named.map_or_else(|| model.draw_at(index), |row| row.family.draw(index));
        draw.share = 0.5_f64.powi(plan.halvings.into());
        let is_past_end = || draw.family == Family::Tiny && draw.nth >= model.tiny().len() as u64;
        if named.is_some() && (is_past_end() || !model.suits(draw.family)) {
            return Ok(None);
        }
        let aimed_at = plan
            .aim
            .as_deref()
            .map(|text| Vec::from_iter(spec::constants(text)));
        let constants = aimed_at.as_ref().unwrap_or(&self.constants);
        let (family, input) = match self.large(draw, constants, rng, oracle)? {
            Some(input) => (draw.family, input),
            None => self.small(draw, index, constants, rng, oracle)?,
        };
        Ok(Some(Generated {
            input,
            family: family.name().into(),
            extreme: matches!(family, Family::Largest | Family::Hostile),
            legality: self.legality,
        }))
    }

    fn large(
        &self,
        draw: Draw,
        constants: &[String],
        rng: &mut Rng,
        oracle: &mut impl Oracle,
    ) -> Result<Option<String>> {
        if draw.family.is_large() {
            for input in self.model.large(draw, constants, rng) {
                if oracle.accepts(&input)? {
                    return Ok(Some(input));
                }
            }
        }
        Ok(None)
    }

    /// A family that is refused too often makes way for the plainest ones.
    fn small(
        &self,
        mut draw: Draw,
        index: u64,
        constants: &[String],
        rng: &mut Rng,
        oracle: &mut impl Oracle,
    ) -> Result<(Family, String)> {
        let (model, is_learnt) = (&self.model, self.description.guessed);
        for refused in 0..if is_learnt {
            REFUSALS_IF_LEARNT
        } else {
            REFUSALS
        } {
            interrupt::check()?;
            if !model.makes_new_inputs || is_learnt && refused > REFUSALS_OF_A_FAMILY {
                draw.family = Family::Rare;
            }
            let is_worth_repeating = match self.propose(draw, index, constants, rng, oracle)? {
                Some(input) if oracle.accepts(&input)? => return Ok((draw.family, input)),
                made => made.is_some() && draw.family != Family::Tiny,
            };
            if !is_worth_repeating || refused >= REFUSALS_OF_A_FAMILY {
                draw.family = if rng.random() {
                    Family::Small
                } else {
                    Family::Random
                };
            }
        }
        if is_learnt && let Some(sample) = model.samples().choose(rng) {
            return Ok((Family::Rare, sample.clone()));
        }
        Err(Error::problem(
            message!("validator-refuses-spec", refusals = REFUSALS),
            model.make(Family::Small.draw(0), &[], rng).as_deref(),
        ))
    }

    fn propose(
        &self,
        draw: Draw,
        index: u64,
        constants: &[String],
        rng: &mut Rng,
        oracle: &mut impl Oracle,
    ) -> Result<Option<String>> {
        let model = &self.model;
        Ok(match draw.family {
            family if family.is_large() => None,
            Family::Rare => self
                .rare
                .at(index, model, oracle)?
                .choose(rng)
                .and_then(|rare| model.mutate(rare, rng)),
            // Where random choices seldom end well, the tiny inputs are known to.
            Family::Small | Family::Random => model.make(draw, constants, rng).or_else(|| {
                let tiny = model.tiny().choose(rng)?;
                model.mutate(tiny, rng).or_else(|| Some(tiny.clone()))
            }),
            _ => model.make(draw, constants, rng),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_largest_input_follows_the_first_batch_and_none_is_left_out() {
        for early in [0, FIRST_BATCH / 2, FIRST_BATCH] {
            let mut order = Vec::from_iter((0..100).map(|nth| place_in_mix(nth, early)));
            let is_large = |index: &u64| Family::at(*index, |_| true, || 0).family.is_large();
            assert_eq!(order.iter().position(is_large), Some(early as usize));
            order.sort_unstable();
            assert!(order.into_iter().eq(0..100));
        }
    }
}
