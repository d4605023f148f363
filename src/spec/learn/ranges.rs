//! What each column may hold, found by changing one token of a legal input.

use std::sync::Arc;

use super::Hints;
use super::fit::{self, Spot};
use super::probe::{Complaint, Probe};
use crate::model::case_rng;
use crate::spec::constraint::{Constraint, Spelling};
use crate::spec::description::Kind;
use crate::spec::dimension::dimensions;
use crate::spec::document::Document;
use crate::spec::draft::{Draft, Range};
use crate::spec::format::{Item, Tail};
use crate::spec::formula::{Formula, Measure};
use crate::spec::number::{MAX_DIGITS, Number, ONE};
use crate::spec::patch::Patch;
use crate::spec::stretch::stretch;
use crate::spec::text::Text;

/// How many places of a column are tried.
const SPOTS: usize = 8;
/// No count or length is looked for past this.
const LONGEST: i64 = 5_000_000;
const MOST_TURNS: i64 = 200_000;
/// A set of words is cut to fit one line of a spec.
const SET_BYTES: usize = 800;

/// `draft`, with what has no typed form put into one: a line of any width is one word, and a long
/// set of words is a part of it.
pub fn typable(mut draft: Draft) -> Option<Draft> {
    let free = (draft.inferred.roles.iter())
        .filter(|it| it.place.column.tail && it.place.shape.tail == Some(Tail::Free));
    let free = Vec::from_iter(free.map(|it| it.place.column));
    if !free.is_empty() {
        let texts = draft.documents.iter().map(|document| {
            let mut patch = Patch::new(&document.text);
            for (column, line) in free
                .iter()
                .flat_map(|it| document.lines(it.shape).iter().map(move |line| (it, line)))
            {
                document
                    .cells(*column, line)
                    .skip(1)
                    .for_each(|it| patch.set_word(it, Vec::new()));
            }
            Arc::new(Text::new(patch.render()))
        });
        let mut format = draft.inferred.format.clone();
        close_tails(&mut format);
        let fits = |it: &Arc<Text>| Document::parse(&format, it.clone()).is_some();
        let texts = Vec::from_iter(texts.filter(fits));
        draft = Draft::new(format, &texts)?;
    }
    for range in &mut draft.ranges {
        let column = range.measure.column();
        let long = Measure::Value(column).span(&draft.documents);
        let is_sized = matches!(draft.inferred.role(column).kind, Kind::Sized { .. });
        match (&mut range.spelling, long) {
            (Some(Spelling::Alphabet(digits)), Some(span)) if digits.len() > 9 && !is_sized => {
                *range = Range {
                    spelling: None,
                    measure: Measure::Value(column),
                    ends: span.map(|it| Some(fit::literal(&it))),
                };
                draft.promises.retain(|it| !it.columns().contains(&column));
            }
            (Some(Spelling::OneOf(words)), _) => {
                let mut bytes = 0;
                words.retain(|it| {
                    bytes += it.len() + 4;
                    bytes <= SET_BYTES
                });
            }
            _ => {}
        }
    }
    let bare = Draft {
        promises: Vec::from_iter(
            draft
                .promises
                .iter()
                .filter(|it| matches!(it, Constraint::Compare(_)))
                .cloned(),
        ),
        ..draft.clone()
    };
    bare.spec().map(|_| draft)
}

fn close_tails(items: &mut [Item]) {
    for item in items {
        match item {
            Item::Line(shape) if shape.tail == Some(Tail::Free) => {
                (shape.head, shape.tail) = (shape.head + 1, None)
            }
            Item::Repeat(_, body) => close_tails(body),
            _ => {}
        }
    }
}

