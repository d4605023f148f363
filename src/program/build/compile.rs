//! One build in one folder: compile, and where that fails, try what the judge or a repair allows.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::cache::Cache;
use super::includes::SearchPath;
use super::language::{Language, Syntax, words};
use super::precompiled::{self, Header};
use super::repair::{self, SourceCopy};
use super::toolchain::{ToolResult, Toolchain, run_tool};
use super::{depfile, fresh};
use crate::error::{ErrorContext, Result};
use crate::locale::{Phrase, message};
use crate::program::run::{LINKS_STATICALLY, SHELL};

/// One missing header can hide the next.
const MOST_REPAIRS: usize = 5;

const PRELUDE: &str = "banrye-prelude.h";
const COPY_FILE: &str = "copy.json";

pub struct Built {
    /// In the cache. Its name changes with anything that went into the build.
    pub folder: PathBuf,
    pub copy: SourceCopy,
}

#[derive(Debug, Clone)]
pub struct Compiler<'a> {
    pub language: &'a Language,
    pub toolchain: &'a Toolchain,
    /// Added after the row's own.
    pub flags: Vec<String>,
    /// Groups of flags that are given up, from the last on, if it does not build with them.
    pub preferred: Vec<String>,
    /// The folder that `{support}` names.
    pub support: PathBuf,
    /// The argument that links the warm server in.
    pub server: Option<String>,
    /// Whether `time` is that of the server.
    pub varies_clock: bool,
    pub links_statically: bool,
    /// An edited text gets the flags that its original needed and no others, and all of its errors count.
    pub is_of_edit: bool,
    /// It changes only how long a build takes.
    pub header: Option<Header>,
    first_include: Option<PathBuf>,
    pub search_path: SearchPath,
}

impl<'a> Compiler<'a> {
    pub fn new(language: &'a Language, toolchain: &'a Toolchain) -> Self {
        Self {
            language,
            toolchain,
            flags: Vec::new(),
            preferred: Vec::new(),
            support: PathBuf::new(),
            server: None,
            varies_clock: false,
            header: None,
            first_include: None,
            search_path: SearchPath::default(),
            links_statically: LINKS_STATICALLY,
            is_of_edit: false,
        }
    }

    /// Lets `copy` find the headers that a file of `own_folder` would, with the flags so far.
    pub fn find_headers(&mut self, own_folder: PathBuf, copy: &SourceCopy) {
        self.search_path = SearchPath::new(own_folder, &copy.text, &self.command(""));
    }

