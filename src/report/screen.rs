//! The report as lines of text, for a terminal.

use console::{measure_text_width, style, truncate_str};

use super::blocks::{Block, blocks, is_cause, rows};
use super::package_table::Table;
use super::stored::{Place, Report, SubmissionRecord};
use super::summary::Summary;
use super::{figures, grid, narrative};
use crate::locale::say;
use crate::text::{count, padded, printable_line};

/// One failure takes at most so many lines, beside its heading and its warnings.
const MOST_ROWS: usize = 42;
/// The room of each input and quotation is the first of these that keeps it so.
const ROOMS: [usize; 5] = [30, 20, 12, 6, 3];
/// Short quotations line up after their labels.
const LABEL_WIDTH: usize = 9;
pub const AMPLE_ROOM: usize = 200;
/// So many are listed of the failures, the errors, the reasons for leaving out, and the warnings.
const LISTED: [usize; 4] = [10, 4, 6, 5];

pub fn render(reports: &[Report], is_verbose: bool) -> String {
    let is_brief = !is_verbose && Summary::of(reports).is_of_several();
    let judged = reports
        .iter()
        .filter(|it| it.cases > 0 || !it.submissions.is_empty());
    let texts =
        Vec::from_iter(judged.map(|it| render_one(it, is_brief, is_verbose, reports.len() == 1)));
    texts.join(if is_brief { "" } else { "\n" })
}

/// If it `is_brief`, what went as expected takes one line.
fn render_one(report: &Report, is_brief: bool, is_verbose: bool, is_alone: bool) -> String {
    let mut text = String::new();
    let table = Table::of(report);
    if is_alone || !is_brief || report.submissions.is_empty() || table.is_some() {
        text += &format!("{}\n", style(narrative::heading(report)).bold());
    }
    text.extend(table.as_ref().map(laid_out_table));
    for submission in &report.submissions {
        let (name, verdict) = (
            narrative::location(submission, None),
            style(narrative::verdict(report, submission)).bold(),
        );
        text += &match (report.is_as_expected(submission), submission.passed()) {
            _ if submission.unfinished => format!("\n{name}: {}\n", verdict.yellow()),
            (true, _) if is_brief && table.is_some() => notes_beside_table(submission),
            (true, true) if is_brief && submission.reach.size > 0 => {
                let mut line = figures::reach(report, &submission.reach);
                // A count that the user chose needs no word on each line.
                let is_counted = report.search.cases == Some(submission.cases);
                if let Some(why) = submission.few_cases.as_ref().filter(|_| !is_counted) {
                    line = format!("{line}. {why}");
                }
                format!("{name}: {}, {}\n", verdict.green(), printable_line(&line))
            }
            // A failure that is expected has been seen before.
            (true, is_pass) if is_brief || !is_pass => format!("{name}: {}\n", verdict.green()),
            (true, _) => format!(
                "\n{name}: {}\n{}",
                verdict.green(),
                details(report, submission, is_verbose)
            ),
            _ => format!(
                "\n{name}: {}\n{}{}",
                verdict.red(),
                details(report, submission, is_verbose),
                if is_brief { "\n" } else { "" }
            ),
        };
    }
    let mut closing = narrative::closing(report);
    closing.extend(narrative::families(report).filter(|_| is_verbose));
    if !closing.is_empty() {
        text += &format!("\n{}\n", closing.join("\n"));
    }
    // A heading needs no blank line below it.
    let text = if is_brief {
        text
    } else {
        text.replacen(
            "\n\n",
            "\n",
            usize::from(report.submissions.len() == 1 && table.is_none()),
        )
    };
    text.replace("\n\n\n", "\n\n")
}

fn laid_out_table(table: &Table) -> String {
    let all = || {
        table
            .rows
            .iter()
            .map(|row| &row.cells)
            .chain([&table.header])
    };
    let widest = |column: usize| all().map(|cells| measure_text_width(&cells[column])).max();
    let widths = Vec::from_iter((0..table.header.len()).filter_map(widest));
    let line = |cells: &[String]| {
        let padded = cells
            .iter()
            .zip(&widths)
            .map(|(cell, width)| padded(cell, *width));
        Vec::from_iter(padded).join("  ").trim_end().to_owned()
    };
    let mut text = format!(
        "{}\n\n  {}\n",
        table.caption,
        style(line(&table.header)).bold()
    );
    for row in &table.rows {
        text += &if row.is_as_expected {
            format!("{} {}\n", style("✓").green(), line(&row.cells))
        } else {
            format!("{} {}\n", style("✗").red(), style(line(&row.cells)).red())
        };
    }
    text + "\n"
}

/// Its row says all else of a submission that went as expected.
fn notes_beside_table(submission: &SubmissionRecord) -> String {
    let name = narrative::location(submission, None);
    let line = |note: &String| format!("{name}: {}\n", printable_line(note));
    submission.notes.iter().map(line).collect()
}

