//! What `harden` chose, and which test fails which program.

use serde_json::{Value, json};

use super::model::FORMAT;
use crate::engine::harden::{ChosenTest, ProgramKills, TestSet, numbered};
use crate::model::Problem;
use crate::text::{excerpt, plural, printable, printable_line};

/// What test `at` is for, in one line.
pub fn description(problem: &dyn Problem, set: &TestSet, at: usize) -> String {
    let faults: Vec<&str> = set
        .faults
        .iter()
        .filter(|kills| kills.tests.contains(&at))
        .map(|kills| kills.fault.id)
        .collect();
    let programs = set
        .programs
        .iter()
        .filter(|kills| fails(kills, at))
        .map(|kills| kills.name.as_str());
    let failed: Vec<&str> = programs.chain(faults).collect();
    let fails = if failed.is_empty() {
        String::new()
    } else {
        format!(" Fails: {}.", failed.join(", "))
    };
    printable_line(&format!("{}.{fails}", outline(problem, &set.tests[at])))
}

fn outline(problem: &dyn Problem, chosen: &ChosenTest) -> String {
    let start = format!(
        "{}, {}, answer {}",
        problem.describe_size(&chosen.test.input),
        chosen.family,
        excerpt(&chosen.test.expected.replace('\n', " "), 1, 20)
    );
    [start]
        .iter()
        .chain(&chosen.purposes)
        .cloned()
        .collect::<Vec<_>>()
        .join("; ")
}

fn fails(program: &ProgramKills, at: usize) -> bool {
    program.tests.iter().any(|(test, _)| *test == at)
}

pub fn render(problem: &dyn Problem, set: &TestSet) -> String {
    let names: Vec<String> = (0..set.tests.len())
        .map(|at| numbered(at, set.tests.len()))
        .collect();
    let mut lines: Vec<String> = names
        .iter()
        .zip(&set.tests)
        .map(|(name, chosen)| printable_line(&format!("{name}  {}", outline(problem, chosen))))
        .collect();
    let row = |label: &str, is_killed_by: &dyn Fn(usize) -> bool| {
        let marks: String = (0..names.len())
            .map(|at| if is_killed_by(at) { "x " } else { "· " })
            .collect();
        format!("{marks} {}", printable_line(label))
    };
    if !set.faults.is_empty() || !set.programs.is_empty() {
        lines.push(
            "\nThe kill table: x where a test (read downwards) fails a fault model or a program.\n"
                .into(),
        );
        let header = |digit: usize| {
            names
                .iter()
                .map(|name| &name[digit..=digit])
                .collect::<Vec<_>>()
                .join(" ")
        };
        lines.extend((0..names.first().map_or(0, String::len)).map(header));
        lines.extend(
            set.faults
                .iter()
                .map(|kills| row(kills.fault.id, &|at| kills.tests.contains(&at))),
        );
        lines.extend(
            set.programs
                .iter()
                .map(|kills| row(&kills.name, &|at| fails(kills, at))),
        );
    }
    lines.push(String::new());
    let survivors: Vec<&str> = set
        .faults
        .iter()
        .filter(|kills| !kills.every_variant_fails)
        .map(|kills| kills.fault.id)
        .collect();
    if !survivors.is_empty() {
        lines.push(format!("A variant of each of these fault models survives: {}. A higher --max-tests may fail them.", survivors.join(", ")));
    }
    for program in set
        .programs
        .iter()
        .filter(|program| program.tests.is_empty())
    {
        lines.push(match &program.compile_error {
            Some(message) => printable(&format!(
                "{} was not run. {}",
                program.name,
                excerpt(message, 20, 200)
            )),
            None => printable_line(&format!(
                "{} survives: no test fails it. If it is wrong, raise --cases or --max-tests.",
                program.name
            )),
        });
    }
    lines.push(format!(
        "{} chosen from {}.",
        plural(set.tests.len() as u64, "test"),
        plural(set.candidates as u64, "candidate")
    ));
    lines.join("\n") + "\n"
}

/// `files` holds each test's input file.
pub fn to_json(problem: &dyn Problem, set: &TestSet, seed: u64, files: &[String]) -> Value {
    let name = |at: &usize| numbered(*at, set.tests.len());
    let tests = set.tests.iter().enumerate().map(|(at, chosen)| {
        json!({ "name": name(&at), "file": files[at], "family": chosen.family, "description": description(problem, set, at) })
    });
    let faults = set.faults.iter().map(|kills| {
        json!({ "id": kills.fault.id, "killed_by": kills.tests.iter().map(name).collect::<Vec<_>>(), "survives": !kills.every_variant_fails })
    });
    let programs = set.programs.iter().map(|kills| {
        let killed_by: Vec<Value> = kills.tests.iter().map(|(at, verdict)| json!({ "test": name(at), "verdict": verdict.id() })).collect();
        json!({ "path": kills.name, "survives": killed_by.is_empty(), "killed_by": killed_by, "compile_error": kills.compile_error })
    });
    json!({
        "format": FORMAT,
        "version": env!("CARGO_PKG_VERSION"),
        "problem": problem.id(),
        "seed": seed,
        "tests": tests.collect::<Vec<_>>(),
        "faults": faults.collect::<Vec<_>>(),
        "programs": programs.collect::<Vec<_>>(),
    })
}
