//! Choosing a small test set by what it kills: fault models, and the wrong programs given.

mod candidates;
mod climb;
mod export;
mod goals;
mod programs;
mod select;
pub mod study;

pub use export::{Format, numbered};

use crate::engine::judge::{Judge, Subject, Test, Verdict};
use crate::engine::search::{Event, Observer};
use crate::error::Result;
use crate::model::{Fault, Plan, References};
use crate::program::build::Submission;
use goals::{Goal, Goals};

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
}

#[derive(Debug)]
pub struct TestSet {
    /// From small to large.
    pub tests: Vec<ChosenTest>,
    pub faults: Vec<FaultKills>,
    pub programs: Vec<ProgramKills>,
    pub candidates: usize,
}

#[derive(Debug)]
pub struct ChosenTest {
    pub test: Test,
    pub family: String,
    /// The records that it holds and the boundaries that it lies on.
    pub purposes: Vec<String>,
}

#[derive(Debug)]
pub struct FaultKills {
    pub fault: Fault,
    /// The tests that fail at least one variant.
    pub tests: Vec<usize>,
    pub every_variant_fails: bool,
}

#[derive(Debug)]
pub struct ProgramKills {
    pub name: String,
    /// The tests that it fails, each confirmed.
    pub tests: Vec<(usize, Verdict)>,
    /// The compiler's message, if it could not be run.
    pub compile_error: Option<String>,
}

pub fn harden(
    judge: &Judge,
    submissions: &[Submission],
    settings: &Settings,
    observer: &Observer,
) -> Result<TestSet> {
    judge.problem.check_plan(&settings.plan)?;
    let subjects: Vec<Option<Subject>> = submissions
        .iter()
        .map(|submission| submission.built.as_ref().ok().map(Subject::plain))
        .collect();
    let (mut pool, mut goals) = candidates::prepare(judge, settings, observer)?;
    for (slot, subject) in subjects.iter().enumerate() {
        let Some(subject) = subject else { continue };
        observer(Event::Working(&format!(
            "Finding tests that fail {}",
            submissions[slot].name
        )));
        if settings.climb_time {
            let slowest = pool.add(
                judge,
                climb::on_time(judge, subject, &pool, settings.plan.seed)?,
            )?;
            goals.add(
                Goal::Record(format!("the longest time of {}", submissions[slot].name)),
                slowest,
            );
        }
        let killers = programs::killers(judge, subject, &mut pool, &goals, settings)?;
        goals.add(Goal::Program, killers);
        judge.dismiss(subject);
    }

    observer(Event::Working("Choosing and confirming the tests"));
    let mut chosen = select::select(&goals, &pool, settings.max_tests);
    chosen.sort_by_key(|&at| (pool[at].size, at));
    let tests = judge.map(&chosen, |worker, &at| {
        let input = &pool[at].input;
        if !worker.session.is_clean(input)? {
            return Err(crate::error::Error::Problem {
                message: "a generated test is not a legal input".into(),
                input: Some(input.clone()),
            });
        }
        let test = worker.test(input.clone(), References::Both)?;
        Ok(ChosenTest {
            test,
            family: pool[at].family.clone(),
            purposes: goals.purposes(at),
        })
    })?;
    let mut programs = Vec::new();
    for (submission, subject) in submissions.iter().zip(&subjects) {
        let kills = subject
            .as_ref()
            .map(|subject| programs::confirmed_kills(judge, subject, &tests));
        programs.push(ProgramKills {
            name: submission.name.clone(),
            tests: kills.transpose()?.unwrap_or_default(),
            compile_error: submission
                .built
                .as_ref()
                .err()
                .map(|error| format!("{}\n{}", error.cause, error.message)),
        });
    }
    Ok(TestSet {
        tests,
        faults: fault_kills(&goals, &chosen),
        programs,
        candidates: pool.len(),
    })
}

fn fault_kills(goals: &Goals, chosen: &[usize]) -> Vec<FaultKills> {
    let kills = |fault: Fault| {
        let variants: Vec<&[usize]> = goals.variants_of(fault).collect();
        let fails = |killers: &&[usize], at: &usize| killers.binary_search(at).is_ok();
        FaultKills {
            fault,
            tests: (0..chosen.len())
                .filter(|&test| variants.iter().any(|killers| fails(killers, &chosen[test])))
                .collect(),
            every_variant_fails: variants
                .iter()
                .all(|killers| chosen.iter().any(|at| fails(killers, at))),
        }
    };
    goals.faults().into_iter().map(kills).collect()
}
