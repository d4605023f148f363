//! Where a problem's inputs come from, and what says that one is legal.

mod described;
mod draw;
mod gate;
mod maker;
mod oracle;
mod own;
mod rare;
mod remixed;
mod schedule;
mod sources;

pub use described::Described;
pub use maker::Maker;
pub use sources::{Makers, Sources};
