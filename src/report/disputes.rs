//! A tie among a package's submissions. A search judges one side by the other's answer, and so finds
//! only one of them; the report holds both alike.

use std::mem::swap;

use super::stored::{Report, SubmissionRecord};
use crate::model::Verdict;

impl Report {
    /// The rivals of a disputed submission have not passed either.
    pub(super) fn share_disputes(&mut self) {
        let disputed = self.submissions.iter().filter(|own| !own.rivals.is_empty());
        for found in Vec::from_iter(disputed.cloned()) {
            for record in &mut self.submissions {
                if record.passed() && found.rivals.contains(&record.path) {
                    record.take_other_side(&found);
                }
            }
        }
    }
}

impl SubmissionRecord {
    fn take_other_side(&mut self, disputed: &Self) {
        self.verdict = Verdict::Disputed;
        self.rivals = vec![disputed.path.clone()];
        (self.unfinished, self.few_cases) = (false, None);
        self.cause.clone_from(&disputed.cause);
        self.repeat.clone_from(&disputed.repeat);
        self.replay.clone_from(&disputed.replay);
        self.counterexample.clone_from(&disputed.counterexample);
        if let Some(found) = &mut self.counterexample {
            swap(&mut found.expected, &mut found.output);
            if let Some(difference) = &mut found.difference {
                swap(&mut difference.expected, &mut difference.output);
            }
        }
    }
}
