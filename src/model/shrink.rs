//! The contract between a problem's shrink passes and the engine's loop.

use std::iter::successors;
use std::ops::Range;

use super::Size;

pub trait Simplify: Sync {
    /// The order "smaller". It also gets candidates that may be illegal, and must not panic.
    fn size(&self, input: &str) -> Size;

    /// Proposes simpler inputs, once through every pass. It is called again while it gains.
    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped>;
}

/// The workers draw from a batch as they come free, so it may be long and made lazily.
pub type Batch<'a, T> = &'a mut (dyn Iterator<Item = T> + Send);

/// The engine's side of shrinking. It owns the cache, the budget and the best input so far.
pub trait Shrinker {
    fn best(&self) -> &str;

    /// The position of the first candidate that is strictly smaller, legal and fails in the same
    /// way, which becomes the best. One that is not smaller, or was tried before, costs nothing.
    fn offer(&mut self, candidates: Batch<String>) -> Result<Option<usize>, Stopped>;
}

impl dyn Shrinker + '_ {
    /// Like [`Shrinker::offer`], for candidates with a tag each. Gives the tag of the one taken.
    pub fn offer_tagged<T: Send>(
        &mut self,
        candidates: impl Iterator<Item = (T, String)> + Send,
    ) -> Result<Option<T>, Stopped> {
        let mut tags = Vec::new();
        let taken = self.offer(&mut candidates.map(|(tag, candidate)| {
            tags.push(tag);
            candidate
        }))?;
        Ok(taken.map(|position| tags.swap_remove(position)))
    }
}

/// Shrinking must stop now. Passes hand this up with `?`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stopped;

/// Goes once through `count` items in blocks of `size`, which start `stride` apart. A block that
/// is taken doubles the next. `offer` gets all the blocks ahead, and gives the first that was
/// taken, with the count of items after that.
pub fn sweep(
    mut count: usize,
    size: usize,
    stride: usize,
    mut offer: impl FnMut(Batch<Range<usize>>) -> Result<Option<(Range<usize>, usize)>, Stopped>,
) -> Result<(), Stopped> {
    let mut first = (0, size);
    loop {
        let next = |&(start, length): &(usize, usize)| match length > size {
            true => Some((start, size.max(length / 2))),
            false => Some((start + length.min(stride), length)),
        };
        let ahead = successors(Some(first), next).take_while(|&(start, _)| start < count);
        let mut blocks = ahead.map(|(start, length)| start..count.min(start + length));
        let Some((taken, left)) = offer(&mut blocks)? else {
            return Ok(());
        };
        (first, count) = ((taken.start, taken.len() * 2), left);
    }
}
