//! Choosing a small test set by what it kills: fault models, edits of the reference, and the wrong
//! programs given.

mod additions;
mod climbs;
mod edits;
mod export;
pub mod goals;
mod pool;
mod programs;
pub mod select;

pub use export::{Format, kattis_descriptions, numbered};

use std::collections::HashMap;

use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Judge, Subject};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Case, Legality, Mistake, Plan, References, Verdict};
use crate::program::build::Submission;
use crate::program::edit::Editable;
use goals::{Goal, Goals};
use pool::Pool;

#[derive(Debug, Clone)]
pub struct Settings {
    pub plan: Plan,
    pub max_tests: usize,
    /// How many cases of the usual mix to try on a program that nothing else fails.
    pub cases: u64,
    /// Also climb on each program's measured time, which does not repeat.
    pub climb_time: bool,
    /// The format's cap on one input.
    pub max_input_bytes: usize,
    pub has_interpreted_reference: bool,
}

#[derive(Debug)]
pub struct TestSet<'s> {
    /// From small to large, each with the goals that it meets.
    pub tests: Vec<(Case, Vec<Goal>)>,
    pub mistakes: Vec<MistakeKills>,
    pub programs: Vec<ProgramKills<'s>>,
    pub candidates: usize,
    /// Whether a slow reference ended a step early, so that the seed may not give these tests again.
    pub was_cut_short: bool,
}

#[derive(Debug)]
pub struct ProgramKills<'s> {
    pub program: &'s Submission,
    /// The tests that it fails, all confirmed.
    pub tests: Vec<(usize, Verdict)>,
    /// The tests from this one on were not run.
    pub run: usize,
}

#[derive(Debug)]
pub struct MistakeKills {
    pub mistake: Mistake,
    /// The tests that fail at least one variant.
    pub tests: Vec<usize>,
    pub every_variant_fails: bool,
    /// Whether any candidate fails it. An edit that none does may be no mistake at all.
    pub can_fail: bool,
}

/// For a package, only the tests that add a failure to its own.
pub fn harden<'s>(
    judge: &Judge,
    submissions: &'s [Submission],
    reference: Option<&Editable>,
    settings: &Settings,
    observer: &Observer,
) -> Result<TestSet<'s>> {
    judge.problem.check_plan(&settings.plan)?;
    let subject = |submission: &'s Submission| submission.built.as_ref().ok().map(Subject::plain);
    let subjects: Vec<_> = submissions
        .iter()
        .map(|submission| (submission, subject(submission)))
        .collect();
    let (has_programs, exam) = (!submissions.is_empty(), judge.problem.exam());
    let (mut pool, mut goals) = match &exam {
        Some(exam) => {
            let pool = additions::pool(judge, &**exam, settings, has_programs, observer)?;
            (pool, Goals::default())
        }
        None => prepare(judge, settings, has_programs, observer)?,
    };
    let mut was_cut_short = pool.was_cut_short;
    if let Some(reference) = reference {
        observer(Event::RunningEdits);
        let kills = edits::kills(judge, reference, &pool, exam.as_deref())?;
        was_cut_short |= kills.was_cut_short;
        goals.add_edits(kills.edits);
    }
    for (submission, subject) in &subjects {
        if let Some(subject) = subject {
            let name = submission.source.name();
            observer(Event::FindingTestsThatFail(&name));
            add_goals_of(judge, subject, name, &mut pool, &mut goals, settings)?;
        }
    }

    observer(Event::ChoosingTests);
    let (chosen, cases): (Vec<usize>, Vec<Case>) =
        choose(judge, &goals, &mut pool, settings.max_tests)?
            .into_iter()
            .unzip();
    let tests = Vec::from_iter(
        cases
            .into_iter()
            .zip(chosen.iter().map(|&at| goals.met_by(at))),
    );
    let cases: Vec<&Case> = tests.iter().map(|(case, _)| case).collect();
    let programs = subjects.iter().map(|(submission, subject)| {
        let kills =
            (subject.as_ref()).map(|subject| programs::confirmed_kills(judge, subject, &cases));
        let (tests, run) = kills.transpose()?.unwrap_or_default();
        Ok(ProgramKills {
            program: submission,
            tests,
            run,
        })
    });
    Ok(TestSet {
        programs: programs.collect::<Result<_>>()?,
        mistakes: mistake_kills(&goals, &chosen),
        was_cut_short,
        candidates: pool.len(),
        tests,
    })
}

