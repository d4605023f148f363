//! A small change to an input that no spec explains. It knows only lines and words, so a validator
//! must pass the result.

use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::math::small_integer;
use crate::model::Rng;

#[derive(Clone, Copy)]
enum Change {
    ReplaceWord,
    AlterWord,
    AddWord,
    DropWord,
    AddLine,
    DropLine,
    SwapLines,
}

/// More add than drop, since the samples are small.
#[rustfmt::skip]
const CHANGES: [Change; 11] = {
    use Change::*;
    [
        ReplaceWord, ReplaceWord, AlterWord, AlterWord, AddWord, AddWord, DropWord,
        AddLine, AddLine, DropLine, SwapLines,
    ]
};

/// The words of each line.
struct Lines(Vec<Vec<String>>);

/// `input` with one change, whose new words come from itself or from one of the `samples`.
pub fn remix(input: &str, samples: &[&str], rng: &mut Rng) -> Option<String> {
    let other = samples.choose(rng).filter(|_| rng.random());
    let donor = Lines::of(other.unwrap_or(&input));
    let mut lines = Lines::of(input);
    lines.change(*CHANGES.choose(rng)?, &donor, rng)?;
    Some(lines.0.iter().map(|line| line.join(" ") + "\n").collect())
}

impl Lines {
    fn of(text: &str) -> Self {
        let words = |line: &str| line.split_whitespace().map(String::from).collect();
        Self(text.lines().map(words).collect())
    }

    fn change(&mut self, change: Change, donor: &Self, rng: &mut Rng) -> Option<()> {
        let lengths = self.0.iter().map(Vec::len).enumerate();
        let places = lengths.flat_map(|(line, len)| (0..len).map(move |at| (line, at)));
        let (line, at) = places.choose(rng)?;
        let (words, lines) = (self.0[line].len(), self.0.len());
        let like = donor.word_like(&self.0[line][at], rng).cloned();
        match change {
            Change::ReplaceWord => self.0[line][at] = like?,
            Change::AlterWord => self.0[line][at] = altered(&self.0[line][at], &like?, rng)?,
            Change::AddWord => {
                self.0[line].insert(at + rng.random_range(0..=1), like?);
                self.recount(
                    line + 1,
                    |count| count == words || count + 1 == words,
                    1,
                    rng,
                );
            }
            Change::DropWord => {
                self.0[line].remove(at);
                self.recount(
                    line + 1,
                    |count| count == words || count + 1 == words,
                    -1,
                    rng,
                );
            }
            Change::AddLine => {
                self.0.insert(line + 1, donor.0.choose(rng)?.clone());
                self.recount(line + 1, |count| count < lines, 1, rng);
            }
            Change::DropLine => {
                self.0.remove(line);
                self.recount(line, |count| count < lines, -1, rng);
            }
            Change::SwapLines => self.0.swap(line, rng.random_range(0..lines)),
        }
        Some(())
    }

    /// A number for a number, and a word for a word.
    fn word_like(&self, word: &str, rng: &mut Rng) -> Option<&String> {
        let is_number = |word: &str| word.parse::<f64>().is_ok();
        let all = self.0.iter().flatten();
        all.filter(|own| is_number(own) == is_number(word))
            .choose(rng)
    }

    /// Mostly adds `step` to a number in the first `lines` that `may_count` what has changed: the
    /// earlier, the likelier.
    fn recount(
        &mut self,
        lines: usize,
        may_count: impl Fn(usize) -> bool,
        step: isize,
        rng: &mut Rng,
    ) {
        for word in self.0.iter_mut().take(lines).flatten() {
            let count = word.parse().ok().filter(|count| may_count(*count));
            if let Some(count) = count
                && rng.random_ratio(2, 3)
            {
                *word = count.saturating_add_signed(step).to_string();
                return;
            }
        }
    }
}

/// A number near it; or with a letter of `other` put in, or one of its own taken out, or both.
fn altered(word: &str, other: &str, rng: &mut Rng) -> Option<String> {
    if let Some(number) = small_integer(word).map(i128::from) {
        let near = [
            number - 1,
            number + 1,
            number / 2,
            number * 2,
            number * 10,
            -number,
            0,
        ];
        return near.choose(rng).map(i128::to_string);
    }
    let mut letters = Vec::from_iter(word.chars());
    let at = rng.random_range(0..letters.len());
    let (takes_out, puts_in) = *[(true, false), (true, true), (false, true)].choose(rng)?;
    if takes_out {
        letters.remove(at);
    }
    if puts_in {
        letters.insert(at, other.chars().choose(rng)?);
    }
    (!letters.is_empty()).then(|| letters.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::remix;
    use crate::model::case_rng;

    #[test]
    fn a_count_follows_the_lines_and_the_words_that_it_counts() {
        let changes = |input: &str| {
            Vec::from_iter((0..2000).filter_map(|nth| remix(input, &[], &mut case_rng(1, nth))))
        };
        for (input, changed) in [
            ("2\nab\ncd\n", "3\nab\ncd\nab\n"),
            ("2\nab\ncd\n", "1\ncd\n"),
            ("2\n7 9\n", "3\n7 9 7\n"),
            ("2 7 9\n", "1 9\n"),
            ("é\n", "éé\n"),
        ] {
            assert!(changes(input).contains(&changed.into()), "{changed:?}");
        }
        assert!(changes("\n").is_empty());
    }
}
