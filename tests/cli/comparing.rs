//! How outputs are compared, and where that is chosen.

use crate::support::*;

/// A reference that prints ` Yes 0.5`, and programs that each differ from it in one way.
fn workspace_with(folder: &str) -> Workspace {
    let workspace = Workspace::new();
    workspace.numbers(folder, r#"puts(" Yes 0.5");"#);
    for (name, output) in [
        ("spaced", "Yes 0.5"),
        ("near", " Yes 0.5000001"),
        ("far", " Yes 0.5004"),
        ("upper", " YES 0.5"),
    ] {
        workspace.write_executable(name, &format!("#!/bin/sh\necho '{output}'"));
    }
    workspace
}

fn check(workspace: &Workspace, arguments: &str) -> Output {
    workspace.run(&format!("check {arguments} ./spaced ./near ./far ./upper --json --no-save --cases 2 --shrink-runs 0 --no-diagnosis"))
}

const PASSED: &str = "passed";
const WRONG: &str = "wrong-answer";

#[test]
fn unasked_a_small_difference_is_a_warning_and_a_larger_one_names_its_option() {
    let records = check(&workspace_with("p"), "p/").verdicts(&[PASSED, PASSED, WRONG, WRONG]);
    assert_eq!(
        [&records[0], &records[1]].map(warning_ids),
        [["spacing"], ["decimals"]]
    );
    for (record, option) in records[2..]
        .iter()
        .zip(["--tolerance 1e-3", "--ignore-case"])
    {
        assert!(
            record["cause"].as_str().unwrap().contains(option),
            "{record}"
        );
    }
}

#[test]
fn a_library_problem_is_compared_as_on_boj() {
    let output = check(
        &workspace_with("lib/testcase/boj/2439"),
        "2439 --library lib",
    );
    let cause = &output.verdicts(&[WRONG; 4])[0]["cause"];
    assert!(
        cause.as_str().unwrap().contains("--compare tokens"),
        "{cause}"
    );
}

#[test]
fn the_command_line_outranks_banrye_toml_which_outranks_the_metadata() {
    let workspace = workspace_with("p");
    workspace.write(
        "p/metadata.yaml",
        "compare: exact\ntolerance: 1e-3\nignoreCase: true",
    );
    check(&workspace, "p/").verdicts(&[WRONG, PASSED, PASSED, PASSED]);
    workspace.write(
        "banrye.toml",
        "tolerance = 1e-6\nignore-case = true\n[problems.p]\nignore-case = false",
    );
    check(&workspace, "p/").verdicts(&[WRONG, PASSED, WRONG, WRONG]);
    let output = check(
        &workspace,
        "p/ --compare tokens --ignore-case --tolerance 0",
    );
    let repeat = &output.verdicts(&[PASSED, WRONG, WRONG, PASSED])[1]["repeat"];
    assert!(
        repeat
            .as_str()
            .unwrap()
            .contains("--compare tokens --ignore-case --tolerance 0e0")
    );
    workspace
        .run("check p/ --tolerance 2")
        .exits(2)
        .complains("below 1");
}

#[test]
fn a_checker_speaks_for_itself() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", ECHO)
        .write("p/checker.c", "#include <stdio.h>\nint main(int c, char **v) { int a; fscanf(fopen(v[2], \"r\"), \"%d\", &a); if (a) return 0; puts(\"zero will not do\"); return PC_BASE_EXIT_CODE; }")
        .write_executable("zero", "#!/bin/sh\necho 0");
    let output = workspace
        .run("check p/ ./zero --no-save --cases 2 --ignore-case")
        .exits(1);
    let output = output
        .says("The checker says: “zero will not do”")
        .says("One right answer:");
    assert!(
        !output
            .complains("the checker decides")
            .stdout
            .contains("too low")
    );
}

#[test]
fn a_misspelt_key_of_the_metadata_is_named() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", ECHO)
        .write("p/metadata.yaml", "timeLimitMS: 500");
    workspace
        .run("list p/")
        .exits(2)
        .complains("no key `timeLimitMS`, but there is `timeLimitMs`");
    workspace.write("p/metadata.yaml", "tier: gold");
    workspace
        .run("check p/ --cases 1")
        .exits(0)
        .complains("unknown key `tier`");
}

#[test]
fn an_option_that_changes_nothing_is_named() {
    let output = Workspace::new()
        .run("check 1726 --cases 1 --lang c --time-limit 1s")
        .exits(0);
    output
        .complains("--lang changes nothing")
        .complains("--time-limit changes nothing");
}
