//! The order of cases: those given, the corpus from small to large, then generated ones.
//! A position in it means the same case whatever the number of workers.

use std::collections::HashSet;

use rand::Rng;

use super::{Findings, Place, Settings};
use crate::engine::corpus::Stored;
use crate::engine::judge::{Judge, Test, Worker};
use crate::error::{Error, Result};
use crate::model::{References, case_rng};
use crate::text;

/// What is shrunk is the smallest failure in the first batch that has one.
const BATCH: u64 = 32;
/// The costlier checks take the early cases, and then one in this many: a prime, so that they
/// do not fall in step with a family that recurs.
const EARLY: u64 = 48;
const THEN_ONE_IN: u64 = 997;

/// Part `index` of `count`, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl std::fmt::Display for Shard {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

impl Shard {
    const WHOLE: Self = Self { index: 1, count: 1 };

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

#[derive(Debug, Clone)]
pub struct Entry {
    pub test: Test,
    pub place: Place,
    /// Run it cold as well as warm.
    pub is_audited: bool,
    /// Run it under the sanitizers too.
    pub is_sanitized: bool,
}

pub struct Sequence<'a> {
    settings: &'a Settings,
    shard: Shard,
    fixed: Vec<(Test, Place)>,
}

impl<'a> Sequence<'a> {
    /// A corpus file that is wrong becomes an error of `findings`, and the rest go on.
    pub fn new(judge: &Judge, settings: &'a Settings, findings: &mut Findings) -> Self {
        let mut sequence = Self {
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
        for (name, input) in &self.settings.given {
            let test = judge.alone().test(input.clone(), References::Both)?;
            self.fixed.push((test, Place::Given { name: name.clone() }));
        }
        let Some(corpus) = &self.settings.replay else {
            return Ok(());
        };
        let contents = corpus.load();
        findings.errors.extend(contents.errors);
        let stray = |file: &std::path::PathBuf| {
            format!(
                "{} is not replayed: a case is a file named NAME.in",
                file.display()
            )
        };
        findings.warnings.extend(contents.strays.iter().map(stray));
        let mut seen = HashSet::new();
        let mut stored = Vec::new();
        for (case, vetted) in contents.cases.iter().zip(judge.map(&contents.cases, vet)?) {
            match vetted {
                Ok(test) if self.shard.holds(&test.input) && seen.insert(test.input.clone()) => {
                    stored.push((
                        test,
                        Place::Stored {
                            name: case.name.clone(),
                            file: case.file.clone(),
                        },
                    ));
                }
                Ok(_) => {}
                Err(error) => findings.errors.push(error),
            }
        }
        stored
            .sort_by_cached_key(|(test, _)| (judge.problem.size(&test.input), test.input.clone()));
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

    /// `None` past the end. `has_submissions` is false where the references are what is tested.
    pub fn get(
        &self,
        position: u64,
        worker: &mut Worker,
        has_submissions: bool,
    ) -> Result<Option<Entry>> {
        if let Some((test, place)) = self.fixed.get(position as usize) {
            let is_audited = position == 0 || position + 1 == self.fixed_count();
            return Ok(Some(Entry {
                test: test.clone(),
                place: place.clone(),
                is_audited,
                is_sanitized: true,
            }));
        }
        let nth = position - self.fixed_count();
        let index = self.shard.nth_index(nth);
        if self.settings.cases.is_some_and(|cases| index >= cases) {
            return Ok(None);
        }
        let Some(case) = worker.session.generate(&self.settings.plan, index)? else {
            return Ok(None);
        };
        let references = if has_submissions {
            References::Sampled(index)
        } else {
            References::Both
        };
        let is_sampled = nth.is_multiple_of(THEN_ONE_IN);
        Ok(Some(Entry {
            test: worker.test(case.input, references)?,
            place: Place::Generated {
                index,
                family: case.family,
            },
            is_audited: is_sampled || (case.extreme && nth < EARLY),
            is_sanitized: is_sampled || case.extreme || nth < EARLY,
        }))
    }
}

/// The stored case as a test, or why it cannot be held against a submission.
fn vet(worker: &mut Worker, case: &Stored) -> Result<Result<Test>> {
    let refused = |why: String| {
        Ok(Err(Error::usage(format!(
            "{} was not run: {why}. Correct the file, or move it out of the corpus",
            case.name
        ))))
    };
    let input = match worker.session.clean(&case.input)? {
        Ok(input) => input,
        Err(illegal) => return refused(format!("it is not a legal input ({illegal})")),
    };
    let test = worker.test(input, References::Both)?;
    match &case.output {
        Some(output)
            if !worker
                .session
                .accepts(&test.input, &test.expected, output.as_bytes())? =>
        {
            let [stored, right] =
                [output, &test.expected].map(|answer| text::excerpt(answer, 1, 40));
            let out = case.file.as_ref().map_or("its .out".into(), |file| {
                file.with_extension("out").display().to_string()
            });
            refused(format!(
                "{out} says `{stored}`, and the references say `{right}`"
            ))
        }
        _ => Ok(Ok(test)),
    }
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
