//! What the validator says when one token of a legal input is changed.

use super::fit::Spot;
use super::probe::{Complaint, LONGEST, Probe};
use crate::spec::document::Document;
use crate::spec::formula::Measure;
use crate::spec::number::{MAX_DIGITS, Number, ONE};
use crate::spec::patch::Patch;

/// How many places of a column are tried.
const SPOTS: usize = 8;

/// Some tokens of a column, in samples of all sizes: the first or the last of each for `end` 0 or 1.
pub fn spots(documents: &[Document], measure: Measure, end: Option<usize>) -> Vec<Spot<'_>> {
    let column = measure.column();
    let mut having = Vec::from_iter(
        documents
            .iter()
            .filter(|it| it.tokens(column).next().is_some()),
    );
    having.sort_by_key(|it| it.text.source().len());
    let count = having.len().min(SPOTS);
    let spot = |nth: usize| {
        let document = having[nth * (having.len() - 1) / (count - 1).max(1)];
        let tokens = Vec::from_iter(document.tokens(column));
        let halves = end.map_or(nth % 3, |end| 2 * end);
        Spot {
            document,
            column,
            token: tokens[(tokens.len() - 1) * halves / 2],
        }
    };
    (0..count).map(spot).collect()
}

pub fn with_word(spot: Spot, word: Vec<u8>) -> String {
    let mut patch = Patch::new(&spot.document.text);
    patch.set_word(spot.token, word);
    patch.render()
}

/// The sample with one token changed to have this `value`. A word is repeated or cut.
pub fn with_value(spot: Spot, measure: Measure, value: &Number) -> String {
    let mut written = String::new();
    match measure {
        Measure::Value(_) => value.write(0, &mut written),
        Measure::Decimal(_, places) => value.write(places, &mut written),
        Measure::Length(_) => written.extend(
            spot.document
                .text
                .word(spot.token)
                .chars()
                .cycle()
                .take(value.as_count().unwrap_or(0)),
        ),
    }
    with_word(spot, written.into())
}

/// What testlib says at each spot of a number that is far too great or too small.
pub fn complaints<'d>(
    spots: &[Spot<'d>],
    measure: Measure,
    probe: &mut Probe,
) -> Vec<(Spot<'d>, Complaint)> {
    let mut complaint = |spot: Spot, value: i64| {
        let complaint =
            Complaint::read(&probe.refusal(&with_value(spot, measure, &value.into()))?)?;
        // A decimal comes back rounded.
        (complaint.value.bits().abs_diff(Number::from(value).bits()) <= 1).then_some(complaint)
    };
    let far = [
        i32::MAX.into(),
        (-i32::MAX).into(),
        9 * 10_i64.pow(18),
        -9 * 10_i64.pow(18),
    ];
    let first = spots
        .first()
        .filter(|_| !matches!(measure, Measure::Length(_)));
    let Some(value) =
        first.and_then(|spot| far.into_iter().find(|it| complaint(*spot, *it).is_some()))
    else {
        return Vec::new();
    };
    Vec::from_iter(
        spots
            .iter()
            .filter_map(|spot| Some((*spot, complaint(*spot, value)?))),
    )
}

/// `None` if the validator takes anything.
pub fn by_trial(spot: Spot, measure: Measure, end: usize, probe: &mut Probe) -> Option<Number> {
    let start = measure.of(spot.document.text.word(spot.token))?;
    let is_length = matches!(measure, Measure::Length(_));
    let start = if end == 0 {
        start.ceil()
    } else {
        start.floor()
    };
    probe.accepts(spot.document.text.source()).then_some(())?;
    probe.farthest(
        &start,
        (end, is_length.then_some(LONGEST)),
        is_length,
        |probe, value| {
            (!is_length || *value >= ONE)
                && value.bits() < 3 * MAX_DIGITS as u64
                && probe.accepts(&with_value(spot, measure, value))
        },
    )
}
