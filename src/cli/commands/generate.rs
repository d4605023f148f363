//! `banrye gen`

use std::path::PathBuf;

use serde_json::json;

use crate::cli::context::Context;
use crate::cli::options;
use crate::engine::harden::{Format, numbered};
use crate::engine::judge::{Judge, Test};
use crate::error::{Error, Result, Status};
use crate::model::{Plan, References, Shape, Sizes};
use crate::problems::external::Purpose;
use crate::report::terminal;
use crate::text::{plural, printable_line, write_files};

/// A lone case comes from past the fixed early ones, which no seed would change.
const PAST_THE_EARLY_CASES: u64 = 1000;

/// Print one case, or write NAME.in and NAME.out pairs
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  banrye gen 1726 --family spiral --size 9x9\n  banrye gen maze --count 50 --out tests"
)]
pub struct Args {
    /// A number, name, address or folder
    problem: String,
    /// Write this many cases: the first ones of a search with this seed
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: Option<u32>,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Make the case that a search with this seed calls `case I`
    #[arg(long, value_name = "I", conflicts_with = "count")]
    index: Option<u32>,
    /// Generate only this family (see `banrye list`)
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    /// Exactly this many rows and columns
    #[arg(long, value_name = "RxC", value_parser = options::shape)]
    size: Option<Shape>,
    /// No more rows and columns than this
    #[arg(long, value_name = "RxC", value_parser = options::shape, conflicts_with = "size")]
    max_size: Option<Shape>,
    /// The seed of the cases [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Overwrite files of the same names
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let problem = context.open_named(&args.problem, Purpose::Judge)?;
    let sizes = args
        .size
        .map(Sizes::Exactly)
        .or(args.max_size.map(Sizes::AtMost))
        .unwrap_or_default();
    let plan = Plan {
        seed: options::seed_or_random(args.seed),
        family: args.family.clone(),
        sizes,
    };
    problem.check_plan(&plan)?;
    let cases = args.cases(&Judge::new(&*problem, context.jobs())?, &plan)?;
    let mut data = json!({ "format": 1, "problem": problem.id(), "seed": plan.seed });
    match &args.out {
        Some(folder) => {
            let files = cases.iter().enumerate().flat_map(|(at, (test, _))| {
                Format::Plain.files(&numbered(at, cases.len()), test, "")
            });
            let files: Vec<_> = files.collect();
            write_files(folder, &files, args.force)?;
            data["files"] = files
                .iter()
                .map(|file| folder.join(&file.path).display().to_string())
                .collect();
            let done = format!(
                "Wrote {} to {} (seed {}).",
                plural(cases.len() as u64, "case"),
                folder.display(),
                plan.seed
            );
            context.print(&data, &(printable_line(&done) + "\n"))?;
        }
        None if context.global.json => {
            let (test, family) = &cases[0];
            (data["input"], data["expected"], data["family"]) = (
                json!(test.input),
                json!(test.expected.trim_end()),
                json!(family),
            );
            context.print(&data, "")?;
        }
        None => {
            terminal::tell(&printable_line(&format!(
                "seed {}, family {}",
                plan.seed, cases[0].1
            )));
            terminal::print_exactly(&cases[0].0.input)?;
        }
    }
    Ok(Status::Success)
}

impl Args {
    /// At least one case, each with its family.
    fn cases(&self, judge: &Judge, plan: &Plan) -> Result<Vec<(Test, String)>> {
        let make = |indices: Vec<u64>| -> Result<Vec<(Test, String)>> {
            let case = |worker: &mut crate::engine::judge::Worker, &index: &u64| {
                let case = worker.session.generate(plan, index)?;
                case.map(|case| Ok((worker.test(case.input, References::Both)?, case.family)))
                    .transpose()
            };
            Ok(judge
                .map_until(&indices, case, Option::is_none)?
                .into_iter()
                .flatten()
                .collect())
        };
        let cases = match (self.count, self.index) {
            (Some(count), _) => make((0..count.into()).collect())?,
            (_, Some(index)) => make(vec![index.into()])?,
            _ => match make(vec![
                PAST_THE_EARLY_CASES + plan.seed % PAST_THE_EARLY_CASES,
            ])? {
                cases if cases.is_empty() => make(vec![0])?,
                cases => cases,
            },
        };
        if cases.is_empty() {
            return Err(Error::usage(
                "there is no such case. Lower --index, or choose another --family",
            ));
        }
        if self.count.is_some_and(|count| cases.len() < count as usize) {
            terminal::warn(&format!(
                "there are only {} to make",
                plural(cases.len() as u64, "case")
            ));
        }
        Ok(cases)
    }
}
