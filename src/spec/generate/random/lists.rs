//! Random lists of numbers.

use std::collections::HashSet;

use rand::Rng as _;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{REMEMBERED, Random, Taste, remember};
use crate::spec::generate::domain::Domain;
use crate::spec::generate::hostile::Hostility;
use crate::spec::generate::patterns::Pattern;
use crate::spec::generate::values::Values;
use crate::spec::math::{Interval, Number};

/// Most kinds of value are slow to draw, so a longer list takes its values from so many.
const POOL: usize = 1000;

impl Random<'_> {
    /// In its domain's order.
    pub(super) fn whole_list(
        &mut self,
        domain: &Domain,
        range: &Interval,
        len: usize,
    ) -> Option<Vec<Number>> {
        let taste = self.taste(domain);
        // So that the test cases of one input differ.
        if self.rng.random() {
            self.tastes[domain.at] = None;
        }
        let mut list = match self.hostile_list(domain, range, len) {
            Some(list) => list,
            None => self.by_taste(domain, taste, range, len)?,
        };
        if let Some(order) = domain.list.order {
            let pattern = if order.rises() {
                Pattern::Sorted
            } else {
                Pattern::Reversed
            };
            pattern.arrange(&mut list, self.rng);
        }
        for value in list.iter().take(REMEMBERED / 2) {
            remember(&mut self.landmarks.earlier, value.clone(), self.rng);
        }
        Some(list)
    }

    fn hostile_list(
        &mut self,
        domain: &Domain,
        range: &Interval,
        len: usize,
    ) -> Option<Vec<Number>> {
        let (hostility, mut range) = self
            .hostile(domain, range)
            .filter(|_| !domain.list.is_permutation)?;
        if hostility == Hostility::ManyDivisors && !domain.list.is_distinct {
            range.high = self.most_divisible(range.high);
            return (range.low <= range.high).then(|| vec![range.high.into(); len]);
        }
        let list = hostility.list(range, len, domain.list.is_distinct)?;
        Some(list.into_iter().map(Number::from).collect())
    }

    fn by_taste(
        &mut self,
        domain: &Domain,
        taste: Taste,
        range: &Interval,
        len: usize,
    ) -> Option<Vec<Number>> {
        let Taste { values, pattern } = taste;
        if pattern == Pattern::Counting
            && let Some(list) = self.distinct(domain, Values::Low(0), range, len)
        {
            return Some(list);
        }
        if pattern == Pattern::Distinct
            && let Some(list) = self.distinct(domain, values, range, len)
        {
            return Some(list);
        }
        if domain.list.is_distinct {
            let mut list = self.distinct(domain, values, range, len)?;
            pattern.arrange(&mut list, self.rng);
            return Some(list);
        }
        let is_quick = matches!(
            values,
            Values::Uniform | Values::Low(_) | Values::High(_) | Values::At(_)
        );
        let pooled = if len > POOL && !is_quick { POOL } else { 0 };
        let pool = Vec::from_iter((0..pooled).map(|_| self.pick(values, range)));
        Some(pattern.list(len, self.rng, |rng| match pool.choose(rng) {
            Some(value) => value.clone(),
            None => values.pick(range, &self.landmarks, rng),
        }))
    }

    /// `None` if `range` has too few.
    fn distinct(
        &mut self,
        domain: &Domain,
        values: Values,
        range: &Interval,
        len: usize,
    ) -> Option<Vec<Number>> {
        let spare = range.count() - len as i64;
        let extra = match values {
            _ if spare < 0 => return None,
            _ if domain.list.is_permutation => 0,
            Values::At(_) => 0,
            Values::Low(reach) | Values::High(reach) => reach.min(spare),
            _ if spare <= len as i64 => spare,
            _ => return Some(self.scattered(values, range, len)),
        };
        let width = len as i64 + extra;
        let starts: Interval = Interval::new(range.low.clone(), &range.high - &(width - 1).into());
        let start = match values {
            _ if domain.list.is_permutation => starts.low,
            Values::High(_) => starts.high,
            Values::At(end) => starts[end].clone(),
            _ => starts.nearest_to(&(-width / 2).into()),
        };
        let mut list = Vec::from_iter((0..width).map(|steps| &start + &steps.into()));
        list.shuffle(self.rng);
        list.truncate(len);
        Some(list)
    }

    /// From a range with at least twice as many.
    fn scattered(&mut self, values: Values, range: &Interval, len: usize) -> Vec<Number> {
        let mut seen = HashSet::with_capacity(len);
        let mut list = Vec::with_capacity(len);
        while list.len() < len {
            let kinds = [values, Values::AnyLength, Values::Uniform].into_iter();
            let mut tries = kinds.map(|kind| kind.pick(range, &self.landmarks, self.rng));
            list.extend(tries.find(|value| seen.insert(value.clone())));
        }
        list
    }
}
