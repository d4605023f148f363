//! The shrink loop: the best input so far, the cache, the budget and the proof of minimality.
//! The problem's passes only propose; whether a candidate fails is the caller's to say.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::model::{Problem, Shrinker, Size, Stopped};

/// Enumerated inputs are handed over this many at a time, to be run in parallel.
const CHUNK: usize = 64;

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// Counted so that the result repeats.
    pub runs: u64,
    /// A cap.
    pub time: Duration,
    /// For failures that are costly to reproduce: how many may be met on the way.
    pub failures: Option<u64>,
}

/// Which part of the budget ended the work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Runs,
    Time,
    Failures,
}

#[derive(Debug)]
pub struct Shrunk {
    pub input: String,
    /// Every legal input with fewer units was run, and none failed.
    pub proven_minimal: bool,
    pub runs: u64,
    pub stop: Option<Stop>,
    /// What cut the work short. `input` is still the best so far.
    pub error: Option<Error>,
}

/// The caller's side of shrinking.
pub trait Tester {
    /// The position of the first candidate that is legal and fails in the same way.
    fn first_failing(&mut self, candidates: &[String]) -> Result<Option<usize>>;

    fn progress(&mut self, _runs: u64, _best: &str) {}
}

pub fn shrink(
    problem: &dyn Problem,
    input: String,
    budget: Budget,
    tester: &mut dyn Tester,
) -> Shrunk {
    let mut state = State {
        problem,
        tester,
        budget,
        started: Instant::now(),
        size: problem.size(&input),
        tried: HashSet::new(),
        hasher: RandomState::new(),
        failures: 0,
        shrunk: Shrunk {
            input,
            proven_minimal: false,
            runs: 0,
            stop: None,
            error: None,
        },
    };
    loop {
        state.simplify();
        if state.enumerate() != Ok(true) {
            return state.shrunk;
        }
    }
}

struct State<'a> {
    problem: &'a dyn Problem,
    tester: &'a mut dyn Tester,
    budget: Budget,
    started: Instant,
    size: Size,
    /// Hashes of the candidates that did not fail.
    tried: HashSet<u64>,
    hasher: RandomState,
    failures: u64,
    shrunk: Shrunk,
}

impl State<'_> {
    fn simplify(&mut self) {
        loop {
            let (problem, before) = (self.problem, self.failures);
            if problem.simplify(self).is_err() || self.failures == before {
                return;
            }
        }
    }

    /// Runs the inputs with fewer units, and says whether one of them failed.
    fn enumerate(&mut self) -> Result<bool, Stopped> {
        let Some(mut smaller) = self.problem.smaller_inputs(&self.shrunk.input) else {
            return Ok(false);
        };
        // A time-out must be met with the other workers idle.
        let chunk = if self.budget.failures.is_some() {
            1
        } else {
            CHUNK
        };
        loop {
            let room = (self.budget.runs - self.shrunk.runs).clamp(1, chunk as u64) as usize;
            let candidates: Vec<String> = smaller
                .inputs
                .by_ref()
                .filter(|input| self.is_new(input))
                .take(room)
                .collect();
            if candidates.is_empty() {
                self.shrunk.proven_minimal = smaller.complete;
                return Ok(false);
            }
            if self.run(candidates, 0)? {
                return Ok(true);
            }
        }
    }

    fn is_new(&self, candidate: &str) -> bool {
        !self.tried.contains(&self.hasher.hash_one(candidate))
    }

    /// Runs `candidates` up to the first that fails, if the budget has over `spared` failures left.
    fn run(&mut self, mut candidates: Vec<String>, spared: u64) -> Result<bool, Stopped> {
        self.afford(spared)?;
        let found = self.tester.first_failing(&candidates).map_err(|error| {
            self.shrunk.error = Some(error);
            Stopped
        })?;
        let passed = &candidates[..found.unwrap_or(candidates.len())];
        self.tried.extend(
            passed
                .iter()
                .map(|candidate| self.hasher.hash_one(candidate.as_str())),
        );
        self.shrunk.runs += passed.len() as u64;
        if let Some(at) = found {
            self.shrunk.runs += 1;
            self.failures += 1;
            self.shrunk.input = candidates.swap_remove(at);
            self.size = self.problem.size(&self.shrunk.input);
        }
        self.tester.progress(self.shrunk.runs, &self.shrunk.input);
        Ok(found.is_some())
    }

    fn afford(&mut self, spared: u64) -> Result<(), Stopped> {
        let stop = if self.shrunk.error.is_some() {
            return Err(Stopped);
        } else if self.shrunk.runs >= self.budget.runs {
            Stop::Runs
        } else if self.started.elapsed() >= self.budget.time {
            Stop::Time
        } else if self
            .budget
            .failures
            .is_some_and(|most| self.failures + spared >= most)
        {
            Stop::Failures
        } else {
            return Ok(());
        };
        self.shrunk.stop = Some(stop);
        Err(Stopped)
    }
}

impl Shrinker for State<'_> {
    fn best(&self) -> &str {
        &self.shrunk.input
    }

    fn attempt(&mut self, candidate: &str) -> Result<bool, Stopped> {
        let is_smaller = (self.problem.size(candidate), candidate) < (self.size, self.best());
        if !is_smaller || !self.is_new(candidate) {
            // Passes that only propose what is known must still end in time.
            return if self.started.elapsed() < self.budget.time {
                Ok(false)
            } else {
                self.afford(0).map(|()| false)
            };
        }
        // The last costly failure is kept for the enumeration, whose first is the smallest of all.
        self.run(vec![candidate.to_owned()], 1)
    }
}

#[cfg(test)]
mod tests;
