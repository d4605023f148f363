//! The options that several commands share. `help.rs` finds the help of each in the catalogs.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

pub use super::part_options::ProblemArgs;
use crate::cli::config::{Budgets, values};
use crate::engine::search;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Comparison, Extent, Rule, Shard, Tolerance};
use crate::program::build::Source;

/// JSON readers keep integers below this exactly.
const SEEDS: u64 = 1 << 53;

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "heading-global")]
pub struct GlobalArgs {
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, short, global = true)]
    pub verbose: bool,
    /// It is read before the others, by `usage::choose_locale`.
    #[arg(long, global = true, value_name = "LANGUAGE")]
    locale: Option<String>,
    #[arg(long, short, global = true, value_name = "N", value_parser = values::within::<u16>(1..=1024))]
    pub jobs: Option<u16>,
    #[arg(long, global = true, value_name = "DIR")]
    pub library: Option<PathBuf>,
    #[arg(short = 'I', long, global = true, value_name = "DIR")]
    pub include: Vec<PathBuf>,
    #[arg(short = 'D', long, global = true, value_name = "NAME[=VALUE]", value_parser = values::macro_definition)]
    pub define: Vec<String>,
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "RULE")]
    compare: Option<Rule>,
    #[arg(long, global = true)]
    ignore_case: bool,
    #[arg(long, global = true, value_name = "ERROR", value_parser = tolerance)]
    tolerance: Option<Tolerance>,
}

impl GlobalArgs {
    pub fn comparison(&self) -> Comparison {
        Comparison {
            rule: self.compare,
            ignore_case: self.ignore_case.then_some(true),
            tolerance: self.tolerance.map(Into::into),
            split_tolerance: None,
        }
    }
}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "heading-running")]
pub struct RunArgs {
    #[arg(long, value_name = "LINE")]
    pub cmd: Vec<String>,
    #[arg(long, value_name = "NAME")]
    pub lang: Option<String>,
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub time_limit: Option<Duration>,
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory_limit: Option<u64>,
    #[arg(long)]
    pub cold: bool,
    #[arg(long)]
    pub no_repair: bool,
}

impl RunArgs {
    /// The options given that change nothing for `sources`.
    pub fn idle(&self, sources: &[Source]) -> impl Iterator<Item = &'static str> {
        let has_file = sources.iter().any(|it| matches!(it, Source::File { .. }));
        let options = [
            ("--lang", self.lang.is_some() && !has_file),
            ("--no-repair", self.no_repair && !has_file),
            (
                "--time-limit",
                self.time_limit.is_some() && sources.is_empty(),
            ),
            (
                "--memory-limit",
                self.memory_limit.is_some() && sources.is_empty(),
            ),
        ];
        options
            .into_iter()
            .filter_map(|(name, is_idle)| is_idle.then_some(name))
    }

    pub fn file(&self, path: &std::path::Path) -> Source {
        Source::File {
            path: path.to_owned(),
            language: self.lang.clone(),
        }
    }

    pub fn sources(&self, files: &[PathBuf]) -> Vec<Source> {
        files
            .iter()
            .map(|path| self.file(path))
            .chain(self.cmd.iter().cloned().map(Source::Command))
            .collect()
    }
}

#[derive(Debug, Clone, Copy, Args)]
pub struct GrowArgs {
    #[arg(long)]
    pub no_grow: bool,
}

#[derive(Debug, Clone, Copy, Default, Args)]
#[command(next_help_heading = "heading-shrinking")]
pub struct ShrinkArgs {
    #[arg(long, value_name = "N")]
    pub shrink_runs: Option<u64>,
    #[arg(long, value_name = "TIME", value_parser = values::duration)]
    pub shrink_time: Option<Duration>,
    #[arg(long)]
    pub no_diagnosis: bool,
}

impl ShrinkArgs {
    /// With what `banrye.toml` says where the command line is silent.
    pub fn settings(&self, budgets: &Budgets) -> search::Shrinking {
        search::Shrinking {
            runs: self.shrink_runs.or(budgets.shrink_runs),
            time: self.shrink_time.or(budgets.shrink_time),
            diagnoses: !self.no_diagnosis,
        }
    }
}

#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "heading-output")]
pub struct OutputArgs {
    #[arg(long, value_name = "DIR")]
    pub corpus: Option<PathBuf>,
    #[arg(long)]
    pub no_save: bool,
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

pub fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::random_range(0..SEEDS))
}

pub fn extent(text: &str) -> Result<Extent> {
    let sides = text.split(['x', 'X', '×', '*']);
    match sides.map(|side| side.trim().parse()).collect() {
        Ok::<Vec<u64>, _>(sides) if sides.len() == 2 => Ok(Extent(sides)),
        _ => Err(Error::Usage(message!("not-an-extent"))),
    }
}

pub fn shard(text: &str) -> Result<Shard> {
    text.to_owned().try_into()
}

fn tolerance(text: &str) -> Result<Tolerance> {
    text.parse().unwrap_or(f64::NAN).try_into()
}
