//! What is said of one submission, in order. Each format lays these blocks out.

use super::narrative::location;
use super::stored::*;
use super::{blame, figures, grid};
use crate::locale::{Message, say};
use crate::model::Verdict;
use crate::text::{count, excerpt, plural, printable, printable_line};

/// A quoted line is cut here, and a longer one counts as several.
const WIDTH: usize = 100;

pub enum Block<'r> {
    Text(String),
    /// Long enough to be wrapped, and with nothing in it to copy.
    Prose(String),
    /// What only `-v` shows on a terminal.
    Aside(String),
    /// Lines to copy as they are, under a label.
    Paste(String, String),
    /// A program's words, under a label.
    Quote(String, String),
    /// Lines of the source, under a label.
    Lines(String, String),
    /// The place where the answer or the output differs from the other.
    Place(String, &'r Place),
    Picture(&'r PictureRecord),
    /// What to do next, and the command for it.
    Next(String, String),
}

fn sentence(text: String) -> Block<'static> {
    Block::Text(printable_line(&text))
}

fn aside(text: String) -> Block<'static> {
    Block::Aside(printable_line(&text))
}

/// No input or quotation in them is longer than `room` lines.
pub fn blocks<'r>(
    report: &Report,
    submission: &'r SubmissionRecord,
    room: usize,
) -> Vec<Block<'r>> {
    if submission.unfinished {
        return Vec::new();
    }
    let (mut blocks, found) = (causes(submission), submission.counterexample.as_ref());
    if let Some(found) = found {
        // An interactor that holds its own secret has none.
        if !(report.interactive && found.input.is_empty()) {
            blocks.extend(input(found, room));
        }
        blocks.extend(outputs(report, found, submission.verdict, room));
    }
    blocks.extend(
        submission
            .output
            .as_ref()
            .map(|it| output(report, it, room)),
    );
    blocks.extend(messages(submission, room));
    blocks.extend(found.into_iter().flat_map(|it| standing(report, it, room)));
    blocks.extend(
        submission
            .survey
            .as_ref()
            .map(|it| aside(figures::survey(report, it))),
    );
    if submission.passed() && submission.cases > 0 && submission.output.is_none() {
        blocks.push(sentence(figures::pass(report, submission)));
        blocks.extend(submission.few_cases.clone().map(sentence));
    }
    if submission.passed() && submission.unchecked > 0 {
        blocks.push(sentence(say!("only-crashes-sought")));
    }
    blocks.extend(
        figures::records(submission)
            .filter(|_| submission.passed())
            .map(sentence),
    );
    blocks.extend(
        submission
            .notes
            .iter()
            .map(|note| sentence(say!("note", note))),
    );
    blocks.extend(line_at_fault(report, submission));
    blocks.extend(next_step(submission));
    blocks
}

fn line_at_fault(report: &Report, submission: &SubmissionRecord) -> Vec<Block<'static>> {
    if let Some(edit) = &submission.edit {
        let diff = Block::Lines(blame::likely_cause(report, edit), blame::diff(edit));
        return vec![diff, sentence(say!("edit-is-no-proof"))];
    }
    let mut blocks = Vec::from_iter(
        submission
            .no_edit
            .as_deref()
            .map(printable_line)
            .map(Block::Prose),
    );
    if !submission.suspects.is_empty() {
        blocks.push(Block::Lines(
            say!("label-suspects"),
            blame::suspects(&submission.suspects),
        ));
    }
    blocks
}

