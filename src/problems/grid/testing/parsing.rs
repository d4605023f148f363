//! Properties of a problem's parser.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::{answer, cases, clean};
use crate::model::{Plan, Problem};
use crate::problems::grid::Shape;

fn runner() -> TestRunner {
    let config = Config {
        cases: 1_000,
        failure_persistence: None,
        ..Config::default()
    };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

fn inputs(problem: &dyn Problem) -> impl Strategy<Value = String> {
    let plan = Plan::new(1, Some(Shape::of(11, 11).extent()));
    let cases = cases(problem, plan).take(200);
    select(cases.map(|case| case.input).collect::<Vec<_>>())
}

pub fn check_saved_forms_give_the_clean_one(problem: &dyn Problem) {
    let starts = select(&["", "\n\n", " \t", "\u{feff}"]);
    let spaces = select(&[" ", "\t", "  ", "\u{a0}", "\u{3000}", "\u{200b} "]);
    let line_ends = select(&["\n", "\r\n", "\r", " \n", "\n\n", "\u{200b}\r\n \r\n"]);
    let forms = (
        inputs(problem),
        starts,
        spaces,
        line_ends,
        any::<[bool; 2]>(),
    );
    let outcome = runner().run(
        &forms,
        |(input, start, space, line_end, [is_cut, is_lower])| {
            let text = if is_cut { input.trim_end() } else { &input };
            let mut text = start.to_owned() + &text.replace(' ', space).replace('\n', line_end);
            if is_lower {
                text.make_ascii_lowercase();
            }
            prop_assert_eq!(clean(problem, &text), Ok(input));
            Ok(())
        },
    );
    assert!(outcome.is_ok(), "{outcome:?}");
}

/// Damaged text is either refused in a short message with a line, or legal and answered.
pub fn check_damage_is_refused_or_harmless(problem: &dyn Problem) {
    let pieces = prop_oneof![
        select(&[
            "",
            "0",
            "1",
            "7",
            " ",
            "\n",
            "-",
            "U",
            "99999999999999999999999"
        ])
        .prop_map(String::from),
        any::<char>().prop_map(String::from),
        any::<char>().prop_map(|character| character.to_string().repeat(500)),
    ];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, pieces), 1..3);
    let outcome = runner().run(&(inputs(problem), edits), |(input, edits)| {
        let mut characters: Vec<char> = input.chars().collect();
        for (place, length, piece) in edits {
            let start = place.index(characters.len());
            characters.splice(start..characters.len().min(start + length), piece.chars());
        }
        let text = String::from_iter(characters);
        prop_assert!(problem.size(&text).units > 0);
        match clean(problem, &text) {
            Ok(cleaned) => {
                prop_assert!(!answer(problem, &cleaned).starts_with('-'));
                prop_assert_eq!(clean(problem, &cleaned), Ok(cleaned));
            }
            Err(message) => {
                prop_assert!(
                    message.starts_with("line ") && message.len() < 400,
                    "{message}"
                );
                prop_assert!(message.contains(": expected ") && message.contains(", found "));
            }
        }
        Ok(())
    });
    assert!(outcome.is_ok(), "{outcome:?}");
}
