//! New inputs, each within one budget of work.

use std::sync::atomic::Ordering::Relaxed;

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::InputModel;
use crate::model::Rng;
use crate::spec::edit::{Filling, Reach, cut, dimensions, mends, random_move};
use crate::spec::generate::{DeadEnd, Draw, Family, LargeShape, Random, Sizes, Style, Work, write};
use crate::spec::input::{Document, Patch, size};

/// A small input may take so many attempts, and so much work besides some times its least room.
const ATTEMPTS: usize = 300;
const SMALL_WORK: usize = 400_000;
const WORK_FOR_EACH_TOKEN: usize = 12;
/// A large input may take so much more for each of its tokens, and never more than this.
const WORK_FOR_EACH_LARGE_TOKEN: usize = 60;
const LARGE_WORK: usize = 60_000_000;
/// An attempt that took less work than this is cheap to make again, so many times.
const CHEAP_WORK: usize = 20_000;
const CHEAP_TRIES: usize = 8;
const MUTATIONS: usize = 40;

/// One way to a large input.
#[derive(Clone, Copy)]
enum Strategy {
    AsAsked,
    Shape(LargeShape),
    /// Many a promise that no spec states is that two things never meet.
    Apart,
    /// Any shape, with this share of the limits.
    Loose(f64),
    /// A sample with its longest list made longer. It keeps promises that no spec states.
    Stretch(Filling),
}

/// Each is tried when those before it have come to nothing, or been refused.
const STRATEGIES: [Strategy; 15] = {
    use Strategy::*;
    [
        AsAsked,
        Shape(LargeShape::Random),
        Apart,
        Stretch(Filling::Copies),
        Stretch(Filling::Shifted),
        Stretch(Filling::Blank),
        Stretch(Filling::Copies),
        Shape(LargeShape::Least),
        Loose(1.0),
        Stretch(Filling::Shifted),
        Stretch(Filling::Blank),
        Loose(0.25),
        Loose(0.05),
        Loose(0.01),
        Loose(0.002),
    ]
};

impl InputModel {
    /// `None` if every attempt comes to a dead end.
    pub fn make(&self, draw: Draw, constants: &[String], rng: &mut Rng) -> Option<String> {
        match draw.family {
            Family::Tiny => self.tiny().get(draw.nth as usize).cloned(),
            family if family.is_large() => self.large(draw, constants, rng).next(),
            _ => self.small(draw, constants, rng).ok(),
        }
    }

    pub(super) fn small(
        &self,
        draw: Draw,
        constants: &[String],
        rng: &mut Rng,
    ) -> Result<String, DeadEnd> {
        let mut work = Work::new(SMALL_WORK + WORK_FOR_EACH_TOKEN * self.blueprint.least);
        let mut dead_end = DeadEnd::default();
        for _ in 0..ATTEMPTS {
            match self.attempt(self.blueprint.style(draw, rng), constants, rng, &mut work) {
                Ok(input) => return Ok(input),
                Err(_) if work.is_spent() => break,
                Err(at) => dead_end = at,
            }
        }
        Err(dead_end)
    }

