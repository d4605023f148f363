//! What is said of a submission beside its verdict.

use super::{size_of, verdict};
use crate::locale::{Message, message};
use crate::model::{Dissent, Extension, Note, Problem, Shortage, Step, WarningKind};
use crate::program::build::sanitizers_finding;
use crate::text::{clipped, duration, plural};

/// Its id, which is stable, and its message.
pub fn warning(problem: &dyn Problem, kind: &WarningKind) -> (&'static str, Message) {
    use WarningKind::*;
    let size = kind.input().map(|input| size_of(problem, input));
    match kind {
        JavaPackage => ("java-package", message!("java-package")),
        JavaClassName(class) => ("java-class-name", message!("java-class-name", class)),
        InvisibleSpaces => ("invisible-spaces", message!("invisible-spaces")),
        InputRedirect => ("input-redirect", message!("input-redirect")),
        OutputRedirect => ("output-redirect", message!("output-redirect")),
        VisualStudio(extension) => ("visual-studio", visual_studio(extension)),
        VoidMain => ("void-main", message!("void-main")),
        WrongLanguage { is, named } => ("wrong-language", message!("wrong-language", is, named)),
        MissingHeader { name, header } => {
            ("missing-header", message!("missing-header", name, header))
        }
        MissingUsing => ("missing-using", message!("missing-using")),
        LocalModule(name) => ("local-module", message!("local-module", name)),
        NewerVersion => ("language-version", message!("language-version")),
        UnseededGenerator(path) => ("unseeded-generator", message!("unseeded-generator", path)),
        Spacing(_) if problem.about().is_from_boj => ("spacing", message!("spacing-on-boj")),
        Spacing(_) => ("spacing", message!("spacing")),
        Decimals(_) => ("decimals", message!("decimals")),
        UnsetMemory(_) => ("sanitizer", message!("unset-memory", size)),
        MissingReturn => ("missing-return", message!("missing-return")),
        Sanitizer { report, .. } => {
            let finding = sanitizers_finding(report.as_deref());
            ("sanitizer", message!("sanitizer", finding, size))
        }
    }
}

fn visual_studio(extension: &Extension) -> Message {
    match extension {
        Extension::SecureFunction(name) => {
            message!("secure-function", name, plain = name.trim_end_matches("_s"))
        }
        Extension::WindowsHeader => message!("windows-header"),
        Extension::Int64 => message!("int64"),
    }
}

pub fn note(note: Note) -> Message {
    match note {
        Note::NoWarmServer => message!("note-no-warm-server"),
        Note::NoSanitizers => message!("note-no-sanitizers"),
        Note::SanitizersCannotStart(said) => {
            message!("note-sanitizers-cannot-start", said = clipped(&said, 200))
        }
        Note::NothingToSanitize => message!("note-nothing-to-sanitize"),
        Note::WentCold => message!("note-went-cold"),
        Note::TimeOutDidNotRepeat => message!("note-time-out-did-not-repeat"),
        Note::FailedInSharedFolder => message!("note-failed-in-shared-folder"),
        Note::ReferenceNearLimit(limit) => {
            message!("note-reference-near-limit", limit = verdict(limit))
        }
        Note::StateLeaks => message!("note-state-leaks"),
        Note::MayNeedChecker => message!("note-may-need-checker"),
        Note::RandomInteractor => message!("note-random-interactor"),
        Note::Dissent(sides) => dissent(&sides),
        Note::OverTheLimit(time) => message!("note-over-the-limit", time = duration(time)),
        Note::WithoutPyPy(times) => message!("note-without-pypy", times),
        Note::NothingToShrink => message!("note-nothing-to-shrink"),
    }
}

pub fn dissent(sides: &Dissent) -> Message {
    let backers = Message::listed(&sides.backers);
    let others = Message::listed(&sides.others);
    if sides.is_tie {
        return message!("note-tie", backers, others);
    }
    message!("note-majority", backers, others)
}

/// `refused` counts the inputs that the validator refused on the way.
pub fn shortage(why: Shortage, refused: u64) -> Message {
    let cause = match why {
        Shortage::Asked => message!("few-cases-asked"),
        Shortage::NoMoreInputs => message!("few-cases-exist"),
        Shortage::LeftOut => message!("few-cases-answered"),
        Shortage::Time(Step::Making) => message!("few-cases-made"),
        Shortage::Time(Step::Answering) => message!("few-cases-slow-reference"),
        Shortage::Time(Step::Running) => message!("few-cases-run"),
    };
    if refused == 0 {
        return cause;
    }
    message!("few-cases-valid", cause, inputs = plural(refused, "input"))
}
