//! A submission's grade on a package's tests → its record in the stored report.

use std::time::Duration;

use super::stored::{Report, SubmissionRecord};
use super::stored_package::GradeRecord;
use super::words;
use crate::engine::grade::{Breach, Grade};
use crate::engine::search::Judged;
use crate::locale::{Message, message};
use crate::model::{Expectation, Note, Problem, Suite, Verdict};
use crate::program::build::Submission;

pub struct Graded<'a> {
    pub submission: &'a Submission,
    pub name: &'a str,
    pub expectation: &'a Expectation,
    /// `None` where another shard runs the tests.
    pub grade: Option<&'a Grade>,
    pub is_unfinished: bool,
    pub time_limit: Duration,
    pub notes: &'a [Note],
}

impl Report {
    /// In the order of `all`. What a search has recorded of a submission is kept.
    pub fn add_grades(&mut self, problem: &dyn Problem, suite: &Suite, all: &[Graded]) {
        self.add_about(problem.about());
        let mut searched = std::mem::take(&mut self.submissions);
        for graded in all {
            let path = graded.submission.source.name();
            let mut record = match searched.iter().position(|record| record.path == path) {
                Some(at) => searched.remove(at),
                None => self.record_of(problem, Judged::new(graded.submission)),
            };
            self.add_limit(&mut record, graded);
            if let Some(grade) = graded.grade {
                self.add_grade(&mut record, graded, grade, suite);
            }
            self.submissions.push(record);
        }
        let most = self.submissions.iter().map(|record| record.cases).max();
        self.cases = most.unwrap_or_default();
    }

    /// An accepted submission is searched under a wider limit than its own.
    fn add_limit(&mut self, record: &mut SubmissionRecord, graded: &Graded) {
        let (limit, mut notes) = (graded.time_limit.as_secs_f64(), graded.notes.to_vec());
        if record.passed() {
            record.time_limit_seconds = Some(limit);
            let slowest = record
                .runs
                .iter()
                .map(|run| run.seconds)
                .fold(0.0, f64::max);
            if slowest > limit {
                notes.push(Note::OverTheLimit(Duration::from_secs_f64(slowest)));
            }
        }
        for note in notes {
            let note = self.translations.store(words::note(note));
            if !record.notes.contains(&note) {
                record.notes.push(note);
            }
        }
    }

    fn add_grade(
        &mut self,
        record: &mut SubmissionRecord,
        graded: &Graded,
        grade: &Grade,
        suite: &Suite,
    ) {
        let test = grade.test.map(|test| suite.tests[test].name.clone());
        let label = &graded.expectation.label;
        let breach = grade
            .breach
            .as_ref()
            .map(|own| breach(own, grade.verdict, test.as_deref(), label));
        if record.passed() {
            record.verdict = grade.verdict;
        }
        record.expected_verdict = match grade.breach {
            None => Some(grade.verdict).filter(|verdict| *verdict != Verdict::Passed),
            Some(_) => graded.expectation.required_failure(),
        };
        record.unfinished = record.passed() && (record.unfinished || graded.is_unfinished);
        record.cases += grade.tests_run as u64;
        if record.cases == grade.tests_run as u64 {
            record.few_cases = None;
        }
        record.grade = Some(GradeRecord {
            name: graded.name.to_owned(),
            expected: label.clone(),
            verdict: grade.verdict,
            test,
            tests: grade.tests_run as u64,
            seconds: grade.slowest.as_secs_f64(),
            groups: grade.groups.clone(),
            breach: breach.map(|words| self.translations.store(words)),
            let_through: grade.breach == Some(Breach::LetThrough),
        });
    }
}

fn breach(breach: &Breach, verdict: Verdict, test: Option<&str>, label: &str) -> Message {
    let own = match test {
        Some(test) => message!("verdict-on-test", verdict = words::verdict(verdict), test),
        None => words::verdict(verdict),
    };
    match breach {
        Breach::Fails if label.is_empty() => own,
        Breach::Fails | Breach::FailsOtherwise => message!("breach-other-verdict", own, label),
        Breach::LetThrough => message!("breach-let-through", label),
        Breach::PassesNoGroup => message!("breach-no-group", label),
        Breach::LacksMessage(words) => message!("breach-message", own, words),
        Breach::Score { got, wanted } => {
            let mut ends = vec![wanted.start().to_string(), wanted.end().to_string()];
            ends.dedup();
            message!(
                "breach-score",
                got = got.to_string(),
                wanted = ends.join("–")
            )
        }
    }
}
