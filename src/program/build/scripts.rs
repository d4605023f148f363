//! Programs of a package that no row of the language table builds.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::toolchain::{run_tool, stamp};
use super::{Builder, Source, Supplement};
use crate::error::{Error, ErrorContext, Result};
use crate::locale::{Phrase, message};
use crate::program::run::is_executable;
use crate::text;

impl Builder {
    /// What can be built for `source`, which may be a folder with a `build` or a `run` script, or a
    /// Checktestdata file. The `supplement` loses what that has used up.
    pub fn buildable(&self, source: Source, supplement: &mut Supplement) -> Result<Source> {
        match &source {
            Source::File { path, .. } if path.is_dir() => self.by_its_scripts(path),
            Source::File { path, .. } if path.extension().is_some_and(|own| own == "ctd") => {
                self.by_checktestdata(path, &std::mem::take(supplement).text_of(path)?)
            }
            _ => Ok(source),
        }
    }

    fn by_its_scripts(&self, folder: &Path) -> Result<Source> {
        let files = text::files_under(folder);
        let mut hashes = Vec::new();
        for file in &files {
            hashes.push(blake3::hash(&text::read_file(&folder.join(file))?).to_string());
        }
        let entry = self
            .cache
            .filled_entry(("scripts", &files, hashes), |copy| {
                for file in &files {
                    let target = copy.join(file);
                    fs::create_dir_all(target.with_file_name(""))
                        .and_then(|()| fs::copy(folder.join(file), target))
                        .context(Phrase("to-write-cache"))?;
                }
                if copy.join("build").exists() {
                    let script = executable(copy, "build", folder)?;
                    succeed(vec![script.into()], copy, folder)?;
                }
                executable(copy, "run", folder).map(drop)
            })?;
        Ok(Source::file(entry.join("run")))
    }

    /// PyPI's checktestdata writes a Python program, which can be run warm. DOMjudge's is run as it is.
    fn by_checktestdata(&self, path: &Path, script: &str) -> Result<Source> {
        let converter = which::which("pyctd").ok();
        let Some(tool) = converter
            .clone()
            .or_else(|| which::which("checktestdata").ok())
        else {
            return Err(Error::Usage(message!("needs-checktestdata")));
        };
        let key = ("checktestdata", script, stamp(&tool).unwrap_or_default());
        let entry = self.cache.filled_entry(key, |folder| {
            fs::write(folder.join("script.ctd"), script).context(Phrase("to-write-cache"))?;
            if converter.is_none() {
                return Ok(());
            }
            let mut command = vec![tool.clone().into()];
            command.extend(["--convert", "validator.py", "script.ctd"].map(OsString::from));
            succeed(command, folder, path)
        })?;
        if converter.is_some() {
            return Ok(Source::file(entry.join("validator.py")));
        }
        let words = [tool, entry.join("script.ctd")];
        let words = words.map(|word| text::shell_word(&word.to_string_lossy()));
        // It accepts with 0, and the format with 42.
        Ok(Source::Command(format!("{} && exit 42", words.join(" "))))
    }
}

/// The script `name` in the `copy` of the user's `folder`.
fn executable(copy: &Path, name: &str, folder: &Path) -> Result<PathBuf> {
    let script = copy.join(name);
    if !is_executable(&script) {
        return Err(Error::Usage(message!(
            "needs-chmod",
            name = folder.join(name)
        )));
    }
    Ok(script)
}

fn succeed(command: Vec<OsString>, directory: &Path, part: &Path) -> Result<()> {
    let result = run_tool(command, directory)?;
    if result.succeeded {
        return Ok(());
    }
    let said = text::excerpt(&result.message, 20, 200);
    Err(Error::problem(
        message!("part-does-not-compile", part, said),
        None,
    ))
}
