//! A validator as it is asked about inputs that it was not written for.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::super::parts::ValidatorArguments;
use super::super::programs::{Helper, LONG_BYTES, Validation};
use crate::program::run::{Ending, Limit, Start};
use crate::spec;

/// A validator was written for small inputs too, and may be quadratic.
const PATIENCE: Duration = Duration::from_secs(4);

/// One worker's validator for grown inputs. What it cannot pass in time counts as refused.
pub struct Gate<'f> {
    validation: Validation<'f>,
    /// The fewest bytes that it was too slow for, on any worker.
    too_slow: &'f AtomicUsize,
}

impl<'f> Gate<'f> {
    pub fn new(
        validators: &'f [Helper],
        subtasks: &[ValidatorArguments],
        too_slow: &'f AtomicUsize,
    ) -> Self {
        Self {
            validation: Validation::new(validators, subtasks, Some(PATIENCE)),
            too_slow,
        }
    }

    /// What the validator said. `None` if it has accepted `input`.
    fn objection(&mut self, start: Start, input: &str) -> Option<String> {
        if input.len() >= self.too_slow.load(Relaxed) / 2 {
            return Some(String::new());
        }
        // A warm run that takes long is only run again.
        let start = if input.len() > LONG_BYTES {
            Start::Cold
        } else {
            start
        };
        let Ok(refusal) = self.validation.refusal(start, input) else {
            return Some(String::new());
        };
        let outcome = refusal?;
        if outcome.ending == Ending::Exceeded(Limit::Cpu) && input.len() > LONG_BYTES {
            self.too_slow.fetch_min(input.len(), Relaxed);
        }
        Some(outcome.stderr)
    }
}

impl spec::Validator for Gate<'_> {
    fn accepts(&mut self, input: &str) -> bool {
        self.objection(Start::Warm, input).is_none()
    }

    fn refusal(&mut self, input: &str) -> Option<String> {
        self.objection(Start::Cold, input)
    }
}
