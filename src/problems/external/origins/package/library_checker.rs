//! A problem of Library Checker, as its `generate.py` reads `info.toml`.
//! <https://github.com/yosupo06/library-checker-problems>

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::{Table, Value};

use super::super::super::parts::{Arguments, Entry, Facts, Input, Package, PackageFormat};
use super::super::super::parts::{Part, Parts, Role, TestFiles};
use super::reading::{MOST_GENERATORS, bad_value, declared, has_extension, malformed, time_limit};
use crate::error::Result;
use crate::model::{Demand, Expectation, Group, Suite, Verdict, Verdicts};
use crate::program::build::{Module, Supplement};
use crate::text;

const MEMORY_BYTES: u64 = 1 << 30;
const MAIN: &str = "correct.cpp";
/// Sources ask for `params.h`, `../params.h` and `../../params.h`, and find it from one of these.
const PARAMS_FOLDERS: [&str; 3] = ["params", "params/a", "params/a/b"];
const WA: Verdicts = Verdicts::NONE.with(Verdict::WrongAnswer);
/// Its own script sets no limit on memory, so a program that takes too much is slow there, or crashes.
const TLE: Verdicts = Verdicts::NONE
    .with(Verdict::TimeLimit)
    .with(Verdict::MemoryLimit);
const RE: Verdicts = Verdicts::NONE
    .with(Verdict::RuntimeError)
    .with(Verdict::MemoryLimit);

#[derive(Deserialize)]
struct Info {
    title: Option<String>,
    timelimit: f64,
    checker: Option<PathBuf>,
    verifier: Option<PathBuf>,
    tests: Vec<Tests>,
    #[serde(default)]
    solutions: Vec<Solution>,
    #[serde(default)]
    params: Table,
}

#[derive(Deserialize)]
struct Tests {
    name: PathBuf,
    number: u16,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Solution {
    name: String,
    expect: Option<String>,
    allow_wa: bool,
    allow_re: bool,
    allow_tle: bool,
    function: bool,
}

struct Reader<'a> {
    folder: &'a Path,
    file: PathBuf,
    /// What every program is built with.
    flags: Vec<String>,
    params: Supplement,
}

pub fn read(folder: &Path) -> Result<(Parts, Package)> {
    let file = folder.join("info.toml");
    let info: Info = toml::from_str(&text::read_text(&file)?)
        .map_err(|cause| malformed(&file, cause.to_string().trim_end()))?;
    let mut package = Package::new(PackageFormat::LibraryChecker);
    package.headers = common_folder(folder);
    package.suite.is_timed_by_clock = true;
    let mut flags = vec!["-std=gnu++17".to_owned()];
    flags.extend(
        package
            .headers
            .iter()
            .map(|common| format!("-I{}", common.display())),
    );
    let reader = Reader {
        folder,
        params: params_header(&info.params, &file)?,
        flags,
        file,
    };
    let mut parts = Parts::of(vec![
        reader.program(
            Role::Validator,
            info.verifier.unwrap_or("verifier.cpp".into()),
        ),
        reader.program(Role::Checker, info.checker.unwrap_or("checker.cpp".into())),
    ]);
    parts.facts = Facts {
        title: info.title,
        time: Some(time_limit(info.timelimit, &reader.file, "timelimit")?),
        memory_bytes: Some(MEMORY_BYTES),
        ..Facts::default()
    };
    for tests in &info.tests {
        reader.add_tests(tests, &mut package, &mut parts);
    }
    let main = Solution {
        name: MAIN.into(),
        ..Solution::default()
    };
    let others = info
        .solutions
        .iter()
        .filter(|solution| solution.name != MAIN);
    for solution in [&main].into_iter().chain(others) {
        package
            .entries
            .push(reader.entry(solution, &package.suite)?);
    }
    Ok((parts, package))
}

/// At the top of its repository, with `testlib.h` and `random.h`.
fn common_folder(folder: &Path) -> Option<PathBuf> {
    let folder = folder.canonicalize().ok()?;
    let mut places = folder.ancestors().map(|above| above.join("common"));
    places.find(|common| common.is_dir())
}

