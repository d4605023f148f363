//! Source file → runnable program: the language table, source repair and the build cache.

mod assemble;
mod builder;
mod cache;
mod cargo;
mod checkup;
mod command;
mod compile;
mod depfile;
mod fresh;
mod includes;
mod lacks;
mod language;
mod limits;
mod precompiled;
mod program;
mod python_modules;
mod reads;
mod recipe;
mod repair;
mod sanitizers;
mod scripts;
mod source_map;
mod support;
mod toolchain;
mod underway;
mod warm;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub use builder::Builder;
pub use lacks::Lack;
pub use language::{Debugger, Language, Languages, Syntax, words};
pub use limits::Judging;
pub use recipe::{Rebuild, Recipe};
pub use repair::{Module, without_comments};
pub use sanitizers::{lacks_return, sanitizer_found, sanitizer_report, sanitizers_finding};
pub use source_map::SourceMap;
pub use toolchain::stamp;
pub use underway::compiling;

use crate::error::{ErrorContext, Result};
use crate::locale::Phrase;
use crate::model::{NamedFiles, Note, Warning, WarningKind};
use crate::program::run::Program;
use crate::text;

/// What the user named.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    /// A source file or an executable. `language` overrides the extension.
    File {
        path: PathBuf,
        language: Option<String>,
    },
    Command(String),
}

impl Source {
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self::File {
            path: path.into(),
            language: None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File { path, .. } => path.display().to_string(),
            Self::Command(line) => line.clone(),
        }
    }
}

/// The folder that holds `file`, by a path that holds in a build's folder too.
fn own_folder(file: &Path) -> Result<PathBuf> {
    let file = std::path::absolute(file).context(Phrase("to-find-current-folder"))?;
    Ok(file.with_file_name(""))
}

#[derive(Debug, Clone)]
pub struct Options {
    pub judging: Judging,
    pub warm: bool,
    /// Also build under the sanitizers, where the language has them.
    pub sanitized: bool,
    /// That takes three times as long, which pays only for a large input.
    pub optimizes_checked: bool,
    /// A generator, validator or checker, whose use of files is meant and is not repaired.
    pub is_tool: bool,
    /// Those that the judge has it use, which are not repaired either.
    pub files: NamedFiles,
    /// A generator, for which each run must see another time.
    pub varies_clock: bool,
    /// Whether a copy may be repaired at all.
    pub repairs: bool,
    /// Macros, as `NAME=VALUE`, for C and C++.
    pub defines: &'static [&'static str],
    /// Added to the compiler's command.
    pub flags: Vec<String>,
    /// A large header to precompile once, for the programs that include it.
    pub shared_header: Option<PathBuf>,
    /// Whether that, or `bits/stdc++.h`, is precompiled by the first run that meets it.
    pub precompiles_at_once: bool,
    pub supplement: Supplement,
}

/// What a package adds to a source file to make a program of it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Supplement {
    /// In place of the file's own, as when it names the package's constants.
    pub text: Option<String>,
    /// They are written beside the copy.
    pub files: Vec<Module>,
    /// For the compiler, which runs in that folder.
    pub arguments: Vec<String>,
}

impl Supplement {
    fn text_of(&self, path: &Path) -> Result<String> {
        match &self.text {
            Some(text) => Ok(text.clone()),
            None => text::read_text(path),
        }
    }
}

impl Options {
    pub fn new(judging: Judging, warm: bool) -> Self {
        Self {
            judging,
            warm,
            sanitized: false,
            is_tool: false,
            files: NamedFiles::default(),
            varies_clock: false,
            repairs: true,
            defines: &[],
            flags: Vec::new(),
            shared_header: None,
            precompiles_at_once: false,
            optimizes_checked: false,
            supplement: Supplement::default(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Submission {
    pub source: Source,
    pub warnings: Vec<Warning>,
    /// The judge would refuse the file as it is.
    pub is_repaired: bool,
    /// What banrye could not do for it on this machine.
    pub notes: Vec<Note>,
    pub built: Result<Runnable, CompileError>,
}

impl Submission {
    /// One that there is nothing to say of.
    fn plain(source: Source, built: Result<Runnable, CompileError>) -> Self {
        Self {
            source,
            warnings: Vec::new(),
            is_repaired: false,
            notes: Vec::new(),
            built,
        }
    }

    /// Forgets what only BOJ asks of a file.
    pub fn for_another_judge(mut self) -> Self {
        let is_bojs = |it: &Warning| {
            matches!(
                it.kind,
                WarningKind::JavaClassName(_) | WarningKind::NewerVersion
            )
        };
        self.warnings.retain(|it| !is_bojs(it));
        self.is_repaired &= !self.warnings.is_empty();
        self
    }
}

#[derive(Debug, Clone)]
pub struct Runnable {
    pub program: Program,
    /// The same source under AddressSanitizer and UBSan. It may still be in the making.
    pub sanitized: Arc<OnceLock<Option<Program>>>,
    pub source_map: SourceMap,
    /// Changes whenever the program could behave differently: with its source, the files that it
    /// reads, its flags or its toolchain.
    pub fingerprint: String,
    /// The memory limit as the judge states it, or `None` where the runtime limits its own heap.
    pub memory_limit: Option<u64>,
    /// Runs cost several times what a compiled program's do.
    pub interpreted: bool,
    /// `None` for a command or an executable.
    pub recipe: Option<Arc<Recipe>>,
}

#[derive(Debug, Clone)]
pub struct CompileError {
    pub lacks_main: bool,
    /// The compiler's words, with the user's path in them.
    pub message: String,
    pub line: Option<u32>,
    /// Every line that they name.
    pub lines: Vec<u32>,
}
