//! One source in one language: its copy, its compiler's flags, and the program that comes of them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::hash_of;
use super::cargo::CargoProgram;
use super::compile::{Built, Compiler};
use super::language::{Language, Server, Syntax, words};
use super::precompiled::Header;
use super::program::program;
use super::python_modules::Finder;
use super::repair::{self, Redirects, Repairs, SourceCopy};
use super::toolchain::Toolchain;
use super::{Builder, CompileError, Options, Runnable, Source, SourceMap, Submission};
use super::{Rebuild, Recipe, includes, own_folder, sanitizers, support, warm};
use crate::error::{Error, Result};
use crate::model::Note;
use crate::program::run::{self, Program, WRAPS_SYMBOLS};

/// What the steps of one build share.
struct Job<'a> {
    builder: &'a Builder,
    path: &'a Path,
    language: &'a Language,
    toolchain: &'a Toolchain,
    options: &'a Options,
    /// The warm server's object file, script or class folder.
    server: Option<PathBuf>,
    is_of_edit: bool,
}

impl Builder {
    /// A file that is opened in place of a standard stream is redirected only if, as the judge
    /// would run the program, it really does take that place.
    pub(super) fn build_as(
        &self,
        path: &Path,
        text: &str,
        language: &Language,
        options: &Options,
    ) -> Result<Submission> {
        let toolchain = self.toolchain(language)?;
        let job = Job {
            builder: self,
            path,
            language,
            toolchain: &toolchain,
            options,
            server: self.server(language, options)?,
            is_of_edit: false,
        };
        let mut repairs = Repairs::new(options);
        let copy = repair::prepare(text, language, repairs);
        let may_redirect = copy.opens_files && options.repairs;
        let submission = job.build(copy)?;
        let habits = match &submission.built {
            Ok(runnable) if may_redirect => run::habits(&runnable.program)?,
            _ => return Ok(submission),
        };
        repairs.redirects = Some(Redirects {
            input: !habits.reads_input,
            output: !habits.reads_input || habits.makes_files,
        });
        job.build(repair::prepare(text, language, repairs))
    }

    /// `text` in place of that which `recipe` was for.
    pub fn rebuild(
        &self,
        recipe: &Recipe,
        text: String,
        how: Rebuild,
    ) -> Result<Result<Runnable, CompileError>> {
        let (language, mut options) = (&recipe.language, recipe.options.clone());
        options.sanitized = how == Rebuild::Checked;
        let mut copy = recipe.copy.edited(text);
        if how == Rebuild::Quickly {
            copy = copy.with_flags(words(&language.edit_flags));
        }
        let job = Job {
            builder: self,
            path: &recipe.path,
            language,
            toolchain: &*self.toolchain(language)?,
            options: &options,
            server: self.server(language, &options)?,
            is_of_edit: true,
        };
        Ok(job.build(copy)?.built)
    }

    /// `None` unless the file is a program of a cargo project.
    pub(super) fn build_with_cargo(
        &self,
        path: &Path,
        language: &Language,
        options: &Options,
    ) -> Result<Option<Submission>> {
        if language.syntax != Some(Syntax::Rust) {
            return Ok(None);
        }
        let Some(project) = CargoProgram::of(path)? else {
            return Ok(None);
        };
        let toolchain = self.toolchain(language)?;
        let job = Job {
            builder: self,
            path,
            language,
            toolchain: &toolchain,
            options,
            server: None,
            is_of_edit: false,
        };
        let mut copy = SourceCopy::default();
        copy.file_name = project.name_in_messages();
        let built = match project.build(&self.cache)? {
            Ok(folder) => Ok(job.runnable(&Built { folder, copy }, None)?),
            Err(message) => Err(CompileError::new(&copy, &message, &job.source_map(&copy))),
        };
        Ok(Some(Submission::plain(Source::file(path), built)))
    }

    /// With the flags that every source of `language` gets.
    pub(super) fn compiler<'a>(
        &self,
        language: &'a Language,
        toolchain: &'a Toolchain,
    ) -> Result<Compiler<'a>> {
        let mut compiler = Compiler::new(language, toolchain);
        if !language.usual_version.is_empty() {
            compiler.preferred.push(language.usual_version.clone());
        }
        if language.syntax == Some(Syntax::Cpp) {
            compiler.support = support::folder(&self.cache)?;
        }
        if matches!(language.syntax, Some(Syntax::C | Syntax::Cpp)) {
            let flags = &mut compiler.flags;
            flags.extend(
                self.includes
                    .iter()
                    .map(|folder| format!("-I{}", folder.display())),
            );
            flags.extend(includes::flags_from_environment(language.syntax));
            flags.extend(self.defines.iter().map(|name| format!("-D{name}")));
        }
        Ok(compiler)
    }

    fn server(&self, language: &Language, options: &Options) -> Result<Option<PathBuf>> {
        // A native server is linked in even for cold runs, so that both run the same executable.
        let is_needed = options.warm || language.warm == Server::Native;
        let server = if is_needed {
            language.warm
        } else {
            Server::None
        };
        let toolchain =
            warm::written_in(server).map(|id| self.toolchain(self.languages.named(id)?));
        let toolchain = match toolchain.transpose() {
            Err(Error::Usage(_)) => return Ok(None),
            toolchain => toolchain?,
        };
        warm::build(server, toolchain.as_deref(), &self.cache)
    }
}

