//! Warm must never change a verdict.

use serde_json::Value;

use crate::solvers::{examples, paths};
use crate::support::*;

fn outcome(record: &Value) -> [Value; 3] {
    [
        &record["verdict"],
        &record["cases"],
        &record["counterexample"],
    ]
    .map(Value::clone)
}

/// The habit runs warm, and gives the verdicts and the counterexample of `--cold`.
#[track_caller]
fn habit(language: &str, extension: &str, edits: &[(&str, &str)]) {
    if !has_language(language) {
        return;
    }
    let workspace = Workspace::new();
    let text = edited(&right(extension), edits);
    workspace
        .write("right", &text)
        .write("wrong", broken(&text));
    // A small grid soon shows the fault, and keeps the cold runs few.
    let line = format!(
        "check 1726 right wrong --lang {language} --json --no-corpus --no-save --seed 1 --cases 12 --family one-row --max-size 1x9 --no-diagnosis --shrink-runs 8"
    );
    let [warm, cold] = ["", "--cold"].map(|start| {
        workspace
            .run(&format!("{line} {start}"))
            .verdicts(&["passed", "wrong-answer"])
    });
    assert_eq!(
        warm.iter().map(outcome).collect::<Vec<_>>(),
        cold.iter().map(outcome).collect::<Vec<_>>()
    );
    let cold_runs = |record: &Value| record["runs"].as_array().unwrap().len();
    assert!(
        warm[0]["notes"] == serde_json::json!([]) && cold_runs(&warm[0]) < cold_runs(&cold[0]),
        "{edits:?}: {:#}",
        warm[0]
    );
}

const JAVA_PRINT: &str = "System.out.println(bfs(start, goal));";

#[test]
#[ignore = "a long sweep"]
fn java_exits_and_closes_its_streams() {
    let exit = "try { System.out.println(bfs(start, goal)); System.exit(0); } catch (Throwable t) { System.out.println(1); } finally { System.out.println(2); }";
    habit("java", "java", &[(JAVA_PRINT, exit)]);
    habit(
        "java",
        "java",
        &[(
            JAVA_PRINT,
            &format!("{JAVA_PRINT} br.close(); System.out.close(); System.err.close();"),
        )],
    );
}

#[test]
#[ignore = "a long sweep"]
fn java_uses_descriptors_threads_and_static_initializers() {
    let descriptor = "try (var out = new java.io.PrintWriter(new java.io.FileOutputStream(java.io.FileDescriptor.out))) { out.println(bfs(start, goal)); }";
    habit(
        "java",
        "java",
        &[
            (JAVA_PRINT, descriptor),
            (
                "(System.in)",
                "(new java.io.FileInputStream(java.io.FileDescriptor.in))",
            ),
        ],
    );
    let thread = "new Thread(null, () -> { System.out.println(bfs(start, goal) + runs++); System.exit(0); }, \"solve\", 1 << 26).start();";
    let initializer = "static int m, n, runs; static BufferedReader br = new BufferedReader(new InputStreamReader(System.in)); static String first;\n\
                       static { try { first = br.readLine(); } catch (IOException e) {} }";
    let edits = [
        (
            "BufferedReader br = new BufferedReader(new InputStreamReader(System.in));\n        StringTokenizer st = new StringTokenizer(br.readLine());",
            "StringTokenizer st = new StringTokenizer(first);",
        ),
        ("static int m, n;", initializer),
        (JAVA_PRINT, thread),
    ];
    habit("java", "java", &edits);
}

#[test]
#[ignore = "a long sweep"]
fn python_ends_in_every_way() {
    for ending in [
        "print(bfs())\nexit()\nprint(1)",
        "import os\nprint(bfs(), flush=True)\nprint(1)\nos._exit(0)",
        "import atexit\natexit.register(lambda: print(bfs()))",
        "import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.002), print(bfs()))).start()",
        "if __name__ == '__main__':\n    print(bfs())\n    sys.stdout.close()\n    sys.stdin.close()",
        "write = open(1, 'w').write\nwrite(str(bfs()))",
    ] {
        // Unbuffered output would let the line after a flush through.
        let ending = if std::env::var_os("PYTHONUNBUFFERED").is_some() {
            ending.replace("print(1)\nos", "os")
        } else {
            ending.into()
        };
        habit("python", "py", &[("print(bfs())", &ending)]);
    }
}