/// What the compiler, the program or the interactor said.
fn messages(submission: &SubmissionRecord, room: usize) -> Vec<Block<'static>> {
    let (mut blocks, found) = (Vec::new(), submission.counterexample.as_ref());
    if !submission.message.trim().is_empty() {
        let (label, lines) = match submission.verdict {
            Verdict::CompileError => (say!("label-compiler"), room),
            // Someone who replays one input has asked to see it.
            _ if submission.cases <= 1 => (say!("label-stderr"), 2 * room),
            _ => (say!("label-stderr"), room / 2),
        };
        blocks.push(Block::Quote(
            label,
            printable(&excerpt(&submission.message, lines.max(3), 2 * WIDTH).shown()),
        ));
    }
    if let Some(found) = found.filter(|found| !found.interactor_message.trim().is_empty()) {
        let ends = excerpt(&found.interactor_message, (room / 2).max(3), 2 * WIDTH);
        blocks.push(Block::Quote(
            say!("label-interactor-stderr"),
            printable(&ends.shown()),
        ));
    }
    blocks
}

/// The warnings that may well be the cause of a failure, and so come first.
pub fn is_cause(submission: &SubmissionRecord, warning: &WarningRecord) -> bool {
    let input = submission.counterexample.as_ref().map(|it| &it.input);
    warning.id == "sanitizer" && input.is_some() && warning.input.as_ref() == input
}

fn causes(submission: &SubmissionRecord) -> Vec<Block<'static>> {
    let cause = submission
        .cause
        .as_ref()
        .map(|cause| match submission.line {
            Some(line) => say!("see-line", cause, place = location(submission, Some(line))),
            None => cause.clone(),
        });
    let mut blocks = Vec::from_iter(cause.map(sentence));
    let sanitizers = submission
        .warnings
        .iter()
        .filter(|it| is_cause(submission, it));
    blocks.extend(sanitizers.map(|it| {
        sentence(format!(
            "{}: {}.",
            location(submission, it.line),
            it.message
        ))
    }));
    blocks.extend(
        submission
            .growth
            .as_ref()
            .map(figures::growth)
            .map(sentence),
    );
    if let Some(DiagnosisRecord {
        id,
        explanation,
        agreed,
        wrong,
    }) = &submission.diagnosis
    {
        blocks.push(Block::Prose(printable_line(&say!(
            "behaves-like",
            id,
            explanation
        ))));
        blocks.push(aside(say!(
            "agreed-with-model",
            inputs = plural(*agreed, "input"),
            wrong = count(*wrong)
        )));
    }
    blocks
}

/// How many lines of a terminal `text` takes.
pub fn rows(text: &str) -> usize {
    text.lines()
        .map(|it| console::measure_text_width(it).div_ceil(WIDTH).max(1))
        .sum()
}

/// Whole if it fits, and otherwise its ends.
fn fitted(text: &str, room: usize) -> (String, bool) {
    let fits = text.len() <= 4 * WIDTH * room && rows(text) <= room;
    let shown = match fits {
        true => text.strip_suffix('\n').unwrap_or(text).to_owned(),
        false => excerpt(text, room.min(12), WIDTH - 5).shown(),
    };
    (printable(&shown), fits)
}

fn input(found: &CounterexampleRecord, room: usize) -> Vec<Block<'static>> {
    let (shown, is_whole) = fitted(&found.input, room);
    let shape = [
        found.size.clone(),
        plural(found.input.lines().count() as u64, "line").shown(),
    ];
    let whole = found
        .file
        .as_ref()
        .map_or(say!("all-in-json"), |file| say!("all-in-file", file));
    let large = say!(
        "input-is-large",
        sizes = Message::listed(found.values.iter().map(figures::value).chain(shape)),
        whole
    );
    Vec::from_iter(
        (!is_whole)
            .then(|| sentence(large))
            .into_iter()
            .chain([Block::Paste(say!("label-input"), shown)]),
    )
}

