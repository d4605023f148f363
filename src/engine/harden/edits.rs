//! Which candidates fail the reference once it has a small mistake in it. A mistake that few inputs
//! show marks a corner of the problem, where other people's programs go wrong too.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::{Duration, Instant};

use super::additions::{self, SMALL_BYTES};
use super::pool::Pool;
use crate::engine::edited::{Edited, Test};
use crate::engine::judge::{Judge, Worker};
use crate::error::Result;
use crate::model::{Change, Exam, FIXED, Origin};
use crate::program::edit::{Choice, Clues, Edit, Editable, Odds};

const MOST_TESTS: u64 = 1200;
const MOST_EDITS: usize = 300;
/// The budget is counted in runs, so that a seed gives the same tests on any machine. The clock
/// only stops a reference that is slow on small inputs.
const MOST_RUNS: u64 = 10_000;
const MOST_TIME: Duration = Duration::from_secs(12);
const TIME_TO_COMPLETE: Duration = Duration::from_secs(2);
const SHARE_FOR_TRACING: u32 = 3;
/// What a run is taken to need until it has been timed.
const SMALL_RUN: Duration = Duration::from_millis(10);
/// The edits that are left are run on so many tests at a time.
const AT_ONCE: usize = 12;

/// An edit of the reference that passes the samples.
pub struct Spoilt {
    pub change: Change,
    /// Places in the pool that are known to fail it.
    pub killers: Vec<usize>,
}

#[derive(Default)]
pub struct EditKills {
    pub edits: Vec<Spoilt>,
    pub was_cut_short: bool,
}

/// By the position of an edit, places in the pool.
type Killers = BTreeMap<usize, Vec<usize>>;

/// A candidate, as edits are run on it.
struct Placed {
    place: usize,
    test: Test,
}

struct Runs<'a, 'p> {
    judge: &'a Judge<'p>,
    edited: &'a Edited<'a, 'p>,
    most: u64,
    deadline: Instant,
}

/// Of a package, only the edits that pass its whole `exam`.
pub fn kills(
    judge: &Judge,
    reference: &Editable,
    pool: &Pool,
    exam: Option<&dyn Exam>,
) -> Result<EditKills> {
    let started = Instant::now();
    let Some(unedited) = reference.combine(Vec::new())? else {
        return Ok(EditKills::default());
    };
    let candidates = small_candidates(pool);
    let wanted = candidates.len();
    let traced = trace(
        judge,
        &Edited::new(judge, &unedited),
        candidates,
        started + MOST_TIME / SHARE_FOR_TRACING,
    )?;
    let was_traced_whole = traced.len() == wanted;
    let (samples, others): (Vec<Placed>, Vec<Placed>) = traced
        .into_iter()
        .flatten()
        .partition(|placed| placed.test.case.origin.family() == FIXED);
    let all = || samples.iter().chain(&others).map(|placed| &placed.test);
    let edits = likely_edits(reference, &Vec::from_iter(all()));
    let (Some(combined), Some(first)) = (reference.combine(edits)?, all().next()) else {
        return Ok(EditKills::default());
    };
    let edited = Edited::new(judge, &combined);
    edited.warm_up(first)?;
    let runs = Runs {
        judge,
        edited: &edited,
        most: pool.affordable(MOST_RUNS),
        deadline: started + MOST_TIME,
    };
    let mut killers = runs.of_survivors(&samples, &most_varied_first(others, pool))?;
    let mut was_cut_short = !was_traced_whole || !runs.has_time();
    if let Some(exam) = exam {
        was_cut_short |= !runs.keep_those_that_pass(exam, &samples, &mut killers)?;
    }
    let spoilt = killers.into_iter().map(|(edit, killers)| Spoilt {
        change: reference.change(&combined.edits[edit]),
        killers,
    });
    Ok(EditKills {
        edits: spoilt.collect(),
        was_cut_short,
    })
}

/// On the lines that `tests` reach.
fn likely_edits(reference: &Editable, tests: &[&Test]) -> Vec<Edit> {
    let lines = tests.iter().map(|test| test.lines.clone());
    let reached: Option<BTreeSet<u32>> = lines.reduce(|a, b| Some(&a? | &b?)).flatten();
    let clues = Clues::of(&Vec::from_iter(tests.iter().map(|test| &test.case)));
    let mut edits = reference.edits(&clues, reached.as_ref());
    edits.retain(|edit| edit.odds <= Odds::Uncommon && reference.can_combine(edit));
    edits.truncate(reference.room_for(&edits).min(MOST_EDITS));
    edits
}

/// The samples and the essential ones, and an even share of the others.
fn small_candidates(pool: &Pool) -> Vec<Placed> {
    let small = (0..pool.len()).filter(|&place| pool[place].case.input.len() <= SMALL_BYTES);
    let is_sure = |place: &usize| {
        pool[*place].case.origin.family() == FIXED || pool.essentials.contains(place)
    };
    let (mut places, others): (Vec<usize>, Vec<usize>) = small.partition(is_sure);
    let taken = others.len().min(pool.affordable(MOST_TESTS) as usize);
    places.extend((0..taken).map(|nth| others[nth * others.len() / taken]));
    let placed = |place: usize| Placed {
        place,
        test: Test::new(pool[place].case.clone(), false, SMALL_RUN),
    };
    places.into_iter().map(placed).collect()
}

