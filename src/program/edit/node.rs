//! A part of a parsed source, in one vocabulary for the four grammars.

use std::ops::Range;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Name,
    Number,
    Text,
    Letter,
    Truth,
    Binary,
    Unary,
    Assignment,
    /// `++` or `--`.
    Step,
    Call,
    Arguments,
    Index,
    Slice,
    Member,
    /// In parentheses.
    Group,
    /// `a ? b : c`.
    Choice,
    Cast,
    /// A tuple or a list that is written out.
    Sequence,
    Declaration,
    /// One variable of a declaration, with its first value.
    Declarator,
    /// Of an array, with its size.
    Dimension,
    /// An expression as a statement.
    Action,
    Return,
    Break,
    Continue,
    If,
    While,
    For,
    Block,
    Function,
    Import,
    /// `#define NAME VALUE`.
    Macro,
    Comment,
    Other,
}

/// What an expression is there for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Compared,
    /// Of a sum or a difference.
    Term,
    /// Of an operator that binds more tightly than `+`.
    Factor,
    Subscript,
    Argument,
    /// It is assigned, returned or chosen.
    Result,
    Element,
    /// Of a branch or a loop, or a part of that.
    Condition,
    /// It is indexed, or a member of it is taken.
    Container,
    /// It is assigned to.
    Target,
    /// Of an array.
    Size,
    /// It is no value: a function's name, a type, a declared name.
    Other,
}

pub const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
pub const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];

#[derive(Debug, Clone, Copy)]
pub struct Node<'c> {
    raw: tree_sitter::Node<'c>,
    source: &'c str,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.raw == other.raw
    }
}

impl<'c> Node<'c> {
    pub fn new(raw: tree_sitter::Node<'c>, source: &'c str) -> Self {
        Self { raw, source }
    }

    pub fn kind(self) -> Kind {
        if !self.raw.is_named() {
            return Kind::Other;
        }
        match self.raw.kind() {
            "identifier" => Kind::Name,
            "number_literal" | "integer" | "float" | "decimal_integer_literal" => Kind::Number,
            "hex_integer_literal" | "decimal_floating_point_literal" => Kind::Number,
            "string" | "string_literal" => Kind::Text,
            "char_literal" | "character_literal" => Kind::Letter,
            "true" | "false" => Kind::Truth,
            "binary_expression" | "binary_operator" => Kind::Binary,
            "boolean_operator" | "comparison_operator" => Kind::Binary,
            "unary_expression" | "unary_operator" | "not_operator" => Kind::Unary,
            "assignment_expression" | "assignment" | "augmented_assignment" => Kind::Assignment,
            "update_expression" => Kind::Step,
            "call_expression" | "call" | "method_invocation" => Kind::Call,
            "argument_list" | "subscript_argument_list" => Kind::Arguments,
            "subscript_expression" | "subscript" | "array_access" => Kind::Index,
            "slice" => Kind::Slice,
            "field_expression" | "attribute" | "field_access" => Kind::Member,
            "parenthesized_expression" | "condition_clause" => Kind::Group,
            "conditional_expression" | "ternary_expression" => Kind::Choice,
            "cast_expression" => Kind::Cast,
            "tuple" | "list" | "expression_list" | "comma_expression" => Kind::Sequence,
            "initializer_list" | "array_initializer" => Kind::Sequence,
            "declaration" | "local_variable_declaration" | "field_declaration" => Kind::Declaration,
            "init_declarator" | "variable_declarator" => Kind::Declarator,
            "array_declarator" | "dimensions_expr" => Kind::Dimension,
            "expression_statement" => Kind::Action,
            "return_statement" => Kind::Return,
            "break_statement" => Kind::Break,
            "continue_statement" => Kind::Continue,
            "if_statement" | "elif_clause" => Kind::If,
            "while_statement" | "do_statement" => Kind::While,
            "for_statement" | "enhanced_for_statement" | "for_range_loop" => Kind::For,
            "block" | "compound_statement" | "constructor_body" => Kind::Block,
            "function_definition" | "method_declaration" | "constructor_declaration" => {
                Kind::Function
            }
            "import_statement" | "import_from_statement" => Kind::Import,
            "import_declaration" | "preproc_include" => Kind::Import,
            "preproc_def" => Kind::Macro,
            "comment" | "line_comment" | "block_comment" => Kind::Comment,
            _ => Kind::Other,
        }
    }

    /// For what only one grammar has.
    pub fn is_called(self, grammars_name: &str) -> bool {
        self.raw.kind() == grammars_name
    }

    pub fn is_statement(self) -> bool {
        use Kind::*;
        matches!(
            self.kind(),
            Action | Return | Break | Continue | If | While | For | Declaration
        )
    }

    /// Whether it is more than a keyword or a sign.
    pub fn is_named(self) -> bool {
        self.raw.is_named()
    }

    pub fn is_error(self) -> bool {
        self.raw.is_error() || self.raw.is_missing()
    }

    pub fn has_error(self) -> bool {
        self.raw.has_error()
    }

    pub fn span(self) -> Range<usize> {
        self.raw.byte_range()
    }

