//! From what the user named to a [`Submission`].

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::cache::Cache;
use super::language::{Language, Languages};
use super::toolchain::Toolchain;
use super::underway::while_building;
use super::{Lack, Options, Source, Submission, command, repair};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Warning, WarningKind};
use crate::program::run::is_executable;

/// Its programs stay in the cache until it releases them.
pub struct Builder {
    pub languages: Languages,
    /// Where C and C++ look for headers too.
    pub includes: Vec<PathBuf>,
    /// The user's macros for C and C++, as `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    pub(super) cache: Cache,
    toolchains: Mutex<HashMap<String, Result<Arc<Toolchain>>>>,
}

impl Builder {
    pub fn new(languages: Languages, cache_bytes: u64) -> Result<Self> {
        Ok(Self {
            languages,
            includes: Vec::new(),
            defines: Vec::new(),
            cache: Cache::open(cache_bytes)?,
            toolchains: Mutex::default(),
        })
    }

    pub fn cache_folder(&self) -> &Path {
        self.cache.root()
    }

    /// How many builds it keeps in the cache. Each takes an open file.
    pub fn held(&self) -> usize {
        self.cache.leases().len()
    }

    /// Lets go of all but the first so many.
    pub fn release(&self, kept: usize) {
        self.cache.leases().truncate(kept);
        self.cache.evict_data();
    }

    /// A file that holds what `make` gave for `key`. The cache drops such files first.
    pub fn data_file(
        &self,
        key: impl Serialize,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<PathBuf> {
        self.cache.data_file(key, make)
    }

    /// What `work` gives, which is done only if the cache has no result for `key`.
    pub fn remembered<T: Serialize + DeserializeOwned>(
        &self,
        key: impl Serialize,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.cache.remembered(key, work)
    }

    pub fn toolchain(&self, language: &Language) -> Result<Arc<Toolchain>> {
        let mut known = self.toolchains.lock().expect("no holder panics");
        known
            .entry(language.id.clone())
            .or_insert_with(|| Toolchain::find(language).map(Arc::new))
            .clone()
    }

    /// `None` for a command, and for a file whose extension names none.
    pub fn language_of(&self, source: &Source) -> Result<Option<&Language>> {
        match source {
            Source::File {
                language: Some(name),
                ..
            } => self.languages.named(name).map(Some),
            Source::File { path, .. } => Ok(self.languages.of_file(path)),
            Source::Command(_) => Ok(None),
        }
    }

    pub fn can_sanitize(&self, source: &Source) -> bool {
        matches!(self.language_of(source), Ok(Some(language)) if language.sanitize.is_some())
    }

    pub fn build(&self, source: &Source, options: &Options) -> Result<Submission> {
        let ready = |runnable| Submission::plain(source.clone(), Ok(runnable));
        let path = match source {
            Source::Command(line) => {
                return command::command_line(line, &options.judging).map(ready);
            }
            Source::File { path, .. } => path,
        };
        let language = self.language_of(source)?;
        // `--lang` is meant for the source files beside it.
        if is_executable(path) && (language.is_none() || command::is_machine_code(path)) {
            return command::executable(path, &options.judging).map(ready);
        }
        let text = options.supplement.text_of(path)?;
        let language = language.ok_or_else(|| self.has_no_language(path))?;
        let built = while_building(path, || self.build_file(path, &text, language, options))?;
        Ok(Submission {
            source: source.clone(),
            ..built
        })
    }

    fn has_no_language(&self, path: &Path) -> Error {
        let name = path.display();
        if command::is_machine_code(path) || command::starts_with(path, b"#!") {
            return Error::Usage(message!("needs-chmod", name));
        }
        Error::Usage(message!(
            "no-language",
            name,
            languages = self.languages.ids()
        ))
    }

    /// In `language`, or else in the one that is often saved under its extension.
    fn build_file(
        &self,
        path: &Path,
        text: &str,
        language: &Language,
        options: &Options,
    ) -> Result<Submission> {
        let submission = self.build_fairly(path, text, language, options)?;
        let other = match &language.or_language {
            Some(other) if submission.built.is_err() && options.repairs => other,
            _ => return Ok(submission),
        };
        let other = self.languages.named(other)?;
        let (is, named) = (other.name.clone(), language.name.clone());
        let kind = WarningKind::WrongLanguage { is, named };
        match self.build_fairly(path, text, other, options) {
            Ok(mut retried) if retried.built.is_ok() || repair::looks_like_cpp(text) => {
                retried.warnings.push(Warning { kind, line: None });
                Ok(Submission {
                    is_repaired: true,
                    ..retried
                })
            }
            Err(error) if repair::looks_like_cpp(text) || !matches!(error, Error::Usage(_)) => {
                Err(error)
            }
            _ => Ok(submission),
        }
    }

    /// A failure that this machine may have caused is an error, and no compile error.
    fn build_fairly(
        &self,
        path: &Path,
        text: &str,
        language: &Language,
        options: &Options,
    ) -> Result<Submission> {
        let name = path.display();
        let with_name = |cause| match cause {
            Error::Usage(cause) => Error::Usage(message!("build-hindered", name, cause)),
            Error::Machine(cause) => Error::Machine(message!("not-judged-because", name, cause)),
            other => other,
        };
        let mut submission = self.build_as(path, text, language, options)?;
        if submission.built.is_err()
            && let Some(by_cargo) = self.build_with_cargo(path, language, options)?
        {
            submission = by_cargo;
        }
        let Err(error) = &submission.built else {
            self.check_runtime(language, options).map_err(with_name)?;
            return Ok(submission);
        };
        if let Some(lack) = Lack::of_build(&error.message) {
            return Err(Error::Usage(message!(
                "build-lacks",
                name,
                lack = lack.name,
                advice = lack.advice
            )));
        }
        self.check_compiler(language).map_err(with_name)?;
        Ok(submission)
    }
}
