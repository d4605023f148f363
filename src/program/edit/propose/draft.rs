//! What every kind of edit needs to know of the source, and where it puts its proposals.

use std::ops::Range;

use super::super::code::Code;
use super::super::dialect::{Dialect, Words};
use super::super::node::{Kind, Node, Use};
use super::super::proposal::{Edit, Odds};
use super::super::variables::{Type, Variables};
use super::clues::Clues;

/// Contests use hardly any others.
pub const MODULI: [&str; 2] = ["998244353", "1000000007"];
const PRINTING_CALLS: [&str; 7] = [
    "print", "println", "printf", "puts", "putchar", "write", "format",
];

pub struct Draft<'c> {
    pub code: &'c Code,
    pub dialect: Dialect,
    pub words: &'static Words,
    pub clues: &'c Clues,
    pub variables: Variables<'c>,
    /// Every number, string and letter of the source.
    pub literals: Vec<Node<'c>>,
    /// What the source seems to take its answers modulo.
    pub moduli: Vec<&'c str>,
    /// Of the node at hand.
    pub gate: Option<u32>,
    pub edits: Vec<Edit>,
}

impl<'c> Draft<'c> {
    pub fn new(code: &'c Code, clues: &'c Clues, nodes: &[Node<'c>]) -> Self {
        let is_literal =
            |node: &Node| matches!(node.kind(), Kind::Number | Kind::Text | Kind::Letter);
        Self {
            code,
            dialect: code.dialect,
            words: code.dialect.words(),
            clues,
            variables: Variables::of(code, nodes),
            literals: nodes.iter().copied().filter(is_literal).collect(),
            moduli: moduli(nodes),
            gate: None,
            edits: Vec::new(),
        }
    }

    pub fn replace(&mut self, node: Node, replacement: impl Into<String>, odds: Odds) {
        self.splice(node.span(), replacement, odds);
    }

    /// The same, for an edit after which a path may lack an assignment or a `return`.
    pub fn reroute(&mut self, node: Node, replacement: impl Into<String>, odds: Odds) {
        let before = self.edits.len();
        self.replace(node, replacement, odds);
        self.edits[before..]
            .iter_mut()
            .for_each(|edit| edit.changes_flow = true);
    }

    /// What spans several lines is not proposed.
    pub fn splice(&mut self, span: Range<usize>, replacement: impl Into<String>, odds: Odds) {
        if self.code.text[span.clone()].contains('\n') {
            return;
        }
        self.edits.push(Edit {
            odds,
            line: self.code.line_at(span.start),
            gate: self.gate,
            span,
            replacement: replacement.into(),
            changes_flow: false,
        });
    }

    /// Exchanges two nodes, of which `first` comes first.
    pub fn swap(&mut self, first: Node, second: Node, odds: Odds) {
        let between = &self.code.text[first.span().end..second.span().start];
        let swapped = [second.text(), between, first.text()].concat();
        self.splice(first.span().start..second.span().end, swapped, odds);
    }

    pub fn type_of(&self, node: Node) -> Type {
        self.variables.type_of(node)
    }

    /// What stands before `abs`, `min` and `max`.
    pub fn math(&self) -> &'static str {
        match self.dialect {
            Dialect::Java => "Math.",
            Dialect::Cpp if !self.code.text.contains("namespace std") => "std::",
            _ => "",
        }
    }

    /// Whether an operation on a number would compile for `node`, as far as can be told.
    pub fn takes_arithmetic(&self, node: Node) -> bool {
        let is_got =
            node.callee_name() == "get" && matches!(node.usage(), Use::Compared | Use::Result);
        let is_in_arithmetic = matches!(node.usage(), Use::Subscript | Use::Factor) || is_got;
        match self.type_of(node) {
            Type::Number(_) => true,
            Type::Unknown => self.dialect != Dialect::Java || is_in_arithmetic,
            _ => false,
        }
    }

    /// `sign` between its operands, with the spaces that the line of `place` is written with.
    pub fn spaced(&self, place: Node, left: &str, sign: &str, right: &str) -> String {
        let line = self.code.line(place.line());
        let is_sign = |letter: char| "=<>!+-*/%,".contains(letter);
        let has_spaced_sign = line.contains(", ")
            || line
                .split(' ')
                .any(|word| !word.is_empty() && word.chars().all(is_sign));
        let is_dense = line.contains(is_sign) && !has_spaced_sign;
        let gap = if is_dense && !sign.starts_with(char::is_alphabetic) {
            ""
        } else {
            " "
        };
        [left, sign, right].join(gap)
    }
}

/// Whether `node` is a call that prints, or an output to `cout`.
pub fn prints(node: Node) -> bool {
    PRINTING_CALLS.contains(&node.callee_name()) || is_stream(node) && node.operator() == "<<"
}

/// Whether it is a chain such as `cin >> a >> b`.
pub fn is_stream(node: Node) -> bool {
    let start = node.text().trim_start_matches("std::");
    node.kind() == Kind::Binary
        && ["cin", "cout", "cerr"]
            .iter()
            .any(|stream| start.starts_with(stream))
}

/// Whether `node` itself is what a call or `cout` prints.
pub fn is_printed(node: Node) -> bool {
    match node.usage() {
        Use::Argument => node.ancestors().nth(1).is_some_and(prints),
        _ => {
            node.parent()
                .is_some_and(|outer| is_stream(outer) && prints(outer))
                && !is_stream(node)
                && !["cout", "endl"].contains(&node.text())
        }
    }
}

fn moduli<'c>(nodes: &[Node<'c>]) -> Vec<&'c str> {
    const MOST: usize = 2;
    let is_modulus = |node: &&Node| match node.kind() {
        Kind::Name => node.text().eq_ignore_ascii_case("mod"),
        _ => node.kind() == Kind::Number && MODULI.contains(&node.text()),
    };
    let divisors = nodes
        .iter()
        .filter(|node| ["%", "%="].contains(&node.operator()))
        .filter_map(|node| Some(node.sides()?.1));
    let named = divisors.filter(|divisor| divisor.kind() == Kind::Name);
    let mut found = Vec::from_iter(nodes.iter().filter(is_modulus).copied().chain(named));
    found.sort_by_key(|node| node.kind() != Kind::Name);
    let mut moduli = Vec::new();
    for text in found.into_iter().map(Node::text) {
        if moduli.len() < MOST && !moduli.contains(&text) {
            moduli.push(text);
        }
    }
    moduli
}
