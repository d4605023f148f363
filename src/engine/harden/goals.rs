//! What a test set should achieve, and which candidates achieve each thing.

use std::collections::BTreeMap;

use super::edits::Spoilt;
use super::pool::{Candidate, Pool};
use crate::engine::judge::Judge;
use crate::error::Result;
use crate::locale::{Message, Phrase};
use crate::model::{Case, FaultModel, Mistake, ModelOutput};

/// Each band of sizes is the same number of times the one before.
const BANDS: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Goal {
    /// Fail one of the programs given.
    Program,
    /// Fail one of the programs that make a mistake, of which there are this many.
    Variant(Mistake, usize),
    /// Hold the record of the measure with this name.
    Record(Phrase, u64),
    /// Take the program with this name the longest.
    Slowest(String),
    Smallest,
    Largest,
    Boundary(Message),
    /// Be one of the shapes or sizes that every test set should have.
    Essential,
    /// Lie in one band of the sizes between the smallest and the largest.
    Spread,
    /// Come from one family.
    Family,
}

/// Each goal, with the places in the pool that meet it, in order.
#[derive(Debug, Clone, Default)]
pub struct Goals(pub Vec<(Goal, Vec<usize>)>);

impl Goals {
    pub fn of(judge: &Judge, pool: &Pool) -> Result<Self> {
        let mut goals = Self::default();
        goals.add_variants(judge, pool)?;
        goals.add_records(pool);
        goals.add_extremes(pool);
        for place in &pool.essentials {
            goals.add(Goal::Essential, [*place]);
        }
        goals.add_spread(pool);
        goals.add_boundaries(judge, pool)?;
        goals.add_families(pool);
        Ok(goals)
    }

    fn add_variants(&mut self, judge: &Judge, pool: &Pool) -> Result<()> {
        let models = judge.problem.abilities().fault_models();
        let kills = judge.map(pool.iter(), |_, candidate| {
            Ok(kills(&models, &candidate.case))
        })?;
        for (nth, model) in models.iter().enumerate() {
            let variants = models.iter().filter(|other| other.fault == model.fault);
            let killers = (0..pool.len()).filter(|&test| kills[test][nth]);
            self.add(
                Goal::Variant(Mistake::Modelled(model.fault), variants.count()),
                killers,
            );
        }
        Ok(())
    }

    pub fn add_edits(&mut self, edits: Vec<Spoilt>) {
        for edit in edits {
            self.add(
                Goal::Variant(Mistake::OnOneLine(edit.change), 1),
                edit.killers,
            );
        }
    }

    fn add_records(&mut self, pool: &Pool) {
        for (nth, (name, _)) in pool[0].measures.iter().enumerate() {
            let measured = pool.iter().map(|candidate| candidate.measures[nth].1);
            let most = measured.max().unwrap_or(0);
            let holders = (0..pool.len()).filter(|&test| pool[test].measures[nth].1 == most);
            self.add(Goal::Record(*name, most), holders);
        }
    }

    fn add_extremes(&mut self, pool: &Pool) {
        let (least, most) = size_range(pool);
        for (goal, units) in [(Goal::Smallest, least), (Goal::Largest, most)] {
            self.add(
                goal,
                (0..pool.len()).filter(|&test| pool[test].size.units == units),
            );
        }
    }

    /// The bands are of equal width on a logarithmic scale.
    fn add_spread(&mut self, pool: &Pool) {
        let scaled = |units: u64| (units as f64).ln_1p();
        let (least, most) = size_range(pool);
        let band_of = |test: usize| {
            let share =
                (scaled(pool[test].size.units) - scaled(least)) / (scaled(most) - scaled(least));
            ((share * BANDS as f64) as usize).min(BANDS - 1)
        };
        for band in 0..BANDS {
            self.add(
                Goal::Spread,
                (0..pool.len()).filter(|&test| band_of(test) == band),
            );
        }
    }

    fn add_boundaries(&mut self, judge: &Judge, pool: &Pool) -> Result<()> {
        let Some(climb) = judge.problem.abilities().climb else {
            return Ok(());
        };
        let met = judge.map(pool.iter(), |_, candidate| {
            Ok(climb.boundaries(&candidate.case.input))
        })?;
        let mut tests_at = BTreeMap::<_, Vec<usize>>::new();
        for (test, boundaries) in met.into_iter().enumerate() {
            for boundary in boundaries {
                tests_at.entry(boundary).or_default().push(test);
            }
        }
        for (boundary, tests) in tests_at {
            self.add(Goal::Boundary(boundary), tests);
        }
        Ok(())
    }

    fn add_families(&mut self, pool: &Pool) {
        let mut tests_of = BTreeMap::<_, Vec<usize>>::new();
        for (test, Candidate { case, .. }) in pool.iter().enumerate() {
            tests_of.entry(case.origin.family()).or_default().push(test);
        }
        for tests in tests_of.into_values() {
            self.add(Goal::Family, tests);
        }
    }

    pub fn add(&mut self, goal: Goal, places: impl IntoIterator<Item = usize>) {
        let mut places: Vec<usize> = places.into_iter().collect();
        places.sort_unstable();
        places.dedup();
        self.0.push((goal, places));
    }

    pub fn mistakes(&self) -> Vec<&Mistake> {
        let mut mistakes = Vec::new();
        for (goal, _) in &self.0 {
            if let Goal::Variant(mistake, _) = goal
                && !mistakes.contains(&mistake)
            {
                mistakes.push(mistake);
            }
        }
        mistakes
    }

    /// For each variant of `mistake`, the places that fail it.
    pub fn variants_of(&self, mistake: &Mistake) -> impl Iterator<Item = &[usize]> {
        self.0
            .iter()
            .filter(move |(goal, _)| goal.is_of(mistake))
            .map(|(_, places)| places.as_slice())
    }

    pub fn met_by(&self, place: usize) -> Vec<Goal> {
        let met = self.0.iter().filter(|(_, places)| places.contains(&place));
        met.map(|(goal, _)| goal.clone()).collect()
    }
}

impl Goal {
    pub fn is_of(&self, mistake: &Mistake) -> bool {
        matches!(self, Self::Variant(own, _) if own == mistake)
    }
}

/// For each model, whether it is wrong on `case`.
pub fn kills(models: &[FaultModel], case: &Case) -> Vec<bool> {
    let right = ModelOutput::Answer(case.expected().trim().to_owned());
    models
        .iter()
        .map(|model| (model.solve)(&case.input) != right)
        .collect()
}

/// The least and the greatest size, in units.
fn size_range(pool: &Pool) -> (u64, u64) {
    let sizes = || pool.iter().map(|candidate| candidate.size.units);
    (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0))
}
