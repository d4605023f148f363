//! The bounds that only a large input meets: on a sum, a product, or a size that has another too.

use super::probe::{Complaint, Probe};
use crate::model::case_rng;
use crate::spec::constants;
use crate::spec::constraint::{Constraint, Reach, Relation, Ways};
use crate::spec::description::{Kind, Role};
use crate::spec::draft::Draft;
use crate::spec::formula::{Formula, Operator};
use crate::spec::generate::{Family, MOST_CASES};
use crate::spec::number::Number;

/// How many caps one shape may show.
const ROUNDS: usize = 3;

/// A formula, or its sum.
type Quantity = (Formula, Option<Reach>);

pub fn add(draft: &mut Draft, probe: &mut Probe) {
    let has_cases = |it: &Draft| it.generator().is_some_and(|it| it.suits(Family::ManyCases));
    // The greatest values seldom show more than random ones, and are tried only where that is cheap.
    let is_flat = draft.inferred.roles.iter().all(|it| !it.is_size());
    let shapes = [
        Some(0),
        is_flat.then_some(1),
        has_cases(draft).then_some(MOST_CASES),
    ];
    for shape in shapes.into_iter().flatten() {
        for _ in 0..ROUNDS {
            let Some(Err((input, words))) = try_largest(draft, shape, probe) else {
                break;
            };
            match find(draft, shape, input, &words, probe) {
                Some(cap) => draft.promises.push(cap),
                None => break,
            }
        }
    }
}

/// `None` if there is no such input. A refused one comes with the validator's words.
fn try_largest(
    draft: &Draft,
    shape: u64,
    probe: &mut Probe,
) -> Option<Result<(), (String, String)>> {
    let generator = (!probe.is_spent()).then(|| draft.generator())??;
    let input = generator.make(Family::Largest.draw(shape), &[], &mut case_rng(0, shape))?;
    Some(
        probe
            .refusal(&input)
            .map_or(Ok(()), |words| Err((input, words))),
    )
}

/// A cap by which this refusal goes away, and just past which it comes back.
fn find(
    draft: &Draft,
    shape: u64,
    input: String,
    words: &str,
    probe: &mut Probe,
) -> Option<Constraint> {
    let refused = draft.inferred.parse(input)?;
    let named = Complaint::read(words).map(|it| it.range[1].clone());
    let said = constants(words)
        .into_iter()
        .filter_map(|it| Number::parse(&it, 0));
    let mut said = Vec::from_iter(said.filter(|it| probe.literals.contains(it)).chain(named));
    said.sort();
    let is_said = !said.is_empty();
    let bounds = if said.is_empty() {
        probe.literals.clone()
    } else {
        said
    };
    let gist =
        |words: &str| words.replace(|it: char| it.is_ascii_digit() || "-*^".contains(it), "");
    // A cap on two sizes together leaves one so small that any refusal may go away.
    let is_credible = |it: &Quantity| is_said || !matches!(it.0, Formula::Binary(Operator::Add, _));
    quantities(draft)
        .into_iter()
        .filter(is_credible)
        .find_map(|quantity| {
            let mut goes_away = |bound: &Number| {
                let mut capped = draft.clone();
                capped.promises.push(cap(&quantity, bound));
                Some(
                    try_largest(&capped, shape, probe)?
                        .err()
                        .is_none_or(|it| gist(&it.1) != gist(words)),
                )
            };
            let is_possible = |bound: &&Number| {
                let cap = cap(&quantity, bound);
                !cap.holds(&refused) && draft.documents.iter().all(|it| cap.holds(it))
            };
            let possible = bounds.iter().filter(is_possible);
            let bound = possible
                .take_while(|it| goes_away(it) != Some(false))
                .last()?;
            let past = (bound * &21.into()).over(&20.into())?.ceil();
            (goes_away(&past) == Some(false) && goes_away(bound) == Some(true))
                .then(|| cap(&quantity, bound))
        })
}

fn cap((formula, reach): &Quantity, bound: &Number) -> Constraint {
    let relation = Relation::new(
        formula.clone(),
        Ways::AT_MOST,
        Formula::Number(bound.clone()),
    );
    match reach {
        Some(reach) => Constraint::Sum(relation, *reach),
        None => Constraint::Compare(relation),
    }
}

/// Those that problems bound, the likeliest first.
fn quantities(draft: &Draft) -> Vec<Quantity> {
    let spec = &draft.inferred;
    let read = |role: &Role| Formula::Read(draft.ranges[spec.position(role.place.column)].measure);
    let (sizes, values): (Vec<&Role>, Vec<&Role>) = (spec.roles.iter())
        .filter(|it| draft.ranges[spec.position(it.place.column)].ends[1].is_some())
        .partition(|it| it.is_size() || it.is_word());
    let mut formulas = Vec::from_iter(sizes.iter().map(|it| (read(it), it.place.nesting())));
    let together = |a: &Role, b: &Role| {
        a.place.column < b.place.column && a.place.shape == b.place.shape && !b.place.column.tail
    };
    let has_sizes = !sizes.is_empty();
    let paired = if has_sizes { &sizes } else { &values };
    for (a, b) in paired.iter().flat_map(|a| {
        paired
            .iter()
            .filter(|b| together(a, b))
            .map(move |b| (a, b))
    }) {
        let all = [
            Operator::Multiply.on(read(a), read(b)),
            Operator::Add.on(read(a), read(b)),
            Operator::Subtract.on(read(b), read(a)),
        ];
        formulas.extend(
            all.into_iter()
                .take(if has_sizes { 2 } else { 3 })
                .map(|it| (it, a.place.nesting())),
        );
    }
    let totals = formulas
        .iter()
        .filter(|it| it.1 > 0)
        .map(|it| (it.0.clone(), Some(Reach::Input)));
    let own = formulas.iter().map(|it| (it.0.clone(), None));
    let sums = values
        .iter()
        .filter(|it| it.place.nesting() > 0 && it.kind == Kind::Number)
        .map(|it| (read(it), Some(Reach::List)));
    totals
        .chain(own)
        .chain(sums)
        .chain(values.iter().map(|it| (read(it), None)))
        .collect()
}
