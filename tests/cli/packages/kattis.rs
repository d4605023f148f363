//! The Kattis format, on a package's own tests.

use serde_json::json;

use super::*;
use crate::support::has_tool;

#[test]
fn each_folder_gets_its_verdict_in_one_table() {
    let workspace = kattis("name: Sums\n");
    submit(&workspace, "wrong_answer/high.c", "sum += n > 9;");
    submit(
        &workspace,
        "run_time_error/aborts.c",
        "if (n == 2) abort();",
    );
    submit(
        &workspace,
        "time_limit_exceeded/loops.c",
        &format!("if (n > 9) {LOOPS}"),
    );
    workspace.write("sums/submissions/accepted/other.hs", "main = pure ()");
    let run = on_tests(&workspace, "sums").exits(0);
    run.verdicts(&["passed", "runtime-error", "time-limit", "wrong-answer"]);
    assert_eq!(record(&run, "high.c")["grade"]["test"], "secret/2-many");
    let report = run.json();
    assert_eq!(report["package"]["tests"], 3);
    assert_eq!(report["package"]["time_limit_seconds"], 1.0);
    assert_eq!(
        report["left_out"][0]["path"],
        "sums/submissions/accepted/other.hs"
    );

    let shown = workspace
        .run("check sums --cases 0 --html a.html --junit a.xml")
        .exits(0);
    let row = shown
        .stdout
        .lines()
        .find(|line| line.contains("high.c"))
        .unwrap();
    assert!(
        row.starts_with('✓') && row.contains("wrong_answer") && row.ends_with("secret/2-many"),
        "{row}"
    );
    assert!(workspace.read("a.html").contains("<td>high.c</td>"));
    assert!(
        workspace
            .read("a.xml")
            .contains("wrong answer on secret/2-many, as expected")
    );
    workspace
        .run("check sums --cases 0 --locale ko")
        .says("틀렸습니다")
        .says("테스트 결과");
}

#[test]
fn a_submission_in_the_wrong_folder_is_named() {
    let workspace = kattis("");
    submit(&workspace, "accepted/high.c", "sum += n > 9;");
    submit(&workspace, "wrong_answer/aborts.c", "abort();");
    submit(&workspace, "wrong_answer/slips.c", "sum += most > 500;");
    let run = on_tests(&workspace, "sums").exits(1);
    assert_eq!(breaches(&run), ["aborts.c", "high.c", "slips.c"]);
    assert_eq!(record(&run, "slips.c")["grade"]["let_through"], true);
    assert_eq!(
        record(&run, "high.c")["counterexample"]["input"],
        input(10, 0)
    );
}

#[test]
fn only_the_new_version_looks_past_the_first_failure() {
    for (yaml, status) in [("", 0), (NEW_VERSION, 1)] {
        let workspace = kattis(yaml);
        submit(
            &workspace,
            "wrong_answer/both.c",
            "if (n > 9) abort(); sum++;",
        );
        on_tests(&workspace, "sums").exits(status);
    }
}

#[test]
fn a_legacy_limit_is_a_multiple_of_the_slowest_accepted_run() {
    let workspace = kattis("limits:\n  time_multiplier: 10\n");
    let busy = "if (n == 2) while (clock() < CLOCKS_PER_SEC / 4) {}";
    workspace.write(
        "sums/submissions/accepted/slow.c",
        format!("#include <time.h>\n{}", sum_with(busy)),
    );
    workspace.write("mine.c", sum_with(""));
    for words in ["sums", "sums mine.c"] {
        let limit =
            on_tests(&workspace, words).exits(0).json()["package"]["time_limit_seconds"].clone();
        assert!((3.0..=4.0).contains(&limit.as_f64().unwrap()), "{limit}");
    }
    workspace.write("sums/.timelimit", "7\r\n");
    assert_eq!(
        on_tests(&workspace, "sums").json()["package"]["time_limit_seconds"],
        7.0
    );
}

#[test]
fn each_test_is_validated_with_the_arguments_of_its_group() {
    let workspace = with_subtasks();
    on_tests(&workspace, "sums").exits(0);
    // Its answer is wrong too, which is no submission's fault.
    add_test(&workspace, "sums/data/secret/1-small/deep/3", 11, 1);
    workspace.write("sums/data/secret/1-small/deep/3.ans", "0\n");
    let run = on_tests(&workspace, "sums")
        .exits(2)
        .complains("out of range");
    assert_eq!(
        run.json()["package"]["illegal_tests"],
        json!(["secret/1-small/deep/3"])
    );
    run.verdict("passed");
}

