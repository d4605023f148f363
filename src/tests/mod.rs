//! Tests that join layers which do not import each other: each problem's shrink passes, under the
//! engine's own loop.

mod formats;
mod grids;
mod maze;
mod robot;
mod specs;
