//! The inputs of a problem that has a spec.

use std::collections::HashMap;
use std::sync::OnceLock;

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::layout::Layout;
use super::spec_source;
use crate::error::{Error, Result};
use crate::model::{
    self, Description, Enumerate, Enumeration, Generated, LARGE_BYTES, Plan, ProblemWarning, Rng,
    Shrinker, Stopped, case_rng, interrupt,
};
use crate::spec::{self, Draw, FAMILIES, Family, Generator, Spec};
use crate::text;

/// How many inputs a validator may refuse for one case: of its own family, and in all.
const REFUSALS: [usize; 2] = [40, 4000];
/// Where the spec was learnt, there are the folder's own inputs to fall back on.
const LEARNT_REFUSALS: usize = 100;
/// A large input that is refused is tried in another shape, and then ever smaller.
const LARGE_SHARES: [f64; 7] = [1.0, 1.0, 1.0, 0.25, 0.05, 0.01, 0.002];
/// How many sizes below the largest a test set should have.
const SPREAD: u64 = 4;
/// Rare answers are looked for as a search reaches these cases, each time in so many inputs.
const STAGES: [(u64, u64); 4] = [(200, 100), (1000, 300), (5000, 1000), (25_000, 3000)];
const KEPT_FOR_EACH_ANSWER: usize = 40;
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
    Learnt,
}

/// What the problem's own programs say of an input.
pub trait Oracle {
    fn accepts(&mut self, input: &str) -> Result<bool>;
    fn answers(&mut self, input: &str) -> Option<String>;
}

