//! A condition with a part too many or too few.

use super::super::code::is_loop_macro;
use super::super::node::{CONNECTIVES, Kind, Node};
use super::super::proposal::Odds::*;
use super::super::variables::Type;
use super::draft::{Draft, is_stream};

/// So many of the nearest variables are tried in a case that the condition forgot.
const VARIABLES: usize = 5;
const ALSO_IF: [(&str, &str); 3] = [("==", "0"), ("==", "1"), ("<", "0")];
const ONLY_IF: [(&str, &str); 4] = [(">", "0"), (">=", "0"), ("!=", "0"), (">", "1")];

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    if let Some((left, right)) = node
        .sides()
        .filter(|_| CONNECTIVES.contains(&node.operator()))
    {
        // Only the part that goes must lie on one line.
        draft.splice(left.span().end..right.span().end, "", Occasional);
        draft.splice(left.span().start..right.span().start, "", Occasional);
    }
    let Some(condition) = node.condition() else {
        return;
    };
    if is_loop_macro(node)
        || is_stream(condition)
        || condition.kind() == Kind::Truth
        || node.is_called("switch_statement")
    {
        return;
    }
    let words = draft.words;
    if matches!(node.kind(), Kind::If | Kind::Choice) {
        draft.replace(condition, words.yes, Uncommon);
        draft.replace(condition, words.no, Uncommon);
        if !matches!(condition.kind(), Kind::Binary | Kind::Unary) {
            draft.replace(
                condition,
                format!("{}{}", words.not, condition.text()),
                Occasional,
            );
        }
    }
    if node.kind() != Kind::For {
        forgotten_cases(draft, condition);
    }
}

fn forgotten_cases(draft: &mut Draft, condition: Node) {
    let nearby = draft
        .variables
        .near(condition)
        .into_iter()
        .map(|nearby| nearby.variable);
    let numbers =
        nearby.filter(|variable| matches!(variable.holds, Type::Number(_)) && !variable.is_unset);
    let (words, end) = (draft.words, condition.span().end);
    for name in Vec::from_iter(numbers.take(VARIABLES).map(|variable| variable.name)) {
        for (sign, number) in ALSO_IF {
            let case = draft.spaced(condition, name, sign, number);
            draft.splice(end..end, format!(" {} {case}", words.or), VeryRare);
        }
        let whole = if condition.operator() == words.or {
            condition.tight()
        } else {
            condition.text().to_owned()
        };
        for (sign, number) in ONLY_IF {
            let case = draft.spaced(condition, name, sign, number);
            draft.replace(condition, format!("{case} {} {whole}", words.and), VeryRare);
        }
    }
}
