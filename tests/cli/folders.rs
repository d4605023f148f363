//! Problems made of outside programs.

use crate::support::*;

/// Split a number in two positive parts: a problem with many right answers.
const GENERATOR: &str = "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { printf(\"%d\\n\", 500 + atoi(v[1]) % 500); }";
const VALIDATOR: &str = "#include <stdio.h>\nint main(void) { int n; return !(scanf(\"%d\", &n) == 1 && n >= 2 && n < 1000); }";
const CHECKER: &str = "#include <stdio.h>\nint main(int c, char **v) { int n, a, b; fscanf(fopen(v[1], \"r\"), \"%d\", &n);\n\
                       return !(fscanf(fopen(v[2], \"r\"), \"%d %d\", &a, &b) == 2 && a > 0 && b > 0 && a + b == n); }";

fn splitting(parts: &str) -> String {
    format!(
        "#include <stdio.h>\nint main(void) {{ int n; scanf(\"%d\", &n); printf(\"%d %d\\n\", {parts}); }}"
    )
}

fn workspace_with(folder: &str) -> Workspace {
    let workspace = Workspace::new();
    for (name, text) in [
        ("generator_1.c", GENERATOR),
        ("validator.c", VALIDATOR),
        ("checker.c", CHECKER),
        ("correct_1.c", &splitting("1, n - 1")),
    ] {
        workspace.write(&format!("{folder}/{name}"), text);
    }
    workspace
        .write("halves.c", splitting("n / 2, n - n / 2"))
        .write("wrong.c", splitting("n / 2, n / 2"));
    workspace
}

fn tokens(text: &str) -> usize {
    text.split_whitespace().count()
}

#[test]
#[ignore = "a long sweep"]
fn large_inputs_of_six_formats_shrink_to_their_minimum() {
    for name in ["array", "edges", "tree", "grid", "strings", "cases"] {
        let (workspace, folder) = (Workspace::new(), repository("tests/folders").join(name));
        let output = workspace.run(&format!("check '{0}' '{0}/rejected.c' '{0}/correct.c' --json --seed 1 --cases 100 --shrink-time 10m --no-diagnosis", folder.display()));
        let found = &output.verdicts(&["wrong-answer", "passed"])[0]["counterexample"];
        let minimum = std::fs::read_to_string(folder.join("minimum.txt")).unwrap();
        assert_eq!(
            tokens(found["input"].as_str().unwrap()),
            tokens(&minimum),
            "{name}: {found:#}"
        );
        assert_eq!(found["proven_minimal"], false);
        assert!(
            found["file"]
                .as_str()
                .unwrap()
                .starts_with(&format!("corpus/{name}/"))
        );
        workspace
            .run(&format!(
                "validate '{}' {} --strict",
                folder.display(),
                found["file"]
            ))
            .exits(0);
    }
}

#[test]
fn a_checker_passes_another_right_answer() {
    let workspace = workspace_with("split");
    let records = workspace
        .run("check split halves.c wrong.c --json --cases 50")
        .exits(1)
        .verdicts(&["passed", "wrong-answer"]);
    assert_eq!(records[1]["counterexample"]["input"], "3\n");
}

#[test]
fn many_answers_and_no_checker_accuses_nobody() {
    let workspace = workspace_with("split");
    std::fs::remove_file(workspace.path("split/checker.c")).unwrap();
    workspace.write("split/metadata.yaml", "isSpecialJudge: true");
    workspace
        .run("check split halves.c --json --cases 50")
        .exits(2)
        .complains("Add a checker")
        .verdict("passed");
}

