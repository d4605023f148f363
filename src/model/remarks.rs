//! What is said beside a verdict. `report/words.rs` puts each into words.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::error::Error;

/// Something to change before submitting.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub line: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarningKind {
    JavaPackage,
    /// The class that `main` is in.
    JavaClassName(String),
    InvisibleSpaces,
    InputRedirect,
    OutputRedirect,
    VisualStudio(Extension),
    VoidMain,
    WrongLanguage {
        is: String,
        named: String,
    },
    MissingHeader {
        name: String,
        header: String,
    },
    MissingReturn,
    Sanitizer {
        report: Option<String>,
        input: String,
    },
}

/// What only Visual Studio has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extension {
    /// Such as `scanf_s`.
    SecureFunction(String),
    WindowsHeader,
    Int64,
}

/// What banrye did not do, or did not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Note {
    NoWarmServer,
    NoSanitizers,
    WentCold,
    TimeOutDidNotRepeat,
    FailedInSharedFolder,
    ReferenceNearLimit,
    NothingToShrink,
}

/// Something amiss in a problem or its corpus, which does not end the run.
#[derive(Debug, Clone)]
pub enum ProblemWarning {
    UnknownLanguage(PathBuf),
    UnusedReference(Error),
    RepeatingGenerator {
        path: PathBuf,
        distinct: u64,
        runs: u64,
    },
    StrayCorpusFile(PathBuf),
}
