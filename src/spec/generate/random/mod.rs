//! The chooser of random inputs. Each column keeps to one kind of value and of list.

mod lists;
mod words;

use rand::Rng as _;

use super::chooser::{Ask, Chooser, Manner, Sharing};
use super::cost::Weighing;
use super::domain::Domain;
use super::graphs::{Drawing, Edge, GraphRules, GraphShape};
use super::hostile::{Hostility, most_divisible};
use super::patterns::Pattern;
use super::scale::Scale;
use super::so_far::Progress;
use super::style::{Cases, Sizes, Style};
use super::values::{Landmarks, Values, one_of};
use crate::model::Rng;
use crate::spec::math::{End, Interval, Number, ONE};
use words::Words;

/// How many earlier values and words a later one may take after.
const REMEMBERED: usize = 12;
/// So many first choices of a value keep to its column's kind. The next are ever less near zero,
/// and from the last of these retries on they are uniform.
const TRIES_IN_STYLE: usize = 2;
const TRIES_NEAR_ZERO: usize = 8;
/// Once so many values of a column have needed all those retries, it has used up what lies near zero.
const VALUES_TO_USE_UP: usize = 100;
/// How far a thin input's other sizes go above their least.
const THIN_REACH: i64 = 20;
/// A share is taken in so many parts.
const PARTS_OF_A_SHARE: i64 = 1_000_000_000_000;

pub struct Random<'r> {
    style: Style,
    rng: &'r mut Rng,
    landmarks: Landmarks,
    /// For each role, once it is drawn.
    tastes: Vec<Option<Taste>>,
    /// For each role, how many of its values were not found near zero.
    far_values: Vec<usize>,
    words: Words,
    first_size: Number,
    shares_evenly: bool,
    kinds: Kinds,
    /// The latest greatest value, and the number below it with the most divisors.
    divisible: Option<(i64, i64)>,
}

#[derive(Clone, Copy)]
struct Taste {
    values: Values,
    pattern: Pattern,
}

/// How the kinds of query are mixed.
#[derive(Clone, Copy)]
enum Kinds {
    Evenly,
    /// Half of them are of the kind that this number picks.
    Favouring(u32),
    /// Nearly all of the first kind come first, then those of the second, and so on.
    InTurn,
}

impl<'r> Random<'r> {
    pub fn new(style: Style, columns: usize, constants: &[String], rng: &'r mut Rng) -> Self {
        let numbers = constants
            .iter()
            .filter_map(|constant| Number::parse(constant, 0));
        let kinds = match rng.random_range(0..6) {
            _ if style.patterns == [Pattern::Sorted] => Kinds::InTurn,
            0 => Kinds::InTurn,
            1 | 2 => Kinds::Favouring(rng.random()),
            _ => Kinds::Evenly,
        };
        Self {
            landmarks: Landmarks::new(numbers.collect(), rng),
            tastes: vec![None; columns],
            far_values: vec![0; columns],
            words: Words::new(&style, constants, rng),
            first_size: ONE,
            shares_evenly: style.cases == Cases::Most || rng.random_ratio(2, 3) && !style.is_plain,
            kinds,
            divisible: None,
            style,
            rng,
        }
    }

    fn taste(&mut self, domain: &Domain) -> Taste {
        *self.tastes[domain.at].get_or_insert_with(|| {
            // Few values say little of a set of words, or of the places in a list.
            let wants_all = domain.purpose.is_index || domain.scale.is_listed();
            let values = if wants_all && !self.style.is_strict() && self.rng.random_ratio(3, 4) {
                Values::Uniform
            } else if self.rng.random_bool(self.style.variety) {
                Values::any(self.rng)
            } else {
                self.style.values
            };
            let pattern = one_of(self.style.patterns, self.rng);
            Taste { values, pattern }
        })
    }

    fn pick(&mut self, values: Values, range: &Interval) -> Number {
        let value = values.pick(range, &self.landmarks, self.rng);
        remember(&mut self.landmarks.earlier, value.clone(), self.rng);
        value
    }

    /// What the style's share and the later values of a sum leave of the range.
    fn usable(&self, ask: &Ask) -> Interval {
        let mut range = ask.range.clone();
        if ask.domain.purpose.is_main && self.style.share < 1.0 {
            let parts = Number::from((self.style.share * PARTS_OF_A_SHARE as f64) as i64);
            let top = (&ask.domain.steps.high * &parts).floor_over(&PARTS_OF_A_SHARE.into());
            range.high = range.nearest_to(&top.unwrap_or(ONE));
        }
        match &ask.sharing {
            Some(Sharing { later_values, most }) if self.shares_evenly && ask.retry == 0 => {
                // Twice an equal part, so that a uniform value takes one on average.
                let spare = (most - &range.low).max(0.into());
                let twice = (&spare * &2.into()).ceil_over(&(*later_values as i64 + 1).into());
                range.first(&twice.unwrap_or(ONE))
            }
            _ => range,
        }
    }

