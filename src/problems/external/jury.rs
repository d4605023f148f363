//! What is right: one worker's references, their checked builds, and the checker or comparison.

use std::time::Duration;

use super::checker::Checker;
use super::helper::{HelperRunner, LONG_BYTES, problems_fault};
use super::reference::Reference;
use super::{Folder, stamina};
use crate::error::{Error, Result};
use crate::model::{Case, Comparison, Judgement, Origin, ProblemWarning, References};
use crate::program::build::sanitizer_found;
use crate::program::run::{Runner, Start};

/// The case at which the other references are tried, whether or not anyone fails.
const OTHERS_AT: u64 = 8;

/// What is known of an input.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// The problem's own programs made it.
    Own,
    Legal,
    Doubtful,
}

impl Standing {
    fn excuses_a_crash(self, scale: stamina::Scale) -> bool {
        self == Self::Doubtful || self == Self::Legal && !stamina::is_modest(scale)
    }
}

struct Juror<'f> {
    reference: &'f Reference,
    plain: HelperRunner<'f>,
    checked: [Option<Runner>; 2],
}

impl<'f> Juror<'f> {
    fn new(reference: &'f Reference) -> Self {
        Self {
            reference,
            plain: HelperRunner::new(reference.helper()),
            checked: [None, None],
        }
    }
}

pub struct Jury<'f> {
    folder: &'f Folder<'f>,
    pub comparison: Comparison,
    /// The first, and once they are needed, the others that build.
    references: Vec<Juror<'f>>,
    has_all: bool,
    checker: Option<Checker<'f>>,
    /// The first reference under a shorter time limit.
    hurried: Option<(Duration, HelperRunner<'f>)>,
}

impl<'f> Jury<'f> {
    pub fn new(folder: &'f Folder, comparison: Comparison) -> Result<Self> {
        // The reference of an interactive problem has no answer of its own.
        let references = folder
            .references
            .iter()
            .filter(|_| folder.interactor.is_none());
        Ok(Self {
            folder,
            comparison,
            hurried: None,
            references: references.take(1).map(Juror::new).collect(),
            has_all: false,
            checker: folder.checker.as_ref().map(Checker::new).transpose()?,
        })
    }

