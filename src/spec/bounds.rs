//! The least and the greatest value that each column can have, by all the constraints together.

use super::constraint::{Constraint, Relation, Spelling, Ways};
use super::description::Spec;
use super::format::Column;
use super::formula::{Formula, Measure, Span};
use super::number::{Number, ONE, ZERO};

/// How often a bound may be handed on.
const ROUNDS: usize = 12;
/// A bound that only follows from a longer formula is looked for up to ten to this power.
const FARTHEST: usize = 40;

pub enum Unbounded {
    Below,
    Above,
    /// Its bounds leave no value.
    Empty,
}

impl Spec {
    /// What the constraints on `column` speak of: its value, or the length of a word.
    pub fn measure_of(&self, column: Column) -> Measure {
        let spelt = self.spellings(column).find_map(|spelling| match spelling {
            Spelling::Places(places) => Some(Measure::Decimal(column, *places)),
            Spelling::OneOf(all) if all.iter().all(|it| Number::parse(it, 0).is_some()) => None,
            _ => Some(Measure::Length(column)),
        });
        spelt.unwrap_or(Measure::Value(column))
    }

    pub fn spellings(&self, column: Column) -> impl Iterator<Item = &Spelling> {
        self.constraints.iter().filter_map(move |it| match it {
            Constraint::Spelled(own, spelling) if *own == column => Some(spelling),
            _ => None,
        })
    }

    pub fn relations(&self) -> impl Iterator<Item = &Relation> {
        self.constraints.iter().filter_map(|it| match it {
            Constraint::Compare(relation) => Some(relation),
            _ => None,
        })
    }

    /// One span for each role, or the position of the first that has none.
    pub fn hulls(&self) -> Result<Vec<Span>, (usize, Unbounded)> {
        let mut ends: Vec<[Option<Number>; 2]> = (self.roles.iter())
            .map(|it| self.own_ends(it.place.column))
            .collect();
        let relations: Vec<Relation> = self.relations().flat_map(Relation::ascending).collect();
        for _ in 0..ROUNDS {
            let before = ends.clone();
            relations.iter().for_each(|it| self.hand_on(it, &mut ends));
            if ends == before {
                break;
            }
        }
        let far = [&ZERO - &Number::ten_to(FARTHEST), Number::ten_to(FARTHEST)];
        let closed = |own: &[Option<Number>; 2]| {
            [0, 1].map(|end| own[end].clone().unwrap_or(far[end].clone()))
        };
        let mut hulls: Vec<Span> = ends.iter().map(closed).collect();
        // A term is no greater than its sum, unless others may be negative.
        let sums = self.constraints.iter().filter_map(|it| match it {
            Constraint::Sum(sum, _) if self.span(&sum.left, &hulls)?[0] >= ZERO => {
                sum.ascending().into_iter().find(|it| it.left == sum.left)
            }
            _ => None,
        });
        let relations = [relations, sums.collect()].concat();
        for relation in relations.iter().chain(&relations) {
            for (column, at) in relation.columns().map(|it| (it, self.position(it))) {
                if relation.is_monotone_in(column) && self.binds(relation, column)
                    || ends[at].contains(&None)
                {
                    hulls[at] = self.shaved(relation, at, &hulls);
                }
            }
        }
        for (at, [low, high]) in hulls.iter().enumerate() {
            let is_far = |end: usize, value: &Number| {
                ends[at][end].is_none() && value.bits() > FARTHEST as u64 * 3
            };
            match () {
                _ if is_far(0, low) => return Err((at, Unbounded::Below)),
                _ if is_far(1, high) => return Err((at, Unbounded::Above)),
                _ if low > high => return Err((at, Unbounded::Empty)),
                _ => {}
            }
        }
        Ok(hulls)
    }

    /// `None` where it cannot be worked out.
    pub fn span(&self, formula: &Formula, hulls: &[Span]) -> Option<Span> {
        formula.span(&|leaf| match leaf.column() {
            Some(column) => Some(hulls[self.position(column)].clone()),
            None => Some([ONE, i64::from(u32::MAX).into()]),
        })
    }

    /// Whether `relation` must hold wherever `column` occurs. One on a list that may be empty does
    /// not bind the values outside it: with no edge, `u < v <= N` allows one vertex.
    pub fn binds(&self, relation: &Relation, column: Column) -> bool {
        let nesting = |it| self.role(it).place.nesting();
        relation.columns().all(|it| nesting(it) <= nesting(column))
    }

