//! `banrye shrink`

use std::path::PathBuf;

use crate::cli::context::{Context, given_case};
use crate::cli::deliver::deliver;
use crate::cli::last_input;
use crate::cli::options::{OutputArgs, ProblemArgs, RunArgs, ShrinkArgs};
use crate::cli::targets;
use crate::cli::test_command::{Stages, TestCommand};
use crate::engine::search::Settings;
use crate::error::{Error, Result, Status};
use crate::locale::message;

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "banrye shrink [OPTIONS] <PROBLEM> <SUBMISSION> <INPUT>",
    after_help = "  banrye shrink 1726 Main.java big.in"
)]
pub struct Args {
    #[arg(value_name = "PROBLEM | SUBMISSION | INPUT", required = true)]
    words: Vec<PathBuf>,
    #[arg(long)]
    sanitize: bool,
    #[arg(long, hide = true)]
    no_corpus: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    shrinking: ShrinkArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    programs: ProblemArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let incomplete = || Error::Usage(message!("shrink-needs-three"));
    let (path, words) = args
        .words
        .split_last()
        .filter(|(_, words)| !words.is_empty() || !args.run.cmd.is_empty())
        .ok_or_else(incomplete)?;
    let targets = targets::resolve(context, words, &args.run, &args.programs)?;
    if !matches!(&targets.all[..], [only] if !only.submissions.is_empty()) {
        return Err(incomplete());
    }
    let test_command = TestCommand {
        context,
        run: &args.run,
        output: &args.output,
        seed: 0,
        edit_time: None,
        on_packages: Stages::SavedOnly,
    };
    let mut reports = test_command.run(&targets, |target, judge| {
        let corpus = context.corpus_of(&args.output, judge.problem);
        Ok(Settings {
            given: vec![given_case(path, judge)?],
            cases: Some(0),
            sanitize: args.sanitize,
            shrinking: Some(args.shrinking.settings(&target.budgets)),
            save: (!args.output.no_save).then_some(corpus),
            ..Settings::default()
        })
    })?;
    last_input::keep(&mut reports, context, &args.output);
    Ok(deliver(&reports, &context.global, &args.output))
}
