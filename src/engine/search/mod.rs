//! The search: run a sequence of cases, and pursue each failure to a saved counterexample.

mod event;
mod findings;
mod lane;
mod minimize;
mod pursue;
mod search;
mod sequence;

use std::time::Duration;

pub use event::{Event, Observer};
pub use findings::{Counterexample, Findings, Judged, Measured, Place};
pub use sequence::Shard;

use crate::engine::corpus::Corpus;
use crate::engine::judge::Judge;
use crate::error::Result;
use crate::model::Plan;
use crate::program::build::Submission;

#[derive(Debug, Clone, Default)]
pub struct Settings {
    /// Inputs to run before all others, each with its name.
    pub given: Vec<(String, String)>,
    pub replay: Option<Corpus>,
    pub plan: Plan,
    /// How many cases to generate, over all shards. With `None`, `time` or the problem ends them.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    pub shard: Option<Shard>,
    /// Run the sanitizers on every case, and let their finds fail a submission.
    pub sanitize: bool,
    /// `None` reports a failure on the input where it was found, and no more.
    pub shrinking: Option<Shrinking>,
    pub save: Option<Corpus>,
}

/// The user's budget for shrinking. What is left open depends on the program and the failure.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shrinking {
    pub runs: Option<u64>,
    pub time: Option<Duration>,
    /// Go on to look for the name of the mistake.
    pub diagnoses: bool,
}

/// With no submissions, the problem's references are held against each other.
/// Errors that end the search early are among the findings, beside what was found before them.
pub fn stress(
    judge: &Judge,
    submissions: &[Submission],
    settings: &Settings,
    observer: &Observer,
) -> Result<Findings> {
    judge.problem.check_plan(&settings.plan)?;
    Ok(search::Search::new(judge, submissions, settings, observer).run())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use crate::model::mock::Counting;

    fn without_submissions(problem: Counting, shard: Option<Shard>) -> Findings {
        let settings = Settings {
            cases: Some(100),
            shard,
            ..Settings::default()
        };
        stress(&Judge::new(&problem, 3).unwrap(), &[], &settings, &|_| {}).unwrap()
    }

    #[test]
    fn a_disagreement_of_the_references_is_an_error_with_a_shrunk_input() {
        let findings = without_submissions(
            Counting {
                broken_from: Some(1234),
            },
            None,
        );
        assert!(
            matches!(&findings.errors[..], [Error::Disagreement { input, .. }] if input == "1234\n")
        );
    }

    #[test]
    fn shards_add_up_to_the_whole() {
        let cases =
            |index| without_submissions(Counting::default(), Some(Shard { index, count: 7 })).cases;
        assert_eq!((1..=7).map(cases).sum::<u64>(), 100);
    }
}
