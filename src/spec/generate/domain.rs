//! All that the constraints ask of one column, in the form that choosing a value needs.

use std::ops::RangeInclusive;

use crate::spec::constraint::*;
use crate::spec::description::{Kind, Spec};
use crate::spec::format::{Column, Item, Shape, Times};
use crate::spec::formula::{Formula, Measure, Operator, Span};
use crate::spec::number::{Number, ONE, ZERO};

/// A bound on indices that may be larger than this is a value like any other, and no size.
const LARGEST_SIZE: i64 = 10_000_000;
/// A main quantity can come within this factor of the greatest, or is a size that can be this large.
const MAIN_RATIO: i64 = 10;
const MAIN_SIZE: i64 = 100;

/// What is chosen is a whole number of steps. It gives a value, or the length of a word.
#[derive(Debug, Clone, Default)]
pub struct Domain {
    /// Its position among the roles.
    pub at: usize,
    pub hull: Span,
    /// The value of no steps, and of one more.
    pub steps: Option<[Number; 2]>,
    pub places: usize,
    pub alphabet: Option<Vec<u8>>,
    /// If it is one of some words, the steps count those.
    pub words: Vec<(Number, String)>,
    pub is_prime: bool,
    /// The lower ones and the upper ones, each with whether it is strict.
    pub bounds: [Vec<(Formula, bool)>; 2],
    pub tests: Vec<Test>,
    pub order: Order,
    /// Letters that occur so many times in each word or, with `true`, in the whole list.
    pub markers: Vec<(u8, RangeInclusive<usize>, bool)>,
    /// The distinct records that it is the last column of, each with the position of its constraint.
    pub ends_records: Vec<(usize, Vec<Column>)>,
    pub is_size: bool,
    pub is_first_size: bool,
    /// Its upper bound is only that of some samples.
    pub is_open: bool,
    /// One of those that say how large an input is: the greater sizes, or else the greatest values.
    pub is_main: bool,
    pub counts_cases: bool,
    pub counts_edges: bool,
    pub is_index: bool,
    /// Its bounds are the same all along its list, which can so be drawn whole.
    pub is_steady: bool,
    /// A later list is compared with it.
    pub is_kept: bool,
    /// For a size, the tokens of the repeated part that it is in, without their letters and with.
    pub costs: Option<[Formula; 2]>,
}

#[derive(Debug, Clone)]
pub struct Test {
    pub relation: Relation,
    /// The position of its constraint, if the left side is summed.
    pub sum: Option<usize>,
    pub is_monotone: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Order {
    pub is_distinct: bool,
    pub is_permutation: bool,
    pub ascends: Option<bool>,
}

impl Domain {
    pub fn all(spec: &Spec, hulls: Vec<Span>, open: &[usize]) -> Vec<Self> {
        let mut all: Vec<Self> = (hulls.into_iter().enumerate())
            .map(|(at, hull)| Self {
                is_open: open.contains(&at),
                ..Self::new(spec, at, hull)
            })
            .collect();
        Self::find_main(&mut all);
        // In `l < r <= N`, `l` must leave room for `r`.
        for at in (0..all.len()).rev() {
            let column = spec.roles[at].place.column;
            for end in 0..2 {
                for (bound, is_strict) in all[at].bounds[end].clone() {
                    let later = bound
                        .column()
                        .filter(|it| *it > column)
                        .map(|it| &all[spec.position(it)]);
                    let margin = i64::from(is_strict && later.is_some_and(|it| it.places == 0))
                        * if end == 0 { 1 } else { -1 };
                    let theirs = later.into_iter().flat_map(|it| it.bounds[end].clone());
                    let known: Vec<_> = theirs
                        .filter(|it| {
                            !it.0.leaves().is_empty() && it.0.columns().all(|it| it < column)
                        })
                        .collect();
                    all[at].bounds[end].extend(
                        known
                            .into_iter()
                            .take(4)
                            .map(|(it, is_strict)| (it.plus(margin), is_strict)),
                    );
                }
            }
            let nesting = |column| spec.role(column).place.nesting();
            let is_outer = |leaf: &&Formula| {
                leaf.column()
                    .is_some_and(|it| it > column || nesting(it) < nesting(column))
            };
            let own = &mut all[at];
            let is_plain =
                own.tests.is_empty() && !own.is_size && !own.is_prime && own.alphabet.is_none();
            own.is_steady = is_plain
                && nesting(column) > 0
                && own
                    .bounds
                    .iter()
                    .flatten()
                    .all(|it| it.0.leaves().iter().all(is_outer));
        }
        all
    }

