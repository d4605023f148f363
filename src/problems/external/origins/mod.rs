//! Where parts come from, but for the options and `banrye.toml`, which `cli/` reads. Each origin
//! gives [`super::Parts`], and none builds or runs anything.

pub mod beside;
pub mod cph;
mod files;
pub mod folder;
mod metadata;
mod names;
pub mod package;
pub mod place;
pub mod samples;
pub mod statement;
