//! What the largest inputs are like. Each of the first is the worst case of a common mistake.

use rand::seq::IndexedRandom;

use super::graphs::{GraphShape, Labels, Tree};
use super::patterns::Pattern;
use super::style::{Cases, Sizes, Style};
use super::values::{Values, one_of};
use crate::model::Rng;
use crate::spec::math::End;

/// In the order in which they come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LargeShape {
    Random,
    Greatest,
    /// Every value is zero, or as near as it can be, so that all sums and pairs are alike.
    Zero,
    Rising,
    MostCases,
    Falling,
    Least,
    NearGreatest,
    Wide,
    TallAndGreatest,
    NearZero,
    WideAndGreatest,
    TallAndLeast,
}

use LargeShape::*;

impl LargeShape {
    #[rustfmt::skip]
    pub const ALL: [Self; 13] = [
        Random, Greatest, Zero, Rising, MostCases, Falling, Least, NearGreatest, Wide,
        TallAndGreatest, NearZero, WideAndGreatest, TallAndLeast,
    ];

    pub fn style(self, room: usize) -> Style {
        const UNIFORM: Values = Values::Uniform;
        const GREATEST: Values = Values::At(End::High);
        const LEAST: Values = Values::At(End::Low);
        const EQUAL: &[Pattern] = &[Pattern::Few(1)];
        const ANY_ORDER: &[Pattern] = &[Pattern::Random];
        let (values, patterns, tree, labels): (_, &[Pattern], _, _) = match self {
            Random => (UNIFORM, ANY_ORDER, Tree::Random, Labels::Shuffled),
            Greatest | TallAndGreatest => (GREATEST, EQUAL, Tree::Path, Labels::Rising),
            Zero => (Values::Low(0), EQUAL, Tree::Star, Labels::Rising),
            Rising => (UNIFORM, &[Pattern::Sorted], Tree::Path, Labels::Falling),
            MostCases => (UNIFORM, ANY_ORDER, Tree::Star, Labels::Rising),
            Falling => (
                UNIFORM,
                &[Pattern::Reversed],
                Tree::Caterpillar,
                Labels::Shuffled,
            ),
            Least => (LEAST, EQUAL, Tree::Star, Labels::Falling),
            NearGreatest => (Values::High(100), ANY_ORDER, Tree::Path, Labels::Shuffled),
            Wide => (UNIFORM, ANY_ORDER, Tree::Binary, Labels::Rising),
            NearZero => (
                Values::Low(1),
                &[Pattern::Sparse],
                Tree::Deep,
                Labels::Shuffled,
            ),
            WideAndGreatest => (GREATEST, EQUAL, Tree::Star, Labels::Shuffled),
            TallAndLeast => (LEAST, EQUAL, Tree::Path, Labels::Shuffled),
        };
        Style {
            room,
            sizes: match self {
                Wide | WideAndGreatest => Sizes::Wide,
                TallAndGreatest | TallAndLeast => Sizes::Tall,
                _ => Sizes::Greatest(1.0),
            },
            cases: if self == MostCases {
                Cases::Most
            } else {
                Cases::UpTo(0)
            },
            values,
            variety: 0.0,
            patterns,
            graph: Some(GraphShape { tree, labels }),
            hostility: None,
            share: 1.0,
            is_plain: false,
        }
    }

    /// The sizes of one shape, with the values of a second, the lists of a third and the graph of a fourth.
    pub fn combined(room: usize, rng: &mut Rng) -> Style {
        let mut any = || Self::ALL.choose(rng).expect("there are shapes").style(room);
        let (outer, values, lists, graph) = (any(), any(), any(), any());
        Style {
            values: values.values,
            patterns: lists.patterns,
            graph: graph.graph,
            ..outer
        }
    }

    /// A random one in which no list has a value twice.
    pub fn apart(room: usize) -> Style {
        Style {
            patterns: &[Pattern::Distinct],
            ..Random.style(room)
        }
    }

    /// Most sizes are the greatest, and all else is left to chance.
    pub fn loose(room: usize, rng: &mut Rng) -> Style {
        Style {
            sizes: Sizes::Greatest(0.8),
            cases: one_of(
                &[Cases::UpTo(0), Cases::UpTo(0), Cases::UpTo(0), Cases::Any],
                rng,
            ),
            values: Values::any(rng),
            variety: 0.3,
            patterns: Pattern::ANY,
            graph: None,
            ..Random.style(room)
        }
    }
}
