//! A large header that a source starts with, compiled once for all sources that do.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::Options;
use super::cache::Cache;

use super::language::{Language, Syntax};
use super::repair::{SourceCopy, without_comments};
use super::toolchain::{Toolchain, run_tool};
use crate::error::{ErrorContext, Result};
use crate::text;

const NAME: &str = "banrye-first.h";
const EVERYTHING: &str = "bits/stdc++.h";

#[derive(Debug, Clone)]
pub struct Header {
    include: String,
    /// Of a file that may change.
    content: String,
    /// Compiling it takes twice what one source saves, so it may wait until a later run wants it too.
    is_urgent: bool,
}

impl Header {
    /// Only where nothing comes before it, since a macro or a pragma there may change its meaning.
    pub fn of(
        copy: &SourceCopy,
        options: &Options,
        language: &Language,
        toolchain: &Toolchain,
    ) -> Option<Self> {
        let is_fit = language.syntax == Some(Syntax::Cpp) && !toolchain.is_clang;
        let code =
            (is_fit && copy.prelude.is_empty()).then(|| without_comments(&copy.text, language))?;
        let first = Regex::new(r#"^ *# *include *["<]([^">\n]+)"#).expect("a valid pattern");
        let name = &first.captures(&code)?[1];
        let (include, content) = match options
            .shared_header
            .as_ref()
            .filter(|it| it.ends_with(name))
        {
            Some(path) => (
                format!("\"{}\"", path.display()),
                text::read_text(path).ok()?,
            ),
            None => (
                Some(format!("<{name}>")).filter(|_| name == EVERYTHING)?,
                String::new(),
            ),
        };
        Some(Self {
            include,
            content,
            is_urgent: options.precompiles_at_once,
        })
    }

    /// The file to include first. gcc takes the compiled form beside it wherever that fits.
    pub fn file(
        &self,
        command: impl Fn(&str) -> Vec<OsString>,
        toolchain: &Toolchain,
        cache: &Cache,
    ) -> Result<Option<PathBuf>> {
        let key = (
            &self.include,
            &self.content,
            command(""),
            &toolchain.identity,
        );
        if !cache.was_wanted_before(&key)? && !self.is_urgent {
            return Ok(None);
        }
        let words = command("");
        let forced = words.windows(2).filter(|it| it[0] == "-include");
        let forced = forced.map(|it| format!("\"{}\"", Path::new(&it[1]).display()));
        let source = String::from_iter(
            forced
                .chain([self.include.clone()])
                .map(|it| format!("#include {it}\n")),
        );
        let entry = cache.entry::<()>(&key, |folder| {
            fs::write(folder.join(NAME), &source).context("write to the build cache")?;
            let mut command = command(NAME);
            command.extend(["-c".into(), "-o".into(), format!("{NAME}.gch").into()]);
            // If this fails, the plain header beside it serves.
            run_tool(command, folder).map(|_| Ok(()))
        })?;
        Ok(entry.ok().map(|it| it.join(NAME)))
    }
}
