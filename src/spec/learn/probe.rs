//! Questions to a validator, within a budget that no clock bears on.

use std::collections::{BTreeMap, BTreeSet};

use super::Hints;
use crate::model::interrupt;
use crate::spec::math::{End, MAX_DIGITS, Number, ONE, ZERO};

/// All questions together may cost so many bytes of input, and each costs some besides its own.
const BUDGET: usize = 160 << 20;
const QUESTION: usize = 16 << 10;
const SHORT: usize = 2 << 10;
/// A literal from this on may be a number of digits.
const DIGITS_PAST_64_BITS: usize = 19;

/// No count or length is looked for past this.
pub const LONGEST: i64 = 5_000_000;

pub trait Validator {
    fn accepts(&mut self, input: &str) -> bool;

    /// Its words, unless it accepts `input`. This is the costlier question.
    fn refusal(&mut self, input: &str) -> Option<String>;
}

pub struct Probe<'v> {
    validator: &'v mut dyn Validator,
    left: usize,
    /// Those of the validator's source.
    pub literals: BTreeSet<Number>,
    /// Where bounds mostly lie.
    landmarks: BTreeSet<Number>,
    /// What it said of short inputs. Each format that is tried asks much the same.
    said: BTreeMap<String, Option<String>>,
}

/// The integers from `start`, which passes, towards one `end`.
pub struct Way {
    pub start: Number,
    pub end: End,
    /// For a size. A large one is costly, so no step goes far past the last that passed.
    pub most: Option<i64>,
}

impl<'v> Probe<'v> {
    pub fn new(validator: &'v mut dyn Validator, hints: &Hints) -> Self {
        let literals = hints.literals.clone();
        let powers = (0..DIGITS_PAST_64_BITS).map(Number::ten_to);
        let round = powers.flat_map(|power| [1, 2, 5].map(|first| &power * &first.into()));
        let digits = literals.iter().filter_map(Number::as_count);
        let long = digits
            .filter(|digits| (DIGITS_PAST_64_BITS..MAX_DIGITS).contains(digits))
            .map(Number::ten_to);
        let of_types = [i32::MAX.into(), u32::MAX.into(), i64::MAX].map(Number::from);
        let all = round
            .chain(long.flat_map(|power| [&power - &ONE, &power + &ONE, power]))
            .chain(of_types)
            .chain(literals.clone());
        Self {
            validator,
            left: BUDGET,
            landmarks: all.flat_map(|size| [-&size, size]).chain([ZERO]).collect(),
            literals,
            said: BTreeMap::new(),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0 || interrupt::raised()
    }

    fn pays_for(&mut self, input: &str) -> bool {
        self.left = self.left.saturating_sub(QUESTION + input.len());
        !self.is_spent()
    }

    pub fn accepts(&mut self, input: &str) -> bool {
        self.pays_for(input) && self.validator.accepts(input)
    }

    pub fn refusal(&mut self, input: &str) -> Option<String> {
        if let Some(said) = self.said.get(input) {
            return said.clone();
        }
        if !self.pays_for(input) {
            return Some(String::new());
        }
        let said = self.validator.refusal(input);
        if input.len() <= SHORT {
            self.said.insert(input.to_owned(), said.clone());
        }
        said
    }

    /// Whether the source has this greatest value, as in `n <= 100` or `n < 101`. A refusal just past
    /// any other may have had any cause.
    pub fn is_in_source(&self, most: &Number) -> bool {
        self.literals.contains(&most.abs()) || self.literals.contains(&(&most.abs() + &ONE))
    }

    /// The last integer on the `way` that `passes`. `None` if there is no last.
    pub fn farthest(
        &mut self,
        way: Way,
        mut passes: impl FnMut(&mut Self, &Number) -> bool,
    ) -> Option<Number> {
        let Way { start, end, most } = way;
        let is_ahead = |mark: &&Number| {
            end.is_past(*mark, &start) && most.is_none_or(|most| **mark <= most.into())
        };
        let mut ahead = Vec::from_iter(self.landmarks.iter().filter(is_ahead).cloned());
        if end == End::Low {
            ahead.reverse();
        }
        let passed = if most.is_some() {
            ahead.iter().take_while(|mark| passes(self, mark)).count()
        } else {
            ahead.partition_point(|mark| passes(self, mark))
        };
        let mut good = passed
            .checked_sub(1)
            .map_or(&start, |last| &ahead[last])
            .clone();
        let mut bad = ahead.get(passed)?.clone();
        // A bound is mostly a landmark, or else next to one.
        let mut likeliest = [&good + &end.step(), &bad - &end.step()].into_iter();
        while (&bad - &good).abs() > ONE && bad.bits() <= u64::BITS.into() {
            let next = likeliest
                .next()
                .or_else(|| (&good + &bad).floor_over(&2.into()))?;
            if passes(self, &next) {
                good = next;
            } else {
                bad = next;
            }
        }
        Some(good)
    }
}
