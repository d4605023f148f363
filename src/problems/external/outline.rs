//! A problem whose origins are read and merged, and of which nothing is built yet.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::identity::Identity;
use super::origins::statement::{self, Statement, Told};
use super::origins::{folder, package, place, samples};
use super::parts::{Part, Parts, Purpose, Role, Saved, Test};
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::ProblemWarning;
use crate::program::build::Languages;
use crate::spec::InputModel;
use crate::text;

/// So many of a package's small tests, and of its others, show what its inputs are like.
const SMALL_EXAMPLES: usize = 30;
const LARGE_EXAMPLES: usize = 6;

/// Where a problem comes from: a folder, parts that are named or found, or both.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Recipe {
    pub folder: Option<PathBuf>,
    /// What `banrye.toml` calls a problem that has no folder.
    pub name: Option<String>,
    pub parts: Parts,
    /// The files beside which some of those were found.
    pub solutions: Vec<PathBuf>,
}

pub struct Outline {
    pub folder: Option<PathBuf>,
    pub name: Option<String>,
    /// A folder's. That of loose parts depends on which of them pass their trials.
    pub identity: Option<Identity>,
    pub parts: Parts,
    pub tests: Vec<Test>,
    pub statement: Option<Statement>,
    pub testlib: Option<PathBuf>,
}

impl Outline {
    pub fn of(recipe: &Recipe, library: Option<&Path>, languages: &Languages) -> Result<Self> {
        let mut outline = Self {
            folder: recipe.folder.clone(),
            name: recipe.name.clone(),
            identity: None,
            parts: recipe.parts.clone(),
            tests: Vec::new(),
            statement: None,
            testlib: None,
        };
        if let Some(folder) = &recipe.folder {
            let group = recipe.parts.group.as_deref();
            let own = match package::format_of(folder) {
                Some(format) => package::read(folder, format, group, languages)?,
                None => folder::read(folder, library, languages)?,
            };
            outline.identity = Some(Identity::of_folder(folder, &own, library)?);
            outline.parts = outline.parts.or(own);
        }
        if outline.parts.group.is_some() && !outline.is_package() {
            return Err(Error::Usage(message!("group-needs-package")));
        }
        outline.testlib = outline.find_testlib(library);
        outline.take_examples();
        outline.read_samples()?;
        outline.read_spec()?;
        Ok(outline)
    }

    /// In a Kattis package each program has its own copy, which may well be a changed one.
    fn find_testlib(&self, library: Option<&Path>) -> Option<PathBuf> {
        if let Some(package) = &self.parts.package {
            return Some(package.headers.as_ref()?.join(place::TESTLIB))
                .filter(|own| own.is_file());
        }
        let programs = self.parts.programs().map(|part| &part.path);
        let mut starts = self.folder.iter().chain(programs);
        starts.find_map(|start| place::find_testlib(start, library))
    }

    /// Adds some of a package's chosen tests to `tests`, evenly over their sizes.
    pub fn take_examples(&mut self) {
        let Some(package) = &self.parts.package else {
            return;
        };
        let mut twins = HashSet::new();
        let mut all = Vec::new();
        for (test, files) in package.suite.tests.iter().zip(&package.files) {
            if let Some(input) = files.input_file().filter(|_| test.is_chosen)
                && twins.insert(test.twin)
            {
                all.push(Test {
                    input: Saved::File(input.clone()),
                    answer: files.answer.clone().map(Saved::File),
                });
            }
        }
        self.tests
            .retain(|known| all.iter().all(|test| test.input != known.input));
        all.sort_by_cached_key(|test| test.input.bytes());
        let is_small = |test: &Test| test.input.bytes() <= InputModel::SAMPLE_BYTES as u64;
        let (small, large) = all.split_at(all.partition_point(is_small));
        for (tests, most) in [(small, SMALL_EXAMPLES), (large, LARGE_EXAMPLES)] {
            let step = tests.len().div_ceil(most).max(1);
            self.tests.extend(tests.iter().step_by(step).cloned());
        }
    }

    pub fn is_package(&self) -> bool {
        self.parts.package.is_some()
    }

    fn read_samples(&mut self) -> Result<()> {
        for part in Vec::from_iter(self.parts.all(Role::Samples).cloned()) {
            let (tests, said) = samples::read(&part)?;
            let (facts, is_interactive) = (said.facts.clone(), said.facts.is_interactive);
            self.parts = std::mem::take(&mut self.parts).or(said);
            self.parts.facts = facts.or(self.parts.facts.clone());
            let has_interactor = self.parts.has(Role::Interactor);
            if is_interactive && !has_interactor {
                return Err(Error::Usage(message!("needs-interactor", file = part.path)));
            }
            // What CPH saves of an interactive problem are dialogues.
            if !(has_interactor && part.is_prob()) {
                self.tests.extend(tests);
            }
        }
        Ok(())
    }

