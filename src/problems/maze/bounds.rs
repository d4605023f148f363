//! The bounds of the three arrow mazes. They come from published solutions, not the statements.

use crate::problems::grid::Shape;

#[derive(Debug, PartialEq, Eq)]
pub struct Bounds {
    pub id: &'static str,
    pub title: &'static str,
    /// The largest size that is generated unless a larger one is asked for.
    pub usual: Shape,
    /// The largest size that is accepted.
    pub legal: Shape,
    pub largest_k: usize,
}

pub static BOUNDS: [Bounds; 3] = [
    Bounds {
        id: "20419",
        title: "Arrow maze, Easy (화살표 미로)",
        usual: Shape::of(50, 50),
        legal: Shape::of(50, 50),
        largest_k: 1,
    },
    Bounds {
        id: "20420",
        title: "Arrow maze, Normal (화살표 미로)",
        usual: Shape::of(50, 50),
        legal: Shape::of(50, 50),
        largest_k: 150,
    },
    Bounds {
        id: "20421",
        title: "Arrow maze, Hard (화살표 미로)",
        usual: Shape::of(50, 50),
        legal: Shape::of(150, 150),
        largest_k: 1_500,
    },
];

/// The statement may exclude a maze of one cell, and real solutions differ on it.
pub const FEWEST_CELLS: usize = 2;
