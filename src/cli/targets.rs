//! From the words of a command line, or from `banrye.toml`, to problems and their submissions.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::options::{ProblemArgs, RunArgs};
use super::repository::Repository;
use super::{problem, solution, words};
use crate::cli::config::Budgets;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::Verdict;
use crate::problems::catalog::Located;
use crate::problems::external::Parts;
use crate::problems::external::origins::package::packages_in;
use crate::program::build::{Builder, Source};
use crate::report::LeftOut;
use crate::spec;
use crate::text;

/// One problem, and the submissions to test on it.
#[derive(Debug, Clone)]
pub struct Target {
    pub problem: Located,
    /// Each with the verdict that it should get.
    pub submissions: Vec<(Source, Verdict)>,
    pub budgets: Budgets,
    /// If its problem cannot be opened, its submissions are left out, and that is no error.
    pub is_optional: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Targets {
    pub all: Vec<Target>,
    pub left_out: Vec<LeftOut>,
}

impl Target {
    pub fn expected(&self, source: &Source) -> Verdict {
        let listed = self.submissions.iter().find(|(own, _)| own == source);
        listed.map_or(Verdict::Passed, |(_, verdict)| *verdict)
    }
}

/// `problem`, trying the constants of `sources` unless the user has named some.
pub fn with_constants(problem: &Located, sources: &[Source]) -> Located {
    let mut problem = problem.clone();
    if let Located::External(recipe) = &mut problem {
        recipe
            .parts
            .constants
            .get_or_insert_with(|| constants(sources));
    }
    problem
}

pub fn constants(sources: &[Source]) -> Vec<String> {
    let texts = sources.iter().filter_map(|it| match it {
        Source::File { path, .. } => text::read_text(path).ok().filter(|it| !it.contains('\0')),
        Source::Command(_) => None,
    });
    BTreeSet::from_iter(texts.flat_map(|it| spec::constants(&it)))
        .into_iter()
        .collect()
}

/// `words` is `PROBLEM SUBMISSION…`, submissions alone, or nothing.
pub fn resolve(
    context: &Context,
    words: &[PathBuf],
    run: &RunArgs,
    programs: &ProblemArgs,
) -> Result<Targets> {
    let named = programs.parts();
    let is_told_by_parts = words.is_empty() && named.has_inputs();
    if let Some(folders) = packages_meant(context, words, run).filter(|_| !is_told_by_parts) {
        let target = |folder: &PathBuf| of_package(context, folder, &named);
        let all = folders.iter().map(target).collect::<Result<_>>()?;
        return Ok(Targets {
            all,
            ..Targets::default()
        });
    }
    if words.is_empty() && named.is_empty() {
        let has_parts = || problem::by_parts(context, &named).map(|own| own.parts().has_inputs());
        if run.cmd.is_empty() && (context.config.has_submissions() || !has_parts()?) {
            return from_config(context, run);
        }
        if !has_parts()? {
            return Err(Error::Usage(message!("which-problem-for-command")));
        }
    }
    let all = if are_all_files(context, words, run, &named) {
        of_files(context, words, run, &named)?
    } else {
        let (problem, files) = words::problem_and_files(context, words, &named)?;
        vec![Target {
            problem,
            submissions: run.sources(files).into_iter().map(to_pass).collect(),
            budgets: Budgets::default(),
            is_optional: false,
        }]
    };
    let left_out = Vec::new();
    Ok(Targets { all, left_out })
}

/// If every word is a package or a folder that holds some. With no word, the current folder may be.
fn packages_meant(context: &Context, words: &[PathBuf], run: &RunArgs) -> Option<Vec<PathBuf>> {
    let here = [PathBuf::from(".")];
    let words = match words {
        _ if !run.cmd.is_empty() => return None,
        [] if context.config.has_submissions() => return None,
        [] => &here,
        words => words,
    };
    let mut folders = Vec::new();
    for word in words {
        let own = if word.is_dir() {
            packages_in(word)
        } else {
            Vec::new()
        };
        if own.is_empty() {
            return None;
        }
        folders.extend(own);
    }
    Some(folders)
}

/// With its own submissions.
fn of_package(context: &Context, folder: &Path, named: &Parts) -> Result<Target> {
    let problem = problem::by_name(context, &folder.to_string_lossy(), named)?;
    Ok(Target {
        budgets: context.config.budgets(&problem, &context.catalog),
        problem,
        submissions: Vec::new(),
        is_optional: false,
    })
}

fn to_pass(source: Source) -> (Source, Verdict) {
    (source, Verdict::Passed)
}

/// Whether the first word is a submission too, and no problem.
fn are_all_files(context: &Context, words: &[PathBuf], run: &RunArgs, named: &Parts) -> bool {
    let [first, rest @ ..] = words else {
        return false;
    };
    if context.catalog.knows(&first.to_string_lossy()) {
        // An executable may be named after its problem.
        return first.is_file() && (rest.is_empty() && run.cmd.is_empty() || !named.is_empty());
    }
    let has_language = |builder: &Builder| builder.languages.of_file(first).is_some();
    first.is_file() || context.builder().is_ok_and(has_language)
}

/// Each file's problem is found from its path or its neighbours.
fn of_files(
    context: &Context,
    files: &[PathBuf],
    run: &RunArgs,
    named: &Parts,
) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    for path in files {
        let problem = solution::problem_of(context, path, named)?;
        let target = add(
            &mut targets,
            problem,
            to_pass(run.file(path)),
            Budgets::default(),
        );
        target.is_optional = false;
    }
    match targets.as_mut_slice() {
        [only] => only
            .submissions
            .extend(run.sources(&[]).into_iter().map(to_pass)),
        _ if run.cmd.is_empty() => {}
        _ => {
            return Err(Error::Usage(message!("which-of-the-problems")));
        }
    }
    Ok(targets)
}

