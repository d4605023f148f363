//! The sizes that a reference can do. It is mostly a brute force, and waiting for it on every
//! large input would leave no time for the small ones.

use std::sync::Mutex;
use std::time::Duration;

use crate::error::Error;
use crate::model::ProblemWarning;

/// What it gets once it has been too slow for one input.
const HASTE: Duration = Duration::from_millis(400);
/// A crash on an input past either of these is taken for a limit of the reference's own.
const MODEST: Scale = [100, 1_000_000];

/// An input's tokens and letters, and its greatest number.
pub type Scale = [u64; 2];

#[derive(Default)]
pub struct Stamina(Mutex<Known>);

#[derive(Default)]
struct Known {
    beyond: Vec<Scale>,
    least: Option<Scale>,
    greatest: Scale,
    error: Option<Error>,
}

pub fn scale(input: &str) -> Scale {
    input
        .split_ascii_whitespace()
        .fold([0, 0], |[count, greatest], token| {
            match token.parse::<i64>() {
                Ok(number) if token.len() < 20 => [count + 1, greatest.max(number.unsigned_abs())],
                _ => [count + token.len() as u64, greatest],
            }
        })
}

pub fn is_modest(scale: Scale) -> bool {
    scale[0] <= MODEST[0] && scale[1] <= MODEST[1]
}

impl Stamina {
    /// How long to wait on an input of this `scale`; `None` if it is no smaller than one that failed.
    pub fn patience(&self, scale: Scale, usual: Duration) -> Option<Duration> {
        let known = self.0.lock().expect("no holder panics");
        let is_beyond = known
            .beyond
            .iter()
            .any(|it| scale[0] >= it[0] && scale[1] >= it[1] / 2);
        (!is_beyond).then_some(if known.beyond.is_empty() {
            usual
        } else {
            HASTE
        })
    }

    pub fn has_answered(&self) -> bool {
        self.0.lock().expect("no holder panics").greatest != [0; 2]
    }

    pub fn answered(&self, scale: Scale) {
        let greatest = &mut self.0.lock().expect("no holder panics").greatest;
        *greatest = [0, 1].map(|at| greatest[at].max(scale[at]));
    }

    /// With the `error`, unless it only ran out of time or memory.
    pub fn failed(&self, scale: Scale, error: Option<Error>) {
        let mut known = self.0.lock().expect("no holder panics");
        known.beyond.extend(error.is_none().then_some(scale));
        known.least = known.least.into_iter().chain([scale]).min();
        known.error = known.error.take().or(error);
    }

    pub fn warning(&self) -> Option<ProblemWarning> {
        let known = self.0.lock().expect("no holder panics");
        Some(ProblemWarning::Unanswered {
            least: known.least?,
            greatest: known.greatest,
            error: known.error.clone(),
        })
    }
}
