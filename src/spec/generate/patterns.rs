//! The kinds of list, and of string, that a random input is made of.

use rand::Rng as _;

use crate::model::Rng;

const LONGEST_PERIOD: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Pattern {
    Random,
    /// Of this many distinct values.
    Few(usize),
    /// One value, but for a few places.
    Sparse,
    /// Consecutive values in any order, where there are so many.
    Counting,
    /// No value twice, where there are so many.
    Distinct,
    Sorted,
    Reversed,
    NearlySorted,
    Periodic,
    Palindrome,
    Runs,
}

use Pattern::*;

impl Pattern {
    pub const ORDERED: &[Self] = &[Few(1), Sorted, Reversed, NearlySorted, Counting];
    pub const REPEATING: &[Self] = &[Periodic, Palindrome, Runs, Sparse];
    /// About half of them are random.
    #[rustfmt::skip]
    pub const ANY: &[Self] = &[
        Random, Random, Random, Random, Random, Random, Random, Random,
        Few(1), Few(2), Few(3), Sparse, Sorted, Reversed, Periodic, Palindrome, Runs,
    ];

    /// A list of what `draw` gives.
    pub fn list<T: Ord + Clone>(
        self,
        len: usize,
        rng: &mut Rng,
        mut draw: impl FnMut(&mut Rng) -> T,
    ) -> Vec<T> {
        let drawn = match self {
            Few(count) => count,
            Periodic => rng.random_range(2..=(len / 2).clamp(2, LONGEST_PERIOD)),
            Sparse => 1,
            _ => len,
        };
        let mut list = Vec::from_iter((0..drawn).map(|_| draw(rng)));
        match self {
            Few(1) | Periodic | Sparse => list = list.iter().cycle().take(len).cloned().collect(),
            Few(_) => {
                list = (0..len)
                    .map(|_| list[rng.random_range(0..drawn)].clone())
                    .collect()
            }
            Palindrome => (0..len / 2).for_each(|at| list[len - 1 - at] = list[at].clone()),
            Runs => {
                for at in (1..len).filter(|_| rng.random_ratio(3, 4)) {
                    list[at] = list[at - 1].clone();
                }
            }
            _ => self.arrange(&mut list, rng),
        }
        // A pattern with one flaw is the nearest miss.
        let flaws = match self {
            Sparse => rng.random_range(1..=3),
            Periodic | Palindrome => rng.random_range(0..=1),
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
            Sorted | NearlySorted => list.sort_unstable(),
            Reversed => list.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
        if self == NearlySorted && !list.is_empty() {
            let at = rng.random_range(0..list.len());
            list.swap(at, rng.random_range(0..list.len()));
        }
    }
}
