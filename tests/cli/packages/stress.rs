//! New inputs for a package's submissions, and for the user's own.

use super::*;

#[test]
fn the_minority_of_the_accepted_is_the_one_accused_even_if_it_comes_first() {
    let workspace = kattis("");
    submit(&workspace, "accepted/a-slips.c", "sum += most > 500;");
    submit(&workspace, "accepted/same.c", "sum += 0;");
    let run = on_new_inputs(&workspace, "sums").exits(1);
    let found = &run.verdicts(&["wrong-answer", "passed", "passed"])[0];
    assert_eq!(found["counterexample"]["input"], input(1, 501));
    assert_eq!(found["counterexample"]["expected"], "501");
}

#[test]
fn a_tie_accuses_neither_side_unless_a_slow_submission_breaks_it() {
    let workspace = kattis(NEW_VERSION);
    submit(&workspace, "accepted/a-slips.c", "sum += most > 500;");
    let run = on_new_inputs(&workspace, "sums").exits(1);
    let sides = run.verdicts(&["disputed", "disputed"]);
    for (side, rival, output) in [(0, "right.c", "502"), (1, "a-slips.c", "501")] {
        assert_eq!(sides[side]["counterexample"]["input"], input(1, 501));
        assert_eq!(sides[side]["counterexample"]["output"], output);
        assert!(sides[side]["rivals"][0].as_str().unwrap().ends_with(rival));
    }
    for side in ["a-slips.c", "right.c"] {
        on_new_inputs(
            &workspace,
            &format!("sums sums/submissions/accepted/{side}"),
        )
        .exits(1)
        .verdict("disputed");
    }
    let told = workspace.run("check sums --cases 120 --seed 1").exits(1);
    let told = told.says("either may be the wrong one");
    for accusation in ["wrong answer", "Expected:"] {
        assert!(
            !(told.stdout.clone() + &told.stderr).contains(accusation),
            "{told:#?}"
        );
    }
    let saved = contents(&workspace, "corpus");
    assert!(saved.iter().any(|(name, _)| name.ends_with(".in")));
    assert!(!saved.iter().any(|(name, _)| name.ends_with(".out")));
    submit(
        &workspace,
        "time_limit_exceeded/slow.c",
        &format!("if (n == 20 && most == 9) {LOOPS}"),
    );
    on_new_inputs(&workspace, "sums")
        .exits(1)
        .verdicts(&["wrong-answer", "passed", "time-limit"]);
}

#[test]
fn a_tie_on_a_large_input_alone_is_a_tie_too() {
    let workspace = kattis("");
    allow_numbers(&workspace, 100_000);
    submit(
        &workspace,
        "accepted/a-slips.c",
        "sum += n > 90000 && most > 99;",
    );
    on_new_inputs(&workspace, "sums --shrink-runs 1")
        .exits(1)
        .verdicts(&["disputed", "disputed"]);
}

#[test]
fn a_misnamed_folder_of_validators_is_named() {
    let workspace = kattis("");
    let [right, misnamed] = ["sums/input_validators", "sums/input_validator"];
    std::fs::rename(workspace.path(right), workspace.path(misnamed)).unwrap();
    on_tests(&workspace, "sums")
        .exits(0)
        .complains("input_validator is not where the format looks");
}

#[test]
fn a_user_is_not_accused_where_the_accepted_differ() {
    let workspace = kattis("");
    submit(&workspace, "accepted/a-slips.c", "sum += most > 500;");
    workspace.write("mine.c", sum_with("sum *= 1;"));
    // That leaves the input in the corpus.
    workspace.run("check sums --cases 120 --seed 1").exits(1);
    on_new_inputs(&workspace, "sums mine.c")
        .exits(0)
        .complains("disagree");
}

#[test]
fn a_wrong_submission_that_the_tests_let_through_gets_its_missing_test() {
    let workspace = kattis(NEW_VERSION);
    submit(&workspace, "wrong_answer/slips.c", "sum += most > 500;");
    submit(
        &workspace,
        "time_limit_exceeded/slow.c",
        &format!("if (n > 90) {LOOPS}"),
    );
    let run = on_new_inputs(&workspace, "sums").exits(1);
    run.verdicts(&["passed", "time-limit", "wrong-answer"]);
    assert_eq!(breaches(&run), ["slips.c", "slow.c"]);
    assert_eq!(
        record(&run, "slips.c")["counterexample"]["input"],
        input(1, 501)
    );
}

#[test]
fn a_users_program_gets_a_small_counterexample_from_huge_tests() {
    let workspace = bare("");
    allow_numbers(&workspace, 100_000);
    add_test(&workspace, "sums/data/secret/huge", 100_000, 777);
    workspace.write("mine.c", sum_with("sum += most == 777;"));
    let run = workspace
        .run("check sums mine.c --json --seed 1 --cases 40 --constants 1")
        .exits(1);
    let found = run.verdict("wrong-answer");
    assert_eq!(found["grade"]["test"], "secret/huge");
    assert_eq!(found["counterexample"]["input"], input(1, 777));
    let replay = found["replay"].as_str().unwrap();
    workspace
        .run(replay.strip_prefix("banrye ").unwrap())
        .exits(1)
        .says("777");
}

