//! Which of the samples' habits are the problem's promises.
//!
//! A validator may check less than the statement says, so a habit is kept unless it stands in the
//! way of a bound or may be chance, and the validator takes an input without it.

use super::probe::Probe;
use crate::model::case_rng;
use crate::spec::constraint::{Arrangement, Constraint, Part, Property, Topology};
use crate::spec::document::Document;
use crate::spec::draft::{Draft, Range};
use crate::spec::formula::{Formula, Span};
use crate::spec::generate::Family;

/// How many small inputs a draft is judged by.
pub const TRIALS: usize = 24;
/// A change must have so many more of them accepted.
const GAIN: usize = 4;
/// That nothing repeats is no chance if so many repeats were to be expected.
const EXPECTED_REPEATS: f64 = 4.0;

pub fn prune(draft: &mut Draft, probe: &mut Probe) {
    let shapes = draft.inferred.constraints.iter().filter(|it| {
        matches!(
            it,
            Constraint::Graph(_, Topology::Acyclic | Topology::Forest)
        )
    });
    let is_tree = |it: &Constraint| matches!(it, Constraint::Graph(_, Topology::Tree));
    let has_tree = draft.promises.iter().any(is_tree);
    draft.promises.extend(shapes.filter(|_| !has_tree).cloned());
    let has_more = draft.promises.iter().any(|it| matches!(it, Constraint::Table(_, all) if matches!(all[0], Arrangement::Holds(Part::Diagonal | Part::Border, _))));
    // A promise with no typed form would never be kept to, and a tree's says all about its edges.
    let of_tree = Vec::from_iter(
        draft
            .promises
            .iter()
            .filter(|it| is_tree(it))
            .flat_map(Constraint::columns),
    );
    draft.promises.retain(|it| {
        let is_said = matches!(it, Constraint::Table(..) | Constraint::Distinct(_))
            && it.columns().iter().all(|it| of_tree.contains(it));
        let is_corner = matches!(it, Constraint::Table(_, all) if matches!(all[0], Arrangement::Holds(Part::First | Part::Last, _)));
draft.inferred.stated(it).is_some() && !is_said && !(is_corner && has_more)
    });
    // New ranges may leave a promise without a meaning.
    if draft.spec().is_none() {
        let (lengths, others) =
            (draft.promises.drain(..)).partition(|it| matches!(it, Constraint::Compare(_)));
        draft.promises = lengths;
        for promise in others as Vec<_> {
            draft.promises.push(promise);
            draft.spec().is_none().then(|| draft.promises.pop());
        }
    }
    // Two habits can stand in one way, so each is measured by itself.
    let needed = |it: &&Constraint| {
        let mut others = draft.clone();
        others.promises.retain(|own| own != *it);
        others.spec().is_none()
    };
    let needed = Vec::from_iter(draft.promises.iter().filter(needed).cloned());
    let with = |promises: &[Constraint]| {
        Draft {
            promises: [&needed, promises].concat(),
            ..draft.clone()
        }
        .spec()?
        .hulls()
        .ok()
    };
    let Some(hulls) = with(&[]) else {
        return;
    };
    // The spans of the lesser and the greater side of an order.
    let sides = |promise: &Constraint| {
        let orders = match promise {
            Constraint::Compare(relation) => relation.ascending(),
            _ => Vec::new(),
        };
        let span = |it: &Formula| draft.inferred.span(it, &hulls);
        Vec::from_iter(
            orders
                .iter()
                .filter_map(|it| Some([span(&it.left)?, span(&it.right)?])),
        )
        .into_iter()
    };
    let idle = Vec::from_iter(
        draft
            .promises
            .iter()
            .filter(|it| !needed.contains(it) && sides(it).any(|[a, b]| a[1] < b[0]))
            .cloned(),
    );
    let is_suspect = |promise: &&Constraint| {
        let is_near = |(a, b): (&Span, &Span)| {
            &(&a[1] - &b[1]) * &10.into() <= a[1].clone().max(20.into())
                && &b[0] - &a[0] <= 2.into()
        };
        let own = with(std::slice::from_ref(promise));
        !own.is_some_and(|own| hulls.iter().zip(&own).all(is_near))
            || sides(promise).any(|[a, b]| {
                !is_near((
                    &[b[0].clone(), a[1].clone()],
                    &[
                        a[0].clone().max(b[0].clone()),
                        a[1].clone().min(b[1].clone()),
                    ],
                ))
            })
            || may_repeat(draft, promise, &hulls)
    };
    let suspects = Vec::from_iter(draft.promises.iter().filter(is_suspect).cloned());
    let mut loose = draft.clone();
    loose.promises.retain(|it| !suspects.contains(it));
    let legal = accepted(&loose, 2 * TRIALS, probe);
    let mut broken = Vec::from_iter(suspects.iter().filter(|it| is_broken(draft, it, &legal)));
    // A real promise among them has most of those refused.
    for suspect in suspects.iter().filter(|_| legal.len() < TRIALS) {
        let mut without = draft.clone();
        without
            .promises
            .retain(|it| it != suspect && !broken.contains(&it));
        if !broken.contains(&suspect)
            && is_broken(draft, suspect, &accepted(&without, TRIALS, probe))
        {
            broken.push(suspect);
        }
    }
    draft
        .promises
        .retain(|it| !broken.contains(&it) && !idle.contains(it));
}

