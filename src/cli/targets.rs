//! From the words of a command line, or from `banrye.toml`, to problems and their submissions.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::context::Context;
use super::options::{ProblemArgs, RunArgs};
use crate::cli::config::{Budgets, infer_problem};
use crate::error::{Error, Result};
use crate::model::Verdict;
use crate::problems::catalog::Located;
use crate::problems::external::Parts;
use crate::program::build::Source;
use crate::spec;
use crate::text;

/// One problem, and the submissions to test on it.
#[derive(Debug, Clone)]
pub struct Target {
    pub problem: Located,
    /// Each with the verdict that it should get.
    pub submissions: Vec<(Source, Verdict)>,
    pub budgets: Budgets,
}

impl Target {
    pub fn expected(&self, source: &Source) -> Verdict {
        let listed = self.submissions.iter().find(|(own, _)| own == source);
        listed.map_or(Verdict::Passed, |(_, verdict)| *verdict)
    }
}

/// The problem that the first of `words` and the named parts make, and the other words. Beside
/// parts, that word is a problem only if it is no file.
pub fn problem<'w>(
    context: &Context,
    words: &'w [PathBuf],
    named: &ProblemArgs,
) -> Result<(Located, &'w [PathBuf])> {
    let parts = Box::new(named.parts());
    let has_parts = parts != Box::default();
    let first = words
        .split_first()
        .filter(|(first, _)| !has_parts || !first.is_file());
    let located =
        first.map(|(first, rest)| (context.catalog.locate(&first.to_string_lossy()), rest));
    match located {
        Some((located, rest)) if !has_parts => Ok((located?, rest)),
        Some((Ok(Located::External(folder, _)), rest)) => {
            Ok((Located::External(folder, parts), rest))
        }
        Some((Ok(Located::BuiltIn(id)), _)) => Err(Error::usage(format!(
            "{id} is built in, and takes no other parts. Leave out either the problem or those options"
        ))),
        _ if has_parts => Ok((Located::External(None, parts), words)),
        _ => Err(Error::usage(
            "which problem? Give a number such as 1726, a folder, or --spec",
        )),
    }
}

/// The same, for a command that takes at most `most` other words.
pub fn problem_and<'w>(
    context: &Context,
    words: &'w [PathBuf],
    named: &ProblemArgs,
    most: usize,
) -> Result<(Located, &'w [PathBuf])> {
    let (problem, rest) = problem(context, words, named)?;
    match rest.get(most) {
        Some(word) => Err(Error::usage(format!(
            "`{}` is no problem, and is one word too many. See --help",
            word.display()
        ))),
        None => Ok((problem, rest)),
    }
}

/// `problem`, trying the constants of `sources` unless the user has named some.
pub fn with_constants(problem: &Located, sources: &[Source]) -> Located {
    let mut problem = problem.clone();
    if let Located::External(_, parts) = &mut problem {
        parts.constants.get_or_insert_with(|| constants(sources));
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
) -> Result<Vec<Target>> {
    let passing = |source| (source, Verdict::Passed);
    let single = |problem, files| {
        let submissions = run.sources(files).into_iter().map(passing).collect();
        Ok(vec![Target {
            problem,
            submissions,
            budgets: Budgets::default(),
        }])
    };
    if programs.parts() != Parts::default() {
        let (problem, files) = problem(context, words, programs)?;
        return single(problem, files);
    }
    let Some((first, rest)) = words.split_first() else {
        if !run.cmd.is_empty() {
            return Err(Error::usage(
                "which problem does the command solve? Name it first, as in `banrye check 1726 --cmd LINE`",
            ));
        }
        return from_config(context, run);
    };
    match context.catalog.locate(&first.to_string_lossy()) {
        // An executable may be named after its problem.
        Ok(problem) if !(first.is_file() && rest.is_empty() && run.cmd.is_empty()) => {
            single(problem, rest)
        }
        Err(error) if !first.is_file() && context.builder()?.languages.of_file(first).is_none() => {
            Err(error)
        }
        _ => {
            let mut targets = Vec::new();
            for path in words {
                if !path.is_file() {
                    // For its message, which says what is wrong with the path.
                    text::read_file(path)?;
                }
                let problem = context
                    .catalog
                    .locate(&infer_problem(path, &context.catalog)?)?;
                add(
                    &mut targets,
                    problem,
                    passing(run.file(path)),
                    Budgets::default(),
                );
            }
            match targets.as_mut_slice() {
                [only] => only
                    .submissions
                    .extend(run.sources(&[]).into_iter().map(passing)),
                _ if run.cmd.is_empty() => {}
                _ => {
                    return Err(Error::usage(
                        "which of these problems does --cmd solve? Check it in a run of its own",
                    ));
                }
            }
            Ok(targets)
        }
    }
}

fn from_config(context: &Context, run: &RunArgs) -> Result<Vec<Target>> {
    let mut targets = Vec::new();
    for mut listed in context.config.listed(&context.catalog)? {
        if let Source::File { language, .. } = &mut listed.source {
            *language = run.lang.clone().or(language.take());
        }
        let problem = context.catalog.locate(&listed.problem)?;
        let budgets = context
            .config
            .budgets(&[&listed.problem, &problem.short_name()]);
        add(
            &mut targets,
            problem,
            (listed.source, listed.expected),
            budgets,
        );
    }
    Ok(targets)
}

fn add(
    targets: &mut Vec<Target>,
    problem: Located,
    submission: (Source, Verdict),
    budgets: Budgets,
) {
    match targets
        .iter_mut()
        .find(|target| target.problem.is(&problem))
    {
        Some(target) => target.submissions.push(submission),
        None => targets.push(Target {
            problem,
            submissions: vec![submission],
            budgets,
        }),
    }
}
