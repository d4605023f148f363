//! Builds robot instances: a pattern of walls, and a start and a goal on it.

use rand::Rng as _;

use super::instance::{Instance, Pose};
use super::layouts::{self, Walls};
use super::near_ties::{Costs, NearTie};
use super::track;
use crate::model::Rng;
use crate::problems::grid::{Cell, FIRST_CELL, Heading, Shape, pick};

#[derive(Clone, Copy)]
pub enum Spot {
    First,
    TopRight,
    BottomLeft,
    Last,
    Middle,
    LastRow,
    LastColumn,
}

impl Spot {
    fn draw(self, rng: &mut Rng, shape: Shape) -> Cell {
        let (bottom, right) = shape.last_cell();
        match self {
            Self::First => FIRST_CELL,
            Self::TopRight => (0, right),
            Self::BottomLeft => (bottom, 0),
            Self::Last => (bottom, right),
            Self::Middle => (bottom / 2, right / 2),
            Self::LastRow => (bottom, shape.random_cell(rng).1),
            Self::LastColumn => (shape.random_cell(rng).0, right),
        }
    }
}

/// The instance of this shape with about the largest answer.
pub fn longest(shape: Shape) -> Instance {
    let walls = layouts::staircases(shape);
    let pose = |cell| Pose {
        cell,
        heading: Heading::North,
    };
    Instance {
        start: pose(FIRST_CELL),
        goal: pose(track::farthest(&walls, FIRST_CELL)),
        walls,
    }
}

fn any_heading(rng: &mut Rng, cell: Cell) -> Pose {
    let heading = Heading::random(rng);
    Pose { cell, heading }
}

/// `start` and `goal` must be on one piece of track.
fn between(rng: &mut Rng, walls: Walls, start: Cell, goal: Cell) -> Instance {
    let (start, goal) = (any_heading(rng, start), any_heading(rng, goal));
    Instance { walls, start, goal }
}

/// A start on a large piece of track, and a goal that is more often far than near.
pub fn anywhere(rng: &mut Rng, mut walls: Walls) -> Instance {
    const TRIES: usize = 4;
    let shape = walls.shape();
    let mut piece = Vec::new();
    for _ in 0..TRIES {
        let start = shape.random_cell(rng);
        if !walls[start] && piece.len() * 4 <= shape.area() {
            piece = std::cmp::max_by_key(piece, track::reachable(&walls, start), Vec::len);
        }
    }
    if piece.is_empty() {
        piece = track::reachable(&walls, shape.random_cell(rng));
        walls[piece[0]] = false;
    }
    let nearest = pick(rng, &[0, piece.len() / 2, piece.len() * 3 / 4]);
    let goal = pick(rng, &piece[nearest..]);
    between(rng, walls, piece[0], goal)
}

pub fn across(rng: &mut Rng, shape: Shape, wall_percent: u32, from: Spot, to: Spot) -> Instance {
    let walls = layouts::scattered(rng, shape, wall_percent);
    let (start, goal) = (from.draw(rng, shape), to.draw(rng, shape));
    Instance::joining(walls, any_heading(rng, start), any_heading(rng, goal))
}

pub fn end_to_end(rng: &mut Rng, shape: Shape, layout: fn(Shape) -> Walls) -> Instance {
    let (walls, first) = layouts::oriented(rng, shape, layout);
    let last = track::farthest(&walls, first);
    let (start, goal) = pick(rng, &[(first, last), (last, first)]);
    between(rng, walls, start, goal)
}

pub fn at_rest(instance: Instance) -> Instance {
    Instance {
        goal: instance.start,
        ..instance
    }
}

pub fn random(rng: &mut Rng, shape: Shape) -> Instance {
    let percent = pick(rng, &[5, 10, 15, 20, 25, 30, 40, 50]);
    let walls = layouts::scattered(rng, shape, percent);
    anywhere(rng, walls)
}

pub fn sparse(rng: &mut Rng, shape: Shape) -> Instance {
    let walls = layouts::pebbles(rng, shape);
    anywhere(rng, walls)
}

