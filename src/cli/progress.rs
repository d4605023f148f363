//! The engine's events as a bar on standard error. Off a terminal it shows nothing.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressState, ProgressStyle};

use crate::engine::event::Event;
use crate::locale::{Message, say};
use crate::model::Verdict;
use crate::program::build::compiling;
use crate::report::{terminal, words};
use crate::text;

const BAR_WIDTH: usize = 24;

pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        // The log would tear it.
        let bar = match tracing::enabled!(tracing::Level::INFO) {
            true => ProgressBar::hidden(),
            false => ProgressBar::new_spinner(),
        };
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self(bar)
    }

    /// One line that stays, on a terminal or off it.
    pub fn announce(&self, name: &str, verdict: Verdict, input: &str) {
        let start = input.lines().take(20).map(|it| text::clipped(it, 100));
        let (verdict, input) = (words::verdict(verdict), Vec::from_iter(start).join(" / "));
        let line = say!("found-and-shrinking", name, verdict, input);
        let line = text::printable_line(&line);
        self.0.suspend(|| {
            terminal::tell(&console::truncate_str(&line, 100.max(name.len() + 40), "…"))
        });
    }

    pub fn show(&self, event: Event) {
        if self.0.is_hidden() {
            return;
        }
        let message = match event {
            Event::Judged(cases) => return self.0.set_position(cases),
            Event::Searching { cases, time } => {
                return self.0.set_style(searching(self.0.position(), cases, time));
            }
            Event::Compiling => say!("progress-building"),
            Event::Validating => say!("progress-validating"),
            Event::Learning => say!("progress-learning"),
            Event::Grading(runs) => say!("progress-grading", runs = text::plural(runs, "run")),
            Event::Confirming | Event::Confirmed { .. } => say!("progress-confirming"),
            Event::Shrinking { runs, size, unit } => say!(
                "progress-shrinking",
                size = text::plural(size, unit),
                runs = text::plural(runs, "run")
            ),
            Event::Diagnosing => say!("progress-diagnosing"),
            Event::Tracing => say!("progress-tracing"),
            Event::TryingEdits(count) => say!("progress-trying-edits", count = text::count(count)),
            Event::ChallengingEdit(line) => say!("progress-challenging", line),
            Event::DrawingCandidates => say!("progress-drawing"),
            Event::Climbing => say!("progress-climbing"),
            Event::RunningFaultModels => say!("progress-models"),
            Event::RunningEdits => say!("progress-edits"),
            Event::FindingTestsThatFail(name) => say!("progress-finding", name),
            Event::ChoosingTests => say!("progress-choosing"),
        };
        self.show_step(&message);
    }

    pub fn show_step(&self, step: &str) {
        self.0.set_style(style("{spinner} {msg}{compiling}"));
        self.0.set_message(text::printable_line(step));
    }

    pub fn show_share(&self, step: &str, percent: u64) {
        self.show_step(&format!(
            "{} {percent}% {step}",
            bar(percent as f64 / 100.0)
        ));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// The bar follows whichever of the two budgets will end first.
fn searching(before: u64, cases: Option<u64>, time: Option<Duration>) -> ProgressStyle {
    let started = Instant::now();
    let line = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let elapsed = started.elapsed().as_secs_f64();
        let rate = state.pos().saturating_sub(before) as f64 / elapsed.max(1e-3);
        let by_cases = cases.map(|cases| cases.saturating_sub(state.pos()) as f64 / rate.max(1.0));
        let by_time = time.map(|time| (time.as_secs_f64() - elapsed).max(0.0));
        let left = by_cases
            .into_iter()
            .chain(by_time)
            .reduce(f64::min)
            .unwrap_or(0.0);
        let bar = bar(elapsed / (elapsed + left).max(1e-3));
        let (cases, rate) = (text::plural(state.pos(), "case"), text::count(rate as u64));
        let figures = say!(
            "progress-searching",
            cases,
            rate,
            seconds = left.ceil() as u64
        );
        let _ = write!(out, "{bar} {figures}");
    };
    style("{spinner} {search}{compiling}").with_key("search", line)
}

fn bar(share: f64) -> String {
    let done = "━".repeat((BAR_WIDTH as f64 * share) as usize);
    format!("{done:─<BAR_WIDTH$}")
}

/// A build may go on beside any step.
fn style(template: &str) -> ProgressStyle {
    let names = |_: &ProgressState, out: &mut dyn std::fmt::Write| {
        let names = text::printable_line(&Message::listed(compiling()).shown());
        if !names.is_empty() {
            let _ = write!(
                out,
                " {}",
                say!("progress-compiling", names = text::clipped(&names, 50))
            );
        }
    };
    let style = ProgressStyle::with_template(template).expect("a valid template");
    style.with_key("compiling", names)
}
