//! Small edits of a program in C, C++, Java or Python: which there are, and how to run them.

mod code;
mod combine;
mod dialect;
mod editable;
mod node;
mod proposal;
mod propose;
#[cfg(test)]
mod tests;
mod variables;

pub use combine::{Choice, Combined, marked_lines};
pub use editable::Editable;
pub use proposal::{Edit, Odds};
pub use propose::Clues;
