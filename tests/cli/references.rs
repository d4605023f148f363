//! The problem's own programs are ruled out before anyone is accused.

use crate::support::*;

const FIBONACCI: &str =
    r#"a = 0, b = 1; while (--n) { b += a; a = b - a; } printf("%lld\n", (long long)b);"#;

#[test]
fn a_reference_that_overflows_accuses_only_where_it_does_not() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", &format!("int {FIBONACCI}"))
        .write("right.c", on_n(&format!("long long {FIBONACCI}")))
        .write("short.c", on_n(&format!("unsigned short {FIBONACCI}")));
    let output = workspace.search("p/ right.c short.c").exits(2);
    let records = output.verdicts(&["passed", "wrong-answer"]);
    let [cases, left_out] = ["cases", "left_out"].map(|key| records[0][key].as_u64().unwrap());
    assert!(left_out > 0 && cases + left_out == 30, "{}", records[0]);
    assert_eq!(records[1]["counterexample"]["input"], "25\n");
    output
        .complains("correct.c cannot be trusted")
        .complains("signed integer overflow");
}

#[test]
fn every_reference_must_agree_and_one_that_crashes_is_named() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", ECHO)
        .write("p/correct_2.c", on_n("abort();"));
    let warnings = &workspace.search("p/ p/correct.c").exits(0).json()["warnings"];
    assert!(
        warnings[0]
            .as_str()
            .unwrap()
            .contains("correct_2.c was killed")
    );
    workspace.write("p/correct_3.c", on_n(r#"puts("0");"#));
    let output = workspace.search("p/ p/correct_3.c").exits(2);
    output.complains("correct_3.c disagree").verdict("passed");
}

#[test]
fn a_limit_that_the_reference_is_near_excuses_neither_the_output_nor_the_other_limit() {
    let holding = |megabytes: u32, then: &str| {
        on_n(&format!(
            "static volatile char held[{megabytes} << 20]; for (int i = 0; i < sizeof held; i += 512) held[i] = 1; {then}"
        ))
    };
    let workspace = Workspace::new();
    workspace
        .numbers("p", "")
        .write("p/metadata.yaml", "memoryLimitMb: 16\ntimeLimitMs: 200")
        .write("p/correct.c", holding(14, ECHO))
        .write("near.c", holding(20, ECHO))
        .write("garbage.c", holding(20, r#"puts("x");"#))
        .write("endless.c", holding(20, "for (;;) held[0]++;"))
        .write("huge.c", holding(100, ECHO));
    let output = workspace.run(
        "check p/ near.c garbage.c endless.c huge.c --json --no-save --cases 1 --shrink-runs 0",
    );
    let records = output.verdicts(&["passed", "wrong-answer", "time-limit", "memory-limit"]);
    assert!(
        records[0]["notes"][0]
            .as_str()
            .unwrap()
            .contains("memory limit")
    );
}

#[test]
fn a_small_program_fits_a_small_memory_limit() {
    let workspace = Workspace::new();
    let output = workspace
        .numbers("p", ECHO)
        .search("p/ p/correct.c --memory-limit 2M");
    assert_eq!(output.verdict("passed")["notes"], serde_json::json!([]));
}

#[test]
fn without_a_validator_shrinking_keeps_clear_of_the_references_no_answer() {
    let workspace = Workspace::new();
    let halving = |by| on_n(&format!(r#"printf("%d\n", n % 7 ? -1 : n / 7 + {by});"#));
    workspace
        .write("p/generator.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { printf(\"%d\\n\", 7 + atoi(v[1]) % 30 * 7); }")
        .write("p/correct.c", halving(0))
        .write("a.c", on_n(r#"printf("%d\n", n < 100 ? n / 7 : 0);"#));
    let found = &workspace.search("p/ a.c").verdict("wrong-answer")["counterexample"];
    assert_eq!(
        found["input"]
            .as_str()
            .unwrap()
            .trim()
            .parse::<u32>()
            .unwrap()
            % 7,
        0,
        "{found}"
    );
}

#[test]
fn a_smaller_input_that_fails_in_another_way_is_shown() {
    let workspace = Workspace::new();
    workspace
        .write("a.c", c_with(r#"if (m * n == 1) abort(); puts("x");"#))
        .write("case.in", ONE_STEP);
    let output = workspace
        .run("shrink 1726 a.c case.in --no-save --no-diagnosis")
        .exits(1);
    let output = output.says("A smaller input fails in another way: runtime error");
    assert!(!output.stdout.contains("No smaller input fails"));
}

#[test]
#[ignore = "a long sweep"]
fn a_large_input_is_shrunk_within_ten_times_its_size() {
    let workspace = Workspace::new();
    let sum = |kind| {
        on_n(&format!(
            r#"{kind} s = 0; for (int x; n-- && scanf("%d", &x);) s += x; printf("%lld\n", (long long)s);"#
        ))
    };
    workspace
        .write("gen.c", "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { int n = 1000000 - atoi(v[1]) % 99; printf(\"%d\\n\", n); while (n--) printf(\"%d%c\", rand() % 1000000000, n ? 32 : 10); }")
        .write("ref.c", sum("long long"))
        .write("a.c", sum("unsigned"));
    let peak = "import resource, subprocess, sys; subprocess.run(sys.argv[1:]); print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)";
    let mut python = workspace.tool("python3");
    python.args(["-c", peak, BANRYE]).args(
        "check --gen gen.c --reference ref.c a.c --json --cases 9 --shrink-time 10m -j2".split(' '),
    );
    let output = Output::from(python.output().unwrap());
    assert!(
        output.verdict("wrong-answer")["counterexample"]["input"]
            .as_str()
            .unwrap()
            .len()
            < 100
    );
    assert!(
        output.stderr.trim().parse::<u32>().unwrap() < 200 << 10,
        "{}",
        output.stderr
    );
}
