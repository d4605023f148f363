//! A repair never hides what the judge would see, and the checked build shows more of it.

use crate::support::*;

fn workspace_with(files: &[(&str, &str)]) -> Workspace {
    let workspace = Workspace::new();
    workspace.numbers("p", ECHO);
    for (name, text) in files {
        workspace.write(name, text);
    }
    workspace
}

fn cpp(statements: &str) -> String {
    format!(
        "#include <algorithm>\n#include <vector>\n{}",
        on_n(statements)
    )
}

#[test]
fn a_repaired_pass_says_so_and_no_repair_fails_it() {
    let workspace = workspace_with(&[(
        "a.py",
        "import sys  # ONLINE_JUDGE\nsys.stdin = open('in.txt')\nprint(input())",
    )]);
    let output = workspace.run("check p/ a.py --cases 3").exits(0);
    output.says("passed 3 cases once repaired: the judge would refuse the file as it is");
    let record = workspace
        .search("p/ a.py --no-repair --shrink-runs 0")
        .verdict("runtime-error");
    assert!(record["repeat"].as_str().unwrap().contains("--no-repair"));
}

#[test]
fn an_open_that_is_guarded_or_never_reached_is_left_alone() {
    let debugging = on_n(&format!(
        r#"if (fopen("input.txt", "r")) puts("debug"); {ECHO}"#
    ));
    let workspace = workspace_with(&[
        ("a.c", &debugging),
        (
            "b.py",
            "import sys\ntry:\n    sys.stdin = open('input.txt')\n    print('debug')\nexcept OSError:\n    pass\nprint(input())",
        ),
        (
            "c.py",
            "import sys\nif len(sys.argv) > 1:\n    sys.stdin = open('input.txt')\nprint(input())",
        ),
    ]);
    for record in workspace
        .search("p/ a.c b.py c.py")
        .verdicts(&["passed"; 3])
    {
        assert_eq!(
            (warning_ids(&record).len(), &record["repaired"]),
            (0, &false.into())
        );
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_relative_path_to_standard_input_is_judged_by_its_logic() {
    if has_language("js") {
        let workspace = workspace_with(&[(
            "a.js",
            "console.log(+require('fs').readFileSync('./dev/stdin'))",
        )]);
        workspace.search("p/ a.js").verdict("passed");
    }
}

#[test]
#[ignore = "a long sweep"]
fn a_missing_return_is_the_cause_only_where_it_is_reached() {
    let reached = format!(
        "int seen;\n__attribute__((noinline)) int twice(int n) {{ if (n < 0) return -1; seen = n; }}\n{}",
        on_n(&format!("n = twice(n) - n; {ECHO}"))
    );
    let unreached = cpp(&format!(
        "n += [](int k) {{ switch (k & 1) {{ case 0: return 0; case 1: return 0; }} }}(n); {ECHO}"
    ));
    let workspace = workspace_with(&[("reached.cpp", &reached), ("unreached.cpp", &unreached)]);
    let records = workspace
        .search("p/ reached.cpp unreached.cpp --time-limit 300ms --shrink-runs 0")
        .exits(1)
        .submissions();
    assert!(
        records[0]["cause"]
            .as_str()
            .unwrap()
            .contains("missing-return"),
        "{}",
        records[0]
    );
    assert_eq!(
        (&records[0]["line"], &records[1]["verdict"]),
        (&2.into(), &"passed".into())
    );
}

#[test]
fn a_local_that_is_never_set_is_a_warning_and_fails_under_sanitize() {
    let workspace = workspace_with(&[(
        "a.c",
        &on_n(&format!(
            "volatile char seen[1 << 16]; if (seen[n]) n = 0; {ECHO}"
        )),
    )]);
    assert_eq!(
        warning_ids(&workspace.search("p/ a.c").verdict("passed")),
        ["sanitizer"]
    );
    workspace
        .search("p/ a.c --sanitize")
        .verdict("wrong-answer");
}

#[test]
#[ignore = "a long sweep"]
fn misuse_of_the_standard_library_is_a_warning() {
    let spare = cpp(&format!(
        "std::vector<int> v(1); v.reserve(9); v[1] = n; {ECHO}"
    ));
    let stale = cpp(&format!(
        "std::vector<int> v(1); auto at = v.begin(); v.resize(999); volatile int x = *at; {ECHO}"
    ));
    let workspace = workspace_with(&[("spare.cpp", &spare), ("stale.cpp", &stale)]);
    for record in workspace
        .search("p/ spare.cpp stale.cpp --shrink-runs 0")
        .verdicts(&["passed"; 2])
    {
        assert_eq!(warning_ids(&record), ["sanitizer"], "{record}");
    }
}

#[test]
#[ignore = "a long sweep"]
fn gccs_own_header_is_there_with_any_compiler_and_a_missing_library_gets_advice() {
    let workspace = workspace_with(&[
        (
            "a.cpp",
            "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << n << std::endl; }",
        ),
        ("b.cpp", "#include <boost/no_such_part.hpp>\nint main() {}"),
    ]);
    let output = workspace
        .search("p/ a.cpp b.cpp")
        .exits(2)
        .complains("Boost");
    assert_eq!(output.verdict("passed")["repaired"], false);
}

#[test]
#[ignore = "a long sweep"]
fn java_past_the_judges_version_is_a_warning() {
    if has_language("java") {
        let program = "public class Main { record Box(int n) {} public static void main(String[] a) { System.out.println(new Box(new java.util.Scanner(System.in).nextInt()).n()); } }";
        let record = workspace_with(&[("Main.java", program)])
            .search("p/ Main.java --compare boj")
            .verdict("passed");
        assert_eq!(warning_ids(&record), ["language-version"]);
    }
}
