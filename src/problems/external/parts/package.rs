//! What a setter's package has beside its parts: its tests, and its submissions with their verdicts.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::part::Part;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Comparison, Expectation, Group, Suite, SuiteTest};

#[derive(Debug, Clone, PartialEq)]
pub struct Package {
    pub format: PackageFormat,
    pub suite: Suite,
    /// One for each test of the suite.
    pub files: Vec<TestFiles>,
    /// Those of the subtasks that have no test yet, whose inputs are legal all the same.
    pub empty_groups: Vec<Arguments>,
    pub entries: Vec<Entry>,
    /// Submissions that banrye cannot run, each with the reason.
    pub left_out: Vec<(PathBuf, Message)>,
    /// How the time limit follows from the submissions, where none is stated.
    pub inference: Option<Inference>,
    /// The folder of the headers that its programs share.
    pub headers: Option<PathBuf>,
    /// The one that the user has named.
    pub group: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PackageFormat {
    Kattis,
    Polygon,
    LibraryChecker,
}

#[derive(Debug, Clone, PartialEq)]
pub struct TestFiles {
    pub input: Input,
    /// Without one, the first reference gives it.
    pub answer: Option<PathBuf>,
    pub arguments: Arguments,
    /// They are not those of its folder, which a new test there would get.
    pub has_own_arguments: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    File(PathBuf),
    Printed {
        generator: PathBuf,
        arguments: Vec<String>,
    },
}

/// How one test is validated and judged.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Arguments {
    pub validators: ValidatorArguments,
    /// Of the checker or the interactor.
    pub checker: Vec<String>,
    /// Where there is neither.
    pub comparison: Comparison,
}

/// By the path of a validator. One that is not listed gets none.
pub type ValidatorArguments = BTreeMap<PathBuf, Vec<String>>;

/// One of its submissions.
#[derive(Debug, Clone, PartialEq)]
pub struct Entry {
    /// Its file, or the folder of its files.
    pub path: PathBuf,
    /// As it would serve for a reference.
    pub program: Part,
    pub expectation: Expectation,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Inference {
    pub multiplier: f64,
    /// The limit is a multiple of this many seconds.
    pub resolution: f64,
}

impl Inference {
    pub fn limit(self, slowest: Duration) -> Duration {
        let steps = (slowest.as_secs_f64() * self.multiplier / self.resolution).ceil();
        Duration::from_secs_f64(steps.max(1.0) * self.resolution)
    }
}

impl PackageFormat {
    pub const ALL: [Self; 3] = [Self::Kattis, Self::Polygon, Self::LibraryChecker];

    /// In reports.
    pub fn id(self) -> &'static str {
        match self {
            Self::Kattis => "kattis",
            Self::Polygon => "polygon",
            Self::LibraryChecker => "library-checker",
        }
    }

    /// The file that describes the problem.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Kattis => "problem.yaml",
            Self::Polygon => "problem.xml",
            Self::LibraryChecker => "info.toml",
        }
    }
}

impl TestFiles {
    pub fn input_file(&self) -> Option<&PathBuf> {
        match &self.input {
            Input::File(path) => Some(path),
            Input::Printed { .. } => None,
        }
    }

    /// None for an input that has not been made.
    pub fn bytes(&self) -> u64 {
        let metadata = self.input_file().and_then(|file| file.metadata().ok());
        metadata.map_or(0, |metadata| metadata.len())
    }
}

impl Arguments {
    pub fn judges_like(&self, other: &Self) -> bool {
        self.checker == other.checker && self.comparison == other.comparison
    }
}

impl Package {
    pub fn new(format: PackageFormat) -> Self {
        Self {
            format,
            suite: Suite::default(),
            files: Vec::new(),
            empty_groups: Vec::new(),
            entries: Vec::new(),
            left_out: Vec::new(),
            inference: None,
            headers: None,
            group: None,
        }
    }

