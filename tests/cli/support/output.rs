//! What a run printed, with assertions that show all of it when they fail.

use serde_json::Value;

#[derive(Debug)]
pub struct Output {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).expect("banrye prints UTF-8");
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Output {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(
            self.status,
            Some(status),
            "\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(
            self.stdout.contains(words),
            "no `{words}` in:\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn complains(self, words: &str) -> Self {
        assert!(
            self.stderr.contains(words),
            "no `{words}` in:\n{}",
            self.stderr
        );
        self
    }

    /// Standard output without its headings, which hold a time.
    pub fn timeless(&self) -> String {
        let lines = self.stdout.lines().filter(|it| !it.contains(", seed 1: "));
        Vec::from_iter(lines).join("\n")
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|cause| panic!("{cause}: {self:#?}"))
    }

    #[track_caller]
    pub fn submissions(&self) -> Vec<Value> {
        self.json()["submissions"].as_array().unwrap().clone()
    }

    /// The record of the only submission, which must have this verdict.
    #[track_caller]
    pub fn verdict(&self, verdict: &str) -> Value {
        self.verdicts(&[verdict]).remove(0)
    }

    #[track_caller]
    pub fn verdicts(&self, verdicts: &[&str]) -> Vec<Value> {
        let submissions = self.submissions();
        let found: Vec<&str> = submissions
            .iter()
            .map(|record| record["verdict"].as_str().unwrap())
            .collect();
        assert_eq!(found, verdicts, "\n{}\n{}", self.stdout, self.stderr);
        submissions
    }
}

pub fn warning_ids(record: &Value) -> Vec<&str> {
    let warnings = record["warnings"].as_array().unwrap().iter();
    warnings.map(|it| it["id"].as_str().unwrap()).collect()
}
