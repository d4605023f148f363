//! A spec from a problem's own small inputs and its validator, in whatever language that is.
//!
//! The samples give `drafts`, and a `study` of one puts questions to the validator through a `probe`.
//! Each of its `ranges` is widened to what is allowed. Then inputs are made from it: small ones,
//! which show the real `promises` and what is left to `mend`, and large ones, whose refusal shows the
//! `caps` on sums and products.

mod caps;
mod complaint;
mod counts;
mod drafts;
mod fit;
mod hints;
mod mend;
mod probe;
mod promises;
mod ranges;
mod spots;
mod study;
mod typable;
mod words;

pub use hints::Hints;
pub use probe::Validator;

use super::infer::{Draft, smallest};
use super::input_model::InputModel;
use drafts::Drafts;
use probe::Probe;
use study::{Study, TRIALS};

/// How many formats are tried.
const DRAFTS: usize = 4;
/// The smallest samples are studied, up to this many bytes.
const STUDIED_BYTES: usize = 200 << 10;
/// A wrong format has hardly any of its inputs accepted, and a right one with a hard promise some.
const ENOUGH_ACCEPTED: usize = TRIALS / 6;

impl InputModel {
    /// `None` if no format explains the `samples`.
    pub fn learn(samples: &[String], hints: &Hints, validator: &mut dyn Validator) -> Option<Self> {
        let probe = &mut Probe::new(validator, hints);
        let (mut studied, _) = smallest(samples, STUDIED_BYTES);
        // The start of a large input stands in for it, and may break a promise.
        studied.retain(|sample| probe.accepts(sample));
        if studied.is_empty() {
            return None;
        }
        let mut best: Option<(usize, Study)> = None;
        let mut drafts = Drafts::new(Draft::all(studied).filter_map(typable::typable));
        for _ in 0..DRAFTS {
            let Some(draft) = drafts.next(probe) else {
                break;
            };
            let mut study = Study::new(draft.clone());
            study.most_turns = counts::most_turns(&draft, hints, probe);
            ranges::widen(&mut study, hints, probe);
            promises::prune(&mut study, hints, probe);
            let accepted = mend::mend(&mut study, &draft.ranges, probe);
            if best.as_ref().is_none_or(|(most, _)| accepted > *most) && study.model().is_some() {
                best = Some((accepted, study));
            }
            if accepted >= ENOUGH_ACCEPTED {
                break;
            }
        }
        let (accepted, mut study) = best?;
        if accepted > 0 {
            caps::add(&mut study, probe);
        }
        let mut model = study.finish()?;
        model.makes_new_inputs = accepted > 0;
        Some(model)
    }
}
