//! What can be said of a submission. A failure of the harness is an `Error`, never one of these.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Flaky,
    CompileError,
    /// As many of a package's submissions give its answer as give another. It accuses neither side.
    Disputed,
}

impl Verdict {
    pub fn is_limit(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}

/// A set of verdicts, with a bit for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Verdicts(u16);

impl Verdicts {
    pub const NONE: Self = Self(0);
    pub const ANY: Self = Self(u16::MAX);
    pub const PASSED: Self = Self::NONE.with(Verdict::Passed);
    pub const FAILED: Self = Self(!Self::PASSED.0);

    pub const fn with(self, verdict: Verdict) -> Self {
        Self(self.0 | 1 << verdict as u16)
    }

    pub const fn without(self, verdict: Verdict) -> Self {
        Self(self.0 & !Self::NONE.with(verdict).0)
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, verdict: Verdict) -> bool {
        self.with(verdict) == self
    }

    /// The one that stands for them all, where only one can be told.
    pub fn usual_failure(self) -> Option<Verdict> {
        let usual = [
            Verdict::WrongAnswer,
            Verdict::RuntimeError,
            Verdict::TimeLimit,
            Verdict::MemoryLimit,
        ];
        usual.into_iter().find(|verdict| self.has(*verdict))
    }
}

/// The spelling in JSON and in `banrye.toml`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
