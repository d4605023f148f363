//! The files that play a part in a problem.

use std::path::PathBuf;

use crate::program::build::{Language, Languages, Source};

/// What the user names of a problem, in place of a folder or of its own.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Parts {
    /// The text, or the name of its file.
    pub spec: Option<String>,
    pub samples: Option<PathBuf>,
    pub generator: Option<PathBuf>,
    pub reference: Option<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// Numbers and words for a spec to try, beside those of the reference.
    pub constants: Option<Vec<String>>,
}

/// A helper program's file.
#[derive(Debug, Clone)]
pub struct Part {
    pub path: PathBuf,
    pub language: Option<String>,
    pub flags: Vec<String>,
}

impl Part {
    /// `tag` is one of the format's, such as `cpp14`, `c99` or `pypy3`.
    pub fn tagged(path: PathBuf, tag: Option<&String>) -> Self {
        let standard = |language: &str| {
            tag?.strip_prefix(language)
                .filter(|year| year.parse::<u8>().is_ok())
        };
        let (language, flags) = match (standard("cpp"), standard("c"), tag.map(String::as_str)) {
            (Some(year), _, _) => (Some("cpp"), vec![format!("-std=gnu++{year}")]),
            (_, Some(year), _) => (Some("c"), vec![format!("-std=gnu{year}")]),
            (_, _, Some("rust2021")) => (Some("rust"), Vec::new()),
            (_, _, tag) => (tag, Vec::new()),
        };
        Self {
            path,
            language: language.map(str::to_owned),
            flags,
        }
    }

    pub fn source(&self) -> Source {
        let (path, language) = (self.path.clone(), self.language.clone());
        Source::File { path, language }
    }

    pub fn language<'l>(&self, languages: &'l Languages) -> Option<&'l Language> {
        match &self.language {
            Some(tag) => languages.named(tag).ok(),
            None => languages.of_file(&self.path),
        }
    }

    pub fn stem(&self) -> String {
        self.path
            .file_stem()
            .unwrap_or_default()
            .display()
            .to_string()
    }
}
