//! The stored report, format 1. Fields may be added, each with a default; none may change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stored_package::{GradeRecord, PackageRecord};
use super::translations::Translations;
use crate::engine::shrink::Stop;
use crate::error::Status;
use crate::locale::Message;
use crate::model::{
    Comparison, Description, Ground, Growth, Outlier, Reach, Reading, Shard, Verdict,
};

pub const FORMAT: u64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub format: u64,
    pub version: String,
    pub problem: String,
    #[serde(default)]
    pub title: String,
    /// They tell problems of one name apart.
    #[serde(default)]
    pub marks: Option<Vec<String>>,
    /// Whether an `expected` is only one of the right answers.
    #[serde(default)]
    pub has_checker: bool,
    /// Whether an `output` is a dialogue.
    #[serde(default)]
    pub interactive: bool,
    #[serde(default)]
    pub spec: Option<Description>,
    /// Whether inputs can be grown from a validator, as far as is known.
    #[serde(default)]
    pub grows: bool,
    #[serde(default)]
    pub no_reference: bool,
    pub seed: u64,
    pub shard: Option<Shard>,
    #[serde(default)]
    pub search: SearchRecord,
    pub cases: u64,
    pub seconds: f64,
    #[serde(default)]
    pub families: BTreeMap<String, u64>,
    /// How many of the inputs that banrye made the validator refused.
    #[serde(default)]
    pub refused: u64,
    /// What `size` counts: `cells` or `tokens`.
    #[serde(default)]
    pub unit: String,
    /// Over all submissions.
    #[serde(default)]
    pub reach: Reach,
    pub submissions: Vec<SubmissionRecord>,
    #[serde(default)]
    pub warnings: Vec<String>,
    #[serde(default)]
    pub errors: Vec<ErrorRecord>,
    #[serde(default)]
    pub interrupted: bool,
    /// Of the whole run, in its first report.
    #[serde(default)]
    pub left_out: Vec<LeftOut<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub package: Option<PackageRecord>,
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub translations: Translations,
}

