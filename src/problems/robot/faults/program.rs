//! A plain solver with a switch for each choice that people make, rightly or wrongly.

use std::collections::VecDeque;

use crate::model::ModelOutput;
use crate::problems::grid::{Grid, Heading};
use crate::problems::robot::instance::{Instance, LONGEST_GO, Pose};

const UNSEEN: u32 = u32::MAX;

/// For each heading, the headings that it turns to and at what cost, in the order tried.
pub type Turns = [Vec<(Heading, u32)>; 4];

/// The order in which a loop goes through the headings.
#[derive(Clone, Copy)]
pub enum Sweep {
    /// Quarter turns clockwise from the present heading.
    Relative([usize; 4]),
    Fixed([Heading; 4]),
}

impl Sweep {
    pub const LEFT_FIRST: Self = Self::Relative([0, 3, 1, 2]);
    pub const RIGHT_FIRST: Self = Self::Relative([0, 1, 3, 2]);

    /// The turns to which `cost`, given the quarters clockwise, gives a price.
    pub fn turns(self, cost: [Option<u32>; 4]) -> Turns {
        Heading::ALL.map(|from| {
            let order = match self {
                Self::Relative(quarters) => quarters.map(|quarters| from.turned(quarters)),
                Self::Fixed(headings) => headings,
            };
            let priced = |to| Some((to, cost[from.quarters_to(to)]?));
            order.into_iter().filter_map(priced).collect()
        })
    }
}

pub const QUARTER_TURNS: [Option<u32>; 4] = [None, Some(1), None, Some(1)];

/// How the successors of a state are listed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    MovesThenTurns,
    TurnsThenMoves,
    /// A turn and the `Go` after it are one edge.
    TurnAndGo,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WallTest {
    EveryCell,
    LandingCell,
    /// The landing cell and the one just before it.
    LastTwoCells,
    /// The landing cell and the first one.
    FirstAndLastCell,
}

/// What keeps an arrival out of the queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    PosePushed,
    /// A table of costs for each pose, which is read again when a pose leaves the queue.
    PoseCost,
    CellPushed,
    /// The cell for a `Go`, and the pose for a turn.
    CellPushedByMove,
    CellCost,
    /// As `CellCost`, but an arrival that ties is kept.
    CellCostOrTie,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Stack,
    CheapestFirst,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    AtPose,
    AtAnyHeading,
    /// At the first arrival on the goal cell, plus the turns from there.
    AtCell,
    /// The best of all arrivals on the goal cell, plus the turns from there.
    BestAtCell,
}

#[derive(Clone)]
pub struct Program {
    pub longest_go: usize,
    pub wall_test: WallTest,
    pub stops_at_visited: bool,
    pub turns: Turns,
    pub edges: Edges,
    pub memory: Memory,
    pub frontier: Frontier,
    pub finish: Finish,
}

impl Program {
    /// The choices of a right solution.
    pub fn right() -> Self {
        Self {
            longest_go: LONGEST_GO,
            wall_test: WallTest::EveryCell,
            stops_at_visited: false,
            turns: Sweep::LEFT_FIRST.turns(QUARTER_TURNS),
            edges: Edges::MovesThenTurns,
            memory: Memory::PosePushed,
            frontier: Frontier::Queue,
            finish: Finish::AtPose,
        }
    }

    pub fn solver(self) -> impl Fn(&Instance) -> ModelOutput + Send + Sync {
        move |instance| super::printed(Run::new(&self, instance).search())
    }
}

struct Run<'a> {
    program: &'a Program,
    instance: &'a Instance,
    pose_costs: Grid<[u32; 4]>,
    frontier: VecDeque<(Pose, u32)>,
}

impl<'a> Run<'a> {
    fn new(program: &'a Program, instance: &'a Instance) -> Self {
        Self {
            program,
            instance,
            pose_costs: instance.walls.map(|_| [UNSEEN; 4]),
            frontier: VecDeque::new(),
        }
    }

    fn search(mut self) -> Option<u32> {
        let (program, goal) = (self.program, self.instance.goal);
        let mut best = None;
        self.offer(self.instance.start, 0, false);
        while let Some((pose, cost)) = self.pop() {
            if pose.cell == goal.cell {
                let total = cost + [0, 1, 2, 1][pose.heading.quarters_to(goal.heading)];
                match program.finish {
                    Finish::AtAnyHeading => return Some(cost),
                    Finish::AtPose if pose != goal => {}
                    Finish::AtPose | Finish::AtCell => return Some(total),
                    Finish::BestAtCell => best = Some(total.min(best.unwrap_or(total))),
                }
            }
            if program.edges == Edges::MovesThenTurns {
                self.go(pose, cost + 1);
            }
            for &(heading, price) in &program.turns[pose.heading as usize] {
                if program.edges == Edges::TurnAndGo {
                    self.go(pose.facing(heading), cost + price + 1);
                } else {
                    self.offer(pose.facing(heading), cost + price, true);
                }
            }
            if program.edges == Edges::TurnsThenMoves {
                self.go(pose, cost + 1);
            }
        }
        best
    }

    fn pop(&mut self) -> Option<(Pose, u32)> {
        let (pose, cost) = self.frontier.pop_front()?;
        Some(match self.program.memory {
            Memory::PoseCost => (pose, self.pose_costs[pose.cell][pose.heading as usize]),
            _ => (pose, cost),
        })
    }

    fn go(&mut self, from: Pose, cost: u32) {
        let walls = &self.instance.walls;
        let mut cell = from.cell;
        for length in 1..=self.program.longest_go {
            let Some(next) = walls.shape().step(cell, from.heading) else {
                return;
            };
            let is_after_wall = length > 1 && walls[cell];
            cell = next;
            match self.program.wall_test {
                WallTest::EveryCell if walls[cell] => return,
                WallTest::FirstAndLastCell if walls[cell] && length == 1 => return,
                WallTest::LastTwoCells if is_after_wall => continue,
                _ if walls[cell] => continue,
                _ => {}
            }
            if !self.offer(from.at(cell), cost, false) && self.program.stops_at_visited {
                return;
            }
        }
    }

    /// Whether the arrival went into the frontier.
    fn offer(&mut self, pose: Pose, cost: u32, is_turn: bool) -> bool {
        let costs = &mut self.pose_costs[pose.cell];
        let of_pose = costs[pose.heading as usize];
        let of_cell = || costs.iter().copied().fold(UNSEEN, u32::min);
        let is_new = match self.program.memory {
            Memory::PosePushed => of_pose == UNSEEN,
            Memory::CellPushedByMove if is_turn => of_pose == UNSEEN,
            Memory::CellPushed | Memory::CellPushedByMove => of_cell() == UNSEEN,
            Memory::PoseCost => cost < of_pose,
            Memory::CellCost => cost < of_cell(),
            // A tie with the same heading would only repeat what the first one does.
            Memory::CellCostOrTie => cost <= of_cell() && cost < of_pose,
        };
        if !is_new {
            return false;
        }
        costs[pose.heading as usize] = cost;
        match self.program.frontier {
            Frontier::Queue => self.frontier.push_back((pose, cost)),
            Frontier::Stack => self.frontier.push_front((pose, cost)),
            Frontier::CheapestFirst => {
                let place = self.frontier.partition_point(|&(_, other)| other <= cost);
                self.frontier.insert(place, (pose, cost));
            }
        }
        true
    }
}