#[test]
fn a_partial_solution_is_held_to_the_groups_that_it_passes() {
    let workspace = with_subtasks();
    submit(&workspace, "partially_accepted/small.c", "sum += n > 10;");
    let run = on_new_inputs(&workspace, "sums").exits(0);
    let groups = serde_json::json!(["passed", "passed", "wrong-answer"]);
    assert_eq!(record(&run, "small.c")["grade"]["groups"], groups);
    let run = on_new_inputs(&workspace, "sums --group 1-small").exits(0);
    assert!(record(&run, "small.c")["cases"].as_u64().unwrap() > 100);

    submit(&workspace, "partially_accepted/small.c", "sum += n > 8;");
    let run = on_new_inputs(&workspace, "sums --group secret/1-small").exits(1);
    let found = record(&run, "small.c");
    assert_eq!(found["counterexample"]["input"], input(9, 0));
    assert!(
        found["repeat"]
            .as_str()
            .unwrap()
            .contains("--group secret/1-small")
    );

    for fails_none_or_all in ["", "sum++;"] {
        submit(&workspace, "partially_accepted/small.c", fails_none_or_all);
        assert_eq!(
            breaches(&on_tests(&workspace, "sums").exits(1)),
            ["small.c"]
        );
    }
    workspace
        .run("check sums --group none")
        .exits(2)
        .complains("1-small and 2-large");
    workspace
        .run("check 1726 --group 1")
        .exits(2)
        .complains("--group");
}

#[test]
fn a_group_with_no_test_yet_widens_what_is_legal() {
    let workspace = with_subtasks();
    for name in ["1.in", "1.ans", "2.in", "2.ans"] {
        std::fs::remove_file(workspace.path(&format!("sums/data/secret/2-large/{name}"))).unwrap();
    }
    workspace.write("mine.c", sum_with("sum += n > 10;"));
    on_new_inputs(&workspace, "sums mine.c")
        .exits(1)
        .verdict("wrong-answer");
    on_new_inputs(&workspace, "sums mine.c --group 1-small").exits(0);
}

#[test]
fn a_habit_of_a_few_tests_is_no_promise() {
    let workspace = kattis("");
    workspace.write("sums/data/sample/1.in", "3\n1 2 5\n");
    let described = workspace
        .run("describe sums")
        .exits(0)
        .says("1 <= N <= 100");
    assert!(!described.stdout.contains("sorted"), "{}", described.stdout);
}

#[test]
fn the_seeded_commands_of_bapctools_make_inputs() {
    let workspace = kattis(NEW_VERSION);
    let generator = "import sys\nseed = int(sys.argv[2])\n\
        print('junk' if seed % 3 == 0 else f'2\\n{sys.argv[1]} {seed % 100}')\n";
    let rules = "data:\n  secret:\n    data:\n      - a: pair.py 613 {seed:1}\n      - b: pair.py 5 5\n  \
        invalid_input:\n    data:\n      c: pair.py 9999 {seed}\n";
    workspace
        .write("sums/generators/pair.py", generator)
        .write("sums/generators/generators.yaml", rules);
    workspace.write("mine.c", sum_with("sum += most == 613;"));
    let run = on_new_inputs(&workspace, "sums mine.c --no-grow").exits(1);
    assert!(
        run.verdict("wrong-answer")["counterexample"]["found_in"]
            .as_str()
            .unwrap()
            .contains("pair 613")
    );
    on_new_inputs(&workspace, "sums --no-grow").exits(0);
}

#[test]
fn nothing_is_written_into_a_package_even_from_inside_it() {
    let workspace = kattis("");
    submit(&workspace, "wrong_answer/slips.c", "sum += most > 500;");
    let before = contents(&workspace, "sums");
    let mut command = workspace.command("check --cases 120 --seed 1");
    command
        .current_dir(workspace.path("sums"))
        .env("BANRYE_CACHE", workspace.path("cache"));
    Output::from(command.output().unwrap())
        .exits(1)
        .says("let through");
    assert_eq!(contents(&workspace, "sums"), before);
}

#[test]
fn tests_whose_layout_is_not_understood_are_remixed() {
    let validator = "import re, sys\n\
        sys.exit(42 if re.fullmatch(r'(\\([a-c]+\\)( [a-c]+)* end\\n)+', sys.stdin.read()) else 43)\n";
    let counting = |most: usize| {
        format!("import sys\nprint(sum(min({most}, len(line.split())) for line in sys.stdin))\n")
    };
    let workspace = Workspace::new();
    workspace
        .write("words/problem.yaml", NEW_VERSION)
        .write("words/input_validators/valid.py", validator)
        .write("words/submissions/accepted/right.py", counting(1000))
        .write("mine.py", counting(4));
    for (name, input, answer) in [
        ("sample/1", "(a) end\n(bc) a b end\n", "6\n"),
        ("secret/1", "(ab) c end\n", "3\n"),
    ] {
        workspace
            .write(&format!("words/data/{name}.in"), input)
            .write(&format!("words/data/{name}.ans"), answer);
    }
    let found = on_new_inputs(&workspace, "words mine.py")
        .exits(1)
        .verdict("wrong-answer");
    let input = found["counterexample"]["input"].as_str().unwrap();
    assert_eq!(input.split_whitespace().count(), 5, "{input}");
}

#[test]
fn an_output_that_the_checker_refuses_is_never_the_answer() {
    let workspace = kattis("validation: custom\n");
    let checker = r#"#include <stdio.h>
int main(int argc, char **argv) {
    int said, answer;
    fscanf(fopen(argv[2], "r"), "%d", &answer);
    return scanf("%d", &said) == 1 && said >= 0 && said == answer ? 42 : 43;
}"#;
    workspace.write("sums/output_validators/check.c", checker);
    submit(
        &workspace,
        "accepted/a-slips.c",
        "if (most > 500) sum = -1;",
    );
    on_new_inputs(&workspace, "sums")
        .exits(1)
        .verdicts(&["wrong-answer", "passed"]);
    // With no other to answer them, such inputs are left out.
    std::fs::remove_file(workspace.path("sums/submissions/accepted/right.c")).unwrap();
    workspace.write("mine.c", sum_with(""));
    on_new_inputs(&workspace, "sums mine.c")
        .exits(0)
        .complains("rejects the reference's own output");
}
