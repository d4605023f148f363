//! Which problem a word, a path or a stored case means.

use crate::support::*;

#[test]
fn a_path_that_starts_with_a_number_is_a_file() {
    let workspace = Workspace::new();
    for file in ["1726/main.c", "boj1726/main.c"] {
        workspace.search(file).exits(2).complains("does not exist");
        workspace.write(file, broken(&right("c")));
        workspace
            .search(&format!("{file} --shrink-runs 0"))
            .verdict("wrong-answer");
    }
}

#[test]
fn another_judges_number_is_not_taken_for_bojs() {
    let workspace = Workspace::new();
    for file in [
        "SWEA/D1/1726. 달력/a.py",
        "프로그래머스/2/1726/a.py",
        "1726A.py",
    ] {
        workspace
            .write(file, "")
            .search(&format!("'{file}'"))
            .exits(2)
            .complains("not one of BOJ's");
    }
    let listed = workspace
        .write("백준/1726.py", "")
        .run("init --json")
        .json();
    assert_eq!(listed["submissions"], serde_json::json!(["백준/1726.py"]));
}

#[test]
fn two_folders_of_one_name_replay_only_their_own_cases() {
    let workspace = Workspace::new();
    workspace
        .numbers("one/A", ECHO)
        .numbers("two/A", r#"puts("0");"#);
    let replayed = |folder: &str| {
        workspace
            .run(&format!("replay {folder} {folder}/correct.c --json"))
            .exits(0)
            .json()["cases"]
            .clone()
    };
    for (folder, wrong) in [("one/A", "two/A"), ("two/A", "one/A")] {
        workspace
            .run(&format!(
                "check {folder} {wrong}/correct.c --seed 1 --cases 5 --no-diagnosis --shrink-runs 0"
            ))
            .exits(1);
    }
    assert_eq!(["one/A", "two/A"].map(replayed), [1, 1]);
    std::fs::rename(workspace.path("one"), workspace.path("moved")).unwrap();
    assert_eq!(replayed("moved/A"), 1);
    workspace
        .write("corpus/A/old.in", "99\n")
        .write("corpus/A/old.json", r#"{"format": 1}"#);
    assert_eq!(replayed("two/A"), 2);
}

#[test]
fn a_koi_problem_is_found_in_the_library_and_has_no_allowances() {
    let workspace = Workspace::new();
    workspace
        .numbers("lib/testcase/koi/2019/1", ECHO)
        .write("a.py", "print(input())");
    let record = workspace
        .search("koi/2019/1 a.py --library lib")
        .verdict("passed");
    assert_eq!(record["time_limit_seconds"], 2.0);
}

#[test]
fn only_a_file_named_as_an_input_is_a_test() {
    let workspace = Workspace::new();
    workspace.numbers("p", ECHO);
    for name in ["notes.info", "setup.ini", "1.in", "2.in.txt"] {
        workspace.write(&format!("p/{name}"), "1\n");
    }
    assert_eq!(workspace.search("p/").json()["families"]["fixed"], 2);
}
