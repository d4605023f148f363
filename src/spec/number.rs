//! Exact numbers of any size, which are quick while they are integers of 64 bits.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul, Sub};
use std::sync::Arc;

use num_bigint::{BigInt, Sign};
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use rand::Rng as _;

use super::text::number;
use crate::model::Rng;

/// No number is read, and no power computed, that has more digits.
pub const MAX_DIGITS: usize = 20_000;
pub const MAX_PLACES: usize = 30;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Number {
    Small(i64),
    /// Never an integer that would fit the other.
    Big(Arc<BigRational>),
}

pub const ZERO: Number = Number::Small(0);
pub const ONE: Number = Number::Small(1);

impl Number {
    /// A plainly written number with at most so many decimal `places`.
    pub fn parse(token: &str, places: usize) -> Option<Self> {
        if let Some(small) = number(token) {
            return Some(Self::Small(small));
        }
        let unsigned = token.strip_prefix('-').unwrap_or(token);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        let is_plain = (whole == "0" || whole.starts_with(|it| matches!(it, '1'..='9')))
            && (whole.bytes().chain(fraction.bytes())).all(|it| it.is_ascii_digit())
            && !token.ends_with('.');
        if !is_plain || fraction.len() > places || token.len() > MAX_DIGITS {
            return None;
        }
        let digits: BigInt = token.replace('.', "").parse().ok()?;
        let is_negative_zero = digits.is_zero() && token != unsigned;
        let value = Self::from(BigRational::from(digits)).over(&Self::ten_to(fraction.len()));
        value.filter(|_| !is_negative_zero)
    }

    pub fn ten_to(power: usize) -> Self {
        BigRational::from(BigInt::from(10).pow(power as u32)).into()
    }

    pub fn small(&self) -> Option<i64> {
        match self {
            Self::Small(value) => Some(*value),
            Self::Big(_) => None,
        }
    }

    /// The nearest integer within `±limit`, rounded down.
    pub fn clamped(&self, limit: i64) -> i64 {
        let within = self.floor().clamp((-limit).into(), limit.into());
        within.small().expect("it was clamped")
    }

    pub fn as_count(&self) -> Option<usize> {
        self.floor().small()?.try_into().ok()
    }

    pub fn bits(&self) -> u64 {
        match self {
            Self::Small(value) => (64 - value.unsigned_abs().leading_zeros()).into(),
            Self::Big(value) => value.numer().bits().max(value.denom().bits()),
        }
    }

    pub fn floor(&self) -> Self {
        match self {
            Self::Big(value) if !value.is_integer() => value.floor().into(),
            _ => self.clone(),
        }
    }

    pub fn ceil(&self) -> Self {
        &ZERO - &(&ZERO - self).floor()
    }

    pub fn over(&self, divisor: &Self) -> Option<Self> {
        match (self, divisor) {
            (_, Self::Small(0)) => None,
            (Self::Small(a), Self::Small(b)) if a.checked_rem(*b) == Some(0) => {
                Some((a / b).into())
            }
            _ => Some((self.big() / divisor.big()).into()),
        }
    }

    /// `None` unless the exponent is an integer, and the result of a size to work with.
    pub fn pow(&self, exponent: &Self) -> Option<Self> {
        let exponent = i32::try_from(exponent.small()?).ok()?;
        let bits = self.bits().saturating_sub(1) * u64::from(exponent.unsigned_abs());
        let is_defined = exponent >= 0 || *self != ZERO;
        (is_defined && bits <= 3 * MAX_DIGITS as u64).then(|| self.big().pow(exponent).into())
    }

    /// Any of the integers from `self` to `high`, each as likely as the next.
    pub fn random_up_to(&self, high: &Self, rng: &mut Rng) -> Self {
        if let (Self::Small(low), Self::Small(high)) = (self, high) {
            return Self::Small(rng.random_range(*low..=*high));
        }
        let count = &(high - self) + &ONE;
        let bytes: Vec<u8> = (0..count.bits() / 8 + 9).map(|_| rng.random()).collect();
        let offset = BigInt::from_bytes_le(Sign::Plus, &bytes) % count.big().numer();
        self + &BigRational::from(offset).into()
    }

    /// Appends it with exactly so many decimal `places`, which must be enough.
    pub fn write(&self, places: usize, text: &mut String) {
        if let (Self::Small(value), 0) = (self, places) {
            return text.push_str(itoa::Buffer::new().format(*value));
        }
        let scaled = (self * &Self::ten_to(places)).big().to_integer();
        let mut digits = format!("{:0>1$}", scaled.abs().to_string(), places + 1);
        if places > 0 {
            digits.insert(digits.len() - places, '.');
        }
        text.extend([if scaled.is_negative() { "-" } else { "" }, &digits]);
    }

    fn big(&self) -> BigRational {
        match self {
            Self::Small(value) => BigRational::from(BigInt::from(*value)),
            Self::Big(value) => (**value).clone(),
        }
    }
}

impl Default for Number {
    fn default() -> Self {
        ZERO
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Self {
        Self::Small(value)
    }
}

impl From<BigRational> for Number {
    fn from(value: BigRational) -> Self {
        let small = value.is_integer().then(|| value.numer().to_i64());
        (small.flatten()).map_or_else(|| Self::Big(value.into()), Self::Small)
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $checked:ident) => {
        impl $trait for &Number {
            type Output = Number;

            #[inline]
            fn $method(self, other: Self) -> Number {
                let small = (self.small().zip(other.small())).and_then(|(a, b)| a.$checked(b));
                small.map_or_else(|| self.big().$method(other.big()).into(), Number::Small)
            }
        }
    };
}

operator!(Add, add, checked_add);
operator!(Sub, sub, checked_sub);
operator!(Mul, mul, checked_mul);

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(a), Self::Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As a spec has it: `2e5`, `0.25`, or a fraction that has no such form.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let denominator = self.big().denom().clone();
        let divides =
            |places: &usize| (Self::ten_to(*places).big().numer() % &denominator).is_zero();
        let Some(places) = (0..=MAX_PLACES).find(divides) else {
            return write!(f, "{}", self.big());
        };
        let mut text = String::new();
        self.write(places, &mut text);
        let start = text.trim_end_matches('0');
        match text.len() - start.len() {
            zeros @ 5.. => write!(f, "{start}e{zeros}"),
            _ => f.write_str(&text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_numbers_are_read_and_they_print_as_they_were() {
        for token in ["0", "-7", "9223372036854775808", "-0.25", "12.5"] {
            assert_eq!(Number::parse(token, 2).unwrap().to_string(), token);
        }
        for token in [
            "", "-", "007", "-0", "-0.0", "+1", "1.", ".5", "0.125", "1e5",
        ] {
            assert_eq!(Number::parse(token, 2), None, "{token}");
        }
        let third = ONE.over(&3.into()).unwrap();
        assert_eq!(
            [Number::ten_to(30), third].map(|it| it.to_string()),
            ["1e30", "1/3"]
        );
    }

    #[test]
    fn arithmetic_is_exact_across_64_bits() {
        let past = &i64::MAX.into() + &ONE;
        assert_eq!((&past - &ONE, past.small()), (i64::MAX.into(), None));
        assert_eq!(Number::from(2).pow(&63.into()), Some(past));
        let half = Number::from(-7).over(&2.into()).unwrap();
        assert_eq!([half.floor(), half.ceil()], [-4, -3].map(Number::from));
    }
}
