//! A maze drawn with the walk that needs the least K, or with the reason why there is none.

use super::bfs::{self, Step};
use super::instance::{Arrows, Instance, letter};
use crate::model::{Picture, Tile};
use crate::problems::grid::{Cell, FIRST_CELL, Heading, name_cell};

pub fn picture(instance: &Instance) -> Picture {
    let Instance { arrows, k } = instance;
    let walk = bfs::best_walk(arrows);
    let (lefts, rights) = bfs::scrolls_on(&walk);
    let goal = arrows.shape().last_cell();
    let (from, to) = (name_cell(FIRST_CELL), name_cell(goal));
    let needed = lefts.max(rights);
    let (route, caption, steps) = if needed <= *k {
        let scrolls = walk.iter().flat_map(|&step| name_scrolls(arrows, step));
        (
            walk.iter().map(|step| step.cell).collect(),
            format!("From {from} to {to} with {}.", name_spending(lefts, rights)),
            scrolls.collect(),
        )
    } else {
        let caption = format!("No walk reaches {to} with K = {k}: that takes K = {needed}.");
        (Vec::<Cell>::new(), caption, Vec::new())
    };
    let tile = |&arrow: &Heading| Tile::Marked(['↑', '→', '↓', '←'][arrow as usize]);
    let rows = arrows.rows();
    Picture {
        tiles: rows.map(|row| row.iter().map(tile).collect()).collect(),
        route,
        start: FIRST_CELL,
        goal,
        caption,
        steps,
    }
}

fn name_spending(lefts: usize, rights: usize) -> String {
    let name = |count, kind| match count {
        1 => format!("1 {kind}-scroll"),
        _ => format!("{count} {kind}-scrolls"),
    };
    match (lefts, rights) {
        (0, 0) => "no scroll".into(),
        (_, 0) => name(lefts, 'L'),
        (0, _) => name(rights, 'R'),
        _ => format!("{} and {}", name(lefts, 'L'), name(rights, 'R')),
    }
}

/// A line for each scroll that goes on the cell of `step`.
fn name_scrolls(arrows: &Arrows, step: Step) -> impl Iterator<Item = String> {
    let (kind, turn): (_, fn(Heading) -> Heading) = match step.lefts {
        0 => ('R', Heading::right),
        _ => ('L', Heading::left),
    };
    std::iter::successors(Some(arrows[step.cell]), move |&arrow| Some(turn(arrow)))
        .take(step.lefts + step.rights)
        .map(move |arrow| {
            let (before, after) = (letter(arrow), letter(turn(arrow)));
            format!(
                "{kind}-scroll on {}: {before} → {after}",
                name_cell(step.cell)
            )
        })
}
