//! The named kinds of input, and which one each case of a search is.

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::graphs::{Labels, Plan, Tree};
use super::style::{Pattern, Sizes, Style, Values};
use super::values::Rules;
use crate::model::Rng;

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
    Large,
    Largest,
    Rare,
}

use Family::*;

pub const FAMILIES: [(Family, &str, &str); 14] = [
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
        Large,
        "large",
        "a half, a quarter and so on of the largest sizes",
    ),
    (
        Largest,
        "largest",
        "the largest sizes in several shapes, in one test case or in many",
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
/// The large inputs come after the first batch: some at once, and then ever further apart.
const FIRST_LARGE: u64 = 33;
const AT_ONCE: u64 = 4;
const GAP: u64 = 4;

/// What the first of the largest inputs are like. Each is the worst case of a common mistake.
const SHAPES: &[(Values, Pattern, Plan)] = {
    use {Labels::*, Pattern as P, Tree::*, Values::*};
    &[
        (Uniform, P::Random, (Tree::Random, Shuffled)),
        (End(1), P::Few(1), (Path, Rising)),
        (Uniform, P::Sorted, (Path, Falling)),
        (Uniform, P::Random, (Star, Rising)),
        (Uniform, P::Reversed, (Caterpillar, Shuffled)),
        (End(0), P::Few(1), (Star, Falling)),
        (High(100), P::Random, (Path, Shuffled)),
        (Uniform, P::Random, (Binary, Rising)),
        (End(1), P::Few(1), (Path, Rising)),
        (Low(1), P::Sparse, (Deep, Shuffled)),
    ]
};
/// The shape that has the most test cases, the one whose first size is the least, and the one whose
/// others are.
pub const MOST_CASES: u64 = 3;
const WIDE: u64 = 7;
const TALL: u64 = 8;

/// Which input to make.
#[derive(Debug, Clone, Copy)]
pub struct Draw {
    pub family: Family,
    /// Its number within the family.
    pub nth: u64,
    /// How much of its range each main quantity may use.
    pub share: f64,
}

impl Family {
    pub const SHAPES: u64 = SHAPES.len() as u64;

    pub fn draw(self, nth: u64) -> Draw {
        Draw {
            family: self,
            nth,
            share: 1.0,
        }
    }

    pub fn name(self) -> &'static str {
        FAMILIES[self as usize].1
    }

    /// The family of case `index` of the usual mix, and how many of it have come before.
    pub fn at(index: u64, suits: impl Fn(Self) -> bool) -> (Self, u64) {
        let large = index.checked_sub(FIRST_LARGE).filter(|it| it % GAP == 0);
        match large
            .and_then(|it| thinned(it / GAP, AT_ONCE))
            .and_then(|it| thinned(it, Self::SHAPES))
        {
            Some(nth) if nth < Self::SHAPES => return (Largest, nth),
            Some(nth) if nth % 2 == 0 && suits(Large) => return (Large, (nth - Self::SHAPES) / 2),
            Some(nth) => return (Largest, Self::SHAPES.midpoint(nth)),
            None => {}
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
            Graphs => !rules.graphs.is_empty(),
            Thin => sizes > 1,
            ManyCases => domains().any(|it| it.counts_cases),
            Ordered | Periodic | Medium | Large => has_list,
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
            graph: None,
            share: 1.0,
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
                graph: rng
                    .random::<bool>()
                    .then(|| SHAPES[rng.random_range(0..SHAPES.len())].2),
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
            Large => Style {
                share: 0.5_f64.powf(1.0 + (nth % 7) as f64 + rng.random::<f64>()),
                ..Largest.style(nth % (2 * Self::SHAPES), most, rng)
            },
            Largest => {
                let largest = Style {
                    tokens: most,
                    cases: 0,
                    ..usual
                };
                match SHAPES.get(nth as usize) {
                    Some((values, pattern, graph)) => Style {
                        sizes: match nth {
                            WIDE => Sizes::Wide,
                            TALL => Sizes::Tall,
                            _ => Sizes::Greatest(1.0),
                        },
                        cases: if nth == MOST_CASES { i64::MAX } else { 0 },
                        values: *values,
                        variety: 0.0,
                        patterns: std::slice::from_ref(pattern),
                        graph: Some(*graph),
                        ..largest
                    },
                    None => Style {
                        cases: if nth % 4 == 3 { i64::MAX >> 8 } else { 0 },
                        sizes: Sizes::Greatest(0.8),
                        variety: 0.3,
                        ..largest
                    },
                }
            }
        }
    }
}

/// The number of `turn` among those that are kept: all of the `first`, and then ever fewer.
fn thinned(turn: u64, first: u64) -> Option<u64> {
    let later = turn.saturating_sub(first);
    (later.isqrt().pow(2) == later).then(|| turn.min(first) + later.isqrt())
}
