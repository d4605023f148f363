//! What each column of a format means, judged by the samples.

use std::cmp::Reverse;
use std::sync::Arc;

use crate::model::interrupt;
use crate::spec::definition::{
    Column, Constraint, Count, Format, Item, Kind, Measure, Place, Role, Spec, Tail, Times,
    counters,
};
use crate::spec::input::{Document, Text, rank};
use crate::spec::math::Interval;

impl Spec {
    /// `None` if a sample does not fit `items`.
    pub fn with_roles(items: Vec<Item>, samples: &[Arc<Text>]) -> Option<Spec> {
        interrupt::check().ok()?;
        let format = Arc::new(Format::new(items));
        let documents = Document::parse_all(&format, samples)?;
        let counters = counters(&format.items);
        let roles = format
            .places
            .iter()
            .map(|place| Role::observe(place.clone(), &counters, &documents));
        let mut spec = Spec::without_constraints(format.clone(), roles.collect());
        spec.find_lengths(&documents);
        spec.find_indices(&documents);
        Some(spec)
    }

    /// A column that mixes names with numbers suggests two kinds of line taken for one.
    pub fn mixed_columns(&self) -> usize {
        let has_names = |role: &&Role| role.alphabet.iter().any(u8::is_ascii_alphabetic);
        let has_numbers = |role: &&Role| role.hull != Interval::default();
        self.roles
            .iter()
            .filter(has_names)
            .filter(has_numbers)
            .count()
    }

    /// Whether lines run to the end of the input after a number that could count them in some way
    /// that is not known, as with `N` and then `N * N` lines. No change is then safe without a validator.
    pub fn may_hide_a_count(&self, samples: &[Arc<Text>]) -> bool {
        let could_count = |text: &Arc<Text>| {
            let first = (text.token_count() > 0).then(|| text.number(0)).flatten();
            first.is_some_and(|first| (0..=text.line_count() as i64).contains(&first))
        };
        match &self.format.items[..] {
            // Numbers among names, in lines that nothing counts, are the headers of cases.
            [Item::Repeat(Times::ToEnd | Times::Until(_), _)] if self.mixed_columns() > 0 => true,
            [Item::Repeat(Times::ToEnd, body)] => {
                let unexplained = self
                    .roles
                    .first()
                    .is_some_and(|role| role.kind != Kind::Count);
                let free = |role: &Role| role.place.shape.tail == Some(Tail::Free);
                let vague = unexplained || body.len() > 1 && self.roles.iter().any(free);
                vague && samples.iter().all(could_count)
            }
            [.., last] => matches!(last, Item::Repeat(Times::ToEnd, _)),
            [] => false,
        }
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
                let constraint = Constraint::has_length(column, *length);
                documents
                    .iter()
                    .all(|document| self.holds(&constraint, &document.columns))
            };
            let lengths = place.visible.iter().copied().filter(measures);
            // In a square grid, the number that does not count the rows counts the columns.
            let length = lengths.min_by_key(|&length| self.role(length).kind == Kind::Count);
            if let (true, Some(length)) = (convincing, length) {
                self.roles[index].kind = Kind::Sized { length };
                self.roles[index].measure = Measure::Length(column);
                let position = self.format.position(length);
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
            if role.kind != Kind::Number || role.range().low < -1 {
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
            let vertices = reaches
                .clone()
                .find(|(_, of)| may_be_tree_end(&role.place, *of));
            // Of equal bounds the first wins: `N M` names the vertices first.
            let nearest = reaches.rev().max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, of)) = vertices.or(nearest) {
                self.roles[index].kind = Kind::Index { of, base: 1 };
                let position = self.format.position(of);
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
        let zero = |other: &Role| other.range().low <= 0 && !marks_root(other, documents);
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
            name: String::new(),
            twin: place.visible.iter().copied().filter(earlier).find(equal),
            hull: range.map_or_else(Interval::default, |(low, high)| Interval::new(low, high)),
            spelling: None,
            measure: if kind == Kind::Word {
                Measure::Length(column)
            } else {
                Measure::Value(column)
            },
            place,
            kind,
            alphabet,
        }
    }
}

/// Whether it is one of the first two numbers in `vertices - 1` lines. In a few samples, an end of a
/// tree's edge may well stay below some other number too.
fn may_be_tree_end(place: &Place, vertices: Column) -> bool {
    let one_fewer = Count::Linear {
        column: vertices,
        per: 1,
        offset: -1,
    };
    !place.column.tail
        && place.shape.head >= 2
        && place.column.slot < 2
        && place.count() == Some(&one_fewer)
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
    let mut once = role.range().low == 0;
    for document in documents {
        let mut values: Vec<i64> = document.numbers(column).map(|(_, value)| value).collect();
        let lists = if column.tail {
            document.lines(column.shape).len()
        } else {
            document.blocks(column.shape).count()
        };
        values.sort_unstable();
        once &= values.partition_point(|&value| value == 0) == lists;
        repeats |= values.chunk_by(PartialEq::eq).any(|run| run.len() > lists);
    }
    once && repeats
}
