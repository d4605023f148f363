//! The name of a place in an input.

/// The tokens that have one place in the grammar, and so one meaning. They are ordered as read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column {
    pub shape: usize,
    /// The position in the line; for a tail, that of its first token.
    pub slot: usize,
    pub tail: bool,
}
