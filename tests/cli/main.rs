//! The program as users run it. One binary, since each would be linked on its own.

mod as_saved;
mod commands;
mod comparing;
mod contest;
mod corpus;
mod errors;
mod folders;
mod growing;
mod harden;
mod identity;
mod interactive;
mod languages;
mod lifetime;
mod machine;
mod project;
mod references;
mod repairs;
mod reports;
mod search;
mod shards;
mod solvers;
mod specs;
mod support;
mod verdicts;
mod warm;
