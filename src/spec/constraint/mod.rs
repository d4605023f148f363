//! What an input must meet besides its layout, as data: it can be checked, shown or drawn from.

mod graph;
mod relation;
mod table;
mod token;

use std::collections::{BTreeSet, HashSet};

pub use graph::{Network, Topology};
pub use relation::{Reach, Relation, Ways};
pub use table::{Arrangement, Part, Table, View};
pub use token::{Property, Spelling, decimal};

use super::document::Document;
use super::format::Column;
use super::formula::{Formula, Measure};

#[derive(Debug, Clone, PartialEq)]
pub enum Constraint {
    HasTokens,
    Each(Measure, Property),
    Spelled(Column, Spelling),
    Compare(Relation),
    /// Of the sum of the left side, as far as `Reach` says.
    Sum(Relation, Reach),
    /// No two lines of a block have the same tokens in all these columns.
    Distinct(Vec<Column>),
    /// Each token of the first column occurs in the second, as a name in a query must.
    Among(Column, Column),
    /// Of the whole lines of the shape with this id.
    Lines(usize, Lines),
    Table(View, Vec<Arrangement>),
    Graph(Network, Topology),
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
        Self::Compare(Relation::new(
            Formula::Read(Measure::Length(column)),
            Ways::EQUAL,
            length,
        ))
    }

    /// Those that it is about.
    pub fn columns(&self) -> Vec<Column> {
        match self {
            Self::HasTokens | Self::Lines(..) => Vec::new(),
            Self::Each(measure, _) => vec![measure.column()],
            Self::Spelled(column, _)
            | Self::Among(column, _)
            | Self::Table(View { column, .. }, _) => vec![*column],
            Self::Compare(relation) | Self::Sum(relation, _) => relation.columns().collect(),
            Self::Distinct(columns) => columns.clone(),
            Self::Graph(network, _) => network.ends.into(),
        }
    }

    pub fn holds(&self, document: &Document) -> bool {
        self.breach(document).is_none()
    }

    /// The first token at which it does not hold, or the start of the first list that breaks it.
    pub fn breach(&self, document: &Document) -> Option<usize> {
        let word = |token: &usize| document.text.word(*token);
        let unless = |holds: bool| (!holds).then_some(0);
        match self {
            Self::HasTokens => unless(document.text.token_count() > 0),
            Self::Each(measure, property) => (document.tokens(measure.column())).find(|token| {
                let value = measure.of(word(token));
                !value.is_some_and(|it| property.holds(&it))
            }),
            Self::Spelled(column, spelling) => {
                (document.tokens(*column)).find(|it| !spelling.holds(word(it)))
            }
            Self::Compare(relation) => relation.breach(document),
            Self::Sum(relation, reach) => relation.breach_by_sum(document, *reach),
            Self::Distinct(columns) => {
                document.blocks(columns[0].shape).find_map(|block| {
                    let mut seen = HashSet::new();
                    let tokens = |line| {
                        columns
                            .iter()
                            .map(move |it| document.cells(*it, line).start)
                    };
                    let mut lines = block.iter();
                    tokens(lines.find(|line| {
                        !seen.insert(Vec::from_iter(tokens(line).map(|it| word(&it))))
                    })?)
                    .next()
                })
            }
            Self::Among(column, list) => {
                let members: HashSet<&str> = document.words(*list).collect();
                (document.tokens(*column)).find(|it| !members.contains(word(it)))
            }
            Self::Lines(shape, lines) => unless(lines.hold(document, *shape)),
            Self::Table(view, all) => (view.tables(document))
                .find(|table| !all.iter().all(|arrangement| arrangement.holds(table)))
                .map(|table| table.start),
            Self::Graph(network, topology) => topology.breach(document, network),
        }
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
