//! Which inputs fail a given wrong program.

use super::candidates::{self, MIXED, Pool};
use super::goals::Goals;
use super::{ChosenTest, Settings, select};
use crate::engine::judge::{Judge, Start, Subject, Test, Trial, Verdict, Worker};
use crate::error::Result;
use crate::model::References;

/// So many leave the cover a free choice.
const ENOUGH_KILLERS: usize = 60;
const AT_ONCE: usize = 100;

/// The places in `pool` that fail `subject`. If none does, further cases are searched for one.
pub fn killers(
    judge: &Judge,
    subject: &Subject,
    pool: &mut Pool,
    goals: &Goals,
    settings: &Settings,
) -> Result<Vec<usize>> {
    // The tests that would be chosen anyway go first, since a kill by one of them takes no room.
    let mut order = select::select(goals, pool, settings.max_tests);
    let likely = order.len();
    let others: Vec<usize> = (0..pool.len())
        .filter(|place| !order.contains(place))
        .collect();
    order.extend(others);

    let mut killers = Vec::new();
    for places in [&order[..likely]]
        .into_iter()
        .chain(order[likely..].chunks(AT_ONCE))
    {
        let tests: Vec<Test> = places
            .iter()
            .map(|&at| Test {
                input: pool[at].input.clone(),
                expected: pool[at].expected.clone(),
            })
            .collect();
        let failures = failures(judge, subject, &tests)?;
        killers.extend(failures.iter().map(|(at, _)| places[*at]));
        if killers.len() >= ENOUGH_KILLERS || failures.iter().any(|(_, trial)| is_costly(trial)) {
            break;
        }
    }
    for start in (MIXED..settings.cases).step_by(AT_ONCE) {
        if !killers.is_empty() {
            break;
        }
        let cases = candidates::generate(
            judge,
            &settings.plan,
            start..settings.cases.min(start + AT_ONCE as u64),
        )?;
        let tests = judge.map(&cases, |worker, case| {
            worker.test(case.input.clone(), References::Fast)
        })?;
        let failing = failures(judge, subject, &tests)?
            .into_iter()
            .map(|(at, _)| cases[at].clone());
        killers = pool.add(judge, failing.collect())?;
    }
    Ok(killers)
}

/// The chosen tests that fail `subject` in new processes. It stops at a costly one, such as a time-out.
pub fn confirmed_kills(
    judge: &Judge,
    subject: &Subject,
    chosen: &[ChosenTest],
) -> Result<Vec<(usize, Verdict)>> {
    let mut kills = Vec::new();
    let trials = judge.map_until(
        chosen,
        |worker, chosen| worker.trial(subject, &chosen.test, Start::Cold),
        is_costly,
    )?;
    for (at, trial) in trials
        .iter()
        .enumerate()
        .filter(|(_, trial)| trial.failed())
    {
        let failure = judge.confirm(subject, &chosen[at].test.input, trial)?;
        kills.extend(failure.map(|failure| (at, failure.verdict)));
    }
    judge.dismiss(subject);
    Ok(kills)
}

/// The positions in `tests` that fail, up to the first costly one.
fn failures(judge: &Judge, subject: &Subject, tests: &[Test]) -> Result<Vec<(usize, Trial)>> {
    let trial = |worker: &mut Worker, test: &Test| {
        let trial = worker.trial(subject, test, Start::Warm)?;
        if trial.failed() && trial.outcome.is_warm() {
            worker.audit(subject, test)
        } else {
            Ok(trial)
        }
    };
    let trials = judge.map_until(tests, trial, is_costly)?;
    Ok(trials
        .into_iter()
        .enumerate()
        .filter(|(_, trial)| trial.failed())
        .collect())
}

fn is_costly(trial: &Trial) -> bool {
    trial.failed() && trial.is_slow
}
