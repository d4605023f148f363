//! One of a problem's own programs. When it fails, that is the problem's fault.

use std::time::Duration;

use super::layout::Layout;
use super::parts::Part;
use crate::error::{Error, Result};
use crate::model::ProblemWarning;
use crate::program::build::{Builder, Judging, Options, SourceMap, sanitizer_report};
use crate::program::run::{self, Ending, Hindrance, Limit, Outcome, Program, Runner, Start, Usage};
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
    Interactor,
}

pub struct Helper {
    pub name: String,
    /// Runs under generous limits, since a brute force or a slow generator is no fault.
    pub program: Program,
    /// What it could use as a submission. No memory limit is given where its runtime keeps its own.
    judged_time: Duration,
    judged_memory: Option<u64>,
    source_map: SourceMap,
    options: Options,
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
        let mut generous = Judging {
            memory_bytes: Some(LEAST_MEMORY.max(layout.limits.memory_bytes * 2)),
            ..judging
        };
        if role != Role::Reference {
            generous.limits.output_bytes = text::MAX_FILE_BYTES;
        }
        let options = Options {
            is_tool: role != Role::Reference,
            varies_clock: role == Role::Generator,
            // Or testlib's `_pc(0)`, no points, would exit with 0, which accepts.
            defines: if matches!(role, Role::Checker | Role::Interactor) {
                &["PC_BASE_EXIT_CODE=50"]
            } else {
                &[]
            },
            flags: part.flags.clone(),
            shared_header: layout.testlib.clone(),
            precompiles_at_once: role == Role::Reference && !layout.is_in_library,
            // A program that runs once gains nothing from a server.
            ..Options::new(generous, warm && role != Role::SingleGenerator)
        };
        let built = builder.build(&part.source(), &options)?;
        let name = format!("the {} {}", role.noun(), part.path.display());
        let runnable = built.built.map_err(|error| {
            let message = format!(
                "{name} does not compile.\n{}",
                text::excerpt(&error.message, 20, 200)
            );
            Error::problem(message, None)
        })?;
        let mut program = runnable.program;
        let judged_time = program.limits.cpu;
        let allowed = (part.language(&builder.languages))
            .map_or(layout.limits.memory_bytes, |it| judging.memory(it));
        program.limits.cpu = LEAST_TIME.max(program.limits.cpu * 3);
        match role {
            Role::Generator => {
                program = program.with_arguments(&part.seeded().0);
                program.env.push(("BANRYE_GENERATOR".into(), "1".into()));
            }
            Role::Interactor => program.env.push(("PYTHONUNBUFFERED".into(), "1".into())),
            _ => {}
        }
        // Or the order of a Python set, and with it a seed's input, would differ from run to run.
        program.env.push(("PYTHONHASHSEED".into(), "0".into()));
        Ok(Self {
            name,
            program,
            judged_time,
            judged_memory: runnable.memory_limit.and(Some(allowed)),
            options,
            source_map: runnable.source_map,
            part: part.clone(),
        })
    }

    /// Its checked build. `Err` holds where its language has one that cannot be used here.
    pub fn checked(
        &self,
        builder: &Builder,
        is_optimized: bool,
    ) -> Result<Result<Option<Program>, ProblemWarning>> {
        if !builder.can_sanitize(&self.part.source()) {
            return Ok(Ok(None));
        }
        let options = Options {
            sanitized: true,
            optimizes_checked: is_optimized,
            precompiles_at_once: self.options.precompiles_at_once && !is_optimized,
            ..self.options.clone()
        };
        let built = builder.build(&self.part.source(), &options)?.built;
        let checked = built.ok().and_then(|it| it.sanitized.wait().clone());
        Ok(checked
            .map(Some)
            .ok_or(ProblemWarning::UncheckedReference(self.part.path.clone())))
    }

    /// The shares of the time and of the memory limit that `used` would be for a submission.
    pub fn shares(&self, used: Usage) -> [f64; 2] {
        let memory =
            (self.judged_memory).map_or(0.0, |most| used.resident_bytes as f64 / most as f64);
        [used.cpu.div_duration_f64(self.judged_time), memory]
    }

    /// What the sanitizers found in a run of its checked build, and where.
    pub fn sanitizers_find(&self, outcome: &Outcome) -> String {
        let report = sanitizer_report(&outcome.stderr).unwrap_or("undefined behaviour".into());
        let line = self.source_map.line(&outcome.stderr);
        let place = line.map_or(String::new(), |line| format!(" on line {line}"));
        format!(
            "the sanitizers find “{}”{place}",
            text::excerpt(&report, 1, 200)
        )
    }

    /// Whether it ended by an uncaught exception other than a failed assertion.
    pub fn crashed(&self, outcome: &Outcome) -> bool {
        self.source_map
            .exception(&outcome.stderr)
            .is_some_and(|exception| !exception.contains("Assert"))
    }

    /// Whether it ended by an exception that says that its input has ended.
    pub fn met_the_end(&self, outcome: &Outcome) -> bool {
        let exception = self
            .source_map
            .exception(&outcome.stderr)
            .unwrap_or_default();
        ["EOFError", "NoSuchElement"]
            .iter()
            .any(|it| exception.contains(it))
    }

    /// Whether it ran out of time, memory or depth.
    pub fn is_exhausted(&self, outcome: &Outcome) -> bool {
        let exception = self
            .source_map
            .exception(&outcome.stderr)
            .unwrap_or_default();
        matches!(outcome.ending, Ending::Exceeded(_))
            || self.source_map.ran_out_of_memory(&outcome.stderr)
            || ["RecursionError", "StackOverflow"]
                .iter()
                .any(|it| exception.contains(it))
    }

    /// Its standard error, in short.
    pub fn words(&self, outcome: &Outcome) -> String {
        text::excerpt(&self.source_map.translate(&outcome.stderr), 9, 200)
    }

    /// The last line of its standard error, which is where a reason or an exception stands, or else
    /// of its output.
    pub fn last_words(&self, outcome: &Outcome) -> String {
        let texts = [
            (&*outcome.stderr).into(),
            String::from_utf8_lossy(&outcome.stdout),
        ];
        let last = texts
            .iter()
            .find_map(|text| text.trim_end().lines().next_back());
        text::excerpt(&self.source_map.translate(last.unwrap_or_default()), 1, 200)
    }

    /// The error for a run that went wrong. `when` is such as ` with seed 7`.
    pub fn fault(&self, outcome: &Outcome, when: &str, input: Option<&str>) -> Error {
        let lacked_memory = self.source_map.ran_out_of_memory(&outcome.stderr);
        if let Some(hindrance) = Hindrance::behind(outcome, &self.program.limits, lacked_memory) {
            return Error::Machine(format!("{} failed{when}, but {hindrance}", self.name));
        }
        let what = match outcome.ending {
            Ending::Exited(status) => format!("ended with exit status {status}"),
            Ending::Signalled(signal) => format!("was killed by {}", run::signal_name(signal)),
            Ending::Exceeded(Limit::Cpu | Limit::Wall | Limit::Starved) => format!(
                "did not end within {}",
                text::duration(self.program.limits.cpu)
            ),
            Ending::Exceeded(Limit::Stuck) => "waits for the interactor, which waits too".into(),
            Ending::Exceeded(Limit::Memory) => "ran out of memory".into(),
            Ending::Exceeded(Limit::Output) => format!(
                "printed more than {}",
                text::bytes(self.program.limits.output_bytes)
            ),
        };
        let message = format!(
            "{} {what}{when}. {NOT_YOUR_FAULT}\n{}",
            self.name,
            self.words(outcome)
        );
        Error::problem(message.trim_end(), input)
    }
}

/// A longer input is run cold from the start.
pub const LONG_BYTES: usize = 100_000;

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
            Self::Interactor => "interactor",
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

    pub fn within(helper: &'f Helper, time: Duration) -> Self {
        let mut program = helper.program.clone();
        program.limits.cpu = time;
        Self {
            helper,
            runner: Runner::new(program),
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
    pub fn printed(&self, outcome: Outcome, when: &str, input: Option<&str>) -> Result<String> {
        if !outcome.ending.is_success() {
            return Err(self.helper.fault(&outcome, when, input));
        }
        let text = String::from_utf8(outcome.stdout);
        Ok(text.unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into_owned()))
    }
}
