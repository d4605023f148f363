//! Another variable or function, or the same ones in another order.

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::{self, *};
use super::super::variables::{Type, fits};
use super::draft::{Draft, is_stream};

/// So many of the nearest variables are tried in place of a variable, and of a number.
const FOR_A_VARIABLE: usize = 12;
const FOR_A_NUMBER: usize = 5;

/// Each of a group is taken for the others.
const CONFUSED: [&[&str]; 15] = [
    &["min", "max"],
    &["min_element", "max_element"],
    &["floor", "ceil", "round"],
    &["any", "all"],
    &["lower_bound", "upper_bound"],
    &["bisect_left", "bisect_right"],
    &["pop", "popleft"],
    &["append", "appendleft"],
    &["front", "back"],
    &["pollFirst", "pollLast"],
    &["lower", "upper"],
    &["next", "nextLine"],
    &["print", "println"],
    &["sqrt", "isqrt"],
    &["permutations", "combinations"],
];
/// Without one of these, what is left is of the same type.
const WRAPPERS: [&str; 8] = [
    "abs", "min", "max", "sorted", "reversed", "set", "int", "round",
];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    match node.kind() {
        Kind::Name if node.usage() != Use::Other => other_variables(draft, node),
        Kind::Number if node.usage() != Use::Other => variables_for_a_number(draft, node),
        Kind::Call => other_calls(draft, node),
        Kind::Index => other_order_of_indices(draft, node),
        _ => {}
    }
}

fn other_variables(draft: &mut Draft, node: Node) {
    let own = draft.variables.meant_by(node);
    // A name that Python does not know, and that is not called, may be misspelt.
    let is_misspelt = own.is_none() && draft.dialect == Dialect::Python;
    let is_read_in = node
        .parent()
        .is_some_and(|outer| is_stream(outer) && outer.operator() == ">>");
    let is_first_value = node.usage() == Use::Target && own.is_some_and(|own| own.is_unset);
    if own.is_none() && !is_misspelt || is_read_in || is_first_value {
        return;
    }
    let holds = draft.type_of(node);
    let mut others = Vec::new();
    for nearby in draft.variables.near(node) {
        let (name, is_alike) = (
            nearby.variable.name,
            is_slip(node.text(), nearby.variable.name),
        );
        let can_stand_here = !(nearby.variable.is_constant && node.usage() == Use::Target);
        if name != node.text()
            && can_stand_here
            && (fits(draft.dialect, &nearby.variable.holds, &holds) || is_misspelt && is_alike)
        {
            others.push((name, odds_of_taking(nearby.distance, is_alike)));
        }
    }
    for (name, odds) in others.into_iter().take(FOR_A_VARIABLE) {
        draft.replace(node, name, odds);
    }
    if matches!(holds, Type::Number(_)) && !matches!(node.usage(), Use::Target | Use::Container) {
        draft.replace(node, "0", Rare);
        draft.replace(node, "1", Rare);
    }
}

fn odds_of_taking(distance: u32, is_alike: bool) -> Odds {
    match distance {
        _ if is_alike => Occasional,
        0 => Occasional,
        1..=5 => Uncommon,
        _ => Rare,
    }
}

fn is_slip(name: &str, other: &str) -> bool {
    name.eq_ignore_ascii_case(other)
        || name.len().max(other.len()) > 1
            && strsim::damerau_levenshtein(name, other) == 1
            && name.len().min(other.len()) > 1
}

fn variables_for_a_number(draft: &mut Draft, node: Node) {
    let wanted = Type::Number("int".into());
    let nearby = draft
        .variables
        .near(node)
        .into_iter()
        .map(|nearby| nearby.variable);
    let numbers = nearby
        .filter(|variable| fits(draft.dialect, &variable.holds, &wanted) && !variable.is_unset);
    let odds = if node.usage() == Use::Size {
        FarFetched
    } else {
        Rare
    };
    for name in Vec::from_iter(numbers.take(FOR_A_NUMBER).map(|variable| variable.name)) {
        draft.replace(node, name, odds);
    }
}

fn other_calls(draft: &mut Draft, node: Node) {
    let (Some(callee), arguments) = (node.callee(), node.arguments()) else {
        return;
    };
    let name = callee.text();
    let group = CONFUSED.iter().find(|group| group.contains(&name));
    for other in group.copied().unwrap_or_default() {
        let exists = match *other {
            "println" => draft.dialect == Dialect::Java,
            "print" => draft.dialect == Dialect::Java && !arguments.is_empty(),
            "min" | "max" if draft.dialect == Dialect::C => {
                draft.code.text.contains(&format!("{other}("))
            }
            "floor" | "ceil" | "round" => true,
            _ if draft.dialect == Dialect::C => false,
            "nextLine" => {
                draft.code.text.contains(" new Scanner(") || draft.code.text.contains("nextLine(")
            }
            "isqrt" => draft.dialect == Dialect::Python,
            _ => true,
        };
        if exists {
            draft.replace(
                callee,
                *other,
                if ["min", "max"].contains(other) {
                    Common
                } else {
                    Occasional
                },
            );
        }
    }
    if WRAPPERS.contains(&name) {
        arguments
            .iter()
            .for_each(|argument| draft.replace(node, argument.tight(), Uncommon));
    }
    for pair in arguments.windows(2) {
        let is_alike = draft.type_of(pair[0]) == draft.type_of(pair[1]);
        if is_alike && !["min", "max"].contains(&name) {
            draft.swap(pair[0], pair[1], Uncommon);
        }
    }
}

/// `a[j][i]` for `a[i][j]`.
fn other_order_of_indices(draft: &mut Draft, node: Node) {
    let Some(row) = node
        .parts()
        .first()
        .copied()
        .filter(|row| row.kind() == Kind::Index)
    else {
        return;
    };
    if let (Some(first), Some(second)) = (index_of(row), index_of(node)) {
        draft.swap(first, second, Uncommon);
    }
}

fn index_of(indexed: Node<'_>) -> Option<Node<'_>> {
    let last = indexed.parts().pop()?;
    if last.kind() == Kind::Arguments {
        last.parts().pop()
    } else {
        Some(last)
    }
}
