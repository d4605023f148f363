//! A stored report in the user's language, for every format but JSON.

use super::stored::{CounterexampleRecord, Report, SubmissionRecord};
use crate::locale::Locale;

impl Report {
    pub fn in_locale(&self, locale: Locale) -> Self {
        let mut report = self.clone();
        for words in of_report(&mut report) {
            self.translations.translate(words, locale);
        }
        report
    }
}

/// The fields that hold banrye's own words.
fn of_report(report: &mut Report) -> Vec<&mut String> {
    let mut all = Vec::from_iter(&mut report.warnings);
    all.extend(report.errors.iter_mut().map(|error| &mut error.message));
    all.extend(report.left_out.iter_mut().map(|file| &mut file.reason));
    all.extend(report.spec.iter_mut().flat_map(|spec| &mut spec.unread));
    all.extend(report.submissions.iter_mut().flat_map(of_submission));
    all
}

fn of_submission(record: &mut SubmissionRecord) -> Vec<&mut String> {
    let mut all = Vec::from_iter(&mut record.notes);
    all.extend(&mut record.cause);
    all.extend(&mut record.few_cases);
    all.extend(&mut record.no_edit);
    all.extend(record.grade.iter_mut().flat_map(|grade| &mut grade.breach));
    all.extend(record.warnings.iter_mut().map(|own| &mut own.message));
    all.extend(record.diagnosis.iter_mut().map(|own| &mut own.explanation));
    all.extend(record.runs.iter_mut().map(|run| &mut run.case));
    all.extend(record.counterexample.iter_mut().flat_map(of_counterexample));
    all
}

fn of_counterexample(found: &mut CounterexampleRecord) -> Vec<&mut String> {
    let mut all = vec![&mut found.size, &mut found.found_in];
    if let Some(picture) = &mut found.picture {
        all.push(&mut picture.caption);
        all.extend(&mut picture.steps);
    }
    if let Some(difference) = &mut found.difference {
        all.push(&mut difference.expected.parts[1]);
        all.push(&mut difference.output.parts[1]);
    }
    all
}
