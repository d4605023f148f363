//! Invisible characters that come with code copied from a web page.

use super::Code;
use crate::model::WarningKind;

pub fn repair(code: &mut Code) {
    let plain = |character| match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(" "),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Some(""),
        _ => None,
    };
    let edits: Vec<_> = (code.masked.char_indices())
        .filter_map(|(at, character)| {
            Some((at..at + character.len_utf8(), plain(character)?.to_owned()))
        })
        .collect();
    if let Some((first, _)) = edits.first() {
        code.warn(WarningKind::InvisibleSpaces, first.start);
    }
    code.edit(edits);
}
