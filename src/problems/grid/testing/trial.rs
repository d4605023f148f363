//! A shrinker for tests, and checks of what shrinking reaches.

use std::collections::HashSet;

use super::{cases, clean, models, shape_of};
use crate::model::{Plan, Problem, Shape, Shrinker, Stopped};

/// Shrinks by the problem's passes alone, with no enumeration to make up for them.
pub struct Trial<'a> {
    problem: &'a dyn Problem,
    fails: &'a dyn Fn(&str) -> bool,
    tried: HashSet<String>,
    pub best: String,
}

impl<'a> Trial<'a> {
    pub fn run(problem: &'a dyn Problem, input: &str, fails: &'a dyn Fn(&str) -> bool) -> Self {
        assert!(fails(input));
        let mut trial = Self {
            problem,
            fails,
            tried: HashSet::new(),
            best: input.into(),
        };
        loop {
            let before = trial.best.clone();
            problem.simplify(&mut trial).unwrap();
            if trial.best == before {
                return trial;
            }
        }
    }

    pub fn runs(&self) -> usize {
        self.tried.len()
    }
}

impl Shrinker for Trial<'_> {
    fn best(&self) -> &str {
        &self.best
    }

    fn attempt(&mut self, candidate: &str) -> Result<bool, Stopped> {
        let order = |input| (self.problem.size(input), input);
        if order(candidate) >= order(&self.best) || !self.tried.insert(candidate.into()) {
            return Ok(false);
        }
        assert_eq!(clean(self.problem, candidate).as_deref(), Ok(candidate));
        let fails = (self.fails)(candidate);
        if fails {
            self.best = candidate.into();
        }
        Ok(fails)
    }
}

/// What the passes make of the first few cases above `area` on which the fault `id` shows.
pub fn minima(problem: &dyn Problem, id: &str, area: usize) -> Vec<(Shape, usize)> {
    let all = problem.fault_models();
    let model = all.iter().find(|model| model.fault.id == id).unwrap();
    let fails = |input: &str| models::fails(problem, model, input);
    cases(problem, Plan::seeded(1))
        .take(5_000)
        .filter(|case| shape_of(&case.input).area() > area && fails(&case.input))
        .take(4)
        .map(|case| Trial::run(problem, &case.input, &fails))
        .map(|trial| (shape_of(&trial.best), trial.runs()))
        .collect()
}

/// The inputs below `input` are legal, distinct and smaller, and there are `count` of them.
pub fn check_enumeration(problem: &dyn Problem, input: &str, count: usize, complete: bool) {
    let smaller = problem.smaller_inputs(input).unwrap();
    assert_eq!(smaller.complete, complete);
    let mut seen = HashSet::new();
    for each in smaller.inputs {
        assert!(problem.size(&each).units < problem.size(input).units);
        assert_eq!(clean(problem, &each).as_ref(), Ok(&each));
        assert!(seen.insert(each));
    }
    assert_eq!(seen.len(), count);
}
