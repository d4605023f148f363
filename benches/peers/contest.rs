//! A problem of one's own in C++, against a shell loop; and a library problem's first run.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::Value;

use crate::Targets;
use crate::workspace::{BANRYE, Workspace, cores, output, rate};

/// The sum of the values, each counted at most three times.
const RIGHT: &str = "#include <bits/stdc++.h>
using namespace std;
int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    sort(a.begin(), a.end());
    long long sum = 0;
    for (int i = 0; i < n; i++)
        if (i < 3 || a[i - 3] != a[i]) sum += a[i];
    cout << sum << '\\n';
}
";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 8)
print(n)
print(*[random.randint(1, 5) for _ in range(n)])
";
const SPEC: &str = "N; A[N]; 1 <= N <= 2e5; 1 <= A <= 1e9";
const CASE: &str = "python3 gen.py $i > in$p; ./a < in$p > out$p; ./brute < in$p > ans$p; diff -q out$p ans$p > /dev/null";
const LOOP_SECONDS: u64 = 4;
const ROUNDS: usize = 3;

pub fn measure(workspace: &Workspace, targets: &mut Targets) {
    workspace.write("gen.py", GENERATOR);
    workspace.write("brute.cpp", &format!("{RIGHT}// The reference.\n"));
    finds(workspace, targets);
    rates(workspace, targets);
    if let Some(folder) = std::env::var_os("BANRYE_BENCH_FOLDER") {
        first_case(workspace, Path::new(&folder), targets);
    }
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn median(mut all: Vec<f64>) -> f64 {
    all.sort_by(f64::total_cmp);
    all[all.len() / 2]
}

fn check(workspace: &Workspace, options: &[&str]) -> Value {
    let mut command = workspace.command(BANRYE);
    command
        .args(["check", "--json", "--no-corpus", "--no-save", "--seed", "1"])
        .args(options);
    command.env("BANRYE_CACHE", workspace.path("empty"));
    serde_json::from_str(&output(&mut command)).unwrap()
}

fn finds(workspace: &Workspace, targets: &mut Targets) {
    let mut times = [const { Vec::new() }; 4];
    for _ in 0..ROUNDS {
        workspace.shell("rm -rf empty");
        for (is_edit, sources) in [(0, "a brute"), (1, "a")] {
            workspace.write(
                "a.cpp",
                &format!("{}// {is_edit}\n", RIGHT.replace('3', "2")),
            );
            times[2 * is_edit].push(seconds(|| {
                let report = check(
                    workspace,
                    &["--gen", "gen.py", "--reference", "brute.cpp", "a.cpp"],
                );
                assert_eq!(
                    report["submissions"][0]["counterexample"]["order"][0], 4,
                    "{report:#}"
                );
            }));
            times[2 * is_edit + 1].push(seconds(|| {
                workspace.shell(&format!("for f in {sources}; do g++ -O2 $f.cpp -o $f; done; i=1; while {CASE}; do i=$((i+1)); done"));
            }));
        }
    }
    let [first, first_loop, edit, edit_loop] = times.map(median);
    println!("\n| To a find | banrye, shrunk | Shell loop |\n| --- | --- | --- |");
    println!(
        "| With an empty cache | {first:.2} s | {first_loop:.2} s |\n| After an edit | {edit:.2} s | {edit_loop:.2} s |"
    );
    targets.at_most(
        "To a find with an empty cache, against the shell loop",
        first / first_loop,
        1.5,
    );
    targets.at_most(
        "To a find after an edit, against the shell loop",
        edit / edit_loop,
        1.0,
    );
}

fn rates(workspace: &Workspace, targets: &mut Targets) {
    workspace.write("a.cpp", RIGHT);
    let one = format!("i=0; while [ ! -e stop ]; do {CASE}; i=$((i+1)); done; echo $i");
    let all = format!(
        "g++ -O2 a.cpp -o a; rm -f stop; for p in $(seq {}); do ({one}) & done; sleep {LOOP_SECONDS}; touch stop; wait",
        cores()
    );
    let counts = output(workspace.command("sh").args(["-c", &all]));
    let shell = counts
        .lines()
        .map(|it| it.parse::<f64>().unwrap())
        .sum::<f64>()
        / LOOP_SECONDS as f64;
    println!("\n| Cases a second | banrye | Shell loop |\n| --- | --- | --- |");
    for (name, inputs, target) in [
        ("a spec", ["--spec", SPEC], 20.0),
        ("the Python generator", ["--gen", "gen.py"], 5.0),
    ] {
        let own = rate(&check(
            workspace,
            &[&inputs[..], &["--reference", "brute.cpp", "a.cpp"]].concat(),
        ));
        println!("| With {name} | {own:.0} | {shell:.0} |");
        targets.at_least(
            &format!("With {name}, against the shell loop"),
            own / shell,
            target,
        );
    }
}

/// The peer compiles the generator, the reference and the submission in turn, and runs one case.
fn first_case(workspace: &Workspace, folder: &Path, targets: &mut Targets) {
    let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    files.sort();
    let named = |start: &str| {
        let is_named = |it: &&PathBuf| it.file_name().unwrap().to_string_lossy().starts_with(start);
        files
            .iter()
            .filter(is_named)
            .find(|it| it.extension().is_some_and(|it| it == "cpp"))
            .unwrap()
    };
    workspace.write(
        "a.cpp",
        &(fs::read_to_string(named("correct")).unwrap() + "\n// A copy.\n"),
    );
    workspace.shell("rm -rf empty");
    let own = seconds(|| {
        assert_eq!(
            check(
                workspace,
                &[folder.to_str().unwrap(), "a.cpp", "--cases", "1"]
            )["cases"],
            1
        )
    });
    let serial = seconds(|| {
        for (source, name) in [
            (named("generator"), "g"),
            (named("correct"), "r"),
            (&workspace.path("a.cpp"), "a"),
        ] {
            let mut compiler = workspace.command("g++");
            compiler
                .args(["-O2", "-w", "-std=gnu++20", "-o", name, "-I"])
                .arg(folder.join("../../../third_party/testlib"));
            assert!(compiler.arg(source).status().unwrap().success());
        }
        workspace.shell("./g 1 > in; ./r < in > ans; ./a < in > out");
    });
    println!(
        "\nThe first case of a library problem: {own:.1} s, against {serial:.1} s in serial order"
    );
    targets.at_most(
        "A library problem's first case, against serial order",
        own / serial,
        1.0,
    );
}
