//! Reads a text by a format, and can note the lists that it meets.

use std::ops::Range;

use super::format::{Column, Count, Item, Shape, Tail, Times};
use super::text::Text;

/// Only shapes with a lower id can hold a count.
pub const MAX_SHAPES: usize = 32;

const EMPTY_TURNS: usize = 1000;

/// A position in a text, with what is needed to read on from it.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub text: &'a Text,
    pub line: usize,
    /// The tokens of that line that earlier shapes have taken.
    taken: usize,
    /// The first token of the latest line of each shape.
    latest: [u32; MAX_SHAPES],
}

/// What a reader found.
#[derive(Default)]
pub struct Layout {
    /// The lines of each shape.
    pub lines: Vec<Vec<Line>>,
    /// An outer list comes before the lists inside it.
    pub lists: Vec<List>,
    /// What was last looked for, which says why a reading failed.
    pub wanted: Wanted,
}

#[derive(Default, Clone, Copy)]
pub enum Wanted {
    #[default]
    End,
    /// The shape with this id, and if that is known, how many tokens its line must have.
    Shape(usize, Option<usize>),
    /// One of the choice that starts with the shape of this id.
    Tag(usize),
}

#[derive(Clone, Copy)]
pub struct Line {
    pub number: u32,
    /// Its tokens, which are all of the line unless several shapes share that.
    pub tokens: [u32; 2],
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
            taken: 0,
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
    pub fn skip(&mut self, shape: &Shape) {
        self.enter(shape);
        self.line += 1;
    }

    pub fn length(&self, count: &Count) -> Option<usize> {
        count.of(|column| self.number(column), 0)
    }

    /// Gives what is left of the line.
    fn enter(&mut self, shape: &Shape) -> Range<usize> {
        let tokens = self.text.tokens(self.line);
        if let Some(latest) = self.latest.get_mut(shape.id) {
            *latest = (tokens.start + self.taken) as u32;
        }
        tokens.start + self.taken..tokens.end
    }

    fn token(&self, column: Column) -> usize {
        self.latest[column.shape] as usize + column.slot
    }

    fn counted(&self, count: &Count, row: Option<Row>) -> Option<(Option<usize>, Length)> {
        let len = count.of(|column| self.number(column), row.map_or(0, |it| it.index))?;
        Some((
            Some(len),
            match *count {
                Count::Linear { column, per, .. } => Length::Counted {
                    token: self.token(column),
                    per,
                },
                _ => Length::Fixed,
            },
        ))
    }

    fn items(
        &mut self,
        items: &[Item],
        row: Option<Row>,
        mut layout: Option<&mut Layout>,
    ) -> Option<()> {
        for item in items {
            let mut layout = layout.as_deref_mut();
            match item {
                Item::Repeat(times, body) => self.repeat(times, body, row, layout)?,
                Item::Line(shape) => self.shape(shape, row, layout)?,
                Item::Choice(shapes) => {
                    want(&mut layout, Wanted::Tag(shapes[0].1.id));
                    let first =
                        (self.lines_left() > 0).then(|| self.text.tokens(self.line).next())??;
                    let (_, shape) = shapes
                        .iter()
                        .find(|(tag, _)| tag == self.text.word(first))?;
                    self.shape(shape, row, layout)?;
                }
            }
        }
        Some(())
    }

    fn shape(
        &mut self,
        shape: &Shape,
        row: Option<Row>,
        mut layout: Option<&mut Layout>,
    ) -> Option<()> {
        let width = Some(self.taken + shape.head).filter(|_| shape.tail.is_none());
        want(&mut layout, Wanted::Shape(shape.id, width));
        let mut tokens = (self.lines_left() > 0).then(|| self.enter(shape))?;
        let rest = tokens.len().checked_sub(shape.head)?;
        let triangle = |growing| {
            let Row { list, index, of } = row?;
            let len = if growing { index + 1 } else { of? - index };
            let rows = list;
            Some((Some(len), Length::Triangle { rows, growing }))
        };
        let (expected, length) = match &shape.tail {
            None => (Some(0), Length::Fixed),
            Some(Tail::Counted(count)) => self.counted(count, row)?,
            Some(Tail::Growing) => triangle(true)?,
            Some(Tail::Narrowing) => triangle(false)?,
            Some(Tail::Free) => (None, Length::Free),
        };
        let len = expected.unwrap_or(rest);
        let width = len.saturating_add(self.taken + shape.head);
        want(&mut layout, Wanted::Shape(shape.id, Some(width)));
        if len > rest || len < rest && !shape.is_continued {
            return None;
        }
        tokens.end -= rest - len;
        if let Some(layout) = layout {
            let elements = Elements::Tokens(tokens.start + shape.head..tokens.end);
            let tail = shape.tail.as_ref().map(|_| layout.add(elements, length));
            if layout.lines.len() <= shape.id {
                layout.lines.resize(shape.id + 1, Vec::new());
            }
            let (number, tokens) = (
                self.line as u32,
                [tokens.start, tokens.end].map(|it| it as u32),
            );
            layout.lines[shape.id].push(Line {
                number,
                tokens,
                row,
                tail,
            });
            layout.wanted = Wanted::End;
        }
        (self.line, self.taken) = if shape.is_continued {
            (self.line, width)
        } else {
            (self.line + 1, 0)
        };
        Some(())
    }

    fn repeat(
        &mut self,
        times: &Times,
        body: &[Item],
        row: Option<Row>,
        mut layout: Option<&mut Layout>,
    ) -> Option<()> {
        let (of, length) = match times {
            Times::Counted(count) => self.counted(count, row)?,
            Times::Until(_) | Times::ToEnd => (None, Length::Free),
        };
        if layout.is_none() && of.is_some_and(|len| len > self.lines_left()) {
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
                // Only empty lists fit so many turns, and a count can be vast.
                _ if index > self.text.source().len() + EMPTY_TURNS => return None,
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

fn want(layout: &mut Option<&mut Layout>, wanted: Wanted) {
    layout.iter_mut().for_each(|it| it.wanted = wanted);
}

impl Layout {
    fn add(&mut self, elements: Elements, length: Length) -> usize {
        self.lists.push(List { elements, length });
        self.lists.len() - 1
    }
}
