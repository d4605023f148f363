//! What an origin says of a problem, beside its files.

use std::time::Duration;

use crate::model::{Comparison, Limits, NamedFiles};
use crate::text;

const USUAL_TIME: Duration = Duration::from_secs(2);
const USUAL_MEMORY_BYTES: u64 = 256 << 20;

/// What is `None` or `false` has not been said.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Facts {
    pub title: Option<String>,
    pub time: Option<Duration>,
    pub memory_bytes: Option<u64>,
    pub output_bytes: Option<u64>,
    /// Whether the judge gives slower languages more.
    pub has_allowances: Option<bool>,
    pub comparison: Comparison,
    pub files: NamedFiles,
    /// Its programs are someone else's, and its submissions mostly finished.
    pub is_in_library: bool,
    pub is_from_boj: bool,
    pub is_interactive: bool,
    pub has_no_input: bool,
    pub has_many_answers: bool,
    /// Submissions get points, which a checker might try to set.
    pub is_scored: bool,
    /// One of its validators cannot be run, so it may have a rule that nothing checks.
    pub has_lost_validator: bool,
}

impl Facts {
    /// With what `other` says, wherever this is silent.
    pub fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            time: self.time.or(other.time),
            memory_bytes: self.memory_bytes.or(other.memory_bytes),
            output_bytes: self.output_bytes.or(other.output_bytes),
            has_allowances: self.has_allowances.or(other.has_allowances),
            comparison: self.comparison.or(other.comparison),
            files: NamedFiles {
                input: self.files.input.or(other.files.input),
                output: self.files.output.or(other.files.output),
            },
            is_in_library: self.is_in_library || other.is_in_library,
            is_from_boj: self.is_from_boj || other.is_from_boj,
            is_interactive: self.is_interactive || other.is_interactive,
            has_no_input: self.has_no_input || other.has_no_input,
            has_many_answers: self.has_many_answers || other.has_many_answers,
            is_scored: self.is_scored || other.is_scored,
            has_lost_validator: self.has_lost_validator || other.has_lost_validator,
        }
    }

    /// Whether a right program must read its standard input.
    pub fn needs_reading(&self) -> bool {
        !self.has_no_input && self.files.input.is_none()
    }

    pub fn limits(&self) -> Limits {
        Limits {
            time: self.time.unwrap_or(USUAL_TIME),
            memory_bytes: self.memory_bytes.unwrap_or(USUAL_MEMORY_BYTES),
            output_bytes: self.output_bytes.unwrap_or(text::MAX_ANSWER_BYTES),
            has_allowances: self.has_allowances.unwrap_or(true),
        }
    }
}
