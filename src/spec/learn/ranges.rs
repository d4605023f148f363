//! What each column may hold, and what the validator calls it.

use super::fit::{self, Spot};
use super::probe::{Complaint, Probe};
use super::spots::{by_trial, complaints, spots, with_value, with_word};
use super::{Hints, counts};
use crate::spec::constraint::{Constraint, Spelling};
use crate::spec::description::Kind;
use crate::spec::draft::{Draft, Range};
use crate::spec::formula::{Formula, Measure};
use crate::spec::number::Number;

/// Gives the positions of the roles whose upper bound stays that of the samples.
pub fn widen(draft: &mut Draft, hints: &Hints, probe: &mut Probe) -> Vec<usize> {
    let (mut names, mut open, mut silent) =
        (vec![None; draft.ranges.len()], Vec::new(), Vec::new());
    let documents = draft.documents.clone();
    for at in 0..draft.ranges.len() {
        let measure = draft.ranges[at].measure;
        let spots = spots(&documents, measure, None);
        widen_alphabet(&mut draft.ranges[at], &spots, probe);
        if draft.ranges[at].ends == [None, None] {
            continue;
        }
        let complaints = complaints(&spots, measure, probe);
        let first = complaints.first().map(|it| &it.1);
        names[at] =
            (first.and_then(|it| it.name.clone())).filter(|it| !names.contains(&Some(it.clone())));
        if is_made_up(draft, at, first, hints) {
            open.push(at);
        } else if first.is_none() && draft.inferred.roles[at].kind == Kind::Count {
            silent.push(at);
        } else {
            let [_, is_found] = [0, 1].map(|end| widen_end(draft, (at, end), &complaints, probe));
            open.extend((!is_found).then_some(at));
        }
    }
    name(draft, names);
    // These are tried by whole inputs, which need all the other ranges.
    open.extend(
        silent
            .into_iter()
            .filter(|at| !counts::widen(draft, *at, probe)),
    );
    open
}

/// Whether the bound on role `at` is its validator's own, where the statement has none.
fn is_made_up(draft: &Draft, at: usize, complaint: Option<&Complaint>, hints: &Hints) -> bool {
    let (role, name) = (
        &draft.inferred.roles[at],
        complaint.and_then(|it| it.name.as_ref()),
    );
    let quoted = Vec::from_iter(
        name.into_iter()
            .flat_map(|it| [format!("\"{it}\""), format!("\"{it}_")]),
    );
    let is_called_cases =
        at == 0 && role.kind == Kind::Count && name.is_some_and(|it| it.starts_with(['t', 'T']));
    let has_usual_cap = complaint
        .zip(hints.usual_cap)
        .is_some_and(|(it, cap)| it.range[1] == cap.into());
    hints
        .made_up
        .iter()
        .any(|it| quoted.iter().any(|own| it.contains(own)))
        || (is_called_cases || draft.inferred.counts_cases(role))
            && (has_usual_cap || !hints.made_up.is_empty())
}

/// Of the lower bound for `end` 0, and the upper one for 1. Says whether it was found.
fn widen_end(
    draft: &mut Draft,
    (at, end): (usize, usize),
    complaints: &[(Spot, Complaint)],
    probe: &mut Probe,
) -> bool {
    let (spec, documents, measure) = (
        &draft.inferred,
        draft.documents.clone(),
        draft.ranges[at].measure,
    );
    let (role, is_silent) = (&spec.roles[at], complaints.is_empty());
    let earlier = role
        .place
        .visible
        .iter()
        .filter(|it| **it < role.place.column);
    let earlier = Vec::from_iter(earlier.map(|it| draft.ranges[spec.position(*it)].measure));
    let mut seen = Vec::from_iter(
        complaints
            .iter()
            .map(|(spot, it)| (*spot, it.range[end].clone())),
    );
    // A later check may be the tighter one. If what it leaves is no formula, it is a promise.
    let is_refused =
        |(spot, bound): &&(Spot, Number)| !probe.accepts(&with_value(*spot, measure, bound));
    if is_silent
        || role.kind != Kind::Count && 2 * seen.iter().filter(is_refused).count() >= seen.len()
    {
        let spots = spots(&documents, measure, is_silent.then_some(end)).into_iter();
        let tried = spots.map(|it| Some((it, by_trial(it, measure, end, probe)?)));
        let tried = tried.collect::<Option<Vec<_>>>().unwrap_or_default();
        let is_outer = |it| spec.role(it).place.nesting() < role.place.nesting() && !role.is_size();
        let is_rule =
            |it: Formula| it.leaves().contains(&&Formula::Index) || it.columns().any(is_outer);
        if is_silent || fit::formula(&tried, &earlier, end).is_some_and(is_rule) {
            seen = tried;
        }
    }
    // Where promises stop some tokens early, the farthest shows the bound.
    let values = || seen.iter().map(|it| &it.1);
    let farthest =
        [values().min(), values().max()][end].filter(|it| is_silent && probe.literals.contains(it));
    let mut own = Range {
        spelling: None,
        measure,
        ends: [None, None],
    };
    own.ends[end] = fit::formula(&seen, &earlier, end).or(farthest.map(fit::literal));
    // A token that a promise pins shows no bound, and then the samples break what was fitted.
    let holds = own
        .constraints()
        .all(|it| documents.iter().all(|document| it.holds(document)));
    let bound = own.ends[end].take().filter(|_| holds);
    let is_found =
        bound.is_some() || !seen.is_empty() && is_bounded_by_another(draft, measure, end);
    if is_found {
        draft.ranges[at].ends[end] = bound;
    }
    is_found
}

/// Whether a promise holds it below a later value for `end` 1, or above one for 0.
fn is_bounded_by_another(draft: &Draft, measure: Measure, end: usize) -> bool {
    let relations = draft.promises.iter().flat_map(|it| match it {
        Constraint::Compare(relation) => relation.ascending(),
        _ => Vec::new(),
    });
    let mut sides = relations.map(|it| [it.right.measure(), it.left.measure()]);
    sides.any(|it| {
        it[end] == Some(measure) && it[1 - end].is_some_and(|it| it.column() > measure.column())
    })
}

/// A generator that uses some letters or digits mostly may use them all.
fn widen_alphabet(range: &mut Range, spots: &[Spot], probe: &mut Probe) {
    let (Some(Spelling::Alphabet(letters)), Some(spot)) = (&mut range.spelling, spots.last())
    else {
        return;
    };
    let mut takes = |letter: u8| {
        let mut word = Vec::from(spot.document.text.word(spot.token));
        let middle = word.len() / 2;
        word[middle] = letter;
        probe.accepts(&with_word(*spot, word))
    };
    if takes(b'~') {
        return;
    }
    for class in [b'0'..=b'9', b'A'..=b'Z', b'a'..=b'z'] {
        if letters.iter().any(|it| class.contains(it)) {
            letters.extend(Vec::from_iter(
                class.filter(|it| !letters.contains(it) && takes(*it)),
            ));
        }
    }
    letters.sort_unstable();
}

/// Takes those of the validator's names that a spec can have.
fn name(draft: &mut Draft, wanted: Vec<Option<String>>) {
    draft.name(&wanted);
    let mut names = vec![None; wanted.len()];
    for (at, name) in wanted
        .into_iter()
        .enumerate()
        .take_while(|_| draft.spec().is_none())
        .collect::<Vec<_>>()
    {
        names[at] = name;
        draft.name(&names);
        if draft.spec().is_none() {
            names[at] = None;
            draft.name(&names);
        }
    }
}
