//! The values chosen so far in one input, and what they leave for the next.

use super::chooser::{Budget, Graph};
use super::domain::{Domain, Test};
use crate::spec::bounds::narrowed;
use crate::spec::constraint::{Network, Relation, Ways};
use crate::spec::description::Spec;
use crate::spec::format::Column;
use crate::spec::formula::{Formula, Span};
use crate::spec::number::{Number, ZERO};

/// What a spec comes to for a generator.
pub struct Rules {
    pub spec: Spec,
    pub domains: Vec<Domain>,
    /// For each shape, the position of its first role less that role's slot.
    pub starts: Vec<isize>,
    /// The tokens and letters of the whole input.
    pub cost: Formula,
    pub graphs: Vec<(Network, Graph)>,
    /// The most turns of a repeat that nothing counts, if that is known.
    pub turns: Option<usize>,
}

pub struct Values<'r> {
    pub rules: &'r Rules,
    pub latest: Vec<Number>,
    /// How many each column has had, and all of them if it is kept.
    pub earlier: Vec<(usize, Vec<Number>)>,
    /// By the position of their constraints.
    pub sums: Vec<Number>,
    /// The position in the innermost list, and its length.
    pub row: (usize, usize),
    /// A size outside all lists was held below its bound by the budget.
    pub is_capped: bool,
}

impl Rules {
    pub fn at(&self, column: Column) -> usize {
        (self.starts[column.shape] + column.slot as isize) as usize
    }
}

impl<'r> Values<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        Self {
            rules,
            latest: rules.domains.iter().map(|it| it.hull[0].clone()).collect(),
            earlier: vec![Default::default(); rules.domains.len()],
            sums: vec![ZERO; rules.spec.constraints.len()],
            row: (0, 1),
            is_capped: false,
        }
    }

    /// Of a formula whose values have all been chosen.
    pub fn of(&self, formula: &Formula, at: usize) -> Option<Number> {
        self.span(formula, at, &self.latest[at]).map(|[low, _]| low)
    }

    pub fn count(&self, formula: &Formula) -> Option<usize> {
        self.of(formula, self.latest.len() - 1)?.as_count()
    }

    /// What `formula` can come to if role `at` gets `value`, whatever the later ones get.
    fn span(&self, formula: &Formula, at: usize, value: &Number) -> Option<Span> {
        formula.span(&|leaf| {
            let Some(own) = leaf.column().map(|it| self.rules.at(it)) else {
                return Some([0; 2].map(|_| (self.row.0 as i64 + 1).into()));
            };
            let known = match leaf {
                _ if own >= at => Some(value).filter(|_| own == at),
                Formula::Beside(_) => self.earlier[own].1.get(self.earlier[at].0),
                _ => Some(&self.latest[own]),
            };
            Some(known.map_or_else(
                || self.rules.domains[own].hull.clone(),
                |it| [it.clone(), it.clone()],
            ))
        })
    }

    pub fn passes(&self, test: &Test, at: usize, value: &Number) -> bool {
        let sides = || {
            let [mut left, right] = [
                self.span(&test.relation.left, at, value)?,
                self.span(&test.relation.right, at, value)?,
            ];
            if let Some(sum) = test.sum {
                let hull = |leaf: &Formula| {
                    Some(
                        self.rules.domains[self.rules.at(leaf.column()?)]
                            .hull
                            .clone(),
                    )
                };
                let any = test.relation.left.span(&hull)?;
                let rest = Number::from(self.sharers() as i64);
                left = [0, 1].map(|end| &(&left[end] + &self.sums[sum]) + &(&any[end] * &rest));
            }
            Some([left, right])
        };
        sides().is_some_and(|[left, right]| test.relation.ways.are_possible(&left, &right))
    }

    /// The most that the next value may be, if `test` only caps its sum and the others are least.
    pub fn room(&self, test: &Test, domain: &Domain) -> Option<Number> {
        let (sum, Relation { left, ways, right }) = (test.sum?, &test.relation);
        (*ways == Ways::AT_MOST && self.rules.at(left.column()?) == domain.at).then_some(())?;
        let [_, cap] = self.span(right, domain.at, &ZERO)?;
        let others = &domain.hull[0] * &(self.sharers() as i64).into();
        domain.steps_within(&(&(&cap - &self.sums[sum]) - &others), 1, false)
    }

    pub fn sharers(&self) -> usize {
        self.row.1 - self.row.0 - 1
    }

    /// The steps that `domain` may take now; `None` if there is none.
    pub fn range(&mut self, domain: &Domain, budget: Budget) -> Option<Span> {
        if !domain.words.is_empty() {
            return Some([0, domain.words.len() as i64 - 1].map(Into::into));
        }
        let end = |end: usize| {
            let mut steps = domain.steps_within(&domain.hull[end], end, false)?;
            for (bound, is_strict) in &domain.bounds[end] {
                let own = domain.steps_within(
                    &self.span(bound, domain.at, &ZERO)?[end],
                    end,
                    *is_strict,
                )?;
                steps = if end == 0 {
                    steps.max(own)
                } else {
                    steps.min(own)
                };
            }
            Some(steps)
        };
        let mut range = Some([end(0)?, end(1)?]).filter(|[low, high]| low <= high)?;
        for test in domain.tests.iter().filter(|it| {
            it.is_monotone || !budget.is_exact && it.relation.ways.0[0] != it.relation.ways.0[2]
        }) {
            if let Some(room) = self.room(test, domain) {
                range[1] = range[1].clone().min(room);
                (range[0] <= range[1]).then_some(())?;
                continue;
            }
            match narrowed(range.clone(), |it| {
                self.passes(test, domain.at, &domain.value(it))
            }) {
                None if test.is_monotone => return None,
                narrower => range = narrower.unwrap_or(range),
            }
        }
        let Some(costs) = &domain.costs else {
            return Some(range);
        };
        let cost = if budget.is_exact {
            &costs[usize::from(budget.counts_letters)]
        } else {
            &self.rules.cost
        };
        let (most, place) = (
            Number::from(budget.tokens as i64),
            &self.rules.spec.roles[domain.at].place,
        );
        let fits = |steps: &Number| {
            let value = domain.value(steps);
            // A list that has ended need not have been as long in every turn as in its last.
            let span = cost.span(&|leaf| match leaf.column() {
                Some(it)
                    if budget.is_exact && it != place.column && !place.visible.contains(&it) =>
                {
                    Some(self.rules.domains[self.rules.at(it)].hull.clone())
                }
                _ => self.span(leaf, domain.at, &value),
            });
            span.is_some_and(|[low, _]| low <= most)
        };
        let within = narrowed(range.clone(), fits);
        self.is_capped |= place.nesting() == 0 && within.as_ref() != Some(&range);
        within.or((!budget.is_exact).then(|| [range[0].clone(), range[0].clone()]))
    }

    /// Makes the latest value of role `at` final.
    pub fn commit(&mut self, domain: &Domain) {
        let column = self.rules.spec.roles[domain.at].place.column;
        let mut done = None;
        for test in domain
            .tests
            .iter()
            .filter(|it| it.sum.is_some() && it.relation.left.columns().max() == Some(column))
        {
            if let (Some(sum), Some(term), true) = (
                test.sum,
                self.of(&test.relation.left, domain.at),
                done != test.sum,
            ) {
                (self.sums[sum], done) = (&self.sums[sum] + &term, test.sum);
            }
        }
        let (count, all) = &mut self.earlier[domain.at];
        *count += 1;
        all.extend(domain.is_kept.then(|| self.latest[domain.at].clone()));
    }
}
