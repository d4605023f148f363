//! Each verdict, with its cause.

use serde_json::Value;

use crate::support::*;

/// Checks a C program that runs `statements` before it prints the right answer.
#[track_caller]
fn judge(statements: &str, options: &str, verdict: &str, cause: &str) -> Value {
    let workspace = Workspace::new();
    workspace.write("a.c", c_with(statements));
    let record = workspace
        .check(&format!("a.c --no-diagnosis {options}"))
        .exits((verdict != "passed").into())
        .verdict(verdict);
    assert!(
        record["cause"].as_str().unwrap_or_default().contains(cause),
        "{record:#}"
    );
    workspace.assert_idle();
    record
}

#[test]
fn a_crash_names_its_signal_and_line() {
    for (statement, signal) in [
        ("*(volatile int *)0 = 1;", "SIGSEGV"),
        ("abort();", "SIGABRT"),
    ] {
        let record = judge(statement, "", "runtime-error", signal);
        assert_eq!(record["line"], line_of(&c_with(statement), statement));
    }
}

#[test]
#[ignore = "a long sweep"]
fn an_exception_is_named_with_the_users_line() {
    for (extension, before, statement, exception) in [
        ("py", "print(bfs())", "[][m]\n", "IndexError"),
        (
            "java",
            "Robot start =",
            "wall[m][0] = true;\n",
            "ArrayIndexOutOfBoundsException",
        ),
        (
            "rs",
            "io::stdin()",
            "text.parse::<u8>().unwrap();\n",
            "Result::unwrap()",
        ),
        ("js", "console.log(", "grid[m][0];\n", "TypeError"),
        (
            "cpp",
            "Robot start =",
            "string().at(M);\n",
            "std::out_of_range",
        ),
    ] {
        if has_language(extension) {
            let (workspace, name) = (Workspace::new(), format!("내 풀이/a.{extension}"));
            let text = edited(
                &right(extension),
                &[(before, &format!("{statement}{before}"))],
            );
            let record = workspace
                .write(&name, &text)
                .check(&format!("'{name}' --no-diagnosis"))
                .verdict("runtime-error");
            assert!(
                record["cause"].as_str().unwrap().contains(exception),
                "{record:#}"
            );
            assert_eq!(
                record["line"],
                line_of(&text, statement.trim()),
                "{record:#}"
            );
            assert!(
                !record["message"]
                    .as_str()
                    .unwrap()
                    .contains(&format!("Main.{extension}")),
                "{record:#}"
            );
        }
    }
}

#[test]
fn a_right_answer_with_a_bad_exit_status() {
    judge(
        "printf(\"%d\", dist[goal.r][goal.c][goal.d]); return 3;",
        "",
        "runtime-error",
        "The answer is right, but its exit status is 3",
    );
}

#[test]
fn a_busy_loop_and_a_sleep() {
    judge(
        "for (volatile int i = 0;; i = 0);",
        "--time-limit 200ms",
        "time-limit",
        "200 ms of CPU time",
    );
    judge(
        "sleep(100);",
        "--time-limit 100ms",
        "time-limit",
        "sleeps or waits",
    );
}

#[test]
fn a_time_out_at_one_size_names_its_family() {
    let record = judge(
        "while (m == 100) getpid();",
        "--time-limit 200ms",
        "time-limit",
        "CPU",
    );
    assert!(
        record["counterexample"]["found_in"]
            .as_str()
            .unwrap()
            .contains("of the family"),
        "{record:#}"
    );
}

#[test]
fn too_much_memory() {
    let hog = "volatile char *all = malloc(2000000000); for (long i = 0; i < 2000000000; i += 4096) all[i] = 1;";
    judge(hog, "--shrink-runs 3", "memory-limit", "128 MB");
    judge(
        "volatile char *unused = malloc(2000000000); unused[0] = 1;",
        "",
        "passed",
        "",
    );
}

#[test]
#[ignore = "a long sweep"]
fn too_much_memory_on_the_jvm() {
    if has_language("java") {
        let workspace = Workspace::new();
        workspace.write(
            "a.java",
            edited(
                &right("java"),
                &[(
                    "wall = new",
                    "long[] all = new long[250000000];\nwall = new",
                )],
            ),
        );
        workspace.check("a.java").verdict("memory-limit");
    }
}

#[test]
fn endless_output_and_a_flood_on_standard_error() {
    judge(
        "for (;;) puts(\"more\");",
        "",
        "output-limit",
        "more than 1 MB",
    );
    judge(
        "for (int i = 0; i < 300; i++) write(2, dist, sizeof dist * (m == 1));",
        "",
        "passed",
        "",
    );
}

