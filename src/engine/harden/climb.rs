//! Hill climbing, for a fixed number of steps, on the quantities that programs bound wrongly.

use std::cmp::Reverse;

use super::candidates::Pool;
use crate::engine::judge::{Judge, Start, Subject, Worker};
use crate::error::Result;
use crate::model::{Case, Problem, References, Rng, case_rng};
use crate::program::run::interrupt;

const STEPS: usize = 400;
/// Each of these is a cold run of the program on a large input.
const TIMED_STEPS: usize = 100;
const TIMED_STARTS: usize = 20;

/// For each measure, the end of a climb from the pool's best.
pub fn on_measures(judge: &Judge, pool: &Pool, seed: u64) -> Result<Vec<Case>> {
    let problem = judge.problem;
    let measures: Vec<usize> = (0..pool[0].measures.len()).collect();
    judge.map(&measures, |_, &measure| {
        let start = pool
            .iter()
            .min_by_key(|candidate| Reverse(candidate.measures[measure].1))
            .expect("not empty");
        let mut rng = case_rng(seed, u64::MAX - measure as u64);
        climb(problem, start.input.clone(), STEPS, &mut rng, |input| {
            Ok(problem.measures(input)[measure].1)
        })
    })
}

/// The end of a climb on the CPU time of `subject`, from the slowest of the largest candidates.
pub fn on_time(judge: &Judge, subject: &Subject, pool: &Pool, seed: u64) -> Result<Vec<Case>> {
    let limit = subject.program.limits.cpu.as_micros() as u64;
    let time = |worker: &mut Worker, input: &str| -> Result<u64> {
        let test = worker.test(input.to_owned(), References::Fast)?;
        Ok(worker
            .trial(subject, &test, Start::Cold)?
            .outcome
            .usage
            .unwrap_or_default()
            .cpu
            .as_micros() as u64)
    };
    let mut largest: Vec<_> = pool.iter().collect();
    largest.sort_by_key(|candidate| Reverse(candidate.size.units));
    largest.truncate(TIMED_STARTS);
    let times = judge.map_until(
        &largest,
        |worker, candidate| time(worker, &candidate.input),
        |&time| time >= limit,
    )?;
    let (slowest, start) = times
        .iter()
        .zip(largest)
        .max_by_key(|(time, _)| **time)
        .expect("not empty");
    let steps = if *slowest >= limit { 0 } else { TIMED_STEPS };
    let mut worker = judge.alone();
    Ok(vec![climb(
        judge.problem,
        start.input.clone(),
        steps,
        &mut case_rng(seed, 0),
        |input| time(&mut worker, input),
    )?])
}

/// Steps that tie are taken too, so that a climb can cross a plateau.
fn climb(
    problem: &dyn Problem,
    mut best: String,
    steps: usize,
    rng: &mut Rng,
    mut height: impl FnMut(&str) -> Result<u64>,
) -> Result<Case> {
    let mut record = height(&best)?;
    for _ in 0..steps {
        interrupt::check()?;
        let Some(neighbour) = problem.mutate(&best, rng) else {
            continue;
        };
        let reached = height(&neighbour)?;
        if reached >= record {
            (best, record) = (neighbour, reached);
        }
    }
    Ok(Case {
        input: best,
        family: "climbed".into(),
        extreme: true,
    })
}
