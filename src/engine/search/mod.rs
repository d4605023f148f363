//! The search: run a sequence of cases, and follow each failure to a saved counterexample.

mod costliest;
mod findings;
mod growth;
mod investigate;
mod leak;
mod minimize;
mod sequence;
mod sweep;
mod tally;
mod under_test;

use std::time::Duration;

pub use findings::{Blame, Counterexample, Findings, Judged, Measured, Suspect};
pub use sweep::search;

use crate::engine::corpus::Corpus;
use crate::model::{Case, Plan, Shard};

#[derive(Debug, Clone, Default)]
pub struct Settings {
    /// To run before all others. They need no answers yet.
    pub given: Vec<Case>,
    pub replay: Option<Corpus>,
    pub plan: Plan,
    /// How many cases to generate, over all shards. With `None`, `time` or the problem ends them.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    /// So many generated cases are run even when the time is up.
    pub assured: u64,
    pub shard: Option<Shard>,
    /// Run the sanitizers on every case, and let their finds fail a submission.
    pub sanitize: bool,
    /// `None` reports a failure on the input where it was found, and no more.
    pub shrinking: Option<Shrinking>,
    pub save: Option<Corpus>,
}

impl Settings {
    /// For one of so many searches that have the time between them.
    pub fn share_time(&mut self, searches: u32) {
        (self.time, self.assured) = (self.time.map(|time| time / searches), sequence::BATCH);
    }
}

/// The user's budget for shrinking. What is left open depends on the program and the failure.
#[derive(Debug, Clone, Copy, Default)]
pub struct Shrinking {
    pub runs: Option<u64>,
    pub time: Option<Duration>,
    /// Go on to look for the name of the mistake.
    pub diagnoses: bool,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::judge::Judge;
    use crate::engine::mock::Counting;
    use crate::error::Error;

    fn without_submissions(problem: Counting, shard: Option<Shard>) -> Findings<'static> {
        let settings = Settings {
            cases: Some(100),
            shard,
            ..Settings::default()
        };
        search(
            &Judge::new(&problem, 3, Default::default()).unwrap(),
            &[],
            &settings,
            &|_| {},
        )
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
