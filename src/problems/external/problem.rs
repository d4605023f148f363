//! The [`Problem`] that the parts make, once they have passed their trials.

use std::sync::atomic::Ordering::Relaxed;

use super::answers::Judges;
use super::exam::Tests;
use super::identity::Identity;
use super::inputs::{Described, Maker, Makers, Sources};
use super::outline::Outline;
use super::parts::{Parts, Purpose, Role};
use super::programs::lacks_answer;
use super::session::ExternalSession;
use super::trial::{Tried, build_and_try};
use crate::error::{Error, Result};
use crate::locale::{Message, Phrase, message};
use crate::model::{
    Abilities, About, Case, Climb, Comparison, Description, Extent, FIXED, Family, Lazy,
};
use crate::model::{
    Exam, Legality, Limits, Origin, Outlier, Plan, Problem, ProblemWarning, Reading, Rng, Scale,
    Session,
};
use crate::model::{Shrinker, Simplify, Size, Stopped};
use crate::program::build::Builder;
use crate::spec::{self, Guide, InputModel};

const SCALE: Scale = Scale {
    unit: "token",
    bands: [8, 64, 1000, 100_000],
    shrink_runs: 60_000,
};

pub struct External<'b> {
    /// Without the parts that were set aside.
    outline: Outline,
    identity: Identity,
    sources: Sources<'b>,
    judges: Judges<'b>,
    usual_answers: Lazy<spec::Answers>,
    builder: &'b Builder,
    /// What the user has chosen of the comparison.
    chosen: Comparison,
}

impl<'b> External<'b> {
    /// Builds and tries what `purpose` needs. `chosen` is the user's own comparison.
    pub fn open(
        mut outline: Outline,
        builder: &'b Builder,
        purpose: Purpose,
        chosen: Comparison,
        warm: bool,
    ) -> Result<Self> {
        outline.check_whole(purpose)?;
        let comparison = chosen.or(outline.parts.facts.comparison);
        let Tried {
            programs,
            has_lost_validator,
            sign_of_many_answers,
        } = build_and_try(&mut outline, builder, purpose, comparison, warm)?;
        outline.check_whole(purpose)?;
        let identity = identity(&outline, builder)?;
        let interactor = programs
            .interactor
            .as_ref()
            .filter(|_| outline.is_package());
        let mut makers = Makers {
            generators: programs.generators,
            singles: programs.singles,
            validators: programs.validators,
            has_lost_validator: has_lost_validator || outline.parts.facts.has_lost_validator,
            needs_saved_answers: interactor.is_some_and(|own| own.traits.reads_answer),
        };
        if outline.is_package() {
            // They have made its tests by now.
            makers.singles.clear();
        }
        if makers.needs_saved_answers {
            makers.generators.clear();
            outline
                .parts
                .list
                .retain(|part| part.role != Role::Generator);
        }
        let sources = Sources::new(&mut outline, makers, builder)?;
        let mut judges = Judges::new(&outline, builder);
        judges.references = programs.references;
        judges.checker = programs.checker;
        judges.interactor = programs.interactor;
        let stated = outline
            .parts
            .facts
            .has_many_answers
            .then(|| message!("many-answers-no-checker"));
        judges.sign_of_many_answers = stated.or(sign_of_many_answers);
        judges.read_saved_answers(&outline)?;
        if let Some(checker) = judges
            .checker
            .as_ref()
            .filter(|checker| checker.traits.reads_answer)
            && purpose == Purpose::Judge
            && judges.references.is_empty()
            && (outline.makes_inputs() || sources.can_grow)
        {
            return Err(lacks_answer(checker));
        }
        Ok(Self {
            outline,
            identity,
            sources,
            judges,
            usual_answers: Lazy::default(),
            builder,
            chosen,
        })
    }

    /// Those that count.
    pub fn parts(&self) -> &Parts {
        &self.outline.parts
    }

    fn maker(&self) -> Maker<'_> {
        Maker::new(&self.sources)
    }
}

fn identity(outline: &Outline, builder: &Builder) -> Result<Identity> {
    let spec = outline
        .statement
        .as_ref()
        .map(|statement| statement.text.as_str());
    match (&outline.identity, &outline.name) {
        (Some(of_folder), _) => Ok(of_folder.clone()),
        (None, Some(name)) => Ok(Identity::named(name)),
        (None, None) => {
            Identity::of_parts(&outline.parts, &outline.tests, spec, &builder.languages)
        }
    }
}

