//! The one description of an input: its layout, what each column means, and its constraints.

use std::sync::Arc;

use super::constraint::Constraint;
use super::document::Document;
use super::format::{Column, Edges, Item, Place};
use super::formula::Measure;
use super::text::Text;

#[derive(Debug, Clone, PartialEq)]
pub struct Spec {
    pub format: Vec<Item>,
    pub roles: Vec<Role>,
    /// None, where a validator says what is legal.
    pub constraints: Vec<Constraint>,
    /// Lines of its source that were not understood, so that what it admits may not be legal.
    pub unread: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Role {
    /// Empty where it was inferred.
    pub name: String,
    pub place: Place,
    pub kind: Kind,
    /// The least and greatest integers seen, or allowed.
    pub range: (i64, i64),
    /// The ASCII characters seen or allowed, the simplest first.
    pub alphabet: Vec<u8>,
    /// An earlier field that was always equal to this one.
    pub twin: Option<Column>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The length of some lists or words.
    Count,
    /// A number of things that indices point at but that are not listed, such as vertices.
    Bound,
    /// A position among `of` things, counted from `base`. Values below that mean "none".
    Index {
        of: Column,
        base: i64,
    },
    Number,
    /// A word with as many letters as `length` says.
    Sized {
        length: Column,
    },
    Word,
}

impl Spec {
    /// `None` unless `text` has this layout.
    pub fn parse(&self, text: String) -> Option<Document> {
        Document::parse(&self.format, Arc::new(Text::new(text)))
    }

    pub fn admits(&self, document: &Document) -> bool {
        self.constraints.iter().all(|each| each.holds(document))
    }

    /// The roles of each shape.
    pub fn lines(&self) -> impl Iterator<Item = &[Role]> {
        self.roles
            .chunk_by(|a, b| a.place.shape.id == b.place.shape.id)
    }

    /// A column that mixes names with numbers suggests two kinds of line taken for one.
    pub fn mixed_columns(&self) -> usize {
        let named = |role: &&Role| role.alphabet.iter().any(u8::is_ascii_alphabetic);
        self.roles
            .iter()
            .filter(named)
            .filter(|role| role.range != (0, 0))
            .count()
    }

    /// Whether `role` is the `T` of `T` test cases that have sizes of their own.
    pub fn counts_cases(&self, role: &Role) -> bool {
        let leads = matches!(&self.format[..], [Item::Line(shape), Item::Repeat(_, body)]
            if shape.head == 1 && shape.id == role.place.column.shape && body.len() > 1);
        leads
            && self
                .roles
                .iter()
                .any(|inner| inner.is_size() && inner.place.depth() > 0)
    }

    pub fn role(&self, column: Column) -> &Role {
        &self.roles[self.position(column)]
    }

    /// The first pair of like indices in each shape that has one.
    pub fn edges(&self) -> Vec<Edges> {
        let pair = |pair: &[Role]| match pair[0].kind {
            Kind::Index { of, base } if pair[1].kind == pair[0].kind => Some(Edges {
                ends: [pair[0].place.column, pair[1].place.column],
                vertices: of,
                base,
            }),
            _ => None,
        };
        let rows = self
            .lines()
            .filter(|line| line[0].place.depth() > 0 && line[0].place.shape.tail.is_none());
        rows.filter_map(|line| line.windows(2).find_map(pair))
            .collect()
    }

    /// Whether `role` counts the vertices of some edges.
    pub fn has_edges(&self, role: &Role) -> bool {
        let mut edges = self.edges().into_iter();
        edges.any(|edges| edges.vertices == role.place.column)
    }

    pub fn position(&self, column: Column) -> usize {
        let mut roles = self.roles.iter();
        let position = roles.position(|role| role.place.column == column);
        position.expect("every column of the format has a role")
    }
}

impl Role {
    pub fn is_size(&self) -> bool {
        matches!(self.kind, Kind::Count | Kind::Bound)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sized { .. })
    }

    pub fn measure(&self) -> Measure {
        match self.is_word() {
            true => Measure::Length(self.place.column),
            false => Measure::Value(self.place.column),
        }
    }

    /// The simplest value that the samples suggest is allowed.
    pub fn floor(&self) -> i64 {
        let (low, high) = self.range;
        match self.kind {
            Kind::Count | Kind::Bound => low.clamp(0, 1),
            // A least index this near the base is a limit, and not chance.
            Kind::Index { base, .. } if low > base + 1 => base,
            _ => 0.clamp(low, high),
        }
    }
}
