//! Patterns of arrows, at any shape.

use rand::Rng as _;

use super::instance::{Arrows, transposed};
use crate::model::Rng;
use crate::problems::grid::Heading::{self, East, North, South, West};
use crate::problems::grid::{Cell, FIRST_CELL, Grid, Shape, pick};

/// Each arrow is one of `choices`.
pub fn scattered(rng: &mut Rng, shape: Shape, choices: &[Heading]) -> Arrows {
    Grid::from_fn(shape, |_| pick(rng, choices))
}

pub fn random(rng: &mut Rng, shape: Shape) -> Arrows {
    scattered(rng, shape, &Heading::ALL)
}

/// Mostly toward the goal, so that many walks merge and few scrolls go far.
pub fn downstream(rng: &mut Rng, shape: Shape) -> Arrows {
    scattered(
        rng,
        shape,
        &[East, East, East, South, South, South, West, North],
    )
}

/// Away from the goal, so that every step takes a scroll.
pub fn upstream(rng: &mut Rng, shape: Shape) -> Arrows {
    let choices: [&[Heading]; 5] = [
        &[North],
        &[West],
        &[North, West],
        &[North, North, North, West],
        &[North, North, North, West, West, West, East, South],
    ];
    let choices = pick(rng, &choices);
    scattered(rng, shape, choices)
}

/// Every way forward needs a half turn or the same quarter turn, which takes the largest K.
pub fn costliest(shape: Shape) -> Arrows {
    Grid::from_fn(shape, |(row, column)| {
        if shape.rows - row > shape.columns - column {
            North
        } else {
            West
        }
    })
}

/// Small closed loops all over the grid.
pub fn cycles(rng: &mut Rng, shape: Shape) -> Arrows {
    let mut arrows = random(rng, shape);
    for _ in 0..shape.area().div_ceil(4) {
        let (top, left) = shape.random_cell(rng);
        let bottom = (top + rng.random_range(0..3)).min(shape.rows - 1);
        let right = (left + rng.random_range(0..3)).min(shape.columns - 1);
        let mut ring: Vec<Cell> = (left..=right).map(|column| (top, column)).collect();
        ring.extend((top + 1..=bottom).map(|row| (row, right)));
        ring.extend((left..right).rev().map(|column| (bottom, column)));
        ring.extend((top..bottom).rev().map(|row| (row, left)));
        if rng.random() {
            ring.reverse();
        }
        point_along(&mut arrows, &ring);
    }
    arrows
}

/// Most arrows on the border lead off the grid.
pub fn leaky(rng: &mut Rng, shape: Shape) -> Arrows {
    let mut arrows = downstream(rng, shape);
    for cell in shape.cells() {
        let first = Heading::random(rng);
        let mut headings = (0..4).map(|quarters| first.turned(quarters));
        if let Some(off) = headings.find(|&heading| shape.step(cell, heading).is_none())
            && rng.random_ratio(2, 3)
        {
            arrows[cell] = off;
        }
    }
    arrows
}

/// A random walk from the first cell to the last that repeats no cell.
fn winding_path(rng: &mut Rng, shape: Shape) -> Vec<Cell> {
    let mut seen = Grid::filled(shape, false);
    seen[FIRST_CELL] = true;
    let mut path = vec![FIRST_CELL];
    let firsts: &[Heading] = pick(
        rng,
        &[&Heading::ALL[..], &[East, South, East, South, North]],
    );
    while let Some(&cell) = path.last().filter(|&&cell| cell != shape.last_cell()) {
        let (first, spin) = (pick(rng, firsts), pick(rng, &[1, 3]));
        let next = (0..4)
            .filter_map(|turns| shape.step(cell, first.turned(turns * spin)))
            .find(|&next| !seen[next]);
        match next {
            Some(next) => {
                seen[next] = true;
                path.push(next);
            }
            None => drop(path.pop()),
        }
    }
    path
}

