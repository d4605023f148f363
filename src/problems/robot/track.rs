//! Which cells the track joins, headings aside.

use std::collections::VecDeque;

use crate::problems::grid::{Cell, Grid};

/// The cells that track joins to `from`, the nearest first.
pub fn reachable(walls: &Grid<bool>, from: Cell) -> Vec<Cell> {
    let shape = walls.shape();
    let mut closed = walls.clone();
    closed[from] = true;
    let mut found = Vec::with_capacity(shape.area());
    found.push(from);
    let mut expanded = 0;
    while let Some(&cell) = found.get(expanded) {
        expanded += 1;
        for next in shape.neighbours(cell) {
            if !std::mem::replace(&mut closed[next], true) {
                found.push(next);
            }
        }
    }
    found
}

pub fn farthest(walls: &Grid<bool>, from: Cell) -> Cell {
    reachable(walls, from).pop().unwrap_or(from)
}

/// Clears the fewest walls that leave `from` and `to` on one piece of track.
pub fn join(walls: &mut Grid<bool>, from: Cell, to: Cell) {
    let shape = walls.shape();
    let mut came_from = Grid::filled(shape, None);
    came_from[from] = Some(from);
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != to) {
        for next in shape.neighbours(cell) {
            if came_from[next].is_none() {
                came_from[next] = Some(cell);
                if walls[next] {
                    queue.push_back(next);
                } else {
                    queue.push_front(next);
                }
            }
        }
    }
    let way_back = |&cell: &Cell| came_from[cell].filter(|_| cell != from);
    for cell in std::iter::successors(Some(to), way_back) {
        walls[cell] = false;
    }
}
