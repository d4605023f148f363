//! One self-contained page. The template escapes every value, and the page has no script.

mod svg;

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde_json::{Value, json};

use super::blocks::{Block, blocks, is_cause};
use super::package_table::Table;
use super::screen::AMPLE_ROOM;
use super::stored::{Report, SubmissionRecord};
use super::summary::Summary;
use super::{figures, narrative};
use crate::locale::{Locale, Message, say};
use crate::text::printable_line;

pub fn render(reports: &[Report]) -> String {
    let mut environment = Environment::new();
    // The name's extension is what turns escaping on.
    environment
        .add_template("page.html", include_str!("page.html"))
        .expect("a test renders it");
    environment.add_function("say", |id: &str| {
        Message::find(id).unwrap_or_default().shown()
    });
    let summary = Summary::of(reports);
    let cards = |all: &[(&Report, &SubmissionRecord)]| {
        Vec::from_iter(all.iter().map(|it| card(it.0, it.1)))
    };
    let errors = reports.iter().flat_map(|report| {
        (report.errors.iter()).map(|it| {
            format!(
                "{}: {}",
                printable_line(&report.problem),
                narrative::error(it)
            )
        })
    });
    let left_out = reports.iter().flat_map(|it| &it.left_out);
    let page = json!({
        "language": Locale::chosen().code(),
        "totals": summary.totals(),
        "failed": cards(&summary.failed),
        "others": cards(&summary.as_expected),
        "errors": Vec::from_iter(errors),
        "reasons": summary.left_out,
        "left_out": Vec::from_iter(left_out.map(|it| printable_line(&format!("{}: {}", it.path, it.reason)))),
        "problems": Vec::from_iter(reports.iter().map(problem)),
    });
    let template = environment.get_template("page.html").expect("just added");
    template
        .render(context!(page => Serde(&page)))
        .expect("a test renders it")
}

fn problem(report: &Report) -> Value {
    json!({
        "heading": narrative::heading(report),
        "table": Table::of(report),
        "lines": Vec::from_iter(narrative::closing(report).into_iter().chain(narrative::families(report))),
        "warnings": Vec::from_iter(report.warnings.iter().map(|it| printable_line(it))),
    })
}

fn card(report: &Report, submission: &SubmissionRecord) -> Value {
    let lines = |all: &[String]| String::from_iter(all.iter().map(|it| printable_line(it) + "\n"));
    let block = |block| match block {
        Block::Text(text) | Block::Prose(text) => json!({ "text": text }),
        Block::Aside(text) => json!({ "aside": text }),
        Block::Paste(label, text) | Block::Quote(label, text) => {
            json!({ "label": label, "text": text })
        }
        Block::Next(label, text) | Block::Lines(label, text) => {
            json!({ "label": label, "text": text, "is_wide": true })
        }
        Block::Place(label, place) => json!({
            "label": say!("label-at-line", label, line = place.line),
            "above": lines(&place.above),
            "parts": place.parts.each_ref().map(|it| printable_line(it)),
            "below": lines(&place.below),
        }),
        Block::Picture(picture) => {
            json!({ "grid": svg::grid(picture), "text": narrative::route(picture) })
        }
    };
    let warnings = submission
        .warnings
        .iter()
        .filter(|it| !is_cause(submission, it));
    json!({
        "name": narrative::location(submission, None),
        "problem": printable_line(format!("{} {}", report.problem, report.title).trim_end()),
        "verdict": narrative::verdict(report, submission),
        "warnings": Vec::from_iter(warnings.map(|it| narrative::warning(submission, it))),
        "blocks": Vec::from_iter(blocks(report, submission, AMPLE_ROOM).into_iter().map(block)),
        "chart": svg::chart(submission, &say!("page-input-size", unit = figures::unit(report))),
    })
}
