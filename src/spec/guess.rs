//! A spec from a statement's few samples: their layout, and the constraints that they all meet and
//! that have a typed form.

use std::sync::Arc;

use super::constraint::{
    Arrangement, Constraint, Lines, Property, Relation, Spelling, Topology, Ways,
};
use super::description::{Kind, Role, Spec};
use super::document::Document;
use super::format::{Count, Item, Shape, Times};
use super::formula::{Formula, Measure};
use super::infer;
use super::text::Text;

const FORMATS: usize = 24;
/// A count or a sum that held in fewer lines than this is taken for chance.
const CREDIBLE: usize = 4;

impl Spec {
    /// `None` if no layout explains them.
    pub fn guess(samples: &[String]) -> Option<Spec> {
        let tidy = |sample: &String| {
            String::from_iter(
                sample
                    .trim_end()
                    .lines()
                    .map(|it| Vec::from_iter(it.split_whitespace()).join(" ") + "\n"),
            )
        };
        let texts: Vec<Arc<Text>> = samples
            .iter()
            .map(|it| Arc::new(Text::new(tidy(it))))
            .collect();
        let mut formats = infer::formats(&texts, FORMATS);
        formats.sort_by_cached_key(|it| oddness(it));
        formats.into_iter().find_map(|format| {
            let mut spec = Spec::with_roles(format, &texts)?.with_constraints(&texts)?;
            let documents = Document::parse_all(&spec.format, &texts)?;
            spec.name_roles();
            let ranges = spec
                .roles
                .iter()
                .map(|it| range(it, &spec, &documents))
                .collect::<Option<Vec<_>>>()?;
            let kept = spec
                .constraints
                .iter()
                .flat_map(|it| spec.typed(it, &documents));
            spec.constraints = ranges.concat().into_iter().chain(kept).collect();
            // What is used is exactly what is shown.
            let spec = Spec::read(&spec.to_string()).ok()?;
            (spec.unread.is_empty() && texts.iter().all(|it| spec.check(it.source()).is_ok()))
                .then_some(spec)
        })
    }

    fn name_roles(&mut self) {
        let mut names = [
            "N M K Q H W T",
            "u v w x y z p q r",
            "S P R U V",
            "A B C D E F G",
        ]
        .map(|it| it.split(' '));
        for (at, role) in self.roles.iter_mut().enumerate() {
            let kind = match role.kind {
                Kind::Count | Kind::Bound => 0,
                Kind::Index { .. } if !role.place.column.tail && role.place.depth() > 0 => 1,
                Kind::Word | Kind::Sized { .. } => 2,
                _ => 3,
            };
            role.name = names[kind].next().map_or(format!("X{at}"), Into::into);
        }
    }

