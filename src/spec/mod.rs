//! What an input looks like, and all that follows from it.
//!
//! A `Spec` is `typed` or pasted, or else `infer` finds a `draft` in samples, whose limits we `learn`
//! from a validator. Its `format` reads a `text` as a `document`, which must meet its
//! `constraint`s. From those come the inputs that we `generate`, and the `dimension`s that can be
//! `cut` by the shrink `passes`.

mod answers;
mod bounds;
mod column;
pub mod components;
mod constants;
mod constraint;
mod cut;
mod description;
mod dimension;
mod document;
mod draft;
mod format;
mod formula;
mod generate;
mod learn;

mod infer;
mod number;
mod order;
mod passes;
mod patch;
mod reader;
mod stretch;
mod text;
mod typed;
mod validate;

use std::sync::Arc;

pub use answers::Answers;
pub use constants::constants;
pub use generate::{Draw, FAMILIES, Family, Generator};
pub use learn::{Hints, Learnt, Usual, Validator};
pub use order::size;

use crate::model::{Shrinker, Stopped};
pub use description::Spec;
use format::{Item, Times};
use passes::{Run, delete, escape, letters, numbers, prefix};
use reader::Reader;
use text::Text;
pub use typed::Mistake;

/// The smallest samples are studied, up to this many bytes or else this many samples.
const STUDIED_BYTES: usize = 2 << 20;
const MIN_STUDIED: usize = 3;
/// Samples with equal counts fit several formats, which only a validator can tell apart.
const MAX_SPECS: usize = 4;
const MAX_GUESSES: usize = 6;
/// How many places each pass tries. Every pass has its cheap turn before any has a costly one.
const EFFORTS: [usize; 3] = [4, 64, usize::MAX];

const READABLE_BYTES: usize = 4000;

/// The passes take about this many bytes for each token, line and byte of an input.
const COSTS: [usize; 3] = [25, 230, 5];
/// An input that would take more than this beside nine times its size is only cut short.
const SPARE_BYTES: usize = 80 << 20;

/// Whether the passes can take `input` within their memory.
pub fn is_affordable(input: &str) -> bool {
    let count = |byte| input.bytes().filter(|&it| it == byte).count();
    let amounts = [count(b' ') + count(b'\n'), count(b'\n'), input.len()];
    let cost: usize = amounts
        .iter()
        .zip(COSTS)
        .map(|(amount, cost)| amount * cost)
        .sum();
    cost <= SPARE_BYTES + 9 * input.len()
}

/// Some starts of a large input, to learn from in its place. Their counts differ, which shows what
/// they count.
pub fn starts_of(input: &str) -> Vec<String> {
    let text = [Arc::new(Text::new(input.to_owned()))];
    let format = infer::untagged_formats(&text).next();
    let starts = [50, 91, 140, 203].map(|keep| prefix::start(format.as_ref()?, &text[0], keep));
    let safe = starts.into_iter().flatten().filter(|(_, is_safe)| *is_safe);
    safe.map(|(start, _)| start).collect()
}

/// Offers the starts of a large best input, and says whether one was taken.
pub fn cut_short(shrinker: &mut dyn Shrinker, validated: bool) -> Result<bool, Stopped> {
    let text = [Arc::new(Text::new(shrinker.best().to_owned()))];
    match infer::untagged_formats(&text).next() {
        // Lines that nothing is known to count may be counted in some other way.
        Some(format)
            if validated || !matches!(format.last(), Some(Item::Repeat(Times::ToEnd, _))) =>
        {
            prefix::shortest(shrinker, &format, &text[0], validated)
        }
        _ => Ok(false),
    }
}

pub struct Structure {
    studied: Vec<Arc<Text>>,
    /// Those that fit every sample, the likeliest first.
    specs: Vec<Spec>,
}

