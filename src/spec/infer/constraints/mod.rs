//! A stand-in for a validator: every constraint of a known kind that all the samples meet.
//!
//! One that held by chance only leaves the result larger, while a missed one can accuse a right
//! program. So constraints are kept on little evidence.

mod table;
mod token;

use std::sync::Arc;

use crate::model::interrupt;
use crate::spec::constraint::{Constraint, Lines, Reach, Relation, Topology, Ways};
use crate::spec::description::{Kind, Role, Spec};
use crate::spec::document::Document;
use crate::spec::format::{Item, Tail, Times};
use crate::spec::formula::{Formula, Measure};
use crate::spec::text::Text;

impl Spec {
    /// `None` unless `samples` have its layout.
    pub fn with_constraints(&self, samples: &[Arc<Text>]) -> Option<Spec> {
        use Topology::*;
        let documents = Document::parse_all(&self.format, samples)?;

        let mut constraints = vec![Constraint::HasTokens];
        for role in &self.roles {
            interrupt::check().ok()?;
            constraints.extend(token::constraints(self, role, &documents));
            constraints.extend(memberships(self, role));
            constraints.extend(relations(self, role, &documents));
            constraints.extend(table::constraints(role, &documents));
        }
        constraints.extend(self.lines().flat_map(|line| of_lines(&line[0], &documents)));
        for edges in self.edges() {
            let local = [NoRepeatedArc, NoRepeatedEdge, NoLoneVertex].into_iter();
            let all = local.chain([Connected, Forest, Acyclic, ReachedFromFirst]);
            constraints.extend(all.map(|topology| Constraint::Graph(edges.into(), topology)));
        }
        constraints.retain(|each| {
            interrupt::raised() || documents.iter().all(|document| each.holds(document))
        });
        Some(Spec {
            constraints,
            ..self.clone()
        })
    }

    /// Whether lines run to the end of the input after a number that could count them in some way
    /// that is not known, as with `N` and then `N * N` lines. No change is then safe without a validator.
    pub fn may_hide_a_count(&self, samples: &[Arc<Text>]) -> bool {
        let could_count = |text: &Arc<Text>| {
            let first = (text.token_count() > 0).then(|| text.number(0)).flatten();
            first.is_some_and(|first| (0..=text.line_count() as i64).contains(&first))
        };
        match &self.format[..] {
            // Numbers among names, in lines that nothing counts, are the headers of cases.
            [Item::Repeat(Times::ToEnd | Times::Until(_), _)] if self.mixed_columns() > 0 => true,
            [Item::Repeat(Times::ToEnd, body)] => {
                let unexplained = self
                    .roles
                    .first()
                    .is_some_and(|role| role.kind != Kind::Count);
                let free = |role: &Role| role.place.shape.tail == Some(Tail::Free);
                let vague = unexplained || body.len() > 1 && self.roles.iter().any(free);
                vague && samples.iter().all(could_count)
            }
            [.., last] => matches!(last, Item::Repeat(Times::ToEnd, _)),
            [] => false,
        }
    }
}

/// Of the whole lines that begin with `role`.
fn of_lines(role: &Role, documents: &[Document]) -> impl Iterator<Item = Constraint> {
    let shape = &role.place.shape;
    // A list that ends at a terminator has no count to keep it from becoming empty, and a kind
    // of query may be required to occur.
    let mut all = vec![Lines::Occur, Lines::NotBlank, Lines::Distinct];
    // Numbers in a line of unexplained width may count or point at anything.
    if shape.tail == Some(Tail::Free) && role.alphabet.iter().any(u8::is_ascii_digit) {
        let seen = documents.iter().flat_map(|it| it.texts(it.lines(shape.id)));
        all.push(Lines::OneOf(seen.map(str::to_owned).collect()));
    }
    all.into_iter()
        .map(move |it| Constraint::Lines(shape.id, it))
}

/// Between a column and the fields that are visible from it.
fn relations(spec: &Spec, role: &Role, documents: &[Document]) -> Vec<Constraint> {
    let column = role.place.column;
    let mut all = Vec::new();
    if let Kind::Sized { length } = role.kind {
        all.push(Constraint::has_length(column, length));
    }
    for other in role.place.visible.iter().map(|&other| spec.role(other)) {
        let (left, right) = (role.measure(), other.measure());
        let mut ways = Ways::default();
        for document in documents {
            let of = |measure: Measure, token| measure.of(document.text.word(token));
            for (a, b) in document.pairs(column, other.place.column) {
                ways.0[(of(left, a).cmp(&of(right, b)) as i8 + 1) as usize] = true;
            }
        }
        if ways.0.contains(&false) && !are_unrelated(spec, role, other, ways) {
            all.push(Constraint::Compare(Relation::new(
                Formula::Read(left),
                ways,
                Formula::Read(right),
            )));
        }
        if !role.is_word() && !other.is_word() {
            all.push(Constraint::Sum(
                Relation::new(column, Ways::EQUAL, other.place.column),
                Reach::List,
            ));
        }
    }
    all
}

fn memberships(spec: &Spec, role: &Role) -> impl Iterator<Item = Constraint> {
    let is_free = |role: &Role| matches!(role.kind, Kind::Number | Kind::Word);
    let lists = spec.roles.iter().filter(move |list| {
        let is_other_list = list.place.nesting() > 0 && list.place.shape != role.place.shape;
        is_other_list && is_free(role) && is_free(list)
    });
    lists.map(|list| Constraint::Among(role.place.column, list.place.column))
}

/// Orders that large samples have as a matter of course, and that no problem demands.
fn are_unrelated(spec: &Spec, role: &Role, other: &Role, ways: Ways) -> bool {
    match role.kind {
        _ if spec.counts_cases(other) => true,
        // An index has its own bound, whatever else is larger.
        Kind::Index { of, .. } => other.is_size() && other.place.column != of,
        Kind::Word | Kind::Sized { .. } => other.is_size(),
        // That there are enough edges is the business of the constraints on graphs.
        _ if role.is_size() && other.is_size() => {
            ways == Ways::LESS.flipped() && spec.has_edges(other)
                || ways == Ways::LESS && spec.has_edges(role)
        }
        _ => false,
    }
}
