//! Test sets that wrong programs fail.

use crate::solvers::{examples, paths};
use crate::support::*;

/// Hardens with no programs, and runs every wrong example on those tests alone: they become the
/// fixed tests of a folder, whose reference is `right`.
fn fails_every_wrong_example(problem: &str, right: &str) -> Workspace {
    let workspace = Workspace::new();
    let report = workspace
        .run(&format!("harden {problem} --out set --seed 1 --json"))
        .exits(0)
        .json();
    assert!(
        report["faults"]
            .as_array()
            .unwrap()
            .iter()
            .all(|fault| fault["survives"] == false),
        "{report:#}"
    );
    assert_eq!(workspace.list("set").len(), 60);
    workspace.write(
        "set/correct.c",
        solver(&format!("{problem}/accepted/{right}")),
    );
    let examples = examples(problem, |example| example.verdict != "passed");
    let line = format!(
        "check set {} --json --no-save --shrink-runs 0 --no-diagnosis --time 10m",
        paths(&examples)
    );
    let verdicts: Vec<&str> = examples.iter().map(|it| &*it.verdict).collect();
    workspace.run(&line).verdicts(&verdicts);
    workspace
}

/// Each test's first line and answer.
fn tests_of(workspace: &Workspace) -> Vec<(String, String)> {
    let test = |number| {
        (
            workspace
                .read(&format!("set/{number:02}.in"))
                .lines()
                .next()
                .unwrap()
                .to_owned(),
            workspace
                .read(&format!("set/{number:02}.out"))
                .trim()
                .to_owned(),
        )
    };
    (1..=30).map(test).collect()
}

#[test]
#[ignore = "a long sweep"]
fn the_robot_set_fails_every_example_and_has_a_very_long_route() {
    let tests = tests_of(&fails_every_wrong_example("1726", "bfs.c"));
    assert!(
        tests
            .iter()
            .any(|(_, answer)| answer.parse::<u32>().unwrap() > 12_000)
    );
}

#[test]
#[ignore = "a long sweep"]
fn the_maze_set_fails_every_example_and_has_both_answers_at_the_largest_size() {
    let tests = tests_of(&fails_every_wrong_example("20419", "dfs.c"));
    assert!(["Yes", "No"].iter().all(|wanted| {
        tests
            .iter()
            .any(|(sizes, answer)| sizes.starts_with("50 50") && answer == wanted)
    }));
}

const QUICK: &str = "harden 1726 --max-size 8x8 --cases 600 --seed 3 --max-tests 10";

#[test]
fn a_given_program_is_failed_and_a_survivor_is_named() {
    let workspace = Workspace::new();
    workspace
        .write("odd.c", c_with("if (m == 7 && n == 2) puts(\"0\");"))
        .write("right.c", right("c"));
    let report = workspace
        .run(&format!("{QUICK} odd.c --out a --json --climb-time"))
        .exits(0)
        .json();
    let killer = report["programs"][0]["killed_by"][0]["test"]
        .as_str()
        .unwrap();
    assert!(
        workspace
            .read(&format!("a/{killer}.in"))
            .starts_with("7 2\n")
    );
    workspace
        .run(&format!("{QUICK} odd.c right.c --out b"))
        .exits(1)
        .says("right.c survives")
        .says("  odd.c\n");
}

