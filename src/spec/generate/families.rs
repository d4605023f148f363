//! The named kinds of input, and which one each case of a search is.

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::random::{Sizes, Style};
use super::style::{Pattern, Values};
use super::values::Rules;
use crate::model::Rng;
use crate::spec::constraint::Constraint;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Tiny,
    Small,
    Bounds,
    Constants,
    Random,
    Ordered,
    Periodic,
    Graphs,
    Thin,
    ManyCases,
    Medium,
    Largest,
    Rare,
}

use Family::*;

pub const FAMILIES: [(Family, &str, &str); 13] = [
    (Tiny, "tiny", "every tiny input, the smallest first"),
    (Small, "small", "small sizes, with few distinct values"),
    (
        Bounds,
        "bounds",
        "values at and next to their bounds, zero, squares, and powers of two and ten",
    ),
    (
        Constants,
        "constants",
        "the numbers and words in the programs' sources, and their neighbours",
    ),
    (Random, "random", "small sizes, with values of any length"),
    (
        Ordered,
        "ordered",
        "equal, sorted, reversed, nearly sorted and consecutive lists",
    ),
    (
        Periodic,
        "periodic",
        "periodic lists and strings, palindromes and runs",
    ),
    (
        Graphs,
        "graphs",
        "paths, stars, caterpillars and dense graphs",
    ),
    (
        Thin,
        "thin",
        "one size at its least, as in a grid of one row",
    ),
    (ManyCases, "many-cases", "many small test cases"),
    (Medium, "medium", "up to some thousands of values"),
    (
        Largest,
        "largest",
        "the largest sizes, in one test case or in many",
    ),
    (
        Rare,
        "rare",
        "changes to the inputs that gave a rare answer",
    ),
];

const CYCLE: [Family; 20] = [
    Tiny, Small, Tiny, Bounds, Small, Random, Ordered, Constants, Tiny, Medium, Periodic, Small,
    Rare, Graphs, Bounds, Thin, Random, ManyCases, Rare, Random,
];
/// The largest inputs come after the first batch, and then ever further apart.
const BEFORE_LARGEST: u64 = 17;
const FIRST_GAP: u64 = 16;

impl Family {
    pub fn name(self) -> &'static str {
        FAMILIES[self as usize].1
    }

    /// The family of case `index` of the usual mix, and how many of it have come before.
    pub fn at(index: u64, suits: impl Fn(Self) -> bool) -> (Self, u64) {
        let gaps = index.saturating_sub(BEFORE_LARGEST);
        if gaps >= FIRST_GAP && gaps.is_power_of_two() && suits(Largest) {
            return (Largest, (gaps / FIRST_GAP).ilog2().into());
        }
        let (round, at) = (index / CYCLE.len() as u64, index as usize % CYCLE.len());
        let count = |cycle: &[Self]| cycle.iter().filter(|it| **it == CYCLE[at]).count() as u64;
        let family = if suits(CYCLE[at]) {
            CYCLE[at]
        } else {
            [Small, Random][round as usize % 2]
        };
        (family, round * count(&CYCLE) + count(&CYCLE[..at]))
    }

    pub(super) fn suits(self, rules: &Rules) -> bool {
        let (spec, domains) = (&rules.spec, || rules.domains.iter());
        let sizes = domains()
            .filter(|it| it.is_size && it.hull[0] < it.hull[1])
            .count();
        let has_list =
            domains().any(|it| it.alphabet.is_some() || spec.roles[it.at].place.nesting() > 0);
        match self {
            Graphs => spec
                .constraints
                .iter()
                .any(|it| matches!(it, Constraint::Graph(..))),
            Thin => sizes > 1,
            ManyCases => domains().any(|it| it.counts_cases),
            Ordered | Periodic | Medium | Largest => has_list,
            _ => true,
        }
    }

    /// For its input number `nth`. `most` is the cap on the tokens and letters of any input.
    pub(super) fn style(self, nth: u64, most: usize, rng: &mut Rng) -> Style {
        let mut one_of = |options: &[i64]| *options.choose(rng).expect("not empty");
        let (size, value, scale) = (
            one_of(&[2, 3, 4, 5, 7, 10, 16]),
            one_of(&[1, 2, 3, 5, 9, 20]),
            one_of(&[30, 60, 100, 300, 1000, 3000]),
        );
        let usual = Style {
            tokens: 400,
            sizes: Sizes::UpTo(size),
            cases: 2,
            values: Values::any(rng),
            variety: 0.25,
            patterns: Pattern::ANY,
        };
        let like = |values, rng: &mut Rng| Style {
            values,
            sizes: if rng.random_ratio(1, 4) {
                Sizes::Like(values)
            } else {
                usual.sizes
            },
            ..usual
        };
        match self {
            Tiny | Small | Rare => Style {
                values: Values::Low(value),
                variety: 0.1,
                ..usual
            },
            Bounds => like(
                if rng.random_ratio(3, 4) {
                    Values::Edges
                } else {
                    Values::High(value)
                },
                rng,
            ),
            Constants => like(Values::Constants, rng),
            Random => usual,
            Ordered => Style {
                patterns: Pattern::ORDERED,
                ..usual
            },
            Periodic => Style {
                patterns: Pattern::REPEATING,
                sizes: Sizes::UpTo(2 * size),
                ..usual
            },
            Graphs => Style {
                sizes: if rng.random() {
                    Sizes::UpTo(2 * size)
                } else {
                    Sizes::Greatest(0.5)
                },
                tokens: 100,
                ..usual
            },
            Thin => Style {
                sizes: Sizes::Thin,
                ..usual
            },
            ManyCases => Style {
                cases: 100,
                tokens: 4000,
                ..usual
            },
            Medium => Style {
                sizes: Sizes::UpTo(scale),
                tokens: 6000,
                ..usual
            },
            Largest => {
                let largest = Style {
                    tokens: most,
                    sizes: Sizes::Greatest(1.0),
                    cases: 0,
                    variety: 0.0,
                    ..usual
                };
                match nth {
                    0 => Style {
                        values: Values::Uniform,
                        patterns: &[Pattern::Random],
                        ..largest
                    },
                    1 => Style {
                        values: Values::High(0),
                        patterns: &[Pattern::Few(1)],
                        ..largest
                    },
                    2 => Style {
                        patterns: Pattern::ORDERED,
                        ..largest
                    },
                    _ if nth % 4 == 3 => Style {
                        cases: i64::MAX >> 8,
                        sizes: Sizes::Greatest(0.6),
                        ..largest
                    },
                    _ => Style {
                        sizes: Sizes::Greatest(0.8),
                        variety: 0.3,
                        ..largest
                    },
                }
            }
        }
    }
}
