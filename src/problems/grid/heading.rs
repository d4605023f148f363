//! The four directions on a grid. North is up.

use super::{Cell, Lines, pick};
use crate::model::Rng;

/// In clockwise order, so that a turn is an addition.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    North,
    East,
    South,
    West,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn random(rng: &mut Rng) -> Self {
        pick(rng, &Self::ALL)
    }

    /// The heading from `from` to the cell `to`, which is in the same row or column.
    pub fn between(from: Cell, to: Cell) -> Self {
        match (to.0.cmp(&from.0), to.1 > from.1) {
            (std::cmp::Ordering::Less, _) => Self::North,
            (std::cmp::Ordering::Greater, _) => Self::South,
            (_, true) => Self::East,
            (_, false) => Self::West,
        }
    }

    /// The heading after this many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub fn right(self) -> Self {
        self.turned(1)
    }

    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub fn left(self) -> Self {
        self.turned(3)
    }

    /// The quarter turns clockwise that lead to `other`, from 0 to 3.
    pub fn quarters_to(self, other: Self) -> usize {
        (other as usize + 4 - self as usize) % 4
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (isize, isize) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::North | Self::South)
    }

    /// The heading once rows have become columns.
    pub fn transposed(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// The heading once `lines` are in the opposite order.
    pub fn mirrored(self, lines: Lines) -> Self {
        if self.is_vertical() == (lines == Lines::Rows) {
            self.opposite()
        } else {
            self
        }
    }
}