    pub fn name(&self, which: usize) -> &'f str {
        &self.references[which].plain.helper.name
    }

    fn summon_all(&mut self) -> Result<usize> {
        let Folder {
            references,
            layout,
            builder,
            ..
        } = self.folder;
        if !self.has_all && !self.references.is_empty() {
            for other in &references[1..] {
                self.references
                    .extend(other.usable(layout, builder)?.map(|_| Juror::new(other)));
            }
        }
        self.has_all = true;
        Ok(self.references.len())
    }

    pub fn answer(&mut self, input: &str, references: References) -> Result<String> {
        if self.references.is_empty() {
            let lack = || Error::usage("nothing gives the answer to this input. Pass --reference");
            return self.folder.sample_answer(input).ok_or_else(lack);
        }
        let answer = match references {
            References::Sampled(OTHERS_AT) => {
                // So that one that cannot run is known of, though nobody is ever accused.
                self.others(input)?;
                return self.output(0, input, Start::Warm);
            }
            References::Fast | References::Sampled(_) => return self.output(0, input, Start::Warm),
            References::Oracle => {
                let count = self.summon_all()?;
                return self.output(1 % count, input, Start::Cold);
            }
            References::Both => self.output(0, input, Start::Cold)?,
        };
        let mut others = self.others(input)?;
        // A lone reference is run twice, which shows one that depends on chance.
        if others.is_empty() {
            others.push((0, self.output(0, input, Start::Cold)?));
        }
        for (which, other) in others {
            if !self.agree(input, &answer, other.as_bytes())? {
                let who = match which {
                    0 => format!("two runs of {}", self.name(0)),
                    _ => format!("{} and {}", self.name(0), self.name(which)),
                };
                return Err(problems_fault(&format!("{who} disagree"), input));
            }
        }
        Ok(answer)
    }

    /// The reference may be a brute force, and a spec reaches sizes that it never met.
    pub fn answer_if_able(
        &mut self,
        input: &str,
        references: References,
    ) -> Result<Option<String>> {
        let standing = match &self.folder.described {
            _ if self.references.is_empty() => return Ok(self.folder.sample_answer(input)),
            Some(described) if described.description.is_exact() => Standing::Legal,
            Some(_) => Standing::Doubtful,
            None => Standing::Own,
        };
        self.attempt(input, references, standing)
    }

    pub fn judge_alone(&mut self, input: &str, output: &[u8]) -> Result<Option<Judgement>> {
        let checker = self.checker.as_mut().filter(|_| self.references.is_empty());
        checker.map(|it| it.judge(input, None, output)).transpose()
    }

    pub fn answer_grown(&mut self, input: &str, references: References) -> Result<Option<String>> {
        if self.references.is_empty() {
            return Ok(None);
        }
        let checked = self
            .attempt(input, references, Standing::Doubtful)
            .and_then(|answer| {
                let case = Case {
                    input: input.into(),
                    answer,
                    origin: Origin::Climbed,
                };
                if references == References::Both && case.answer.is_some() {
                    self.trust(&case, true)?;
                }
                Ok(case.answer)
            });
        match checked {
            Err(doubt @ Error::Problem { .. }) => {
                _ = self.folder.doubt.set(doubt);
                Ok(None)
            }
            checked => checked,
        }
    }

    fn attempt(
        &mut self,
        input: &str,
        references: References,
        standing: Standing,
    ) -> Result<Option<String>> {
        let (folder, scale) = (self.folder, stamina::scale(input));
        let helper = folder.references[0].helper();
        let is_thorough = matches!(references, References::Both | References::Oracle);
        // Only a small input shows at once that a reference is a brute force.
        let is_patient = standing == Standing::Own
            && !(stamina::is_modest([scale[0], 0]) && folder.stamina.has_answered());
        let usual = if is_patient {
            helper.program.limits.cpu
        } else {
            folder.layout.limits.time
        };
        let patience = is_thorough.then_some(helper.program.limits.cpu);
        let Some(patience) = patience.or_else(|| folder.stamina.patience(scale, usual)) else {
            return Ok(None);
        };
        self.hurried.take_if(|it| it.0 != patience);
        let (_, runner) = (self.hurried)
            .get_or_insert_with(|| (patience, HelperRunner::within(helper, patience)));
        // A warm run that takes long is only run again.
        let outcome = match input.len() > LONG_BYTES {
            true => runner.runner.run(Start::Cold, input, "")?,
            false => runner.run(input, "")?,
        };
        let is_slow = helper.is_exhausted(&outcome);
        match runner.printed(outcome, "", Some(input)) {
            Ok(_) if is_thorough || references == References::Sampled(OTHERS_AT) => {
                folder.stamina.answered(scale);
                self.answer(input, references).map(Some)
            }
            Ok(answer) => {
                folder.stamina.answered(scale);
                Ok(Some(answer))
            }
            Err(error @ Error::Problem { .. }) if is_slow || standing.excuses_a_crash(scale) => {
                folder
                    .stamina
                    .failed(scale, Some(error).filter(|_| !is_slow));
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    pub fn judge(&mut self, input: &str, answer: &str, output: &[u8]) -> Result<Judgement> {
        if let Some(checker) = &mut self.checker {
            return checker.judge(input, Some(answer), output);
        }
        match self.comparison.judge(answer, output) {
            Judgement::Rejected(..) if self.is_undecidable() => Err(Error::problem(
                "an output differs from the reference's, but this problem has many right answers (isSpecialJudge) \
                 and no checker, so it cannot be judged. Add a checker to the folder, or pass --tolerance if only its decimals may differ",
                Some(input),
            )),
            judgement => Ok(judgement),
        }
    }

    /// Whether two answers to `input` can both be right.
    pub fn agree(&mut self, input: &str, answer: &str, other: &[u8]) -> Result<bool> {
        Ok(match &mut self.checker {
            Some(checker) => checker.judge(input, Some(answer), other)?.is_accepted(),
            None => {
                self.is_undecidable()
                    || self
                        .comparison
                        .without_spacing()
                        .judge(answer, other)
                        .is_accepted()
            }
        })
    }

    /// Fails if `case` may be at fault for the rejection of `output`.
    pub fn vouch(&mut self, case: &Case, output: &[u8]) -> Result<()> {
        if self.references.is_empty() {
            return Ok(());
        }
        let Some(answer) = &case.answer else {
            // A reference that crashes too may know of a promise that the spec does not.
            let reference = &mut self.references[0].plain;
            let mut hurried =
                HelperRunner::within(reference.helper, self.folder.layout.limits.time);
            let outcome = hurried.runner.run(Start::Cold, &case.input, "")?;
            let has_crashed =
                !outcome.ending.is_success() && !reference.helper.is_exhausted(&outcome);
            return if has_crashed {
                Err(reference.helper.fault(&outcome, "", Some(&case.input)))
            } else {
                Ok(())
            };
        };
        let (strict, loose) = (self.comparison, self.comparison.without_spacing());
        let accepts = |rule: Comparison, answer: &str| rule.judge(answer, output).is_accepted();
        if self.checker.is_none() && accepts(loose, answer) && !accepts(strict, answer) {
            let others = self.others(&case.input)?;
            if let Some((which, _)) = others.iter().find(|(_, other)| accepts(strict, other)) {
                let what = format!(
                    "{} and {} disagree on spacing",
                    self.name(0),
                    self.name(*which)
                );
                return Err(problems_fault(&what, &case.input));
            }
        }
        self.trust(case, case.origin.is_grown())
    }

    /// Fails unless a reference gives the answer of `case` cleanly: every one, if it `is_grown`.
    pub fn trust(&mut self, case: &Case, is_grown: bool) -> Result<()> {
        let mut first = None;
        for which in 0..self.summon_all()? {
            match self.doubt_of(which, case, is_grown)? {
                Some(doubt) => _ = first.get_or_insert((which, doubt)),
                None if !is_grown => return Ok(()),
                None => {}
            }
        }
        first.map_or(Ok(()), |(which, doubt)| {
            let what = format!(
                "{} cannot be trusted on this input: {doubt}",
                self.name(which)
            );
            Err(problems_fault(&what, &case.input))
        })
    }

    fn doubt_of(&mut self, which: usize, case: &Case, is_grown: bool) -> Result<Option<String>> {
        let Juror {
            reference,
            plain,
            checked,
        } = &mut self.references[which];
        let is_long = case.input.len() > LONG_BYTES;
        let runner = &mut checked[usize::from(is_long)];
        if runner.is_none() {
            *runner = reference
                .checked(self.folder.builder, is_long)?
                .map(Runner::new);
        }
        let outcome = match runner {
            Some(checked) => checked.run(Start::Cold, &case.input, "")?,
            None if which == 0 => return Ok(None),
            None => plain.run(&case.input, "")?,
        };
        let helper = plain.helper;
        Ok(match outcome.ending.is_success() {
            _ if sanitizer_found(&outcome) => Some(helper.sanitizers_find(&outcome)),
            true if self.agree(&case.input, case.expected(), &outcome.stdout)? => None,
            // A checked build that is too slow or too deep says nothing against the plain one.
            false if which == 0 || is_grown && helper.is_exhausted(&outcome) => None,
            false => Some("it fails".into()),
            true => Some(
                "its checked build prints another answer, as if it read memory that it never set"
                    .into(),
            ),
        })
    }

    pub fn cost(&mut self, input: &str) -> Result<[f64; 2]> {
        let Some(Juror {
            plain: reference, ..
        }) = self.references.first_mut()
        else {
            return Ok([0.0; 2]);
        };
        let used = reference.runner.run(Start::Cold, input, "")?.usage;
        Ok(reference.helper.shares(used))
    }

    /// A tolerance stands in for the checker that such a problem mostly has.
    fn is_undecidable(&self) -> bool {
        self.folder.layout.has_many_answers && self.comparison.tolerance.is_none()
    }

    /// What each reference but the first prints. One that fails is warned of.
    fn others(&mut self, input: &str) -> Result<Vec<(usize, String)>> {
        let mut outputs = Vec::new();
        for which in 1..self.summon_all()? {
            match self.output(which, input, Start::Cold) {
                Ok(output) => outputs.push((which, output)),
                Err(error @ Error::Problem { .. }) => {
                    let _ = (self.references[which].reference.warning)
                        .set(ProblemWarning::UnusedReference(error));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(outputs)
    }

    fn output(&mut self, which: usize, input: &str, start: Start) -> Result<String> {
        let reference = &mut self.references[which].plain;
        let outcome = match start {
            Start::Cold => reference.runner.run(start, input, "")?,
            Start::Warm => reference.run(input, "")?,
        };
        reference.printed(outcome, "", Some(input))
    }
}
