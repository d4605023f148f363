//! `solve`, `validate`, `gen`, `list`, `replay --input` and `completions`.

use crate::support::*;

#[test]
fn solve_answers_from_a_file_or_standard_input() {
    let workspace = Workspace::new();
    workspace
        .write("a.in", ONE_STEP)
        .write("one.in", "1 1 0\nU\n");
    let piped: Output = workspace
        .command("solve robot")
        .stdin(std::fs::File::open(workspace.path("a.in")).unwrap())
        .output()
        .unwrap()
        .into();
    assert_eq!(piped.exits(0).stdout, "1\n");
    assert_eq!(
        workspace
            .run("solve https://www.acmicpc.net/problem/1726 a.in --oracle --json")
            .json()["answer"],
        "1"
    );
    workspace
        .run("solve 1726 a.in --explain")
        .says("1\n\n    S→ G\n")
        .says("Go 1");
    assert_eq!(
        workspace
            .run("solve maze one.in --explain")
            .exits(0)
            .stdout
            .lines()
            .next(),
        Some("Yes")
    );
    workspace.run("validate maze one.in").exits(1);
}

#[test]
fn gen_writes_legal_pairs_that_a_seed_repeats() {
    let workspace = Workspace::new();
    workspace
        .run("gen maze --count 120 --out a --seed 4")
        .exits(0);
    assert_eq!(
        (workspace.list("a").len(), &*workspace.list("a")[0]),
        (240, "001.in")
    );
    workspace
        .run("validate maze --strict a/001.in a/009.in a/120.in")
        .exits(0);
    assert_eq!(
        workspace.run("solve maze a/009.in").stdout,
        workspace.read("a/009.out")
    );
    assert_eq!(
        workspace.run("gen maze --seed 4 --index 8").stdout,
        workspace.read("a/009.in")
    );
    workspace
        .run("gen maze --count 120 --out a --seed 5")
        .exits(2)
        .complains("--force");
    assert_eq!(
        workspace.run("gen maze --seed 4 --index 8").stdout,
        workspace.read("a/009.in")
    );
    assert!(
        workspace
            .run("gen 1726 --size 3x7")
            .complains("seed ")
            .stdout
            .starts_with("3 7\n")
    );
}

#[test]
fn every_listed_family_can_be_generated() {
    let workspace = Workspace::new();
    let listing = workspace.run("list --json").json();
    assert_eq!(listing["problems"].as_array().unwrap().len(), 4);
    for problem in listing["problems"].as_array().unwrap() {
        for family in problem["families"].as_array().unwrap() {
            let case = workspace
                .run(&format!(
                    "gen {} --family {} --json --seed 1",
                    problem["id"], family["name"]
                ))
                .exits(0)
                .json();
            assert_eq!(case["family"], family["name"]);
        }
    }
}

#[test]
fn replaying_one_input_shows_standard_error() {
    let workspace = Workspace::new();
    workspace.write("a.in", ONE_STEP);
    workspace
        .run("replay 1726 --input a.in --cmd 'echo thinking >&2; echo 1'")
        .exits(0)
        .says("Standard error: thinking");
    workspace
        .run("replay 1726 --input a.in --cmd 'echo thinking >&2; echo 2'")
        .exits(1)
        .says("Standard error: thinking");
    assert_eq!(workspace.list(""), ["a.in"]);
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    let workspace = Workspace::new();
    workspace
        .run("--help")
        .exits(0)
        .says("banrye check 1726 Main.java");
    workspace
        .run("completions bash")
        .exits(0)
        .says("--shrink-runs");
}

#[test]
fn an_input_file_in_any_form_gives_the_clean_answer() {
    let workspace = Workspace::new();
    let loose = "\u{feff}\r\n3\t3\u{a0}1 \r\nrdr\r\n\r\nURU\u{3000}\r\nUDR";
    workspace.write("a.in", loose).write(
        "b.in",
        loose
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    workspace.write("clean.in", "3 3 1\nRDR\nURU\nUDR\n");
    for name in ["a.in", "b.in"] {
        assert_eq!(
            workspace.run(&format!("solve maze {name}")).exits(0).stdout,
            "Yes\n"
        );
        workspace
            .run(&format!("validate maze {name}"))
            .exits(0)
            .says("not in the clean form");
        workspace
            .run(&format!("validate maze {name} --strict"))
            .exits(1);
        workspace
            .run(&format!(
                "replay maze --input {name} --cmd 'cmp -s clean.in && echo Yes'"
            ))
            .exits(0);
    }
    workspace.run("validate maze clean.in --strict").exits(0);
}

#[test]
fn the_log_has_every_command_and_stays_off_standard_output() {
    let workspace = Workspace::new();
    let mut command = workspace
        .write("a.c", right("c"))
        .command("check 1726 a.c -v --json --cases 1");
    let output: Output = command
        .env("BANRYE_CACHE", workspace.path("cache"))
        .output()
        .unwrap()
        .into();
    output.verdict("passed");
    output
        .complains("gcc -O2 -std=gnu11")
        .complains("/main: a server for warm runs")
        .complains("/main: Exited(0)");
}
