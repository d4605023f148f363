//! Some of a folder's own inputs, from which shrinking and growing learn what a legal one is like.

use super::Folder;
use crate::model::{LARGE_BYTES, Plan, Problem, References, Shrinker, Stopped, interrupt};
use crate::spec::{self, Answers, Structure};

const SAMPLES: u64 = 40;
/// Past this many bytes, only the fewest are drawn, and none that is larger is kept whole.
const BYTES: usize = 4 << 20;
const FEWEST: usize = 4;
const MOST_BYTES: usize = 32 << 20;

pub struct Samples {
    pub inputs: Vec<String>,
    structure: Structure,
    /// Learnt only where there is no validator.
    pub answers: Answers,
}

impl Samples {
    /// Generated inputs first, since they vary the most. A helper's failure only means fewer.
    pub fn draw(folder: &Folder) -> Self {
        let (mut inputs, mut answers, mut bytes) = (Vec::new(), Answers::default(), 0);
        let fixed = folder.fixed.len() as u64;
        let plan = Plan {
            keeps_to_own: true,
            ..Plan::new(u64::MAX, None)
        };
        let mut session = folder.session(folder.layout.comparison);
        for index in (fixed..fixed + SAMPLES).chain(0..fixed.min(SAMPLES)) {
            let is_enough = bytes > BYTES && inputs.len() >= FEWEST || bytes > MOST_BYTES;
            let (Ok(session), false) = (&mut session, is_enough || interrupt::raised()) else {
                break;
            };
            let Ok(Some(made)) = session.generate(&plan, index) else {
                continue;
            };
            if folder.validator.is_none()
                && let Ok(Some(answer)) = session.answer_if_able(&made.input, References::Fast)
            {
                answers.learn(&answer);
            }
            bytes += made.input.len();
            let starts = (made.input.len() > LARGE_BYTES).then(|| spec::starts_of(&made.input));
            let kept = starts
                .filter(|it| !it.is_empty())
                .unwrap_or(vec![made.input]);
            inputs.extend(kept.into_iter().filter(|it| it.len() <= BYTES));
        }
        Self {
            structure: Structure::infer(&inputs),
            inputs,
            answers,
        }
    }

    pub fn simplify(&self, shrinker: &mut dyn Shrinker, validated: bool) -> Result<(), Stopped> {
        let was_cut = shrinker.best().len() > LARGE_BYTES && spec::cut_short(shrinker, validated)?;
        if was_cut || !spec::is_affordable(shrinker.best()) {
            return Ok(());
        }
        if self.inputs.len() > 2 && self.structure.explains(shrinker.best()) {
            return self.structure.simplify(shrinker, validated);
        }
        let samples = [&self.inputs, &[shrinker.best().to_owned()][..]].concat();
        Structure::infer(&samples).simplify(shrinker, validated)
    }
}
