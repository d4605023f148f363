//! Another number: one more or less, a larger array, a larger "infinity", a modulus typed right.

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::*;
use super::super::variables::Type;
use super::draft::{Draft, MODULI, is_printed};

/// A number that is this large and starts a minimum or a maximum stands for infinity.
const LEAST_INFINITY: f64 = 99.0;
/// One more or less than a larger one is no natural edit.
const MOST_EXACT: i64 = 100_000_000;
/// So many of the nearest other numbers of the source are tried.
const NEIGHBOURS: usize = 4;
const NAMED_INFINITIES: [&str; 5] = [
    "INT_MAX",
    "INT_MIN",
    "Integer.MAX_VALUE",
    "Integer.MIN_VALUE",
    "0x3f3f3f3f",
];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    let is_of_macro = node.is_in(Kind::Macro) && node.is_called("preproc_arg");
    if node.kind() == Kind::Truth {
        let (yes, no) = (draft.words.yes, draft.words.no);
        let other = if node.text().eq_ignore_ascii_case("true") {
            no
        } else {
            yes
        };
        if !node
            .ancestors()
            .take(2)
            .any(|outer| outer.kind() == Kind::While)
        {
            draft.replace(node, other, Occasional);
        }
    }
    if (node.kind() == Kind::Number || is_of_macro)
        && let Some(value) = whole_value(node)
    {
        if node.usage() == Use::Size || is_of_macro || is_global(node) {
            larger_sizes(draft, node, value);
        }
        if node.usage() != Use::Size {
            other_numbers(draft, node, value);
        }
        moduli(draft, node);
    }
    if node.usage() != Use::Size && !node.is_in(Kind::Unary) {
        infinities(draft, node);
    }
}

fn whole_value(node: Node) -> Option<i64> {
    let digits = node.text().trim().trim_end_matches(['l', 'L']);
    digits.replace(['_', '\''], "").parse().ok()
}

fn is_global(node: Node) -> bool {
    node.is_in(Kind::Declarator) && !node.ancestors().any(|outer| outer.kind() == Kind::Block)
}

fn other_numbers(draft: &mut Draft, node: Node, value: i64) {
    let is_signed = node.is_in(Kind::Unary) || matches!(node.usage(), Use::Term);
    let suffix = node
        .text()
        .trim()
        .trim_start_matches(|letter: char| !letter.is_alphabetic());
    let offer = |draft: &mut Draft, other: i64, odds| {
        if is_signed && other <= 0 && node.usage() == Use::Term || is_signed && other < 0 {
            return;
        }
        match node
            .parent()
            .filter(|outer| outer.kind() == Kind::Unary && other == 0)
        {
            Some(negated) => draft.replace(negated, "0", odds),
            None => draft.replace(node, format!("{other}{suffix}"), odds),
        }
    };
    if value.abs() >= MOST_EXACT {
        if node.usage() == Use::Compared {
            [value.saturating_sub(1), value.saturating_add(1)]
                .into_iter()
                .for_each(|other| offer(draft, other, Uncommon));
        }
        return;
    }
    offer(draft, value + 1, Common);
    offer(draft, value - 1, Common);
    for other in [0, 1, value * 2, value / 2, value * 10, value / 10] {
        offer(draft, other, Uncommon);
    }
    for other in [value + 2, value - 2, -value, -1, 2, value * 100] {
        offer(draft, other, Rare);
    }
    let mut others = draft.literals.clone();
    others.retain(|other| {
        other.kind() == Kind::Number
            && whole_value(*other).is_some_and(|own| own > 2 && own < MOST_EXACT && own != value)
    });
    others.sort_by_key(|other| other.line().abs_diff(node.line()));
    for other in others.into_iter().take(NEIGHBOURS).filter_map(whole_value) {
        offer(draft, other, Rare);
    }
    if is_printed(node) || node.usage() == Use::Result || node.is_in(Kind::Sequence) {
        for answer in draft
            .clues
            .numbers
            .iter()
            .filter(|answer| answer.unsigned_abs() < MOST_EXACT as u64)
        {
            offer(draft, *answer, Rare);
        }
    }
    if draft.dialect == Dialect::Python && node.usage() == Use::Compared {
        draft.replace(node, format!("\"{value}\""), Uncommon);
    }
}

/// Of one array, and of all on its line that have this size.
fn larger_sizes(draft: &mut Draft, node: Node, value: i64) {
    const MARGIN: i64 = 5;
    if !(2..MOST_EXACT).contains(&value) {
        return;
    }
    let mut alike = draft.literals.clone();
    alike.retain(|other| {
        other.line() == node.line() && other.text() == node.text() && other.usage() == Use::Size
    });
    for (larger, odds) in [
        (value + MARGIN, Common),
        (value * 2 + MARGIN, Occasional),
        (value * 10 + MARGIN, Occasional),
        (value * 100 + MARGIN, Rare),
    ] {
        let larger = larger.to_string();
        draft.replace(node, &larger, odds);
        if let [first, .., last] = alike[..]
            && first == node
        {
            let span = first.span().start - 1..last.span().end + 1;
            let all = draft.code.text[span.clone()]
                .replace(&format!("[{}]", node.text()), &format!("[{larger}]"));
            draft.splice(span, all, odds);
        }
    }
}

fn moduli(draft: &mut Draft, node: Node) {
    const TYPOS: usize = 2;
    let digits = node.text().trim();
    for modulus in MODULI {
        if strsim::damerau_levenshtein(digits, modulus) <= TYPOS && !digits.ends_with("00")
            || MODULI.contains(&digits)
        {
            draft.replace(node, modulus, VeryCommon);
        }
    }
}

/// Only the usual infinities are offered, never a multiple of what is there.
fn infinities(draft: &mut Draft, node: Node) {
    let is_start = matches!(node.usage(), Use::Result | Use::Element | Use::Argument)
        || node.is_in(Kind::Macro);
    let Some(value) = rough_value(node).filter(|_| is_start && !is_printed(node)) else {
        return;
    };
    let target = node
        .parent()
        .and_then(|outer| outer.parts().first().copied());
    let declared = node
        .ancestors()
        .nth(1)
        .and_then(|outer| outer.field("type"))
        .map(Node::text);
    let is_narrow = declared == Some("int")
        || target.is_some_and(|target| {
            target != node && draft.type_of(target) == Type::Number("int".into())
        });
    // Java takes a `long` only where it wants one, and a 0 is seldom meant to be one.
    let is_wide = declared == Some("long")
        || target.is_some_and(|target| {
            target != node && draft.type_of(target) == Type::Number("long".into())
        });
    let is_refused = draft.dialect == Dialect::Java && !is_wide && value.abs() < LEAST_INFINITY;
    let mut usual = draft.words.infinities;
    if is_narrow && draft.words.wide.is_some() || is_refused {
        usual = &usual[..2];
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
