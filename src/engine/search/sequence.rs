//! The order of cases: those given, the corpus from small to large, then generated ones.
//! A position in it means the same case whatever the number of workers.

use std::collections::HashSet;

use rand::Rng;

use super::tally::Tally;
use super::{Findings, Settings};
use crate::engine::corpus::{Kind, Stored};
use crate::engine::judge::{Judge, Worker};
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Case, Legality, Problem, ProblemWarning, References, Shard, Step, case_rng};
use crate::text;

/// What is shrunk is the smallest failure in the first batch that has one.
pub const BATCH: u64 = 32;
/// The costlier checks take the early cases, and then one in this many: a prime, so that they
/// do not fall in step with a family that recurs.
const EARLY: u64 = 48;
const THEN_ONE_IN: u64 = 997;

impl Shard {
    /// Each block of `count` indices gives one to each shard. The deal is rotated from block to
    /// block, or one shard would get every case of a kind that recurs at a fixed step.
    fn nth_index(self, block: u64) -> u64 {
        let rotation = if self.count == 1 {
            0
        } else {
            case_rng(0, block).random_range(0..self.count)
        };
        block * self.count + (self.index - 1 + rotation) % self.count
    }

    fn holds(self, input: &str) -> bool {
        let hash = blake3::hash(input.as_bytes());
        let start = u64::from_le_bytes(std::array::from_fn(|at| hash.as_bytes()[at]));
        start % self.count == self.index - 1
    }
}

pub struct Sequence<'a> {
    pub problem: &'a dyn Problem,
    pub is_of_package: bool,
    settings: &'a Settings,
    shard: Shard,
    fixed: Vec<Case>,
}

impl<'a> Sequence<'a> {
    /// A corpus file that is wrong becomes an error of `findings`, and the rest go on.
    pub fn new(judge: &'a Judge, settings: &'a Settings, findings: &mut Findings) -> Self {
        let mut sequence = Self {
            problem: judge.problem,
            is_of_package: judge.problem.about().is_package,
            settings,
            shard: settings.shard.unwrap_or(Shard::WHOLE),
            fixed: Vec::new(),
        };
        if let Err(error) = sequence.load(judge, findings) {
            findings.errors.push(error);
        }
        sequence
    }

    fn load(&mut self, judge: &Judge, findings: &mut Findings) -> Result<()> {
        self.fixed = judge.map(self.settings.given.clone(), |worker, case| {
            worker.solve(case, References::Both)
        })?;
        let Some(corpus) = &self.settings.replay else {
            return Ok(());
        };
        let contents = corpus.load();
        findings.errors.extend(contents.errors);
        let strays = contents.strays.into_iter();
        (findings.warnings).extend(strays.map(ProblemWarning::StrayCorpusFile));
        let (mut seen, mut stored, mut outdated) = (HashSet::new(), Vec::new(), 0);
        let checked = judge.problem.about().legality_of_clean;
        for vetted in judge.map(contents.cases, |worker, case| vet(worker, case, checked))? {
            match vetted {
                Vetted::Sound(case) => {
                    if self.shard.holds(&case.input) && seen.insert(case.input.clone()) {
                        stored.push(case);
                    }
                }
                Vetted::Foreign => {}
                Vetted::Outdated => outdated += 1,
                Vetted::Wrong(error) => findings.errors.push(error),
            }
        }
        if outdated > 0 {
            let warning = ProblemWarning::OutdatedCases(outdated);
            findings.warnings.push(warning);
        }
        stored.sort_by_cached_key(|case| (judge.problem.size(&case.input), case.input.clone()));
        self.fixed.append(&mut stored);
        Ok(())
    }

    /// How many cases come before the generated ones.
    pub fn fixed_count(&self) -> u64 {
        self.fixed.len() as u64
    }

    /// About how many cases there are, if they are counted.
    pub fn length(&self) -> Option<u64> {
        Some(self.fixed_count() + self.settings.cases?.div_ceil(self.shard.count))
    }

    /// The `--cases` that reaches every position before `end`.
    pub fn cases_until(&self, end: u64) -> u64 {
        let reached = end.saturating_sub(self.fixed_count()) * self.shard.count;
        self.settings
            .cases
            .map_or(reached, |cases| cases.min(reached))
    }

    /// The first position past the batch of `position`. A given input is a batch of its own.
    pub fn batch_end(&self, position: u64) -> u64 {
        let fixed = self.fixed_count();
        match position.checked_sub(fixed) {
            Some(generated) => fixed + (generated + 1).next_multiple_of(BATCH),
            None if position < self.settings.given.len() as u64 => position + 1,
            None => (position + 1).next_multiple_of(BATCH).min(fixed),
        }
    }

