//! All that says what is right for a problem, shared by the workers.

use std::sync::OnceLock;
use std::time::Duration;

use super::super::outline::Outline;
use super::super::parts::Saved;
use super::super::programs::{Helper, Reference, Variety};
use super::jury::Bench;
use super::patience::Patience;
use super::saved::SavedAnswers;
use crate::error::{Error, Result};
use crate::locale::Message;
use crate::model::{Jury, ProblemWarning, Shares, Usage};
use crate::program::build::Builder;

pub struct Judges<'b> {
    pub(super) builder: &'b Builder,
    /// The first answers. The others must agree before anyone is accused.
    pub references: Vec<Reference>,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
    /// Why an output that differs from the answer may be right all the same.
    pub sign_of_many_answers: Option<Message>,
    time_limit: Duration,
    /// A package's references are polled. Those of any other problem must all be right.
    pub(super) bench: Option<Bench>,
    pub(super) saved: SavedAnswers,
    pub(super) patience: Patience,
    /// Why the first grown input that was left out could not be trusted.
    pub(super) doubt: OnceLock<Error>,
    /// Of the dialogues, where the interactor has no input.
    pub(super) rounds: Option<Variety>,
}

impl<'b> Judges<'b> {
    /// With no programs yet.
    pub fn new(outline: &Outline, builder: &'b Builder) -> Self {
        Self {
            builder,
            references: Vec::new(),
            checker: None,
            interactor: None,
            sign_of_many_answers: None,
            time_limit: outline.parts.facts.limits().time,
            bench: outline.is_package().then(Bench::default),
            saved: SavedAnswers::default(),
            patience: Patience::default(),
            doubt: OnceLock::new(),
            rounds: outline.is_played_without_input().then(Variety::default),
        }
    }

    /// Where no reference gives them, a case of the corpus needs them before its test has been run.
    pub fn read_saved_answers(&self, outline: &Outline) -> Result<()> {
        if !self.references.is_empty() && self.interactor.is_none() {
            return Ok(());
        }
        for test in &outline.tests {
            if let Some(answer) = &test.answer {
                self.add_saved_answer(&test.input.read_input()?, answer.clone());
            }
        }
        Ok(())
    }

    pub fn time_limit(&self) -> Duration {
        let of_package = self.bench.as_ref().and_then(|bench| bench.time_limit.get());
        *of_package.unwrap_or(&self.time_limit)
    }

    pub fn set_time_limit(&self, time: Duration) {
        if let Some(bench) = &self.bench {
            bench.time_limit.get_or_init(|| time);
        }
    }

    pub fn seat(&self, jury: &Jury) {
        if let Some(bench) = &self.bench {
            bench.seat(jury, &self.references);
        }
    }

    /// The position of the reference that is asked first.
    pub(super) fn first(&self) -> usize {
        self.bench.as_ref().map_or(0, Bench::first_voter)
    }

    pub(super) fn first_reference(&self) -> Option<&Helper> {
        Some(&self.references.get(self.first())?.helper)
    }

    /// The shares of the limits that a run of `reference` has `used`.
    pub(super) fn shares(&self, reference: &Helper, used: Usage) -> Shares {
        let mut shares = reference.shares(used);
        if self.bench.is_some() {
            shares.time = used.cpu.div_duration_f64(self.time_limit());
        }
        shares
    }

    pub fn add_saved_answer(&self, input: &str, answer: Saved) {
        self.saved.add(input, answer);
    }

    pub fn warnings(&self) -> Vec<ProblemWarning> {
        let of_references = self
            .references
            .iter()
            .filter_map(|reference| reference.warning.get());
        let mut warnings = Vec::from_iter(of_references.cloned());
        warnings.extend(self.patience.warning());
        warnings.extend(self.doubt.get().cloned().map(ProblemWarning::GrownInDoubt));
        if let Some(rounds) = &self.rounds
            && let Some(distinct) = rounds.distinct_if_few().filter(|distinct| *distinct == 1)
        {
            let runs = rounds.runs();
            warnings.push(ProblemWarning::RepeatingInteractor { distinct, runs });
        }
        warnings
    }
}
