//! What a run of several submissions comes to, and what in it needs attention.

use std::cmp::Reverse;

use super::stored::{LeftOut, Report, SubmissionRecord};
use super::{blame, narrative};
use crate::locale::{Message, ToMessage, message, say};
use crate::text::{count, plural, printable_line};

pub struct Summary<'r> {
    pub failed: Vec<(&'r Report, &'r SubmissionRecord)>,
    pub as_expected: Vec<(&'r Report, &'r SubmissionRecord)>,
    /// One line for each.
    pub errors: Vec<String>,
    /// Each reason, with how many files it left out.
    pub left_out: Vec<String>,
    files_left_out: usize,
    is_interrupted: bool,
}

impl<'r> Summary<'r> {
    pub fn of(reports: &'r [Report]) -> Self {
        let all = reports
            .iter()
            .flat_map(|report| report.submissions.iter().map(move |it| (report, it)));
        let (as_expected, failed) = all.partition(|(report, it)| report.is_as_expected(it));
        let errors = reports.iter().flat_map(|report| {
            let line = |it: &str| {
                printable_line(&format!(
                    "{}: {}",
                    report.problem,
                    it.lines().next().unwrap_or_default()
                ))
            };
            report.errors.iter().map(move |it| line(&it.message))
        });
        let left_out = Vec::from_iter(reports.iter().flat_map(|it| it.left_out.clone()));
        Self {
            failed,
            as_expected,
            errors: errors.collect(),
            left_out: Vec::from_iter(
                reasons(&left_out)
                    .iter()
                    .map(|own| printable_line(&own.shown())),
            ),
            files_left_out: left_out.len(),
            is_interrupted: reports.iter().any(|it| it.interrupted),
        }
    }

    /// Whether there is more than one thing to tell.
    pub fn is_of_several(&self) -> bool {
        let submissions = self.failed.len() + self.as_expected.len();
        submissions + self.files_left_out > 1 || self.errors.len() > 1 && submissions == 0
    }

    /// Such as `3 failed, 1 error, 296 passed and 12 left out.`
    pub fn totals(&self) -> String {
        let records = || self.as_expected.iter().map(|(_, submission)| submission);
        let unfinished = records().filter(|record| record.unfinished).count();
        let failed_as_expected = records().filter(|record| !record.passed()).count();
        let passed = self.as_expected.len() - unfinished - failed_as_expected;
        let some = |number: usize| (number > 0).then(|| count(number as u64));
        let all = [
            some(self.failed.len()).map(|count| message!("total-failed", count)),
            (!self.errors.is_empty()).then(|| plural(self.errors.len() as u64, "error")),
            some(unfinished).map(|count| message!("total-unfinished", count)),
            some(failed_as_expected).map(|count| message!("total-failed-as-expected", count)),
            Some(message!("total-passed", count = count(passed as u64))),
            some(self.files_left_out).map(|count| message!("total-left-out", count)),
        ];
        let totals = Message::listed(all.into_iter().flatten());
        if self.is_interrupted {
            return say!("totals-so-far", totals);
        }
        say!("totals", totals)
    }

    /// One line for each failure.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        (self.failed.iter()).map(|(report, it)| {
            format!(
                "{}: {}",
                narrative::location(it, blame::line(it)),
                narrative::verdict(report, it)
            )
        })
    }
}

/// The commonest first, each with one of its files.
pub fn reasons<Reason: ToMessage + PartialEq>(files: &[LeftOut<Reason>]) -> Vec<Message> {
    let mut groups: Vec<(&LeftOut<Reason>, u64)> = Vec::new();
    for file in files {
        match groups
            .iter_mut()
            .find(|(first, _)| first.reason == file.reason)
        {
            Some((_, others)) => *others += 1,
            None => groups.push((file, 0)),
        }
    }
    groups.sort_by_key(|(first, others)| (Reverse(*others), first.reason.to_message().english()));
    let line = |(LeftOut { reason, path }, others): (&LeftOut<Reason>, u64)| match others {
        0 => Message::joined([reason.to_message(), path.to_message()], ": "),
        _ => message!(
            "reason-of-many",
            reason,
            first = path,
            others = count(others)
        ),
    };
    groups.into_iter().map(line).collect()
}
