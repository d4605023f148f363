//! Moves integers towards zero: whole columns, equal values, single values and pairs.
//!
//! No token comes or goes here, so token indices stay good throughout.

use std::collections::BTreeMap;

use super::{Run, sweep};
use crate::model::Stopped;
use crate::spec::description::{Kind, Role};

/// Pairs are tried only among this many numbers.
const MAX_FOR_PAIRS: usize = 30;

pub fn lower(run: &mut Run, effort: usize) -> Result<(), Stopped> {
    // Coordinates in different columns are compared with each other, so they go first together.
    let plain: Vec<&Role> = run
        .spec
        .roles
        .iter()
        .filter(|role| role.kind == Kind::Number)
        .collect();
    for line in plain
        .chunk_by(|a, b| a.place.shape == b.place.shape)
        .filter(|line| line.len() > 1)
        .chain([&plain[..]])
    {
        let numbers = line
            .iter()
            .flat_map(|role| run.best.numbers(role.place.column));
        let tokens: Vec<usize> = numbers.map(|(token, _)| token).collect();
        compress(
            run,
            &tokens,
            line.iter().map(|role| role.floor()).min().unwrap_or(0),
        )?;
    }
    let mut all = Vec::new();
    for role in run.spec.roles.iter().filter(|role| is_value(role)) {
        let numbers = run.best.numbers(role.place.column);
        let tokens: Vec<usize> = numbers.map(|(token, _)| token).collect();
        if tokens.len() > 1 {
            compress(run, &tokens, role.floor())?;
            flatten(run, &tokens, role.floor(), effort)?;
        }
        all.extend(tokens.into_iter().map(|token| (token, role.floor())));
    }
    all.sort_unstable();
    let mut equal: BTreeMap<i64, (Vec<usize>, i64)> = BTreeMap::new();
    for &(token, floor) in &all {
        let entry = equal.entry(value(run, token));
        entry.or_insert((Vec::new(), floor)).0.push(token);
    }
    for (tokens, floor) in equal
        .values()
        .filter(|(tokens, _)| tokens.len() > 1)
        .take(effort)
    {
        together(run, tokens, *floor)?;
    }
    for &(token, floor) in all.iter().take(effort) {
        together(run, &[token], floor)?;
    }
    if all.len() <= MAX_FOR_PAIRS.min(effort) {
        for (position, &(first, floor)) in all.iter().enumerate() {
            for &(second, _) in &all[position + 1..] {
                pair(run, [first, second], floor)?;
            }
        }
    }
    Ok(())
}

/// Whether the integers of a column can change while the lists stay as they are.
pub fn is_value(role: &Role) -> bool {
    !matches!(role.kind, Kind::Count | Kind::Sized { .. })
}

fn value(run: &Run, token: usize) -> i64 {
    run.best.text.number(token).unwrap_or(0)
}

fn map(run: &mut Run, tokens: &[usize], change: impl Fn(i64) -> i64) -> Result<bool, Stopped> {
    let new = |&token: &usize| (token, change(value(run, token)));
    let mut changes: Vec<(usize, i64)> = tokens.iter().map(new).collect();
    changes.retain(|&(token, new)| new != value(run, token));
    if changes.is_empty() {
        return Ok(false);
    }
    run.edit(|patch| {
        changes
            .into_iter()
            .for_each(|(token, new)| patch.set(token, new))
    })
}

/// Lowers many values at once, in ways that keep their order.
fn compress(run: &mut Run, tokens: &[usize], floor: i64) -> Result<(), Stopped> {
    let mut distinct: Vec<i64> = tokens.iter().map(|&token| value(run, token)).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let rank = |value| distinct.partition_point(|&other| other < value) as i64;
    let zero = rank(0);
    for first in [0, 1, floor] {
        if map(run, tokens, |value| first + rank(value) - zero)? {
            break;
        }
    }
    for divisor in [1000, 10, 2] {
        while map(run, tokens, |value| floor + (value - floor) / divisor)? {}
    }
    Ok(())
}

/// Sets ever shorter runs of a column to its simplest value.
fn flatten(run: &mut Run, tokens: &[usize], floor: i64, effort: usize) -> Result<(), Stopped> {
    // The least value seen is seldom the limit, and a validator will say if it is.
    let floor = if run.spec.constraints.is_empty() {
        floor.clamp(-1, 1)
    } else {
        floor
    };
    sweep(tokens.len(), effort, |range| {
        map(run, &tokens[range], |_| floor)?;
        Ok(tokens.len())
    })
}

/// Lowers `tokens`, which have one value, by a binary search.
fn together(run: &mut Run, tokens: &[usize], floor: i64) -> Result<(), Stopped> {
    let start = value(run, tokens[0]);
    let simpler = |new: &i64| (new.abs(), *new < 0) < (start.abs(), start < 0);
    for new in [0, 1, -1, 2, 3, floor].into_iter().filter(simpler) {
        if map(run, tokens, |_| new)? && new.abs() <= 3 {
            return Ok(());
        }
    }
    map(run, tokens, i64::abs)?;
    let sign = value(run, tokens[0]).signum();
    let (mut low, mut high) = (0, value(run, tokens[0]).abs());
    while high - low > 1 {
        // The geometric mean finds the number of digits first.
        let middle = match high / 16 > low {
            true => (low + 1).isqrt() * high.isqrt(),
            false => low + (high - low) / 2,
        };
        let middle = middle.clamp(low + 1, high - 1);
        match map(run, tokens, |_| sign * middle)? {
            true => high = middle,
            false => low = middle,
        }
    }
    // A failure that depends on a remainder or on the digits misleads the search.
    for step in [2, 10] {
        approach_zero(run, tokens, step)?;
    }
    while map(run, tokens, |value| value / 10)? {}
    Ok(())
}

/// Takes `unit` off each of `tokens`, in a step that doubles while it succeeds.
fn approach_zero(run: &mut Run, tokens: &[usize], unit: i64) -> Result<(), Stopped> {
    let mut step = unit;
    while step >= unit {
        let room = tokens.iter().all(|&token| value(run, token).abs() >= step);
        match room && map(run, tokens, |value| value - value.signum() * step)? {
            true => step *= 2,
            false => step /= 2,
        }
    }
    Ok(())
}

/// Changes two values so as to keep their difference, their sum, or both values.
fn pair(run: &mut Run, tokens: [usize; 2], floor: i64) -> Result<(), Stopped> {
    approach_zero(run, &tokens, 1)?;
    let [a, b] = tokens.map(|token| value(run, token));
    let moves = [(floor, (a + b).saturating_sub(floor)), (b, a)];
    for (first, second) in moves.into_iter().filter(|(first, _)| first.abs() < a.abs()) {
        let accepted = run.edit(|patch| {
            patch.set(tokens[0], first);
            patch.set(tokens[1], second);
        })?;
        if accepted {
            break;
        }
    }
    Ok(())
}