    /// All that decides a build, but for the source and what that reads.
    fn recipe(&self) -> impl Serialize + use<'a> {
        let (or_flags, tools) = (&self.language.or_flags, &self.toolchain.identity);
        (
            self.command(""),
            or_flags,
            tools,
            self.server.clone(),
            self.varies_clock,
        )
    }

    /// The build of `copy` in `cache`, or the compiler's message.
    pub fn cached(mut self, copy: &SourceCopy, cache: &Cache) -> Result<Result<Built, String>> {
        let (ingredients, search_path) = ((self.recipe(), copy), self.search_path.clone());
        let entry = fresh::entry(cache, ingredients, &search_path, |folder| {
            // The compiler does not list what a precompiled header has read.
            let mut read = depfile::Files::new();
            if let Some(header) = &self.header
                && let Some(entry) =
                    header.entry(|source| self.command(source), self.toolchain, cache)?
            {
                self.first_include = Some(entry.folder.join(precompiled::NAME));
                read = entry.read;
            }
            let record = match self.build(copy.clone(), folder)? {
                Ok(built) => serde_json::to_vec(&built).context(Phrase("to-record-build"))?,
                Err(message) => return Ok(Err(message)),
            };
            fs::write(folder.join(COPY_FILE), record).context(Phrase("to-write-cache"))?;
            read.extend(depfile::read_all(folder));
            Ok(Ok(read))
        })?;
        let folder = match entry {
            Ok(entry) => entry.folder,
            Err(message) => return Ok(Err(message)),
        };
        let reading = message!("to-read-cache", folder);
        let record = fs::read(folder.join(COPY_FILE)).context(&reading)?;
        let copy = serde_json::from_slice(&record).context(&reading)?;
        Ok(Ok(Built { folder, copy }))
    }

    /// The headers of `copy`, by a run of the preprocessor alone in `folder`. `None` if that fails.
    pub fn list_headers(&self, copy: &SourceCopy, folder: &Path) -> Result<Option<depfile::Files>> {
        write(copy, folder)?;
        let mut command = self.command(&copy.file_name);
        command.extend(self.own_folder_flag());
        command.extend(["-M", "-MG", "-MF", "main.d"].map(Into::into));
        if !run_tool(command, folder)?.succeeded {
            return Ok(None);
        }
        let mut headers = depfile::read_all(folder);
        headers.remove(Path::new(&copy.file_name));
        Ok(Some(headers))
    }

    /// Builds in `folder`. Gives the copy that built, or the compiler's message.
    pub fn build(
        mut self,
        mut copy: SourceCopy,
        folder: &Path,
    ) -> Result<Result<SourceCopy, String>> {
        let mut result = self.compile(&copy, folder)?;
        for _ in 0..MOST_REPAIRS {
            if result.succeeded {
                break;
            }
            match repair::after_failure(&copy, &result.message) {
                Some(repaired) => copy = repaired,
                None if self.drop_our_additions(&result.message) => {}
                None => break,
            }
            result = self.compile(&copy, folder)?;
        }
        while !result.succeeded
            && let Some(given_up) = self.preferred.pop()
        {
            self.first_include = None;
            let refusal = std::mem::replace(&mut result, self.compile(&copy, folder)?).message;
            if result.succeeded && given_up == self.language.usual_version {
                repair::warn_of_newer_version(&mut copy, &refusal);
            }
        }
        if !result.succeeded {
            let mut others = self.language.or_flags.iter().filter(|_| !self.is_of_edit);
            result = loop {
                let Some(flags) = others.next() else {
                    return Ok(Err(result.message));
                };
                let other = copy.with_flags(words(flags));
                let tried = self.compile(&other, folder)?;
                if tried.succeeded {
                    copy = other;
                    break tried;
                }
            };
        }
        repair::after_success(&mut copy, &result.message);
        copy.has_server = self.server.is_some();
        Ok(Ok(copy))
    }

    /// Gives up the server or static linking if the linker's `message` blames them.
    fn drop_our_additions(&mut self, message: &str) -> bool {
        if self.links_statically && message.contains("cannot find -l") {
            self.links_statically = false;
            return true;
        }
        let blames_server = message.contains("server.o") || message.contains("multiple definition");
        blames_server && self.server.take().is_some()
    }

    fn compile(&self, copy: &SourceCopy, folder: &Path) -> Result<ToolResult> {
        write(copy, folder)?;
        if self.language.compile.is_none() {
            return Ok(ToolResult {
                succeeded: true,
                message: String::new(),
            });
        }
        let mut command = self.command(&copy.file_name);
        // Before any other that is forced in, or gcc would not take its compiled form.
        let first = self
            .first_include
            .iter()
            .filter(|_| copy.prelude.is_empty());
        let at = command
            .iter()
            .position(|it| it == "-include")
            .unwrap_or(command.len());
        command.splice(at..at, first.flat_map(|it| ["-include".into(), it.into()]));
        command.extend(copy.flags.iter().chain(&self.server).map(Into::into));
        command
            .extend((self.varies_clock && self.server.is_some()).then(|| "-Wl,--wrap=time".into()));
        if !copy.prelude.is_empty() {
            command.extend(["-include", PRELUDE].map(Into::into));
        }
        command.extend(self.own_folder_flag());
        match self.language.syntax {
            Some(Syntax::C | Syntax::Cpp) => command.push("-MD".into()),
            Some(Syntax::Rust) => command.push("--emit=link,dep-info=main.d".into()),
            _ => {}
        }
        if self.is_of_edit {
            // Of standard error, only the two ends are kept.
            let joining = SHELL.into_iter().chain([r#"exec "$@" 2>&1"#, "sh"]);
            command.splice(0..0, joining.map(Into::into));
        }
        run_tool(command, folder)
    }

    /// It is no part of the recipe, so that a source's build serves in any folder.
    fn own_folder_flag(&self) -> Option<OsString> {
        let mut flag = OsString::from("-iquote");
        flag.push(self.search_path.own_folder.as_ref()?);
        Some(flag)
    }

    /// The row's command for `source`, to be run in the folder that holds it.
    pub fn command(&self, source: &str) -> Vec<OsString> {
        let line = self.language.compile.as_deref().unwrap_or_default();
        let for_clang = Some(&*self.language.clang_flags).filter(|_| self.toolchain.is_clang);
        let lines = [line]
            .into_iter()
            .chain(for_clang)
            .chain([&*self.language.flags]);
        let mut command: Vec<OsString> = (lines
            .chain(self.preferred.iter().map(String::as_str))
            .flat_map(words))
        .filter(|word| self.links_statically || word != "-static")
        .map(|word| word.replace("{source}", source).replace("{dir}", "."))
        .map(|word| word.replace("{support}", &self.support.to_string_lossy()))
        .chain(self.flags.iter().cloned())
        .map(Into::into)
        .collect();
        if let Some(compiler) = &self.toolchain.compiler {
            command[0] = compiler.into();
        }
        command
    }
}

fn write(copy: &SourceCopy, folder: &Path) -> Result<()> {
    let write_one = |path: &Path, text: &str| {
        let path = folder.join(path);
        let written =
            fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::write(path, text));
        written.context(Phrase("to-write-cache"))
    };
    for module in &copy.modules {
        write_one(&module.path, &module.text)?;
    }
    write_one(PRELUDE.as_ref(), &copy.prelude)?;
    write_one(copy.file_name.as_ref(), &copy.text)
}
