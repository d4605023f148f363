//! The ranges, remainders, alphabets and vocabularies that the samples' tokens keep to.

use std::collections::BTreeSet;

use crate::spec::constraint::{Constraint, Property, Spelling, decimal};
use crate::spec::description::{Kind, Role, Spec};
use crate::spec::document::Document;
use crate::spec::text::number;

/// At most this many different tokens, each seen this often on average, are all that is allowed.
const VOCABULARY: usize = 16;
const REPEATS: usize = 3;
/// This many different values make a pattern among them credible.
const PATTERN: usize = 4;
/// A generator that comes down this far and no further has probably met the problem's limit.
const SMALL_LIMIT: i64 = 5;

pub fn constraints(spec: &Spec, role: &Role, documents: &[Document]) -> Vec<Constraint> {
    let column = role.place.column;
    let words = || documents.iter().flat_map(|document| document.words(column));
    let seen: BTreeSet<&str> = words().collect();
    let (mut spellings, properties) = if role.is_word() {
        of_words(role, &seen)
    } else {
        let values = seen.iter().filter_map(|word| number(word)).collect();
        (Vec::new(), of_numbers(spec, role, &values))
    };
    let few = seen.len() <= VOCABULARY && words().count() >= REPEATS * seen.len();
    let closed = match role.kind {
        Kind::Number => few,
        Kind::Word => few || has_syntax(role) && !seen.iter().all(|word| decimal(word).is_some()),
        _ => false,
    };
    spellings.extend(closed.then(|| Spelling::OneOf(seen.into_iter().map(Into::into).collect())));
    let measure = role.measure();
    let properties = properties
        .into_iter()
        .map(|it| Constraint::Each(measure, it));
    let spellings = spellings
        .into_iter()
        .map(|it| Constraint::Spelled(column, it));
    properties.chain(spellings).collect()
}

fn of_numbers(spec: &Spec, role: &Role, values: &BTreeSet<i64>) -> Vec<Property> {
    let [least, most] = [values.first(), values.last()].map(|end| end.copied().unwrap_or(0));
    let is_limit = role.is_size() && role.range.0 <= SMALL_LIMIT && role.range.0 < most;
    let low = match is_limit && !spec.counts_cases(role) {
        true => least,
        false => least.min(if spec.has_edges(role) {
            2
        } else {
            role.floor()
        }),
    };
    // Renumbering can raise an index above those seen, but it still has its bound.
    let is_index = matches!(role.kind, Kind::Index { .. });
    let mut properties = vec![Property::Within(
        low..=if is_index { i64::MAX } else { most },
    )];
    properties.extend((low < 0).then_some(Property::NotZero));
    properties.extend(patterns(values, role.kind == Kind::Number));
    properties
}

/// What `values` may have in common. Round sizes are a generator's habit, so unless any
/// modulus is credible, only parity is.
fn patterns(values: &BTreeSet<i64>, any_modulus: bool) -> Vec<Property> {
    use Property::*;
    let Some(&to) = values.first().filter(|_| values.len() >= PATTERN) else {
        return Vec::new();
    };
    let modulus = match values.iter().fold(0, |all, value| gcd(all, value - to)) {
        modulus if any_modulus || modulus % 5 != 0 => modulus,
        _ => 1,
    };
    let congruent = Congruent { to, modulus };
    vec![congruent, PowerOfTwo, OneBelowPowerOfTwo, Square, Prime]
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Their spellings, and the properties of their lengths.
fn of_words(role: &Role, seen: &BTreeSet<&str>) -> (Vec<Spelling>, Vec<Property>) {
    use Spelling::*;
    let bytes: BTreeSet<u8> = seen.iter().flat_map(|word| word.bytes()).collect();
    let mut spellings = vec![NoLeadingZero, NotZero, StartsWithCapital, NoLaterCapital];
    spellings.push(Alphabet(bytes.into_iter().collect()));
    let mut of_lengths = vec![Property::NotZero];
    let decimals: Option<Vec<(f64, usize)>> = seen.iter().map(|word| decimal(word)).collect();
    match decimals {
        _ if role.kind != Kind::Word => {}
        Some(decimals) if has_syntax(role) => {
            let values = || decimals.iter().map(|&(value, _)| value);
            let range = values().fold(f64::MAX, f64::min)..=values().fold(f64::MIN, f64::max);
            spellings.push(Decimal(range, decimals.iter().map(|it| it.1).collect()));
        }
        _ => {
            let lengths: BTreeSet<i64> = seen.iter().map(|word| word.len() as i64).collect();
            of_lengths.extend(patterns(&lengths, false));
            // One word says nothing of the length of others.
            if let (1, 2.., Some(&only)) = (lengths.len(), seen.len(), lengths.first()) {
                of_lengths.push(Property::Within(only..=only));
            }
        }
    }
    (spellings, of_lengths)
}

/// Whether the words mix punctuation with digits or many letters, like `12:30` or `a*(b+c)`,
/// or digits with letters, like `R1C1`.
fn has_syntax(role: &Role) -> bool {
    let count = |class: fn(&u8) -> bool| role.alphabet.iter().copied().filter(class).count();
    let (digits, letters) = (count(u8::is_ascii_digit), count(u8::is_ascii_alphabetic));
    let marks = role.alphabet.len() - digits - letters;
    digits > 0 && marks + letters > 0 || marks > 0 && letters > 2
}
