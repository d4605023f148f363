//! Chains of comparisons and the formulas in them, with names that are not yet columns.

use super::notation::pattern;
use crate::spec::constraint::{Reach, Ways};
use crate::spec::format::Column;
use crate::spec::formula::{Formula, Operator};
use crate::spec::number::{MAX_DIGITS, MAX_PLACES, Number};

/// A line may have this many numbers, names and signs.
const MAX_TOKENS: usize = 300;
const FUNCTIONS: [&str; 6] = ["min", "max", "abs", "frac", "sum", "total"];

/// A name as it is written. In a formula, the `shape` of a column is the position of one of these.
#[derive(Debug, Clone, PartialEq)]
pub struct Mention {
    pub name: String,
    /// Whether it stands alone between bars.
    pub is_barred: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Term {
    Value(Formula),
    Sum(Formula, Reach),
    Dots,
}

/// Groups of terms, each with the way in which it compares with the next.
pub type Chain = Vec<(Vec<Term>, Option<Ways>)>;

pub struct Parser {
    /// In reverse.
    tokens: Vec<String>,
    pub mentions: Vec<Mention>,
}

impl Parser {
    /// `NM` is a product, where only its letters are `known`.
    pub fn new(line: &str, known: impl Fn(&str) -> bool) -> Result<Self, String> {
        let mut tokens = Vec::new();
        for token in pattern!(r"\d+(?:\.\d+)?(?:[eE]\+?-?\d+)?|«name»|[<>!]=|\S").find_iter(line)
        {
            let token = token.as_str();
            let letters = token.chars().map(String::from);
            match known(token)
                || FUNCTIONS.contains(&token)
                || !letters.clone().all(|it| known(&it))
            {
                true => tokens.push(token.to_owned()),
                false => tokens.extend(letters),
            }
        }
        if tokens.len() > MAX_TOKENS {
            return Err(format!(
                "it has over {MAX_TOKENS} numbers, names and signs. Split it"
            ));
        }
        tokens.reverse();
        Ok(Self {
            tokens,
            mentions: Vec::new(),
        })
    }

    pub fn whole_formula(&mut self) -> Result<Formula, String> {
        let formula = self.sum()?;
        self.end().and(Ok(formula))
    }

    /// One chain, or several with commas between them.
    pub fn chains(&mut self) -> Result<Vec<Chain>, String> {
        let (mut chains, mut chain) = (Vec::new(), Chain::new());
        loop {
            let mut group = vec![self.term()?];
            while self.take(",") {
                group.push(self.term()?);
            }
            let ways = Ways::SIGNS
                .iter()
                .find(|(sign, _)| self.take(sign))
                .map(|it| it.1);
            let is_constant =
                |term: &Term| matches!(term, Term::Value(it) if it.leaves().is_empty());
            let starts_another =
                ways.is_some_and(|it| it.flipped() == it) || group.iter().any(is_constant);
            if !chain.is_empty() && group.len() > 1 && ways.is_some() && starts_another {
                let next = group.split_off(group.len() - 1);
                chain.push((std::mem::replace(&mut group, next), None));
                chains.push(std::mem::take(&mut chain));
            }
            chain.push((group, ways));
            match (ways, chain.len()) {
                (Some(_), _) => {}
                (None, 1) => {
                    return self.end().and(Err(
                        "it compares nothing. Write it as in `1 <= N <= 100`".into(),
                    ));
                }
                (None, _) => return self.end().map(|()| [chains, vec![chain]].concat()),
            }
        }
    }

    fn end(&self) -> Result<(), String> {
        (self.tokens.last()).map_or(Ok(()), |token| {
            Err(format!("`{token}` is not expected there"))
        })
    }

    fn take(&mut self, token: &str) -> bool {
        self.tokens.pop_if(|next| next == token).is_some()
    }

    fn close(&mut self, closers: &[&str]) -> Result<(), String> {
        let is_closed = closers.iter().any(|it| self.take(it));
        is_closed
            .then_some(())
            .ok_or_else(|| format!("a `{}` is missing", closers[0]))
    }

    fn term(&mut self) -> Result<Term, String> {
        Ok(match () {
            _ if self.take("…") => Term::Dots,
            _ if self.take("sum") => Term::Sum(self.sum()?, Reach::List),
            _ if self.take("total") => Term::Sum(self.sum()?, Reach::Input),
            _ => Term::Value(self.sum()?),
        })
    }

