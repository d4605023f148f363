//! Numbers that outgrow their type: a wider one, a cast, or a missing remainder.

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::*;
use super::super::variables::Type;
use super::draft::{Draft, MODULI, is_printed, is_stream};

/// Java's ways to read a number, each with the wider one.
const READERS: [(&str, &str); 2] = [
    ("nextInt", "nextLong"),
    ("Integer.parseInt", "Long.parseLong"),
];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    remainders(draft, node);
    let Some(wide) = draft.words.wide else {
        return;
    };
    if node.callee_name() == "pow" {
        draft.replace(node, format!("({wide}) {}", node.text()), Occasional);
    } else if is_printed(node) && draft.type_of(node) == Type::Number("double".into()) {
        draft.replace(node, format!("({wide}) {}", node.tight()), Occasional);
    }
    let narrow_left = node
        .sides()
        .map(|(left, _)| left)
        .filter(|left| left.kind() != Kind::Binary && draft.type_of(*left).may_be_number());
    if let Some(left) = narrow_left
        && node.operator() == "/"
        && !is_assigned_to_whole(draft, node)
    {
        draft.replace(left, format!("(double) {}", left.text()), Rare);
    }
    if node.kind() == Kind::Declaration || node.kind() == Kind::Function {
        wider_declaration(draft, node, wide);
    }
    if !draft.clues.has_large_values || is_stream(node) {
        return;
    }
    if let Some(left) = narrow_left
        && ["*", "<<", "+"].contains(&node.operator())
        && !is_assigned_to_whole(draft, node)
    {
        let suffix = if draft.dialect == Dialect::Java {
            "L"
        } else {
            "LL"
        };
        let widened = match left.text().parse::<u32>() {
            Ok(number) => format!("{number}{suffix}"),
            Err(_) => format!("({wide}) {}", left.text()),
        };
        draft.replace(
            left,
            widened,
            if node.operator() == "+" {
                Uncommon
            } else {
                Common
            },
        );
    }
    if node.kind() == Kind::Cast
        && let Some(written) = node.field("type").filter(|written| written.text() == "int")
    {
        draft.replace(written, wide, Occasional);
    }
}

/// Java refuses to put a wider value there.
fn is_assigned_to_whole(draft: &Draft, node: Node) -> bool {
    let outer = node
        .ancestors()
        .find(|outer| !matches!(outer.kind(), Kind::Binary | Kind::Group));
    let declared = outer
        .filter(|outer| outer.kind() == Kind::Declarator)
        .and_then(|declarator| declarator.parent()?.field("type"));
    draft.dialect == Dialect::Java
        && (declared.is_some_and(|written| written.text() == "int")
            || outer.is_some_and(|outer| outer.kind() == Kind::Index))
}

fn wider_declaration(draft: &mut Draft, node: Node, wide: &str) {
    let Some(written) = node.field("type") else {
        return;
    };
    if written.text() == "float" {
        return draft.replace(written, "double", Common);
    }
    let is_main = node.kind() == Kind::Function
        && node
            .field("declarator")
            .is_some_and(|name| name.text().starts_with("main"));
    let is_narrow = written
        .text()
        .split(|letter: char| !letter.is_alphanumeric())
        .any(|word| word == "int")
        && !written.text().contains("long");
    if !is_narrow || is_main || !draft.clues.has_large_values {
        return;
    }
    let odds = if node.is_in(Kind::For) { Rare } else { Common };
    if node.kind() == Kind::Function {
        return draft.replace(written, written.text().replace("int", wide), odds);
    }
    // What makes or reads the value must be widened with it.
    let mut rest = draft.code.text[written.span().end..node.span().end]
        .replace("new int[", &format!("new {wide}["));
    for (narrow, wider) in READERS {
        rest = rest.replace(narrow, wider);
    }
    draft.splice(
        written.span().start..node.span().end,
        written.text().replace("int", wide) + &rest,
        odds,
    );
}

fn remainders(draft: &mut Draft, node: Node) {
    if let Some((left, modulus)) = node.sides().filter(|_| node.operator() == "%")
        && draft.dialect != Dialect::Python
    {
        let sum = |value: &str| draft.spaced(node, value, "+", modulus.text());
        if left.kind() == Kind::Group {
            draft.replace(left, format!("({})", sum(left.bare().text())), Occasional);
        }
        let positive = format!("({})", draft.spaced(node, node.text(), "+", modulus.text()));
        draft.replace(
            node,
            draft.spaced(node, &positive, "%", modulus.text()),
            Uncommon,
        );
    }
    let is_factor =
        node.usage() == Use::Factor && node.parent().is_some_and(|outer| outer.operator() == "*");
    let is_grown = is_printed(node) || node.usage() == Use::Result || is_factor;
    if !is_grown
        || !draft.takes_arithmetic(node)
        || node.kind() == Kind::Number
        || node.operator() == "%"
    {
        return;
    }
    let unnamed = if draft.moduli.is_empty() && is_printed(node) && draft.clues.has_large_values {
        &MODULI[..]
    } else {
        &[]
    };
    for modulus in [&draft.moduli[..], unnamed].concat() {
        if !modulus.starts_with(|first: char| first.is_ascii_digit())
            && draft.variables.find(modulus, node).is_none()
        {
            continue;
        }
        let reduced = draft.spaced(node, &node.tight(), "%", modulus);
        if is_factor {
            draft.replace(node, format!("({reduced})"), Rare);
        } else {
            draft.replace(
                node,
                reduced,
                if is_printed(node) {
                    VeryCommon
                } else {
                    Uncommon
                },
            );
        }
    }
}
