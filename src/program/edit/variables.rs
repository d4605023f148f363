//! Which variables can be named at a place, and roughly what they hold. A mistake here only makes
//! an edit that does not compile or does not run.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::code::{Code, is_loop_macro, macro_arguments};
use super::dialect::Dialect;
use super::node::{COMPARISONS, CONNECTIVES, Kind, Node, Use};

const JAVA_NUMBERS: [&str; 10] = [
    "int", "long", "short", "byte", "char", "double", "float", "Integer", "Long", "Double",
];
const COUNTING_CALLS: [&str; 13] = [
    "len", "length", "size", "strlen", "abs", "min", "max", "sum", "pow", "int", "nextInt",
    "nextLong", "parseInt",
];
const COLLECTING_CALLS: [&str; 8] = [
    "list", "sorted", "set", "input", "str", "split", "range", "map",
];

/// Python has no declared types, so there a variable is a number or a `Collection`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    /// By its name in the source.
    Number(String),
    Truth,
    Collection,
    Array(Box<Type>),
    Named(String),
    Unknown,
}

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

impl Type {
    pub fn may_be_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Unknown)
    }

    fn whole_number() -> Self {
        Self::Number("int".into())
    }
}

/// Whether a variable that holds `own` can stand where one that holds `wanted` does.
pub fn fits(dialect: Dialect, own: &Type, wanted: &Type) -> bool {
    match (own, wanted) {
        (Type::Number(own), Type::Number(wanted)) if dialect == Dialect::Java => {
            own == wanted || own == "int" && wanted == "long"
        }
        (Type::Number(_), Type::Number(_)) => true,
        _ => own == wanted && *own != Type::Unknown,
    }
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
            Kind::Cast => node
                .field("type")
                .map_or(Type::Unknown, |written| self.named(written.text())),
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

    pub fn find(&self, name: &str, place: Node) -> Option<&Variable<'c>> {
        let visible = self
            .by_name
            .get(name)?
            .iter()
            .filter(|variable| variable.scope.contains(&place.span().start));
        visible.min_by_key(|variable| variable.scope.len())
    }

    fn named(&self, written: &str) -> Type {
        if let Some(element) = written.trim().strip_suffix("[]") {
            return Type::Array(self.named(element).into());
        }
        if let Some(element) = written
            .strip_prefix("vector<")
            .and_then(|rest| rest.strip_suffix('>'))
        {
            return Type::Array(self.named(element).into());
        }
        let written = written.trim();
        let is_number = match self.dialect {
            Dialect::Java => JAVA_NUMBERS.contains(&written),
            // Any other plain name is most likely short for `long long`.
            _ => !written.contains('<') && !written.contains("str") && !written.starts_with('v'),
        };
        match written {
            "boolean" | "bool" => Type::Truth,
            "var" | "auto" => Type::Unknown,
            "void" => Type::Named(written.into()),
            _ if is_number => Type::Number(written.into()),
            _ => Type::Named(written.into()),
        }
    }

    /// In C, C++ and Java.
    fn add_declared(&mut self, node: Node<'c>) {
        let end_of = |scope: Option<Node>| scope.map_or(usize::MAX, |scope| scope.span().end);
        let is_parameter =
            node.is_called("parameter_declaration") || node.is_called("formal_parameter");
        let scope = match node.kind() {
            Kind::Macro
                if node.field("value").is_some_and(|value| {
                    value
                        .text()
                        .contains(|letter: char| letter.is_ascii_digit())
                }) =>
            {
                return self.add_number(node.field("name"), true, node.span().end..usize::MAX);
            }
            Kind::Function => {
                let name = node
                    .field("name")
                    .or_else(|| node.field("declarator")?.field("declarator"));
                let result = name
                    .zip(node.field("type"))
                    .map(|(name, written)| (name.text(), self.named(written.text())));
                return self.results.extend(result);
            }
            Kind::If if is_loop_macro(node) => {
                return self.add_number(macro_arguments(node).first().copied(), false, node.span());
            }
            Kind::For => node.span(),
            Kind::Declaration if node.is_called("field_declaration") => {
                node.parent().unwrap_or(node).span()
            }
            Kind::Declaration => node.span().end..end_of(node.parent()),
            _ if is_parameter => {
                node.span().end
                    ..end_of(node.ancestors().find(|outer| outer.field("body").is_some()))
            }
            _ => return,
        };
        let Some(written) = node.field("type") else {
            return;
        };
        let modifiers = &node.text()[..written.span().start - node.span().start];
        let is_constant = modifiers.contains("const") || modifiers.contains("final");
        for declarator in [node.fields("declarator"), node.fields("name")].concat() {
            let is_unset =
                node.is_called("local_variable_declaration") && declarator.field("value").is_none();
            if let Some((name, holds)) = unwrapped(declarator, self.named(written.text())) {
                let scope = scope.clone();
                self.add(Variable {
                    name,
                    holds,
                    is_unset,
                    is_constant,
                    scope,
                });
            }
        }
    }

    fn add(&mut self, variable: Variable<'c>) {
        let known = self.by_name.entry(variable.name).or_default();
        if known.iter().all(|other| other.scope != variable.scope) {
            known.push(variable);
        }
    }

    fn add_number(&mut self, name: Option<Node<'c>>, is_constant: bool, scope: Range<usize>) {
        if let Some(name) = name {
            self.add(Variable {
                name: name.text(),
                holds: Type::whole_number(),
                is_unset: false,
                is_constant,
                scope,
            });
        }
    }

    /// In Python, where a variable is a collection if any mention treats it as one.
    fn add_bound_names(&mut self) {
        let is_collection = |name: &&Node| {
            let call = name.ancestors().nth(1).map_or("", Node::callee_name);
            let assigned = name
                .parent()
                .and_then(Node::sides)
                .filter(|_| name.usage() == Use::Target);
            name.usage() == Use::Container
                || call == "len"
                || assigned.is_some_and(|(_, value)| {
                    !matches!(
                        self.type_of(value),
                        Type::Number(_) | Type::Unknown | Type::Truth
                    )
                })
        };
        let collections: HashSet<&str> = self
            .mentions
            .iter()
            .filter(is_collection)
            .map(|name| name.text())
            .collect();
        for name in self
            .mentions
            .clone()
            .into_iter()
            .filter(|name| is_bound(*name))
        {
            let is_scope = |outer: &Node| {
                outer.field("parameters").is_some()
                    || outer
                        .parts()
                        .iter()
                        .any(|part| part.is_called("for_in_clause"))
            };
            let scope = match name.ancestors().find(is_scope) {
                Some(scope) => scope.span(),
                None => 0..usize::MAX,
            };
            self.add(Variable {
                name: name.text(),
                holds: if collections.contains(name.text()) {
                    Type::Collection
                } else {
                    Type::whole_number()
                },
                is_unset: false,
                is_constant: false,
                scope,
            });
        }
    }
}

