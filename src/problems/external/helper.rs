//! One of a problem's own programs. When it fails, that is the problem's fault.

use std::time::Duration;

use super::layout::{Layout, Part};
use crate::error::{Error, Result};
use crate::program::build::{Builder, Judging, Options, Source, SourceMap};
use crate::program::run::{self, Ending, Limit, Outcome, Program, RunLimits, Runner, Start};
use crate::text;

const LEAST_TIME: Duration = Duration::from_secs(5);
const LEAST_MEMORY: u64 = 1 << 30;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Generator,
    SingleGenerator,
    Reference,
    Validator,
    Checker,
}

pub struct Helper {
    pub role: Role,
    pub name: String,
    /// Runs under generous limits, since a brute force or a slow generator is no fault.
    pub program: Program,
    /// The limits that it would have as a submission.
    pub judged_limits: RunLimits,
    source_map: SourceMap,
    pub part: Part,
}

impl Helper {
    pub fn build(
        role: Role,
        part: &Part,
        layout: &Layout,
        builder: &Builder,
        warm: bool,
    ) -> Result<Self> {
        let judging = Judging::new(layout.limits);
        let generous = Judging {
            memory_bytes: Some(LEAST_MEMORY.max(layout.limits.memory_bytes * 2)),
            ..judging
        };
        let options = Options {
            is_tool: role != Role::Reference,
            flags: part.flags.clone(),
            shared_header: layout.testlib.clone(),
            // A program that runs once gains nothing from a server.
            ..Options::new(generous, warm && role != Role::SingleGenerator)
        };
        let built = builder.build(
            &Source::File {
                path: part.path.clone(),
                language: part.language.clone(),
            },
            &options,
        )?;
        let name = format!("the {} {}", role.noun(), part.path.display());
        let runnable = built.built.map_err(|error| {
            let lacks_testlib = layout.testlib.is_none() && error.message.contains("testlib.h");
            let advice = if lacks_testlib { " Put testlib.h beside it, or pass --library with a clone of testcase-ac/testcase-ac." } else { "" };
            let message = format!("{name} does not compile.{advice}\n{}", text::excerpt(&error.message, 20, 200));
            Error::problem(message, None)
        })?;
        let mut program = runnable.program;
        let judged_limits = RunLimits {
            resident_bytes: layout.limits.memory_bytes,
            ..program.limits
        };
        program.limits.cpu = LEAST_TIME.max(program.limits.cpu * 3);
        program.takes_argument = role == Role::Generator;
        // Or the order of a Python set, and with it a seed's input, would differ from run to run.
        program.env.push(("PYTHONHASHSEED".into(), "0".into()));
        Ok(Self {
            role,
            name,
            program,
            judged_limits,
            source_map: runnable.source_map,
            part: part.clone(),
        })
    }

    /// Whether it ended by an uncaught exception other than a failed assertion.
    pub fn crashed(&self, outcome: &Outcome) -> bool {
        self.source_map
            .exception(&outcome.stderr)
            .is_some_and(|exception| !exception.contains("Assert"))
    }

    /// Its standard error, in short.
    pub fn words(&self, outcome: &Outcome) -> String {
        text::excerpt(&self.source_map.translate(&outcome.stderr), 9, 200)
    }

    /// The last line of its standard error, which is where a reason or an exception stands.
    pub fn last_words(&self, outcome: &Outcome) -> String {
        let last = outcome.stderr.trim_end().lines().next_back();
        text::excerpt(&self.source_map.translate(last.unwrap_or_default()), 1, 200)
    }

    /// The error for a run that went wrong. `when` is such as ` with seed 7`.
    pub fn fault(&self, outcome: &Outcome, when: &str, input: Option<&str>) -> Error {
        let what = match outcome.ending {
            Ending::Exited(status) => format!("ended with exit status {status}"),
            Ending::Signalled(signal) => format!("was killed by {}", run::signal_name(signal)),
            Ending::Exceeded(Limit::Cpu | Limit::Wall) => format!(
                "did not end within {}",
                text::duration(self.program.limits.cpu)
            ),
            Ending::Exceeded(Limit::Memory) => "ran out of memory".into(),
            Ending::Exceeded(Limit::Output) => "printed more than 64 MB".into(),
        };
        let message = format!(
            "{} {what}{when}. {NOT_YOUR_FAULT}\n{}",
            self.name,
            self.words(outcome)
        );
        Error::problem(message.trim_end(), input)
    }
}

pub const NOT_YOUR_FAULT: &str =
    "That is a fault of the problem's programs, not of a submission: correct them first";

/// The error for what the problem's programs did on `input`.
pub fn problems_fault(what: &str, input: &str) -> Error {
    Error::problem(format!("{what}. {NOT_YOUR_FAULT}"), Some(input))
}

impl Role {
    fn noun(self) -> &'static str {
        match self {
            Self::Generator | Self::SingleGenerator => "generator",
            Self::Reference => "reference",
            Self::Validator => "validator",
            Self::Checker => "checker",
        }
    }
}

/// A helper with one worker's runner.
pub struct HelperRunner<'f> {
    pub helper: &'f Helper,
    pub runner: Runner,
}

impl<'f> HelperRunner<'f> {
    pub fn new(helper: &'f Helper) -> Self {
        Self {
            helper,
            runner: Runner::new(helper.program.clone()),
        }
    }

    /// Runs warm, but takes any ending other than success from a new process.
    pub fn run(&mut self, input: &str, argument: &str) -> Result<Outcome> {
        let outcome = self.runner.run(Start::Warm, input, argument)?;
        if outcome.start == Start::Warm && !outcome.ending.is_success() {
            return self.runner.run(Start::Cold, input, argument);
        }
        Ok(outcome)
    }

    /// What a run printed, which must have succeeded.
    pub fn printed(&self, outcome: &Outcome, when: &str, input: Option<&str>) -> Result<String> {
        if !outcome.ending.is_success() {
            return Err(self.helper.fault(outcome, when, input));
        }
        Ok(String::from_utf8_lossy(&outcome.stdout).into_owned())
    }
}
