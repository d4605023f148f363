//! Every input within a budget, by taking each choice in turn.

use std::collections::HashSet;

use super::chooser::{Ask, Budget, Chooser};
use super::domain::Domain;
use super::values::Rules;
use super::walk::Walk;
use crate::spec::number::{Number, ONE, ZERO};
use crate::spec::order::size;

/// Counts and indices, and lists that must be distinct, may go this much further than a value.
const ROOM: usize = 6;
const TINY_INPUTS: usize = 2000;
const TINY_WALKS: usize = 8000;

struct Odometer {
    budget: Budget,
    /// How many of the values nearest to zero a choice has.
    window: usize,
    /// The option taken at each choice, and how many there are.
    digits: Vec<[usize; 2]>,
    next: usize,
    /// The window has left some option out.
    is_cut: bool,
}

impl Odometer {
    fn within(&mut self, count: usize, window: usize) -> usize {
        self.is_cut |= count > window;
        self.option(count.min(window))
    }

    /// False after the last input.
    fn advance(&mut self) -> bool {
        self.digits.truncate(std::mem::take(&mut self.next));
        while self
            .digits
            .pop_if(|[taken, count]| *taken + 1 == *count)
            .is_some()
        {}
        self.digits
            .last_mut()
            .map(|[taken, _]| *taken += 1)
            .is_some()
    }
}

impl Chooser for Odometer {
    fn budget(&self) -> Budget {
        self.budget
    }

    fn number(
        &mut self,
        Ask {
            domain,
            range: [low, high],
            ..
        }: Ask,
    ) -> Number {
        let needs_room = domain.is_size
            || domain.is_index
            || domain.order.is_distinct
            || !domain.words.is_empty();
        let count = (&(&high - &low) + &ONE).clamped(i64::MAX) as usize;
        let nth = self.within(count, self.window + ROOM * usize::from(needs_room)) as i64;
        // 0, 1, -1, 2 and so on, for as long as both sides last.
        let origin = ZERO.clamp(low.clone(), high.clone());
        let [below, above] = [&origin - &low, &high - &origin].map(|it| it.clamped(1 << 40));
        let offset = match below.min(above) {
            both if nth <= 2 * both => (nth + 1) / 2 * if nth % 2 == 1 { 1 } else { -1 },
            both if above > below => nth - both,
            both => both - nth,
        };
        &origin + &offset.into()
    }

    fn word(&mut self, _: &Domain, alphabet: &[u8], len: usize) -> Vec<u8> {
        let window = if alphabet.len() <= 4 { 4 } else { self.window };
        (0..len)
            .map(|_| alphabet[self.within(alphabet.len(), window)])
            .collect()
    }

    fn option(&mut self, count: usize) -> usize {
        if self.next == self.digits.len() {
            self.digits.push([0, count]);
        }
        self.next += 1;
        self.digits[self.next - 1][0]
    }
}

/// The legal inputs that up to `walks` attempts find, and whether they are all that there are.
/// With a `window`, each value is one of so many.
pub fn within(
    rules: &Rules,
    tokens: usize,
    counts_letters: bool,
    window: Option<usize>,
    walks: &mut usize,
) -> (Vec<String>, bool) {
    let budget = Budget {
        tokens,
        counts_letters,
        is_exact: true,
    };
    let mut odometer = Odometer {
        budget,
        window: window.unwrap_or(*walks),
        digits: Vec::new(),
        next: 0,
        is_cut: false,
    };
    let mut inputs = Vec::new();
    while *walks > 0 && (window.is_some() || !odometer.is_cut) {
        let mut walk = Walk::new(rules, &mut odometer);
        let text = walk.items(&rules.spec.format).map(|()| walk.text);
        // A long input counts for several.
        *walks = walks.saturating_sub(1 + odometer.digits.len() / 32);
        inputs.extend(text.filter(|it| rules.spec.check(it).is_ok()));
        if !odometer.advance() {
            return (inputs, !odometer.is_cut);
        }
    }
    (inputs, false)
}

/// The smallest inputs, in rounds that each allow one more token, and now and then more values.
pub fn tiny(rules: &Rules, least: usize) -> Vec<String> {
    let (mut all, mut seen, mut walks) = (Vec::new(), HashSet::new(), TINY_WALKS);
    let mut window = 2;
    for round in 0..40 {
        let (mut inputs, _) = within(rules, least + round, true, Some(window), &mut walks);
        inputs.retain(|it| seen.insert(it.clone()));
        inputs.sort_by_cached_key(|it| size(it));
        window += if round < 8 { round % 2 } else { window / 3 };
        all.append(&mut inputs);
    }
    all.truncate(TINY_INPUTS);
    all
}
