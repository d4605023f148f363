//! Arithmetic over the values of an input: a count, or one side of a comparison.

use super::column::Column;
use super::number::{MAX_DIGITS, Number, ZERO};

/// The number that each token of a column stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Value(Column),
    /// With at most so many places.
    Decimal(Column, usize),
    Length(Column),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Formula {
    Number(Number),
    /// The latest token of a column.
    Read(Measure),
    /// The token at the same position in an earlier list of the same length.
    Beside(Measure),
    /// The position, from 1, in the innermost list.
    Index,
    Binary(Operator, Box<[Formula; 2]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

/// The least and the greatest that something can be.
pub type Span = [Number; 2];

impl Measure {
    pub fn column(self) -> Column {
        let (Self::Value(column) | Self::Decimal(column, _) | Self::Length(column)) = self;
        column
    }

    pub fn of(self, token: &str) -> Option<Number> {
        match self {
            Self::Value(_) => Number::parse(token, 0),
            Self::Decimal(_, places) => Number::parse(token, places),
            Self::Length(_) => Some((token.len() as i64).into()),
        }
    }
}

impl Operator {
    /// A number that is subtracted from zero becomes a negative one.
    pub fn on(self, left: impl Into<Formula>, right: impl Into<Formula>) -> Formula {
        match (self, [left.into(), right.into()]) {
            (Self::Subtract, [Formula::Number(Number::Small(0)), Formula::Number(it)]) => {
                Formula::Number(&ZERO - &it)
            }
            (_, both) => Formula::Binary(self, both.into()),
        }
    }

    fn apply(self, a: &Number, b: &Number) -> Option<Number> {
        let result = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a.over(b)?,
            Self::Power => a.pow(b)?,
            Self::Min => a.min(b).clone(),
            Self::Max => a.max(b).clone(),
        };
        (result.bits() <= 8 * MAX_DIGITS as u64).then_some(result)
    }
}

impl Formula {
    /// `leaf` gives the value of each token or index. `None` where there is none, as for `1/0`.
    pub fn value(&self, leaf: &impl Fn(&Self) -> Option<Number>) -> Option<Number> {
        match self {
            Self::Number(number) => Some(number.clone()),
            Self::Binary(operator, both) => {
                operator.apply(&both[0].value(leaf)?, &both[1].value(leaf)?)
            }
            _ => leaf(self),
        }
    }

    pub fn constant(&self) -> Option<Number> {
        self.value(&|_| None)
    }

    /// A span that holds every value that it can have, given one for each `leaf`.
    pub fn span(&self, leaf: &impl Fn(&Self) -> Option<Span>) -> Option<Span> {
        let (operator, [a, b], [c, d]) = match self {
            Self::Number(number) => return Some([number.clone(), number.clone()]),
            Self::Binary(operator, both) => (*operator, both[0].span(leaf)?, both[1].span(leaf)?),
            _ => return leaf(self),
        };
        let apply = |x, y| operator.apply(x, y);
        let mut corners = match operator {
            _ if a == b && c == d => return apply(&a, &c).map(|it| [it.clone(), it]),
            Operator::Add | Operator::Min | Operator::Max => {
                return Some([apply(&a, &c)?, apply(&b, &d)?]);
            }
            Operator::Subtract => return Some([apply(&a, &d)?, apply(&b, &c)?]),
            Operator::Divide if c <= ZERO && ZERO <= d => return None,
            Operator::Power if a < ZERO && c != d => return None,
            _ => [
                apply(&a, &c)?,
                apply(&a, &d)?,
                apply(&b, &c)?,
                apply(&b, &d)?,
            ],
        };
        corners.sort();
        let [low, _, _, high] = corners;
        let passes_zero = operator == Operator::Power && a < ZERO && ZERO < b;
        Some([if passes_zero { low.min(ZERO) } else { low }, high])
    }

    /// Its tokens and indices, in order.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Binary(_, both) => both.iter().flat_map(Self::leaves).collect(),
            _ => vec![self],
        }
    }

    /// With what `leaf` gives for each of its leaves.
    pub fn substituted<E>(&self, leaf: &impl Fn(&Self) -> Result<Self, E>) -> Result<Self, E> {
        match self {
            Self::Number(_) => Ok(self.clone()),
            Self::Binary(operator, both) => {
                Ok(operator.on(both[0].substituted(leaf)?, both[1].substituted(leaf)?))
            }
            _ => leaf(self),
        }
    }

    /// What it reads, if it is one token and no more.
    pub fn measure(&self) -> Option<Measure> {
        match self {
            Self::Read(measure) | Self::Beside(measure) => Some(*measure),
            _ => None,
        }
    }

    pub fn column(&self) -> Option<Column> {
        self.measure().map(Measure::column)
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        self.leaves().into_iter().filter_map(Self::column)
    }

    /// `(column, per, offset)` where it is `per * column + offset`.
    pub fn linear(&self) -> Option<(Column, i64, i64)> {
        let ([Self::Read(Measure::Value(column))], true) =
            (&self.leaves()[..], self.is_polynomial())
        else {
            return None;
        };
        let [zero, one] = [0, 1].map(|it| self.value(&|_| Some(it.into()))?.small());
        Some((*column, one?.checked_sub(zero?)?, zero?))
    }

    fn is_polynomial(&self) -> bool {
        use Operator::*;
        match self {
            Self::Binary(Add | Subtract | Multiply, both) => both.iter().all(Self::is_polynomial),
            Self::Binary(..) => self.leaves().is_empty(),
            _ => true,
        }
    }

    /// Whether it only rises, or only falls, with `column`.
    pub fn is_monotone_in(&self, column: Column) -> bool {
        let has = |it: &Self| it.columns().any(|own| own == column);
        match self {
            Self::Binary(Operator::Power, both) if has(&both[0]) => false,
            Self::Binary(Operator::Divide | Operator::Power, both) if has(&both[1]) => false,
            Self::Binary(_, both) => {
                !both.iter().all(has) && both.iter().all(|it| it.is_monotone_in(column))
            }
            _ => true,
        }
    }

    pub fn plus(self, offset: i64) -> Self {
        match offset {
            0 => self,
            1.. => Operator::Add.on(self, offset),
            _ => Operator::Subtract.on(self, offset.saturating_neg()),
        }
    }
}

impl From<i64> for Formula {
    fn from(value: i64) -> Self {
        Self::Number(value.into())
    }
}

impl From<Column> for Formula {
    fn from(column: Column) -> Self {
        Self::Read(Measure::Value(column))
    }
}
