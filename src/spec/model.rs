//! A format together with what each of its columns means.

use std::cmp::Reverse;
use std::sync::Arc;

use super::document::Document;
use super::format::{self, Column, Item, Place};
use super::order::rank;
use super::text::Text;

pub struct Model {
    pub format: Vec<Item>,
    pub roles: Vec<Role>,
}

pub struct Role {
    pub place: Place,
    pub kind: Kind,
    /// The least and greatest integers seen.
    pub range: (i64, i64),
    /// The ASCII characters seen, the simplest first.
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

/// Two columns of one line that point at the same things.
#[derive(Clone, Copy)]
pub struct Edges {
    pub ends: [Column; 2],
    pub vertices: Column,
    pub base: i64,
}

impl Model {
    /// `None` if a sample does not fit `format`.
    pub fn learn(format: Vec<Item>, samples: &[Arc<Text>]) -> Option<Model> {
        let parse = |text: &Arc<Text>| Document::parse(&format, text.clone());
        let documents: Vec<Document> = samples.iter().map(parse).collect::<Option<_>>()?;
        let counters = format::counters(&format);
        let role = |place| Role::observe(place, &counters, &documents);
        let roles = format::places(&format).into_iter().map(role).collect();
        let mut model = Model { format, roles };
        model.find_lengths(&documents);
        model.find_indices(&documents);
        Some(model)
    }

    pub fn parse(&self, text: String) -> Option<Document> {
        Document::parse(&self.format, Arc::new(Text::new(text)))
    }

    /// The roles of each shape.
    pub fn lines(&self) -> impl Iterator<Item = &[Role]> {
        self.roles.chunk_by(|a, b| a.place.shape == b.place.shape)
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
                .any(|inner| inner.is_size() && inner.place.depth > 0)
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
            .filter(|line| line[0].place.depth > 0 && line[0].place.shape.tail.is_none());
        rows.filter_map(|line| line.windows(2).find_map(pair))
            .collect()
    }

    fn position(&self, column: Column) -> usize {
        let mut roles = self.roles.iter();
        let position = roles.position(|role| role.place.column == column);
        position.expect("every column of the format has a role")
    }

    fn find_lengths(&mut self, documents: &[Document]) {
        for index in 0..self.roles.len() {
            let Role { place, kind, .. } = &self.roles[index];
            let column = place.column;
            let words = || documents.iter().flat_map(|document| document.words(column));
            // The length of a short number matches a small count too easily.
            let convincing = match kind {
                Kind::Word => words().any(|word| word.len() > 1),
                Kind::Number => words().any(|word| word.len() > 3) && words().nth(3).is_some(),
                _ => false,
            };
            let measures = |length: &Column| {
                let mut documents = documents.iter();
                documents.all(|document| has_length(document, column, *length))
            };
            let lengths = place.visible.iter().copied().filter(measures);
            // In a square grid, the number that does not count the rows counts the columns.
            let length = lengths.min_by_key(|&length| self.role(length).kind == Kind::Count);
            if let (true, Some(length)) = (convincing, length) {
                self.roles[index].kind = Kind::Sized { length };
                let position = self.position(length);
                self.roles[position].kind = Kind::Count;
            }
        }
    }

    fn find_indices(&mut self, documents: &[Document]) {
        // Lists go first: they show that the `N` of `N M` is a bound, and no index into `M`.
        let mut order: Vec<usize> = (0..self.roles.len()).collect();
        order.sort_by_key(|&index| Reverse(self.roles[index].place.nesting()));
        for index in order {
            let role = &self.roles[index];
            if role.kind != Kind::Number || role.range.0 < -1 {
                continue;
            }
            let can_bound = |other: &Column| {
                let other = self.role(*other);
                let listed = role.place.nesting() > other.place.nesting();
                other.is_size() || listed && other.kind == Kind::Number
            };
            let bounds = role.place.visible.iter().copied().filter(can_bound);
            let reaches =
                bounds.filter_map(|of| Some((reach(role.place.column, of, documents)?, of)));
            // Of equal bounds the first wins: `N M` names the vertices first.
            if let Some((_, of)) = reaches.rev().max_by(|a, b| a.0.total_cmp(&b.0)) {
                self.roles[index].kind = Kind::Index { of, base: 1 };
                let position = self.position(of);
                if self.roles[position].kind == Kind::Number {
                    self.roles[position].kind = Kind::Bound;
                }
            }
        }
        for index in 0..self.roles.len() {
            if let Kind::Index { of, base: 1 } = self.roles[index].kind
                && self.counts_from_zero(&self.roles[index], of, documents)
            {
                self.roles[index].kind = Kind::Index { of, base: 0 };
            }
        }
    }

