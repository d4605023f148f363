//! Source files as people save them: in each form the right program passes, the wrong one is caught,
//! and the file stays as it was. All forms of a language share one run.

use crate::support::*;

/// The right program of one language, edited and saved under a name.
struct Form {
    name: &'static str,
    text: String,
    save: fn(String) -> Vec<u8>,
    warnings: &'static [&'static str],
}

fn form(extension: &str, edits: &[(&str, &str)], warnings: &'static [&'static str]) -> Form {
    let text = edited(&right(extension), edits);
    Form {
        name: format!("a.{extension}").leak(),
        text,
        save: String::into_bytes,
        warnings,
    }
}

impl Form {
    fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    fn saved(self, save: fn(String) -> Vec<u8>) -> Self {
        Self { save, ..self }
    }
}

#[track_caller]
fn check(language: &str, forms: impl IntoIterator<Item = Form>) {
    if !has_language(language) {
        return;
    }
    let (workspace, forms) = (Workspace::new(), Vec::from_iter(forms));
    let mut files = Vec::new();
    for (at, form) in forms.iter().enumerate() {
        // A leading dash must start the whole path.
        let folder = if form.name.starts_with('-') {
            String::new()
        } else {
            format!("{at}/")
        };
        files.push((
            format!("{folder}{}", form.name),
            (form.save)(form.text.clone()),
        ));
        files.push((
            format!("{at}/wrong/{}", form.name),
            (form.save)(broken(&form.text)),
        ));
        // None of these may ever be read.
        for folder in [&*folder, ""] {
            workspace
                .write(&format!("{folder}input.txt"), ONE_STEP)
                .write(&format!("{folder}res/input.txt"), ONE_STEP)
                .write(&format!("{folder}collections.py"), "raise SystemExit(9)");
        }
    }
    for (name, bytes) in &files {
        workspace.write(name, bytes);
    }
    let mut command = workspace.command(
        "check 1726 --json --no-save --seed 1 --cases 10 --no-diagnosis --shrink-runs 0 --",
    );
    command
        .args(files.iter().map(|(name, _)| name))
        .env("LC_ALL", "C");
    let output = Output::from(command.output().unwrap());
    let records = output.verdicts(&["passed", "wrong-answer"].repeat(forms.len()));
    for (at, (record, (name, bytes))) in records.iter().zip(&files).enumerate() {
        let mut ids = warning_ids(record);
        ids.dedup();
        assert_eq!(
            (&ids[..], &record["notes"]),
            (forms[at / 2].warnings, &serde_json::json!([])),
            "{name}"
        );
        assert_eq!(std::fs::read(workspace.path(name)).unwrap(), *bytes);
        assert!(!workspace.path(name).with_file_name("output.txt").exists());
    }
    assert!(!workspace.path("output.txt").exists());
}

/// What any editor or web page does to a file. `korean` adds text in that language.
fn encodings(extension: &str, korean: (&str, &str)) -> [Form; 5] {
    fn windows(text: String) -> String {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
    }
    let utf16 = |text| (windows(text).encode_utf16().flat_map(u16::to_le_bytes)).collect();
    let cp949 = |text: String| encoding_rs::EUC_KR.encode(&text).0.into_owned();
    let web_spaces = [
        ("    ", "\u{a0}\u{a0} \u{a0}"),
        ("return", "\u{200b}return"),
    ];
    [
        form(extension, &[korean], &[]),
        form(extension, &[korean], &[]).saved(cp949),
        form(extension, &[], &[]).saved(|text| windows(text).into_bytes()),
        form(extension, &[], &[]).saved(utf16),
        form(extension, &web_spaces, &["invisible-spaces"]),
    ]
}

#[test]
fn c_as_saved() {
    let first = |statements: &str, warnings| {
        form(
            "c",
            &[("int m, n;", &format!("int m, n; {statements}"))],
            warnings,
        )
    };
    let korean = (
        "    int m, n;",
        "    int m, n; // 똠방각하\n    if (sizeof \"로봇\" < 5) return 1;",
    );
    let guarded = "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n#ifndef BOJ\nfreopen(\"output.txt\", \"w\", stdout);\n#endif";
    let visual_studio = [
        ("scanf(", "scanf_s("),
        (
            "int main(void)",
            "#pragma warning(disable:4996)\nvoid main()",
        ),
        ("return 0;", "system(\"pause\"); return;"),
    ];
    let no_headers = [
        ("#include <string.h>\n", ""),
        ("int m, n;", "int m = INT_MAX, n; bool unused;"),
    ];
    let large_stack = "int deep(int n) { volatile char frame[64]; frame[0] = 1; return n ? deep(n - 1) + frame[0] : 0; }\n\
                int main(void) { volatile char local[40 << 20]; local[0] = local[(40 << 20) - 1] = 0; if (deep(600000) != 600000) return 1;";
    let debug_text = (
        "printf(\"%d\\n\"",
        "fputs(\"debug\\n\", stderr); printf(\"%d \\n\\n\"",
    );
    let forms = [
        form("c", &[], &[]).named("백준/[Gold] 1726. 로봇 (1).C"),
        form("c", &[], &[]).named("-a.c"),
        first(
            r#"freopen("C:\\boj\\input.txt", "r", stdin);"#,
            &["input-redirect"],
        ),
        first(
            r#"freopen("output.txt", "w", stdout);"#,
            &["output-redirect"],
        ),
        first(guarded, &[]),
        form(
            "c",
            &visual_studio,
            &["visual-studio", "void-main", "missing-header"],
        ),
        form("c", &no_headers, &["missing-header"]),
        form("c", &[("int main(void) {", large_stack)], &[]),
        form("c", &[debug_text], &[]),
    ];
    check("c", forms.into_iter().chain(encodings("c", korean)));
}

