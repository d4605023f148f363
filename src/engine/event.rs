//! What the engine says while it works. One observer turns it into a progress display.

use std::time::Duration;

use crate::model::Verdict;
use crate::program::build::Source;

pub type Observer<'a> = dyn Fn(Event) + Sync + 'a;

#[derive(Debug, Clone, Copy)]
pub enum Event<'a> {
    Compiling,
    /// The search starts or goes on, with what is left of its budget.
    Searching {
        cases: Option<u64>,
        time: Option<Duration>,
    },
    /// How many cases the search has judged in all.
    Judged(u64),
    Validating,
    /// The layout and the limits of an input, from the validator.
    Learning,
    /// So many runs on a package's tests are done.
    Grading(u64),
    Confirming,
    /// A submission has failed for certain, and that is about to be shrunk.
    Confirmed {
        source: &'a Source,
        verdict: Verdict,
        input: &'a str,
    },
    Shrinking {
        runs: u64,
        size: u64,
        unit: &'a str,
    },
    Diagnosing,
    Tracing,
    /// So many have been run.
    TryingEdits(u64),
    /// A fresh search of an edit on this line.
    ChallengingEdit(u32),
    DrawingCandidates,
    Climbing,
    RunningFaultModels,
    RunningEdits,
    FindingTestsThatFail(&'a str),
    ChoosingTests,
}