    /// Whether `case`, at `position`, is run cold as well as warm.
    pub fn is_audited(&self, position: u64, case: &Case) -> bool {
        match position.checked_sub(self.fixed_count()) {
            Some(nth) => nth.is_multiple_of(THEN_ONE_IN) || case.origin.is_extreme() && nth < EARLY,
            None => position == 0 || position + 1 == self.fixed_count(),
        }
    }

    pub fn is_always_sanitized(&self) -> bool {
        self.settings.sanitize
    }

    /// Whether it is run under the sanitizers too.
    pub fn is_sanitized(&self, position: u64, case: &Case, has_time: bool) -> bool {
        let nth = position.saturating_sub(self.fixed_count());
        // A long search does not wait for that build in its first batch, which mostly has the find.
        let is_long = self.settings.cases.is_none_or(|cases| cases > 4 * EARLY)
            && position >= self.fixed_count();
        let nth = nth.checked_sub(if is_long { BATCH } else { 0 });
        let is_sampled = nth.is_some_and(|nth| nth < EARLY || nth.is_multiple_of(THEN_ONE_IN));
        self.settings.sanitize || has_time && (is_sampled || case.origin.is_extreme())
    }

    /// `None` past the end. `has_submissions` is false where the references are what is tested.
    pub fn get(
        &self,
        position: u64,
        worker: &mut Worker,
        has_submissions: bool,
        tally: &mut Tally,
    ) -> Result<Option<Case>> {
        let Some(nth) = position.checked_sub(self.fixed_count()) else {
            return Ok(Some(self.fixed[position as usize].clone()));
        };
        let (index, plan) = (self.shard.nth_index(nth), &self.settings.plan);
        if self.settings.cases.is_some_and(|cases| index >= cases) {
            return Ok(None);
        }
        let Some(made) = tally.timed(Step::Making, || worker.session.generate(plan, index))? else {
            return Ok(None);
        };
        let references = if has_submissions {
            References::Sampled(index)
        } else {
            References::Both
        };
        let solve = || worker.solve(made.into_case(index), references);
        tally.timed(Step::Answering, solve).map(Some)
    }
}

/// What a stored case turns out to be.
enum Vetted {
    Sound(Case),
    /// It was saved for another version of the problem, and is not known to hold for this one.
    Foreign,
    /// banrye saved it, and an edit of the problem has since made it illegal.
    Outdated,
    Wrong(Error),
}

/// `checked` is what the problem's own checks show of an input.
fn vet(worker: &mut Worker, stored: Stored, checked: Legality) -> Result<Vetted> {
    let is_inherited = stored.kind == Kind::Inherited;
    let wrong = |why: Message| {
        let path = stored.path.display();
        let message = message!("corpus-case-wrong", path, why);
        Ok(Vetted::Wrong(Error::Corpus(message)))
    };
    if is_inherited && !checked.is_known() {
        return Ok(Vetted::Foreign);
    }
    let input = match worker.session.clean(&stored.input)? {
        Ok(input) => input,
        Err(_) if is_inherited => return Ok(Vetted::Foreign),
        Err(_) if stored.kind == Kind::OfEditableProblem => return Ok(Vetted::Outdated),
        Err(illegal) => return wrong(message!("corpus-case-illegal", illegal)),
    };
    let case = Case::new(input, stored.origin(), checked.or_own());
    let case = match worker.solve(case, References::Both) {
        Err(Error::Problem { .. }) if is_inherited => return Ok(Vetted::Foreign),
        solved => solved?,
    };
    if let (Some(output), Some(answer)) = (&stored.output, case.answer.known())
        && !worker.session.agree(&case.input, answer, output)?
    {
        if is_inherited {
            return Ok(Vetted::Foreign);
        }
        let [said, right] = [output, answer].map(|text| text::clipped(text, 40));
        let out = stored.path.with_extension("out").display().to_string();
        return wrong(message!("corpus-answer-differs", out, said, right));
    }
    Ok(Vetted::Sound(case))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_deal_out_every_index_once() {
        let shards = (1..=8).map(|index| Shard { index, count: 8 });
        let mut indices: Vec<u64> = shards
            .flat_map(|shard| (0..50).map(move |block| shard.nth_index(block)))
            .collect();
        indices.sort_unstable();
        assert_eq!(indices, (0..400).collect::<Vec<_>>());
    }
}
