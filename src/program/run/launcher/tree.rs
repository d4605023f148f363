//! The processes below the launcher. They are found through Linux's `/proc`; elsewhere none
//! is found, which leaves process groups, the wall clock and the usage at exit.

use std::fs;
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait, waitpid};

use crate::program::run::Usage;

/// The CPU time of all descendants, and the resident memory of the largest.
pub fn usage() -> Usage {
    let mut total = Usage::default();
    let mut pending = children(getpid());
    while let Some(pid) = pending.pop() {
        if let Some(own) = usage_of(pid) {
            total.cpu += own.cpu;
            total.resident_bytes = total.resident_bytes.max(own.resident_bytes);
        }
        pending.extend(children(pid));
    }
    total
}

/// Kills and collects every descendant, even one that left its process group.
pub fn kill_all() {
    // `wait` fails once no child is left, which is the usual case and costs one call.
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() && kill_children_except(None) == 0 {
            return;
        }
    }
}

/// Returns how many there were. Their own children become the launcher's.
pub fn kill_children_except(spared: Option<Pid>) -> usize {
    let mut doomed = children(getpid());
    doomed.retain(|&pid| Some(pid) != spared);
    for &pid in &doomed {
        let _ = kill_process(pid, Signal::KILL);
    }
    for &pid in &doomed {
        let _ = waitpid(Some(pid), WaitOptions::empty());
    }
    doomed.len()
}

fn children(pid: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{}/task", pid.as_raw_nonzero()));
    let mut found = Vec::new();
    for thread in threads.into_iter().flatten().flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        found.extend(
            list.split_whitespace()
                .filter_map(|id| Pid::from_raw(id.parse().ok()?)),
        );
    }
    found
}

/// The fields are numbered as in proc_pid_stat(5).
fn usage_of(pid: Pid) -> Option<Usage> {
    let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // Field 2 is the program's name, in parentheses, and may hold any character.
    let from_third: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| from_third.get(number - 3)?.parse::<u64>().ok();
    let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Usage {
        cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        resident_bytes: field(24)? * rustix::param::page_size() as u64,
    })
}
