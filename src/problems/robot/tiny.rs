//! Every robot instance of a tiny shape, by number.

use std::sync::LazyLock;

use super::instance::{BY_CODE, Instance, Pose};
use super::track;
use crate::model::Enumeration;
use crate::problems::grid::tiny::{TINY_CELLS, reach_below, shapes};
use crate::problems::grid::{Cell, Grid, Shape};

const HEADING_PAIRS: usize = BY_CODE.len() * BY_CODE.len();

/// An instance without its headings.
struct Placement {
    wall_bits: u32,
    start: Cell,
    goal: Cell,
}

static PLACEMENTS: LazyLock<Vec<(Shape, Vec<Placement>)>> = LazyLock::new(|| {
    let shapes = shapes(1..=TINY_CELLS);
    shapes.map(|shape| (shape, place(shape))).collect()
});

fn walls(shape: Shape, bits: u32) -> Grid<bool> {
    Grid::from_fn(shape, |(row, column)| {
        bits >> (row * shape.columns + column) & 1 == 1
    })
}

/// Every legal placement, those with the fewest walls first.
fn place(shape: Shape) -> Vec<Placement> {
    let mut placements = Vec::new();
    for wall_bits in 0..1 << shape.area() {
        let walls = walls(shape, wall_bits);
        for start in shape.cells().filter(|&cell| !walls[cell]) {
            let goals = track::reachable(&walls, start).into_iter();
            placements.extend(goals.map(|goal| Placement {
                wall_bits,
                start,
                goal,
            }));
        }
    }
    placements.sort_by_key(|placement| placement.wall_bits.count_ones());
    placements
}

fn placements(shape: Shape) -> &'static [Placement] {
    let found = PLACEMENTS.iter().find(|(known, _)| *known == shape);
    found.map_or(&[], |(_, placements)| placements)
}

pub fn count(shape: Shape) -> usize {
    placements(shape).len() * HEADING_PAIRS
}

pub fn instance(shape: Shape, number: usize) -> Instance {
    let placement = &placements(shape)[number / HEADING_PAIRS];
    let pose = |cell, code: usize| Pose {
        cell,
        heading: BY_CODE[code % BY_CODE.len()],
    };
    Instance {
        walls: walls(shape, placement.wall_bits),
        start: pose(placement.start, number / BY_CODE.len()),
        goal: pose(placement.goal, number),
    }
}

/// The tiny inputs with fewer cells than `area`.
pub fn below(area: usize) -> Enumeration {
    let (most, complete) = reach_below(area);
    let inputs = shapes(1..=most)
        .flat_map(|shape| (0..count(shape)).map(move |number| instance(shape, number).text()));
    Enumeration {
        inputs: Box::new(inputs),
        complete,
    }
}