#[test]
fn every_command_takes_a_folder_or_its_number_in_a_library() {
    let workspace = workspace_with("clone/testcase/boj/1234");
    workspace
        .write("clone/testcase/boj/1234/sample_1.in", "4\r\n")
        .write("clone/testcase/boj/1234/sample_1.out", "2 2");
    workspace.write(
        "clone/testcase/boj/1234/metadata.yaml",
        "title: Split\ntimeLimitMs: 500\nmemoryLimitMb: 64\ncodes:\n  correct_1.c: c99",
    );
    workspace.write("a.in", "777").write("bad.in", "1");
    workspace
        .run("check 1234 halves.c --library clone --cases 9")
        .exits(0)
        .says("1234 Split")
        .says("of 500 ms")
        .says("of 64 MB");
    workspace.write("banrye.toml", "library = 'clone'");
    assert_eq!(workspace.run("solve 1234 a.in").stdout, "1 776\n");
    workspace
        .run("validate 1234 a.in bad.in")
        .exits(1)
        .says("a.in: legal")
        .says("bad.in: not legal");
    assert_eq!(
        workspace.run("gen 1234 --seed 1").stdout,
        workspace.run("gen 1234 --seed 1").stdout
    );
    workspace
        .run("shrink 1234 wrong.c a.in")
        .exits(1)
        .says("Input:\n3\n");
    workspace
        .run("replay 1234 wrong.c")
        .exits(1)
        .says("corpus/1234/");
    workspace
        .run("harden 1234 wrong.c --out set --max-tests 3 --cases 50")
        .exits(0);
    workspace.run("list 1234").says("generator_1");
    workspace
        .run("check 4321 halves.c")
        .exits(2)
        .complains("has no problem 4321");
}

#[test]
fn a_helpers_fault_is_the_problems_and_is_shown_with_its_input() {
    let crash = "int main(void) { *(volatile int *)0 = 1; }";
    for (helper, text, words, has_input) in [
        (
            "generator_1.c",
            crash,
            "generator_1.c was killed by SIGSEGV",
            false,
        ),
        (
            "generator_1.c",
            "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
            "made an illegal input",
            true,
        ),
        ("correct_1.c", crash, "correct_1.c was killed", true),
        (
            "validator.c",
            "int main(void) { for (volatile int i = 0;; i = 0); }",
            "did not end within",
            true,
        ),
        ("correct_1.c", "oops", "correct_1.c does not compile", false),
        ("validator.c", crash, "validator.c was killed", true),
        (
            "checker.c",
            "int main(void) { return 3; }",
            "checker.c ended with exit status 3",
            true,
        ),
        (
            "checker.c",
            "int main(void) { return 1; }",
            "rejects the reference's own output",
            true,
        ),
        ("correct_2.c", &splitting("0, 0"), "disagree", true),
        (
            "testcase_1.txt",
            "0",
            "testcase_1.txt is an illegal input",
            true,
        ),
    ] {
        let workspace = workspace_with("split");
        let output = workspace
            .write(&format!("split/{helper}"), text)
            .run("check split wrong.c --json --cases 20 --seed 1 --jobs 1")
            .exits(2)
            .complains(words);
        assert!(
            output
                .submissions()
                .iter()
                .all(|record| record["counterexample"].is_null()),
            "{words}"
        );
        assert_eq!(output.stderr.contains("The input:"), has_input, "{words}");
    }
}

#[test]
fn a_limit_that_the_reference_breaks_too_accuses_nobody() {
    let workspace = workspace_with("split");
    let hungry = edited(
        &splitting("1, n - 1"),
        &[(
            "int n;",
            "int n; static volatile char all[40 << 20]; for (n = 0; n < 40 << 20; n += 4096) all[n] = 1;",
        )],
    );
    workspace
        .write("split/correct_1.c", hungry)
        .write("split/metadata.yaml", "memoryLimitMb: 32");
    workspace
        .run("check split split/correct_1.c --cases 3")
        .exits(0)
        .says("the reference is near it too");
}

#[test]
fn a_generator_that_repeats_itself_gets_a_warning() {
    let workspace = workspace_with("split");
    workspace.write("split/generator_1.c", GENERATOR.replace("% 500", "% 3"));
    workspace
        .run("check split halves.c --cases 100")
        .exits(0)
        .complains("3 distinct inputs in 10");
}

