//! Which lines of a C or C++ file the judge's preprocessor drops.

use std::collections::HashSet;

use super::{mask, regex};

/// One `#if` that is open. `None` is a condition too involved to follow; both its sides stay.
struct Branch {
    active: Option<bool>,
    taken: Option<bool>,
}

/// Blanks the lines of `masked` that are certainly not compiled.
pub fn drop_inactive(masked: &str) -> String {
    let directive = regex(r"^\s*#\s*(\w+)\s*(.*)");
    let mut defined = HashSet::from(["ONLINE_JUDGE".to_owned(), "BOJ".to_owned()]);
    let mut open: Vec<Branch> = Vec::new();
    let mut kept = String::with_capacity(masked.len());
    for line in masked.split_inclusive('\n') {
        let live = open.iter().all(|branch| branch.active != Some(false));
        if live {
            kept.push_str(line);
        } else {
            kept.extend(mask::blank(line, ' '));
        }
        let Some(found) = directive.captures(line) else {
            continue;
        };
        let (name, rest) = (&found[1], found[2].trim());
        let word = rest
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
            .unwrap_or_default();
        let value = match name {
            "ifdef" => is_defined(word, &defined),
            "ifndef" => is_defined(word, &defined).map(|value| !value),
            "if" | "elif" => evaluate(rest, &defined),
            _ => Some(true),
        };
        match (name, open.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) => open.push(Branch {
                active: value,
                taken: value,
            }),
            ("elif" | "else", Some(branch)) => {
                branch.active = and(branch.taken.map(|taken| !taken), value);
                branch.taken = or(branch.taken, value);
            }
            ("endif", _) => drop(open.pop()),
            ("define", _) if live => drop(defined.insert(word.to_owned())),
            ("undef", _) if live => drop(defined.remove(word)),
            _ => {}
        }
    }
    kept
}

/// Names with two underscores are the compiler's, and unknown here.
fn is_defined(name: &str, defined: &HashSet<String>) -> Option<bool> {
    (!name.starts_with("__")).then(|| defined.contains(name))
}

fn evaluate(condition: &str, defined: &HashSet<String>) -> Option<bool> {
    if let Some((left, right)) = condition.split_once("||") {
        return or(evaluate(left, defined), evaluate(right, defined));
    }
    if let Some((left, right)) = condition.split_once("&&") {
        return and(evaluate(left, defined), evaluate(right, defined));
    }
    let term = regex(r"^\s*(!?)\s*(?:defined\s*\(\s*(\w+)\s*\)|defined\s+(\w+)|(\w+))\s*$")
        .captures(condition)?;
    let value = match (
        term.get(2).or(term.get(3)),
        term.get(4).map(|bare| bare.as_str()),
    ) {
        (Some(name), _) => is_defined(name.as_str(), defined)?,
        (_, Some("1" | "true" | "ONLINE_JUDGE" | "BOJ")) => true,
        (_, Some(name)) if is_defined(name, defined) == Some(false) => {
            name.parse().is_ok_and(|number: u64| number != 0)
        }
        _ => return None,
    };
    Some(value == term[1].is_empty())
}

fn and(left: Option<bool>, right: Option<bool>) -> Option<bool> {
    if left == Some(false) || right == Some(false) {
        Some(false)
    } else {
        left.and(right)
    }
}

fn or(left: Option<bool>, right: Option<bool>) -> Option<bool> {
    if left == Some(true) || right == Some(true) {
        Some(true)
    } else {
        left.and(right)
    }
}
