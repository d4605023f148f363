//! Source files as people save them: in each form the right program passes, the wrong one is caught,
//! and the file stays as it was.

use crate::support::*;

const JAVA_MAIN: &str = "public static void main(String[] args) throws IOException {";

struct Form<'a> {
    name: &'a str,
    edits: &'a [(&'a str, &'a str)],
    save: fn(String) -> Vec<u8>,
    warnings: &'a [&'a str],
}

fn form<'a>(name: &'a str, edits: &'a [(&'a str, &'a str)], warnings: &'a [&'a str]) -> Form<'a> {
    Form {
        name,
        edits,
        save: String::into_bytes,
        warnings,
    }
}

impl Form<'_> {
    #[track_caller]
    fn check(&self) {
        let extension = self.name.rsplit('.').next().unwrap().to_lowercase();
        let extension = if ["cc", "cxx", "c++"].contains(&&*extension) {
            "cpp"
        } else {
            &extension
        };
        self.check_as(extension);
    }

    #[track_caller]
    fn check_as(&self, extension: &str) {
        if !has_language(extension) {
            return;
        }
        let workspace = Workspace::new();
        let text = edited(&right(extension), self.edits);
        let files = [
            (self.name.to_owned(), (self.save)(text.clone())),
            (format!("wrong/{}", self.name), (self.save)(broken(&text))),
        ];
        for (name, bytes) in &files {
            workspace.write(name, bytes);
        }
        // Neither may ever be read.
        workspace
            .write("input.txt", ONE_STEP)
            .write("res/input.txt", ONE_STEP)
            .write("collections.py", "raise SystemExit(9)");
        let mut command = workspace.command(
            "check 1726 --json --no-save --seed 1 --cases 10 --no-diagnosis --shrink-runs 0 --",
        );
        let output: Output = command
            .args(files.iter().map(|(name, _)| name))
            .env("LC_ALL", "C")
            .output()
            .unwrap()
            .into();
        for record in output.verdicts(&["passed", "wrong-answer"]) {
            let mut ids: Vec<&str> = record["warnings"]
                .as_array()
                .unwrap()
                .iter()
                .map(|warning| warning["id"].as_str().unwrap())
                .collect();
            ids.dedup();
            assert_eq!(
                (ids.as_slice(), &record["notes"]),
                (self.warnings, &serde_json::json!([])),
                "{}",
                self.name
            );
        }
        assert!(
            files
                .iter()
                .all(|(name, bytes)| std::fs::read(workspace.path(name)).unwrap() == *bytes)
        );
        assert!(!workspace.path("output.txt").exists());
    }
}

#[test]
fn java_packages_and_class_names() {
    let package = (
        "import java.io.BufferedReader;",
        "package 백준.bfs; import java.io.BufferedReader;",
    );
    let renamed = (
        "public class Main",
        "// public class Main {\nclass 도우미 {}\npublic class 로봇",
    );
    form(
        "Other.java",
        &[package, renamed],
        &["java-package", "java-class-name"],
    )
    .check();
    form(
        "BOJ1726.java",
        &[("public class Main", "class First {}\nclass Solution")],
        &["java-class-name"],
    )
    .check();
}

#[test]
fn korean_text_in_either_encoding() {
    let cp949 = |text: String| encoding_rs::EUC_KR.encode(&text).0.into_owned();
    for save in [String::into_bytes, cp949] {
        Form {
            save,
            ..form(
                "a.c",
                &[(
                    "    int m, n;",
                    "    int m, n; // 똠방각하\n    if (sizeof \"로봇\" < 5) return 1;",
                )],
                &[],
            )
        }
        .check();
        Form {
            save,
            ..form(
                "a.java",
                &[(
                    JAVA_MAIN,
                    &format!("{JAVA_MAIN} if (\"로봇\".length() != 2) return; // 방향"),
                )],
                &[],
            )
        }
        .check();
        Form { save, ..form("a.py", &[("import sys", "# coding: cp949\nimport sys\nassert len('로봇') == 2\nprint('방향', file=sys.stderr)")], &[]) }.check();
    }
}

