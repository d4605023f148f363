//! Whether an output is right, and if not, how it differs.

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::locale::{Message, message};

/// How far a decimal may be off, with a warning, where nobody has said how to compare.
const USUAL_TOLERANCE: f64 = 1e-6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    // A newline may stand for a space, and a line may end in one space.
    Boj,
    // Any whitespace may stand between tokens.
    Tokens,
    // Every space and line end must be the answer's.
    Exact,
}

/// How outputs are compared. What is `None` has not been chosen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub rule: Option<Rule>,
    pub ignore_case: Option<bool>,
    /// Absolute or relative.
    pub tolerance: Option<f64>,
    /// Only a package asks for this, and a report stores only the user's choices.
    #[serde(skip)]
    pub split_tolerance: Option<SplitTolerance>,
}

/// A number is right if it is within either.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct SplitTolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl SplitTolerance {
    fn accepts(self, wanted: &str, printed: &str) -> bool {
        let Some((wanted, printed)) = number(wanted).zip(number(printed)) else {
            return false;
        };
        (wanted - printed).abs() <= self.absolute.max(self.relative * wanted.abs())
    }
}

/// A tolerance as a user gives it.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Tolerance(f64);

impl TryFrom<f64> for Tolerance {
    type Error = Error;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        let valid = (0.0..1.0).contains(&value).then_some(Self(value));
        valid.ok_or(Error::Usage(message!("not-a-tolerance")))
    }
}

impl From<Tolerance> for f64 {
    fn from(tolerance: Tolerance) -> Self {
        tolerance.0
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Judgement {
    Accepted(Leniency),
    /// With the one choice that would accept it, if there is one.
    Rejected(Mismatch, Option<Comparison>),
}

/// What a stricter judge would refuse in an accepted output.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Leniency {
    pub spacing: bool,
    pub decimals: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mismatch {
    NotText,
    Empty,
    /// The tokens are right. The line is the first that differs.
    Spacing {
        line: usize,
    },
    LetterCase {
        wanted: String,
        printed: String,
    },
    /// The last lines are the answer.
    TextBefore,
    TextBeside,
    /// The answer is one token. Where both are numbers, whether the output is the greater.
    Value {
        is_too_high: Option<bool>,
    },
    Token {
        position: usize,
        wanted: String,
        printed: String,
    },
    TokenCount {
        wanted: usize,
        printed: usize,
    },
    /// What a checker said.
    Checker(String),
    Interactor(Message),
}

impl Judgement {
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted(_))
    }
}

impl Comparison {
    pub const OPEN: Self = Self {
        rule: None,
        ignore_case: None,
        tolerance: None,
        split_tolerance: None,
    };

    pub const fn by(rule: Rule) -> Self {
        Self {
            rule: Some(rule),
            ..Self::OPEN
        }
    }

    /// With `other`'s choice wherever this has none.
    pub fn or(self, other: Self) -> Self {
        Self {
            rule: self.rule.or(other.rule),
            ignore_case: self.ignore_case.or(other.ignore_case),
            tolerance: self.tolerance.or(other.tolerance),
            split_tolerance: match self.tolerance {
                Some(_) => None,
                None => self.split_tolerance.or(other.split_tolerance),
            },
        }
    }

    /// For two answers, which need not be laid out alike.
    pub fn without_spacing(self) -> Self {
        Self {
            rule: self.rule.and(Some(Rule::Tokens)),
            ..self
        }
    }

    pub fn judge(self, answer: &str, output: &[u8]) -> Judgement {
        if answer.as_bytes() == output {
            return Judgement::Accepted(Leniency::default());
        }
        let text = String::from_utf8_lossy(output);
        match self.accepts(answer, &text) {
            Some(leniency) => Judgement::Accepted(leniency),
            None if str::from_utf8(output).is_err() => Judgement::Rejected(Mismatch::NotText, None),
            None => Judgement::Rejected(self.mismatch(answer, &text), self.remedy(answer, &text)),
        }
    }

    fn accepts(self, answer: &str, output: &str) -> Option<Leniency> {
        let (mut printed, mut decimals) = (tokens(output), false);
        for wanted in tokens(answer) {
            let printed = printed.next()?;
            if !self.same(wanted, printed) {
                decimals = Some(true).filter(|_| self.forgives(wanted, printed))?;
            }
        }
        let is_spaced = printed.next().is_none().then(|| match self.rule {
            Some(Rule::Exact) => layout(answer) == layout(output),
            _ => is_spaced_for_boj(answer, output),
        })?;
        let spacing = !is_spaced;
        (is_spaced || matches!(self.rule, None | Some(Rule::Tokens)))
            .then_some(Leniency { spacing, decimals })
    }

