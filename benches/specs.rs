//! Times a million tokens from a spec against Python, and fails on a missed target.

use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

const SPEC: &str = "N; A[N]; 1 <= N <= 1e6; 1 <= A <= 1e9";
const PYTHON: &str =
    "import random; n = 10**6; print(n); print(*[random.randint(1, 10**9) for _ in range(n)])";
const TARGET: f64 = 10.0;

fn main() -> ExitCode {
    let own = least_time(|| banrye::bench::largest_input(SPEC));
    let python = least_time(|| {
        let output = Command::new("python3")
            .args(["-c", PYTHON])
            .env_remove("PYTHONUNBUFFERED")
            .output();
        String::from_utf8(output.expect("python3").stdout).expect("digits")
    });
    let ratio = python.div_duration_f64(own);
    println!(
        "a million tokens: {own:.0?}, against Python's {python:.0?}: {ratio:.1}× (target {TARGET}×)"
    );
    ExitCode::from(u8::from(ratio < TARGET))
}

fn least_time(make: impl Fn() -> String) -> Duration {
    let timed = |_| {
        let started = Instant::now();
        let (input, time) = (make(), started.elapsed());
        assert_eq!(input.split_ascii_whitespace().count(), 1_000_001);
        time
    };
    (0..5).map(timed).min().expect("five runs")
}
