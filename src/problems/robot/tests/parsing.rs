//! Tests of the robot's parser.

use crate::problems::grid::testing::{clean, parsing};
use crate::problems::robot::Robot;

#[test]
fn saved_forms_give_the_clean_one() {
    parsing::check_saved_forms_give_the_clean_one(&Robot);
}

#[test]
fn damage_is_refused_or_harmless() {
    parsing::check_damage_is_refused_or_harmless(&Robot);
}

#[test]
#[rustfmt::skip]
fn an_illegal_input_gets_its_line_and_reason() {
    let check = |text, message: &str| assert_eq!(clean(&Robot, text), Err(message.into()));
    check("", "line 1: expected the numbers of rows and columns, found the end of the input");
    check("101 1", "line 1: expected the number of rows, from 1 to 100, found `101`");
    check("1 0", "line 1: expected the number of columns, from 1 to 100, found `0`");
    check("1", "line 1: expected the number of columns, from 1 to 100, found the end of the line");
    check("1 1 1", "line 1: expected the end of the line after the number of columns, found `1`");
    check("1234567890123456789012345 1",
        "line 1: expected the number of rows, from 1 to 100, found `123456789012345678901234…`");
    check("\r\n1 2\r\n\r\n0\r\n", "line 4: expected 2 numbers in row 1, found 1");
    check("1 2\n0 0 0 0", "line 2: expected 2 numbers in row 1, found 4");
    check("1 2\n00", "line 2: expected 0 (track) or 1 (wall) in row 1, column 1, found `00`");
    check("2 1\n0\n", "line 3: expected row 2 of 2, found the end of the input");
    check("1 1\n0\n1 2 1", "line 3: expected the start's column, from 1 to 1, found `2`");
    check("1 1\n0\n1 1 1\n1 1 5", "line 4: expected the goal's heading, from 1 to 4, found `5`");
    check("1 2\n1 0\n1 1 1", "line 3: expected the start on track, found a wall at (1,1)");
    check("1 3\n0 1 0\n1 1 1\n1 3 1",
        "line 4: expected a goal that can be reached from (1,1), found (1,3), which walls cut off");
    check("1 1\n0\n1 1 1\n1 1 1\n\n9", "line 6: expected the end of the input after the goal, found `9`");
}