#[test]
fn python_opens_standard_input_anew() {
    habit(
        "python",
        "py",
        &[("sys.stdin.readline", "open('/dev/stdin').readline")],
    );
}

#[test]
#[ignore = "a long sweep"]
fn pypy_and_rust_run_warm() {
    habit("pypy", "py", &[("sys.stdin.readline", "open(0).readline")]);
    habit("rust", "rs", &[]);
}

#[test]
fn native_programs_read_in_initializers_and_define_libc_names() {
    habit(
        "cpp",
        "cpp",
        &[
            (
                "int M, N;",
                "int first() { ios::sync_with_stdio(false); int n; cin >> n; return n; }\nint M = first(), N;",
            ),
            ("cin >> M >> N;", "cin >> N;"),
        ],
    );
    habit(
        "c",
        "c",
        &[(
            "static int head, tail;",
            "static int head, tail; int kill, wait4, setpgid; int read(void) { return 0; } int write(void) { return 0; }",
        )],
    );
}

#[test]
#[ignore = "a long sweep"]
fn the_native_examples_get_the_same_counterexample_warm_and_cold() {
    for problem in ["1726", "20419"] {
        let examples = examples(problem, |it| {
            it.verdict == "wrong-answer" && it.path.ends_with(".c")
        });
        let line = format!(
            "check {problem} {} --json --no-corpus --no-save --seed 2 --cases 5000 --no-diagnosis --shrink-runs 150 --shrink-time 10m",
            paths(&examples)
        );
        let [warm, cold] = ["", "--cold"].map(|start| {
            Workspace::new()
                .run(&format!("{line} {start}"))
                .exits(1)
                .submissions()
        });
        assert_eq!(
            warm.iter().map(outcome).collect::<Vec<_>>(),
            cold.iter().map(outcome).collect::<Vec<_>>()
        );
    }
}

/// In C: whether this process is a fork of a warm server, which has the same executable.
const IS_WARM: &str = "char own[99] = \"\", parent[99] = \"\", path[40]; sprintf(path, \"/proc/%d/exe\", getppid());\n\
                       readlink(path, parent, 98); readlink(\"/proc/self/exe\", own, 98); int is_warm = !strcmp(own, parent);";

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_differs_when_warm_goes_cold_and_gets_its_cold_verdict() {
    for (condition, verdict) in [
        ("is_warm && m == 3", "passed"),
        ("!is_warm && m == 100", "wrong-answer"),
    ] {
        let workspace = Workspace::new();
        workspace.write(
            "a.c",
            c_with(&format!("{IS_WARM} if ({condition}) puts(\"x\");")),
        );
        let record = workspace.check("a.c --shrink-runs 300").verdict(verdict);
        assert!(
            record["notes"][0].as_str().unwrap().contains("went cold"),
            "{record:#}"
        );
        assert!(verdict == "passed" || record["counterexample"]["size"] == "100×1");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_server_that_dies_or_hangs_is_replaced() {
    for signal in ["SIGKILL", "SIGSTOP"] {
        let workspace = Workspace::new();
        workspace.write(
            "a.c",
            c_with(&format!(
                "{IS_WARM} if (is_warm && m == 100 && n == 1) kill(getppid(), {signal});"
            )),
        );
        let record = workspace
            .run("check 1726 a.c --json --no-corpus --seed 1 --cases 400 --time-limit 400ms")
            .exits(0)
            .verdict("passed");
        assert!(
            record["runs"].as_array().unwrap().len() < 200,
            "it stayed cold"
        );
        workspace.assert_idle();
    }
}