/// For the wrong program called `name`.
fn add_goals_of(
    judge: &Judge,
    subject: &Subject,
    name: String,
    pool: &mut Pool,
    goals: &mut Goals,
    settings: &Settings,
) -> Result<()> {
    if settings.climb_time {
        let slowest = climbs::on_time(judge, subject, pool, settings.plan.seed)?;
        goals.add(Goal::Slowest(name), pool.add(judge, vec![slowest])?);
    }
    let killers = programs::killers(judge, subject, pool, goals, settings)?;
    goals.add(Goal::Program, killers);
    judge.dismiss(subject);
    Ok(())
}

/// The tests with their places, from small to large. Every reference has given each answer; a grown
/// input that they are in doubt on makes way for another.
fn choose(
    judge: &Judge,
    goals: &Goals,
    pool: &mut Pool,
    most: usize,
) -> Result<Vec<(usize, Case)>> {
    let mut vouched = HashMap::new();
    loop {
        let mut chosen = select::select(goals, pool, most);
        chosen.sort_by_key(|&at| (pool[at].size, at));
        let new = Vec::from_iter(
            chosen
                .iter()
                .copied()
                .filter(|at| !vouched.contains_key(at)),
        );
        if new.is_empty() {
            return Ok(Vec::from_iter(
                chosen.iter().filter_map(|at| vouched.remove_entry(at)),
            ));
        }
        let cases = judge.map(&new, |worker, &at| {
            let case = pool[at].case.clone();
            if !worker.session.is_clean(&case.input)? {
                return Err(Error::problem(
                    message!("generated-test-illegal"),
                    Some(&case.input),
                ));
            }
            // A quick try, which a reference that is too slow for it is not given twice.
            let case = if pool.is_unanswered(at) {
                worker.solve(case, References::Fast)?
            } else {
                case
            };
            if case.is_beyond_reference() {
                return Ok(case);
            }
            worker.solve(case, References::Both)
        })?;
        for (at, case) in new.into_iter().zip(cases) {
            if case.is_beyond_reference() {
                pool.barred.push(at);
            } else {
                vouched.insert(at, case);
            }
        }
        // References that are in doubt so often are trusted with their own inputs alone.
        if pool.barred.len() > 2 * most {
            let grown = (0..pool.len()).filter(|at| {
                pool[*at].case.legality == Legality::Grown && !vouched.contains_key(at)
            });
            pool.barred.extend(Vec::from_iter(grown));
        }
    }
}

/// The pool, and the goals that need no program.
pub fn prepare(
    judge: &Judge,
    settings: &Settings,
    has_programs: bool,
    observer: &Observer,
) -> Result<(Pool, Goals)> {
    observer(Event::DrawingCandidates);
    // Otherwise nothing is run on a large input, and only those that are chosen need an answer.
    let answers_all = has_programs || judge.problem.abilities().model_faults.is_some();
    let mut pool = Pool::new(
        settings.max_input_bytes,
        answers_all,
        settings.has_interpreted_reference,
    );
    pool.draw(judge, &settings.plan, settings.cases)?;
    observer(Event::Climbing);
    pool.add(
        judge,
        climbs::on_measures(judge, &pool, settings.plan.seed)?,
    )?;
    observer(Event::RunningFaultModels);
    let goals = Goals::of(judge, &pool)?;
    Ok((pool, goals))
}

fn mistake_kills(goals: &Goals, chosen: &[usize]) -> Vec<MistakeKills> {
    let kills = |mistake: &Mistake| {
        let variants: Vec<&[usize]> = goals.variants_of(mistake).collect();
        let fails = |killers: &&[usize], at: &usize| killers.binary_search(at).is_ok();
        MistakeKills {
            mistake: mistake.clone(),
            can_fail: variants.iter().any(|killers| !killers.is_empty()),
            tests: (0..chosen.len())
                .filter(|&test| variants.iter().any(|killers| fails(killers, &chosen[test])))
                .collect(),
            every_variant_fails: variants
                .iter()
                .all(|killers| chosen.iter().any(|at| fails(killers, at))),
        }
    };
    goals.mistakes().into_iter().map(kills).collect()
}
