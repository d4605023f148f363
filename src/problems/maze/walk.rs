//! The plain search that most submissions use, with a switch for each choice that people make.

use std::collections::VecDeque;

use super::instance::Instance;
use crate::problems::grid::{Cell, FIRST_CELL, Grid, Heading, Shape};

/// Up to this K, a table of cells and both counts of scrolls is small enough to search.
pub const PLAIN_K: usize = 3;

/// Scrolls that go on one cell, and the quarter turns clockwise that they make.
#[derive(Clone, Copy)]
pub struct Spending {
    pub lefts: usize,
    pub rights: usize,
    pub quarters: usize,
}

impl Spending {
    pub const NONE: Self = Self::of(0, 0, 0);
    pub const LEFTS: [Self; 3] = [Self::of(1, 0, 3), Self::of(2, 0, 2), Self::of(3, 0, 1)];
    pub const RIGHTS: [Self; 3] = [Self::of(0, 1, 1), Self::of(0, 2, 2), Self::of(0, 3, 3)];

    /// The fewest scrolls first.
    pub const ALL: [Self; 7] = {
        let ([l1, l2, l3], [r1, r2, r3]) = (Self::LEFTS, Self::RIGHTS);
        [Self::NONE, l1, r1, l2, r2, l3, r3]
    };

    pub const fn of(lefts: usize, rights: usize, quarters: usize) -> Self {
        Self {
            lefts,
            rights,
            quarters,
        }
    }
}

/// For each arrow, the spendings in the order in which they are tried.
pub type Order = [Vec<Spending>; 4];

/// What keeps an arrival out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    /// The cell and both counts, as a right program has it.
    State,
    Cell,
    /// The cell, marked only once it has left the queue, so that several arrivals can get in.
    CellPopped,
    CellAndTotal,
    CellAndLefts,
    CellAndRights,
    /// An earlier arrival on the cell with no more scrolls in all.
    FewestInAll,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    /// A stack, with states marked as they are pushed.
    Stack,
    /// A stack, with states marked as they are entered.
    Recursion,
    FewestScrollsFirst,
    /// The fewest scrolls and then the fewest L-scrolls first, with states marked as they leave.
    SettledByLefts,
    SettledByRights,
}

#[derive(Clone)]
pub struct Walker {
    pub order: Order,
    pub memory: Memory,
    pub frontier: Frontier,
}

#[derive(Default)]
pub struct Outcome {
    pub arrives: bool,
    pub states_visited: usize,
    pub longest_queue: usize,
    /// The most steps from the first cell to any state that was expanded.
    pub depth: usize,
}

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    lefts: usize,
    rights: usize,
    steps: usize,
}

impl State {
    fn total(self) -> usize {
        self.lefts + self.rights
    }
}

impl Walker {
    /// A right search. Its table is large unless K is at most [`PLAIN_K`].
    pub fn right(frontier: Frontier) -> Self {
        Self {
            order: Heading::ALL.map(|_| Spending::ALL.to_vec()),
            memory: Memory::State,
            frontier,
        }
    }

    pub fn run(&self, Instance { arrows, k }: &Instance) -> Outcome {
        let shape = arrows.shape();
        let k = *k;
        let mut marks = Marks::new(self.memory, shape, k);
        let start = State {
            cell: FIRST_CELL,
            lefts: 0,
            rights: 0,
            steps: 0,
        };
        let is_recursive = self.frontier == Frontier::Recursion;
        let marks_on_entry = is_recursive
            || matches!(
                self.frontier,
                Frontier::SettledByLefts | Frontier::SettledByRights
            );
        let mut frontier = VecDeque::from([start]);
        let mut outcome = Outcome::default();
        if !marks_on_entry {
            marks.claim(start);
        }
        while let Some(state) = frontier.pop_front() {
            if marks_on_entry && !marks.claim(state) {
                continue;
            }
            marks.note_popped(state.cell);
            outcome.states_visited += 1;
            outcome.depth = outcome.depth.max(state.steps);
            if state.cell == shape.last_cell() {
                outcome.arrives = true;
                break;
            }
            let arrow = arrows[state.cell];
            let order = &self.order[arrow as usize];
            for turn in 0..order.len() {
                // A stack gives back last what it gets first.
                let spending = order[if is_recursive {
                    order.len() - 1 - turn
                } else {
                    turn
                }];
                let (lefts, rights) =
                    (state.lefts + spending.lefts, state.rights + spending.rights);
                let cell = shape.step(state.cell, arrow.turned(spending.quarters));
                let Some(cell) = cell.filter(|_| lefts.max(rights) <= k) else {
                    continue;
                };
                let next = State {
                    cell,
                    lefts,
                    rights,
                    steps: state.steps + 1,
                };
                if marks_on_entry || marks.claim(next) {
                    self.push(&mut frontier, next);
                }
            }
            outcome.longest_queue = outcome.longest_queue.max(frontier.len());
        }
        outcome
    }

    fn push(&self, frontier: &mut VecDeque<State>, state: State) {
        let tie_break: fn(State) -> usize = match self.frontier {
            Frontier::Queue => return frontier.push_back(state),
            Frontier::Stack | Frontier::Recursion => return frontier.push_front(state),
            Frontier::FewestScrollsFirst => |_| 0,
            Frontier::SettledByLefts => |state| state.lefts,
            Frontier::SettledByRights => |state| state.rights,
        };
        let rank = |state: State| (state.total(), tie_break(state));
        let place = frontier.partition_point(|&other| rank(other) <= rank(state));
        frontier.insert(place, state);
    }
}

struct Marks {
    memory: Memory,
    shape: Shape,
    k: usize,
    /// A layer of cells for each value of what is kept beside the cell.
    seen: Vec<bool>,
    /// For each cell, the fewest scrolls in all that a later arrival must beat.
    to_beat: Grid<usize>,
}

impl Marks {
    fn new(memory: Memory, shape: Shape, k: usize) -> Self {
        Self {
            memory,
            shape,
            k,
            seen: Vec::new(),
            to_beat: Grid::filled(shape, usize::MAX),
        }
    }

    fn note_popped(&mut self, cell: Cell) {
        if self.memory == Memory::CellPopped {
            self.to_beat[cell] = 0;
        }
    }

    /// Marks `state`, and says whether it is new.
    fn claim(&mut self, state: State) -> bool {
        if state.total() >= self.to_beat[state.cell] {
            return false;
        }
        let layer = match self.memory {
            Memory::State | Memory::CellPopped => state.lefts * (self.k + 1) + state.rights,
            Memory::Cell => 0,
            Memory::CellAndTotal => state.total(),
            Memory::CellAndLefts => state.lefts,
            Memory::CellAndRights => state.rights,
            Memory::FewestInAll => {
                self.to_beat[state.cell] = state.total();
                return true;
            }
        };
        let first = layer * self.shape.area();
        if self.seen.len() <= first {
            self.seen.resize(first + self.shape.area(), false);
        }
        let (row, column) = state.cell;
        !std::mem::replace(
            &mut self.seen[first + row * self.shape.columns + column],
            true,
        )
    }
}
