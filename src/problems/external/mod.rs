//! A `Problem` made of outside programs: generators, references, a validator and a checker.

mod checker;
mod helper;
mod layout;
mod session;
pub mod template;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};

use rayon::prelude::*;

pub use layout::{Layout, LoosePrograms};

use crate::error::{Error, Result};
use crate::model::{
    Abilities, About, Extent, Family, Plan, Problem, ProblemWarning, Scale, Session, Shrinker,
    Simplify, Size, Stopped,
};
use crate::program::build::Builder;
use crate::spec::{self, Structure};
use helper::{Helper, Role};
use layout::Part;

/// The family of the inputs that do not depend on a seed.
const FIXED: &str = "fixed";
/// What the structure is inferred from.
const SAMPLES: u64 = 24;
const SAMPLE_BYTES: usize = 4 << 20;
/// A generator's outputs are told apart up to this many, which bounds the memory.
const MOST_TRACKED: u64 = 20_000;

const SCALE: Scale = Scale {
    unit: "token",
    bands: [8, 64, 1000, 100_000],
    shrink_runs: 60_000,
};

/// Which programs a command needs, so that no other is compiled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Describe,
    Validate,
    Solve,
    Judge,
}

pub struct Folder {
    layout: Layout,
    fixed: Vec<Fixed>,
    generators: Vec<Generator>,
    /// The first answers. A second, if there is one, must agree before anyone is accused.
    references: Vec<Helper>,
    validator: Option<Helper>,
    checker: Option<Helper>,
    samples: OnceLock<Vec<String>>,
}

struct Fixed {
    input: FixedInput,
    answer: Option<PathBuf>,
}

enum FixedInput {
    File(PathBuf),
    Printed(Box<Helper>),
    /// Of a problem that has no input.
    Empty,
}

struct Generator {
    helper: Helper,
    family: String,
    /// How many inputs it made, and their distinct hashes.
    made: Mutex<(u64, HashSet<blake3::Hash>)>,
}

impl Folder {
    pub fn open(layout: Layout, builder: &Builder, purpose: Purpose, warm: bool) -> Result<Self> {
        let singles: Vec<Part> = layout
            .singles
            .iter()
            .map(|(part, _)| part.clone())
            .collect();
        let groups: [(Role, &[Part], Purpose); 5] = [
            (
                Role::Validator,
                layout.validator.as_slice(),
                Purpose::Validate,
            ),
            (Role::Checker, layout.checker.as_slice(), Purpose::Solve),
            (
                Role::Reference,
                &layout.references[..layout.references.len().min(2)],
                Purpose::Solve,
            ),
            (Role::Generator, &layout.generators, Purpose::Judge),
            (Role::SingleGenerator, &singles, Purpose::Judge),
        ];
        let needed = groups.iter().filter(|(_, _, from)| purpose >= *from);
        let parts: Vec<_> = needed
            .flat_map(|(role, parts, _)| parts.iter().map(|part| (*role, part)))
            .collect();
        let built: Vec<Result<Helper>> = parts
            .par_iter()
            .map(|(role, part)| Helper::build(*role, part, &layout, builder, warm))
            .collect();
        let mut layout = layout.clone();
        let (mut references, mut helpers) = (Vec::new(), Vec::new());
        let mut unbuilt = Vec::new();
        for ((role, _), helper) in parts.iter().zip(built) {
            match (role, helper) {
                (Role::Reference, Ok(helper)) => references.push(helper),
                (Role::Reference, Err(error @ (Error::Problem { .. } | Error::Usage(_)))) => {
                    unbuilt.push(error)
                }
                (_, helper) => helpers.push(helper?),
            }
        }
        if let Some(error) = unbuilt.first() {
            if references.is_empty() {
                return Err(error.clone());
            }
            layout
                .warnings
                .push(ProblemWarning::UnusedReference(error.clone()));
        }

        let mut of = |role: Role| {
            helpers
                .extract_if(.., |helper| helper.role == role)
                .collect::<Vec<_>>()
        };
        let files = layout
            .tests
            .iter()
            .map(|(file, answer)| (FixedInput::File(file.clone()), answer));
        let printed = of(Role::SingleGenerator)
            .into_iter()
            .map(|helper| FixedInput::Printed(helper.into()))
            .zip(layout.singles.iter().map(|(_, answer)| answer));
        let empty = layout.has_no_input.then_some((FixedInput::Empty, &None));
        let generator = |helper: Helper| Generator {
            family: helper.part.stem(),
            helper,
            made: Mutex::default(),
        };
        Ok(Self {
            fixed: files
                .chain(printed)
                .chain(empty)
                .map(|(input, answer)| Fixed {
                    input,
                    answer: answer.clone(),
                })
                .collect(),
            generators: of(Role::Generator).into_iter().map(generator).collect(),
            validator: of(Role::Validator).pop(),
            checker: of(Role::Checker).pop(),
            references,
            samples: OnceLock::new(),
            layout,
        })
    }

