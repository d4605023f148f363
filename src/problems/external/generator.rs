//! One of a problem's generators, and what its inputs show of its seeding.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::helper::{Helper, LONG_BYTES};
use crate::model::ProblemWarning;

/// A generator's outputs are told apart up to this many, which bounds the memory.
const MOST_TRACKED: u64 = 20_000;

/// So many of its first seeds are run twice.
const TRIED_TWICE: u64 = 4;

pub struct Generator {
    pub helper: Helper,
    pub is_unseeded: AtomicBool,
    /// How many inputs it made, and their distinct hashes.
    made: Mutex<(u64, HashSet<blake3::Hash>)>,
}

impl Generator {
    pub fn new(helper: Helper) -> Self {
        Self {
            helper,
            is_unseeded: false.into(),
            made: Mutex::default(),
        }
    }

    /// Whether the seed that gave `input` should be run again. For a long one, once is enough.
    pub fn is_on_trial(&self, input: &str) -> bool {
        let runs = self.made.lock().expect("no holder panics").0;
        runs < if input.len() > LONG_BYTES {
            1
        } else {
            TRIED_TWICE
        }
    }

    pub fn warnings(&self) -> impl Iterator<Item = ProblemWarning> {
        let unseeded = (self.is_unseeded.load(Relaxed)).then(|| self.helper.part.path.clone());
        unseeded
            .map(ProblemWarning::UnseededGenerator)
            .into_iter()
            .chain(self.repeats())
    }

    pub fn record(&self, input: &str) {
        let (count, distinct) = &mut *self.made.lock().expect("no holder panics");
        if *count < MOST_TRACKED {
            *count += 1;
            distinct.insert(blake3::hash(input.as_bytes()));
        }
    }

    fn repeats(&self) -> Option<ProblemWarning> {
        let (runs, distinct) = &*self.made.lock().expect("no holder panics");
        let (path, distinct, runs) = (self.helper.part.path.clone(), distinct.len() as u64, *runs);
        let warning = ProblemWarning::RepeatingGenerator {
            path,
            distinct,
            runs,
        };
        (runs >= 10 && distinct * 2 < runs).then_some(warning)
    }
}
