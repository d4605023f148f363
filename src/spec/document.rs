//! A text that has been read by a format, and look-ups by column.

use std::ops::Range;
use std::sync::Arc;

use super::format::{Column, Item};
use super::formula::{Measure, Span};
use super::reader::{Layout, Line, List, Reader, Wanted};
use super::text::Text;

pub struct Document {
    pub text: Arc<Text>,
    layout: Layout,
}

impl Document {
    pub fn parse(format: &[Item], text: Arc<Text>) -> Option<Document> {
        Self::read(format, text).ok()
    }

    /// Or else the line that does not fit, from 0, and what should be there.
    pub fn read(format: &[Item], text: Arc<Text>) -> Result<Document, (usize, Wanted)> {
        let mut layout = Layout::default();
        let mut reader = Reader::new(&text);
        match reader.read(format, Some(&mut layout)) {
            Some(()) if reader.lines_left() == 0 => Ok(Document { text, layout }),
            Some(()) => Err((reader.line, Wanted::End)),
            None => Err((reader.line, layout.wanted)),
        }
    }

    pub fn parse_all(format: &[Item], texts: &[Arc<Text>]) -> Option<Vec<Document>> {
        texts
            .iter()
            .map(|text| Self::parse(format, text.clone()))
            .collect()
    }

    pub fn lists(&self) -> &[List] {
        &self.layout.lists
    }

    pub fn lines(&self, shape: usize) -> &[Line] {
        self.layout.lines.get(shape).map_or(&[], Vec::as_slice)
    }

    /// The lines of `shape`, apart for each run of the repeat around them.
    pub fn blocks(&self, shape: usize) -> impl Iterator<Item = &[Line]> {
        let list = |line: &Line| line.row.map(|row| row.list);
        self.lines(shape).chunk_by(move |a, b| list(a) == list(b))
    }

    pub fn texts(&self, lines: &[Line]) -> impl Iterator<Item = &str> {
        lines
            .iter()
            .map(|line| self.text.line(line.number as usize))
    }

    /// The tokens of `column` in one of its lines.
    pub fn cells(&self, column: Column, line: &Line) -> Range<usize> {
        let first = line.tokens[0] as usize + column.slot;
        first..if column.tail {
            line.tokens[1] as usize
        } else {
            first + 1
        }
    }

    /// The lines of each innermost list around `column`.
    pub fn lists_of(&self, column: Column) -> impl Iterator<Item = &[Line]> {
        let blocks = self.blocks(column.shape);
        blocks.flat_map(move |block| block.chunks(if column.tail { 1 } else { block.len() }))
    }

    pub fn tokens(&self, column: Column) -> impl Iterator<Item = usize> {
        let lines = self.lines(column.shape).iter();
        lines.flat_map(move |line| self.cells(column, line))
    }

    /// The tokens of `column` that are integers, with their values.
    pub fn numbers(&self, column: Column) -> impl Iterator<Item = (usize, i64)> {
        let tokens = self.tokens(column);
        tokens.filter_map(|token| Some((token, self.text.number(token)?)))
    }

    pub fn words(&self, column: Column) -> impl Iterator<Item = &str> {
        self.tokens(column).map(|token| self.text.word(token))
    }

    /// The token of `column` that is in force at `line`, from which it must be visible.
    pub fn current(&self, column: Column, line: &Line) -> usize {
        let lines = self.lines(column.shape);
        let after = lines.partition_point(|other| other.number <= line.number);
        self.cells(column, &lines[after - 1]).start
    }

    /// Each token of `column` with the token of `visible` that is in force there.
    pub fn pairs(&self, column: Column, visible: Column) -> impl Iterator<Item = (usize, usize)> {
        self.lines(column.shape).iter().flat_map(move |line| {
            let other = self.current(visible, line);
            self.cells(column, line).map(move |token| (token, other))
        })
    }
}

impl Measure {
    /// The least and the greatest in `documents`; `None` if there is none, or a token has none.
    pub fn span(self, documents: &[Document]) -> Option<Span> {
        let words = documents.iter().flat_map(|it| it.words(self.column()));
        let mut values = words.map(|it| self.of(it));
        let first = values.next()??;
        values.try_fold([first.clone(), first], |[low, high], value| {
            Some([low.min(value.clone()?), high.max(value?)])
        })
    }
}
