//! A spec as the user gives it: its text, or the name of its file.

use std::path::Path;
use std::time::Duration;

use regex_lite::Regex;

use crate::error::{Error, Result};
use crate::model::{Comparison, Limits, Rule};
use crate::spec::{Generator, Mistake, Spec};
use crate::text;

/// What to call it, and its text.
pub fn read(given: &str) -> Result<(&str, String)> {
    let path = Path::new(given);
    let is_path =
        path.is_file() || path.extension().is_some() && !given.contains([';', '\n', '<', '=']);
    Ok(match is_path {
        true => (given, text::read_text(path)?),
        false => ("the spec", text::decode(given.as_bytes())),
    })
}

/// A pasted statement may also give the limits, as AtCoder's do, and say how outputs are compared.
pub fn open(
    given: &str,
    limits: &mut Limits,
    comparison: &mut Comparison,
    may_have_decimals: bool,
) -> Result<Generator> {
    let (name, text) = read(given)?;
    let stated =
        Regex::new(r"Time Limit ?: ([1-9]\d?(?:\.\d+)?) sec / Memory Limit ?: ([1-9]\d{0,4}) Mi?B");
    if let Some((_, [time, memory])) = stated
        .expect("a valid pattern")
        .captures(&text)
        .map(|it| it.extract())
    {
        limits.time = time.parse().map_or(limits.time, Duration::from_secs_f64);
        limits.memory_bytes = memory
            .parse()
            .map_or(limits.memory_bytes, |it: u64| it << 20);
    }
    *comparison = comparison.or(stated_comparison(&text, may_have_decimals));
    Spec::read(&text)
        .and_then(Generator::new)
        .map_err(|Mistake { line, message }| {
            let line = line.filter(|_| text.trim_end().contains('\n') || name == given);
            Error::usage(format!(
                "{name}{}: {message}",
                line.map_or(String::new(), |it| format!(", line {it}"))
            ))
        })
}

/// Outputs are exact where a statement has an Output section with no word of errors, and its
/// samples show no decimals.
fn stated_comparison(text: &str, may_have_decimals: bool) -> Comparison {
    let pattern = |text| Regex::new(text).expect("a valid pattern");
    let error =
        pattern(r"(?:absolute|relative) (?:error|difference)[^\n]*?10 ?\^ ?\{? ?[-−] ?(\d\d?)")
            .captures(text);
    let is_exact = pattern(r"(?m)^[#*\s]*Output[*\s]*$").is_match(text)
        && !pattern(r"(?i)error|precision|real number|decimal (?:place|point|fraction)")
            .is_match(text);
    Comparison {
        rule: (is_exact && !may_have_decimals).then_some(Rule::Tokens),
        ignore_case: pattern(r"case-insensitive").is_match(text).then_some(true),
        tolerance: error.and_then(|it| format!("1e-{}", &it[1]).parse().ok()),
    }
}
