//! A source text, parsed by tree-sitter.

use std::ops::Range;

use regex_lite::Regex;
use tree_sitter::{Parser, Tree};

use super::dialect::Dialect;
use super::node::{Kind, Node};

/// A longer statement is a table or is generated, and is left alone.
const LONGEST_STATEMENT: usize = 1000;

pub struct Code {
    pub text: String,
    pub dialect: Dialect,
    tree: Tree,
    /// Where each line starts.
    line_starts: Vec<usize>,
}

impl Code {
    pub fn parse(text: &str, dialect: Dialect) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(&dialect.grammar())
            .expect("a test loads each grammar");
        let readable = if dialect.is_c_or_cpp() {
            with_loop_macros_as_ifs(text)
        } else {
            text.to_owned()
        };
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        Self {
            tree: parser
                .parse(readable, None)
                .expect("it has a grammar and no time limit"),
            line_starts: [0].into_iter().chain(breaks).collect(),
            text: text.to_owned(),
            dialect,
        }
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self.tree.root_node(), &self.text)
    }

    /// Every node that was understood, in the order of the text.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        let mut nodes = self
            .root()
            .descendants(|node| is_opaque(node) || node.kind() == Kind::Import);
        nodes.retain(|node| !is_opaque(*node));
        nodes
    }

    /// The first line that the parser did not understand.
    pub fn first_unread_line(&self) -> Option<u32> {
        let nodes = self.root().descendants(|node| !node.has_error());
        nodes
            .into_iter()
            .find(|node| node.is_error())
            .map(Node::line)
    }

    /// The line, from 1, that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset) as u32
    }

    /// Without its newline.
    pub fn span_of_line(&self, line: u32) -> Range<usize> {
        let next = self.line_starts.get(line as usize);
        self.line_starts[line as usize - 1]..next.map_or(self.text.len(), |next| next - 1)
    }

    pub fn line(&self, line: u32) -> &str {
        &self.text[self.span_of_line(line)]
    }
}

/// Such as `rep(i, n) { … }`, which was parsed as if it were `if (i, n) { … }`.
pub fn is_loop_macro(node: Node) -> bool {
    let mut words = node
        .text()
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    node.is_called("if_statement") && words.next() != Some("if")
}

/// What stands in the parentheses of such a macro. The first is the variable that it declares.
pub fn macro_arguments(loop_macro: Node<'_>) -> Vec<Node<'_>> {
    let is_list = |node: Node| node.is_called("comma_expression");
    let Some(head) = loop_macro.condition().filter(|head| !head.has_error()) else {
        return Vec::new();
    };
    let mut arguments = head.descendants(|node| !is_list(node));
    arguments.retain(|node| !is_list(*node) && node.text() != ",");
    arguments
}

fn is_opaque(node: Node) -> bool {
    let is_simple = matches!(node.kind(), Kind::Action | Kind::Return | Kind::Declaration);
    let is_table = || {
        let has_block = |part: Node| part.kind() == Kind::Block;
        node.span().len() > LONGEST_STATEMENT
            && !node.descendants(has_block).into_iter().any(has_block)
    };
    node.is_error() || is_simple && (node.has_error() || is_table())
}

/// Contest programs are full of macros that stand for a loop's head, which no grammar knows. The
/// text that is parsed has `if` for the name of each, and keeps every offset.
fn with_loop_macros_as_ifs(text: &str) -> String {
    let definition = Regex::new(r"(?m)^\s*#\s*define\s+(\w{2,})\([^)]*\)[\s\\]*(\w+)\s*\(")
        .expect("a valid pattern");
    let mut names = vec!["for"];
    for found in definition.captures_iter(text) {
        let [name, first_word] = found.extract().1;
        if names.contains(&first_word) {
            names.push(name);
        }
    }
    let call = Regex::new(r"\b(\w+)\s*\(").expect("a valid pattern");
    let mut readable = text.to_owned();
    for found in call.captures_iter(text) {
        let name = found.get(1).expect("it has matched");
        let is_defined_here = text[..name.start()].trim_end().ends_with("define");
        if names[1..].contains(&name.as_str()) && !is_defined_here {
            readable.replace_range(name.range(), &format!("{:1$}", "if", name.len()));
        }
    }
    readable
}
