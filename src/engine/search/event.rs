//! What the engine says while it works. One observer turns it into a progress display.

use std::time::Duration;

pub type Observer<'a> = dyn Fn(Event) + Sync + 'a;

#[derive(Debug, Clone, Copy)]
pub enum Event<'a> {
    /// A step with nothing to count, such as `Compiling`.
    Working(&'a str),
    /// The search starts or goes on, with what is left of its budget.
    Searching {
        cases: Option<u64>,
        time: Option<Duration>,
    },
    /// How many cases the search has judged in all.
    Judged(u64),
    Shrinking {
        runs: u64,
        size: &'a str,
    },
}