/// What `build` makes, with a goal of the first of `kinds` that has one. It gives up after a
/// few grids.
pub fn near_tie(
    rng: &mut Rng,
    shape: Shape,
    build: fn(&mut Rng, Shape) -> Instance,
    kinds: &[NearTie],
) -> Instance {
    const TRIES: usize = 2;
    for _ in 0..TRIES {
        let instance = build(rng, shape);
        let costs = Costs::from(&instance.walls, instance.start);
        let mut goals = kinds.iter().map(|&kind| costs.goals(kind));
        if let Some(goals) = goals.find(|goals| !goals.is_empty()) {
            let goal = pick(rng, &goals);
            return Instance { goal, ..instance };
        }
    }
    build(rng, shape)
}

/// A corridor round an island, and a start near a corner that faces away from it.
pub fn ring(rng: &mut Rng, shape: Shape) -> Instance {
    let (walls, corner) = layouts::oriented(rng, shape, layouts::ring);
    let along = if shape.rows > shape.columns {
        Heading::South
    } else {
        Heading::East
    };
    let heading = if shape.step(corner, along).is_some() {
        along
    } else {
        along.opposite()
    };
    let cell = shape.step(corner, heading).unwrap_or(corner);
    let goal = pick(rng, &track::reachable(&walls, cell));
    Instance {
        walls,
        start: Pose { cell, heading },
        goal: any_heading(rng, goal),
    }
}

pub fn sparse_or_open(rng: &mut Rng, shape: Shape) -> Instance {
    if rng.random() {
        sparse(rng, shape)
    } else {
        anywhere(rng, layouts::open(shape))
    }
}

pub fn sparse_or_random(rng: &mut Rng, shape: Shape) -> Instance {
    pick::<fn(&mut Rng, Shape) -> Instance>(rng, &[sparse, random])(rng, shape)
}

pub fn corridors(rng: &mut Rng, shape: Shape) -> Instance {
    let walls = layouts::corridors(rng, shape);
    anywhere(rng, walls)
}

pub fn labyrinth(rng: &mut Rng, shape: Shape) -> Instance {
    let mut walls = layouts::labyrinth(rng, shape);
    for _ in 0..pick(rng, &[0, shape.rows, shape.area() / 6]) {
        walls[shape.random_cell(rng)] = false;
    }
    anywhere(rng, walls)
}

pub fn corners(rng: &mut Rng, shape: Shape) -> Instance {
    use Spot::{BottomLeft, First, Last, LastColumn, LastRow, TopRight};
    let ends = [
        (First, Last),
        (TopRight, BottomLeft),
        (First, LastRow),
        (First, LastColumn),
        (BottomLeft, Last),
        (TopRight, Last),
    ];
    let (one, other) = pick(rng, &ends);
    let (from, to) = pick(rng, &[(one, other), (other, one)]);
    let percent = pick(rng, &[0, 5, 10, 20, 30]);
    across(rng, shape, percent, from, to)
}

pub fn same_cell(rng: &mut Rng, shape: Shape) -> Instance {
    let mut instance = at_rest(random(rng, shape));
    if rng.random() {
        instance.goal.heading = Heading::random(rng);
    }
    instance
}

pub fn uniform(rng: &mut Rng, shape: Shape) -> Instance {
    let percent = rng.random_range(0..=40);
    let mut walls = layouts::scattered(rng, shape, percent);
    let start = shape.random_cell(rng);
    walls[start] = false;
    let goal = pick(rng, &track::reachable(&walls, start));
    between(rng, walls, start, goal)
}

/// `instance` with a few cells, or one of its ends, changed.
pub fn mutate(instance: &Instance, rng: &mut Rng) -> Instance {
    let Instance {
        mut walls,
        mut start,
        mut goal,
    } = instance.clone();
    let shape = walls.shape();
    let mut cell = shape.random_cell(rng);
    match rng.random_range(0..12) {
        0 => start = any_heading(rng, cell),
        1 => goal = any_heading(rng, track::farthest(&walls, start.cell)),
        2 => (start, goal) = (any_heading(rng, goal.cell), any_heading(rng, start.cell)),
        3 => goal.heading = Heading::random(rng),
        _ => {
            for _ in 0..rng.random_range(1..=4) {
                walls[cell] = !walls[cell];
                cell = shape.step(cell, Heading::random(rng)).unwrap_or(cell);
            }
        }
    }
    Instance::joining(walls, start, goal)
}
