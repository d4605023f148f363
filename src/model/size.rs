//! The order "smaller".

/// Inputs are compared by `units`, then by `detail`, then by their text.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// The measure that people see, and that a proof of minimality speaks of: cells, tokens.
    pub units: u64,
    /// Tie-breakers, the most significant first.
    pub detail: [u64; 3],
}