    /// Generated inputs first, since they vary the most. A helper's failure only means fewer.
    fn draw_samples(&self) -> Vec<String> {
        let Ok(mut session) = self.session() else {
            return Vec::new();
        };
        let fixed = self.fixed.len() as u64;
        let mut samples: Vec<String> = Vec::new();
        for index in (fixed..fixed + SAMPLES).chain(0..fixed.min(SAMPLES)) {
            if samples.len() >= 6 && samples.iter().map(String::len).sum::<usize>() > SAMPLE_BYTES {
                break;
            }
            if let Ok(Some(case)) = session.generate(&Plan::new(u64::MAX, None), index) {
                samples.push(case.input);
            }
        }
        samples
    }
}

impl Problem for Folder {
    fn about(&self) -> About<'_> {
        About {
            id: &self.layout.id,
            title: &self.layout.title,
            limits: self.layout.limits,
            scale: SCALE,
            validates: self.layout.validator.is_some(),
        }
    }

    fn families(&self) -> Vec<Family> {
        let fixed = Family {
            name: FIXED.into(),
            description: "the fixed tests and single generators".into(),
        };
        let generated = self.layout.generators.iter().map(|part| Family {
            name: part.stem(),
            description: part.path.display().to_string(),
        });
        let has_fixed = self.layout.has_no_input
            || !self.layout.tests.is_empty()
            || !self.layout.singles.is_empty();
        has_fixed
            .then_some(fixed)
            .into_iter()
            .chain(generated)
            .collect()
    }

    fn check_plan(&self, plan: &Plan) -> Result<()> {
        let names: Vec<String> = self
            .families()
            .into_iter()
            .map(|family| family.name)
            .collect();
        if plan.max_size.is_some() {
            return Err(Error::usage(
                "this problem's generators choose their own sizes. Leave out --size and --max-size",
            ));
        }
        match &plan.family {
            Some(name) if !names.contains(name) => Err(Error::usage(format!(
                "there is no family `{name}`. Choose one of: {}",
                names.join(", ")
            ))),
            _ => Ok(()),
        }
    }

    fn session(&self) -> Result<Box<dyn Session + '_>> {
        Ok(Box::new(session::FolderSession::new(self)?))
    }

    fn extent(&self, input: &str) -> Extent {
        Extent(vec![input.split_ascii_whitespace().count() as u64])
    }

    fn abilities(&self) -> Abilities<'_> {
        Abilities::default()
    }

    fn warnings(&self) -> Vec<ProblemWarning> {
        let mut warnings = self.layout.warnings.clone();
        warnings.extend(self.generators.iter().filter_map(Generator::repeats));
        warnings
    }
}

impl Simplify for Folder {
    fn size(&self, input: &str) -> Size {
        spec::size(input)
    }

    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        let mut samples = self.samples.get_or_init(|| self.draw_samples()).clone();
        samples.push(shrinker.best().to_owned());
        Structure::infer(&samples).simplify(shrinker, self.about().validates)
    }
}

impl Generator {
    fn record(&self, input: &str) {
        let (count, distinct) = &mut *self.made.lock().expect("no holder panics");
        if *count < MOST_TRACKED {
            *count += 1;
            distinct.insert(blake3::hash(input.as_bytes()));
        }
    }

    fn repeats(&self) -> Option<ProblemWarning> {
        let (runs, distinct) = &*self.made.lock().expect("no holder panics");
        let (path, distinct, runs) = (self.helper.part.path.clone(), distinct.len() as u64, *runs);
        let warning = ProblemWarning::RepeatingGenerator {
            path,
            distinct,
            runs,
        };
        (runs >= 10 && distinct * 2 < runs).then_some(warning)
    }
}
