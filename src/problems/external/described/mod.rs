//! The spec of a problem, given, guessed or learnt, and what it does for shrinking.

mod draw;

use std::sync::OnceLock;

pub use draw::Oracle;

use super::fixed::Saved;
use super::layout::Layout;
use super::spec_source;
use crate::error::{Error, Result};
use crate::model::{
    self, Description, Enumerate, Enumeration, LARGE_BYTES, ProblemWarning, Shrinker, Stopped,
};
use crate::spec::{self, FAMILIES, Family, Generator, Spec};
use crate::text;
use draw::STAGES;

/// How many sizes below the largest a test set should have.
const SPREAD: u64 = 4;
/// A shorter input is simplified before any new one is tried in its place.
const FEW_BYTES: usize = 400;
/// Samples are kept to change, up to this size.
pub const SEED_BYTES: usize = 4000;

pub struct Described {
    pub generator: Generator,
    pub description: Description,
    source: Source,
    constants: Vec<String>,
    samples: Vec<String>,
    /// The inputs with rare answers after each stage. They depend on no seed.
    rare: [OnceLock<Vec<String>>; STAGES.len()],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Given,
    Guessed,
    Learnt { is_fertile: bool },
}

impl Described {
    /// By its spec, or else by a guess where nothing makes inputs.
    pub fn of(layout: &mut Layout) -> Result<Option<Self>> {
        let needs_guess = layout.may_guess
            && !layout.has_no_input
            && layout.validator.is_none()
            && layout.interactor.is_none()
            && !layout.references.is_empty()
            && layout.generators.is_empty()
            && !layout.tests.is_empty();
        if layout.spec.is_none() && !needs_guess {
            return Ok(None);
        }
        let samples = layout.tests.iter().map(|(input, _)| input.input());
        let samples = samples.collect::<Result<Vec<_>>>()?;
        let generator = match &layout.spec {
            Some(given) => {
                let mut answers = (layout
                    .tests
                    .iter()
                    .flat_map(|it| &it.1)
                    .flat_map(Saved::answer))
                .peekable();
                let may_have_decimals =
                    answers.peek().is_none() || answers.any(|it| it.contains('.'));
                Some(spec_source::open(
                    given,
                    &mut layout.limits,
                    &mut layout.comparison,
                    may_have_decimals,
                )?)
            }
            None => {
                let small =
                    Vec::from_iter(samples.iter().filter(|it| it.len() < LARGE_BYTES).cloned());
                Spec::guess(&small).and_then(|spec| {
                    let all = Vec::from_iter(0..spec.roles.len());
                    Generator::with_unknowns(spec, None, &all).ok()
                })
            }
        };
        let Some(generator) = generator else {
            layout.warnings.push(ProblemWarning::NoGuess);
            return Ok(None);
        };
        let (spec, guessed) = (generator.spec(), layout.spec.is_none());
        let mut kept = Vec::new();
        for ((file, _), sample) in layout
            .tests
            .iter()
            .zip(&samples)
            .filter(|it| !guessed || it.1.len() < LARGE_BYTES)
        {
            let clean = spec.clean(sample).map_err(|why| {
                Error::usage(format!("the sample {} does not fit the spec: {why}. Correct one of them; `banrye describe` without samples shows what was understood", file.name()))
            })?;
            kept.push(clean);
        }
        (layout.warnings).extend(spec.unread.iter().cloned().map(ProblemWarning::Unread));
        let source = if guessed {
            Source::Guessed
        } else {
            Source::Given
        };
        Ok(Some(Self::new(generator, layout, kept, source)))
    }

    pub fn new(
        generator: Generator,
        layout: &Layout,
        mut samples: Vec<String>,
        source: Source,
    ) -> Self {
        let references = layout
            .references
            .iter()
            .flat_map(|it| text::read_text(&it.path));
        let constants = references.flat_map(|it| spec::constants(&it));
        samples.sort_by_key(String::len);
        samples.truncate(
            samples
                .partition_point(|it| it.len() <= SEED_BYTES)
                .max(usize::from(source != Source::Given)),
        );
        Self {
            description: Description {
                text: generator.spec().to_string(),
                unread: generator.spec().unread.clone(),
                guessed: source != Source::Given,
            },
            constants: constants.chain(layout.constants.clone()).collect(),
            rare: Default::default(),
            samples,
            source,
            generator,
        }
    }

    /// Those that suit a spec, if it is known yet.
    pub fn families(known: Option<&Self>) -> impl Iterator<Item = model::Family> {
        let suited = FAMILIES
            .iter()
            .filter(move |it| known.is_none_or(|own| own.generator.suits(it.0)));
        suited.map(|&(family, name, description)| model::Family {
            essentials: match family {
                Family::Largest => Some(Family::SHAPES),
                Family::Large => Some(SPREAD),
                _ => None,
            },
            ..model::Family::new(name, description)
        })
    }

    pub fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        let start = shrinker.best().len();
        if start > LARGE_BYTES && spec::cut_short(shrinker, true)? {
            return Ok(());
        }
        if start <= FEW_BYTES {
            self.generator.spec().simplify(shrinker)?;
        }
        if !self.generator.reduce_scale(shrinker)?
            && start > FEW_BYTES
            && spec::is_affordable(shrinker.best())
        {
            self.generator.spec().simplify(shrinker)?;
        }
        Ok(())
    }
}

impl Enumerate for Described {
    fn smaller_inputs(&self, input: &str) -> Enumeration {
        let mut smaller = self.generator.smaller_inputs(input);
        smaller.complete &= !self.description.guessed;
        smaller
    }
}
