//! Keeps only the start of every list. It needs no more than the text and its layout, so it can
//! take an input that is too large for the other passes.

use std::collections::BTreeMap;

use crate::model::{Shrinker, Stopped};
use crate::spec::format::{Column, Count, Item, Shape, Times, counters};
use crate::spec::reader::Reader;
use crate::spec::text::Text;

/// Offers the first 1, 2, 4 and so on of each list. Says whether one was taken.
pub fn shortest(
    shrinker: &mut dyn Shrinker,
    format: &[Item],
    text: &Text,
    validated: bool,
) -> Result<bool, Stopped> {
    let lengths = (0..usize::BITS).map(|bit| 1 << bit);
    let prefixes = lengths.map_while(|keep| {
        let (start, is_safe) = start(format, text, keep)?;
        (start.len() < text.source().len()).then(|| (validated || is_safe).then_some(start))
    });
    Ok(shrinker.offer(&mut prefixes.flatten())?.is_some())
}

/// The first `keep` of each list, and whether nothing in that seems to point past its end.
pub fn start(format: &[Item], text: &Text, keep: i64) -> Option<(String, bool)> {
    let mut prefix = Prefix {
        reader: Reader::new(text),
        counters: &counters(format),
        keep,
        largest_count: 0,
        largest: BTreeMap::new(),
        written: String::new(),
    };
    prefix.items(format)?;
    let is_safe = !prefix.may_point_past_the_end();
    Some((prefix.written, is_safe))
}

struct Prefix<'a> {
    reader: Reader<'a>,
    counters: &'a [Column],
    keep: i64,
    /// Before it was lowered.
    largest_count: i64,
    /// The largest number written in each column.
    largest: BTreeMap<Column, i64>,
    written: String,
}

impl Prefix<'_> {
    fn items(&mut self, items: &[Item]) -> Option<()> {
        for item in items {
            let (text, line, mut after) = (self.reader.text, self.reader.line, self.reader);
            after.read(std::slice::from_ref(item), None)?;
            match item {
                Item::Line(shape) => self.line(shape, line, &after)?,
                Item::Choice(shapes) => {
                    let tag = text.word(text.first_token(line));
                    self.line(&shapes.iter().find(|it| it.0 == tag)?.1, line, &after)?;
                }
                Item::Repeat(times, body) => {
                    let (turns, end) = match times {
                        Times::Counted(count) => (self.kept(count, &self.reader)?, None),
                        Times::Until(end) => (self.keep as usize, Some(end)),
                        Times::ToEnd => (self.keep as usize, None),
                    };
                    for _ in 0..turns {
                        if self.reader.line + usize::from(end.is_some()) >= after.line {
                            break;
                        }
                        self.items(body)?;
                    }
                    self.written.extend(end.map(|end| format!("{end}\n")));
                }
            }
            self.reader = after;
        }
        Some(())
    }

    fn line(&mut self, shape: &Shape, line: usize, after: &Reader) -> Option<()> {
        let (text, tokens) = (after.text, after.text.tokens(line));
        let kept = match shape.count() {
            Some(count) => shape.head + self.kept(count, after)?,
            None => tokens.len(),
        };
        for (slot, token) in tokens.take(kept).enumerate() {
            let column = shape.column(slot.min(shape.head));
            self.written.push_str(if slot > 0 { " " } else { "" });
            match text.number(token) {
                Some(count) if self.counters.contains(&column) => {
                    self.largest_count = self.largest_count.max(count);
                    self.written += &count.min(self.keep).to_string();
                }
                value => {
                    let largest = self.largest.entry(column).or_default();
                    *largest = value.unwrap_or(0).max(*largest);
                    self.written += text.word(token);
                }
            }
        }
        self.written.push('\n');
        Some(())
    }

    fn kept(&self, count: &Count, reader: &Reader) -> Option<usize> {
        count.of(|column| Some(reader.number(column)?.min(self.keep)), 0)
    }

    /// Whether some column stays within a count of the whole input, and not within what is kept.
    fn may_point_past_the_end(&self) -> bool {
        (self.largest.values())
            .any(|largest| (self.keep + 1..=self.largest_count).contains(largest))
    }
}
