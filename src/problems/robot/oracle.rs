//! The slow reference: Dijkstra's algorithm, with the rules spelled out as the problem gives them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::instance::Instance;
use crate::problems::grid::Cell;
use crate::problems::grid::Heading::{self, East, North, South, West};

pub fn fewest_commands(instance: &Instance) -> Option<u32> {
    let Instance { walls, start, goal } = instance;
    let (rows, columns) = (walls.shape().rows, walls.shape().columns);
    let mut fewest = vec![[u32::MAX; 4]; rows * columns];
    let mut heap = BinaryHeap::from([(Reverse(0), start.cell, start.heading)]);
    while let Some((Reverse(commands), (row, column), heading)) = heap.pop() {
        if ((row, column), heading) == (goal.cell, goal.heading) {
            return Some(commands);
        }
        let mut relax = |(row, column): Cell, heading: Heading| {
            let fewest = &mut fewest[row * columns + column];
            if commands + 1 < fewest[heading as usize] {
                fewest[heading as usize] = commands + 1;
                heap.push((Reverse(commands + 1), (row, column), heading));
            }
        };
        let turns = match heading {
            East | West => [North, South],
            North | South => [East, West],
        };
        for turned in turns {
            relax((row, column), turned);
        }
        for k in 1..=3 {
            let ahead = match heading {
                East if column + k < columns => (row, column + k),
                West if column >= k => (row, column - k),
                South if row + k < rows => (row + k, column),
                North if row >= k => (row - k, column),
                _ => break,
            };
            if walls[ahead] {
                break;
            }
            relax(ahead, heading);
        }
    }
    None
}
