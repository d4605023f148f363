//! The shapes that are small enough for every instance of them to be tried.

use super::Shape;
use std::ops::RangeInclusive;

/// The largest area of a tiny instance.
pub const TINY_CELLS: usize = 6;

/// Above this area a shrunk input is seldom near a tiny one, so less is spent on looking.
const NEAR_TINY_CELLS: usize = 40;

/// Every shape with an area in `areas`: the smallest first, and among equals the squarest.
pub fn shapes(areas: RangeInclusive<usize>) -> impl Iterator<Item = Shape> + Clone {
    areas.flat_map(|area| {
        (1..=area.isqrt())
            .rev()
            .filter(move |&short| area.is_multiple_of(short))
            .flat_map(move |short| {
                let long = area / short;
                let tall = (long != short).then_some(Shape::of(long, short));
                std::iter::once(Shape::of(short, long)).chain(tall)
            })
    })
}

/// The largest area to try in full below an input of `area`, and whether it leaves no gap.
pub fn reach_below(area: usize) -> (usize, bool) {
    let affordable = if area > NEAR_TINY_CELLS {
        TINY_CELLS - 1
    } else {
        TINY_CELLS
    };
    (affordable.min(area - 1), area - 1 <= affordable)
}
