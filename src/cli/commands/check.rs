//! `banrye check`

use std::path::PathBuf;
use std::time::Duration;

use crate::cli::changed::keep_changed;
use crate::cli::config::values;
use crate::cli::context::Context;
use crate::cli::deliver::deliver;
use crate::cli::last_input;
use crate::cli::options::{self, GlobalArgs, OutputArgs, ProblemArgs, RunArgs, ShrinkArgs};
use crate::cli::targets::{self, Targets};
use crate::cli::test_command::{Stages, TestCommand};
use crate::cli::watch::{LastFailures, Watched};
use crate::engine::judge::Judge;
use crate::engine::search::Settings;
use crate::error::{Result, Status};
use crate::locale::say;
use crate::model::{Extent, FIXED, Plan, Shard};
use crate::report::summary;
use crate::report::{Report, terminal};
use crate::text::printable_line;

const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
#[command(
    override_usage = "banrye check [OPTIONS] [PROBLEM] [SUBMISSION]...",
    after_help = "  banrye check 1726 Main.java\n  banrye check maze a.cpp b.py --time 1m\n  \
                  banrye check contest/sorting/\n  banrye check BOJ1726.java --watch\n  banrye check --seed 7 --shard 2/8 --json > 2.json"
)]
pub struct Args {
    #[arg(value_name = "PROBLEM | SUBMISSION")]
    words: Vec<PathBuf>,
    #[arg(long, value_name = "N")]
    cases: Option<u64>,
    #[arg(long, value_parser = values::duration)]
    time: Option<Duration>,
    #[arg(long, value_name = "NAME")]
    family: Option<String>,
    #[arg(long, value_name = "RxC", value_parser = options::extent)]
    max_size: Option<Extent>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    growing: options::GrowArgs,
    #[arg(long, value_name = "I/N", value_parser = options::shard, requires = "seed")]
    shard: Option<Shard>,
    #[arg(long, value_name = "REF")]
    changed: Option<String>,
    #[arg(long)]
    no_corpus: bool,
    #[arg(long)]
    sanitize: bool,
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    shrinking: ShrinkArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    programs: ProblemArgs,
}

/// With an `edit_time`, it goes on to the line at fault.
pub fn run(args: &Args, global: &GlobalArgs, edit_time: Option<Duration>) -> Result<Status> {
    let mut context = Context::new(global)?;
    let mut targets = args.targets(&context)?;
    let mut last_failures = LastFailures::default();
    loop {
        let watched = args
            .watch
            .then(|| Watched::new(&context, &targets.all))
            .transpose()?;
        let mut reports = args.check(&context, &targets, &last_failures, edit_time)?;
        last_input::keep(&mut reports, &context, &args.output);
        last_failures.remember(&reports);
        let status = deliver(&reports, global, &args.output);
        let Some(watched) = watched.filter(|_| status != Status::Interrupted) else {
            return Ok(status);
        };
        terminal::tell(&format!("\n{}\n", say!("watching")));
        if watched.wait_for_change().is_err() {
            return Ok(Status::Interrupted);
        }
        // A banrye.toml that is being edited may be wrong for a while.
        match Context::new(global).and_then(|context| Ok((args.targets(&context)?, context))) {
            Ok(fresh) => (targets, context) = fresh,
            Err(error) => terminal::show_error(&error),
        }
    }
}

impl Args {
    fn targets(&self, context: &Context) -> Result<Targets> {
        let mut targets = targets::resolve(context, &self.words, &self.run, &self.programs)?;
        if let Some(revision) = &self.changed {
            keep_changed(&mut targets, revision, context)?;
            if targets.all.is_empty() {
                let reasons = summary::reasons(&std::mem::take(&mut targets.left_out));
                reasons
                    .iter()
                    .for_each(|it| terminal::warn(&printable_line(&it.shown())));
                terminal::tell(&printable_line(&say!("nothing-changed", revision)));
            }
        }
        Ok(targets)
    }

    fn stages(&self) -> Stages {
        if self.cases == Some(0) || self.family.as_deref() == Some(FIXED) {
            return Stages::Tests;
        }
        Stages::All
    }

    fn check(
        &self,
        context: &Context,
        targets: &Targets,
        last_failures: &LastFailures,
        edit_time: Option<Duration>,
    ) -> Result<Vec<Report>> {
        let seed = options::seed_or_random(self.seed);
        let test_command = TestCommand {
            context,
            run: &self.run,
            output: &self.output,
            seed,
            edit_time,
            on_packages: self.stages(),
        };
        test_command.run(targets, |target, judge: &Judge| {
            let corpus = context.corpus_of(&self.output, judge.problem);
            let budgets = &target.budgets;
            let (cases, time) = match (self.cases, self.time, budgets.cases, budgets.time) {
                (None, None, None, None) => (None, Some(USUAL_TIME)),
                (None, None, cases, time) | (cases, time, _, _) => (cases, time),
            };
            let mut shrinking = self.shrinking.settings(budgets);
            // With no mistake to name, a survey would only repeat the runs that `why` makes.
            shrinking.diagnoses &=
                edit_time.is_none() || judge.problem.abilities().model_faults.is_some();
            Ok(Settings {
                given: last_failures.of(judge)?,
                replay: (!self.no_corpus).then(|| corpus.clone()),
                plan: Plan {
                    family: self.family.clone(),
                    keeps_to_own: self.growing.no_grow,
                    ..Plan::new(seed, self.max_size.clone())
                },
                cases,
                time,
                assured: 0,
                shard: self.shard,
                sanitize: self.sanitize,
                shrinking: Some(shrinking),
                save: (!self.output.no_save).then_some(corpus),
            })
        })
    }
}
