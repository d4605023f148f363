//! What makes one robot input smaller than another, and the passes that propose smaller ones.

use std::ops::Range;

use super::generate;
use super::instance::{BY_CODE, Instance, LARGEST, Pose, code_index};
use super::route::Route;
use crate::model::{Shrinker, Size, Stopped};
use crate::problems::grid::shrink::{COARSE, FINE, Passes, SMALL_AREA, Shrinkable};
use crate::problems::grid::{Cell, FIRST_CELL, Grid, Lines, Shape};

/// Fewer cells; then fewer walls, fewer rows, and ends nearer to the top left with lower codes.
pub fn size(instance: &Instance) -> Size {
    let shape = instance.walls.shape();
    let rank = |pose: Pose| {
        let (row, column) = pose.cell;
        (row * shape.columns + column) * BY_CODE.len() + code_index(pose.heading)
    };
    let ends = rank(instance.start) * shape.area() * BY_CODE.len() + rank(instance.goal);
    Size {
        units: shape.area() as u64,
        detail: [wall_count(instance), shape.rows, ends].map(|count| count as u64),
    }
}

pub fn simplify(shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
    let mut passes = Passes::<Instance>::new(shrinker);
    passes.first_of(crop_to_route(&passes.best()))?;
    passes.remove_lines(COARSE)?;
    passes.rebuild(LARGEST, generate::longest)?;
    passes.repeat(parts_of_route)?;
    let best = passes.best();
    passes.first_of(clear_walls(&best, 0..wall_count(&best)))?;
    passes.remove_lines(FINE)?;
    passes.remove_blocks(wall_count, clear_walls)?;
    passes.repeat(move_ends)?;
    passes.repeat(orientations)?;
    passes.repeat(headings)?;
    passes.remove_line_and(variations)?;
    let best = passes.best();
    if !passes.has_gained && best.shape().area() <= SMALL_AREA {
        let cleared = (0..wall_count(&best)).flat_map(|wall| clear_walls(&best, wall..wall + 1));
        passes.first_of(cleared.flat_map(|instance| headings(&instance)))?;
    }
    Ok(())
}

impl Shrinkable for Instance {
    fn of(input: &str) -> Self {
        Self::parse_legal(input).expect("the input is legal")
    }

    fn to_text(&self) -> String {
        self.text()
    }

    fn shape(&self) -> Shape {
        self.walls.shape()
    }

    /// An end inside the block moves to the line after it, or else to the line before.
    fn without(&self, lines: Lines, block: &Range<usize>) -> Vec<Self> {
        let Some(walls) = self.walls.without(lines, block) else {
            return Vec::new();
        };
        let last = walls.shape().count(lines) - 1;
        let shifted = |at: usize| at.saturating_sub(block.len()).max(block.start.min(at));
        let place = |pose: Pose| pose.at(lines.shift(pose.cell, |at| shifted(at).min(last)));
        vec![Self::joining(walls, place(self.start), place(self.goal))]
    }
}

fn wall_count(instance: &Instance) -> usize {
    instance.walls.values().iter().filter(|&&wall| wall).count()
}

/// The smallest rectangle around a shortest route, and that with a margin for wrong routes.
fn crop_to_route(instance: &Instance) -> Vec<Instance> {
    let poses = Route::of(instance).poses;
    [0, 1].map(|margin| crop(instance, &poses, margin)).into()
}

/// The instance from the first of `poses` to the last, within `margin` of them.
fn crop(instance: &Instance, poses: &[Pose], margin: usize) -> Instance {
    let span = |coordinate: fn(&Pose) -> usize, count: usize| {
        let all = poses.iter().map(coordinate);
        let (low, high) = all.fold((count, 0), |(low, high), at| (low.min(at), high.max(at)));
        low.saturating_sub(margin)..count.min(high + margin + 1)
    };
    let rows = span(|pose| pose.cell.0, instance.shape().rows);
    let columns = span(|pose| pose.cell.1, instance.shape().columns);
    let place = |pose: Pose| pose.at((pose.cell.0 - rows.start, pose.cell.1 - columns.start));
    Instance {
        walls: Grid::from_fn(Shape::of(rows.len(), columns.len()), |(row, column)| {
            instance.walls[(row + rows.start, column + columns.start)]
        }),
        start: place(poses[0]),
        goal: place(poses[poses.len() - 1]),
    }
}

