//! `banrye validate`

use std::path::PathBuf;

use serde_json::json;

use crate::cli::context::Context;
use crate::error::{Error, Result, Status};
use crate::problems::external::Purpose;
use crate::report::terminal;
use crate::text::{self, input_name};

/// Say whether each input is legal, and if not, where and why
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  banrye validate 1726 tests/*.in --strict")]
pub struct Args {
    /// A number, name, address or folder
    problem: String,
    /// Input files
    #[arg(value_name = "INPUT", default_value = "-")]
    inputs: Vec<PathBuf>,
    /// Refuse a legal input that is not in the clean form, as with CRLF or trailing spaces
    #[arg(long)]
    strict: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let opened = context.open_named(&args.problem, Purpose::Validate)?;
    let problem = &*opened.problem;
    if !problem.about().validates {
        return Err(Error::usage(format!(
            "{} has no validator. Add one, such as validator.cpp or validator.py",
            args.problem
        )));
    }
    let mut session = opened.session()?;
    let (mut status, mut records, mut lines) = (Status::Success, Vec::new(), String::new());
    for path in &args.inputs {
        let checked = text::read_input(path)
            .and_then(|bytes| Ok((session.clean(&text::decode(&bytes))?, bytes)));
        let (legal, clean, line, message) = match checked {
            Ok((Ok(clean), bytes)) if clean.as_bytes() == bytes => {
                (true, true, None, "legal".to_owned())
            }
            Ok((Ok(clean), bytes)) => {
                let line = first_difference(clean.as_bytes(), &bytes);
                let start = if args.strict {
                    "refused by --strict:"
                } else {
                    "legal, but"
                };
                let how = "its encoding, line ends, spacing or letter case differ";
                (
                    !args.strict,
                    false,
                    Some(line),
                    format!("{start} not in the clean form from line {line}: {how}"),
                )
            }
            Ok((Err(illegal), _)) => (false, false, illegal.line, format!("not legal: {illegal}")),
            Err(error) => {
                terminal::show_error(&(&error).into());
                status = status.max(Status::from(&error));
                continue;
            }
        };
        status = status.max(if legal {
            Status::Success
        } else {
            Status::Failed
        });
        lines += &(text::printable_line(&format!("{}: {message}", input_name(path))) + "\n");
        records.push(json!({ "path": input_name(path), "legal": legal, "clean": clean, "line": line, "message": message }));
    }
    context.print(
        &json!({ "format": 1, "problem": problem.about().id, "inputs": records }),
        &lines,
    )?;
    Ok(status)
}

/// The line, from 1.
fn first_difference(clean: &[u8], saved: &[u8]) -> usize {
    clean
        .iter()
        .zip(saved)
        .take_while(|(clean, saved)| clean == saved)
        .filter(|(byte, _)| **byte == b'\n')
        .count()
        + 1
}