/// The header is made in each build's own folder, and not in the package.
fn params_header(params: &Table, file: &Path) -> Result<Supplement> {
    let mut header = String::new();
    for (name, value) in params {
        header += &match value {
            Value::Integer(number) => format!("#define {name} (long long){number}\n"),
            Value::Float(number) => format!("#define {name} {number:?}\n"),
            Value::String(text) => format!("#define {name} \"{text}\"\n"),
            _ => return Err(bad_value(file, name)),
        };
    }
    let in_folder = |folder: &str| Module {
        path: Path::new(folder).join("params.h"),
        text: header.clone(),
    };
    Ok(Supplement {
        text: None,
        files: PARAMS_FOLDERS.map(in_folder).into(),
        arguments: PARAMS_FOLDERS
            .map(|folder| format!("-iquote{folder}"))
            .into(),
    })
}

impl Reader<'_> {
    fn program(&self, role: Role, inside: impl AsRef<Path>) -> Part {
        let mut part = declared(role, self.folder.join(inside));
        if has_extension(&part.path, "cpp") {
            part.flags.clone_from(&self.flags);
            part.supplement = self.params.clone();
        }
        part
    }

    fn add_tests(&self, tests: &Tests, package: &mut Package, parts: &mut Parts) {
        let source = Path::new("gen").join(&tests.name);
        let is_saved = has_extension(&source, "in");
        let group = Group {
            name: "tests".into(),
            ..Group::default()
        };
        for seed in 0..tests.number {
            let stem = source.file_stem().unwrap_or_default();
            let name = format!("{}_{seed:02}", stem.display());
            let input = if is_saved {
                Input::File(
                    self.folder
                        .join(source.with_file_name(format!("{name}.in"))),
                )
            } else {
                Input::Printed {
                    generator: self.folder.join(&source),
                    arguments: vec![seed.to_string()],
                }
            };
            let files = TestFiles {
                input,
                answer: None,
                arguments: Arguments::default(),
                has_own_arguments: false,
            };
            package.add_test(name, &group, files);
        }
        if is_saved || tests.number == 0 {
            return;
        }
        parts
            .list
            .push(self.program(Role::SingleGenerator, &source));
        // One that makes a single test mostly takes no notice of its seed.
        if tests.number > 1 && parts.all(Role::Generator).count() < MOST_GENERATORS {
            parts.list.push(self.program(Role::Generator, &source));
        }
    }

    fn entry(&self, solution: &Solution, suite: &Suite) -> Result<Entry> {
        let mut program = self.program(Role::Reference, Path::new("sol").join(&solution.name));
        if solution.function {
            let grader = self.folder.join("grader");
            for path in text::files_under(&grader) {
                let text = text::read_text(&grader.join(&path))?;
                program.supplement.files.push(Module { path, text });
            }
            program.supplement.arguments.push("grader.cpp".into());
        }
        Ok(Entry {
            path: program.path.clone(),
            program,
            expectation: self.expectation(solution, suite)?,
        })
    }

    fn expectation(&self, solution: &Solution, suite: &Suite) -> Result<Expectation> {
        let expected = solution.expect.as_deref().filter(|word| !word.is_empty());
        let mut labels = vec![expected.unwrap_or("AC")];
        let (mut permitted, required) = match labels[0] {
            "AC" => (Verdicts::PASSED, Verdicts::ANY),
            "WA" => (WA, WA),
            "TLE" => (TLE, TLE),
            "RE" => (RE, RE),
            _ => return Err(bad_value(&self.file, "expect")),
        };
        let allowances = [
            (solution.allow_wa, "allow_wa", WA),
            (solution.allow_re, "allow_re", RE),
            (solution.allow_tle, "allow_tle", TLE),
        ];
        for (is_allowed, label, verdicts) in allowances {
            if is_allowed {
                labels.push(label);
                permitted = permitted.or(verdicts);
            }
        }
        let demand = Demand::new(suite.all(), permitted, required);
        Ok(Expectation::new(&labels.join(", "), vec![demand]))
    }
}
