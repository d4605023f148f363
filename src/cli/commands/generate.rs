//! `banrye gen`

use std::path::PathBuf;

use serde_json::json;

use crate::cli::config::values;
use crate::cli::context::Context;
use crate::cli::options;
use crate::cli::options::ProblemArgs;
use crate::cli::words;
use crate::engine::harden::{Format, numbered};
use crate::engine::judge::Judge;
use crate::error::{Error, Result, Status};
use crate::locale::{message, say};
use crate::model::{Case, Extent, Family, Plan, References};
use crate::problems::external::Purpose;
use crate::report::terminal;
use crate::text::{plural, printable_line, write_files};

/// A lone case comes from past the fixed early ones, which no seed would change.
const PAST_THE_EARLY_CASES: u64 = 1000;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "  banrye gen 1726 --family spiral --size 9x9\n  banrye gen maze --count 50 --out tests"
)]
pub struct Args {
    problem: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "out", value_parser = values::within::<u32>(1..=1_000_000))]
    count: Option<u32>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "I", conflicts_with = "count")]
    index: Option<u32>,
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    #[arg(long, value_name = "RxC", value_parser = options::extent)]
    size: Option<Extent>,
    #[arg(long, value_name = "RxC", value_parser = options::extent, conflicts_with = "size")]
    max_size: Option<Extent>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    growing: options::GrowArgs,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    parts: ProblemArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let (located, _) =
        words::problem_and_at_most(context, args.problem.as_slice(), &args.parts.parts(), 0)?;
    let opened = context.open_for(&located, Purpose::Generate)?;
    let problem = &*opened.problem;
    let plan = Plan {
        seed: options::seed_or_random(args.seed),
        family: args.family.clone(),
        max_size: args.size.clone().or(args.max_size.clone()),
        is_exact: args.size.is_some(),
        keeps_to_own: args.growing.no_grow,
        halvings: 0,
        aim: None,
    };
    problem.check_plan(&plan)?;
    let cases = args.cases(&opened.judge()?, &plan)?;
    let mut data = json!({ "format": 1, "problem": problem.about().id, "seed": plan.seed });
    match &args.out {
        Some(folder) => {
            let files = cases.iter().enumerate().flat_map(|(at, case)| {
                Format::Plain
                    .files(&numbered(at, cases.len()), case)
                    .into_iter()
                    .take(1 + usize::from(case.answer.known().is_some()))
            });
            let files: Vec<_> = files.collect();
            write_files(folder, &files, args.force)?;
            data["files"] = files
                .iter()
                .map(|file| folder.join(&file.path).display().to_string())
                .collect();
            let done = say!(
                "wrote-cases",
                cases = plural(cases.len() as u64, "case"),
                folder,
                seed = plan.seed
            );
            context.print(&data, &(printable_line(&done) + "\n"))?;
        }
        None if context.global.json => {
            data["input"] = json!(cases[0].input);
            data["expected"] = json!(cases[0].answer.known().map(str::trim_end));
            data["family"] = json!(cases[0].origin.family());
            context.print(&data, "")?;
        }
        None => {
            terminal::tell(&printable_line(&say!(
                "seed-and-family",
                seed = plan.seed,
                family = cases[0].origin.family()
            )));
            terminal::print_exactly(&cases[0].input)?;
        }
    }
    opened.warn();
    Ok(Status::Success)
}

impl Args {
    /// At least one case.
    fn cases(&self, judge: &Judge, plan: &Plan) -> Result<Vec<Case>> {
        let make = |first, count| judge.generate(plan, first..first + count, References::Both);
        // The first cases of such a family are those that it is named for.
        let starts_at_once = |name: &String| {
            let is_essential = |it: &Family| it.name == *name && it.essentials.is_some();
            judge.problem.about().description.is_some()
                || judge.problem.families().iter().any(is_essential)
        };
        let cases = match (self.count, self.index) {
            (Some(count), _) => make(0, count.into())?,
            (_, Some(index)) => make(index.into(), 1)?,
            _ if plan.family.as_ref().is_some_and(starts_at_once) => make(0, 1)?,
            _ => match make(PAST_THE_EARLY_CASES + plan.seed % PAST_THE_EARLY_CASES, 1)? {
                cases if cases.is_empty() => make(0, 1)?,
                cases => cases,
            },
        };
        if cases.is_empty() {
            return Err(Error::Usage(message!("no-such-case")));
        }
        if self.count.is_some_and(|count| cases.len() < count as usize) {
            terminal::warn(&say!(
                "only-so-many-cases",
                cases = plural(cases.len() as u64, "case")
            ));
        }
        Ok(cases)
    }
}
