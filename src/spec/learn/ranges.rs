//! What each column may hold, and what the validator calls it.

use super::complaint::Complaint;
use super::fit::{self, Sighting};
use super::probe::Probe;
use super::promises::columns_of_trees;
use super::spots::{Spot, complaints, spots};
use super::study::Study;
use super::{Hints, counts, words};
use crate::spec::definition::{Constraint, Formula, Kind, Measure, Role};
use crate::spec::infer::{Draft, bound};
use crate::spec::math::{End, Interval};

/// What the validator has shown of one end of a range.
struct Found {
    /// `None` where a promise does its work, as `A <= B` does for `A`.
    formula: Option<Formula>,
    /// It refused the next value for being out of range, as far as can be told.
    is_confirmed: bool,
}

pub fn widen(study: &mut Study, hints: &Hints, probe: &mut Probe) {
    let (spec, documents) = (study.draft.inferred.clone(), study.draft.documents.clone());
    let mut silent_counts = Vec::new();
    for (at, role) in spec.roles.iter().enumerate() {
        let range = &mut study.draft.ranges[at];
        let spots = spots(&documents, range.measure, None);
        words::widen(range, &documents, &spots, probe);
        if range.ends == Interval::default() {
            continue;
        }
        let complaints = complaints(&spots, probe);
        let first = complaints.first().map(|(_, complaint)| complaint);
        range.name = first.and_then(|complaint| complaint.name.clone());
        if hints.is_made_up(&spec, role, first) {
            continue;
        }
        if first.is_none() && role.kind == Kind::Count {
            silent_counts.push(at);
            continue;
        }
        for end in End::BOTH {
            if let Some(found) = find(&study.draft, role, end, &complaints, probe) {
                study.draft.ranges[at].ends[end] = found.formula;
                study.is_confirmed[at] |= end == End::High && found.is_confirmed;
            }
        }
    }
    // These are tried by whole inputs, which need all the other ranges.
    for at in silent_counts {
        counts::widen(study, at, probe);
    }
}

fn find(
    draft: &Draft,
    role: &Role,
    end: End,
    complaints: &[(Spot, Complaint)],
    probe: &mut Probe,
) -> Option<Found> {
    let measure = draft.range(role.column()).measure;
    let is_silent = complaints.is_empty();
    // Hardly any other vertex leaves it a tree, so a trial shows nothing of the range.
    if is_silent && role.is_index() && columns_of_trees(draft).contains(&role.column()) {
        return None;
    }
    let seen = if is_silent {
        by_trial(draft, measure, end, Some(end), probe)
    } else {
        as_told(draft, role, end, complaints, probe)
    };
    let earlier = earlier(draft, role);
    let mut formula = fit::formula(&seen, &earlier, end);
    if is_silent {
        // Where promises stop some tokens early, the others show the bound, or else the farthest does.
        formula = formula.or_else(|| fit::formula_of_most(&seen, &earlier, end));
        let farthest = end.farthest(seen.iter().map(|(_, bound)| bound));
        formula = formula.or_else(|| {
            farthest
                .filter(|own| probe.is_in_source(own))
                .map(fit::literal)
        });
    }
    let constant = formula.as_ref().and_then(Formula::constant);
    let is_explained = !is_silent
        || constant
            .as_ref()
            .is_none_or(|own| probe.is_in_source(own) || own.bits() > u64::BITS.into());
    // An index that a promise holds in place, as in a tree, seems to end with the samples' sizes.
    if role.is_index() && end == End::High && !is_explained {
        formula = None;
    }
    // A token that a promise pins shows no bound, and then the samples break what was fitted.
    let formula = formula.filter(|own| draft.samples_keep(&bound(measure, end, own.clone())));
    if formula.is_none() && (seen.is_empty() || !is_bounded_by_another(draft, measure, end)) {
        return None;
    }
    let is_confirmed = formula.is_some() && is_explained && !probe.is_spent();
    Some(Found {
        formula,
        is_confirmed,
    })
}

fn earlier(draft: &Draft, role: &Role) -> Vec<Measure> {
    let earlier = role
        .place
        .visible
        .iter()
        .filter(|other| **other < role.column());
    earlier.map(|other| draft.range(*other).measure).collect()
}

/// A later check may be tighter than the range in the `complaints`. If what it leaves is no formula
/// of the sizes, it is a promise.
fn as_told<'d>(
    draft: &'d Draft,
    role: &Role,
    end: End,
    complaints: &[(Spot<'d>, Complaint)],
    probe: &mut Probe,
) -> Vec<Sighting<'d>> {
    let told = Vec::from_iter(
        complaints
            .iter()
            .map(|(spot, complaint)| (*spot, complaint.range[end].clone())),
    );
    let refused = told
        .iter()
        .filter(|(spot, bound)| !probe.accepts(&spot.with_value(bound)));
    if role.kind == Kind::Count || 2 * refused.count() < told.len() {
        return told;
    }
    let tried = by_trial(draft, draft.range(role.column()).measure, end, None, probe);
    let is_outer = |other| {
        draft.inferred.role(other).place.nesting() < role.place.nesting() && !role.is_size()
    };
    let is_of_sizes = |own: Formula| {
        own.leaves().contains(&&Formula::Index) || own.columns().into_iter().any(is_outer)
    };
    if fit::formula(&tried, &earlier(draft, role), end).is_some_and(is_of_sizes) {
        tried
    } else {
        told
    }
}

/// Towards `end`, with the tokens at that `place` in their samples.
fn by_trial<'d>(
    draft: &'d Draft,
    measure: Measure,
    end: End,
    place: Option<End>,
    probe: &mut Probe,
) -> Vec<Sighting<'d>> {
    let spots = spots(&draft.documents, measure, place).into_iter();
    let tried: Option<_> = spots
        .map(|spot| Some((spot, spot.farthest(end, probe)?)))
        .collect();
    tried.unwrap_or_default()
}

/// Whether a promise keeps it from passing a later value on the way to `end`.
fn is_bounded_by_another(draft: &Draft, measure: Measure, end: End) -> bool {
    let relations = draft
        .promises
        .iter()
        .filter_map(Constraint::condition)
        .filter_map(|own| own.relation());
    relations
        .flat_map(|relation| relation.ascending())
        .any(|order| {
            let (own, other) = if end == End::High {
                (order.left, order.right)
            } else {
                (order.right, order.left)
            };
            own.measure() == Some(measure)
                && other.column().is_some_and(|other| other > measure.column())
        })
}
