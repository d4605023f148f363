//! A spec from a problem's own small inputs and its validator, in whatever language that is.
//!
//! The samples give a draft. Each of its `ranges` is widened to what the validator allows, by a
//! `probe` and a formula that is made to `fit`. Then inputs are made from it: those that show which
//! `promises` are real, and large ones, whose refusal shows the `caps` on sums and products.

mod caps;
mod fit;
mod probe;
mod promises;
mod ranges;

pub use probe::Validator;

use super::draft::Draft;
use super::format::{Item, Times};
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
}

pub struct Learnt {
    pub generator: Generator,
    pub usual: Usual,
}

/// What each role was in the samples.
pub type Usual = Vec<Option<Span>>;

impl Learnt {
    /// `samples` are legal. `None` if no spec was found whose inputs the validator accepts.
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
        let mut best: Option<(usize, Draft, Vec<usize>)> = None;
        for mut draft in Draft::all(&studied)
            .filter_map(ranges::typable)
            .take(DRAFTS)
        {
            let seen = draft.ranges.clone();
            let open = ranges::widen(&mut draft, hints, &mut probe);
            promises::prune(&mut draft, &mut probe);
            let accepted = promises::mend(&mut draft, &seen, &mut probe);
            if accepted > best.as_ref().map_or(0, |it| it.0) {
                best = Some((accepted, draft, open));
            }
            if accepted > promises::TRIALS / 2 {
                break;
            }
        }
        let (_, mut draft, open) = best?;
        caps::add(&mut draft, &mut probe);
        let generator = Generator::with_unknowns(draft.spec()?, draft.turns(), &open).ok()?;
        Some(Self {
            usual: generator.spec().spans(samples),
            generator,
        })
    }
}

impl Draft {
    fn generator(&self) -> Option<Generator> {
        Generator::with_unknowns(self.spec()?, self.turns(), &[]).ok()
    }

    /// Statements seldom say how many cases may come before the end, so those stay as they were.
    fn turns(&self) -> Option<usize> {
        let first = self.inferred.format.iter().find_map(|item| match item {
            Item::Repeat(Times::ToEnd | Times::Until(_), body) => body.first(),
            _ => None,
        });
        let shapes = match first {
            Some(Item::Line(shape)) => vec![shape.id],
            Some(Item::Choice(kinds)) => kinds.iter().map(|it| it.1.id).collect(),
            _ => Vec::new(),
        };
        let turns =
            (self.documents.iter()).map(|it| shapes.iter().map(|id| it.lines(*id).len()).sum());
        turns.max().filter(|it| *it > 0)
    }
}
