//! Goals that one route wins narrowly.
//!
//! A search that visits states in the wrong order is still right about most of them. It goes
//! wrong where a cheaper arrival comes from an unlikely side, so these cases put the goal there.

use super::instance::{LONGEST_GO, Pose};
use super::route::successors;
use crate::problems::grid::{Grid, Heading};

const UNREACHED: u32 = u32::MAX;

/// The fewest commands from a start to every pose.
pub struct Costs {
    costs: Grid<[u32; 4]>,
    /// Whether some shortest route to the pose opens with a half turn.
    turns_round: Grid<[bool; 4]>,
    reached: Vec<Packed>,
}

/// A pose in 3 bytes. At 24, the list of 40,000 would be the most memory that a search ever takes.
#[derive(Clone, Copy)]
struct Packed(u8, u8, Heading);

impl Packed {
    fn of(pose: Pose) -> Self {
        Self(pose.cell.0 as u8, pose.cell.1 as u8, pose.heading)
    }

    fn pose(&self) -> Pose {
        Pose {
            cell: (self.0.into(), self.1.into()),
            heading: self.2,
        }
    }
}

pub type NearTie = fn(&Costs, Pose) -> bool;

impl Costs {
    pub fn from(walls: &Grid<bool>, start: Pose) -> Self {
        let mut costs = walls.map(|_| [UNREACHED; 4]);
        costs[start.cell][start.heading as usize] = 0;
        let mut turns_round = walls.map(|_| [false; 4]);
        turns_round[start.cell][start.heading.opposite() as usize] = true;
        let mut reached = Vec::with_capacity(4 * walls.shape().area());
        reached.push(Packed::of(start));
        let mut head = 0;
        while let Some(pose) = reached.get(head).map(Packed::pose) {
            head += 1;
            let cost = costs[pose.cell][pose.heading as usize] + 1;
            let has_turned_round = turns_round[pose.cell][pose.heading as usize];
            successors(walls, pose).for_each(|next| {
                if costs[next.cell][next.heading as usize] == UNREACHED {
                    costs[next.cell][next.heading as usize] = cost;
                    reached.push(Packed::of(next));
                }
                if costs[next.cell][next.heading as usize] == cost {
                    turns_round[next.cell][next.heading as usize] |= has_turned_round;
                }
            });
        }
        Self {
            costs,
            turns_round,
            reached,
        }
    }

    /// The poses for which `kind` holds.
    pub fn goals(&self, kind: NearTie) -> Vec<Pose> {
        let reached = self.reached.iter().map(Packed::pose);
        reached.filter(|&pose| kind(self, pose)).collect()
    }

    fn of(&self, pose: Pose) -> u32 {
        self.costs[pose.cell][pose.heading as usize]
    }

    /// Whether the cell is first reached from the opposite side, and yet turning round on it
    /// costs one command more than coming in the right way.
    pub fn is_head_on(&self, goal: Pose) -> bool {
        self.of(goal) == self.of(goal.facing(goal.heading.opposite())) + 1
    }

    /// Whether it is head-on, and only the losing route opens with a half turn. Where a half
    /// turn is one step of a queue, that route looks two steps shorter than it is.
    pub fn is_head_on_after_half_turn(&self, goal: Pose) -> bool {
        let turns_round = self.turns_round[goal.cell];
        self.is_head_on(goal)
            && turns_round[goal.heading.opposite() as usize]
            && !turns_round[goal.heading as usize]
    }

    /// Whether every shortest route ends with a `Go` over a pose that is reached no later.
    pub fn is_overtaking(&self, goal: Pose) -> bool {
        let cost = self.of(goal);
        let is_before = |pose: Pose| self.of(pose) < cost;
        let sides = [Heading::left, Heading::right].map(|turn| goal.facing(turn(goal.heading)));
        if sides.into_iter().any(is_before) {
            return false;
        }
        let back = |pose: &Pose| {
            let cell = self
                .costs
                .shape()
                .step(pose.cell, goal.heading.opposite())?;
            Some(pose.at(cell))
        };
        let mut passed = std::iter::successors(back(&goal), back)
            .take(LONGEST_GO)
            .take_while(|&pose| !is_before(pose));
        // With a tie, the pose passed must have another way in, or the same `Go` marks it.
        passed.any(|pose| {
            let mut turns = [Heading::left, Heading::right].into_iter();
            turns.any(|turn| is_before(pose.facing(turn(pose.heading))))
        })
    }
}
