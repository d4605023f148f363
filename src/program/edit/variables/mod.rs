//! Which variables can be named at a place, and roughly what they hold. A mistake here only makes
//! an edit that does not compile or does not run.

mod declarations;
mod inference;
mod types;

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::code::Code;
use super::dialect::Dialect;
use super::node::{Kind, Node};
pub use types::{Type, fits};

#[derive(Debug)]
pub struct Variable<'c> {
    pub name: &'c str,
    pub holds: Type,
    /// Java refuses to read such a local variable until it is surely assigned.
    pub is_unset: bool,
    pub is_constant: bool,
    scope: Range<usize>,
}

pub struct Variables<'c> {
    dialect: Dialect,
    by_name: HashMap<&'c str, Vec<Variable<'c>>>,
    /// What each function returns.
    results: HashMap<&'c str, Type>,
    /// Every mention of a name.
    mentions: Vec<Node<'c>>,
}

/// A variable, with how many lines away it is mentioned.
pub struct Nearby<'v, 'c> {
    pub variable: &'v Variable<'c>,
    pub distance: u32,
}

impl<'c> Variables<'c> {
    pub fn of(code: &'c Code, nodes: &[Node<'c>]) -> Self {
        let names = nodes
            .iter()
            .copied()
            .filter(|node| node.kind() == Kind::Name);
        let mut variables = Self {
            dialect: code.dialect,
            by_name: HashMap::new(),
            results: HashMap::new(),
            mentions: names.collect(),
        };
        if code.dialect == Dialect::Python {
            variables.add_bound_names();
        } else {
            nodes.iter().for_each(|node| variables.add_declared(*node));
        }
        variables
    }

    /// The one that `name` means where it stands.
    pub fn meant_by(&self, name: Node) -> Option<&Variable<'c>> {
        self.find(name.text(), name)
    }

    /// Those that can be named at `place`, the nearest first.
    pub fn near(&self, place: Node) -> Vec<Nearby<'_, 'c>> {
        const LINES: u32 = 40;
        let from = self
            .mentions
            .partition_point(|name| name.line() + LINES < place.line());
        let to = self
            .mentions
            .partition_point(|name| name.line() <= place.line() + LINES);
        let mut mentions = self.mentions[from..to].to_vec();
        mentions.sort_by_key(|name| name.line().abs_diff(place.line()));
        let mut seen = HashSet::new();
        mentions.retain(|name| seen.insert(name.text()));
        let nearby = mentions.into_iter().filter_map(|name| {
            Some(Nearby {
                variable: self.find(name.text(), place)?,
                distance: name.line().abs_diff(place.line()),
            })
        });
        nearby.collect()
    }

    pub fn find(&self, name: &str, place: Node) -> Option<&Variable<'c>> {
        let visible = self
            .by_name
            .get(name)?
            .iter()
            .filter(|variable| variable.scope.contains(&place.span().start));
        visible.min_by_key(|variable| variable.scope.len())
    }

    fn add(&mut self, variable: Variable<'c>) {
        let known = self.by_name.entry(variable.name).or_default();
        if known.iter().all(|other| other.scope != variable.scope) {
            known.push(variable);
        }
    }
}
