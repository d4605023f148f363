//! A problem for the engine's tests: the input is one number, and so is the answer.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::model::*;

#[derive(Default, Clone, Copy)]
pub struct Counting {
    /// From this input on, the references disagree.
    pub broken_from: Option<u64>,
}

pub fn number(input: &str) -> u64 {
    input.trim().parse().unwrap()
}

impl Problem for Counting {
    fn about(&self) -> About<'_> {
        About {
            id: "counting",
            title: "Counting",
            marks: &[],
            limits: Limits {
                time: Duration::from_secs(1),
                memory_bytes: 1 << 27,
                output_bytes: 1 << 20,
                has_allowances: true,
            },
            scale: Scale {
                unit: "one",
                bands: [1, 2, 3, 4],
                shrink_runs: 10_000,
            },
            legality_of_clean: Legality::Validated,
            comparison: Comparison::OPEN,
            has_checker: false,
            may_have_many_answers: false,
            grows: false,
            is_named_by_hash: false,
            former_id: None,
            has_reference: true,
            is_interactive: false,
            is_from_boj: true,
            is_package: false,
            description: None,
        }
    }
    fn families(&self) -> Vec<Family> {
        Vec::new()
    }
    fn check_plan(&self, _: &Plan) -> Result<()> {
        Ok(())
    }
    fn session(&self, _: Comparison) -> Result<Box<dyn Session + '_>> {
        Ok(Box::new(*self))
    }
    fn extent(&self, input: &str) -> Extent {
        Extent(vec![number(input)])
    }
    fn readings(&self, _: &Case) -> Vec<Reading> {
        Vec::new()
    }
    fn abilities(&self) -> Abilities<'_> {
        Abilities {
            enumerate: Some(self),
            ..Abilities::default()
        }
    }
}

impl Simplify for Counting {
    fn size(&self, input: &str) -> Size {
        let (units, detail) = (number(input), [0; 3]);
        Size { units, detail }
    }
    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        let half = format!("{}\n", number(shrinker.best()) / 2);
        shrinker.offer(&mut [half].into_iter()).map(drop)
    }
}

impl Enumerate for Counting {
    fn smaller_inputs(&self, input: &str) -> Enumeration {
        Enumeration {
            inputs: Box::new((0..number(input)).map(|n| format!("{n}\n"))),
            complete: true,
        }
    }
}

impl Session for Counting {
    fn comparison(&self) -> Comparison {
        Comparison::OPEN
    }
    fn generate(&mut self, _: &Plan, index: u64) -> Result<Option<Generated>> {
        Ok(Some(Generated {
            input: format!("{}\n", index * 100),
            family: "hundreds".into(),
            extreme: false,
            legality: Legality::Own,
        }))
    }
    fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        Ok(Ok(text.to_owned()))
    }
    fn answer(&mut self, case: &Case, references: References) -> Result<Answer> {
        let input = case.input.as_str();
        let is_broken = self.broken_from.is_some_and(|from| number(input) >= from);
        if is_broken && references != References::Fast {
            return Err(Error::Disagreement {
                input: input.into(),
                fast: input.trim().into(),
                oracle: "0".into(),
            });
        }
        Ok(Answer::Known(input.to_owned()))
    }
}
