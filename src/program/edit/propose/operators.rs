//! Another operator, other operands, or other parentheses.

use super::super::dialect::Dialect;
use super::super::node::{CONNECTIVES, Kind, Node, Use};
use super::super::proposal::Odds::{self, *};
use super::super::variables::Type;
use super::draft::{Draft, is_stream};

#[rustfmt::skip]
const OTHERS: &[(&str, &[(&str, Odds)])] = &[
    ("<", &[("<=", VeryCommon), (">", Occasional), (">=", Occasional), ("==", Uncommon), ("!=", Uncommon)]),
    ("<=", &[("<", VeryCommon), (">=", Occasional), (">", Occasional), ("==", Uncommon), ("!=", Rare)]),
    (">", &[(">=", VeryCommon), ("<", Occasional), ("<=", Occasional), ("==", Uncommon), ("!=", Uncommon)]),
    (">=", &[(">", VeryCommon), ("<=", Occasional), ("<", Occasional), ("==", Uncommon), ("!=", Rare)]),
    ("==", &[("<=", Common), (">=", Common), ("!=", Occasional), ("<", Uncommon), (">", Uncommon)]),
    ("!=", &[("==", Occasional), ("<", Occasional), (">", Occasional), ("<=", Rare), (">=", Rare)]),
    ("in", &[("not in", Uncommon)]),
    ("not in", &[("in", Uncommon)]),
    ("is", &[("==", Common)]),
    ("&&", &[("||", Common)]),
    ("||", &[("&&", Common)]),
    ("and", &[("or", Common)]),
    ("or", &[("and", Common)]),
    ("+", &[("-", Occasional), ("*", Rare)]),
    ("-", &[("+", Occasional)]),
    ("*", &[("+", Rare), ("/", Rare)]),
    ("/", &[("%", Uncommon), ("*", Rare)]),
    ("//", &[("%", Uncommon), ("/", Uncommon), ("*", Rare)]),
    ("%", &[("/", Uncommon)]),
    ("**", &[("*", Rare)]),
    ("&", &[("|", Uncommon), ("^", Rare), ("%", Rare)]),
    ("|", &[("&", Uncommon), ("^", Rare)]),
    ("^", &[("|", Rare), ("&", Rare)]),
    ("<<", &[(">>", Rare)]),
    (">>", &[("<<", Rare)]),
    ("=", &[("+=", Uncommon), ("-=", Rare)]),
    ("+=", &[("-=", Uncommon), ("=", Uncommon), ("*=", Rare)]),
    ("-=", &[("+=", Uncommon), ("=", Rare)]),
    ("*=", &[("+=", Rare), ("=", Rare)]),
    ("/=", &[("%=", Rare)]),
    ("//=", &[("%=", Rare)]),
    ("%=", &[("/=", Rare)]),
    ("&=", &[("%=", Uncommon), ("|=", Uncommon)]),
    ("|=", &[("&=", Uncommon), ("=", Rare)]),
    ("++", &[("--", Uncommon)]),
    ("--", &[("++", Uncommon)]),
];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    match node.kind() {
        Kind::Binary if node.operator() == "==" && node.is_in(Kind::Action) => {
            node.signs()
                .into_iter()
                .for_each(|sign| draft.replace(sign, "=", VeryCommon));
        }
        Kind::Binary if !is_stream(node) => {
            other_operators(draft, node);
            other_operands(draft, node);
            other_parentheses(draft, node);
        }
        Kind::Assignment if node.usage() == Use::Condition => {
            let signs = node.signs();
            signs
                .into_iter()
                .for_each(|sign| draft.replace(sign, "==", VeryCommon));
        }
        Kind::Assignment | Kind::Step => other_operators(draft, node),
        Kind::Unary => {
            let operands = node.parts();
            operands
                .into_iter()
                .for_each(|operand| draft.replace(node, operand.text(), Uncommon));
        }
        _ => {}
    }
}

