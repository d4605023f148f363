//! A checker, called by the rules of testlib, of CPH or of Kattis.

use super::super::parts::Convention;
use super::files::Files;
use super::flaw::Flaw;
use super::helper::{Helper, HelperRunner};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Judgement, Leniency, Mismatch, Program};
use crate::program::run::{Ending, Outcome};

/// testlib's `_fail`: the checker or the jury's answer is wrong.
const FAIL: i32 = 3;
/// testlib's `quitp`, which prints `points` and a score.
const POINTS: i32 = 7;
/// testlib prints a score with ten decimals.
const POINTS_ROUNDING: f64 = 1e-9;

/// What one run of a checker or an interactor says.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ruling {
    Accepts,
    Scores(f64),
    Rejects,
    /// It is at fault itself.
    Fails,
}

impl Ruling {
    pub fn of(helper: &Helper, outcome: &Outcome, convention: Convention) -> Self {
        let Ending::Exited(status) = outcome.ending else {
            return Self::Fails;
        };
        match (convention, status) {
            (Convention::Kattis, Convention::KATTIS_ACCEPTS) => Self::Accepts,
            (Convention::Kattis, Convention::KATTIS_REJECTS) => Self::Rejects,
            (Convention::Kattis, _) | (_, FAIL) => Self::Fails,
            (_, 0) => Self::Accepts,
            _ if helper.crashed(outcome) => Self::Fails,
            (_, POINTS) => score(&outcome.stderr).map_or(Self::Rejects, Self::Scores),
            _ => Self::Rejects,
        }
    }

    /// Whether it takes an output for a possible one.
    pub fn allows(self) -> bool {
        matches!(self, Self::Accepts | Self::Scores(_))
    }

    /// Whether it gives as much as the ruling on the `best` output does.
    pub fn is_as_good_as(self, best: Self) -> bool {
        match (self, best) {
            (Self::Scores(own), Self::Scores(most)) => own >= most - POINTS_ROUNDING,
            _ => self == Self::Accepts,
        }
    }
}

fn score(stderr: &str) -> Option<f64> {
    let mut words = stderr
        .split_whitespace()
        .skip_while(|word| *word != "points");
    words.nth(1)?.parse().ok()
}

pub struct Checker<'p> {
    runner: HelperRunner<'p>,
    convention: Convention,
    files: Files,
}

impl<'p> Checker<'p> {
    pub fn new(helper: &'p Helper) -> Result<Self> {
        Self::by(helper.traits.convention, helper, helper.program.clone())
    }

    /// For a test that gives it other arguments than its usual ones.
    pub fn with(helper: &'p Helper, arguments: &[String]) -> Result<Self> {
        Self::called(
            helper.traits.convention,
            helper,
            helper.program.clone(),
            arguments,
        )
    }

    /// `program` is the helper's own, perhaps under other limits.
    pub fn by(convention: Convention, helper: &'p Helper, program: Program) -> Result<Self> {
        Self::called(convention, helper, program, &helper.part.arguments)
    }

    fn called(
        convention: Convention,
        helper: &'p Helper,
        program: Program,
        arguments: &[String],
    ) -> Result<Self> {
        let files = Files::new()?;
        let paths = match convention {
            Convention::Testlib => vec![&files.input, &files.output, &files.answer],
            Convention::WithoutAnswer => vec![&files.input, &files.output],
            Convention::Kattis => vec![&files.input, &files.answer, &files.feedback],
        };
        let program = program.with_arguments(&paths).with_arguments(arguments);
        Ok(Self {
            runner: HelperRunner::of(helper, program, convention),
            convention,
            files,
        })
    }

