//! The fast reference: a breadth-first search in layers of L-scrolls used.
//!
//! Each cell keeps one number, the fewest R-scrolls that have reached it so far. Layers come
//! in rising order, so a later arrival is worth following only if it lowers that number. Within
//! a layer the fewest R-scrolls go first, so a cell is expanded once in it at the most.

use super::instance::{Arrows, Instance};
use crate::problems::grid::{Cell, FIRST_CELL, Grid, Shape};

/// One cell takes three L-scrolls at the most, so four layers are open at a time.
const OPEN_LAYERS: usize = 4;

/// An index that is past the end of every list.
const NONE: u32 = u32::MAX;

/// An arrival on a cell.
#[derive(Clone, Copy)]
struct Label {
    row: u8,
    column: u8,
    lefts: u16,
    rights: u16,
    /// The arrival before it, as an index into the expanded labels.
    previous: u32,
}

impl Label {
    fn cell(self) -> Cell {
        (self.row.into(), self.column.into())
    }

    /// The K that it needs, then the scrolls in all.
    fn cost(self) -> (u16, u16) {
        (self.lefts.max(self.rights), self.lefts + self.rights)
    }
}

/// A cell of a walk, and the scrolls that go on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub cell: Cell,
    pub lefts: usize,
    pub rights: usize,
}

/// A K that is enough for every maze of this shape. A shortest way has `rows + columns - 2`
/// steps, and each takes one scroll, or two of whichever kind there are more of.
pub fn ample_k(shape: Shape) -> usize {
    shape.rows + shape.columns - 1
}

pub fn can_arrive(instance: &Instance) -> bool {
    Search::run(&instance.arrows, instance.k, Until::AnyArrival)
        .arrival
        .is_some()
}

/// The least K that is enough, if it is at most `limit`.
pub fn needed_k_up_to(arrows: &Arrows, limit: usize) -> Option<usize> {
    let arrival = Search::run(arrows, limit, Until::BestArrival).arrival?;
    Some(arrival.cost().0.into())
}

pub fn needed_k(arrows: &Arrows) -> usize {
    needed_k_up_to(arrows, usize::MAX).expect("an ample K is enough")
}

/// The walk that needs the least K, from the first cell to the last. It repeats no cell.
pub fn best_walk(arrows: &Arrows) -> Vec<Step> {
    let search = Search::run(arrows, usize::MAX, Until::BestArrival);
    let mut after = search.arrival.expect("an ample K is enough");
    let mut label = after;
    let mut walk = Vec::new();
    loop {
        walk.push(Step {
            cell: label.cell(),
            lefts: (after.lefts - label.lefts).into(),
            rights: (after.rights - label.rights).into(),
        });
        let Some(&previous) = search.expanded.get(label.previous as usize) else {
            break;
        };
        (label, after) = (previous, label);
    }
    walk.reverse();
    walk
}

/// The L-scrolls and the R-scrolls that `walk` takes.
pub fn scrolls_on(walk: &[Step]) -> (usize, usize) {
    let add = |(lefts, rights), step: &Step| (lefts + step.lefts, rights + step.rights);
    walk.iter().fold((0, 0), add)
}

/// The arrivals that the search expands, and the most that join one layer.
pub fn effort(instance: &Instance) -> (usize, usize) {
    let search = Search::run(&instance.arrows, instance.k, Until::BestArrival);
    (search.expanded.len(), search.largest_layer)
}

#[derive(PartialEq, Eq)]
enum Until {
    AnyArrival,
    BestArrival,
}

/// The arrivals that wait with one count of L-scrolls, in a bucket for each count of R-scrolls.
#[derive(Default)]
struct Layer {
    /// Each with the place of the one after it in its bucket.
    labels: Vec<(Label, u32)>,
    firsts: Vec<u32>,
}

impl Layer {
    fn push(&mut self, label: Label) {
        let bucket = usize::from(label.rights);
        if self.firsts.len() <= bucket {
            self.firsts.resize(bucket + 1, NONE);
        }
        let after = std::mem::replace(&mut self.firsts[bucket], self.labels.len() as u32);
        self.labels.push((label, after));
    }

    fn pop(&mut self, bucket: usize) -> Option<Label> {
        let &(label, after) = self.labels.get(self.firsts[bucket] as usize)?;
        self.firsts[bucket] = after;
        Some(label)
    }
}

struct Search<'a> {
    arrows: &'a Arrows,
    /// The most scrolls of a kind that are still worth spending.
    k: u16,
    layers: [Layer; OPEN_LAYERS],
    /// For each cell, the fewest R-scrolls that it has been visited with.
    fewest_visited: Grid<u16>,
    /// For each cell and open layer, the R-scrolls that an arrival must beat to join the layer.
    fewest_offered: Grid<[u16; OPEN_LAYERS]>,
    expanded: Vec<Label>,
    largest_layer: usize,
    arrival: Option<Label>,
}

impl<'a> Search<'a> {
    fn run(arrows: &'a Arrows, k: usize, until: Until) -> Self {
        let shape = arrows.shape();
        let mut search = Self {
            arrows,
            k: k.min(ample_k(shape)) as u16,
            layers: Default::default(),
            fewest_visited: arrows.map(|_| u16::MAX),
            fewest_offered: arrows.map(|_| [u16::MAX; OPEN_LAYERS]),
            expanded: Vec::with_capacity(shape.area()),
            largest_layer: 0,
            arrival: None,
        };
        search.offer(FIRST_CELL, 0, 0, NONE);
        let mut lefts = 0;
        while lefts <= search.k {
            let layer = usize::from(lefts) % OPEN_LAYERS;
            let mut bucket = 0;
            while bucket < search.layers[layer].firsts.len() {
                while let Some(label) = search.layers[layer].pop(bucket) {
                    search.visit(label);
                    if until == Until::AnyArrival && search.arrival.is_some() {
                        return search;
                    }
                }
                bucket += 1;
            }
            search.largest_layer = search.largest_layer.max(search.layers[layer].labels.len());
            search.layers[layer].labels.clear();
            lefts += 1;
        }
        search
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, lefts: u16, rights: u16, previous: u32) {
        let layer = usize::from(lefts) % OPEN_LAYERS;
        let fewest = &mut self.fewest_offered[cell][layer];
        if rights < *fewest && lefts.max(rights) <= self.k {
            *fewest = rights;
            self.layers[layer].push(Label {
                row: cell.0 as u8,
                column: cell.1 as u8,
                lefts,
                rights,
                previous,
            });
        }
    }

    fn visit(&mut self, label: Label) {
        let (cell, shape) = (label.cell(), self.arrows.shape());
        let Label { lefts, rights, .. } = label;
        if rights > self.k || rights >= self.fewest_visited[cell] {
            return;
        }
        self.fewest_visited[cell] = rights;
        // The other open layers are later ones, so this arrival is the one to beat in them too.
        self.fewest_offered[cell] = self.fewest_offered[cell].map(|fewest| fewest.min(rights));
        if cell == shape.last_cell() {
            if self.arrival.is_none_or(|best| label.cost() < best.cost()) {
                self.arrival = Some(label);
                self.k = label.cost().0;
            }
            return;
        }
        let previous = self.expanded.len() as u32;
        self.expanded.push(label);
        let arrow = self.arrows[cell];
        for clockwise in 0..4 {
            if let Some(next) = shape.step(cell, arrow.turned(clockwise.into())) {
                self.offer(next, lefts, rights + clockwise, previous);
                if clockwise > 0 {
                    self.offer(next, lefts + 4 - clockwise, rights, previous);
                }
            }
        }
    }
}
