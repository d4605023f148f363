//! The slow reference: Dijkstra's algorithm over a cell and the L-scrolls in hand, keeping the
//! most R-scrolls.

use std::collections::BinaryHeap;

use super::instance::Instance;
use crate::problems::grid::Heading::{East, North, South, West};

/// The L-scrolls and R-scrolls that may go on one cell. Any more only undo each other.
const SPENDINGS: [(usize, usize); 7] = [(0, 0), (1, 0), (2, 0), (3, 0), (0, 1), (0, 2), (0, 3)];

pub fn can_arrive(instance: &Instance) -> bool {
    let Instance { arrows, k } = instance;
    let (rows, columns) = (arrows.shape().rows, arrows.shape().columns);
    // One more than the most R-scrolls that each state has been reached with; 0 if it has not.
    let mut record = vec![0_u16; (k + 1) * rows * columns];
    let mut heap = BinaryHeap::from([(*k, *k, 0, 0)]);
    while let Some((rights, lefts, row, column)) = heap.pop() {
        if (row, column) == (rows - 1, columns - 1) {
            return true;
        }
        for (spent_lefts, spent_rights) in SPENDINGS {
            if spent_lefts > lefts || spent_rights > rights {
                continue;
            }
            let mut arrow = arrows[(row, column)];
            // Three quarter turns clockwise are one counter-clockwise.
            for _ in 0..spent_rights + 3 * spent_lefts {
                arrow = match arrow {
                    North => East,
                    East => South,
                    South => West,
                    West => North,
                };
            }
            let (row, column) = match arrow {
                North if row > 0 => (row - 1, column),
                South if row + 1 < rows => (row + 1, column),
                West if column > 0 => (row, column - 1),
                East if column + 1 < columns => (row, column + 1),
                _ => continue,
            };
            let (lefts, rights) = (lefts - spent_lefts, rights - spent_rights);
            let record = &mut record[(lefts * rows + row) * columns + column];
            if usize::from(*record) <= rights {
                *record = rights as u16 + 1;
                heap.push((rights, lefts, row, column));
            }
        }
    }
    false
}
