//! The machine is ruled out before anyone is accused.

use crate::support::*;

const DEEP: &str = "#include <stdio.h>\nint deep(int n) { volatile char frame[99]; frame[n % 99] = 0; return n ? deep(n - 1) + frame[n % 99] : 0; }\n\
                    int main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + deep(400000)); }";

#[test]
fn a_low_stack_limit_gives_no_verdict_unless_the_crash_has_another_cause() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", ECHO)
        .write("deep.c", DEEP)
        .write("null.c", on_n("*(volatile int *)0 = n;"));
    let run = |line| workspace.run_after("ulimit -s 8192", line);
    let output =
        run("check p/ deep.c null.c --json --no-save --cases 2 --shrink-runs 0 --no-diagnosis")
            .exits(2);
    let output = output
        .complains("deep.c was not judged")
        .complains("limits the stack to 8 MB");
    assert_eq!(output.verdict("runtime-error")["path"], "null.c");
    run("doctor").says("limits the stack to 8 MB");
}

#[test]
#[ignore = "a long sweep"]
fn a_runtime_that_cannot_start_gives_no_verdict() {
    let workspace = Workspace::new();
    if has_language("java") {
        workspace.write("Main.java", right("java"));
        let output = workspace.run_after("ulimit -v 2000000", "check 1726 Main.java --json");
        output
            .exits(2)
            .complains("limits the address space")
            .verdicts(&[]);
    }
}

#[test]
fn sanitizers_that_cannot_start_accuse_nobody() {
    let workspace = Workspace::new();
    workspace.write("a.c", right("c"));
    let run = |option| {
        workspace.run_after(
            "ulimit -v 4000000",
            &format!("check 1726 a.c --cases 5 {option}"),
        )
    };
    run("").exits(0).says("cannot start on this machine");
    run("--sanitize")
        .exits(2)
        .complains("cannot start on this machine");
}

#[test]
#[ignore = "a long sweep"]
fn time_spent_waiting_for_a_core_is_not_the_programs() {
    let workspace = Workspace::new();
    if !has_tool("taskset") {
        return;
    }
    let busy = format!(
        "while (clock() < CLOCKS_PER_SEC / 10) for (volatile int i = 0; i < 99999; i++); {ECHO}"
    );
    workspace
        .numbers("p", ECHO)
        .write("busy.c", on_n(&busy))
        .run("check p/ busy.c --cases 1");
    // Beside this loop it gets a seventieth of the core, and so takes far longer than a sleeper may.
    let mut hog = workspace.tool("taskset");
    let mut hog = hog
        .args(["-c", "0", "sh", "-c", "while :; do :; done"])
        .spawn()
        .unwrap();
    let mut starved = workspace.tool("taskset");
    starved
        .args(["-c", "0", "nice", "-19", BANRYE])
        .args("check p/ busy.c --cases 1 --cold --time-limit 200ms --json".split(' '));
    let output = Output::from(starved.output().unwrap());
    hog.kill().and_then(|()| hog.wait()).unwrap();
    let has_starved =
        output.status == Some(2) && output.stderr.contains("this machine is too busy");
    assert!(output.status == Some(0) || has_starved, "{output:#?}");
}

#[test]
fn the_users_environment_hides_no_exception() {
    let workspace = Workspace::new();
    workspace.write(
        "a.py",
        "import os\nassert 'FORCE_COLOR' not in os.environ and 'LANGUAGE' not in os.environ\n[][0]",
    );
    let output = workspace.run_after(
        "export FORCE_COLOR=1 LANGUAGE=fr",
        "replay 1726 a.py --json",
    );
    let record = output.verdict("runtime-error");
    assert!(
        record["cause"].as_str().unwrap().contains("IndexError"),
        "{record}"
    );
    assert_eq!(record["line"], 3);
}

#[test]
fn a_program_that_depends_on_the_hash_seed_is_flaky() {
    let workspace = Workspace::new();
    workspace
        .numbers("p", ECHO)
        .write("a.py", "print(int(input()) + (hash('a') % 4 == 0))");
    workspace
        .run("check p/ a.py --json --no-save --cases 40000")
        .verdict("flaky");
}

#[test]
fn a_slow_warm_run_is_the_slowest_case() {
    let workspace = Workspace::new();
    let slow = format!("if (n == 7) while (clock() < CLOCKS_PER_SEC / 20); {ECHO}");
    workspace.numbers("p", ECHO).write("a.c", on_n(&slow));
    let record = workspace
        .run("check p/ a.c --json --seed 1 --cases 150")
        .verdict("passed");
    let mut runs = record["runs"].as_array().unwrap().iter();
    assert!(
        runs.any(|run| run["seconds"].as_f64().unwrap() > 0.04),
        "{record}"
    );
}
