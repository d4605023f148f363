//! The limits on counts that no one token can show.

use super::Hints;
use super::probe::{LONGEST, Probe};
use crate::model::case_rng;
use crate::spec::dimension::dimensions;
use crate::spec::draft::Draft;
use crate::spec::formula::Formula;
use crate::spec::number::Number;
use crate::spec::stretch::stretch;

const MOST_TURNS: i64 = 200_000;

/// By inputs that have just so many, and little else. Says whether the upper bound was found.
pub fn widen(draft: &mut Draft, at: usize, probe: &mut Probe) -> bool {
    let Some(seen) = draft.ranges[at].measure.span(&draft.documents) else {
        return false;
    };
    let mut found = [0, 1].map(|end| {
        probe.farthest(&seen[end], (end, Some(LONGEST)), true, |probe, value| {
            let mut pinned = draft.clone();
            pinned.ranges[at].ends = [0; 2].map(|_| Some(Formula::Number(value.clone())));
            let generator =
                (value.as_count().is_some() && !probe.is_spent()).then(|| pinned.generator());
            generator.flatten().is_some_and(|generator| {
                let mut inputs = [0, 2, 5]
                    .into_iter()
                    .filter_map(|nth| generator.least(nth, &mut case_rng(0, nth)));
                inputs.any(|it| probe.accepts(&it))
            })
        })
    });
    let is_found = found[1].is_some() && !probe.is_spent();
    for (own, found) in draft.ranges[at].ends.iter_mut().zip(&mut found) {
        *own = found.take().map(Formula::Number).or(own.take());
    }
    is_found
}

/// How many cases may come before the end. Statements seldom say, and it is then as in the samples.
pub fn turns(draft: &Draft, hints: &Hints, probe: &mut Probe) -> Option<usize> {
    let uncounted = draft.documents.iter().filter_map(|document| {
        let mut all = dimensions(&draft.inferred, document, false).into_iter();
        Some((
            document,
            all.find(|it| it.counts.is_empty() && it.len > 0 && it.is_of_lines())?,
        ))
    });
    let uncounted = Vec::from_iter(uncounted);
    let seen = uncounted.iter().map(|it| it.1.len).max()?;
    let (document, dimension) = uncounted
        .iter()
        .min_by_key(|it| it.0.text.source().len() / it.1.len)?;
    let is_legal = |probe: &mut Probe, len: &Number| {
        let longer = len
            .as_count()
            .and_then(|it| stretch(document, dimension, it));
        longer.is_some_and(|it| probe.accepts(&it))
    };
    let is_stated = hints.made_up.is_empty();
    let found = is_stated
        .then(|| probe.farthest(&(seen as i64).into(), (1, Some(MOST_TURNS)), true, is_legal));
    found
        .flatten()
        .filter(|it| hints.usual_cap.is_none_or(|cap| *it < cap.into()))
        .map_or(Some(seen), |it| it.as_count())
}
