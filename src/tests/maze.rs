//! Tests of what the maze's passes and enumeration reach.

use super::grids::{check_enumeration, minima};
use crate::model::Enumerate;
use crate::problems::grid::Shape;
use crate::problems::maze::Maze;
use crate::problems::maze::instance::Instance;

#[test]
fn faults_shrink_to_their_smallest_maze() {
    let [easy, normal, _] = Maze::all();
    for (maze, id, rows, columns, most_runs) in [
        (easy, "scrolls-pooled", 1, 2, 100),
        (easy, "half-turn-with-l-and-r", 1, 2, 150),
        (easy, "scroll-only-at-the-edge", 2, 2, 200),
        (easy, "visited-ignores-scrolls", 2, 3, 400),
        (easy, "last-column-unreachable", 50, 1, 600),
        (normal, "no-triple-turn", 1, 5, 200),
        (normal, "step-limit-too-small", 10, 11, 2_000),
    ] {
        let minima = minima(&maze, id, 20);
        assert_eq!(minima.len(), 4);
        for (shape, runs) in minima {
            assert_eq!(shape, Shape::of(rows, columns), "{id}");
            assert!(runs <= most_runs, "{id}: {runs}");
        }
    }
}

#[test]
fn the_enumeration_has_every_k_and_no_maze_of_one_cell() {
    let [easy, normal, _] = Maze::all();
    check_enumeration(&easy, "1 2 0\nRR\n", 0, true);
    check_enumeration(&easy, "2 2 0\nRR\nRR\n", 2 * (2 * 16 + 2 * 64), true);
    check_enumeration(&normal, "1 3 0\nRRR\n", 151 * 2 * 16, true);
    let smaller = easy.smaller_inputs("2 4 0\nRRRR\nRRRR\n");
    assert!(!smaller.complete);
}

#[test]
fn the_enumeration_tries_every_size_with_few_scrolls_before_any_with_many() {
    let [.., hard] = Maze::all();
    let mut inputs = hard.smaller_inputs("2 2 0\nRR\nRR\n").inputs;
    let many = inputs.position(|input| Instance::parse_legal(&input).unwrap().k > 3);
    assert_eq!(many, Some(4 * (2 * 16 + 2 * 64)));
}
