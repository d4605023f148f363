//! What makes one maze smaller than another, and the passes that propose smaller ones.

use std::ops::Range;

use super::boundary::ease;
use super::bounds::{Bounds, FEWEST_CELLS};
use super::instance::{Arrows, Instance, transposed};
use super::tiny::PLAINEST_FIRST;
use super::{bfs, layouts};
use crate::model::{Shrinker, Size, Stopped};
use crate::problems::grid::shrink::{COARSE, FINE, Passes, Shrinkable};
use crate::problems::grid::{Heading, Lines, Shape};

fn oddness(arrow: Heading) -> usize {
    PLAINEST_FIRST[0].quarters_to(arrow)
}

/// Fewer cells; then a lower K, fewer rows, and plainer arrows.
pub fn size(instance: &Instance) -> Size {
    let shape = instance.shape();
    let odd = instance.arrows.values().iter().map(|&arrow| oddness(arrow));
    Size {
        units: shape.area() as u64,
        detail: [instance.k, shape.rows, odd.sum()].map(|count| count as u64),
    }
}

pub fn simplify(shrinker: &mut dyn Shrinker, bounds: &Bounds) -> Result<(), Stopped> {
    let mut passes = Passes::<Instance>::new(shrinker);
    passes.remove_lines(COARSE)?;
    let k = passes.best().k;
    passes.rebuild(bounds.legal, |shape| Instance {
        arrows: layouts::serpentine(shape),
        k,
    })?;
    passes.remove_lines(FINE)?;
    passes.repeat(lower_k)?;
    passes.first_of([flipped(&passes.best())])?;
    for &plain in &PLAINEST_FIRST[..3] {
        passes.remove_blocks(
            |instance| odder_than(&instance.arrows, plain),
            |instance, block| vec![make_plain(instance, plain, block)],
        )?;
    }
    passes.remove_line_and(|instance| variations(instance, bounds))
}

impl Shrinkable for Instance {
    fn of(input: &str) -> Self {
        Self::parse_legal(input).expect("the input is legal")
    }

    fn to_text(&self) -> String {
        self.text()
    }

    fn shape(&self) -> Shape {
        self.arrows.shape()
    }

    /// A removal tears the walks that crossed the block, so the second candidate has its arrows
    /// mended, and K as far from the boundary as it was.
    fn without(&self, lines: Lines, block: &Range<usize>) -> Vec<Self> {
        let arrows = self.arrows.without(lines, block);
        let Some(arrows) = arrows.filter(|arrows| arrows.shape().area() >= FEWEST_CELLS) else {
            return Vec::new();
        };
        let needed = bfs::needed_k(&self.arrows);
        let mut mended = arrows.clone();
        let saved = needed - ease(&mut mended, needed, |_| 0);
        let mended = Self {
            arrows: mended,
            k: self.k.saturating_sub(saved),
        };
        vec![Self { arrows, k: self.k }, mended]
    }
}

fn flipped(instance: &Instance) -> Instance {
    Instance {
        arrows: transposed(&instance.arrows),
        k: instance.k,
    }
}

/// K less all of it, a half, a quarter and so on: alone, and with the maze eased by as much.
fn lower_k(instance: &Instance) -> Vec<Instance> {
    let needed = bfs::needed_k(&instance.arrows);
    let cuts = std::iter::successors(Some(instance.k), |cut| Some(cut / 2));
    cuts.take_while(|&cut| cut > 0)
        .flat_map(|cut| {
            let mut eased = instance.arrows.clone();
            ease(&mut eased, needed.saturating_sub(cut), |_| 0);
            let k = instance.k - cut;
            [instance.arrows.clone(), eased].map(|arrows| Instance { arrows, k })
        })
        .collect()
}

fn odder_than(arrows: &Arrows, plain: Heading) -> usize {
    let all = arrows.values().iter();
    all.filter(|&&arrow| oddness(arrow) > oddness(plain))
        .count()
}

/// The instance with `plain` for a block of its odder arrows, which are counted row by row.
fn make_plain(instance: &Instance, plain: Heading, block: Range<usize>) -> Instance {
    let mut passed = 0;
    let arrows = instance.arrows.map(|arrow| {
        let is_odder = oddness(arrow) > oddness(plain);
        passed += usize::from(is_odder);
        if is_odder && block.contains(&(passed - 1)) {
            plain
        } else {
            arrow
        }
    });
    Instance {
        arrows,
        ..*instance
    }
}

/// Instances of the same area that are one change away.
fn variations(instance: &Instance, bounds: &Bounds) -> Vec<Instance> {
    let mut all = vec![flipped(instance)];
    let nearby = instance.k.saturating_sub(1)..=bounds.largest_k.min(instance.k + 1);
    all.extend(nearby.map(|k| Instance {
        arrows: instance.arrows.clone(),
        k,
    }));
    for cell in instance.shape().cells() {
        all.extend((1..4).map(|quarters| {
            let mut turned = instance.clone();
            turned.arrows[cell] = turned.arrows[cell].turned(quarters);
            turned
        }));
    }
    all
}
