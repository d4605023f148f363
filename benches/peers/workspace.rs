//! The folder that everything is measured in, and the programs that are measured.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Instant, SystemTime};

use serde_json::Value;

pub const BANRYE: &str = env!("CARGO_BIN_EXE_banrye");

pub struct Subject {
    pub name: &'static str,
    pub extension: &'static str,
    pub file: &'static str,
    /// How the peers build and run it: with the judge's flags, as banrye does.
    pub build: &'static str,
    pub run: &'static str,
    pub empty: &'static str,
    /// The edit that makes its longest `Go` two cells, which first fails on four cells.
    fault: (&'static str, &'static str),
    comment: &'static str,
    /// Against the shell loop.
    pub target: f64,
}

impl Subject {
    pub const CPP: Self = Self {
        name: "C++",
        extension: "cpp",
        file: "main.cpp",
        build: "g++ -O2 -static main.cpp -o main",
        run: "./main",
        empty: "int main() {}",
        fault: ("k <= 3", "k <= 2"),
        comment: "//",
        target: 10.0,
    };
    pub const PYTHON: Self = Self {
        name: "Python",
        extension: "py",
        file: "main.py",
        build: "true",
        run: "python3 main.py",
        empty: "",
        fault: ("_ in range(3)", "_ in range(2)"),
        comment: "#",
        target: 6.0,
    };
    pub const JAVA: Self = Self {
        name: "Java",
        extension: "java",
        file: "Main.java",
        build: "javac Main.java",
        run: "java -Xss512m -XX:+UseSerialGC -XX:-UsePerfData Main",
        empty: "public class Main { public static void main(String[] a) {} }",
        target: 40.0,
        ..Self::CPP
    };
    pub const ALL: [Self; 3] = [Self::CPP, Self::PYTHON, Self::JAVA];

    pub fn right(&self) -> String {
        let accepted = Path::new(env!("CARGO_MANIFEST_DIR")).join("solvers/1726/accepted");
        fs::read_to_string(accepted.join("bfs").with_extension(self.extension)).unwrap()
    }
}

pub struct Workspace(PathBuf);

impl Workspace {
    pub fn new() -> Self {
        let workspace = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers"));
        fs::create_dir_all(&workspace.0).unwrap();
        workspace.write("generator.cpp", include_str!("generator.cpp"));
        workspace.write("reference.cpp", &Subject::CPP.right());
        workspace.shell("[ -d bare ] || python3 -m venv --without-pip bare");
        workspace.shell("[ -x oj/bin/oj ] || { python3 -m venv oj && oj/bin/pip install -q online-judge-tools setuptools; }");
        workspace.shell("for name in generator reference; do g++ -std=c++17 -O2 -static $name.cpp -o $name || exit; done");
        workspace
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// With a Python that has no site packages first on the PATH, and without the library path
    /// that cargo sets, which would slow every dynamically linked program.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let path = format!(
            "{}:{}",
            self.path("bare/bin").display(),
            std::env::var("PATH").unwrap()
        );
        command
            .current_dir(&self.0)
            .env("PATH", path)
            .env("BANRYE_CACHE", self.path("cache"))
            .env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn shell(&self, line: &str) {
        assert!(
            self.command("sh")
                .args(["-c", line])
                .status()
                .unwrap()
                .success(),
            "{line}"
        );
    }

    pub fn check_command(&self, file: &Path, options: &[&str]) -> Command {
        let mut command = self.command(BANRYE);
        command
            .args([
                "check",
                "1726",
                "--json",
                "--no-corpus",
                "--no-save",
                "--seed",
                "1",
            ])
            .arg(file)
            .args(options);
        command
    }

    pub fn check(&self, file: &Path, options: &[&str]) -> Value {
        serde_json::from_str(&output(&mut self.check_command(file, options))).unwrap()
    }

    /// Leaves the wrong program in the subject's file.
    pub fn time_to_counterexample(&self, subject: &Subject, options: &[&str]) -> (f64, Value) {
        let wrong = subject.right().replace(subject.fault.0, subject.fault.1);
        let file = self.write(
            subject.file,
            &format!("{wrong}{} {:?}\n", subject.comment, SystemTime::now()),
        );
        let started = Instant::now();
        let found = self.check(&file, options)["submissions"][0]["counterexample"].take();
        assert!(
            found.is_object(),
            "the wrong {} program passed",
            subject.name
        );
        (started.elapsed().as_secs_f64(), found)
    }
}

pub fn output(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// The cases a second of a report in which a right program passed with no note.
pub fn rate(report: &Value) -> f64 {
    let record = &report["submissions"][0];
    assert!(
        record["verdict"] == "passed" && record["notes"][0].is_null(),
        "{report:#}"
    );
    report["cases"].as_f64().unwrap() / report["seconds"].as_f64().unwrap()
}

pub fn cores() -> usize {
    std::thread::available_parallelism().unwrap().get()
}
