//! What a search found. `report/` puts it into words.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::engine::corpus::Saved;
use crate::engine::diagnose::{Diagnosis, Survey};
use crate::engine::judge::Cause;
use crate::engine::shrink::Shrunk;
use crate::error::Error;
use crate::model::{
    Case, Dissent, Extent, Ground, Growth, NoEdit, Note, Origin, Outlier, ProblemWarning, Reach,
    Shortage, Verdict, Warning,
};
use crate::program::build::Submission;
use crate::program::run::Usage;

#[derive(Debug, Default)]
pub struct Findings<'s> {
    pub cases: u64,
    /// Cases judged, by family.
    pub families: BTreeMap<String, u64>,
    /// The wall time of the search alone.
    pub elapsed: Duration,
    /// How many inputs the validator refused on the way.
    pub refused: u64,
    pub submissions: Vec<Judged<'s>>,
    pub warnings: Vec<ProblemWarning>,
    pub errors: Vec<Error>,
}

/// What was found of one submission.
#[derive(Debug)]
pub struct Judged<'s> {
    pub submission: &'s Submission,
    pub verdict: Verdict,
    pub cases: u64,
    /// Cases that it ran, and that count neither for nor against it.
    pub left_out: u64,
    /// Cases that it passed with no check of its output.
    pub unchecked: u64,
    /// Why it passed only a handful.
    pub shortage: Option<Shortage>,
    /// An error came between it and a verdict.
    pub is_unfinished: bool,
    /// The `--cases` that would take a search as far as this one went.
    pub generated: u64,
    pub cause: Option<Cause>,
    /// The sides, where its verdict is `Disputed`.
    pub tie: Option<Dissent>,
    /// The line of the user's file that is nearest to the cause.
    pub line: Option<u32>,
    /// The compiler's message, or the standard error of the run that is shown.
    pub message: String,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    pub counterexample: Option<Counterexample>,
    pub survey: Option<Survey>,
    /// At most one of each kind of mistake.
    pub diagnoses: Vec<Diagnosis>,
    /// `None` unless `why` has looked at it.
    pub blame: Option<Blame>,
    /// Passing runs: a sample of the cold ones, and the slowest and the largest of all.
    pub measured: Vec<Measured>,
    /// Of the inputs that it passed, or else of the one that it failed.
    pub reach: Reach,
    pub growth: Option<Growth>,
    /// What it printed, where it passed the one input given.
    pub output: Option<Vec<u8>>,
}

impl<'s> Judged<'s> {
    /// What is known of `submission` before any run.
    pub fn new(submission: &'s Submission) -> Self {
        let error = submission.built.as_ref().err();
        Self {
            submission,
            verdict: error.map_or(Verdict::Passed, |_| Verdict::CompileError),
            cases: 0,
            left_out: 0,
            unchecked: 0,
            shortage: None,
            is_unfinished: false,
            generated: 0,
            cause: error.map(Cause::from),
            tie: None,
            line: error.and_then(|error| error.line),
            message: error.map(|error| error.message.clone()).unwrap_or_default(),
            warnings: submission.warnings.clone(),
            notes: submission.notes.clone(),
            counterexample: None,
            survey: None,
            diagnoses: Vec::new(),
            blame: None,
            measured: Vec::new(),
            reach: Reach::default(),
            growth: None,
            output: None,
        }
    }
}

#[derive(Debug)]
pub struct Blame {
    /// The likeliest first.
    pub suspects: Vec<Suspect>,
    /// `None` if one of the diagnoses is an edit.
    pub no_edit: Option<NoEdit>,
}

#[derive(Debug)]
pub struct Suspect {
    pub line: u32,
    pub text: String,
    pub ground: Ground,
}

#[derive(Debug, Clone)]
pub struct Measured {
    pub usage: Usage,
    pub extent: Extent,
    pub origin: Origin,
}

#[derive(Debug)]
pub struct Counterexample {
    pub case: Case,
    pub output: Vec<u8>,
    pub interactor_stderr: String,
    /// The failing case before shrinking.
    pub original: Case,
    pub shrunk: Shrunk,
    /// What sets a grown one apart from the problem's own inputs.
    pub outliers: Vec<Outlier>,
    pub saved: Saved,
    /// A smaller input that fails in another way.
    pub smaller: Option<(Verdict, String)>,
}

impl Counterexample {
    /// Whether the original stands in for an input that may not be legal.
    pub fn stands_in(&self) -> bool {
        !self.case.legality.is_known() && self.original.legality.is_known()
    }
}
