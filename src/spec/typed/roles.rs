//! What each column means to the shrink passes, by the constraints on it.

use crate::spec::constraint::{Relation, Spelling, Ways};
use crate::spec::description::{Kind, Spec};
use crate::spec::format::{Column, counters};
use crate::spec::formula::{Formula, Measure, Span};
use crate::spec::order::rank;
use crate::spec::text::NUMBER_LIMIT;

pub fn assign(spec: &mut Spec, hulls: &[Span]) {
    let mut counts = counters(&spec.format);
    let mut bounds = Vec::new();
    for (at, hull) in hulls.iter().enumerate() {
        let (column, limit) = (spec.roles[at].place.column, NUMBER_LIMIT as i64 - 1);
        let range = (hull[0].clamped(limit), hull[1].clamped(limit));
        let kind = match spec.measure_of(column) {
            Measure::Length(_) => {
                length(spec, column).map_or(Kind::Word, |length| Kind::Sized { length })
            }
            Measure::Value(_) if hull.iter().all(|it| it.bits() < 62) => {
                index(spec, column, range.0).unwrap_or(Kind::Number)
            }
            // Their digits are simplified like letters.
            _ => Kind::Word,
        };
        match kind {
            Kind::Sized { length } => counts.push(length),
            Kind::Index { of, .. } => bounds.push(of),
            _ => {}
        }
        let mut alphabet = spec
            .spellings(column)
            .find_map(|it| match it {
                Spelling::Alphabet(all) => Some(all.clone()),
                Spelling::OneOf(all) => Some(
                    all.iter()
                        .flat_map(|it| it.bytes())
                        .filter(u8::is_ascii)
                        .collect(),
                ),
                _ => None,
            })
            .unwrap_or(b"0123456789".into());
        alphabet.sort_by_key(|&letter| rank(letter));
        alphabet.dedup();
        let role = &mut spec.roles[at];
        (role.kind, role.range, role.alphabet) = (kind, range, alphabet);
    }
    for (columns, kind) in [(bounds, Kind::Bound), (counts, Kind::Count)] {
        (spec
            .roles
            .iter_mut()
            .filter(|it| columns.contains(&it.place.column)))
        .for_each(|it| it.kind = kind);
    }
}

/// The column that says how long the words of `column` are.
fn length(spec: &Spec, column: Column) -> Option<Column> {
    let mut both_ways = spec.relations().flat_map(|it| [it.clone(), it.flipped()]);
    both_ways.find_map(|it| match (it.left.column(), it.ways, it.right) {
        (Some(own), Ways::EQUAL, Formula::Read(Measure::Value(length))) if own == column => {
            Some(length)
        }
        _ => None,
    })
}

/// A value of a list that goes up to a size, or up to a neighbour that does.
fn index(spec: &Spec, column: Column, least: i64) -> Option<Kind> {
    let (place, counts) = (&spec.role(column).place, counters(&spec.format));
    let above = |column: Column| {
        let own = spec
            .relations()
            .flat_map(Relation::ascending)
            .filter(move |it| it.left.column() == Some(column));
        own.filter_map(|it| {
            it.right
                .linear()
                .filter(|it| it.1 == 1)
                .map(|(of, _, offset)| (of, offset - i64::from(it.ways == Ways::LESS)))
        })
    };
    let through_neighbours = above(column)
        .filter(|it| it.0.shape == column.shape)
        .flat_map(|it| above(it.0));
    let mut sizes = above(column).chain(through_neighbours);
    let (of, offset) = sizes.find(|(of, _)| {
        place.visible.contains(of)
            && (spec.role(*of).place.nesting() < place.nesting() || counts.contains(of))
    })?;
    (least >= -1).then_some(Kind::Index {
        of,
        base: i64::from(offset >= 0),
    })
}