#[test]
fn byte_order_marks_utf16_and_crlf() {
    let marked = |text: String| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    let utf16 = |text: String| {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    for save in [marked, utf16] {
        ["a.c", "a.java", "a.py"]
            .map(|name| Form {
                save,
                ..form(name, &[], &[])
            })
            .iter()
            .for_each(Form::check);
    }
}

#[test]
fn spaces_from_a_web_page() {
    for name in ["a.c", "a.java", "a.py"] {
        form(
            name,
            &[
                ("    ", "\u{a0}\u{a0} \u{a0}"),
                ("return", "\u{200b}return"),
            ],
            &["invisible-spaces"],
        )
        .check();
    }
}

#[test]
fn odd_paths_and_extensions() {
    for name in [
        "백준/[Gold] 1726. 로봇 (1).C",
        "-a.c",
        "a.cc",
        "a.cxx",
        "a.c++",
        "a.CPP",
        "-로봇 $x.PY",
        "로봇 1.JAVA",
    ] {
        form(name, &[], &[]).check();
    }
}

#[test]
fn input_from_a_local_file() {
    let warnings = &["input-redirect"];
    form(
        "a.c",
        &[(
            "int m, n;",
            "int m, n; freopen(\"C:\\\\boj\\\\input.txt\", \"r\", stdin);",
        )],
        warnings,
    )
    .check();
    form(
        "a.py",
        &[("import sys", "import sys\nsys.stdin = open('input.txt')")],
        warnings,
    )
    .check();
    form(
        "a.java",
        &[(
            JAVA_MAIN,
            &format!("{JAVA_MAIN} System.setIn(new java.io.FileInputStream(\"res/input.txt\"));"),
        )],
        warnings,
    )
    .check();
    form(
        "a.js",
        &[("readFileSync(0", "readFileSync(__dirname + '/input.txt'")],
        warnings,
    )
    .check();
}

#[test]
fn output_to_a_local_file() {
    let warnings = &["output-redirect"];
    form(
        "a.c",
        &[(
            "int m, n;",
            "int m, n; freopen(\"output.txt\", \"w\", stdout);",
        )],
        warnings,
    )
    .check();
    form(
        "a.py",
        &[(
            "import sys",
            "import sys\nsys.stdout = open('output.txt', 'w')",
        )],
        warnings,
    )
    .check();
    form(
        "a.java",
        &[(
            JAVA_MAIN,
            &format!("{JAVA_MAIN} System.setOut(new java.io.PrintStream(\"output.txt\"));"),
        )],
        warnings,
    )
    .check();
}

#[test]
fn redirection_that_the_judge_does_not_compile() {
    let guarded = "int m, n;\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n#ifndef BOJ\nfreopen(\"output.txt\", \"w\", stdout);\n#endif";
    form("a.c", &[("int m, n;", guarded)], &[]).check();
}

#[test]
fn other_names_for_standard_input() {
    form("a.py", &[("sys.stdin.readline", "open(0).readline")], &[]).check();
    form(
        "a.py",
        &[("sys.stdin.readline", "open('/dev/stdin').readline")],
        &[],
    )
    .check();
    form(
        "a.js",
        &[(
            "readFileSync(0",
            "readFileSync(process.platform === 'win32' ? 'input.txt' : '/dev/stdin'",
        )],
        &[],
    )
    .check();
}

#[test]
fn visual_studio_habits() {
    let edits = [
        ("scanf(", "scanf_s("),
        (
            "int main(void)",
            "#pragma warning(disable:4996)\nvoid main()",
        ),
        ("return 0;", "system(\"pause\"); return;"),
    ];
    form("a.c", &edits, &["visual-studio", "void-main"]).check();
    form(
        "a.cpp",
        &[
            ("int main()", "void main()"),
            ("return 0;", "system(\"pause\");"),
        ],
        &["void-main"],
    )
    .check();
}

#[test]
fn cpp_in_a_c_file_and_missing_headers() {
    form("a.c", &[], &["wrong-language"]).check_as("cpp");
    let globals = [
        ("board", "map"),
        ("visited", "visit"),
        ("int M, N;", "int M, N, y1;"),
        ("#include <queue>\n", ""),
        ("cin.tie(nullptr);", "memset(map, 0, sizeof map);"),
    ];
    form("a.cpp", &globals, &["missing-header"]).check();
    form(
        "a.c",
        &[
            ("#include <string.h>\n", ""),
            ("int m, n;", "int m = INT_MAX, n; bool unused;"),
        ],
        &["missing-header"],
    )
    .check();
}

#[test]
fn names_that_a_later_standard_took() {
    form("a.cpp", &[("visited", "requires"), ("board", "byte")], &[]).check();
}

#[test]
fn a_function_that_falls_off_its_end() {
    let edits = [(
        "int main() {",
        "int skip(int x) {\n    int unused;\n    M = x;\n}\nint main() {\n    skip(1);",
    )];
    form("a.cpp", &edits, &["missing-return"]).check();
}

#[test]
fn large_stacks() {
    let deep = "int deep(int n) { volatile char frame[64]; frame[0] = 1; return n ? deep(n - 1) + frame[0] : 0; }\n\
                int main(void) { volatile char local[40 << 20]; local[0] = local[(40 << 20) - 1] = 0; if (deep(600000) != 600000) return 1;";
    form("a.c", &[("int main(void) {", deep)], &[]).check();
    let thread = "import threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(256 << 20)\n\
                  def deep(n): return deep(n - 1) if n else 0\n\
                  threading.Thread(target=lambda: print(bfs() + deep(600000 if m * n == 1 and sd == gd == 0 else 9))).start()";
    form("a.py", &[("print(bfs())", thread)], &[]).check();
}

#[test]
fn debug_text_on_standard_error_and_loose_output() {
    form(
        "a.c",
        &[(
            "printf(\"%d\\n\"",
            "fputs(\"debug\\n\", stderr); printf(\"\\n%d  \"",
        )],
        &[],
    )
    .check();
}

#[test]
fn a_file_named_like_a_standard_module() {
    form(
        "queue.py",
        &[("import sys", "import sys, queue\nqueue.Queue()")],
        &[],
    )
    .check();
}
