//! A `Problem` made of outside programs: generators, references, a validator and a checker.

mod beside;
mod checker;
mod described;
mod fixed;
mod generator;
mod grown;
mod helper;
mod interactor;
mod jury;
mod layout;
mod metadata;
mod parts;
mod place;
mod reference;
mod samples;
mod session;
mod spec_source;
mod stamina;
pub mod template;

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;

use rayon::prelude::*;

pub use beside::beside;
pub use layout::Layout;
pub use parts::{Part, Parts};

use crate::error::{Error, Result};
use crate::model::{
    Abilities, About, Case, Climb, Comparison, Description, Extent, FIXED, Family, Oddity, Origin,
    Plan, Problem, ProblemWarning, Reading, Rng, Scale, Session, Shrinker, Simplify, Size, Stopped,
};
use crate::program::build::Builder;

use crate::spec;
use described::{Described, SEED_BYTES};
use fixed::Saved;
use generator::Generator;
use grown::{Gate, Grown};
use helper::{Helper, Role};
use reference::Reference;
use samples::Samples;
use stamina::Stamina;

const SCALE: Scale = Scale {
    unit: "token",
    bands: [8, 64, 1000, 100_000],
    shrink_runs: 60_000,
};

/// Which programs a command needs, so that no other is compiled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Describe,
    Validate,
    Solve,
    /// Like the next, but answers may be missing.
    Generate,
    Judge,
}

pub struct Folder<'b> {
    builder: &'b Builder,
    layout: Layout,
    /// Each with its answer file, if it has one.
    fixed: Vec<(FixedInput, Option<Saved>)>,
    /// Those of the samples, by their tokens, where there is no reference.
    answers: HashMap<blake3::Hash, String>,
    generators: Vec<Generator>,
    /// The first answers. The others must agree before anyone is accused.
    references: Vec<Reference>,
    validator: Option<Helper>,
    checker: Option<Helper>,
    interactor: Option<Helper>,
    described: Option<Described>,
    /// Learnt when a case first needs it.
    grown: OnceLock<Option<Grown>>,
    too_long_to_validate: AtomicUsize,
    stamina: Stamina,
    /// Why the first grown input that was left out could not be trusted.
    doubt: OnceLock<Error>,
    samples: OnceLock<Samples>,
}

enum FixedInput {
    Saved(Saved),
    Printed(Box<Helper>),
    /// Of a problem that has no input.
    Empty,
}