    fn same(self, wanted: &str, printed: &str) -> bool {
        let is_near = |tolerance| error(wanted, printed).is_some_and(|error| error <= tolerance);
        wanted == printed
            || self.ignore_case == Some(true) && wanted.to_lowercase() == printed.to_lowercase()
            || self.tolerance.is_some_and(is_near)
            || (self.split_tolerance).is_some_and(|split| split.accepts(wanted, printed))
    }

    /// Two integers are never taken for each other unasked, and an integer answer is not relative.
    fn forgives(self, wanted: &str, printed: &str) -> bool {
        let scale = match [wanted, printed].map(is_decimal) {
            [true, _] => 1.0,
            [_, true] => number(wanted).map_or(1.0, |it| it.abs().max(1.0)),
            _ => return false,
        };
        let is_near = error(wanted, printed).is_some_and(|it| it * scale <= USUAL_TOLERANCE);
        is_near && self.rule.is_none() && self.tolerance.is_none()
    }

    fn remedy(self, answer: &str, output: &str) -> Option<Self> {
        let rules = [Rule::Boj, Rule::Tokens].map(Self::by);
        let ignoring_case = Self {
            ignore_case: Some(true),
            ..Self::OPEN
        };
        // A tolerance is no advice for an integer that is wrong.
        let mut pairs = tokens(answer).zip(tokens(output));
        let has_decimals = pairs.all(|(a, b)| self.same(a, b) || is_decimal(a) || is_decimal(b));
        let tolerances = [1e-9, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 1e-1]
            .into_iter()
            .filter(|_| has_decimals);
        let tolerant = tolerances.map(|it| Self {
            tolerance: Some(it),
            ..Self::OPEN
        });
        let mut choices = rules.into_iter().chain([ignoring_case]).chain(tolerant);
        choices.find(|choice| choice.or(self).accepts(answer, output).is_some())
    }

    fn mismatch(self, answer: &str, output: &str) -> Mismatch {
        let same = |(a, b): &(&str, &str)| self.same(a, b) || self.forgives(a, b);
        let counts = [answer, output].map(|text| tokens(text).count());
        let pairs = || tokens(answer).zip(tokens(output));
        let last_lines = output.trim_end().lines().rev();
        let last_lines = last_lines.take(answer.trim_end().lines().count());
        let ends_right = || {
            tokens(answer)
                .rev()
                .zip(tokens(output).rev())
                .all(|it| same(&it))
        };
        let difference = (1..).zip(pairs()).find(|(_, pair)| !same(pair));
        match (counts, difference) {
            ([a, b], None) if a == b => Mismatch::Spacing {
                line: self.first_misspaced_line(answer, output),
            },
            ([_, 0], _) => Mismatch::Empty,
            _ if (last_lines.flat_map(|line| tokens(line).rev())).eq(tokens(answer).rev()) => {
                Mismatch::TextBefore
            }
            ([fewer, more], _) if fewer < more && (difference.is_none() || ends_right()) => {
                Mismatch::TextBeside
            }
            ([a, b], Some((_, (wanted, printed))))
                if a == b && pairs().all(|(a, b)| a.to_lowercase() == b.to_lowercase()) =>
            {
                let (wanted, printed) = (wanted.into(), printed.into());
                Mismatch::LetterCase { wanted, printed }
            }
            ([1, 1], Some((_, (wanted, printed)))) => {
                let numbers = number(printed).zip(number(wanted)).filter(|(a, b)| a != b);
                Mismatch::Value {
                    is_too_high: numbers.map(|(a, b)| a > b),
                }
            }
            ([(2..), _], Some((position, (wanted, printed)))) => Mismatch::Token {
                position,
                wanted: wanted.into(),
                printed: printed.into(),
            },
            ([wanted, printed], _) => Mismatch::TokenCount { wanted, printed },
        }
    }

    fn first_misspaced_line(self, answer: &str, output: &str) -> usize {
        let [wanted, printed] = [answer, output].map(|text| match self.rule {
            Some(Rule::Exact) => layout(text),
            _ => layout(text).replace("\r\n", "\n").replace(" \n", "\n"),
        });
        let alike = (wanted.bytes().zip(printed.bytes())).take_while(|(a, b)| a == b);
        alike.filter(|(byte, _)| *byte == b'\n').count() + 1
    }
}

fn tokens(text: &str) -> std::str::SplitAsciiWhitespace<'_> {
    text.split_ascii_whitespace()
}

