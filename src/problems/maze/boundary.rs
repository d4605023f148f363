//! Choosing K, and turning arrows, so that one scroll more or fewer changes the answer.

use rand::Rng as _;

use super::bfs;
use super::instance::{Arrows, Instance};
use crate::model::Rng;
use crate::problems::grid::{Heading, pick};

/// Arrows that wait for their K.
pub struct Sketch(pub Arrows, pub Supply);

/// How K is to be chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    /// Mostly at the boundary, on either side of it.
    Usual,
    /// Exactly enough: `Yes`.
    Enough,
    /// One too few: `No`, unless the maze needs no scroll.
    OneShort,
    /// This K, or the largest if that is less.
    Exactly(usize),
    Uniform,
}

impl Supply {
    pub const LARGEST: Self = Self::Exactly(usize::MAX);
}

impl Sketch {
    pub fn finish(self, largest_k: usize, rng: &mut Rng) -> Instance {
        let Self(mut arrows, supply) = self;
        let k = match supply {
            Supply::Usual => {
                let supply = match rng.random_range(0..20) {
                    0 => Supply::Exactly(0),
                    1 => pick(rng, &[Supply::LARGEST, Supply::Uniform]),
                    2..=11 => Supply::Enough,
                    _ => Supply::OneShort,
                };
                return Self(arrows, supply).finish(largest_k, rng);
            }
            Supply::Enough => ease(&mut arrows, largest_k, |count| rng.random_range(0..count)),
            Supply::OneShort => {
                let needed = ease(&mut arrows, largest_k + 1, |count| {
                    rng.random_range(0..count)
                });
                needed.saturating_sub(1)
            }
            Supply::Exactly(k) => k.min(largest_k),
            Supply::Uniform => rng.random_range(0..=largest_k),
        };
        Instance { arrows, k }
    }
}

/// Points arrows along the best walk until the maze needs a K of `limit` at the most, and
/// returns the K that it then needs. `choose` picks the next of so many turned arrows.
pub fn ease(arrows: &mut Arrows, limit: usize, mut choose: impl FnMut(usize) -> usize) -> usize {
    if let Some(needed) = bfs::needed_k_up_to(arrows, limit) {
        return needed;
    }
    let walk = bfs::best_walk(arrows);
    let mut turned: Vec<&[bfs::Step]> = walk.windows(2).collect();
    turned.retain(|pair| pair[0].lefts + pair[0].rights > 0);
    let (mut lefts, mut rights) = bfs::scrolls_on(&walk);
    while lefts.max(rights) > limit {
        let pair = turned.swap_remove(choose(turned.len()));
        let step = pair[0];
        if (step.lefts > 0 && lefts > limit) || (step.rights > 0 && rights > limit) {
            arrows[step.cell] = Heading::between(step.cell, pair[1].cell);
            lefts -= step.lefts;
            rights -= step.rights;
        }
    }
    bfs::needed_k_up_to(arrows, limit).expect("the eased walk is within the limit")
}

/// `instance` with a few arrows turned. If it was at the boundary it stays there, on its side.
pub fn mutate(instance: &Instance, largest_k: usize, rng: &mut Rng) -> Instance {
    let Instance { mut arrows, k } = instance.clone();
    let shape = arrows.shape();
    let needed = bfs::needed_k_up_to(&arrows, k + 1);
    let mut cell = shape.random_cell(rng);
    for _ in 0..rng.random_range(1..=3) {
        arrows[cell] = arrows[cell].turned(rng.random_range(1..4));
        cell = shape.step(cell, Heading::random(rng)).unwrap_or(cell);
    }
    let Some(short) = needed.and_then(|needed| needed.checked_sub(k)) else {
        return Instance { arrows, k };
    };
    let limit = if k == 0 { short } else { largest_k + short };
    let needed = ease(&mut arrows, limit, |count| rng.random_range(0..count));
    let k = needed.saturating_sub(short);
    Instance { arrows, k }
}
