//! The report on a terminal, and the only writers of standard output and standard error.

use std::io::{self, Write};

use console::style;

use super::grid;
use super::narrative::{self, Block};
use super::stored::{ErrorRecord, Report, SubmissionRecord};
use crate::error::{ErrorContext, Result};
use crate::text::printable_line;

pub fn render(reports: &[Report]) -> String {
    let is_empty = |report: &Report| report.cases == 0 && report.submissions.is_empty();
    reports
        .iter()
        .filter(|report| !is_empty(report))
        .map(render_one)
        .collect::<Vec<_>>()
        .join("\n")
}

fn render_one(report: &Report) -> String {
    let mut text = format!("{}\n", style(narrative::heading(report)).bold());
    for submission in &report.submissions {
        let verdict = style(narrative::verdict(report, submission)).bold();
        let verdict = if report.is_as_expected(submission) {
            verdict.green()
        } else {
            verdict.red()
        };
        text += &format!("\n{}: {verdict}\n", narrative::location(submission, None));
        // A failure that is expected has been seen before.
        if submission.passed() || !report.is_as_expected(submission) {
            text += &details(report, submission);
        }
    }
    let closing = narrative::closing(report);
    if !closing.is_empty() {
        text += &format!("\n{}\n", closing.join("\n"));
    }
    text
}

/// Plain text, which JUnit and GitHub show too.
pub(super) fn details(report: &Report, submission: &SubmissionRecord) -> String {
    let lay_out = |block| match block {
        Block::Text(text) => format!("{text}\n"),
        Block::Paste(label, text) => format!("\n{label}:\n{text}\n\n"),
        Block::Quote(label, text) if !text.contains('\n') => {
            format!("{:9} {text}\n", format!("{label}:"))
        }
        Block::Quote(label, text) => text.lines().fold(format!("{label}:\n"), |quote, line| {
            quote + "  │ " + line + "\n"
        }),
        Block::Picture(picture) => format!("\n{}\n\n", grid::draw(picture)),
    };
    narrative::blocks(report, submission)
        .into_iter()
        .map(lay_out)
        .collect()
}

/// Shows the warnings and errors of `report` on standard error.
pub fn complain_of(report: &Report) {
    for submission in &report.submissions {
        submission
            .warnings
            .iter()
            .for_each(|warning| warn(&narrative::warning(submission, warning)));
    }
    report
        .warnings
        .iter()
        .for_each(|warning| warn(&printable_line(warning)));
    report.errors.iter().for_each(show_error);
}

pub fn show_error(error: &ErrorRecord) {
    tell(&format!(
        "{} {}",
        style("error:").for_stderr().red().bold(),
        narrative::error(error)
    ));
}

/// `message` must be printable.
pub fn warn(message: &str) {
    tell(&format!(
        "{} {message}",
        style("warning:").for_stderr().yellow().bold()
    ));
}

/// A line on standard error, which must be printable. There is nowhere to report a failure to write it.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr().lock(), "{}", without_workflow_commands(line));
}

/// Text for people, which must be printable.
pub fn print(text: &str) -> Result<()> {
    print_exactly(&without_workflow_commands(text))
}

/// Data for programs. A reader that has gone away, as `head` does, is no error.
pub fn print_exactly(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("write to standard output"),
    }
}

/// GitHub's runner obeys a line that starts with `::` after any spaces, and `##[` anywhere.
fn without_workflow_commands(text: &str) -> String {
    let harmless = |line: &str| {
        if line.trim_start().starts_with("::") {
            line.replacen(':', "\\x3a", 1)
        } else {
            line.to_owned()
        }
    };
    text.split_inclusive('\n')
        .map(harmless)
        .collect::<String>()
        .replace("##[", "##\\x5b")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_is_a_workflow_command() {
        let text = "::error::a\n \t::warning::b\nstd::c ##[error]d\n";
        assert_eq!(
            without_workflow_commands(text),
            "\\x3a:error::a\n \t\\x3a:warning::b\nstd::c ##\\x5berror]d\n"
        );
    }
}
