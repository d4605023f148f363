//! A value that is a little off: by one, by its sign, by a missing floor.

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::{self, *};
use super::super::variables::{Type, fits};
use super::draft::{Draft, is_printed, is_stream};

/// So many of the nearest variables are tried as one more term.
const TERMS: usize = 4;
/// The arguments of these are not quantities.
const PLAIN_CALLS: [&str; 9] = [
    "len",
    "map",
    "list",
    "sorted",
    "sum",
    "scanf",
    "parseInt",
    "parseLong",
    "enumerate",
];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    if draft.dialect == Dialect::Python {
        ranges(draft, node);
        collections(draft, node);
    }
    let Some(odds) = odds_of_off_by_one(node).filter(|_| is_quantity(draft, node)) else {
        return;
    };
    let has_one = ["+", "-"].contains(&node.operator())
        && node
            .sides()
            .is_some_and(|(_, right)| right.kind() == Kind::Number);
    if !has_one {
        offer(draft, node, "+", "1", odds);
        offer(draft, node, "-", "1", odds);
    }
    if node.usage() == Use::Factor && !is_printed(node) {
        return;
    }
    let (math, text) = (draft.math(), node.text());
    let is_difference = text.contains('-');
    draft.replace(
        node,
        format!("{math}abs({text})"),
        if is_difference { Uncommon } else { VeryRare },
    );
    if draft.dialect != Dialect::C {
        // Both arguments of C++'s `max` must have one type.
        let is_wide = draft.dialect == Dialect::Cpp
            && matches!(draft.type_of(node), Type::Number(name) if name != "int");
        let suffix = if is_wide { "LL" } else { "" };
        draft.replace(
            node,
            format!("{math}max({text}, 0{suffix})"),
            if is_difference { Uncommon } else { VeryRare },
        );
        draft.replace(node, format!("{math}max({text}, 1{suffix})"), VeryRare);
    }
    offer(draft, node, "*", "2", VeryRare);
    offer(draft, node, draft.words.whole_division, "2", VeryRare);
    draft.replace(node, format!("-{}", node.tight()), VeryRare);
    if node.usage() != Use::Subscript {
        with_other_variables(draft, node);
    }
}

fn odds_of_off_by_one(node: Node) -> Option<Odds> {
    let call = node.ancestors().nth(1);
    match node.usage() {
        _ if is_printed(node) => Some(Occasional),
        // A change of the left side mirrors one of the right.
        Use::Compared if node.parent()?.parts().first() == Some(&node) => None,
        Use::Compared | Use::Size => Some(Common),
        Use::Argument if PLAIN_CALLS.contains(&call?.callee_name()) => None,
        Use::Argument if call?.callee_name() == "range" || call?.kind() != Kind::Call => {
            Some(Common)
        }
        Use::Subscript | Use::Argument | Use::Result => Some(Occasional),
        Use::Factor | Use::Element
            if !node.parent().is_some_and(is_stream) && !node.is_in(Kind::Group) =>
        {
            Some(Uncommon)
        }
        _ => None,
    }
}

fn is_quantity(draft: &Draft, node: Node) -> bool {
    let is_read = node.text().contains("input(")
        || node.callee_name().starts_with("next")
        || node.callee_name().starts_with("parse");
    match draft.type_of(node) {
        _ if is_read || node.kind() == Kind::Number => false,
        // A sum would no longer be a letter.
        Type::Number(name) => name != "char" || node.usage() == Use::Compared,
        _ => {
            draft.takes_arithmetic(node)
                && (node.kind() != Kind::Name || draft.dialect == Dialect::Cpp)
        }
    }
}

/// `node` with one more operation, in parentheses where it needs them.
fn offer(draft: &mut Draft, node: Node, sign: &str, operand: &str, odds: Odds) {
    let is_sum = ["+", "-"].contains(&sign);
    let inner = if node.kind() == Kind::Group && is_sum {
        node.bare()
    } else {
        node
    };
    let binds_enough = is_sum && ["+", "-", "*", "/", "//", "%", "**"].contains(&inner.operator());
    let left = if binds_enough {
        inner.text().to_owned()
    } else {
        inner.tight()
    };
    let changed = draft.spaced(node, &left, sign, operand);
    if node.usage() == Use::Factor && !is_printed(node) || inner != node {
        draft.replace(node, format!("({changed})"), odds);
    } else {
        draft.replace(node, changed, odds);
    }
}

fn with_other_variables(draft: &mut Draft, node: Node) {
    let nearby = draft
        .variables
        .near(node)
        .into_iter()
        .map(|nearby| nearby.variable);
    let numbers =
        nearby.filter(|variable| matches!(variable.holds, Type::Number(_)) && !variable.is_unset);
    let own = draft.type_of(node);
    let fitting = numbers.filter(|variable| {
        draft.dialect != Dialect::Java
            || fits(draft.dialect, &variable.holds, &own)
            || own == Type::Unknown
    });
    for (name, is_alike) in Vec::from_iter(
        fitting
            .take(TERMS)
            .map(|variable| (variable.name, variable.holds == own)),
    ) {
        offer(draft, node, "+", name, FarFetched);
        offer(draft, node, "-", name, FarFetched);
        let has_min = draft.dialect != Dialect::C && (draft.dialect != Dialect::Cpp || is_alike);
        if has_min && node.usage() != Use::Compared {
            for function in ["min", "max"] {
                draft.replace(
                    node,
                    format!("{}{function}({}, {name})", draft.math(), node.text()),
                    FarFetched,
                );
            }
        }
    }
}

/// The start of a Python `range`, which may be left out.
fn ranges(draft: &mut Draft, node: Node) {
    if node.callee_name() != "range" {
        return;
    }
    let plus_one = |draft: &Draft, value: Node| draft.spaced(node, value.text(), "+", "1");
    match node.arguments()[..] {
        [end] => {
            draft.replace(end, format!("1, {}", end.text()), Common);
            draft.replace(end, format!("1, {}", plus_one(draft, end)), Occasional);
        }
        [start, end] if start.text() == "0" => {
            draft.splice(
                start.span().start..end.span().end,
                format!("1, {}", plus_one(draft, end)),
                Occasional,
            );
        }
        _ => {}
    }
}

/// A Python collection that should have been sorted, turned round or counted.
fn collections(draft: &mut Draft, node: Node) {
    let text = node.text();
    if node.callee_name() == "input" || node.callee_name() == "readline" {
        draft.replace(node, format!("{text}.strip()"), Uncommon);
    }
    if node.callee_name() == "sort"
        && node.arguments().is_empty()
        && let Some(list) = node.field("arguments")
    {
        draft.replace(list, "(reverse=True)", Uncommon);
    }
    if draft.type_of(node) == Type::Number("int".into()) || node.kind() == Kind::Text {
        if is_printed(node) && node.kind() != Kind::Text {
            draft.replace(node, format!("int({text})"), Uncommon);
        }
        return;
    }
    let is_looped_over = node.usage() == Use::Container && node.is_in(Kind::For);
    let is_value = matches!(node.kind(), Kind::Name | Kind::Call | Kind::Index);
    if is_value && (is_looped_over || is_printed(node) || node.usage() == Use::Result) {
        draft.replace(node, format!("sorted({text})"), Rare);
        draft.replace(node, format!("{text}[::-1]"), Rare);
    }
    if is_value && (is_printed(node) || node.usage() == Use::Compared) {
        draft.replace(node, format!("len({text})"), Rare);
        draft.replace(node, format!("int({text})"), Rare);
    }
    if is_value && is_printed(node) {
        draft.replace(node, format!("*{text}"), Uncommon);
    }
}
