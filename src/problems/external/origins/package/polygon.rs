//! A Polygon package, by its `problem.xml`. A standard one has no generated tests and no answers, and
//! those are made as its `doall.sh` would.

use std::path::{Path, PathBuf};

use regex_lite::Regex;
use roxmltree::{Document, Node};

use super::super::super::parts::{Arguments, Entry, Facts, Input, Package, PackageFormat};
use super::super::super::parts::{Part, Parts, Role, TestFiles};
use super::reading::{MOST_GENERATORS, bad_value, declared, malformed, time_limit, unsupported};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Demand, Expectation, Group, Magnitude, NamedFiles, Suite, Verdict, Verdicts};
use crate::program::build::Languages;
use crate::text;

const TESTSET: &str = "tests";
const WA: Verdicts = Verdicts::NONE.with(Verdict::WrongAnswer);
const TL: Verdicts = Verdicts::NONE.with(Verdict::TimeLimit);
const ML: Verdicts = Verdicts::NONE.with(Verdict::MemoryLimit);

struct Reader<'a> {
    folder: &'a Path,
    file: PathBuf,
    root: Node<'a, 'a>,
    languages: &'a Languages,
}

pub fn read(folder: &Path, languages: &Languages) -> Result<(Parts, Package)> {
    let file = folder.join("problem.xml");
    let text = text::read_text(&file)?;
    let document = Document::parse(&text).map_err(|cause| malformed(&file, cause.to_string()))?;
    let reader = Reader {
        folder,
        file,
        root: document.root_element(),
        languages,
    };
    reader.refuse_unsupported()?;
    let testsets = under(reader.root, "judging/testset");
    let main = testsets
        .iter()
        .find(|own| own.attribute("name") == Some(TESTSET));
    let testset = *main
        .or(testsets.first())
        .ok_or_else(|| bad_value(&reader.file, "testset"))?;
    let mut parts = Parts {
        facts: reader.facts(testset)?,
        ..Parts::default()
    };
    let assets = [
        (Role::Validator, "assets/validators/validator"),
        (Role::Checker, "assets/checker"),
        (Role::Interactor, "assets/interactor"),
    ];
    for (role, place) in assets {
        for asset in under(reader.root, place) {
            parts.list.push(reader.program(role, asset)?);
        }
    }
    let mut package = Package::new(PackageFormat::Polygon);
    package.headers = folder.join("files").canonicalize().ok();
    reader.add_tests(testset, &mut package, &mut parts)?;
    reader.add_generators(testset, &mut parts);
    reader.add_solutions(&mut package)?;
    Ok((parts, package))
}

/// The elements at `path`, such as `judging/testset`.
fn under<'a>(node: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    let mut nodes = vec![node];
    for name in path.split('/') {
        let children = nodes.iter().flat_map(Node::children);
        nodes = children.filter(|child| child.has_tag_name(name)).collect();
    }
    nodes
}

impl<'a> Reader<'a> {
    fn refuse_unsupported(&self) -> Result<()> {
        let judging = under(self.root, "judging");
        if judging
            .iter()
            .any(|own| own.attribute("run-count").is_some_and(|count| count != "1"))
        {
            return Err(unsupported(&self.file, message!("feature-multi-pass")));
        }
        if !under(self.root, "assets/scorer").is_empty() {
            return Err(unsupported(&self.file, message!("feature-grader")));
        }
        let users = under(self.root, "files/resources/file/assets/asset");
        if users
            .iter()
            .any(|own| own.attribute("name") == Some("solution"))
        {
            return Err(unsupported(&self.file, message!("feature-included-files")));
        }
        Ok(())
    }

