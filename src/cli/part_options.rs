//! The options that name a problem's parts: one for each row of the table of roles.

use std::ffi::OsString;
use std::path::Path;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::error::Error;
use crate::problems::external::{Part, Parts, Role};
use crate::text;

const CONSTANTS: &str = "constants";
const GROUP: &str = "group";

#[derive(Debug, Clone)]
pub struct ProblemArgs(Parts);

impl ProblemArgs {
    pub fn parts(&self) -> Parts {
        self.0.clone()
    }
}

/// `--spec -` is the text on standard input.
pub fn named(role: Role, mut value: OsString) -> Result<Part, Error> {
    if role == Role::Spec && value == "-" {
        let bytes = text::read_input("-".as_ref())?;
        let text = text::decode(&bytes);
        value = format!("{}\n", text.trim_end()).into();
    }
    Part::named(role, &value, Path::to_owned).map_err(Error::Usage)
}

impl Args for ProblemArgs {
    fn augment_args(command: Command) -> Command {
        let of_roles = Role::options().map(|(role, option)| {
            let parse = move |value: OsString| named(role, value);
            let action = if role.row().is_plural {
                ArgAction::Append
            } else {
                ArgAction::Set
            };
            Arg::new(option.name)
                .long(option.name)
                .value_name(option.value_name)
                .action(action)
                .allow_hyphen_values(role == Role::Spec)
                .value_parser(OsStringValueParser::new().try_map(parse))
        });
        let constants = Arg::new(CONSTANTS)
            .long(CONSTANTS)
            .value_name("A,B")
            .action(ArgAction::Append)
            .value_delimiter(',')
            .allow_hyphen_values(true);
        command
            .next_help_heading("heading-parts")
            .args(of_roles)
            .arg(constants)
            .arg(Arg::new(GROUP).long(GROUP).value_name("NAME"))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for ProblemArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let named = Role::options().filter_map(|(_, option)| matches.get_many::<Part>(option.name));
        let constants = matches.get_many::<String>(CONSTANTS);
        Ok(Self(Parts {
            constants: constants.map(|words| words.cloned().collect()),
            group: matches.get_one::<String>(GROUP).cloned(),
            ..Parts::of(named.flatten().cloned().collect())
        }))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
