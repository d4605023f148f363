//! What the cells of a column may have to be together: as an array, a string or a grid.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

use crate::spec::components::Components;
use crate::spec::document::Document;
use crate::spec::format::Column;
use crate::spec::reader::Line;

/// A way to see a column as tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct View {
    pub column: Column,
    /// A cell is a character and a row a word; otherwise they are a token and a line.
    pub letters: bool,
    /// A table is a block of lines; otherwise it is one line.
    pub blocks: bool,
}

pub struct Table {
    pub cells: Vec<i64>,
    /// The end of each row in `cells`.
    ends: Vec<usize>,
    /// Its first token.
    pub start: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Arrangement {
    Distinct,
    Sorted,
    Reversed,
    NoEqualNeighbours,
    Palindrome,
    EachTwice,
    /// Consecutive values, in any order.
    Permutation,
    Rectangular,
    Symmetric,
    BalancedBrackets,
    /// Each cell is below its own position; the first cell has the position `first`.
    PointsBack {
        first: i64,
    },
    NoFixedPoint {
        first: i64,
    },
    /// The cells are the parents, counted from `base`, of the things from `first` on.
    Forest {
        base: i64,
        first: i64,
    },
    /// A part holds only these values.
    Holds(Part, BTreeSet<i64>),
    /// A value occurs so many times.
    Occurs(i64, RangeInclusive<usize>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    First,
    Last,
    Diagonal,
    Border,
}

impl Arrangement {
    pub fn holds(&self, table: &Table) -> bool {
        let cells = &table.cells;
        let is_pair = |run: &[i64]| run.len() == 2;
        match *self {
            Self::Distinct => table.sorted().is_sorted_by(|a, b| a < b),
            Self::Sorted => cells.is_sorted(),
            Self::Reversed => cells.iter().rev().is_sorted(),
            Self::NoEqualNeighbours => cells.is_sorted_by(|a, b| a != b),
            Self::Palindrome => cells.iter().eq(cells.iter().rev()),
            Self::EachTwice => table.sorted().chunk_by(PartialEq::eq).all(is_pair),
            Self::Permutation => table.sorted().is_sorted_by(|a, b| a + 1 == *b),
            Self::Rectangular => table.rows().all(|row| row.len() == table.ends[0]),
            Self::Symmetric => table.is_symmetric(),
            Self::BalancedBrackets => table.is_balanced(),
            Self::PointsBack { first } => (first..).zip(cells).all(|(own, &cell)| cell < own),
            Self::NoFixedPoint { first } => (first..).zip(cells).all(|(own, &cell)| cell != own),
            Self::Forest { base, first } => table.is_forest(base, first),
            Self::Holds(part, ref values) => table.part(part).iter().all(|it| values.contains(it)),
            Self::Occurs(value, ref times) => times.contains(&table.count(value)),
        }
    }
}

impl View {
    pub fn tables(self, document: &Document) -> impl Iterator<Item = Table> {
        let blocks = document.blocks(self.column.shape);
        let groups =
            blocks.flat_map(move |block| block.chunks(if self.blocks { block.len() } else { 1 }));
        groups.map(move |lines| self.table(document, lines))
    }

    fn table(self, document: &Document, lines: &[Line]) -> Table {
        let (mut cells, mut ends) = (Vec::new(), Vec::new());
        for line in lines {
            for token in document.cells(self.column, line) {
                let word = document.text.word(token);
                if self.letters {
                    cells.extend(word.bytes().map(i64::from));
                } else {
                    cells.push(document.text.number(token).unwrap_or_else(|| key(word)));
                }
            }
            ends.push(cells.len());
        }
        let start = document.cells(self.column, &lines[0]).start;
        Table { cells, ends, start }
    }
}

/// A number for a word: equal for equal words, and ordered like their first four letters.
fn key(word: &str) -> i64 {
    let prefix = word.bytes().chain([0; 4]).take(4);
    let prefix = prefix.fold(0, |key, letter| key << 8 | i64::from(letter));
    let mut hasher = DefaultHasher::new();
    word.hash(&mut hasher);
    prefix << 28 | (hasher.finish() >> 36) as i64
}

impl Table {
    fn row(&self, row: usize) -> &[i64] {
        let start = row.checked_sub(1).map_or(0, |above| self.ends[above]);
        &self.cells[start..self.ends[row]]
    }

    fn rows(&self) -> impl Iterator<Item = &[i64]> {
        (0..self.ends.len()).map(|row| self.row(row))
    }

    fn sorted(&self) -> Vec<i64> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells
    }

    pub fn is_square(&self) -> bool {
        self.rows().all(|row| row.len() == self.ends.len())
    }

    pub fn count(&self, value: i64) -> usize {
        self.cells.iter().filter(|&&cell| cell == value).count()
    }

    pub fn part(&self, part: Part) -> Vec<i64> {
        self.places(part)
            .into_iter()
            .map(|at| self.cells[at])
            .collect()
    }

    /// The positions of a part in `cells`.
    pub fn places(&self, part: Part) -> Vec<usize> {
        let (all, rows) = (0..self.cells.len(), self.ends.len());
        let row = |row: usize| self.ends[row] - self.row(row).len()..self.ends[row];
        match part {
            Part::First => all.take(1).collect(),
            Part::Last => all.rev().take(1).collect(),
            Part::Diagonal if self.is_square() => all.step_by(rows + 1).collect(),
            Part::Diagonal => Vec::new(),
            Part::Border => {
                let sides = (0..rows).flat_map(|it| [row(it).next(), row(it).next_back()]);
                sides.flatten().chain(row(0)).chain(row(rows - 1)).collect()
            }
        }
    }

    fn is_symmetric(&self) -> bool {
        let len = self.ends.len();
        let mirrored = |r: usize| (0..r).all(|c| self.row(r)[c] == self.row(c)[r]);
        self.is_square() && (0..len).all(mirrored)
    }

    fn is_balanced(&self) -> bool {
        let mut closers = Vec::new();
        for letter in self
            .cells
            .iter()
            .filter_map(|&cell| u8::try_from(cell).ok())
        {
            match letter {
                b'(' => closers.push(b')'),
                b'[' => closers.push(b']'),
                b'{' => closers.push(b'}'),
                b')' | b']' | b'}' if closers.pop() != Some(letter) => return false,
                _ => {}
            }
        }
        closers.is_empty()
    }

    fn is_forest(&self, base: i64, first: i64) -> bool {
        let len = self.cells.len() + 1;
        let mut components = Components::new(len);
        let children = usize::from(first > base)..;
        children.zip(&self.cells).all(|(child, &parent)| {
            usize::try_from(parent - base)
                .ok()
                .is_none_or(|parent| parent < len && components.merge(child, parent))
        })
    }
}
