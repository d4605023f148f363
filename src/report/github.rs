//! GitHub Actions: annotations, and a job summary in Markdown.

use super::stored::Report;
use super::{blame, narrative, screen};
use crate::locale::say;
use crate::text::{excerpt, printable_line};

/// GitHub drops a step's summary that is over 1 MiB.
const SUMMARY_BYTES: usize = 900 * 1024;

/// GitHub shows this many errors of a step, and as many warnings.
const MOST_SHOWN: usize = 10;

/// Workflow commands, one to a line.
/// `in_workspace` gives a submission's path as GitHub needs it, from the top of the repository.
pub fn annotations(reports: &[Report], in_workspace: impl Fn(&str) -> String) -> String {
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for report in reports {
        for submission in &report.submissions {
            let file = in_workspace(&submission.path);
            if !report.is_as_expected(submission) {
                let (title, details) = (
                    narrative::verdict(report, submission),
                    screen::plain(report, submission),
                );
                errors.push(command(
                    "error",
                    Some((&file, blame::line(submission))),
                    &title,
                    &details,
                ));
            }
            for warning in &submission.warnings {
                let message = narrative::warning(submission, warning);
                warnings.push(command(
                    "warning",
                    Some((&file, warning.line)),
                    &warning.id,
                    &message,
                ));
            }
        }
        let own = report.errors.iter().map(narrative::error);
        errors.extend(own.map(|error| command("error", None, &report.problem, &error)));
    }
    for (level, commands) in [("error", &mut errors), ("warning", &mut warnings)] {
        if commands.len() > MOST_SHOWN {
            let title = say!(
                "github-more",
                count = commands.drain(MOST_SHOWN - 1..).len()
            );
            commands.push(command(level, None, &title, &say!("github-see-log")));
        }
    }
    errors.concat() + &warnings.concat()
}

fn command(level: &str, place: Option<(&str, Option<u32>)>, title: &str, message: &str) -> String {
    let data = |text: &str| {
        text.replace('%', "%25")
            .replace('\r', "%0D")
            .replace('\n', "%0A")
    };
    let property = |text: &str| {
        data(&printable_line(text))
            .replace(':', "%3A")
            .replace(',', "%2C")
    };
    let file = place.map_or(String::new(), |(file, _)| {
        format!("file={},", property(file))
    });
    let line = place
        .and_then(|(_, line)| line)
        .map_or(String::new(), |line| format!("line={line},"));
    format!(
        "::{level} {file}{line}title=banrye%3A {}::{}\n",
        property(title),
        data(&excerpt(message, 45, 300).shown())
    )
}

pub fn summary(reports: &[Report]) -> String {
    let mut page = String::new();
    for report in reports {
        page += &format!(
            "## banrye: {}\n\n| {} | {} |\n| --- | --- |\n",
            literal(&narrative::heading(report)),
            say!("github-submission"),
            say!("github-verdict")
        );
        let mut details: String = report
            .errors
            .iter()
            .map(|error| fenced(&narrative::error(error)))
            .collect();
        for submission in &report.submissions {
            let (name, is_as_expected) = (
                literal(&narrative::location(submission, None)),
                report.is_as_expected(submission),
            );
            let mark = match (submission.unfinished, is_as_expected) {
                (true, _) => "⚠️",
                (false, true) => "✅",
                (false, false) => "❌",
            };
            page += &format!(
                "| {name} | {mark} {} |\n",
                literal(&narrative::verdict(report, submission))
            );
            if !is_as_expected && page.len() + details.len() < SUMMARY_BYTES {
                details += &format!(
                    "### {name}\n\n{}",
                    fenced(&screen::plain(report, submission))
                );
            }
        }
        page += &format!("\n{details}");
    }
    page
}

/// `text` with nothing that Markdown or HTML would read as markup.
fn literal(text: &str) -> String {
    let escaped = |c: char| {
        if "\\`*_[]()<>&|~$#!@:".contains(c) {
            format!("&#{};", u32::from(c))
        } else {
            c.to_string()
        }
    };
    text.chars().map(escaped).collect()
}

/// A code block whose fence is longer than any run of backticks in it.
fn fenced(text: &str) -> String {
    let text = excerpt(text, 150, 300).shown();
    let fence = "`".repeat(
        text.split(|c| c != '`')
            .map(str::len)
            .max()
            .unwrap_or(0)
            .max(2)
            + 1,
    );
    format!("{fence}text\n{text}\n{fence}\n\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::stored::SubmissionRecord;

    #[test]
    fn the_last_annotation_shown_counts_the_rest() {
        let failed = SubmissionRecord {
            verdict: crate::model::Verdict::Flaky,
            ..SubmissionRecord::default()
        };
        let commands = annotations(
            &[Report {
                submissions: vec![failed; 25],
                ..Report::default()
            }],
            str::to_owned,
        );
        assert_eq!(commands.lines().count(), 10);
        assert!(commands.lines().last().unwrap().contains("16 more"));
    }

    #[test]
    fn users_text_stays_text() {
        assert_eq!(
            command("error", Some(("a,b:c\n.py", Some(3))), "t", "100%\n::x"),
            "::error file=a%2Cb%3Ac\\n.py,line=3,title=banrye%3A t::100%25%0A::x\n"
        );
        assert_eq!(literal("<b>|*"), "&#60;b&#62;&#124;&#42;");
        assert_eq!(fenced("````"), "`````text\n````\n`````\n\n");
    }
}