fn other_operators(draft: &mut Draft, node: Node) {
    let is_python = draft.dialect == Dialect::Python;
    let has_objects = !is_python
        && node
            .parts()
            .iter()
            .any(|side| matches!(draft.type_of(*side), Type::Named(_) | Type::Array(_)));
    let has_truths = draft.dialect == Dialect::Java
        && node
            .parts()
            .iter()
            .any(|side| draft.type_of(*side) == Type::Truth);
    let is_first_value = node
        .parts()
        .first()
        .and_then(|target| draft.variables.meant_by(*target))
        .is_some_and(|variable| variable.is_unset);
    for sign in node.signs() {
        let row = OTHERS.iter().find(|(own, _)| *own == sign.text());
        for &(other, odds) in row.map_or(&[][..], |(_, others)| others) {
            let takes_any_type = ["==", "!=", "="].contains(&other) || CONNECTIVES.contains(&other);
            if !takes_any_type && (has_objects || has_truths)
                || is_first_value && sign.text() == "="
            {
                continue;
            }
            let other = if other == "/" && sign.text() != "//" {
                draft.words.whole_division
            } else {
                other
            };
            draft.replace(sign, other, odds);
        }
        if is_python && ["/", "/="].contains(&sign.text()) {
            draft.replace(sign, format!("/{}", sign.text()), VeryCommon);
        }
    }
    if draft.dialect == Dialect::Java {
        compare_by_contents(draft, node);
    }
}

/// Java's `==` tells whether two objects are the same one.
fn compare_by_contents(draft: &mut Draft, node: Node) {
    let Some((left, right)) = node.sides() else {
        return;
    };
    let may_be_object = |side: Node| match draft.type_of(side) {
        Type::Number(name) => name.starts_with(char::is_uppercase),
        Type::Unknown => side.kind() == Kind::Call && side.callee_name() != "charAt",
        other => matches!(other, Type::Named(_)) && side.text() != "null",
    };
    if ["==", "!="].contains(&node.operator()) && may_be_object(left) && may_be_object(right) {
        let not = if node.operator() == "!=" { "!" } else { "" };
        draft.replace(
            node,
            format!("{not}{}.equals({})", left.tight(), right.text()),
            VeryCommon,
        );
    }
}

fn other_operands(draft: &mut Draft, node: Node) {
    let Some((left, right)) = node.sides() else {
        return;
    };
    let operator = node.operator();
    if draft.type_of(node) == Type::Truth {
        return;
    }
    let is_off_by_one = ["+", "-"].contains(&operator) && right.text() == "1";
    draft.replace(
        node,
        left.text(),
        if is_off_by_one {
            VeryCommon
        } else {
            Occasional
        },
    );
    if ["+", "*", "-"].contains(&operator) {
        draft.replace(
            node,
            right.text(),
            if left.text() == "1" { Common } else { Uncommon },
        );
    }
    if ["-", "/", "//", "%", "**"].contains(&operator) && left.kind() != Kind::Binary {
        draft.swap(left, right, Uncommon);
    }
    if operator == draft.words.whole_division {
        let divisor = right.tight();
        let rounded_up = match right.text().parse::<u32>() {
            Ok(value) => draft.spaced(node, left.text(), "+", &value.saturating_sub(1).to_string()),
            Err(_) => draft.spaced(
                node,
                &draft.spaced(node, left.text(), "+", &divisor),
                "-",
                "1",
            ),
        };
        draft.replace(left, format!("({rounded_up})"), Occasional);
    }
}

/// `a + b % c` becomes `(a + b) % c`, and `(a + b) * c` loses its parentheses.
fn other_parentheses(draft: &mut Draft, node: Node) {
    let Some((left, right)) = node.sides() else {
        return;
    };
    let text = &draft.code.text;
    let is_logic = CONNECTIVES.contains(&node.operator());
    let is_alike = |side: Node| {
        side.kind() == Kind::Binary
            && CONNECTIVES.contains(&side.operator()) == is_logic
            && side.operator() != node.operator()
    };
    let mut spans = Vec::new();
    if let Some((inner, _)) = right.sides().filter(|_| is_alike(right)) {
        spans.push(left.span().start..inner.span().end);
    }
    if let Some((_, inner)) = left.sides().filter(|_| is_alike(left)) {
        spans.push(inner.span().start..right.span().end);
    }
    if is_logic || draft.type_of(node) != Type::Truth {
        for span in spans {
            draft.splice(span.clone(), format!("({})", &text[span]), Uncommon);
        }
        for side in [left, right]
            .into_iter()
            .filter(|side| side.kind() == Kind::Group && is_alike(side.bare()))
        {
            draft.replace(side, side.bare().text(), Rare);
        }
    }
}
