//! The formula behind a bound that was seen in several places.

use crate::spec::document::Document;
use crate::spec::format::Column;
use crate::spec::formula::{Formula, Measure, Operator};
use crate::spec::number::{Number, ONE};

/// A formula may be this far from a plain one, as in `N - 2`.
const OFFSET: i64 = 3;

/// One token of a sample.
#[derive(Clone, Copy)]
pub struct Spot<'d> {
    pub document: &'d Document,
    pub column: Column,
    pub token: usize,
}

impl Spot<'_> {
    fn value(&self, formula: &Formula) -> Option<Number> {
        let Self {
            document,
            column,
            token,
        } = *self;
        let mut lines = document.lines(column.shape).iter();
        let line = lines.find(|it| document.cells(column, it).contains(&token))?;
        formula.value(&|leaf| match leaf.measure() {
            Some(it) => it.of(document.text.word(document.current(it.column(), line))),
            None if column.tail => {
                Some(((token - document.cells(column, line).start) as i64 + 1).into())
            }
            None => Some((line.row?.index as i64 + 1).into()),
        })
    }
}

/// Of a lower bound for `end` 0 and an upper one for 1, in terms of the `earlier` values.
pub fn formula(seen: &[(Spot, Number)], earlier: &[Measure], end: usize) -> Option<Formula> {
    let values = || seen.iter().map(|it| &it.1);
    let [least, most] = [values().min()?, values().max()?];
    if least == most {
        return Some(literal(most));
    }
    let fits = |formula: &Formula| {
        let whole = |it: Number| if end == 0 { it.ceil() } else { it.floor() };
        (seen.iter()).all(|(spot, bound)| spot.value(formula).map(whole).as_ref() == Some(bound))
    };
    let offsets = (0..=OFFSET).flat_map(|it| [-it, it]).skip(1);
    let plain = shapes(earlier);
    let all =
        || (offsets.clone()).flat_map(|offset| plain.iter().map(move |it| it.clone().plus(offset)));
    let capped = all().map(|it| match end {
        0 => Operator::Max.on(literal(least), it),
        _ => Operator::Min.on(literal(most), it),
    });
    // One odd place fits a cap by chance.
    let at_cap = values().filter(|it| *it == [least, most][end]).count();
    all().chain(capped.filter(|_| at_cap > 1)).find(fits)
}

/// A long number as the power of ten that it is, or else the nearest one within it.
pub fn literal(number: &Number) -> Formula {
    let power = |it: &Number| {
        Operator::Power.on(10, it.to_string().trim_start_matches('-').len() as i64 - 1)
    };
    let text = number.to_string();
    match number.bits() {
        ..=128 => Formula::Number(number.clone()),
        _ if text.starts_with('-') => Operator::Subtract.on(0, power(number)),
        _ if text.starts_with('9') => power(&(number + &ONE)).plus(-1),
        _ => power(number),
    }
}

fn shapes(earlier: &[Measure]) -> Vec<Formula> {
    use Operator::*;
    let ones = Vec::from_iter(
        earlier
            .iter()
            .map(|it| Formula::Read(*it))
            .chain([Formula::Index]),
    );
    let mut all = ones.clone();
    for (at, a) in ones.iter().enumerate() {
        let with = |operator: Operator, b: Formula| operator.on(a.clone(), b);
        let products = [-1, 1].map(|it| with(Multiply, a.clone().plus(it)));
        all.extend(products.iter().map(|it| Divide.on(it.clone(), 2)));
        all.extend(products);
        all.extend((2..=10).map(|it| Multiply.on(it, a.clone())));
        all.extend([
            with(Divide, 2.into()),
            with(Multiply, a.clone()),
            Subtract.on(0, a.clone()),
        ]);
        all.push(Power.on(2, a.clone()));
        for b in &ones[at + 1..] {
            all.extend([Multiply, Add, Subtract, Min, Max].map(|it| with(it, b.clone())));
            all.push(Subtract.on(b.clone(), a.clone()));
        }
    }
    all
}
