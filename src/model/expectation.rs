//! What a package expects of a submission on its tests. Every format's words become [`Demand`]s.

use std::ops::RangeInclusive;

use super::{Suite, Verdict, Verdicts};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Expectation {
    /// In the package's own words, such as `wrong_answer`.
    pub label: String,
    /// All must hold.
    pub demands: Vec<Demand>,
    /// It is meant to solve some subtasks, and the package does not say which.
    pub is_partial: bool,
    /// The tests on which its time counts towards a limit that is not stated.
    pub timed: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Demand {
    /// In order.
    pub tests: Vec<usize>,
    /// Each of them must get one of these.
    pub permitted: Verdicts,
    /// One of them must get one of these.
    pub required: Verdicts,
    pub depth: Depth,
    /// What the checker must say of one of them.
    pub message: Option<String>,
    /// Of their groups together.
    pub score: Option<RangeInclusive<f64>>,
}

/// How far a demand's tests are run once a required failure has been seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    NoFurther,
    /// A later one may get a verdict that is not permitted, but each time-out costs a whole limit.
    UntilTimeOut,
    ToTheEnd,
}

impl Demand {
    /// One that only has them run, up to the first failure.
    pub fn free(tests: Vec<usize>) -> Self {
        Self {
            tests,
            permitted: Verdicts::ANY,
            required: Verdicts::ANY,
            depth: Depth::NoFurther,
            message: None,
            score: None,
        }
    }

    /// A pass is always `permitted` too.
    pub fn new(tests: Vec<usize>, permitted: Verdicts, required: Verdicts) -> Self {
        let mut demand = Self {
            permitted: permitted.with(Verdict::Passed),
            required,
            ..Self::free(tests)
        };
        if demand.permitted != Verdicts::ANY {
            demand.depth = Depth::UntilTimeOut;
        }
        demand
    }

    pub fn covers(&self, test: usize) -> bool {
        self.tests.binary_search(&test).is_ok()
    }

    /// Whether its later tests need no run, once one has got a `verdict` that it permits.
    pub fn is_settled_by(&self, verdict: Verdict) -> bool {
        let is_deep_enough = match self.depth {
            Depth::NoFurther => verdict != Verdict::Passed,
            Depth::UntilTimeOut => verdict == Verdict::TimeLimit,
            Depth::ToTheEnd => false,
        };
        is_deep_enough && self.required.has(verdict)
    }

    /// On its chosen tests alone. What it requires may lie among the others.
    fn narrowed(&self, suite: &Suite) -> Self {
        let mut tests = self.tests.clone();
        tests.retain(|test| suite.tests[*test].is_chosen);
        if tests == self.tests {
            return self.clone();
        }
        Self {
            permitted: self.permitted,
            ..Self::free(tests)
        }
    }
}

impl Expectation {
    pub fn new(label: &str, demands: Vec<Demand>) -> Self {
        Self {
            label: label.to_owned(),
            demands,
            ..Self::default()
        }
    }

    /// Of a user's own program, which gets a verdict for each subtask.
    pub fn to_pass(suite: &Suite) -> Self {
        let mut sets = vec![suite.all()];
        if suite.has_subtasks() {
            sets = Vec::from_iter((0..suite.groups.len()).map(|group| suite.of_group(group)));
        }
        let to_pass = |tests| Demand::new(tests, Verdicts::PASSED, Verdicts::ANY);
        Self::new("", sets.into_iter().map(to_pass).collect())
    }

    pub fn partial(label: &str, suite: &Suite) -> Self {
        let some_failure = Demand::new(suite.secret(), Verdicts::ANY, Verdicts::FAILED);
        let mut expectation = Self::new(label, vec![some_failure]);
        expectation.is_partial = true;
        expectation.run_each_group(suite);
        expectation
    }

    /// As far as its points are in question.
    pub fn run_each_group(&mut self, suite: &Suite) {
        let has_score = self.demands.iter().any(|demand| demand.score.is_some());
        for (at, group) in suite.groups.iter().enumerate() {
            let mut demand = Demand::free(suite.of_group(at));
            if group.counts_each_test && has_score {
                demand.depth = Depth::ToTheEnd;
            }
            self.demands.push(demand);
        }
    }

    /// What is left of it on the chosen tests.
    pub fn narrowed(&self, suite: &Suite) -> Self {
        let mut demands = Vec::from_iter(self.demands.iter().map(|own| own.narrowed(suite)));
        demands.retain(|demand| !demand.tests.is_empty());
        if demands.is_empty() {
            demands.push(Demand::free(suite.chosen()));
        }
        Self {
            demands,
            ..self.clone()
        }
    }

    pub fn permits(&self, test: usize, verdict: Verdict) -> bool {
        let mut own = self.demands.iter().filter(|demand| demand.covers(test));
        own.all(|demand| demand.permitted.has(verdict))
    }

    pub fn must_pass(&self, tests: &[usize]) -> bool {
        let demands_a_pass = |test: usize| {
            let mut own = self.demands.iter().filter(|demand| demand.covers(test));
            own.any(|demand| demand.permitted == Verdicts::PASSED)
        };
        tests.iter().all(|test| demands_a_pass(*test))
    }

    /// Whether it may fail on `tests`, but never by its answer.
    pub fn is_never_wrong(&self, tests: &[usize]) -> bool {
        let may_be_wrong = |test: &usize| self.permits(*test, Verdict::WrongAnswer);
        !tests.iter().any(may_be_wrong)
    }

    /// A failure that some test must give it.
    pub fn required_failure(&self) -> Option<Verdict> {
        let mut required = self.demands.iter().map(|demand| demand.required);
        required
            .find(|own| !own.has(Verdict::Passed))?
            .usual_failure()
    }
}
