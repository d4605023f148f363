//! The words that all layers share. Nothing here does any I/O.

mod abilities;
mod case;
mod compare;
pub mod deadline;
mod expectation;
pub mod interrupt;
mod lazy;
mod legality;
mod mistake;
mod problem;
mod reach;
mod remarks;
mod running;
mod shares;
mod shrink;
mod size;
mod suite;
mod verdict;

pub use abilities::*;
pub use case::*;
pub use compare::*;
pub use expectation::{Demand, Depth, Expectation};
pub use lazy::Lazy;
pub use legality::Legality;
pub use mistake::{Change, Ground, Mistake, NoEdit, Uneditable};
pub use problem::*;
pub use reach::{Growth, Outlier, Reach, Reading};
pub use remarks::*;
pub use running::{Ending, Limit, NamedFiles, Outcome, Program, RunLimits, SEED, Start, Usage};
pub use shares::{Resource, Shares};
pub use shrink::*;
pub use size::*;
pub use suite::{Agreement, Exam, Group, Jury, Suite, SuiteTest};
pub use verdict::*;
