//! What a problem's place says of it: that of its folder, or its address.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

pub const TESTLIB: &str = "testlib.h";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Home {
    /// In the library, under its BOJ number.
    Boj,
    Koi,
    /// Anywhere else in the library.
    Library,
    Elsewhere,
}

impl Home {
    /// `folder` is canonical.
    pub fn of(folder: &Path, library: Option<&Path>) -> Self {
        let library = library.and_then(|path| fs::canonicalize(path).ok());
        let inside = library
            .as_ref()
            .and_then(|top| folder.strip_prefix(top).ok());
        let is_under = |judge: &str| {
            let usual = Path::new("testcase").join(judge);
            folder.ancestors().any(|above| above.ends_with(&usual))
                || inside.is_some_and(|path| path.starts_with(judge))
        };
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_at_top = inside.is_some_and(|path| path == Path::new(&*name));
        match inside {
            _ if is_under("koi") => Self::Koi,
            _ if name.parse::<u32>().is_ok() && (is_at_top || is_under("boj")) => Self::Boj,
            Some(_) => Self::Library,
            None => Self::Elsewhere,
        }
    }
}

/// The number in the address of one of BOJ's problems.
pub fn boj_number(address: &str) -> Option<&str> {
    let pattern = Regex::new(
        r"(?i)^(?:https?://)?(?:www\.)?(?:acmicpc\.net/problem|boj\.kr)/(\d+)(?:[/?#].*)?$",
    );
    let found = pattern.expect("a valid pattern").captures(address)?;
    Some(found.get(1)?.as_str())
}

/// Beside `start` or above it, or where testcase.ac's repository keeps it.
pub fn find_testlib(start: &Path, library: Option<&Path>) -> Option<PathBuf> {
    let start = fs::canonicalize(start).ok()?;
    let library = library.and_then(|library| fs::canonicalize(library).ok());
    let above_library = library.iter().flat_map(|library| library.ancestors());
    let places = |folder: &Path| {
        [
            folder.join(TESTLIB),
            folder.join("third_party/testlib").join(TESTLIB),
        ]
    };
    let mut files = start.ancestors().chain(above_library).flat_map(places);
    files.find(|file| file.is_file())
}
