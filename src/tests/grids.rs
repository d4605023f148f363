//! Checks of what shrinking a grid reaches.

use std::collections::HashSet;

use crate::engine::shrink::Shrunk;
use crate::engine::shrink::tests::{AMPLE, shrink};
use crate::model::{Enumerate, Plan, Problem};
use crate::problems::grid::Shape;
use crate::problems::grid::testing::{cases, clean, models, shape_of};

/// Shrinks by the problem's passes alone, with no enumeration to make up for them.
pub fn by_passes(problem: &dyn Problem, input: &str, fails: impl Fn(&str) -> bool) -> Shrunk {
    assert!(fails(input));
    shrink(problem, None, AMPLE, input, |candidate| {
        assert_eq!(clean(problem, candidate).as_deref(), Ok(candidate));
        Ok(fails(candidate))
    })
}

/// What the passes make of the first few cases above `area` on which the fault `id` shows.
pub fn minima(problem: &dyn Problem, id: &str, area: usize) -> Vec<(Shape, u64)> {
    let all = problem.abilities().fault_models();
    let model = all.iter().find(|model| model.fault.id == id).unwrap();
    let fails = |input: &str| models::fails(problem, model, input);
    cases(problem, Plan::new(1, None))
        .take(5_000)
        .filter(|case| shape_of(&case.input).area() > area && fails(&case.input))
        .take(4)
        .map(|case| by_passes(problem, &case.input, fails))
        .map(|shrunk| (shape_of(&shrunk.input), shrunk.runs))
        .collect()
}

/// The inputs below `input` are legal, distinct and smaller, and there are `count` of them.
pub fn check_enumeration(
    problem: &(impl Problem + Enumerate),
    input: &str,
    count: usize,
    complete: bool,
) {
    let smaller = problem.smaller_inputs(input);
    assert_eq!(smaller.complete, complete);
    let mut seen = HashSet::new();
    for each in smaller.inputs {
        assert!(problem.size(&each).units < problem.size(input).units);
        assert_eq!(clean(problem, &each).as_ref(), Ok(&each));
        assert!(seen.insert(each));
    }
    assert_eq!(seen.len(), count);
}
