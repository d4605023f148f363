//! The type of an expression.

use super::super::dialect::Dialect;
use super::super::node::{COMPARISONS, CONNECTIVES, Kind, Node};
use super::{Type, Variables};

const COUNTING_CALLS: [&str; 13] = [
    "len", "length", "size", "strlen", "abs", "min", "max", "sum", "pow", "int", "nextInt",
    "nextLong", "parseInt",
];
const COLLECTING_CALLS: [&str; 8] = [
    "list", "sorted", "set", "input", "str", "split", "range", "map",
];

impl Variables<'_> {
    pub fn type_of(&self, node: Node) -> Type {
        let of_first = || {
            node.parts()
                .first()
                .map_or(Type::Unknown, |first| self.type_of(*first))
        };
        match node.kind() {
            Kind::Name => self
                .meant_by(node)
                .map_or(Type::Unknown, |variable| variable.holds.clone()),
            Kind::Number | Kind::Step => Type::whole_number(),
            Kind::Letter => Type::Number("char".into()),
            Kind::Truth => Type::Truth,
            Kind::Text => Type::Named("String".into()),
            Kind::Sequence => Type::Collection,
            Kind::Group | Kind::Assignment => of_first(),
            Kind::Unary if ["!", "not"].contains(&node.operator()) => Type::Truth,
            Kind::Unary => of_first(),
            Kind::Cast => node.field("type").map_or(Type::Unknown, |written| {
                Type::named(written.text(), self.dialect)
            }),
            Kind::Index => match of_first() {
                Type::Array(element) => *element,
                _ if node.parts().iter().any(|part| part.kind() == Kind::Slice) => Type::Collection,
                _ => Type::Unknown,
            },
            Kind::Binary => self.type_of_operation(node),
            Kind::Call if COUNTING_CALLS.contains(&node.callee_name()) => Type::whole_number(),
            Kind::Call if COLLECTING_CALLS.contains(&node.callee_name()) => Type::Collection,
            Kind::Choice => node
                .parts()
                .last()
                .map_or(Type::Unknown, |last| self.type_of(*last)),
            Kind::Call => self
                .results
                .get(node.callee_name())
                .cloned()
                .unwrap_or(Type::Unknown),
            Kind::Member => self.type_of_member(node),
            _ => Type::Named(String::new()),
        }
    }

    /// By any variable of that name.
    fn type_of_member(&self, node: Node) -> Type {
        let name = node.parts().pop().map_or("", Node::text);
        match self.by_name.get(name).and_then(|all| all.first()) {
            _ if name == "length" => Type::whole_number(),
            Some(variable) if self.dialect != Dialect::Python => variable.holds.clone(),
            _ => Type::Unknown,
        }
    }

    fn type_of_operation(&self, node: Node) -> Type {
        let operator = node.operator();
        if COMPARISONS.contains(&operator) || CONNECTIVES.contains(&operator) {
            return Type::Truth;
        }
        let mut sides = Vec::from_iter(node.parts().into_iter().map(|side| self.type_of(side)));
        // A string or a list decides, and otherwise the widest number.
        sides.sort_by_key(|side| (side.may_be_number(), *side == Type::whole_number()));
        sides.into_iter().next().unwrap_or(Type::Unknown)
    }
}