    fn read_spec(&mut self) -> Result<()> {
        let Some(part) = self.parts.first(Role::Spec).cloned() else {
            return Ok(());
        };
        let mut statement = match Statement::read(&part, &self.tests) {
            Ok(statement) => statement,
            // The samples still make a problem, and nobody asked for this statement.
            Err(Error::Usage(why)) if statement::is_found(&part) && !self.tests.is_empty() => {
                self.set_aside(Role::Spec, message!("flaw-not-understood", why));
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        if let Some(misfit) = self.first_misfit(&statement)? {
            let are_samples_shared = self
                .parts
                .all(Role::Samples)
                .all(|samples| samples.is_shared);
            if part.is_shared == are_samples_shared {
                return Err(Error::Usage(message!("correct-spec-or-sample", misfit)));
            }
            let role = if part.is_shared {
                Role::Spec
            } else {
                Role::Samples
            };
            self.set_aside(role, message!("flaw-of-another-problem", misfit));
            if role == Role::Spec {
                return Ok(());
            }
            self.tests.clear();
        }
        self.parts.warnings.append(&mut statement.warnings);
        if let Some(told) = &statement.told {
            self.take(told);
        }
        self.statement = Some(statement);
        Ok(())
    }

    /// What a statement says beside its spec. Its samples count where there are no others.
    fn take(&mut self, told: &Told) {
        if self.tests.is_empty() {
            self.tests = told.samples.clone();
        }
        let answers = self
            .tests
            .iter()
            .filter_map(|test| test.answer.as_ref()?.read_answer().ok());
        let mut answers = answers.peekable();
        let may_have_decimals =
            answers.peek().is_none() || answers.any(|answer| answer.contains('.'));
        let has_checker = self.parts.has(Role::Checker);
        let (stated, facts) = (told.facts(may_have_decimals), &mut self.parts.facts);
        facts.time = stated.time.or(facts.time);
        facts.memory_bytes = stated.memory_bytes.or(facts.memory_bytes);
        facts.comparison = facts.comparison.or(stated.comparison);
        facts.has_many_answers |= stated.has_many_answers;
        if !has_checker && facts.comparison.tolerance.is_none() {
            let sentence = told.judging.several_answers.clone();
            self.parts
                .warnings
                .extend(sentence.map(ProblemWarning::SeveralAnswers));
        }
    }

    fn first_misfit(&self, statement: &Statement) -> Result<Option<Message>> {
        for test in &self.tests {
            if let Err(why) = statement.model.spec().clean(&test.input.read_input()?) {
                return Ok(Some(message!(
                    "sample-does-not-fit",
                    sample = test.input.name(),
                    why
                )));
            }
        }
        Ok(None)
    }

    fn set_aside(&mut self, role: Role, flaw: Message) {
        let warning = self.parts.first(role).map(|part| ProblemWarning::SetAside {
            part: part.name(),
            flaw,
        });
        self.parts.warnings.extend(warning);
        self.parts.list.retain(|part| part.role != role);
    }

    /// Whether `part` may belong to another solution, while the samples are this one's own.
    pub fn may_be_anothers(&self, part: &Part) -> bool {
        let are_samples_own = self
            .parts
            .all(Role::Samples)
            .any(|samples| !samples.is_shared);
        part.is_shared && are_samples_own && !self.tests.is_empty()
    }

    pub fn is_interactive(&self) -> bool {
        self.parts.has(Role::Interactor)
    }

    /// Whether inputs come from anything but fixed tests.
    pub fn makes_inputs(&self) -> bool {
        self.parts.has(Role::Spec) || self.parts.has(Role::Generator)
    }

    pub fn has_fixed_inputs(&self) -> bool {
        !self.tests.is_empty()
            || self.parts.has(Role::SingleGenerator)
            || self.parts.facts.has_no_input
    }

    /// Whether its interactor holds a secret of its own, for want of any input.
    pub fn is_played_without_input(&self) -> bool {
        self.is_interactive() && !self.makes_inputs() && !self.has_fixed_inputs()
    }

    pub fn has_inputs(&self) -> bool {
        self.makes_inputs() || self.has_fixed_inputs() || self.is_interactive()
    }

    /// Fails if it lacks a reference, or a source of inputs, and `purpose` needs that.
    pub fn check_whole(&self, purpose: Purpose) -> Result<()> {
        let is_in_library = self.parts.facts.is_in_library;
        let needs_reference = match purpose {
            Purpose::Solve => true,
            // A library's checker counts on the answer.
            Purpose::Judge => is_in_library && !self.is_interactive(),
            _ => false,
        };
        let needs_inputs = !matches!(purpose, Purpose::Solve | Purpose::Validate);
        let (own, option) = if needs_reference && !self.parts.has(Role::Reference) {
            (message!("lacking-reference"), message!("give-reference"))
        } else if needs_inputs && !self.has_inputs() {
            (message!("lacking-inputs"), message!("give-inputs"))
        } else {
            return Ok(());
        };
        let mut message = match self.folder.as_deref().map(Path::display) {
            Some(folder) if is_in_library => message!("library-folder-lacks", folder, own, option),
            Some(folder) => message!("folder-lacks", folder, own, option),
            None => message!("problem-not-whole", option),
        };
        for warning in &self.parts.warnings {
            if let ProblemWarning::SetAside { part, flaw } = warning {
                message = message.above(message!("part-and-flaw", part, flaw));
            }
        }
        Err(Error::Usage(message))
    }

    /// Changes when a part or a test does, but for what a program's source reads in.
    pub fn digest(&self) -> String {
        let mut hasher = blake3::Hasher::new();
        let said = format!(
            "{:?} {:?} {:?}",
            self.parts.list, self.parts.facts, self.tests
        );
        hasher.update(said.as_bytes());
        let tests = self
            .tests
            .iter()
            .flat_map(|test| [&test.input].into_iter().chain(&test.answer));
        let others = self
            .parts
            .list
            .iter()
            .filter(|part| part.role != Role::Samples);
        for file in others
            .map(|part| &part.path)
            .chain(tests.filter_map(|saved| saved.file()))
        {
            hasher.update(blake3::hash(&text::read_file(file).unwrap_or_default()).as_bytes());
        }
        hasher.finalize().to_string()
    }
}
