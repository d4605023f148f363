//! The chooser of random inputs. Each column keeps to one kind of value and of list.

use std::collections::HashSet;

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use super::chooser::{Ask, Budget, Chooser, Graph};
use super::domain::Domain;
use super::graphs;
use super::style::{Known, Pattern, Sizes, Style, Values};
use crate::model::{Rng, case_rng};
use crate::spec::formula::Span;
use crate::spec::number::{Number, ONE};

/// How many earlier values and words a later one may take after.
const REMEMBERED: usize = 12;

pub struct Random<'r> {
    style: Style,
    rng: &'r mut Rng,
    known: Known,
    habits: Vec<Option<(Values, Pattern)>>,
    /// The words of the programs' sources, and then the latest of the input.
    words: Vec<Vec<u8>>,
    quoted: usize,
    /// Which letters of an alphabet are used, by a seed and a count.
    letters: (u64, usize),
    first_size: Number,
    shares_evenly: bool,
    favourite: Option<usize>,
}

impl<'r> Random<'r> {
    pub fn new(style: Style, columns: usize, constants: &[String], rng: &'r mut Rng) -> Self {
        let numbers = constants.iter().filter_map(|it| Number::parse(it, 0));
        let is_quoting = style.values == Values::Constants || rng.random_ratio(1, 6);
        let words = Vec::from_iter(
            constants
                .iter()
                .filter(|_| is_quoting)
                .map(|it| it.clone().into_bytes()),
        );
        Self {
            known: Known {
                constants: numbers.collect(),
                earlier: Vec::new(),
                cluster: rng.random_range(0..=1000),
            },
            habits: vec![None; columns],
            quoted: words.len(),
            words,
            letters: (
                rng.random_range(0..64),
                *[1, 2, 2, 3, 3, 4, 5, 8, 99, 99, 99]
                    .choose(rng)
                    .expect("not empty"),
            ),
            first_size: ONE,
            shares_evenly: rng.random_ratio(2, 3) || style.cases == i64::MAX,
            favourite: rng.random_ratio(1, 3).then(|| rng.random_range(0..60)),
            style,
            rng,
        }
    }

    fn habit(&mut self, domain: &Domain) -> (Values, Pattern) {
        *self.habits[domain.at].get_or_insert_with(|| {
            let values = match () {
                // Few values say little of a set of words, or of the places in a list.
                _ if (domain.is_index || !domain.words.is_empty())
                    && self.rng.random_ratio(3, 4)
                    && self.style.variety > 0.0 =>
                {
                    Values::Uniform
                }
                _ if self.rng.random_bool(self.style.variety) => Values::any(self.rng),
                _ => self.style.values,
            };
            (
                values,
                *self.style.patterns.choose(self.rng).expect("not empty"),
            )
        })
    }

    fn pick(&mut self, values: Values, range: &Span) -> Number {
        let value = values.pick(range, &self.known, self.rng);
        remember(&mut self.known.earlier, 0, || value.clone(), self.rng);
        value
    }

    fn size(&mut self, domain: &Domain, [low, high]: Span) -> Number {
        let up_to = |reach: i64| [low.clone(), high.clone().min(&low + &reach.into())];
        // Vertices cost no tokens, so the largest inputs have them all.
        let is_free = domain.costs.is_none() && self.style.variety == 0.0;
        let all = up_to(if is_free {
            i64::MAX
        } else {
            self.style.tokens as i64
        });
        let (values, range) = match self.style.sizes {
            _ if domain.counts_cases && self.style.cases == i64::MAX => (Values::End(1), all),
            _ if domain.counts_cases => (Values::Uniform, up_to(self.style.cases)),
            Sizes::Tall if domain.counts_edges => {
                let edges = (&self.first_size - &ONE).clamp(all[0].clone(), all[1].clone());
                (Values::End(1), [low.clone(), edges])
            }
            Sizes::Tall => (Values::End(usize::from(domain.is_first_size)), all),
            Sizes::Wide => (Values::End(usize::from(!domain.is_first_size)), all),
            Sizes::Greatest(chance) if self.rng.random_bool(chance) => (Values::High(0), all),
            Sizes::Greatest(_) => (Values::AnyLength, all),
            Sizes::UpTo(reach) => (Values::Uniform, up_to(reach)),
            Sizes::Like(values) => (values, all),
            Sizes::Thin => (
                Values::Uniform,
                if self.rng.random() {
                    up_to(0)
                } else {
                    up_to(20)
                },
            ),
        };
        let size = self.pick(values, &range);
        if domain.is_first_size {
            self.first_size = size.clone();
        }
        size
    }

