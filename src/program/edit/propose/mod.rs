//! The one source of small edits. Each file proposes those of one kind, for one node at a time.

mod clues;
mod conditions;
mod constants;
mod draft;
mod infinities;
mod names;
mod operators;
mod spelling;
mod statements;
mod values;
mod widths;

use std::collections::{BTreeSet, HashSet};

pub use clues::Clues;

use super::code::Code;
use super::node::Node;
use super::proposal::Edit;
use draft::Draft;

const KINDS: [for<'c> fn(&mut Draft<'c>, Node<'c>); 9] = [
    operators::propose,
    constants::propose,
    infinities::propose,
    spelling::propose,
    widths::propose,
    values::propose,
    names::propose,
    conditions::propose,
    statements::propose,
];

/// The commonest kinds first, and no two that give the same text. `gate_of` gives the line that a run
/// must reach for a node to matter; if that is not `reached`, the node gets no edits.
pub fn edits(
    code: &Code,
    clues: &Clues,
    gate_of: impl Fn(Node) -> Option<u32>,
    reached: Option<&BTreeSet<u32>>,
) -> Vec<Edit> {
    let nodes = code.nodes();
    let mut draft = Draft::new(code, clues, &nodes);
    let plumbing = Vec::from_iter(
        nodes
            .iter()
            .filter(|node| is_for_input_or_output(**node))
            .map(|class| class.span()),
    );
    let is_own = |node: &Node| {
        node.is_named()
            && !plumbing
                .iter()
                .any(|span| span.contains(&node.span().start))
    };
    for node in nodes.into_iter().filter(is_own) {
        draft.gate = gate_of(node);
        if draft
            .gate
            .zip(reached)
            .is_none_or(|(gate, reached)| reached.contains(&gate))
        {
            KINDS.iter().for_each(|propose| propose(&mut draft, node));
        }
    }
    let mut edits = draft.edits;
    edits.sort_by_key(|edit| edit.odds);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let after = edit.applied(&code.text, code.span_of_line(edit.line));
        after != code.line(edit.line) && seen.insert((edit.line, after))
    });
    edits
}

/// Such a class is pasted into every program of its author, and is right.
fn is_for_input_or_output(node: Node) -> bool {
    const ENDINGS: [&str; 7] = [
        "Reader", "Scanner", "Writer", "Printer", "Input", "Output", "IO",
    ];
    let is_class = [
        "class_declaration",
        "class_definition",
        "class_specifier",
        "struct_specifier",
    ]
    .iter()
    .any(|kind| node.is_called(kind));
    is_class
        && node
            .field("name")
            .is_some_and(|name| ENDINGS.iter().any(|ending| name.text().ends_with(ending)))
}
