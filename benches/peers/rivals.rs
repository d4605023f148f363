//! The peers, each as a script that runs until it leaves a failing input in `found/`.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::workspace::{Subject, Workspace, cores};

const GIVE_UP: Duration = Duration::from_secs(60);

/// One copy on each core.
pub fn shell_loop(subject: &Subject) -> String {
    let run = subject.run;
    format!(
        "for copy in $(seq {}); do (
           while ./generator > in$copy && ./reference < in$copy > right$copy && {run} < in$copy > out$copy &&
             diff -qw right$copy out$copy; do :; done
           mv in$copy found/$copy.in
         ) & done; wait",
        cores()
    )
}

pub fn oj(subject: &Subject) -> String {
    let options = format!("-d found -j {} --hack-expected ./reference", cores());
    format!(
        "exec oj/bin/oj generate-input {options} --hack '{}' ./generator",
        subject.run
    )
}

struct Running(Child);

impl Running {
    fn start(workspace: &Workspace, script: &str) -> Self {
        workspace.shell("rm -rf found; mkdir found; : > count");
        let mut command = workspace.command("bash");
        Self(
            command
                .args(["-c", script])
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()
                .unwrap(),
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < GIVE_UP, "a peer made no progress");
        sleep(Duration::from_millis(10));
    }
}

/// Cases a second, from its first case on, so that its start-up does not count.
pub fn rate(workspace: &Workspace, script: &str, time: Duration) -> f64 {
    let _running = Running::start(workspace, script);
    let count = || fs::metadata(workspace.path("count")).unwrap().len();
    let first = wait_for(|| Some(count()).filter(|&count| count > 0));
    sleep(time);
    assert!(
        cells_found(workspace).is_none(),
        "a peer failed a right program"
    );
    (count() - first) as f64 / time.as_secs_f64()
}

/// The cells of the first failing input.
pub fn first_counterexample(workspace: &Workspace, script: &str) -> u64 {
    let _running = Running::start(workspace, script);
    wait_for(|| cells_found(workspace))
}

fn cells_found(workspace: &Workspace) -> Option<u64> {
    let files = fs::read_dir(workspace.path("found"))
        .unwrap()
        .flatten()
        .map(|entry| entry.path());
    let input = files
        .into_iter()
        .find(|file| file.extension().is_some_and(|extension| extension == "in"))?;
    let text = fs::read_to_string(input).ok()?;
    text.split_once('\n')?
        .0
        .split(' ')
        .map(|side| side.parse::<u64>().ok())
        .product()
}
