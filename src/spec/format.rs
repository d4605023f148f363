//! The grammar of an input: which lines come, and which numbers count them.

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Item {
    Line(Shape),
    /// A line whose first token selects its shape, as in `push 3` and `pop`.
    Choice(Vec<(String, Shape)>),
    Repeat(Times, Vec<Item>),
}

/// A line: `head` tokens that each have their own meaning, then perhaps a list of like ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// Unique within a format.
    pub id: usize,
    pub head: usize,
    pub tail: Option<Tail>,
}

/// How many tokens follow the head of a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    Counted(Count),
    Fixed(usize),
    /// One in the first row, two in the second, and so on.
    Growing,
    /// One in the last row, two in the one before, and so on.
    Narrowing,
    Free,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Times {
    Counted(Count),
    Fixed(usize),
    /// Up to and including this line.
    Until(String),
    ToEnd,
}

/// `per * n + offset`, where `n` is the latest number in `column`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub column: Column,
    pub per: usize,
    pub offset: i64,
}

/// The tokens that have one place in the grammar, and so one meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column {
    pub shape: usize,
    /// The position in the line; for a tail, that of its first token.
    pub slot: usize,
    pub tail: bool,
}

/// A column with its surroundings.
#[derive(Debug, Clone)]
pub struct Place {
    pub column: Column,
    pub shape: Shape,
    /// The number of repeats around it.
    pub depth: usize,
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
    /// The number of lists around the column.
    pub fn nesting(&self) -> usize {
        self.depth + usize::from(self.column.tail)
    }
}

impl Count {
    pub fn of(self, n: i64) -> Option<usize> {
        let scaled = usize::try_from(n).ok()?.checked_mul(self.per)?;
        scaled.checked_add_signed(self.offset as isize)
    }
}

impl Shape {
    pub fn fields(self) -> impl Iterator<Item = Column> {
        (0..self.head).map(move |slot| self.column(slot))
    }

    pub fn column(self, slot: usize) -> Column {
        Column {
            shape: self.id,
            slot,
            tail: slot == self.head,
        }
    }
}

/// The format that every text has: any lines of any tokens.
pub fn plain() -> Vec<Item> {
    let line = Shape {
        id: 0,
        head: 0,
        tail: Some(Tail::Free),
    };
    vec![Item::Repeat(Times::ToEnd, vec![Item::Line(line)])]
}

/// Every column of `format`, in reading order. The tag of a choice is syntax, and not a column.
pub fn places(format: &[Item]) -> Vec<Place> {
    fn add(shape: Shape, first: usize, depth: usize, outer: &[Column], places: &mut Vec<Place>) {
        for slot in first..shape.head + usize::from(shape.tail.is_some()) {
            let column = shape.column(slot);
            let siblings = shape.fields().skip(first).filter(|&other| other != column);
            places.push(Place {
                column,
                shape,
                depth,
                visible: outer.iter().copied().chain(siblings).collect(),
            });
        }
    }
    fn walk(items: &[Item], depth: usize, mut outer: Vec<Column>, places: &mut Vec<Place>) {
        for item in items {
            match item {
                Item::Line(shape) => {
                    add(*shape, 0, depth, &outer, places);
                    outer.extend(shape.fields());
                }
                Item::Choice(shapes) => {
                    for (_, shape) in shapes {
                        add(*shape, 1, depth, &outer, places);
                    }
                }
                Item::Repeat(_, body) => walk(body, depth + 1, outer.clone(), places),
            }
        }
    }
    let mut places = Vec::new();
    walk(format, 0, Vec::new(), &mut places);
    places
}

/// The columns that count lines or tokens.
pub fn counters(format: &[Item]) -> Vec<Column> {
    let mut columns = Vec::new();
    for item in format {
        match item {
            Item::Line(shape) => {
                if let Some(Tail::Counted(count)) = shape.tail {
                    columns.push(count.column);
                }
            }
            Item::Choice(_) => {}
            Item::Repeat(times, body) => {
                if let Times::Counted(count) = times {
                    columns.push(count.column);
                }
                columns.extend(counters(body));
            }
        }
    }
    columns
}
