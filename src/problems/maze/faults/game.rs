//! A right search under rules that may be wrong, so that its answer depends on no loop order.

use super::printed;
use crate::model::ModelOutput;
use crate::problems::grid::{Cell, FIRST_CELL, Heading, Shape};
use crate::problems::maze::bfs::ample_k;
use crate::problems::maze::instance::Instance;
use crate::problems::maze::walk::Spending;

/// Where a move leads.
pub enum Landing {
    On(Cell),
    Goal,
    Nowhere,
}

/// A move that is about to be made.
pub struct Move {
    pub shape: Shape,
    pub from: Cell,
    /// The cell's own arrow, and the one after the scrolls.
    pub arrow: Heading,
    pub heading: Heading,
    pub spending: Spending,
    pub lefts_used: usize,
    pub rights_used: usize,
}

impl Move {
    /// The landing on `cell`, if there is one, under the right rules.
    pub fn onto(&self, cell: Option<Cell>) -> Landing {
        match cell {
            Some(cell) if cell == self.shape.last_cell() => Landing::Goal,
            Some(cell) => Landing::On(cell),
            None => Landing::Nowhere,
        }
    }

    pub fn next_cell(&self) -> Option<Cell> {
        self.shape.step(self.from, self.heading)
    }

    pub fn landing_if(&self, is_allowed: bool) -> Landing {
        self.onto(self.next_cell().filter(|_| is_allowed))
    }

    pub fn is_free(&self) -> bool {
        self.spending.lefts + self.spending.rights == 0
    }
}

#[derive(Clone, Copy)]
pub struct Game {
    pub spendings: &'static [Spending],
    /// The L-scrolls and the R-scrolls in hand, as multiples of K.
    pub supply: (usize, usize),
    /// The arrows in the order in which an R-scroll steps through them.
    pub circle: [Heading; 4],
    pub land: fn(&Move) -> Landing,
}

impl Game {
    pub const RIGHT: Self = Self {
        spendings: &Spending::ALL,
        supply: (1, 1),
        circle: Heading::ALL,
        land: |step| step.landing_if(true),
    };

    pub fn solver(self) -> impl Fn(&Instance) -> ModelOutput {
        move |instance| printed(self.can_arrive(instance))
    }

    /// Goes by layers of L-scrolls used, and keeps the fewest R-scrolls for each cell.
    fn can_arrive(&self, Instance { arrows, k }: &Instance) -> bool {
        let shape = arrows.shape();
        // Far more than any of these games needs, and it keeps a large K from costing time.
        let k = (*k).min(4 * ample_k(shape));
        let (lefts, rights) = (k * self.supply.0, k * self.supply.1);
        let places = Heading::ALL.map(|arrow| self.circle.iter().position(|&it| it == arrow));
        let mut fewest_rights = arrows.map(|_| usize::MAX);
        let mut layers = vec![Vec::new(); lefts + 1];
        layers[0].push((FIRST_CELL, 0));
        for lefts_used in 0..=lefts {
            let mut head = 0;
            while let Some(&(from, rights_used)) = layers[lefts_used].get(head) {
                head += 1;
                if rights_used >= fewest_rights[from] {
                    continue;
                }
                fewest_rights[from] = rights_used;
                let arrow = arrows[from];
                let place = places[arrow as usize].unwrap_or_default();
                for &spending in self.spendings {
                    let used = (lefts_used + spending.lefts, rights_used + spending.rights);
                    if used.0 > lefts || used.1 > rights {
                        continue;
                    }
                    let heading = self.circle[(place + spending.quarters) % 4];
                    match (self.land)(&Move {
                        shape,
                        from,
                        arrow,
                        heading,
                        spending,
                        lefts_used,
                        rights_used,
                    }) {
                        Landing::Goal => return true,
                        Landing::On(cell) if used.1 < fewest_rights[cell] => {
                            layers[used.0].push((cell, used.1));
                        }
                        _ => {}
                    }
                }
            }
        }
        false
    }
}
