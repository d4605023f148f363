//! `banrye merge`

use std::path::{Path, PathBuf};

use crate::cli::context::Context;
use crate::cli::deliver::deliver;
use crate::cli::options::OutputArgs;
use crate::engine::corpus::{Corpus, Record};
use crate::error::{Result, Status};
use crate::report::{self, Report, json};

/// Join the reports of shards, and save the smallest counterexamples
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  banrye merge shard-*.json --html report.html")]
pub struct Args {
    /// The --json output of every shard
    #[arg(value_name = "REPORT.json", required = true)]
    reports: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let files = args
        .reports
        .iter()
        .map(|path| Ok((path.display().to_string(), json::read(path)?)));
    let mut reports = report::merge(files.collect::<Result<_>>()?)?;
    let root = (!args.output.no_save).then(|| context.corpus_root(&args.output));
    reports
        .iter_mut()
        .for_each(|report| save(report, root.as_deref()));
    Ok(deliver(&reports, &context.global, &args.output))
}

/// The files that the shards saved are on other machines, so each is replaced by one here, or none.
fn save(report: &mut Report, root: Option<&Path>) {
    let corpus = root.map(|root| Corpus::new(root, &report.problem));
    let mut errors = Vec::new();
    for submission in &mut report.submissions {
        let Some(found) = &mut submission.counterexample else {
            continue;
        };
        let record = Record::new(&submission.path, &submission.verdict, report.seed);
        let mut save_in = |corpus: Option<Corpus>, input: &str, expected: &str| {
            let saved = corpus?.save(input, &format!("{expected}\n"), &record);
            saved
                .map(|file| file.display().to_string())
                .map_err(|error| errors.push(error))
                .ok()
        };
        let mut place = corpus.clone();
        if let Some(original) = &mut found.original {
            original.file = save_in(place.clone(), &original.input, &original.expected);
            place = place.map(|corpus| corpus.unvalidated());
        }
        found.file = save_in(place, &found.input, &found.expected);
    }
    errors.iter().for_each(|error| report.add_error(error));
}
