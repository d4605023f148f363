//! What a wrong program's failures have in common: their sizes, their direction, and the fault
//! model that it behaves like.

mod matching;
mod survey;

use std::time::{Duration, Instant};

pub use matching::Diagnosis;
pub use survey::Survey;

use crate::engine::judge::{Failure, Judge, Start, Subject, Test, Trial, Verdict};
use crate::error::Result;
use crate::model::{Plan, References, Sizes};

const SURVEY_CASES: u64 = 160;
/// The extremes are slow to run, and a few show whether the largest size fails.
const SURVEY_EXTREMES: usize = 4;
const SURVEY_TIME: Duration = Duration::from_secs(2);
const MATCHING_TIME: Duration = Duration::from_secs(20);

/// What the submission did on one input.
#[derive(Debug, Clone)]
struct Probe {
    test: Test,
    failed: bool,
    /// Its output with single spaces between tokens; `None` if it crashed or broke a limit.
    printed: Option<String>,
}

impl Probe {
    fn new(test: &Test, trial: &Trial) -> Self {
        let finished = matches!(trial.verdict, Verdict::Passed | Verdict::WrongAnswer);
        let output = String::from_utf8_lossy(&trial.outcome.stdout);
        let printed = finished.then(|| output.split_whitespace().collect::<Vec<_>>().join(" "));
        Self {
            test: test.clone(),
            failed: trial.failed(),
            printed,
        }
    }
}

/// Runs `subject` on more inputs. The probes depend on no seed, so neither does the result.
pub fn explain(
    judge: &Judge,
    subject: &Subject,
    failure: &Failure,
    sizes: Sizes,
) -> Result<(Survey, Option<Diagnosis>)> {
    let plan = Plan {
        sizes,
        ..Plan::seeded(0)
    };
    let indices: Vec<u64> = (0..SURVEY_CASES).collect();
    let deadline = Instant::now() + SURVEY_TIME;
    let cases = judge.map_until(
        &indices,
        |worker, &index| worker.session.generate(&plan, index),
        |_| Instant::now() > deadline,
    )?;
    let (mut extremes, mut inputs): (Vec<_>, Vec<_>) =
        cases.into_iter().flatten().partition(|case| case.extreme);
    extremes.truncate(SURVEY_EXTREMES);
    inputs.append(&mut extremes);
    let inputs: Vec<String> = inputs
        .into_iter()
        .map(|case| case.input)
        .filter(|input| *input != failure.test.input)
        .collect();

    let mut probes = vec![Probe::new(&failure.test, &failure.trial)];
    probes.extend(probe(
        judge,
        subject,
        &inputs,
        Instant::now() + SURVEY_TIME,
    )?);
    let survey = Survey::of(judge.problem, &probes);
    let deadline = Instant::now() + MATCHING_TIME;
    let diagnosis = matching::diagnose(judge, &plan, probes, |inputs| {
        let probes = probe(judge, subject, inputs, deadline)?;
        Ok((probes.len() == inputs.len()).then_some(probes))
    })?;
    Ok((survey, diagnosis))
}

/// Probes `inputs` in order, until `deadline`.
fn probe(
    judge: &Judge,
    subject: &Subject,
    inputs: &[String],
    deadline: Instant,
) -> Result<Vec<Probe>> {
    judge.map_until(
        inputs,
        |worker, input| {
            let test = worker.test(input.clone(), References::Fast)?;
            Ok(Probe::new(
                &test,
                &worker.trial(subject, &test, Start::Warm)?,
            ))
        },
        |_| Instant::now() > deadline,
    )
}
