//! Every example submission gets the verdict, the minimal size and the diagnosis in `expected.tsv`.

use std::path::Path;

use serde_json::Value;

use crate::support::*;

pub struct Example {
    pub path: String,
    pub verdict: String,
    cells: Option<u64>,
    mistake: Option<String>,
}

impl Example {
    fn extension(&self) -> &str {
        self.path.rsplit('.').next().unwrap()
    }
}

pub const PROBLEMS: [&str; 4] = ["1726", "20419", "20420", "20421"];

/// Whether `cargo test` checks it, and not only the long sweeps: C, with a short proof or none.
fn is_quick(example: &Example) -> bool {
    let is_easy = !example.path.contains("/2042");
    is_easy && example.extension() == "c" && !matches!(example.cells, Some(5 | 6))
}

/// Those of `problem` that are `wanted`, and whose toolchain is here.
pub fn examples(problem: &str, wanted: impl Fn(&Example) -> bool) -> Vec<Example> {
    let table = solver("expected.tsv");
    let rows = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let rows = rows.filter(|row| row[0].starts_with(problem));
    rows.map(|row| Example {
        path: repository("solvers").join(row[0]).display().to_string(),
        verdict: row[1].into(),
        cells: row[2].parse().ok(),
        mistake: (row[3] != "-").then(|| row[3].into()),
    })
    .filter(|example| wanted(example) && has_language(example.extension()))
    .collect()
}

pub fn paths<'a>(examples: impl IntoIterator<Item = &'a Example>) -> String {
    shlex::try_join(examples.into_iter().map(|example| example.path.as_str())).unwrap()
}

fn cells(record: &Value) -> u64 {
    record["counterexample"]["input"]
        .as_str()
        .unwrap()
        .split_whitespace()
        .take(2)
        .map(|side| side.parse::<u64>().unwrap())
        .product()
}

fn check_wrong_ones(problem: &str, quick: bool) {
    let examples = examples(problem, |it| {
        it.verdict != "passed" && is_quick(it) == quick
    });
    let run = |examples: Vec<&Example>, options: &str| {
        if examples.is_empty() {
            return;
        }
        let line = format!(
            "check {problem} {} --json --no-corpus --no-save --seed 1 --cases 5000 {options}",
            paths(examples.iter().copied())
        );
        for (example, record) in examples
            .iter()
            .zip(Workspace::new().run(&line).exits(1).submissions())
        {
            assert_eq!(record["verdict"], example.verdict, "{}", example.path);
            if let Some(fewest) = example.cells {
                assert_eq!(cells(&record), fewest, "{}", example.path);
                assert!(
                    fewest > 4
                        || problem != "1726" && problem != "20419"
                        || record["counterexample"]["proven_minimal"] == true,
                    "{}",
                    example.path
                );
            }
            if let Some(mistake) = &example.mistake {
                assert_eq!(record["diagnosis"]["id"], *mistake, "{}", example.path);
            }
        }
    };
    // No proof is possible above 7 cells, so there the passes alone get a budget.
    let (tiny, others): (Vec<_>, Vec<_>) = examples
        .iter()
        .partition(|example| example.cells.is_some_and(|cells| cells <= 6));
    run(tiny, "--shrink-time 10m");
    let (slow, others) = others
        .into_iter()
        .partition(|example| example.verdict == "time-limit");
    run(others, "--shrink-time 10m --shrink-runs 1500");
    run(slow, "--time-limit 300ms");
}

#[test]
fn wrong_robots_in_c() {
    check_wrong_ones("1726", true);
}

#[test]
fn wrong_mazes_in_c() {
    check_wrong_ones("20419", true);
}

#[test]
fn right_programs_in_c() {
    check_right_ones(&PROBLEMS[..2], true);
}

#[test]
#[ignore = "a long sweep"]
fn all_other_wrong_programs() {
    for problem in PROBLEMS {
        check_wrong_ones(problem, false);
    }
}

#[test]
#[ignore = "a long sweep"]
fn all_other_right_programs() {
    check_right_ones(&PROBLEMS, false);
}

fn check_right_ones(problems: &[&str], quick: bool) {
    for problem in problems {
        let examples = examples(problem, |it| {
            it.verdict == "passed" && is_quick(it) == quick
        });
        let output = Workspace::new()
            .run(&format!(
                "check {problem} {} --json --seed 1 --cases 320",
                paths(&examples)
            ))
            .exits(0);
        for record in output.verdicts(&vec!["passed"; examples.len()]) {
            assert_eq!(
                (&record["warnings"], &record["notes"]),
                (&Value::Array(vec![]), &Value::Array(vec![])),
                "{}",
                record["path"]
            );
        }
    }
}

#[test]
fn the_table_lists_every_program() {
    let root = repository("solvers");
    let pattern = format!("{}/*/*/*", glob::Pattern::escape(root.to_str().unwrap()));
    let mut on_disk: Vec<_> = glob::glob(&pattern)
        .unwrap()
        .map(|path| path.unwrap().strip_prefix(&root).unwrap().to_owned())
        .collect();
    let table = solver("expected.tsv");
    let mut listed: Vec<&Path> = table
        .lines()
        .skip(1)
        .map(|line| Path::new(line.split('\t').next().unwrap()))
        .collect();
    on_disk.sort();
    listed.sort();
    assert_eq!(on_disk, listed);
}
