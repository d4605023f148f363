//! A program's output and a file's name stay text in every report.

use crate::support::*;

const NAME: &str = "::a<b>&.sh";
const HOSTILE: &str = r"printf '<script>alert(1)</script>]]>\033[2J\000\302\233\n::error::x ##[error]y\n```\n'; printf '::warning::z\n\n::debug::z' >&2";

fn hostile_run(options: &str) -> (Workspace, Output) {
    let workspace = Workspace::new();
    workspace.write_executable(NAME, &format!("#!/bin/sh\n{HOSTILE}"));
    let mut command = workspace.command(&format!("check 1726 '{NAME}' {options}"));
    let output: Output = command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", workspace.path("summary.md"))
        .output()
        .unwrap()
        .into();
    (workspace, output.exits(1))
}

fn has_control(text: &str) -> bool {
    text.chars()
        .any(|character| character.is_control() && character != '\n')
}

#[test]
fn on_the_terminal_the_only_workflow_command_is_our_annotation() {
    for options in ["", "--json"] {
        let (_, output) = hostile_run(options);
        let all = output.stdout + &output.stderr;
        let (commands, others): (Vec<&str>, Vec<&str>) = all
            .lines()
            .partition(|line| line.trim_start().starts_with("::"));
        assert!(
            matches!(commands[..], [only] if only.starts_with("::error file=%3A%3Aa<b>&.sh,title=")),
            "{commands:?}"
        );
        assert!(
            !has_control(&all) && !others.concat().contains("##["),
            "{all}"
        );
    }
}

#[test]
fn json_keeps_the_exact_output() {
    let (_, output) = hostile_run("--json");
    let printed = "<script>alert(1)</script>]]>\x1b[2J\0\u{9b}\n::error::x ##[error]y\n```";
    assert_eq!(
        output.verdict("wrong-answer")["counterexample"]["output"],
        printed
    );
}

#[test]
fn junit_parses_and_holds_the_text() {
    let (workspace, _) = hostile_run("--junit out/report.xml --cmd true");
    let xml = workspace.read("out/report.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    assert_eq!(document.root_element().attribute("failures"), Some("2"));
    let failure = document
        .descendants()
        .find(|node| node.has_tag_name("failure"))
        .unwrap();
    assert_eq!(failure.parent().unwrap().attribute("name"), Some(NAME));
    assert!(
        failure
            .text()
            .unwrap()
            .contains("<script>alert(1)</script>]]>\\x1b[2J\\x00\\x9b")
    );
}

#[test]
fn the_page_and_the_summary_hold_no_markup_of_the_programs() {
    let (workspace, _) = hostile_run("--html report.html");
    let page = workspace.read("report.html");
    assert!(
        page.contains("&lt;script&gt;")
            && page.contains("a&lt;b&gt;&amp;.sh")
            && page.contains("<polyline")
    );
    assert!(
        !page.contains("<script")
            && !page.contains("http://")
            && !page.contains("https://")
            && !has_control(&page)
    );
    let summary = workspace.read("summary.md");
    assert!(
        summary.contains("a&#60;b&#62;&#38;.sh")
            && summary.contains("````text\n")
            && !has_control(&summary),
        "{summary}"
    );
}

#[test]
fn the_page_charts_time_against_size() {
    let workspace = Workspace::new();
    let runs = workspace
        .write(
            "a.c",
            c_with(
                "if (ftell(stdin) > 15000) for (clock_t end = clock() + 30000; clock() < end;);",
            )
            .replace("#include <signal.h>", "#include <time.h>"),
        )
        .check("a.c --cold --html report.html")
        .verdict("passed")["runs"]
        .as_array()
        .unwrap()
        .len();
    assert_eq!(
        (
            runs,
            workspace.read("report.html").matches("<circle").count()
        ),
        (100, 100)
    );
}

#[test]
fn the_json_report_has_the_fields_that_scripts_rely_on() {
    let workspace = Workspace::new();
    let report = workspace
        .write("a.c", solver("1726/wrong/go-four.c"))
        .run("check 1726 a.c --json --seed 7")
        .json();
    let expected = [
        ("/format", "1"),
        ("/version", concat!('"', env!("CARGO_PKG_VERSION"), '"')),
        ("/problem", "\"1726\""),
        ("/seed", "7"),
        ("/shard", "null"),
        ("/submissions/0/path", "\"a.c\""),
        ("/submissions/0/warnings", "[]"),
        ("/submissions/0/diagnosis/id", "\"go-four\""),
        (
            "/submissions/0/counterexample/input",
            r#""1 5\n0 0 0 0 0\n1 1 1\n1 5 1\n""#,
        ),
        ("/submissions/0/counterexample/expected", "\"2\""),
        ("/submissions/0/counterexample/output", "\"1\""),
        ("/submissions/0/counterexample/proven_minimal", "true"),
    ];
    for (pointer, value) in expected {
        assert_eq!(
            report.pointer(pointer).unwrap().to_string(),
            value,
            "{pointer}"
        );
    }
    for pointer in [
        "/cases",
        "/seconds",
        "/submissions/0/cases",
        "/submissions/0/diagnosis/agreed",
        "/submissions/0/diagnosis/wrong",
    ] {
        assert!(
            report.pointer(pointer).unwrap().as_f64() > Some(0.0),
            "{pointer}"
        );
    }
}

#[test]
fn a_stored_report_is_laid_out_as_its_snapshots_show() {
    let (workspace, stored) = (Workspace::new(), repository("tests/stored/format-1"));
    let line = format!(
        "merge '{0}/shard-1.json' '{0}/shard-2.json' --no-save --junit a.xml --html a.html",
        stored.display()
    );
    let mut command = workspace.command(&line);
    command
        .env("GITHUB_ACTIONS", "true")
        .env("GITHUB_STEP_SUMMARY", "a.md");
    let output: Output = command.output().unwrap().into();
    insta::assert_snapshot!("terminal", output.exits(1).stdout);
    for (name, file) in [("junit", "a.xml"), ("page", "a.html"), ("summary", "a.md")] {
        insta::assert_snapshot!(name, workspace.read(file));
    }
}