impl<'b> Folder<'b> {
    pub fn open(
        mut layout: Layout,
        builder: &'b Builder,
        purpose: Purpose,
        warm: bool,
    ) -> Result<Self> {
        // A library's checker counts on the answer.
        let is_judged_alone = layout.interactor.is_some() || !layout.is_in_library;
        layout.check(
            purpose == Purpose::Solve || purpose == Purpose::Judge && !is_judged_alone,
            !matches!(purpose, Purpose::Solve | Purpose::Validate),
        )?;
        let described = Described::of(&mut layout)?;
        let build = |role, needed_from, parts: Vec<&Part>| -> Vec<Result<Helper>> {
            let needed = parts.into_par_iter().filter(|_| purpose >= needed_from);
            needed
                .map(|part| Helper::build(role, part, &layout, builder, warm))
                .collect()
        };
        let groups: [(Role, Purpose, Vec<&Part>); 5] = [
            (
                Role::Interactor,
                Purpose::Judge,
                layout.interactor.iter().collect(),
            ),
            (
                Role::Validator,
                Purpose::Validate,
                layout.validator.iter().collect(),
            ),
            (
                Role::Checker,
                Purpose::Solve,
                layout.checker.iter().collect(),
            ),
            (
                Role::Generator,
                Purpose::Generate,
                layout.generators.iter().collect(),
            ),
            (
                Role::SingleGenerator,
                Purpose::Generate,
                layout.singles.iter().map(|it| &it.0).collect(),
            ),
        ];
        let built = groups
            .into_par_iter()
            .with_max_len(1)
            .map(|(role, from, parts)| build(role, from, parts));
        let references =
            || (purpose >= Purpose::Solve).then(|| Reference::all(&layout, builder, warm));
        let (built, references) = rayon::join(|| built.collect::<Vec<_>>(), references);
        let mut built = built.into_iter();
        let mut next = || built.next().expect("one for each group").into_iter();
        let interactor = next().next().transpose()?;
        let (validator, checker) = (next().next().transpose()?, next().next().transpose()?);
        let (references, unused) = references.transpose()?.unwrap_or_default();
        layout.warnings.extend(unused);
        let generators = next().map(|it| it.map(Generator::new));
        let generators = generators.collect::<Result<_>>()?;
        let files = layout
            .tests
            .iter()
            .map(|(file, answer)| Ok((FixedInput::Saved(file.clone()), answer.clone())));
        let printed = (next().zip(&layout.singles))
            .map(|(helper, it)| Ok((FixedInput::Printed(helper?.into()), it.1.clone())));
        let empty = layout.has_no_input.then_some(Ok((FixedInput::Empty, None)));
        let answered = layout
            .tests
            .iter()
            .filter(|_| layout.references.is_empty() && layout.interactor.is_none());
        let answers = answered.filter_map(|(input, answer)| Some((input, answer.as_ref()?)));
        let answers =
            answers.map(|(input, answer)| Ok((tokens_hash(&input.input()?), answer.answer()?)));
        Ok(Self {
            answers: answers.collect::<Result<_>>()?,
            interactor,
            fixed: files.chain(printed).chain(empty).collect::<Result<_>>()?,
            generators,
            validator,
            checker,
            references,
            described,
            grown: OnceLock::new(),
            too_long_to_validate: usize::MAX.into(),
            stamina: Stamina::default(),
            doubt: OnceLock::new(),
            samples: OnceLock::new(),
            builder,
            layout,
        })
    }

    fn validates(&self) -> bool {
        let is_exact = |it: &Described| it.description.is_exact();
        self.layout.validator.is_some() || self.described.as_ref().is_some_and(is_exact)
    }

    fn samples(&self) -> &Samples {
        self.samples.get_or_init(|| Samples::draw(self))
    }

    fn sample_answer(&self, input: &str) -> Option<String> {
        (!self.answers.is_empty()).then(|| self.answers.get(&tokens_hash(input)).cloned())?
    }

    fn can_grow(&self) -> bool {
        self.layout.validator.is_some() && self.described.is_none() && !self.layout.has_no_input
    }

    fn grown(&self) -> Option<&Grown> {
        let gate = self.gate()?;
        let learn = || Grown::learn(&self.layout, gate, self.samples());
        self.grown.get_or_init(learn).as_ref()
    }

    fn gate(&self) -> Option<Gate<'_>> {
        let validator = self.validator.as_ref().filter(|_| self.can_grow())?;
        Some(Gate::new(validator, &self.too_long_to_validate))
    }

    /// The spec that was given or guessed, or that has been learnt by now.
    fn known_spec(&self) -> Option<&Described> {
        (self.described.as_ref()).or(self
            .grown
            .get()
            .and_then(|it| Some(&it.as_ref()?.described)))
    }
}

