//! `NAME.json`: where a saved case came from, and the version of the corpus format.

use std::path::Path;

use serde::Serialize;

use crate::error::{Error, Result};
use crate::model::Verdict;

const FORMAT: u64 = 1;

#[derive(Debug, Serialize)]
pub struct Record {
    format: u64,
    version: &'static str,
    submission: String,
    verdict: Verdict,
    seed: u64,
}

impl Record {
    pub fn new(submission: &str, verdict: Verdict, seed: u64) -> Self {
        Self {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION"),
            submission: submission.to_owned(),
            verdict,
            seed,
        }
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data") + "\n"
    }
}

/// Refuses a case that a later release wrote in a format that this one would misread.
pub(super) fn check_format(path: &Path, json: &str) -> Result<()> {
    let record = serde_json::from_str::<serde_json::Value>(json).ok();
    match record.and_then(|record| record["format"].as_u64()) {
        Some(format) if format > FORMAT => Err(Error::usage(format!(
            "{} is in corpus format {format}, and this banrye reads up to {FORMAT}. Upgrade banrye",
            path.display()
        ))),
        _ => Ok(()),
    }
}
