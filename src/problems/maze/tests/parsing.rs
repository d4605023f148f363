//! Tests of the maze's parser.

use crate::model::{Illustrate, Problem};
use crate::problems::grid::testing::{answer, clean, parsing};
use crate::problems::maze::Maze;

#[test]
fn saved_forms_give_the_clean_one() {
    parsing::check_saved_forms_give_the_clean_one(&Maze::all()[1]);
}

#[test]
fn damage_is_refused_or_harmless() {
    parsing::check_damage_is_refused_or_harmless(&Maze::all()[1]);
}

#[test]
#[rustfmt::skip]
fn an_illegal_input_gets_its_line_and_reason() {
    let [easy, ..] = Maze::all();
    let check = |text, message: &str| assert_eq!(clean(&easy, text), Err(message.into()));
    check("51 1 0", "line 1: expected the number of rows, from 1 to 50, found `51`");
    check("1 2 2", "line 1: expected K, from 0 to 1, found `2`");
    check("1 2 -1", "line 1: expected K, from 0 to 1, found `-1`");
    check("1 2\nRR", "line 1: expected K, from 0 to 1, found the end of the line");
    check("1 2 0\nR", "line 2: expected 2 arrows in row 1, found 1");
    check("1 2 0\nRRR", "line 2: expected 2 arrows in row 1, found 3");
    check("1 2 0\nR→", "line 2: expected U, D, L or R in row 1, column 2, found `→`");
    check("1 2 0\nR R", "line 2: expected U, D, L or R in row 1, column 2, found a space in `R R`");
    check("2 1 0\rD\r", "line 3: expected row 2 of 2, found the end of the input");
    check("1 2 0\nRR\nRR", "line 3: expected the end of the input after the last row, found `RR`");
}

#[test]
fn each_version_has_its_own_bounds() {
    let accepted_by = |text: &str| Maze::all().map(|maze| clean(&maze, text).is_ok());
    assert_eq!(accepted_by("1 2 150\nRR"), [false, true, true]);
    assert_eq!(accepted_by("1 2 1500\nRR"), [false, false, true]);
    assert_eq!(accepted_by("1 2 1501\nRR"), [false; 3]);
    let row = |length| format!("1 {length} 0\n{}", "R".repeat(length));
    assert_eq!(accepted_by(&row(150)), [false, false, true]);
    assert_eq!(accepted_by(&row(151)), [false; 3]);
}

#[test]
fn a_maze_of_one_cell_is_refused_but_can_be_solved() {
    let [easy, ..] = Maze::all();
    assert!(clean(&easy, "1 1 0\nu").unwrap_err().contains("1×1"));
    let cleaned = easy
        .session(Default::default())
        .unwrap()
        .clean_to_solve("1 1 0\nu")
        .unwrap();
    let cleaned = cleaned.unwrap();
    assert_eq!(answer(&easy, &cleaned), "Yes");
    assert_eq!(easy.picture(&cleaned).route, [(0, 0)]);
}
