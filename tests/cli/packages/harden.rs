//! `harden` on a package.

use super::*;

/// The files that it has added to `sums`, after making sure that it changed no other.
fn harden(workspace: &Workspace, options: &str, status: i32) -> Vec<(String, String)> {
    let before = contents(workspace, "sums");
    workspace
        .run(&format!(
            "harden sums --out sums --seed 1 --cases 200 {options}"
        ))
        .exits(status);
    let (kept, added): (Vec<_>, Vec<_>) = contents(workspace, "sums")
        .into_iter()
        .partition(|file| before.contains(file));
    assert_eq!(kept, before);
    added
}

#[test]
fn only_a_test_that_fails_a_survivor_is_added() {
    for (yaml, description) in [("", ".desc"), (NEW_VERSION, ".yaml")] {
        let workspace = kattis(yaml);
        submit(&workspace, "wrong_answer/caught.c", "sum++;");
        assert_eq!(harden(&workspace, "--no-edits", 0), []);
        submit(&workspace, "wrong_answer/slips.c", "sum += most > 500;");
        let added = harden(&workspace, "--no-edits", 0);
        assert_eq!(added.len(), 3, "{added:?}");
        let (_, words) = added
            .iter()
            .find(|(path, _)| path.ends_with(description))
            .unwrap();
        assert!(words.contains("slips.c"), "{words}");
        assert_eq!(
            on_tests(&workspace, "sums").exits(0).json()["package"]["tests"],
            4
        );
        assert_eq!(harden(&workspace, "--no-edits", 0), []);
    }
}

#[test]
fn a_new_test_is_legal_in_the_group_that_it_joins() {
    let workspace = with_subtasks();
    workspace.write("mine.c", sum_with("sum += n > 7;"));
    assert_eq!(harden(&workspace, "mine.c --no-edits", 0), []);
    let added = harden(&workspace, "mine.c --no-edits --group 1-small", 0);
    assert!(
        !added.is_empty()
            && added
                .iter()
                .all(|(path, _)| path.contains("secret/1-small/banrye-")),
        "{added:?}"
    );
    on_tests(&workspace, "sums").exits(0);
    on_tests(&workspace, "sums mine.c --group 1-small").exits(1);
}

#[test]
fn an_edit_counts_only_if_it_passes_the_large_tests_too() {
    let workspace = kattis("");
    allow_numbers(&workspace, 2_000);
    submit(
        &workspace,
        "accepted/right.c",
        "if (most > 500) sum = sum + 0;",
    );
    let edits_of_that_line = |out: &str| {
        let run = workspace
            .run(&format!(
                "harden sums --out {out} --seed 1 --cases 200 --json"
            ))
            .exits(0);
        let is_of_it = |edit: &&Value| {
            edit["after"]
                .as_str()
                .unwrap()
                .contains("> 500) sum = sum + 1")
        };
        run.json()["edits"]
            .as_array()
            .unwrap()
            .iter()
            .filter(is_of_it)
            .count()
    };
    assert_eq!(edits_of_that_line("first"), 1);
    add_test(&workspace, "sums/data/secret/3-large", 2000, 999);
    assert_eq!(edits_of_that_line("second"), 0);
}

#[test]
fn no_test_is_added_that_cannot_be_vouched_for() {
    let workspace = kattis("");
    submit(&workspace, "wrong_answer/slips.c", "sum += most > 500;");
    submit(&workspace, "accepted/also.c", "sum += most > 500;");
    assert_eq!(harden(&workspace, "--no-edits", 1), []);
    std::fs::remove_dir_all(workspace.path("sums/input_validators")).unwrap();
    assert_eq!(harden(&workspace, "--no-edits", 2), []);
}
