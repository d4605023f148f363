//! The engine's findings as messages. The stored report keeps their words, and nothing reads those back.

mod causes;
mod edits;
mod problem_warnings;
mod remarks;

use clap::ValueEnum;

pub use causes::cause;
pub use edits::{ground, no_edit, uneditable};
pub use problem_warnings::problem_warning;
pub use remarks::{dissent, note, shortage, warning};

use crate::engine::harden::goals::Goal;
use crate::locale::{Message, message};
use crate::model::{Case, Comparison, Extent, Origin, Problem, Verdict};
use crate::text::{self, plural};

/// The words of a command line that make this choice.
pub fn options(chosen: Comparison) -> Vec<String> {
    let rule = (chosen.rule.and_then(|it| it.to_possible_value()))
        .map(|it| format!("--compare {}", it.get_name()));
    let case = (chosen.ignore_case == Some(true)).then(|| "--ignore-case".into());
    let tolerance = chosen.tolerance.map(|it| format!("--tolerance {it:e}"));
    [rule, case, tolerance].into_iter().flatten().collect()
}

pub fn verdict(verdict: Verdict) -> Message {
    match verdict {
        Verdict::Passed => message!("verdict-passed"),
        Verdict::WrongAnswer => message!("verdict-wrong-answer"),
        Verdict::RuntimeError => message!("verdict-runtime-error"),
        Verdict::TimeLimit => message!("verdict-time-limit"),
        Verdict::MemoryLimit => message!("verdict-memory-limit"),
        Verdict::OutputLimit => message!("verdict-output-limit"),
        Verdict::Flaky => message!("verdict-flaky"),
        Verdict::CompileError => message!("verdict-compile-error"),
        Verdict::Disputed => message!("verdict-disputed"),
    }
}

/// Such as `2×3` or `14 tokens`.
pub fn size(problem: &dyn Problem, extent: &Extent) -> Message {
    match extent.0[..] {
        [length] => plural(length, problem.about().scale.unit),
        _ => Message::Text(extent.to_string().replace('x', "×")),
    }
}

pub fn size_of(problem: &dyn Problem, input: &str) -> Message {
    size(problem, &problem.extent(input))
}

pub fn found_in(problem: &dyn Problem, case: &Case) -> Message {
    let origin = match &case.origin {
        Origin::Given(path) | Origin::Stored(path) => text::input_name(path),
        Origin::BuiltIn(path) => message!("origin-built-in", path),
        Origin::Test { name, .. } => message!("origin-test", name),
        Origin::LastFailure => message!("origin-last-failure"),
        Origin::Generated { index, family, .. } => message!("origin-generated", index, family),
        Origin::Climbed | Origin::Shrunk => message!("origin-other", family = case.origin.family()),
    };
    message!(
        "with-aside",
        main = origin,
        aside = size_of(problem, &case.input)
    )
}

/// What a test that meets `goal` is for, if the kill table does not show it.
pub fn purpose(goal: &Goal) -> Option<Message> {
    Some(match goal {
        Goal::Record(measure, value) => message!("goal-record", measure, value),
        Goal::Slowest(program) => message!("goal-slowest", program),
        Goal::Smallest => message!("goal-smallest"),
        Goal::Largest => message!("goal-largest"),
        Goal::Boundary(name) => name.clone(),
        Goal::Essential => message!("goal-essential"),
        Goal::Program | Goal::Variant(..) | Goal::Family | Goal::Spread => return None,
    })
}
