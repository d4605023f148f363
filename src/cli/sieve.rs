//! Which of a repository's files can be judged, and why each of the others cannot.

use std::collections::HashMap;
use std::path::Path;

use super::config::{infer_problem, is_of_another_judge};
use super::context::Context;
use super::problem;
use crate::error::Result;
use crate::problems::catalog::Located;
use crate::problems::external::{Layout, Parts};
use crate::report::LeftOut;

pub struct Sieve<'c> {
    context: &'c Context,
    /// By their numbers.
    known: HashMap<String, Result<Located, &'static str>>,
}

impl<'c> Sieve<'c> {
    pub fn new(context: &'c Context) -> Self {
        Self {
            context,
            known: HashMap::new(),
        }
    }

    pub fn problem_of(&mut self, file: &Path) -> Result<Result<Located, LeftOut>> {
        let (context, builder) = (self.context, self.context.builder()?);
        let problem = match infer_problem(file, &context.catalog) {
            Ok(number) => self
                .known
                .entry(number)
                .or_insert_with_key(|it| judgeable(context, it))
                .clone(),
            Err(_) if is_of_another_judge(file) => Err("It is for another judge"),
            Err(_) => Err("Its path has no problem number, or two"),
        };
        let lacking = builder
            .languages
            .of_file(file)
            .filter(|it| builder.toolchain(it).is_err());
        let reason = match (problem, lacking) {
            (Ok(problem), None) => return Ok(Ok(problem)),
            (Err(reason), _) => reason.into(),
            (_, Some(language)) => {
                format!("{} is not installed; see `banrye doctor`", language.name)
            }
        };
        Ok(Err(LeftOut {
            path: file.display().to_string(),
            reason,
        }))
    }
}

fn judgeable(context: &Context, number: &str) -> Result<Located, &'static str> {
    let library = context.catalog.library.as_deref();
    let located = problem::by_name(context, number, &Parts::default()).map_err(|_| match library {
        Some(_) => "The library has no folder for its problem",
        None => "Its problem is not built in; pass --library with a clone of testcase-ac/testcase-ac",
    })?;
    let Located::External(Some(folder), parts) = &located else {
        return Ok(located);
    };
    let layout = context
        .builder()
        .and_then(|it| Layout::of_folder(folder, library, &it.languages)?.with(parts));
    let layout = layout.map_err(|_| "Its problem's folder cannot be read")?;
    let has_tolerance = context
        .config
        .comparison(&located, &context.catalog)
        .or(layout.comparison)
        .tolerance
        .is_some();
    match () {
        _ if layout.check(true, false).is_err() => Err("Its problem has no reference"),
        _ if layout.check(false, true).is_err() => Err("Its problem has no generator or tests"),
        _ if layout.has_many_answers && layout.checker.is_none() && !has_tolerance => {
            Err("Its problem has many right answers, and no checker")
        }
        _ => Ok(located),
    }
}
