//! Finding the one fault whose model prints what the submission prints. A wrong name is worse
//! than none, so a single difference rules a model out, and a tie names nothing.

use std::collections::HashSet;

use super::Probe;
use crate::engine::judge::{Judge, Worker};
use crate::error::Result;
use crate::model::{Case, FaultModel, Mistake, ModelOutput, Plan, Reach, References};

/// The least evidence for a name, and how much is sought.
const LEAST_AGREED: u64 = 100;
const LEAST_WRONG: u64 = 5;
const WRONG_SOUGHT: u64 = 30;
/// Each round draws this many cases from a seed of its own, and probes only the telling ones.
const POOL: u64 = 1500;
const AT_ONCE: usize = 250;
const ROUNDS: u64 = 12;
const SPLITS_PER_ROUND: usize = 20;
const EXTREMES_PER_ROUND: usize = 6;

/// The one mistake that explains a program: with it, a right one would do just what this one does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnosis {
    pub mistake: Mistake,
    /// On how many inputs that held, and on how many of those the program was seen to be wrong.
    pub cases: u64,
    pub wrong: u64,
    /// Of those inputs, where it was measured.
    pub reach: Reach,
}

/// What the candidates do on an input.
#[derive(Clone, Copy)]
enum Telling {
    Split,
    Wrong,
    Right,
}

/// A model that has agreed with every probe so far.
struct Candidate {
    model: FaultModel,
    /// What the submission does where the model finds no way, once that has been seen.
    unreachable: Option<Option<String>>,
}

impl Candidate {
    fn agrees(&mut self, probe: &Probe) -> bool {
        match (self.model.solve)(&probe.case.input) {
            ModelOutput::Answer(answer) => probe.printed == Some(answer),
            ModelOutput::Crash => probe.printed.is_none(),
            ModelOutput::Unreachable => {
                *self
                    .unreachable
                    .get_or_insert_with(|| probe.printed.clone())
                    == probe.printed
            }
        }
    }
}

/// `run` probes the submission, or gives `None` when out of time.
pub(super) fn diagnose(
    judge: &Judge,
    plan: &Plan,
    mut probes: Vec<Probe>,
    mut run: impl FnMut(Vec<Case>) -> Result<Option<Vec<Probe>>>,
) -> Result<Option<Diagnosis>> {
    let models = judge.problem.abilities().fault_models().into_iter();
    let mut candidates: Vec<Candidate> = models
        .map(|model| Candidate {
            model,
            unreachable: None,
        })
        .collect();
    let (mut seen, mut wrong) = (HashSet::new(), 0);
    for round in 1.. {
        probes.retain(|probe| seen.insert(probe.case.input.clone()));
        wrong += probes.iter().filter(|probe| probe.failed).count() as u64;
        candidates.retain_mut(|candidate| probes.iter().all(|probe| candidate.agrees(probe)));
        let Some(first) = candidates.first() else {
            break;
        };
        let agreed = seen.len() as u64;
        let enough = if round > ROUNDS {
            LEAST_WRONG
        } else {
            WRONG_SOUGHT
        };
        // The first round's probes were not chosen for this model, so they never settle it.
        if round > 1 && is_one_fault(&candidates) && agreed >= LEAST_AGREED && wrong >= enough {
            return Ok(Some(Diagnosis {
                mistake: Mistake::Modelled(first.model.fault),
                cases: agreed,
                wrong,
                reach: Reach::default(),
            }));
        }
        if round > ROUNDS {
            break;
        }
        let plan = Plan {
            seed: round,
            ..plan.clone()
        };
        let telling = telling_cases(judge, &plan, &candidates, &seen)?;
        let Some(next) = run(telling)? else { break };
        probes = next;
    }
    Ok(None)
}

/// New cases on which the candidates differ, on which they are wrong, and on which they are right.
fn telling_cases(
    judge: &Judge,
    plan: &Plan,
    candidates: &[Candidate],
    seen: &HashSet<String>,
) -> Result<Vec<Case>> {
    let sort = |worker: &mut Worker, index| {
        let case = worker.generate(plan, index, References::Fast)?;
        let Some(case) = case.filter(|case| !seen.contains(&case.input)) else {
            return Ok(None);
        };
        let right = ModelOutput::Answer(case.expected().trim().to_owned());
        let outputs: Vec<ModelOutput> = candidates
            .iter()
            .map(|candidate| (candidate.model.solve)(&case.input))
            .collect();
        let kind = if outputs.iter().any(|output| *output != outputs[0]) {
            Telling::Split
        } else if outputs[0] != right {
            Telling::Wrong
        } else {
            Telling::Right
        };
        Ok(Some((case, kind)))
    };
    let mut room = [
        SPLITS_PER_ROUND,
        WRONG_SOUGHT as usize,
        (2 * LEAST_AGREED as usize).saturating_sub(seen.len()),
    ];
    let mut extremes_left = EXTREMES_PER_ROUND;
    let mut chosen = Vec::new();
    // From the end, since the first indices hold the extremes, which are slow and seldom needed.
    let indices: Vec<u64> = (0..POOL).rev().collect();
    for indices in indices.chunks(AT_ONCE) {
        for (case, kind) in judge
            .map(indices.iter().copied(), sort)?
            .into_iter()
            .flatten()
        {
            let is_extreme = case.origin.is_extreme();
            if room[kind as usize] > 0 && (!is_extreme || extremes_left > 0) {
                room[kind as usize] -= 1;
                extremes_left -= usize::from(is_extreme);
                chosen.push(case);
            }
        }
        if is_one_fault(candidates) && room[Telling::Wrong as usize] == 0 {
            break;
        }
    }
    Ok(chosen)
}

fn is_one_fault(candidates: &[Candidate]) -> bool {
    candidates
        .windows(2)
        .all(|pair| pair[0].model.fault == pair[1].model.fault)
}