    fn find_main(all: &mut [Self]) {
        // Known sizes come first, then known values, and then the others.
        let rank = |it: &Self| {
            let varies = it.hull[0] < it.hull[1] && it.words.is_empty();
            varies.then_some((!it.counts_cases, !it.is_open, it.is_size))
        };
        let best = all.iter().filter_map(rank).max();
        let mut ranked = Vec::from_iter(
            all.iter_mut()
                .filter(|it| best.is_some() && rank(it) == best),
        );
        let greatest = ranked
            .iter()
            .map(|it| it.hull[1].clone())
            .max()
            .unwrap_or(ZERO);
        for (nth, it) in ranked.iter_mut().enumerate() {
            it.is_first_size = nth == 0;
            it.is_main = &it.hull[1] * &MAIN_RATIO.into() >= greatest
                || it.is_size && it.hull[1] >= MAIN_SIZE.into();
        }
    }

    fn new(spec: &Spec, at: usize, hull: Span) -> Self {
        let role = &spec.roles[at];
        let (column, mut domain) = (
            role.place.column,
            Self {
                at,
                hull,
                ..Self::default()
            },
        );
        for (position, constraint) in spec
            .constraints
            .iter()
            .enumerate()
            .filter(|it| it.1.columns().contains(&column))
        {
            domain.obey(spec, column, position, constraint);
        }
        let is_bound = role.kind == Kind::Bound && domain.hull[1] <= LARGEST_SIZE.into();
        domain.is_size = (role.kind == Kind::Count || is_bound || domain.alphabet.is_some())
            && domain.words.is_empty();
        domain.counts_cases = matches!(&spec.format[..], [Item::Line(shape), Item::Repeat(Times::Counted(_), body)]
            if *shape == Shape::new(column.shape, 1, None) && body.len() > 1);
        let mut counts = spec
            .edges()
            .into_iter()
            .flat_map(|it| spec.role(it.ends[0]).place.counts().pop()?);
        domain.counts_edges = counts.any(|it| it.formula() == column.into());
        domain.is_index = matches!(role.kind, Kind::Index { .. });
        let part = innermost(&spec.format, column.shape).unwrap_or(&spec.format);
        domain.costs = (role.kind == Kind::Count || domain.alphabet.is_some())
            .then(|| [false, true].map(|it| cost(spec, part, it)));
        domain
    }

    fn obey(&mut self, spec: &Spec, column: Column, position: usize, constraint: &Constraint) {
        match constraint {
            Constraint::Spelled(_, Spelling::Alphabet(letters)) => {
                self.alphabet = Some(letters.clone())
            }
            Constraint::Spelled(_, Spelling::Places(places)) => {
                (self.places, self.steps) = (
                    *places,
                    ONE.over(&Number::ten_to(*places)).map(|it| [ZERO, it]),
                )
            }
            Constraint::Spelled(_, Spelling::OneOf(words)) => {
                let measured = words
                    .iter()
                    .filter_map(|it| Some((spec.measure_of(column).of(it)?, it.clone())));
                self.words = measured.collect();
                self.words.sort();
            }
            Constraint::Each(_, Property::Congruent { to, modulus }) => {
                self.steps = Some([*to, *modulus].map(Into::into))
            }
            Constraint::Each(_, Property::Prime) => self.is_prime = true,
            Constraint::Compare(relation) | Constraint::Sum(relation, _) => {
                let sum = matches!(constraint, Constraint::Sum(..)).then_some(position);
                let leaves = [&relation.left, &relation.right]
                    .map(Formula::leaves)
                    .concat();
                self.is_kept |= leaves
                    .iter()
                    .any(|it| matches!(it, Formula::Beside(it) if it.column() == column));
                if !spec.binds(relation, column) {
                    return;
                }
                let is_once = relation.columns().filter(|it| *it == column).count() == 1;
                let halves = relation.ascending().into_iter().map(|it| {
                    if it.left == relation.left {
                        it
                    } else {
                        it.flipped()
                    }
                });
                let halves =
                    halves.chain((relation.ways == Ways::UNEQUAL).then(|| relation.clone()));
                for relation in halves {
                    let own = [relation.clone(), relation.flipped()]
                        .into_iter()
                        .find(|it| it.left.column() == Some(column));
                    match own.filter(|it| {
                        is_once
                            && sum.is_none()
                            && self.words.is_empty()
                            && it.ways != Ways::UNEQUAL
                    }) {
                        Some(Relation { ways, right, .. }) => {
                            self.bounds[usize::from(ways.0[0])].push((right, !ways.0[1]))
                        }
                        None => self.tests.push(Test {
                            is_monotone: relation.is_monotone_in(column),
                            relation,
                            sum,
                        }),
                    }
                }
            }
            Constraint::Distinct(all) if all.iter().max() == Some(&column) => {
                self.ends_records.push((position, all.clone()))
            }
            Constraint::Table(view, arrangements) => arrangements.iter().for_each(|it| match it {
                Arrangement::Distinct => self.order.is_distinct = true,
                Arrangement::Permutation => {
                    (self.order.is_distinct, self.order.is_permutation) = (true, true)
                }
                Arrangement::Sorted | Arrangement::Reversed => {
                    self.order.ascends = Some(*it == Arrangement::Sorted)
                }
                Arrangement::Occurs(letter, times) => {
                    self.markers
                        .push((*letter as u8, times.clone(), view.blocks))
                }
                _ => {}
            }),
            _ => {}
        }
    }

