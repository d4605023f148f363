//! `banrye new`

use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::cli::context::print;
use crate::cli::options::GlobalArgs;
use crate::error::{Error, Result, Status};
use crate::problems::external::template;
use crate::text::{File, printable_line, shell_word, write_files};

/// Write a small working problem folder to edit
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  banrye new sums && banrye check sums/ sums/rejected.cpp")]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,
}

pub fn run(args: &Args, global: &GlobalArgs) -> Result<Status> {
    if fs::read_dir(&args.dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Error::usage(format!(
            "{} is not empty, so nothing was written. Name a new folder",
            args.dir.display()
        )));
    }
    write_files(
        &args.dir,
        &template::FILES.map(|(name, content)| File {
            path: name.into(),
            content: content.into(),
        }),
        false,
    )?;
    let path = |name: &str| args.dir.join(name).display().to_string();
    let next = format!(
        "Wrote {}. Try: banrye check {} {}",
        path(""),
        shell_word(&path("")),
        shell_word(&path("rejected.cpp"))
    );
    print(
        global,
        &json!({ "format": 1, "files": template::FILES.map(|(name, _)| path(name)) }),
        &(printable_line(&next) + "\n"),
    )?;
    Ok(Status::Success)
}
