//! Deletes cases, lines, elements, vertices and letters.

use std::ops::Range;

use super::{Run, sweep};
use crate::model::Stopped;
use crate::spec::cut::{cut, mends};
use crate::spec::description::Kind;
use crate::spec::dimension::Dimension;

pub fn ranges(run: &mut Run, effort: usize) -> Result<(), Stopped> {
    each_range(run, effort, |run, dimension, range| {
        let best = run.best.clone();
        for &mend in mends(dimension) {
            if let Some(patch) = cut(&best, dimension, range.clone(), mend)
                && run.offer(&patch)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    })
}

/// Adds the deleted values to the next one that stays, for failures that need a large total.
pub fn merging(run: &mut Run, effort: usize) -> Result<(), Stopped> {
    each_range(run, effort, |run, dimension, range| {
        let best = run.best.clone();
        let Some(mut patch) = cut(&best, dimension, range, mends(dimension)[0]) else {
            return Ok(false);
        };
        let mut merged = false;
        for role in run
            .spec
            .roles
            .iter()
            .filter(|role| role.kind == Kind::Number)
        {
            let mut carried = 0i64;
            for (token, value) in best.numbers(role.place.column) {
                if patch.is_dropped(token) {
                    carried = carried.saturating_add(value);
                } else if carried != 0 {
                    patch.add(token, std::mem::take(&mut carried));
                    merged = true;
                }
            }
        }
        Ok(merged && run.offer(&patch)?)
    })
}

/// Sweeps over each dimension, or at a low `effort` over the first few.
fn each_range(
    run: &mut Run,
    effort: usize,
    attempt: impl Fn(&mut Run, &Dimension, Range<usize>) -> Result<bool, Stopped>,
) -> Result<(), Stopped> {
    let mut dimensions = run.dimensions();
    for position in 0..effort.saturating_mul(2) {
        let Some(dimension) = dimensions.get(position) else {
            break;
        };
        // A bound may be a billion with three indices below it.
        let indices: usize = dimension.indices.iter().map(|own| own.cells.len()).sum();
        let effort = match dimension.lists.is_empty() {
            true => effort.min(2 * indices + 8),
            false => effort,
        };
        sweep(dimension.len, effort, |range| {
            if attempt(run, &dimensions[position], range)? {
                dimensions = run.dimensions();
            }
            Ok(dimensions.get(position).map_or(0, |now| now.len))
        })?;
    }
    Ok(())
}