#[test]
#[ignore = "a long sweep"]
fn python_as_saved() {
    let first = |line: &str, warnings| {
        form(
            "py",
            &[("import sys", &format!("import sys\n{line}"))],
            warnings,
        )
    };
    let reading = |input| form("py", &[("sys.stdin.readline", input)], &[]);
    let korean = (
        "import sys",
        "# coding: cp949\nimport sys\nassert len('로봇') == 2\nprint('방향', file=sys.stderr)",
    );
    let large_stack = "import threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(256 << 20)\n\
                  def deep(n): return deep(n - 1) if n else 0\n\
                  threading.Thread(target=lambda: print(bfs() + deep(600000 if m * n == 1 and sd == gd == 0 else 9))).start()";
    let forms = [
        form("py", &[], &[]).named("-로봇 $x.PY"),
        first("sys.stdin = open('input.txt')", &["input-redirect"]),
        first("sys.stdout = open('output.txt', 'w')", &["output-redirect"]),
        first("import queue\nqueue.Queue()", &[]).named("queue.py"),
        reading("open(0).readline"),
        reading("open('/dev/stdin').readline"),
        form("py", &[("print(bfs())", large_stack)], &[]),
    ];
    check("py", forms.into_iter().chain(encodings("py", korean)));
}

#[test]
#[ignore = "a long sweep"]
fn cpp_as_saved() {
    let mut no_headers = vec![
        ("board", "map"),
        ("#include <queue>\n", ""),
        ("cin.tie(nullptr);", "memset(map, 0, sizeof map);"),
    ];
    // libc++ declares these names in nearly every header.
    let compiler = Workspace::new().tool("g++").arg("--version").output();
    if !compiler.is_ok_and(|it| Output::from(it).stdout.contains("clang")) {
        no_headers.extend([("visited", "visit"), ("int M, N;", "int M, N, y1;")]);
    }
    let visual_studio = [
        ("int main()", "void main()"),
        ("return 0;", "system(\"pause\");"),
    ];
    let later_keywords = [("visited", "requires"), ("board", "byte")];
    let forms = [
        form("cpp", &visual_studio, &["void-main"]),
        form("cpp", &[], &["wrong-language"]).named("a.c"),
        form("cpp", &no_headers, &["missing-header"]),
        form("cpp", &later_keywords, &[]),
        form("cpp", &[("using namespace std;", "")], &["missing-using"]),
    ];
    let names = ["a.cc", "a.cxx", "a.c++", "a.CPP"].map(|it| form("cpp", &[], &[]).named(it));
    check("cpp", forms.into_iter().chain(names));
}

#[test]
#[ignore = "a long sweep"]
fn java_as_saved() {
    const MAIN: &str = "public static void main(String[] args) throws IOException {";
    let first = |statement: &str, warnings| {
        form("java", &[(MAIN, &format!("{MAIN} {statement}"))], warnings)
    };
    let korean = format!("{MAIN} if (\"로봇\".length() != 2) return; // 방향");
    let package = (
        "import java.io.BufferedReader;",
        "package 백준.bfs; import java.io.BufferedReader;",
    );
    let renamed = (
        "public class Main",
        "// public class Main {\nclass 도우미 {}\npublic class 로봇",
    );
    let second = ("public class Main", "class First {}\nclass Solution");
    let forms = [
        form(
            "java",
            &[package, renamed],
            &["java-package", "java-class-name"],
        )
        .named("Other.java"),
        form("java", &[second], &["java-class-name"]).named("BOJ1726.java"),
        form("java", &[], &[]).named("로봇 1.JAVA"),
        first(
            r#"System.setIn(new java.io.FileInputStream("res/input.txt"));"#,
            &["input-redirect"],
        ),
        first(
            r#"System.setOut(new java.io.PrintStream("output.txt"));"#,
            &["output-redirect"],
        ),
    ];
    check(
        "java",
        forms.into_iter().chain(encodings("java", (MAIN, &korean))),
    );
}

#[test]
#[ignore = "a long sweep"]
fn javascript_as_saved() {
    let reading = |file: &str, warnings| {
        form(
            "js",
            &[("readFileSync(0", &format!("readFileSync({file}"))],
            warnings,
        )
    };
    let forms = [
        reading("__dirname + '/input.txt'", &["input-redirect"]),
        reading(
            "process.platform === 'win32' ? 'input.txt' : '/dev/stdin'",
            &[],
        ),
    ];
    check("js", forms);
}