fn from_config(context: &Context, run: &RunArgs) -> Result<Targets> {
    let (mut targets, none) = (Targets::default(), Parts::default());
    for folder in context.config.packages()? {
        targets.all.push(of_package(context, &folder, &none)?);
    }
    let all = (context.config).listed(&context.catalog, || Ok(&context.builder()?.languages))?;
    let unsure = all
        .iter()
        .filter(|listed| listed.is_optional && listed.problem.is_none());
    let mut repository = Repository::new(context, unsure.map(|listed| &*listed.path))?;
    for listed in all {
        let problem = match &listed.problem {
            Some(name) => problem::by_name(context, name, &none)?,
            None if listed.is_optional => match repository.problem_of(&listed.path)? {
                Ok(problem) => problem,
                Err(left_out) => {
                    targets.left_out.push(left_out);
                    continue;
                }
            },
            None => solution::problem_of(context, &listed.path, &none)?,
        };
        let budgets = context.config.budgets(&problem, &context.catalog);
        let source = Source::File {
            path: listed.path,
            language: run.lang.clone().or(listed.language),
        };
        add(
            &mut targets.all,
            problem,
            (source, listed.expected),
            budgets,
        )
        .is_optional &= listed.is_optional;
    }
    Ok(targets)
}

fn add(
    targets: &mut Vec<Target>,
    problem: Located,
    submission: (Source, Verdict),
    budgets: Budgets,
) -> &mut Target {
    let known = targets
        .iter()
        .position(|target| target.problem.is(&problem) && !target.submissions.is_empty());
    let at = known.unwrap_or(targets.len());
    match (
        targets.get_mut(at).map(|target| &mut target.problem),
        problem,
    ) {
        (Some(Located::External(known)), Located::External(new)) => {
            known.solutions.extend(new.solutions)
        }
        (Some(_), _) => {}
        (None, problem) => targets.push(Target {
            problem,
            submissions: Vec::new(),
            budgets,
            is_optional: true,
        }),
    }
    targets[at].submissions.push(submission);
    &mut targets[at]
}