/// What, beside the seed, decides the cases and their verdicts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SearchRecord {
    pub cases: Option<u64>,
    pub family: Option<String>,
    pub max_size: Option<String>,
    pub corpus: bool,
    pub no_grow: bool,
    /// What the user chose of it.
    pub comparison: Comparison,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ErrorRecord {
    /// The exit status that it calls for.
    pub status: u8,
    pub message: String,
    pub input: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SubmissionRecord {
    pub path: String,
    pub verdict: Verdict,
    /// What `banrye.toml` or its package expects, if that is not `passed`.
    pub expected_verdict: Option<Verdict>,
    pub cases: u64,
    /// Cases that it ran, and that count neither for nor against it.
    #[serde(default)]
    pub left_out: u64,
    /// Cases that it passed with no check of its output.
    #[serde(default)]
    pub unchecked: u64,
    /// Why it passed only a handful of cases.
    #[serde(default)]
    pub few_cases: Option<String>,
    /// An error came between it and a verdict, so `passed` covers only the cases before that.
    #[serde(default)]
    pub unfinished: bool,
    /// A copy was judged, and the judge would refuse the file as it is.
    #[serde(default)]
    pub repaired: bool,
    pub cause: Option<String>,
    pub line: Option<u32>,
    /// The compiler's message, or the ends of standard error.
    pub message: String,
    pub warnings: Vec<WarningRecord>,
    pub notes: Vec<String>,
    pub diagnosis: Option<DiagnosisRecord>,
    pub survey: Option<SurveyRecord>,
    pub counterexample: Option<CounterexampleRecord>,
    /// What it printed, where it passed the one input given.
    pub output: Option<String>,
    pub time_limit_seconds: Option<f64>,
    pub memory_limit_bytes: Option<u64>,
    pub runs: Vec<RunRecord>,
    /// Of the inputs that it passed, or else of the one that it failed.
    #[serde(default)]
    pub reach: Reach,
    #[serde(default)]
    pub growth: Option<Growth>,
    pub repeat: Option<String>,
    /// The command that runs its saved counterexample again.
    #[serde(default)]
    pub replay: Option<String>,
    /// The command that looks for the line at fault, unless this run has.
    #[serde(default)]
    pub why: Option<String>,
    /// The likeliest first.
    #[serde(default)]
    pub suspects: Vec<SuspectRecord>,
    #[serde(default)]
    pub edit: Option<EditRecord>,
    /// Why `why` has none.
    #[serde(default)]
    pub no_edit: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<GradeRecord>,
    /// The paths of those that give the other answer, where its verdict is `disputed`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SuspectRecord {
    pub line: u32,
    pub text: String,
    pub ground: Ground,
}

/// The change of one line, after which the submission passed so many `cases`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EditRecord {
    pub line: u32,
    pub before: String,
    pub after: String,
    pub cases: u64,
    pub reach: Reach,
    /// The whole file with that change.
    pub source: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WarningRecord {
    pub id: String,
    pub message: String,
    pub line: Option<u32>,
    pub input: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DiagnosisRecord {
    pub id: String,
    pub explanation: String,
    pub agreed: u64,
    pub wrong: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SurveyRecord {
    pub too_high: u64,
    pub too_low: u64,
    pub sizes: Vec<BandRecord>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BandRecord {
    pub from: u64,
    pub to: u64,
    pub tried: u64,
    pub failed: u64,
}

/// A passing cold run.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub case: String,
    pub size: u64,
    pub seconds: f64,
    pub memory_bytes: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CounterexampleRecord {
    pub input: String,
    pub expected: String,
    /// No reference answered it, so `expected` is empty.
    pub unanswered: bool,
    pub output: String,
    /// The ends of the interactor's standard error.
    pub interactor_message: String,
    /// Where both are too long to compare by eye, or differ only in their spaces.
    pub difference: Option<Difference>,
    pub proven_minimal: bool,
    pub file: Option<String>,
    /// A copy under the name that each run gives to its last counterexample.
    pub copy: Option<String>,
    /// In words, and as the numbers by which `merge` finds the smallest.
    pub size: String,
    pub order: Vec<u64>,
    /// Its sizes, by the names of the spec.
    pub values: Vec<Reading>,
    /// The case before shrinking, in words.
    pub found_in: String,
    pub shrink_runs: u64,
    pub shrink_stopped_by: Option<Stop>,
    pub validated: Option<bool>,
    /// The case before shrinking, beside an input that is not validated.
    pub original: Option<OriginalRecord>,
    pub picture: Option<PictureRecord>,
    pub smaller: Option<SmallerRecord>,
    /// The values that set a grown input apart from the problem's own.
    pub outside: Vec<Outlier>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub expected: Place,
    pub output: Place,
}

/// A part of one line, with its neighbours. Long lines are cut.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// From 1.
    pub line: usize,
    pub above: Vec<String>,
    /// The line before the part, the part, and the line after it.
    pub parts: [String; 3],
    pub below: Vec<String>,
}

/// A file that `banrye.toml` takes in, and that cannot be judged.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LeftOut<Reason = Message> {
    pub path: String,
    pub reason: Reason,
}

/// A smaller input that fails in another way.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SmallerRecord {
    pub verdict: Verdict,
    pub input: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OriginalRecord {
    pub input: String,
    pub expected: String,
    pub file: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PictureRecord {
    /// One character for each cell: `.` is open, `#` a wall, and any other is shown as it is.
    pub rows: Vec<String>,
    /// Cells are (row, column), from 0.
    pub route: Vec<(usize, usize)>,
    pub start: (usize, usize),
    pub goal: (usize, usize),
    pub caption: String,
    pub steps: Vec<String>,
}

impl Report {
    pub fn status(&self) -> Status {
        let of_error = |error: &ErrorRecord| {
            if error.status == Status::Usage as u8 {
                Status::Usage
            } else {
                Status::Harness
            }
        };
        let failed = self
            .submissions
            .iter()
            .any(|submission| !self.is_as_expected(submission));
        let statuses = [
            failed.then_some(Status::Failed),
            self.interrupted.then_some(Status::Interrupted),
        ];
        self.errors
            .iter()
            .map(of_error)
            .chain(statuses.into_iter().flatten())
            .max()
            .unwrap_or(Status::Success)
    }

    /// One shard need not meet an expected failure: `merge` holds all of them to it.
    pub fn is_as_expected(&self, submission: &SubmissionRecord) -> bool {
        if (submission.grade.as_ref()).is_some_and(|grade| grade.breach.is_some()) {
            return false;
        }
        match &submission.expected_verdict {
            Some(expected) => {
                submission.verdict == *expected || (self.shard.is_some() && submission.passed())
            }
            None => submission.passed(),
        }
    }
}

impl PictureRecord {
    pub fn columns(&self) -> usize {
        self.rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0)
    }
}

impl SubmissionRecord {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Passed
    }
}
