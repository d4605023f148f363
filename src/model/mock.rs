//! A problem for the engine's tests: the input is one number, and so is the answer.

use super::*;
use crate::error::Error;

#[derive(Default, Clone, Copy)]
pub struct Counting {
    /// From this input on, the references disagree.
    pub broken_from: Option<u64>,
}

fn number(input: &str) -> u64 {
    input.trim().parse().unwrap()
}

impl Problem for Counting {
    fn id(&self) -> &str {
        "counting"
    }
    fn title(&self) -> &str {
        "Counting"
    }
    fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_secs(1),
            memory_bytes: 1 << 27,
            output_bytes: 1 << 20,
        }
    }
    fn families(&self) -> Vec<Family> {
        Vec::new()
    }
    fn check_plan(&self, _: &Plan) -> Result<()> {
        Ok(())
    }
    fn session(&self) -> Result<Box<dyn Session + '_>> {
        Ok(Box::new(*self))
    }
    fn size(&self, input: &str) -> Size {
        Size {
            units: number(input),
            ..Size::default()
        }
    }
    fn describe_size(&self, input: &str) -> String {
        input.trim().to_owned()
    }
    fn unit(&self) -> &'static str {
        "ones"
    }
    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        shrinker
            .attempt(&format!("{}\n", number(shrinker.best()) / 2))
            .map(drop)
    }
    fn smaller_inputs(&self, input: &str) -> Option<Enumeration<'_>> {
        Some(Enumeration {
            inputs: Box::new((0..number(input)).map(|n| format!("{n}\n"))),
            complete: true,
        })
    }
}

impl Session for Counting {
    fn generate(&mut self, _: &Plan, index: u64) -> Result<Option<Case>> {
        Ok(Some(Case {
            input: format!("{}\n", index * 100),
            family: "hundreds".into(),
            extreme: false,
        }))
    }
    fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        Ok(Ok(text.to_owned()))
    }
    fn answer(&mut self, input: &str, references: References) -> Result<String> {
        if references != References::Fast
            && self.broken_from.is_some_and(|from| number(input) >= from)
        {
            return Err(Error::Disagreement {
                input: input.into(),
                fast: input.trim().into(),
                oracle: "0".into(),
            });
        }
        Ok(input.to_owned())
    }
}
