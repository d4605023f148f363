//! A spec in the making: the layout of some samples, what each column may hold, and the promises
//! that they all keep.

use std::sync::Arc;

use super::constraint::{Constraint, Relation, Spelling, Ways};
use super::description::{Kind, Role, Spec};
use super::document::Document;
use super::format::{Count, Item, Shape, Times};
use super::formula::{Formula, Measure};
use super::infer;
use super::text::Text;
use super::validate::spaced;

const FORMATS: usize = 24;

#[derive(Clone)]
pub struct Draft {
    /// With every constraint that the samples meet.
    pub inferred: Spec,
    pub documents: Arc<[Document]>,
    /// One for each role.
    pub ranges: Vec<Range>,
    pub promises: Vec<Constraint>,
    /// The most turns of a repeat that nothing counts, once that is known.
    pub turns: Option<usize>,
}

#[derive(Clone)]
pub struct Range {
    pub spelling: Option<Spelling>,
    pub measure: Measure,
    /// Where one is missing, a set of words or a promise takes its place.
    pub ends: [Option<Formula>; 2],
}

impl Spec {
    /// From a statement's few samples. `None` if no layout explains them.
    pub fn guess(samples: &[String]) -> Option<Spec> {
        Draft::all(samples).find_map(|draft| {
            let texts = Vec::from_iter(draft.documents.iter().map(|it| it.text.clone()));
            let spec = draft
                .spec()
                .filter(|_| !draft.inferred.may_hide_a_count(&texts))?;
            let fits = |it: &Document| spec.check(it.text.source()).is_ok();
            draft.documents.iter().all(fits).then_some(spec)
        })
    }
}

impl Draft {
    /// One for each layout that explains `samples`, the plainest first.
    pub fn all(samples: &[String]) -> impl Iterator<Item = Self> + use<> {
        let texts = Vec::from_iter(samples.iter().map(|it| Arc::new(Text::new(spaced(it)))));
        let mut formats = infer::formats(&texts, FORMATS);
        formats.sort_by_cached_key(|it| oddness(it));
        (formats.into_iter()).filter_map(move |format| Self::new(format, &texts))
    }

    pub fn new(format: Vec<Item>, texts: &[Arc<Text>]) -> Option<Self> {
        let inferred = Spec::with_roles(format, texts)?.with_constraints(texts)?;
        let documents = Document::parse_all(&inferred.format, texts)?;
        let ranges = (inferred.roles.iter()).map(|it| Range::seen(it, &inferred, &documents));
        let promises =
            (inferred.constraints.iter()).flat_map(|it| inferred.promised(it, &documents));
        let mut draft = Self {
            ranges: ranges.collect::<Option<_>>()?,
            promises: promises.collect(),
            documents: documents.into(),
            turns: None,
            inferred,
        };
        draft.name(&[]);
        Some(draft)
    }

    /// Each role gets its `given` name, or else a free one of its kind.
    pub fn name(&mut self, given: &[Option<String>]) {
        let is_free = |name: &&str| !given.iter().flatten().any(|it| it == name);
        let mut names = [
            "N M K Q H W T",
            "u v w x y z p q r",
            "S P R U V",
            "A B C D E F G",
        ]
        .map(|it| it.split(' ').filter(is_free));
        for (at, role) in self.inferred.roles.iter_mut().enumerate() {
            let kind = match role.kind {
                Kind::Count | Kind::Bound => 0,
                Kind::Index { .. } if !role.place.column.tail && role.place.depth() > 0 => 1,
                Kind::Word | Kind::Sized { .. } => 2,
                _ => 3,
            };
            role.name = (given.get(at).cloned().flatten())
                .unwrap_or_else(|| names[kind].next().map_or(format!("X{at}"), Into::into));
        }
    }

    /// It is printed and read again, so that what is used is exactly what is shown.
    pub fn spec(&self) -> Option<Spec> {
        let ranges = self.ranges.iter().flat_map(Range::constraints);
        let spec = Spec {
            constraints: ranges.chain(self.promises.clone()).collect(),
            ..self.inferred.clone()
        };
        Spec::read(&spec.to_string())
            .ok()
            .filter(|it| it.unread.is_empty())
    }
}

impl Range {
    /// From the least to the greatest seen, and for a word its letters.
    fn seen(role: &Role, spec: &Spec, documents: &[Document]) -> Option<Self> {
        let column = role.place.column;
        let spelling = spec.spellings(column).find_map(|it| match it {
            Spelling::OneOf(_) if role.kind == Kind::Word => Some(it.clone()),
            Spelling::Decimal(_, places) => places.last().map(|it| Spelling::Places(*it)),
            _ => None,
        });
        let mut alphabet = role.alphabet.clone();
        alphabet.sort_unstable();
        let spelling = spelling.or(role.is_word().then_some(Spelling::Alphabet(alphabet)));
        let measure = match spelling {
            Some(Spelling::Places(places)) => Measure::Decimal(column, places),
            _ => role.measure(),
        };
        let seen = measure.span(documents)?;
        let ends = match role.kind {
            _ if matches!(spelling, Some(Spelling::OneOf(_))) => [None, None],
            Kind::Sized { .. } => [None, None],
            Kind::Index { of, base } if role.place.nesting() > 0 => [
                base.min(role.range.0).into(),
                Formula::from(of).plus(base - 1),
            ]
            .map(Some),
            _ => seen.map(|it| Some(Formula::Number(it))),
        };
        Some(Self {
            spelling,
            measure,
            ends,
        })
    }

    pub fn constraints(&self) -> impl Iterator<Item = Constraint> {
        let ([low, high], own) = (self.ends.clone(), || Formula::Read(self.measure));
        let bounds = [
            low.map(|it| Relation::new(it, Ways::AT_MOST, own())),
            high.map(|it| Relation::new(own(), Ways::AT_MOST, it)),
        ];
        let spelled =
            (self.spelling.clone()).map(|it| Constraint::Spelled(self.measure.column(), it));
        spelled
            .into_iter()
            .chain(bounds.into_iter().flatten().map(Constraint::Compare))
    }
}

/// A few small samples fit many layouts by chance, and statements mostly have a plain one.
fn oddness(format: &[Item]) -> usize {
    let of_count = |count: Option<&Count>| match count {
        Some(Count::Linear {
            per: 1, offset: 0, ..
        }) => 0,
        Some(Count::Linear {
            per: 1, offset: -1, ..
        }) => 2,
        Some(_) => 5,
        None => 12,
    };
    let of_line = |shape: &Shape| {
        1 + shape.head
            + shape
                .tail
                .as_ref()
                .map_or(0, |_| 1 + 2 * shape.head + of_count(shape.count()))
    };
    let own = format.iter().map(|item| match item {
        Item::Line(shape) => of_line(shape),
        Item::Choice(_) => 2,
        Item::Repeat(Times::Counted(count), body) => of_count(Some(count)) + oddness(body),
        Item::Repeat(_, body) => of_count(None) + oddness(body),
    });
    own.sum()
}
