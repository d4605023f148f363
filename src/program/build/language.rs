//! The language table: `languages.toml`, with the user's changes laid over it.

use std::collections::BTreeMap;
use std::path::Path;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::error::{Error, Result};
use crate::locale::{Message, ToMessage, message};
use crate::program::run::Hindrance;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Language {
    #[serde(skip)]
    pub id: String,
    pub name: String,
    pub aliases: Vec<String>,
    pub extensions: Vec<String>,
    /// The file name that the copy gets.
    pub source: String,
    pub syntax: Option<Syntax>,
    pub compile: Option<String>,
    pub flags: String,
    pub run: String,
    /// Each is tried in turn when the build fails, as the judge offers several standards.
    pub or_flags: Vec<String>,
    pub or_language: Option<String>,
    /// Flags for the judge's usual version. A program that builds only without them is warned of.
    pub usual_version: String,
    pub clang_flags: String,
    pub sanitize: Option<String>,
    /// More flags for that build, given up from the last on while it fails.
    pub sanitize_more: Vec<String>,
    pub debugger: Option<Debugger>,
    /// Added for the build that it gets.
    pub debug_flags: String,
    /// Added for a build that holds many edits.
    pub edit_flags: String,
    pub warm: Server,
    pub link_prefix: String,
    pub interpreted: bool,
    pub time: Allowance,
    pub memory: Allowance,
    pub limits_own_heap: bool,
    pub exception: Option<String>,
    pub out_of_memory: Option<String>,
    pub locate: Option<Locate>,
    pub version: Option<String>,
    /// Asking takes too long to do on every run.
    pub slow_version: bool,
    pub minimum_version: Option<String>,
    pub install: Option<String>,
    /// A program that must build. If it does not, a failed build is the toolchain's fault.
    pub probe: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Server {
    #[default]
    None,
    Native,
    Python,
    Jvm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Debugger {
    Gdb,
    Pdb,
    Jdb,
}

/// Which comments, literals and habits a language has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Syntax {
    C,
    #[serde(rename = "c++")]
    Cpp,
    Java,
    Kotlin,
    Python,
    Rust,
    Go,
    JavaScript,
}

/// The problem's limit × `times` + `plus` seconds or megabytes.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowance {
    pub times: u16,
    pub plus: u16,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { times: 1, plus: 0 }
    }
}

/// How to ask a version manager's shim for the real program.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locate {
    pub arguments: String,
    pub pattern: Option<String>,
    #[serde(default)]
    pub suffix: String,
}

pub struct Languages(BTreeMap<String, Language>);

impl Languages {
    /// `changes` is the `[languages]` table of `banrye.toml`.
    pub fn new(changes: &Table) -> Result<Self> {
        let built_in: Table = include_str!("languages.toml")
            .parse()
            .expect("a test parses it");
        let mut rows: BTreeMap<String, Table> = BTreeMap::new();
        for (id, row) in built_in.iter().chain(changes) {
            let row = row
                .as_table()
                .ok_or_else(|| bad_row(id, message!("language-not-a-table")))?;
            rows.entry(id.clone()).or_default().extend(row.clone());
        }
        let mut languages = BTreeMap::new();
        for id in rows.keys() {
            let row = Value::Table(inherited(&rows, id, rows.len())?);
            let language: Language = row
                .try_into()
                .map_err(|cause: toml::de::Error| bad_row(id, cause.to_string().trim()))?;
            languages.insert(
                id.clone(),
                language.completed(id).map_err(|cause| bad_row(id, cause))?,
            );
        }
        // An extension that the user gives to one row is taken from the others.
        for id in changes
            .keys()
            .filter(|&id| changes[id].get("extensions").is_some())
        {
            let claimed = languages[id].extensions.clone();
            for other in languages.values_mut().filter(|other| other.id != *id) {
                other
                    .extensions
                    .retain(|extension| !claimed.contains(extension));
            }
        }
        Ok(Self(languages))
    }

    pub fn all(&self) -> impl Iterator<Item = &Language> {
        self.0.values()
    }

    /// By id, alias or extension, in any letter case.
    pub fn named(&self, name: &str) -> Result<&Language> {
        let wanted = name.to_lowercase();
        let by_other_name = |row: &&Language| {
            row.aliases
                .iter()
                .chain(&row.extensions)
                .any(|own| *own == wanted)
        };
        self.0
            .get(&wanted)
            .or_else(|| self.all().find(by_other_name))
            .ok_or_else(|| Error::Usage(message!("no-such-language", name, languages = self.ids())))
    }

    pub fn of_file(&self, path: &Path) -> Option<&Language> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        self.all()
            .find(|language| language.extensions.contains(&extension))
    }

    pub fn ids(&self) -> String {
        self.0.keys().cloned().collect::<Vec<_>>().join(", ")
    }
}