    /// What is kept of an inferred constraint.
    fn typed(&self, constraint: &Constraint, documents: &[Document]) -> Vec<Constraint> {
        let role = constraint.columns().first().map(|it| self.role(*it));
        let cells = role.map_or(0, |role| {
            documents
                .iter()
                .map(|it| it.tokens(role.place.column).count())
                .sum()
        });
        let is_graph = |wanted| {
            self.constraints.iter().any(|it| matches!((it, constraint), (Constraint::Graph(a, own), Constraint::Graph(b, _)) if a == b && *own == wanted))
        };
        match constraint {
            Constraint::Compare(relation) => {
                let [left, right] =
                    [&relation.left, &relation.right].map(|it| it.column().map(|it| self.role(it)));
                let are_alike = left.zip(right).is_some_and(|(a, b)| {
                    a.is_word() == b.is_word() && (a.place.shape == b.place.shape || b.is_size())
                });
                let is_sized = left.is_some_and(|it| {
                    matches!(it.kind, Kind::Sized { .. }) && relation.ways == Ways::EQUAL
                });
                let are_indices = [left, right]
                    .iter()
                    .flatten()
                    .all(|it| matches!(it.kind, Kind::Index { .. }));
                let is_credible = relation.ways != Ways::UNEQUAL || are_indices;
                let is_once = left
                    .zip(right)
                    .is_some_and(|(a, b)| a.place.column > b.place.column);
                let ascending = if relation.ways.0[2] && !relation.ways.0[0] {
                    relation.flipped()
                } else {
                    relation.clone()
                };
                Vec::from_iter(
                    (is_sized || are_alike && is_credible && is_once)
                        .then_some(Constraint::Compare(ascending)),
                )
            }
            Constraint::Sum(..)
                if cells >= 2 * CREDIBLE && role.is_some_and(|it| it.place.nesting() > 0) =>
            {
                vec![constraint.clone()]
            }
            Constraint::Each(_, Property::Prime) => vec![constraint.clone()],
            Constraint::Each(measure, Property::Congruent { to, modulus: 2 }) => {
                vec![Constraint::Each(
                    *measure,
                    Property::Congruent {
                        to: to.rem_euclid(2),
                        modulus: 2,
                    },
                )]
            }
            Constraint::Lines(shape, Lines::Distinct) => {
                let columns = Vec::from_iter(
                    self.roles
                        .iter()
                        .filter(|it| it.place.shape.id == *shape && it.place.depth() > 0)
                        .map(|it| it.place.column),
                );
                Vec::from_iter(
                    (columns.len() > 1 && columns.iter().all(|it| !it.tail))
                        .then_some(Constraint::Distinct(columns)),
                )
            }
            Constraint::Table(view, all) => {
                let is_short = role.is_some_and(|it| {
                    it.is_size()
                        || it.kind != Kind::Number && !view.column.tail && it.place.shape.head > 1
                });
                let kept = all.iter().filter(|it| match it {
                    Arrangement::Occurs(_, times) => {
                        view.letters
                            && *times.start() > 0
                            && times.start() == times.end()
                            && cells >= CREDIBLE
                    }
                    Arrangement::Distinct => !is_short,
                    _ => !is_short && role.is_some_and(|it| !it.is_word()),
                });
                kept.map(|it| Constraint::Table(*view, vec![it.clone()]))
                    .collect()
            }
            Constraint::Graph(network, Topology::Connected) if is_graph(Topology::Forest) => {
                vec![Constraint::Graph(network.clone(), Topology::Tree)]
            }
            Constraint::Graph(_, Topology::Connected) | Constraint::Lines(_, Lines::Occur) => {
                vec![constraint.clone()]
            }
            Constraint::Graph(_, Topology::NoRepeatedEdge)
                if documents.iter().all(|it| {
                    let ends = constraint.columns();
                    it.words(ends[0])
                        .zip(it.words(ends[1]))
                        .all(|(u, v)| u != v)
                }) =>
            {
                vec![constraint.clone()]
            }
            _ => Vec::new(),
        }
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

/// From the least to the greatest seen, and for a word its letters.
fn range(role: &Role, spec: &Spec, documents: &[Document]) -> Option<Vec<Constraint>> {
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
    let seen = documents
        .iter()
        .flat_map(|it| it.words(column))
        .map(|it| measure.of(it))
        .collect::<Option<Vec<_>>>()?;
    let [mut low, mut high] =
        [seen.iter().min()?, seen.iter().max()?].map(|it| Formula::Number(it.clone()));
    if let Kind::Index { of, base } = role.kind
        && role.place.nesting() > 0
    {
        (low, high) = (
            base.min(role.range.0).into(),
            Formula::from(of).plus(base - 1),
        );
    }
    let bounds = [
        Relation::new(low, Ways::AT_MOST, Formula::Read(measure)),
        Relation::new(Formula::Read(measure), Ways::AT_MOST, high),
    ];
    let has_bounds =
        !matches!(spelling, Some(Spelling::OneOf(_))) && !matches!(role.kind, Kind::Sized { .. });
    let bounds = bounds
        .into_iter()
        .filter(|_| has_bounds)
        .map(Constraint::Compare);
    Some(
        spelling
            .map(|it| Constraint::Spelled(column, it))
            .into_iter()
            .chain(bounds)
            .collect(),
    )
}
