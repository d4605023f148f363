//! The shapes that a family of cases takes, and how large they are drawn.

use rand::Rng as _;

use super::{Shape, pick};
use crate::model::Rng;

/// How large a case is. Cost grows with area, so the larger ones are rare.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Magnitude {
    Small,
    Medium,
    Large,
    Largest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Any,
    /// At least 4 by 4 where the limit allows, for patterns that need room.
    Roomy,
    /// At least 6 by 6 where the limit allows, so that several routes compete.
    Spacious,
    Row,
    Column,
    /// More columns than rows.
    Wide,
    /// More rows than columns.
    Tall,
    /// The limit itself.
    Largest,
    /// One row and one column short of the limit, which changes the parity of both.
    AlmostLargest,
    /// Each side uniformly random up to the limit, whatever the magnitude.
    Uniform,
}

impl Form {
    pub fn includes(self, shape: Shape) -> bool {
        match self {
            Self::Row => shape.rows == 1,
            Self::Column => shape.columns == 1,
            Self::Wide => shape.columns > shape.rows,
            Self::Tall => shape.rows > shape.columns,
            _ => true,
        }
    }

    /// Whether it has a shape within `limit` with at least `fewest_cells`.
    pub fn fits_in(self, limit: Shape, fewest_cells: usize) -> bool {
        match self {
            Self::Row => limit.columns >= fewest_cells,
            Self::Column => limit.rows >= fewest_cells,
            Self::Wide => limit.columns >= 2,
            Self::Tall => limit.rows >= 2,
            _ => limit.area() >= fewest_cells,
        }
    }

    /// A shape within `limit`, for which [`Form::fits_in`] must hold.
    pub fn draw(
        self,
        rng: &mut Rng,
        magnitude: Magnitude,
        limit: Shape,
        fewest_cells: usize,
    ) -> Shape {
        let Shape { rows, columns } = limit;
        let shape = match self {
            Self::Any => block(rng, magnitude, limit, 2),
            Self::Roomy => block(rng, magnitude, limit, 4),
            Self::Spacious => block(rng, magnitude, limit, 6),
            Self::Row => Shape::of(1, length(rng, magnitude, columns)),
            Self::Column => Shape::of(length(rng, magnitude, rows), 1),
            Self::Wide => {
                let columns = length(rng, magnitude, columns);
                Shape::of(breadth(rng, magnitude, rows.min(columns - 1)), columns)
            }
            Self::Tall => {
                let rows = length(rng, magnitude, rows);
                Shape::of(rows, breadth(rng, magnitude, columns.min(rows - 1)))
            }
            Self::Largest => limit,
            Self::AlmostLargest => Shape::of((rows - 1).max(1), (columns - 1).max(1)),
            Self::Uniform => Shape::of(side(rng, 1, rows, rows), side(rng, 1, columns, columns)),
        };
        if shape.area() >= fewest_cells {
            shape
        } else if columns >= fewest_cells {
            Shape::of(1, fewest_cells)
        } else {
            Shape::of(fewest_cells, 1)
        }
    }
}

fn side(rng: &mut Rng, least: usize, most: usize, limit: usize) -> usize {
    rng.random_range(least.min(limit)..=most.min(limit))
}

fn block(rng: &mut Rng, magnitude: Magnitude, limit: Shape, least: usize) -> Shape {
    let (least, most) = match magnitude {
        Magnitude::Small => (least, pick(rng, &[3, 4, 5, 6, 8, 9]).max(least + 2)),
        Magnitude::Medium => (7, pick(rng, &[12, 16, 22, 30])),
        Magnitude::Large => (31, usize::MAX),
        Magnitude::Largest => return limit,
    };
    Shape::of(
        side(rng, least, most, limit.rows),
        side(rng, least, most, limit.columns),
    )
}

/// The long side of a strip. Strips have few cells, so a medium one may be as long as any.
fn length(rng: &mut Rng, magnitude: Magnitude, limit: usize) -> usize {
    match magnitude {
        Magnitude::Small => side(rng, 3, 12, limit),
        Magnitude::Medium if rng.random_ratio(3, 4) => side(rng, 13, limit, limit),
        _ => limit,
    }
}

fn breadth(rng: &mut Rng, magnitude: Magnitude, limit: usize) -> usize {
    match magnitude {
        Magnitude::Large => side(rng, 5, limit, limit),
        _ => side(rng, 2, 4, limit),
    }
}