/// The row, over the one that it is `like`. `depth` ends a cycle.
fn inherited(rows: &BTreeMap<String, Table>, id: &str, depth: usize) -> Result<Table> {
    let mut own = rows[id].clone();
    let Some(like) = own.remove("like") else {
        return Ok(own);
    };
    let base = like
        .as_str()
        .filter(|base| rows.contains_key(*base) && depth > 0);
    let base = base.ok_or_else(|| bad_row(id, message!("language-like-nothing")))?;
    let mut row = inherited(rows, base, depth - 1)?;
    row.retain(|key, _| !["name", "aliases", "extensions"].contains(&key));
    // A debugger knows one way of running a program.
    if own.contains_key("run") {
        row.remove("debugger");
    }
    row.extend(own);
    Ok(row)
}

fn bad_row(id: &str, cause: impl ToMessage) -> Error {
    Error::Usage(message!("language-wrong", id, cause))
}

impl Language {
    /// Fails if `found` is older than the row's minimum.
    pub fn check_version(&self, found: Option<&str>) -> Result<()> {
        let parts = |version: &str| -> Vec<u64> {
            version
                .split('.')
                .map(|part| part.parse().unwrap_or(0))
                .collect()
        };
        match (found, &self.minimum_version) {
            (Some(found), Some(minimum)) if parts(found) < parts(minimum) => {
                Err(Error::Usage(message!(
                    "toolchain-too-old",
                    language = self.name,
                    found,
                    minimum,
                    advice = self.how_to_install()
                )))
            }
            _ => Ok(()),
        }
    }

    /// For a toolchain that is there and does not work.
    pub(super) fn how_to_mend(&self) -> Message {
        match Hindrance::address_space(u64::MAX) {
            Some(hindrance) => message!("perhaps-because", hindrance),
            None => self.how_to_install(),
        }
    }

    pub(super) fn how_to_install(&self) -> Message {
        match &self.install {
            Some(command) => message!("install-with", command),
            None => message!("install-or-correct", id = self.id),
        }
    }

    fn completed(mut self, id: &str) -> Result<Self, Message> {
        self.id = id.to_owned();
        if self.name.is_empty() {
            self.name = id.to_owned();
        }
        for extension in &mut self.extensions {
            *extension = extension.trim_start_matches('.').to_lowercase();
        }
        if self.source.is_empty() {
            self.source = format!("Main.{}", self.extensions.first().unwrap_or(&self.id));
        }
        let commands = [
            Some(&self.run),
            self.compile.as_ref(),
            self.version.as_ref(),
        ];
        if commands
            .into_iter()
            .flatten()
            .any(|line| words(line).is_empty())
        {
            return Err(message!("language-needs-run"));
        }
        let located = self
            .locate
            .as_ref()
            .and_then(|locate| locate.pattern.as_ref());
        for pattern in self.exception.iter().chain(located) {
            Regex::new(pattern).map_err(|cause| Message::Text(format!("`{pattern}`: {cause}")))?;
        }
        Ok(self)
    }
}

/// A row's command line, split as a shell would.
pub fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(changes: &str) -> Result<Languages> {
        Languages::new(&changes.parse().unwrap())
    }

    #[test]
    fn extensions_are_matched_in_any_case() {
        let languages = with("").unwrap();
        assert_eq!(languages.all().count(), 9);
        for (file, id) in [
            ("a.CPP", "cpp"),
            ("a.c++", "cpp"),
            ("로봇.Py", "python"),
            ("a.kt", "kotlin"),
        ] {
            assert_eq!(languages.of_file(Path::new(file)).unwrap().id, id);
        }
    }

    #[test]
    fn a_change_keeps_the_rest_of_its_row() {
        let languages = with("pypy.extensions = ['py']\ncpp.flags = '-DX'").unwrap();
        let pypy = languages.of_file(Path::new("a.py")).unwrap();
        assert_eq!(
            (pypy.id.as_str(), pypy.time.times, pypy.memory.plus),
            ("pypy", 3, 128)
        );
        let cpp = languages.named("C++").unwrap();
        assert_eq!(
            (cpp.flags.as_str(), cpp.source.as_str()),
            ("-DX", "Main.cpp")
        );
    }

    #[test]
    fn a_bad_row_is_named() {
        for changes in [
            "x.extensions = ['x']",
            "x.like = 'x'",
            "x = { run = 'a', rnu = 'b' }",
            "x = 1",
        ] {
            assert!(
                with(changes)
                    .err()
                    .unwrap()
                    .to_string()
                    .starts_with("[languages.x]"),
                "{changes}"
            );
        }
    }
}
