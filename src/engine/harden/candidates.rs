//! The pool of inputs that tests are chosen from.

use std::collections::HashMap;
use std::ops::{Deref, Range};

use super::goals::Goals;
use super::{Settings, climb};
use crate::engine::judge::Judge;
use crate::engine::search::{Event, Observer};
use crate::error::{Error, Result};
use crate::model::{Case, Plan, References, Size};

/// Of the usual mix, which starts with the extremes; and of each family.
pub const MIXED: u64 = 2000;
const OF_EACH_FAMILY: u64 = 60;
const AT_ONCE: u64 = 100;
/// Drawing stops here, for problems whose every input is large.
const MOST_BYTES: usize = 128 << 20;

#[derive(Debug)]
pub struct Candidate {
    pub input: String,
    pub expected: String,
    pub family: String,
    pub size: Size,
    pub measures: Vec<(&'static str, u64)>,
}

pub struct Pool {
    candidates: Vec<Candidate>,
    places: HashMap<blake3::Hash, usize>,
    bytes: usize,
    max_input_bytes: usize,
}

impl Deref for Pool {
    type Target = [Candidate];

    fn deref(&self) -> &[Candidate] {
        &self.candidates
    }
}

/// The pool, and the goals that need no program.
pub fn prepare(judge: &Judge, settings: &Settings, observer: &Observer) -> Result<(Pool, Goals)> {
    observer(Event::Working("Drawing candidates"));
    let mut pool = Pool {
        candidates: Vec::new(),
        places: HashMap::new(),
        bytes: 0,
        max_input_bytes: settings.max_input_bytes,
    };
    pool.draw(judge, &settings.plan, MIXED.min(settings.cases))?;
    for family in judge.problem.families() {
        let plan = Plan {
            family: Some(family.name),
            ..settings.plan.clone()
        };
        if judge.problem.check_plan(&plan).is_ok() {
            pool.draw(judge, &plan, OF_EACH_FAMILY.min(settings.cases))?;
        }
    }
    if pool.is_empty() {
        return Err(Error::usage(
            "there is no case to choose tests from. Raise --cases, or add a generator whose inputs fit the format",
        ));
    }
    observer(Event::Working("Climbing"));
    pool.add(judge, climb::on_measures(judge, &pool, settings.plan.seed)?)?;
    observer(Event::Working("Running the fault models"));
    let goals = Goals::of(judge, &pool)?;
    Ok((pool, goals))
}

pub fn generate(judge: &Judge, plan: &Plan, indices: Range<u64>) -> Result<Vec<Case>> {
    let indices: Vec<u64> = indices.collect();
    let cases = judge.map_until(
        &indices,
        |worker, &index| worker.session.generate(plan, index),
        Option::is_none,
    )?;
    Ok(cases.into_iter().flatten().collect())
}

impl Pool {
    fn draw(&mut self, judge: &Judge, plan: &Plan, count: u64) -> Result<()> {
        for start in (0..count).step_by(AT_ONCE as usize) {
            if self.bytes < MOST_BYTES {
                self.add(
                    judge,
                    generate(judge, plan, start..count.min(start + AT_ONCE))?,
                )?;
            }
        }
        Ok(())
    }

    /// Gives the places of `cases` in the pool, but for those too large for the format.
    pub fn add(&mut self, judge: &Judge, mut cases: Vec<Case>) -> Result<Vec<usize>> {
        cases.retain(|case| case.input.len() <= self.max_input_bytes);
        let candidates = judge.map(&cases, |worker, case| {
            Ok(Candidate {
                input: case.input.clone(),
                expected: worker.session.answer(&case.input, References::Fast)?,
                family: case.family.clone(),
                size: judge.problem.size(&case.input),
                measures: judge.problem.measures(&case.input),
            })
        })?;
        let place = |candidate: Candidate| {
            *self
                .places
                .entry(blake3::hash(candidate.input.as_bytes()))
                .or_insert_with(|| {
                    self.bytes += candidate.input.len() + candidate.expected.len();
                    self.candidates.push(candidate);
                    self.candidates.len() - 1
                })
        };
        Ok(candidates.into_iter().map(place).collect())
    }
}