/// `text` with an `x` for each token.
fn layout(text: &str) -> String {
    let runs =
        (text.as_bytes()).chunk_by(|a, b| !a.is_ascii_whitespace() && !b.is_ascii_whitespace());
    runs.map(|run| {
        if run[0].is_ascii_whitespace() {
            run[0].into()
        } else {
            'x'
        }
    })
    .collect()
}

/// The rule of testcase.ac's `CompareOutput`, which imitates BOJ.
fn is_spaced_for_boj(answer: &str, output: &str) -> bool {
    let [a, b] = [answer, output].map(|text| layout(text.trim_ascii_end()).replace("\r\n", "\n"));
    a.replace('\n', " ") == b.replace('\n', " ") || a.replace(" \n", "\n") == b.replace(" \n", "\n")
}

fn number(token: &str) -> Option<f64> {
    token.parse().ok().filter(|it: &f64| it.is_finite())
}

fn is_decimal(token: &str) -> bool {
    token.contains(['.', 'e', 'E']) && number(token).is_some()
}

/// The lesser of the absolute and the relative one, less the rounding of its own arithmetic.
fn error(wanted: &str, printed: &str) -> Option<f64> {
    let (wanted, printed) = number(wanted).zip(number(printed))?;
    Some((wanted - printed).abs() / wanted.abs().max(1.0) - 2.0 * f64::EPSILON)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is forgiven, or the option that would make it pass.
    fn outcome(comparison: Comparison, answer: &str, output: &str) -> String {
        match comparison.judge(answer, output.as_bytes()) {
            Judgement::Accepted(Leniency { spacing: true, .. }) => "spacing".into(),
            Judgement::Accepted(Leniency { decimals: true, .. }) => "decimals".into(),
            Judgement::Accepted(_) => "right".into(),
            Judgement::Rejected(_, None) => "wrong".into(),
            Judgement::Rejected(_, Some(choice)) => match (choice.rule, choice.tolerance) {
                (Some(rule), _) => format!("{rule:?}"),
                (_, Some(tolerance)) => format!("{tolerance:e}"),
                _ => "case".into(),
            },
        }
    }

    #[test]
    #[rustfmt::skip]
    fn each_rule_accepts_its_own_and_names_the_choice_that_would() {
        for (answer, output, unchosen_boj_exact) in [
            ("1 2\n3\n", "1 2\n3\n", ["right", "right", "right"]),
            ("1 2\n3\n", "1 2 \r\n3", ["right", "right", "Boj"]),
            ("1 2\n3\n", "1\n2 3 \n\n", ["right", "right", "Boj"]),
            (" *\n**\n", "*\n**\n", ["spacing", "Tokens", "Tokens"]),
            ("1 2\n", "1  2\n", ["spacing", "Tokens", "Tokens"]),
            ("1\n2\n", "1\n\n2\n", ["spacing", "Tokens", "Tokens"]),
            ("1\n2\n", "1  \n2\n", ["spacing", "Tokens", "Tokens"]),
            ("1.0\n", "1.000000000\n", ["decimals", "1e-9", "1e-9"]),
            ("0.5\n", "0.500001\n", ["decimals", "1e-6", "1e-6"]),
            ("1e+09\n", "1000000900\n", ["decimals", "1e-6", "1e-6"]),
            ("0.333333\n", "0.33\n", ["1e-2", "1e-2", "1e-2"]),
            ("1000000000\n", "1000000001.0\n", ["1e-9", "1e-9", "1e-9"]),
            ("1000000000\n", "1000000001\n", ["wrong", "wrong", "wrong"]),
            ("0.5\n", "nan\n", ["wrong", "wrong", "wrong"]),
            ("Yes\n", "YES\n", ["case", "case", "case"]),
            ("1\n", "1 1\n", ["wrong", "wrong", "wrong"]),
        ] {
            let rules = [Comparison::OPEN, Comparison::by(Rule::Boj), Comparison::by(Rule::Exact)];
            assert_eq!(rules.map(|it| outcome(it, answer, output)), unchosen_boj_exact, "{output:?}");
        }
    }

    #[test]
    fn a_tolerance_and_any_case_leave_the_spacing_to_the_rule() {
        let loose = Comparison {
            ignore_case: Some(true),
            tolerance: Some(1e-3),
            ..Comparison::by(Rule::Boj)
        };
        assert_eq!(outcome(loose, "Yes 2000\n", "yES 2001.5\n"), "right");
        assert_eq!(outcome(loose, "Yes 2000\n", " yES 2001.5\n"), "Tokens");
    }
}
