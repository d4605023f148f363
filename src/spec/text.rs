//! An input cut into lines and tokens, which are known by their index from then on.

use std::ops::Range;

/// Integers stay below this, so that the sum or difference of two cannot overflow.
pub const NUMBER_LIMIT: u64 = 1 << 62;

/// The value of a plainly written integer. `007`, `-0` and very long numbers are words.
#[inline]
pub fn number(token: &str) -> Option<i64> {
    let digits = token.strip_prefix('-').unwrap_or(token).as_bytes();
    let is_plain = token == "0" || matches!(digits, [b'1'..=b'9', ..]) && digits.len() < 20;
    // This is the inner loop of every check, so it has no branch.
    let (mut size, mut are_digits) = (0_u64, is_plain);
    for digit in digits.iter().take(19).map(|it| it.wrapping_sub(b'0')) {
        are_digits &= digit < 10;
        size = size.wrapping_mul(10).wrapping_add(digit.into());
    }
    let sign = if digits.len() < token.len() { -1 } else { 1 };
    (are_digits && size < NUMBER_LIMIT).then(|| sign * size as i64)
}

/// It takes four bytes for each token and each line, so that a large input can have one.
pub struct Text {
    source: String,
    /// Where each token ends. An empty line has none.
    ends: Vec<u32>,
    /// The first token of each line, and then the number of tokens.
    starts: Vec<u32>,
}

impl Text {
    /// Splits at single spaces, so a run of them gives empty tokens and the layout survives.
    pub fn new(source: String) -> Text {
        let (mut ends, mut starts, mut offset) = (Vec::new(), vec![0], 0);
        for line in source.split_terminator('\n') {
            let spaces = line.bytes().enumerate().filter(|(_, byte)| *byte == b' ');
            let own = spaces
                .map(|(at, _)| at)
                .chain(Some(line.len()).filter(|&it| it > 0));
            ends.extend(own.map(|end| (offset + end) as u32));
            offset += line.len() + 1;
            starts.push(ends.len() as u32);
        }
        Text {
            source,
            ends,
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
        self.ends.len()
    }

    /// Where `line` starts; it may be the one after the last.
    pub fn first_token(&self, line: usize) -> usize {
        self.starts[line] as usize
    }

    pub fn line_of(&self, token: usize) -> usize {
        (self
            .starts
            .partition_point(|&start| start as usize <= token))
        .saturating_sub(1)
    }

    pub fn tokens(&self, line: usize) -> Range<usize> {
        self.first_token(line)..self.first_token(line + 1)
    }

    pub fn line(&self, line: usize) -> &str {
        let tokens = self.tokens(line);
        if tokens.is_empty() {
            ""
        } else {
            self.span(tokens.start, tokens.end - 1)
        }
    }

    pub fn word(&self, token: usize) -> &str {
        self.span(token, token)
    }

    pub fn number(&self, token: usize) -> Option<i64> {
        number(self.word(token))
    }

    fn span(&self, first: usize, last: usize) -> &str {
        let start = first
            .checked_sub(1)
            .map_or(0, |it| self.ends[it] as usize + 1);
        // Empty lines may lie between two tokens.
        self.source[start..self.ends[last] as usize].trim_start_matches('\n')
    }
}
