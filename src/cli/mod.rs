//! The command line: arguments, and one short file for each command.

mod builds;
mod changed;
mod commands;
mod config;
mod context;
mod deliver;
mod dependencies;
mod git;
mod help;
mod last_input;
mod log;
mod options;
mod package;
mod part_options;
mod problem;
mod progress;
mod repeat;
mod repository;
mod searches;
mod solution;
mod targets;
mod test_command;
mod usage;
mod watch;
mod words;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::error::{Result, Status};
use crate::program::run::{self, launcher};
use crate::report::terminal;
use commands::*;
use context::Context;

#[derive(Debug, Parser)]
#[command(name = "banrye", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: options::GlobalArgs,
}

#[derive(Debug, Subcommand)]
enum Command {
    Check(check::Args),
    Why(why::Args),
    Replay(replay::Args),
    Library(library::Args),
    Shrink(shrink::Args),
    Describe(describe::Args),
    Solve(solve::Args),
    Validate(validate::Args),
    Gen(generate::Args),
    Harden(harden::Args),
    Merge(merge::Args),
    Init(init::Args),
    New(new::Args),
    List(list::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
}

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments
        .get(1)
        .is_some_and(|first| first == launcher::ARGUMENT)
    {
        return if launcher::main(&arguments[2..]).is_ok() {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        };
    }
    let ran = usage::choose_locale(&arguments).and_then(|()| run(parse(arguments)?));
    let status = ran.unwrap_or_else(|error| {
        terminal::show_error(&error);
        Status::from(&error)
    });
    ExitCode::from(status as u8)
}

/// With no command, a file stands for `check` and that file.
fn parse(mut arguments: Vec<OsString>) -> Result<Cli> {
    let mut parsed = Cli::try_parse_from(&arguments);
    if parsed
        .as_ref()
        .is_err_and(|error| lacks_only_check(error, &arguments))
    {
        arguments.insert(1, "check".into());
        parsed = Cli::try_parse_from(&arguments);
    }
    parsed.map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        | ErrorKind::DisplayVersion => {
            // Only now is the help worth its words.
            let again = help::worded(Cli::command()).try_get_matches_from(&arguments);
            again.err().unwrap_or(error).exit()
        }
        _ => usage::error(&error),
    })
}

fn lacks_only_check(error: &clap::Error, arguments: &[OsString]) -> bool {
    let is_command = |word: &OsString| Cli::command().find_subcommand(word).is_some();
    let is_file =
        |word: &OsString| Path::new(word).is_file() || Path::new(word).extension().is_some();
    let mut words = arguments.iter().skip(1);
    let first = words.find(|word| is_command(word) || is_file(word));
    let is_unknown = matches!(
        error.kind(),
        ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument
    );
    is_unknown && first.is_some_and(|word| !is_command(word)) && !is_misspelt(error)
}

/// Whether the unknown word is like a command, and no file.
fn is_misspelt(error: &clap::Error) -> bool {
    let word = error
        .get(ContextKind::InvalidSubcommand)
        .map(ToString::to_string);
    error.get(ContextKind::SuggestedSubcommand).is_some()
        && word.is_some_and(|it| !it.contains('.') && !Path::new(&it).exists())
}

fn run(cli: Cli) -> Result<Status> {
    if cli.global.verbose {
        log::start();
    }
    run::raise_open_file_limit();
    run::return_large_blocks();
    let context = || Context::new(&cli.global);
    match &cli.command {
        Command::Check(args) => check::run(args, &cli.global, None),
        Command::Why(args) => why::run(args, &cli.global),
        Command::Replay(args) => replay::run(args, &context()?),
        Command::Library(args) => library::run(args, &cli.global),
        Command::Shrink(args) => shrink::run(args, &context()?),
        Command::Describe(args) => describe::run(args, &context()?),
        Command::Solve(args) => solve::run(args, &context()?),
        Command::Validate(args) => validate::run(args, &context()?),
        Command::Gen(args) => generate::run(args, &context()?),
        Command::Harden(args) => harden::run(args, &context()?),
        Command::Merge(args) => merge::run(args, &context()?),
        Command::Init(args) => init::run(args, &context()?),
        Command::New(args) => new::run(args, &cli.global),
        Command::List(args) => list::run(args, &context()?),
        Command::Doctor(_) => doctor::run(&context()?),
        Command::Completions(args) => completions::run(args),
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_arguments_are_consistent() {
        super::Cli::command().debug_assert();
    }

    #[test]
    fn every_command_and_argument_has_its_help() {
        let top = super::help::worded(super::Cli::command());
        for command in top.get_subcommands().chain([&top]) {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                assert!(
                    argument.get_help().is_some(),
                    "{command}: {}",
                    argument.get_id()
                );
            }
        }
    }
}
