//! Reports. Findings become a stored [`Report`], in the sentences of `words`. That is what JSON
//! holds and shards merge; `blocks` arranges it once, and each other format lays that out.

mod blame;
mod blocks;
mod convert;
mod difference;
mod disputes;
mod figures;
pub mod github;
mod grades;
pub mod grid;
pub mod html;
pub mod json;
pub mod junit;
pub mod kill_table;
mod localize;
mod merge;
mod narrative;
mod package_table;
pub mod screen;
mod stored;
mod stored_package;
pub mod summary;
pub mod terminal;
mod translations;
pub mod words;

pub use convert::Asked;
pub use grades::Graded;
pub use merge::merge;
pub use stored::{LeftOut, PictureRecord, Report};
pub use stored_package::PackageRecord;
