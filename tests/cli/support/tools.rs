//! Skipping the tests whose toolchain is missing, unless `BANRYE_NO_SKIP` forbids it.

use std::io::Write;
use std::sync::LazyLock;

use serde_json::Value;

use super::Workspace;

/// By id or extension.
pub fn has_language(name: &str) -> bool {
    static DOCTOR: LazyLock<Value> = LazyLock::new(|| Workspace::new().run("doctor --json").json());
    let is_named = |row: &&Value| {
        row["id"] == name || row["extensions"].as_array().unwrap().contains(&name.into())
    };
    let row = DOCTOR["languages"]
        .as_array()
        .unwrap()
        .iter()
        .find(is_named)
        .unwrap();
    present(
        row["problem"].is_null(),
        &format!("the {} toolchain", row["name"]),
    )
}

pub fn has_tool(name: &str) -> bool {
    present(which::which(name).is_ok(), name)
}

pub fn present(is_there: bool, what: &str) -> bool {
    if !is_there {
        assert!(
            std::env::var_os("BANRYE_NO_SKIP").is_none(),
            "{what} is missing, and BANRYE_NO_SKIP is set"
        );
        // Straight to the stream, since the test harness hides what a passing test prints.
        let test = std::thread::current();
        let line = format!(
            "SKIPPED in {}: {what} is missing\n",
            test.name().unwrap_or("a test")
        );
        std::io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_there
}
