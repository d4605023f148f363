//! Comparisons of formulas.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use crate::spec::document::Document;
use crate::spec::format::Column;
use crate::spec::formula::{Formula, Operator, Span};
use crate::spec::number::{Number, ZERO};
use crate::spec::reader::Line;

/// It must hold at each token of the last column that it reads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relation {
    pub left: Formula,
    pub ways: Ways,
    pub right: Formula,
}

/// Whether the left side may be less than, equal to and greater than the right.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Ways(pub [bool; 3]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// As far as the right side keeps its tokens; if it has none, over the innermost list.
    List,
    Input,
}

impl Ways {
    pub const LESS: Self = Self([true, false, false]);
    pub const AT_MOST: Self = Self([true, true, false]);
    pub const EQUAL: Self = Self([false, true, false]);
    pub const UNEQUAL: Self = Self([true, false, true]);
    pub const SIGNS: [(&str, Self); 6] = [
        ("<=", Self::AT_MOST),
        (">=", Self::AT_MOST.flipped()),
        ("!=", Self::UNEQUAL),
        ("<", Self::LESS),
        (">", Self::LESS.flipped()),
        ("=", Self::EQUAL),
    ];

    pub fn allow(self, way: Ordering) -> bool {
        self.0[(way as i8 + 1) as usize]
    }

    pub const fn flipped(self) -> Self {
        Self([self.0[2], self.0[1], self.0[0]])
    }

    /// Whether some values in the two spans compare in one of these ways.
    pub fn are_possible(self, [a, b]: &Span, [c, d]: &Span) -> bool {
        self.allow(Less) && a < d
            || self.allow(Greater) && b > c
            || self.allow(Equal) && a <= d && c <= b
    }
}

impl Relation {
    pub fn new(left: impl Into<Formula>, ways: Ways, right: impl Into<Formula>) -> Self {
        Self {
            left: left.into(),
            ways,
            right: right.into(),
        }
    }

    pub fn flipped(&self) -> Self {
        Self::new(self.right.clone(), self.ways.flipped(), self.left.clone())
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.left.columns().chain(self.right.columns())
    }

    pub fn is_monotone_in(&self, column: Column) -> bool {
        let difference = Operator::Subtract.on(self.left.clone(), self.right.clone());
        self.ways != Ways::UNEQUAL && difference.is_monotone_in(column)
    }

    /// The same as relations that allow no greater left side. `!=` has none.
    pub fn ascending(&self) -> Vec<Self> {
        let both = [self.clone(), self.flipped()].into_iter();
        let limiting = both.filter(|it| !it.ways.allow(Greater));
        Vec::from_iter(limiting.map(|it| Self {
            ways: Ways([true, it.ways.allow(Equal), false]),
            ..it
        }))
    }

    pub(super) fn breach(&self, document: &Document) -> Option<usize> {
        let last = self.columns().max()?;
        if self.right.column() == Some(last) && self.left.column() != Some(last) {
            return self.flipped().breach(document);
        }
        let scope = Scope::new(document, self);
        let varies = |it: &&Formula| !matches!(it, Formula::Read(it) if it.column() != last);
        let is_steady = !self.right.leaves().iter().any(varies);
        let is_bound = is_steady && self.left == last.into();
        let mut position = 0;
        document.lines(last.shape).iter().find_map(|line| {
            let mut right = None;
            document.cells(last, line).find(|&token| {
                let at = At {
                    column: last,
                    line,
                    token,
                    position,
                };
                position += 1;
                if let (true, Some(Number::Small(bound))) = (is_bound, &right)
                    && let Some(value) = document.text.number(token)
                {
                    return !self.ways.allow(value.cmp(bound));
                }
                if right.is_none() || !is_steady {
                    right = scope.value(&self.right, at);
                }
                let both = scope.value(&self.left, at).zip(right.as_ref());
                !both.is_some_and(|(left, right)| self.ways.allow(left.cmp(right)))
            })
        })
    }

    pub(super) fn breach_by_sum(&self, document: &Document, reach: Reach) -> Option<usize> {
        let (column, scope) = (self.left.columns().max()?, Scope::new(document, self));
        let lines = document.lines(column.shape);
        let groups: Vec<&[Line]> = match (self.right.columns().max(), reach) {
            (Some(bound), _) => lines
                .chunk_by(|a, b| document.current(bound, a) == document.current(bound, b))
                .collect(),
            (None, Reach::List) => document.lists_of(column).collect(),
            (None, Reach::Input) => lines.chunks(lines.len().max(1)).collect(),
        };
        let mut positions = 0..;
        groups.into_iter().find_map(|lines| {
            let cells = lines
                .iter()
                .flat_map(|line| document.cells(column, line).map(move |it| (line, it)));
            let mut terms = cells.zip(&mut positions).map(|((line, token), position)| {
                scope.value(
                    &self.left,
                    At {
                        column,
                        line,
                        token,
                        position,
                    },
                )
            });
            let sum = terms.try_fold(ZERO, |sum, term| Some(&sum + &term?));
            let bound = value_at(&self.right, document, &lines[0]);
            let holds = sum
                .zip(bound)
                .is_some_and(|(a, b)| self.ways.allow(a.cmp(&b)));
            (!holds).then(|| document.cells(column, &lines[0]).start)
        })
    }
}

/// Of a formula whose columns are all visible from `line`.
pub fn value_at(formula: &Formula, document: &Document, line: &Line) -> Option<Number> {
    formula.value(&|leaf| {
        let measure = leaf.measure()?;
        measure.of(document.text.word(document.current(measure.column(), line)))
    })
}

struct Scope<'d> {
    document: &'d Document,
    /// The tokens of each list that is read by position.
    beside: Vec<(Column, Vec<usize>)>,
}

#[derive(Clone, Copy)]
struct At<'d> {
    column: Column,
    line: &'d Line,
    token: usize,
    /// Among all the tokens of the column.
    position: usize,
}

impl<'d> Scope<'d> {
    fn new(document: &'d Document, relation: &Relation) -> Self {
        let leaves = [&relation.left, &relation.right]
            .map(Formula::leaves)
            .concat();
        let lists = leaves
            .into_iter()
            .filter(|it| matches!(it, Formula::Beside(_)));
        let beside = lists
            .flat_map(Formula::column)
            .map(|it| (it, document.tokens(it).collect()));
        Self {
            document,
            beside: beside.collect(),
        }
    }

    #[inline]
    fn value(&self, formula: &Formula, at: At) -> Option<Number> {
        let document = self.document;
        match formula {
            Formula::Read(it) if it.column() == at.column => it.of(document.text.word(at.token)),
            _ => formula.value(&|leaf| match leaf {
                Formula::Read(it) if it.column() == at.column => {
                    it.of(document.text.word(at.token))
                }
                Formula::Beside(it) => {
                    let (_, tokens) = self.beside.iter().find(|list| list.0 == it.column())?;
                    it.of(document.text.word(*tokens.get(at.position)?))
                }
                Formula::Index => {
                    let in_line = at.token - document.cells(at.column, at.line).start;
                    let index = if at.column.tail {
                        in_line
                    } else {
                        at.line.row?.index
                    };
                    Some((index as i64 + 1).into())
                }
                _ => value_at(leaf, document, at.line),
            }),
        }
    }
}
