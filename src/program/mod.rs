//! Other people's programs: from source to program, and from program to outcome.

pub mod build;
pub mod debug;
pub mod edit;
pub mod function_style;
pub mod run;
