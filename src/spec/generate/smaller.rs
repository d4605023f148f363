//! New inputs that are smaller than a failing one, for shrinking.

use super::style::Style;
use super::{Family, Generator, enumerate};
use crate::model::{Enumeration, Shrinker, Stopped, case_rng};
use crate::spec::cut::{cut, mends};
use crate::spec::description::Kind;
use crate::spec::dimension::dimensions;
use crate::spec::order::size;
use crate::spec::patch::Patch;

const PROOF_WALKS: usize = 30_000;

impl Generator {
    /// Offers new inputs and then greater values, and says whether any was taken.
    pub fn reduce_scale(&self, shrinker: &mut dyn Shrinker) -> Result<bool, Stopped> {
        let mut is_smaller = shrinker.offer(&mut self.lesser(shrinker.best()))?.is_some();
        while crate::spec::is_affordable(shrinker.best())
            && shrinker.offer(&mut self.raised(shrinker.best()))?.is_some()
        {
            is_smaller = true;
        }
        Ok(is_smaller)
    }

    /// `input` with every listed value at its greatest, and ever less of its longest list cut off.
    /// An overflow needs the fewest of those.
    fn raised(&self, input: &str) -> impl Iterator<Item = String> + Send + use<'_> {
        let spec = self.spec();
        let document = spec.parse(input.to_owned()).and_then(|document| {
            let mut patch = Patch::new(&document.text);
            for role in
                (spec.roles.iter()).filter(|it| it.kind == Kind::Number && it.place.nesting() > 0)
            {
                for (token, value) in document.numbers(role.place.column) {
                    patch.set(
                        token,
                        if value < 0 {
                            role.range.0
                        } else {
                            role.range.1
                        },
                    );
                }
            }
            spec.parse(patch.render())
        });
        let longest = document.and_then(|it| {
            Some((
                dimensions(spec, &it, false)
                    .into_iter()
                    .max_by_key(|it| it.len)?,
                it,
            ))
        });
        (1..usize::BITS).map_while(move |halvings| {
            let (dimension, document) = longest.as_ref().filter(|it| it.0.len >> halvings > 0)?;
            let (len, mend) = (dimension.len, *mends(dimension).first()?);
            Some(cut(document, dimension, len - (len >> halvings)..len, mend)?.render())
        })
    }

    /// New inputs of ever more tokens, fewer than `input`'s: a fault of scale shows on most.
    fn lesser(&self, input: &str) -> impl Iterator<Item = String> + Send + use<'_> {
        let (most, mut rng) = (self.weight(input) * 3 / 4, case_rng(0, 1));
        let budgets = (0..most.max(1).ilog2()).rev().map(move |it| most >> it);
        let budgets = budgets.filter_map(|it| it.checked_sub(self.least));
        let styles = budgets.flat_map(|tokens| {
            let shapes = [1, 0, 2, 4, 5, 6]
                .into_iter()
                .take(if tokens < 1000 { 6 } else { 3 });
            shapes.map(move |nth| (tokens, nth))
        });
        let limits = self
            .rules
            .domains
            .iter()
            .filter(|it| it.is_main && it.is_size);
        let limit = limits.map(|it| it.hull[1].clamped(1 << 60)).max();
        styles.filter_map(move |(tokens, nth)| {
            let style = Style {
                // So that the first size leaves some tokens to the others.
                share: limit.map_or(1.0, |it| (tokens as f64 / it as f64).min(1.0)),
                ..Family::Largest.style(nth, tokens, &mut rng)
            };
            self.attempt(style, &[], &mut rng).ok()
        })
    }

    /// Those with fewer tokens, and those with fewer tokens and letters. If they are too many to
    /// run, the tiny ones.
    pub fn smaller_inputs(&self, input: &str) -> Enumeration {
        let (units, mut walks) = (size(input).units as usize, PROOF_WALKS);
        let budgets = [(units, false), (self.weight(input), true)].into_iter();
        let all = budgets
            .take(1 + usize::from(self.has_words()))
            .map(|(own, counts_letters)| {
                let (inputs, is_whole) = enumerate::within(
                    &self.rules,
                    own.checked_sub(1)?,
                    counts_letters,
                    None,
                    &mut walks,
                );
                is_whole.then_some(inputs)
            });
        let all = all.collect::<Option<Vec<_>>>().map(|it| it.concat());
        let complete = all.is_some() && self.spec().unread.is_empty();
        let mut inputs = all.unwrap_or_else(|| self.tiny().to_vec());
        inputs.sort_by_cached_key(|it| size(it));
        Enumeration {
            inputs: Box::new(inputs.into_iter()),
            complete,
        }
    }
}