    fn text(&self, node: Node<'a, 'a>, name: &str) -> Result<&'a str> {
        let own = under(node, name).first().and_then(Node::text);
        own.map(str::trim)
            .ok_or_else(|| bad_value(&self.file, name))
    }

    fn number(&self, node: Node<'a, 'a>, name: &str) -> Result<u64> {
        self.text(node, name)?
            .parse()
            .map_err(|_| bad_value(&self.file, name))
    }

    fn facts(&self, testset: Node<'a, 'a>) -> Result<Facts> {
        let names = under(self.root, "names/name");
        let english = names
            .iter()
            .find(|name| name.attribute("language") == Some("english"));
        let judging = testset.parent_element();
        let file = |key, stream| {
            let name = judging?.attribute(key)?;
            (!name.is_empty() && name != stream).then(|| name.to_owned())
        };
        let seconds = self.number(testset, "time-limit")? as f64 / 1000.0;
        Ok(Facts {
            title: english
                .or(names.first())
                .and_then(|name| name.attribute("value"))
                .map(Into::into),
            time: Some(time_limit(seconds, &self.file, "time-limit")?),
            memory_bytes: Some(self.number(testset, "memory-limit")?),
            files: NamedFiles {
                input: file("input-file", "stdin"),
                output: file("output-file", "stdout"),
            },
            is_scored: true,
            ..Facts::default()
        })
    }

    /// From an element with a `source`, whose `type` is such as `cpp.g++17` or `python.pypy3`.
    fn program(&self, role: Role, node: Node<'a, 'a>) -> Result<Part> {
        let source = under(node, "source").pop();
        let path = source.and_then(|source| source.attribute("path"));
        let path = path.ok_or_else(|| bad_value(&self.file, "source"))?;
        let mut part = declared(role, self.folder.join(path));
        part.language = match source.and_then(|source| source.attribute("type")) {
            Some("python.2" | "python.pypy2") => Some("python2".into()),
            Some(kind) if kind.contains("pypy3") => Some("pypy".into()),
            _ => None,
        };
        // A program may include any of the resources.
        if let Ok(resources) = self.folder.join("files").canonicalize()
            && role == Role::Reference
            && text::read_text(&part.path).is_ok_and(|source| source.contains("#include \""))
        {
            part.flags.push(format!("-iquote{}", resources.display()));
        }
        Ok(part)
    }

    /// The program and the arguments of a line such as `gen 10 20`.
    fn generator(&self, role: Role, line: &str) -> Option<Part> {
        let mut words = shlex::split(line)?.into_iter();
        let name = words.next()?;
        let executables = under(self.root, "files/executables/executable");
        let is_meant = |node: &Node| {
            let path = under(*node, "source")
                .pop()
                .and_then(|source| source.attribute("path"));
            path.is_some_and(|path| {
                Path::new(path)
                    .file_stem()
                    .is_some_and(|stem| *stem == *name)
            })
        };
        let mut part = self
            .program(role, executables.into_iter().find(is_meant)?)
            .ok()?;
        part.arguments = words.collect();
        Some(part)
    }

    fn add_tests(
        &self,
        testset: Node<'a, 'a>,
        package: &mut Package,
        parts: &mut Parts,
    ) -> Result<()> {
        let inputs = self.text(testset, "input-path-pattern")?;
        let answers = self.text(testset, "answer-path-pattern").ok();
        for (number, test) in (1..).zip(under(testset, "tests/test")) {
            let name = numbered(inputs, number);
            let answer = answers.map(|pattern| self.folder.join(numbered(pattern, number)));
            let mut words = vec!["--testset", testset.attribute("name").unwrap_or(TESTSET)];
            let group = test.attribute("group");
            words.extend(group.into_iter().flat_map(|name| ["--group", name]));
            let mut arguments = Arguments::default();
            for validator in parts.all(Role::Validator) {
                let words = words.iter().map(|word| word.to_string()).collect();
                arguments.validators.insert(validator.path.clone(), words);
            }
            let files = TestFiles {
                input: self.input(test, self.folder.join(&name), parts)?,
                answer: answer.filter(|answer| answer.is_file()),
                arguments,
                has_own_arguments: false,
            };
            let group = Group {
                name: group.unwrap_or(TESTSET).into(),
                ..Group::default()
            };
            package.add_test(name, &group, files);
        }
        Ok(())
    }

    fn input(&self, test: Node, file: PathBuf, parts: &mut Parts) -> Result<Input> {
        if file.is_file() {
            return Ok(Input::File(file));
        }
        // A line with `from-file` writes several tests at once.
        let line = test
            .attribute("cmd")
            .filter(|_| !test.has_attribute("from-file"));
        let Some(mut part) = line.and_then(|line| self.generator(Role::SingleGenerator, line))
        else {
            return Err(Error::Usage(message!("polygon-test-missing", file)));
        };
        let input = Input::Printed {
            generator: part.path.clone(),
            arguments: std::mem::take(&mut part.arguments),
        };
        if !parts.list.contains(&part) {
            parts.list.push(part);
        }
        Ok(input)
    }

    /// The smallest line of each generator. testlib seeds itself from all its arguments, so one more
    /// gives a new input.
    fn add_generators(&self, testset: Node<'a, 'a>, parts: &mut Parts) {
        let tests = under(testset, "tests/test").into_iter();
        let single = tests.filter(|test| !test.has_attribute("from-file"));
        let mut lines = Vec::from_iter(single.filter_map(|test| test.attribute("cmd")));
        lines.sort_by_key(|line| Magnitude::of(&line.replace('=', " ")).greatest_number);
        for part in lines
            .into_iter()
            .filter_map(|line| self.generator(Role::Generator, line))
        {
            let is_new = parts
                .all(Role::Generator)
                .all(|other| other.path != part.path);
            let is_seeded =
                || text::read_text(&part.path).is_ok_and(|source| source.contains("rnd."));
            if is_new && parts.all(Role::Generator).count() < MOST_GENERATORS && is_seeded() {
                parts.list.push(part);
            }
        }
    }

    fn add_solutions(&self, package: &mut Package) -> Result<()> {
        let mut solutions = under(self.root, "assets/solutions/solution");
        solutions.sort_by_key(|solution| solution.attribute("tag") != Some("main"));
        for solution in solutions {
            let program = self.program(Role::Reference, solution)?;
            let (path, tag) = (
                program.path.clone(),
                solution.attribute("tag").unwrap_or_default(),
            );
            if program.language(self.languages).is_none() {
                let extension = path.extension().map(|own| own.display().to_string());
                let why = message!(
                    "feature-language",
                    language = program.language.or(extension)
                );
                package
                    .left_out
                    .push((path, message!("left-out-needs", why)));
            } else if let Some(whole) = demand(tag, package.suite.all()) {
                let mut demands = vec![whole];
                let extras = under(solution, "extra-tags/extra-tag").into_iter();
                demands.extend(extras.filter_map(|extra| of_one_group(extra, &package.suite)));
                let mut expectation = Expectation::new(tag, demands);
                if package.suite.has_subtasks() && tag == "rejected" {
                    expectation.run_each_group(&package.suite);
                }
                package.entries.push(Entry {
                    path,
                    program,
                    expectation,
                });
            } else {
                package
                    .left_out
                    .push((path, message!("left-out-no-verdict")));
            }
        }
        Ok(())
    }
}

