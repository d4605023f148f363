//! The robot's fault models.

mod bounds;
mod program;
mod rules;
mod search;

use super::bfs;
use super::instance::Instance;
use crate::model::{FaultModel, ModelOutput};
use crate::problems::grid::models::Library;

pub fn models() -> Vec<FaultModel> {
    Library::build(|library| {
        rules::add(library);
        search::add(library);
        bounds::add(library);
    })
}

fn printed(commands: Option<impl ToString>) -> ModelOutput {
    commands.map_or(ModelOutput::Unreachable, |commands| {
        ModelOutput::Answer(commands.to_string())
    })
}

/// The right answer to what a program takes the input for, which need not be legal.
fn solve(instance: &Instance) -> Option<u32> {
    let Instance { walls, start, goal } = instance;
    if walls[goal.cell] && start.cell != goal.cell {
        return None;
    }
    bfs::fewest_commands(instance)
}
