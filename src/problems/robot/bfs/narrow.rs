//! A frontier of a few states, kept in a queue.

use super::board::{ACROSS, ALONG, Board, SIDE, State};
use crate::problems::robot::instance::LONGEST_GO;

/// Beyond this many states, rows are faster. A state has seven successors at the most, so a
/// frontier of this size and the one after it fit in the ring together.
const CROWD: u8 = 30;

/// What is worth trying from a state, in the bits above it. Undoing the command that led to it
/// never is.
const TURN: usize = 1 << 16;
const FORWARD: usize = 1 << 17;
const BACKWARD: usize = 1 << 18;
const ANYTHING: usize = TURN | FORWARD | BACKWARD;

pub struct Narrow {
    /// Boxed, so that the two ends can stay in registers.
    ring: Box<[u32; 256]>,
    head: u8,
    tail: u8,
}

impl Narrow {
    pub fn new() -> Self {
        Self {
            ring: Box::new([0; 256]),
            head: 0,
            tail: 0,
        }
    }

    pub fn of(states: impl Iterator<Item = State>) -> Self {
        let mut narrow = Self::new();
        states.for_each(|state| narrow.push(state, ANYTHING));
        narrow
    }

    pub fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    pub fn is_crowded(&self) -> bool {
        self.tail.wrapping_sub(self.head) > CROWD
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        let places = 0..self.tail.wrapping_sub(self.head);
        places.map(|place| self.at(self.head.wrapping_add(place)).0)
    }

    /// Adds `state` to the frontier, unless it has been seen.
    #[inline(always)]
    pub fn enter(&mut self, board: &mut Board, state: State) {
        self.reach(board, state.axis(), state, ANYTHING);
    }

    /// Shows each state to `visit`, and replaces the frontier with the next.
    #[inline(always)]
    pub fn advance(&mut self, board: &mut Board, mut visit: impl FnMut(State)) {
        let end = self.tail;
        while self.head != end {
            let (state, to_try) = self.at(self.head);
            self.head = self.head.wrapping_add(1);
            visit(state);
            match state.axis() {
                ACROSS => self.expand::<ACROSS>(board, state, to_try),
                _ => self.expand::<ALONG>(board, state, to_try),
            }
        }
    }

    #[inline(always)]
    fn expand<const AXIS: usize>(&mut self, board: &mut Board, from: State, to_try: usize) {
        if to_try & TURN != 0 {
            self.reach(board, 1 - AXIS, from.turned(), FORWARD | BACKWARD);
        }
        if to_try & FORWARD != 0 {
            self.go::<AXIS, FORWARD>(board, from);
        }
        if to_try & BACKWARD != 0 {
            self.go::<AXIS, BACKWARD>(board, from);
        }
    }

    #[inline(always)]
    fn go<const AXIS: usize, const WAY: usize>(&mut self, board: &mut Board, mut state: State) {
        let stride = if AXIS == ACROSS { 1 } else { SIDE as isize };
        let stride = if WAY == FORWARD { stride } else { -stride };
        for _ in 0..LONGEST_GO {
            state.0 = state.0.wrapping_add_signed(stride);
            if !board.track.has(state) {
                return;
            }
            self.reach(board, AXIS, state, TURN | WAY);
        }
    }

    #[inline(always)]
    fn reach(&mut self, board: &mut Board, axis: usize, state: State, to_try: usize) {
        let unseen = &mut board.unseen[axis];
        if unseen.has(state) {
            unseen.flip(state);
            self.push(state, to_try);
        }
    }

    #[inline(always)]
    fn push(&mut self, state: State, to_try: usize) {
        self.ring[usize::from(self.tail)] = (state.0 | to_try) as u32;
        self.tail = self.tail.wrapping_add(1);
    }

    #[inline(always)]
    fn at(&self, place: u8) -> (State, usize) {
        let entry = self.ring[usize::from(place)] as usize;
        (State(entry & !ANYTHING), entry)
    }
}
