//! What a folder's place says of its problem: whose it is, and which of several with its name.

use std::fs;
use std::path::Path;

use crate::error::Result;
use crate::text;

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
        let library = library.and_then(|it| fs::canonicalize(it).ok());
        let inside = library.as_ref().and_then(|it| folder.strip_prefix(it).ok());
        let is_under = |judge: &str| {
            let usual = Path::new("testcase").join(judge);
            folder.ancestors().any(|it| it.ends_with(&usual))
                || inside.is_some_and(|it| it.starts_with(judge))
        };
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_at_top = inside.is_some_and(|it| it == Path::new(&*name));
        match inside {
            _ if is_under("koi") => Self::Koi,
            _ if name.parse::<u32>().is_ok() && (is_at_top || is_under("boj")) => Self::Boj,
            Some(_) => Self::Library,
            None => Self::Elsewhere,
        }
    }
}

/// One mark outlasts an edit of the `programs`, and the other a move of the canonical `folder`.
/// Its place counts from the top of its project, which is the same in every checkout.
pub fn marks<'p>(folder: &Path, programs: impl Iterator<Item = &'p Path>) -> Result<Vec<String>> {
    let is_top = |it: &&Path| it.join(".git").exists() || it.join("banrye.toml").exists();
    let top = folder.ancestors().skip(1).find(is_top);
    let place = top.and_then(|top| folder.strip_prefix(top).ok());
    let sources = programs.map(text::read_text).collect::<Result<String>>()?;
    let texts = [place.unwrap_or(folder).display().to_string(), sources];
    Ok(texts
        .map(|it| format!("{:.12}", blake3::hash(it.as_bytes()).to_hex()))
        .into())
}