/// The name that `declarator` declares, with its type. `None` for a function.
fn unwrapped(declarator: Node<'_>, base: Type) -> Option<(&str, Type)> {
    if declarator.kind() == Kind::Name || declarator.is_called("field_identifier") {
        return Some((declarator.text(), base));
    }
    let is_array =
        declarator.kind() == Kind::Dimension || declarator.is_called("pointer_declarator");
    let brackets = declarator
        .field("dimensions")
        .map_or(0, |dimensions| dimensions.text().matches('[').count());
    let holds =
        (0..brackets + usize::from(is_array)).fold(base, |element, _| Type::Array(element.into()));
    unwrapped(*declarator.parts().first()?, holds)
}

/// Whether this mention in Python gives the name a value.
fn is_bound(name: Node) -> bool {
    let is_pattern = |node: &Node| {
        ["pattern_list", "tuple_pattern", "list_splat_pattern"]
            .iter()
            .any(|kind| node.is_called(kind))
    };
    let whole = name
        .ancestors()
        .take_while(is_pattern)
        .last()
        .unwrap_or(name);
    let Some(parent) = whole.parent() else {
        return false;
    };
    let is_parameter = [
        "parameters",
        "lambda_parameters",
        "typed_parameter",
        "default_parameter",
    ]
    .iter()
    .any(|kind| parent.is_called(kind));
    is_parameter || parent.kind() != Kind::Binary && parent.field("left") == Some(whole)
}