impl Described {
    /// By its spec, or else by a guess where nothing makes inputs.
    pub fn of(layout: &mut Layout) -> Result<Option<Self>> {
        let needs_guess = layout.may_guess
            && !layout.has_no_input
            && layout.validator.is_none()
            && layout.generators.is_empty()
            && !layout.tests.is_empty();
        if layout.spec.is_none() && !needs_guess {
            return Ok(None);
        }
        let samples = layout.tests.iter().map(|(file, _)| text::read_text(file));
        let samples = samples.collect::<Result<Vec<_>>>()?;
        let generator = match &layout.spec {
            Some(given) => {
                let mut answers = (layout
                    .tests
                    .iter()
                    .flat_map(|it| &it.1)
                    .flat_map(|it| text::read_answer(it)))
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
                Error::usage(format!("the sample {} does not fit the spec: {why}. Correct one of them; `banrye describe` without samples shows what was understood", file.display()))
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
        samples.retain(|it| it.len() <= SEED_BYTES);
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

    /// Case `index` of the usual mix, or of the family that `plan` names.
    pub fn generate(
        &self,
        plan: &Plan,
        index: u64,
        rng: &mut Rng,
        oracle: &mut impl Oracle,
    ) -> Result<Option<Generated>> {
        let (generator, is_learnt) = (&self.generator, self.source == Source::Learnt);
        let named = FAMILIES
            .iter()
            .find(|it| Some(it.1) == plan.family.as_deref());
        let (mut family, nth) = named.map_or_else(
            || Family::at(index, |it| generator.suits(it)),
            |it| (it.0, index),
        );
        let is_past_end = family == Family::Tiny && nth >= generator.tiny().len() as u64;
        if named.is_some() && (is_past_end || !generator.suits(family)) {
            return Ok(None);
        }
        let mut step = 0;
        for refused in 0..if is_learnt {
            LEARNT_REFUSALS
        } else {
            REFUSALS[1]
        } {
            interrupt::check()?;
            let is_large = matches!(family, Family::Large | Family::Largest);
            let draw = Draw {
                family,
                nth: if is_large && refused > 0 {
                    [Family::SHAPES, 0][refused % 2]
                } else {
                    nth
                },
                share: 0.5_f64.powi(plan.halvings.into())
                    * if is_large { LARGE_SHARES[step] } else { 1.0 },
            };
            let made = match family {
                Family::Rare => self
                    .rare(index, oracle)
                    .choose(rng)
                    .and_then(|it| generator.mutate(it, rng)),
                // Where random choices seldom end well, the tiny inputs are known to.
                Family::Small | Family::Random => (generator.make(draw, &self.constants, rng))
                    .or_else(|| generator.mutate(generator.tiny().choose(rng)?, rng))
                    .or_else(|| generator.tiny().choose(rng).cloned()),
                _ => generator.make(draw, &self.constants, rng),
            };
            // A small input is cheap to try again as it is.
            let is_cheap =
                made.as_ref().is_some_and(|it| it.len() < SEED_BYTES) && refused < REFUSALS[0];
            step += usize::from(!is_cheap || refused % 8 == 7);
            let patience = match (family, made) {
                (_, Some(input)) if oracle.accepts(&input)? => {
                    return Ok(Some(Generated {
                        input,
                        family: family.name().into(),
                        extreme: family == Family::Largest,
                        grown: is_learnt,
                    }));
                }
                _ if is_large && step < LARGE_SHARES.len() => usize::MAX,
                _ if is_large => 0,
                (Family::Tiny, _) | (_, None) => 0,
                _ => REFUSALS[0],
            };
            if refused >= patience {
                family = if rng.random() {
                    Family::Small
                } else {
                    Family::Random
                };
            }
        }
        if is_learnt {
            let own = self.samples.choose(rng).cloned();
            return Ok(own.map(|input| Generated {
                input,
                family: family.name().into(),
                extreme: false,
                grown: true,
            }));
        }
        Err(Error::problem(
            format!(
                "the validator refused {} inputs of the spec in a row. State more of its promises in the spec, or check that the two agree on the layout",
                REFUSALS[1]
            ),
            generator.make(Family::Small.draw(0), &[], rng).as_deref(),
        ))
    }

    fn rare(&self, index: u64, oracle: &mut impl Oracle) -> &[String] {
        let mut known = &self.samples;
        for (stage, (_, probes)) in self
            .rare
            .iter()
            .zip(STAGES)
            .take_while(|it| index >= it.1.0)
        {
            known = stage.get_or_init(|| self.look_for_rare(known, probes, oracle));
        }
        known
    }

    /// Of the `known` inputs, new ones and changed ones, those without the most common answer.
    fn look_for_rare(
        &self,
        known: &[String],
        probes: u64,
        oracle: &mut impl Oracle,
    ) -> Vec<String> {
        let (mut by_answer, rng) = (
            HashMap::<String, Vec<String>>::new(),
            &mut case_rng(0, probes),
        );
        let families = [
            Family::Small,
            Family::Ordered,
            Family::Periodic,
            Family::Bounds,
        ];
        let new = (0..probes).filter_map(|nth| match known.choose(rng).filter(|_| nth % 2 == 0) {
            Some(input) => self.generator.mutate(input, rng),
            None => self
                .generator
                .make(families.choose(rng)?.draw(nth), &[], rng),
        });
        for input in known.iter().cloned().chain(new) {
            let answer = oracle
                .accepts(&input)
                .is_ok_and(|it| it)
                .then(|| oracle.answers(&input));
            answer
                .flatten()
                .into_iter()
                .for_each(|it| by_answer.entry(it).or_default().push(input.clone()));
        }
        let mut groups = Vec::from_iter(by_answer.into_values());
        groups.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        groups.pop();
        let latest = groups
            .into_iter()
            .flat_map(|it| it.into_iter().rev().take(KEPT_FOR_EACH_ANSWER));
        latest
            .take(probes as usize / 2)
            .chain(self.samples.iter().cloned())
            .collect()
    }

    pub fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        let start = shrinker.best().len();
        if start > LARGE_BYTES && spec::cut_short(shrinker, true)? {
            return Ok(());
        }
        if start <= SEED_BYTES {
            self.generator.spec().simplify(shrinker)?;
        }
        let mut lesser = self.generator.lesser(shrinker.best());
        if shrinker.offer(&mut lesser)?.is_none()
            && start > SEED_BYTES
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
