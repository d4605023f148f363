//! How well a chosen set fails the faults that it was not chosen for.

use super::goals::{self, Goals};
use super::{Settings, candidates, select};
use crate::engine::judge::Judge;
use crate::error::Result;
use crate::model::{Plan, References};

/// Shares of the faults, from 0 to 1. A fault counts by the share of its variants that fail.
#[derive(Debug, Clone, Copy)]
pub struct Shares {
    /// Failed by a set that was chosen without any variant of that fault.
    pub left_out: f64,
    /// Failed by as many tests of the family `uniform`.
    pub uniform: f64,
}

pub fn leave_one_out(judge: &Judge, seed: u64, tests: usize) -> Result<Shares> {
    let settings = Settings {
        plan: Plan::seeded(seed),
        max_tests: tests,
        cases: candidates::MIXED,
        climb_time: false,
        max_input_bytes: usize::MAX,
    };
    let (pool, goals) = candidates::prepare(judge, &settings, &|_| {})?;
    let models = judge.problem.fault_models();
    let plan = Plan {
        family: Some("uniform".into()),
        ..settings.plan
    };
    let uniform_kills = judge.map(
        &candidates::generate(judge, &plan, 0..tests as u64)?,
        |worker, case| {
            Ok(goals::kills(
                &models,
                &case.input,
                &worker.session.answer(&case.input, References::Fast)?,
            ))
        },
    )?;

    let (mut left_out, mut uniform) = (Vec::new(), Vec::new());
    for fault in goals.faults() {
        let others = Goals(
            goals
                .0
                .iter()
                .filter(|(goal, _)| !goal.is_of(fault))
                .cloned()
                .collect(),
        );
        let chosen = select::select(&others, &pool, tests);
        left_out.push(mean(
            goals
                .variants_of(fault)
                .map(|killers| chosen.iter().any(|at| killers.contains(at))),
        ));
        let variants = (0..models.len()).filter(|&at| models[at].fault == fault);
        uniform.push(mean(
            variants.map(|at| uniform_kills.iter().any(|kills| kills[at])),
        ));
    }
    Ok(Shares {
        left_out: mean(left_out),
        uniform: mean(uniform),
    })
}

fn mean(values: impl IntoIterator<Item = impl Into<f64>>) -> f64 {
    let values: Vec<f64> = values.into_iter().map(Into::into).collect();
    values.iter().sum::<f64>() / values.len() as f64
}