    /// Decided by all the indices of a line, since the greater end of an edge is never 0.
    fn counts_from_zero(&self, role: &Role, bound: Column, documents: &[Document]) -> bool {
        let points = |other: &&Role| matches!(other.kind, Kind::Index { of, .. } if of == bound);
        let indices = || self.roles.iter().filter(points);
        let line = || indices().filter(|other| other.place.shape == role.place.shape);
        let below = |other: &Role| {
            documents.iter().all(|document| {
                let mut pairs = document.pairs(other.place.column, bound);
                pairs.all(|(a, b)| document.text.number(a) < document.text.number(b))
            })
        };
        let zero = |other: &Role| other.range.0 <= 0 && !marks_root(other, documents);
        line().all(below) && indices().filter(|other| below(other)).any(zero)
    }
}

impl Role {
    fn observe(place: Place, counters: &[Column], documents: &[Document]) -> Role {
        let column = place.column;
        let mut seen = [false; 256];
        let mut range = None;
        let mut kind = Kind::Number;
        for document in documents {
            for token in document.tokens(column) {
                for letter in document.text.word(token).bytes() {
                    seen[usize::from(letter)] = true;
                }
                match (document.text.number(token), range) {
                    (Some(n), Some((low, high))) => range = Some((n.min(low), n.max(high))),
                    (Some(n), None) => range = Some((n, n)),
                    (None, _) => kind = Kind::Word,
                }
            }
        }
        let mut alphabet: Vec<u8> = (0..128).filter(|&c| seen[usize::from(c)]).collect();
        alphabet.sort_by_key(|&letter| rank(letter));
        let equal = |other: &Column| {
            documents.iter().all(|document| {
                let mut pairs = document.pairs(column, *other);
                pairs.all(|(a, b)| document.text.word(a) == document.text.word(b))
            })
        };
        let earlier = |other: &Column| other.shape == column.shape && *other < column;
        if counters.contains(&column) {
            kind = Kind::Count;
        }
        Role {
            twin: place.visible.iter().copied().filter(earlier).find(equal),
            range: range.unwrap_or((0, 0)),
            place,
            kind,
            alphabet,
        }
    }

    pub fn is_size(&self) -> bool {
        matches!(self.kind, Kind::Count | Kind::Bound)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sized { .. })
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

/// Whether every word of `column` is as long as `length` says.
pub fn has_length(document: &Document, column: Column, length: Column) -> bool {
    let text = &document.text;
    let mut pairs = document.pairs(column, length);
    pairs.all(|(word, count)| text.number(count) == Some(text.word(word).len() as i64))
}

/// How near `column` comes to `bound` on average, as a share of it. `None` if it ever exceeds
/// the bound, or stays too far below to be related.
fn reach(column: Column, bound: Column, documents: &[Document]) -> Option<f64> {
    const NEAR: f64 = 0.3;
    let mut shares = Vec::new();
    for document in documents {
        let mut latest = None;
        for (token, limit) in document.pairs(column, bound) {
            let (value, most) = (document.text.number(token)?, document.text.number(limit)?);
            if value > most {
                return None;
            }
            if latest.replace(limit) != Some(limit) {
                shares.push(0.0);
            }
            let share = shares.last_mut()?;
            *share = (value as f64 / most.max(1) as f64).max(*share);
        }
    }
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    (mean >= NEAR).then_some(mean)
}

/// Whether 0 occurs once in each list while other values repeat, as in a list of parents.
fn marks_root(role: &Role, documents: &[Document]) -> bool {
    let column = role.place.column;
    let mut repeats = false;
    let mut once = role.range.0 == 0;
    for document in documents {
        let mut values: Vec<i64> = document.numbers(column).map(|(_, value)| value).collect();
        let lists = match column.tail {
            true => document.lines(column.shape).len(),
            false => document.blocks(column.shape).count(),
        };
        values.sort_unstable();
        once &= values.partition_point(|&value| value == 0) == lists;
        repeats |= values.chunk_by(PartialEq::eq).any(|run| run.len() > lists);
    }
    once && repeats
}
