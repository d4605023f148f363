//! A problem made of outside programs and files.
//!
//! ```text
//! options ─────────┐
//! banrye.toml ─────┤
//! beside the file ─┼─► Parts ─► Outline ─► tried on the samples, and on junk ─► Problem
//! a folder ────────┤
//! a package ───────┘
//! ```
//!
//! | Step | Where |
//! | --- | --- |
//! | Each origin gives [`Parts`], which are plain data | `origins/`, `parts/` |
//! | They merge, and the samples and the spec are read. Nothing is built yet | `outline.rs` |
//! | A package's missing tests are made, and the engine gets them all | `exam/` |
//! | Each program is built, and tried before it counts | `programs/`, `trial/` |
//! | Those that pass make inputs and say what is right | `inputs/`, `answers/` |
//! | The engine sees one problem, with a session for each worker | `problem.rs`, `session.rs` |

mod answers;
mod exam;
mod identity;
mod inputs;
pub mod origins;
mod outline;
mod parts;
mod problem;
mod programs;
mod session;
pub mod template;
mod trial;

pub use outline::{Outline, Recipe};
pub use parts::{Entry, Facts, Package, PackageFormat, Part, Parts, Purpose, Role};
pub use problem::External;
