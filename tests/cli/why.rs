//! From a counterexample to the line at fault.

use serde_json::{Value, json};

use crate::support::parts::*;
use crate::support::*;

const SPEC: &str = "N K; A[N]; 1 <= K <= N <= 300; 1 <= A <= 1e9";

/// Each prints the greatest sum of K neighbours.
const C: &str = r#"#include <stdio.h>
long long a[300];
int main(void) {
    int n, k;
    long long window = 0, best = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &a[i]);
        window += a[i];
        if (i >= k) window -= a[i - k];
        if (window > best) best = window;
    }
    printf("%lld\n", best);
}
"#;
const CPP: &str = r#"#include <iostream>
#define rep(i, n) for (int i = 0; i < (n); i++)
constexpr int twice(int x) { return 2 * x; }
long long a[twice(150)];
int main() {
    int n, k;
    std::cin >> n >> k;
    rep(i, n) std::cin >> a[i];
    long long window = 0;
    long long best = 0;
    rep(i, n) {
        window += a[i];
        if (i >= k) window -= a[i - k];
        best = std::max(best, window);
    }
    std::cout << best << "\n";
}
"#;
const JAVA: &str = r#"import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        long[] a = new long[n];
        long window = 0, best = 0;
        for (int i = 0; i < n; i++) {
            a[i] = in.nextLong();
            window += a[i];
            if (i >= k) window -= a[i - k];
            best = Math.max(best, window);
        }
        System.out.println(best);
    }
}
"#;
const PYTHON: &str = "n, k = map(int, input().split())
a = list(map(int, input().split()))
window = best = 0
for i in range(n):
    window += a[i]  # 창
    if i >= k: window -= a[i - k]
    best = max(best, window)
print(best)
";

/// The budget is ample, so that a busy machine changes nothing.
const WHY: &str = "why --seed 1 --cases 300 --edit-time 5m --no-save";

fn windows(name: &str, text: &str) -> Workspace {
    Workspace::with(&[("input.spec", SPEC), ("right.c", C), (name, text)])
}

fn why(workspace: &Workspace, arguments: &str) -> Output {
    workspace.run(&format!(
        "{WHY} --spec input.spec --reference right.c {arguments}"
    ))
}

fn of_numbers(program: &str, reference: &str, arguments: &str) -> Output {
    Workspace::with(&[("a.c", program), ("right.c", reference)]).run(&format!(
        "{WHY} --spec '{ONE_NUMBER}' --reference right.c a.c {arguments}"
    ))
}

#[track_caller]
fn assert_mends(name: &str, right: &str, (good, bad): (&str, &str)) {
    let wrong = edited(right, &[(good, bad)]);
    let workspace = windows(name, &wrong);
    let record = why(&workspace, &format!("{name} --json"))
        .exits(1)
        .submissions()
        .remove(0);
    let (edit, line) = (&record["edit"], line_of(&wrong, bad));
    assert_eq!(edit["source"], right, "{record:#}");
    assert_eq!(
        [&edit["line"], &record["suspects"][0]["line"]],
        [line, line]
    );
    assert_eq!(edit["before"], wrong.lines().nth(line - 1).unwrap());
    assert_eq!(edit["after"], right.lines().nth(line - 1).unwrap());
    assert!(edit["cases"].as_u64().unwrap() >= 48 && edit["reach"]["limits_reached"] == true);
    assert_eq!(workspace.read(name), wrong);
    workspace.assert_idle();
}

#[test]
fn a_comparison_is_mended_in_each_language() {
    for (name, language, right) in [
        ("a.c", "c", C),
        ("a.cpp", "cpp", CPP),
        ("Main.java", "java", JAVA),
        ("a.py", "python", PYTHON),
    ] {
        if has_language(language) {
            assert_mends(name, right, ("i >= k", "i > k"));
        }
    }
}

#[test]
fn a_type_is_widened_by_a_build_of_its_own() {
    if has_language("cpp") {
        let right = edited(
            CPP,
            &[("std::max(best, window)", "best > window ? best : window")],
        );
        assert_mends("a.cpp", &right, ("long long window", "int window"));
    }
}

#[test]
fn a_file_from_windows_that_reads_a_file_is_shown_as_it_was_saved() {
    if has_language("python") {
        let right = format!("import sys\nsys.stdin = open('input.txt')\n{PYTHON}");
        let saved = format!(
            "\u{feff}{}",
            right.replace("i >= k", "i > k").replace('\n', "\r\n")
        );
        let record = why(&windows("a.py", &saved), "a.py --json").verdict("wrong-answer");
        assert_eq!(record["edit"]["source"], right);
    }
}

