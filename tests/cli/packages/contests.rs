//! Long runs: several packages at once, `init`, `--changed`, shards and Ctrl-C.

use super::*;
use crate::support::{interrupt, wait_until};

fn contest() -> Workspace {
    let workspace = Workspace::new();
    for folder in ["day/a", "day/b"] {
        add_bare(&workspace, folder, "");
        add_test(&workspace, &format!("{folder}/data/secret/1"), 20, 9);
        workspace.write(
            &format!("{folder}/submissions/wrong_answer/high.c"),
            sum_with("sum += n > 9;"),
        );
    }
    workspace
}

fn problems(output: &Output) -> Vec<Value> {
    let json = output.json();
    let reports = json["reports"].as_array().cloned().unwrap_or(vec![json]);
    Vec::from_iter(reports.iter().map(|report| report["problem"].clone()))
}

#[test]
fn a_contest_is_checked_by_its_folder_or_by_init() {
    let workspace = contest();
    assert_eq!(problems(&on_tests(&workspace, "day").exits(0)), ["a", "b"]);
    add_bare(&workspace, "day/c", "type: multi-pass");
    assert_eq!(
        problems(&on_tests(&workspace, "day").exits(2)),
        ["a", "b", "c"]
    );
    workspace
        .run("init")
        .exits(0)
        .says("2 packages")
        .complains("multi-pass");
    assert_eq!(problems(&on_tests(&workspace, "").exits(0)), ["a", "b"]);
}

#[test]
fn only_a_package_that_has_changed_is_checked_again() {
    let workspace = contest();
    workspace.run("init").exits(0);
    for line in [
        "init -q",
        "add .",
        "-c user.name=a -c user.email=a@example.com commit -qm a",
    ] {
        assert!(
            workspace
                .tool("git")
                .args(line.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }
    on_tests(&workspace, "--changed HEAD")
        .exits(0)
        .complains("HEAD");
    std::fs::remove_dir_all(workspace.path("day/b/data/secret")).unwrap();
    assert_eq!(problems(&on_tests(&workspace, "--changed HEAD")), ["b"]);
    add_test(&workspace, "day/a/data/secret/deep/2", 1, 1);
    assert_eq!(
        problems(&on_tests(&workspace, "--changed HEAD")),
        ["a", "b"]
    );
}

#[test]
fn shards_share_the_table_and_merge_into_all_of_it() {
    let workspace = kattis("");
    submit(&workspace, "wrong_answer/high.c", "sum += n > 9;");
    submit(&workspace, "wrong_answer/never.c", "sum -= 0;");
    for shard in [1, 2] {
        let run = on_new_inputs(&workspace, &format!("sums --shard {shard}/2"));
        assert!(
            run.submissions()
                .iter()
                .any(|record| record["grade"].is_null())
        );
        workspace.write(&format!("{shard}.json"), run.stdout);
    }
    let merged = workspace.run("merge 1.json 2.json --json").exits(1);
    let records = merged.verdicts(&["passed", "wrong-answer", "passed"]);
    assert_eq!(records[0]["cases"], 3 + 120);
    assert_eq!(breaches(&merged), ["never.c"]);
}

#[test]
fn ctrl_c_keeps_the_rows_that_are_done_and_judges_no_other() {
    let workspace = kattis("problem_format_version: 2025-09\nlimits:\n  time_limit: 60\n");
    let sign = workspace.path("hanging");
    let hangs = format!("fclose(fopen({sign:?}, \"w\")); {LOOPS}");
    submit(&workspace, "time_limit_exceeded/slow.c", &hangs);
    submit(&workspace, "wrong_answer/high.c", "sum++;");
    let child = workspace.start("check sums --json --jobs 1");
    wait_until("the slow one", || sign.exists());
    interrupt(&child);
    let run = Output::from(child.wait_with_output().unwrap()).exits(130);
    let records = run.verdicts(&["passed"; 3]);
    let unfinished = Vec::from_iter(records.iter().map(|record| &record["unfinished"]));
    assert_eq!(unfinished, [false, true, true]);
    assert!(breaches(&run).is_empty());
}
