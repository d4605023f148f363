//! `banrye why`

use std::time::Duration;

use super::check;
use crate::cli::config::values;
use crate::cli::options::GlobalArgs;
use crate::error::{Result, Status};

#[derive(Debug, clap::Args)]
#[group(id = "why")]
#[command(
    override_usage = "banrye why [OPTIONS] [PROBLEM] <SUBMISSION>...",
    after_help = "  banrye why a.cpp\n  banrye why 1726 Main.java\n  banrye why a.py --spec statement.md --reference brute.py"
)]
pub struct Args {
    #[arg(long, value_name = "TIME", default_value = "20s", value_parser = values::duration)]
    edit_time: Duration,
    #[command(flatten)]
    check: check::Args,
}

pub fn run(args: &Args, global: &GlobalArgs) -> Result<Status> {
    check::run(&args.check, global, Some(args.edit_time))
}
