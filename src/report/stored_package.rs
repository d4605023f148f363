//! What the stored report holds of a package's own tests. The rules of `stored.rs` hold here too.

use serde::{Deserialize, Serialize};

use crate::model::Verdict;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackageRecord {
    /// `kattis`, `polygon` or `library-checker`.
    pub format: String,
    /// That of `--group`.
    pub group: Option<String>,
    pub tests: u64,
    pub groups: Vec<String>,
    /// Whether it has a validator that could be run.
    pub validated: bool,
    pub illegal_tests: Vec<String>,
    pub time_limit_seconds: f64,
    pub time_limit_inferred: bool,
}

/// One submission on the package's tests.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GradeRecord {
    /// That of its file or folder.
    pub name: String,
    /// In the package's own words. Empty for a program that the user has named.
    pub expected: String,
    pub verdict: Verdict,
    /// The one that gave it that verdict.
    pub test: Option<String>,
    /// How many were run.
    pub tests: u64,
    /// Of its slowest run.
    pub seconds: f64,
    /// One for each of the package's groups; `None` for one that it was not run to the end of.
    pub groups: Vec<Option<Verdict>>,
    /// How that differs from what is expected of it.
    pub breach: Option<String>,
    /// It should fail, and does not.
    pub let_through: bool,
}
