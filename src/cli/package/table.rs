//! A package's tests: which are legal, the time limit, and each entrant's grade.

use std::time::Duration;

use super::entrants::{Entrant, Standing};
use crate::engine::event::Event;
use crate::engine::grade::{Grade, Grader, Sheet};
use crate::error::{Error, Result};
use crate::locale::Message;
use crate::model::{Agreement, Demand, Depth, Expectation, Jury, Note, Verdict, interrupt};
use crate::problems::external::Package;
use crate::program::build::{Builder, Submission};

/// The limit under which submissions are timed, where the real one depends on them.
const WHILE_TIMED: Duration = Duration::from_secs(30);
/// A stated limit is so many times as long for CPython, where it was meant for PyPy.
const WITHOUT_PYPY: u32 = 5;

pub struct Row {
    pub entrant: Entrant,
    pub submission: Submission,
    /// What it is held to in this run. With none, it is not run on the tests.
    pub expectation: Option<Expectation>,
    pub grade: Option<Grade>,
    pub time_limit: Duration,
    pub notes: Vec<Note>,
    pub error: Option<Error>,
}

pub struct Table {
    pub rows: Vec<Row>,
    pub time_limit: Duration,
    pub is_limit_inferred: bool,
    pub illegal_tests: Vec<(usize, Message)>,
}

pub struct Examiner<'a, 'p> {
    pub grader: Grader<'a, 'p>,
    pub package: &'a Package,
    pub builder: &'a Builder,
    /// The user's, or else the package's.
    pub stated_limit: Option<Duration>,
}

impl Row {
    pub fn new(entrant: Entrant, submission: Submission, expectation: Option<Expectation>) -> Self {
        Self {
            entrant,
            submission,
            expectation,
            grade: None,
            time_limit: Duration::ZERO,
            notes: Vec::new(),
            error: None,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.error.is_none()
            && self
                .grade
                .as_ref()
                .is_some_and(|grade| grade.verdict == Verdict::Passed)
    }

    /// Whether no test has shown anything against it.
    fn is_sound(&self) -> bool {
        let has_failed = self
            .grade
            .as_ref()
            .is_some_and(|grade| grade.breach.is_some());
        self.submission.built.is_ok() && self.error.is_none() && !has_failed
    }
}

impl Examiner<'_, '_> {
    pub fn examine(&self, mut rows: Vec<Row>) -> Result<Table> {
        let exam = self.grader.exam;
        let mut illegal_tests = Vec::new();
        if rows.iter().any(|row| row.expectation.is_some()) {
            (self.grader.observer)(Event::Validating);
            illegal_tests = exam.illegal_tests()?;
        }
        let illegal = Vec::from_iter(illegal_tests.iter().map(|(test, _)| *test));
        let submissions = Vec::from_iter(rows.iter().map(|row| row.submission.clone()));
        let mut sheets = Vec::from_iter(
            submissions
                .iter()
                .map(|own| Sheet::new(own, exam.suite(), &illegal)),
        );
        let time_limit = match self.stated_limit {
            Some(stated) => stated,
            None => self.inferred_limit(&rows, &mut sheets)?,
        };
        exam.set_time_limit(time_limit);
        for (row, sheet) in rows.iter_mut().zip(&mut sheets) {
            row.time_limit = time_limit;
            if row.entrant.lacks_pypy
                && self.package.inference.is_none()
                && row.entrant.options.judging.time.is_none()
            {
                row.time_limit *= WITHOUT_PYPY;
                row.notes.push(Note::WithoutPyPy(WITHOUT_PYPY));
            }
            sheet.time_limit = row.time_limit;
            sheet.expectation = row.expectation.clone().unwrap_or_default();
        }
        self.grader.fill(&mut sheets)?;
        for (row, sheet) in rows.iter_mut().zip(sheets) {
            row.grade = row.expectation.as_ref().map(|_| sheet.grade());
            row.notes.extend(sheet.notes);
            row.error = sheet.error;
        }
        rows.retain(|row| row.entrant.standing != Standing::Timed);
        Ok(Table {
            rows,
            time_limit,
            is_limit_inferred: self.stated_limit.is_none(),
            illegal_tests,
        })
    }

    /// The runs stay on the `sheets`. Where nobody needs them, the cache may have the result.
    fn inferred_limit(&self, rows: &[Row], sheets: &mut [Sheet]) -> Result<Duration> {
        let inference = self
            .package
            .inference
            .expect("a package has a limit or a rule for it");
        let is_timed = |row: &&Row| !row.entrant.expectation.timed.is_empty();
        let mut measure = || {
            for (row, sheet) in rows.iter().zip(sheets.iter_mut()) {
                let mut demand = Demand::free(row.entrant.expectation.timed.clone());
                demand.depth = Depth::UntilTimeOut;
                (sheet.expectation, sheet.time_limit) =
                    (Expectation::new("", vec![demand]), WHILE_TIMED);
            }
            self.grader.fill(sheets)?;
            interrupt::check()?;
            Ok(sheets.iter().map(Sheet::slowest).max().unwrap_or_default())
        };
        if rows
            .iter()
            .filter(is_timed)
            .any(|row| row.expectation.is_some())
        {
            return Ok(inference.limit(measure()?));
        }
        let programs = rows
            .iter()
            .filter(is_timed)
            .flat_map(|row| &row.submission.built);
        let programs = Vec::from_iter(programs.map(|runnable| &runnable.fingerprint));
        let key = ("slowest", programs, self.grader.exam.fingerprint());
        Ok(inference.limit(self.builder.remembered(key, measure)?))
    }
}

impl Table {
    /// The accepted submissions of `package` that have not failed here, the quickest first. One that the
    /// user has named comes last: the first gives the answer in a tie, and would pass by its own word.
    pub fn jury(&self, package: &Package, agreement: Agreement) -> Jury {
        let all = package.suite.all();
        let mut members = Vec::new();
        for entry in &package.entries {
            let is_its_row = |row: &&Row| row.entrant.source == entry.program.source();
            let row = self.rows.iter().find(is_its_row);
            let grade = row.and_then(|row| row.grade.as_ref());
            if row.is_none_or(Row::is_sound) && entry.expectation.is_never_wrong(&all) {
                let is_named = row.is_some_and(|row| row.entrant.standing == Standing::Named);
                let slowest = grade.map(|grade| coarsely(grade.slowest));
                members.push(((is_named, slowest), entry));
            }
        }
        members.sort_by_key(|(rank, _)| *rank);
        let (mut voters, mut witnesses) = (Vec::new(), Vec::new());
        for (_, entry) in members {
            let seats = if entry.expectation.must_pass(&all) {
                &mut voters
            } else {
                &mut witnesses
            };
            seats.push(entry.program.path.clone());
        }
        Jury {
            voters,
            witnesses,
            agreement,
        }
    }
}

/// The order of the voters decides whose answer is shown in a tie, so it should not turn on a few milliseconds.
fn coarsely(time: Duration) -> u32 {
    const STEP: Duration = Duration::from_millis(250);
    (time.div_duration_f64(STEP) as u32 + 1).ilog2()
}
