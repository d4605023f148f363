//! What a program was built from, so that an edited text can be built in the same way.

use std::path::PathBuf;

use super::Options;
use super::language::{Language, Syntax};
use super::repair::SourceCopy;

#[derive(Debug)]
pub struct Recipe {
    pub(super) path: PathBuf,
    pub(super) language: Language,
    pub(super) options: Options,
    /// With the repairs and the flags that it needed.
    pub(super) copy: SourceCopy,
}

/// How to build an edited text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rebuild {
    /// With the language's `edit-flags`, for a text that holds many edits.
    Quickly,
    AsTheJudge,
    /// As the judge does, and under the sanitizers too.
    Checked,
}

impl Recipe {
    pub fn syntax(&self) -> Option<Syntax> {
        self.language.syntax
    }

    /// That of the user's file.
    pub fn saved_text(&self) -> &str {
        self.copy.original()
    }

    pub fn built_text(&self) -> &str {
        &self.copy.text
    }
}
