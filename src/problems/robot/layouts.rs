//! Patterns of walls, at any shape.

use rand::Rng as _;

use crate::model::Rng;
use crate::problems::grid::{Cell, FIRST_CELL, Grid, Heading, Lines, Shape, pick};

pub type Walls = Grid<bool>;

pub fn open(shape: Shape) -> Walls {
    Grid::filled(shape, false)
}

pub fn scattered(rng: &mut Rng, shape: Shape, percent: u32) -> Walls {
    let threshold = u32::MAX / 100 * percent;
    Grid::from_fn(shape, |_| rng.random::<u32>() < threshold)
}

/// A few walls in the open, where many routes nearly tie and the order of a search matters.
pub fn pebbles(rng: &mut Rng, shape: Shape) -> Walls {
    let mut walls = open(shape);
    for _ in 0..rng.random_range(1..=2 + shape.area() / 12) {
        walls[shape.random_cell(rng)] = true;
    }
    walls
}

/// Straight corridors that cross, so that the shortest way is seldom the one with fewest turns.
pub fn corridors(rng: &mut Rng, shape: Shape) -> Walls {
    let mut walls = Grid::filled(shape, true);
    let mut dug = vec![shape.random_cell(rng)];
    let longest = shape.rows.max(shape.columns);
    for _ in 0..rng.random_range(longest..=2 * longest + 2) {
        let (mut cell, heading) = (pick(rng, &dug), Heading::random(rng));
        walls[cell] = false;
        for _ in 0..rng.random_range(1..=longest) {
            let Some(next) = shape.step(cell, heading) else {
                break;
            };
            cell = next;
            if std::mem::take(&mut walls[cell]) {
                dug.push(cell);
            }
        }
    }
    walls
}

/// Winding passages with exactly one way between any two cells.
pub fn labyrinth(rng: &mut Rng, shape: Shape) -> Walls {
    let mut walls = Grid::filled(shape, true);
    let mut trail = vec![shape.random_cell(rng)];
    walls[trail[0]] = false;
    while let Some(&cell) = trail.last() {
        let makes_no_loop = |next: Cell| {
            shape
                .neighbours(next)
                .all(|side| side == cell || walls[side])
        };
        let first = Heading::random(rng);
        let next = (0..4)
            .filter_map(|quarters| shape.step(cell, first.turned(quarters)))
            .find(|&next| walls[next] && makes_no_loop(next));
        match next {
            Some(next) => {
                walls[next] = false;
                trail.push(next);
            }
            None => drop(trail.pop()),
        }
    }
    walls
}

/// One corridor round the border.
pub fn ring(shape: Shape) -> Walls {
    Grid::from_fn(shape, |cell| {
        shape.neighbours(cell).count() == Heading::ALL.len()
    })
}

/// One corridor from the first cell, along every second row.
pub fn serpentine(shape: Shape) -> Walls {
    Grid::from_fn(shape, |(row, column)| match row % 4 {
        1 => column != shape.columns - 1,
        3 => column != 0,
        _ => false,
    })
}

/// One corridor from the first cell, clockwise to the middle.
pub fn spiral(shape: Shape) -> Walls {
    let mut walls = Grid::filled(shape, true);
    let (mut cell, mut heading) = (FIRST_CELL, Heading::East);
    loop {
        walls[cell] = false;
        let is_clear =
            |next: Cell| walls[next] && shape.neighbours(next).all(|at| at == cell || walls[at]);
        let onward = [heading, heading.right()].into_iter().find_map(|heading| {
            let next = shape.step(cell, heading)?;
            is_clear(next).then_some((next, heading))
        });
        match onward {
            Some(pose) => (cell, heading) = pose,
            None => return walls,
        }
    }
}

/// One corridor from the first cell, up and down diagonal staircases. Two cells in three are
/// on it and each costs a turn and a `Go`, which gives the largest answers that are known.
pub fn staircases(shape: Shape) -> Walls {
    Grid::from_fn(shape, |(row, column)| match (row + column) % 6 {
        2 => row != 0 && column != shape.columns - 1,
        5 => column != 0 && row != shape.rows - 1,
        _ => false,
    })
}

/// `layout` in a random one of its eight orientations, and where its first cell went.
pub fn oriented(rng: &mut Rng, shape: Shape, layout: fn(Shape) -> Walls) -> (Walls, Cell) {
    let mut walls = if rng.random() {
        layout(shape)
    } else {
        layout(Shape::of(shape.columns, shape.rows)).transposed()
    };
    let mut first = FIRST_CELL;
    for lines in Lines::BOTH {
        if rng.random() {
            walls = walls.mirrored(lines);
            first = lines.shift(first, |_| shape.count(lines) - 1);
        }
    }
    (walls, first)
}