impl Problem for External<'_> {
    fn about(&self) -> About<'_> {
        let (parts, facts) = (self.parts(), &self.parts().facts);
        let is_interactive = self.outline.is_interactive();
        let has_checker = parts.has(Role::Checker);
        About {
            id: &self.identity.id,
            title: facts.title.as_deref().unwrap_or_default(),
            former_id: self.identity.former_id.as_deref(),
            is_named_by_hash: self.identity.is_named_by_hash,
            marks: &self.identity.marks,
            limits: Limits {
                time: self.judges.time_limit(),
                ..facts.limits()
            },
            scale: SCALE,
            legality_of_clean: self.sources.legality_of_clean,
            comparison: facts.comparison,
            has_reference: parts.has(Role::Reference) && !is_interactive,
            is_interactive,
            is_from_boj: facts.is_from_boj,
            has_checker,
            is_package: self.outline.is_package(),
            // A folder's metadata says whether it has a special judge.
            may_have_many_answers: !has_checker && !is_interactive && self.outline.folder.is_none(),
            grows: self.sources.can_grow && !self.sources.has_failed_to_grow(),
            description: self
                .sources
                .described
                .as_ref()
                .map(|known| &known.description),
        }
    }

    fn families(&self) -> Vec<Family> {
        let mut families = Vec::new();
        if self.outline.has_fixed_inputs() || self.outline.is_played_without_input() {
            families.push(Family::new(FIXED, message!("family-fixed")));
        }
        let generators = self.parts().all(Role::Generator);
        families.extend(
            generators.map(|part| Family::new(part.family(), part.path.display().to_string())),
        );
        if self.sources.described.is_some() || self.sources.can_grow {
            families.extend(Described::families(self.sources.described.as_ref()));
        }
        families
    }

    fn check_plan(&self, plan: &Plan) -> Result<()> {
        let names = Vec::from_iter(self.families().into_iter().map(|family| family.name));
        if plan.max_size.is_some() {
            return Err(Error::Usage(message!("generators-choose-sizes")));
        }
        match &plan.family {
            Some(name) if !names.contains(name) => Err(Error::Usage(message!(
                "no-such-family",
                name,
                families = names.join(", ")
            ))),
            _ => Ok(()),
        }
    }

    fn session(&self, comparison: Comparison) -> Result<Box<dyn Session + '_>> {
        let package = self.parts().package.as_ref();
        let session = ExternalSession::new(
            &self.sources,
            &self.judges,
            &self.usual_answers,
            package,
            self.chosen,
            comparison,
        )?;
        Ok(Box::new(session))
    }

    fn extent(&self, input: &str) -> Extent {
        Extent(vec![input.split_ascii_whitespace().count() as u64])
    }

    fn readings(&self, case: &Case) -> Vec<Reading> {
        // Whether a spec had been learnt when an early case ran is a matter of timing.
        let is_late = match case.origin {
            _ if case.legality == Legality::Grown => true,
            Origin::Generated { index, .. } => !self.sources.is_early(index),
            _ => false,
        };
        let spec = self
            .sources
            .known_spec()
            .filter(|_| is_late || self.sources.described.is_some());
        spec.map_or(Vec::new(), |known| known.model.readings(&case.input))
    }

    fn outliers(&self, input: &str) -> Vec<Outlier> {
        let grown = self.maker().grown().ok().flatten();
        grown.map_or(Vec::new(), |grown| grown.model.outliers(input))
    }

    fn test_cases(&self, input: &str, most: usize) -> Vec<String> {
        if let Some(described) = &self.sources.described {
            return described.model.spec().turns_alone(input, most);
        }
        let mut maker = self.maker();
        let spec = maker
            .own_inputs()
            .ok()
            .and_then(|own| own.structure.likeliest());
        spec.map_or(Vec::new(), |spec| spec.turns_alone(input, most))
    }

    fn learnt(&self) -> Option<&Description> {
        Some(&self.maker().grown().ok()??.description)
    }

    fn exam(&self) -> Option<Box<dyn Exam + '_>> {
        Some(Box::new(Tests {
            package: self.parts().package.as_ref()?,
            validators: &self.sources.validators,
            judges: &self.judges,
            builder: self.builder,
        }))
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            climb: Some(self),
            enumerate: self.sources.described.as_ref().map(|known| known as _),
            ..Abilities::default()
        }
    }

    fn refusals(&self) -> u64 {
        self.sources.refusals.load(Relaxed)
    }

    fn warnings(&self) -> Vec<ProblemWarning> {
        [
            self.parts().warnings.clone(),
            self.judges.warnings(),
            self.sources.warnings(),
        ]
        .concat()
    }
}

impl Climb for External<'_> {
    fn measures(&self, _: &str) -> Vec<(Phrase, u64)> {
        Vec::new()
    }

    fn mutate(&self, input: &str, rng: &mut Rng) -> Option<String> {
        self.sources.known_spec()?.model.mutate(input, rng)
    }

    fn boundaries(&self, input: &str) -> Vec<Message> {
        let spec = self.sources.known_spec();
        spec.map_or(Vec::new(), |known| known.model.boundaries(input))
    }
}

impl Simplify for External<'_> {
    fn size(&self, input: &str) -> Size {
        spec::size(input)
    }

    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        if let Some(described) = &self.sources.described {
            let guide = Guide {
                model: Some(&described.model),
                structure: None,
                is_validated: false,
            };
            return guide.simplify(shrinker);
        }
        let mut maker = self.maker();
        // Learning takes seconds, which only a long input is worth.
        let is_long = shrinker.best().len() > InputModel::SAMPLE_BYTES;
        let learnt = if is_long {
            maker.grown().ok().flatten()
        } else {
            None
        };
        let Ok(own) = maker.own_inputs() else {
            return Ok(());
        };
        own.simplify(
            shrinker,
            learnt.map(|learnt| &learnt.model),
            self.sources.legality_of_clean.is_known(),
        )
    }
}
