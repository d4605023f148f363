use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::Extension::SecureFunction;
use crate::model::WarningKind::{self, *};
use crate::program::build::Languages;

fn prepared(language: &str, text: &str) -> SourceCopy {
    let languages = Languages::new(&toml::Table::new()).unwrap();
    let redirects = Some(Redirects {
        input: true,
        output: true,
    });
    let all = Repairs {
        are_allowed: true,
        of_syntax: true,
        is_solution: true,
        redirects,
    };
    prepare(text, languages.named(language).unwrap(), all)
}

#[track_caller]
fn check(language: &str, text: &str, repaired: &str, warnings: &[WarningKind]) {
    let copy = prepared(language, text);
    assert_eq!(copy.text, repaired);
    let kinds: Vec<_> = copy.warnings.into_iter().map(|it| it.kind).collect();
    assert_eq!(kinds, warnings);
}

#[track_caller]
fn untouched(language: &str, text: &str) {
    check(language, text, text, &[]);
}

#[track_caller]
fn redirected(language: &str, text: &str) {
    let repaired = text
        .replace("in.txt", "/dev/stdin")
        .replace("out.txt", "/dev/stdout");
    let warnings = [("in.txt", InputRedirect), ("out.txt", OutputRedirect)];
    let warnings: Vec<_> = warnings
        .iter()
        .filter(|(file, _)| text.contains(file))
        .map(|(_, kind)| kind.clone())
        .collect();
    check(language, text, &repaired, &warnings);
}

#[test]
fn web_spaces_are_replaced_only_in_code() {
    check(
        "cpp",
        "int\u{a0}a\u{200b};\nputs(\"\u{a0}\");",
        "int a;\nputs(\"\u{a0}\");",
        &[InvisibleSpaces],
    );
    untouched("python", "s = '''\n\u{a0}'''  # \u{a0}");
    untouched(
        "rust",
        "fn f<'a>(s: &'a str) { r#\"\"\u{a0}\"#; '\u{a0}'; /* /* */ \u{a0} */ }",
    );
}

#[test]
fn files_that_stand_for_a_standard_stream_are_redirected() {
    redirected(
        "c",
        "freopen(\"in.txt\", \"r\", stdin);\nfreopen(\"out.txt\", \"w\", stdout);\nscanf(); printf();",
    );
    redirected(
        "c",
        "FILE *i = fopen(\"in.txt\", \"r\");\nFILE *o = fopen(\"out.txt\", \"w\");\nfscanf(i); fprintf(o);",
    );
    redirected(
        "cpp",
        "ifstream in(\"in.txt\");\ncin.rdbuf(in.rdbuf());\ncin >> n;",
    );
    redirected(
        "cpp",
        "ifstream cin(\"in.txt\");\nofstream cout(\"out.txt\");\ncin >> n; cout << n;",
    );
    redirected(
        "python",
        "sys.stdin = open(\"in.txt\")\nsys.stdout = open(\"out.txt\", 'w')\nprint(input())",
    );
    redirected(
        "python",
        "f = open(\"in.txt\")\ninput = f.readline\ng = open(\"out.txt\", 'w')\nprint(input(), file=g)",
    );
    redirected(
        "java",
        "System.setIn(new FileInputStream(new File(\"in.txt\")));\nnew Scanner(System.in);",
    );
    redirected(
        "java",
        "new BufferedReader(new FileReader(\"in.txt\"));\nbr.readLine();",
    );
    redirected(
        "go",
        "name := \"in.txt\"\nf, _ := os.Open(name)\nos.Stdin = f\nfmt.Scan(&n)",
    );
    redirected(
        "node",
        "const lines = fs.readFileSync(\"in.txt\").toString();",
    );
    redirected(
        "rust",
        "let text = fs::read_to_string(\"in.txt\").unwrap();",
    );
    let joined = "sys.stdin = open(os.path.join(here,\n 'in.txt'), 'r')";
    check(
        "python",
        joined,
        "sys.stdin = open(\"/dev/stdin\"\n, 'r')",
        &[InputRedirect],
    );
}