fn details(report: &Report, submission: &SubmissionRecord, is_verbose: bool) -> String {
    let with = |room| laid_out(blocks(report, submission, room), is_verbose);
    let fitting = || ROOMS.into_iter().map(with).find(|it| rows(it) <= MOST_ROWS);
    if is_verbose {
        with(AMPLE_ROOM)
    } else {
        fitting().unwrap_or_else(|| with(ROOMS[4]))
    }
}

/// With every detail and no colour, for JUnit and GitHub.
pub fn plain(report: &Report, submission: &SubmissionRecord) -> String {
    console::strip_ansi_codes(&laid_out(blocks(report, submission, ROOMS[0]), true)).into()
}

fn laid_out(blocks: Vec<Block>, is_verbose: bool) -> String {
    let lay_out = |block| match block {
        Block::Aside(_) if !is_verbose => String::new(),
        Block::Text(text) | Block::Aside(text) => format!("{text}\n"),
        Block::Prose(text) => textwrap::fill(&text, 100) + "\n",
        Block::Paste(label, text) => format!("\n{label}:\n{text}\n\n"),
        Block::Quote(label, text) if !text.contains('\n') => {
            format!("{} {text}\n", padded(&format!("{label}:"), LABEL_WIDTH))
        }
        Block::Quote(label, text) => (text.lines()).fold(format!("{label}:\n"), |all, line| {
            all + "  │ " + line + "\n"
        }),
        Block::Lines(label, text) => format!("\n{label}:\n{}\n", textwrap::indent(&text, "  ")),
        Block::Place(label, own) => format!(
            "{}:\n{}",
            say!("label-at-line", label, line = count(own.line as u64)),
            place(own)
        ),
        Block::Picture(picture) => format!("{}\n", grid::draw(picture)),
        Block::Next(what, command) => format!("{what}:\n  {command}\n"),
    };
    blocks.into_iter().map(lay_out).collect()
}

fn place(place: &Place) -> String {
    let [left, part, right] = place
        .parts
        .each_ref()
        .map(|it| printable_line(it).replace('\t', " "));
    let width = place.line.saturating_add(1).to_string().len() + 1;
    let row = |number: usize, text: &str| format!("{number:width$} │ {text}\n");
    let neighbours = |first: usize, lines: &[String]| {
        String::from_iter(
            lines
                .iter()
                .enumerate()
                .map(|(at, it)| row(first.saturating_add(at), &printable_line(it))),
        )
    };
    let marks =
        " ".repeat(measure_text_width(&left)) + &"^".repeat(measure_text_width(&part).max(1));
    neighbours(place.line.saturating_sub(place.above.len()), &place.above)
        + &row(
            place.line,
            &format!("{left}{}{right}", style(&part).red().bold()),
        )
        + &format!("{:width$} │ {}\n", "", style(marks).red())
        + &neighbours(place.line.saturating_add(1), &place.below)
}

/// Those that the report itself does not show. Of many, only the first, unless it `is_verbose`.
pub fn warnings(reports: &[Report], is_verbose: bool) -> Vec<String> {
    let own = |report: &Report| {
        let of_submission = |submission: &SubmissionRecord| {
            let others = submission
                .warnings
                .iter()
                .filter(|it| !is_cause(submission, it));
            Vec::from_iter(others.map(|it| narrative::warning(submission, it)))
        };
        let of_problem = report.warnings.iter().map(|it| printable_line(it));
        Vec::from_iter(
            report
                .submissions
                .iter()
                .flat_map(of_submission)
                .chain(of_problem),
        )
    };
    let all = reports.iter().flat_map(own).collect();
    if is_verbose {
        all
    } else {
        first_of(all, LISTED[3])
    }
}

fn first_of(mut lines: Vec<String>, most: usize) -> Vec<String> {
    if lines.len() > most + 1 {
        let more = lines.drain(most..).len();
        lines.push(say!("more-not-shown", count = count(more as u64)));
    }
    lines
}

/// The last screen of a run of several submissions.
pub fn summary(reports: &[Report]) -> Option<String> {
    let summary = Some(Summary::of(reports)).filter(Summary::is_of_several)?;
    let errors = summary
        .errors
        .iter()
        .map(|it| truncate_str(it, 98, "…").into_owned());
    let lists = [
        (say!("title-failed"), summary.failures().collect()),
        (say!("title-errors"), errors.collect()),
        (say!("title-left-out"), summary.left_out.clone()),
    ];
    let lists = lists
        .into_iter()
        .zip(LISTED)
        .filter(|((_, lines), _)| !Vec::is_empty(lines));
    let lists = lists.map(|((title, lines), most)| {
        format!("{title}:\n  {}\n", first_of(lines, most).join("\n  "))
    });
    let totals = style(summary.totals()).bold();
    let is_well = summary.failed.is_empty() && summary.errors.is_empty();
    Some(format!(
        "\n{}{}\n",
        String::from_iter(lists),
        if is_well {
            totals.green()
        } else {
            totals.red()
        }
    ))
}
