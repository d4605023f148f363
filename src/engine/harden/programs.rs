//! Which cases fail a given wrong program.

use super::goals::Goals;
use super::pool::{AT_ONCE, Pool};
use super::{Settings, select};
use crate::engine::judge::{Judge, Subject, Trial, Worker};
use crate::error::Result;
use crate::model::{Case, References, Verdict};
use crate::program::run::Start;

/// So many leave the cover a free choice.
const ENOUGH_KILLERS: usize = 60;

/// The places in `pool` that fail `subject`. If none does, further cases are searched for one.
pub fn killers(
    judge: &Judge,
    subject: &Subject,
    pool: &mut Pool,
    goals: &Goals,
    settings: &Settings,
) -> Result<Vec<usize>> {
    // The tests that would be chosen anyway go first, since a kill by one of them takes no room.
    let likely = select::select(goals, pool, settings.max_tests);
    let others: Vec<usize> = (0..pool.len()).filter(|at| !likely.contains(at)).collect();
    let mut killers = Vec::new();
    for places in [&likely[..]]
        .into_iter()
        .chain(others.chunks(AT_ONCE as usize))
    {
        let cases = places.iter().map(|&at| &pool[at].case);
        let failures = failures(judge, subject, cases, Start::Warm)?;
        killers.extend(failures.iter().map(|(at, _)| places[*at]));
        if killers.len() >= ENOUGH_KILLERS || failures.iter().any(|(_, trial)| trial.is_slow) {
            break;
        }
    }
    let mut starts = (pool.mixed()..settings.cases).step_by(AT_ONCE as usize);
    while let Some(start) = starts.next().filter(|_| killers.is_empty()) {
        let indices = start..settings.cases.min(start + AT_ONCE);
        let cases = judge.generate(&settings.plan, indices, References::Fast)?;
        let failing = failures(judge, subject, cases.iter(), Start::Warm)?.into_iter();
        killers = pool.add(judge, failing.map(|(at, _)| cases[at].clone()).collect())?;
    }
    Ok(killers)
}

/// The `tests` that fail `subject`, each confirmed, and how many were run: a slow failure is the last.
pub fn confirmed_kills(
    judge: &Judge,
    subject: &Subject,
    tests: &[&Case],
) -> Result<(Vec<(usize, Verdict)>, usize)> {
    let (mut kills, mut run, mut has_ended) = (Vec::new(), 0, false);
    while run < tests.len() && !has_ended {
        let start = std::mem::replace(&mut run, tests.len());
        for (at, trial) in failures(judge, subject, tests[start..].iter().copied(), Start::Cold)? {
            let failure = judge.confirm(subject, tests[start + at], &trial)?;
            if trial.is_slow {
                (run, has_ended) = (start + at + 1, failure.is_some());
            }
            kills.extend(failure.map(|failure| (start + at, failure.verdict())));
        }
    }
    judge.dismiss(subject);
    Ok((kills, run))
}

/// The positions in `cases` that fail in a new process, up to the first slow one.
fn failures<'c>(
    judge: &Judge,
    subject: &Subject,
    cases: impl Iterator<Item = &'c Case> + Send,
    start: Start,
) -> Result<Vec<(usize, Trial)>> {
    let trial = |worker: &mut Worker, case| match worker.trial(subject, case, start)? {
        trial if trial.failed() && trial.outcome.start == Start::Warm => {
            worker.audit(subject, case)
        }
        trial => Ok(trial),
    };
    let trials = judge.map_until(cases, trial, |trial| trial.failed() && trial.is_slow)?;
    let numbered = trials.into_iter().enumerate();
    Ok(numbered.filter(|(_, trial)| trial.failed()).collect())
}
