//! What a search found, in the engine's own terms.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::engine::diagnose::{Diagnosis, Survey};
use crate::engine::judge::{Cause, Test, Verdict};
use crate::engine::shrink::Stop;
use crate::error::Error;
use crate::program::build::{Submission, Warning};
use crate::program::run::{Outcome, Usage};

#[derive(Debug, Default)]
pub struct Findings {
    pub cases: u64,
    /// Cases judged, by family. Those of the corpus are the family `corpus`.
    pub families: BTreeMap<String, u64>,
    /// The wall time of the search alone.
    pub elapsed: Duration,
    pub submissions: Vec<Judged>,
    pub warnings: Vec<String>,
    pub errors: Vec<Error>,
}

/// What was found of one submission.
#[derive(Debug)]
pub struct Judged {
    pub name: String,
    pub verdict: Verdict,
    pub cases: u64,
    /// The `--cases` that would take a search as far as this one went.
    pub generated: u64,
    pub cause: Option<Cause>,
    /// The compiler's message, or the standard error of the run that is shown.
    pub message: String,
    pub warnings: Vec<Warning>,
    pub notes: Vec<String>,
    pub counterexample: Option<Counterexample>,
    pub survey: Option<Survey>,
    pub diagnosis: Option<Diagnosis>,
    /// Passing cold runs: a sample, with the slowest and the largest among them.
    pub measured: Vec<Measured>,
    /// Its passing run, where the search was of one given input.
    pub only_run: Option<Outcome>,
}

impl Judged {
    /// What is known of `submission` before any run.
    pub fn new(submission: &Submission) -> Self {
        let error = submission.built.as_ref().err();
        Self {
            name: submission.name.clone(),
            verdict: if error.is_some() {
                Verdict::CompileError
            } else {
                Verdict::Passed
            },
            cases: 0,
            generated: 0,
            cause: error.map(|error| Cause {
                text: error.cause.clone(),
                line: error.line,
            }),
            message: error.map(|error| error.message.clone()).unwrap_or_default(),
            warnings: submission.warnings.clone(),
            notes: submission.notes.clone(),
            counterexample: None,
            survey: None,
            diagnosis: None,
            measured: Vec::new(),
            only_run: None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Measured {
    pub usage: Usage,
    pub units: u64,
    /// Such as `100×100, spiral`.
    pub case: String,
}

/// Where a case stands in the sequence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    Given { name: String },
    Stored { name: String, file: Option<PathBuf> },
    Generated { index: u64, family: String },
}

impl Place {
    pub fn family(&self) -> &str {
        match self {
            Self::Given { .. } => "given",
            Self::Stored { .. } => "corpus",
            Self::Generated { family, .. } => family,
        }
    }
}

#[derive(Debug)]
pub struct Counterexample {
    pub test: Test,
    pub output: Vec<u8>,
    pub proven_minimal: bool,
    /// The failing case before shrinking, and where it came from.
    pub original: Test,
    pub place: Place,
    pub shrink_runs: u64,
    pub shrink_stop: Option<Stop>,
    /// False where shrinking made an input that no validator has passed.
    pub validated: bool,
    pub file: Option<PathBuf>,
    /// Where `original` was saved, beside an input that is not validated.
    pub original_file: Option<PathBuf>,
}
