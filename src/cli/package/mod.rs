//! A setter's package: its own tests first, and then new inputs.

mod additions;
mod check;
mod entrants;
mod new_inputs;
mod table;

pub use additions::{Additions, Survivors};
pub use check::check;