    /// A `group` is added with its first test.
    pub fn add_test(&mut self, name: String, group: &Group, files: TestFiles) {
        let groups = &mut self.suite.groups;
        let known = groups.iter().position(|own| own.name == group.name);
        let group = known.unwrap_or_else(|| {
            groups.push(group.clone());
            groups.len() - 1
        });
        self.suite.tests.push(SuiteTest {
            name,
            group,
            twin: self.files.len(),
            is_chosen: true,
        });
        self.files.push(files);
    }

    /// Subtasks share tests by links.
    pub fn find_twins(&mut self) {
        let real = |file: &Path| file.canonicalize().ok();
        let mut first_with = HashMap::new();
        for (at, own) in self.files.iter().enumerate() {
            let Some(input) = own.input_file().and_then(|file| real(file)) else {
                continue;
            };
            let files = (input, own.answer.as_deref().and_then(real));
            let first = *first_with.entry(files).or_insert(at);
            if self.files[first].arguments.judges_like(&own.arguments) {
                self.suite.tests[at].twin = first;
            }
        }
    }

    /// `name` is a group's, or that of a folder of tests.
    pub fn choose_group(&mut self, name: &str) -> Result<()> {
        let name = name.trim_start_matches("data/").trim_end_matches('/');
        let folders = [format!("{name}/"), format!("secret/{name}/")];
        let Suite { tests, groups, .. } = &mut self.suite;
        for test in tests.iter_mut() {
            test.is_chosen = groups[test.group].name == name
                || folders.iter().any(|folder| test.name.starts_with(folder));
        }
        if !tests.iter().any(|test| test.is_chosen) {
            let groups = Message::listed(groups.iter().map(|group| &group.name));
            return Err(Error::Usage(message!("no-such-group", name, groups)));
        }
        self.empty_groups.clear();
        self.group = Some(name.to_owned());
        Ok(())
    }

    /// The chosen tests that say what a new input may be, the last first, as that is mostly of the
    /// widest subtask. Samples often have looser arguments than any real test.
    fn models(&self) -> Vec<usize> {
        let mut tests = self.suite.secret();
        tests.retain(|test| self.suite.tests[*test].is_chosen);
        if tests.is_empty() {
            tests = self.suite.chosen();
        }
        tests.reverse();
        tests
    }

    /// The test whose arguments judge a new input, and beside which a new test belongs.
    pub fn model_test(&self) -> usize {
        self.models()[0]
    }

    /// Keeps to the chosen tests that are validated and judged as a new one beside the last would be.
    pub fn choose_for_new_tests(&mut self) -> Result<()> {
        let mut usual = self
            .models()
            .into_iter()
            .filter(|test| !self.files[*test].has_own_arguments);
        let model = usual
            .next()
            .ok_or(Error::Usage(message!("no-place-for-tests")))?;
        self.empty_groups.clear();
        let (group, arguments) = (self.suite.tests[model].group, &self.files[model].arguments);
        for (test, files) in self.suite.tests.iter_mut().zip(&self.files) {
            test.is_chosen &=
                test.group == group && !files.has_own_arguments && files.arguments == *arguments;
        }
        Ok(())
    }

    /// A new input is legal if it is so under one of these.
    pub fn validator_arguments(&self) -> Vec<ValidatorArguments> {
        let judging = &self.files[self.model_test()].arguments;
        let mut distinct = Vec::new();
        let of_tests = self
            .models()
            .into_iter()
            .map(|test| &self.files[test].arguments);
        for own in self.empty_groups.iter().rev().chain(of_tests) {
            if own.judges_like(judging) && !distinct.contains(&own.validators) {
                distinct.push(own.validators.clone());
            }
        }
        distinct
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inferred_limit_is_rounded_up_to_at_least_one_step() {
        let limit = |multiplier, resolution, millis| {
            let inference = Inference {
                multiplier,
                resolution,
            };
            inference.limit(Duration::from_millis(millis)).as_millis()
        };
        assert_eq!(limit(5.0, 1.0, 0), 1000);
        assert_eq!(limit(5.0, 1.0, 410), 3000);
        assert_eq!(limit(2.0, 0.25, 410), 1000);
    }
}
