//! Shrinking passes that work on any grid problem.

use std::marker::PhantomData;
use std::ops::Range;

use super::{Lines, Shape};
use crate::model::{Round, Shrinker, Stopped, sweep};

/// The most blocks that a pass cuts cells into, since a run on a large grid is slow.
const MOST_BLOCKS: usize = 64;

/// Up to this area, runs are cheap enough to try several changes together.
pub const SMALL_AREA: usize = 100;

pub trait Shrinkable: Sized + Send + Sync {
    /// `input` is legal and clean.
    fn of(input: &str) -> Self;

    fn to_text(&self) -> String;

    fn shape(&self) -> Shape;

    /// Legal instances that lack `block` of the lines, the nearest to this one first.
    fn without(&self, lines: Lines, block: &Range<usize>) -> Vec<Self>;
}

/// A [`Shrinker`] that speaks of instances in place of text.
pub struct Passes<'a, T> {
    shrinker: &'a mut dyn Shrinker,
    pub has_gained: bool,
    instance: PhantomData<T>,
}

impl<'a, T: Shrinkable> Passes<'a, T> {
    pub fn new(shrinker: &'a mut dyn Shrinker) -> Self {
        Self {
            shrinker,
            has_gained: false,
            instance: PhantomData,
        }
    }

    pub fn best(&self) -> T {
        T::of(self.shrinker.best())
    }

    /// Tries `candidates` in order until one is taken.
    pub fn first_of(
        &mut self,
        candidates: impl IntoIterator<Item = T, IntoIter: Send>,
    ) -> Result<bool, Stopped> {
        let mut texts = candidates.into_iter().map(|instance| instance.to_text());
        let is_taken = self.shrinker.offer(&mut texts)?.is_some();
        self.has_gained |= is_taken;
        Ok(is_taken)
    }

    /// Tries what `propose` makes of the best, and again after each gain.
    pub fn repeat(&mut self, propose: impl Fn(&T) -> Vec<T>) -> Result<(), Stopped> {
        while self.first_of(propose(&self.best()))? {}
        Ok(())
    }

    /// Removes rows and columns, cut into each number of `parts` in turn. The two take turns,
    /// so that a fault that needs every row does not keep the columns waiting.
    pub fn remove_lines(&mut self, parts: &[usize]) -> Result<(), Stopped> {
        for &parts in parts {
            for lines in Lines::BOTH {
                let count = |instance: &T| instance.shape().count(lines);
                let all = count(&self.best());
                let size = all.div_ceil(parts).min(all - 1).max(1);
                let once = |last: Option<usize>, _| last.is_none().then_some(size);
                self.sweep(once, count, |instance, block| {
                    instance.without(lines, &block)
                })?;
            }
        }
        Ok(())
    }

    /// Removes some of what `count` counts: all of it, then halves, quarters and so on.
    pub fn remove_blocks(
        &mut self,
        count: impl Fn(&T) -> usize,
        remove: impl Fn(&T, Range<usize>) -> Vec<T> + Sync,
    ) -> Result<(), Stopped> {
        let halving = |last: Option<usize>, count: usize| match last {
            Some(1) => None,
            _ => Some(last.map_or(count, |size| size.div_ceil(2)))
                .filter(|size| *size > 0 && size * MOST_BLOCKS >= count),
        };
        self.sweep(halving, count, remove)
    }

    fn sweep(
        &mut self,
        sizes: impl Fn(Option<usize>, usize) -> Option<usize> + Sync,
        count: impl Fn(&T) -> usize,
        remove: impl Fn(&T, Range<usize>) -> Vec<T> + Sync,
    ) -> Result<(), Stopped> {
        let rounds = |last, count| sizes(last, count).map(|size| Round { size, stride: size });
        sweep(count(&self.best()), rounds, |blocks| {
            let best = self.best();
            let candidates = blocks.flat_map(|block| {
                let smaller = remove(&best, block.items.clone()).into_iter();
                smaller.map(move |instance| (block.clone(), instance.to_text()))
            });
            let taken = self.shrinker.offer_tagged(candidates)?;
            self.has_gained |= taken.is_some();
            Ok(taken.map(|block| (block, count(&self.best()))))
        })
    }

    /// Bisects for the smallest near-square on which the instance that `build` makes fails.
    /// Removing lines tears a long route, so a fault that needs one is shrunk by building anew.
    pub fn rebuild(&mut self, limit: Shape, build: impl Fn(Shape) -> T) -> Result<(), Stopped> {
        let area = self.best().shape().area();
        if area <= SMALL_AREA {
            return Ok(());
        }
        let ladder: Vec<Shape> = (2..=limit.rows)
            .flat_map(|side| [Shape::of(side - 1, side), Shape::of(side, side)])
            .filter(|shape| shape.fits_in(limit) && shape.area() < area)
            .collect();
        let (mut low, mut high) = (0, ladder.len() - 1);
        if !self.first_of([build(ladder[high])])? {
            return Ok(());
        }
        while low < high {
            let middle = low.midpoint(high);
            if self.first_of([build(ladder[middle])])? {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        Ok(())
    }

    /// The way out of a local minimum: removes one line, together with each change that `vary`
    /// makes to what is left. It is costly, so it waits until nothing else gains.
    pub fn remove_line_and(&mut self, vary: impl Fn(&T) -> Vec<T> + Sync) -> Result<(), Stopped> {
        let best = self.best();
        let shape = best.shape();
        if self.has_gained || shape.area() > SMALL_AREA {
            return Ok(());
        }
        let smaller = Lines::BOTH
            .into_iter()
            .flat_map(|lines| (0..shape.count(lines)).map(move |at| (lines, at..at + 1)))
            .flat_map(|(lines, block)| best.without(lines, &block));
        self.first_of(smaller.flat_map(|instance| vary(&instance)))?;
        Ok(())
    }
}

/// The cuts for [`Passes::remove_lines`] that gain the most for the fewest runs, and the rest.
pub const COARSE: &[usize] = &[1, 2, 4];
pub const FINE: &[usize] = &[8, 16, 32, 64, usize::MAX];