/// A path from the first cell to the last through every cell. Where both sides are even there
/// is none, and it leaves out one.
fn full_path(shape: Shape) -> Vec<Cell> {
    let Shape { rows, columns } = shape;
    let swept = if rows % 2 == 1 { rows } else { rows - 2 };
    let mut path: Vec<Cell> = Shape::of(swept, columns)
        .cells()
        .map(|(row, at)| (row, if row % 2 == 0 { at } else { columns - 1 - at }))
        .collect();
    if swept < rows {
        let zigzag = (0..2 * columns).map(|at| (swept + at.div_ceil(2) % 2, at / 2));
        path.extend(zigzag.take(2 * columns - (1 - columns % 2)));
    }
    path
}

fn point_along(arrows: &mut Arrows, path: &[Cell]) {
    for pair in path.windows(2) {
        arrows[pair[0]] = Heading::between(pair[0], pair[1]);
    }
}

/// What it takes to pass a cell of a path.
#[derive(Debug, Clone, Copy)]
pub enum Toll {
    Left,
    Right,
    HalfTurn,
}

/// Turns arrows of `path`, on random cells and in the order given, so that they take `tolls`.
fn charge(rng: &mut Rng, arrows: &mut Arrows, path: &[Cell], tolls: &[Toll]) {
    let choices = path.len() - 1;
    // A toll near the goal punishes a search that spends its scroll on an early short cut.
    let earliest = pick(
        rng,
        &[0, 0, choices / 2, choices.saturating_sub(tolls.len() + 1)],
    );
    let mut places: Vec<usize> = (earliest..choices).collect();
    let mut chosen = Vec::new();
    while chosen.len() < tolls.len() && !places.is_empty() {
        chosen.push(places.swap_remove(rng.random_range(0..places.len())));
    }
    chosen.sort_unstable();
    for (place, toll) in chosen.into_iter().zip(tolls) {
        let arrow = &mut arrows[path[place]];
        *arrow = match toll {
            Toll::Left => arrow.right(),
            Toll::Right => arrow.left(),
            Toll::HalfTurn => arrow.opposite(),
        };
    }
}

/// A winding path with `tolls` on it, among arrows that help little.
pub fn planted(rng: &mut Rng, shape: Shape, tolls: &[Toll]) -> Arrows {
    let mut arrows = if rng.random() {
        upstream(rng, shape)
    } else {
        random(rng, shape)
    };
    let path = winding_path(rng, shape);
    point_along(&mut arrows, &path);
    charge(rng, &mut arrows, &path, tolls);
    arrows
}

/// The longest walk that takes no scroll.
pub fn serpentine(shape: Shape) -> Arrows {
    let mut arrows = Grid::filled(shape, East);
    point_along(&mut arrows, &full_path(shape));
    arrows
}

/// A serpentine along the rows or the columns, with `tolls` on it.
pub fn serpentine_with(rng: &mut Rng, shape: Shape, tolls: &[Toll]) -> Arrows {
    let is_transposed = rng.random();
    let shape = match is_transposed {
        true => Shape::of(shape.columns, shape.rows),
        false => shape,
    };
    let mut arrows = serpentine(shape);
    arrows[shape.last_cell()] = Heading::random(rng);
    charge(rng, &mut arrows, &full_path(shape), tolls);
    match is_transposed {
        true => transposed(&arrows),
        false => arrows,
    }
}

/// Turns the arrows near the goal away from it, so that a search sees all the rest and fails.
pub fn sealed(mut arrows: Arrows) -> Arrows {
    const DEPTH: usize = 4;
    let shape = arrows.shape();
    let (bottom, right) = shape.last_cell();
    let hostile = costliest(shape);
    for cell in shape.cells() {
        if bottom - cell.0 + right - cell.1 <= DEPTH {
            arrows[cell] = hostile[cell];
        }
    }
    arrows
}