    /// With no `answer`, it gets an empty file, and a score cannot be judged.
    pub fn judge(
        &mut self,
        input: &str,
        answer: Option<&str>,
        output: &[u8],
    ) -> Result<Option<Judgement>> {
        let helper = self.runner.helper;
        if answer.is_none() && helper.traits.reads_answer {
            return Err(lacks_answer(helper));
        }
        let (ruling, outcome) = self.run(input, output, answer.unwrap_or_default().as_bytes())?;
        let said = self
            .feedback()
            .unwrap_or_else(|| helper.placed_words(&outcome));
        match (ruling, answer) {
            (Ruling::Accepts, _) => return Ok(Some(Judgement::Accepted(Leniency::default()))),
            (Ruling::Scores(_), None) => return Ok(None),
            _ => {}
        }
        // A rejection counts only from a checker that takes the answer, or that does not read it.
        let best = answer.map_or(output, str::as_bytes);
        let (on_best, again) = self.run(input, best, best)?;
        self.feedback();
        if answer.is_none() && on_best.allows() {
            return Err(lacks_answer(helper));
        }
        if ruling == Ruling::Fails {
            return Err(helper.fault(&outcome, None, Some(input)));
        }
        if answer.is_some() && !on_best.allows() && self.convention != Convention::WithoutAnswer {
            let flaw = Flaw {
                said: helper.words(&again).into(),
                ..Flaw::new(message!("flaw-rejects-reference"), Some(input))
            };
            return Err(flaw.error(&helper.part));
        }
        Ok(Some(if ruling.is_as_good_as(on_best) {
            Judgement::Accepted(Leniency::default())
        } else {
            Judgement::Rejected(Mismatch::Checker(said), None)
        }))
    }

    /// On one of a package's tests, whose answer file need not be an output at all.
    pub fn judge_test(&mut self, input: &str, answer: &str, output: &[u8]) -> Result<Judgement> {
        let helper = self.runner.helper;
        let (ruling, outcome) = self.run(input, output, answer.as_bytes())?;
        let said = self
            .feedback()
            .unwrap_or_else(|| helper.placed_words(&outcome));
        match ruling {
            Ruling::Accepts => Ok(Judgement::Accepted(Leniency::default())),
            Ruling::Rejects => Ok(Judgement::Rejected(Mismatch::Checker(said), None)),
            Ruling::Scores(_) => Err(gives_scores(helper)),
            Ruling::Fails => Err(helper.fault(&outcome, None, Some(input))),
        }
    }

    pub fn run(&mut self, input: &str, output: &[u8], answer: &[u8]) -> Result<(Ruling, Outcome)> {
        let helper = self.runner.helper;
        let outcome = if self.convention == Convention::Kattis {
            self.files.write(input.as_bytes(), b"", answer)?;
            self.runner.run(&String::from_utf8_lossy(output), "")?
        } else if helper.part.is_declared() {
            self.files.write(input.as_bytes(), output, answer)?;
            self.runner.run("", "")?
        } else {
            self.files
                .write(input.as_bytes(), &trimmed(output), &trimmed(answer))?;
            self.runner.run("", "")?
        };
        helper.rule_out_lack(&outcome)?;
        if helper.is_scored && self.files.has_score() {
            return Err(gives_scores(helper));
        }
        Ok((Ruling::of(helper, &outcome, self.convention), outcome))
    }

    fn feedback(&self) -> Option<String> {
        if self.convention != Convention::Kattis {
            return None;
        }
        self.files.take_feedback(self.runner.helper)
    }
}

pub fn lacks_answer(checker: &Helper) -> Error {
    let name = checker.name();
    Error::Usage(message!("checker-lacks-answer", name))
}

/// A verdict would pass over the points that it gives.
pub fn gives_scores(helper: &Helper) -> Error {
    let what = message!("feature-checkers-scores");
    Error::Usage(message!(
        "package-unsupported",
        file = helper.part.path,
        what
    ))
}

/// testcase.ac drops the whitespace at the end of each line and of the whole, and its checkers
/// count on that.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines
        .map(<[u8]>::trim_ascii_end)
        .collect::<Vec<_>>()
        .join(&b'\n')
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_checker_sees_no_trailing_whitespace() {
        assert_eq!(super::trimmed(b" 1 2 \r\n\n3\t\n\n"), b" 1 2\n\n3");
    }
}
