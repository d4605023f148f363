//! One worker's runners for a folder's programs.

use std::sync::atomic::Ordering::Relaxed;

use rand::Rng;

use super::described::{Described, Oracle};
use super::fixed::Saved;
use super::grown::Gate;
use super::helper::{HelperRunner, LONG_BYTES, problems_fault};
use super::interactor::Interactor;
use super::jury::Jury;
use super::{FixedInput, Folder};
use crate::error::{Result, unless_problem_fails};
use crate::model::{
    Case, Comparison, FIXED, Generated, Illegal, Judgement, Outcome, Plan, Problem, Program,
    References, SEED, Session, case_rng,
};
use crate::program::run::{ABORTED, Ending, Start};
use crate::spec::Validator;

/// Seeds fit a C `int`, as those of testcase.ac do.
const SEEDS: u32 = 1_000_000_000;
pub const OWN_FIRST: u64 = 32;

pub struct FolderSession<'f> {
    folder: &'f Folder<'f>,
    generators: Vec<HelperRunner<'f>>,
    validator: Option<HelperRunner<'f>>,
    gate: Option<Gate<'f>>,
    interactor: Option<Interactor<'f>>,
    jury: Jury<'f>,
}

impl<'f> FolderSession<'f> {
    pub fn new(folder: &'f Folder, comparison: Comparison) -> Result<Self> {
        Ok(Self {
            folder,
            generators: folder
                .generators
                .iter()
                .map(|generator| HelperRunner::new(&generator.helper))
                .collect(),
            validator: folder.validator.as_ref().map(HelperRunner::new),
            gate: folder.gate(),
            interactor: (folder.interactor.as_ref())
                .map(|it| {
                    Interactor::new(
                        it,
                        folder.checker.as_ref(),
                        folder.references.first().map(|it| it.helper()),
                    )
                })
                .transpose()?,
            jury: Jury::new(folder, comparison)?,
        })
    }

    fn fixed_input(&mut self, (input, answer): &(FixedInput, Option<Saved>)) -> Result<String> {
        let input = match input {
            FixedInput::Empty => String::new(),
            FixedInput::Saved(saved) => {
                self.legal(saved.input()?, &format!("{} is", saved.name()))?
            }
            FixedInput::Printed(helper) => {
                let mut runner = HelperRunner::new(helper);
                let outcome = runner.run("", "")?;
                self.legal(
                    runner.printed(outcome, "", None)?,
                    &format!("{} made", helper.name),
                )?
            }
        };
        if let Some(file) = answer
            && self.folder.about().has_reference
            && let Some(answer) = self.answer_if_able(&input, References::Fast)?
            && !self.agree(&input, &file.answer()?, &answer)?
        {
            let (name, file) = (self.jury.name(0), file.name());
            let what = format!("{name} does not print the answer in {file}");
            return Err(problems_fault(&what, &input));
        }
        Ok(input)
    }

    /// `text` in its clean form. If it has none, that is the fault of `source`.
    fn legal(&mut self, text: String, source: &str) -> Result<String> {
        let fault = |why| problems_fault(&format!("{source} an illegal input ({why})"), &text);
        self.clean(&text)?.map_err(fault)
    }

    fn validate(&mut self, text: &str) -> Result<Result<(), Illegal>> {
        let Some(validator) = &mut self.validator else {
            return Ok(Ok(()));
        };
        let outcome = validator.run(text, "")?;
        match outcome.ending {
            Ending::Exited(0) => Ok(Ok(())),
            // Validators in C often refuse with `assert`.
            Ending::Exited(_) | ABORTED => {
                let reason =
                    Some(validator.helper.last_words(&outcome)).filter(|it| !it.is_empty());
                let reason = reason.as_deref().unwrap_or("it gives no reason");
                Ok(Err(Illegal {
                    line: None,
                    reason: format!("{} refuses it: {reason}", validator.helper.name),
                }))
            }
            _ => Err(validator.helper.fault(&outcome, "", Some(text))),
        }
    }
}

impl Oracle for FolderSession<'_> {
    fn accepts(&mut self, input: &str) -> Result<bool> {
        if let Some(gate) = self.gate.as_mut().filter(|_| input.len() > LONG_BYTES) {
            return Ok(gate.accepts(input));
        }
        let Some(validator) = &mut self.validator else {
            return Ok(true);
        };
        Ok(validator
            .runner
            .run(Start::Warm, input, "")?
            .ending
            .is_success())
    }

    fn answers(&mut self, input: &str) -> Option<String> {
        self.answer_grown(input, References::Fast).ok()?
    }
}

