//! Which of a package's references have a say on a new input. None of them is an oracle: each is only
//! a submission that has passed the tests.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

use super::super::programs::Reference;
use crate::model::{Agreement, Jury};

/// More would add little but time, unless each must keep the time limit.
const MOST_VOTERS: usize = 5;

#[derive(Default)]
pub struct Bench {
    /// That of the package, once it is known.
    pub time_limit: OnceLock<Duration>,
    seats: OnceLock<Seats>,
}

/// By the positions of the references.
pub struct Seats {
    pub voters: Vec<usize>,
    pub witnesses: Vec<usize>,
    pub agreement: Agreement,
}

impl Bench {
    pub fn seat(&self, jury: &Jury, references: &[Reference]) {
        let positions = |paths: &[PathBuf]| {
            let position = |path: &PathBuf| {
                references
                    .iter()
                    .position(|own| own.helper.part.path == *path)
            };
            Vec::from_iter(paths.iter().filter_map(position))
        };
        let mut voters = positions(&jury.voters);
        if jury.agreement != Agreement::UnanimousInTime {
            voters.truncate(MOST_VOTERS);
        }
        // A reference that the user has named is none of the package's.
        if voters.is_empty() {
            return;
        }
        self.seats.get_or_init(|| Seats {
            voters,
            witnesses: positions(&jury.witnesses),
            agreement: jury.agreement,
        });
    }

    /// Where none were chosen, the first of the `references` vote.
    pub fn seats(&self, references: &[Reference]) -> &Seats {
        self.seats.get_or_init(|| Seats {
            voters: (0..references.len().min(MOST_VOTERS)).collect(),
            witnesses: Vec::new(),
            agreement: Agreement::Unanimous,
        })
    }

    pub fn first_voter(&self) -> usize {
        self.seats.get().map_or(0, |seats| seats.voters[0])
    }
}
