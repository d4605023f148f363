//! What the robot and the arrow maze share: a grid, and how one is read, drawn and shrunk.

mod forms;
mod heading;
pub mod models;
pub mod reader;
pub mod references;
pub mod schedule;
pub mod shrink;
#[cfg(test)]
pub mod testing;
pub mod tiny;

use std::ops::{Index, IndexMut, Range};
use std::time::Duration;

use rand::Rng as _;

pub use forms::Form;
pub use heading::Heading;

use crate::locale::{Message, Phrase, ToMessage};
use crate::model::Reading;
use crate::model::{About, Comparison, Extent, Legality, Limits, Rng, Rule, Scale, Size};

/// A row and a column, from 0.
pub type Cell = (usize, usize);

pub const FIRST_CELL: Cell = (0, 0);

/// The size of text that is no grid, so that it is never taken for a smaller input.
pub const UNREADABLE: Size = Size {
    units: u64::MAX,
    detail: [u64::MAX; 3],
};

/// Every grid problem has 2 s, and a short answer.
pub fn about(id: &'static str, title: &'static str, memory_mb: u64) -> About<'static> {
    About {
        id,
        title,
        marks: &[],
        limits: Limits {
            time: Duration::from_secs(2),
            memory_bytes: memory_mb << 20,
            output_bytes: 1 << 20,
            has_allowances: true,
        },
        // The runs are enough for every robot input up to 6 cells; a quarter of them, up to 5.
        scale: Scale {
            unit: "cell",
            bands: [4, 16, 100, 1000],
            shrink_runs: 60_000,
        },
        legality_of_clean: Legality::Validated,
        comparison: Comparison::by(Rule::Boj),
        has_checker: false,
        may_have_many_answers: false,
        grows: false,
        is_named_by_hash: false,
        former_id: None,
        has_reference: true,
        is_interactive: false,
        is_from_boj: true,
        is_package: false,
        description: None,
    }
}

/// The labels whose condition holds.
pub fn labels<const N: usize>(table: [(bool, Phrase); N]) -> Vec<Message> {
    let holding = table.into_iter().filter(|(holds, _)| *holds);
    holding.map(|(_, label)| label.to_message()).collect()
}

/// A cell as the input counts it, from 1.
pub fn name_cell((row, column): Cell) -> String {
    format!("({},{})", row + 1, column + 1)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub const fn of(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub fn extent(self) -> Extent {
        Extent(vec![self.rows as u64, self.columns as u64])
    }

    pub fn readings(self, largest: Self) -> Vec<Reading> {
        let sides = [
            ("rows", self.rows, largest.rows),
            ("columns", self.columns, largest.columns),
        ];
        Vec::from(sides.map(|(name, value, limit)| Reading {
            name: name.into(),
            value: value as u64,
            limit: Some(limit as u64),
        }))
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    pub fn fits_in(self, limit: Shape) -> bool {
        self.rows <= limit.rows && self.columns <= limit.columns
    }

    pub fn last_cell(self) -> Cell {
        (self.rows - 1, self.columns - 1)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| (row, column)))
    }

    pub fn random_cell(self, rng: &mut Rng) -> Cell {
        (
            rng.random_range(0..self.rows),
            rng.random_range(0..self.columns),
        )
    }

    /// The cell one step from `cell`, unless that is outside.
    pub fn step(self, (row, column): Cell, heading: Heading) -> Option<Cell> {
        let (down, right) = heading.offset();
        let row = row.wrapping_add_signed(down);
        let column = column.wrapping_add_signed(right);
        (row < self.rows && column < self.columns).then_some((row, column))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL
            .into_iter()
            .filter_map(move |heading| self.step(cell, heading))
    }

    pub fn count(self, lines: Lines) -> usize {
        match lines {
            Lines::Rows => self.rows,
            Lines::Columns => self.columns,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lines {
    Rows,
    Columns,
}

impl Lines {
    pub const BOTH: [Self; 2] = [Self::Rows, Self::Columns];

    /// `cell` with `change` applied to its row, or to its column.
    pub fn shift(self, (row, column): Cell, change: impl Fn(usize) -> usize) -> Cell {
        match self {
            Self::Rows => (change(row), column),
            Self::Columns => (row, change(column)),
        }
    }
}

/// A rectangle of at least one cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    shape: Shape,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(shape: Shape, value: T) -> Self {
        Self::from_values(shape, vec![value; shape.area()])
    }

    pub fn from_fn(shape: Shape, mut value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(shape.area());
        shape.cells().for_each(|cell| values.push(value(cell)));
        Self::from_values(shape, values)
    }

    /// `values` go row by row.
    pub fn from_values(shape: Shape, values: Vec<T>) -> Self {
        assert_eq!(values.len(), shape.area());
        Self { shape, values }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks_exact(self.shape.columns)
    }

    pub fn map<U: Copy>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let values = self.values.iter().copied().map(change).collect();
        Grid::from_values(self.shape, values)
    }

    pub fn transposed(&self) -> Self {
        let shape = Shape::of(self.shape.columns, self.shape.rows);
        Self::from_fn(shape, |(row, column)| self[(column, row)])
    }

    /// The grid with its rows, or its columns, in the opposite order.
    pub fn mirrored(&self, lines: Lines) -> Self {
        let last = self.shape.count(lines) - 1;
        Self::from_fn(self.shape, |cell| self[lines.shift(cell, |at| last - at)])
    }

    /// What is left when a block of lines goes, unless that is nothing.
    pub fn without(&self, lines: Lines, block: &Range<usize>) -> Option<Self> {
        let size = (self.shape.rows, self.shape.columns);
        let (rows, columns) = lines.shift(size, |count| count - block.len());
        let source = |at| {
            if at < block.start {
                at
            } else {
                at + block.len()
            }
        };
        (rows > 0 && columns > 0).then(|| {
            Self::from_fn(Shape::of(rows, columns), |cell| {
                self[lines.shift(cell, source)]
            })
        })
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Cell) -> &T {
        &self.values[row * self.shape.columns + column]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, (row, column): Cell) -> &mut T {
        &mut self.values[row * self.shape.columns + column]
    }
}

/// One of `choices`, each as likely as the next.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}
