//! Edges in the shapes that programs trip over.

use std::collections::HashSet;

use rand::Rng as _;
use rand::seq::SliceRandom;

use super::chooser::Graph;
use crate::model::Rng;

/// `None` if there can be no such graph.
pub fn edges(graph: Graph, rng: &mut Rng) -> Option<Vec<[usize; 2]>> {
    let Graph {
        vertices,
        edges: wanted,
        ..
    } = graph;
    let most = vertices.checked_mul(vertices.checked_sub(1)?)? / 2;
    (wanted == 0 || most > 0 && (wanted <= most || !graph.is_simple)).then_some(())?;
    let (shape, in_tree) = (rng.random_range(0..7), vertices.min(wanted + 1));
    let spine = (in_tree / 2).max(1);
    let mut parent = |child: usize| match shape {
        0 => child - 1,
        1 => 0,
        2 if child < spine => child - 1,
        2 => rng.random_range(0..spine),
        3 => (child - 1) / 2,
        4 => rng.random_range(child.saturating_sub(3)..child),
        _ => rng.random_range(0..child),
    };
    let mut edges: Vec<[usize; 2]> = (1..in_tree).map(|child| [parent(child), child]).collect();
    if !graph.is_connected && rng.random_bool(0.7) {
        edges.clear();
    }
    let mut seen: HashSet<[usize; 2]> = HashSet::new();
    seen.extend(edges.iter().filter(|_| edges.len() < wanted));
    if graph.is_simple && wanted > most / 2 && edges.len() < wanted {
        let mut all = Vec::from_iter(
            (1..vertices)
                .flat_map(|v| (0..v).map(move |u| [u, v]))
                .filter(|it| !seen.contains(it)),
        );
        all.shuffle(rng);
        edges.extend(all.into_iter().take(wanted - edges.len()));
    }
    while edges.len() < wanted {
        let [a, b] = [0; 2].map(|_| rng.random_range(0..vertices));
        let edge = [a.min(b), a.max(b)];
        edges.extend(Some(edge).filter(|_| a != b && (!graph.is_simple || seen.insert(edge))));
    }
    if rng.random_bool(0.7) {
        edges.shuffle(rng);
        let mut labels = Vec::from_iter(0..vertices.min(2 * wanted + 2));
        labels.shuffle(rng);
        for edge in &mut edges {
            *edge = edge.map(|it| labels.get(it).copied().unwrap_or(it));
            if graph.is_ordered && edge[0] > edge[1]
                || !graph.is_ordered && !graph.is_acyclic && rng.random()
            {
                edge.reverse();
            }
        }
    }
    Some(edges)
}
