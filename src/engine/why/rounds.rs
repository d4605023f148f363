//! The search for an edit. Each round screens the likeliest that are left, and then
//! challenges those that passed, the most natural first.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::time::{Duration, Instant};

use super::challenge::{Challenged, Challenger};
use super::evidence::Evidence;
use super::screen::{Screened, Standing, screen};
use crate::engine::diagnose::Diagnosis;
use crate::engine::edited::{Edited, Test};
use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Judge, Subject, Worker};
use crate::error::{Result, unless_problem_fails};
use crate::model::{NoEdit, Start};
use crate::program::build::Rebuild;
use crate::program::edit::{Choice, Combined, Edit, Editable};

/// So many of one build are screened in a round.
const ROUND: usize = 134;
/// How long each round builds the edits that need a build of their own.
const BUILDING_ALONE: Duration = Duration::from_millis(700);
/// A line that only failing runs reach goes before others by this many steps of `Odds`.
const WEIGHT_OF_SUSPICION: f64 = 3.0;
/// What a program that is built alone gets for starting up.
const STARTING: Duration = Duration::from_millis(500);

pub struct Rounds<'a, 'p> {
    judge: &'a Judge<'p>,
    editable: &'a Editable<'a>,
    challenger: &'a Challenger<'a, 'p>,
    observer: &'a Observer<'a>,
    deadline: Instant,
    evidence: &'a mut Evidence,
    suspicion: BTreeMap<u32, f64>,
    /// Those that need a build of their own, the likeliest first.
    alone: VecDeque<Edit>,
    tried: u64,
    challenges: u64,
    /// Every edit that has mended the counterexample.
    screened: Vec<Screened>,
    /// Once no other edit needs to be tried.
    ending: Option<Result<Diagnosis, NoEdit>>,
}

pub struct Outcome {
    pub mended: Result<Diagnosis, NoEdit>,
    pub screened: Vec<Screened>,
}

/// An edit that has mended the counterexample, and the quick way to run it, if it has one.
struct Hopeful<'e, 'p> {
    screened: Screened,
    combined: Option<(&'e Edited<'e, 'p>, Choice)>,
}

impl<'a, 'p> Rounds<'a, 'p> {
    pub fn new(
        challenger: &'a Challenger<'a, 'p>,
        evidence: &'a mut Evidence,
        deadline: Instant,
        observer: &'a Observer<'a>,
    ) -> Self {
        Self {
            judge: challenger.judge,
            editable: challenger.editable,
            challenger,
            observer,
            deadline,
            suspicion: evidence.suspicion(),
            evidence,
            alone: VecDeque::new(),
            tried: 0,
            challenges: 0,
            screened: Vec::new(),
            ending: None,
        }
    }

    pub fn run(mut self, mut edits: Vec<Edit>) -> Result<Outcome> {
        edits.sort_by(|a, b| self.cost(a).total_cmp(&self.cost(b)));
        let mut together: VecDeque<Edit>;
        (together, self.alone) = edits
            .into_iter()
            .partition(|edit| self.evidence.fails_when_combined && self.editable.can_combine(edit));
        tracing::info!(
            "{} edits to combine, {} to build alone",
            together.len(),
            self.alone.len()
        );
        while self.goes_on() && !together.is_empty() {
            for combined in self.combine(&mut together)? {
                self.try_all_of(&combined)?;
            }
        }
        while self.goes_on() && !self.alone.is_empty() {
            self.settle(Vec::new(), f64::INFINITY)?;
        }
        let (tried, unread_line) = (self.tried, self.editable.unread_line());
        let none = if self.goes_on() {
            NoEdit::NoneHeld { tried, unread_line }
        } else {
            NoEdit::OutOfTime { tried }
        };
        Ok(Outcome {
            mended: self.ending.unwrap_or(Err(none)),
            screened: self.screened,
        })
    }

    fn goes_on(&self) -> bool {
        self.ending.is_none() && Instant::now() < self.deadline
    }

    /// The lower it is, the sooner an edit is tried, and the more it is preferred.
    fn cost(&self, edit: &Edit) -> f64 {
        let own = edit
            .gate
            .and_then(|line| self.suspicion.get(&line).copied());
        let suspicion = own.unwrap_or_else(|| self.evidence.suspicion_of_any_line());
        f64::from(edit.odds as u8) - WEIGHT_OF_SUSPICION * suspicion
    }

    /// A program for each worker, out of the first edits that are `waiting`.
    fn combine(&self, waiting: &mut VecDeque<Edit>) -> Result<Vec<Combined>> {
        let mut batches = Vec::new();
        while batches.len() < self.judge.jobs() && !waiting.is_empty() {
            batches.push(Vec::from_iter(
                waiting.drain(..self.editable.room_for(&*waiting)),
            ));
        }
        let built = self
            .judge
            .map(batches, |_, edits| self.editable.combine(edits))?;
        Ok(built.into_iter().flatten().collect())
    }

    fn try_all_of(&mut self, combined: &Combined) -> Result<()> {
        let (batch, edits) = (Edited::new(self.judge, combined), &combined.edits);
        for start in (0..edits.len()).step_by(ROUND) {
            if !self.goes_on() {
                break;
            }
            if start == 0 {
                batch.warm_up(&self.evidence.tests[0])?;
            }
            let round = start..edits.len().min(start + ROUND);
            let dearest = self.cost(&edits[round.end - 1]);
            let hopefuls = self.screen_together(&batch, round)?;
            self.settle(hopefuls, dearest)?;
        }
        Ok(())
    }

