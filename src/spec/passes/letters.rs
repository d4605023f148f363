//! Replaces the characters of words, grids, decimals and long numbers by simpler ones.

use super::{Run, sweep};
use crate::model::Stopped;
use crate::spec::description::{Kind, Role};
use crate::spec::document::Document;
use crate::spec::format::Column;
use crate::spec::order::rank;
use crate::spec::patch::Patch;
use crate::spec::reader::{Length, List};

/// A character is tried as this many of the simplest ones.
const CHOICES: usize = 3;
/// Pairs are tried only among this many characters.
const MAX_FOR_PAIRS: usize = 30;

/// A token, and an offset in it.
pub type Cell = (usize, usize);

pub fn simplify(run: &mut Run, effort: usize) -> Result<(), Stopped> {
    let mut all = Vec::new();
    for role in &run.spec.roles {
        let cells = cells(&run.best, role);
        sweep(cells.len(), effort, |range| {
            replace(run, &cells[range], &role.alphabet, 1)?;
            Ok(cells.len())
        })?;
        all.extend(cells.into_iter().map(|cell| (cell, &role.alphabet)));
    }
    all.sort_by_key(|&(cell, _)| letter(run, cell));
    let equal: Vec<_> = all
        .chunk_by(|a, b| letter(run, a.0) == letter(run, b.0))
        .collect();
    for group in equal.into_iter().take(effort) {
        let cells: Vec<Cell> = group.iter().map(|&(cell, _)| cell).collect();
        replace(run, &cells, group[0].1, effort)?;
    }
    if all.len() > effort {
        return Ok(());
    }
    for (position, &(cell, alphabet)) in all.iter().enumerate() {
        replace(run, &[cell], alphabet, CHOICES)?;
        // Palindromes and symmetric grids change two cells at a time.
        for &(other, _) in all[position + 1..]
            .iter()
            .filter(|_| all.len() <= MAX_FOR_PAIRS)
        {
            if letter(run, cell) == letter(run, other) {
                replace(run, &[cell, other], alphabet, 1)?;
            }
        }
    }
    Ok(())
}

/// Lays a tall grid on its side, where it has fewer rows and so fewer tokens.
pub fn transpose(run: &mut Run) -> Result<(), Stopped> {
    let best = run.best.clone();
    for role in &run.spec.roles {
        let (Kind::Sized { length }, column @ Column { tail: false, .. }) =
            (role.kind, role.place.column)
        else {
            continue;
        };
        let Some(block) = best.blocks(column.shape).next() else {
            continue;
        };
        let Some(List {
            elements,
            length: Length::Counted { token: height, .. },
        }) = block[0].row.map(|row| &best.lists()[row.list])
        else {
            continue;
        };
        let tokens: Vec<usize> = block
            .iter()
            .map(|line| best.cells(column, line).start)
            .collect();
        let rows: Vec<&str> = tokens.iter().map(|&token| best.text.word(token)).collect();
        let width = rows[0].len();
        let is_grid = rows.iter().all(|row| row.len() == width && row.is_ascii());
        if !is_grid || width >= rows.len() {
            continue;
        }
        let mut patch = Patch::new(&best.text);
        for (at, &token) in tokens[..width].iter().enumerate() {
            patch.set_word(token, rows.iter().map(|row| row.as_bytes()[at]).collect());
        }
        patch.remove(elements, width..rows.len());
        patch.set(*height, width as i64);
        patch.set(best.current(length, &block[0]), rows.len() as i64);
        if run.offer(&patch)? {
            break;
        }
    }
    Ok(())
}

/// The characters of a column of words.
pub fn cells(document: &Document, role: &Role) -> Vec<Cell> {
    if !role.is_word() {
        return Vec::new();
    }
    let offsets = |token| (0..document.text.word(token).len()).map(move |offset| (token, offset));
    document
        .tokens(role.place.column)
        .flat_map(offsets)
        .collect()
}

fn letter(run: &Run, (token, offset): Cell) -> u8 {
    run.best.text.word(token).as_bytes()[offset]
}

/// Tries the first few `choices` from `alphabet` in `cells`.
fn replace(run: &mut Run, cells: &[Cell], alphabet: &[u8], choices: usize) -> Result<(), Stopped> {
    // In a decimal number, only digits may replace digits.
    let numeric = |letter: &u8| letter.is_ascii_digit() || b".-".contains(letter);
    let decimal = alphabet.iter().all(numeric) && alphabet.len() > 4;
    let usable = |letter: &u8| !decimal || letter.is_ascii_digit();
    for new in alphabet.iter().copied().filter(usable).take(choices) {
        let gains = |cell: &Cell| {
            let old = letter(run, *cell);
            usable(&old) && rank(new) < rank(old)
        };
        let changed: Vec<Cell> = cells.iter().copied().filter(gains).collect();
        let done = changed.is_empty()
            || run.edit(|patch| {
                for &(token, offset) in &changed {
                    patch.set_letter(token, offset, new);
                }
            })?;
        if done {
            break;
        }
    }
    Ok(())
}
