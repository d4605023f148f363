//! Finding the variables: by their declarations, or in Python by what is done with them.

use std::collections::HashSet;
use std::ops::Range;

use super::super::code::{is_loop_macro, macro_arguments};
use super::super::node::{Kind, Node, Use};
use super::{Type, Variable, Variables};

const PATTERNS: [&str; 3] = ["pattern_list", "tuple_pattern", "list_splat_pattern"];
const PARAMETER_LISTS: [&str; 4] = [
    "parameters",
    "lambda_parameters",
    "typed_parameter",
    "default_parameter",
];

impl<'c> Variables<'c> {
    /// In C, C++ and Java.
    pub(super) fn add_declared(&mut self, node: Node<'c>) {
        match node.kind() {
            Kind::Macro => self.add_macro(node),
            Kind::Function => self.add_result(node),
            Kind::If if is_loop_macro(node) => {
                if let Some(counter) = macro_arguments(node).first() {
                    self.add(plain(*counter, Type::whole_number(), node.span()));
                }
            }
            _ => self.add_declarators(node),
        }
    }

    /// In Python, where a variable is a collection if any mention treats it as one.
    pub(super) fn add_bound_names(&mut self) {
        let mentions = self.mentions.clone();
        let as_collections = mentions
            .iter()
            .filter(|name| self.is_used_as_collection(**name));
        let collections = HashSet::<&str>::from_iter(as_collections.map(|name| name.text()));
        for name in mentions.into_iter().filter(|name| is_bound(*name)) {
            let holds = if collections.contains(name.text()) {
                Type::Collection
            } else {
                Type::whole_number()
            };
            let scope = name.ancestors().find(|outer| has_own_names(*outer));
            self.add(plain(name, holds, scope.map_or(0..usize::MAX, Node::span)));
        }
    }

    fn add_macro(&mut self, node: Node<'c>) {
        let value = node.field("value").map_or("", Node::text);
        let is_number = value.contains(|letter: char| letter.is_ascii_digit());
        if let Some(name) = node.field("name").filter(|_| is_number) {
            let variable = plain(name, Type::whole_number(), node.span().end..usize::MAX);
            self.add(Variable {
                is_constant: true,
                ..variable
            });
        }
    }

    fn add_result(&mut self, function: Node<'c>) {
        let name = function
            .field("name")
            .or_else(|| function.field("declarator")?.field("declarator"));
        if let (Some(name), Some(written)) = (name, function.field("type")) {
            self.results
                .insert(name.text(), Type::named(written.text(), self.dialect));
        }
    }

    fn add_declarators(&mut self, node: Node<'c>) {
        let (Some(written), Some(scope)) = (node.field("type"), scope_of(node)) else {
            return;
        };
        let modifiers = &node.text()[..written.span().start - node.span().start];
        let is_constant = modifiers.contains("const") || modifiers.contains("final");
        let is_local_in_java = node.is_called("local_variable_declaration");
        for declarator in [node.fields("declarator"), node.fields("name")].concat() {
            let is_unset = is_local_in_java && declarator.field("value").is_none();
            if let Some((name, holds)) =
                unwrapped(declarator, Type::named(written.text(), self.dialect))
            {
                self.add(Variable {
                    is_unset,
                    is_constant,
                    ..plain(name, holds, scope.clone())
                });
            }
        }
    }

    fn is_used_as_collection(&self, name: Node) -> bool {
        let call = name.ancestors().nth(1).map_or("", Node::callee_name);
        if name.usage() == Use::Container || call == "len" {
            return true;
        }
        let Some((_, value)) = name.parent().and_then(Node::sides) else {
            return false;
        };
        name.usage() == Use::Target
            && !matches!(
                self.type_of(value),
                Type::Number(_) | Type::Unknown | Type::Truth
            )
    }
}

fn plain(name: Node<'_>, holds: Type, scope: Range<usize>) -> Variable<'_> {
    Variable {
        name: name.text(),
        holds,
        is_unset: false,
        is_constant: false,
        scope,
    }
}

/// Where the names that `node` declares can be used, if it declares any.
fn scope_of(node: Node) -> Option<Range<usize>> {
    let until_end_of =
        |outer: Option<Node>| node.span().end..outer.map_or(usize::MAX, |outer| outer.span().end);
    if node.is_called("parameter_declaration") || node.is_called("formal_parameter") {
        return Some(until_end_of(
            node.ancestors().find(|outer| outer.field("body").is_some()),
        ));
    }
    match node.kind() {
        Kind::For => Some(node.span()),
        Kind::Declaration if node.is_called("field_declaration") => node.parent().map(Node::span),
        Kind::Declaration => Some(until_end_of(node.parent())),
        _ => None,
    }
}

/// The name that `declarator` declares, with its type.
fn unwrapped(declarator: Node<'_>, base: Type) -> Option<(Node<'_>, Type)> {
    if declarator.kind() == Kind::Name || declarator.is_called("field_identifier") {
        return Some((declarator, base));
    }
    let is_array =
        declarator.kind() == Kind::Dimension || declarator.is_called("pointer_declarator");
    let brackets = declarator.field("dimensions").map_or("", Node::text);
    let depth = brackets.matches('[').count() + usize::from(is_array);
    let holds = (0..depth).fold(base, |element, _| Type::Array(element.into()));
    unwrapped(*declarator.parts().first()?, holds)
}

/// Whether it is a function or a comprehension of Python.
fn has_own_names(node: Node) -> bool {
    let is_loop = |part: &Node| part.is_called("for_in_clause");
    node.field("parameters").is_some() || node.parts().iter().any(is_loop)
}

/// Whether this mention in Python gives the name a value.
fn is_bound(name: Node) -> bool {
    let is_pattern = |node: &Node| PATTERNS.iter().any(|kind| node.is_called(kind));
    let whole = name
        .ancestors()
        .take_while(is_pattern)
        .last()
        .unwrap_or(name);
    let Some(parent) = whole.parent() else {
        return false;
    };
    let is_parameter = PARAMETER_LISTS.iter().any(|kind| parent.is_called(kind));
    let is_assigned = parent.kind() != Kind::Binary && parent.field("left") == Some(whole);
    is_parameter || is_assigned
}