    pub fn text(self) -> &'c str {
        &self.source[self.span()]
    }

    /// Of its start, from 1.
    pub fn line(self) -> u32 {
        self.raw.start_position().row as u32 + 1
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.beside(self.raw.parent()?))
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.kind() == kind)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        Some(self.beside(self.raw.child_by_field_name(name)?))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let cursor = &mut self.raw.walk();
        let all = self.raw.children_by_field_name(name, cursor);
        all.map(|raw| self.beside(raw)).collect()
    }

    /// With keywords and signs, without comments.
    pub fn children(self) -> Vec<Self> {
        let cursor = &mut self.raw.walk();
        let all = self.raw.children(cursor).map(|raw| self.beside(raw));
        all.filter(|child| child.kind() != Kind::Comment).collect()
    }

    /// Its children without keywords and signs.
    pub fn parts(self) -> Vec<Self> {
        let mut parts = self.children();
        parts.retain(|child| child.raw.is_named());
        parts
    }

    /// Its keywords and signs.
    pub fn signs(self) -> Vec<Self> {
        let mut signs = self.children();
        signs.retain(|child| !child.raw.is_named());
        signs
    }

    /// Itself and all below it, in the order of the text, but nothing below what `is_closed`.
    pub fn descendants(self, is_closed: impl Fn(Self) -> bool) -> Vec<Self> {
        let (mut all, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            all.push(node);
            if !is_closed(node) {
                waiting.extend(node.children().into_iter().rev());
            }
        }
        all
    }

    /// Of an operation, or the first of a chain of comparisons. Empty for any other node.
    pub fn operator(self) -> &'c str {
        match self.kind() {
            Kind::Binary | Kind::Unary | Kind::Assignment | Kind::Step => {
                self.signs().first().map_or("", |sign| sign.text())
            }
            _ => "",
        }
    }

    /// Of a binary operation or an assignment.
    pub fn sides(self) -> Option<(Self, Self)> {
        match (self.kind(), &self.parts()[..]) {
            (Kind::Binary | Kind::Assignment, &[left, right]) => Some((left, right)),
            _ => None,
        }
    }

    /// What is inside its parentheses, if it has any.
    pub fn bare(self) -> Self {
        match (self.kind(), &self.parts()[..]) {
            (Kind::Group, &[inner]) => inner.bare(),
            _ => self,
        }
    }

    /// Of a branch, a loop or a choice, without the parentheses that the language asks for.
    pub fn condition(self) -> Option<Self> {
        match self.field("condition") {
            Some(condition) => Some(condition.bare()),
            None if self.kind() == Kind::Choice => self.parts().get(1).copied(),
            None => None,
        }
    }

    /// The last name of what is called: `max` in `Math.max(a, b)`.
    pub fn callee(self) -> Option<Self> {
        if self.kind() != Kind::Call {
            return None;
        }
        let function = self.field("name").or(self.field("function"))?;
        let last = ["attribute", "field", "name"]
            .into_iter()
            .find_map(|name| function.field(name));
        Some(last.unwrap_or(function))
    }

    pub fn callee_name(self) -> &'c str {
        self.callee().map_or("", Self::text)
    }

    pub fn arguments(self) -> Vec<Self> {
        let list = self
            .field("arguments")
            .filter(|list| list.kind() == Kind::Arguments);
        list.map_or(Vec::new(), Self::parts)
    }

    /// Its text, so that it can stand beside any operator.
    pub fn tight(self) -> String {
        match self.kind() {
            Kind::Binary | Kind::Choice | Kind::Assignment => format!("({})", self.text()),
            _ => self.text().to_owned(),
        }
    }

    pub fn usage(self) -> Use {
        let Some(parent) = self.parent().filter(|_| self.raw.is_named()) else {
            return Use::Other;
        };
        let is_field = |name| parent.field(name) == Some(self);
        let is_first = || parent.parts().first() == Some(&self);
        match parent.kind() {
            Kind::Binary => use_beside(parent.operator()),
            Kind::Unary if ["!", "not"].contains(&parent.operator()) => Use::Condition,
            Kind::Unary => Use::Factor,
            Kind::Cast if is_field("value") => Use::Factor,
            Kind::Assignment if is_field("left") => Use::Target,
            Kind::Assignment if is_field("right") => Use::Result,
            Kind::Step => Use::Target,
            Kind::Index | Kind::Member if is_first() => Use::Container,
            Kind::Call if is_field("object") => Use::Container,
            Kind::Index | Kind::Slice => Use::Subscript,
            Kind::Arguments if parent.is_in(Kind::Index) => Use::Subscript,
            Kind::Arguments => Use::Argument,
            Kind::Dimension if !is_field("declarator") => Use::Size,
            Kind::Declarator if is_field("value") => Use::Result,
            Kind::If | Kind::While | Kind::For if is_field("condition") => Use::Condition,
            Kind::For if is_field("right") || is_field("value") => Use::Container,
            Kind::Choice if parent.condition() == Some(self.bare()) => Use::Condition,
            Kind::Choice | Kind::Return => Use::Result,
            Kind::Sequence if parent.usage() == Use::Condition => Use::Argument,
            Kind::Sequence => Use::Element,
            Kind::Group if parent.usage() == Use::Condition => Use::Condition,
            Kind::Group => Use::Element,
            _ if parent.is_called("for_in_clause") && is_field("right") => Use::Container,
            _ if parent.is_called("if_clause") => Use::Condition,
            _ if parent.is_called("list_splat") => Use::Container,
            _ if is_field("body")
                && parent
                    .parts()
                    .iter()
                    .any(|part| part.is_called("for_in_clause")) =>
            {
                Use::Element
            }
            _ if parent.is_called("keyword_argument") && is_field("value") => Use::Element,
            _ if parent.is_called("pair") || parent.is_called("interpolation") => Use::Element,
            _ => Use::Other,
        }
    }

    fn beside(self, raw: tree_sitter::Node<'c>) -> Self {
        Self::new(raw, self.source)
    }
}

fn use_beside(operator: &str) -> Use {
    match operator {
        "+" | "-" => Use::Term,
        "in" | "not in" => Use::Compared,
        _ if COMPARISONS.contains(&operator) => Use::Compared,
        _ if CONNECTIVES.contains(&operator) => Use::Condition,
        _ => Use::Factor,
    }
}