fn outputs<'r>(
    report: &Report,
    found: &'r CounterexampleRecord,
    verdict: Verdict,
    room: usize,
) -> Vec<Block<'r>> {
    let label = if verdict == Verdict::Disputed {
        say!("label-other-side")
    } else if report.has_checker && found.difference.is_none() {
        say!("label-one-answer")
    } else {
        say!("label-expected")
    };
    if let Some(Difference { expected, output }) = &found.difference {
        return vec![
            Block::Place(label, expected),
            Block::Place(say!("label-output"), output),
        ];
    }
    let expected = match found.unanswered {
        true if report.no_reference => None,
        true => Some(say!("answer-not-known")),
        false => Some(quoted(&found.expected, room / 3)),
    };
    let printed = output(
        report,
        &found.output,
        if report.interactive { room } else { room / 3 },
    );
    Vec::from_iter(
        expected
            .map(|it| Block::Quote(label, it))
            .into_iter()
            .chain([printed]),
    )
}

fn output(report: &Report, printed: &str, room: usize) -> Block<'static> {
    let label = match report.interactive {
        true if printed.is_empty() => say!("label-dialogue"),
        true => say!("label-dialogue-with-key"),
        false => say!("label-output"),
    };
    Block::Quote(label, quoted(printed, room))
}

fn quoted(output: &str, room: usize) -> String {
    if output.is_empty() {
        say!("nothing-printed")
    } else {
        fitted(output, room.max(3)).0
    }
}

/// Its picture, how small it is, and how far it can be trusted.
fn standing<'r>(report: &Report, found: &'r CounterexampleRecord, room: usize) -> Vec<Block<'r>> {
    let picture = found
        .picture
        .as_ref()
        .filter(|it| it.rows.len() <= room && grid::fits(it) || room > grid::MOST_ROWS);
    let mut blocks = Vec::from_iter(picture.map(Block::Picture));
    blocks.push(aside(figures::shrinking(found)));
    blocks.extend(figures::shrinking_end(report, found).map(sentence));
    blocks.extend((!found.outside.is_empty()).then(|| sentence(figures::outliers(&found.outside))));
    if let Some(smaller) = &found.smaller {
        blocks.push(sentence(say!(
            "smaller-fails-otherwise",
            verdict = super::words::verdict(smaller.verdict)
        )));
        blocks.push(Block::Paste(
            say!("label-that-input"),
            fitted(&smaller.input, room / 2).0,
        ));
    }
    blocks.extend(
        (found.validated == Some(false) || found.original.is_some()).then(|| doubt(report, room)),
    );
    if let Some(original) = &found.original {
        blocks.push(Block::Paste(
            say!("label-original"),
            fitted(&original.input, room / 2).0,
        ));
        blocks.extend(
            original
                .file
                .as_ref()
                .map(|file| sentence(say!("original-saved", file))),
        );
    }
    blocks
}

/// Why an input is not known to be legal.
fn doubt(report: &Report, room: usize) -> Block<'static> {
    match &report.spec {
        Some(spec) if spec.guessed => Block::Text(say!("unvalidated-by-guess")),
        Some(spec) if !spec.unread.is_empty() => Block::Quote(
            say!("label-unvalidated"),
            printable(&excerpt(&spec.unread.join("\n"), room / 2, 2 * WIDTH).shown()),
        ),
        _ => Block::Text(say!("unvalidated")),
    }
}

/// Where the input is, and one command: that which runs it again, or else that which finds it again.
fn next_step(submission: &SubmissionRecord) -> Vec<Block<'static>> {
    let mut blocks = Vec::new();
    if let Some(found) = &submission.counterexample
        && let Some(file) = &found.file
    {
        blocks.push(sentence(match &found.copy {
            Some(copy) => say!("saved-with-copy", file, copy),
            None => say!("saved-as", file),
        }));
    }
    if let Some(command) = &submission.repeat {
        let is_next = submission.replay.is_none() && !submission.passed();
        let repeat = say!("repeat-with", command);
        blocks.push(if is_next {
            sentence(repeat)
        } else {
            aside(repeat)
        });
    }
    if let Some(command) = &submission.why {
        blocks.push(sentence(say!("ask-why", command)));
    }
    if let Some(command) = &submission.replay {
        blocks.push(Block::Next(say!("label-replay"), printable_line(command)));
    }
    blocks
}
