//! What one token may have to be.

use crate::spec::number::Number;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A property of an integer, or of a word's length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Property {
    Within(RangeInclusive<i64>),
    NotZero,
    Congruent { to: i64, modulus: i64 },
    PowerOfTwo,
    OneBelowPowerOfTwo,
    Square,
    Prime,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Spelling {
    OneOf(BTreeSet<String>),
    /// The bytes that it may hold, in order.
    Alphabet(Vec<u8>),
    NoLeadingZero,
    NotZero,
    StartsWithCapital,
    NoLaterCapital,
    /// A number with at most so many places.
    Places(usize),
    /// Its range, and the numbers of places that it may have.
    Decimal(RangeInclusive<f64>, BTreeSet<usize>),
}

impl Property {
    pub fn holds(&self, value: &Number) -> bool {
        if let Self::Congruent { to, modulus } = *self {
            let turns = (value - &to.into()).over(&modulus.into());
            return turns.is_some_and(|it| it == it.floor());
        }
        value.small().is_some_and(|value| match self {
            Self::Within(range) => range.contains(&value),
            Self::NotZero => value != 0,
            Self::Congruent { .. } => true,
            Self::PowerOfTwo => value.count_ones() == 1,
            Self::OneBelowPowerOfTwo => (value + 1).count_ones() == 1,
            Self::Square => value >= 0 && value.isqrt().pow(2) == value,
            Self::Prime => value > 1 && primal_check::miller_rabin(value as u64),
        })
    }
}

impl Spelling {
    pub fn holds(&self, word: &str) -> bool {
        match self {
            Self::OneOf(words) => words.contains(word),
            Self::Alphabet(bytes) => word.bytes().all(|byte| bytes.binary_search(&byte).is_ok()),
            Self::NoLeadingZero => word.len() == 1 || !word.starts_with('0'),
            Self::NotZero => word != "0",
            Self::StartsWithCapital => word.starts_with(|c: char| c.is_ascii_uppercase()),
            Self::NoLaterCapital => word.bytes().skip(1).all(|c| !c.is_ascii_uppercase()),
            Self::Places(places) => Number::parse(word, *places).is_some(),
            Self::Decimal(range, places) => {
                decimal(word).is_some_and(|(it, own)| range.contains(&it) && places.contains(&own))
            }
        }
    }
}

/// The value of a plainly written decimal number, and its number of places.
pub fn decimal(word: &str) -> Option<(f64, usize)> {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = |part: &str| part.bytes().all(|letter| letter.is_ascii_digit());
    let plain = whole == "0" || whole.starts_with(|first| matches!(first, '1'..='9'));
    let value: f64 = word.parse().ok()?;
    let negative_zero = value == 0.0 && word != unsigned;
    let well_formed = plain && digits(whole) && digits(fraction) && !word.ends_with('.');
    (well_formed && !negative_zero).then_some((value, fraction.len()))
}
