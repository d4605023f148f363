//! `banrye harden`

use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::builds::build_options;
use crate::cli::config::Budgets;
use crate::cli::config::values;
use crate::cli::context::{Context, Opened};
use crate::cli::options::ProblemArgs;
use crate::cli::options::{self, RunArgs};
use crate::cli::package::{Additions, Survivors};
use crate::cli::progress::Progress;
use crate::cli::searches::idle_options;
use crate::cli::targets;
use crate::cli::words::problem_and_files;
use crate::engine::event::Event;
use crate::engine::harden::{self, Format, Settings, TestSet, numbered};
use crate::error::{Error, Result, Status};
use crate::locale::{Message, message, say};
use crate::model::{Extent, Plan, Problem};
use crate::problems::catalog::Located;
use crate::problems::external::Purpose;
use crate::program::build::{Builder, Options, Source, Submission};
use crate::program::edit::Editable;
use crate::program::run::catch_interrupts;
use crate::report::{kill_table, terminal, words};
use crate::text::{File, printable_line, write_files};
use rayon::prelude::*;

#[derive(Debug, clap::Args)]
#[command(
    after_help = "  banrye harden 1726 --out tests\n  banrye harden maze wrong/*.cpp --out package --format kattis\n  banrye harden sorting/ --out sorting/"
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
    let (located, sources) = args.problem_and_programs(context)?;
    let mut resolved = context.resolve(&located)?;
    let additions = Additions::plan(&mut resolved)?;
    let options = build_options(&resolved.facts(), &args.run, &Budgets::default());
    let opened = context.open(&located, resolved, Purpose::Judge, !args.run.cold)?;
    let (problem, judge) = (&*opened.problem, opened.judge()?);
    let about = problem.about();
    if !about.has_reference && !about.has_checker && !about.is_interactive {
        return Err(Error::Usage(message!("tests-need-answers")));
    }
    let observer = &|event: Event| progress.show(event);
    let Survivors {
        programs,
        reference,
        remarks: mut warnings,
    } = match &additions {
        Some(additions) => {
            additions.check(&judge, &args.out)?;
            additions.survivors(&judge, &sources, &options, context.builder()?, observer)?
        }
        None => as_given(context, &sources, &opened, options)?,
    };
    let settings = args.settings(is_interpreted(
        context,
        reference.as_ref().map(|(source, _)| source),
    )?);
    let build = |(source, options): (Source, Options)| context.builder()?.build(&source, &options);
    let reference = reference
        .filter(|_| !args.no_edits)
        .map(build)
        .transpose()?;
    let editable = match &reference {
        Some(reference) => editable(context.builder()?, reference, &mut warnings),
        None => None,
    };
    let set = harden::harden(&judge, &programs, editable.as_ref(), &settings, observer)?;
    drop(progress);

    let in_place = additions.as_ref().filter(|own| own.is_in_place(&args.out));
    let files = args.deliver(context, problem, &set, settings.plan.seed, in_place)?;
    let of_problem = [
        problem.warnings(),
        idle_options(&opened, &args.run, &sources),
    ]
    .concat();
    warnings.extend(of_problem.iter().map(words::problem_warning));
    warnings.extend(match in_place {
        Some(additions) => additions.advice().filter(|_| !files.is_empty()),
        None => other_tests(&args.out, &files),
    });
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

/// Where there are no tests yet, every program survives.
fn as_given(
    context: &Context,
    sources: &[Source],
    opened: &Opened,
    options: Options,
) -> Result<Survivors> {
    let build = |source| context.builder()?.build(source, &options);
    Ok(Survivors {
        programs: sources.par_iter().map(build).collect::<Result<_>>()?,
        reference: opened.reference.clone().map(|source| (source, options)),
        remarks: Vec::new(),
    })
}

impl Args {
    fn problem_and_programs(&self, context: &Context) -> Result<(Located, Vec<Source>)> {
        let (located, wrong) = problem_and_files(context, &self.words, &self.parts.parts())?;
        // A solution's file that stands for the problem is one of the wrong programs.
        let starts_with_file = self.words.first().is_some_and(|word| word.is_file());
        let sources = self
            .run
            .sources(if starts_with_file { &self.words } else { wrong });
        Ok((targets::with_constants(&located, &sources), sources))
    }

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
        in_place: Option<&Additions>,
    ) -> Result<Vec<File>> {
        let (mut files, mut inputs) = (Vec::new(), Vec::new());
        for (at, (case, _)) in set.tests.iter().enumerate() {
            let description = kill_table::description(problem, set, at);
            let own = match in_place {
                Some(additions) => additions.files(case, &description),
                None => self
                    .format
                    .files(&numbered(at, set.tests.len()), case)
                    .into(),
            };
            let input = own[0].path.clone();
            inputs.push(self.out.join(&input).display().to_string());
            files.extend(own);
            if self.format == Format::Kattis && in_place.is_none() {
                files.extend(harden::kattis_descriptions(&self.out, &input, &description));
            }
        }
        write_files(&self.out, &files, self.force && in_place.is_none())?;
        let mut written = printable_line(&say!("written-to", folder = self.out, seed));
        if files.is_empty() && problem.about().is_package {
            written = say!("nothing-to-add", seed);
        } else if in_place.is_some() {
            for (at, input) in inputs.iter().enumerate() {
                written += &format!(
                    "\n{}  {}",
                    numbered(at, inputs.len()),
                    printable_line(input)
                );
            }
        }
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
