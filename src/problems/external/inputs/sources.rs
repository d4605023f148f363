//! All that makes and checks a problem's inputs, shared by the workers.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::super::outline::Outline;
use super::super::parts::{Certainty, Role, Saved, Test, ValidatorArguments};
use super::super::programs::{Generator, Helper, Validation, arguments_of};
use super::described::{self, Described};
use super::gate::Gate;
use super::own::OwnInputs;
use super::schedule::{FIRST_BATCH, Schedule, SpecIs};
use crate::error::Result;
use crate::locale::{Message, message};
use crate::model::{FIXED, Lazy, Legality, Plan, ProblemWarning, interrupt};
use crate::program::build::Builder;
use crate::spec::{Hints, InputModel};
use crate::text;

pub struct Sources<'b> {
    /// Its cache keeps what was learnt.
    builder: &'b Builder,
    /// The small ones first.
    pub(super) fixed: Vec<Fixed>,
    pub(super) generators: Vec<Generator>,
    pub validators: Vec<Helper>,
    subtasks: Vec<ValidatorArguments>,
    /// Its fixed tests are run apart, and are no part of the usual mix.
    pub(super) is_package: bool,
    /// The spec that was given or guessed.
    pub described: Option<Described>,
    pub legality_of_clean: Legality,
    pub(super) legality_of_generated: Legality,
    /// An interactor that holds its own secret is played again and again on an empty input.
    pub(super) is_always_empty: bool,
    pub can_grow: bool,
    is_in_library: bool,
    constants: Vec<String>,
    pub(super) grown: Lazy<Option<Described>>,
    pub(super) own: Lazy<OwnInputs>,
    too_long_to_validate: AtomicUsize,
    pub refusals: AtomicU64,
    pub(super) slow_test: OnceLock<Message>,
}

pub enum Fixed {
    Saved(Test),
    Printed(Box<Helper>),
    /// Of a problem that has no input.
    Empty,
}

/// The programs that make and check inputs.
pub struct Makers {
    pub generators: Vec<Generator>,
    pub singles: Vec<Helper>,
    pub validators: Vec<Helper>,
    /// A validator was set aside, so the problem may have a rule that nothing checks.
    pub has_lost_validator: bool,
    /// Its interactor cannot judge an input that has no answer file.
    pub needs_saved_answers: bool,
}

impl Fixed {
    pub fn is_small(&self) -> bool {
        match self {
            Self::Saved(test) => test.input.bytes() <= InputModel::SAMPLE_BYTES as u64,
            Self::Printed(_) => false,
            Self::Empty => true,
        }
    }

    pub fn name(&self) -> Message {
        match self {
            Self::Saved(test) => test.input.name(),
            Self::Printed(helper) => helper.name(),
            Self::Empty => message!("empty-input"),
        }
    }

    pub fn answer(&self) -> Option<Saved> {
        match self {
            Self::Saved(test) => test.answer.clone(),
            Self::Printed(helper) => helper.part.answer.clone().map(Saved::File),
            Self::Empty => None,
        }
    }
}

impl<'b> Sources<'b> {
    /// It takes the spec out of the `outline`, and adds its warnings to that.
    pub fn new(outline: &mut Outline, makers: Makers, builder: &'b Builder) -> Result<Self> {
        let is_lax = (makers.validators.iter()).any(|validator| validator.traits.is_lax);
        let is_package = outline.is_package();
        let has_strict_validator = outline.parts.has(Role::Validator) && !is_lax;
        let statement = outline.statement.take();
        let has_exact_spec = statement
            .as_ref()
            .is_some_and(|own| own.model.spec().unread.is_empty());
        let is_checked = (has_strict_validator || has_exact_spec) && !makers.has_lost_validator;
        let legality_of_clean = if is_checked {
            Legality::Validated
        } else {
            Legality::Guessed
        };
        let described = match statement {
            Some(own) => Some(Described::given(own, outline, legality_of_clean)?),
            None if is_package && (is_checked || makers.needs_saved_answers) => None,
            None => guess(outline)?,
        };
        let unread = described
            .iter()
            .flat_map(|known| known.description.unread_lines());
        outline
            .parts
            .warnings
            .extend(unread.map(ProblemWarning::Unread));
        let facts = &outline.parts.facts;
        Ok(Self {
            builder,
            fixed: fixed_tests(outline, makers.singles),
            generators: makers.generators,
            validators: makers.validators,
            subtasks: arguments_of(outline),
            is_package,
            legality_of_clean,
            legality_of_generated: if makers.has_lost_validator || is_package && !is_checked {
                Legality::Guessed
            } else if is_package {
                Legality::Grown
            } else {
                Legality::Own
            },
            is_always_empty: outline.is_played_without_input(),
            can_grow: has_strict_validator
                && described.is_none()
                && !(is_package && makers.has_lost_validator || makers.needs_saved_answers)
                && !facts.has_no_input
                && !outline.is_played_without_input(),
            is_in_library: facts.is_in_library,
            constants: described::constants(outline),
            described,
            grown: Lazy::default(),
            own: Lazy::default(),
            too_long_to_validate: usize::MAX.into(),
            refusals: 0.into(),
            slow_test: OnceLock::new(),
        })
    }

