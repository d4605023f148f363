//! What `why` adds to a submission: the edit, or else the suspects.

use super::stored::{EditRecord, Report, SubmissionRecord, SuspectRecord};
use super::{figures, words};
use crate::locale::say;
use crate::text::{clipped, plural, printable_line};

const SHOWN_SUSPECTS: usize = 3;
const WIDTH: usize = 60;

/// The words before an edit.
pub fn likely_cause(report: &Report, edit: &EditRecord) -> String {
    let has_sizes = !edit.reach.values.is_empty();
    let reach = has_sizes.then(|| format!(", {}", figures::reach(report, &edit.reach)));
    printable_line(&say!(
        "likely-cause",
        line = edit.line,
        cases = plural(edit.cases, "case"),
        reach
    ))
}

/// As a diff. A line that is dropped has no second line.
pub fn diff(edit: &EditRecord) -> String {
    let lines = [('-', &edit.before), ('+', &edit.after)];
    let kept = lines.into_iter().filter(|(_, text)| !text.is_empty());
    Vec::from_iter(kept.map(|(sign, text)| format!("{sign}{}", printable_line(text)))).join("\n")
}

/// One line for each of the first few.
pub fn suspects(suspects: &[SuspectRecord]) -> String {
    let line = |suspect: &SuspectRecord| {
        let (text, ground) = (
            clipped(suspect.text.trim(), WIDTH),
            words::ground(suspect.ground),
        );
        printable_line(&format!(
            "{:>3}: {text}  ({})",
            suspect.line,
            ground.shown()
        ))
    };
    Vec::from_iter(suspects.iter().take(SHOWN_SUSPECTS).map(line)).join("\n")
}

/// The line that an annotation points at. A suspect is only a guess, and gets none.
pub fn line(submission: &SubmissionRecord) -> Option<u32> {
    submission
        .edit
        .as_ref()
        .map(|edit| edit.line)
        .or(submission.line)
}
