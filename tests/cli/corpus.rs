//! The corpus: saved, replayed first, shared, and open to users' own files.

use crate::support::*;

#[test]
fn after_a_find_replay_fails_that_program_and_passes_a_right_one() {
    let workspace = Workspace::new();
    workspace
        .prebuild("right", &right("c"))
        .prebuild("wrong", &solver("1726/wrong/last-row-unreachable.c"));
    workspace.run("replay 1726 wrong").exits(0);
    let found = workspace
        .run("check 1726 wrong --json --seed 1 --cases 5000 --shrink-runs 300")
        .verdict("wrong-answer");
    let replayed = workspace
        .run("replay 1726 wrong right --json")
        .exits(1)
        .verdicts(&["wrong-answer", "passed"]);
    assert_eq!(
        replayed[0]["counterexample"]["file"],
        found["counterexample"]["file"]
    );
    workspace
        .run("check 1726 wrong --no-corpus --cases 5")
        .exits(0);
    assert_eq!(workspace.list("corpus/1726").len(), 3);
}

#[test]
fn the_built_in_cases_are_there_in_an_empty_folder() {
    let workspace = Workspace::new();
    workspace
        .write("a.c", solver("1726/wrong/go-four.c"))
        .run("replay 1726 a.c -v")
        .exits(1)
        .says("the built-in case 1726/go-four.in");
}

#[test]
fn users_files_are_replayed_and_bad_ones_are_named_and_kept() {
    let workspace = Workspace::new();
    workspace.prebuild("right", &right("c"));
    let cases = |output: &Output| output.json()["cases"].as_u64().unwrap();
    let built_in = cases(&workspace.run("replay 1726 right --json"));
    workspace
        .write("mine/1726/bare.in", ONE_STEP.replace('\n', " \r\n"))
        .write("mine/1726/notes.txt", "");
    let output = workspace
        .run("replay 1726 right --json --corpus mine")
        .exits(0)
        .complains("notes.txt is not replayed");
    assert_eq!(cases(&output), built_in + 1);

    workspace
        .write("mine/1726/illegal.in", "1 1\n2\n")
        .write("mine/1726/disputed.in", "1 1\n0\n1 1 3\n1 1 4\n")
        .write("mine/1726/disputed.out", "7");
    let output = workspace
        .run("check 1726 right --json --corpus mine --cases 10")
        .exits(2)
        .complains("illegal.in was not run")
        .complains("line 2");
    let output = output.complains("disputed.out says `7`, and the references say `2`");
    assert_eq!(output.verdict("passed")["cases"], built_in + 11);
    assert_eq!(workspace.list("mine/1726").len(), 5);
}

#[test]
fn two_runs_share_a_corpus() {
    let workspace = Workspace::new();
    workspace.prebuild("wrong", &broken(&right("c")));
    for child in [(); 4].map(|()| workspace.start("check 1726 wrong --seed 1 --shrink-runs 0")) {
        Output::from(child.wait_with_output().unwrap()).exits(1);
    }
    assert_eq!(workspace.list("corpus/1726").len(), 3);
}

#[test]
fn a_full_disk_leaves_no_part_of_a_case() {
    let workspace = Workspace::new();
    // The case's input is over this cap on a file's size, and its answer and record are not.
    workspace.write(
        "big.in",
        workspace
            .run("gen 1726 --size 100x100 --family open")
            .stdout,
    );
    let shard = workspace.run("check 1726 --cmd 'echo no' --no-corpus --no-save --family largest --seed 1 --shard 1/1 --shrink-runs 0 --json");
    workspace.write("shard.json", shard.stdout);
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" merge shard.json";
    let output: Output = workspace
        .tool("sh")
        .args(["-c", script, BANRYE])
        .output()
        .unwrap()
        .into();
    output
        .exits(2)
        .complains("cannot save the counterexample")
        .says("Input:\n100 100\n");
    assert_eq!(workspace.list("corpus/1726"), [""; 0]);
}

#[test]
fn a_corpus_in_format_1_opens_whole() {
    let workspace = Workspace::new();
    let corpus = repository("tests/stored/format-1/corpus");
    let output = workspace
        .run(&format!(
            "replay 1726 --cmd 'echo 0' --json --corpus '{}'",
            corpus.display()
        ))
        .exits(1);
    assert_eq!(output.stderr, "");
    let built_in = workspace.run("replay 1726 --json").json()["cases"]
        .as_u64()
        .unwrap();
    assert_eq!(output.json()["cases"], built_in + 1);
}