#[test]
fn an_edit_that_only_a_large_input_breaks_is_not_shown() {
    // Mending the first line leaves the second, which no small case shows.
    let wrong = edited(
        C,
        &[
            ("i >= k", "i > k"),
            (
                "    printf(",
                "    best *= 1 + (n * n > 89000) * 977;\n    printf(",
            ),
        ],
    );
    let record = why(&windows("a.c", &wrong), "a.c --json --family small").verdict("wrong-answer");
    assert_eq!(record["edit"], Value::Null);
    assert_eq!(record["suspects"][0]["line"], line_of(&wrong, "i > k"));
}

#[test]
fn without_an_edit_the_line_that_only_failing_runs_reach_comes_first() {
    let reference = on_n("if (n % 7 == 0) n = n * n * 31 % 1009;\nprintf(\"%d\\n\", n);");
    let wrong = on_n("if (n % 7 == 0)\nn = 5;\nprintf(\"%d\\n\", n);");
    let record = of_numbers(&wrong, &reference, "--json").verdict("wrong-answer");
    assert_eq!(record["edit"], Value::Null);
    assert_eq!(record["suspects"][0]["line"], line_of(&wrong, "n = 5"));
    of_numbers(&wrong, &reference, "")
        .says("No small change of one line mends it")
        .says("  7: n = 5;");
}

#[test]
fn with_nothing_to_go_on_no_line_is_named() {
    let reference = on_n(r#"printf("%d %d\n", n * 977, n * 31 + 500);"#);
    let output = of_numbers(&echo(), &reference, "").exits(1);
    assert!(
        output
            .stdout
            .replace('\n', " ")
            .contains("There is nothing to go on")
    );
    assert!(!output.stdout.contains("likeliest"));
}

#[test]
fn a_right_program_gets_no_suspect() {
    let record = of_numbers(&echo(), &echo(), "--json")
        .exits(0)
        .verdict("passed");
    assert_eq!(
        [&record["suspects"], &record["edit"], &record["why"]],
        [&json!([]), &Value::Null, &Value::Null]
    );
}

#[test]
fn what_cannot_be_edited_gets_its_counterexample_and_one_line() {
    let unreadable = "#include <stdio.h>\n#define BEGIN {\n#define SAY(x) printf(\"%d\\n\", x);\n#define END }\nint main(void) BEGIN SAY(7) END\n";
    let workspace = Workspace::with(&[("right.c", &echo()), ("a.c", unreadable)]);
    workspace.prebuild("built", &wrong_echo());
    for (name, reason) in [
        ("a.c", "the parser cannot read the file"),
        ("built", "only source files in C, C++, Java and Python"),
    ] {
        let line = format!("{WHY} --spec '{ONE_NUMBER}' --reference right.c {name}");
        let output = workspace.run(&line).exits(1).says("Input:").says(reason);
        assert_eq!(output.stdout.matches("No line can be named").count(), 1);
    }
}

#[test]
fn an_edit_is_not_shown_on_the_word_of_the_samples_alone() {
    let workspace = Workspace::with(&[
        ("a.c", &on_n(r#"printf("%d\n", n + 1);"#)),
        ("1.in", "3\n"),
        ("1.out", "3\n"),
    ]);
    let record = workspace
        .run(&format!("{WHY} a.c --json"))
        .verdict("wrong-answer");
    assert_eq!(record["edit"], Value::Null);
    assert!(
        record["no_edit"]
            .as_str()
            .unwrap()
            .contains("too few cases")
    );
}

#[test]
fn check_only_mentions_why_and_every_format_carries_its_result() {
    let wrong = edited(C, &[("i >= k", "i > k")]);
    let workspace = windows("a.c", &wrong);
    let checked = workspace
        .run("check --spec input.spec --reference right.c a.c --seed 1")
        .exits(1);
    assert!(!checked.stdout.contains("i >= k"));
    let command = checked
        .stdout
        .split("banrye why ")
        .nth(1)
        .unwrap()
        .lines()
        .next()
        .unwrap();
    let mut why = workspace.command(&format!(
        "why {command} --edit-time 5m --junit r.xml --html r.html"
    ));
    why.env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", workspace.path("r.md"));
    Output::from(why.output().unwrap())
        .says("Line 10 is the likely cause.")
        .says("\n  -        if (i > k) window -= a[i - k];\n  +        if (i >= k) window -= a[i - k];\nThat is no proof")
        .says("::error file=a.c,line=10,");
    assert!(workspace.read("r.md").contains("if (i >= k)"));
    assert!(
        ["r.xml", "r.html"]
            .iter()
            .all(|file| workspace.read(file).contains("if (i &gt;= k)"))
    );
}

#[test]
fn a_built_in_problem_gets_an_edit_too() {
    let workspace = Workspace::with(&[("a.c", &broken(&right("c")))]);
    let record = workspace
        .run(&format!("{WHY} 1726 a.c --json"))
        .verdict("wrong-answer");
    assert_eq!(record["edit"]["source"], right("c"));
    assert!(record["diagnosis"]["id"].is_string());
}
