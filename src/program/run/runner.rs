//! The one interface for running: a worker's lasting runner for one program.

use super::cold::Cold;
use super::warm::{Served, Warm};
use super::{Outcome, Program, Start};
use crate::error::Result;

/// A server that is lost or near a limit costs more than a cold run. Once that has happened
/// this often, and in over a tenth of the runs, the runner stays cold.
const SETBACKS_ALLOWED: u64 = 3;

/// Where each process hashes in its own way, a server is replaced after this many runs, after twice
/// as many, and so on, and then at even steps.
const RESEED_AFTER: u64 = 8;
const RESEED_EVERY: u64 = 512;

pub struct Runner {
    program: Program,
    cold: Option<Cold>,
    warm: Option<Warm>,
    warm_runs: u64,
    setbacks: u64,
}

impl Runner {
    /// Starts nothing until the first run.
    pub fn new(program: Program) -> Self {
        Self {
            program,
            cold: None,
            warm: None,
            warm_runs: 0,
            setbacks: 0,
        }
    }

    /// A warm run needs a server and must stay far from its limits; otherwise it is run cold.
    /// `argument` is empty unless the program takes one.
    pub fn run(&mut self, start: Start, input: &str, argument: &str) -> Result<Outcome> {
        let input = input.as_bytes();
        if start == Start::Warm
            && let Some(outcome) = self.serve(input, argument)?
        {
            return Ok(outcome);
        }
        let mut cold = match self.cold.take() {
            Some(cold) => cold,
            None => Cold::start(&self.program)?,
        };
        // After an error the launcher may be in mid-run, so it is not put back.
        let outcome = cold.run(&self.program, input, argument)?;
        self.cold = Some(cold);
        Ok(outcome)
    }

    fn serve(&mut self, input: &[u8], argument: &str) -> Result<Option<Outcome>> {
        let given_up = self.setbacks >= SETBACKS_ALLOWED && self.setbacks * 10 > self.warm_runs;
        let Some(server) = self.program.server.as_ref().filter(|_| !given_up) else {
            self.warm = None;
            return Ok(None);
        };
        let warm = match self.warm.take() {
            Some(warm) => Some(warm),
            None => Warm::start(&self.program, server)?,
        };
        let Some(mut warm) = warm else {
            self.program.server = None;
            return Ok(None);
        };
        self.warm_runs += 1;
        let served = warm.run(&self.program, input, argument)?;
        if !matches!(served, Served::Done(_)) {
            self.setbacks += 1;
        }
        let runs = self.warm_runs;
        let is_due =
            runs >= RESEED_AFTER && runs.is_power_of_two() || runs.is_multiple_of(RESEED_EVERY);
        if matches!(served, Served::Done(_) | Served::NearLimit)
            && !(is_due && self.program.hashes_at_random)
        {
            self.warm = Some(warm);
        }
        Ok(match served {
            Served::Done(outcome) | Served::Last(outcome) => Some(outcome),
            Served::NearLimit | Served::Lost => None,
        })
    }
}
