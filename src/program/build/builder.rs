//! From what the user named to a [`Submission`].

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::cache::Cache;
use super::compile::Compiler;
use super::language::{Language, Languages, Server, words};
use super::program::program;
use super::repair;
use super::toolchain::Toolchain;
use super::{CompileError, Options, Runnable, Source, SourceMap, Submission};
use super::{command, includes, sanitizers, warm};
use crate::error::{Error, ErrorContext, Result};
use crate::model::{Note, Warning, WarningKind};
use crate::program::run::is_executable;
use crate::text;

/// Its programs stay in the cache for as long as it lives.
pub struct Builder {
    pub languages: Languages,
    cache: Cache,
    toolchains: Mutex<HashMap<String, Result<Arc<Toolchain>>>>,
}

impl Builder {
    pub fn new(languages: Languages, cache_bytes: u64) -> Result<Self> {
        Ok(Self {
            languages,
            cache: Cache::open(cache_bytes)?,
            toolchains: Mutex::default(),
        })
    }

    pub fn cache_folder(&self) -> &Path {
        self.cache.root()
    }

    pub fn toolchain(&self, language: &Language) -> Result<Arc<Toolchain>> {
        let mut known = self.toolchains.lock().expect("no holder panics");
        known
            .entry(language.id.clone())
            .or_insert_with(|| Toolchain::find(language).map(Arc::new))
            .clone()
    }

    pub fn build(&self, source: &Source, options: &Options) -> Result<Submission> {
        let ready = |runnable| Submission {
            source: source.clone(),
            warnings: Vec::new(),
            notes: Vec::new(),
            built: Ok(runnable),
        };
        let (path, language) = match source {
            Source::Command(line) => {
                return command::command_line(line, &options.judging).map(ready);
            }
            Source::File {
                path,
                language: Some(name),
            } => (path, Some(self.languages.named(name)?)),
            Source::File {
                path,
                language: None,
            } => (path, self.languages.of_file(path)),
        };
        // `--lang` is meant for the source files beside it.
        if is_executable(path) && (language.is_none() || command::is_machine_code(path)) {
            return command::executable(path, &options.judging).map(ready);
        }
        let text = text::read_text(path)?;
        let language = language.ok_or_else(|| {
            Error::usage(format!(
                "{} is not executable, and its extension names no language. Pass --lang with one of {}, or run chmod +x on it",
                path.display(),
                self.languages.ids()
            ))
        })?;
        let built = self.build_file(path, &text, language, options)?;
        Ok(Submission {
            source: source.clone(),
            ..built
        })
    }

    fn build_file(
        &self,
        path: &Path,
        text: &str,
        language: &Language,
        options: &Options,
    ) -> Result<Submission> {
        let build_as = |language| {
            let submission = self.build_as(path, text, language, options)?;
            if submission.built.is_err() {
                self.check_toolchain(language)
                    .map_err(|cause| match cause {
                        Error::Usage(cause) => {
                            Error::usage(format!("{} did not build, but {cause}", path.display()))
                        }
                        other => other,
                    })?;
            }
            Ok(submission)
        };
        let submission = build_as(language)?;
        let Some(other) = language
            .or_language
            .as_ref()
            .filter(|_| submission.built.is_err())
        else {
            return Ok(submission);
        };
        let other = self.languages.named(other)?;
        let (is, named) = (other.name.clone(), language.name.clone());
        let kind = WarningKind::WrongLanguage { is, named };
        match build_as(other) {
            Ok(mut retried) if retried.built.is_ok() || repair::looks_like_cpp(text) => {
                retried.warnings.push(Warning { kind, line: None });
                Ok(retried)
            }
            Err(error) if repair::looks_like_cpp(text) || !matches!(error, Error::Usage(_)) => {
                Err(error)
            }
            _ => Ok(submission),
        }
    }

    /// Fails if the toolchain is too old, or cannot build a trivial program.
    fn check_toolchain(&self, language: &Language) -> Result<()> {
        let toolchain = self.toolchain(language)?;
        language.check_version(toolchain.version(language)?.as_deref())?;
        let Some(probe) = &language.probe else {
            return Ok(());
        };
        let folder = self
            .cache
            .temporary_folder()
            .context("write to the build cache")?;
        let built = Compiler::new(language, &toolchain)
            .build(repair::prepare(probe, language, true), folder.path())?;
        built.map(drop).map_err(|message| {
            let message = text::excerpt(&message, 9, 200);
            Error::usage(format!(
                "the {} toolchain cannot build even an empty program. {}\n{message}",
                language.name,
                language.how_to_install()
            ))
        })
    }

    fn build_as(
        &self,
        path: &Path,
        text: &str,
        language: &Language,
        options: &Options,
    ) -> Result<Submission> {
        let toolchain = self.toolchain(language)?;
        let copy = repair::prepare(text, language, options.is_tool);
        let source_map = SourceMap::new(path, &copy.file_name, self.cache.root(), language);
        let mut compiler = Compiler::new(language, &toolchain);
        compiler.flags.clone_from(&options.flags);
        let headers = includes::make_findable(path, &copy, options, &mut compiler, &self.cache)?;
        // A native server is linked in even for cold runs, so that both run the same executable.
        let server = if options.warm || language.warm == Server::Native {
            self.server(language.warm)?
        } else {
            None
        };
        if let (Server::Native, Some(object)) = (language.warm, &server) {
            compiler.server = Some(format!("{}{}", language.link_prefix, object.display()));
        }
        let sanitizing = language
            .sanitize
            .as_deref()
            .filter(|_| options.sanitized)
            .map(|flags| {
                let mut sanitizing = Compiler {
                    links_statically: false,
                    ..compiler.clone()
                };
                sanitizing.flags.extend(words(flags));
                sanitizing
            });
        let (plain, sanitized) = rayon::join(
            || compiler.cached(&copy, &headers, &self.cache),
            || {
                sanitizing
                    .map(|compiler| compiler.cached(&copy, &headers, &self.cache))
                    .transpose()
            },
        );

        let mut notes = Vec::new();
        let (warnings, built) = match plain? {
            Ok((_, built)) if built.fails_without_main() => (
                built.warnings,
                Err(CompileError::new(&copy, "", &source_map)),
            ),
            Err(message) => (
                copy.warnings.clone(),
                Err(CompileError::new(&copy, &message, &source_map)),
            ),
            Ok(built) => {
                let server = server.as_deref().filter(|_| options.warm);
                if options.warm && server.is_none() && language.warm != Server::None {
                    notes.push(Note::NoWarmServer);
                }
                let program = |built| program(built, language, &toolchain, server, options);
                let sanitized = sanitized?
                    .and_then(|it| it.inspect_err(|_| notes.push(Note::NoSanitizers)).ok());
                let runnable = Runnable {
                    program: program(&built),
                    sanitized: sanitized
                        .as_ref()
                        .map(|built| sanitizers::configure(program(built))),
                    source_map,
                    memory_limit: (!language.limits_own_heap)
                        .then(|| options.judging.memory(language)),
                    interpreted: language.interpreted,
                };
                (built.1.warnings, Ok(runnable))
            }
        };
        Ok(Submission {
            source: Source::file(path),
            warnings,
            notes,
            built,
        })
    }

    fn server(&self, server: Server) -> Result<Option<PathBuf>> {
        let toolchain =
            warm::written_in(server).map(|id| self.toolchain(self.languages.named(id)?));
        let toolchain = match toolchain.transpose() {
            Err(Error::Usage(_)) => return Ok(None),
            toolchain => toolchain?,
        };
        warm::build(server, toolchain.as_deref(), &self.cache)
    }
}
