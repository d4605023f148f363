//! One sequence on many machines.

use crate::support::*;

fn shard(workspace: &Workspace, file: &str, arguments: &str) {
    workspace.write(
        file,
        workspace
            .run(&format!("check {arguments} --json --no-save"))
            .stdout,
    );
}

#[test]
fn three_shards_merge_to_the_whole_and_anything_else_is_refused() {
    let workspace = Workspace::new();
    workspace.prebuild("right", &right("c"));
    for part in 1..=3 {
        shard(
            &workspace,
            &format!("{part}.json"),
            &format!("1726 right --seed 9 --cases 100 --shard {part}/3"),
        );
    }
    let whole = workspace
        .run("check 1726 right --seed 9 --cases 100 --json")
        .json();
    let merged = workspace
        .run("merge 3.json 1.json 2.json --json")
        .exits(0)
        .json();
    for pointer in ["/cases", "/families", "/shard", "/submissions/0/cases"] {
        assert_eq!(merged.pointer(pointer), whole.pointer(pointer), "{pointer}");
    }

    shard(
        &workspace,
        "seed.json",
        "1726 right --seed 8 --cases 100 --shard 3/3",
    );
    shard(
        &workspace,
        "cases.json",
        "1726 right --seed 9 --cases 90 --shard 3/3",
    );
    shard(
        &workspace,
        "count.json",
        "1726 right --seed 9 --cases 100 --shard 3/4",
    );
    shard(
        &workspace,
        "problem.json",
        "maze --seed 9 --cases 100 --shard 3/3",
    );
    shard(&workspace, "whole.json", "1726 right --seed 9 --cases 100");
    workspace.write(
        "version.json",
        workspace
            .read("3.json")
            .replace(env!("CARGO_PKG_VERSION"), "9.9.9"),
    );
    workspace.write(
        "format.json",
        workspace
            .read("3.json")
            .replace("\"format\": 1", "\"format\": 2"),
    );
    for (third, words) in [
        ("", "shard 3/3 is missing"),
        ("2.json", "shard 2/3 is repeated"),
        ("seed.json", "another seed"),
        ("cases.json", "another search"),
        ("count.json", "another number of shards"),
        ("problem.json", "another problem"),
        ("version.json", "another version"),
        ("format.json", "Upgrade banrye"),
        ("whole.json", "not the report of a shard"),
    ] {
        workspace
            .run(&format!("merge 1.json 2.json {third}"))
            .exits(2)
            .complains(words);
    }
}

#[test]
fn merge_keeps_and_saves_the_smallest_counterexample() {
    let workspace = Workspace::new();
    workspace.prebuild("wrong", &broken(&right("c")));
    let cells = [1, 2, 3].map(|part| {
        shard(&workspace, &format!("{part}.json"), &format!("1726 wrong --seed 1 --cases 300 --no-corpus --family wide --shrink-runs 0 --shard {part}/3"));
        let report: serde_json::Value = serde_json::from_str(&workspace.read(&format!("{part}.json"))).unwrap();
        report["submissions"][0]["counterexample"]["order"][0].as_u64().unwrap()
    });
    let found = &workspace
        .run("merge 1.json 2.json 3.json --json")
        .exits(1)
        .verdict("wrong-answer")["counterexample"];
    assert_eq!(found["order"][0].as_u64(), cells.into_iter().min());
    assert_eq!(
        found["input"],
        workspace.read(found["file"].as_str().unwrap())
    );
    assert_eq!(workspace.list("corpus/1726").len(), 3);
}

#[test]
fn an_expected_failure_is_owed_by_the_merge_and_not_by_each_shard() {
    let workspace = Workspace::new();
    workspace.write("BOJ1726.c", right("c")).write(
        "banrye.toml",
        "cases = 9\n[[submissions]]\nfiles = '*.c'\nexpect = 'wrong-answer'",
    );
    workspace.write(
        "1.json",
        workspace
            .run("check --seed 1 --shard 1/1 --json")
            .exits(0)
            .stdout,
    );
    workspace.run("merge 1.json").exits(1);
}

#[test]
fn the_gnu_parallel_recipe_works() {
    if has_tool("parallel") {
        let workspace = Workspace::new();
        workspace
            .prebuild("right", &right("c"))
            .prebuild("wrong", &broken(&right("c")));
        let recipe = |arguments: &[&str]| -> Output {
            let mut command = workspace.tool("bash");
            command
                .arg(repository("docs/recipes/parallel.sh"))
                .args(["3", "1726", "--cases", "90", "--no-corpus"])
                .args(arguments);
            command.env("BANRYE", BANRYE).output().unwrap().into()
        };
        recipe(&["--cmd", "./right | cat"])
            .exits(0)
            .says("passed 90 cases");
        recipe(&["wrong"]).exits(1).says("Saved as corpus/1726/");
    }
}

#[test]
fn reports_in_format_1_open_whole() {
    let stored = repository("tests/stored/format-1");
    let line = format!(
        "merge '{0}/shard-1.json' '{0}/shard-2.json' --no-save",
        stored.display()
    );
    Workspace::new()
        .run(&line)
        .exits(1)
        .says("right.c: passed")
        .says("It behaves like: go-four")
        .says("The right route: ");
}