#[test]
fn every_validator_runs_with_its_own_arguments() {
    let workspace = kattis(NEW_VERSION);
    let script = "#!/bin/sh\nread n\n[ \"$n\" != \"$1\" ] && exit 42\nexit 43\n";
    workspace
        .write("sums/input_validators/unlucky/source", script)
        .write_executable(
            "sums/input_validators/unlucky/build",
            "#!/bin/sh\ncp source run && chmod +x run\n",
        );
    for (arguments, illegal) in [
        ("{unlucky: ['2']}", json!(["secret/1-few"])),
        ("{valid: ['5'], unlucky: ['7']}", json!(["secret/2-many"])),
    ] {
        workspace.write(
            "sums/data/secret/test_group.yaml",
            format!("input_validator_args: {arguments}"),
        );
        assert_eq!(
            on_tests(&workspace, "sums").exits(2).json()["package"]["illegal_tests"],
            illegal
        );
    }
    assert_eq!(
        workspace.list("sums/input_validators/unlucky"),
        ["build", "source"]
    );
}

#[test]
fn a_checktestdata_file_is_a_validator_where_that_is_installed() {
    if !has_tool("pyctd") {
        return;
    }
    let workspace = kattis("");
    let script = "INT(1, 10, n) NEWLINE REP(n, SPACE) INT(0, 1000) END NEWLINE\n";
    workspace.write("sums/input_validators/format.ctd", script);
    let run = on_tests(&workspace, "sums").exits(2);
    assert_eq!(
        run.json()["package"]["illegal_tests"],
        json!(["secret/2-many"])
    );
}

#[test]
fn a_validator_that_cannot_be_run_leaves_the_accepted_alone() {
    let workspace = kattis("");
    workspace.write("sums/input_validators/more.viva", "<n>;");
    submit(
        &workspace,
        "accepted/narrow.c",
        "sum += n != 2 && n != 3 && n != 20;",
    );
    on_new_inputs(&workspace, "sums")
        .exits(0)
        .complains("more.viva")
        .complains("no new input");
}

#[test]
fn the_default_validator_takes_the_flags_of_the_problem_and_the_group() {
    let workspace = kattis("validator_flags: float_relative_tolerance 0.01\n");
    workspace.write("mine.c", sum_with("sum += n > 9;"));
    on_tests(&workspace, "sums mine.c").exits(0);
    workspace.write(
        "sums/data/secret/testdata.yaml",
        "output_validator_flags: float_relative_tolerance 0.001",
    );
    on_tests(&workspace, "sums mine.c").exits(1);
}

#[test]
fn an_output_validator_gets_its_arguments_and_an_answer_that_is_no_output() {
    let workspace = kattis(NEW_VERSION);
    let checker = "import sys\nfrom words import TOO_FAR\n\
        answer = int(open(sys.argv[2]).read().split()[-1])\n\
        if abs(int(input()) - answer) <= int(sys.argv[4]):\n    sys.exit(42)\n\
        open(sys.argv[3] + 'judgemessage.txt', 'w').write('Wrong.\\n' + TOO_FAR)\nsys.exit(43)\n";
    workspace
        .write("sums/output_validator/__main__.py", checker)
        .write(
            "sums/output_validator/words.py",
            "TOO_FAR = 'too far off'\n",
        )
        .write("sums/data/test_group.yaml", "output_validator_args: ['1']")
        .write(
            "sums/data/secret/1-few.yaml",
            "output_validator_args: ['0']",
        )
        .write("sums/data/secret/1-few.ans", "about 14\n")
        .write(
            "sums/submissions/submissions.yaml",
            "wrong_answer/near.c:\n  message: too far\n",
        );
    submit(&workspace, "wrong_answer/near.c", "sum++;");
    let run = on_tests(&workspace, "sums").exits(0);
    assert_eq!(record(&run, "near.c")["grade"]["test"], "secret/1-few");
    workspace.write(
        "sums/submissions/submissions.yaml",
        "wrong_answer/near.c:\n  message: too near\n",
    );
    assert_eq!(breaches(&on_tests(&workspace, "sums").exits(1)), ["near.c"]);
}

#[test]
fn a_checker_that_fails_gives_no_verdict() {
    let workspace = kattis("validation: custom\n");
    workspace.write(
        "sums/output_validators/zero.c",
        "int main(void) { return 0; }",
    );
    let run = on_tests(&workspace, "sums").exits(2).complains("zero.c");
    assert_eq!(run.verdict("passed")["unfinished"], true);
}

