//! The formula behind a bound that was seen in several places.

use super::spots::Spot;
use crate::spec::definition::{Formula, Measure};
use crate::spec::math::{End, Interval, Number, ONE, Operator, ZERO};

/// A formula may be this far from a plain one, as in `N - 2`.
const OFFSET: i64 = 3;
/// A number of more bits is written as a power of ten.
const MOST_LITERAL_BITS: u64 = 128;

/// Where a bound was seen, and what it was there.
pub type Sighting<'d> = (Spot<'d>, Number);

/// Of the bound at this `end`, in terms of the `earlier` values.
pub fn formula(seen: &[Sighting], earlier: &[Measure], end: End) -> Option<Formula> {
    let bounds = Interval::around(seen.iter().map(|(_, bound)| bound.clone()))?;
    if bounds.is_one_value() {
        return Some(literal(&bounds.high));
    }
    let fits = |formula: &Formula| {
        seen.iter()
            .all(|(spot, bound)| bound_at(spot, formula, end).as_ref() == Some(bound))
    };
    let uncapped = uncapped_formulas(earlier);
    if let Some(found) = uncapped.iter().find(|own| fits(own)) {
        return Some(found.clone());
    }
    // One odd place fits a cap by chance.
    if seen
        .iter()
        .filter(|(_, bound)| *bound == bounds[end])
        .count()
        < 2
    {
        return None;
    }
    let nearer = if end == End::Low {
        Operator::Max
    } else {
        Operator::Min
    };
    let mut capped = uncapped
        .into_iter()
        .map(|own| Formula::binary(nearer, literal(&bounds[end]), own));
    capped.find(fits)
}

/// The same where promises have stopped some tokens early: none passes it, and most reach it.
/// That is weak evidence, which one of many formulas would fit by chance, so only the plainest are tried.
pub fn formula_of_most(seen: &[Sighting], earlier: &[Measure], end: End) -> Option<Formula> {
    let fits_most = |formula: &Formula| {
        let mut reached = Vec::new();
        for (spot, bound) in seen {
            match bound_at(spot, formula, end) {
                Some(own) if own == *bound => reached.push(own),
                Some(own) if end.farthest([&own, bound].into_iter()) == Some(&own) => {}
                _ => return false,
            }
        }
        // One value may as well be a constant.
        2 * reached.len() > seen.len() && reached.iter().any(|own| *own != reached[0])
    };
    let values = earlier.iter().map(|measure| Formula::Read(*measure));
    let negated = values.clone().map(|value| Formula::from(ZERO).minus(value));
    values.chain(negated).find(fits_most)
}

/// Rounded inwards.
fn bound_at(spot: &Spot, formula: &Formula, end: End) -> Option<Number> {
    let value = spot.value(formula)?;
    Some(if end == End::Low {
        value.ceil()
    } else {
        value.floor()
    })
}

/// The plainest first.
fn uncapped_formulas(earlier: &[Measure]) -> Vec<Formula> {
    let plain = plain_formulas(earlier);
    let offsets = (0..=OFFSET).flat_map(|offset| [-offset, offset]).skip(1);
    Vec::from_iter(offsets.flat_map(|offset| plain.iter().map(move |own| own.clone().plus(offset))))
}

/// A long number as the power of ten that it is, or else the nearest one within it.
pub fn literal(number: &Number) -> Formula {
    if number.bits() <= MOST_LITERAL_BITS {
        return number.clone().into();
    }
    let mut digits = String::new();
    (&number.abs() + &ONE).write(0, &mut digits);
    let power = Number::ten_to(digits.len() - 1);
    let size = if power > number.abs() {
        Formula::Binary(Operator::Subtract, [power.into(), ONE.into()].into())
    } else {
        power.into()
    };
    if *number < ZERO {
        Formula::from(ZERO).minus(size)
    } else {
        size
    }
}

fn plain_formulas(earlier: &[Measure]) -> Vec<Formula> {
    use Operator::{Add, Divide, Max, Min, Multiply, Power, Subtract};
    let values = Vec::from_iter(
        earlier
            .iter()
            .map(|measure| Formula::Read(*measure))
            .chain([Formula::Index]),
    );
    let mut all = values.clone();
    for (at, a) in values.iter().enumerate() {
        let with = |operator: Operator, b: Formula| Formula::binary(operator, a.clone(), b);
        let products = [-1, 1].map(|offset| with(Multiply, a.clone().plus(offset)));
        all.extend(
            products
                .iter()
                .map(|product| Formula::binary(Divide, product.clone(), 2)),
        );
        all.extend(products);
        all.extend((2..=10).map(|times| Formula::binary(Multiply, times, a.clone())));
        all.extend([with(Divide, 2.into()), with(Multiply, a.clone())]);
        all.extend([
            Formula::binary(Subtract, 0, a.clone()),
            Formula::binary(Power, 2, a.clone()),
        ]);
        for b in &values[at + 1..] {
            all.extend(
                [Multiply, Add, Subtract, Min, Max].map(|operator| with(operator, b.clone())),
            );
            all.push(b.clone().minus(a.clone()));
        }
    }
    all
}