    fn own_ends(&self, column: Column) -> [Option<Number>; 2] {
        let measure = self.measure_of(column);
        let listed = self.spellings(column).find_map(|it| match it {
            Spelling::OneOf(all) => {
                Some(Vec::from_iter(all.iter().filter_map(|it| measure.of(it))))
            }
            _ => None,
        });
        match (listed, measure) {
            (Some(all), _) => [all.iter().min().cloned(), all.iter().max().cloned()],
            (_, Measure::Length(_)) => [Some(ONE), None],
            _ => [None, None],
        }
    }

    /// Where one side of an ascending `relation` is a column alone, bounds it by the other.
    fn hand_on(&self, relation: &Relation, ends: &mut [[Option<Number>; 2]]) {
        for (end, own, other) in [
            (1, &relation.left, &relation.right),
            (0, &relation.right, &relation.left),
        ] {
            let known = |leaf: &Formula| match leaf.column() {
                Some(column) => ends[self.position(column)].clone(),
                None => [Some(ONE), Some(i64::from(u32::MAX).into())],
            };
            let bound = match other.column() {
                Some(_) => known(other)[end].clone(),
                None => other
                    .span(&|leaf| {
                        let [low, high] = known(leaf);
                        Some([low?, high?])
                    })
                    .map(|span| span[end].clone()),
            };
            let (Some(measure), Some(mut bound)) = (own.measure(), bound) else {
                continue;
            };
            if !matches!(measure, Measure::Decimal(..)) {
                bound = match (end, relation.ways == Ways::LESS) {
                    (0, true) => &bound.floor() + &ONE,
                    (0, false) => bound.ceil(),
                    (_, true) => &bound.ceil() - &ONE,
                    (_, false) => bound.floor(),
                };
            }
            let known = &mut ends[self.position(measure.column())][end];
            if known.as_ref().is_none_or(|it| {
                (bound < *it) == (end == 1) && self.binds(relation, measure.column())
            }) {
                *known = Some(bound);
            }
        }
    }

    /// The hull of role `at`, without the integers at either end for which `relation` cannot hold.
    fn shaved(&self, relation: &Relation, at: usize, hulls: &[Span]) -> Span {
        let mut hulls = hulls.to_vec();
        let (own, is_integer) = (
            hulls[at].clone(),
            !matches!(
                self.measure_of(self.roles[at].place.column),
                Measure::Decimal(..)
            ),
        );
        let is_possible = |value: &Number| {
            hulls[at] = [value.clone(), value.clone()];
            let [left, right] = [&relation.left, &relation.right].map(|it| self.span(it, &hulls));
            left.zip(right)
                .is_none_or(|(left, right)| relation.ways.are_possible(&left, &right))
        };
        let is_near = own.iter().all(|it| it.bits() < 256) && own[0] <= own[1];
        (is_integer && is_near)
            .then(|| narrowed(own.clone(), is_possible))
            .flatten()
            .unwrap_or(own)
    }
}

/// The integers of `span` that pass a test which changes at most once; `None` if neither end does.
pub fn narrowed([low, high]: Span, mut passes: impl FnMut(&Number) -> bool) -> Option<Span> {
    let (mut good, mut bad, is_low_good) = match (passes(&low), passes(&high)) {
        (true, true) => return Some([low, high]),
        (true, false) => (low.clone(), high.clone(), true),
        (false, true) => (high.clone(), low.clone(), false),
        (false, false) => return None,
    };
    // The steps double from the good end, since little is usually left.
    let (mut step, two) = (
        Number::from(if is_low_good { 1 } else { -1 }),
        Number::from(2),
    );
    loop {
        let middle = match (&good + &bad).small() {
            Some(sum) => sum.div_euclid(2).into(),
            None => (&good + &bad).over(&two)?.floor(),
        };
        if middle == good || middle == bad {
            return Some(if is_low_good {
                [low, good]
            } else {
                [good, high]
            });
        }
        let next = if is_low_good {
            middle.min(&good + &step)
        } else {
            middle.max(&good + &step)
        };
        step = &step * &two;
        *(if passes(&next) { &mut good } else { &mut bad }) = next.clone();
    }
}