    fn distinct(
        &mut self,
        domain: &Domain,
        values: Values,
        range: &Span,
        len: usize,
    ) -> Option<Vec<Number>> {
        let spare = (&(&range[1] - &range[0]) - &(len as i64 - 1).into()).clamped(1 << 40);
        let extra = match values {
            _ if domain.order.is_permutation => 0,
            Values::End(_) => 0,
            Values::Low(reach) | Values::High(reach) => reach.min(spare),
            _ if spare <= len as i64 => spare,
            _ => {
                let (mut seen, mut list) = (HashSet::new(), Vec::new());
                while list.len() < len {
                    let tries = [values, Values::AnyLength, Values::Uniform].into_iter();
                    list.extend(
                        tries
                            .map(|it| it.pick(range, &self.known, self.rng))
                            .find(|it| seen.insert(it.clone())),
                    );
                }
                return Some(list);
            }
        };
        let width = Some(len as i64 + extra).filter(|_| spare >= 0)?;
        let last_start = &range[1] - &(width - 1).into();
        let start = match values {
            Values::High(_) | Values::End(1) if !domain.order.is_permutation => last_start,
            Values::End(0) => range[0].clone(),
            _ => Number::from(-width / 2).clamp(range[0].clone(), last_start),
        };
        let mut list = Vec::from_iter((0..width).map(|it| &start + &it.into()));
        list.shuffle(self.rng);
        list.truncate(len);
        Some(list)
    }
}

