//! Polygon and Library Checker.

use super::*;

/// It takes `n` and a seed, of which it may get only one.
const GENERATOR: &str = r#"#include <cstdio>
#include <cstdlib>
struct { int next(int seed) { return seed % 10; } } rnd;
int main(int argc, char **argv) {
    int n = COUNT;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d%c", rnd.next(atoi(argv[argc - 1]) + i), i + 1 < n ? ' ' : '\n');
}
"#;
const CHECKER: &str = r#"#include <cstdio>
int main(int, char **argv) {
    int output = -1, answer;
    fscanf(fopen(argv[2], "r"), "%d", &output); fscanf(fopen(argv[3], "r"), "%d", &answer);
    return output != answer;
}
"#;

fn polygon(solutions: &[(&str, &str, &str)]) -> Workspace {
    let workspace = Workspace::new();
    let mut listed = String::new();
    for (name, element, statements) in solutions {
        workspace.write(&format!("sums/solutions/{name}"), sum_with(statements));
        listed += &format!(
            "<solution {element}<source path=\"solutions/{name}\" type=\"c.gcc\"/></solution>"
        );
    }
    let xml = format!(
        r#"<?xml version="1.0" encoding="utf-8"?>
<problem short-name="sums"><names><name language="english" value="Sums"/></names>
<judging input-file="" output-file=""><testset name="tests">
<time-limit>500</time-limit><memory-limit>268435456</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test method="manual" group="10"/><test cmd="gen 5" method="generated" group="10"/>
<test cmd="gen 50" method="generated" group="100"/></tests></testset></judging>
<files><executables><executable><source path="files/gen.cpp"/></executable></executables></files>
<assets><checker><source path="files/check.cpp"/></checker>
<validators><validator><source path="files/val.c"/></validator></validators>
<solutions>{listed}</solutions></assets></problem>"#
    );
    workspace
        .write("sums/problem.xml", xml)
        .write("sums/tests/01", "3\r\n1 5 2\r\n")
        .write(
            "sums/files/gen.cpp",
            GENERATOR.replace("COUNT", "atoi(argv[1])"),
        )
        .write("sums/files/check.cpp", CHECKER)
        // Its last argument is the group's name.
        .write("sums/files/val.c", validator(0, 3));
    workspace
}

const MAIN: (&str, &str, &str) = ("main.c", r#"tag="main">"#, "");

#[test]
fn polygons_tests_are_made_and_its_tags_expected() {
    let slow = format!("if (n > 10) {LOOPS}");
    let workspace = polygon(&[
        ("high.c", r#"tag="wrong-answer">"#, "sum += n > 10;"),
        MAIN,
        ("slow.c", r#"tag="time-limit-exceeded-or-accepted">"#, &slow),
        ("idle.c", r#"tag="do-not-run">"#, "abort();"),
    ]);
    let before = contents(&workspace, "sums");
    let run = on_new_inputs(&workspace, "sums").exits(0);
    run.verdicts(&["passed", "wrong-answer", "time-limit"]);
    assert_eq!(record(&run, "high.c")["grade"]["test"], "tests/03");
    assert!(run.json()["families"]["gen 5"].as_u64().unwrap() > 0);
    assert_eq!(contents(&workspace, "sums"), before);
    std::fs::remove_file(workspace.path("sums/tests/01")).unwrap();
    on_tests(&workspace, "sums")
        .exits(2)
        .complains("tests/01 is missing");
}

#[test]
fn a_polygon_group_has_its_own_tags_and_its_own_legal_inputs() {
    let tags = r#"tag="rejected"><extra-tags><extra-tag tag="accepted" testset="tests" group="10"/></extra-tags>"#;
    for (limit, on_the_tests, in_the_group) in [(10, 0, 0), (8, 0, 1), (4, 1, 1)] {
        let workspace = polygon(&[MAIN, ("small.c", tags, &format!("sum += n > {limit};"))]);
        on_tests(&workspace, "sums").exits(on_the_tests);
        on_new_inputs(&workspace, "sums --group 10").exits(in_the_group);
    }
}

fn library_checker() -> Workspace {
    let workspace = Workspace::new();
    let info = "title = 'Sums'\ntimelimit = 0.5\n\
        [[tests]]\nname = 'example.in'\nnumber = 1\n[[tests]]\nname = 'random.cpp'\nnumber = 2\n\
        [[solutions]]\nname = 'wa.cpp'\nexpect = 'WA'\n\
        [[solutions]]\nname = 'naive.cpp'\nallow_re = true\n\
        [[solutions]]\nname = 'function.cpp'\nfunction = true\n[params]\nN_MAX = 100\n";
    let with_headers =
        |params: &str, code: &str| format!("#include \"shared.h\"\n#include \"{params}\"\n{code}");
    workspace
        .write("common/shared.h", "#define HALF(n) ((n) / 2)\n")
        .write("math/sums/info.toml", info)
        .write("math/sums/checker.cpp", CHECKER)
        .write(
            "math/sums/verifier.cpp",
            with_headers("params.h", &validator(0, 3).replace(": 100,", ": N_MAX,")),
        )
        .write("math/sums/gen/example_00.in", "3\n1 5 2\n")
        .write(
            "math/sums/gen/random.cpp",
            with_headers("../params.h", &GENERATOR.replace("COUNT", "HALF(N_MAX)")),
        )
        .write("math/sums/sol/correct.cpp", sum_with(""))
        .write("math/sums/sol/wa.cpp", sum_with("sum += n > 40;"))
        .write("math/sums/sol/naive.cpp", sum_with("if (n > 10) abort();"))
        .write(
            "math/sums/sol/function.cpp",
            "#include \"solve.hpp\"\nint same(int sum) { return sum; }",
        )
        .write("math/sums/grader/solve.hpp", "int same(int);")
        .write(
            "math/sums/grader/grader.cpp",
            format!("#include \"solve.hpp\"\n{}", sum_with("sum = same(sum);")),
        );
    workspace
}

#[test]
fn library_checkers_params_reach_its_programs_and_not_its_folder() {
    let workspace = library_checker();
    let before = contents(&workspace, "math");
    let run = on_tests(&workspace, "math/sums").exits(0);
    run.verdicts(&["passed", "wrong-answer", "runtime-error", "passed"]);
    assert_eq!(record(&run, "wa.cpp")["grade"]["test"], "random_00");
    assert_eq!(contents(&workspace, "math"), before);

    let info = workspace.read("math/sums/info.toml");
    workspace.write(
        "math/sums/info.toml",
        info.replace("N_MAX = 100", "N_MAX = 60"),
    );
    assert_eq!(
        breaches(&on_tests(&workspace, "math/sums").exits(1)),
        ["wa.cpp"]
    );
}

#[test]
fn library_checkers_slow_solution_may_sleep_or_run_out_of_memory() {
    let workspace = library_checker();
    let info = workspace.read("math/sums/info.toml");
    workspace.write("math/sums/info.toml", info.replace("allow_re", "allow_tle"));
    let naive = |gives_up: &str| {
        let code = sum_with(&format!("if (n > 10) {{ {gives_up} return 0; }}"));
        let headers = "#include <string.h>\n#include <unistd.h>\nchar *kept;\n";
        workspace.write("math/sums/sol/naive.cpp", format!("{headers}{code}"));
        breaches(&on_tests(&workspace, "math/sums --memory-limit 64M"))
    };
    assert!(naive("sleep(1);").is_empty());
    assert!(naive("memset(kept = (char *)malloc(99 << 20), 1, 99 << 20);").is_empty());
    assert_eq!(naive(""), ["naive.cpp"]);
}