fn is_broken(draft: &Draft, promise: &Constraint, inputs: &[String]) -> bool {
    let mut documents = inputs
        .iter()
        .filter_map(|it| draft.inferred.parse(it.clone()));
    documents.any(|it| !promise.holds(&it))
}

/// Whether `promise` forbids repeats that the samples would hardly have had, or that a list of the
/// greatest length must have.
fn may_repeat(draft: &Draft, promise: &Constraint, hulls: &[Span]) -> bool {
    match promise {
        Constraint::Table(_, all) if all[..] == [Arrangement::Distinct] => {}
        Constraint::Distinct(_) | Constraint::Graph(_, Topology::NoRepeatedEdge) => {}
        _ => return false,
    }
    let (spec, columns) = (&draft.inferred, promise.columns());
    let width = |[low, high]: &Span| (high - low).clamped(1 << 60) as f64 + 1.0;
    let (mut seen, mut room) = (1.0, 1.0);
    for at in columns.iter().map(|it| spec.position(*it)) {
        if spec.roles[at].is_word() {
            return false;
        }
        let values = draft.ranges[at].measure.span(&draft.documents);
        (seen, room) = (
            seen * values.map_or(1.0, |it| width(&it)),
            room * width(&hulls[at]),
        );
    }
    let pairs = |document: &Document| -> usize {
        let lists = document.lists_of(columns[0]);
        let lengths = lists.map(|lines| {
            lines
                .iter()
                .map(|it| document.cells(columns[0], it).len())
                .sum()
        });
        lengths
            .map(|len: usize| len * len.saturating_sub(1) / 2)
            .sum()
    };
    let count = spec.role(columns[0]).place.counts().pop().flatten();
    let longest = count.and_then(|it| spec.span(&it.formula(), hulls));
    draft.documents.iter().map(pairs).sum::<usize>() as f64 / seen < EXPECTED_REPEATS
        || longest.is_some_and(|it| it[1].clamped(1 << 60) as f64 > room)
}

/// Takes up weaker habits, or goes back to a bound that was `seen`, while that has more inputs
/// accepted. Gives how many of the [`TRIALS`] are.
pub fn mend(draft: &mut Draft, seen: &[Range], probe: &mut Probe) -> usize {
    let mut score = accepted(draft, TRIALS, probe).len();
    while score + GAIN <= TRIALS && !probe.is_spent() {
        let weaker = draft.inferred.constraints.iter().flat_map(|it| match it {
            Constraint::Table(view, all) => Vec::from_iter(
                all.iter()
                    .map(|it| Constraint::Table(*view, vec![it.clone()])),
            ),
            _ => vec![it.clone()],
        });
        let weaker = weaker.filter(|it| {
            !matches!(
                it,
                Constraint::Spelled(..)
                    | Constraint::Each(_, Property::Congruent { modulus: 1 | 2, .. })
            ) && !draft.promises.contains(it)
                && draft.inferred.stated(it).is_some()
        });
        let stricter = weaker.map(|promise| Draft {
            promises: [&draft.promises[..], &[promise]].concat(),
            ..draft.clone()
        });
        let ends = (0..seen.len()).flat_map(|at| [(at, 0), (at, 1)]);
        let ends = ends.filter(|&(at, end)| {
            seen[at].ends[end] != draft.ranges[at].ends[end]
                && (end == 0 || !draft.inferred.roles[at].is_size())
        });
        let narrower = ends.map(|(at, end)| {
            let mut changed = draft.clone();
            changed.ranges[at].ends[end] = seen[at].ends[end].clone();
            changed
        });
        let mut best = None;
        for changed in stricter.chain(narrower) {
            let own = accepted(&changed, TRIALS, probe).len();
            if own >= best.as_ref().map_or(score, |(it, _)| *it) + GAIN {
                best = Some((own, changed));
            }
            if own == TRIALS {
                break;
            }
        }
        let Some(best) = best else { break };
        (score, *draft) = best;
    }
    score
}

/// Those of so many small inputs that the validator takes.
fn accepted(draft: &Draft, count: usize, probe: &mut Probe) -> Vec<String> {
    let Some(generator) = (!probe.is_spent()).then(|| draft.generator()).flatten() else {
        return Vec::new();
    };
    let families = [Family::Small, Family::Random, Family::Bounds]
        .into_iter()
        .cycle();
    let made = (families.zip(0..count as u64))
        .map_while(|(family, nth)| generator.make(family.draw(nth), &[], &mut case_rng(0, nth)));
    made.filter(|it| probe.accepts(it)).collect()
}