#[test]
fn other_files_are_left_alone() {
    untouched(
        "python",
        "if k == 0: answer = 'No'\ninput = open(0).readline",
    );
    untouched(
        "python",
        "if fd: s = 'No'\nif fd == 'x': pass\ninput = open(fd).readline",
    );
    untouched(
        "c",
        "FILE *f = fopen(\"marker\", \"r\"); fgets(line, 9, stdin);",
    );
    untouched(
        "c",
        "FILE *log = fopen(\"log.txt\", \"w\");\nprintf(\"1\");",
    );
    untouched(
        "c",
        "freopen(\"err.txt\", \"w\", stderr);\n// freopen(\"in.txt\", \"r\", stdin);",
    );
    untouched(
        "python",
        "input = sys.stdin.readline\nlog = open('log.txt', 'w')\nprint(open('table').read())",
    );
    untouched(
        "python",
        "data = open(0).read() + open('/dev/stdin').read()",
    );
    untouched(
        "node",
        "const path = process.platform === 'linux' ? 0 : 'in.txt';\nfs.readFileSync(path);",
    );
}

#[test]
fn code_that_the_judge_does_not_compile_is_left_alone() {
    let redirect = "freopen(\"in.txt\", \"r\", stdin);";
    for guard in [
        "ifndef ONLINE_JUDGE",
        "ifndef BOJ",
        "ifdef LOCAL",
        "if !defined(BOJ) && X > 1",
        "ifdef BOJ\n#else",
        "if 0",
    ] {
        untouched("cpp", &format!("#{guard}\n{redirect}\n#endif"));
    }
    redirected(
        "cpp",
        &format!("#define LOCAL\n#ifdef LOCAL\n{redirect}\n#endif"),
    );
    redirected(
        "cpp",
        &format!("#if 0\n#elif __GNUC__ > 4\n{redirect}\n#endif"),
    );
}

#[test]
fn visual_studio_calls_become_standard_ones() {
    let secure = "scanf_s(\"%s %*d %d\", s, sizeof(s),\n &n); system(\"pause\");";
    check(
        "c",
        secure,
        "scanf(\"%s %*d %d\", s, &n)\n; system(\"pause\");",
        &[VisualStudio(SecureFunction("scanf_s".into()))],
    );
    check(
        "c",
        "void main() { return; }\nvoid f() { return; }",
        "int main() { return 0; }\nvoid f() { return; }",
        &[VoidMain],
    );
    untouched("c", "#define scanf_s scanf\nscanf_s(\"%d\", &n);");
}

#[test]
fn the_java_class_with_main_is_found() {
    let main = "public static void main(String[] a) {}";
    for (text, file, class, warnings) in [
        (
            format!("public class Main {{{main}}}"),
            "Main.java",
            "Main",
            0,
        ),
        (
            "class Sol { void main() {} } // }".into(),
            "Main.java",
            "BanryeStart",
            2,
        ),
        (
            format!("class A {{{main}}} class Main {{{main}}}"),
            "Main.java",
            "Main",
            0,
        ),
        (
            format!("// public class Main {{\nclass P {{}}\npublic final class 로봇 {{{main}}}"),
            "로봇.java",
            "로봇",
            1,
        ),
        (
            format!("package 백준.bfs;\npublic class A{{static class B{{{main}}}}}"),
            "A.java",
            "백준.bfs.A$B",
            2,
        ),
    ] {
        let copy = prepared("java", &text);
        assert_eq!(
            (&*copy.file_name, &*copy.main_class, copy.warnings.len()),
            (file, class, warnings)
        );
    }
    assert!(prepared("java", "class Main { /* void main(String[] a) */ }").fails_without_main());
}

#[test]
fn a_python_coding_line_is_dropped() {
    check(
        "python",
        "#!/bin/python\n# -*- coding: cp949 -*-\nx = 1",
        "#!/bin/python\n#\nx = 1",
        &[],
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_keeps_its_lines(
        language in prop::sample::select(vec!["c", "cpp", "java", "kotlin", "python", "rust", "go", "node"]),
        pieces in prop::collection::vec(prop::sample::select(vec![
            "\"", "'", "`", "\\", "\n", "/*", "*/", "//", "#", "R\"", "r#", "(", ")", "{", "}", ",", " ", "로", "\u{a0}", "=",
            "open(", "File(", "scanf_s(", "gets_s(", "\"a\"", "void main(){", "class A", "package ", "\n#if 0\n", "\n#else\n",
        ]), 0..40),
    ) {
        let text = pieces.concat();
        prop_assert_eq!(prepared(language, &text).text.matches('\n').count(), text.matches('\n').count());
    }
}
