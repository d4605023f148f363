//! Rules on the cells of a column taken together: as an array, a string or a grid.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Rule;
use crate::spec::components::Components;
use crate::spec::document::Document;
use crate::spec::format::Column;
use crate::spec::model::{Kind, Role};
use crate::spec::reader::Line;

/// With more different values than this, cells are data and not symbols with a meaning each.
const SYMBOLS: usize = 12;
/// A symbol that never occurs more often than this is a marker, such as a start.
const MARKERS: usize = 4;
/// Markers are also looked for in a grid of up to this many different characters.
const LETTERS: usize = 64;
/// A part of a table is limited to the symbols seen there, if each was seen this often.
const OFTEN: usize = 8;

/// A way to see a column as tables.
#[derive(Clone, Copy)]
struct View {
    column: Column,
    /// A cell is a character and a row a word; otherwise they are a token and a line.
    letters: bool,
    /// A table is a block of lines; otherwise it is one line.
    blocks: bool,
}

struct Table {
    cells: Vec<i64>,
    /// The end of each row in `cells`.
    ends: Vec<usize>,
}

type Test = Box<dyn Fn(&Table) -> bool>;

pub fn rules(role: &Role, documents: &[Document]) -> Vec<Rule> {
    let column = role.place.column;

    let mut rules: Vec<Rule> = Vec::new();
    for (letters, blocks) in [(false, false), (false, true), (true, false), (true, true)] {
        let has_several_cells = blocks || letters || column.tail;
        if !has_several_cells || letters && !role.is_word() || blocks && role.place.depth == 0 {
            continue;
        }
        let view = View {
            column,
            letters,
            blocks,
        };
        let tables: Vec<Table> = documents
            .iter()
            .flat_map(|document| view.tables(document))
            .collect();
        let mut tests = arrangements(role.kind);
        if !role.is_size() && (letters || !matches!(role.kind, Kind::Sized { .. })) {
            tests.extend(landmarks(&tables));
        }
        tests.retain(|test| tables.iter().all(test));
        if !tests.is_empty() {
            rules.push(Box::new(move |document| {
                view.tables(document)
                    .all(|table| tests.iter().all(|test| test(&table)))
            }));
        }
    }
    rules
}

fn arrangements(kind: Kind) -> Vec<Test> {
    let mut tests: Vec<Test> = vec![
        Box::new(|table| table.sorted().is_sorted_by(|a, b| a < b)),
        Box::new(|table| table.cells.is_sorted()),
        Box::new(|table| table.cells.iter().rev().is_sorted()),
        Box::new(|table| table.cells.windows(2).all(|pair| pair[0] != pair[1])),
        Box::new(|table| table.cells.iter().eq(table.cells.iter().rev())),
        Box::new(|table| {
            table
                .sorted()
                .chunk_by(PartialEq::eq)
                .all(|run| run.len() == 2)
        }),
        Box::new(|table| table.sorted().windows(2).all(|pair| pair[1] == pair[0] + 1)),
        Box::new(|table| table.rows().all(|row| row.len() == table.ends[0])),
        Box::new(Table::is_symmetric),
        Box::new(Table::is_balanced),
    ];
    if let Kind::Index { base, .. } = kind {
        // The first cell belongs to the first thing or, if the root is left out, the second.
        for first in [base, base + 1] {
            tests.push(Box::new(move |table| {
                (first..).zip(&table.cells).all(|(own, &cell)| cell < own)
            }));
            tests.push(Box::new(move |table| {
                (first..).zip(&table.cells).all(|(own, &cell)| cell != own)
            }));
            tests.push(Box::new(move |table| table.is_forest(base, first)));
        }
    }
    tests
}

/// Tests that certain values keep their places or their numbers.
fn landmarks(tables: &[Table]) -> Vec<Test> {
    let mut totals: BTreeMap<i64, usize> = BTreeMap::new();
    for &cell in tables.iter().flat_map(|table| &table.cells) {
        *totals.entry(cell).or_default() += 1;
    }
    let symbolic = totals.len() <= SYMBOLS;
    // In one or two tables of data, whatever stands in a place seems to belong there.
    let credible = tables.len() > 2 || totals.len() <= MARKERS;
    let mut tests: Vec<Test> = Vec::new();

    let parts: [fn(&Table) -> Vec<i64>; 4] = [
        |table| table.cells.first().copied().into_iter().collect(),
        |table| table.cells.last().copied().into_iter().collect(),
        Table::diagonal,
        Table::border,
    ];
    for part in parts {
        let cells: Vec<i64> = tables.iter().flat_map(part).collect();
        let seen: BTreeSet<i64> = cells.iter().copied().collect();
        let often = cells.len() >= OFTEN * seen.len();
        if seen.len() == 1 && (credible || often) || symbolic && often && !seen.is_empty() {
            tests.push(Box::new(move |table| {
                part(table).iter().all(|cell| seen.contains(cell))
            }));
        }
    }

    // Among data, only the least value can be a marker: a root, or the gap in a puzzle.
    let cells: usize = totals.values().sum();
    let is_letter = |symbol: &i64| totals.len() <= LETTERS && *symbol >= i64::from(b' ');
    for (rank, (&symbol, &total)) in totals.iter().enumerate().take(LETTERS) {
        if !(symbolic || tables.len() > 2 && (rank == 0 || is_letter(&symbol))) {
            continue;
        }
        let count = move |table: &Table| table.cells.iter().filter(|&&cell| cell == symbol).count();
        let counts: BTreeSet<usize> = tables.iter().map(count).collect();
        let (Some(&least), Some(&most)) = (counts.first(), counts.last()) else {
            continue;
        };
        // A symbol that is rare and yet always there was put there on purpose.
        let rare = symbolic && total * totals.len() * 3 < cells;
        let allowed = match least == most {
            true if most <= MARKERS => least..=most,
            _ if rare => least.min(1)..=most,
            _ => continue,
        };
        tests.push(Box::new(move |table| allowed.contains(&count(table))));
    }
    tests
}

impl View {
    fn tables(self, document: &Document) -> impl Iterator<Item = Table> {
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
        Table { cells, ends }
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

    fn is_square(&self) -> bool {
        self.rows().all(|row| row.len() == self.ends.len())
    }

    fn diagonal(&self) -> Vec<i64> {
        let len = if self.is_square() { self.ends.len() } else { 0 };
        (0..len).map(|at| self.row(at)[at]).collect()
    }

    fn border(&self) -> Vec<i64> {
        let sides = self
            .rows()
            .flat_map(|row| row.first().into_iter().chain(row.last()));
        let (top, bottom) = (self.row(0), self.row(self.ends.len() - 1));
        sides.chain(top).chain(bottom).copied().collect()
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

    /// Whether the cells are the parents, without a cycle, of the things from `first` on.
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
