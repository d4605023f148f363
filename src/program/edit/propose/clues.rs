//! What the inputs and the right answers suggest to write.

use std::collections::BTreeSet;

use crate::model::Case;

const MOST_WORDS: usize = 12;
const LONGEST_WORD: usize = 60;
/// The square of this no longer fits 32 bits.
const LARGE: u64 = 46_341;

#[derive(Debug, Default)]
pub struct Clues {
    /// The words and the short lines of right answers, but no numbers.
    pub(super) answers: Vec<String>,
    /// Those that are the whole of a right answer.
    pub(super) numbers: Vec<i64>,
    pub(super) words_of_inputs: Vec<String>,
    /// Whether the first case could overflow a type or outgrow an "infinity".
    pub(super) has_large_values: bool,
}

impl Clues {
    /// The first of `cases` count most.
    pub fn of(cases: &[&Case]) -> Self {
        let answers = || cases.iter().map(|case| case.expected());
        let words = answers()
            .flat_map(|answer| answer.lines().take(MOST_WORDS))
            .flat_map(|line| [line.trim()].into_iter().chain(line.split_whitespace()));
        let of_inputs = cases
            .iter()
            .flat_map(|case| case.input.split_whitespace().take(MOST_WORDS));
        let is_large = |token: &str| {
            let digits = token.trim_start_matches('-');
            digits.bytes().all(|byte| byte.is_ascii_digit())
                && !digits.parse().is_ok_and(|value: u64| value < LARGE)
        };
        Self {
            answers: first_words(words),
            numbers: answers()
                .take(1)
                .flat_map(|answer| answer.trim().parse())
                .collect(),
            words_of_inputs: first_words(of_inputs),
            has_large_values: cases.first().is_some_and(|case| {
                case.input.len() as u64 >= LARGE
                    || [&case.input, case.expected()]
                        .iter()
                        .any(|text| text.split_whitespace().any(is_large))
            }),
        }
    }
}

/// Only those that any language can quote as they are.
fn first_words<'t>(tokens: impl Iterator<Item = &'t str>) -> Vec<String> {
    let is_quotable = |letter: char| !letter.is_control() && !"\"'\\%{}".contains(letter);
    let is_numbers = |token: &str| token.split(' ').all(|part| part.parse::<f64>().is_ok());
    let mut seen = BTreeSet::new();
    let words = tokens.filter(|token| {
        !token.is_empty()
            && token.len() <= LONGEST_WORD
            && token.chars().all(is_quotable)
            && !is_numbers(token)
            && seen.insert(*token)
    });
    words.take(MOST_WORDS).map(str::to_owned).collect()
}
