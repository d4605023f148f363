//! The places of a compiled program where a run can choose between texts, or leave a mark.

use std::ops::Range;

use super::super::code::{Code, is_loop_macro, macro_arguments};
use super::super::dialect::Dialect;
use super::super::node::{Kind, Node};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Statement,
    Condition,
    /// An expression of any type. It leaves no mark, unless it has edits.
    Value,
    /// The place before a statement, which only leaves a mark.
    Mark,
}

/// No two overlap.
#[derive(Debug, Clone)]
pub struct Slot {
    pub shape: Shape,
    pub span: Range<usize>,
    pub line: u32,
}

impl Slot {
    pub fn holds(&self, span: &Range<usize>) -> bool {
        self.shape != Shape::Mark && self.span.start <= span.start && span.end <= self.span.end
    }
}

/// In the order of the text. Python needs none.
pub fn slots(code: &Code) -> Vec<Slot> {
    if code.dialect == Dialect::Python {
        return Vec::new();
    }
    let mut slots = Vec::new();
    for node in code.nodes() {
        let is_run = code.dialect == Dialect::Java
            || node.ancestors().any(|outer| outer.kind() == Kind::Block);
        if !is_run || !node.is_statement() {
            continue;
        }
        if node.is_in(Kind::Block)
            && (matches!(node.kind(), Kind::Declaration | Kind::For) || is_loop_macro(node))
        {
            let start = node.span().start;
            slots.push(Slot {
                shape: Shape::Mark,
                span: start..start,
                line: node.line(),
            });
        }
        for (shape, part) in choices(node, code.dialect) {
            if is_plain(part) {
                slots.push(Slot {
                    shape,
                    span: part.span(),
                    line: part.line(),
                });
            }
        }
    }
    slots.sort_by_key(|slot| (slot.span.start, slot.span.end));
    slots
}

/// The parts of `statement` that can be chosen, without the statements in it.
fn choices(statement: Node<'_>, dialect: Dialect) -> Vec<(Shape, Node<'_>)> {
    let mut found = Vec::new();
    match statement.kind() {
        Kind::If if is_loop_macro(statement) => {
            found.extend(
                macro_arguments(statement)
                    .into_iter()
                    .skip(1)
                    .map(|bound| (Shape::Value, bound)),
            );
        }
        Kind::If | Kind::While | Kind::For => {
            // Java knows that a loop on `true` never ends.
            let condition = statement
                .condition()
                .filter(|own| !matches!(own.kind(), Kind::Truth | Kind::Declaration | Kind::Group));
            found.extend(condition.map(|condition| (Shape::Condition, condition)));
            for step in ["init", "initializer", "update"]
                .into_iter()
                .flat_map(|name| statement.fields(name))
            {
                match (step.kind(), step.sides()) {
                    (Kind::Declaration, _) => {}
                    _ if dialect != Dialect::Java && !step.is_called("init_statement") => {
                        found.push((Shape::Value, step))
                    }
                    (_, sides) => found.extend(sides.map(|(_, value)| (Shape::Value, value))),
                }
            }
        }
        Kind::Declaration
            if dialect == Dialect::Java || !statement.text().starts_with("static") =>
        {
            let values = statement
                .fields("declarator")
                .into_iter()
                .filter_map(first_value);
            found.extend(values.flatten().map(|value| (Shape::Value, value)));
        }
        Kind::Declaration => {}
        _ if statement
            .parent()
            .is_some_and(|outer| outer.is_called("init_statement")) => {}
        _ => found.push((Shape::Statement, statement)),
    }
    found
}

/// The value of a declarator, or each one of its list of values.
fn first_value(declarator: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_list = |node: Node| matches!(node.kind(), Kind::Sequence | Kind::Arguments);
    let value = declarator
        .field("value")
        .filter(|_| declarator.kind() == Kind::Declarator)?;
    let is_of_array = declarator
        .field("declarator")
        .is_some_and(|name| name.kind() == Kind::Dimension);
    if is_of_array && value.kind() == Kind::Text {
        return None;
    }
    let (mut values, mut waiting) = (Vec::new(), vec![value]);
    while let Some(node) = waiting.pop() {
        if is_list(node) {
            waiting.extend(node.parts());
        } else {
            values.push(node);
        }
    }
    Some(values)
}

/// Whether it can be written twice: it has no statements of its own, and declares nothing.
fn is_plain(node: Node) -> bool {
    let is_special = |part: Node| {
        part.kind() == Kind::Block
            || part.is_called("instanceof_expression")
            || part.is_called("class_body")
            || part.is_called("switch_block")
    };
    !node.has_error() && !node.descendants(is_special).into_iter().any(is_special)
}
