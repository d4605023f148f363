//! A package's submissions as one table, for any format to lay out.

use super::figures::seconds;
use super::stored::{Report, SubmissionRecord};
use super::stored_package::{GradeRecord, PackageRecord};
use super::words;
use crate::locale::{Message, message, say};
use crate::model::Verdict;
use crate::text::{count, plural, printable_line};

const NOT_RUN: &str = "·";

/// Every text in it is printable.
#[derive(serde::Serialize)]
pub struct Table {
    pub caption: String,
    pub header: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(serde::Serialize)]
pub struct Row {
    pub cells: Vec<String>,
    pub is_as_expected: bool,
}

impl Table {
    pub fn of(report: &Report) -> Option<Self> {
        let package = report.package.as_ref()?;
        let secret = package
            .groups
            .iter()
            .filter(|name| *name != "sample")
            .count();
        // The column of a lone group would only repeat the verdict.
        let has_groups = secret > 1 && package.group.is_none();
        let groups = if has_groups { &package.groups[..] } else { &[] };
        let mut header = vec![
            say!("column-submission"),
            say!("column-expected"),
            say!("column-tests"),
        ];
        header.extend(groups.iter().map(|name| printable_line(name)));
        header.extend([
            say!("column-slowest"),
            say!("column-new-inputs"),
            say!("column-test"),
        ]);
        let row = |record: &SubmissionRecord| Row {
            cells: Vec::from_iter(
                cells(record, groups.len())
                    .iter()
                    .map(|cell| printable_line(cell)),
            ),
            is_as_expected: report.is_as_expected(record) && !record.unfinished,
        };
        Some(Self {
            caption: printable_line(&caption(package).shown()),
            header,
            rows: report.submissions.iter().map(row).collect(),
        })
    }
}

fn caption(package: &PackageRecord) -> Message {
    let (tests, limit) = (
        plural(package.tests, "test"),
        seconds(package.time_limit_seconds),
    );
    let tests = match package.illegal_tests.len() {
        _ if !package.validated => message!("tests-not-validated", tests),
        0 => message!("tests-all-valid", tests),
        illegal => message!("tests-some-illegal", tests, illegal),
    };
    let limit = if package.time_limit_inferred {
        message!("limit-inferred", limit)
    } else {
        message!("limit-stated", limit)
    };
    Message::joined([tests, limit], " ")
}

fn cells(record: &SubmissionRecord, groups: usize) -> Vec<String> {
    let elsewhere = GradeRecord {
        name: record.path.clone(),
        ..GradeRecord::default()
    };
    let grade = record.grade.as_ref().unwrap_or(&elsewhere);
    let on_tests = match grade.verdict {
        _ if record.grade.is_none() => say!("cell-other-shard"),
        Verdict::Passed if record.unfinished && record.cases == grade.tests => say!("not-judged"),
        Verdict::Passed if grade.let_through => say!("cell-let-through"),
        verdict => words::verdict(verdict).shown(),
    };
    let on_new_inputs = match record.cases.saturating_sub(grade.tests) {
        _ if grade.verdict != Verdict::Passed => NOT_RUN.into(),
        _ if !record.passed() => words::verdict(record.verdict).shown(),
        0 => NOT_RUN.into(),
        cases => say!("cell-passed", count = count(cases)),
    };
    let expected = match grade.expected.as_str() {
        "" => NOT_RUN,
        label => label,
    };
    let mut cells = vec![grade.name.clone(), expected.into(), on_tests];
    let of_group = |at| {
        grade
            .groups
            .get(at)
            .copied()
            .flatten()
            .map_or(NOT_RUN, abbreviation)
    };
    cells.extend((0..groups).map(|at| of_group(at).to_owned()));
    cells.push(if grade.seconds > 0.0 {
        seconds(grade.seconds)
    } else {
        NOT_RUN.into()
    });
    cells.extend([on_new_inputs, grade.test.clone().unwrap_or_default()]);
    cells
}

/// As judges write them in any language.
fn abbreviation(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Passed => "AC",
        Verdict::WrongAnswer => "WA",
        Verdict::RuntimeError => "RTE",
        Verdict::TimeLimit => "TLE",
        Verdict::MemoryLimit => "MLE",
        Verdict::OutputLimit => "OLE",
        Verdict::Flaky | Verdict::Disputed => "?",
        Verdict::CompileError => "CE",
    }
}
