//! Questions to a validator, within a budget that no clock bears on.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Hints;
use crate::spec::bounds::narrowed;
use crate::spec::formula::Span;
use crate::spec::number::{MAX_DIGITS, MAX_PLACES, Number, ONE, ZERO};

/// All questions together may cost so many bytes of input, and each costs some besides its own.
const BUDGET: usize = 160 << 20;
const QUESTION: usize = 16 << 10;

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
    /// Those of the validator's source, in order.
    pub literals: Vec<Number>,
    /// Where bounds mostly lie, in order.
    landmarks: Vec<Number>,
}

/// What testlib says of a value outside its range.
#[derive(Debug, PartialEq)]
pub struct Complaint {
    pub name: Option<String>,
    pub value: Number,
    pub range: Span,
}

impl<'v> Probe<'v> {
    pub fn new(validator: &'v mut dyn Validator, hints: &Hints) -> Self {
        let literals =
            BTreeSet::from_iter(hints.constants.iter().filter_map(|it| Number::parse(it, 0)));
        let round =
            (0..=18).flat_map(|it| [1, 2, 5].map(|first| &Number::ten_to(it) * &first.into()));
        // A literal may be a number of digits.
        let long = literals
            .iter()
            .filter_map(Number::as_count)
            .filter(|it| (19..MAX_DIGITS).contains(it));
        let long = long.map(Number::ten_to).flat_map(|it| [&it - &ONE, it]);
        let types = [i32::MAX.into(), u32::MAX.into(), i64::MAX].map(Number::from);
        let all = round.chain(long).chain(types).chain(literals.clone());
        let landmarks = BTreeSet::from_iter(all.flat_map(|it| [&ZERO - &it, it]).chain([ZERO]));
        Self {
            validator,
            left: BUDGET,
            literals: literals.into_iter().collect(),
            landmarks: landmarks.into_iter().collect(),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0 || crate::model::interrupt::raised()
    }

    fn pays_for(&mut self, input: &str) -> bool {
        self.left = self.left.saturating_sub(QUESTION + input.len());
        !self.is_spent()
    }

    pub fn accepts(&mut self, input: &str) -> bool {
        self.pays_for(input) && self.validator.accepts(input)
    }

    pub fn refusal(&mut self, input: &str) -> Option<String> {
        match self.pays_for(input) {
            true => self.validator.refusal(input),
            false => Some(String::new()),
        }
    }

    /// The last integer that `passes` on the way from `start` to its `end`, 0 for down and 1 for up.
    /// `None` if even `reach` passes. With `climbs`, no step goes far past the last that passed.
    pub fn farthest(
        &mut self,
        start: &Number,
        (end, reach): (usize, Option<i64>),
        climbs: bool,
        mut passes: impl FnMut(&mut Self, &Number) -> bool,
    ) -> Option<Number> {
        let is_near = |it: &Number| reach.is_none_or(|reach| *it <= reach.into());
        let is_ahead = |it: &&Number| (*it > start) == (end == 1) && *it != start && is_near(it);
        let mut ahead = Vec::from_iter(self.landmarks.iter().filter(is_ahead).cloned());
        (end == 0).then(|| ahead.reverse());
        let passed = match climbs {
            true => ahead.iter().take_while(|it| passes(self, it)).count(),
            false => ahead.partition_point(|it| passes(self, it)),
        };
        let good = passed.checked_sub(1).map_or(start, |it| &ahead[it]).clone();
        let (bad, next) = (ahead.get(passed)?, &good + &(2 * end as i64 - 1).into());
        if next == *bad || bad.bits() > 64 || !passes(self, &next) {
            return Some(good);
        }
        let before = bad - &(2 * end as i64 - 1).into();
        if passes(self, &before) {
            return Some(before);
        }
        let span = [
            next.clone().min(before.clone()),
            next.clone().max(before.clone()),
        ];
        let found = narrowed(span, |it| *it == next || *it != before && passes(self, it));
        found.map(|it| it[end].clone())
    }
}

impl Complaint {
    pub fn read(words: &str) -> Option<Self> {
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
            let name = r"(?:(?:\[name=|element )([A-Za-z][A-Za-z0-9]*)?.*equals to )?";
            let pattern = format!(
                r"(?:nteger|ouble) (?:parameter )?{name}(\S+?),? violates the range \[(\S+), (\S+)\]"
            );
            Regex::new(&pattern).expect("a valid pattern")
        });
        let found = PATTERN.captures(words)?;
        Some(Self {
            name: found.get(1).map(|it| it.as_str().into()),
            value: number(&found[2])?,
            range: [number(&found[3])?, number(&found[4])?],
        })
    }
}

/// As testlib writes it: `250`, `10^9`, `-2*10^9`, `0.5` or `1e+06`.
fn number(text: &str) -> Option<Number> {
    let text = text.replace("*10^", "e").replace("10^", "1e");
    let (digits, power) = text.split_once('e').unwrap_or((&text, "0"));
    let power = power.parse::<i8>().ok()?;
    let [digits, scale] = [
        Number::parse(digits, MAX_PLACES)?,
        Number::ten_to(power.unsigned_abs().into()),
    ];
    if power < 0 {
        digits.over(&scale)
    } else {
        Some(&digits * &scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn testlibs_complaints_give_the_name_and_the_range() {
        for (words, name, range) in [
            (
                "FAIL Integer parameter [name=N] equals to 77, violates the range [1, 50] (stdin, line 1)",
                Some("N"),
                [1, 50],
            ),
            (
                "FAIL Integer element a_i[3] equals to 77, violates the range [-2*10^9, 10^6]",
                Some("a"),
                [-2_000_000_000, 1_000_000],
            ),
            (
                "FAIL Integer 77 violates the range [0, 9] (stdin, line 2)",
                None,
                [0, 9],
            ),
            (
                "FAIL Strict double parameter [name=x] equals to 77, violates the range [-1e+06, 10]",
                Some("x"),
                [-1_000_000, 10],
            ),
        ] {
            let expected = Complaint {
                name: name.map(Into::into),
                value: 77.into(),
                range: range.map(Into::into),
            };
            assert_eq!(Complaint::read(words), Some(expected), "{words}");
        }
        assert_eq!(Complaint::read("FAIL sum of N exceeds 200000"), None);
    }
}
