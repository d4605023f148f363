//! `banrye harden`

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::config::Budgets;
use crate::cli::config::values;
use crate::cli::context::Context;
use crate::cli::options::ProblemArgs;
use crate::cli::options::{self, RunArgs};
use crate::cli::progress::Progress;
use crate::cli::targets;
use crate::cli::test_command;
use crate::cli::words::problem_and_files;
use crate::engine::event::Event;
use crate::engine::harden::{self, Format, Settings, TestSet, numbered};
use crate::error::{Error, Result, Status};
use crate::locale::{Message, message, say};
use crate::model::{Extent, Plan, Problem};
use crate::problems::external::Purpose;
use crate::program::build::{Builder, Source, Submission};
use crate::program::edit::Editable;
use crate::program::run::catch_interrupts;
use crate::report::{kill_table, terminal, words};
use crate::text::{File, printable_line, write_files};
use rayon::prelude::*;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "  banrye harden 1726 --out tests\n  banrye harden maze wrong/*.cpp --out package --format kattis"
)]
pub struct Args {
    #[arg(value_name = "PROBLEM | WRONG")]
    words: Vec<PathBuf>,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = values::within::<u16>(1..=1000))]
    max_tests: u16,
    #[arg(long, value_name = "NAME", default_value = "plain")]
    format: Format,
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    cases: u64,
    #[arg(long, value_name = "RxC", value_parser = options::extent)]
    max_size: Option<Extent>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    growing: options::GrowArgs,
    #[arg(long)]
    climb_time: bool,
    #[arg(long)]
    no_edits: bool,
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    run: RunArgs,
    #[command(flatten)]
    parts: ProblemArgs,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    catch_interrupts()?;
    let progress = Progress::new();
    progress.show(Event::Compiling);
    let (located, wrong) = problem_and_files(context, &args.words, &args.parts.parts())?;
    // A solution's file that stands for the problem is one of the wrong programs.
    let starts_with_file = args.words.first().is_some_and(|word| word.is_file());
    let sources = args
        .run
        .sources(if starts_with_file { &args.words } else { wrong });
    let located = targets::with_constants(&located, &sources);
    let resolved = context.resolve(&located)?;
    let options = test_command::build_options(&resolved.facts(), &args.run, &Budgets::default());
    let opened = context.open(&located, resolved, Purpose::Judge, !args.run.cold)?;
    let problem = &*opened.problem;
    let about = problem.about();
    if !about.has_reference && !about.has_checker && !about.is_interactive {
        return Err(Error::Usage(message!("tests-need-answers")));
    }
    let build = |source| context.builder()?.build(source, &options);
    let submissions = sources.par_iter().map(build).collect::<Result<Vec<_>>>()?;
    let source = opened.reference.as_ref();
    let reference = source.filter(|_| !args.no_edits).map(build).transpose()?;
    let mut warnings = Vec::new();
    let editable = match &reference {
        Some(reference) => editable(context.builder()?, reference, &mut warnings),
        None => None,
    };
    let settings = args.settings(is_interpreted(context, source)?);
    let set = harden::harden(
        &opened.judge()?,
        &submissions,
        editable.as_ref(),
        &settings,
        &|event| progress.show(event),
    )?;
    drop(progress);

    let files = args.deliver(context, problem, &set, settings.plan.seed)?;
    let of_problem = [
        problem.warnings(),
        test_command::idle_options(&opened, &args.run, &sources),
    ]
    .concat();
    warnings.extend(of_problem.iter().map(words::problem_warning));
    warnings.extend(other_tests(&args.out, &files));
    for warning in warnings {
        terminal::warn(&printable_line(&warning.shown()));
    }
    let survives = set.programs.iter().any(|it| it.tests.is_empty());
    Ok(if survives {
        Status::Failed
    } else {
        Status::Success
    })
}

impl Args {
    fn settings(&self, has_interpreted_reference: bool) -> Settings {
        Settings {
            plan: Plan {
                keeps_to_own: self.growing.no_grow,
                ..Plan::new(options::seed_or_random(self.seed), self.max_size.clone())
            },
            max_tests: self.max_tests.into(),
            cases: self.cases,
            climb_time: self.climb_time,
            max_input_bytes: self.format.max_input_bytes(),
            has_interpreted_reference,
        }
    }

    /// Writes the tests, prints what they are for, and gives their files.
    fn deliver(
        &self,
        context: &Context,
        problem: &dyn Problem,
        set: &TestSet,
        seed: u64,
    ) -> Result<Vec<File>> {
        let (mut files, mut inputs) = (Vec::new(), Vec::new());
        for (at, (case, _)) in set.tests.iter().enumerate() {
            let own = self.format.files(&numbered(at, set.tests.len()), case);
            let input = own[0].path.clone();
            inputs.push(self.out.join(&input).display().to_string());
            files.extend(own);
            if self.format == Format::Kattis {
                let description = kill_table::description(problem, set, at);
                files.extend(harden::kattis_descriptions(&self.out, &input, &description));
            }
        }
        write_files(&self.out, &files, self.force)?;
        let written = printable_line(&say!("written-to", folder = self.out, seed));
        context.print(
            &kill_table::to_json(problem, set, seed, &inputs),
            &format!("{}{written}\n", kill_table::render(problem, set)),
        )?;
        Ok(files)
    }
}

fn is_interpreted(context: &Context, source: Option<&Source>) -> Result<bool> {
    let Some(source) = source else {
        return Ok(false);
    };
    let language = context.builder()?.language_of(source)?;
    Ok(language.is_some_and(|language| language.interpreted))
}

/// If `reference` cannot be edited, `warnings` say why.
fn editable<'b>(
    builder: &'b Builder,
    reference: &'b Submission,
    warnings: &mut Vec<Message>,
) -> Option<Editable<'b>> {
    match Editable::open(builder, reference.built.as_ref().ok()?) {
        Ok(editable) => Some(editable),
        Err(why) => {
            warnings.push(message!(
                "reference-not-edited",
                name = reference.source.name(),
                why = words::uneditable(why)
            ));
            None
        }
    }
}

/// A warning of inputs that were in the folder before, which a judge would run too.
fn other_tests(out: &Path, files: &[File]) -> Option<Message> {
    let folder = out.join(files.first()?.path.parent()?);
    let inputs = fs::read_dir(&folder)
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "in"));
    let others = inputs
        .filter(|path| {
            files
                .iter()
                .all(|file| file.path.file_name() != path.file_name())
        })
        .count();
    (others > 0).then(|| message!("other-tests-kept", folder, others))
}
