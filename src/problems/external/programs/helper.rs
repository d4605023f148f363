//! One of a problem's own programs: how it is built, and how its runs are read.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::super::outline::Outline;
use super::super::parts::{Convention, Part, Role};
use super::flaw::Flaw;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{ProblemWarning, Shares};
use crate::program::build::{Builder, Judging, Lack, Options, SourceMap};
use crate::program::build::{sanitizer_report, sanitizers_finding};
use crate::program::function_style;
use crate::program::run::{self, Ending, Hindrance, Limit, Outcome, Program, Runner, Start, Usage};
use crate::text;

const LEAST_TIME: Duration = Duration::from_secs(5);
/// What the Kattis format has a judge give to a validator.
const TIME_IN_A_PACKAGE: Duration = Duration::from_secs(60);
const LEAST_MEMORY: u64 = 1 << 30;
/// A longer input is run cold from the start.
pub const LONG_BYTES: usize = 100_000;

pub struct Helper {
    pub part: Part,
    pub traits: Traits,
    /// Runs under generous limits, since a brute force or a slow generator is no fault.
    pub program: Program,
    pub fingerprint: String,
    /// Its problem gives points.
    pub is_scored: bool,
    /// What it could use as a submission. No memory limit is given where its runtime keeps its own.
    judged_time: Duration,
    judged_memory: Option<u64>,
    source_map: SourceMap,
    options: Options,
}

/// What a program's trial has shown of it.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Traits {
    pub convention: Convention,
    /// A validator that refuses no junk.
    pub is_lax: bool,
    /// A checker that cannot judge without the right answer.
    pub reads_answer: bool,
    /// A generator whose inputs are all long, or slow to make.
    pub is_large: bool,
}

impl Helper {
    pub fn build(part: &Part, outline: &Outline, builder: &Builder, warm: bool) -> Result<Self> {
        let limits = outline.parts.facts.limits();
        let mut options = build_options(part, outline, warm);
        let mut source = part.source();
        if part.is_declared() {
            source = builder.buildable(source, &mut options.supplement)?;
        }
        let runnable = builder.build(&source, &options)?.built.map_err(|error| {
            if error.lacks_main && function_style::defines_solution(&part.path) {
                return Flaw::new(function_style::FLAW, None)
                    .advising(function_style::ADVICE)
                    .error(part);
            }
            let said = text::excerpt(&error.message, 20, 200);
            Error::problem(
                message!("part-does-not-compile", part = part.name(), said),
                None,
            )
        })?;
        let mut program = runnable.program;
        let judged_time = program.limits.cpu;
        let language = part.language(&builder.languages);
        let allowed = language.map_or(limits.memory_bytes, |own| Judging::new(limits).memory(own));
        program.limits.cpu = LEAST_TIME.max(program.limits.cpu * 3);
        if part.is_declared() {
            program.limits.cpu = program.limits.cpu.max(TIME_IN_A_PACKAGE);
        }
        match part.role {
            Role::Generator => {
                program = program.with_arguments(&part.arguments_to_run());
                program.env.push(("BANRYE_GENERATOR".into(), "1".into()));
            }
            Role::Interactor => program.env.push(("PYTHONUNBUFFERED".into(), "1".into())),
            _ => {}
        }
        // Or the order of a Python set, and with it a seed's input, would differ from run to run.
        program.env.push(("PYTHONHASHSEED".into(), "0".into()));
        Ok(Self {
            part: part.clone(),
            traits: Traits {
                convention: part.convention,
                ..Traits::default()
            },
            program,
            fingerprint: runnable.fingerprint,
            is_scored: outline.parts.facts.is_scored,
            judged_time,
            judged_memory: runnable.memory_limit.and(Some(allowed)),
            options,
            source_map: runnable.source_map,
        })
    }

    pub fn name(&self) -> Message {
        self.part.name()
    }

    /// Its program under a shorter time limit.
    pub fn within(&self, time: Duration) -> Program {
        let mut program = self.program.clone();
        program.limits.cpu = time;
        program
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
        let checked = built
            .ok()
            .and_then(|runnable| runnable.sanitized.wait().clone());
        Ok(checked
            .map(Some)
            .ok_or(ProblemWarning::UncheckedReference(self.part.path.clone())))
    }

