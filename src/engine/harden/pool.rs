//! The cases that tests are chosen from.

use std::collections::HashMap;
use std::ops::Deref;
use std::time::{Duration, Instant};

use crate::engine::judge::{Judge, Worker};
use crate::error::{Error, Result};
use crate::locale::{Phrase, message};
use crate::model::{Case, FIXED, Plan, References, Size};

/// Of the usual mix, which starts with the extremes; and of each family.
const MIXED: u64 = 2000;
const OF_EACH_FAMILY: u64 = 60;
pub const AT_ONCE: u64 = 100;
/// Drawing stops here, and for the mix or one family at half of it, where many inputs are large.
const MOST_BYTES: usize = 128 << 20;
/// For a reference that is slow even on small inputs. The first few of each are drawn regardless.
const TIME_FOR_THE_MIX: Duration = Duration::from_secs(6);
const TIME_FOR_A_FAMILY: Duration = Duration::from_millis(600);
const ASSURED: u64 = 8;
/// An interpreted reference gets this share of the runs.
const INTERPRETED_SHARE: f64 = 0.45;
const LONG_BYTES: usize = 20_000;

#[derive(Debug)]
pub struct Candidate {
    pub case: Case,
    pub size: Size,
    pub measures: Vec<(Phrase, u64)>,
}

#[derive(Default)]
pub struct Pool {
    candidates: Vec<Candidate>,
    /// The places of the cases that belong in any test set, and of those that may be in none.
    pub essentials: Vec<usize>,
    pub barred: Vec<usize>,
    /// The tests will join those of a package.
    pub is_for_additions: bool,
    places: HashMap<blake3::Hash, usize>,
    bytes: usize,
    max_input_bytes: usize,
    answers_all: bool,
    is_interpreted: bool,
    pub was_cut_short: bool,
}

impl Deref for Pool {
    type Target = [Candidate];

    fn deref(&self) -> &[Candidate] {
        &self.candidates
    }
}

impl Pool {
    /// Unless it `answers_all`, a long input gets no answer yet.
    pub fn new(max_input_bytes: usize, answers_all: bool, is_interpreted: bool) -> Self {
        Self {
            max_input_bytes,
            answers_all,
            is_interpreted,
            ..Self::default()
        }
    }

    /// Draws up to `cases` of the usual mix, and of each family.
    pub fn draw(&mut self, judge: &Judge, plan: &Plan, cases: u64) -> Result<()> {
        self.draw_family(judge, plan, self.mixed().min(cases), Some(TIME_FOR_THE_MIX))?;
        for family in judge.problem.families() {
            if self.is_for_additions && family.name == FIXED {
                continue;
            }
            let plan = Plan {
                family: Some(family.name),
                ..plan.clone()
            };
            if judge.problem.check_plan(&plan).is_err() {
                continue;
            }
            if let Some(count) = family.essentials {
                let places = self.draw_family(judge, &plan, count.min(cases), None)?;
                self.essentials.extend(places);
            } else {
                self.draw_family(
                    judge,
                    &plan,
                    self.affordable(OF_EACH_FAMILY).min(cases),
                    Some(TIME_FOR_A_FAMILY),
                )?;
            }
        }
        if self.is_empty() {
            return Err(Error::Usage(message!("no-candidates")));
        }
        Ok(())
    }

    /// How many cases of the usual mix it draws.
    pub fn mixed(&self) -> u64 {
        self.affordable(MIXED)
    }

    /// So many `runs` of a compiled reference, or fewer of an interpreted one.
    pub fn affordable(&self, runs: u64) -> u64 {
        if self.is_interpreted {
            (runs as f64 * INTERPRETED_SHARE) as u64
        } else {
            runs
        }
    }

    pub fn is_unanswered(&self, place: usize) -> bool {
        !self.answers_all && self[place].case.input.len() > LONG_BYTES
    }

    /// With no `time`, the cases are essential, and are drawn however full the pool is.
    fn draw_family(
        &mut self,
        judge: &Judge,
        plan: &Plan,
        count: u64,
        time: Option<Duration>,
    ) -> Result<Vec<usize>> {
        let (mut places, answers_all) = (Vec::new(), self.answers_all);
        let own_end = self.bytes + MOST_BYTES / 2;
        let most_bytes = if time.is_some() {
            own_end.min(MOST_BYTES)
        } else {
            own_end
        };
        // A problem with fault models runs no program, and its tests owe nothing to the clock.
        let is_timed = judge.problem.abilities().model_faults.is_none();
        let deadline = time.filter(|_| is_timed).map(|time| Instant::now() + time);
        let has_time = |index: &u64| {
            *index < ASSURED || deadline.is_none_or(|deadline| Instant::now() < deadline)
        };
        let make = |worker: &mut Worker, index| match worker
            .session
            .generate(plan, index)?
            .map(|made| made.into_case(index))
        {
            Some(case) if answers_all || case.input.len() <= LONG_BYTES => {
                worker.solve(case, References::Fast).map(Some)
            }
            long => Ok(long),
        };
        for start in (0..count).step_by(AT_ONCE as usize) {
            if self.bytes >= most_bytes {
                break;
            }
            let indices = start..count.min(start + AT_ONCE);
            let made =
                judge.map_until(indices.clone().take_while(has_time), make, Option::is_none)?;
            let has_ended = made.last().is_some_and(Option::is_none);
            self.was_cut_short |= !has_ended && made.len() < indices.count();
            places.extend(self.add(judge, made.into_iter().flatten().collect())?);
        }
        Ok(places)
    }

    /// Gives the places of `cases` in the pool, but for those too large for the format or the reference.
    pub fn add(&mut self, judge: &Judge, mut cases: Vec<Case>) -> Result<Vec<usize>> {
        cases
            .retain(|case| case.input.len() <= self.max_input_bytes && !case.is_beyond_reference());
        let climb = judge.problem.abilities().climb;
        let candidates = judge.map(cases, |_, case| {
            Ok(Candidate {
                size: judge.problem.size(&case.input),
                measures: climb.map_or(Vec::new(), |climb| climb.measures(&case.input)),
                case,
            })
        })?;
        let place = |candidate: Candidate| {
            let (input, answer) = (&candidate.case.input, candidate.case.expected());
            let (hash, bytes) = (blake3::hash(input.as_bytes()), input.len() + answer.len());
            *self.places.entry(hash).or_insert_with(|| {
                self.bytes += bytes;
                self.candidates.push(candidate);
                self.candidates.len() - 1
            })
        };
        Ok(candidates.into_iter().map(place).collect())
    }
}
