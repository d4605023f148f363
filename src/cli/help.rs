//! `--help`, from the catalogs' `help.ftl`.
//!
//! A command's line is `command-NAME`. An argument's is `option-COMMAND-NAME`, or `option-NAME` if it
//! means the same everywhere. A heading in the code is the name of its entry.

use crate::locale::{Message, say};
use clap::builder::StyledStr;
use clap::{Arg, Command};

pub fn worded(mut command: Command) -> Command {
    // That adds --help, --version and the global options to each command.
    command.build();
    with_words(command).after_help(say!("examples-banrye"))
}

fn with_words(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    if let Some(examples) = command.get_after_help() {
        let examples = format!("{}\n{examples}", say!("heading-examples"));
        command = command.after_help(examples);
    }
    if let Some(about) = entry(&format!("command-{name}")) {
        command = command.about(about);
    }
    let (style, usage) = (*command.get_styles().get_usage(), say!("heading-usage"));
    let template =
        format!("{{about}}\n\n{style}{usage}{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(StyledStr::from(template))
        .subcommand_help_heading(say!("heading-commands"))
        .mut_args(|argument| with_help(argument, &name))
        .mut_subcommands(with_words)
}

fn with_help(mut argument: Arg, command: &str) -> Arg {
    let name = argument.get_id().as_str().replace('_', "-");
    // `why` has all the options of `check`.
    let command = if command == "why" { "check" } else { command };
    let own = entry(&format!("option-{command}-{name}"));
    if let Some(help) = own.or_else(|| entry(&format!("option-{name}"))) {
        argument = argument.help(help).long_help(None);
    }
    let heading = match argument.get_help_heading().and_then(entry) {
        Some(heading) => heading,
        None if argument.is_positional() => say!("heading-arguments"),
        None => say!("heading-options"),
    };
    // clap would add both in English.
    let argument = argument.hide_default_value(true).hide_possible_values(true);
    argument.help_heading(heading)
}

fn entry(id: &str) -> Option<String> {
    Message::find(id).map(|message| message.shown())
}
