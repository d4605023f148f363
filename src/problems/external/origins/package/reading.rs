//! What the readers of all formats share.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::super::super::parts::{Certainty, Part, Role};
use crate::error::{Error, Result};
use crate::locale::{ToMessage, message};

/// So many generators at the most make new inputs, since each must be built and tried.
pub const MOST_GENERATORS: usize = 12;
const LONGEST_LIMIT_SECONDS: f64 = 3600.0;

pub fn declared(role: Role, path: impl Into<PathBuf>) -> Part {
    Part::new(role, path, Certainty::Declared)
}

/// `file` asks for `what`, and a verdict without that could be wrong.
pub fn unsupported(file: &Path, what: impl ToMessage) -> Error {
    Error::Usage(message!("package-unsupported", file, what))
}

pub fn malformed(file: &Path, cause: impl ToMessage) -> Error {
    Error::Usage(message!("package-file-wrong", file, cause))
}

/// `key` of `file` does not hold what it should.
pub fn bad_value(file: &Path, key: &str) -> Error {
    malformed(file, message!("package-bad-value", key))
}

pub fn time_limit(seconds: f64, file: &Path, key: &str) -> Result<Duration> {
    if seconds > 0.0 && seconds <= LONGEST_LIMIT_SECONDS {
        return Ok(Duration::from_secs_f64(seconds));
    }
    Err(bad_value(file, key))
}

/// Its files and folders in order, but for those that the formats have a judge ignore.
pub fn children(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.path()));
    paths.retain(|path| {
        let name = name_of(path);
        !name.starts_with(['.', '-']) && !name.ends_with('~') && name != "__pycache__"
    });
    paths.sort();
    paths
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own == extension)
}
