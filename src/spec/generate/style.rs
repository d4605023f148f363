//! The kinds of size, of value and of list that a random input is made of.

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::graphs::Plan;
use crate::model::Rng;
use crate::spec::formula::Span;
use crate::spec::number::{Number, ONE, ZERO};

/// What one input is like.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub tokens: usize,
    pub sizes: Sizes,
    /// How many test cases there may be beyond the fewest.
    pub cases: i64,
    pub values: Values,
    /// How likely a column is to have another kind of value.
    pub variety: f64,
    pub patterns: &'static [Pattern],
    /// Of every list of edges. With `None`, each is drawn.
    pub graph: Option<Plan>,
    /// How much of its range each main quantity may use.
    pub share: f64,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Sizes {
    /// Up to so much above the least.
    UpTo(i64),
    /// Chosen as values are.
    Like(Values),
    /// Each is the least or large.
    Thin,
    /// Each is the greatest with this probability.
    Greatest(f64),
    /// The first is the least, and the others are the greatest.
    Wide,
    /// The first is the greatest, edges are just enough for a tree, and the others are the least.
    Tall,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Values {
    /// Within so much of zero, or of the end nearest to it.
    Low(i64),
    High(i64),
    /// The least itself for 0, and the greatest for 1.
    End(usize),
    /// Near one far value, where floating point cannot tell them apart.
    Cluster,
    Uniform,
    /// Every number of digits is as likely.
    AnyLength,
    /// At and next to the bounds, zero, squares, and powers of two and of ten.
    Edges,
    Constants,
    /// At and next to the earlier values of the input, their sums and their products.
    Related,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pattern {
    Random,
    /// Of this many distinct values.
    Few(usize),
    /// One value, but for a few places.
    Sparse,
    /// Consecutive values in any order, where there are so many.
    Counting,
    Sorted,
    Reversed,
    NearlySorted,
    Periodic,
    Palindrome,
    Runs,
}

/// What some kinds of value are taken from.
#[derive(Default)]
pub struct Known {
    pub constants: Vec<Number>,
    pub earlier: Vec<Number>,
    /// How far along its range a cluster lies, in thousandths.
    pub cluster: i64,
}

impl Values {
    pub fn any(rng: &mut Rng) -> Self {
        use Values::*;
        let near = *[1, 2, 3, 5, 10, 30, 100].choose(rng).expect("not empty");
        *[
            Low(near),
            Low(near),
            Low(near),
            High(near),
            Cluster,
            Uniform,
            Uniform,
            AnyLength,
            AnyLength,
            Edges,
            Constants,
            Related,
        ]
        .choose(rng)
        .expect("not empty")
    }

    pub fn pick(self, range @ [low, high]: &Span, known: &Known, rng: &mut Rng) -> Number {
        let around = |centre: &Number, reach: &Number, rng: &mut Rng| {
            let centre = centre.clamp(low, high);
            (centre - reach)
                .max(low.clone())
                .random_up_to((&(centre + reach)).min(high), rng)
        };
        let bits = low.bits().max(high.bits());
        let power = |base: i64, exponent: u64| {
            Number::from(base)
                .pow(&(exponent as i64).into())
                .unwrap_or(ONE)
        };
        let landmark = match self {
            Self::Uniform => return low.random_up_to(high, rng),
            Self::End(end) => return range[end].clone(),
            Self::Low(reach) => return around(&ZERO, &reach.into(), rng),
            Self::High(reach) => {
                return around(
                    if *low < ZERO && rng.random() {
                        low
                    } else {
                        high
                    },
                    &reach.into(),
                    rng,
                );
            }
            Self::AnyLength => return around(&ZERO, &power(2, rng.random_range(0..=bits)), rng),
            Self::Cluster => {
                let offset = (&(high - low) * &known.cluster.into()).over(&1000.into());
                return around(&(low + &offset.unwrap_or(ZERO).floor()), &3.into(), rng);
            }
            Self::Edges => match rng.random_range(0..10) {
                0 | 1 => Some(low.clone()),
                2..=4 => Some(high.clone()),
                5 => Some(ZERO),
                6 if bits > 32 && rng.random() => {
                    Some(power(2, *[31, 32, 53].choose(rng).expect("not empty")))
                }
                6 => Some(power(2, rng.random_range(0..=bits))),
                7 => Some(power(10, rng.random_range(0..=bits * 3 / 10))),
                8 => Some(
                    &power(10, rng.random_range(0..=bits * 3 / 10))
                        * &rng.random_range(1..100).into(),
                ),
                _ => ONE.random_up_to(&power(2, bits / 2), rng).pow(&2.into()),
            },
            Self::Constants => known
                .constants
                .choose(rng)
                .map(|it| it * &(*[1, 1, 1, 1, 2, 3].choose(rng).expect("not empty")).into()),
            Self::Related => known
                .earlier
                .choose(rng)
                .zip(known.earlier.choose(rng))
                .map(|(a, b)| match rng.random_range(0..8) {
                    0 => a + b,
                    1 => a - b,
                    2 => a * b,
                    3 => a * &rng.random_range(2..10).into(),
                    4 => a.over(&2.into()).unwrap_or(ZERO).floor(),
                    _ => a.clone(),
                }),
        };
        let sign = if *low < ZERO && rng.random_ratio(1, 3) {
            -1
        } else {
            1
        };
        let landmark = landmark
            .map(|it| &it * &sign.into())
            .filter(|it| &(low - &ONE) <= it && it <= &(high + &ONE));
        match landmark {
            Some(landmark) => around(&landmark, &i64::from(rng.random::<bool>()).into(), rng),
            None => Self::AnyLength.pick(range, known, rng),
        }
    }
}

impl Pattern {
    pub const ORDERED: &[Self] = &[
        Self::Few(1),
        Self::Sorted,
        Self::Reversed,
        Self::NearlySorted,
        Self::Counting,
    ];
    pub const REPEATING: &[Self] = &[Self::Periodic, Self::Palindrome, Self::Runs, Self::Sparse];
    pub const ANY: &[Self] = {
        use Pattern::*;
        &[
            Random,
            Random,
            Random,
            Random,
            Random,
            Random,
            Random,
            Random,
            Few(1),
            Few(2),
            Few(3),
            Sparse,
            Sorted,
            Reversed,
            Periodic,
            Palindrome,
            Runs,
        ]
    };

    /// A list of what `draw` gives.
    pub fn list<T: Ord + Clone>(
        self,
        len: usize,
        rng: &mut Rng,
        mut draw: impl FnMut(&mut Rng) -> T,
    ) -> Vec<T> {
        let pool = match self {
            Self::Few(count) => count,
            Self::Periodic => rng.random_range(2..=(len / 2).clamp(2, 6)),
            Self::Sparse => 1,
            _ => len,
        };
        let mut list = Vec::from_iter((0..pool).map(|_| draw(rng)));
        match self {
            Self::Few(_) => {
                list = Vec::from_iter((0..len).map(|_| list[rng.random_range(0..pool)].clone()))
            }
            Self::Periodic | Self::Sparse => {
                list = list.iter().cycle().take(len).cloned().collect()
            }
            Self::Palindrome => (0..len / 2).for_each(|at| list[len - 1 - at] = list[at].clone()),
            Self::Runs => (1..len)
                .filter(|_| rng.random_ratio(3, 4))
                .for_each(|at| list[at] = list[at - 1].clone()),
            _ => self.arrange(&mut list, rng),
        }
        // A pattern with one flaw is the nearest miss.
        let flaws = match self {
            Self::Sparse => rng.random_range(1..=3),
            Self::Periodic | Self::Palindrome => rng.random_range(0..=1),
            _ => 0,
        };
        for _ in 0..flaws.min(len) {
            list[rng.random_range(0..len)] = draw(rng);
        }
        list
    }

    /// As far as that changes only the order.
    pub fn arrange<T: Ord>(self, list: &mut [T], rng: &mut Rng) {
        match self {
            Self::Sorted | Self::NearlySorted => list.sort_unstable(),
            Self::Reversed => list.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        if self == Self::NearlySorted && !list.is_empty() {
            let at = rng.random_range(0..list.len());
            list.swap(at, rng.random_range(0..list.len()));
        }
    }
}
