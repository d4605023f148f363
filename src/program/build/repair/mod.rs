//! Repairs to a copy of a source file, so that a file as people save it gives the verdict of the
//! clean program. Every repair keeps the line numbers, and does no I/O.

mod code;
mod headers;
mod java;
mod mask;
mod preprocessor;
mod redirect;
mod returns;
mod spaces;
mod visual_studio;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::language::{Language, Syntax};
use crate::model::Warning;
use code::Code;

/// The copy that goes to the compiler.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SourceCopy {
    pub text: String,
    pub file_name: String,
    pub main_class: String,
    pub lacks_main: bool,
    pub flags: Vec<String>,
    pub warnings: Vec<Warning>,
    syntax: Option<Syntax>,
}

impl SourceCopy {
    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.syntax, Some(Syntax::C | Syntax::Cpp))
    }

    /// The JVM's compilers take a file with no `main`; the others refuse it themselves.
    pub fn fails_without_main(&self) -> bool {
        self.lacks_main && matches!(self.syntax, Some(Syntax::Java | Syntax::Kotlin))
    }

    pub fn with_flags(&self, flags: Vec<String>) -> Self {
        let mut copy = self.clone();
        copy.flags.extend(flags);
        copy
    }
}

/// The repairs that need no word from the compiler.
pub fn prepare(text: &str, language: &Language, is_tool: bool) -> SourceCopy {
    let mut copy = SourceCopy {
        text: text.to_owned(),
        file_name: language.source.clone(),
        main_class: "Main".into(),
        lacks_main: false,
        flags: Vec::new(),
        warnings: Vec::new(),
        syntax: language.syntax,
    };
    let Some(syntax) = language.syntax else {
        return copy;
    };
    let mut code = Code::new(text.to_owned(), syntax);
    spaces::repair(&mut code);
    if copy.is_c_or_cpp() {
        visual_studio::repair(&mut code);
    }
    if !is_tool {
        redirect::repair(&mut code);
    }
    match syntax {
        Syntax::Java => java::locate_main(&mut code, &mut copy),
        Syntax::Kotlin => java::warn_of_package(&mut code),
        Syntax::Python => drop_coding_line(&mut code),
        _ => {}
    }
    let needs_main = !matches!(syntax, Syntax::Python | Syntax::JavaScript);
    copy.lacks_main = needs_main && !regex(r"\bmain\s*\(").is_match(&code.masked);
    SourceCopy {
        text: code.text,
        warnings: code.warnings,
        ..copy
    }
}

/// A repair for the compiler's `message`, if there is one that has not been tried.
pub fn after_failure(copy: &SourceCopy, message: &str) -> Option<SourceCopy> {
    copy.is_c_or_cpp()
        .then(|| headers::include_missing(copy, message))?
}

/// Adds the warnings that the compiler's `message` calls for, and gives a copy to build
/// instead if this one would not behave as it reads.
pub fn after_success(copy: &mut SourceCopy, message: &str) -> Option<SourceCopy> {
    if !copy.is_c_or_cpp() {
        return None;
    }
    let with_headers = headers::include_missing(copy, message);
    if let Some(other) = &with_headers {
        copy.warnings.clone_from(&other.warnings);
    }
    returns::repair(copy, message).or(with_headers)
}

pub fn looks_like_cpp(text: &str) -> bool {
    regex(r"(?m)^\s*(#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|using\s+namespace\b)").is_match(text)
}

/// The copy is UTF-8, whatever the file says of itself.
fn drop_coding_line(code: &mut Code) {
    let declared = regex(r"\A(?:.*\n)??[ \t]*(#.*coding[:=].*)").captures(&code.text);
    let comment = declared
        .and_then(|found| found.get(1))
        .map(|comment| (comment.range(), "#".to_owned()));
    code.edit(comment);
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

#[cfg(test)]
mod tests;
