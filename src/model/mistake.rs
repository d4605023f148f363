//! What sets a wrong program apart from a right one. A diagnosis names a mistake, and `harden` builds
//! tests that fail each, whether a problem's author modelled it or an edit makes it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Fault, Verdict};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mistake {
    /// One of a problem's fault models.
    Modelled(Fault),
    /// One line: that which mends a submission, or that which spoils a reference.
    OnOneLine(Change),
}

/// A source with one line replaced.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Change {
    original: Arc<str>,
    /// From 1.
    pub line: u32,
    pub after: String,
}

impl Change {
    pub fn new(original: Arc<str>, line: u32, after: String) -> Self {
        let after = if after.trim().is_empty() {
            String::new()
        } else {
            after
        };
        Self {
            original,
            line,
            after,
        }
    }

    pub fn before(&self) -> &str {
        self.original
            .split('\n')
            .nth(self.line as usize - 1)
            .unwrap_or_default()
    }

    /// The whole of it, once it is changed.
    pub fn source(&self) -> String {
        let numbered = (1..).zip(self.original.split('\n'));
        Vec::from_iter(
            numbered.map(|(line, text)| if line == self.line { &self.after } else { text }),
        )
        .join("\n")
    }
}

/// Why no edit of a program was tried.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Uneditable {
    /// It is in another one, or has no source.
    Language,
    TooLong {
        most_bytes: usize,
    },
    /// The parser understood no statement of it, and first failed on this line.
    Unread {
        line: u32,
    },
}

/// Why `why` shows no edit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoEdit {
    Uneditable(Uneditable),
    /// A pass would show nothing.
    Flaky,
    /// It may be the right one.
    Disputed,
    /// With the first line that the parser did not understand.
    NoneHeld {
        tried: u64,
        unread_line: Option<u32>,
    },
    OutOfTime {
        tried: u64,
    },
    /// An edit passed, but the problem can judge too few cases.
    CannotConfirm,
    /// An edit passed the small cases. With it or without, a larger one gets this verdict.
    AlsoOverLimit(Verdict),
}

/// The best reason to suspect a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    EditMends,
    RunWhenFailing,
    CrashesHere,
}