    /// The part of `range` that lies within this `share` of the hull, if it is a main quantity.
    pub fn scaled(&self, [low, high]: Span, share: f64) -> Span {
        let top = (self.is_main && share < 1.0).then(|| {
            let part =
                (&self.hull[1] * &((share * 1e12) as i64).into()).over(&Number::ten_to(12))?;
            self.steps_within(&part, 1, false)
        });
        let high = top
            .flatten()
            .map_or(high.clone(), |it| it.clamp(low.clone(), high));
        [low, high]
    }

    pub fn value(&self, steps: &Number) -> Number {
        match (&self.steps, self.word(steps)) {
            (_, Some((value, _))) => value.clone(),
            (Some([start, step]), _) => start + &(step * steps),
            _ => steps.clone(),
        }
    }

    pub fn word(&self, steps: &Number) -> Option<&(Number, String)> {
        self.words.get(usize::try_from(steps.small()?).ok()?)
    }

    /// The fewest steps above a lower `bound` for `end` 0, and the most below an upper one for 1.
    pub fn steps_within(&self, bound: &Number, end: usize, is_strict: bool) -> Option<Number> {
        let steps = match &self.steps {
            Some([start, step]) => (bound - start).over(step)?,
            None => bound.clone(),
        };
        Some(match (end, is_strict) {
            (0, true) => &steps.floor() + &ONE,
            (0, false) => steps.ceil(),
            (_, true) => &steps.ceil() - &ONE,
            (_, false) => steps.floor(),
        })
    }
}

/// The body of the innermost repeat around the shape with this id.
fn innermost(items: &[Item], id: usize) -> Option<&[Item]> {
    items.iter().find_map(|item| match item {
        Item::Line(shape) => (shape.id == id).then_some(items),
        Item::Choice(kinds) => kinds.iter().any(|it| it.1.id == id).then_some(items),
        Item::Repeat(_, body) => innermost(body, id),
    })
}

/// The fewest tokens in `items`, if every turn of a repeat is like the latest.
pub fn cost(spec: &Spec, items: &[Item], counts_letters: bool) -> Formula {
    let token = |column| match spec.measure_of(column) {
        length @ Measure::Length(_) if counts_letters => Formula::Read(length),
        _ => 1.into(),
    };
    let sum = |parts: Vec<Formula>| {
        (parts.into_iter().reduce(|a, b| Operator::Add.on(a, b))).unwrap_or(0.into())
    };
    let line = |shape: &Shape| {
        let list = (shape.count())
            .map(|it| Operator::Multiply.on(it.formula(), token(shape.column(shape.head))));
        sum(shape.fields().map(token).chain(list).collect())
    };
    sum(Vec::from_iter(items.iter().map(|item| {
        match item {
            Item::Line(shape) => line(shape),
            Item::Choice(kinds) => (kinds
                .iter()
                .map(|it| line(&it.1))
                .reduce(|a, b| Operator::Min.on(a, b)))
            .unwrap_or(0.into()),
            Item::Repeat(Times::Counted(count), body) => {
                Operator::Multiply.on(count.formula(), cost(spec, body, counts_letters))
            }
            Item::Repeat(_, body) => cost(spec, body, counts_letters),
        }
    })))
}
