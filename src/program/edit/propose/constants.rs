//! Another number: one more or less, a larger array, a modulus typed right.

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::*;
use super::draft::{Draft, MODULI, is_printed};

/// One more or less than a larger one is no natural edit.
const MOST_EXACT: i64 = 100_000_000;
/// So many of the nearest other numbers of the source are tried.
const NEIGHBOURS: usize = 4;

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
}

fn whole_value(node: Node) -> Option<i64> {
    let digits = node.text().trim().trim_end_matches(['l', 'L']);
    digits.replace(['_', '\''], "").parse().ok()
}

fn is_global(node: Node) -> bool {
    node.is_in(Kind::Declarator) && !node.ancestors().any(|outer| outer.kind() == Kind::Block)
}

fn other_numbers(draft: &mut Draft, node: Node, value: i64) {
    // `a + 0` and `a - -1` are other edits' work.
    let least = match node.usage() {
        Use::Term => 1,
        _ if node.is_in(Kind::Unary) => 0,
        _ => i64::MIN,
    };
    let suffix = node
        .text()
        .trim()
        .trim_start_matches(|letter: char| !letter.is_alphabetic());
    let offer = |draft: &mut Draft, other: i64, odds| {
        if other < least {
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
    if value.unsigned_abs() >= MOST_EXACT as u64 {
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
