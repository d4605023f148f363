//! What banrye itself costs: against a bare loop, against javac, with more workers and more cases.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::Targets;
use crate::workspace::{self, BANRYE, Subject, Workspace};

const CASES: u32 = 5000;
/// Each time is the least of this many, taken in turn, since noise only adds.
const ROUNDS: usize = 3;

pub fn measure(workspace: &Workspace, targets: &mut Targets) {
    let cases = CASES.to_string();
    let seconds = |file: &str, options: &[&str]| {
        f64::from(CASES)
            / workspace::rate(&workspace.check(
                &workspace.path(file),
                &[&["--cases", &cases], options].concat(),
            ))
    };

    workspace::output(workspace.command(BANRYE).args([
        "gen", "1726", "--seed", "1", "--count", &cases, "--out", "inputs", "--force",
    ]));
    let [own, bare] = least(|| [seconds("reference", &["--jobs", "1"]), bare_loop(workspace)]);
    targets.at_most(
        "A prebuilt executable against a bare spawn-and-wait loop",
        own / bare,
        1.3,
    );

    let [own, javac] = least(|| {
        let (seconds, found) = workspace.time_to_counterexample(&Subject::JAVA, &[]);
        assert_eq!(found["proven_minimal"], true);
        let started = Instant::now();
        workspace.shell(Subject::JAVA.build);
        [seconds, started.elapsed().as_secs_f64()]
    });
    targets.at_most(
        "Java, from command to proof, against twice javac plus a second",
        own / (2.0 * javac + 1.0),
        1.0,
    );

    let [one, two] = least(|| ["1", "2"].map(|jobs| seconds("reference.cpp", &["--jobs", jobs])));
    targets.at_least("C++ on two workers against one", one / two, 1.7);

    let [one, two] = least(|| slow_shrink(workspace));
    targets.at_least("A slow shrink on two workers against one", one / two, 1.5);

    let [few, many] = [CASES, 10 * CASES].map(|cases| peak_memory(workspace, cases));
    targets.at_most(
        "The harness's memory after ten times the cases",
        many / few,
        1.1,
    );
}

fn least(mut round: impl FnMut() -> [f64; 2]) -> [f64; 2] {
    (0..ROUNDS)
        .map(|_| round())
        .fold([f64::INFINITY; 2], |least, times| {
            [0, 1].map(|at| least[at].min(times[at]))
        })
}

/// The seconds that one worker and two take over a folder whose wrong program needs 20 ms a run.
fn slow_shrink(workspace: &Workspace) -> [f64; 2] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/folders/edges");
    let slow = "#include <time.h>\n__attribute__((destructor)) void slow(void) { while (clock() < 20000); }\n";
    let wrong = fs::read_to_string(folder.join("rejected.c")).unwrap();
    let wrong = workspace.write("slow.c", &(wrong + slow));
    let options = "--json --no-save --no-diagnosis --seed 1 --shrink-time 10m --jobs";
    let [(one, alone), (two, together)] = ["1", "2"].map(|jobs| {
        let mut command = workspace.command(BANRYE);
        command
            .arg("check")
            .args([&folder, &wrong])
            .args(options.split(' '));
        let started = Instant::now();
        let report: Value = serde_json::from_str(&workspace::output(command.arg(jobs))).unwrap();
        (
            started.elapsed().as_secs_f64(),
            report["submissions"][0]["counterexample"].clone(),
        )
    });
    assert!(
        alone.is_object() && alone == together,
        "{alone:#} {together:#}"
    );
    [one, two]
}

fn bare_loop(workspace: &Workspace) -> f64 {
    let started = Instant::now();
    for number in 1..=CASES {
        let input = File::open(workspace.path(&format!("inputs/{number:04}.in"))).unwrap();
        assert!(
            Command::new(workspace.path("reference"))
                .stdin(input)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    }
    started.elapsed().as_secs_f64()
}

/// In kilobytes, of the harness alone.
fn peak_memory(workspace: &Workspace, cases: u32) -> f64 {
    let mut command = workspace.check_command(
        &workspace.path("reference.cpp"),
        &["--cases", &cases.to_string()],
    );
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak = line.map_or(peak, |line| {
            line.trim_end_matches("kB").trim().parse().unwrap()
        });
        std::thread::sleep(Duration::from_millis(5));
    }
    peak
}