/// `pattern` has one `%d` or `%02d`.
fn numbered(pattern: &str, number: usize) -> String {
    let place = Regex::new(r"%0?(\d?)d").expect("a valid pattern");
    let filled = place.replace(pattern, |found: &regex_lite::Captures| {
        format!("{number:0width$}", width = found[1].parse().unwrap_or(0))
    });
    filled.into_owned()
}

/// `None` for `do-not-run`, and for a tag that is not known.
fn demand(tag: &str, tests: Vec<usize>) -> Option<Demand> {
    let (permitted, required) = match tag {
        "main" | "accepted" => (Verdicts::PASSED, Verdicts::ANY),
        "wrong-answer" | "presentation-error" => (WA, WA),
        "time-limit-exceeded" => (TL, TL),
        "memory-limit-exceeded" => (ML, ML),
        "time-limit-exceeded-or-accepted" => (TL, Verdicts::ANY),
        "time-limit-exceeded-or-memory-limit-exceeded" => (TL.or(ML), TL.or(ML)),
        "rejected" | "failed" | "runtime-error" => (Verdicts::ANY, Verdicts::FAILED),
        _ => return None,
    };
    Some(Demand::new(tests, permitted, required))
}

fn of_one_group(extra: Node, suite: &Suite) -> Option<Demand> {
    let name = extra.attribute("group")?;
    let group = suite.groups.iter().position(|group| group.name == name)?;
    demand(extra.attribute("tag")?, suite.of_group(group))
}
