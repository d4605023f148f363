use rand::Rng;

use super::code::Code;
use super::dialect::Dialect::{self, *};
use super::proposal::Edit;
use super::propose::edits;
use super::{Clues, marked_lines};
use crate::model::{Answer, Case, Legality, Origin, case_rng};

fn clues(input: &str, answer: &str) -> Clues {
    let mut case = Case::new(input.into(), Origin::Shrunk, Legality::Own);
    case.answer = Answer::Known(answer.into());
    Clues::of(&[&case])
}

fn line_after(code: &Code, edit: &Edit) -> String {
    edit.applied(&code.text, code.span_of_line(edit.line))
}

/// What the line `statement` becomes, the most natural first, in a program that has the usual variables.
fn proposed(dialect: Dialect, statement: &str) -> Vec<String> {
    let (before, after) = match dialect {
        C | Cpp => (
            "#define rep(i, n) for (int i = 0; i < n; i++)\nint main() {\nint n = 0, k = 0, i = 0, a[9], MOD = 7;\n",
            "\n}",
        ),
        Java => (
            "class Main { static void f(String s, String t) {\nint n = 0, k = 0, i = 0, MOD = 7; int[] a = {}; long w = 0;\n",
            "\n} }",
        ),
        Python => ("n = k = i = MOD = 0\na = []\n", "\n"),
    };
    let code = Code::parse(&[before, statement, after].concat(), dialect);
    assert_eq!(code.first_unread_line(), None, "{statement}");
    let line = before.lines().count() as u32 + 1;
    let all = edits(&code, &clues("Friday 100000\n", "Yes\n"), |_| None, None);
    Vec::from_iter(
        all.iter()
            .filter(|edit| edit.line == line)
            .map(|edit| line_after(&code, edit)),
    )
}

#[test]
fn each_kind_of_mistake_has_its_edit() {
    #[rustfmt::skip]
    let mistakes = [
        (C, "if (i > k) n++;", "if (i >= k) n++;"),
        (C, "if (i = k) n++;", "if (i == k) n++;"),
        (C, "n == k;", "n = k;"),
        (C, "if (n < -9223372036854775808) n++;", "if (n <= -9223372036854775808) n++;"),
        (C, "while (n && k) n--;", "while (n || k) n--;"),
        (C, "n = a[i];", "n = a[i - 1];"),
        (C, "n=a[i+1];", "n=a[i];"),
        (C, "n = n / k;", "n = (n + k - 1) / k;"),
        (C, "n = n + k % 2;", "n = (n + k) % 2;"),
        (C, "char s[100], t[100];", "char s[105], t[105];"),
        (C, "long long p = n * k;", "long long p = (long long) n * k;"),
        (C, r#"printf("%d\n", n);"#, r#"printf("%lld\n", n);"#),
        (C, r#"printf("YES\n");"#, r#"printf("Yes\n");"#),
        (C, r#"if (n) puts("0");"#, r#"if (n) { puts("0"); return 0; }"#),
        (Cpp, "int sum = 0;", "long long sum = 0;"),
        (Cpp, "long long best = 1e9;", "long long best = 1000000000000000000;"),
        (Cpp, "n = min(n, k);", "n = max(n, k);"),
        (Cpp, "cout << n;", "cout << n % MOD;"),
        (Cpp, "rep(j, n) k += j;", "rep(j, n + 1) k += j;"),
        (Cpp, "rep(j, n) k += a[i];", "rep(j, n) k += a[j];"),
        (Java, "if (s == t) n++;", "if (s.equals(t)) n++;"),
        (Java, "int x = in.nextInt();", "long x = in.nextLong();"),
        (Java, "w = (n - k) % MOD;", "w = (n - k + MOD) % MOD;"),
        (Java, "if (n > 0 && k > 0) n++;", "if (n > 0) n++;"),
        (Java, "System.out.println(n);", ""),
        (Python, "for j in range(n): k += j", "for j in range(1, n + 1): k += j"),
        (Python, "k = n / 2", "k = n // 2"),
        (Python, "k = 988244353", "k = 998244353"),
        (Python, "if input() == 'Friay': k = 1", "if input() == 'Friday': k = 1"),
        (Python, "if a[0] == 1: k = 1", "if a[0] == \"1\": k = 1"),
        (Python, "if n == 0: k = 1", "if n == 0 or k == 1: k = 1"),
        (Python, "k = a[i][n]", "k = a[n][i]"),
        (Python, "k = n - i", "k = max(n - i, 0)"),
        (Python, "print(N)", "print(n)"),
    ];
    for (dialect, wrong, right) in mistakes {
        let all = proposed(dialect, wrong);
        assert!(
            all.iter().any(|line| line == right),
            "no `{right}` in {all:#?}"
        );
    }
}

#[test]
fn the_natural_edit_comes_first_and_an_infinity_is_never_a_multiple() {
    let all = proposed(Python, "if i < n: k = 917");
    let place = |line: &str| all.iter().position(|own| own == line).unwrap();
    assert!(place("if i <= n: k = 917") < place("if i < n + 1: k = 917"));
    assert!(all.contains(&"if i < n: k = 10**18".to_owned()));
    assert!(!all.iter().any(|line| line.contains("917000")));
}

#[test]
fn comments_and_a_class_for_reading_get_no_edit() {
    let text = "class FastReader { int f(int a) { return a + 1; } }\n// if (a < 1)\nclass Main { int g(int a) { return a + 1; } }";
    let all = edits(&Code::parse(text, Java), &Clues::default(), |_| None, None);
    assert!(!all.is_empty() && all.iter().all(|edit| edit.line == 3));
}

#[test]
fn a_source_that_is_cut_anywhere_gets_edits_of_one_line_each() {
    let rng = &mut case_rng(22, 0);
    for (dialect, extension) in [(C, "c"), (Cpp, "cpp"), (Java, "java"), (Python, "py")] {
        let path = format!(
            "{}/solvers/1726/accepted/bfs.{extension}",
            env!("CARGO_MANIFEST_DIR")
        );
        let letters = Vec::from_iter(std::fs::read_to_string(path).unwrap().chars());
        for _ in 0..12 {
            let mut damaged = letters.clone();
            let start = rng.random_range(0..letters.len());
            damaged.splice(
                start..letters.len().min(start + rng.random_range(0..20)),
                ['반'],
            );
            let code = Code::parse(&String::from_iter(damaged), dialect);
            for edit in edits(&code, &clues("1\n", "반례\n"), |_| None, None) {
                let after = line_after(&code, &edit);
                assert!(
                    !after.contains('\n') && after != code.line(edit.line),
                    "{edit:?}"
                );
            }
        }
    }
}

#[test]
fn marks_are_read_from_among_a_programs_own_output() {
    assert_eq!(
        Vec::from_iter(marked_lines(b"7 \x0112\x02 5\x013\x02\x01x")),
        [3, 12]
    );
}
