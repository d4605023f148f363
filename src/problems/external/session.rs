//! One worker's runners for a folder's programs.

use rand::Rng;

use super::checker::Checker;
use super::helper::{HelperRunner, NOT_YOUR_FAULT};
use super::{FIXED, Fixed, FixedInput, Folder};
use crate::error::{Error, Result};
use crate::model::{Case, Illegal, Plan, References, Session, case_rng, same_tokens};
use crate::program::run::Ending;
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

    fn fixed_input(&mut self, fixed: &Fixed) -> Result<String> {
        let input = match &fixed.input {
            FixedInput::Empty => String::new(),
            FixedInput::File(file) => {
                self.legal(text::read_text(file)?, &format!("{} is", file.display()))?
            }
            FixedInput::Printed(helper) => {
                let mut helper_runner = HelperRunner::new(helper);
                let outcome = helper_runner.run("", "")?;
                self.legal(
                    helper_runner.printed(&outcome, "", None)?,
                    &format!("{} made", helper.name),
                )?
            }
        };
        if let Some(file) = &fixed.answer {
            let answer = self.answer(&input, References::Fast)?;
            if self.compare(&input, &text::read_text(file)?, answer.as_bytes())? == Some(false) {
                let message = format!(
                    "{} does not print the answer in {}. {NOT_YOUR_FAULT}",
                    self.references[0].helper.name,
                    file.display()
                );
                return Err(Error::Problem {
                    message,
                    input: Some(input),
                });
            }
        }
        Ok(input)
    }

    /// `text` in its clean form. If it has none, that is the fault of `source`.
    fn legal(&mut self, text: String, source: &str) -> Result<String> {
        self.clean(&text)?.map_err(|illegal| Error::Problem {
            message: format!("{source} an illegal input ({illegal}). {NOT_YOUR_FAULT}"),
            input: Some(text),
        })
    }

    fn validate(&mut self, text: &str) -> Result<Result<(), Illegal>> {
        let Some(validator) = &mut self.validator else {
            return Ok(Ok(()));
        };
        let outcome = validator.run(text, "")?;
        match outcome.ending {
            Ending::Exited(0) => Ok(Ok(())),
            // Validators in C often refuse with `assert`.
            Ending::Exited(_) | Ending::Signalled(libc::SIGABRT) => {
                let words = validator.helper.words(&outcome);
                let reason = words.lines().next_back().unwrap_or("it gives no reason");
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
            reference.runner.cold(input.as_bytes(), "")?
        } else {
            reference.run(input, "")?
        };
        reference.printed(&outcome, "", Some(input))
    }

    /// `None` where the outputs differ, both may be right, and there is no checker to ask.
    fn compare(&mut self, input: &str, expected: &str, output: &[u8]) -> Result<Option<bool>> {
        if let Some(checker) = &mut self.checker {
            return checker.accepts(input, expected, output).map(Some);
        }
        let same = same_tokens(expected.as_bytes(), output);
        Ok((same || !self.folder.layout.has_many_answers).then_some(same))
    }
}

impl Session for FolderSession<'_> {
    fn generate(&mut self, plan: &Plan, index: u64) -> Result<Option<Case>> {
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
            return Ok(Some(Case {
                input: self.fixed_input(fixed)?,
                family: FIXED.into(),
                extreme: true,
            }));
        }
        let planned: Vec<usize> = (0..folder.generators.len())
            .filter(|&at| is_planned(&folder.generators[at].family))
            .collect();
        let Some(turn) = (index as usize).checked_rem(planned.len()) else {
            return Ok(None);
        };
        let (generator, helper_runner) = (
            &folder.generators[planned[turn]],
            &mut self.generators[planned[turn]],
        );
        let seed = case_rng(plan.seed, index)
            .random_range(0..SEEDS)
            .to_string();
        let outcome = helper_runner.run("", &seed)?;
        let printed = helper_runner.printed(&outcome, &format!(" with seed {seed}"), None)?;
        let input = self.legal(
            printed,
            &format!("with seed {seed}, {} made", generator.helper.name),
        )?;
        generator.record(&input);
        Ok(Some(Case {
            input,
            family: generator.family.clone(),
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
        Ok(validator
            .runner
            .warm(text.as_bytes(), "")?
            .ending
            .is_success())
    }

    fn is_within_limits(&mut self, input: &str) -> Result<bool> {
        let reference = &mut self.references[0];
        let used = reference
            .runner
            .cold(input.as_bytes(), "")?
            .usage
            .unwrap_or_default();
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
            Err(Error::Problem { .. }) if last > 0 => return Ok(answer),
            second => second?,
        };
        if self.compare(input, &answer, second.as_bytes())? == Some(false) {
            let [first, other] = [0, last].map(|which| &self.references[which].helper.name);
            let who = if last == 0 {
                format!("two runs of {first}")
            } else {
                format!("{first} and {other}")
            };
            return Err(Error::Problem {
                message: format!("{who} disagree. {NOT_YOUR_FAULT}"),
                input: Some(input.to_owned()),
            });
        }
        Ok(answer)
    }

    fn accepts(&mut self, input: &str, expected: &str, output: &[u8]) -> Result<bool> {
        self.compare(input, expected, output)?.ok_or_else(|| Error::Problem {
            message: "an output differs from the reference's, but this problem has many right answers (isSpecialJudge) \
                      and no checker, so it cannot be judged. Add a checker to the folder"
                .into(),
            input: Some(input.to_owned()),
        })
    }
}
