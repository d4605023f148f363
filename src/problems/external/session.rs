//! One worker's runners for a folder's programs.

use std::path::PathBuf;

use rand::Rng;

use super::checker::Checker;
use super::helper::{HelperRunner, problems_fault};
use super::{FIXED, FixedInput, Folder};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::{Generated, Illegal, Judgement, Plan, References, Session, case_rng, compare};
use crate::program::run::{ABORTED, Ending, Start};
use crate::text;

/// Seeds fit a C `int`, as those of testcase.ac do.
const SEEDS: u32 = 1_000_000_000;
/// A reference that uses this share of a limit shows that this machine cannot judge it.
const NEAR_LIMIT: f64 = 0.75;

pub struct FolderSession<'f> {
    folder: &'f Folder,
    generators: Vec<HelperRunner<'f>>,
    references: Vec<HelperRunner<'f>>,
    validator: Option<HelperRunner<'f>>,
    checker: Option<Checker<'f>>,
}

impl<'f> FolderSession<'f> {
    pub fn new(folder: &'f Folder) -> Result<Self> {
        Ok(Self {
            folder,
            generators: folder
                .generators
                .iter()
                .map(|generator| HelperRunner::new(&generator.helper))
                .collect(),
            references: folder.references.iter().map(HelperRunner::new).collect(),
            validator: folder.validator.as_ref().map(HelperRunner::new),
            checker: folder.checker.as_ref().map(Checker::new).transpose()?,
        })
    }

    fn fixed_input(&mut self, (input, answer): &(FixedInput, Option<PathBuf>)) -> Result<String> {
        let input = match input {
            FixedInput::Empty => String::new(),
            FixedInput::File(file) => {
                self.legal(text::read_text(file)?, &format!("{} is", file.display()))?
            }
            FixedInput::Printed(helper) => {
                let mut runner = HelperRunner::new(helper);
                let outcome = runner.run("", "")?;
                self.legal(
                    runner.printed(&outcome, "", None)?,
                    &format!("{} made", helper.name),
                )?
            }
        };
        if let Some(file) = answer {
            let answer = self.answer(&input, References::Fast)?;
            if self.differ(&input, &text::read_text(file)?, &answer)? {
                let (name, file) = (&self.references[0].helper.name, file.display());
                let what = format!("{name} does not print the answer in {file}");
                return Err(problems_fault(&what, &input));
            }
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

    fn reference_output(&mut self, which: usize, input: &str, cold: bool) -> Result<String> {
        let reference = &mut self.references[which];
        let outcome = if cold {
            reference.runner.run(Start::Cold, input, "")?
        } else {
            reference.run(input, "")?
        };
        reference.printed(&outcome, "", Some(input))
    }

    /// Whether two answers to `input` cannot both be right.
    fn differ(&mut self, input: &str, answer: &str, other: &str) -> Result<bool> {
        let is_unknown = self.checker.is_none() && self.folder.layout.has_many_answers;
        Ok(!is_unknown && self.judge(input, answer, other.as_bytes())? != Judgement::Accepted)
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
            }));
        }
        let planned: Vec<usize> = (0..folder.generators.len())
            .filter(|&at| is_planned(&folder.generators[at].helper.part.stem()))
            .collect();
        let Some(turn) = (index as usize).checked_rem(planned.len()) else {
            return Ok(None);
        };
        let (generator, runner) = (
            &folder.generators[planned[turn]],
            &mut self.generators[planned[turn]],
        );
        let seed = case_rng(plan.seed, index)
            .random_range(0..SEEDS)
            .to_string();
        let outcome = runner.run("", &seed)?;
        let printed = runner.printed(&outcome, &format!(" with seed {seed}"), None)?;
        let input = self.legal(
            printed,
            &format!("with seed {seed}, {} made", generator.helper.name),
        )?;
        generator.record(&input);
        Ok(Some(Generated {
            input,
            family: generator.helper.part.stem(),
            extreme: false,
        }))
    }

    /// Only the validator knows whether a trailing space or a blank line is part of the format,
    /// so the text is tidied no further than it needs to be.
    fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        let mut plain = text
            .replace(['\u{a0}', '\u{3000}'], " ")
            .replace("\r\n", "\n");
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
        let Some(validator) = &mut self.validator else {
            return Ok(true);
        };
        let outcome = validator.runner.run(Start::Warm, text, "")?;
        Ok(outcome.ending.is_success())
    }

    fn is_within_limits(&mut self, input: &str) -> Result<bool> {
        let reference = &mut self.references[0];
        let used = reference.runner.run(Start::Cold, input, "")?.usage;
        let limits = reference.helper.judged_limits;
        Ok(used.cpu < limits.cpu.mul_f64(NEAR_LIMIT)
            && (used.resident_bytes as f64) < limits.resident_bytes as f64 * NEAR_LIMIT)
    }

    fn answer(&mut self, input: &str, references: References) -> Result<String> {
        let last = self.references.len() - 1;
        let answer = match references {
            References::Fast | References::Sampled(_) => {
                return self.reference_output(0, input, false);
            }
            References::Oracle => return self.reference_output(last, input, true),
            References::Both => self.reference_output(0, input, true)?,
        };
        // A lone reference is run twice, which shows one that depends on chance.
        let second = match self.reference_output(last, input, true) {
            second if last > 0 => unless_problem_fails(second)?,
            second => Some(second?),
        };
        if let Some(second) = second
            && self.differ(input, &answer, &second)?
        {
            let who = match [0, last].map(|which| &self.references[which].helper.name) {
                [first, _] if last == 0 => format!("two runs of {first}"),
                [first, other] => format!("{first} and {other}"),
            };
            return Err(problems_fault(&format!("{who} disagree"), input));
        }
        Ok(answer)
    }

    fn judge(&mut self, input: &str, answer: &str, output: &[u8]) -> Result<Judgement> {
        if let Some(checker) = &mut self.checker {
            return checker.judge(input, answer, output);
        }
        match compare(answer, output) {
            Judgement::Rejected(_) if self.folder.layout.has_many_answers => Err(Error::problem(
                "an output differs from the reference's, but this problem has many right answers (isSpecialJudge) \
                 and no checker, so it cannot be judged. Add a checker to the folder",
                Some(input),
            )),
            judgement => Ok(judgement),
        }
    }
}
