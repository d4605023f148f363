//! The grammar of an input: which lines come, and which numbers count them.

pub use super::column::Column;
use super::formula::{Formula, Operator};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    Line(Shape),
    /// A line whose first token selects its shape, as in `push 3` and `pop`.
    Choice(Vec<(String, Shape)>),
    Repeat(Times, Vec<Item>),
}

/// A line: `head` tokens that each have their own meaning, then perhaps a list of like ones.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Shape {
    /// Unique within a format.
    pub id: usize,
    pub head: usize,
    pub tail: Option<Tail>,
    /// The next shape goes on in the same line.
    pub is_continued: bool,
}

/// How many tokens follow the head of a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tail {
    Counted(Count),
    /// One in the first row, two in the second, and so on.
    Growing,
    /// One in the last row, two in the one before, and so on.
    Narrowing,
    Free,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Times {
    Counted(Count),
    /// Up to and including this line.
    Until(String),
    ToEnd,
}

/// The length of a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Count {
    Fixed(usize),
    /// `per * n + offset`, where `n` is the latest number in `column`. Only such a list can be cut.
    Linear {
        column: Column,
        per: usize,
        offset: i64,
    },
    Other(Formula),
}

/// A column with its surroundings.
#[derive(Debug, Clone, PartialEq)]
pub struct Place {
    pub column: Column,
    pub shape: Shape,
    /// Those around it, the outermost first.
    pub repeats: Vec<Times>,
    /// The columns that have exactly one current token wherever this one occurs.
    pub visible: Vec<Column>,
}

/// Two columns of one line that point at the same things.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edges {
    pub ends: [Column; 2],
    pub vertices: Column,
    pub base: i64,
}

impl Place {
    pub fn depth(&self) -> usize {
        self.repeats.len()
    }

    /// The number of lists around the column.
    pub fn nesting(&self) -> usize {
        self.depth() + usize::from(self.column.tail)
    }

    /// The counts of those lists, the outermost first; `None` for one that has no count.
    pub fn counts(&self) -> Vec<Option<&Count>> {
        let repeats = self.repeats.iter().map(|times| match times {
            Times::Counted(count) => Some(count),
            _ => None,
        });
        repeats
            .chain(self.column.tail.then(|| self.shape.count()))
            .collect()
    }
}

impl Count {
    pub fn new(formula: Formula) -> Self {
        let fixed = formula.constant().and_then(|it| it.as_count());
        match (fixed, formula.linear()) {
            (Some(len), _) => Self::Fixed(len),
            (_, Some((column, per @ 1.., offset))) => Self::Linear {
                column,
                per: per as usize,
                offset,
            },
            _ => Self::Other(formula),
        }
    }

    pub fn formula(&self) -> Formula {
        match *self {
            Self::Fixed(len) => (len as i64).into(),
            Self::Linear {
                column,
                per: 1,
                offset,
            } => Formula::from(column).plus(offset),
            Self::Linear {
                column,
                per,
                offset,
            } => Operator::Multiply.on(per as i64, column).plus(offset),
            Self::Other(ref formula) => formula.clone(),
        }
    }

    /// `number` gives the latest of a column, and `row` is the position in the repeat around it.
    pub fn of(&self, number: impl Fn(Column) -> Option<i64>, row: usize) -> Option<usize> {
        match self {
            Self::Fixed(len) => Some(*len),
            Self::Linear {
                column,
                per,
                offset,
            } => {
                let scaled = usize::try_from(number(*column)?).ok()?.checked_mul(*per)?;
                scaled.checked_add_signed(*offset as isize)
            }
            Self::Other(formula) => {
                let leaf = |leaf: &Formula| leaf.column().map_or(Some(row as i64 + 1), &number);
                formula.value(&|it| leaf(it).map(Into::into))?.as_count()
            }
        }
    }
}

impl Shape {
    pub fn new(id: usize, head: usize, tail: Option<Tail>) -> Self {
        Self {
            id,
            head,
            tail,
            is_continued: false,
        }
    }

    pub fn count(&self) -> Option<&Count> {
        match &self.tail {
            Some(Tail::Counted(count)) => Some(count),
            _ => None,
        }
    }

    pub fn fields(&self) -> impl Iterator<Item = Column> {
        (0..self.head).map(|slot| self.column(slot))
    }

    pub fn column(&self, slot: usize) -> Column {
        Column {
            shape: self.id,
            slot,
            tail: slot == self.head,
        }
    }
}

/// The format that every text has: any lines of any tokens.
pub fn plain() -> Vec<Item> {
    let line = Shape::new(0, 0, Some(Tail::Free));
    vec![Item::Repeat(Times::ToEnd, vec![Item::Line(line)])]
}

/// Every column of `format`, in reading order. The tag of a choice is syntax, and not a column.
pub fn places(format: &[Item]) -> Vec<Place> {
    fn add(
        shape: &Shape,
        first: usize,
        repeats: &[Times],
        outer: &[Column],
        places: &mut Vec<Place>,
    ) {
        for slot in first..shape.head + usize::from(shape.tail.is_some()) {
            let column = shape.column(slot);
            let siblings = shape.fields().skip(first).filter(|&other| other != column);
            places.push(Place {
                column,
                shape: shape.clone(),
                repeats: repeats.to_vec(),
                visible: outer.iter().copied().chain(siblings).collect(),
            });
        }
    }
    fn walk(items: &[Item], repeats: &[Times], mut outer: Vec<Column>, places: &mut Vec<Place>) {
        for item in items {
            match item {
                Item::Line(shape) => {
                    add(shape, 0, repeats, &outer, places);
                    outer.extend(shape.fields());
                }
                Item::Choice(shapes) => {
                    for (_, shape) in shapes {
                        add(shape, 1, repeats, &outer, places);
                    }
                }
                Item::Repeat(times, body) => walk(
                    body,
                    &[repeats, std::slice::from_ref(times)].concat(),
                    outer.clone(),
                    places,
                ),
            }
        }
    }
    let mut places = Vec::new();
    walk(format, &[], Vec::new(), &mut places);
    places
}

/// The columns that count lines or tokens.
pub fn counters(format: &[Item]) -> Vec<Column> {
    let of = |count: Option<&Count>| {
        Vec::from_iter(count.map(Count::formula).iter().flat_map(Formula::columns))
    };
    let columns = format.iter().flat_map(|item| match item {
        Item::Line(shape) => of(shape.count()),
        Item::Choice(shapes) => shapes.iter().flat_map(|it| of(it.1.count())).collect(),
        Item::Repeat(Times::Counted(count), body) => [of(Some(count)), counters(body)].concat(),
        Item::Repeat(_, body) => counters(body),
    });
    columns.collect()
}
