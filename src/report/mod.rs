//! Reports. Findings become a stored [`Report`], in the sentences of `words`. That is what JSON
//! holds and shards merge; `narrative` arranges it once, and each other format lays that out.

mod convert;
mod figures;
pub mod github;
pub mod grid;
pub mod html;
pub mod json;
pub mod junit;
pub mod kill_table;
mod merge;
mod narrative;
mod stored;
pub mod terminal;
pub mod words;

pub use merge::merge;
pub use stored::Report;
