//! Reports. Findings become a stored [`Report`], in the sentences of `words`. That is what JSON
//! holds and shards merge; `blocks` arranges it once, and each other format lays that out.

mod blame;
mod blocks;
mod convert;
mod difference;
mod figures;
pub mod github;
pub mod grid;
pub mod html;
pub mod json;
pub mod junit;
pub mod kill_table;
mod localize;
mod merge;
mod narrative;
pub mod screen;
mod stored;
pub mod summary;
pub mod terminal;
mod translations;
pub mod words;

pub use convert::Asked;
pub use merge::merge;
pub use stored::{LeftOut, PictureRecord, Report};
