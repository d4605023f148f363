//! Leaves a local minimum of a small input, by deleting and changing values in one move.

use rand::Rng as _;
use rand::seq::IndexedRandom;

use super::{Run, letters, numbers};
use crate::model::{Rng, Stopped, case_rng};
use crate::spec::cut::{cut, mends};
use crate::spec::description::{Kind, Role};
use crate::spec::dimension::Dimension;
use crate::spec::document::Document;
use crate::spec::patch::Patch;

const MAX_BYTES: usize = 4000;
const COMPENSATED_MOVES: usize = 1000;
const RANDOM_MOVES: usize = 2500;

/// Stops at the first gain, since the ordinary passes are cheaper.
pub fn escape(run: &mut Run) -> Result<(), Stopped> {
    if run.bytes() > MAX_BYTES {
        return Ok(());
    }
    let best = run.best.clone();
    let roles = &run.spec.roles;
    let cuts = short_cuts(&best, &run.dimensions());
    let share = COMPENSATED_MOVES / cuts.len().max(1);
    let compensated = cuts.iter().flat_map(|cut| {
        let amounts = compensations(&best, roles, cut).into_iter().take(share);
        amounts.map(|(token, amount)| {
            let mut patch = cut.clone();
            patch.add(token, amount);
            patch
        })
    });
    let parse = |cut: &Patch| run.spec.parse(cut.render());
    let shorter: Vec<Document> = cuts.iter().filter_map(parse).collect();
    let mut rng = case_rng(0, 0);
    let random = (0..RANDOM_MOVES).map_while(|_| {
        let document = shorter.choose(&mut rng)?;
        Some(match rng.random_bool(0.25) {
            true => rearranged(document, roles, &mut rng),
            false => shaken(document, roles, &mut rng),
        })
    });
    run.offer(compensated.chain(random).enumerate()).map(drop)
}

/// The ways to delete one or two neighbours from a dimension without emptying it.
fn short_cuts<'a>(document: &'a Document, dimensions: &[Dimension]) -> Vec<Patch<'a>> {
    let of_width = |width: usize| {
        let longer = dimensions
            .iter()
            .filter(move |dimension| dimension.len > width);
        longer.flat_map(move |dimension| {
            let starts = 0..dimension.len.min(document.text.source().len());
            starts.flat_map(move |start| {
                let cut = move |&mend| cut(document, dimension, start..start + width, mend);
                mends(dimension).iter().filter_map(cut)
            })
        })
    };
    of_width(1)
        .chain(of_width(2))
        .take(COMPENSATED_MOVES)
        .collect()
}

/// Amounts to add to a token to make up for `cut`: a deleted value goes to a neighbour in its
/// column, or a number falls by the deleted value, or by one.
fn compensations(document: &Document, roles: &[Role], cut: &Patch) -> Vec<(usize, i64)> {
    let mut merges = Vec::new();
    let mut kept = Vec::new();
    let mut lost = vec![1];
    for role in roles.iter().filter(|role| numbers::is_value(role)) {
        let column: Vec<(usize, i64)> = document.numbers(role.place.column).collect();
        for pair in column.windows(2) {
            for (gone, heir) in [(pair[0], pair[1]), (pair[1], pair[0])] {
                if cut.is_dropped(gone.0) && !cut.is_dropped(heir.0) {
                    merges.push((heir.0, gone.1));
                    lost.push(gone.1);
                }
            }
        }
        kept.extend(
            column
                .iter()
                .map(|&(token, _)| token)
                .filter(|&token| !cut.is_dropped(token)),
        );
    }
    lost.dedup();
    let falls = kept
        .iter()
        .flat_map(|&token| lost.iter().map(move |amount| (token, -amount)));
    merges.extend(falls);
    merges
}

/// `document` with two labels exchanged in all its indices, and perhaps two values of a column.
fn rearranged<'a>(document: &'a Document, roles: &[Role], rng: &mut Rng) -> Patch<'a> {
    let mut patch = Patch::new(&document.text);
    let mut indices: Vec<(usize, i64)> = Vec::new();
    for role in roles {
        let column: Vec<(usize, i64)> = document.numbers(role.place.column).collect();
        match (role.kind, column.choose(rng), column.choose(rng)) {
            (Kind::Index { .. }, ..) => indices.extend(&column),
            (Kind::Number, Some(a), Some(b)) if rng.random_bool(0.5) => {
                patch.set(a.0, b.1);
                patch.set(b.0, a.1);
            }
            _ => {}
        }
    }
    if let (Some(&(_, a)), Some(&(_, b))) = (indices.choose(rng), indices.choose(rng)) {
        for &(token, label) in indices
            .iter()
            .filter(|&&(_, label)| label == a || label == b)
        {
            patch.set(token, a + b - label);
        }
    }
    patch
}

/// `document` with some of its values and letters drawn afresh.
fn shaken<'a>(document: &'a Document, roles: &[Role], rng: &mut Rng) -> Patch<'a> {
    let mut patch = Patch::new(&document.text);
    for role in roles {
        let column = role.place.column;
        let cells = letters::cells(document, role);
        let count = cells.len().max(document.tokens(column).count()).max(1) as f64;
        let chance = [0.0, 0.5 / count, 1.0 / count, 0.5, 1.0, 1.0][rng.random_range(0..6)];
        if !cells.is_empty() {
            let variety = [2, 3, usize::MAX][rng.random_range(0..3)];
            let alphabet = &role.alphabet[..role.alphabet.len().min(variety)];
            for (token, offset) in cells {
                if let (true, Some(&letter)) = (rng.random_bool(chance), alphabet.choose(rng)) {
                    patch.set_letter(token, offset, letter);
                }
            }
        } else if numbers::is_value(role) {
            // One style for the whole column: all values at their limit is what overflows.
            let style = rng.random_range(0..8);
            for line in document.lines(column.shape) {
                let range = match role.kind {
                    Kind::Index { of, base } => {
                        let len = document.text.number(document.current(of, line));
                        (base, base + len.unwrap_or(1).max(1) - 1)
                    }
                    _ => role.range,
                };
                for token in document.cells(column, line) {
                    if let (true, Some(old)) = (rng.random_bool(chance), patch.number(token)) {
                        patch.set(token, drawn(style, old, range, role, rng));
                    }
                }
            }
        }
    }
    patch
}

fn drawn(style: u8, old: i64, (low, high): (i64, i64), role: &Role, rng: &mut Rng) -> i64 {
    let signed = low < 0;
    match (role.kind, style) {
        (Kind::Bound, _) => old + rng.random_range(0..=1),
        (Kind::Index { .. }, _) | (_, 0) => rng.random_range(low..=high),
        (_, 1) => high,
        (_, 2) => [low, high][rng.random_range(0..2)],
        (_, 3) => old + rng.random_range(-2..=2),
        (_, 4) => role.floor() + rng.random_range(0..=2),
        (_, 5) if signed => rng.random_range(-3..=3),
        (_, 5) => rng.random_range(1..=4),
        (_, 6) => old.saturating_mul(2).clamp(low, high),
        _ => rng.random_range(if signed { -9 } else { 1 }..=9),
    }
}
