//! Setters' packages. All are of one problem: print the sum of 1 to 100 numbers from 0 to 1000.

mod contests;
mod formats;
mod harden;
mod kattis;
mod stress;

use serde_json::Value;

use crate::support::{Output, Workspace};

/// Its first argument lowers the limit on `n`.
const VALIDATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
static int number(int least, int most, int end) {
    long value = 0; int digits = 0, c;
    while ((c = getchar()) >= '0' && c <= '9' && digits < 9) value = value * 10 + c - '0', digits++;
    if (!digits || c != end || value < least || value > most) { fputs("out of range", stderr); exit(REFUSES); }
    return value;
}
int main(int argc, char **argv) {
    int n = number(1, argc > 1 ? atoi(argv[argc - 1]) : 100, '\n');
    for (int i = 0; i < n; i++) number(0, 1000, i + 1 < n ? ' ' : '\n');
    return getchar() == EOF ? ACCEPTS : REFUSES;
}
"#;

fn validator(accepts: u8, refuses: u8) -> String {
    format!("#define ACCEPTS {accepts}\n#define REFUSES {refuses}\n{VALIDATOR}")
}

/// A C program that runs `statements` before it prints `sum`. It has `n` and `most` too.
fn sum_with(statements: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{\n    int n, a, sum = 0, most = 0;\n    \
         scanf(\"%d\", &n);\n    for (int i = 0; i < n; i++) {{\n        scanf(\"%d\", &a);\n        sum += a;\n        \
         if (a > most) most = a;\n    }}\n    {statements}\n    printf(\"%d\\n\", sum);\n}}\n"
    )
}

const LOOPS: &str = "for (volatile int go = 1; go;) {}";

/// With `n` numbers, which are all `value`.
fn input(n: usize, value: usize) -> String {
    format!("{n}\n{}\n", vec![value.to_string(); n].join(" "))
}

fn add_test(workspace: &Workspace, path: &str, n: usize, value: usize) {
    workspace
        .write(&format!("{path}.in"), input(n, value))
        .write(&format!("{path}.ans"), format!("{}\n", n * value));
}

/// A Kattis package in `sums`, with one accepted submission and no secret test.
fn bare(problem_yaml: &str) -> Workspace {
    let workspace = Workspace::new();
    add_bare(&workspace, "sums", problem_yaml);
    workspace
}

fn add_bare(workspace: &Workspace, folder: &str, problem_yaml: &str) {
    workspace
        .write(&format!("{folder}/problem.yaml"), problem_yaml)
        .write(
            &format!("{folder}/input_validators/valid.c"),
            validator(42, 43),
        )
        .write(
            &format!("{folder}/submissions/accepted/right.c"),
            sum_with(""),
        )
        .write(&format!("{folder}/data/sample/1.in"), "3\n1 5 2\n")
        .write(&format!("{folder}/data/sample/1.ans"), "8\n");
}

/// The same with secret tests of 2 and of 20 numbers, none of them over 9.
fn kattis(problem_yaml: &str) -> Workspace {
    let workspace = bare(problem_yaml);
    add_test(&workspace, "sums/data/secret/1-few", 2, 7);
    add_test(&workspace, "sums/data/secret/2-many", 20, 9);
    workspace
}

/// With the subtasks `small`, where `n` is at most 10, and `large`.
fn with_subtasks() -> Workspace {
    let workspace = bare("type: scoring\n");
    for (group, most, n) in [("1-small", 10, 4), ("2-large", 100, 50)] {
        let settings = format!("grader_flags: min\ninput_validator_flags: {most}\n");
        workspace.write(&format!("sums/data/secret/{group}/testdata.yaml"), settings);
        add_test(&workspace, &format!("sums/data/secret/{group}/1"), n, 3);
        add_test(&workspace, &format!("sums/data/secret/{group}/2"), 2, 8);
    }
    workspace
}

/// Its validator then takes lists of up to `most` numbers.
fn allow_numbers(workspace: &Workspace, most: usize) {
    let wider = validator(42, 43).replace(": 100,", &format!(": {most},"));
    workspace.write("sums/input_validators/valid.c", wider);
}

const NEW_VERSION: &str = "problem_format_version: 2025-09\nlimits:\n  time_limit: 0.5\n";

fn submit(workspace: &Workspace, path: &str, statements: &str) {
    workspace.write(&format!("sums/submissions/{path}"), sum_with(statements));
}

fn on_tests(workspace: &Workspace, words: &str) -> Output {
    workspace.run(&format!(
        "check {words} --json --cases 0 --no-save --no-diagnosis"
    ))
}

fn on_new_inputs(workspace: &Workspace, words: &str) -> Output {
    workspace.run(&format!(
        "check {words} --json --cases 120 --seed 1 --no-save --no-diagnosis"
    ))
}

/// The record of the submission whose path holds `name`.
#[track_caller]
fn record(output: &Output, name: &str) -> Value {
    let is_meant = |record: &Value| record["path"].as_str().unwrap().contains(name);
    let own = output.submissions().into_iter().find(is_meant);
    own.unwrap_or_else(|| panic!("no {name} in {output:#?}"))
}

/// The names of those that differ from what their package expects, on its tests.
fn breaches(output: &Output) -> Vec<String> {
    let grades = output
        .submissions()
        .into_iter()
        .map(|record| record["grade"].clone());
    let broken = grades.filter(|grade| !grade["breach"].is_null());
    let mut names = Vec::from_iter(broken.map(|grade| grade["name"].as_str().unwrap().to_owned()));
    names.sort();
    names
}

/// Every file under `folder`, with what it holds.
fn contents(workspace: &Workspace, folder: &str) -> Vec<(String, String)> {
    let mut all = Vec::new();
    for name in workspace.list(folder) {
        let path = format!("{folder}/{name}");
        if workspace.path(&path).is_dir() {
            all.extend(contents(workspace, &path));
        } else {
            all.push((path.clone(), workspace.read(&path)));
        }
    }
    all
}
