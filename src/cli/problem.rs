//! Which problem is meant: by a word, by the parts that are named, or by a solution's file.

use std::path::{Path, PathBuf};

use super::config::infer_problem;
use super::context::Context;
use crate::error::{Error, Result};
use crate::problems::catalog::Located;
use crate::problems::external::{Parts, beside};
use crate::report::terminal;
use crate::text::{self, listed, printable_line};

/// The problem called `name`, with the parts that are `named` and those of `banrye.toml`.
pub fn by_name(context: &Context, name: &str, named: &Parts) -> Result<Located> {
    let located = context
        .catalog
        .locate(name)
        .or_else(|error| context.config.defined(name).ok_or(error));
    with_parts(context, located?, named)
}

/// The problem that only parts make. It may have none.
pub fn by_parts(context: &Context, named: &Parts) -> Result<Located> {
    with_parts(context, Located::External(None, Box::default()), named)
}

fn with_parts(context: &Context, located: Located, named: &Parts) -> Result<Located> {
    let listed = context.config.parts(&located, &context.catalog)?;
    match located {
        Located::External(folder, own) => Ok(Located::External(
            folder,
            named.clone().or(*own).or(listed).into(),
        )),
        Located::BuiltIn(id) if *named != Parts::default() => Err(Error::usage(format!(
            "{id} is built in, and takes no other parts. Leave out either the problem or those options"
        ))),
        built_in => Ok(built_in),
    }
}

/// The problem that `file` solves: by a BOJ number in its path, or else by what lies beside it.
/// Parts that make a whole problem are used alone.
pub fn by_file(context: &Context, file: &Path, named: &Parts) -> Result<Located> {
    if named.is_whole() {
        return by_parts(context, named);
    }
    if !file.is_file() {
        // For its message, which says what is wrong with the path.
        text::read_file(file)?;
    }
    let number = infer_problem(file, &context.catalog);
    let no_number = match number.and_then(|it| by_name(context, &it, named)) {
        Ok(located) => return Ok(located),
        Err(error) => error,
    };
    let named = named.clone().or(by_parts(context, named)?.parts());
    let found = beside(file, &named, &context.builder()?.languages)?;
    let said = found
        .listed()
        .into_iter()
        .map(|(option, value)| format!("--{option} {value}"));
    let (said, all) = (listed(said), named.or(found));
    if !all.has_inputs() && all.interactor.is_none() {
        let start = "put its samples in test/ beside it, or a brute.py and a generator gen.py or a spec such as `N; A[N]; 1 <= N <= 100; 1 <= A <= 1e9` in input.spec";
        return Err(Error::usage(format!(
            "{no_number}\nFor any other problem, {start}"
        )));
    }
    if !said.is_empty() {
        terminal::tell(&printable_line(&format!(
            "{} is checked with {said}.",
            file.display()
        )));
    }
    Ok(Located::External(None, all.into()))
}

/// The problem that the first of `words` and the named parts make, and the other words. A
/// solution's file stands for its problem.
pub fn by_words<'w>(
    context: &Context,
    words: &'w [PathBuf],
    named: &Parts,
) -> Result<(Located, &'w [PathBuf])> {
    let alone = by_parts(context, named)?;
    let has_parts = alone.parts() != Parts::default();
    let Some((first, rest)) = words.split_first() else {
        let lack = || {
            Error::usage(
                "which problem? Give a number such as 1726, a folder, a solution's file, or --spec",
            )
        };
        return has_parts.then_some((alone, words)).ok_or_else(lack);
    };
    if first.is_file() && context.builder()?.languages.of_file(first).is_some() {
        return Ok((by_file(context, first, named)?, rest));
    }
    let name = first.to_string_lossy();
    let is_known = context.catalog.knows(&name) || context.config.defined(&name).is_some();
    match has_parts && (first.is_file() || !is_known && alone.parts().has_inputs()) {
        true => Ok((alone, words)),
        false => Ok((by_name(context, &name, named)?, rest)),
    }
}

/// The same, for a command that takes at most `most` other words.
pub fn by_words_and<'w>(
    context: &Context,
    words: &'w [PathBuf],
    named: &Parts,
    most: usize,
) -> Result<(Located, &'w [PathBuf])> {
    let (problem, rest) = by_words(context, words, named)?;
    match rest.get(most) {
        Some(word) => Err(Error::usage(format!(
            "`{}` is no problem, and is one word too many. See --help",
            word.display()
        ))),
        None => Ok((problem, rest)),
    }
}
