//! One worker's runners for the references: their answers, and whether those can be trusted.

use std::time::Duration;

use super::super::programs::{Flaw, Helper, HelperRunner, LONG_BYTES, Reference, problems_fault};
use super::judges::Judges;
use super::output::OutputJudge;
use super::patience::{has_few_values, is_modest};
use super::poll::{Pollster, Quorum, Side};
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{
    Answer, Case, Comparison, Dissent, FIXED, Legality, Magnitude, Origin, Outcome, References,
    Shares,
};
use crate::program::build::sanitizer_found;
use crate::program::run::{Runner, Start};

pub struct Solver<'p> {
    judges: &'p Judges<'p>,
    pub outputs: OutputJudge<'p>,
    runners: Vec<Runners<'p>>,
    /// The first reference, under the time limit of its last run.
    waited_for: Option<(Duration, HelperRunner<'p>)>,
    /// For a package, from its first new input on.
    pollster: Option<Pollster<'p>>,
}

/// Of one reference.
struct Runners<'p> {
    reference: &'p Reference,
    plain: Runner,
    checked: Option<Runner>,
    checked_and_optimized: Option<Runner>,
}

impl<'p> Solver<'p> {
    pub fn new(judges: &'p Judges, comparison: Comparison) -> Result<Self> {
        let runners = |reference: &'p Reference| Runners {
            reference,
            plain: Runner::new(reference.helper.program.clone()),
            checked: None,
            checked_and_optimized: None,
        };
        Ok(Self {
            judges,
            outputs: OutputJudge::new(judges, comparison)?,
            runners: judges.references.iter().map(runners).collect(),
            waited_for: None,
            pollster: None,
        })
    }

    fn helper(&self, which: usize) -> &'p Helper {
        &self.runners[which].reference.helper
    }

    pub fn answer(&mut self, case: &Case, references: References) -> Result<Answer> {
        if case.origin.is_test() && case.answer.known().is_some() {
            return Ok(case.answer.clone());
        }
        if self.runners.is_empty() {
            return Ok(self
                .judges
                .saved
                .read(&case.input)?
                .map_or(Answer::Unasked, Answer::Known));
        }
        let is_polled = self.judges.bench.is_some();
        // A package's corpus may hold the very input on which its accepted submissions differ.
        let is_in_question = !case.legality.is_known() || matches!(case.origin, Origin::Stored(_));
        let is_of_banrye = case.legality == Legality::Grown || is_polled && is_in_question;
        let answer = if is_polled {
            self.answer_by_poll(case, references)
        } else {
            self.ask(case, references)
        };
        match answer {
            Err(doubt @ Error::Problem { .. }) if is_of_banrye && case.origin != Origin::Shrunk => {
                self.judges.doubt.get_or_init(|| doubt);
                Ok(Answer::BeyondReference)
            }
            answer => Ok(answer?.map_or(Answer::BeyondReference, Answer::Known)),
        }
    }

    fn pollster(&mut self) -> Option<(&mut Pollster<'p>, &mut OutputJudge<'p>)> {
        let judges = self.judges;
        let seats = judges.bench.as_ref()?.seats(&judges.references);
        let pollster = self
            .pollster
            .get_or_insert_with(|| Pollster::new(judges, seats));
        Some((pollster, &mut self.outputs))
    }

    fn winner(&mut self, input: &str, quorum: Quorum) -> Result<Option<Side>> {
        match self.pollster() {
            Some((pollster, outputs)) => pollster.winner(input, quorum, outputs),
            None => Ok(None),
        }
    }

    fn answer_by_poll(&mut self, case: &Case, references: References) -> Result<Option<String>> {
        let quorum = match references {
            References::Both | References::Oracle => Quorum::All(Start::Cold),
            // Their agreement is all that speaks for such an input.
            _ if !case.legality.is_known() && case.origin != Origin::Shrunk => {
                Quorum::All(Start::Warm)
            }
            References::Fast | References::Sampled(_) => Quorum::Quick,
        };
        Ok(self.winner(&case.input, quorum)?.map(|side| side.answer))
    }

    /// Two that agree vouch for each other. One alone must give the `answer` under the sanitizers too.
    fn trust_by_poll(&mut self, input: &str, answer: &str) -> Result<()> {
        let unsteady = || Error::problem(message!("reference-unsteady"), Some(input));
        let side = self
            .winner(input, Quorum::All(Start::Warm))?
            .ok_or_else(unsteady)?;
        if side.answer != answer && !self.outputs.agree(input, &side.answer, answer.as_bytes())? {
            return Err(unsteady());
        }
        match side.backers[..] {
            [lone] => self
                .doubt_of(lone, input, answer, true)?
                .map_or(Ok(()), Err),
            _ => Ok(()),
        }
    }

    pub fn dissent(&mut self, case: &Case) -> Result<Option<Dissent>> {
        match self.pollster().filter(|_| !case.origin.is_test()) {
            Some((pollster, outputs)) => pollster.dissent(&case.input, outputs),
            None => Ok(None),
        }
    }

    fn ask(&mut self, case: &Case, references: References) -> Result<Option<String>> {
        let input = &case.input;
        let is_thorough = matches!(references, References::Both | References::Oracle);
        let saved = (case.origin.family() == FIXED)
            .then(|| self.judges.saved.find(input))
            .flatten();
        // A long input is always run in a new process, so an answer in hand is as good as a new one.
        let first = match case.answer.known() {
            Some(in_hand) if input.len() > LONG_BYTES && saved.is_none() => {
                Some(in_hand.to_owned())
            }
            _ => self.first_answer(case, is_thorough)?,
        };
        let Some(answer) = first else {
            return saved.map(|saved| saved.read_answer()).transpose();
        };
        if let Some(saved) = saved
            && !self
                .outputs
                .agree(input, &saved.read_answer()?, answer.as_bytes())?
        {
            let flaw = Flaw::other_answer(&saved.name(), input, !self.outputs.has_checker());
            return Err(flaw.error(&self.helper(0).part));
        }
        match references {
            References::Oracle => return self.output(1 % self.runners.len(), input).map(Some),
            References::Both => self.compare_with_others(input, &answer)?,
            References::Fast | References::Sampled(_) => {}
        }
        if references == References::Both && case.legality == Legality::Grown {
            self.trust(input, &answer, case.legality)?;
        }
        Ok(Some(answer))
    }

    /// `None` where the first reference is too slow, or fails on an input that may be to blame.
    fn first_answer(&mut self, case: &Case, is_thorough: bool) -> Result<Option<String>> {
        let (helper, patience) = (self.helper(0), &self.judges.patience);
        let (input, magnitude) = (&case.input, Magnitude::of(&case.input));
        let Some(wait) = self.wait_for(case, magnitude, is_thorough) else {
            return Ok(None);
        };
        self.waited_for.take_if(|(last, _)| *last != wait);
        let (_, runner) = self
            .waited_for
            .get_or_insert_with(|| (wait, HelperRunner::within(helper, wait)));
        // A warm run that takes long is only run again.
        let outcome = if is_thorough || input.len() > LONG_BYTES {
            runner.runner.run(Start::Cold, input, "")?
        } else {
            runner.run(input, "")?
        };
        if outcome.ending.is_success() {
            patience.answered(magnitude, outcome.usage.cpu);
            return helper.printed(outcome, None, Some(input)).map(Some);
        }
        let crash = self.crash(case, &outcome)?;
        let is_excused = match case.legality {
            _ if case.origin == Origin::Shrunk => false,
            Legality::Own => false,
            Legality::Validated => !is_modest(magnitude),
            Legality::Grown | Legality::Guessed => true,
        };
        match crash {
            Some(error) if !is_excused => Err(error),
            crash => {
                patience.failed(magnitude, crash);
                Ok(None)
            }
        }
    }

    fn wait_for(&self, case: &Case, magnitude: Magnitude, is_thorough: bool) -> Option<Duration> {
        let (longest, patience) = (self.helper(0).program.limits.cpu, &self.judges.patience);
        if is_thorough {
            return Some(longest);
        }
        // Only a small input shows at once that a reference is a brute force.
        let is_telling = has_few_values(magnitude) && patience.has_answered();
        let is_patient = case.legality == Legality::Own && !is_telling;
        patience.wait_for(
            magnitude,
            if is_patient {
                longest
            } else {
                self.judges.time_limit()
            },
        )
    }

    /// The error for a failed run of the first reference, unless it ran out of time, memory or depth.
    fn crash(&self, case: &Case, outcome: &Outcome) -> Result<Option<Error>> {
        let helper = self.helper(0);
        let mut flaw = helper.flaw(outcome, None, Some(&case.input))?;
        if case.legality != Legality::Own {
            flaw = flaw.blaming_the_spec();
        }
        Ok(Some(flaw.error(&helper.part)).filter(|_| !helper.is_exhausted(outcome)))
    }

    fn compare_with_others(&mut self, input: &str, answer: &str) -> Result<()> {
        let mut others = self.others(input)?;
        // A lone reference is run twice, which shows one that depends on chance.
        if others.is_empty() {
            others.push((0, self.output(0, input)?));
        }
        for (which, other) in others {
            if !self.outputs.agree(input, answer, other.as_bytes())? {
                let (first, second) = (self.helper(0).name(), self.helper(which).name());
                let who = if which == 0 {
                    message!("two-runs-of", first)
                } else {
                    message!("two-programs", first, second)
                };
                return Err(problems_fault(message!("answers-disagree", who), input));
            }
        }
        Ok(())
    }

    /// What each reference but the first prints. One that fails is warned of.
    fn others(&mut self, input: &str) -> Result<Vec<(usize, String)>> {
        let mut outputs = Vec::new();
        for (
            which,
            Runners {
                reference, plain, ..
            },
        ) in self.runners.iter_mut().enumerate().skip(1)
        {
            let (outcome, helper) = (plain.run(Start::Cold, input, "")?, &reference.helper);
            if outcome.ending.is_success() {
                outputs.push((which, helper.printed(outcome, None, Some(input))?));
            } else {
                let flaw = helper.flaw(&outcome, Some(message!("on-some-input")), Some(input))?;
                reference.warning.get_or_init(|| flaw.warning(&helper.part));
            }
        }
        Ok(outputs)
    }

    fn output(&mut self, which: usize, input: &str) -> Result<String> {
        let outcome = self.runners[which].plain.run(Start::Cold, input, "")?;
        self.helper(which).printed(outcome, None, Some(input))
    }

    /// Fails if `case` may be at fault for the rejection of `output`.
    pub fn vouch(&mut self, case: &Case, output: &[u8]) -> Result<()> {
        if self.runners.is_empty() || case.origin.is_test() {
            return Ok(());
        }
        let Some(answer) = case.answer.known() else {
            // A reference that crashes too may know of a promise that the spec does not.
            let mut runner = Runner::new(self.helper(0).within(self.judges.time_limit()));
            let outcome = runner.run(Start::Cold, &case.input, "")?;
            if outcome.ending.is_success() {
                return Ok(());
            }
            return self.crash(case, &outcome)?.map_or(Ok(()), Err);
        };
        let strict = self.outputs.comparison;
        let accepts = |rule: Comparison, answer: &str| rule.judge(answer, output).is_accepted();
        if !self.outputs.has_checker()
            && self.judges.bench.is_none()
            && accepts(strict.without_spacing(), answer)
            && !accepts(strict, answer)
        {
            let others = self.others(&case.input)?;
            if let Some((which, _)) = others.iter().find(|(_, other)| accepts(strict, other)) {
                let (first, second) = (self.helper(0).name(), self.helper(*which).name());
                return Err(problems_fault(
                    message!("spacings-disagree", first, second),
                    &case.input,
                ));
            }
        }
        self.trust(&case.input, answer, case.legality)
    }

    /// Fails unless a reference gives the `answer` cleanly: every one, for a grown input.
    pub fn trust(&mut self, input: &str, answer: &str, legality: Legality) -> Result<()> {
        if self.judges.bench.is_some() {
            return self.trust_by_poll(input, answer);
        }
        let is_grown = legality == Legality::Grown;
        let mut first_doubt = None;
        for which in 0..self.runners.len() {
            match self.doubt_of(which, input, answer, is_grown)? {
                Some(doubt) => _ = first_doubt.get_or_insert(doubt),
                None if !is_grown => return Ok(()),
                None => {}
            }
        }
        first_doubt.map_or(Ok(()), Err)
    }

    fn doubt_of(
        &mut self,
        which: usize,
        input: &str,
        answer: &str,
        is_grown: bool,
    ) -> Result<Option<Error>> {
        let reference = self.helper(which).name();
        let doubt = self.what_is_amiss(which, input, answer, is_grown)?;
        Ok(doubt
            .map(|doubt| problems_fault(message!("reference-in-doubt", reference, doubt), input)))
    }

    fn what_is_amiss(
        &mut self,
        which: usize,
        input: &str,
        answer: &str,
        is_grown: bool,
    ) -> Result<Option<Message>> {
        let (helper, own) = (self.helper(which), &mut self.runners[which]);
        let is_long = input.len() > LONG_BYTES;
        let checked = if is_long {
            &mut own.checked_and_optimized
        } else {
            &mut own.checked
        };
        if checked.is_none() {
            *checked = own
                .reference
                .checked(self.judges.builder, is_long)?
                .map(Runner::new);
        }
        let outcome = match checked {
            Some(checked) => checked.run(Start::Cold, input, "")?,
            None if which == 0 => return Ok(None),
            None => own.plain.run(Start::Cold, input, "")?,
        };
        if sanitizer_found(&outcome) {
            return Ok(Some(helper.sanitizers_find(&outcome)));
        }
        if !outcome.ending.is_success() {
            // A checked build that is too slow or too deep says nothing against the plain one.
            let is_excused = which == 0 || is_grown && helper.is_exhausted(&outcome);
            return Ok((!is_excused).then(|| message!("it-fails")));
        }
        let doubt = message!("checked-build-differs");
        Ok((!self.outputs.agree(input, answer, &outcome.stdout)?).then_some(doubt))
    }

    /// The first reference's shares of the time and of the memory limit.
    pub fn cost(&mut self, input: &str) -> Result<Shares> {
        let Some(first) = self.runners.get_mut(self.judges.first()) else {
            return Ok(Shares::default());
        };
        let used = first.plain.run(Start::Cold, input, "")?.usage;
        Ok(self.judges.shares(&first.reference.helper, used))
    }
}
