//! banrye against a shell loop and oj, in one run. It fails on a missed target.
//! It needs g++, a JDK, and Python with `venv`; it installs oj from PyPI under `target/`.
//! `-- --contest` measures only a problem of one's own, and that of `BANRYE_BENCH_FOLDER`.

mod contest;
mod overhead;
mod rivals;
mod workspace;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use workspace::{Subject, Workspace};

const SEARCH_TIME: Duration = Duration::from_secs(10);
const PEER_TIME: Duration = Duration::from_secs(4);
const FLOOR_TIME: Duration = Duration::from_secs(2);

fn main() -> ExitCode {
    // The floors' runners start this program again, as their launcher.
    if std::env::args()
        .nth(1)
        .is_some_and(|first| first.starts_with("--internal"))
    {
        return banrye::main();
    }
    let workspace = Workspace::new();
    if std::env::args().any(|argument| argument == "--floor") {
        return floors(&workspace);
    }
    let mut targets = Targets::default();
    if !std::env::args().any(|argument| argument == "--contest") {
        speed(&workspace, &mut targets);
        counterexamples(&workspace);
        overhead::measure(&workspace, &mut targets);
    }
    contest::measure(&workspace, &mut targets);
    println!(
        "\n| Target | Measured | Met |\n| --- | --- | --- |\n{}",
        targets.rows.join("\n")
    );
    if targets.missed {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}

#[derive(Default)]
struct Targets {
    rows: Vec<String>,
    missed: bool,
}

impl Targets {
    fn at_least(&mut self, what: &str, ratio: f64, least: f64) {
        self.add(&format!("{what}: at least {least}×"), ratio, ratio >= least);
    }

    fn at_most(&mut self, what: &str, ratio: f64, most: f64) {
        self.add(&format!("{what}: at most {most}×"), ratio, ratio <= most);
    }

    fn add(&mut self, target: &str, ratio: f64, is_met: bool) {
        self.rows.push(format!(
            "| {target} | {ratio:.2}× | {} |",
            if is_met { "yes" } else { "NO" }
        ));
        self.missed |= !is_met;
    }
}

/// Runs in a process of its own, whose PATH has the bare Python first.
fn floors(workspace: &Workspace) -> ExitCode {
    for subject in Subject::ALL {
        let file = workspace.write(&format!("empty.{}", subject.extension), subject.empty);
        let [warm, cold] =
            [true, false].map(|warm| banrye::bench::runs_per_second(&file, warm, FLOOR_TIME));
        println!("{warm:.0} | {cold:.0}");
    }
    ExitCode::SUCCESS
}

fn speed(workspace: &Workspace, targets: &mut Targets) {
    let floors = workspace::output(
        workspace
            .command(std::env::current_exe().unwrap())
            .arg("--floor"),
    );
    println!("Cases a second, on {} cores\n", workspace::cores());
    println!(
        "| Language | banrye | `--cold` | Shell loop | oj | Floor, warm | Floor, cold |\n|{}",
        " --- |".repeat(7)
    );
    for (subject, floor) in Subject::ALL.iter().zip(floors.lines()) {
        let file = workspace.write(subject.file, &subject.right());
        let warm = workspace::rate(
            &workspace.check(&file, &["--time", &SEARCH_TIME.as_secs().to_string()]),
        );
        let cold = workspace::rate(&workspace.check(
            &file,
            &["--time", &PEER_TIME.as_secs().to_string(), "--cold"],
        ));
        workspace.shell(subject.build);
        let [shell, oj] = [rivals::shell_loop, rivals::oj]
            .map(|rival| rivals::rate(workspace, &rival(subject), PEER_TIME));
        println!(
            "| {} | {warm:.0} | {cold:.0} | {shell:.0} | {oj:.0} | {floor} |",
            subject.name
        );
        targets.at_least(
            &format!("{} against the shell loop", subject.name),
            warm / shell,
            subject.target,
        );
    }
}

/// Compiling is included for all, and each source is new to banrye's cache.
fn counterexamples(workspace: &Workspace) {
    println!("\nFrom the command to a counterexample\n");
    println!(
        "| Language | banrye | `--cold` | Shell loop | oj |\n|{}",
        " --- |".repeat(5)
    );
    for subject in &Subject::ALL {
        let own = [&[][..], &["--cold"]].map(|options| {
            let (seconds, found) = workspace.time_to_counterexample(subject, options);
            let proof = if found["proven_minimal"] == true {
                ", proven"
            } else {
                ""
            };
            format!("{seconds:.1} s, {} cells{proof}", found["order"][0])
        });
        let theirs = [rivals::shell_loop, rivals::oj].map(|rival| {
            let started = Instant::now();
            workspace.shell(subject.build);
            let cells = rivals::first_counterexample(workspace, &rival(subject));
            format!("{:.1} s, {cells} cells", started.elapsed().as_secs_f64())
        });
        println!(
            "| {} | {} | {} |",
            subject.name,
            own.join(" | "),
            theirs.join(" | ")
        );
    }
}
