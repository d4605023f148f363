//! What an input must meet besides its layout, as data: it can be checked, shown or drawn from.

mod graph;
mod table;
mod token;

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashSet};

pub use graph::Topology;
pub use table::{Arrangement, Part, Table, View};
pub use token::{Property, Spelling, decimal};

use super::document::Document;
use super::format::{Column, Edges};

#[derive(Debug, Clone, PartialEq)]
pub enum Constraint {
    HasTokens,
    Each(Measure, Property),
    Spelled(Column, Spelling),
    /// The ways in which the first may compare with the second, which is visible from it.
    Compare(Measure, BTreeSet<Ordering>, Measure),
    /// The values of the first column add up to the second.
    Sum(Column, Column),
    /// Each token of the first column occurs in the second, as a name in a query must.
    Among(Column, Column),
    /// Of the whole lines of the shape with this id.
    Lines(usize, Lines),
    Table(View, Vec<Arrangement>),
    Graph(Edges, Topology),
}

/// The integer that each token of a column stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Value(Column),
    Length(Column),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Lines {
    Occur,
    NotBlank,
    /// Within each block.
    Distinct,
    OneOf(BTreeSet<String>),
}

impl Constraint {
    /// That every word of `column` is as long as `length` says.
    pub fn has_length(column: Column, length: Column) -> Self {
        let (actual, stated) = (Measure::Length(column), Measure::Value(length));
        Self::Compare(actual, [Ordering::Equal].into(), stated)
    }

    pub fn holds(&self, document: &Document) -> bool {
        match self {
            Self::HasTokens => document.text.token_count() > 0,
            Self::Each(measure, property) => (document.tokens(measure.column())).all(|token| {
                measure
                    .of(document, token)
                    .is_some_and(|it| property.holds(it))
            }),
            Self::Spelled(column, spelling) => document.words(*column).all(|it| spelling.holds(it)),
            Self::Compare(left, ways, right) => {
                left.orders(*right, document).all(|way| ways.contains(&way))
            }
            Self::Sum(column, total) => adds_up(document, *column, *total),
            Self::Among(column, list) => {
                let members: HashSet<&str> = document.words(*list).collect();
                document.words(*column).all(|word| members.contains(word))
            }
            Self::Lines(shape, lines) => lines.hold(document, *shape),
            Self::Table(view, all) => (view.tables(document))
                .all(|table| all.iter().all(|arrangement| arrangement.holds(&table))),
            Self::Graph(edges, topology) => topology.holds(document, *edges),
        }
    }
}

impl Measure {
    pub fn new(column: Column, is_word: bool) -> Self {
        match is_word {
            true => Self::Length(column),
            false => Self::Value(column),
        }
    }

    fn column(self) -> Column {
        let (Self::Value(column) | Self::Length(column)) = self;
        column
    }

    fn of(self, document: &Document, token: usize) -> Option<i64> {
        match self {
            Self::Value(_) => document.text.number(token),
            Self::Length(_) => Some(document.text.word(token).len() as i64),
        }
    }

    /// How each token compares with the one of `other` that is in force there.
    pub fn orders(self, other: Self, document: &Document) -> impl Iterator<Item = Ordering> {
        let pairs = document.pairs(self.column(), other.column());
        pairs.map(move |(a, b)| self.of(document, a).cmp(&other.of(document, b)))
    }
}

impl Lines {
    fn hold(&self, document: &Document, shape: usize) -> bool {
        let mut lines = document.texts(document.lines(shape));
        match self {
            Self::Occur => lines.next().is_some(),
            Self::NotBlank => lines.all(|line| !line.is_empty()),
            Self::Distinct => (document.blocks(shape))
                .all(|block| document.texts(block).collect::<HashSet<_>>().len() == block.len()),
            Self::OneOf(allowed) => lines.all(|line| allowed.contains(line)),
        }
    }
}

/// Whether the values of `column` add up to the `total` that is in force for them.
fn adds_up(document: &Document, column: Column, total: Column) -> bool {
    let number = |token| i128::from(document.text.number(token).unwrap_or(0));
    let mut pairs = document.pairs(column, total).peekable();
    while let Some((first, total)) = pairs.next() {
        let rest = std::iter::from_fn(|| pairs.next_if(|&(_, other)| other == total));
        if number(first) + rest.map(|(token, _)| number(token)).sum::<i128>() != number(total) {
            return false;
        }
    }
    true
}
