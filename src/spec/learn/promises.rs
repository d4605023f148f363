//! Which of the samples' habits are the problem's promises.
//!
//! A validator may check less than the statement says, so a habit is kept unless it stands in the
//! way of a bound or may be chance, and the validator takes an input without it.

use super::Hints;
use super::probe::Probe;
use super::study::{Study, TRIALS};
use crate::spec::bounds::Hulls;
use crate::spec::definition::{
    Column, Constraint, Formula, GridPart, LevelId, Role, Spec, Topology,
};
use crate::spec::edit::{Filling, dimensions, stretch};
use crate::spec::infer::Draft;
use crate::spec::input::Columns;
use crate::spec::math::{Interval, Number};

/// With fewer samples, any habit may be chance.
const TELLING_SAMPLES: usize = 15;
/// That nothing repeats is no chance if so many repeats were to be expected.
const EXPECTED_REPEATS: f64 = 4.0;
/// A habit is in nobody's way if it takes so little off a range: at its start, and at its end.
const SLACK: i64 = 2;
const SLACK_RATIO: i64 = 10;
/// Numbers that get so many times as great as others measure something else.
const OTHER_SCALE: i64 = 5;
/// So many lists of a sample are stretched, each in these ways and to so many times its length.
const MOST_STRETCHED: usize = 4;
const STRETCHES: [(Filling, usize); 3] = [
    (Filling::Copies, 2),
    (Filling::Shifted, 8),
    (Filling::Blank, 4),
];

pub fn prune(study: &mut Study, hints: &Hints, probe: &mut Probe) {
    choose(&mut study.draft);
    keep_what_builds(&mut study.draft);
    let (draft, needed) = (&study.draft, study.needed_promises());
    let Some(loose) = draft.with_promises(needed.clone()).spec() else {
        return;
    };
    // Two habits can stand in one way, so each is measured by itself.
    let are_all_suspect = hints.checks_all && draft.documents.len() < TELLING_SAMPLES;
    let is_suspect = |promise: &&Constraint| {
        let alone = draft
            .with_promises([&needed[..], &[(*promise).clone()]].concat())
            .spec();
        let narrows = |alone: Spec| {
            loose
                .roles
                .iter()
                .zip(alone.roles)
                .any(|(wide, own)| !is_near(&wide.hull, &own.hull))
        };
        alone.is_none_or(narrows)
            || sides(promise, &loose)
                .iter()
                .any(|own| cuts_into(own) || may_be_chance(own, draft))
            || is_of_position(promise)
            || may_repeat(draft, promise, &loose)
    };
    let optional = || {
        draft
            .promises
            .iter()
            .filter(|promise| !needed.contains(promise))
    };
    let suspects = Vec::from_iter(
        optional()
            .filter(|promise| are_all_suspect || is_suspect(promise))
            .cloned(),
    );
    let mut dropped = broken(study, &suspects, &loose, probe);
    dropped.extend(
        optional()
            .filter(|promise| is_idle(promise, &loose))
            .cloned(),
    );
    study
        .draft
        .promises
        .retain(|promise| !dropped.contains(promise));
    drop_implied(&mut study.draft.promises);
}

/// Whether the ranges alone keep the order that it asks for.
fn is_idle(promise: &Constraint, loose: &Spec) -> bool {
    let sides = sides(promise, loose);
    sides
        .iter()
        .any(|own| own.lesser.hull.high < own.greater.hull.low)
}

/// A simple graph has no edge twice.
fn drop_implied(promises: &mut Vec<Constraint>) {
    let simple = promises
        .iter()
        .filter(|promise| matches!(promise, Constraint::Graph(_, Topology::Simple)));
    let ends = Vec::from_iter(simple.map(Constraint::columns));
    promises.retain(|promise| match promise {
        Constraint::Distinct(columns) => !ends
            .iter()
            .any(|ends| ends.iter().all(|end| columns.contains(end))),
        _ => true,
    });
}

