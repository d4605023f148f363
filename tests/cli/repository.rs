//! A repository of solutions: `init`, what is left out, the summary, `--changed`, and bounds.

use crate::support::*;

fn hub() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .numbers("lib/testcase/boj/12100", ECHO)
        .numbers("lib/testcase/boj/1001", "oops");
    workspace.write("lib/testcase/boj/1002/generator.c", "");
    for (name, statements) in [
        ("백준/Gold/12100. 2048 （Easy）/2048 （Easy）.c", ECHO),
        ("백준/BOJ12100.c", "puts(\"1\");"),
        ("백준/1001.c", ECHO),
        ("백준/1002.c", ECHO),
        ("백준/1003.c", ECHO),
        ("프로그래머스/12904.c", ECHO),
        ("프로그래머스/12905.c", ECHO),
    ] {
        workspace.write(name, on_n(statements));
    }
    workspace
        .run("init --library lib")
        .exits(0)
        .says("3 submissions, and 4 files left out");
    workspace
}

#[test]
fn a_check_after_init_ends_on_what_needs_attention() {
    let workspace = hub();
    workspace.write("later/12100.c", on_n(ECHO));
    let output = workspace
        .run("check --cases 20 --seed 1 --html a.html")
        .exits(1);
    insta::assert_snapshot!(output.timeless());
    let page = workspace.read("a.html");
    let places = [
        "1 failed, 2 passed and 5 left out.",
        "BOJ12100.c",
        "another judge",
        "later",
    ]
    .map(|it| page.find(it).expect(it));
    assert!(
        places.is_sorted() && page.matches("\" open>").count() == 1 && !page.contains("<svg"),
        "{page}"
    );
}

#[test]
fn changed_checks_the_files_and_the_problems_that_differ() {
    if has_tool("git") {
        let workspace = hub();
        workspace
            .run("check --changed HEAD")
            .exits(2)
            .complains("needs a revision");
        let commit = "git init -q . && git add . && git -c user.name=t -c user.email=t@example.com commit -qm all";
        assert!(
            workspace
                .tool("sh")
                .args(["-c", commit])
                .status()
                .unwrap()
                .success()
        );
        let line = "check --changed HEAD --cases 20 --no-save --json";
        workspace
            .run(line)
            .exits(0)
            .complains("Nothing that can be judged differs");
        workspace.write("new/12100.c", on_n(ECHO));
        assert_eq!(workspace.run(line).verdict("passed")["path"], "new/12100.c");
        workspace.write("lib/testcase/boj/12100/1.in", "5\n");
        assert_eq!(workspace.run(line).exits(1).submissions().len(), 3);
        workspace
            .run("check --changed=--output=x")
            .exits(2)
            .complains("needs a revision");
    }
}

#[test]
fn many_submissions_need_few_open_files() {
    let workspace = Workspace::new();
    workspace.numbers("p", ECHO);
    (0..300).for_each(|it| {
        _ = workspace.write_executable(&format!("s/{it}"), "#!/bin/sh\nread n; echo $n")
    });
    let output = workspace.run_after("ulimit -n 256", "check p s/* --cases 2 -j4");
    output.exits(0).says("\n300 passed.");
}
