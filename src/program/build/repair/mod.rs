//! Repairs to a copy of a source file. Each stands in for what the user would do before submitting,
//! and touches nothing that the judge would run as it is. Line numbers stay, and there is no I/O.

mod code;
mod headers;
mod java;
mod mask;
mod preprocessor;
mod redirect;
mod spaces;
mod visual_studio;

use std::collections::BTreeSet;
use std::path::PathBuf;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

use super::Options;
use super::language::{Language, Syntax};
use crate::model::{NamedFiles, Warning, WarningKind};
use code::Code;
pub use mask::{mask, without_comments};

/// Which repairs to make. The default is none.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Repairs {
    are_allowed: bool,
    /// Those of what the compiler refuses, which wait until it has.
    of_syntax: bool,
    /// Its use of files is not meant, as a generator's or a checker's is.
    is_solution: bool,
    /// `None` until a run has shown which files stand for a stream.
    pub redirects: Option<Redirects>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Redirects {
    pub input: bool,
    pub output: bool,
}

impl Repairs {
    pub fn new(options: &Options) -> Self {
        Self {
            are_allowed: options.repairs,
            is_solution: !options.is_tool && options.files == NamedFiles::default(),
            ..Self::default()
        }
    }
}

/// The copy that goes to the compiler.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct SourceCopy {
    pub text: String,
    /// C or C++ that the compiler reads first.
    pub prelude: String,
    pub file_name: String,
    pub main_class: String,
    pub lacks_main: bool,
    pub flags: Vec<String>,
    pub warnings: Vec<Warning>,
    pub is_repaired: bool,
    /// The user's own, which are written beside it.
    pub modules: Vec<Module>,
    /// A warning for each of those that it imports itself.
    pub local_imports: Vec<Warning>,
    /// It opens a file that may stand for a standard stream.
    pub opens_files: bool,
    /// It was built with the warm server linked in.
    pub has_server: bool,
    original: String,
    repairs: Repairs,
    syntax: Option<Syntax>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Module {
    /// From the folder of the source.
    pub path: PathBuf,
    pub text: String,
}

impl SourceCopy {
    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.syntax, Some(Syntax::C | Syntax::Cpp))
    }

    /// The JVM's compilers take a file with no `main`; the others refuse it themselves.
    pub fn fails_without_main(&self) -> bool {
        self.lacks_main && matches!(self.syntax, Some(Syntax::Java | Syntax::Kotlin))
    }

    pub fn original(&self) -> &str {
        &self.original
    }

    /// With another `text`, which gets no repairs of its own.
    pub fn edited(&self, text: String) -> Self {
        Self {
            text,
            repairs: Repairs::default(),
            warnings: Vec::new(),
            ..self.clone()
        }
    }

    pub fn with_flags(&self, flags: Vec<String>) -> Self {
        let mut copy = self.clone();
        copy.flags.extend(flags);
        copy
    }
}

pub fn prepare(text: &str, language: &Language, repairs: Repairs) -> SourceCopy {
    repaired(SourceCopy {
        text: text.to_owned(),
        original: text.to_owned(),
        file_name: language.source.clone(),
        main_class: "Main".into(),
        syntax: language.syntax,
        repairs,
        ..SourceCopy::default()
    })
}

fn repaired(mut copy: SourceCopy) -> SourceCopy {
    let (Some(syntax), repairs) = (copy.syntax, copy.repairs) else {
        return copy;
    };
    let mut code = Code::new(copy.original.clone(), syntax);
    if repairs.of_syntax {
        spaces::repair(&mut code);
    }
    if repairs.of_syntax && copy.is_c_or_cpp() {
        visual_studio::repair(&mut code);
    }
    match syntax {
        Syntax::Python => drop_coding_line(&mut code),
        _ if !repairs.are_allowed => {}
        Syntax::C | Syntax::Cpp => visual_studio::repair_void_main(&mut code),
        Syntax::Java => java::locate_main(&mut code, &mut copy),
        Syntax::Kotlin => java::warn_of_package(&mut code),
        _ => {}
    }
    copy.opens_files = repairs.is_solution && redirect::repair(&mut code, repairs.redirects);
    let needs_main = !matches!(syntax, Syntax::Python | Syntax::JavaScript);
    SourceCopy {
        lacks_main: needs_main && !regex(r"\bmain\s*\(").is_match(&code.masked),
        is_repaired: !code.warnings.is_empty(),
        text: code.text,
        warnings: code.warnings,
        ..copy
    }
}

/// A repair for the compiler's `message`, if there is one that has not been tried.
pub fn after_failure(copy: &SourceCopy, message: &str) -> Option<SourceCopy> {
    if !copy.repairs.are_allowed {
        return None;
    }
    let mut again = copy.clone();
    if !std::mem::replace(&mut again.repairs.of_syntax, true) {
        again = repaired(again);
        if again.text != copy.text {
            return Some(again);
        }
    }
    headers::declare_missing(again, message)
}

/// Adds the warnings that the compiler's `message` calls for. What it builds is not touched.
pub fn after_success(copy: &mut SourceCopy, message: &str) {
    if let Some(declared) = headers::declare_missing(copy.clone(), message) {
        copy.warnings = declared.warnings;
    }
    let complaint = "warning: .*(control reaches end of non-void|no return statement in function|does not return a value)";
    for line in lines_named(copy, message, complaint) {
        let kind = WarningKind::MissingReturn;
        copy.warnings.push(Warning {
            kind,
            line: Some(line),
        });
    }
}

/// `refusal` is what the compiler said with the flags for the judge's usual version.
pub fn warn_of_newer_version(copy: &mut SourceCopy, refusal: &str) {
    let kind = WarningKind::NewerVersion;
    if let Some(line) = lines_named(copy, refusal, "error").pop_first()
        && copy.warnings.iter().all(|known| known.kind != kind)
    {
        copy.warnings.push(Warning {
            kind,
            line: Some(line),
        });
    }
}

fn lines_named(copy: &SourceCopy, message: &str, complaint: &str) -> BTreeSet<u32> {
    let name = regex_lite::escape(&copy.file_name);
    let place = regex(&format!(r"{name}:(\d+):(?:\d+:)? {complaint}"));
    (place.captures_iter(message).flat_map(|it| it[1].parse())).collect()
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