    /// Inputs for one large `draw`, the nearest to it first, for a validator to choose from.
    pub fn large<'a>(
        &'a self,
        draw: Draw,
        constants: &'a [String],
        rng: &'a mut Rng,
    ) -> impl Iterator<Item = String> + 'a {
        let mut work = Work::new(self.large_work());
        let mut strategies = self.strategies(draw).into_iter().peekable();
        let mut tries = 0;
        std::iter::from_fn(move || {
            while let Some(&strategy) = strategies.peek().filter(|_| !work.is_spent()) {
                let before = work.left();
                let made = self.by_strategy(strategy, draw, constants, rng, &mut work);
                tries += 1;
                if before - work.left() > CHEAP_WORK || tries == CHEAP_TRIES {
                    strategies.next();
                    tries = 0;
                }
                if made.is_some() {
                    return made;
                }
            }
            None
        })
    }

    fn strategies(&self, draw: Draw) -> Vec<Strategy> {
        let is_stretch = |strategy: &Strategy| matches!(strategy, Strategy::Stretch(_));
        let (stretches, new): (Vec<_>, Vec<_>) = STRATEGIES.into_iter().partition(is_stretch);
        if !self.makes_new_inputs {
            stretches
        } else if draw.nth % 2 == 1 {
            // Every other large input is new, however small that makes it.
            new
        } else if self.is_held_back() {
            [stretches, new].concat()
        } else {
            STRATEGIES.to_vec()
        }
    }

    fn large_work(&self) -> usize {
        let tokens = if self.is_held_back() {
            self.blueprint.most
        } else {
            self.blueprint.greatest
        };
        LARGE_WORK.min(SMALL_WORK + WORK_FOR_EACH_LARGE_TOKEN * tokens * self.blueprint.slowness)
    }

    fn by_strategy(
        &self,
        strategy: Strategy,
        draw: Draw,
        constants: &[String],
        rng: &mut Rng,
        work: &mut Work,
    ) -> Option<String> {
        let asked = self.blueprint.style(draw, rng);
        let (style, share) = match strategy {
            Strategy::Stretch(filling) => return self.stretched(filling, asked.share, rng, work),
            Strategy::AsAsked => (asked, 1.0),
            Strategy::Shape(shape) => (shape.style(asked.room), 1.0),
            Strategy::Apart => (LargeShape::apart(asked.room), 1.0),
            Strategy::Loose(share) => (LargeShape::loose(asked.room, rng), share),
        };
        let share = share * asked.share;
        self.attempt(Style { share, ..style }, constants, rng, work)
            .ok()
    }

    /// In just this `shape`, with all sizes at their limits or else at their least.
    pub fn in_shape(&self, shape: LargeShape, is_least: bool, rng: &mut Rng) -> Option<String> {
        let mut style = shape.style(self.blueprint.most);
        if is_least {
            style.sizes = Sizes::UpTo(0);
        }
        let mut work = Work::new(self.large_work());
        for _ in 0..CHEAP_TRIES {
            let made = self.attempt(style, &[], rng, &mut work).ok();
            if made.is_some() || self.large_work() - work.left() > CHEAP_WORK {
                return made;
            }
        }
        None
    }

    pub(super) fn attempt(
        &self,
        mut style: Style,
        constants: &[String],
        rng: &mut Rng,
        work: &mut Work,
    ) -> Result<String, DeadEnd> {
        let blueprint = &self.blueprint;
        let is_largest = style.room == blueprint.most && style.share == 1.0;
        style.room = blueprint.most.min(style.room + blueprint.least);
        let written = write(
            blueprint,
            &mut Random::new(style, blueprint.domains.len(), constants, rng),
            work,
        )?;
        if is_largest && written.is_capped {
            self.was_capped.store(true, Relaxed);
        }
        Ok(written.text)
    }

    /// A legal input that is near `input`, if one is found.
    pub fn mutate(&self, input: &str, rng: &mut Rng) -> Option<String> {
        let document = self.spec().parse(input.to_owned())?;
        // A large input takes long to check.
        let tries = if input.len() > 5 * Self::SAMPLE_BYTES {
            MUTATIONS / 10
        } else {
            MUTATIONS
        };
        let mut changed = (0..tries).filter_map(|_| Some(self.changed(&document, rng)?.render()));
        changed.find(|own| own != input && self.spec().admits(own))
    }

    fn changed<'d>(&self, document: &'d Document, rng: &mut Rng) -> Option<Patch<'d>> {
        if rng.random_ratio(7, 8) {
            return Some(random_move(self.spec(), document, Reach::Near, rng));
        }
        let all = dimensions(self.spec(), document, false);
        let dimension = all.choose(rng).filter(|dimension| dimension.len > 0)?;
        let at = rng.random_range(0..dimension.len);
        cut(
            document,
            dimension,
            at..at + 1,
            *mends(dimension).choose(rng)?,
        )
    }

    /// The tokens and letters of a legal input.
    pub(super) fn weight(&self, input: &str) -> usize {
        let (spec, tokens) = (self.spec(), size(input).units as usize);
        let mut of_words = spec
            .roles
            .iter()
            .filter(|role| role.measure.is_length())
            .peekable();
        let Some(columns) = of_words.peek().and_then(|_| spec.columns(input)) else {
            return tokens;
        };
        let words = of_words.flat_map(|role| columns.tokens(role.column()));
        tokens
            + words
                .map(|token| columns.text.word(token).len().saturating_sub(1))
                .sum::<usize>()
    }
}
