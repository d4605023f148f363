//! Many small cases in little time: new ones, and the neighbours of those that a program fails.

use std::collections::HashSet;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rand::Rng as _;
use rand::seq::IndexedRandom;

use crate::engine::judge::{Judge, Worker};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::deadline::{self, Deadline};
use crate::model::{Case, Legality, Origin, Plan, References, case_rng};

pub const SMALL_BYTES: usize = 2000;
/// A JVM takes a while to start, so the first few cases get more time.
const LEAST: u64 = 60;
const OVERTIME: Duration = Duration::from_millis(1500);
/// A neighbour is up to so many steps away.
const MOST_STEPS: u32 = 3;
/// The family that tries the numbers and the words of a source, where a problem has it.
const CONSTANTS: &str = "constants";

pub struct SmallCases<'a, 'p> {
    pub judge: &'a Judge<'p>,
    pub plan: Plan,
    pub failed: Vec<&'a Case>,
    /// So many are made, unless the time ends first.
    pub most: u64,
    pub time: Duration,
}

impl SmallCases<'_, '_> {
    /// What `run` gives for each, up to the first that `is_last`. No input comes twice.
    pub fn run<T: Send>(
        &self,
        run: impl Fn(&mut Worker, &Case) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<(Case, T)>> {
        let (ends, plans) = (Instant::now() + self.time, self.plans());
        let deadline = Deadline {
            ends: ends + OVERTIME,
            budget: self.time,
        };
        let seen = Mutex::new(HashSet::<String>::from_iter(
            self.failed.iter().map(|case| case.input.clone()),
        ));
        let one = |worker: &mut Worker, index| {
            let Some(case) = self.make(worker, &plans, index)? else {
                return Ok(None);
            };
            if case.input.len() > SMALL_BYTES
                || !seen
                    .lock()
                    .expect("no holder panics")
                    .insert(case.input.clone())
            {
                return Ok(None);
            }
            let case = worker.solve(case, References::Fast)?;
            if case.is_beyond_reference() {
                return Ok(None);
            }
            let result = run(worker, &case)?;
            Ok(Some((case, result)))
        };
        let in_time = |worker: &mut Worker, index| match unless_problem_fails(deadline::under(
            Some(deadline),
            || one(worker, index),
        )) {
            Err(Error::OutOfTime) => Ok(None),
            made => Ok(made?.flatten()),
        };
        let indices = (0..self.most)
            .take_while(|index| Instant::now() < if *index < LEAST { deadline.ends } else { ends });
        let ends_here =
            |made: &Option<(Case, T)>| made.as_ref().is_some_and(|(_, result)| is_last(result));
        Ok(self
            .judge
            .map_until(indices, in_time, ends_here)?
            .into_iter()
            .flatten()
            .collect())
    }

    /// The usual mix, and the family that aims at the plan's constants. `None` stands for a neighbour.
    fn plans(&self) -> Vec<Option<Plan>> {
        let aimed = Plan {
            family: Some(CONSTANTS.into()),
            ..self.plan.clone()
        };
        let has_constants = self.plan.aim.is_some()
            && !self.plan.keeps_to_own
            && self.judge.problem.check_plan(&aimed).is_ok();
        let mut plans = vec![Some(self.plan.clone()), None];
        if has_constants {
            plans.extend([Some(aimed), None]);
        }
        plans
    }

    fn make(
        &self,
        worker: &mut Worker,
        plans: &[Option<Plan>],
        index: u64,
    ) -> Result<Option<Case>> {
        let (nth, turn) = (index / plans.len() as u64, index as usize % plans.len());
        match &plans[turn] {
            Some(plan) => Ok(worker
                .session
                .generate(plan, nth)?
                .map(|made| made.into_case(nth))),
            None => self.neighbour(worker, index),
        }
    }

    fn neighbour(&self, worker: &mut Worker, index: u64) -> Result<Option<Case>> {
        let rng = &mut case_rng(self.plan.seed, u64::MAX - index);
        let start = self
            .failed
            .choose(rng)
            .filter(|case| case.input.len() <= SMALL_BYTES);
        let (Some(climb), Some(start)) = (self.judge.problem.abilities().climb, start) else {
            return Ok(None);
        };
        let mut input = start.input.clone();
        for _ in 0..rng.random_range(1..=MOST_STEPS) {
            input = climb.mutate(&input, rng).unwrap_or(input);
        }
        // The problem's programs may never have seen its like.
        let about = self.judge.problem.about();
        let legality = if about.grows {
            Legality::Grown
        } else {
            about.legality_of_clean
        };
        Ok(worker
            .session
            .is_clean(&input)?
            .then(|| Case::new(input, Origin::Climbed, legality)))
    }
}
