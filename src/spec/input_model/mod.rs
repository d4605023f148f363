//! All that is known of a problem's inputs: a spec, where each of its bounds came from, and some
//! samples. It `make`s new inputs, and can `gauge` any against its limits.

mod gauge;
mod make;
mod smaller;
mod stretched;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde::{Deserialize, Serialize};

use super::definition::Spec;
use super::generate::{Blueprint, Draw, Extent, Family, Origin, tiny_inputs};
use super::language::Mistake;
use super::math::Interval;
use crate::locale::message;
use crate::model::{case_rng, deadline};
use crate::text::count;

pub struct InputModel {
    blueprint: Blueprint,
    /// What is legal, if the spec was made stricter only so that more new inputs are accepted.
    pub(super) wider: Option<Spec>,
    /// Legal inputs, the shortest first.
    samples: Vec<String>,
    /// What each role was in all the samples.
    usual: Vec<Option<Interval>>,
    /// Whether a validator accepts what it makes anew. If not, samples can still be changed and repeated.
    pub makes_new_inputs: bool,
    tiny: OnceLock<Vec<String>>,
    was_capped: AtomicBool,
}

/// A learnt model as it is kept between runs.
#[derive(Serialize, Deserialize)]
pub struct Remembered {
    spec: String,
    wider: Option<String>,
    extent: Extent,
    makes_new_inputs: bool,
}

impl InputModel {
    /// Samples are kept to change, up to this size.
    pub const SAMPLE_BYTES: usize = 4000;

    /// Of a typed spec.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        Self::with_open_ends(text, &[])
    }

    /// The same, where the upper bounds of the values at the `open` positions are no limits of the problem's.
    pub fn with_open_ends(text: &str, open: &[usize]) -> Result<Self, Mistake> {
        let spec = Spec::read(text)?;
        let mut extent = Extent::all(&spec, Origin::Stated);
        for at in open {
            extent.origins[*at] = Origin::Open;
        }
        Self::new(spec, extent)
    }

    /// From a statement's few samples. `None` if no format explains them.
    pub fn guess(samples: &[String]) -> Option<Self> {
        let spec = Spec::guess(samples)?;
        let extent = Extent::all(&spec, Origin::Samples);
        Some(Self::new(spec, extent).ok()?.with_samples(samples))
    }

    /// Fails for a spec that has no input, or only ones too large.
    pub(super) fn new(spec: Spec, extent: Extent) -> Result<Self, Mistake> {
        let model = Self::untried(spec, extent)?;
        let mut dead_end = 0;
        for family in [Family::Small, Family::Random, Family::Medium] {
            match model.small(family.draw(0), &[], &mut case_rng(0, 0)) {
                Ok(_) => return Ok(model),
                Err(at) => dead_end = at.0,
            }
        }
        if model.tiny().is_empty() {
            return Err(no_input(&model.spec().roles[dead_end].name));
        }
        Ok(model)
    }

    /// It may yet turn out to have no input.
    pub(super) fn untried(spec: Spec, extent: Extent) -> Result<Self, Mistake> {
        let blueprint = Blueprint::new(spec, extent).map_err(|name| no_input(&name))?;
        if blueprint.least > blueprint.most {
            let (least, most) = (count(blueprint.least as u64), count(blueprint.most as u64));
            return Err(Mistake::of_whole(message!(
                "spec-inputs-too-large",
                least,
                most
            )));
        }
        Ok(Self {
            blueprint,
            wider: None,
            samples: Vec::new(),
            usual: Vec::new(),
            makes_new_inputs: true,
            tiny: OnceLock::new(),
            was_capped: false.into(),
        })
    }

    /// A long one is kept only if there is no other.
    pub fn with_samples(mut self, samples: &[String]) -> Self {
        let spec = self.spec();
        let mut clean = Vec::from_iter(
            samples
                .iter()
                .map(|own| spec.clean(own).unwrap_or_else(|_| own.clone())),
        );
        self.usual = self.spans(&clean);
        clean.sort_by_key(String::len);
        clean.truncate(
            clean
                .partition_point(|sample| sample.len() <= Self::SAMPLE_BYTES)
                .max(1),
        );
        self.samples = clean;
        self
    }

    pub fn remembered(&self) -> Remembered {
        Remembered {
            spec: self.spec().to_string(),
            wider: self.wider.as_ref().map(Spec::to_string),
            extent: self.blueprint.extent.clone(),
            makes_new_inputs: self.makes_new_inputs,
        }
    }

    pub fn recall(remembered: Remembered) -> Option<Self> {
        let roles = remembered.extent.origins.len();
        let read = |text: &str| {
            let spec = Spec::read(text).ok();
            spec.filter(|spec| spec.unread.is_empty() && spec.roles.len() == roles)
        };
        let mut model = Self::new(read(&remembered.spec)?, remembered.extent).ok()?;
        model.wider = remembered.wider.as_deref().and_then(read);
        model.makes_new_inputs = remembered.makes_new_inputs;
        Some(model)
    }

    pub fn spec(&self) -> &Spec {
        &self.blueprint.spec
    }

    pub fn samples(&self) -> &[String] {
        &self.samples
    }

    /// Whether each sample has the spec's layout. A learnt one may have been fitted to a part of them.
    pub fn explains_its_samples(&self) -> bool {
        let has_layout = |sample: &String| self.spec().columns(sample).is_some();
        self.samples.iter().all(has_layout)
    }

    /// Whether someone wrote its spec, and banrye did not work that out.
    pub fn is_stated(&self) -> bool {
        self.blueprint
            .extent
            .origins
            .iter()
            .all(|origin| matches!(origin, Origin::Stated | Origin::Open))
    }

    pub fn suits(&self, family: Family) -> bool {
        self.blueprint.suits(family)
    }

    /// Case `index` of the usual mix.
    pub fn draw_at(&self, index: u64) -> Draw {
        Family::at(index, |family| self.suits(family), || self.hostile_inputs())
    }

    /// How many kinds of them it has room for.
    pub fn hostile_inputs(&self) -> usize {
        self.blueprint.hostilities().len()
    }

    /// The cap on an input's values, if it has held one below the spec's sizes.
    pub fn cap(&self) -> Option<usize> {
        self.was_capped.load(Relaxed).then_some(self.blueprint.most)
    }

    pub fn tiny(&self) -> &[String] {
        // They are kept for later searches, so the end of this one must not cut them short.
        self.tiny
            .get_or_init(|| deadline::suspended(|| tiny_inputs(&self.blueprint)))
    }
}

fn no_input(name: &str) -> Mistake {
    Mistake::of_whole(message!("spec-no-input-found", name))
}