impl Job<'_> {
    fn build(&self, mut copy: SourceCopy) -> Result<Submission> {
        let cache = &self.builder.cache;
        if self.language.syntax == Some(Syntax::Python) && !self.is_of_edit {
            let finder = Finder {
                script: self.path,
                folder: own_folder(self.path)?,
                language: self.language,
            };
            finder.supply(&mut copy, self.toolchain, cache.root())?;
        }
        if !self.is_of_edit {
            let supplement = &self.options.supplement;
            copy.modules.extend_from_slice(&supplement.files);
            copy.flags.extend_from_slice(&supplement.arguments);
        }
        let compiler = self.compiler(&copy)?;
        // The plain build is mostly being made meanwhile, by another thread.
        let checked = self
            .sanitizing(&compiler)
            .map(|checking| checking.cached(&copy, cache));
        let plain = compiler.cached(&copy, cache)?;
        let last = plain.as_ref().map_or(&copy, |built| &built.copy);
        let refused = |message| Err(CompileError::new(last, message, &self.source_map(last)));
        let mut notes = Vec::new();
        let built = match &plain {
            Err(message) => refused(message),
            Ok(_) if last.fails_without_main() => refused(""),
            Ok(built) => {
                if self.options.warm && self.server.is_none() && self.language.warm != Server::None
                {
                    notes.push(Note::NoWarmServer);
                }
                let sanitized = match checked.transpose()? {
                    Some(checked) => self.checked_program(checked.ok(), &mut notes)?,
                    None => None,
                };
                Ok(self.runnable(built, sanitized)?)
            }
        };
        Ok(Submission {
            source: Source::file(self.path),
            warnings: [&last.warnings[..], &last.local_imports].concat(),
            is_repaired: last.is_repaired,
            notes,
            built,
        })
    }

    fn compiler(&self, copy: &SourceCopy) -> Result<Compiler<'_>> {
        let (language, options) = (self.language, self.options);
        let mut compiler = self.builder.compiler(language, self.toolchain)?;
        compiler.flags.splice(0..0, options.flags.clone());
        if self.is_of_edit {
            compiler.is_of_edit = true;
            compiler.preferred.clear();
        }
        if copy.is_c_or_cpp() {
            compiler.flags.extend(self.header_flags(copy));
            compiler.find_headers(own_folder(self.path)?, copy);
            compiler.header = Header::of(copy, options, language, &compiler.search_path);
        }
        if let (Server::Native, Some(object)) = (language.warm, &self.server) {
            compiler.server = Some(format!("{}{}", language.link_prefix, object.display()));
            compiler.varies_clock = options.varies_clock && copy.is_c_or_cpp() && WRAPS_SYMBOLS;
        }
        Ok(compiler)
    }

    /// Those for the header that a problem's programs share.
    fn header_flags(&self, copy: &SourceCopy) -> Vec<String> {
        let mut flags = Vec::from_iter(self.options.defines.iter().map(|name| format!("-D{name}")));
        let included = includes::named(&copy.text);
        if let Some(header) = &self.options.shared_header
            && included.iter().any(|name| header.ends_with(name))
        {
            // Most of the build would go into optimizing the header's unused functions.
            flags.extend(["-fwhole-program".into(), "-O1".into()]);
            let folder = header.with_file_name("");
            flags.extend(["-iquote", "-I"].map(|flag| format!("{flag}{}", folder.display())));
        }
        flags
    }

    /// The compiler of the checked build, if one is asked for and the language has it.
    fn sanitizing<'c>(&self, plain: &Compiler<'c>) -> Option<Compiler<'c>> {
        let flags = self
            .language
            .sanitize
            .as_deref()
            .filter(|_| self.options.sanitized)?;
        let mut compiler = plain.clone();
        compiler.links_statically = false;
        compiler.flags.extend(words(flags));
        if self.options.optimizes_checked {
            compiler.flags.push("-O1".into());
        }
        compiler.preferred.clone_from(&self.language.sanitize_more);
        Some(compiler)
    }

    /// If the `checked` build failed or cannot start, a note says so.
    fn checked_program(
        &self,
        checked: Option<Built>,
        notes: &mut Vec<Note>,
    ) -> Result<Option<Program>> {
        let ready = match checked {
            Some(built) => sanitizers::ready(self.program(&built), built.copy.has_server)?,
            None => Err(Note::NoSanitizers),
        };
        Ok(ready.map_err(|note| notes.push(note)).ok())
    }

    fn runnable(&self, built: &Built, sanitized: Option<Program>) -> Result<Runnable> {
        let language = self.language;
        Ok(Runnable {
            program: self.program(built),
            sanitized: Arc::new(sanitized.into()),
            source_map: self.source_map(&built.copy),
            fingerprint: hash_of((built.folder.file_name(), &language.run))?,
            memory_limit: (!language.limits_own_heap)
                .then(|| self.options.judging.memory(language)),
            interpreted: language.interpreted,
            recipe: Some(Arc::new(Recipe {
                path: self.path.to_owned(),
                language: language.clone(),
                options: self.options.clone(),
                copy: built.copy.clone(),
            })),
        })
    }

    fn program(&self, built: &Built) -> Program {
        let server = self.server.as_deref().filter(|_| self.options.warm);
        program(built, self.language, self.toolchain, server, self.options)
    }

    fn source_map(&self, copy: &SourceCopy) -> SourceMap {
        SourceMap::new(
            self.path,
            &copy.file_name,
            self.builder.cache.root(),
            self.language,
        )
    }
}
