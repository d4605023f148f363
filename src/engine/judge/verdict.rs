//! What can be said of a submission. A failure of the harness is an `Error`, never one of these.

use std::fmt;
use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Passed,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Flaky,
    CompileError,
}

impl Verdict {
    const ALL: [Self; 8] = [
        Self::Passed,
        Self::WrongAnswer,
        Self::RuntimeError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::Flaky,
        Self::CompileError,
    ];

    /// The spelling in reports and in `banrye.toml`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::Flaky => "flaky",
            Self::CompileError => "compile-error",
        }
    }

    pub fn is_limit(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for Verdict {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let known = Self::ALL.into_iter().find(|verdict| verdict.id() == id);
        known.ok_or_else(|| {
            format!(
                "`{id}` is not a verdict; use one of {}",
                Self::ALL.map(Self::id).join(", ")
            )
        })
    }
}