/// The columns of each tree that it promises.
pub fn columns_of_trees(draft: &Draft) -> Vec<Column> {
    let is_tree = |promise: &&Constraint| matches!(promise, Constraint::Graph(_, Topology::Tree));
    let trees = draft.promises.iter().filter(is_tree);
    trees.flat_map(Constraint::columns).collect()
}

/// With a validator to ask, more is tried of a graph. Nothing is said twice.
fn choose(draft: &mut Draft) {
    let of_trees = columns_of_trees(draft);
    if of_trees.is_empty() {
        let of_graphs = draft
            .weak_promises
            .iter()
            .filter(|weak| matches!(weak, Constraint::Graph(..)));
        draft.promises.extend(of_graphs.cloned());
    }
    let is_corner = |part: GridPart| matches!(part, GridPart::First | GridPart::Last);
    let has_lines = draft
        .promises
        .iter()
        .any(|own| matches!(own, Constraint::Cells(cells) if !is_corner(cells.part)));
    draft.promises.retain(|promise| match promise {
        Constraint::Cells(cells) => !(has_lines && is_corner(cells.part)),
        Constraint::Holds(_) | Constraint::Graph(_, Topology::Tree) | Constraint::Occurs(_) => true,
        _ => !promise
            .columns()
            .iter()
            .all(|column| of_trees.contains(column)),
    });
}

/// New ranges may leave a promise without a meaning.
fn keep_what_builds(draft: &mut Draft) {
    if draft.spec().is_some() {
        return;
    }
    let (conditions, others): (Vec<_>, Vec<_>) = draft
        .promises
        .drain(..)
        .partition(|own| own.condition().is_some());
    draft.promises = conditions;
    for promise in others {
        draft.promises.push(promise);
        if draft.spec().is_none() {
            draft.promises.pop();
        }
    }
}

/// Those of the `suspects` that some accepted input does not keep.
fn broken(
    study: &Study,
    suspects: &[Constraint],
    loose: &Spec,
    probe: &mut Probe,
) -> Vec<Constraint> {
    if suspects.is_empty() {
        return Vec::new();
    }
    let spec = &study.draft.inferred;
    let longer = longer_samples(&study.draft, loose, probe);
    let mut accepted_without = |left_out: &[Constraint], count| {
        let kept = study
            .draft
            .promises
            .iter()
            .filter(|promise| !left_out.contains(promise));
        let accepted = study
            .with_promises(kept.cloned().collect())
            .accepted(count, probe);
        Vec::from_iter(accepted.iter().filter_map(|input| spec.columns(input)))
    };
    let legal = accepted_without(suspects, 2 * TRIALS);
    let is_broken = |suspect: &&Constraint| {
        legal
            .iter()
            .chain(&longer)
            .any(|input| !spec.holds(suspect, input))
    };
    let mut broken = Vec::from_iter(suspects.iter().filter(is_broken).cloned());
    // A real promise among them has had most of those refused, so each gets its own trial.
    for suspect in suspects.iter().filter(|_| legal.len() < TRIALS) {
        if !broken.contains(suspect) {
            broken.push(suspect.clone());
            if accepted_without(&broken, TRIALS)
                .iter()
                .all(|input| spec.holds(suspect, input))
            {
                broken.pop();
            }
        }
    }
    broken
}

/// The accepted ones among the last sample's stretches. They show that things may repeat, or that a
/// size may pass a value, even where no new input keeps the problem's promises.
fn longer_samples(draft: &Draft, loose: &Spec, probe: &mut Probe) -> Vec<Columns> {
    let Some(sample) = draft.documents.last() else {
        return Vec::new();
    };
    let lists = dimensions(&draft.inferred, sample, false)
        .into_iter()
        .filter(|own| !own.counts.is_empty() && !own.lists.is_empty());
    let mut longer = Vec::new();
    for list in lists.take(MOST_STRETCHED) {
        for (filling, times) in STRETCHES {
            longer.extend(stretch(loose, sample, &list, times * list.len, filling));
        }
    }
    longer
        .iter()
        .filter(|input| probe.accepts(input))
        .filter_map(|input| draft.inferred.columns(input))
        .collect()
}

