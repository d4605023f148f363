//! What a block of edges may have to be.

use std::collections::HashSet;

use super::relation::value_at;
use crate::spec::components::Components;
use crate::spec::document::Document;
use crate::spec::format::{Column, Edges};
use crate::spec::formula::Formula;

/// Two columns of one line, whose values are the vertices from `first` to `last`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Network {
    pub ends: [Column; 2],
    pub first: i64,
    pub last: Formula,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Topology {
    NoRepeatedArc,
    /// Not even in the other direction.
    NoRepeatedEdge,
    NoLoneVertex,
    Connected,
    Forest,
    Tree,
    Acyclic,
    ReachedFromFirst,
}

/// Only the vertices that have an edge are numbered, so a huge count costs nothing.
struct Graph {
    /// Including those with no edge.
    declared: i64,
    /// The label of each vertex, in order.
    labels: Vec<i64>,
    edges: Vec<(usize, usize)>,
    base: i64,
    /// Its first token.
    start: usize,
}

impl From<Edges> for Network {
    fn from(edges: Edges) -> Self {
        Self {
            ends: edges.ends,
            first: edges.base,
            last: Formula::from(edges.vertices).plus(edges.base - 1),
        }
    }
}

impl Topology {
    pub(super) fn breach(self, document: &Document, network: &Network) -> Option<usize> {
        let mut graphs = graphs(document, network);
        graphs.find(|graph| !self.holds(graph)).map(|it| it.start)
    }

    fn holds(self, graph: &Graph) -> bool {
        match self {
            Self::Tree => Self::Connected.holds(graph) && Self::Forest.holds(graph),
            Self::NoRepeatedArc => graph.is_distinct(|u, v| (u, v)),
            Self::NoRepeatedEdge => graph.is_distinct(|u, v| (u.min(v), u.max(v))),
            Self::NoLoneVertex => graph.covers_all(),
            Self::Connected => graph.covers_all() && graph.joins() + 1 == graph.labels.len(),
            Self::Forest => graph.joins() == graph.edges.len(),
            Self::Acyclic => graph.is_acyclic(),
            Self::ReachedFromFirst => graph.is_reached_from_first(),
        }
    }
}

fn graphs(document: &Document, edges: &Network) -> impl Iterator<Item = Graph> {
    let number = |token| document.text.number(token).unwrap_or(0);
    document.blocks(edges.ends[0].shape).map(move |block| {
        let ends = |line| {
            edges
                .ends
                .map(|end| number(document.cells(end, line).start))
        };
        let mut labels: Vec<i64> = block.iter().flat_map(ends).collect();
        labels.sort_unstable();
        labels.dedup();
        let vertex = |label| labels.partition_point(|&other| other < label);
        let pairs = block.iter().map(ends).map(|[u, v]| (vertex(u), vertex(v)));
        Graph {
            declared: value_at(&edges.last, document, &block[0])
                .map_or(0, |it| it.clamped(1 << 62) - edges.first + 1),
            start: block[0].tokens[0] as usize,
            edges: pairs.collect(),
            labels,
            base: edges.first,
        }
    })
}

impl Graph {
    fn is_distinct(&self, key: fn(usize, usize) -> (usize, usize)) -> bool {
        let mut seen = HashSet::new();
        self.edges.iter().all(|&(u, v)| seen.insert(key(u, v)))
    }

    fn covers_all(&self) -> bool {
        self.labels.len() as i64 == self.declared
    }

    /// The number of edges in a spanning forest.
    fn joins(&self) -> usize {
        let mut components = Components::new(self.labels.len());
        self.edges
            .iter()
            .filter(|&&(u, v)| components.merge(u, v))
            .count()
    }

    fn is_acyclic(&self) -> bool {
        let mut waits = vec![0; self.labels.len()];
        for &(_, to) in &self.edges {
            waits[to] += 1;
        }
        let sources = (0..waits.len())
            .filter(|&vertex| waits[vertex] == 0)
            .collect();
        self.visits_all(sources, waits)
    }

    fn is_reached_from_first(&self) -> bool {
        let mut waits = vec![1; self.labels.len()];
        waits[0] = 0;
        self.labels[0] == self.base && self.visits_all(vec![0], waits)
    }

    /// Follows the edges from `ready`, entering each vertex after it `waits` for so many.
    fn visits_all(&self, mut ready: Vec<usize>, mut waits: Vec<i64>) -> bool {
        let mut successors = vec![Vec::new(); self.labels.len()];
        for &(from, to) in &self.edges {
            successors[from].push(to);
        }
        while let Some(vertex) = ready.pop() {
            for &next in &successors[vertex] {
                waits[next] -= 1;
                if waits[next] == 0 {
                    ready.push(next);
                }
            }
        }
        waits.iter().all(|&left| left <= 0)
    }
}
