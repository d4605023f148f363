//! `banrye init`

use std::path::Path;

use serde_json::json;

use crate::cli::config::{FILE_NAME, Scan};
use crate::cli::context::Context;
use crate::error::{Error, Result, Status};
use crate::report::terminal;
use crate::text::{File, plural, printable_line, write_files};

/// Write a banrye.toml for the solutions under the current folder
#[derive(Debug, clap::Args)]
pub struct Args {
    /// Overwrite an existing banrye.toml
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    if Path::new(FILE_NAME).exists() && !args.force {
        return Err(Error::usage(format!(
            "{FILE_NAME} exists already. Edit it, or pass --force to write it anew"
        )));
    }
    let scan = Scan::of_current_folder(&context.builder()?.languages, &context.catalog);
    for (_, reason) in &scan.left_out {
        terminal::warn(&printable_line(reason));
    }
    if scan.found.is_empty() {
        return Err(Error::usage(
            "no solution to a known problem was found here. Put the problem's number in a file's or folder's name, as in BOJ1726.java",
        ));
    }
    write_files(
        Path::new("."),
        &[File {
            path: FILE_NAME.into(),
            content: scan.to_toml(context.catalog.library.as_deref()),
        }],
        true,
    )?;
    let left_out: Vec<&String> = scan.left_out.iter().map(|(file, _)| file).collect();
    let data =
        json!({ "format": 1, "file": FILE_NAME, "submissions": scan.found, "left_out": left_out });
    context.print(
        &data,
        &format!(
            "Wrote {FILE_NAME} with {}. Now run: banrye check\n",
            plural(scan.found.len() as u64, "submission")
        ),
    )?;
    Ok(Status::Success)
}
