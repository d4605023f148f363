//! An input cut into lines and tokens, which are known by their index from then on.

use std::ops::Range;

/// Integers stay below this, so that the sum or difference of two cannot overflow.
const NUMBER_LIMIT: u64 = 1 << 62;

/// The value of a plainly written integer. `007`, `-0` and very long numbers are words.
pub fn number(token: &str) -> Option<i64> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let plain = token == "0" || digits.starts_with(|first| matches!(first, '1'..='9'));
    let value: i64 = token.parse().ok()?;
    (plain && value.unsigned_abs() < NUMBER_LIMIT).then_some(value)
}

pub struct Text {
    source: String,
    tokens: Vec<(Range<usize>, Option<i64>)>,
    /// The first token of each line, and then the number of tokens.
    starts: Vec<usize>,
}

impl Text {
    /// Splits at single spaces, so a run of them gives empty tokens and the layout survives.
    pub fn new(source: String) -> Text {
        let mut tokens = Vec::new();
        let mut starts = vec![0];
        let mut offset = 0;
        for line in source.split_terminator('\n') {
            for token in line.split(' ') {
                if !line.is_empty() {
                    tokens.push((offset..offset + token.len(), number(token)));
                }
                offset += token.len() + 1;
            }
            starts.push(tokens.len());
        }
        Text {
            source,
            tokens,
            starts,
        }
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    pub fn line_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn token_count(&self) -> usize {
        self.tokens.len()
    }

    /// Where `line` starts; it may be the one after the last.
    pub fn first_token(&self, line: usize) -> usize {
        self.starts[line]
    }

    pub fn tokens(&self, line: usize) -> Range<usize> {
        self.starts[line]..self.starts[line + 1]
    }

    pub fn line(&self, line: usize) -> &str {
        let tokens = &self.tokens[self.tokens(line)];
        match (tokens.first(), tokens.last()) {
            (Some((first, _)), Some((last, _))) => &self.source[first.start..last.end],
            _ => "",
        }
    }

    pub fn word(&self, token: usize) -> &str {
        &self.source[self.tokens[token].0.clone()]
    }

    pub fn number(&self, token: usize) -> Option<i64> {
        self.tokens[token].1
    }
}
