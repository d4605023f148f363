//! A report in words. Users' text is made printable here, once for every format.

use super::figures::{self, records, seconds, shrinking, survey};
use super::stored::*;
use super::words;

use crate::model::{LARGE_BYTES, Verdict};
use crate::text::{count, excerpt, listed, plural, printable, printable_line};

/// A saved input that is longer is shown by its ends, as a large one always is.
const WHOLE_INPUT_BYTES: usize = 24 * 1024;
const MOST_STEPS: usize = 40;

pub enum Block<'r> {
    Text(String),
    /// Lines to copy as they are, under a label.
    Paste(&'static str, String),
    /// A program's words, under a label.
    Quote(&'static str, String),
    Picture(&'r PictureRecord),
}

/// Such as `1726 Robot, seed 7: 412 cases in 0.1 s`.
pub fn heading(report: &Report) -> String {
    let title = format!("{} {}", report.problem, report.title);
    let shard = (report.shard).map_or(String::new(), |it| format!(", shard {}", String::from(it)));
    let (cases, time) = (plural(report.cases, "case"), seconds(report.seconds));
    printable_line(&format!(
        "{}, seed {}{shard}: {cases} in {time}",
        title.trim_end(),
        report.seed
    ))
}

/// What ran, and what a pass does and does not show.
pub fn closing(report: &Report) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(spec) = report.spec.as_ref().filter(|it| it.guessed) {
        let lines_of_spec =
            Vec::from_iter(spec.text.lines().filter(|it| !it.is_empty())).join("\n  ");
        lines.push(printable(&format!("This spec was guessed from the samples. Correct it, and pass it with --spec:\n  {lines_of_spec}")));
    }
    if report.submissions.is_empty() && report.errors.is_empty() {
        lines.push("No submission was given. The references were run alone, and no case showed a fault in them.".into());
    }
    if report.submissions.is_empty() || report.submissions.iter().any(SubmissionRecord::passed) {
        let families: Vec<String> = report
            .families
            .iter()
            .map(|(name, cases)| format!("{name} {}", count(*cases)))
            .collect();
        lines.extend(
            (!families.is_empty())
                .then(|| printable_line(&format!("Cases by family: {}.", families.join(", ")))),
        );
    }
    if report.interrupted {
        lines.push("Interrupted: this is what was found so far.".into());
    }
    lines
}

/// Such as `wrong answer`, with what `banrye.toml` expects.
pub fn verdict(report: &Report, submission: &SubmissionRecord) -> String {
    let mut own = match submission.cases {
        _ if !submission.passed() => words::verdict(submission.verdict),
        0 => "not judged".into(),
        cases => format!("passed {}", plural(cases, "case")),
    };
    if submission.passed() && submission.left_out > 0 {
        own += &format!(", with {} left out", count(submission.left_out));
    }
    if submission.passed() && submission.unchecked > 0 {
        own += &match submission.unchecked < submission.cases {
            true => format!(
                ", but {} answers were not checked",
                count(submission.unchecked)
            ),
            false => ", but its answers were not checked".into(),
        };
    }
    if submission.passed() && submission.repaired {
        own += " once repaired: the judge would refuse the file as it is";
    }
    match submission.expected_verdict.map(words::verdict) {
        None => own,
        Some(expected) if !report.is_as_expected(submission) => {
            format!("{own}, but banrye.toml expects {expected}")
        }
        Some(expected) if submission.passed() => {
            format!("{own}; another shard must find the {expected}")
        }
        Some(_) => format!("{own}, as expected"),
    }
}

/// Such as `a.cpp:12`.
pub fn location(submission: &SubmissionRecord, line: Option<u32>) -> String {
    printable_line(&submission.path) + &line.map_or(String::new(), |line| format!(":{line}"))
}

pub fn warning(submission: &SubmissionRecord, warning: &WarningRecord) -> String {
    let input = warning.input.as_ref().map_or(String::new(), |input| {
        format!(". The input:\n{}", input_text(input, true))
    });
    format!(
        "{}: {}{input}",
        location(submission, warning.line),
        printable_line(&warning.message)
    )
}

pub fn error(error: &ErrorRecord) -> String {
    let input = error.input.as_ref().map_or(String::new(), |input| {
        format!("\nThe input:\n{}", input_text(input, true))
    });
    printable(&error.message) + &input
}

pub fn blocks<'r>(report: &Report, submission: &'r SubmissionRecord) -> Vec<Block<'r>> {
    let mut blocks = Vec::new();
    let say = |text: String| Block::Text(printable_line(&text));
    if let Some(cause) = &submission.cause {
        let place = submission.line.map_or(String::new(), |line| {
            format!(" See {}.", location(submission, Some(line)))
        });
        blocks.push(say(format!("{cause}{place}")));
    }
    blocks.extend(submission.growth.as_ref().map(figures::growth).map(say));
    if let Some(found) = &submission.diagnosis {
        blocks.push(say(format!(
            "It behaves like: {}. {} (It agreed with that model on {}, {} of them wrong answers.)",
            found.id,
            found.explanation,
            plural(found.agreed, "input"),
            count(found.wrong)
        )));
    }
    if let Some(found) = &submission.counterexample {
        if found.input.len() > WHOLE_INPUT_BYTES {
            let values = found.values.iter().map(figures::value);
            let shape = [
                found.size.clone(),
                plural(found.input.lines().count() as u64, "line"),
            ];
            blocks.push(say(format!(
                "The input is large: {}.",
                listed(values.chain(shape))
            )));
        }
        blocks.push(Block::Paste(
            "Input",
            input_text(&found.input, found.file.is_some()),
        ));
        let label = if report.has_checker {
            "One right answer"
        } else {
            "Expected"
        };
        let expected = match found.unanswered {
            true if report.no_reference => None,
            true => Some("(not known: the reference cannot answer this input)".into()),
            false => Some(quoted(&found.expected)),
        };
        blocks.extend(expected.map(|it| Block::Quote(label, it)));
        blocks.push(output(report, &found.output));
    }
    blocks.extend(submission.output.as_ref().map(|it| output(report, it)));
    if !submission.message.trim().is_empty() {
        let label = match submission.verdict {
            Verdict::CompileError => "Compiler",
            _ => "Standard error",
        };
        // Someone who replays one input has asked to see it.
        let lines = if submission.cases <= 1 { 200 } else { 15 };
        blocks.push(Block::Quote(
            label,
            printable(&excerpt(&submission.message, lines, 300)),
        ));
    }
    if let Some(found) = &submission.counterexample {
        blocks.extend(found.picture.as_ref().map(Block::Picture));
        blocks.push(say(shrinking(report, found)));
        blocks.extend((!found.outside.is_empty()).then(|| say(figures::oddities(&found.outside))));
        if let Some(smaller) = &found.smaller {
            blocks.push(say(format!(
                "A smaller input fails in another way: {}.",
                words::verdict(smaller.verdict)
            )));
            blocks.push(Block::Paste(
                "That input",
                input_text(&smaller.input, false),
            ));
        }
        blocks.extend(
            (found.validated == Some(false) || found.original.is_some()).then(|| doubt(report)),
        );
        if let Some(original) = &found.original {
            blocks.push(Block::Paste(
                "The original, as generated",
                input_text(&original.input, original.file.is_some()),
            ));
            blocks.extend(
                original
                    .file
                    .as_ref()
                    .map(|file| say(format!("The original is saved as {file}"))),
            );
        }
    }
    blocks.extend(
        submission
            .survey
            .as_ref()
            .map(|found| say(survey(report, found))),
    );
    if submission.passed() && submission.cases > 0 && submission.output.is_none() {
        blocks.push(say(figures::pass(report, submission)));
    }
    blocks.extend((submission.passed() && submission.unchecked > 0).then(|| {
    say("Only crashes and limits were looked for there. Pass --reference or --checker to check the answers.".into())
}));
    blocks.extend(records(submission).filter(|_| submission.passed()).map(say));
    blocks.extend(
        submission
            .notes
            .iter()
            .map(|note| say(format!("Note: {note}"))),
    );
    let file = submission
        .counterexample
        .as_ref()
        .and_then(|found| found.file.as_ref());
    blocks.extend(file.map(|file| say(format!("Saved as {file}"))));
    blocks.extend(
        submission
            .repeat
            .as_ref()
            .map(|command| say(format!("Repeat with: {command}"))),
    );
    blocks
}

