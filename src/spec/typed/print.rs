//! A spec in its typed form, which reads back as the same spec.

use std::fmt;

use super::lists::{ORDERS, PARTS, TOPOLOGIES};
use super::names::tags;
use super::notation::pattern;
use crate::spec::constraint::*;
use crate::spec::description::Spec;
use crate::spec::format::{Column, Item, Shape, Tail, Times};
use crate::spec::formula::{Formula, Measure, Operator};
use crate::spec::number::ZERO;

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = self.layout(&self.format, None);
        lines.push(String::new());
        let mut last: Option<(&Relation, String)> = None;
        for constraint in &self.constraints {
            let (Some(text), kind) = (self.stated(constraint), self.kind_of(constraint)) else {
                continue;
            };
            match (last.take(), constraint, lines.last_mut()) {
                (Some((before, own)), Constraint::Compare(next), Some(line))
                    if own == kind && continues(before, next) =>
                {
                    line.push_str(&text[self.formula(&next.left, 0).len()..])
                }
                _ => lines.push(format!("{kind}{text}")),
            }
            if let Constraint::Compare(relation) = constraint {
                last = Some((relation, kind));
            }
        }
        lines.extend(self.unread.iter().map(|it| format!("? {it}")));
        lines.iter().try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn continues(before: &Relation, next: &Relation) -> bool {
    let ascends = |it: &Relation| [Ways::LESS, Ways::AT_MOST].contains(&it.ways);
    before.right == next.left && next.left.column().is_some() && ascends(before) && ascends(next)
}

impl Spec {
    /// `rows` is the repeat around `items`.
    fn layout(&self, items: &[Item], rows: Option<&Times>) -> Vec<String> {
        let (mut lines, mut start) = (Vec::new(), String::new());
        for item in items {
            match item {
                Item::Line(shape) if shape.is_continued => {
                    start += &(self.values(shape, 0, rows) + " ")
                }
                Item::Line(shape) => {
                    lines.push(std::mem::take(&mut start) + &self.values(shape, 0, rows))
                }
                Item::Choice(kinds) => {
                    let kind = |(tag, shape): &(String, Shape)| {
                        format!("{} {}", quoted(tag), self.values(shape, 1, rows))
                            .trim_end()
                            .to_owned()
                    };
                    lines.push(format!(
                        "one of {{ {} }}",
                        Vec::from_iter(kinds.iter().map(kind)).join(" | ")
                    ));
                }
                Item::Repeat(times, body) => {
                    let header = match times {
                        Times::Counted(count) => self.formula(&count.formula(), 0),
                        Times::Until(end) if pattern!(r"^[-\d ]+$").is_match(end) => {
                            format!("until {end}")
                        }
                        Times::Until(end) => format!("until `{end}`"),
                        Times::ToEnd => "until end".into(),
                    };
                    match &self.layout(body, Some(times))[..] {
                        [line] => lines.push(format!("repeat {header}: {line}")),
                        body => lines.extend(
                            [format!("repeat {header}:")]
                                .into_iter()
                                .chain(body.iter().map(|it| format!("    {it}"))),
                        ),
                    }
                }
            }
        }
        lines
    }

    /// The names of a line, from its token `first` on.
    pub fn values(&self, shape: &Shape, first: usize, rows: Option<&Times>) -> String {
        let count = shape.tail.as_ref().map(|tail| match (tail, rows) {
            (Tail::Counted(count), _) => self.formula(&count.formula(), 0),
            (Tail::Growing, _) => "i".into(),
            (Tail::Narrowing, Some(Times::Counted(rows))) => {
                self.formula(&rows.formula(), 0) + "+1-i"
            }
            _ => "…".into(),
        });
        let list = count.map(|count| format!("{}[{count}]", self.name(shape.column(shape.head))));
        let fields = shape
            .fields()
            .skip(first)
            .map(|it| self.name(it).to_owned());
        Vec::from_iter(fields.chain(list)).join(" ")
    }

    fn name(&self, column: Column) -> &str {
        &self.role(column).name
    }

    fn measure(&self, measure: Measure) -> String {
        match measure {
            Measure::Length(column) => format!("|{}|", self.name(column)),
            _ => self.name(measure.column()).into(),
        }
    }

    /// In brackets, if it binds less tightly than `least`.
    fn formula(&self, formula: &Formula, least: u8) -> String {
        let (binding, text) = match formula {
            Formula::Number(number) => (if *number < ZERO { 0 } else { 3 }, number.to_string()),
            Formula::Read(measure) | Formula::Beside(measure) => (3, self.measure(*measure)),
            Formula::Index => (3, "i".into()),
            Formula::Binary(operator, both) => {
                let infix = |binding, sign, [a, b]: [u8; 2]| {
                    (
                        binding,
                        format!(
                            "{}{sign}{}",
                            self.formula(&both[0], a),
                            self.formula(&both[1], b)
                        ),
                    )
                };
                let call = |name| (3, format!("{name}({})", infix(0, ", ", [0, 0]).1));
                match operator {
                    Operator::Subtract if both[0] == 0.into() => {
                        (0, format!("-{}", self.formula(&both[1], 1)))
                    }
                    Operator::Add => infix(0, "+", [0, 1]),
                    Operator::Subtract => infix(0, "-", [0, 1]),
                    Operator::Multiply => infix(1, "*", [1, 2]),
                    Operator::Divide => infix(1, "/", [1, 2]),
                    Operator::Power => infix(2, "^", [3, 2]),
                    Operator::Min => call("min"),
                    Operator::Max => call("max"),
                }
            }
        };
        if binding < least {
            format!("({text})")
        } else {
            text
        }
    }

