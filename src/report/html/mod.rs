//! One self-contained page. The template escapes every value, and the page has no script.

mod svg;

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde_json::{Value, json};

use super::narrative::{self, Block};
use super::stored::{Report, SubmissionRecord};
use crate::text::printable_line;

pub fn render(reports: &[Report]) -> String {
    let mut environment = Environment::new();
    // The name's extension is what turns escaping on.
    environment
        .add_template("page.html", include_str!("page.html"))
        .expect("a test renders it");
    let reports: Vec<Value> = reports.iter().map(section).collect();
    let template = environment.get_template("page.html").expect("just added");
    template
        .render(context!(reports => Serde(&reports)))
        .expect("a test renders it")
}

fn section(report: &Report) -> Value {
    json!({
        "heading": narrative::heading(report),
        "closing": narrative::closing(report),
        "errors": report.errors.iter().map(narrative::error).collect::<Vec<_>>(),
        "warnings": report.warnings.iter().map(|warning| printable_line(warning)).collect::<Vec<_>>(),
        "submissions": report.submissions.iter().map(|submission| card(report, submission)).collect::<Vec<_>>(),
    })
}

fn card(report: &Report, submission: &SubmissionRecord) -> Value {
    let block = |block| match block {
        Block::Text(text) => json!({ "text": text }),
        Block::Paste(label, text) | Block::Quote(label, text) => {
            json!({ "label": label, "text": text })
        }
        Block::Picture(picture) => {
            json!({ "grid": svg::grid(picture), "text": narrative::route(picture) })
        }
    };
    json!({
        "name": narrative::location(submission, None),
        "verdict": narrative::verdict(report, submission),
        "is_as_expected": report.is_as_expected(submission),
        "warnings": submission.warnings.iter().map(|warning| narrative::warning(submission, warning)).collect::<Vec<_>>(),
        "blocks": narrative::blocks(report, submission).into_iter().map(block).collect::<Vec<_>>(),
        "chart": svg::chart(submission, &report.unit),
    })
}