#[test]
fn an_interactor_follows_the_rules_of_kattis() {
    let workspace = kattis("validation: custom interactive\n");
    let interactor = r#"#include <stdio.h>
int main(int argc, char **argv) {
    FILE *in = fopen(argv[1], "r"); int n, a, sum = 0, said;
    fscanf(in, "%d", &n); printf("%d\n", n);
    while (n--) fscanf(in, "%d", &a), sum += a, printf("%d\n", a);
    fflush(stdout);
    return scanf("%d", &said) == 1 && said == sum ? 42 : 43;
}"#;
    workspace.write("sums/output_validators/talk/talk.c", interactor);
    submit(
        &workspace,
        "run_time_error/late.c",
        r#"printf("%d\n", sum); fflush(stdout); return 1;"#,
    );
    submit(
        &workspace,
        "time_limit_exceeded/waits.c",
        r#"printf("%d", sum); scanf("%d", &a);"#,
    );
    submit(&workspace, "wrong_answer/high.c", "sum++;");
    on_tests(&workspace, "sums").exits(0).verdicts(&[
        "passed",
        "runtime-error",
        "time-limit",
        "wrong-answer",
    ]);
    workspace.write("mine.c", sum_with("sum += most > 500;"));
    let found = on_new_inputs(&workspace, "sums mine.c")
        .exits(1)
        .verdict("wrong-answer");
    assert_eq!(found["counterexample"]["input"], input(1, 501));
}

#[test]
fn a_program_may_be_a_folder_and_name_the_constants() {
    let workspace = kattis(&format!("{NEW_VERSION}constants:\n  none: 0\n"));
    let folder = "sums/submissions/accepted/parts";
    workspace
        .write(
            &format!("{folder}/start.c"),
            format!(
                "#include \"more.h\"\n{}",
                sum_with("sum += more() + {{none}};")
            ),
        )
        .write(&format!("{folder}/more.h"), "int more(void);")
        .write(
            &format!("{folder}/more.c"),
            "int more(void) { return {{none}}; }",
        );
    on_tests(&workspace, "sums")
        .exits(0)
        .verdicts(&["passed", "passed"]);
    on_tests(&workspace, &format!("sums {folder}")).exits(0);
    workspace.write(&format!("{folder}/more.c"), "int more(void) { return 1; }");
    assert_eq!(breaches(&on_tests(&workspace, "sums").exits(1)), ["parts"]);
}

#[test]
fn submissions_yaml_speaks_of_groups_and_scores() {
    let workspace = bare(&format!("{NEW_VERSION}type: scoring\n"));
    for (group, points, n) in [("a", 30, 4), ("b", 70, 50)] {
        workspace.write(
            &format!("sums/data/secret/{group}/test_group.yaml"),
            format!("max_score: {points}"),
        );
        add_test(&workspace, &format!("sums/data/secret/{group}/1"), n, 3);
    }
    submit(&workspace, "some/small.c", "sum += n > 10;");
    for (rule, status) in [
        (
            "{secret/a: {permitted: [AC]}, secret/b: {required: [WA]}}",
            0,
        ),
        ("{secret/a: {required: [WA]}}", 1),
        ("{'secret/*': {permitted: [AC, TLE]}}", 1),
        ("{score: 30}", 0),
        ("{score: [40, 100]}", 1),
        ("{required: [XX]}", 2),
    ] {
        workspace.write(
            "sums/submissions/submissions.yaml",
            format!("some/*.{{c,py}}: {rule}"),
        );
        on_tests(&workspace, "sums").exits(status);
    }
}

#[test]
fn what_is_not_supported_is_named_and_gets_no_verdict() {
    let scores = "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('1')\nsys.exit(42)\n";
    for (yaml, file, content, words) in [
        ("type: [multi-pass]", "notes", "", "multi-pass"),
        ("type: submit-answer", "notes", "", "submit-answer"),
        (
            "validation: custom score",
            "notes",
            "",
            "scoring by the output validator",
        ),
        (
            "type: scoring\nvalidation: custom",
            "output_validators/a.py",
            scores,
            "scoring by the output validator",
        ),
        (
            "",
            "data/secret/testdata.yaml",
            "grading: custom",
            "scoring by a grader",
        ),
        ("", "data/secret/1-few.yaml", "args: [a]", "args"),
        (
            "",
            "data/secret/1-few.files/a",
            "",
            "files that come with a test",
        ),
        ("", "include/c/a.h", "", "included"),
        ("problem_format_version: 2031-01", "notes", "", "2031-01"),
        ("limits: [", "notes", "", "problem.yaml cannot be read"),
        ("limits: {memory: much}", "notes", "", "`memory`"),
    ] {
        let workspace = kattis(yaml);
        workspace.write(&format!("sums/{file}"), content);
        on_tests(&workspace, "sums")
            .exits(2)
            .complains(words)
            .verdicts(&[]);
    }
}

#[test]
fn a_package_as_windows_saves_it_gives_the_same_verdicts() {
    let workspace = kattis("name: 합\nlimits:\n  memory: 256\n");
    submit(&workspace, "wrong_answer/high.c", "sum += n > 9;");
    for (path, text) in contents(&workspace, "sums") {
        workspace.write(&path, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
    let run = on_tests(&workspace, "sums").exits(0);
    run.verdicts(&["passed", "wrong-answer"]);
    assert_eq!(run.json()["title"], "합");
}
