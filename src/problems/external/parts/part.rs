//! One file that plays a role in a problem.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::role::Role;
use crate::locale::{Message, message};
use crate::model::SEED;
use crate::program::build::{Language, Languages, Source, Supplement};
use crate::program::run::REQUEST_BYTES;
use crate::text::shell_word;

/// The longest seed that a generator gets.
const LONGEST_SEED: &str = "123456789";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part {
    pub role: Role,
    /// A spec may be its own text. Samples are a folder, one of CPH's files, or one input.
    pub path: PathBuf,
    pub certainty: Certainty,
    /// It was found among several solutions, and is named after none of them.
    pub is_shared: bool,
    /// The answer to the one input that it is, or prints.
    pub answer: Option<PathBuf>,
    pub language: Option<String>,
    pub flags: Vec<String>,
    pub supplement: Supplement,
    /// A generator's: unless one of them holds the seed, that comes last. A checker's follow its paths.
    pub arguments: Vec<String>,
    /// How its origin says that it is called. Its trial may find another way.
    pub convention: Convention,
}

/// How sure it is that a file is meant for its role, from the least. That decides what its trial
/// must show, and what a failure of it means.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Certainty {
    /// Its name may be another solution's title. It counts only if its trial proves it.
    Doubtful,
    /// It lies beside the solution. It is set aside if it fails.
    Found,
    /// A problem folder's layout names it. It is an error if it fails, and has no stand-in there.
    InFolder,
    /// A package's format gives it its role and its convention, so neither is tried.
    Declared,
    /// The user named it. It is an error if it fails.
    Named,
}

/// Whose rules a validator, a checker or an interactor follows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Convention {
    /// Exit status 0 accepts. The paths are those of the input, the output and the answer.
    #[default]
    Testlib,
    /// The same with no path of an answer, as for CPH's checkers.
    WithoutAnswer,
    /// Exit status 42 accepts, and 43 rejects. A checker reads the output on standard input.
    Kattis,
}

impl Convention {
    pub const KATTIS_ACCEPTS: i32 = 42;
    pub const KATTIS_REJECTS: i32 = 43;

    pub fn accepting_status(self) -> i32 {
        match self {
            Self::Kattis => Self::KATTIS_ACCEPTS,
            Self::Testlib | Self::WithoutAnswer => 0,
        }
    }
}

impl Part {
    pub fn new(role: Role, path: impl Into<PathBuf>, certainty: Certainty) -> Self {
        Self {
            role,
            path: path.into(),
            certainty,
            is_shared: false,
            answer: None,
            language: None,
            flags: Vec::new(),
            supplement: Supplement::default(),
            arguments: Vec::new(),
            convention: Convention::default(),
        }
    }

    /// From the `value` of an option or a key. `locate` says where a path in it leads.
    pub fn named(
        role: Role,
        value: &OsStr,
        locate: impl Fn(&Path) -> PathBuf,
    ) -> Result<Self, Message> {
        let path = locate(value.as_ref());
        match (role, value.to_str()) {
            (Role::Generator, Some(line)) if !path.is_file() => Self::generator(line, locate),
            (Role::Spec, _) if !path.is_file() => Ok(Self::new(role, value, Certainty::Named)),
            _ => Ok(Self::new(role, path, Certainty::Named)),
        }
    }

    /// From a line with its file and its arguments.
    fn generator(line: &str, locate: impl Fn(&Path) -> PathBuf) -> Result<Self, Message> {
        let words = shlex::split(line).ok_or(message!("quote-not-closed"))?;
        let Some((file, arguments)) = words.split_first() else {
            return Err(message!("generator-empty"));
        };
        let path = locate(file.as_ref());
        let named_file = arguments
            .iter()
            .find(|word| locate(word.as_ref()).is_file());
        if let Some(file) = named_file.filter(|_| !path.exists()) {
            return Err(message!("generator-file-first", file, seed = SEED));
        }
        let seeded = Vec::from_iter(arguments.iter().filter(|word| word.contains(SEED)));
        let fits = |word: &&String| {
            word.replace(SEED, LONGEST_SEED).len() < REQUEST_BYTES && *word == seeded[0]
        };
        if !seeded.iter().all(fits) {
            return Err(message!("seed-word-too-long", seed = SEED));
        }
        Ok(Self {
            arguments: arguments.to_vec(),
            ..Self::new(Role::Generator, path, Certainty::Named)
        })
    }

    /// The value of the option that would name it.
    pub fn value(&self) -> String {
        if self.role == Role::Samples && self.is_one_input() {
            let folder = self
                .path
                .parent()
                .filter(|folder| !folder.as_os_str().is_empty());
            return folder.unwrap_or(".".as_ref()).display().to_string();
        }
        let path = self.path.display().to_string();
        if self.arguments.is_empty() {
            return path;
        }
        let words = [&path].into_iter().chain(&self.arguments);
        let quoted = words.map(|word| shell_word(word).replace(&shell_word(SEED), SEED));
        Vec::from_iter(quoted).join(" ")
    }

    /// Of samples: whether it is one of a folder's files, and not a whole folder or one of CPH's files.
    pub fn is_one_input(&self) -> bool {
        self.certainty != Certainty::Named && !self.is_prob() && self.path.is_file()
    }

    pub fn is_prob(&self) -> bool {
        self.path
            .extension()
            .is_some_and(|extension| extension == "prob")
    }

    /// Such as `the checker check.cpp`.
    pub fn name(&self) -> Message {
        message!("part-name", noun = self.role.row().noun, path = self.path)
    }

    /// The name of a generator's family.
    pub fn family(&self) -> String {
        let others = self.arguments.iter().filter(|word| *word != SEED).cloned();
        Vec::from_iter([self.stem()].into_iter().chain(others)).join(" ")
    }

    /// The argument of a generator that holds the seed, with [`SEED`] in its place.
    pub fn seeded_word(&self) -> &str {
        let own = self.arguments.iter().find(|word| word.contains(SEED));
        own.map_or(SEED, String::as_str)
    }

    /// A generator's arguments, with [`SEED`] for the one that each run replaces.
    pub fn arguments_to_run(&self) -> Vec<&str> {
        let mut words = Vec::from_iter(self.arguments.iter().map(String::as_str));
        for word in &mut words {
            if word.contains(SEED) {
                *word = SEED;
            }
        }
        if !words.contains(&SEED) {
            words.push(SEED);
        }
        words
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
        let stem = self.path.file_stem().unwrap_or_default();
        stem.display().to_string()
    }

    pub fn is_doubtful(&self) -> bool {
        self.certainty == Certainty::Doubtful
    }

    pub fn is_declared(&self) -> bool {
        self.certainty == Certainty::Declared
    }

    /// Whether it lay beside the solution, and nobody named it.
    pub fn was_found(&self) -> bool {
        self.certainty <= Certainty::Found
    }
}