fn forbids_repeats(promise: &Constraint) -> bool {
    matches!(
        promise,
        Constraint::Distinct(_) | Constraint::Graph(_, Topology::Simple)
    )
}

/// Two columns that a promise puts in order.
struct Sides<'s> {
    lesser: &'s Role,
    greater: &'s Role,
}

fn sides<'s>(promise: &Constraint, spec: &'s Spec) -> Vec<Sides<'s>> {
    let relation = promise
        .condition()
        .and_then(|condition| condition.relation());
    let orders = relation
        .into_iter()
        .flat_map(|relation| relation.ascending());
    let role = |column: Option<Column>| Some(spec.role(column?));
    let sides = orders.filter_map(|order| {
        Some(Sides {
            lesser: role(order.left.column())?,
            greater: role(order.right.column())?,
        })
    });
    sides.collect()
}

/// Whether the order keeps the lesser from its greatest values, or the greater from its least.
fn cuts_into(Sides { lesser, greater }: &Sides) -> bool {
    let (lesser, greater) = (&lesser.hull, &greater.hull);
    let wanted = Interval::new(greater.low.clone(), lesser.high.clone());
    !is_near(
        &wanted,
        &Interval::new(lesser.low.clone(), greater.high.clone()),
    )
}

/// Whether the samples would keep the order even if nothing asked for it.
fn may_be_chance(Sides { lesser, greater }: &Sides, draft: &Draft) -> bool {
    // A short list of any numbers seldom has one below its length.
    let is_listed = !greater.is_size() && lesser.place.nesting() < greater.place.nesting();
    if lesser.is_size() && is_listed {
        return true;
    }
    let span = |role: &Role| role.measure.span_in(&draft.documents);
    let (Some(lesser), Some(greater)) = (span(lesser), span(greater)) else {
        return false;
    };
    lesser.high < greater.low || &lesser.high * &OTHER_SCALE.into() < greater.high
}

/// Generators tend to hang each vertex on an earlier one.
fn is_of_position(promise: &Constraint) -> bool {
    let condition = promise.condition();
    condition.is_some_and(|own| own.leaves().contains(&&Formula::Index))
}

fn is_near(wide: &Interval, narrow: &Interval) -> bool {
    let slack = wide
        .high
        .floor_over(&SLACK_RATIO.into())
        .unwrap_or_default()
        .max(SLACK.into());
    &wide.high - &narrow.high <= slack && &narrow.low - &wide.low <= SLACK.into()
}

/// Whether `promise` forbids repeats that the samples would hardly have had, or that a list of the
/// greatest length must have.
fn may_repeat(draft: &Draft, promise: &Constraint, loose: &Spec) -> bool {
    let columns = promise.columns();
    if !forbids_repeats(promise)
        || columns
            .iter()
            .any(|column| draft.inferred.role(*column).is_word())
    {
        return false;
    }
    let records = |spec: &Spec| {
        columns
            .iter()
            .map(|column| spec.role(*column).hull.count() as f64)
            .product::<f64>()
    };
    let (level, holder) = (
        loose.format.level(columns[0]),
        loose.format.holder(columns[0]),
    );
    let lengths = draft.documents.iter().flat_map(|document| {
        let input = &document.columns;
        input
            .turns(holder)
            .map(|list| input.numbers_in(list, level).len())
    });
    let pairs: usize = lengths.map(|len| len * len.saturating_sub(1) / 2).sum();
    let longest = Hulls::known(loose)
        .seen_from(LevelId::WHOLE)
        .turns(&[loose.format.list(level)])
        .range
        .high;
    pairs as f64 / records(&draft.inferred) < EXPECTED_REPEATS
        || longest
            .number()
            .map(Number::saturated)
            .is_some_and(|longest| longest as f64 > records(loose))
}