fn output(report: &Report, printed: &str) -> Block<'static> {
    match report.interactive {
        true if !printed.is_empty() => Block::Quote(
            "Dialogue (> it says, < it is told)",
            printable(&excerpt(printed, 24, 200)),
        ),
        true => Block::Quote("Dialogue", quoted(printed)),
        false => Block::Quote("Output", quoted(printed)),
    }
}

/// Why an input is not known to be legal.
fn doubt(report: &Report) -> Block<'static> {
    let start = "This input is not validated";
    match &report.spec {
        Some(spec) if spec.guessed => Block::Text(format!(
            "{start}: its spec is a guess, so check that it is legal."
        )),
        Some(spec) if !spec.unread.is_empty() => Block::Quote(
            "This input is not validated. Check it against what was not understood",
            printable(&excerpt(&spec.unread.join("\n"), 12, 300)),
        ),
        _ => Block::Text(format!(
            "{start}: the problem has no validator, so check that it is legal."
        )),
    }
}

/// The caption, and the route's steps.
pub fn route(picture: &PictureRecord) -> String {
    let mut steps = picture.steps.clone();
    if steps.len() > MOST_STEPS {
        steps.splice(
            MOST_STEPS - 1..picture.steps.len() - 1,
            [format!(
                "… {} more …",
                count((picture.steps.len() - MOST_STEPS) as u64)
            )],
        );
    }
    let steps = if steps.is_empty() {
        String::new()
    } else {
        format!(" The right route: {}.", steps.join("; "))
    };
    printable_line(&format!("{}{steps}", picture.caption))
}

fn input_text(input: &str, is_saved: bool) -> String {
    let whole = input.strip_suffix('\n').unwrap_or(input);
    printable(&if input.len()
        > if is_saved {
            WHOLE_INPUT_BYTES
        } else {
            LARGE_BYTES
        } {
        excerpt(input, 12, 200)
    } else {
        whole.to_owned()
    })
}

fn quoted(output: &str) -> String {
    if output.is_empty() {
        "(nothing)".into()
    } else {
        printable(&excerpt(output, 12, 200))
    }
}
