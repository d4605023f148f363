//! One small edit, within one line.

use std::ops::Range;

/// How often real programs need an edit of some kind. Of two edits that both mend a program, the
/// commoner kind is also the one that reads as natural.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    VeryCommon,
    Common,
    Occasional,
    Uncommon,
    Rare,
    VeryRare,
    FarFetched,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edit {
    pub odds: Odds,
    pub line: u32,
    /// The line that a run must reach for the edit to matter. `None` for one that always may.
    pub gate: Option<u32>,
    /// Of the text that was built.
    pub(super) span: Range<usize>,
    pub(super) replacement: String,
    /// It may leave a variable unset or a function without its `return`, which Java then refuses
    /// at some other line.
    pub(super) changes_flow: bool,
}

impl Edit {
    /// The part `within` of `text`, which holds the edit, once that is made.
    pub(super) fn applied(&self, text: &str, within: Range<usize>) -> String {
        [
            &text[within.start..self.span.start],
            &self.replacement,
            &text[self.span.end..within.end],
        ]
        .concat()
    }
}
