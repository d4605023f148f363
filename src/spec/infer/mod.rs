//! Finds the formats that fit some samples, by a cheapest-first search over grammars.
//!
//! A grammar grows an item at a time, with a reader in each sample. Inside a repeat the readers
//! see only its first turn; the others are checked when the repeat is closed.

mod constraints;
mod options;
mod promises;
mod roles;
mod tags;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::format::{Column, Count, Item, Shape, Tail, Times, counters};
use super::reader::Reader;
use super::text::Text;
use crate::model::interrupt;
use options::Price;

/// The search ends after making this many partial grammars, or reading this many lines.
const MAX_STATES: usize = 8_000;
const MAX_LINES_READ: usize = 10_000_000;
/// A grammar that is this much dearer than a finished one will not catch up with it.
const HOPELESS: i32 = 25;

/// The formats that fit all `samples`, the likeliest first.
pub fn formats(samples: &[Arc<Text>], limit: usize) -> Vec<Vec<Item>> {
    let found = untagged_formats(samples).take(limit);
    found.map(|format| tags::split(format, samples)).collect()
}

/// The same, with no kinds of query told apart, which takes a whole reading of the samples.
pub fn untagged_formats(samples: &[Arc<Text>]) -> impl Iterator<Item = Vec<Item>> + use<> {
    let mut search = Search {
        terminator: options::terminator(samples),
        ..Search::default()
    };
    search.push(State {
        readers: samples.iter().map(|text| Reader::new(text)).collect(),
        ..State::default()
    });
    while search.states < MAX_STATES && search.lines_read < MAX_LINES_READ && !interrupt::raised() {
        match search.queue.pop_first() {
            Some((_, state)) if search.is_hopeless(&state) => {}
            Some((_, state)) => search.expand(&state),
            None => break,
        }
    }
    search.found.into_values()
}

/// The start of a grammar.
#[derive(Clone, Default)]
struct State<'a> {
    /// The innermost body so far.
    items: Vec<Item>,
    readers: Vec<Reader<'a>>,
    /// The repeat that `items` is the body of, and the state in which it was opened.
    open: Option<(Times, Rc<State<'a>>)>,
    visible: Vec<Column>,
    counters: Vec<Column>,
    shapes: usize,
    price: Price,
}

#[derive(Default)]
struct Search<'a> {
    terminator: Option<String>,
    /// Both are ordered by price, then by age.
    queue: BTreeMap<(i32, usize), State<'a>>,
    found: BTreeMap<(i32, usize), Vec<Item>>,
    states: usize,
    lines_read: usize,
}

impl<'a> Search<'a> {
    fn push(&mut self, state: State<'a>) {
        self.states += 1;
        let Price { cost, doubt } = state.price;
        if state.open.is_none() && state.readers.iter().all(|reader| reader.lines_left() == 0) {
            self.found.insert((cost + doubt, self.states), state.items);
        } else if state.has_room() {
            self.queue.insert((cost, self.states), state);
        }
    }

    fn is_hopeless(&self, state: &State) -> bool {
        let Price { cost, doubt } = state.price;
        let best = self.found.first_key_value();
        best.is_some_and(|((best, _), _)| cost + doubt > best + HOPELESS)
    }

    fn expand(&mut self, state: &State<'a>) {
        // A body of one line was closed as soon as it was opened.
        if state.items.len() > 1 {
            self.close(state);
        }
        if state.shapes == options::MAX_LINES {
            return;
        }
        for next in state.lines() {
            self.push(next);
        }
        for (times, price) in options::repeats(state, self.terminator.as_deref()) {
            let long = state.may_hold_long_body(&times);
            let mut closed = false;
            for mut body in state.opened(times, price).lines() {
                // Free lines come last, and add nothing where stricter ones fit.
                let free =
                    matches!(&body.items[..], [Item::Line(line)] if line.tail == Some(Tail::Free));
                if free && closed || self.is_hopeless(&body) {
                    continue;
                }
                closed |= self.close(&body).is_some();
                if long {
                    if !state.is_at_top() {
                        body.price = body.price + options::RECORDS;
                    }
                    self.push(body);
                }
            }
        }
    }

    /// Ends the open repeat, if all its turns fit in every sample.
    fn close(&mut self, state: &State<'a>) -> Option<()> {
        let (times, outer) = state.open.as_ref()?;
        let repeat = [Item::Repeat(times.clone(), state.items.clone())];
        let mut readers = outer.readers.clone();
        for reader in &mut readers {
            let start = reader.line;
            let fits = reader.read(&repeat, None);
            self.lines_read += reader.line - start;
            fits?;
        }
        let price = match readers.iter().any(options::is_within_run) {
            true => state.price,
            false => state.price + options::CONFIRMED,
        };
        self.push(State {
            price,
            items: [&outer.items[..], &repeat].concat(),
            readers,
            open: outer.open.clone(),
            visible: outer.visible.clone(),
            counters: state.counters.clone(),
            ..*state
        });
        Some(())
    }
}

impl<'a> State<'a> {
    /// This state after one more line, for each shape that the line can have.
    fn lines(&self) -> Vec<State<'a>> {
        let with = |(shape, price): (Shape, Price)| {
            let mut next = self.clone();
            next.items.push(Item::Line(shape.clone()));
            for reader in &mut next.readers {
                reader.skip(&shape);
            }
            next.visible.extend(shape.fields());
            next.counters.extend(counters(&[Item::Line(shape)]));
            next.shapes += 1;
            next.price = self.price + price;
            next
        };
        options::shapes(self).into_iter().map(with).collect()
    }

    /// The state at the start of a repeat, without the samples in which it is empty.
    fn opened(&self, times: Times, price: Price) -> State<'a> {
        let mut next = self.clone();
        next.items.clear();
        next.readers.retain(|reader| turns(&times, reader) > 0);
        if let Times::Counted(Count::Linear { column, .. }) = times {
            next.counters.push(column);
        }
        next.open = Some((times, self.clone().into()));
        next.price = self.price + price;
        next
    }

    /// Whether at most a header has been read, so that test cases can start here.
    fn is_at_top(&self) -> bool {
        self.open.is_none() && self.items.len() < 2
    }

    fn depth(&self) -> usize {
        self.open.as_ref().map_or(0, |(_, outer)| outer.depth() + 1)
    }

    /// Bodies of several items are test cases or records. Allowing them everywhere would
    /// spend the search on repeats that nothing contradicts until they are closed.
    fn may_hold_long_body(&self, times: &Times) -> bool {
        match times {
            Times::Counted(count) => {
                matches!(
                    count,
                    Count::Linear {
                        per: 1,
                        offset: 0,
                        ..
                    }
                ) && self.depth() < 2
            }
            Times::Until(_) | Times::ToEnd => self.is_at_top(),
        }
    }

    /// Whether enough lines are left for every turn of the open repeat.
    fn has_room(&self) -> bool {
        let Some((times, outer)) = &self.open else {
            return true;
        };
        let is_line = |item: &&Item| matches!(item, Item::Line(_));
        let lines = self.items.iter().filter(is_line).count();
        let fits = |reader: &Reader| turns(times, reader) * lines <= reader.lines_left();
        outer.readers.iter().all(fits)
    }
}

/// The least number of turns that a repeat makes from `reader`.
fn turns(times: &Times, reader: &Reader) -> usize {
    let more = reader.lines_left() > 0;
    match times {
        Times::Counted(count) => reader.length(count).unwrap_or(0),
        Times::Until(end) => usize::from(more && reader.text.line(reader.line) != end),
        Times::ToEnd => usize::from(more),
    }
}
