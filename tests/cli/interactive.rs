//! Interactive problems: guess a number from 1 to N in ten questions.

use crate::support::*;

const INTERACTOR: &str = r#"#include <stdio.h>
int main(int c, char **v) {
    int n, secret, guess;
    fscanf(fopen(v[1], "r"), "%d %d", &n, &secret);
    printf("%d\n", n);
    for (int asked = 1; asked <= 10; asked++) {
        fflush(stdout);
        if (scanf("%d", &guess) < 1) return fputs("no guess", stderr), 1;
        puts(guess < secret ? "+" : guess > secret ? "-" : "=");
        if (guess == secret) return fprintf(fopen(v[2], "w"), "%d", asked), 0;
    }
    return fputs("too many questions", stderr), 1;
}"#;

const SEARCH: &str = r#"char reply = 0;
for (int low = 1, high = n; reply != '=';) {
    int guess = (low + high) / 2;
    printf("%d\n", guess);
    fflush(stdout);
    scanf(" %c", &reply);
    if (reply == '+') low = guess + 1; else high = guess - 1;
}"#;

fn game() -> Workspace {
    let workspace = Workspace::new();
    workspace
        .write("interactor.c", INTERACTOR)
        .write("input.spec", "N X; 1 <= X <= N <= 1000");
    workspace
}

fn play(workspace: &Workspace, edits: &[(&str, &str)], options: &str) -> Output {
    let line =
        format!("a.c --seed 1 --cases 40 --no-save --no-diagnosis --shrink-runs 150 {options}");
    workspace
        .write("a.c", on_n(&edited(SEARCH, edits)))
        .run(&line)
}

#[test]
fn a_wrong_program_is_shown_with_a_shrunk_input_and_the_dialogue() {
    let workspace = game();
    play(&workspace, &[], "").exits(0).says("passed 40 cases\n");
    let record = play(&workspace, &[("guess + 1", "guess")], "--json")
        .exits(1)
        .verdict("wrong-answer");
    assert_eq!(
        record["cause"],
        "The interactor rejects it: too many questions"
    );
    assert_eq!(record["counterexample"]["input"], "2 2\n");
    assert!(
        record["counterexample"]["output"]
            .as_str()
            .unwrap()
            .starts_with("< 2\n> 1\n< +\n> 1\n")
    );
}

#[test]
fn a_program_that_forgets_to_flush_is_told_so() {
    play(&game(), &[("fflush(stdout);", "")], "")
        .exits(1)
        .says("it forgot to flush")
        .says("it is told): < 1\n");
}

#[test]
fn whichever_fails_first_decides() {
    let workspace = game();
    for (edit, verdict) in [
        ("if (n > 2) abort(); int guess", "runtime-error"),
        ("if (n > 2) return 0; int guess", "wrong-answer"),
        (
            "for (volatile int i; n > 2;) i = 0; int guess",
            "time-limit",
        ),
    ] {
        let line = "--json --time-limit 100ms --shrink-time 1ms";
        play(&workspace, &[("int guess", edit)], line).verdict(verdict);
    }
}

#[test]
fn an_interactor_that_crashes_or_rejects_the_reference_accuses_nobody() {
    let workspace = game();
    workspace.write(
        "interactor.c",
        INTERACTOR.replace("int n,", "__builtin_trap(); int n,"),
    );
    play(&workspace, &[], "")
        .exits(2)
        .complains("the interactor interactor.c was killed");
    workspace
        .write("interactor.c", INTERACTOR.replace("<= 10", "<= 1"))
        .write("correct.c", on_n(SEARCH));
    play(&workspace, &[], "")
        .exits(2)
        .complains("rejects the reference");
}

#[test]
fn a_checker_judges_what_the_interactor_wrote() {
    let workspace = game();
    let checker = "#include <stdio.h>\nint main(int c, char **v) { int own, best; fscanf(fopen(v[2], \"r\"), \"%d\", &own); fscanf(fopen(v[3], \"r\"), \"%d\", &best); return own > best; }";
    workspace
        .write("checker.c", checker)
        .write("correct.c", on_n(SEARCH));
    play(&workspace, &[], "").exits(0);
    play(
        &workspace,
        &[("(low + high) / 2", "(low + high + 1) / 2")],
        "--json",
    )
    .verdict("wrong-answer");
}

#[test]
fn an_interactors_time_is_its_own() {
    let workspace = game();
    let thinks = "for (clock_t start = clock(); clock() - start < 2 * CLOCKS_PER_SEC;); int n,";
    let slow = format!(
        "#include <time.h>\n{}",
        INTERACTOR.replace("int n,", thinks)
    );
    workspace
        .write("interactor.c", slow)
        .write("a.c", on_n(SEARCH));
    workspace
        .run("a.c --cases 1 --time-limit 100ms --no-save")
        .exits(0);
}

#[test]
fn where_either_may_have_forgotten_to_flush_both_are_named() {
    let workspace = game();
    let flushes_once = INTERACTOR.replace("fflush(stdout);", "if (asked == 1) fflush(stdout);");
    workspace
        .write("interactor.c", flushes_once)
        .write("input.spec", "N X; 9 <= N <= 10; X = 1");
    let output = workspace
        .write("a.c", on_n(SEARCH))
        .run("a.c --cases 1 --no-save")
        .exits(2);
    output
        .says("no verdict")
        .complains("Either the interactor forgot to flush its reply, or the program");
}

#[test]
fn an_interactor_that_accepts_junk_is_no_judge() {
    let workspace = game();
    workspace.write("lax.c", INTERACTOR.replace("stderr), 1", "stderr), 0"));
    play(&workspace, &[], "--interactor lax.c")
        .exits(2)
        .complains("only prints junk");
}

#[test]
fn an_interactor_that_draws_its_own_secret_gets_every_round() {
    let draws = r#"n = 1000; fread(&secret, 2, 1, fopen("/dev/urandom", "r")); secret = 1 + (secret & 0xffff) % n; fprintf(stderr, "secret %d\n", secret);"#;
    let judge = edited(
        INTERACTOR,
        &[(r#"fscanf(fopen(v[1], "r"), "%d %d", &n, &secret);"#, draws)],
    );
    let workspace = Workspace::with(&[("judge.c", &judge), ("a.c", &on_n(SEARCH))]);
    let line = "a.c --interactor judge.c --json --no-save --cases";
    assert_eq!(
        workspace.run(&format!("{line} 20")).verdict("passed")["cases"],
        20
    );
    workspace.write(
        "a.c",
        on_n(&edited(SEARCH, &[("high = n;", "high = 900;")])),
    );
    let record = workspace
        .run(&format!("{line} 2000"))
        .verdict("wrong-answer");
    let found = &record["counterexample"];
    assert!(
        found["output"]
            .as_str()
            .unwrap()
            .starts_with("< 1000\n> 450\n"),
        "{found}"
    );
    let said = found["interactor_message"].as_str().unwrap();
    assert!(
        said.starts_with("secret 9") || said.starts_with("secret 1000"),
        "{found}"
    );
}

#[test]
fn an_edit_is_found_through_the_interactor() {
    let workspace = game();
    workspace.write("a.c", on_n(&edited(SEARCH, &[("guess + 1", "guess")])));
    let line = "why a.c --seed 1 --cases 40 --no-save --shrink-runs 150 --edit-time 5m --json";
    let record = workspace.run(line).verdict("wrong-answer");
    // The search is also right if it rounds its middle up.
    let after = record["edit"]["after"].as_str().unwrap();
    let mends = ["low = guess + 1;", "+ 1) / 2;"];
    assert!(mends.iter().any(|mend| after.contains(mend)), "{after}");
}