impl Chooser for Random<'_> {
    fn budget(&self) -> Budget {
        Budget {
            tokens: self.style.tokens,
            counts_letters: true,
            is_exact: false,
        }
    }

    fn number(
        &mut self,
        Ask {
            domain,
            mut range,
            retry,
            sharers,
            room,
        }: Ask,
    ) -> Number {
        range = domain.scaled(range, self.style.share);
        if sharers > 1 && self.shares_evenly && retry == 0 {
            let spare = room.as_ref().unwrap_or(&range[1]) - &range[0];
            let share = (&spare * &2.into()).over(&(sharers as i64 + 1).into());
            range[1] = range[1]
                .clone()
                .min(&range[0] + &share.unwrap_or(ONE).ceil());
        }
        let values = match retry {
            0 | 1 if domain.is_size => return self.size(domain, range),
            0 | 1 => self.habit(domain).0,
            2..8 => Values::Low(1 << retry),
            _ => Values::Uniform,
        };
        let is_related = retry == 0 && self.style.variety > 0.0 && self.rng.random_ratio(1, 12);
        self.pick(if is_related { Values::Related } else { values }, &range)
    }

    fn list(&mut self, domain: &Domain, range: &Span, len: usize) -> Option<Vec<Number>> {
        let ((values, pattern), range) = (
            self.habit(domain),
            &domain.scaled(range.clone(), self.style.share),
        );
        // So that the test cases of one input differ.
        self.habits[domain.at].take_if(|_| self.rng.random());
        // These are slow to draw, and a long list has them all many times over.
        let is_pooled =
            len > 1000 && !matches!(values, Values::Uniform | Values::Low(_) | Values::High(_));
        let pool =
            Vec::from_iter((0..1000 * usize::from(is_pooled)).map(|_| self.pick(values, range)));
        let counted = (pattern == Pattern::Counting)
            .then(|| self.distinct(domain, Values::Low(0), range, len));
        let mut list = match (counted.flatten(), domain.order.is_distinct) {
            (Some(list), _) => list,
            (_, true) => self.distinct(domain, values, range, len).map(|mut list| {
                pattern.arrange(&mut list, self.rng);
                list
            })?,
            _ => pattern.list(len, self.rng, |rng| match values {
                Values::Uniform => range[0].random_up_to(&range[1], rng),
                _ => pool
                    .choose(rng)
                    .cloned()
                    .unwrap_or_else(|| values.pick(range, &self.known, rng)),
            }),
        };
        if let Some(ascends) = domain.order.ascends {
            if ascends {
                Pattern::Sorted
            } else {
                Pattern::Reversed
            }
            .arrange(&mut list, self.rng);
        }
        for value in list.iter().take(REMEMBERED / 2) {
            remember(&mut self.known.earlier, 0, || value.clone(), self.rng);
        }
        Some(list)
    }

    fn word(&mut self, domain: &Domain, alphabet: &[u8], len: usize) -> Vec<u8> {
        let (values, pattern) = self.habit(domain);
        // The same word twice is often illegal, so only the first of a list is at an end.
        let is_repeat = domain.order.is_distinct && self.words.len() > self.quoted;
        let ((seed, count), pattern) = match values {
            _ if is_repeat && self.style.variety == 0.0 => ((0, usize::MAX), Pattern::Random),
            Values::End(end) => ((16 * end as u64, 1), pattern),
            Values::Uniform if self.style.variety == 0.0 => ((0, usize::MAX), pattern),
            _ => (self.letters, pattern),
        };
        let mut letters = alphabet.to_vec();
        match seed {
            0..16 => {}
            16..24 => letters.reverse(),
            _ => letters.shuffle(&mut case_rng(seed, 0)),
        }
        letters.truncate(if alphabet.len() <= 4 && count > 1 {
            4
        } else {
            count
        });
        // One letter is often far more common than the others, as open cells are.
        letters.extend(vec![letters[0]; [0, 0, 2, 6][seed as usize % 4]]);
        let mut word = pattern.list(len, self.rng, |rng| {
            *letters.choose(rng).expect("not empty")
        });
        let fitting = Vec::from_iter(
            self.words
                .iter()
                .filter(|it| it.iter().all(|it| alphabet.contains(it)))
                .take(64 * usize::from(len < 1000)),
        );
        let copies = [0, 0, 1, 3][self.rng.random_range(0..4)];
        for _ in 0..if self.style.variety > 0.0 { copies } else { 0 } {
            let Some(mut model) = fitting.choose(self.rng).map(|it| it.to_vec()) else {
                break;
            };
            self.rng.random_ratio(1, 5).then(|| model.reverse());
            let start = self.rng.random_range(0..=len.saturating_sub(model.len()));
            word[start..]
                .iter_mut()
                .zip(model)
                .for_each(|(own, letter)| *own = letter);
            if let Some(flaw) = word.get_mut(self.rng.random_range(0..=2 * len)) {
                *flaw = letters[self.rng.random_range(0..letters.len())];
            }
        }
        remember(
            &mut self.words,
            self.quoted,
            || word.iter().copied().take(1000).collect(),
            self.rng,
        );
        word
    }

    fn option(&mut self, count: usize) -> usize {
        let favourite = self.favourite.filter(|_| self.rng.random());
        favourite.map_or_else(|| self.rng.random_range(0..count), |it| it % count)
    }

    fn edges(&mut self, graph: Graph) -> Option<Vec<[usize; 2]>> {
        (graph.is_stated || self.style.graph.is_some()).then_some(())?;
        graphs::edges(graph, self.style.graph, self.rng)
    }
}

/// Keeps some of the latest items, after the first `kept`.
fn remember<T>(items: &mut Vec<T>, kept: usize, item: impl FnOnce() -> T, rng: &mut Rng) {
    match items.len() < kept + REMEMBERED {
        true => items.push(item()),
        false => items[kept + rng.random_range(0..REMEMBERED)] = item(),
    }
}
