//! The files that play a part in a problem.

use std::path::{Path, PathBuf};

use crate::model::SEED;
use crate::program::build::{Language, Languages, Source};
use crate::program::run::REQUEST_BYTES;
use crate::text::shell_word;

/// What the user names of a problem, in place of a folder or of its own.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Parts {
    /// The text, or the name of its file.
    pub spec: Option<String>,
    /// A folder, or one of CPH's files.
    pub samples: Option<PathBuf>,
    pub generators: Vec<Part>,
    pub references: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// Numbers and words for a spec to try, beside those of the reference.
    pub constants: Option<Vec<String>>,
    /// What `banrye.toml` calls a problem that has no folder.
    pub name: Option<String>,
}

/// A helper program's file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Part {
    pub path: PathBuf,
    pub language: Option<String>,
    pub flags: Vec<String>,
    /// A generator's. Unless one of them holds the seed, that comes last.
    pub arguments: Vec<String>,
}

impl Parts {
    /// With those of `other` that it lacks.
    pub fn or(self, other: Self) -> Self {
        fn either<T>(own: Vec<T>, other: Vec<T>) -> Vec<T> {
            if own.is_empty() { other } else { own }
        }
        Self {
            spec: self.spec.or(other.spec),
            samples: self.samples.or(other.samples),
            generators: either(self.generators, other.generators),
            references: either(self.references, other.references),
            validator: self.validator.or(other.validator),
            checker: self.checker.or(other.checker),
            interactor: self.interactor.or(other.interactor),
            constants: self.constants.or(other.constants),
            name: self.name.or(other.name),
        }
    }

    pub fn has_inputs(&self) -> bool {
        self.spec.is_some() || self.samples.is_some() || !self.generators.is_empty()
    }

    /// Whether it has inputs, and a program that says what is right.
    pub fn is_whole(&self) -> bool {
        self.has_inputs()
            && (!self.references.is_empty() || self.checker.is_some() || self.interactor.is_some())
    }

    /// Each with the name of its option. A generator's is a line with its arguments.
    pub fn listed(&self) -> Vec<(&'static str, String)> {
        let path = |name, path: &PathBuf| (name, path.display().to_string());
        let mut all = Vec::from_iter(self.spec.clone().map(|it| ("spec", it)));
        all.extend(self.samples.iter().map(|it| path("samples", it)));
        all.extend(self.generators.iter().map(|it| ("gen", it.line())));
        all.extend(self.references.iter().map(|it| path("reference", it)));
        let others = [
            ("validator", &self.validator),
            ("checker", &self.checker),
            ("interactor", &self.interactor),
        ];
        all.extend(
            others
                .into_iter()
                .filter_map(|(name, it)| Some(path(name, it.as_ref()?))),
        );
        all
    }

    /// The files of its programs.
    pub fn programs(&self) -> impl Iterator<Item = &PathBuf> {
        let lone = [&self.validator, &self.checker, &self.interactor]
            .into_iter()
            .flatten();
        (self.generators.iter().map(|it| &it.path))
            .chain(&self.references)
            .chain(lone)
    }
}

impl From<PathBuf> for Part {
    fn from(path: PathBuf) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }
}

impl Part {
    /// From a file's name, or a line with that and its arguments. Paths start from `folder`.
    pub fn generator(line: &str, folder: &Path) -> Result<Self, String> {
        if folder.join(line).is_file() {
            return Ok(folder.join(line).into());
        }
        let mut words = shlex::split(line)
            .ok_or("a quote is not closed. Close it")?
            .into_iter();
        let path = folder.join(
            words
                .next()
                .ok_or("it is empty. Name the generator's file")?,
        );
        let arguments = Vec::from_iter(words);
        let seeded = Vec::from_iter(arguments.iter().filter(|it| it.contains(SEED)));
        // A seed has up to nine digits.
        let fits = |word: &&String| {
            word.replace(SEED, "123456789").len() < REQUEST_BYTES && *word == seeded[0]
        };
        match arguments
            .iter()
            .find(|it| !path.exists() && folder.join(it).is_file())
        {
            Some(file) => Err(format!(
                "it must start with the generator's own file, as in '{file} 10 {SEED}'. banrye finds its compiler or interpreter"
            )),
            None if !seeded.iter().all(fits) => Err(format!(
                "{SEED} may stand in one word of up to 28 characters. Give it a word of its own"
            )),
            None => Ok(Self {
                arguments,
                ..path.into()
            }),
        }
    }

    fn line(&self) -> String {
        let path = self.path.display().to_string();
        let words = [&path]
            .into_iter()
            .chain(&self.arguments)
            .map(|it| shell_word(it).replace(&shell_word(SEED), SEED));
        if self.arguments.is_empty() {
            path.clone()
        } else {
            Vec::from_iter(words).join(" ")
        }
    }

    /// The name of a generator's family.
    pub fn family(&self) -> String {
        let others = self.arguments.iter().filter(|it| *it != SEED).cloned();
        Vec::from_iter([self.stem()].into_iter().chain(others)).join(" ")
    }

    /// A generator's arguments as they are run, and the word that stands for [`SEED`] in them.
    pub fn seeded(&self) -> (Vec<&str>, &str) {
        let own = self.arguments.iter().find(|it| it.contains(SEED));
        let words = self
            .arguments
            .iter()
            .map(|it| if Some(it) == own { SEED } else { it });
        (
            words.chain(own.is_none().then_some(SEED)).collect(),
            own.map_or(SEED, |it| it),
        )
    }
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
            arguments: Vec::new(),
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
