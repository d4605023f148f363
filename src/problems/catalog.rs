//! Name, number, address or folder → `Problem`.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::error::{Error, Result};
use crate::model::Problem;
use crate::problems::external::{Folder, Layout, Parts, Purpose};
use crate::problems::maze::Maze;
use crate::problems::robot::Robot;
use crate::program::build::Builder;

pub const ALIASES: [(&str, &str); 4] = [
    ("robot", "1726"),
    ("로봇", "1726"),
    ("maze", "20419"),
    ("미로", "20419"),
];

pub fn built_in() -> Vec<Box<dyn Problem>> {
    let mut problems: Vec<Box<dyn Problem>> = vec![Box::new(Robot)];
    problems.extend(Maze::all().map(|maze| Box::new(maze) as Box<dyn Problem>));
    problems
}

/// A problem that has been found, and not yet compiled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Located {
    BuiltIn(String),
    /// A folder, the parts that the user names, or both.
    External(Option<PathBuf>, Box<Parts>),
}

impl Located {
    fn folder(folder: PathBuf) -> Self {
        Self::External(Some(folder), Box::default())
    }

    pub fn parts(&self) -> Parts {
        match self {
            Self::BuiltIn(_) => Parts::default(),
            Self::External(_, parts) => (**parts).clone(),
        }
    }

    /// The files and folders that it is made of.
    pub fn files(&self) -> Vec<PathBuf> {
        let Self::External(folder, parts) = self else {
            return Vec::new();
        };
        let others = [
            folder.clone(),
            parts.samples.clone(),
            parts.spec.as_ref().map(Into::into),
        ];
        parts
            .programs()
            .cloned()
            .chain(others.into_iter().flatten())
            .collect()
    }

    /// Whether both are one problem, by whatever paths.
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::External(Some(a), _), Self::External(Some(b), _)) => {
                a.canonicalize().ok() == b.canonicalize().ok()
            }
            _ => self == other,
        }
    }

    /// What to call it before it is opened.
    pub fn short_name(&self) -> String {
        match self {
            Self::BuiltIn(id) => id.clone(),
            Self::External(folder, parts) => match folder
                .as_ref()
                .or(parts.generators.first().map(|it| &it.path))
            {
                _ if parts.name.is_some() => parts.name.clone().unwrap_or_default(),
                Some(path) => (path.file_name().unwrap_or(path.as_os_str()))
                    .display()
                    .to_string(),
                None => parts.listed().first().map_or("spec", |it| it.0).into(),
            },
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Catalog {
    /// The user's clone of testcase-ac/testcase-ac.
    pub library: Option<PathBuf>,
}

impl Catalog {
    pub fn locate(&self, name: &str) -> Result<Located> {
        let address = Regex::new(r"(?i)^(?:(?:https?://)?(?:www\.)?(?:acmicpc\.net/problem|boj\.kr)/(\d+)(?:[/?#].*)?|(?:boj/?)?(\d+)/?)$").expect("a valid pattern");
        let is_folder = Layout::is_problem_folder(Path::new(name));
        let alias = ALIASES
            .iter()
            .find(|(alias, _)| alias.eq_ignore_ascii_case(name))
            .map(|(_, id)| *id);
        // A slash says that a folder is meant, even one named like a problem.
        let is_path = name.contains('/') && Path::new(name).is_dir();
        let number = alias
            .or_else(|| Some(address.captures(name)?.extract::<1>().1[0]))
            .filter(|_| !is_path);
        match number {
            Some(id) if built_in().iter().any(|problem| problem.about().id == id) => {
                Ok(Located::BuiltIn(id.to_owned()))
            }
            Some(number) if !is_folder => self.in_library(number).map(Located::folder),
            _ if Path::new(name).is_dir() => Ok(Located::folder(name.into())),
            _ => self.find(&["testcase", ""], name).map(Located::folder).ok_or_else(|| Error::usage(format!(
                "there is no problem `{name}`. Give a number such as 1726, `robot`, `maze`, or a problem folder; `banrye list` shows those built in"
            ))),
        }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.locate(name).is_ok()
    }

    /// The library's folder `name`, under the first of `places` that has one.
    fn find(&self, places: &[&str], name: &str) -> Option<PathBuf> {
        let library = self.library.as_ref()?;
        let mut folders = places.iter().map(|it| library.join(it).join(name));
        folders.find(|folder| folder.is_dir())
    }

    fn in_library(&self, number: &str) -> Result<PathBuf> {
        let Some(library) = &self.library else {
            return Err(Error::usage(format!(
                "problem {number} is not built in (`banrye list` shows those that are). For over 7,000 more, run\n\
                 \x20 git clone https://github.com/testcase-ac/testcase-ac\n\
                 and pass --library testcase-ac, or put library = \"testcase-ac\" in banrye.toml. `banrye new DIR` starts a folder of your own"
            )));
        };
        self.find(&["testcase/boj", "boj", ""], number).ok_or_else(|| {
            let library = library.display();
            Error::usage(format!(
                "the library {library} has no problem {number}. Check that it is a clone of https://github.com/testcase-ac/testcase-ac, \
                 or start a folder of your own with `banrye new DIR`"
            ))
        })
    }

    /// Compiles what `purpose` needs. `builder` is asked for only if there is something to compile.
    pub fn open<'b>(
        &self,
        located: &Located,
        builder: impl FnOnce() -> Result<&'b Builder>,
        purpose: Purpose,
        warm: bool,
    ) -> Result<Box<dyn Problem + 'b>> {
        let library = self.library.as_deref();
        let (folder, parts) = match located {
            Located::External(folder, parts) => (folder, parts),
            Located::BuiltIn(id) => {
                let problem = built_in().into_iter().find(|it| it.about().id == id);
                return Ok(problem.expect("it was located"));
            }
        };
        let builder = builder()?;
        let layout = match folder {
            Some(folder) => Layout::of_folder(folder, library, &builder.languages)?,
            None => Layout::of_parts(parts, library, &builder.languages)?,
        };
        Ok(Box::new(Folder::open(
            layout.with(parts)?,
            builder,
            purpose,
            warm,
        )?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_finds_the_problem() {
        for name in [
            "1726",
            "robot",
            "Robot",
            "BOJ1726",
            "https://www.acmicpc.net/problem/1726",
            "acmicpc.net/problem/1726/",
            "http://boj.kr/1726?x",
        ] {
            assert!(
                matches!(Catalog::default().locate(name), Ok(Located::BuiltIn(id)) if id == "1726"),
                "{name}"
            );
        }
        assert!(
            Catalog::default()
                .locate("1753")
                .unwrap_err()
                .to_string()
                .contains("git clone")
        );
    }
}
