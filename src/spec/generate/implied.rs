//! The bounds on counts that follow from a promise: there are only so many different things.

use super::chooser::Graph;
use crate::spec::constraint::{Arrangement, Constraint, Network, Relation, Ways};
use crate::spec::description::Spec;
use crate::spec::format::Column;
use crate::spec::formula::{Formula, Measure, Operator};

pub fn bounds(spec: &Spec, graphs: &[(Network, Graph)]) -> Vec<Constraint> {
    use Operator::*;
    let of_graphs = graphs
        .iter()
        .filter(|it| it.1.is_simple && it.1.is_stated)
        .map(|(network, graph)| {
            let vertices = network.last.clone().plus(1 - network.first);
            let arcs = Multiply.on(vertices.clone(), vertices.plus(-1));
            Some((network.ends[0], Divide.on(arcs, 2))).filter(|_| !graph.has_both_ways)
        });
    let of_lists = spec.constraints.iter().map(|it| match it {
        Constraint::Table(_, all) if !all.contains(&Arrangement::Distinct) => None,
        Constraint::Table(..) | Constraint::Distinct(_) => {
            let widths = it.columns().into_iter().map(|it| width(spec, it));
            Some((
                it.columns()[0],
                widths.reduce(|a, b| Some(Multiply.on(a?, b?)))??,
            ))
        }
        _ => None,
    });
    let bound = |(column, room): (Column, Formula)| {
        let count = spec.role(column).place.counts().pop()??.formula();
        let last = count.columns().max()?;
        // Only a count that comes after all that it depends on can keep to it.
        room.columns()
            .all(|it| it < last)
            .then(|| Constraint::Compare(Relation::new(count, Ways::AT_MOST, room.clone())))
    };
    of_graphs
        .chain(of_lists)
        .flatten()
        .filter_map(bound)
        .collect()
}

/// How many integers `column` can be, by bounds that hold for its whole list.
fn width(spec: &Spec, column: Column) -> Option<Formula> {
    (spec.measure_of(column) == Measure::Value(column)).then_some(())?;
    let nesting = |it| spec.role(it).place.nesting();
    let is_outer = |it: &Formula| {
        (it.leaves().iter()).all(|it| it.column().is_some_and(|it| nesting(it) < nesting(column)))
    };
    let end = |end: usize| {
        let mut sides = spec
            .relations()
            .flat_map(Relation::ascending)
            .map(|it| [it.right, it.left]);
        let [high, low] = sides.find(|it| it[end] == column.into() && is_outer(&it[1 - end]))?;
        Some(if end == 0 { low } else { high })
    };
    Some(Operator::Subtract.on(end(1)?, end(0)?).plus(1))
}
