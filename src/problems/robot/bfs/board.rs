//! The grid as bits, which can be read one at a time or a row at a time.

use crate::problems::grid::{Cell, Heading};
use crate::problems::robot::instance::{Instance, LONGEST_GO};

/// Both the rows and the columns of a plane. The spare ones are wall, so that no move needs a
/// test for the edge.
pub const SIDE: usize = 128;

/// The rows of wall above the grid.
pub const MARGIN: usize = LONGEST_GO;

pub const ACROSS: usize = 0;
pub const ALONG: usize = 1;

/// A cell and an axis: the column in the low 7 bits, then the row, then the axis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State(pub usize);

impl State {
    const AXIS: usize = SIDE * SIDE;

    pub fn new((row, column): Cell, heading: Heading) -> Self {
        let axis = if heading.is_vertical() { ALONG } else { ACROSS };
        Self::at(axis, row + MARGIN, column)
    }

    pub fn at(axis: usize, row: usize, column: usize) -> Self {
        Self(axis * Self::AXIS + row * SIDE + column)
    }

    pub fn axis(self) -> usize {
        self.0 / Self::AXIS % 2
    }

    pub fn row(self) -> usize {
        self.0 / SIDE % SIDE
    }

    pub fn turned(self) -> Self {
        Self(self.0 ^ Self::AXIS)
    }

    pub fn is_within_rows(self, rows: usize, other: Self) -> bool {
        self.row().abs_diff(other.row()) <= rows
    }
}

/// A `u128` as its low and high halves, which the compiler keeps in one vector register.
pub type Row = [u64; 2];

/// A bit for each cell.
#[derive(Clone)]
pub struct Plane(pub [Row; SIDE]);

impl Plane {
    pub const EMPTY: Self = Self([[0; 2]; SIDE]);

    #[inline(always)]
    pub fn row(&self, row: usize) -> u128 {
        let [low, high] = self.0[row % SIDE];
        u128::from(high) << 64 | u128::from(low)
    }

    #[inline(always)]
    pub fn set_row(&mut self, row: usize, bits: u128) {
        self.0[row % SIDE] = [bits as u64, (bits >> 64) as u64];
    }

    #[inline(always)]
    pub fn has(&self, state: State) -> bool {
        self.0.as_flattened()[state.0 / 64 % (2 * SIDE)] >> (state.0 % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn flip(&mut self, state: State) {
        self.0.as_flattened_mut()[state.0 / 64 % (2 * SIDE)] ^= 1 << (state.0 % 64);
    }
}

pub struct Board {
    /// The track, less the start and the goal.
    pub track: Plane,
    /// For each axis, the track that the search has not reached.
    pub unseen: [Plane; 2],
    /// A bit for each row that is in the grid.
    pub rows: u128,
}

impl Board {
    pub fn new(instance: &Instance) -> Self {
        let mut track = Plane::EMPTY;
        for (row, walls) in instance.walls.rows().enumerate() {
            track.set_row(row + MARGIN, pack_track(walls));
        }
        for pose in [instance.start, instance.goal] {
            let state = State::new(pose.cell, pose.heading);
            if track.has(state) {
                track.flip(state);
            }
        }
        Self {
            unseen: [track.clone(), track.clone()],
            track,
            rows: ((1 << instance.walls.shape().rows) - 1) << MARGIN,
        }
    }
}

fn pack_track(walls: &[bool]) -> u128 {
    // The product gathers the low bit of each of eight bytes in its top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let (eights, rest) = walls.as_chunks::<8>();
    let rest = rest.iter().rev();
    let high = rest.fold(0, |bits, &is_wall| bits << 1 | u128::from(!is_wall));
    eights.iter().rev().fold(high, |bits, eight| {
        let bytes = u64::from_le_bytes(eight.map(|is_wall| u8::from(!is_wall)));
        bits << 8 | u128::from(bytes.wrapping_mul(GATHER) >> 56)
    })
}