/// Gives the positions of the roles whose upper bound stays that of the samples.
pub fn widen(draft: &mut Draft, hints: &Hints, probe: &mut Probe) -> Vec<usize> {
    let (mut names, mut open, mut counts) =
        (vec![None; draft.ranges.len()], Vec::new(), Vec::new());
    let documents = draft.documents.clone();
    for at in 0..draft.ranges.len() {
        let (role, measure) = (draft.inferred.roles[at].clone(), draft.ranges[at].measure);
        let spots = |end| spots(&documents, measure, end);
        widen_alphabet(&mut draft.ranges[at], &spots(None), probe);
        if draft.ranges[at].ends == [None, None] {
            continue;
        }
        let complaints = complaints(&spots(None), measure, probe);
        let name = complaints.first().and_then(|it| it.1.name.clone());
        let is_named = |it: &String| {
            name.as_ref().is_some_and(|name| {
                [format!("\"{name}\""), format!("\"{name}_")]
                    .iter()
                    .any(|own| it.contains(own))
            })
        };
        let is_of_cases = draft.inferred.counts_cases(&role)
            || at == 0
                && role.kind == Kind::Count
                && name.as_ref().is_some_and(|it| it.starts_with(['t', 'T']));
        let has_usual_cap = complaints.first().is_some_and(|it| {
            hints
                .usual_cap
                .is_some_and(|cap| it.1.range[1] == cap.into())
        });
        let is_made_up = hints.made_up.iter().any(is_named)
            || is_of_cases && (has_usual_cap || !hints.made_up.is_empty());
        names[at] = name.filter(|it| !names.contains(&Some(it.clone())));
        if is_made_up {
            open.push(at);
            continue;
        }
        if complaints.is_empty() && role.kind == Kind::Count {
            counts.push(at);
            continue;
        }
        let earlier = role
            .place
            .visible
            .iter()
            .filter(|it| **it < role.place.column);
        let earlier =
            Vec::from_iter(earlier.map(|it| draft.ranges[draft.inferred.position(*it)].measure));
        for end in 0..2 {
            let mut seen = Vec::from_iter(
                complaints
                    .iter()
                    .map(|(spot, it)| (*spot, it.range[end].clone())),
            );
            // A later check may be the tighter one. If what it leaves is no formula, it is a promise.
            let is_refused = |(spot, bound): &&(Spot, Number)| {
                !probe.accepts(&with_value(*spot, measure, bound))
            };
            if seen.is_empty()
                || role.kind != Kind::Count
                    && 2 * seen.iter().filter(is_refused).count() >= seen.len()
            {
                let tried = spots(seen.is_empty().then_some(end))
                    .into_iter()
                    .map(|it| Some((it, by_trial(it, measure, end, probe)?)));
                let tried = tried.collect::<Option<Vec<_>>>().unwrap_or_default();
                let is_rule = |it: Formula| {
                    it.leaves().contains(&&Formula::Index)
                        || it.columns().any(|it| {
                            draft.inferred.role(it).place.nesting() < role.place.nesting()
                        }) && !role.is_size()
                };
                if seen.is_empty() || fit::formula(&tried, &earlier, end).is_some_and(is_rule) {
                    seen = tried;
                }
            }
            // A token that a promise pins shows no bound, and then the samples break what was fitted.
            let holds = |formula: &Formula| {
                let mut ends = [None, None];
                ends[end] = Some(formula.clone());
                let own = Range {
                    spelling: None,
                    measure,
                    ends,
                };
                own.constraints()
                    .all(|it| documents.iter().all(|document| it.holds(document)))
            };
            // Where promises stop some tokens early, the farthest shows the bound.
            let values = || seen.iter().map(|it| &it.1);
            let farthest =
                [values().min(), values().max()][end].filter(|it| probe.literals.contains(it));
            let fitted = fit::formula(&seen, &earlier, end)
                .or(farthest.filter(|_| complaints.is_empty()).map(fit::literal));
            match fitted.filter(holds) {
                Some(formula) => draft.ranges[at].ends[end] = Some(formula),
                None if is_bounded_by_another(draft, measure, end) && !seen.is_empty() => {
                    draft.ranges[at].ends[end] = None
                }
                None => open.extend((end == 1).then_some(at)),
            }
        }
    }
    name(draft, names);
    // These are tried by whole inputs, which need all the other ranges.
    for at in counts {
        if !widen_count(draft, at, probe) {
            open.push(at);
        }
    }
    open
}

/// Some tokens of a column, in samples of all sizes: the first or the last of each for `end` 0 or 1.
fn spots(documents: &[Document], measure: Measure, end: Option<usize>) -> Vec<Spot<'_>> {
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

fn with_word(spot: Spot, word: Vec<u8>) -> String {
    let mut patch = Patch::new(&spot.document.text);
    patch.set_word(spot.token, word);
    patch.render()
}

/// The sample with one token changed to have this `value`. A word is repeated or cut.
fn with_value(spot: Spot, measure: Measure, value: &Number) -> String {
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
fn complaints<'d>(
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
fn by_trial(spot: Spot, measure: Measure, end: usize, probe: &mut Probe) -> Option<Number> {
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

/// By inputs that have just so many, and little else. Says whether the upper bound was found.
fn widen_count(draft: &mut Draft, at: usize, probe: &mut Probe) -> bool {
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
