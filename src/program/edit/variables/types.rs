//! As much of a type as the choice of an edit needs.

use super::super::dialect::Dialect;

const JAVA_NUMBERS: [&str; 10] = [
    "int", "long", "short", "byte", "char", "double", "float", "Integer", "Long", "Double",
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

impl Type {
    pub fn may_be_number(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Unknown)
    }

    /// As it is `written` in C, C++ or Java.
    pub fn named(written: &str, dialect: Dialect) -> Self {
        let written = written.trim();
        let in_vector = written
            .strip_prefix("vector<")
            .and_then(|rest| rest.strip_suffix('>'));
        if let Some(element) = written.strip_suffix("[]").or(in_vector) {
            return Self::Array(Self::named(element, dialect).into());
        }
        let is_number = match dialect {
            Dialect::Java => JAVA_NUMBERS.contains(&written),
            // Any other plain name is most likely short for `long long`, as `vi` is for a vector.
            _ => !written.contains('<') && !written.contains("str") && !written.starts_with('v'),
        };
        match written {
            "boolean" | "bool" => Self::Truth,
            "var" | "auto" => Self::Unknown,
            _ if is_number => Self::Number(written.into()),
            _ => Self::Named(written.into()),
        }
    }

    pub fn whole_number() -> Self {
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
