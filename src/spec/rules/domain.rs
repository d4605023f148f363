//! Rules on single tokens: ranges, remainders, alphabets and vocabularies.

use std::collections::BTreeSet;

use super::Rule;
use crate::spec::document::Document;
use crate::spec::format::Column;
use crate::spec::model::{Kind, Model, Role};
use crate::spec::text::number;

/// At most this many different tokens, each seen this often on average, are all that is allowed.
const VOCABULARY: usize = 16;
const REPEATS: usize = 3;
/// This many different values make a pattern among them credible.
const PATTERN: usize = 4;
/// A generator that comes down this far and no further has probably met the problem's limit.
const SMALL_LIMIT: i64 = 5;

pub fn rules(model: &Model, role: &Role, documents: &[Document]) -> Vec<Rule> {
    let column = role.place.column;
    let words = || documents.iter().flat_map(|document| document.words(column));
    let seen: BTreeSet<&str> = words().collect();
    let mut rules = match role.kind {
        Kind::Word | Kind::Sized { .. } => word_rules(role, &seen),
        _ => number_rules(
            model,
            role,
            seen.iter().filter_map(|word| number(word)).collect(),
        ),
    };
    let few = seen.len() <= VOCABULARY && words().count() >= REPEATS * seen.len();
    let closed = match role.kind {
        Kind::Number => few,
        Kind::Word => few || has_syntax(role) && !seen.iter().all(|word| decimal(word).is_some()),
        _ => false,
    };
    if closed {
        let seen: BTreeSet<String> = seen.into_iter().map(str::to_owned).collect();
        rules.push(each(column, move |word| seen.contains(word)));
    }
    rules
}

fn each(column: Column, test: impl Fn(&str) -> bool + 'static) -> Rule {
    Box::new(move |document| document.words(column).all(&test))
}

fn number_rules(model: &Model, role: &Role, values: BTreeSet<i64>) -> Vec<Rule> {
    let column = role.place.column;
    let (seen_low, high) = (
        values.first().copied().unwrap_or(0),
        values.last().copied().unwrap_or(0),
    );
    let has_edges = model.edges().iter().any(|edges| edges.vertices == column);
    let is_limit = role.is_size()
        && role.range.0 <= SMALL_LIMIT
        && role.range.0 < high
        && !model.counts_cases(role);
    let low = match is_limit {
        true => seen_low,
        false => seen_low.min(if has_edges { 2 } else { role.floor() }),
    };
    // Renumbering can raise an index above those seen, but it still has its bound.
    let high = if matches!(role.kind, Kind::Index { .. }) {
        i64::MAX
    } else {
        high
    };
    let mut tests: Vec<Test> = vec![Box::new(move |value| (low..=high).contains(&value))];
    if low < 0 {
        tests.push(Box::new(|value| value != 0));
    }
    tests.extend(patterns(&values, role.kind == Kind::Number));
    let rule = |test: Test| -> Rule {
        Box::new(move |document| {
            let mut tokens = document.tokens(column);
            tokens.all(|token| document.text.number(token).is_some_and(&test))
        })
    };
    tests.into_iter().map(rule).collect()
}

type Test = Box<dyn Fn(i64) -> bool>;

/// What `values` may have in common. Round sizes are a generator's habit, so unless any
/// modulus is credible, only parity is.
fn patterns(values: &BTreeSet<i64>, any_modulus: bool) -> Vec<Test> {
    let Some(&first) = values.first().filter(|_| values.len() >= PATTERN) else {
        return Vec::new();
    };
    let modulus = match values.iter().fold(0, |all, value| gcd(all, value - first)) {
        modulus if any_modulus || modulus % 5 != 0 => modulus,
        _ => 1,
    };
    vec![
        Box::new(move |value| (value - first) % modulus == 0),
        Box::new(|value| value.count_ones() == 1),
        Box::new(|value| (value + 1).count_ones() == 1),
        Box::new(|value| value >= 0 && value.isqrt().pow(2) == value),
        Box::new(has_no_small_factor),
    ]
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Primality, exact below 2³² and cheap above.
fn has_no_small_factor(value: i64) -> bool {
    value > 1 && (2..=value.isqrt().min(1 << 16)).all(|factor| value % factor != 0)
}

fn word_rules(role: &Role, seen: &BTreeSet<&str>) -> Vec<Rule> {
    let column = role.place.column;
    let bytes = |pick: fn(&str) -> &[u8]| {
        let mut table = [false; 256];
        for &letter in seen.iter().flat_map(|word| pick(word)) {
            table[usize::from(letter)] = true;
        }
        move |word: &str| pick(word).iter().all(|&letter| table[usize::from(letter)])
    };
    let mut rules = vec![
        each(column, |word| !word.is_empty()),
        each(column, bytes(str::as_bytes)),
        each(column, |word| word.len() == 1 || !word.starts_with('0')),
        each(column, |word| word != "0"),
        each(column, |word| {
            word.starts_with(|c: char| c.is_ascii_uppercase())
        }),
        each(column, |word| {
            word.bytes().skip(1).all(|c| !c.is_ascii_uppercase())
        }),
    ];
    let decimals: Option<Vec<(f64, usize)>> = seen.iter().map(|word| decimal(word)).collect();
    match decimals {
        _ if role.kind != Kind::Word => {}
        Some(decimals) if has_syntax(role) => {
            let values = || decimals.iter().map(|&(value, _)| value);
            let range = values().fold(f64::MAX, f64::min)..=values().fold(f64::MIN, f64::max);
            let places: BTreeSet<usize> = decimals.iter().map(|&(_, places)| places).collect();
            rules.push(each(column, move |word| {
                decimal(word)
                    .is_some_and(|(value, own)| range.contains(&value) && places.contains(&own))
            }));
        }
        _ => {
            let lengths: BTreeSet<i64> = seen.iter().map(|word| word.len() as i64).collect();
            let mut tests = patterns(&lengths, false);
            if let (1, Some(&only)) = (lengths.len(), lengths.first()) {
                // One word says nothing of the length of others.
                if seen.len() > 1 {
                    tests.push(Box::new(move |len| len == only));
                }
            }
            let rule = |test: Test| each(column, move |word| test(word.len() as i64));
            rules.extend(tests.into_iter().map(rule));
        }
    }
    rules
}

/// Whether the words mix punctuation with digits or many letters, like `12:30` or `a*(b+c)`,
/// or digits with letters, like `R1C1`.
fn has_syntax(role: &Role) -> bool {
    let count = |class: fn(&u8) -> bool| role.alphabet.iter().copied().filter(class).count();
    let (digits, letters) = (count(u8::is_ascii_digit), count(u8::is_ascii_alphabetic));
    let marks = role.alphabet.len() - digits - letters;
    digits > 0 && marks + letters > 0 || marks > 0 && letters > 2
}

/// The value of a plainly written decimal number, and its number of places.
fn decimal(word: &str) -> Option<(f64, usize)> {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    let digits = |part: &str| part.bytes().all(|letter| letter.is_ascii_digit());
    let plain = whole == "0" || whole.starts_with(|first| matches!(first, '1'..='9'));
    let value: f64 = word.parse().ok()?;
    let negative_zero = value == 0.0 && word != unsigned;
    let well_formed = plain && digits(whole) && digits(fraction) && !word.ends_with('.');
    (well_formed && !negative_zero).then_some((value, fraction.len()))
}
