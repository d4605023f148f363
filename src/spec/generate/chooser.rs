//! What decides, wherever a spec leaves a choice.

use super::domain::Domain;
use crate::spec::formula::Span;
use crate::spec::number::Number;

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    pub tokens: usize,
    /// A word then costs as much as it is long.
    pub counts_letters: bool,
    /// Every input within it must be reachable, and none beyond it is wanted.
    pub is_exact: bool,
}

/// One choice of a number of steps.
pub struct Ask<'d> {
    pub domain: &'d Domain,
    pub range: Span,
    /// How many earlier choices came to nothing.
    pub retry: usize,
    /// How many later values share a sum with this one.
    pub sharers: usize,
    /// The most that this one could be by that sum alone, if that is known.
    pub room: Option<Number>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Graph {
    pub vertices: usize,
    pub edges: usize,
    /// Otherwise they are only pairs of indices, which may as well be queries.
    pub is_stated: bool,
    pub is_connected: bool,
    pub is_simple: bool,
    /// An edge may come once in each direction.
    pub has_both_ways: bool,
    pub is_acyclic: bool,
    /// The lesser end comes first.
    pub is_ordered: bool,
}

pub trait Chooser {
    fn budget(&self) -> Budget;

    fn number(&mut self, ask: Ask) -> Number;

    fn word(&mut self, domain: &Domain, alphabet: &[u8], len: usize) -> Vec<u8>;

    /// One of `count` kinds of query, or places for a marker.
    fn option(&mut self, count: usize) -> usize;

    /// A whole list, in its domain's order. With `None`, each value is asked for.
    fn list(&mut self, _: &Domain, _range: &Span, _len: usize) -> Option<Vec<Number>> {
        None
    }

    /// Between vertices that are counted from 0.
    fn edges(&mut self, _: Graph) -> Option<Vec<[usize; 2]>> {
        None
    }
}
