//! The arrangements that are easier to put right afterwards than to keep to token by token.

use crate::spec::constraint::{Arrangement, Constraint, Table};
use crate::spec::description::Spec;
use crate::spec::patch::Patch;

const BRACKETS: [[u8; 2]; 3] = [*b"()", *b"[]", *b"{}"];

pub fn repair(spec: &Spec, mut input: String) -> Option<String> {
    for constraint in &spec.constraints {
        let Constraint::Table(view, all) = constraint else {
            continue;
        };
        if !matches!(
            all[0],
            Arrangement::Symmetric
                | Arrangement::Holds(..)
                | Arrangement::BalancedBrackets
                | Arrangement::Forest { .. }
        ) {
            continue;
        }
        let document = spec.parse(input)?;
        let (mut patch, text) = (Patch::new(&document.text), &document.text);
        let least = spec.role(view.column).range.0;
        let mut cells = view
            .tables(&document)
            .flat_map(|it| mended(it, &all[0], least));
        for token in document.tokens(view.column) {
            match view.letters {
                true => patch.set_word(
                    token,
                    cells
                        .by_ref()
                        .take(text.word(token).len())
                        .map(|it| it as u8)
                        .collect(),
                ),
                false => patch.set(token, cells.next()?),
            }
        }
        input = patch.render();
    }
    Some(input)
}

/// The cells of `table`. The `least` value marks the root among parents.
fn mended(mut table: Table, arrangement: &Arrangement, least: i64) -> Vec<i64> {
    match *arrangement {
        Arrangement::Symmetric if table.is_square() => {
            let side = table.cells.len().isqrt();
            for (row, column) in (0..side).flat_map(|row| (0..row).map(move |it| (row, it))) {
                table.cells[row * side + column] = table.cells[column * side + row];
            }
        }
        Arrangement::Holds(part, ref values) => {
            for (at, value) in table.places(part).into_iter().zip(values.iter().cycle()) {
                table.cells[at] = *value;
            }
        }
        Arrangement::Forest { base, first } => {
            for (own, parent) in (first..).zip(&mut table.cells) {
                *parent = if own == base {
                    least
                } else {
                    (*parent).clamp(base, own - 1)
                };
            }
        }
        Arrangement::BalancedBrackets => balance(&mut table.cells),
        _ => {}
    }
    table.cells
}

/// Closes what is open in time, and opens where nothing can be closed.
fn balance(cells: &mut [i64]) {
    let pair = |cell: i64| BRACKETS.iter().find(|it| it.contains(&(cell as u8)));
    let (mut closers, mut left) = (
        Vec::new(),
        cells.iter().filter(|it| pair(**it).is_some()).count(),
    );
    for cell in cells {
        let Some(&[opener, closer]) = pair(*cell) else {
            continue;
        };
        let closes = *cell == i64::from(closer) || left < closers.len() + 2;
        *cell = closers
            .pop_if(|_| closes)
            .unwrap_or_else(|| {
                closers.push(closer);
                opener
            })
            .into();
        left -= 1;
    }
}
