//! `banrye replay`

use std::cell::OnceCell;
use std::path::PathBuf;

use crate::cli::builds::build_options;
use crate::cli::context::{Context, given_case};
use crate::cli::deliver::deliver;
use crate::cli::options::{OutputArgs, ProblemArgs, RunArgs};
use crate::cli::targets::{self, Target, Targets};
use crate::cli::test_command::{Stages, TestCommand};
use crate::engine::search::Settings;
use crate::error::{Error, Result, Status};
use crate::locale::message;
use crate::program::build::Source;
use crate::program::debug::Debuggee;
use crate::report::{Report, terminal};

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "banrye replay [OPTIONS] [PROBLEM] [SUBMISSION]...",
    after_help = "  banrye replay 1726 a.cpp\n  banrye replay 1726 a.py --input case.in\n  banrye replay a.cpp --debug"
)]
pub struct Args {
    #[arg(value_name = "PROBLEM | SUBMISSION")]
    words: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    debug: bool,
    #[arg(long)]
    sanitize: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    programs: ProblemArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let targets = targets::resolve(context, &args.words, &args.run, &args.programs)?;
    let debugged = args.debug.then(|| only_submission(&targets)).transpose()?;
    let given = OnceCell::new();
    // A corpus is small, and each of its cases once found a fault: none is left to a warm run.
    let run = RunArgs {
        cold: true,
        ..args.run.clone()
    };
    let test_command = TestCommand {
        context,
        run: &run,
        output: &args.output,
        seed: 0,
        edit_time: None,
        on_packages: Stages::SavedOnly,
    };
    let reports = test_command.run(&targets, |_, judge| {
        let mut settings = Settings {
            cases: Some(0),
            sanitize: args.sanitize,
            ..Settings::default()
        };
        match &args.input {
            Some(path) => {
                let case = given_case(path, judge)?;
                given.get_or_init(|| case.input.clone());
                settings.given.push(case);
            }
            None => settings.replay = Some(context.corpus_of(&args.output, judge.problem)),
        }
        Ok(settings)
    })?;
    let status = deliver(&reports, &context.global, &args.output);
    if let Some((target, source)) = debugged.filter(|_| status <= Status::Failed) {
        let input = input_to_debug(&reports[0], given.get())?;
        let options = build_options(
            &context.resolve(&target.problem)?.facts(),
            &run,
            &target.budgets,
        );
        let debuggee = Debuggee::build(context.builder()?, source, &options, input)?;
        debuggee.run(|hint| terminal::tell(&format!("\n{}", hint.shown())))?;
    }
    Ok(status)
}

fn only_submission(targets: &Targets) -> Result<(&Target, &Source)> {
    if let [target] = &targets.all[..]
        && let [(source, _)] = &target.submissions[..]
    {
        return Ok((target, source));
    }
    Err(Error::Usage(message!("debug-needs-one-file")))
}

/// The one that failed, or else the one that was `given`.
fn input_to_debug<'r>(report: &'r Report, given: Option<&'r String>) -> Result<&'r String> {
    if report.interactive {
        return Err(Error::Usage(message!("debug-not-interactive")));
    }
    let found = report
        .submissions
        .iter()
        .flat_map(|own| &own.counterexample);
    let input = found.map(|found| &found.input).next().or(given);
    input.ok_or(Error::Usage(message!("debug-needs-input")))
}
