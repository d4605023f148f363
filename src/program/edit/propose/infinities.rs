//! A larger "infinity". Only the usual ones are offered, never a multiple of what is there.

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::*;
use super::super::variables::Type;
use super::draft::{Draft, is_printed};

/// A number that is this large and starts a minimum or a maximum stands for infinity.
const LEAST_INFINITY: f64 = 99.0;
/// So many of a language's infinities fit an `int`.
const NARROW: usize = 2;
const NAMED_INFINITIES: [&str; 5] = [
    "INT_MAX",
    "INT_MIN",
    "Integer.MAX_VALUE",
    "Integer.MIN_VALUE",
    "0x3f3f3f3f",
];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    let is_start = matches!(node.usage(), Use::Result | Use::Element | Use::Argument)
        || node.is_in(Kind::Macro);
    let Some(value) = rough_value(node).filter(|_| is_start && !is_printed(node)) else {
        return;
    };
    // Java takes a `long` only where it wants one, and a 0 is seldom meant to be one.
    let is_refused = draft.dialect == Dialect::Java
        && !is_kept_in(draft, node, "long")
        && value.abs() < LEAST_INFINITY;
    let is_narrow = draft.words.wide.is_some() && is_kept_in(draft, node, "int");
    let mut usual = draft.words.infinities;
    if is_narrow || is_refused {
        usual = &usual[..NARROW];
    }
    for infinity in usual {
        if value >= LEAST_INFINITY {
            draft.replace(node, *infinity, Common);
        } else if value <= -LEAST_INFINITY {
            draft.replace(node, format!("-{infinity}"), Common);
        } else if value == 0.0 || value == -1.0 {
            draft.replace(node, format!("-{infinity}"), Uncommon);
            draft.replace(node, *infinity, Rare);
        }
    }
}

/// Whether `value` is declared as, or assigned to, a variable of the type `wanted`.
fn is_kept_in(draft: &Draft, value: Node, wanted: &str) -> bool {
    let declared = value
        .ancestors()
        .nth(1)
        .and_then(|outer| outer.field("type"));
    if declared.is_some_and(|written| written.text() == wanted) {
        return true;
    }
    let target = value
        .parent()
        .and_then(|outer| outer.parts().first().copied());
    target.is_some_and(|target| {
        target != value && draft.type_of(target) == Type::Number(wanted.into())
    })
}

/// Of a constant such as `1e9`, `-10**9` or `1 << 30`.
fn rough_value(node: Node) -> Option<f64> {
    if NAMED_INFINITIES.contains(&node.text().trim()) {
        let sign = if node.text().contains("MIN") {
            -1.0
        } else {
            1.0
        };
        return Some(sign * f64::from(i32::MAX));
    }
    match node.kind() {
        Kind::Unary if node.operator() == "-" => Some(-rough_value(*node.parts().first()?)?),
        Kind::Cast | Kind::Group => rough_value(*node.parts().last()?),
        Kind::Binary => {
            let (left, right) = node.sides()?;
            let (left, right) = (rough_value(left)?, rough_value(right)?);
            match node.operator() {
                "**" => Some(left.powf(right)),
                "<<" => Some(left * right.exp2()),
                "*" => Some(left * right),
                "+" | "-" | "/" => Some(left),
                _ => None,
            }
        }
        _ if node.kind() == Kind::Number || node.is_called("preproc_arg") => node
            .text()
            .trim()
            .trim_end_matches(['l', 'L'])
            .replace('_', "")
            .parse()
            .ok(),
        _ => None,
    }
}
