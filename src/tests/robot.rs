//! Tests of what the robot's passes and enumeration reach.

use super::grids::{by_passes, check_enumeration, minima};
use crate::model::{Enumerate, Plan};
use crate::problems::grid::Shape;
use crate::problems::grid::testing::{answer, cases, shape_of};
use crate::problems::robot::instance::LARGEST;
use crate::problems::robot::{Robot, generate};

#[test]
fn faults_shrink_to_their_smallest_grid() {
    for (id, rows, columns, most_runs) in [
        ("half-turn-costs-one", 1, 1, 20),
        ("east-west-swapped", 1, 2, 40),
        ("go-four", 1, 5, 60),
        ("jumps-a-wall", 2, 3, 200),
        ("stops-at-visited", 2, 3, 200),
        ("stops-at-goal-cell", 3, 3, 1_000),
        ("last-row-unreachable", 100, 1, 1_500),
    ] {
        let minima = minima(&Robot, id, 20);
        assert_eq!(minima.len(), 4);
        for (shape, runs) in minima {
            assert_eq!(shape, Shape::of(rows, columns), "{id}");
            assert!(runs <= most_runs, "{id}: {runs}");
        }
    }
}

#[test]
fn a_fault_that_shows_everywhere_shrinks_to_the_first_input() {
    let first = cases(&Robot, Plan::new(1, None)).next().unwrap().input;
    let shrunk = by_passes(&Robot, &generate::longest(LARGEST).text(), |_| true);
    assert_eq!([shrunk.input, first], ["1 1\n0\n1 1 1\n1 1 1\n"; 2]);
}

#[test]
fn a_fault_that_needs_a_long_route_shrinks_to_the_smallest_staircase() {
    let input = generate::longest(LARGEST).text();
    for (limit, rows, columns) in [(127, 12, 12), (255, 16, 16), (9_999, 89, 89)] {
        let fails = |input: &str| answer(&Robot, input).parse::<u32>().unwrap() > limit;
        let shrunk = by_passes(&Robot, &input, fails);
        assert_eq!(shape_of(&shrunk.input), Shape::of(rows, columns));
        assert!(shrunk.runs < 3_000, "{}", shrunk.runs);
    }
}

#[test]
fn the_enumeration_is_complete_only_up_to_seven_cells() {
    let row = |length| generate::longest(Shape::of(1, length)).text();
    check_enumeration(&Robot, &row(1), 0, true);
    check_enumeration(&Robot, &row(3), 16 + 192, true);
    check_enumeration(&Robot, &row(7), 42_896, true);
    check_enumeration(&Robot, &row(41), 9_936, false);
    assert!(!Robot.smaller_inputs(&row(8)).complete);
}
