//! A spec as the user gives it: its text, or the name of its file.

use std::path::Path;
use std::time::Duration;

use regex_lite::Regex;

use crate::error::{Error, Result};
use crate::model::Limits;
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

/// A pasted statement may also have the `limits`, as AtCoder's do.
pub fn open(given: &str, limits: &mut Limits) -> Result<Generator> {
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
