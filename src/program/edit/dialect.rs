//! The languages that can be edited, and how each spells what an edit writes.

use crate::program::build::Syntax;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    Python,
}

/// What an edit may write, in one language.
pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    pub whole_division: &'static str,
    /// The statement that does nothing.
    pub nothing: &'static str,
    /// The statement that ends a program from its `main`.
    pub end: &'static str,
    /// The type of 64 bits, where a type is written.
    pub wide: Option<&'static str>,
    /// From small to large.
    pub infinities: &'static [&'static str],
}

const C: Words = Words {
    and: "&&",
    or: "||",
    not: "!",
    yes: "1",
    no: "0",
    whole_division: "/",
    nothing: ";",
    end: "return 0;",
    wide: Some("long long"),
    infinities: &[
        "1000000000",
        "2147483647",
        "1000000000000000000",
        "4000000000000000000",
    ],
};

const CPP: Words = Words {
    yes: "true",
    no: "false",
    ..C
};

const JAVA: Words = Words {
    end: "return;",
    wide: Some("long"),
    infinities: &[
        "1000000000",
        "Integer.MAX_VALUE",
        "Long.MAX_VALUE / 2",
        "Long.MAX_VALUE",
    ],
    ..CPP
};

const PYTHON: Words = Words {
    and: "and",
    or: "or",
    not: "not ",
    yes: "True",
    no: "False",
    whole_division: "//",
    nothing: "pass",
    end: "exit()",
    wide: None,
    infinities: &["10**18", "10**30"],
};

impl Dialect {
    pub fn of(syntax: Syntax) -> Option<Self> {
        match syntax {
            Syntax::C => Some(Self::C),
            Syntax::Cpp => Some(Self::Cpp),
            Syntax::Java => Some(Self::Java),
            Syntax::Python => Some(Self::Python),
            Syntax::Kotlin | Syntax::Rust | Syntax::Go | Syntax::JavaScript => None,
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn words(self) -> &'static Words {
        match self {
            Self::C => &C,
            Self::Cpp => &CPP,
            Self::Java => &JAVA,
            Self::Python => &PYTHON,
        }
    }

    pub fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
        }
    }
}
