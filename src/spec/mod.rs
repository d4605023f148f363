//! What an input looks like, and all that follows from it.
//!
//! ```text
//! statement ─► language ─┐                       ┌─► check
//! samples ───► infer ────┼─► builder ─► Spec ────┼─► generate ─► InputModel
//! validator ─► learn ────┘                       └─► shrink
//! ```
//!
//! `docs/architecture.md` follows one spec from its text to a shrunk input.

mod answers;
mod bounds;
mod builder;
mod check;
mod constants;
mod definition;
mod edit;
mod generate;
mod infer;
mod input;
mod input_model;
mod language;
mod learn;
pub mod math;
mod read;
mod remix;
mod shrink;
mod statement;

pub use answers::Answers;
pub use constants::constants;
pub use definition::Spec;
pub use generate::{Draw, FAMILIES, Family};
pub use input::size;
pub use input_model::InputModel;
pub use language::Mistake;
pub use learn::{Hints, Validator};
pub use remix::remix;
pub use shrink::{Guide, Structure, is_affordable, starts_of};
pub use statement::{Judging, Page, Power, suspected_powers};
