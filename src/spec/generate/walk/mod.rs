//! Writes one input, from its first token to its last, taking each choice from what is still legal.

mod whole;

use std::collections::HashSet;
use std::ops::Range;

use super::chooser::{Ask, Budget, Chooser, Graph};
use super::domain::Domain;
use super::values::{Rules, Values};
use crate::model::interrupt;
use crate::spec::constraint::{Constraint, Reach};
use crate::spec::format::{Item, Shape, Times};
use crate::spec::number::{Number, ONE};
use crate::text::MAX_FILE_BYTES;

const RETRIES: usize = 40;

pub struct Walk<'a, C> {
    chooser: &'a mut C,
    budget: Budget,
    pub values: Values<'a>,
    lists: Vec<List>,
    /// The records so far of each `distinct`, by the position of its constraint.
    records: Vec<HashSet<String>>,
    pub text: String,
    tokens: usize,
    /// The role that was chosen last, or that had no choice left.
    pub at: usize,
}

/// The list of one column that is being written.
#[derive(Default, Clone)]
struct List {
    /// Its steps, if it was drawn whole.
    drawn: Vec<Number>,
    seen: HashSet<String>,
    previous: Option<Number>,
    token: Range<usize>,
    /// Where the words are that markers will go into.
    words: Vec<Range<usize>>,
}

impl<'a, C: Chooser> Walk<'a, C> {
    pub fn new(rules: &'a Rules, chooser: &'a mut C) -> Self {
        Self {
            budget: chooser.budget(),
            chooser,
            values: Values::new(rules),
            lists: vec![List::default(); rules.domains.len()],
            records: vec![HashSet::new(); rules.spec.constraints.len()],
            text: String::new(),
            tokens: 0,
            at: 0,
        }
    }

    /// `None` at a dead end.
    pub fn items(&mut self, items: &[Item]) -> Option<()> {
        for item in items {
            match item {
                Item::Line(shape) => self.line(shape, "")?,
                Item::Choice(kinds) => {
                    let (tag, shape) = &kinds[self.chooser.option(kinds.len())];
                    self.line(shape, tag)?
                }
                Item::Repeat(times, body) => self.repeat(times, body)?,
            }
        }
        Some(())
    }

    fn repeat(&mut self, times: &Times, body: &[Item]) -> Option<()> {
        let turns = match times {
            Times::Counted(count) => self.values.count(&count.formula())?,
            _ => {
                let most = match self.budget.is_exact {
                    true => self.budget.tokens,
                    false => (self.values.rules.turns).unwrap_or(self.budget.tokens.isqrt()),
                }
                .clamp(1, self.budget.tokens.max(1));
                let domain = &Domain {
                    is_size: true,
                    counts_cases: body.len() > 1,
                    ..Domain::default()
                };
                self.chooser
                    .number(Ask {
                        domain,
                        range: [ONE, (most as i64).into()],
                        retry: 0,
                        sharers: 0,
                        room: None,
                    })
                    .as_count()?
            }
        };
        (turns as u64 <= MAX_FILE_BYTES).then_some(())?;
        let shapes = body.iter().flat_map(|item| match item {
            Item::Line(shape) => vec![shape.id],
            Item::Choice(kinds) => kinds.iter().map(|it| it.1.id).collect(),
            Item::Repeat(..) => Vec::new(),
        });
        let (shapes, rules, outer) = (Vec::from_iter(shapes), self.values.rules, self.values.row);
        let is_own = |at: &usize| {
            let column = rules.spec.roles[*at].place.column;
            shapes.contains(&column.shape) && !column.tail
        };
        let own: Vec<usize> = (0..rules.domains.len()).filter(is_own).collect();
        own.iter().for_each(|&at| self.open(at));

        for (network, graph) in
            (rules.graphs.iter()).filter(|it| shapes.contains(&it.0.ends[0].shape))
        {
            self.draw_edges(
                network,
                Graph {
                    edges: turns,
                    ..*graph
                },
            );
        }
        for (position, constraint) in rules.spec.constraints.iter().enumerate() {
            if let Constraint::Distinct(columns) = constraint
                && shapes.contains(&columns[0].shape)
            {
                self.records[position].clear();
                self.draw_records(columns, turns);
            }
        }
        // Nothing in the input counts these turns, so they share the budget here.
        let whole = self.budget.tokens;
        if !matches!(times, Times::Counted(_)) && !self.budget.is_exact {
            self.budget.tokens /= turns;
        }
        for turn in 0..turns {
            self.values.row = (turn, turns);
            self.items(body)?;
        }
        own.iter().for_each(|&at| self.place_markers(at, true));
        (self.values.row, self.budget.tokens) = (outer, whole);
        if let Times::Until(end) = times {
            self.text.extend([end, "\n"]);
        }
        Some(())
    }