    /// `for TAG: `, if it is of one kind of query.
    fn kind_of(&self, constraint: &Constraint) -> String {
        let tags = tags(&self.format);
        let tag = constraint
            .columns()
            .into_iter()
            .find_map(|it| tags.get(&it.shape));
        tag.map_or(String::new(), |tag| format!("for {}: ", quoted(tag)))
    }

    /// `None` for one that is only ever inferred, and has no typed form.
    pub fn stated(&self, constraint: &Constraint) -> Option<String> {
        let relation = |it: &Relation| {
            let (sign, _) = Ways::SIGNS.iter().find(|own| own.1 == it.ways)?;
            Some(format!(
                "{} {sign} {}",
                self.formula(&it.left, 0),
                self.formula(&it.right, 0)
            ))
        };
        let names =
            Vec::from_iter(constraint.columns().into_iter().map(|it| self.name(it))).join(" ");
        Some(match constraint {
            Constraint::Compare(it) => relation(it)?,
            Constraint::Sum(it, Reach::List) => format!("sum {}", relation(it)?),
            Constraint::Sum(it, Reach::Input) => format!("total {}", relation(it)?),
            Constraint::Each(measure, property) => match (property, self.measure(*measure)) {
                (Property::Prime, it) => format!("prime {it}"),
                (Property::Congruent { to: 0, modulus: 2 }, it) => format!("even {it}"),
                (Property::Congruent { to: 1, modulus: 2 }, it) => format!("odd {it}"),
                (Property::Congruent { to, modulus }, it) => format!("{it} % {modulus} = {to}"),
                _ => return None,
            },
            Constraint::Spelled(_, Spelling::OneOf(all)) => format!(
                "{names} in {{{}}}",
                Vec::from_iter(all.iter().map(|it| quoted(it))).join(", ")
            ),
            Constraint::Spelled(_, Spelling::Alphabet(all)) => {
                format!("{names} in [{}]", class(all))
            }
            Constraint::Spelled(_, Spelling::Places(places)) => format!("decimal {places} {names}"),
            Constraint::Distinct(_) => format!("distinct {names}"),
            Constraint::Lines(shape, Lines::Occur) => {
                format!("some {}", quoted(tags(&self.format).get(shape)?))
            }
            Constraint::Table(view, all) => match &all[..] {
                [Arrangement::Occurs(letter, times)] if view.letters => {
                    let (all, more) = (
                        if view.blocks { "all " } else { "" },
                        if times.start() == times.end() {
                            ""
                        } else {
                            "+"
                        },
                    );
                    format!(
                        "{all}{names} has {}{more} `{}`",
                        times.start(),
                        char::from(*letter as u8)
                    )
                }
                [Arrangement::Symmetric] if view.blocks => format!("symmetric {names}"),
                [Arrangement::BalancedBrackets] if view.letters && !view.blocks => {
                    format!("balanced {names}")
                }
                [Arrangement::Forest { base, .. }] => format!("parents {names} from {base}"),
                [Arrangement::Holds(part, values)] if view.blocks && values.len() == 1 => {
                    let (part, value) =
                        (PARTS.iter().find(|it| it.1 == *part)?.0, *values.first()?);
                    match view.letters {
                        true => format!("{part} {names} = `{}`", char::from(value as u8)),
                        false => format!("{part} {names} = {value}"),
                    }
                }
                _ => format!(
                    "{} {names}",
                    ORDERS
                        .iter()
                        .find(|it| it.1 == all && !view.letters && view.blocks != view.column.tail)?
                        .0
                ),
            },
            Constraint::Graph(_, topology) => format!(
                "{} {names}",
                TOPOLOGIES.iter().find(|it| it.1 == *topology)?.0
            ),
            _ => return None,
        })
    }
}

fn quoted(word: &str) -> String {
    match pattern!(r"^(?:-?\d+|[a-z]{3,5})$").is_match(word) && !["and", "the"].contains(&word) {
        true => word.to_owned(),
        false => format!("`{word}`"),
    }
}

fn class(letters: &[u8]) -> String {
    let runs = letters
        .chunk_by(|a, b| a + 1 == *b && a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
    let one = |letter: &u8| {
        format!(
            "{}{}",
            if b"]\\-,`\"'".contains(letter) {
                "\\"
            } else {
                ""
            },
            char::from(*letter)
        )
    };
    let run = |run: &[u8]| match run {
        [first, _, .., last] => format!("{}-{}", one(first), one(last)),
        _ => run.iter().map(one).collect(),
    };
    runs.map(run).collect()
}
