//! Every maze of a tiny shape, by number.

use std::ops::RangeInclusive;

use super::bounds::{Bounds, FEWEST_CELLS};
use super::instance::{Arrows, Instance};
use crate::model::Enumeration;
use crate::problems::grid::tiny::{reach_below, shapes};
use crate::problems::grid::{Grid, Heading, Shape};

/// Three scrolls of a kind allow everything that can be done to one cell.
const TELLING_K: usize = 3;

/// The arrows from the plainest to the least plain.
pub const PLAINEST_FIRST: [Heading; 4] =
    [Heading::East, Heading::South, Heading::West, Heading::North];

pub fn arrow_patterns(shape: Shape) -> usize {
    PLAINEST_FIRST.len().pow(shape.area() as u32)
}

pub fn arrows(shape: Shape, mut pattern: usize) -> Arrows {
    Grid::from_fn(shape, |_| {
        let arrow = PLAINEST_FIRST[pattern % PLAINEST_FIRST.len()];
        pattern /= PLAINEST_FIRST.len();
        arrow
    })
}

fn telling_ks(bounds: &Bounds) -> usize {
    bounds.largest_k.min(TELLING_K) + 1
}

pub fn count(bounds: &Bounds, shape: Shape) -> usize {
    arrow_patterns(shape) * telling_ks(bounds)
}

pub fn instance(bounds: &Bounds, shape: Shape, number: usize) -> Instance {
    Instance {
        arrows: arrows(shape, number / telling_ks(bounds)),
        k: number % telling_ks(bounds),
    }
}

/// The tiny inputs with fewer cells than `area`: all those with a small K, then the others.
pub fn below(bounds: &Bounds, area: usize) -> Enumeration {
    let (most, complete) = reach_below(area);
    let with = move |ks: RangeInclusive<usize>| {
        shapes(FEWEST_CELLS..=most)
            .flat_map(move |shape| ks.clone().map(move |k| (shape, k)))
            .flat_map(|(shape, k)| {
                (0..arrow_patterns(shape)).map(move |pattern| {
                    let arrows = arrows(shape, pattern);
                    Instance { arrows, k }.text()
                })
            })
    };
    let small = telling_ks(bounds) - 1;
    Enumeration {
        inputs: Box::new(with(0..=small).chain(with(small + 1..=bounds.largest_k))),
        complete,
    }
}
