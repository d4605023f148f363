//! The maze's fault models. A mistake that the bounds of a problem cannot show is left out of it.

mod bounds;
mod game;
mod rules;
mod search;

use super::bfs;
use super::bounds::Bounds;
use super::instance::{Arrows, Instance};
use crate::model::{FaultModel, ModelOutput};
use crate::problems::grid::models::Library;

pub fn models(bounds: &'static Bounds) -> Vec<FaultModel> {
    Library::build(|library| {
        rules::add(library, bounds);
        search::add(library, bounds);
        bounds::add(library, bounds);
    })
}

fn printed(can_arrive: bool) -> ModelOutput {
    ModelOutput::Answer(super::yes_or_no(can_arrive).into())
}

/// The right answer to what a program takes the input for.
fn solve(arrows: Arrows, k: usize) -> ModelOutput {
    printed(bfs::can_arrive(&Instance { arrows, k }))
}

/// Solves with what `misread` makes of K.
fn with_k(misread: impl Fn(usize) -> usize) -> impl Fn(&Instance) -> ModelOutput {
    move |instance| solve(instance.arrows.clone(), misread(instance.k))
}