impl Structure {
    /// `samples` are legal inputs.
    pub fn infer(samples: &[String]) -> Structure {
        let mut samples: Vec<&String> = samples.iter().collect();
        samples.sort_by_key(|sample| (sample.len(), *sample));
        samples.dedup();
        let mut bytes = 0;
        let affordable = samples.iter().take_while(|sample| {
            bytes += sample.len();
            bytes <= STUDIED_BYTES
        });
        let count = affordable.count().max(MIN_STUDIED).min(samples.len());
        let text = |sample: &&String| Arc::new(Text::new(sample.to_string()));
        let studied: Vec<Arc<Text>> = samples[..count].iter().map(text).collect();

        let mut formats = infer::formats(&studied, MAX_SPECS);
        for other in samples[count..].iter().map(text) {
            formats.retain(|format| {
                let mut reader = Reader::new(&other);
                reader.read(format, None).is_some() && reader.lines_left() == 0
            });
        }
        let learn = |format| Spec::with_roles(format, &studied);
        let mut specs: Vec<Spec> = formats.into_iter().filter_map(learn).collect();
        specs.sort_by_key(Spec::mixed_columns);
        Structure { studied, specs }
    }

    /// Goes once through every pass. Unless the candidates are `validated`, only those that
    /// obey everything that the samples obeyed are proposed.
    pub fn simplify(&self, shrinker: &mut dyn Shrinker, validated: bool) -> Result<(), Stopped> {
        if validated {
            return self.boldly(shrinker);
        }
        let Some(spec) = self.specs.first() else {
            return Ok(());
        };
        let mut samples = self.studied.clone();
        let start = shrinker.best().to_owned();
        if samples.iter().all(|sample| sample.source() != start) {
            samples.push(Arc::new(Text::new(start.clone())));
        }
        let is_safe = !spec.may_hide_a_count(&samples);
        let Some(spec) = is_safe.then(|| spec.with_constraints(&samples)).flatten() else {
            return Ok(());
        };
        spec.simplify(shrinker)
    }

    fn boldly(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        let start = shrinker.best().to_owned();
        for effort in EFFORTS {
            if let Some(spec) = self.fitting(shrinker.best()) {
                reduce(shrinker, spec, effort)?;
            }
            for spec in &self.specs {
                with(shrinker, spec, |run| delete::ranges(run, effort))?;
            }
            let best = [Arc::new(Text::new(shrinker.best().to_owned()))];
            let learn = |format| Spec::with_roles(format, &best);
            for guess in infer::formats(&best, MAX_GUESSES)
                .into_iter()
                .filter_map(learn)
            {
                with(shrinker, &guess, |run| delete::ranges(run, effort))?;
            }
            if let Some(plain) = learn(format::plain()) {
                reduce(shrinker, &plain, effort)?;
            }
        }
        match self.fitting(&start) {
            Some(spec) if shrinker.best() == start => with(shrinker, spec, escape::escape),
            _ => Ok(()),
        }
    }

    pub fn explains(&self, input: &str) -> bool {
        (self.specs.first()).is_some_and(|spec| spec.parse(input.to_owned()).is_some())
    }

    fn fitting(&self, input: &str) -> Option<&Spec> {
        let fits = |spec: &&Spec| spec.parse(input.to_owned()).is_some();
        self.specs.iter().find(fits)
    }
}

impl Spec {
    /// Goes once through every pass, and proposes only what it admits.
    pub fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        let start = shrinker.best().to_owned();
        for effort in EFFORTS {
            reduce(shrinker, self, effort)?;
        }
        match shrinker.best() == start {
            true => with(shrinker, self, escape::escape),
            false => Ok(()),
        }
    }
}

/// Deletes and simplifies in turn, for as long as that takes a tenth off the input.
fn reduce(shrinker: &mut dyn Shrinker, spec: &Spec, effort: usize) -> Result<(), Stopped> {
    with(shrinker, spec, |run| {
        loop {
            let before = run.bytes();
            let gained = |run: &Run| run.bytes() < before - before / 10;
            delete::ranges(run, effort)?;
            if !gained(run) {
                delete::merging(run, effort)?;
            }
            if gained(run) {
                continue;
            }
            // Nobody reads a long input value by value.
            let effort = if run.bytes() > READABLE_BYTES {
                EFFORTS[0]
            } else {
                effort
            };
            numbers::lower(run, effort)?;
            letters::simplify(run, effort)?;
            letters::transpose(run)?;
            if !gained(run) {
                return Ok(());
            }
        }
    })
}

/// Runs `pass` if the best input fits `spec`.
fn with(
    shrinker: &mut dyn Shrinker,
    spec: &Spec,
    pass: impl FnOnce(&mut Run) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    Run::new(shrinker, spec).map_or(Ok(()), |mut run| pass(&mut run))
}
