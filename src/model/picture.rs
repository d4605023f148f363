//! An input and its right route, as data that any report can draw.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// The grid, row by row.
    pub tiles: Vec<Vec<Tile>>,
    /// Every (row, column) passed, from 0, start first. Neighbours in the list touch.
    pub route: Vec<(usize, usize)>,
    pub start: (usize, usize),
    pub goal: (usize, usize),
    /// One sentence on where the walk starts and ends, or why it cannot.
    pub caption: String,
    /// The commands or scrolls of the route, in order, such as `Go 3`.
    pub steps: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tile {
    Open,
    Wall,
    /// An open cell that shows one narrow character, such as an arrow.
    Marked(char),
}
