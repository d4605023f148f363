//! Name, number, address or folder → `Problem`.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::Problem;
use crate::problems::external::origins::folder::is_problem_folder;
use crate::problems::external::origins::package;
use crate::problems::external::{Facts, Outline, Package, Parts, Recipe, Role};
use crate::problems::maze::Maze;
use crate::problems::robot::Robot;
use crate::program::build::Languages;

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

/// A problem that has been found, and not yet read.
#[derive(Debug, Clone, PartialEq)]
pub enum Located {
    BuiltIn(String),
    External(Box<Recipe>),
}

/// A problem that has been read, and not yet compiled.
pub enum Resolved {
    BuiltIn(Box<dyn Problem>),
    External(Box<Outline>),
}

impl From<Recipe> for Located {
    fn from(recipe: Recipe) -> Self {
        Self::External(recipe.into())
    }
}

impl Located {
    fn folder(folder: PathBuf) -> Self {
        Self::from(Recipe {
            folder: Some(folder),
            ..Recipe::default()
        })
    }

    pub fn is_package(&self) -> bool {
        let Self::External(recipe) = self else {
            return false;
        };
        recipe
            .folder
            .as_deref()
            .and_then(package::format_of)
            .is_some()
    }

    /// Those that are named or found, and not a folder's own.
    pub fn parts(&self) -> Parts {
        match self {
            Self::BuiltIn(_) => Parts::default(),
            Self::External(recipe) => recipe.parts.clone(),
        }
    }

    /// The files and folders that it is made of.
    pub fn files(&self) -> Vec<PathBuf> {
        match self {
            Self::BuiltIn(_) => Vec::new(),
            Self::External(recipe) => recipe
                .parts
                .paths()
                .chain(&recipe.folder)
                .cloned()
                .collect(),
        }
    }

    /// Whether both are one problem, by whatever paths.
    pub fn is(&self, other: &Self) -> bool {
        let (Self::External(own), Self::External(other)) = (self, other) else {
            return self == other;
        };
        match (&own.folder, &other.folder) {
            (Some(own), Some(other)) => own.canonicalize().ok() == other.canonicalize().ok(),
            (None, None) => own.name == other.name && own.parts == other.parts,
            _ => false,
        }
    }

    /// What to call it before it is opened.
    pub fn short_name(&self) -> String {
        let recipe = match self {
            Self::BuiltIn(id) => return id.clone(),
            Self::External(recipe) => recipe,
        };
        let generator = recipe.parts.first(Role::Generator).map(|part| &part.path);
        match (&recipe.name, recipe.folder.as_ref().or(generator)) {
            (Some(name), _) => name.clone(),
            (None, Some(path)) => path
                .file_name()
                .unwrap_or(path.as_os_str())
                .display()
                .to_string(),
            (None, None) => recipe
                .parts
                .list
                .first()
                .map_or("spec", |part| part.role.option())
                .into(),
        }
    }
}

impl Resolved {
    pub fn package(&self) -> Option<&Package> {
        match self {
            Self::BuiltIn(_) => None,
            Self::External(outline) => outline.parts.package.as_ref(),
        }
    }

    /// What a submission's build depends on, so that it need not wait for the problem's own.
    pub fn facts(&self) -> Facts {
        match self {
            Self::BuiltIn(problem) => {
                let limits = problem.about().limits;
                Facts {
                    time: Some(limits.time),
                    memory_bytes: Some(limits.memory_bytes),
                    output_bytes: Some(limits.output_bytes),
                    has_allowances: Some(limits.has_allowances),
                    ..Facts::default()
                }
            }
            Self::External(outline) => Facts {
                is_interactive: outline.is_interactive(),
                ..outline.parts.facts.clone()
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
        let is_package = package::format_of(Path::new(name)).is_some();
        let is_folder = is_package || is_problem_folder(Path::new(name));
        let alias = ALIASES
            .iter()
            .find(|(alias, _)| alias.eq_ignore_ascii_case(name))
            .map(|(_, id)| *id);
        // A slash says that a folder is meant, even one named like a problem.
        let is_path = is_package || name.contains('/') && Path::new(name).is_dir();
        let number = alias
            .or_else(|| Some(address.captures(name)?.extract::<1>().1[0]))
            .filter(|_| !is_path);
        match number {
            Some(id) if built_in().iter().any(|problem| problem.about().id == id) => {
                Ok(Located::BuiltIn(id.to_owned()))
            }
            Some(number) if !is_folder => self.in_library(number).map(Located::folder),
            _ if Path::new(name).is_dir() => Ok(Located::folder(name.into())),
            _ => self
                .find(&["testcase", ""], name)
                .map(Located::folder)
                .ok_or_else(|| Error::Usage(message!("no-such-problem", name))),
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
            return Err(Error::Usage(message!("needs-library", number)));
        };
        self.find(&["testcase/boj", "boj", ""], number)
            .ok_or_else(|| {
                let library = library.display();
                Error::Usage(message!("not-in-library", library, number))
            })
    }

    /// `languages` is asked for only if the problem is not built in.
    pub fn resolve<'l>(
        &self,
        located: &Located,
        languages: impl FnOnce() -> Result<&'l Languages>,
    ) -> Result<Resolved> {
        Ok(match located {
            Located::BuiltIn(id) => {
                let problem = built_in()
                    .into_iter()
                    .find(|problem| problem.about().id == id);
                Resolved::BuiltIn(problem.expect("it was located"))
            }
            Located::External(recipe) => Resolved::External(
                Outline::of(recipe, self.library.as_deref(), languages()?)?.into(),
            ),
        })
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
                .contains("banrye library")
        );
    }
}
