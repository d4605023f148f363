//! What one failure looks like on a terminal.

use crate::support::*;

/// A problem whose answer is the squares up to its input, and a program with this fault.
fn screen(statements: &str, options: &str) -> String {
    let squares = |fault| {
        on_n(&format!(
            "for (int i = 1; i <= n; i++) {{\nint x = i * i;\n{fault}\nprintf(\"%d\\n\", x); }}"
        ))
    };
    let workspace = Workspace::new();
    workspace
        .write("p/correct.c", squares(""))
        .write("p/1.in", "30000\n")
        .write("a.c", squares(statements));
    let output = workspace
        .run(&format!("check p a.c --seed 1 {options}"))
        .exits(1);
    output.stderr.clone() + &output.timeless()
}

#[test]
fn the_first_difference_is_shown_in_place() {
    insta::assert_snapshot!("value", screen("x += i == 20000;", ""));
    insta::assert_snapshot!(
        "spaces",
        screen("if (i == 7) putchar(' ');", "--compare boj")
    );
    insta::assert_snapshot!("too_short", screen("if (i == 30000) break;", ""));
}

#[test]
fn a_sanitizers_line_comes_before_the_input() {
    let text = screen(
        "if (i == 9) { volatile int k = n; volatile int big = k * 100000; x += big != 7; }",
        "",
    );
    let [line, input] =
        ["a.c:8: the sanitizers found", "Input:"].map(|it| text.rfind(it).expect(&text));
    assert!(line < input, "{text}");
}

#[test]
fn details_are_behind_v_and_nothing_floods() {
    let workspace = Workspace::new();
    let noisy = on_n(
        "for (int i = 0; i < 9999; i++) { printf(\"%300d\\n\", i); fprintf(stderr, \"%300d\\n\", i); }",
    );
    workspace
        .numbers("p", ECHO)
        .write("a.c", noisy)
        .write("big.in", "1\n".repeat(32_000));
    for line in [
        "replay p a.c --input big.in",
        "check p a.c --cases 9 --shrink-runs 5",
    ] {
        let output = workspace.run(line).exits(1);
        let text = output.stdout + &output.stderr;
        let rows: usize = text
            .lines()
            .map(|it| it.chars().count().div_ceil(100).max(1))
            .sum();
        assert!(rows <= 60 && !text.contains("Found in"), "{text}");
    }
    workspace
        .run("check p a.c --cases 9 --shrink-runs 5 -v")
        .says("Found in")
        .says("Repeat with")
        .says("Cases by family");
}

#[test]
fn the_next_step_runs_the_input_again() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", ECHO)
        .write("my a.c", on_n("fputs(\"thinking\", stderr); puts(\"0\");"));
    let output = workspace
        .run("check p 'my a.c' --cases 9 --time-limit 1s")
        .exits(1);
    let command = output
        .stdout
        .lines()
        .last()
        .unwrap()
        .strip_prefix("  banrye ")
        .unwrap();
    workspace
        .run(command)
        .exits(1)
        .says("1 case in")
        .says("Standard error: thinking");
}
