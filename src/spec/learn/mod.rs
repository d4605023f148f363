//! A spec from a problem's own small inputs and its validator, in whatever language that is.
//!
//! The samples give a draft. Each of its `ranges` is widened to what the validator allows, by a
//! `probe` and a formula that is made to `fit`. Then inputs are made from it: those that show which
//! `promises` are real, and large ones, whose refusal shows the `caps` on sums and products.

mod caps;
mod counts;
mod fit;
mod probe;
mod promises;
mod ranges;
mod spots;
mod typable;

pub use probe::Validator;

use super::draft::Draft;

use super::formula::Span;
use super::generate::Generator;
use probe::Probe;

/// How many layouts are tried.
const DRAFTS: usize = 4;
/// The smallest samples are studied, up to this many bytes.
const STUDIED_BYTES: usize = 200 << 10;

/// What the validator's source gives away.
#[derive(Debug, Default)]
pub struct Hints {
    /// Its literals, as [`super::constants`] finds them.
    pub constants: Vec<String>,
    /// The statements whose bounds are its author's own, and not the problem's.
    pub made_up: Vec<String>,
    /// The bound that its author puts on the number of cases where the problem has none.
    pub usual_cap: Option<i64>,
}

pub struct Learnt {
    pub generator: Generator,
    pub usual: Usual,
    /// Whether new inputs get accepted. If not, the samples can still be changed and repeated.
    pub is_fertile: bool,
}

/// What each role was in the samples.
pub type Usual = Vec<Option<Span>>;

impl Learnt {
    /// `None` if no layout explains the `samples`.
    pub fn from(samples: &[String], hints: &Hints, validator: &mut dyn Validator) -> Option<Self> {
        let mut studied = samples.to_vec();
        studied.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        studied.dedup();
        let mut bytes = 0;
        let cheap = studied.iter().take_while(|it| {
            bytes += it.len();
            bytes <= STUDIED_BYTES
        });
        studied.truncate(cheap.count().max(super::MIN_STUDIED));
        let mut probe = Probe::new(validator, hints);
        // The start of a large input stands in for it, and may break a promise.
        studied.retain(|it| probe.accepts(it));
        (!studied.is_empty()).then_some(())?;
        let mut best: Option<(usize, Draft, Vec<usize>)> = None;
        for mut draft in Draft::all(&studied)
            .filter_map(typable::typable)
            .take(DRAFTS)
        {
            let seen = draft.ranges.clone();
            draft.turns = counts::turns(&draft, hints, &mut probe);
            let open = ranges::widen(&mut draft, hints, &mut probe);
            promises::prune(&mut draft, &mut probe);
            let accepted = promises::mend(&mut draft, &seen, &mut probe);
            if best.as_ref().is_none_or(|it| accepted > it.0) && draft.generator().is_some() {
                best = Some((accepted, draft, open));
            }
            // A wrong layout has hardly any accepted, and a right one with a hard promise some.
            if accepted >= promises::TRIALS / 6 {
                break;
            }
        }
        let (accepted, mut draft, open) = best?;
        if accepted > 0 {
            caps::add(&mut draft, &mut probe);
        }
        let generator = Generator::with_unknowns(draft.spec()?, draft.turns, &open).ok()?;
        Some(Self {
            usual: generator.spec().spans(samples),
            is_fertile: accepted > 0,
            generator,
        })
    }
}

impl Draft {
    fn generator(&self) -> Option<Generator> {
        Generator::with_unknowns(self.spec()?, self.turns, &[]).ok()
    }
}
