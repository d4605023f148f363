//! Which of the inferred constraints are likely to be a statement's promises, in their typed form.

use crate::spec::constraint::{
    Arrangement, Constraint, Lines, Part, Property, Table, Topology, View, Ways,
};
use crate::spec::description::{Kind, Role, Spec};
use crate::spec::document::Document;
use crate::spec::format::Count;

/// A count or a sum that held in fewer lines than this is taken for chance.
const CREDIBLE: usize = 4;

impl Spec {
    /// Whether `view` sees rows and columns of one thing, and not a list in each test case.
    fn is_grid(&self, role: &Role, view: View) -> bool {
        let is_case = match role.place.counts()[..] {
            [Some(Count::Linear { column, .. }), ..] => {
                role.place.depth() == 1 && self.counts_cases(self.role(*column))
            }
            _ => false,
        };
        let has_columns = match role.is_word() {
            true => view.letters && matches!(role.kind, Kind::Sized { .. }),
            false => view.column.tail,
        };
        view.blocks && !is_case && has_columns
    }
    /// What is kept of an inferred constraint.
    pub fn promised(&self, constraint: &Constraint, documents: &[Document]) -> Vec<Constraint> {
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
                let is_grid = role.is_some_and(|it| self.is_grid(it, *view));
                let kept = all.iter().filter(|it| match it {
                    Arrangement::Occurs(_, times) => {
                        view.letters
                            && *times.start() > 0
                            && times.start() == times.end()
                            && cells >= CREDIBLE
                    }
                    Arrangement::Distinct => !is_short,
Arrangement::Symmetric | Arrangement::Holds(..) => is_grid && shows(*view, it, documents),
Arrangement::BalancedBrackets => {
    role.is_some_and(|it| b"([{".iter().any(|own| it.alphabet.contains(own))) && cells >= CREDIBLE
}
Arrangement::Forest { base, first } => {
    let count = role.and_then(|it| it.place.counts().pop()?);
    let is_whole = matches!(count, Some(Count::Linear { per: 1, offset, .. }) if base - offset == *first);
    is_whole && view.blocks != view.column.tail && cells >= 4 * CREDIBLE && !self.edges().iter().any(|it| it.ends.contains(&view.column))
}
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

/// Whether enough tables could have broken `arrangement`, and held other values elsewhere.
fn shows(view: View, arrangement: &Arrangement, documents: &[Document]) -> bool {
    let tables = documents.iter().flat_map(|it| view.tables(it));
    let telling = tables
        .filter(|it| it.cells.len() > CREDIBLE && it.cells.iter().any(|own| *own != it.cells[0]));
    let needed = match arrangement {
        Arrangement::Holds(Part::First | Part::Last, _) => 3 * CREDIBLE,
        _ => CREDIBLE / 2,
    };
    let lacks_part = |table: &Table| matches!(arrangement, Arrangement::Holds(part, _) if table.places(*part).is_empty());
    telling.filter(|it| !lacks_part(it)).count() >= needed
}