    pub(super) fn schedule(&self, plan: &Plan) -> Schedule {
        let is_planned = |family: &str| {
            plan.family
                .as_deref()
                .is_none_or(|planned| planned == family)
        };
        let mut schedule = Schedule::default();
        if is_planned(FIXED) && !(self.is_package && plan.family.is_none()) {
            schedule.small_fixed = self.fixed.partition_point(Fixed::is_small) as u64;
            schedule.large_fixed = self.fixed.len() as u64 - schedule.small_fixed;
        }
        for (at, Generator { helper, .. }) in self.generators.iter().enumerate() {
            if plan.family.is_none() && self.is_package && helper.traits.is_large {
                schedule.seldom.push(at);
            } else if plan.family.is_none() || is_planned(&helper.part.family()) {
                schedule.generators.push(at);
                if !helper.traits.is_large {
                    schedule.small_generators.push(at);
                }
            }
        }
        if Described::families(self.described.as_ref()).any(|family| is_planned(&family.name)) {
            if self.described.is_some() {
                schedule.spec = SpecIs::Ready;
            } else if self.can_grow && !plan.keeps_to_own {
                schedule.spec = SpecIs::ToBeLearnt;
            }
        }
        schedule
    }

    pub(super) fn gate(&self) -> Option<Gate<'_>> {
        let gate = || Gate::new(&self.validators, &self.subtasks, &self.too_long_to_validate);
        (self.can_grow && !self.validators.is_empty()).then(gate)
    }

    pub(super) fn validation(&self) -> Option<Validation<'_>> {
        let validation = || Validation::new(&self.validators, &self.subtasks, None);
        (!self.validators.is_empty()).then(validation)
    }

    /// From the problem's `own` inputs and its validator. It always comes by way of its printed form,
    /// so that what is used is what is shown, whether or not the cache had it.
    pub(super) fn learn(&self, own: &[String]) -> Result<Option<Described>> {
        let Some(mut gate) = self.gate() else {
            return Ok(None);
        };
        let fingerprints = Vec::from_iter(self.validators.iter().map(|own| &own.fingerprint));
        let key = (
            "learnt",
            fingerprints,
            &self.subtasks,
            (self.is_in_library, self.is_package),
            own,
        );
        let remembered = self.builder.remembered(key, || {
            let source = self.sources_of_validators();
            let mut hints = Hints::of(&source, self.is_in_library);
            hints.checks_all = self.is_package;
            let model = InputModel::learn(own, &hints, &mut gate);
            interrupt::check()?;
            Ok(model.map(|model| model.remembered()))
        })?;
        let model = remembered.and_then(InputModel::recall);
        Ok(model.map(|model| {
            Described::new(
                model.with_samples(own),
                self.constants.clone(),
                Legality::Grown,
            )
        }))
    }

    /// With their arguments, which hold a subtask's limits.
    fn sources_of_validators(&self) -> String {
        let mut texts = Vec::new();
        for Helper { part, .. } in &self.validators {
            texts.extend(
                part.supplement
                    .text
                    .clone()
                    .or(text::read_text(&part.path).ok()),
            );
        }
        let arguments = self.subtasks.iter().flat_map(|subtask| subtask.values());
        texts.extend(arguments.map(|words| words.join(" ")));
        texts.join("\n")
    }

    /// The spec that was given or guessed, or that has been learnt by now.
    pub fn known_spec(&self) -> Option<&Described> {
        let learnt = || self.grown.get()?.as_ref();
        self.described.as_ref().or_else(learnt)
    }

    /// Whether case `index` of the usual mix may have run before a spec was learnt.
    pub fn is_early(&self, index: u64) -> bool {
        index < self.fixed.len() as u64 + FIRST_BATCH
    }

    pub fn has_failed_to_grow(&self) -> bool {
        matches!(self.grown.get(), Some(None))
    }

    pub fn warnings(&self) -> Vec<ProblemWarning> {
        // A package's generators were not written to be run on many seeds.
        let generators = (self.generators.iter()).filter(|own| !own.helper.part.is_declared());
        let mut warnings = Vec::from_iter(generators.flat_map(Generator::warnings));
        warnings.extend(self.slow_test.get().cloned().map(ProblemWarning::SlowTest));
        if self.has_failed_to_grow() {
            warnings.push(ProblemWarning::NotGrown);
        }
        let cap = self.known_spec().and_then(|known| known.model.cap());
        warnings.extend(cap.map(ProblemWarning::Capped));
        warnings
    }
}

/// The small ones first.
fn fixed_tests(outline: &Outline, singles: Vec<Helper>) -> Vec<Fixed> {
    let mut fixed = Vec::from_iter(outline.tests.iter().cloned().map(Fixed::Saved));
    fixed.extend(
        singles
            .into_iter()
            .map(|single| Fixed::Printed(single.into())),
    );
    if outline.parts.facts.has_no_input {
        fixed.push(Fixed::Empty);
    }
    fixed.sort_by_key(|test| !test.is_small());
    fixed
}

/// A spec from the samples that the user has, where a reference could answer more and nothing makes any.
fn guess(outline: &mut Outline) -> Result<Option<Described>> {
    let parts = &outline.parts;
    let has_bare_samples = parts
        .all(Role::Samples)
        .any(|samples| samples.certainty != Certainty::InFolder)
        && !parts.has(Role::Generator)
        && !parts.has(Role::Validator);
    let is_wanted = (has_bare_samples || outline.is_package())
        && !outline.tests.is_empty()
        && parts.has(Role::Reference)
        && !parts.facts.has_no_input
        && !parts.has(Role::Interactor);
    if !is_wanted {
        return Ok(None);
    }
    let guessed = Described::guessed(outline)?;
    if guessed.is_none() {
        outline.parts.warnings.push(ProblemWarning::NoGuess);
    }
    Ok(guessed)
}
