//! The passes, and the state that they share: the best input as one spec reads it.

pub mod delete;
pub mod escape;
pub mod letters;
pub mod numbers;

use std::ops::Range;
use std::rc::Rc;

use super::description::Spec;
use super::dimension::{Dimension, dimensions};
use super::document::Document;
use super::patch::Patch;

use crate::model::{Shrinker, Stopped};

/// The engine's budget does not see the candidates that are refused here, so they have their own.
const MAX_REFUSED_BYTES: usize = 200 << 20;

pub struct Run<'a> {
    shrinker: &'a mut dyn Shrinker,
    spec: &'a Spec,

    best: Rc<Document>,
    refused_bytes: usize,
}

impl<'a> Run<'a> {
    /// `None` if the best input does not fit `spec`.
    pub fn new(shrinker: &'a mut dyn Shrinker, spec: &'a Spec) -> Option<Run<'a>> {
        Some(Run {
            best: Rc::new(spec.parse(shrinker.best().to_owned())?),
            shrinker,
            spec,
            refused_bytes: 0,
        })
    }

    pub fn bytes(&self) -> usize {
        self.best.text.source().len()
    }

    fn dimensions(&self) -> Vec<Dimension> {
        dimensions(self.spec, &self.best, !self.spec.constraints.is_empty())
    }

    /// The only way to the engine: no candidate gets there that breaks the format or a rule.
    fn offer(&mut self, patch: &Patch) -> Result<bool, Stopped> {
        let text = patch.render();
        let bytes = text.len();
        let changed = (text != self.best.text.source()).then_some(text);
        let candidate = changed.and_then(|text| self.spec.parse(text));
        let Some(candidate) = candidate.filter(|it| self.spec.admits(it)) else {
            self.refused_bytes += bytes;
            return (self.refused_bytes < MAX_REFUSED_BYTES)
                .then_some(false)
                .ok_or(Stopped);
        };
        let accepted = self.shrinker.attempt(candidate.text.source())?;
        if accepted {
            self.best = Rc::new(candidate);
        }
        Ok(accepted)
    }

    /// Offers the best input as `edit` changes it.
    fn edit(&mut self, edit: impl FnOnce(&mut Patch)) -> Result<bool, Stopped> {
        let best = self.best.clone();
        let mut patch = Patch::new(&best.text);
        edit(&mut patch);
        self.offer(&patch)
    }
}

/// Calls `attempt` on ever shorter ranges of `0..len`, until there would be more than `effort`
/// of one length. It goes from the end, so that removing a range moves none that are to come.
/// `attempt` returns the length that is left.
fn sweep(
    mut len: usize,
    effort: usize,
    mut attempt: impl FnMut(Range<usize>) -> Result<usize, Stopped>,
) -> Result<(), Stopped> {
    /// Up to this length, ranges of every length are tried at every offset.
    const THOROUGH: usize = 12;
    let mut step = len;
    while step > 0 && len / step <= effort {
        let mut end = len;
        while end > 0 {
            let start = end.saturating_sub(step);
            len = attempt(start..end)?;
            let slide = len <= THOROUGH && start > 0;
            end = len.min(if slide { end - 1 } else { start });
        }
        // Powers of two keep the parity of a count.
        step = match len {
            0..=THOROUGH => len.min(step - 1),
            _ => step.min(len).next_power_of_two() / 2,
        };
    }
    Ok(())
}