#[test]
fn wrong_kinds_of_output_are_named() {
    judge("puts(\"\\xff\\xfe\");", "", "wrong-answer", "not UTF-8");
    judge(
        "puts(\"debug 1\");",
        "",
        "wrong-answer",
        "last line is right",
    );
    judge("return 0;", "", "wrong-answer", "empty");
    let workspace = Workspace::new();
    workspace.write(
        "a.c",
        edited(&solver("20419/accepted/dfs.c"), &[("\"Yes", "\"YES")]),
    );
    workspace
        .run("check maze a.c --no-save")
        .exits(1)
        .says("needs `Yes`, not `YES`");
}

#[test]
fn children_that_outlive_their_parent_are_ended() {
    for options in ["", "--cold"] {
        judge(
            "if (!fork()) { if (m % 2) setsid(); sleep(100); _exit(0); }",
            options,
            "passed",
            "",
        );
    }
}

#[test]
fn every_run_has_an_empty_directory() {
    judge(
        "if (!access(\"left\", F_OK) || !access(\"a.c\", F_OK)) return 1; fclose(fopen(\"left\", \"w\"));",
        "",
        "passed",
        "",
    );
}

#[test]
fn a_program_that_is_sometimes_right_is_flaky() {
    let workspace = Workspace::new();
    workspace.prebuild("right", &right("c"));
    let every_other_run =
        "--jobs 1 --cmd 'if rm odd 2>/dev/null; then ./right; else touch odd; echo no; fi'";
    workspace.check(every_other_run).exits(1).verdict("flaky");
    workspace
        .check("--cmd 'echo no $$'")
        .exits(1)
        .verdict("wrong-answer");
}

#[test]
fn a_command_that_trips_over_its_own_copies_is_not_accused() {
    let workspace = Workspace::new();
    workspace.prebuild("right", &right("c"));
    // The first run holds the lock until another has met it.
    let needs_the_folder = "--cmd 'mkdir lock || { touch met; exit 1; }; until [ -e met ]; do sleep 0.01; done; ./right; rmdir lock'";
    let output = workspace.run(&format!(
        "check 1726 --json --no-corpus --cases 4 --jobs 2 {needs_the_folder}"
    ));
    let notes = output.exits(0).verdict("passed")["notes"].to_string();
    assert!(
        notes.contains("while other runs shared its folder"),
        "{notes}"
    );
}

#[test]
fn a_time_out_that_does_not_repeat_is_a_note() {
    let workspace = Workspace::new();
    workspace.prebuild("right", &right("c"));
    let record = workspace
        .check("--time-limit 300ms --cmd 'mkdir once 2>/dev/null && sleep 100; ./right'")
        .exits(0)
        .verdict("passed");
    assert!(
        record["notes"][0]
            .as_str()
            .unwrap()
            .contains("did not repeat")
    );
    assert_eq!(record["cases"], 100);
}

#[test]
fn a_compile_error_shows_the_users_path_and_line() {
    let workspace = Workspace::new();
    workspace
        .write("내 풀이.c", c_with("oops oops;"))
        .write("library.c", "int helper(void) { return 1; }");
    let line = line_of(&c_with("oops oops;"), "oops");
    workspace
        .run("check 1726 '내 풀이.c'")
        .exits(1)
        .says("compile error")
        .says(&format!("내 풀이.c:{line}:"));
    workspace
        .run("check 1726 library.c")
        .exits(1)
        .says("no `main`");
    if has_language("java") {
        workspace
            .write("A.java", "class A { int x; }")
            .run("check 1726 A.java")
            .exits(1)
            .says("no `main`");
    }
}

#[test]
fn the_sanitizers_warn_of_an_array_one_too_small_and_fail_it_only_on_request() {
    let workspace = Workspace::new();
    let statement = "static volatile int rows[100]; rows[m] = 1;";
    workspace.write("a.c", c_with(statement));
    let record = workspace
        .check("a.c --shrink-runs 30")
        .exits(0)
        .verdict("passed");
    if !present(
        !record["notes"]
            .to_string()
            .contains("sanitizers were not run"),
        "AddressSanitizer",
    ) {
        return;
    }
    let warning = &record["warnings"][0];
    assert_eq!(
        (&warning["id"], &warning["line"]),
        (
            &"sanitizer".into(),
            &line_of(&c_with(statement), statement).into()
        )
    );
    assert!(
        warning["input"].as_str().unwrap().starts_with("100 1\n"),
        "{warning}"
    );
    workspace
        .check("a.c --sanitize --shrink-runs 2")
        .exits(1)
        .verdict("runtime-error");
}
