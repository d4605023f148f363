//! A package's own tests, as the engine sees them. Everywhere, a test goes by its position.

use std::path::PathBuf;
use std::time::Duration;

use super::Case;
use crate::error::Result;
use crate::locale::Message;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Suite {
    /// In the judge's order.
    pub tests: Vec<SuiteTest>,
    pub groups: Vec<Group>,
    /// The package's own tool counts the time that a program waits, too.
    pub is_timed_by_clock: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct SuiteTest {
    /// Such as `secret/group1/03-line`.
    pub name: String,
    pub group: usize,
    /// The first test with the same files, whose run serves for this one too.
    pub twin: usize,
    /// False outside the group that the user has named.
    pub is_chosen: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Group {
    pub name: String,
    pub is_sample: bool,
    pub points: Option<f64>,
    /// Each of its tests earns a share of the points, and not only all of them together.
    pub counts_each_test: bool,
    /// The names of the groups that must pass before it earns any.
    pub needs: Vec<String>,
}

impl Suite {
    pub fn those(&self, is_wanted: impl Fn(&SuiteTest) -> bool) -> Vec<usize> {
        let positions = 0..self.tests.len();
        positions.filter(|at| is_wanted(&self.tests[*at])).collect()
    }

    pub fn all(&self) -> Vec<usize> {
        self.those(|_| true)
    }

    pub fn chosen(&self) -> Vec<usize> {
        self.those(|test| test.is_chosen)
    }

    pub fn secret(&self) -> Vec<usize> {
        self.those(|test| !self.groups[test.group].is_sample)
    }

    pub fn of_group(&self, group: usize) -> Vec<usize> {
        self.those(|test| test.group == group)
    }

    pub fn has_subtasks(&self) -> bool {
        self.groups.iter().filter(|group| !group.is_sample).count() > 1
    }
}

/// What a problem that comes from a package can do.
pub trait Exam: Sync {
    fn suite(&self) -> &Suite;

    /// With the package's own answer.
    fn load(&self, test: usize) -> Result<Case>;

    fn bytes(&self, test: usize) -> u64;

    fn has_validator(&self) -> bool;

    /// Those of the chosen tests that a validator refuses, each with the reason.
    fn illegal_tests(&self) -> Result<Vec<(usize, Message)>>;

    /// Changes when a test does.
    fn fingerprint(&self) -> String;

    /// Each of these two is called once at the most, and before any new input is answered.
    fn set_time_limit(&self, time: Duration);

    fn seat(&self, jury: &Jury);
}

/// Which of a package's submissions answer a new input, and how far they must agree.
#[derive(Debug, Clone)]
pub struct Jury {
    /// Accepted ones, the quickest first.
    pub voters: Vec<PathBuf>,
    /// Slow ones that should never be wrong. They are asked only to break a tie.
    pub witnesses: Vec<PathBuf>,
    pub agreement: Agreement,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Agreement {
    /// For judging the voters themselves. A tie goes to the first.
    Majority,
    /// None may crash or answer otherwise. One that is too slow has no say.
    Unanimous,
    /// The same, and each must keep the time limit, as a new test demands.
    UnanimousInTime,
}