    /// The shares of the time and of the memory limit that `used` would be for a submission.
    pub fn shares(&self, used: Usage) -> Shares {
        let memory =
            (self.judged_memory).map_or(0.0, |most| used.resident_bytes as f64 / most as f64);
        let time = used.cpu.div_duration_f64(self.judged_time);
        Shares { time, memory }
    }

    /// What the sanitizers found in a run of its checked build, and where.
    pub fn sanitizers_find(&self, outcome: &Outcome) -> Message {
        let finding = sanitizers_finding(sanitizer_report(&outcome.stderr).as_deref());
        match self.source_map.line(&outcome.stderr) {
            Some(line) => message!("sanitizers-find-on-line", finding, line),
            None => message!("sanitizers-find", finding),
        }
    }

    /// Whether it ended by an uncaught exception other than a failed assertion.
    pub fn crashed(&self, outcome: &Outcome) -> bool {
        self.source_map
            .exception(&outcome.stderr)
            .is_some_and(|exception| !exception.contains("Assert"))
    }

    /// Whether it ended by an exception that says that its input has ended.
    pub fn met_the_end(&self, outcome: &Outcome) -> bool {
        self.threw_any(outcome, &["EOFError", "NoSuchElement"])
    }

    /// Whether it ran out of time, memory or depth.
    pub fn is_exhausted(&self, outcome: &Outcome) -> bool {
        matches!(outcome.ending, Ending::Exceeded(_))
            || self.source_map.ran_out_of_memory(&outcome.stderr)
            || self.threw_any(outcome, &["RecursionError", "StackOverflow"])
    }

    fn threw_any(&self, outcome: &Outcome, names: &[&str]) -> bool {
        let exception = self.source_map.exception(&outcome.stderr);
        exception.is_some_and(|thrown| names.iter().any(|name| thrown.contains(name)))
    }

    /// Fails if the run failed for want of something on this machine.
    pub fn rule_out_lack(&self, outcome: &Outcome) -> Result<()> {
        match Lack::of_run(&outcome.stderr) {
            Some(lack) if !outcome.ending.is_success() => Err(Error::Machine(message!(
                "part-cannot-run",
                part = self.name(),
                lack
            ))),
            _ => Ok(()),
        }
    }

    /// Its `message`, with its own path in place of its copy's.
    pub fn in_own_terms(&self, message: &str) -> String {
        self.source_map.translate(message)
    }

    /// Its standard error, in short.
    pub fn words(&self, outcome: &Outcome) -> Message {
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
        text::clipped(&self.source_map.translate(last.unwrap_or_default()), 200)
    }

    /// The same, after the file and the line if it ended by an exception, such as a failed assertion.
    pub fn placed_words(&self, outcome: &Outcome) -> String {
        let (map, stderr) = (&self.source_map, &outcome.stderr);
        match map.exception(stderr).zip(map.line(stderr)) {
            Some((exception, line)) => {
                format!(
                    "{}:{line}: {}",
                    self.part.path.display(),
                    text::clipped(&exception, 200)
                )
            }
            None => self.last_words(outcome),
        }
    }