    /// Challenges `hopefuls`, and with them the edits that are built alone and cost less than `bar`.
    fn settle(&mut self, mut hopefuls: Vec<Hopeful<'_, 'p>>, bar: f64) -> Result<()> {
        // A build takes long, and is not worth it for an edit that is less natural than one in hand.
        let bar = hopefuls
            .iter()
            .map(|hopeful| self.cost(&hopeful.screened.edit))
            .fold(bar, f64::min);
        hopefuls.extend(self.screen_alone(bar)?);
        hopefuls.sort_by(|a, b| {
            self.cost(&a.screened.edit)
                .total_cmp(&self.cost(&b.screened.edit))
        });
        for mut hopeful in hopefuls {
            if self.goes_on() && self.passes_all(&hopeful)? {
                hopeful.screened.standing = self.challenge(&hopeful.screened.edit)?;
            }
            self.screened.push(hopeful.screened);
        }
        Ok(())
    }

    fn screen_together<'e>(
        &mut self,
        batch: &'e Edited<'e, 'p>,
        round: Range<usize>,
    ) -> Result<Vec<Hopeful<'e, 'p>>> {
        let looks = self
            .judge
            .map(round.take_while(|_| self.goes_on()), |worker, at| {
                let passes = |test: &Test| batch.passes(worker, Choice::Edit(at), test);
                let screened = screen(&batch.combined.edits[at], &self.evidence.tests, passes)?;
                Ok(screened.map(|screened| Hopeful {
                    screened,
                    combined: Some((batch, Choice::Edit(at))),
                }))
            })?;
        Ok(self.note(looks))
    }

    /// For a while, the first of those that cost less than `bar`.
    fn screen_alone<'e>(&mut self, bar: f64) -> Result<Vec<Hopeful<'e, 'p>>> {
        let ends = self.deadline.min(Instant::now() + BUILDING_ALONE);
        let edits = self
            .alone
            .iter()
            .take_while(|edit| self.cost(edit) < bar && Instant::now() < ends);
        let looks = self.judge.map(edits, |worker, edit| {
            let screened = self.build_and_screen(worker, edit)?;
            Ok(screened.map(|screened| Hopeful {
                screened,
                combined: None,
            }))
        })?;
        self.alone.drain(..looks.len());
        Ok(self.note(looks))
    }

    fn build_and_screen(&self, worker: &mut Worker, edit: &Edit) -> Result<Option<Screened>> {
        let Some(mut runnable) = self.editable.build(edit, Rebuild::AsTheJudge)? else {
            return Ok(None);
        };
        let (tests, limits) = (&self.evidence.tests, &mut runnable.program.limits);
        limits.cpu = limits.cpu.min(STARTING + tests[0].time);
        let subject = Subject::plain(&runnable);
        let screened = screen(edit, tests, |test| {
            let trial = unless_problem_fails(worker.trial(&subject, &test.case, Start::Warm))?;
            Ok(trial.is_some_and(|trial| !trial.failed()))
        });
        worker.dismiss(&subject);
        screened
    }

    /// Counts the edits that were looked at, and gives the hopeful ones.
    fn note<'e>(&mut self, looks: Vec<Option<Hopeful<'e, 'p>>>) -> Vec<Hopeful<'e, 'p>> {
        self.tried += looks.len() as u64;
        (self.observer)(Event::TryingEdits(self.tried));
        let (hopeful, others): (Vec<_>, Vec<_>) = looks
            .into_iter()
            .flatten()
            .partition(|look| look.screened.standing == Standing::PassedTheSample);
        self.screened
            .extend(others.into_iter().map(|look| look.screened));
        hopeful
    }

    /// Whether it passes every test so far, as far as that is quick to tell. What fails it is run
    /// first from then on.
    fn passes_all(&mut self, hopeful: &Hopeful) -> Result<bool> {
        let Some((batch, choice)) = hopeful.combined else {
            return Ok(true);
        };
        let passes = |worker: &mut Worker, test: &Test| {
            if test.may_reach(hopeful.screened.edit.gate) {
                batch.passes(worker, choice, test)
            } else {
                Ok(!test.is_failed)
            }
        };
        let runs = self
            .judge
            .map_until(&self.evidence.tests[1..], passes, |is_passed| !is_passed)?;
        let has_failed = runs.last() == Some(&false);
        if has_failed {
            self.evidence.tests[1..=runs.len()].rotate_right(1);
        }
        Ok(!has_failed)
    }

    fn challenge(&mut self, edit: &Edit) -> Result<Standing> {
        (self.observer)(Event::ChallengingEdit(edit.line));
        self.challenges += 1;
        let standing = match self
            .challenger
            .challenge(edit, self.challenges, self.evidence)?
        {
            Challenged::Broken(standing) => standing,
            Challenged::Unbroken(diagnosis) => {
                self.ending = Some(Ok(diagnosis));
                Standing::Unbroken
            }
            Challenged::Undecided(no_edit) => {
                self.ending = Some(Err(no_edit));
                Standing::PassedSmallCases
            }
        };
        tracing::info!(
            "the edit `{}`: {standing:?}",
            self.editable.change(edit).after.trim()
        );
        Ok(standing)
    }
}
