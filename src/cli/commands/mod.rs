//! One file for each command: its arguments, and what it does with them.

pub mod check;
pub mod completions;
pub mod describe;
pub mod doctor;
pub mod generate;
pub mod harden;
pub mod init;
pub mod library;
pub mod list;
pub mod merge;
pub mod new;
pub mod replay;
pub mod shrink;
pub mod solve;
pub mod validate;
pub mod why;