#[test]
fn one_seed_gives_the_same_tests_in_every_format() {
    let workspace = Workspace::new();
    for (format, jobs) in [("plain", 1), ("kattis", 2), ("testcase-ac", 5)] {
        workspace
            .run(&format!(
                "{QUICK} --out {format} --format {format} --jobs {jobs}"
            ))
            .exits(0);
    }
    for name in (1..=10).map(|number| format!("{number:02}")) {
        let pair =
            |input: String, answer: String| [workspace.read(&input), workspace.read(&answer)];
        let plain = pair(format!("plain/{name}.in"), format!("plain/{name}.out"));
        assert_eq!(
            plain,
            pair(
                format!("kattis/data/secret/{name}.in"),
                format!("kattis/data/secret/{name}.ans")
            )
        );
        assert_eq!(
            plain,
            pair(
                format!("testcase-ac/testcase_{name}.in"),
                format!("testcase-ac/testcase_{name}.out")
            )
        );
        assert_eq!(
            workspace
                .read(&format!("kattis/data/secret/{name}.desc"))
                .lines()
                .count(),
            1
        );
    }
    workspace
        .write("testcase-ac/correct.c", right("c"))
        .write("wrong.c", broken(&right("c")));
    workspace
        .run("check testcase-ac testcase-ac/correct.c wrong.c --json --no-save --shrink-runs 0")
        .verdicts(&["passed", "wrong-answer"]);
    if has_tool("oj") {
        workspace
            .prebuild("right", &right("c"))
            .prebuild("wrong", &broken(&right("c")));
        let passes = |program| {
            workspace
                .tool("oj")
                .args(["test", "-d", "plain", "-c", program])
                .output()
                .unwrap()
                .status
                .success()
        };
        assert_eq!(["./right", "./wrong"].map(passes), [true, false]);
    }
}

#[test]
fn nothing_is_overwritten_without_force() {
    let workspace = Workspace::new();
    workspace
        .write("set/07.in", "mine")
        .write("set/notes.in", "mine");
    workspace
        .run(&format!("{QUICK} --out set"))
        .exits(2)
        .complains("07.in exists");
    assert_eq!(
        (workspace.list("set").len(), workspace.read("set/07.in")),
        (2, "mine".into())
    );
    workspace
        .run(&format!("{QUICK} --out set --force"))
        .exits(0)
        .complains("1 other");
    assert_eq!(
        (workspace.list("set").len(), workspace.read("set/notes.in")),
        (21, "mine".into())
    );
}

#[test]
fn tests_after_a_time_out_are_marked_as_not_run_and_every_line_ends_in_lf() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", r#"printf("%d\r\n%d", n, n);"#)
        .write("endless.c", on_n("for (volatile int i;;) i = 0;"))
        .write("out/problem.yaml", "problem_format_version: 2025-09");
    let line = "harden p/ endless.c --out out --format kattis --seed 1 --cases 9 --max-tests 3 --time-limit 100ms";
    workspace
        .run(line)
        .exits(0)
        .says("x ? ?  endless.c")
        .says("? is a test that was not run");
    assert_eq!(
        workspace.list("out/data/secret")[..3],
        ["01.ans", "01.in", "01.yaml"]
    );
    assert_eq!(
        workspace.read("out/data/secret/01.ans"),
        workspace.read("out/data/secret/01.in").repeat(2)
    );
    assert!(
        workspace
            .read("out/data/secret/01.yaml")
            .starts_with("description: ")
    );
}

#[test]
fn an_edit_of_the_reference_asks_for_the_one_input_that_shows_it() {
    let reference = on_n("if (n * 7 <= 259) n = 0;\nprintf(\"%d\\n\", n);");
    let workspace = Workspace::with(&[
        ("right.c", &reference),
        ("p/1.in", "1\n"),
        ("p/1.out", "0\n"),
    ]);
    let line = "harden --spec 'N; 1 <= N <= 60' --reference right.c --samples p --seed 1";
    let report = workspace
        .run(&format!("{line} --out a --json"))
        .exits(0)
        .json();
    let edits = report["edits"].as_array().unwrap();
    let strict = edits
        .iter()
        .find(|edit| edit["after"] == "if (n * 7 < 259) n = 0;")
        .unwrap();
    assert_eq!(
        workspace.read(&format!(
            "a/{}.in",
            strict["killed_by"][0].as_str().unwrap()
        )),
        "37\n"
    );
    // That one fails the sample.
    assert!(
        edits
            .iter()
            .all(|edit| edit["after"] != "if (n * 7 <= 259) n = 1;")
    );
    workspace
        .run(&format!("{line} --out b"))
        .says("edits of the reference that pass the samples");
    assert_eq!(
        workspace
            .run(&format!("{line} --out c --json --no-edits"))
            .json()["edits"],
        serde_json::json!([])
    );
}
