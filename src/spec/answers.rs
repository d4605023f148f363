//! What the answers to legal inputs look like. Given an input that breaks a promise, a reference
//! mostly prints its "no answer": -1, 0, an "infinity", a word or nothing.

use std::collections::BTreeSet;

/// With more different words than this, they are data and not a vocabulary.
const VOCABULARY: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Answers {
    classes: BTreeSet<Class>,
    /// The first few.
    words: BTreeSet<String>,
    token_counts: BTreeSet<usize>,
    largest: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Class {
    Negative,
    MinusOne,
    Zero,
    Positive,
    Word,
}

fn classify(token: &str) -> (Class, f64) {
    let Some(value) = token.parse().ok().filter(|it: &f64| it.is_finite()) else {
        return (Class::Word, 0.0);
    };
    let class = match value {
        -1.0 => Class::MinusOne,
        0.0 => Class::Zero,
        ..0.0 => Class::Negative,
        _ => Class::Positive,
    };
    (class, value.abs())
}

impl Answers {
    pub fn learn(&mut self, answer: &str) {
        let tokens = answer.split_ascii_whitespace();
        self.token_counts.insert(tokens.clone().count());
        for token in tokens {
            let (class, magnitude) = classify(token);
            self.classes.insert(class);
            self.largest = self.largest.max(magnitude);
            if class == Class::Word && self.words.len() <= VOCABULARY {
                self.words.insert(token.to_owned());
            }
        }
    }

    /// Whether `answer` is like those learnt, or like `original`.
    pub fn resembles(&self, answer: &str, original: &str) -> bool {
        let mut known = self.clone();
        known.learn(original);
        let mut tokens = answer.split_ascii_whitespace();
        let count = tokens.clone().count();
        let is_varying = count > 0 && known.token_counts.len() > 1;
        // An answer as long as its input may be of one length in every sample.
        let is_long = count > 0 && known.token_counts.last() > Some(&VOCABULARY);
        (is_varying || is_long || known.token_counts.contains(&count))
            && tokens.all(|token| match classify(token) {
                (Class::Word, _) => known.words.len() > VOCABULARY || known.words.contains(token),
                (class, magnitude) => {
                    known.classes.contains(&class) && magnitude <= 10.0 * known.largest
                }
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_of_no_answer_is_unlike_the_samples() {
        let mut answers = Answers::default();
        for answer in ["12\n", "-7\n", "Yes\n"] {
            answers.learn(answer);
        }
        let resembles = |answer| answers.resembles(answer, "340\n");
        assert_eq!(["1", "-2", "Yes", "900"].map(resembles), [true; 4]);
        assert_eq!(
            ["-1", "0", "No", "", "1 1", "1000000007", "inf"].map(resembles),
            [false; 7]
        );
        assert!(answers.resembles("-1", "-1"));
    }
}