impl Problem for Folder<'_> {
    fn about(&self) -> About<'_> {
        About {
            id: &self.layout.id,
            title: &self.layout.title,
            former_id: self.layout.former_id.as_deref(),
            has_reference: !self.layout.references.is_empty() && self.layout.interactor.is_none(),
            is_interactive: self.layout.interactor.is_some(),
            is_from_boj: self.layout.is_from_boj,
            is_in_library: self.layout.is_in_library,
            marks: &self.layout.marks,
            limits: self.layout.limits,
            scale: SCALE,
            validates: self.validates(),
            description: self.described.as_ref().map(|it| &it.description),
            comparison: self.layout.comparison,
            has_checker: self.layout.checker.is_some(),
            grows: self.can_grow() && !matches!(self.grown.get(), Some(None)),
        }
    }

    fn families(&self) -> Vec<Family> {
        let fixed = Family::new(FIXED, "the fixed tests and single generators");
        let generated = (self.layout.generators.iter())
            .map(|it| Family::new(it.family(), it.path.display().to_string()));
        let has_spec = self.described.is_some() || self.can_grow();
        let has_fixed = self.layout.has_no_input
            || !self.layout.tests.is_empty()
            || !self.layout.singles.is_empty();
        has_fixed
            .then_some(fixed)
            .into_iter()
            .chain(generated)
            .chain(Described::families(self.described.as_ref()).filter(|_| has_spec))
            .collect()
    }

    fn check_plan(&self, plan: &Plan) -> Result<()> {
        let names: Vec<String> = self
            .families()
            .into_iter()
            .map(|family| family.name)
            .collect();
        if plan.max_size.is_some() {
            return Err(Error::usage(
                "this problem's generators choose their own sizes. Leave out --size and --max-size",
            ));
        }
        match &plan.family {
            Some(name) if !names.contains(name) => Err(Error::usage(format!(
                "there is no family `{name}`. Choose one of: {}",
                names.join(", ")
            ))),
            _ => Ok(()),
        }
    }

    fn session(&self, comparison: Comparison) -> Result<Box<dyn Session + '_>> {
        Ok(Box::new(session::FolderSession::new(self, comparison)?))
    }

    fn extent(&self, input: &str) -> Extent {
        Extent(vec![input.split_ascii_whitespace().count() as u64])
    }

    fn readings(&self, case: &Case) -> Vec<Reading> {
        // Whether a spec had been learnt when an early case ran is a matter of timing.
        let is_early = match case.origin {
            Origin::Generated {
                index, is_grown, ..
            } => !is_grown && index < self.fixed.len() as u64 + session::OWN_FIRST,
            _ => !case.origin.is_grown(),
        };
        let spec = self
            .known_spec()
            .filter(|_| !is_early || self.described.is_some());
        spec.map_or(Vec::new(), |it| it.generator.readings(&case.input))
    }

    fn oddities(&self, input: &str) -> Vec<Oddity> {
        (self.grown()).map_or(Vec::new(), |it| {
            it.described.generator.spec().oddities(input, &it.usual)
        })
    }

    fn learnt(&self) -> Option<&Description> {
        Some(&self.grown()?.described.description)
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            climb: Some(self),
            enumerate: self.described.as_ref().map(|it| it as _),
            ..Abilities::default()
        }
    }

    fn warnings(&self) -> Vec<ProblemWarning> {
        let mut warnings = self.layout.warnings.clone();
        warnings.extend((self.references.iter()).filter_map(|it| it.warning.get().cloned()));
        warnings.extend(self.generators.iter().flat_map(Generator::warnings));
        warnings.extend(self.stamina.warning());
        warnings.extend(self.doubt.get().cloned().map(ProblemWarning::GrownInDoubt));
        warnings.extend(matches!(self.grown.get(), Some(None)).then_some(ProblemWarning::NotGrown));
        warnings.extend(
            self.known_spec()
                .and_then(|it| it.generator.cap().map(ProblemWarning::Capped)),
        );
        warnings
    }
}

impl Climb for Folder<'_> {
    fn measures(&self, _: &str) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    fn mutate(&self, input: &str, rng: &mut Rng) -> Option<String> {
        self.known_spec()?.generator.mutate(input, rng)
    }

    fn boundaries(&self, input: &str) -> Vec<String> {
        (self.known_spec()).map_or(Vec::new(), |it| it.generator.boundaries(input))
    }
}

impl Simplify for Folder<'_> {
    fn size(&self, input: &str) -> Size {
        spec::size(input)
    }

    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        if let Some(described) = &self.described {
            return described.simplify(shrinker);
        }
        if shrinker.best().len() > SEED_BYTES
            && let Some(grown) = self.grown()
        {
            grown.described.generator.reduce_scale(shrinker)?;
        }
        self.samples().simplify(shrinker, self.validates())
    }
}

fn tokens_hash(input: &str) -> blake3::Hash {
    blake3::hash(
        Vec::from_iter(input.split_whitespace())
            .join(" ")
            .as_bytes(),
    )
}