#[test]
fn without_a_validator_the_result_is_marked_and_only_the_original_is_replayed() {
    let (workspace, folder) = (Workspace::new(), repository("tests/folders/array"));
    let programs = format!(
        "--gen '{0}/generator.c' --reference '{0}/correct.c' '{0}/rejected.c' --json",
        folder.display()
    );
    let found = &workspace
        .run(&format!("check {programs} --seed 1"))
        .exits(1)
        .verdict("wrong-answer")["counterexample"];
    assert_eq!(found["validated"], false);
    assert!(tokens(found["input"].as_str().unwrap()) <= 20, "{found:#}");
    workspace
        .run(&format!(
            "validate '{}' {}",
            folder.display(),
            found["file"]
        ))
        .exits(0);
    let replayed = workspace
        .run(&format!("replay {programs}"))
        .exits(1)
        .verdict("wrong-answer");
    assert_eq!(
        (&replayed["cases"], &replayed["counterexample"]["input"]),
        (&1.into(), &found["original"]["input"])
    );
}

#[test]
#[ignore = "a long sweep"]
fn helpers_in_other_languages_get_their_arguments_when_warm() {
    if has_language("python") && has_language("java") {
        let workspace = workspace_with("split");
        workspace.write("gen.py", "import sys\nprint(500 + int(sys.argv[1]) % 500)");
        workspace.write("Gen.java", "class Gen { public static void main(String[] a) { System.out.println(500 + Integer.parseInt(a[0]) % 500); } }");
        workspace.write("check.py", "import sys\nn, = map(int, open(sys.argv[1]))\nassert sum(map(int, open(sys.argv[2]).read().split())) == n");
        let first_failure = |generator: &str| {
            let line = format!(
                "check --gen {generator} --reference halves.c --validator split/validator.c --checker check.py wrong.c --json --seed 1 --no-save --shrink-runs 0"
            );
            workspace.run(&line).verdict("wrong-answer")["counterexample"]["input"].clone()
        };
        let native = first_failure("split/generator_1.c");
        assert_eq!(
            [first_failure("gen.py"), first_failure("Gen.java")],
            [native.clone(), native]
        );
    }
}

#[test]
fn testlib_is_found_in_the_clone_and_precompiled_once() {
    if has_language("cpp") {
        let workspace = workspace_with("clone/testcase/boj/1234");
        for helper in ["generator_1", "validator"] {
            let source = format!("clone/testcase/boj/1234/{helper}.c");
            workspace.write(
                &format!("{source}pp"),
                format!(
                    "#include \"testlib.h\"\nStandIn stand_in;\n{}",
                    workspace.read(&source)
                ),
            );
            std::fs::remove_file(workspace.path(&source)).unwrap();
        }
        let check = || -> Output {
            workspace
                .command("check clone/testcase/boj/1234 halves.c --cases 5")
                .env("BANRYE_CACHE", workspace.path("cache"))
                .output()
                .unwrap()
                .into()
        };
        check().exits(2).complains("Put testlib.h beside it");
        workspace.write(
            "clone/third_party/testlib/testlib.h",
            "#pragma once\nstruct StandIn {};",
        );
        check().exits(0);
        // It pays only for someone who comes back.
        let validator = "clone/testcase/boj/1234/validator.cpp";
        workspace.write(validator, workspace.read(validator) + "// Edited.");
        check().exits(0);
        assert_eq!(
            workspace
                .list("cache/builds")
                .iter()
                .filter(|entry| workspace
                    .path(&format!("cache/builds/{entry}/banrye-first.h.gch"))
                    .exists())
                .count(),
            // Only gcc is given one.
            usize::from(
                !String::from_utf8_lossy(
                    &workspace
                        .tool("g++")
                        .arg("--version")
                        .output()
                        .unwrap()
                        .stdout
                )
                .contains("clang")
            )
        );
    }
}

#[test]
fn new_writes_a_folder_that_works() {
    if has_language("cpp") {
        let workspace = Workspace::new();
        workspace.run("new sums").exits(0);
        workspace.run("new sums").exits(2).complains("not empty");
        let records = workspace
            .run("check sums sums/correct.cpp sums/rejected.cpp --json --cases 100 --seed 1 --no-diagnosis")
            .verdicts(&["passed", "wrong-answer"]);
        assert_eq!(records[1]["counterexample"]["input"], "1\n-1\n");
    }
}
