//! The single sentences of a report. Users' text is made printable here, once for every format.

use super::figures::seconds;
use super::stored::*;
use super::words;
use crate::locale::{message, say};
use crate::text::{count, excerpt, plural, printable, printable_line};

const MOST_STEPS: usize = 40;
/// Of the input of a warning or an error. The JSON has all of it.
const INPUT_LINES: usize = 8;

/// Such as `1726 Robot, seed 7: 412 cases in 0.1 s`.
pub fn heading(report: &Report) -> String {
    let title = format!("{} {}", report.problem, report.title);
    let (title, seed) = (title.trim_end(), report.seed);
    let (cases, time) = (plural(report.cases, "case"), seconds(report.seconds));
    printable_line(&match report.shard.map(String::from) {
        Some(shard) => say!("heading-of-shard", title, seed, shard, cases, time),
        None => say!("heading", title, seed, cases, time),
    })
}

/// What must be known of the whole run.
pub fn closing(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    // A package's guess matters only where an input was made from it.
    let was_used = report.package.is_none() || !report.families.is_empty();
    if let Some(spec) = report.spec.as_ref().filter(|it| it.guessed && was_used) {
        let lines_of_spec =
            Vec::from_iter(spec.text.lines().filter(|it| !it.is_empty())).join("\n  ");
        lines.push(printable(&format!(
            "{}\n  {lines_of_spec}",
            say!("guessed-spec")
        )));
    }
    if report.submissions.is_empty() && report.errors.is_empty() {
        lines.push(say!("no-submission-given"));
    }
    if report.interrupted {
        lines.push(say!("found-so-far"));
    }
    lines
}

/// Such as `wrong answer`, with what `banrye.toml` expects.
pub fn verdict(report: &Report, submission: &SubmissionRecord) -> String {
    if submission.unfinished {
        let cases = plural(submission.cases, "case");
        return say!("no-verdict", cases);
    }
    if let Some(words) = on_a_package(submission) {
        return printable_line(&words);
    }
    let mut own = match submission.cases {
        _ if !submission.passed() => words::verdict(submission.verdict).shown(),
        0 => say!("not-judged"),
        cases => say!("passed-cases", cases = plural(cases, "case")),
    };
    if submission.passed() && submission.left_out > 0 {
        own = say!(
            "with-cases-left-out",
            verdict = own,
            count = count(submission.left_out)
        );
    }
    if submission.passed() && submission.unchecked > 0 {
        own = if submission.unchecked < submission.cases {
            say!(
                "with-some-unchecked",
                verdict = own,
                count = count(submission.unchecked)
            )
        } else {
            say!("with-all-unchecked", verdict = own)
        };
    }
    if submission.passed() && submission.repaired {
        own = say!("once-repaired", verdict = own);
    }
    match submission.expected_verdict.map(words::verdict) {
        None => own,
        Some(expected) if !report.is_as_expected(submission) => {
            say!("not-as-expected", own, expected)
        }
        Some(expected) if submission.passed() => {
            say!("expected-of-another-shard", own, expected)
        }
        Some(_) => say!("as-expected", own),
    }
}

/// `None` unless it has a grade, and has failed or should have.
fn on_a_package(submission: &SubmissionRecord) -> Option<String> {
    let (grade, verdict) = (
        submission.grade.as_ref()?,
        words::verdict(submission.verdict),
    );
    let is_new_failure = grade.test.is_none() && submission.counterexample.is_some();
    Some(match (&grade.breach, &grade.test) {
        (Some(breach), _) if is_new_failure => say!("breach-and-new-input", breach, verdict),
        (Some(breach), _) => breach.clone(),
        (None, Some(test)) => say!(
            "as-expected",
            own = message!("verdict-on-test", verdict, test)
        ),
        (None, None) if !submission.rivals.is_empty() => say!("disputed-on-new-input"),
        (None, None) if is_new_failure => say!("verdict-on-new-input", verdict),
        (None, None) => return None,
    })
}

/// Such as `a.cpp:12`.
pub fn location(submission: &SubmissionRecord, line: Option<u32>) -> String {
    printable_line(&submission.path) + &line.map_or(String::new(), |line| format!(":{line}"))
}

pub fn families(report: &Report) -> Option<String> {
    let all = Vec::from_iter(
        report
            .families
            .iter()
            .map(|(name, cases)| format!("{name} {}", count(*cases))),
    );
    (!all.is_empty()).then(|| printable_line(&say!("cases-by-family", families = all.join(", "))))
}

pub fn warning(submission: &SubmissionRecord, warning: &WarningRecord) -> String {
    let input = warning
        .input
        .as_ref()
        .map_or(String::new(), |it| format!(". {}", ends(it)));
    format!(
        "{}: {}{input}",
        location(submission, warning.line),
        printable_line(&warning.message)
    )
}

pub fn error(error: &ErrorRecord) -> String {
    let input = error
        .input
        .as_ref()
        .map_or(String::new(), |it| format!("\n{}", ends(it)));
    printable(&error.message) + &input
}

fn ends(input: &str) -> String {
    let ends = excerpt(input, INPUT_LINES, 200);
    printable(&message!("the-input").above(ends).shown())
}

/// The caption, and the route's steps.
pub fn route(picture: &PictureRecord) -> String {
    let mut steps = picture.steps.clone();
    if steps.len() > MOST_STEPS {
        steps.splice(
            MOST_STEPS - 1..picture.steps.len() - 1,
            [say!(
                "more-steps",
                count = count((picture.steps.len() - MOST_STEPS) as u64)
            )],
        );
    }
    if steps.is_empty() {
        return printable_line(&picture.caption);
    }
    printable_line(&say!(
        "right-route",
        caption = picture.caption,
        steps = steps.join("; ")
    ))
}
