//! The passes, and the state that they share: the best input as one spec reads it.

pub mod delete;
pub mod escape;
pub mod letters;
pub mod numbers;
pub mod prefix;

use std::ops::Range;
use std::sync::Arc;

use super::description::Spec;
use super::dimension::{Dimension, dimensions};
use super::document::Document;
use super::patch::Patch;
use crate::model::{Batch, Block, Round, Shrinker, Stopped, Taken, interrupt, sweep};

/// The engine's budget does not see the candidates that are refused here, so they have their own.
const MAX_REFUSED_BYTES: usize = 200 << 20;

pub struct Run<'a> {
    shrinker: &'a mut dyn Shrinker,
    spec: &'a Spec,

    best: Arc<Document>,
    refused_bytes: usize,
}

impl<'a> Run<'a> {
    /// `None` if the best input does not fit `spec`.
    pub fn new(shrinker: &'a mut dyn Shrinker, spec: &'a Spec) -> Option<Run<'a>> {
        Some(Run {
            best: Arc::new(spec.parse(shrinker.best().to_owned())?),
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

    /// The only way to the engine: no candidate gets there that breaks the layout or a
    /// constraint. Gives the tag of the one that is taken.
    fn offer<'d, T: Send>(
        &mut self,
        patches: impl Iterator<Item = (T, Patch<'d>)> + Send,
    ) -> Result<Option<T>, Stopped> {
        let (spec, mut refused) = (self.spec, self.refused_bytes);
        let goes_on = |refused| refused < MAX_REFUSED_BYTES && !interrupt::raised();
        let candidates = patches.map_while(|(tag, patch)| {
            let text = patch.render();
            let document = spec.parse(text.clone());
            let is_legal = document.is_some_and(|document| spec.admits(&document));
            refused += if is_legal { 0 } else { text.len() };
            goes_on(refused).then(|| is_legal.then_some(((tag, refused), text)))
        });
        // What is refused past the one taken depends on the number of workers, and is not counted.
        let Some((tag, refused)) = self.shrinker.offer_tagged(candidates.flatten())? else {
            self.refused_bytes = refused;
            return goes_on(refused).then_some(None).ok_or(Stopped);
        };
        let best = spec.parse(self.shrinker.best().to_owned());
        (self.best, self.refused_bytes) = (Arc::new(best.expect("it was admitted")), refused);
        Ok(Some(tag))
    }

    /// Offers what `propose` makes of each of `items`. One that gains is asked again.
    fn each<T: Sync>(
        &mut self,
        mut items: &[T],
        propose: for<'d> fn(&'d Document, &'d T) -> Patches<'d>,
    ) -> Result<(), Stopped> {
        loop {
            let best = self.best.clone();
            let patches = (items.iter().enumerate())
                .flat_map(|(at, item)| propose(&best, item).map(move |patch| (at, patch)));
            match self.offer(patches)? {
                Some(at) => items = &items[at..],
                None => return Ok(()),
            }
        }
    }

    /// Offers what `change` makes of ever shorter runs of `len` items, none of which it removes.
    fn each_run(
        &mut self,
        len: usize,
        effort: usize,
        change: impl Fn(&Document, Range<usize>) -> Option<Patch> + Sync,
    ) -> Result<(), Stopped> {
        each_size(len, effort, |blocks| {
            let best = self.best.clone();
            let patches = blocks
                .filter_map(|block| Some((block.clone(), change(&best, from_end(&block, len))?)));
            Ok(self.offer(patches)?.map(|block| (block, len)))
        })
    }
}

type Patches<'d> = Box<dyn Iterator<Item = Patch<'d>> + Send + 'd>;

fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    let after = move |at: usize| items[at + 1..].iter().map(move |&other| [items[at], other]);
    (0..items.len()).flat_map(after)
}

/// Sweeps `len` items in ever shorter blocks, until there would be more than `effort` of them.
fn each_size(
    len: usize,
    effort: usize,
    offer: impl FnMut(Batch<Block>) -> Taken,
) -> Result<(), Stopped> {
    /// Up to this length, blocks of every size are tried at every offset.
    const THOROUGH: usize = 12;
    let rounds = |last: Option<usize>, len: usize| {
        let size = match (last, len) {
            (None, _) => len,
            (Some(last), 0..=THOROUGH) => len.min(last - 1),
            // Powers of two keep the parity of a count.
            (Some(last), _) => last.min(len).next_power_of_two() / 2,
        };
        let stride = if len <= THOROUGH { 1 } else { size };
        (len.checked_div(size)? <= effort).then_some(Round { size, stride })
    };
    sweep(len, rounds, offer)
}

/// Blocks are counted from the end of `len` items, where a cut renumbers the least.
fn from_end(block: &Block, len: usize) -> Range<usize> {
    len - block.items.end..len - block.items.start
}
