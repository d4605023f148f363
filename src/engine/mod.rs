//! What is done with a problem and some programs. It knows a problem only by the traits of `model`.

mod climb;
pub mod corpus;
pub mod diagnose;
mod edited;
pub mod event;
pub mod grade;
pub mod harden;
pub mod judge;
#[cfg(test)]
mod mock;
pub mod search;
pub mod shrink;
pub mod why;
