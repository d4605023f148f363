//! What a filled sheet comes to.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::sheet::Sheet;
use crate::model::{Demand, Verdict};

/// Of a score that is a sum of fractions.
const ROUNDING: f64 = 1e-6;

#[derive(Debug, Clone, Default)]
pub struct Grade {
    pub verdict: Verdict,
    /// The one that gave it that verdict, unless it has passed.
    pub test: Option<usize>,
    pub tests_run: usize,
    pub slowest: Duration,
    /// The first failure in each, or a pass of all its tests. `None` where neither was seen.
    pub groups: Vec<Option<Verdict>>,
    pub breach: Option<Breach>,
}

/// How a submission differs from what is expected of it.
#[derive(Debug, Clone, PartialEq)]
pub enum Breach {
    /// The grade's verdict, on its test, is not permitted.
    Fails,
    /// It should fail, and no test that could show that does.
    LetThrough,
    FailsOtherwise,
    PassesNoGroup,
    LacksMessage(String),
    Score {
        got: f64,
        wanted: RangeInclusive<f64>,
    },
}

impl Sheet<'_> {
    pub fn grade(&self) -> Grade {
        if self.submission.built.is_err() {
            return Grade {
                verdict: Verdict::CompileError,
                breach: Some(Breach::Fails),
                groups: vec![None; self.suite.groups.len()],
                ..Grade::default()
            };
        }
        let demands = &self.expectation.demands;
        let due = demands.iter().flat_map(|demand| self.due(demand)).copied();
        let run = BTreeSet::from_iter(due.filter(|test| self.run(*test).is_some()));
        let times = run.iter().filter_map(|test| Some(self.run(*test)?.time));
        let mut grade = Grade {
            tests_run: run.len(),
            slowest: times.max().unwrap_or_default(),
            groups: (0..self.suite.groups.len())
                .map(|group| self.of_group(group, &run))
                .collect(),
            ..Grade::default()
        };
        if self.error.is_some() {
            return grade;
        }
        let broken = demands
            .iter()
            .filter_map(|own| self.due(own).last().filter(|test| self.breaks(own, **test)));
        let broken = broken.min().copied();
        let as_required = demands
            .iter()
            .filter_map(|demand| self.required_failure(demand))
            .min();
        let is_counted_failure =
            |test: &usize| self.has_failed(*test) && !self.illegal.contains(test);
        grade.test = broken
            .or(as_required)
            .or(run.iter().copied().find(is_counted_failure));
        grade.verdict = grade
            .test
            .map_or(Verdict::Passed, |test| self.verdict(test));
        grade.breach = match broken {
            Some(_) => Some(Breach::Fails),
            None => demands.iter().find_map(|demand| self.breach_of(demand)),
        };
        if grade.breach.is_none() && self.passes_no_group(&grade) {
            grade.breach = Some(Breach::PassesNoGroup);
        }
        grade
    }

    /// Of a test that has been run.
    fn verdict(&self, test: usize) -> Verdict {
        self.run(test).map_or(Verdict::Passed, |run| run.verdict)
    }

    fn has_failed(&self, test: usize) -> bool {
        self.verdict(test) != Verdict::Passed
    }

    fn has_passed(&self, test: usize) -> bool {
        self.run(test).is_some() && !self.has_failed(test)
    }

    fn of_group(&self, group: usize, run: &BTreeSet<usize>) -> Option<Verdict> {
        let mut tests = self.suite.of_group(group);
        tests.retain(|test| self.suite.tests[*test].is_chosen);
        if let Some(test) = tests
            .iter()
            .find(|test| run.contains(test) && self.has_failed(**test))
        {
            return Some(self.verdict(*test));
        }
        let is_whole = !tests.is_empty() && tests.iter().all(|test| run.contains(test));
        is_whole.then_some(Verdict::Passed)
    }

    fn required_failure(&self, demand: &Demand) -> Option<usize> {
        let is_required =
            |test: &usize| self.has_failed(*test) && demand.required.has(self.verdict(*test));
        let tests = self.due(demand).iter().copied();
        tests
            .filter(|_| !demand.required.has(Verdict::Passed))
            .find(is_required)
    }

    /// Of a `demand` that has seen only what it permits.
    fn breach_of(&self, demand: &Demand) -> Option<Breach> {
        let tests = self.due(demand);
        if !tests
            .iter()
            .any(|test| demand.required.has(self.verdict(*test)))
        {
            if tests.iter().any(|test| self.has_failed(*test)) {
                return Some(Breach::FailsOtherwise);
            }
            return Some(Breach::LetThrough);
        }
        let said = Vec::from_iter(
            tests
                .iter()
                .filter_map(|test| self.run(*test)?.said.as_ref()),
        );
        if let Some(message) = &demand.message
            && !said.is_empty()
            && !said.iter().any(|words| words.contains(message))
        {
            return Some(Breach::LacksMessage(message.clone()));
        }
        let (wanted, got) = (demand.score.clone()?, self.score(demand)?);
        let is_within = wanted.start() - ROUNDING <= got && got <= wanted.end() + ROUNDING;
        (!is_within).then_some(Breach::Score { got, wanted })
    }

    /// Of the groups that `demand` has tests in. `None` if the package does not say what one is worth.
    fn score(&self, demand: &Demand) -> Option<f64> {
        let groups = &self.suite.groups;
        let passes = |at: usize| {
            self.suite
                .of_group(at)
                .iter()
                .all(|test| self.has_passed(*test))
        };
        let mut total = 0.0;
        for (at, group) in groups.iter().enumerate() {
            let tests = self.suite.of_group(at);
            if group.is_sample || !tests.iter().any(|test| demand.covers(*test)) {
                continue;
            }
            let mut needed =
                (0..groups.len()).filter(|other| group.needs.contains(&groups[*other].name));
            let passed = tests.iter().filter(|test| self.has_passed(**test)).count();
            let points = group.points?;
            if needed.all(passes) && (group.counts_each_test || passed == tests.len()) {
                total += points * passed as f64 / tests.len() as f64;
            }
        }
        Some(total)
    }

    /// Of a partial solution, where it has met every subtask and each is all or nothing.
    fn passes_no_group(&self, grade: &Grade) -> bool {
        let mut subtasks = self
            .suite
            .groups
            .iter()
            .zip(&grade.groups)
            .filter(|(group, _)| !group.is_sample);
        self.expectation.is_partial
            && self.suite.has_subtasks()
            && subtasks.all(|(group, verdict)| {
                !group.counts_each_test && verdict.is_some_and(|own| own != Verdict::Passed)
            })
    }
}