impl Session for FolderSession<'_> {
    fn generate(&mut self, plan: &Plan, index: u64) -> Result<Option<Generated>> {
        let folder = self.folder;
        let is_planned = |family: &str| {
            plan.family
                .as_deref()
                .is_none_or(|planned| planned == family)
        };
        let fixed = if is_planned(FIXED) {
            &folder.fixed[..]
        } else {
            &[]
        };
        if let Some(fixed) = fixed.get(index as usize) {
            return Ok(Some(Generated {
                input: self.fixed_input(fixed)?,
                family: FIXED.into(),
                extreme: true,
                grown: false,
            }));
        }
        let planned: Vec<usize> = (0..folder.generators.len())
            .filter(|&at| is_planned(&folder.generators[at].helper.part.family()))
            .collect();
        let is_described =
            Described::families(folder.described.as_ref()).any(|it| is_planned(&it.name));
        // A spec takes every other case, if there are generators too. One that must be learnt
        // first waits for their first batch, which mostly has the find.
        let nth = index - fixed.len() as u64;
        let start = if folder.described.is_some() || planned.is_empty() {
            0
        } else {
            OWN_FIRST
        };
        let (past, sources) = (nth.checked_sub(start), 1 + u64::from(!planned.is_empty()));
        let described = past
            .filter(|_| is_described)
            .and_then(|_| match &folder.described {
                None if !plan.keeps_to_own => Some(&folder.grown()?.described),
                given => given.as_ref(),
            });
        let mut index = index;
        if let Some((described, past)) = described.zip(past) {
            if past.is_multiple_of(sources) {
                return described.generate(
                    plan,
                    past / sources,
                    &mut case_rng(plan.seed, index),
                    self,
                );
            }
            index -= past / 2 + 1;
        }
        let Some(turn) = (index as usize).checked_rem(planned.len()) else {
            return Ok(None);
        };
        let mut rng = case_rng(plan.seed, index);
        let (generator, runner) = (
            &folder.generators[planned[turn]],
            &mut self.generators[planned[turn]],
        );
        let seed = rng.random_range(0..SEEDS).to_string();
        let argument = generator.helper.part.seeded().1.replace(SEED, &seed);
        let mut print = || {
            let outcome = runner.run("", &argument)?;
            runner.printed(outcome, &format!(" with seed {seed}"), None)
        };
        let printed = print()?;
        if generator.is_on_trial(&printed) && print()? != printed {
            generator.is_unseeded.store(true, Relaxed);
        }
        let input = self.legal(
            printed,
            &format!("with seed {seed}, {} made", generator.helper.name),
        )?;
        generator.record(&input);
        Ok(Some(Generated {
            input,
            family: generator.helper.part.family(),
            extreme: false,
            grown: false,
        }))
    }

    /// Only the validator knows whether a trailing space or a blank line is part of the format,
    /// so the text is tidied no further than it needs to be.
    fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        if let Some(described) =
            (self.folder.described.as_ref()).filter(|it| !it.description.guessed)
        {
            return match described.generator.spec().clean(text) {
                Ok(clean) => Ok(self.validate(&clean)?.map(|()| clean)),
                illegal => Ok(illegal),
            };
        }
        let mut plain = text.replace("\r\n", "\n");
        if !plain.is_ascii() {
            plain = plain.replace(['\u{a0}', '\u{3000}'], " ");
        }
        if !plain.is_empty() && !plain.ends_with('\n') {
            plain.push('\n');
        }
        let Err(mut illegal) = self.validate(&plain)? else {
            return Ok(Ok(plain));
        };
        let trimmed = plain
            .trim_end()
            .lines()
            .flat_map(|line| [line.trim_end(), "\n"])
            .collect();
        let words = plain
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        let compact = words
            .filter(|line| !line.is_empty())
            .map(|line| line + "\n")
            .collect();
        let forms: [String; 2] = [trimmed, compact];
        for (at, form) in forms
            .into_iter()
            .enumerate()
            .filter(|(_, form)| *form != plain)
        {
            match self.validate(&form)? {
                Ok(()) => return Ok(Ok(form)),
                // The trimmed form has the user's line numbers, and hides no fault behind a space.
                Err(reason) if at == 0 => illegal = reason,
                Err(_) => {}
            }
        }
        Ok(Err(illegal))
    }

    fn is_clean(&mut self, text: &str) -> Result<bool> {
        let fits = (self.folder.described.as_ref())
            .is_none_or(|it| it.generator.spec().check(text).is_ok());
        Ok(fits && self.accepts(text)?)
    }

    fn answer_if_able(&mut self, input: &str, references: References) -> Result<Option<String>> {
        self.jury.answer_if_able(input, references)
    }

    fn answer_grown(&mut self, input: &str, references: References) -> Result<Option<String>> {
        self.jury.answer_grown(input, references)
    }

    fn answer(&mut self, input: &str, references: References) -> Result<String> {
        self.jury.answer(input, references)
    }

    fn comparison(&self) -> Comparison {
        self.jury.comparison
    }

    fn judge(&mut self, input: &str, answer: &str, output: &[u8]) -> Result<Judgement> {
        self.jury.judge(input, answer, output)
    }

    fn judge_alone(&mut self, input: &str, output: &[u8]) -> Result<Option<Judgement>> {
        self.jury.judge_alone(input, output)
    }

    fn interact(
        &mut self,
        program: &Program,
        input: &str,
    ) -> Result<Option<(Outcome, Option<Judgement>)>> {
        self.interactor
            .as_mut()
            .map(|it| it.run(program, input))
            .transpose()
    }

    fn agree(&mut self, input: &str, answer: &str, other: &str) -> Result<bool> {
        self.jury.agree(input, answer, other.as_bytes())
    }

    fn vouch(&mut self, case: &Case, output: &[u8]) -> Result<()> {
        match &mut self.interactor {
            Some(interactor) => interactor.try_reference(&case.input).map(drop),
            None => self.jury.vouch(case, output),
        }
    }

    fn trusts(&mut self, candidate: &Case, original: &Case) -> Result<bool> {
        let (Some(answer), own) = (&candidate.answer, original.expected()) else {
            return Ok(original.answer.is_none()
                && unless_problem_fails(
                    self.interactor
                        .as_mut()
                        .map(|it| it.try_reference(&candidate.input))
                        .transpose(),
                )?
                .is_some());
        };
        let is_usual =
            self.folder.validates() || self.folder.samples().answers.resembles(answer, own);
        Ok(is_usual
            && unless_problem_fails(self.jury.trust(candidate, original.origin.is_grown()))?
                .is_some())
    }

    fn cost(&mut self, input: &str) -> Result<[f64; 2]> {
        match &mut self.interactor {
            Some(interactor) => Ok(interactor.try_reference(input)?.unwrap_or_default()),
            None => self.jury.cost(input),
        }
    }
}
