//! A source text under repair.

use std::mem::discriminant;
use std::ops::Range;

use super::{Syntax, mask, preprocessor, regex};
use crate::model::{Warning, WarningKind};

pub struct Code {
    pub text: String,
    /// `text` with only its live code left: see [`mask::mask`].
    pub masked: String,
    pub syntax: Syntax,
    pub warnings: Vec<Warning>,
}

pub struct Call {
    pub name: Range<usize>,
    pub arguments: Vec<Range<usize>>,
    /// Just past the closing parenthesis.
    pub end: usize,
}

impl Code {
    pub fn new(text: String, syntax: Syntax) -> Self {
        let masked = live_code(&text, syntax);
        Self {
            text,
            masked,
            syntax,
            warnings: Vec::new(),
        }
    }

    /// Replaces ranges, each with as many lines as it had. Of two that overlap, the first wins.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = (Range<usize>, String)>) {
        let mut edits: Vec<_> = edits.into_iter().collect();
        if edits.is_empty() {
            return;
        }
        edits.sort_by_key(|(range, _)| range.start);
        let (mut edited, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            if range.start >= done {
                let lost = self.text[range.clone()]
                    .matches('\n')
                    .count()
                    .saturating_sub(replacement.matches('\n').count());
                edited.extend([
                    &self.text[done..range.start],
                    &replacement,
                    &"\n".repeat(lost),
                ]);
                done = range.end;
            }
        }
        self.text = edited + &self.text[done..];
        self.masked = live_code(&self.text, self.syntax);
    }

    /// Warns about the line at `offset`, once for each kind.
    pub fn warn(&mut self, kind: WarningKind, offset: usize) {
        let is_new = |known: &Warning| discriminant(&known.kind) != discriminant(&kind);
        if self.warnings.iter().all(is_new) {
            let line = Some(self.text[..offset].matches('\n').count() as u32 + 1);
            self.warnings.push(Warning { kind, line });
        }
    }

    pub fn find(&self, pattern: &str) -> Vec<Range<usize>> {
        regex(pattern)
            .find_iter(&self.masked)
            .map(|found| found.range())
            .collect()
    }

    /// The calls of what `name` matches.
    pub fn calls(&self, name: &str) -> Vec<Call> {
        let starts = self.find(&format!(r"(?:{name})\s*\("));
        starts
            .into_iter()
            .filter_map(|start| self.call(start))
            .collect()
    }

    fn call(&self, start: Range<usize>) -> Option<Call> {
        let close = self.closing(start.end - 1)?;
        let (mut arguments, mut from, mut at) = (Vec::new(), start.end, start.end);
        while at <= close {
            match self.masked.as_bytes()[at] {
                b'(' | b'[' | b'{' => at = self.closing(at)?,
                byte if byte == b',' || at == close => {
                    arguments.push(self.trimmed(from..at));
                    from = at + 1;
                }
                _ => {}
            }
            at += 1;
        }
        arguments.retain(|argument| !argument.is_empty());
        Some(Call {
            name: self.trimmed(start.start..start.end - 1),
            arguments,
            end: close + 1,
        })
    }

    /// Where the bracket that opens at `open` closes.
    pub fn closing(&self, open: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = self.masked.bytes().skip(open).position(|byte| {
            depth += i32::from(b"([{".contains(&byte)) - i32::from(b")]}".contains(&byte));
            depth == 0
        });
        Some(open + closes?)
    }

    pub fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        let code = &self.masked[range.clone()];
        let start = range.end - code.trim_start().len();
        start..start + code.trim().len()
    }

    /// `range` widened to the nearest `;` or line end on each side.
    pub fn statement(&self, range: Range<usize>) -> Range<usize> {
        let (before, after) = (&self.masked[..range.start], &self.masked[range.end..]);
        let start = before.rfind([';', '\n']).map_or(0, |at| at + 1);
        self.trimmed(start..range.end + after.find([';', '\n']).unwrap_or(after.len()))
    }
}

fn live_code(text: &str, syntax: Syntax) -> String {
    let masked = mask::mask(text, syntax);
    match syntax {
        Syntax::C | Syntax::Cpp => preprocessor::drop_inactive(&masked),
        _ => masked,
    }
}