    fn open(&mut self, at: usize) {
        let rules = self.values.rules;
        self.lists[at] = List::default();
        for sum in rules.domains[at].tests.iter().filter_map(|it| it.sum) {
            if !matches!(
                rules.spec.constraints[sum],
                Constraint::Sum(_, Reach::Input)
            ) {
                self.values.sums[sum] = 0.into();
            }
        }
    }

    fn line(&mut self, shape: &Shape, tag: &str) -> Option<()> {
        let rules = self.values.rules;
        let fields = (usize::from(!tag.is_empty())..shape.head)
            .map(|slot| &rules.domains[rules.at(shape.column(slot))]);
        if !tag.is_empty() {
            self.text.extend([tag, " "]);
            self.tokens += 1;
        }
        self.record(fields)?;
        if let Some(count) = shape.count() {
            let (len, outer) = (self.values.count(&count.formula())?, self.values.row);
            let domain = &rules.domains[rules.at(shape.column(shape.head))];
            (len as u64 <= MAX_FILE_BYTES).then(|| self.open(domain.at))?;
            for index in 0..len {
                self.values.row = (index, len);
                self.record([domain].into_iter())?;
                if index == 0 && self.writes_the_rest(domain) {
                    break;
                }
            }
            self.values.row = outer;
        }
        if !shape.is_continued {
            self.text.truncate(self.text.trim_end_matches(' ').len());
            self.text.push('\n');
        }
        (!interrupt::raised()).then_some(())
    }

    /// Writes all but the first value of a list that was drawn whole, if nothing depends on them.
    fn writes_the_rest(&mut self, domain: &Domain) -> bool {
        let is_plain = !domain.is_kept && domain.words.is_empty() && domain.steps.is_none();
        let drawn = &self.lists[domain.at].drawn;
        for value in drawn.iter().skip(1).filter(|_| is_plain) {
            value.write(0, &mut self.text);
            self.text.push(' ');
        }
        self.values.earlier[domain.at].0 += drawn.len().saturating_sub(1) * usize::from(is_plain);
        is_plain && !drawn.is_empty()
    }

    /// Values that are chosen again together, until they are allowed.
    fn record(&mut self, domains: impl Iterator<Item = &'a Domain> + Clone) -> Option<()> {
        let start = self.text.len();
        (0..if self.budget.is_exact { 1 } else { RETRIES }).find(|&retry| {
            self.text.truncate(start);
            domains.clone().all(|it| self.token(it, retry).is_some())
                && self.is_new(domains.clone())
        })?;
        for domain in domains {
            self.values.commit(domain);
            let (list, is_long) = (
                &mut self.lists[domain.at],
                self.budget.counts_letters && domain.alphabet.is_some(),
            );
            self.tokens += if is_long { list.token.len() } else { 1 };
            list.previous = domain
                .order
                .ascends
                .map(|_| self.values.latest[domain.at].clone());
            if !domain.markers.is_empty() {
                list.words.push(list.token.clone());
                self.place_markers(domain.at, false);
            }
        }
        (self.text.len() as u64 <= MAX_FILE_BYTES
            && (!self.budget.is_exact || self.tokens <= self.budget.tokens))
            .then_some(())
    }

