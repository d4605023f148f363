//! Reports. Findings become a [`Report`], which is what JSON stores and shards merge;
//! `narrative` puts it into words once, and each other format is a way to lay those out.

mod convert;
pub mod github;
pub mod grid;
pub mod html;
pub mod json;
pub mod junit;
pub mod kill_table;
mod merge;
mod model;
mod narrative;
pub mod terminal;

pub use merge::merge;
pub use model::{Report, SearchRecord};
