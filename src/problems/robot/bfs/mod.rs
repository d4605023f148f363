//! The fast reference: a breadth-first search that moves a whole row of states at a time.
//!
//! A row is 128 bits for east and west, and 128 for north and south. Opposite headings can
//! share them, because a quarter turn reaches both at the same cost and a shortest route never
//! doubles back. They differ only on the start and the goal, which a shortest route touches
//! once each. So the search treats those two cells as walls, and runs from the cells that
//! the first `Go` can reach to those that the last one can leave from.
//!
//! Rows pay only while they hold several states each. A frontier of a few states, as in a
//! corridor, is moved one state at a time over the same bits.

mod board;
mod narrow;
mod wide;

use super::instance::{Instance, LONGEST_GO, Pose};
use crate::problems::grid::{Cell, Heading};
use board::{Board, State};
use narrow::Narrow;
use wide::Wide;

/// The first `Go` comes after two turns at the most.
const LAST_ENTRY_LEVEL: u32 = 3;

/// A state one `Go` from the start or the goal, and the commands between the two.
struct Gate {
    state: State,
    commands: u32,
}

struct Search {
    board: Board,
    exits: Vec<Gate>,
    /// The commands that lead to the states of the frontier.
    level: u32,
    best: u32,
}

pub fn fewest_commands(instance: &Instance) -> Option<u32> {
    let Instance { start, goal, .. } = *instance;
    if start.cell == goal.cell {
        return Some(turns(start.heading, goal.heading));
    }
    let entries = gates(instance, start, goal.cell);
    let mut search = Search {
        board: Board::new(instance),
        exits: gates(instance, goal.facing(goal.heading.opposite()), start.cell),
        level: 1,
        best: single_go(instance).unwrap_or(u32::MAX),
    };
    let goal = State::new(goal.cell, goal.heading);
    let mut frontier = Narrow::new();
    while search.can_improve() {
        if search.level <= LAST_ENTRY_LEVEL {
            for gate in entries.iter().filter(|gate| gate.commands == search.level) {
                frontier.enter(&mut search.board, gate.state);
            }
        } else if frontier.is_crowded() {
            frontier = search.run_wide(frontier);
            continue;
        } else if frontier.is_empty() {
            break;
        }
        frontier.advance(&mut search.board, |state| {
            if state.is_within_rows(LONGEST_GO, goal) {
                let exit = search.exits.iter().find(|gate| gate.state == state);
                let total = exit.map_or(u32::MAX, |gate| search.level + gate.commands);
                search.best = search.best.min(total);
            }
        });
        search.level += 1;
    }
    (search.best != u32::MAX).then_some(search.best)
}

impl Search {
    fn can_improve(&self) -> bool {
        self.level + 1 < self.best
    }

    /// Searches by rows until the frontier is narrow again, or the search is over.
    #[inline(never)]
    fn run_wide(&mut self, frontier: Narrow) -> Narrow {
        let mut wide = Wide::new(frontier.states());
        while self.can_improve() {
            if wide.is_sparse() {
                return Narrow::of(wide.states());
            }
            for gate in self.exits.iter().filter(|gate| wide.holds(gate.state)) {
                self.best = self.best.min(self.level + gate.commands);
            }
            wide.advance(&mut self.board);
            self.level += 1;
        }
        Narrow::new()
    }
}

fn turns(from: Heading, to: Heading) -> u32 {
    [0, 1, 2, 1][from.quarters_to(to)]
}

/// The cells that one `Go` can reach from `from`.
fn ahead(instance: &Instance, from: Cell, heading: Heading) -> impl Iterator<Item = Cell> {
    let shape = instance.walls.shape();
    std::iter::successors(shape.step(from, heading), move |&cell| {
        shape.step(cell, heading)
    })
    .take(LONGEST_GO)
    .take_while(|&cell| !instance.walls[cell])
}

/// The cost of the route with exactly one `Go`, if there is one.
fn single_go(instance: &Instance) -> Option<u32> {
    let Instance { start, goal, .. } = *instance;
    let heading = Heading::between(start.cell, goal.cell);
    ahead(instance, start.cell, heading)
        .any(|cell| cell == goal.cell)
        .then(|| turns(start.heading, heading) + 1 + turns(heading, goal.heading))
}

/// The states that turns and one `Go` lead to from `pose`, short of the cell `other`.
fn gates(instance: &Instance, pose: Pose, other: Cell) -> Vec<Gate> {
    let mut gates = Vec::with_capacity(Heading::ALL.len() * LONGEST_GO);
    for heading in Heading::ALL {
        let cells = ahead(instance, pose.cell, heading).take_while(|&cell| cell != other);
        gates.extend(cells.map(|cell| Gate {
            state: State::new(cell, heading),
            commands: turns(pose.heading, heading) + 1,
        }));
    }
    gates
}
