//! A frontier of many states, kept as rows of bits. Only rows within a `Go` of it are touched.

use super::board::{ACROSS, ALONG, Board, MARGIN, Plane, Row, SIDE, State};
use crate::problems::robot::instance::LONGEST_GO;

/// Up to this many states, a queue is faster. It is well below the number at which the queue
/// hands over, so that the two do not trade the frontier at every level.
const FEW: u32 = 8;

pub struct Wide {
    /// The frontier and the one that is being made, which swap roles: a plane for each axis.
    buffers: [[Plane; 2]; 2],
    current: usize,
    /// For each buffer, a bit for each row that holds a state.
    live: [u128; 2],
}

/// The places of the ones in `bits`.
fn ones(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

impl Wide {
    pub fn new(states: impl Iterator<Item = State>) -> Self {
        let mut wide = Self {
            buffers: [const { [Plane::EMPTY; 2] }; 2],
            current: 0,
            live: [0; 2],
        };
        for state in states {
            wide.buffers[0][state.axis()].flip(state);
            wide.live[0] |= 1 << state.row();
        }
        wide
    }

    pub fn holds(&self, state: State) -> bool {
        self.buffers[self.current][state.axis()].has(state)
    }

    pub fn is_sparse(&self) -> bool {
        self.live[self.current].count_ones() <= FEW && self.states().nth(FEW as usize).is_none()
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        ones(self.live[self.current]).flat_map(move |row| {
            [ACROSS, ALONG].into_iter().flat_map(move |axis| {
                let columns = ones(self.buffers[self.current][axis].row(row));
                columns.map(move |column| State::at(axis, row, column))
            })
        })
    }

    pub fn advance(&mut self, board: &mut Board) {
        let (from, to) = (self.current, 1 - self.current);
        let mut near = self.live[from];
        for _ in 0..LONGEST_GO {
            near |= near << 1 | near >> 1;
        }
        // The rows that the other buffer still holds are written too, which clears them.
        let mut pending = near & board.rows | self.live[to];
        let [first, second] = &mut self.buffers;
        let (frontier, next) = if from == 0 {
            (first, second)
        } else {
            (second, first)
        };
        let mut live = 0;
        while pending != 0 {
            let top = pending.trailing_zeros();
            let count = (pending >> top).trailing_ones();
            pending &= u128::MAX << (top + count);
            let mut band = 0;
            for row in (top as usize..(top + count) as usize).rev() {
                band = band << 1 | u128::from(fill_row(board, frontier, next, row));
            }
            live |= band << top;
        }
        (self.live[to], self.current) = (live, to);
    }
}

/// Puts in `next` the new states of `row` that `frontier` leads to, and says whether there are any.
#[inline(always)]
fn fill_row(board: &mut Board, frontier: &[Plane; 2], next: &mut [Plane; 2], row: usize) -> bool {
    // It is in this range already, and saying so removes every bounds test below.
    let row = row.clamp(MARGIN, SIDE - MARGIN - 1);
    let (track, [Plane(across), Plane(along)]) = (&board.track.0, frontier);
    // A step sideways and back lands on a nearer cell, so east and west can be one spread.
    let mut sideways = across[row];
    for _ in 0..LONGEST_GO {
        sideways = or(sideways, and(beside(sideways), track[row]));
    }
    let (mut from_above, mut from_below) = ([0; 2], [0; 2]);
    for distance in (1..LONGEST_GO + 1).rev() {
        let (above, below) = (row - distance, row + distance);
        from_above = or(and(from_above, track[above]), along[above]);
        from_below = or(and(from_below, track[below]), along[below]);
    }
    let mut settle = |axis: usize, reached: Row| {
        let unseen = &mut board.unseen[axis].0[row];
        let fresh = and(*unseen, reached);
        *unseen = and(*unseen, reached.map(|half| !half));
        next[axis].0[row] = fresh;
        fresh
    };
    let fresh_across = settle(ACROSS, or(sideways, along[row]));
    let fresh_along = settle(ALONG, or(or(from_above, from_below), across[row]));
    or(fresh_across, fresh_along) != [0; 2]
}

fn and(one: Row, other: Row) -> Row {
    [one[0] & other[0], one[1] & other[1]]
}

fn or(one: Row, other: Row) -> Row {
    [one[0] | other[0], one[1] | other[1]]
}

/// The cells next to those of a row, on either side.
fn beside([low, high]: Row) -> Row {
    let within_halves = [low << 1 | low >> 1, high << 1 | high >> 1];
    or(within_halves, [high << 63, low >> 63])
}