    fn sum(&mut self) -> Result<Formula, String> {
        let is_negated = self.tokens.last().is_some_and(|it| it == "-");
        let mut left = if is_negated {
            0.into()
        } else {
            self.product()?
        };
        loop {
            left = match () {
                _ if self.take("+") => Operator::Add.on(left, self.product()?),
                _ if self.take("-") => Operator::Subtract.on(left, self.product()?),
                _ => return Ok(left),
            };
        }
    }

    fn product(&mut self) -> Result<Formula, String> {
        let mut left = self.power()?;
        loop {
            let is_implied = (self.tokens.last())
                .is_some_and(|it| it.starts_with(|it: char| it == '(' || it.is_ascii_alphabetic()));
            left = match () {
                _ if is_implied || self.take("*") => Operator::Multiply.on(left, self.power()?),
                _ if self.take("/") => Operator::Divide.on(left, self.power()?),
                _ => return Ok(left),
            };
        }
    }

    fn power(&mut self) -> Result<Formula, String> {
        if self.take("-") {
            return Ok(Operator::Subtract.on(0, self.power()?));
        }
        let base = self.primary()?;
        if !self.take("^") {
            return Ok(base);
        }
        let power = Operator::Power.on(base, self.power()?);
        match power.leaves().is_empty() && power.constant().is_none() {
            true => Err(too_long()),
            false => Ok(power),
        }
    }

    fn primary(&mut self) -> Result<Formula, String> {
        let token = self.tokens.pop().ok_or("it ends too soon")?;
        match token.as_str() {
            "(" | "{" => self
                .sum()
                .and_then(|inner| self.close(&[")", "}"]).and(Ok(inner))),
            "frac" => Ok(Operator::Divide.on(self.primary()?, self.primary()?)),
            "min" | "max" => {
                let operator = if token == "min" {
                    Operator::Min
                } else {
                    Operator::Max
                };
                self.close(&["(", "{"])?;
                let mut left = self.sum()?;
                while self.take(",") {
                    left = operator.on(left, self.sum()?);
                }
                self.close(&[")", "}"]).and(Ok(left))
            }
            "|" | "abs" => {
                let inner = if token == "|" {
                    self.sum()?
                } else {
                    self.primary()?
                };
                (token == "|").then(|| self.close(&["|"])).transpose()?;
                match inner.column() {
                    Some(column) => self.mentions[column.shape].is_barred = true,
                    // Each level doubles the formula.
                    None if !(1..=8).contains(&inner.leaves().len()) => {
                        return Err("between bars there must be one to eight names".into());
                    }
                    None => return Ok(absolute(inner)),
                }
                Ok(inner)
            }
            _ if token.starts_with(|it: char| it.is_ascii_digit()) => {
                literal(&token).map(Formula::Number).ok_or_else(too_long)
            }
            _ if token.starts_with(|it: char| it.is_ascii_alphabetic()) => {
                let shape = self.mentions.len();
                self.mentions.push(Mention {
                    name: token,
                    is_barred: false,
                });
                Ok(Column {
                    shape,
                    slot: 0,
                    tail: false,
                }
                .into())
            }
            _ => Err(format!("`{token}` is not expected there")),
        }
    }
}

pub fn absolute(inner: Formula) -> Formula {
    Operator::Max.on(inner.clone(), Operator::Subtract.on(0, inner))
}

fn too_long() -> String {
    format!(
        "a number may have {MAX_DIGITS} digits and {MAX_PLACES} places, and a power must be whole. Lower the bound"
    )
}

fn literal(token: &str) -> Option<Number> {
    let (digits, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let exponent: i64 = exponent
        .parse()
        .ok()
        .filter(|it: &i64| it.unsigned_abs() < MAX_DIGITS as u64)?;
    let digits = pattern!(r"^0+(\d)").replace(digits, "$1");
    let number = &Number::parse(&digits, MAX_PLACES)? * &Number::from(10).pow(&exponent.into())?;
    let scaled = &number * &Number::ten_to(MAX_PLACES);
    (scaled.floor() == scaled).then_some(number)
}