    /// What a run that went wrong shows, unless this machine is at fault. `when` is such as
    /// `with seed 7`.
    pub fn flaw(
        &self,
        outcome: &Outcome,
        when: Option<Message>,
        input: Option<&str>,
    ) -> Result<Flaw> {
        self.rule_out_lack(outcome)?;
        let limits = &self.program.limits;
        let lacked_memory = self.source_map.ran_out_of_memory(&outcome.stderr);
        let timed = |flaw: Message| match &when {
            Some(when) => message!("flaw-when", flaw, when),
            None => flaw,
        };
        if let Some(hindrance) = Hindrance::behind(outcome, limits, lacked_memory) {
            let (part, failure) = (self.name(), timed(message!("flaw-failed")));
            return Err(Error::Machine(message!(
                "part-hindered",
                part,
                failure,
                hindrance
            )));
        }
        let what = match outcome.ending {
            Ending::Exited(status) => message!("flaw-exit-status", status),
            Ending::Signalled(signal) => message!("flaw-signal", signal = run::signal_name(signal)),
            Ending::Exceeded(Limit::Cpu | Limit::Wall | Limit::Starved) => {
                message!("flaw-time", limit = text::duration(limits.cpu))
            }
            Ending::Exceeded(Limit::Stuck) => message!("flaw-stuck"),
            Ending::Exceeded(Limit::Memory) => message!("flaw-memory"),
            Ending::Exceeded(Limit::Output) => {
                message!("flaw-output", limit = text::bytes(limits.output_bytes))
            }
        };
        Ok(Flaw {
            said: self.words(outcome).into(),
            ..Flaw::new(timed(what), input)
        })
    }

    /// The same as an error.
    pub fn fault(&self, outcome: &Outcome, when: Option<Message>, input: Option<&str>) -> Error {
        match self.flaw(outcome, when, input) {
            Ok(flaw) => flaw.error(&self.part),
            Err(of_the_machine) => of_the_machine,
        }
    }

    /// What a run printed, which must have succeeded.
    pub fn printed(
        &self,
        outcome: Outcome,
        when: Option<Message>,
        input: Option<&str>,
    ) -> Result<String> {
        if !outcome.ending.is_success() {
            return Err(self.fault(&outcome, when, input));
        }
        let text = String::from_utf8(outcome.stdout);
        Ok(text.unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into_owned()))
    }
}

fn build_options(part: &Part, outline: &Outline, warm: bool) -> Options {
    let (role, facts) = (part.role, &outline.parts.facts);
    let is_reference = role == Role::Reference;
    let mut generous = Judging {
        memory_bytes: Some(LEAST_MEMORY.max(facts.limits().memory_bytes * 2)),
        ..Judging::new(facts.limits())
    };
    if !is_reference {
        generous.limits.output_bytes = text::MAX_FILE_BYTES;
    }
    // A program that runs once gains nothing from a server.
    let mut options = Options::new(generous, warm && role != Role::SingleGenerator);
    options.is_tool = !is_reference;
    options.varies_clock = role == Role::Generator && !part.is_declared()
        || role == Role::Interactor && outline.is_played_without_input();
    options.flags.clone_from(&part.flags);
    options.supplement.clone_from(&part.supplement);
    options.shared_header.clone_from(&outline.testlib);
    options.precompiles_at_once = is_reference && !facts.is_in_library;
    if is_reference {
        options.files.clone_from(&facts.files);
    }
    if matches!(role, Role::Checker | Role::Interactor) {
        // Or testlib's `_pc(0)`, no points, would exit with 0, which accepts.
        options.defines = &["PC_BASE_EXIT_CODE=50"];
    }
    options
}

/// A helper with one worker's runner.
pub struct HelperRunner<'p> {
    pub helper: &'p Helper,
    pub runner: Runner,
    accepting_status: i32,
}

impl<'p> HelperRunner<'p> {
    pub fn new(helper: &'p Helper) -> Self {
        Self::of(helper, helper.program.clone(), helper.traits.convention)
    }

    pub fn within(helper: &'p Helper, time: Duration) -> Self {
        Self::of(helper, helper.within(time), helper.traits.convention)
    }

    /// `program` is the helper's own, with other limits or arguments.
    pub fn of(helper: &'p Helper, program: Program, convention: Convention) -> Self {
        Self {
            helper,
            runner: Runner::new(program),
            accepting_status: convention.accepting_status(),
        }
    }

    /// Runs warm, but takes any ending other than the usual one from a new process.
    pub fn run(&mut self, input: &str, argument: &str) -> Result<Outcome> {
        let outcome = self.runner.run(Start::Warm, input, argument)?;
        if outcome.start == Start::Warm && outcome.ending != Ending::Exited(self.accepting_status) {
            return self.runner.run(Start::Cold, input, argument);
        }
        Ok(outcome)
    }
}
