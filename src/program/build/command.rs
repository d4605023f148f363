//! Submissions that need no build: executables and `--cmd` lines.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::language::Language;
use super::toolchain::stamp;
use super::{Judging, Runnable, SourceMap};
use crate::error::{Error, ErrorContext, Result};
use crate::locale::{Phrase, message};
use crate::program::run::{Program, SHELL};

/// By the magic numbers of ELF and of 64-bit Mach-O.
pub fn is_machine_code(path: &Path) -> bool {
    starts_with(path, b"\x7fELF") || starts_with(path, b"\xcf\xfa\xed\xfe")
}

pub fn starts_with<const N: usize>(path: &Path, magic: &[u8; N]) -> bool {
    let mut start = [0; N];
    File::open(path)
        .and_then(|mut file| file.read_exact(&mut start))
        .is_ok()
        && start == *magic
}

pub fn executable(path: &Path, judging: &Judging) -> Result<Runnable> {
    let path = std::path::absolute(path).context(Phrase("to-find-current-folder"))?;
    Ok(runnable(vec![path.into()], judging))
}

/// The line runs in the user's folder, since it may name files there in ways only it knows.
pub fn command_line(line: &str, judging: &Judging) -> Result<Runnable> {
    let words = shlex::split(line).unwrap_or_default();
    let Some(first) = words.first() else {
        return Err(Error::Usage(message!("cmd-incomplete", line)));
    };
    let is_shell = |text: &str| text.contains(|c| "|&;<>()$`*?[{~\n".contains(c));
    let is_shell_word = is_shell(first)
        || first.contains('=')
        || [
            "cd", "exec", "exit", "read", "ulimit", "export", "set", "if", "for", "while", ".", ":",
        ]
        .contains(&first.as_str());
    let mut command: Vec<OsString> = SHELL.iter().chain([&line]).map(Into::into).collect();
    if !is_shell_word {
        let program =
            which::which(first).map_err(|_| Error::Usage(message!("cmd-not-found", first)))?;
        // A shell for each case would double the cost of a small one.
        if !is_shell(line) {
            command = words.iter().map(Into::into).collect();
            command[0] = program.into();
        }
    }
    let mut runnable = runnable(command, judging);
    runnable.program.directory = Some(".".into());
    Ok(runnable)
}

/// Of the words, and of each file that one of them names. What else it reads is not known.
fn fingerprint(command: &[OsString]) -> String {
    let mut hasher = blake3::Hasher::new();
    for word in command {
        hasher.update(word.as_encoded_bytes()).update(b"\0");
        let inside_shell_line = shlex::split(&word.to_string_lossy()).unwrap_or_default();
        for name in inside_shell_line
            .iter()
            .map(Path::new)
            .chain([word.as_ref()])
        {
            hasher.update(stamp(name).unwrap_or_default().as_bytes());
        }
    }
    hasher.finalize().to_string()
}

fn runnable(command: Vec<OsString>, judging: &Judging) -> Runnable {
    let limits = judging.run_limits(&Language::default());
    Runnable {
        fingerprint: fingerprint(&command),
        program: Program::new(command, limits),
        sanitized: std::sync::Arc::new(None.into()),
        source_map: SourceMap::default(),
        memory_limit: Some(limits.resident_bytes),
        interpreted: false,
        recipe: None,
    }
}