    fn size(&mut self, domain: &Domain, range: Interval) -> Number {
        let up_to = |reach: i64| range.first(&reach.into());
        // Vertices take no room, so the largest inputs have them all.
        let is_free = domain.costs.is_empty() && self.style.is_strict();
        let all = if is_free {
            range.clone()
        } else {
            up_to(self.style.room as i64)
        };
        let end_if = |is_greatest| Values::At(if is_greatest { End::High } else { End::Low });
        let purpose = domain.purpose;
        let (values, range) = match (self.style.cases, self.style.sizes) {
            (Cases::Most, _) if purpose.counts_cases => (end_if(true), all),
            (Cases::Any, _) if purpose.counts_cases => (Values::Uniform, all),
            (Cases::UpTo(reach), _) if purpose.counts_cases => (Values::Uniform, up_to(reach)),
            (_, Sizes::Tall) if purpose.counts_edges => (
                Values::Uniform,
                Interval::at(all.nearest_to(&(&self.first_size - &ONE))),
            ),
            (_, Sizes::Tall) => (end_if(purpose.is_first_main), all),
            (_, Sizes::Wide) => (end_if(!purpose.is_first_main), all),
            (_, Sizes::Greatest(chance)) if self.rng.random_bool(chance) => (end_if(true), all),
            (_, Sizes::Greatest(_)) => (Values::AnyLength, all),
            (_, Sizes::UpTo(reach)) => (Values::Uniform, up_to(reach)),
            (_, Sizes::Like(values)) => (values, all),
            (_, Sizes::Thin) => (Values::Uniform, up_to(one_of(&[0, THIN_REACH], self.rng))),
        };
        let size = self.pick(values, &range);
        if purpose.is_first_main {
            self.first_size = size.clone();
        }
        size
    }

    /// The hostility that `domain` is meant for, with `range` as small integers.
    fn hostile(&self, domain: &Domain, range: &Interval) -> Option<(Hostility, Interval<i64>)> {
        let is_value = !domain.purpose.is_index
            && !domain.purpose.is_size
            && matches!(domain.scale, Scale::Integers);
        let hostility = self.style.hostility.filter(|_| is_value)?;
        Some((
            hostility,
            Interval::new(range.low.saturated(), range.high.saturated()),
        ))
    }

    fn most_divisible(&mut self, most: i64) -> i64 {
        self.divisible.take_if(|(known, _)| *known != most);
        self.divisible
            .get_or_insert_with(|| (most, most_divisible(most)))
            .1
    }
}

impl Chooser for Random<'_> {
    fn manner(&self) -> Manner {
        Manner {
            weight: self.style.room,
            weighing: Weighing::Room,
            is_exhaustive: false,
            constructs: !self.style.is_plain,
        }
    }

    fn number(&mut self, ask: Ask) -> Number {
        let range = self.usable(&ask);
        let hull = &ask.domain.steps;
        if let (Some((Hostility::ManyDivisors, hull)), 0) =
            (self.hostile(ask.domain, hull), ask.retry)
        {
            return range.nearest_to(&self.most_divisible(hull.high).into());
        }
        let far_values = &mut self.far_values[ask.domain.at];
        *far_values += usize::from(ask.retry == TRIES_NEAR_ZERO);
        let is_used_up = *far_values >= VALUES_TO_USE_UP && !ask.domain.purpose.is_size;
        let values = match ask.retry {
            retry if retry > 0 && is_used_up => Values::Uniform,
            ..TRIES_IN_STYLE if ask.domain.purpose.is_size => return self.size(ask.domain, range),
            ..TRIES_IN_STYLE if self.style.is_plain => {
                one_of(&[Values::Uniform, self.style.values], self.rng)
            }
            0 if !self.style.is_strict() && self.rng.random_ratio(1, 12) => Values::Related,
            ..TRIES_IN_STYLE => self.taste(ask.domain).values,
            TRIES_IN_STYLE..TRIES_NEAR_ZERO => Values::Low(1 << ask.retry),
            _ => Values::Uniform,
        };
        self.pick(values, &range)
    }

    fn list(&mut self, ask: Ask, len: usize) -> Option<Vec<Number>> {
        let range = self.usable(&ask);
        self.whole_list(ask.domain, &range, len)
    }

    fn word(&mut self, domain: &Domain, alphabet: &[u8], len: usize) -> Vec<u8> {
        let taste = self.taste(domain);
        self.words
            .draw(&self.style, taste, domain, alphabet, len, self.rng)
    }

    fn option(&mut self, count: usize) -> usize {
        self.rng.random_range(0..count)
    }

    fn kind(&mut self, count: usize, in_list: Progress) -> usize {
        match self.kinds {
            Kinds::Favouring(favourite) if self.rng.random() => favourite as usize % count,
            Kinds::InTurn if self.rng.random_ratio(9, 10) => in_list.index * count / in_list.len,
            _ => self.option(count),
        }
    }

    fn edges(&mut self, rules: GraphRules, vertices: usize, wanted: usize) -> Option<Vec<Edge>> {
        if !rules.is_stated && self.style.graph.is_none() {
            return None;
        }
        let (shape, rng) = (self.style.graph, &mut *self.rng);
        Drawing {
            rules,
            vertices,
            wanted,
            shape,
            rng,
        }
        .edges()
    }

    fn parents(&mut self, vertices: usize, may_shuffle: bool) -> Option<Vec<usize>> {
        let shape = self
            .style
            .graph
            .unwrap_or_else(|| GraphShape::any(self.rng));
        Some(shape.parents(vertices, may_shuffle, self.rng))
    }
}

/// Keeps some of the latest items.
fn remember<T>(items: &mut Vec<T>, item: T, rng: &mut Rng) {
    if items.len() < REMEMBERED {
        items.push(item);
    } else {
        items[rng.random_range(0..REMEMBERED)] = item;
    }
}
