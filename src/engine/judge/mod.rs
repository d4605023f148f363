//! Cases and a program → confirmed verdicts, and their causes.

mod cause;
mod confirm;
mod doubt;
mod subject;
mod worker;
mod workers;

pub use cause::Cause;
pub use confirm::Failure;
pub use subject::Subject;
pub use worker::{Trial, Worker};
pub use workers::Judge;
