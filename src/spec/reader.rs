//! Reads a text by a format, and can note the lists that it meets.

use std::ops::Range;

use super::format::{Column, Count, Item, Shape, Tail, Times};
use super::text::Text;

/// Only shapes with a lower id can hold a count.
pub const MAX_SHAPES: usize = 14;

/// A position in a text, with what is needed to read on from it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub text: &'a Text,
    pub line: usize,
    /// The latest line of each shape.
    latest: [usize; MAX_SHAPES],
}

/// What a reader found.
#[derive(Default)]
pub struct Layout {
    /// The lines of each shape.
    pub lines: Vec<Vec<Line>>,
    /// An outer list comes before the lists inside it.
    pub lists: Vec<List>,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub number: usize,
    /// The innermost repeat around the line.
    pub row: Option<Row>,
    /// The list that ends the line.
    pub tail: Option<usize>,
}

/// Element `index` of `list`.
#[derive(Clone, Copy)]
pub struct Row {
    pub list: usize,
    pub index: usize,
    /// The length of the list, if it is known in advance.
    of: Option<usize>,
}

#[derive(Clone)]
pub struct List {
    pub elements: Elements,
    pub length: Length,
}

#[derive(Clone)]
pub enum Elements {
    /// The first line of each element, and then the line after the last.
    Lines(Vec<usize>),
    Tokens(Range<usize>),
    Letters {
        token: usize,
        len: usize,
    },
}

/// What decides the length of a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    /// It has `per` elements for each unit of the number in `token`, give or take a constant.
    Counted {
        token: usize,
        per: usize,
    },
    /// It is a row of the triangle whose rows are the list `rows`.
    Triangle {
        rows: usize,
        growing: bool,
    },
    Fixed,
    Free,
}

impl Elements {
    pub fn len(&self) -> usize {
        match self {
            Elements::Lines(starts) => starts.len() - 1,
            Elements::Tokens(tokens) => tokens.len(),
            Elements::Letters { len, .. } => *len,
        }
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a Text) -> Reader<'a> {
        Reader {
            text,
            line: 0,
            latest: [0; MAX_SHAPES],
        }
    }

    pub fn lines_left(&self) -> usize {
        self.text.line_count() - self.line
    }

    pub fn number(&self, column: Column) -> Option<i64> {
        self.text.number(self.token(column))
    }

    /// Reads `items`, or gives `None` where the text does not fit them.
    pub fn read(&mut self, items: &[Item], layout: Option<&mut Layout>) -> Option<()> {
        self.items(items, None, layout)
    }

    /// Steps over a line that is known to have `shape`.
    pub fn skip(&mut self, shape: Shape) {
        if let Some(latest) = self.latest.get_mut(shape.id) {
            *latest = self.line;
        }
        self.line += 1;
    }

    fn token(&self, column: Column) -> usize {
        self.text.tokens(self.latest[column.shape]).start + column.slot
    }

    fn counted(&self, count: Count) -> Option<(Option<usize>, Length)> {
        let token = self.token(count.column);
        let len = count.of(self.text.number(token)?)?;
        let per = count.per;
        Some((Some(len), Length::Counted { token, per }))
    }

    fn items(
        &mut self,
        items: &[Item],
        row: Option<Row>,
        mut layout: Option<&mut Layout>,
    ) -> Option<()> {
        for item in items {
            let layout = layout.as_deref_mut();
            match item {
                Item::Repeat(times, body) => self.repeat(times, body, layout)?,
                _ if self.lines_left() == 0 => return None,
                Item::Line(shape) => self.shape(*shape, row, layout)?,
                Item::Choice(shapes) => {
                    let first = self.text.word(self.text.tokens(self.line).next()?);
                    let (_, shape) = shapes.iter().find(|(tag, _)| tag == first)?;
                    self.shape(*shape, row, layout)?;
                }
            }
        }
        Some(())
    }

    fn shape(&mut self, shape: Shape, row: Option<Row>, layout: Option<&mut Layout>) -> Option<()> {
        let number = self.line;
        let tokens = self.text.tokens(number);
        let rest = tokens.len().checked_sub(shape.head)?;
        self.skip(shape);
        let triangle = |growing| {
            let Row { list, index, of } = row?;
            let len = if growing { index + 1 } else { of? - index };
            let rows = list;
            Some((Some(len), Length::Triangle { rows, growing }))
        };
        let (expected, length) = match shape.tail {
            None => (Some(0), Length::Fixed),
            Some(Tail::Fixed(len)) => (Some(len), Length::Fixed),
            Some(Tail::Counted(count)) => self.counted(count)?,
            Some(Tail::Growing) => triangle(true)?,
            Some(Tail::Narrowing) => triangle(false)?,
            Some(Tail::Free) => (None, Length::Free),
        };
        if expected.is_some_and(|len| len != rest) {
            return None;
        }
        if let Some(layout) = layout {
            let elements = Elements::Tokens(tokens.start + shape.head..tokens.end);
            let tail = shape.tail.map(|_| layout.add(elements, length));
            if layout.lines.len() <= shape.id {
                layout.lines.resize(shape.id + 1, Vec::new());
            }
            layout.lines[shape.id].push(Line { number, row, tail });
        }
        Some(())
    }

    fn repeat(
        &mut self,
        times: &Times,
        body: &[Item],
        mut layout: Option<&mut Layout>,
    ) -> Option<()> {
        let (of, length) = match times {
            Times::Counted(count) => self.counted(*count)?,
            Times::Fixed(len) => (Some(*len), Length::Fixed),
            Times::Until(_) | Times::ToEnd => (None, Length::Free),
        };
        if of.is_some_and(|len| len > self.lines_left()) {
            return None;
        }
        let list = layout
            .as_deref_mut()
            .map_or(0, |layout| layout.add(Elements::Lines(Vec::new()), length));
        let mut starts = vec![self.line];
        for index in 0..of.unwrap_or(usize::MAX) {
            match times {
                Times::ToEnd if self.lines_left() == 0 => break,
                Times::Until(end) if self.lines_left() > 0 && self.text.line(self.line) == end => {
                    self.line += 1;
                    break;
                }
                // Every body begins with a line, so each turn advances.
                _ => self.items(body, Some(Row { list, index, of }), layout.as_deref_mut())?,
            }
            starts.extend(layout.is_some().then_some(self.line));
        }
        if let Some(layout) = layout {
            layout.lists[list].elements = Elements::Lines(starts);
        }
        Some(())
    }
}

impl Layout {
    fn add(&mut self, elements: Elements, length: Length) -> usize {
        self.lists.push(List { elements, length });
        self.lists.len() - 1
    }
}