/// Each of `candidates` with its lines and its time, until the `deadline`. `None` for one that is slow.
fn trace(
    judge: &Judge,
    unedited: &Edited,
    candidates: Vec<Placed>,
    deadline: Instant,
) -> Result<Vec<Option<Placed>>> {
    if let Some(first) = candidates.first() {
        unedited.warm_up(&first.test)?;
    }
    let due = candidates
        .into_iter()
        .take_while(|_| Instant::now() < deadline);
    judge.map(due, |worker, Placed { place, test }| {
        let Some(trace) = unedited.trace(worker, &test)? else {
            return Ok(Some(Placed { place, test }));
        };
        let timed = trace.took.map(|took| Test {
            lines: trace.lines,
            ..Test::new(test.case, false, took)
        });
        Ok(timed.map(|test| Placed { place, test }))
    })
}

/// The essential ones, and then one of each kind in turn. A kind is the lines that are run, with the
/// family, and with the answer if that is short.
fn most_varied_first(tests: Vec<Placed>, pool: &Pool) -> Vec<Placed> {
    const SHORT_ANSWER: usize = 4;
    let mut seen = HashMap::new();
    let mut turns = Vec::from_iter(tests.into_iter().map(|placed| {
        let answer = Some(placed.test.case.expected().to_owned())
            .filter(|answer| answer.len() <= SHORT_ANSWER);
        let kind = (
            placed.test.lines.clone(),
            answer,
            placed.test.case.origin.family().to_owned(),
        );
        let turn: &mut usize = seen.entry(kind).or_default();
        *turn += 1;
        let is_essential = pool.essentials.contains(&placed.place);
        (if is_essential { 0 } else { *turn }, placed)
    }));
    turns.sort_by_key(|(turn, _)| *turn);
    turns.into_iter().map(|(_, placed)| placed).collect()
}

impl Runs<'_, '_> {
    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// Each edit that passes the `samples`, with the places of those `others` that are seen to fail it.
    fn of_survivors(&self, samples: &[Placed], others: &[Placed]) -> Result<Killers> {
        let all = Vec::from_iter(0..self.edited.combined.edits.len());
        let mut killers = Killers::new();
        for (edit, killer) in self.first_killers(&all, samples)? {
            if killer.is_none() {
                killers.insert(edit, Vec::new());
            }
        }
        self.find_one_for_each(&mut killers, others)?;
        self.complete(&mut killers, others)?;
        Ok(killers)
    }

    /// False if that could not be told in time, and none is kept. One that nothing fails is not run.
    fn keep_those_that_pass(
        &self,
        exam: &dyn Exam,
        samples: &[Placed],
        killers: &mut Killers,
    ) -> Result<bool> {
        let position = |placed: &Placed| match placed.test.case.origin {
            Origin::Test { position, .. } => Some(position),
            _ => None,
        };
        let passed = Vec::from_iter(samples.iter().filter_map(position));
        killers.retain(|_, places| !places.is_empty());
        let edits = killers.keys().copied().collect();
        let surviving = additions::surviving(self.judge, exam, self.edited, edits, &passed)?;
        killers.retain(|edit, _| surviving.as_ref().is_some_and(|own| own.contains(edit)));
        Ok(surviving.is_some())
    }

    fn find_one_for_each(&self, killers: &mut Killers, tests: &[Placed]) -> Result<()> {
        let mut runs = 0;
        for tests in tests.chunks(AT_ONCE) {
            if runs >= self.most || !self.has_time() {
                break;
            }
            let left = killers.iter().filter(|(_, places)| places.is_empty());
            let left = Vec::from_iter(left.map(|(edit, _)| *edit));
            for edit in &left {
                runs += tests
                    .iter()
                    .filter(|placed| self.reaches(*edit, placed))
                    .count() as u64;
            }
            for (edit, killer) in self.first_killers(&left, tests)? {
                killers.entry(edit).or_default().extend(killer);
            }
        }
        Ok(())
    }

    /// Runs each edit that has failed on every test that has failed one, so that the cover has a choice.
    fn complete(&self, killers: &mut Killers, tests: &[Placed]) -> Result<()> {
        let places = BTreeSet::from_iter(killers.values().flatten().copied());
        let useful = Vec::from_iter(tests.iter().filter(|placed| places.contains(&placed.place)));
        let failed = killers.iter_mut().filter(|(_, places)| !places.is_empty());
        let due = failed.take_while(|_| Instant::now() < self.deadline + TIME_TO_COMPLETE);
        self.judge.map(due, |worker, (edit, places)| {
            for placed in &useful {
                if !places.contains(&placed.place) && self.kills(worker, *edit, placed)? {
                    places.push(placed.place);
                }
            }
            Ok(())
        })?;
        Ok(())
    }

    /// Each of `edits`, with the place of the first of `tests` that fails it. It ends with the time.
    fn first_killers(
        &self,
        edits: &[usize],
        tests: &[Placed],
    ) -> Result<Vec<(usize, Option<usize>)>> {
        let due = edits.iter().copied().take_while(|_| self.has_time());
        self.judge.map(due, |worker, edit| {
            for placed in tests {
                if self.kills(worker, edit, placed)? {
                    return Ok((edit, Some(placed.place)));
                }
            }
            Ok((edit, None))
        })
    }

    fn reaches(&self, edit: usize, placed: &Placed) -> bool {
        placed.test.may_reach(self.edited.combined.edits[edit].gate)
    }

    fn kills(&self, worker: &mut Worker, edit: usize, placed: &Placed) -> Result<bool> {
        Ok(self.reaches(edit, placed)
            && !self
                .edited
                .passes(worker, Choice::Edit(edit), &placed.test)?)
    }
}