/// The route less a half, a quarter and so on at either end, with the grid cropped to it.
fn parts_of_route(instance: &Instance) -> Vec<Instance> {
    let poses = Route::of(instance).poses;
    let cuts = std::iter::successors(Some(poses.len() / 2), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut > 0)
        .flat_map(|cut| [&poses[cut..], &poses[..poses.len() - cut]])
        .map(|part| crop(instance, part, 0))
        .filter(|part| part.shape().area() < instance.shape().area())
        .collect()
}

/// The instance without a block of its walls, which are counted row by row.
fn clear_walls(instance: &Instance, block: Range<usize>) -> Vec<Instance> {
    let mut passed = 0;
    let walls = instance.walls.map(|is_wall| {
        passed += usize::from(is_wall);
        is_wall && !block.contains(&(passed - 1))
    });
    vec![Instance { walls, ..*instance }]
}

/// The instance with its start, or its goal, on each of the cells that `targets` gives for it.
fn with_an_end_at(instance: &Instance, targets: impl Fn(Cell) -> Vec<Cell>) -> Vec<Instance> {
    let Instance { start, goal, .. } = *instance;
    let starts = targets(start.cell)
        .into_iter()
        .map(|at| (start.at(at), goal));
    let goals = targets(goal.cell)
        .into_iter()
        .map(|at| (start, goal.at(at)));
    starts
        .chain(goals)
        .map(|(start, goal)| Instance::joining(instance.walls.clone(), start, goal))
        .collect()
}

fn move_ends(instance: &Instance) -> Vec<Instance> {
    with_an_end_at(instance, |cell| {
        let mut targets = vec![FIRST_CELL];
        for step in [usize::MAX, 32, 16, 8, 4, 2, 1] {
            targets
                .extend(Lines::BOTH.map(|lines| lines.shift(cell, |at| at.saturating_sub(step))));
        }
        targets
    })
}

/// Every rotation and reflection of the instance, and each of them walked backwards.
fn orientations(instance: &Instance) -> Vec<Instance> {
    let turned = |pose: Pose| pose.facing(pose.heading.opposite());
    let backwards = Instance {
        walls: instance.walls.clone(),
        start: turned(instance.goal),
        goal: turned(instance.start),
    };
    let mut all = vec![instance.clone(), backwards];
    for lines in Lines::BOTH {
        all.extend(all.clone().iter().map(|each| each.mirrored(lines)));
    }
    all.extend(all.clone().iter().map(Instance::transposed));
    all
}

fn headings(instance: &Instance) -> Vec<Instance> {
    let facing = |start, goal| Instance {
        walls: instance.walls.clone(),
        start: instance.start.facing(start),
        goal: instance.goal.facing(goal),
    };
    BY_CODE
        .into_iter()
        .flat_map(|start| BY_CODE.map(|goal| facing(start, goal)))
        .collect()
}

/// Instances of the same area that are one change away.
fn variations(instance: &Instance) -> Vec<Instance> {
    let shape = instance.shape();
    let toggled = shape.cells().map(|cell| {
        let mut walls = instance.walls.clone();
        walls[cell] = !walls[cell];
        Instance::joining(walls, instance.start, instance.goal)
    });
    let mut all = headings(instance);
    all.extend(orientations(instance));
    all.extend(with_an_end_at(instance, |cell| {
        shape.neighbours(cell).collect()
    }));
    all.extend(toggled);
    all
}
