//! The examples of both READMEs are run.

use crate::support::*;

const SUMS: &str = "## Input\nThe first line contains n (1 ≤ n ≤ 9).\n\
    The second line contains n integers a_1, …, a_n (1 ≤ a_i ≤ 10^9).\n## Output\nPrint their sum.";

fn read(name: &str) -> String {
    std::fs::read_to_string(repository(name)).unwrap()
}

/// The lines of each fenced block of this kind, without their comments.
fn examples(readme: &str, kind: &str) -> Vec<String> {
    let blocks = readme
        .split("```")
        .filter_map(|it| it.strip_prefix(kind)?.strip_prefix('\n'));
    let lines = blocks.flat_map(str::lines);
    lines
        .map(|it| it.split("  # ").next().unwrap().trim_end().into())
        .collect()
}

#[test]
fn both_have_the_same_commands() {
    assert_eq!(
        examples(&read("README.md"), "sh"),
        examples(&read("README.ko.md"), "sh")
    );
}

#[test]
fn the_report_is_real_and_fits_a_screen() {
    if !has_language("python") {
        return;
    }
    for (page, locale) in [("README.md", "en"), ("README.ko.md", "ko")] {
        let shown = examples(&read(page), "console");
        let is_narrow = |line: &String| console::measure_text_width(line) <= 100;
        assert!(shown.len() <= 24 && shown.iter().all(is_narrow));
        let workspace = Workspace::new();
        let statement = SUMS.replace("1 ≤ a_i", "-10^9 ≤ a_i");
        workspace
            .write("statement.md", statement)
            .write("brute.py", "input()\nprint(max(map(int, input().split())))")
            .write("a.py", "input()\nprint(max(0, *map(int, input().split())))");
        let output = workspace.run(&format!(
            "{} --locale {locale}",
            &shown[0]["$ banrye ".len()..]
        ));
        for words in shown[1..].join("\n").split('…') {
            assert!(
                output.stdout.contains(words.trim()),
                "no `{words}` in:\n{}",
                output.stdout
            );
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_command_finds_the_mistake_in_its_file() {
    if ["cpp", "java", "python"].into_iter().all(has_language) {
        let workspace = Workspace::new();
        let java = broken(&right("java"));
        workspace
            .write("Main.java", &java)
            .write("old/1726.java", &java)
            .write("plus.py", "print(1)");
        workspace
            .write("brute.py", "input()\nprint(sum(map(int, input().split())))")
            .write("statement.md", SUMS)
            .write("input.spec", "N; A[N]; 1 <= N <= 9; 1 <= A <= 1e9");
        workspace.write("a.cpp", "#include <iostream>\nint main() { unsigned n, x, s = 0; std::cin >> n; while (std::cin >> x) s += x; std::cout << s; }");
        let lines = examples(&read("README.md"), "sh");
        let commands = Vec::from_iter(lines.iter().filter_map(|it| it.strip_prefix("banrye ")));
        assert_eq!(commands.len(), 9);
        for command in commands {
            if command == "library" {
                workspace
                    .publish(1000)
                    .run("library --from origin")
                    .exits(0);
                continue;
            }
            if command == "init" {
                // With both, this folder would be a problem's, and no repository of solutions.
                std::fs::remove_file(workspace.path("input.spec")).unwrap();
            }
            let makes_files = command == "init" || command.starts_with("harden");
            workspace.run(command).exits(i32::from(!makes_files));
        }
    }
}
