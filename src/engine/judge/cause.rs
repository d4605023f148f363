//! Why a run failed.

use super::{Subject, Trial};
use crate::model::{Case, Judgement, Mismatch, compare};
use crate::program::build::{CompileError, sanitizer_report};
use crate::program::run::{Ending, Limit, RunLimits, Usage};

#[derive(Debug, Clone)]
pub enum Cause {
    NoMain,
    DoesNotCompile,
    /// What the report is about, if it says.
    Sanitizer(Option<String>),
    Exceeded(Limit, RunLimits, Usage),
    Output(Mismatch),
    Exception(String),
    Signal(i32),
    ExitStatus {
        status: i32,
        is_answer_right: bool,
    },
}

impl Cause {
    pub(super) fn of(subject: &Subject, case: &Case, trial: &Trial) -> Self {
        let outcome = &trial.outcome;
        let exception = subject.runnable.source_map.exception(&outcome.stderr);
        match (outcome.ending, &trial.mismatch, exception) {
            _ if subject.is_sanitized => Self::Sanitizer(sanitizer_report(&outcome.stderr)),
            (Ending::Exceeded(limit), ..) => {
                Self::Exceeded(limit, subject.program.limits, outcome.usage)
            }
            (_, Some(mismatch), _) => Self::Output(mismatch.clone()),
            (.., Some(exception)) => Self::Exception(exception),
            (Ending::Signalled(signal), ..) => Self::Signal(signal),
            (Ending::Exited(status), ..) => Self::ExitStatus {
                status,
                is_answer_right: compare(&case.answer, &outcome.stdout) == Judgement::Accepted,
            },
        }
    }
}

impl From<&CompileError> for Cause {
    fn from(error: &CompileError) -> Self {
        match error.lacks_main {
            true => Self::NoMain,
            false => Self::DoesNotCompile,
        }
    }
}
