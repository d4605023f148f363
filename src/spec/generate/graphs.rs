//! Edges in the shapes that programs trip over.

use std::collections::HashSet;

use rand::Rng as _;
use rand::seq::SliceRandom;

use super::chooser::Graph;
use crate::model::Rng;
use crate::spec::constraint::{Constraint, Network, Topology, Ways};
use crate::spec::description::Spec;

/// A spanning tree and how its vertices are numbered. Any other edges are drawn.
pub type Plan = (Tree, Labels);

#[derive(Debug, Clone, Copy)]
pub enum Tree {
    Path,
    Star,
    Caterpillar,
    Binary,
    Deep,
    Random,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Labels {
    Rising,
    Falling,
    Shuffled,
}

/// `None` if there can be no such graph.
pub fn edges(graph: Graph, plan: Option<Plan>, rng: &mut Rng) -> Option<Vec<[usize; 2]>> {
    let Graph {
        vertices,
        edges: wanted,
        ..
    } = graph;
    let most = vertices.checked_mul(vertices.checked_sub(1)?)? / 2;
    (wanted == 0 || most > 0 && (wanted <= most || !graph.is_simple)).then_some(())?;
    let (tree, labels) = plan.unwrap_or_else(|| {
        use {Labels::*, Tree::*};
        let trees = [Path, Star, Caterpillar, Binary, Deep, Random, Random];
        let labels = [
            Rising, Rising, Falling, Shuffled, Shuffled, Shuffled, Shuffled,
        ];
        (
            trees[rng.random_range(0..7)],
            labels[rng.random_range(0..7)],
        )
    });
    let in_tree = vertices.min(wanted + 1);
    let spine = (in_tree / 2).max(1);
    let mut parent = |child: usize| match tree {
        Tree::Path => child - 1,
        Tree::Star => 0,
        Tree::Caterpillar if child < spine => child - 1,
        Tree::Caterpillar => rng.random_range(0..spine),
        Tree::Binary => (child - 1) / 2,
        Tree::Deep => rng.random_range(child.saturating_sub(3)..child),
        Tree::Random => rng.random_range(0..child),
    };
    let mut edges: Vec<[usize; 2]> = (1..in_tree).map(|child| [parent(child), child]).collect();
    if !graph.is_connected && plan.is_none() && rng.random_bool(0.7) {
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
        let [a, mut b] = [0; 2].map(|_| rng.random_range(0..vertices));
        // A path stays long only if the other edges are short.
        if matches!(plan, Some((Tree::Path, _))) {
            b = (a + rng.random_range(0..=2 + 4 * wanted / vertices)).min(vertices - 1);
        }
        let edge = [a.min(b), a.max(b)];
        edges.extend(Some(edge).filter(|_| a != b && (!graph.is_simple || seen.insert(edge))));
    }
    let mut names = Vec::from_iter(0..vertices.min(2 * wanted + 2));
    match labels {
        Labels::Rising => return Some(edges),
        Labels::Falling => names.reverse(),
        Labels::Shuffled => {
            edges.shuffle(rng);
            // A root is mostly the first vertex.
            names[usize::from(plan.is_some())..].shuffle(rng);
        }
    }
    let may_turn = labels == Labels::Shuffled && plan.is_none() && !graph.is_acyclic;
    for edge in &mut edges {
        *edge = edge.map(|it| names.get(it).copied().unwrap_or(it));
        if graph.is_ordered && edge[0] > edge[1] || !graph.is_ordered && may_turn && rng.random() {
            edge.reverse();
        }
    }
    Some(edges)
}

/// The lists of edges of `spec`, each with all but its sizes.
pub fn all(spec: &Spec) -> Vec<(Network, Graph)> {
    let stated = spec.constraints.iter().filter_map(|it| match it {
        Constraint::Graph(network, _) => Some(network.clone()),
        _ => None,
    });
    let mut networks = Vec::from_iter(stated);
    networks.extend(spec.edges().into_iter().map(Network::from));
    let mut seen = HashSet::new();
    networks.retain(|it| seen.insert(it.ends[0].shape));
    let graph = |network: Network| {
        let has = |wanted: &[Topology]| {
            let is_stated = |it: &Topology| {
                spec.constraints
                    .contains(&Constraint::Graph(network.clone(), *it))
            };
            wanted.iter().any(is_stated)
        };
        let is_connected = has(&[Topology::Connected, Topology::Tree, Topology::Forest]);
        let mut ascending = spec.relations().flat_map(|it| it.ascending());
        let graph = Graph {
            is_stated: is_connected || has(&[Topology::NoRepeatedEdge, Topology::Acyclic]),
            is_connected,
            is_simple: has(&[Topology::NoRepeatedEdge])
                || spec
                    .constraints
                    .contains(&Constraint::Distinct(network.ends.into())),
            has_both_ways: !has(&[Topology::NoRepeatedEdge, Topology::Acyclic]),
            is_acyclic: has(&[Topology::Acyclic]),
            is_ordered: ascending.any(|it| {
                [it.left.column(), it.right.column()] == network.ends.map(Some)
                    && it.ways != Ways::EQUAL
            }),
            ..Graph::default()
        };
        (network, graph)
    };
    networks.into_iter().map(graph).collect()
}
