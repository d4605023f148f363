//! After a package's table: a failure on its tests is shrunk, and those that passed meet new inputs.

use std::time::Duration;

use super::entrants::{Entrant, Standing};
use super::table::{Row, Table};
use crate::cli::searches::{Search, Stages};
use crate::engine::event::Event;
use crate::engine::grade::Breach;
use crate::engine::search::Settings;
use crate::error::Result;
use crate::locale::{Message, message};
use crate::model::{Agreement, Exam, FIXED, ProblemWarning};
use crate::problems::external::Package;
use crate::program::build::{Options, Source};
use crate::report::Report;

/// An accepted submission fails a new input only past so many times the limit. If that was inferred,
/// such a test would raise it, so the submission gets at least the time here too.
const MARGIN: u32 = 2;
const LEAST_IF_INFERRED: Duration = Duration::from_secs(10);
/// A test past this size is shrunk only if so short a search finds no smaller failure.
const SMALL_TEST_BYTES: u64 = 4000;
const TIME_FOR_A_SMALLER: Duration = Duration::from_secs(5);

pub struct NewInputs<'a, 'p> {
    pub search: Search<'a, 'p>,
    pub package: &'a Package,
    pub exam: &'a dyn Exam,
    pub table: &'a Table,
}

impl NewInputs<'_, '_> {
    pub fn run(&self, report: &mut Report) -> Result<()> {
        let mut settings = self.search.settings.clone();
        let lack = self.lack_of_new_inputs();
        if self.stages() != Stages::All || lack.is_some() {
            settings.cases = Some(0);
        }
        if self.stages() == Stages::All {
            report.add_warnings(&Vec::from_iter(lack.map(ProblemWarning::NotStressed)));
        }
        for row in self.table.rows.iter().filter(|row| row.error.is_none()) {
            if let Some(grade) = row
                .grade
                .as_ref()
                .filter(|grade| grade.breach == Some(Breach::Fails))
                && let Some(test) = grade.test
            {
                let is_worth_a_search =
                    !grade.verdict.is_limit() && self.exam.bytes(test) > SMALL_TEST_BYTES;
                self.shrink(row, test, is_worth_a_search.then_some(&settings), report)?;
            }
        }
        let has_corpus = settings
            .replay
            .as_ref()
            .is_some_and(|corpus| !corpus.load().cases.is_empty());
        if settings.cases == Some(0) && !has_corpus && self.stages() != Stages::SavedOnly {
            return Ok(());
        }
        let rows = self.table.rows.iter();
        let sources =
            Vec::from_iter(rows.filter_map(|row| Some(under(row, self.limit_for(row, report)?))));
        let groups = sources.chunks(self.search.command.group_size());
        if groups.len() > 1 {
            settings.share_time(groups.len() as u32);
        }
        if !sources.is_empty() {
            self.learn(&settings);
        }
        Search {
            settings: &settings,
            ..self.search
        }
        .run_each(groups, report)
    }

    fn stages(&self) -> Stages {
        self.search.command.on_packages
    }

    /// Before the clock starts, as a build is. A package's validators are often slow, and its search
    /// has no other inputs to run meanwhile.
    fn learn(&self, settings: &Settings) {
        if settings.cases != Some(0) && !settings.plan.keeps_to_own {
            self.search.progress.show(Event::Learning);
            self.search.judge.problem.learnt();
        }
    }

    /// Why none can be made and answered, if so.
    fn lack_of_new_inputs(&self) -> Option<Message> {
        let problem = self.search.judge.problem;
        if problem.families().iter().all(|family| family.name == FIXED) {
            return Some(message!("because-no-source"));
        }
        let (about, jury) = (
            problem.about(),
            self.table.jury(self.package, Agreement::Majority),
        );
        let can_answer = !jury.voters.is_empty() && (about.has_reference || about.is_interactive);
        (!can_answer).then(|| message!("because-no-accepted"))
    }

    /// From the `test` that it has failed, unless a search with `first` finds a smaller failure.
    fn shrink(
        &self,
        row: &Row,
        test: usize,
        first: Option<&Settings>,
        report: &mut Report,
    ) -> Result<()> {
        let from_the_test = Settings {
            given: vec![self.exam.load(test)?],
            replay: None,
            cases: Some(0),
            ..self.search.settings.clone()
        };
        let first = first.map(|usual| Settings {
            time: usual.time.map(|time| time.min(TIME_FOR_A_SMALLER)),
            ..usual.clone()
        });
        first.iter().for_each(|settings| self.learn(settings));
        let search = Search {
            settings: first.as_ref().unwrap_or(&from_the_test),
            fallback: first.as_ref().map(|_| &from_the_test),
            ..self.search
        };
        search.run_each([&[under(row, row.time_limit)][..]].into_iter(), report)
    }

    /// Its time limit on new inputs. `None` unless it should pass them, or should have failed and has not.
    fn limit_for(&self, row: &Row, report: &mut Report) -> Option<Duration> {
        let Entrant {
            expectation,
            standing,
            is_accepted,
            ..
        } = &row.entrant;
        let is_named = *standing == Standing::Named;
        if self.stages() == Stages::SavedOnly && is_named {
            return Some(row.time_limit);
        }
        if row.submission.built.is_err() || row.grade.is_some() && !row.has_passed() {
            return None;
        }
        let is_let_through = row
            .grade
            .as_ref()
            .is_some_and(|grade| grade.breach == Some(Breach::LetThrough));
        if is_let_through || is_named && !is_accepted {
            return Some(row.time_limit);
        }
        let solves_the_group =
            expectation.is_partial && self.package.group.is_some() && row.has_passed();
        if !solves_the_group && !expectation.must_pass(&self.package.suite.chosen()) {
            return None;
        }
        let is_checked = self
            .search
            .judge
            .problem
            .about()
            .legality_of_clean
            .is_known();
        if !is_checked && self.stages() == Stages::All {
            report.add_warnings(&[ProblemWarning::NotStressed(message!(
                "because-no-validator"
            ))]);
            return None;
        }
        let widened = row.time_limit * MARGIN;
        Some(if self.table.is_limit_inferred {
            widened.max(LEAST_IF_INFERRED)
        } else {
            widened
        })
    }
}

/// What it is built with for a search under that `time` limit.
fn under(row: &Row, time: Duration) -> (Source, Options) {
    let mut options = row.entrant.options.clone();
    options.judging.time = Some(time);
    (row.entrant.source.clone(), options)
}
