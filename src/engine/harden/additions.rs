//! A package has tests already, so a new one is worth adding only for what none of those fails.

use std::time::{Duration, Instant};

use super::Settings;
use super::pool::Pool;
use crate::engine::edited::{Edited, Test};
use crate::engine::event::{Event, Observer};
use crate::engine::judge::Judge;
use crate::error::Result;
use crate::model::Exam;
use crate::program::edit::Choice;

/// A test up to this size is among the candidates that edits are first run on.
pub const SMALL_BYTES: usize = 4000;
const TIME_FOR_THE_OTHERS: Duration = Duration::from_secs(60);

/// It holds the small tests, and never gives them out.
pub fn pool(
    judge: &Judge,
    exam: &dyn Exam,
    settings: &Settings,
    has_programs: bool,
    observer: &Observer,
) -> Result<Pool> {
    observer(Event::DrawingCandidates);
    let mut pool = Pool::new(
        settings.max_input_bytes,
        has_programs,
        settings.has_interpreted_reference,
    );
    pool.is_for_additions = true;
    let small = distinct(exam)
        .into_iter()
        .filter(|test| exam.bytes(*test) <= SMALL_BYTES as u64);
    let cases = small.map(|test| exam.load(test)).collect::<Result<_>>()?;
    pool.barred = pool.add(judge, cases)?;
    pool.draw(judge, &settings.plan, settings.cases)?;
    Ok(pool)
}

/// The small ones first.
fn distinct(exam: &dyn Exam) -> Vec<usize> {
    let mut tests = exam.suite().all();
    tests.retain(|test| exam.suite().tests[*test].twin == *test);
    tests.sort_by_cached_key(|test| exam.bytes(*test));
    tests
}

/// Those of `edits` that pass every test but those `passed` already. `None` if the time ends first.
pub fn surviving(
    judge: &Judge,
    exam: &dyn Exam,
    edited: &Edited,
    mut edits: Vec<usize>,
    passed: &[usize],
) -> Result<Option<Vec<usize>>> {
    let deadline = Instant::now() + TIME_FOR_THE_OTHERS;
    for position in distinct(exam)
        .into_iter()
        .filter(|test| !passed.contains(test))
    {
        if edits.is_empty() {
            break;
        } else if Instant::now() > deadline {
            return Ok(None);
        }
        let patient = Test::new(
            exam.load(position)?,
            false,
            judge.problem.about().limits.time,
        );
        let unedited = edited.trial(&mut judge.alone(), Choice::Unedited, &patient)?;
        let Some(unedited) = unedited.filter(|trial| !trial.failed()) else {
            return Ok(None);
        };
        let test = Test::new(patient.case, false, unedited.outcome.usage.cpu);
        let passes = judge.map(edits, |worker, edit| {
            Ok(edited
                .passes(worker, Choice::Edit(edit), &test)?
                .then_some(edit))
        })?;
        edits = passes.into_iter().flatten().collect();
    }
    Ok(Some(edits))
}
