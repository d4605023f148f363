//! Whether an output is right, and if not, how it differs.

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Judgement {
    Accepted,
    Rejected(Mismatch),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mismatch {
    NotText,
    Empty,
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
}

/// The judge's default comparison: the same whitespace-separated tokens.
pub fn compare(answer: &str, output: &[u8]) -> Judgement {
    match str::from_utf8(output) {
        Ok(output) if tokens(answer).eq(tokens(output)) => Judgement::Accepted,
        Ok(output) => Judgement::Rejected(mismatch(answer, output)),
        Err(_) => Judgement::Rejected(Mismatch::NotText),
    }
}

fn tokens(text: &str) -> std::str::SplitAsciiWhitespace<'_> {
    text.split_ascii_whitespace()
}

fn mismatch(answer: &str, output: &str) -> Mismatch {
    let counts = [answer, output].map(|text| tokens(text).count());
    let pairs = || tokens(answer).zip(tokens(output));
    let last_lines = output.trim_end().lines().rev();
    let last_lines = last_lines.take(answer.trim_end().lines().count());
    let ends_right = || {
        tokens(answer)
            .rev()
            .zip(tokens(output).rev())
            .all(|(a, b)| a == b)
    };
    let difference = (1..).zip(pairs()).find(|(_, (a, b))| a != b);
    match (counts, difference) {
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
            let numbers = printed.parse::<f64>().ok().zip(wanted.parse().ok());
            let numbers = numbers.filter(|(a, b)| (a - b).abs() > 0.0);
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