    /// Whether what was just written repeats nothing that must be distinct. It is then noted.
    fn is_new(&mut self, domains: impl Iterator<Item = &'a Domain> + Clone) -> bool {
        let (rules, mut keys) = (self.values.rules, Vec::new());
        let word = |at: usize| &self.text[self.lists[at].token.clone()];
        for domain in domains {
            keys.extend(
                (domain.order.is_distinct && self.lists[domain.at].drawn.is_empty())
                    .then(|| (Ok(domain.at), word(domain.at).to_owned())),
            );
            for (position, ats) in &domain.ends_records {
                keys.push((
                    Err(*position),
                    Vec::from_iter(ats.iter().map(|it| word(rules.at(*it)))).join(" "),
                ));
            }
        }
        let is_seen = |(whose, key): &(Result<usize, usize>, String)| {
            whose
                .map_or_else(|it| &self.records[it], |at| &self.lists[at].seen)
                .contains(key)
        };
        if keys.iter().any(is_seen) {
            return false;
        }
        for (whose, key) in keys {
            whose
                .map_or_else(|it| &mut self.records[it], |at| &mut self.lists[at].seen)
                .insert(key);
        }
        true
    }

    fn token(&mut self, domain: &Domain, retry: usize) -> Option<()> {
        let (at, (row, len)) = (domain.at, self.values.row);
        self.at = at;
        if domain.is_steady && row == 0 && self.lists[at].drawn.is_empty() {
            let range = self.values.range(domain, self.budget)?;
            self.lists[at].drawn = self.chooser.list(domain, &range, len).unwrap_or_default();
        }
        let is_bound = domain.order.is_distinct || domain.order.ascends.is_some();
        let steps = match self.lists[at]
            .drawn
            .get(row)
            .filter(|_| retry == 0 || is_bound)
        {
            Some(steps) => steps.clone(),
            None => self.choose(domain, retry)?,
        };
        let (start, value) = (self.text.len(), domain.value(&steps));
        match (domain.word(&steps), &domain.alphabet) {
            (Some((_, word)), _) => self.text.push_str(word),
            (_, Some(alphabet)) => {
                let is_marker = |letter: &u8| {
                    !self.budget.is_exact
                        && domain
                            .markers
                            .iter()
                            .any(|it| it.0 == *letter && *it.1.end() < usize::MAX)
                };
                let plain: Vec<u8> = alphabet
                    .iter()
                    .copied()
                    .filter(|it| !is_marker(it))
                    .collect();
                let len = value.as_count().filter(|&it| it as u64 <= MAX_FILE_BYTES)?;
                let word = self.chooser.word(
                    domain,
                    if plain.is_empty() { alphabet } else { &plain },
                    len,
                );
                self.text.extend(word.into_iter().map(char::from));
            }
            _ => value.write(domain.places, &mut self.text),
        }
        (self.lists[at].token, self.values.latest[at]) = (start..self.text.len(), value);
        self.text.push(' ');
        Some(())
    }

    fn choose(&mut self, domain: &Domain, retry: usize) -> Option<Number> {
        let mut range = self.values.range(domain, self.budget)?;
        if let (Some(previous), Some(ascends), true) = (
            &self.lists[domain.at].previous,
            domain.order.ascends,
            domain.words.is_empty(),
        ) {
            let end = usize::from(!ascends);
            let bound = domain.steps_within(previous, end, domain.order.is_distinct)?;
            range[end] = if ascends {
                bound.max(range[0].clone())
            } else {
                bound.min(range[1].clone())
            };
        }
        let is_shared =
            domain.tests.iter().any(|it| it.sum.is_some()) || domain.order.ascends == Some(true);
        let (high, sharers) = (
            (range[0] <= range[1]).then(|| range[1].clone())?,
            self.values.sharers() * usize::from(is_shared),
        );
        let mut steps = self.chooser.number(Ask {
            domain,
            range,
            retry,
            sharers,
            room: (domain.tests.iter())
                .filter_map(|it| self.values.room(it, domain))
                .min(),
        });
        if domain.is_prime {
            let is_prime = |it: &i64| *it > 1 && primal_check::miller_rabin(*it as u64);
            steps = (steps.small()?.max(2)..=high.clamped(i64::MAX))
                .find(is_prime)?
                .into();
        }
        let value = domain.value(&steps);
        domain
            .tests
            .iter()
            .all(|it| self.values.passes(it, domain.at, &value))
            .then_some(steps)
    }
}
