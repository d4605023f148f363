//! A failure in words.

use regex_lite::Regex;

use super::{Failure, Subject, Verdict};
use crate::model::same_tokens;
use crate::program::run::{self, Ending, Limit, Outcome};
use crate::text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cause {
    /// One or two sentences.
    pub text: String,
    /// The line of the user's file.
    pub line: Option<u32>,
}

impl Cause {
    pub fn of(subject: &Subject, failure: &Failure) -> Self {
        let Failure { test, trial, .. } = failure;
        let (outcome, limits) = (&trial.outcome, &subject.program.limits);
        let source_map = &subject.runnable.source_map;
        let mut text = match outcome.ending {
            _ if subject.is_sanitized => format!(
                "The sanitizers found {}.",
                sanitizer_report(&outcome.stderr)
            ),
            Ending::Exceeded(Limit::Cpu) => format!(
                "It used more than its {} of CPU time.",
                text::duration(limits.cpu)
            ),
            Ending::Exceeded(Limit::Wall) => format!(
                "It was still running after {}, with {} of CPU time used: it probably sleeps or waits.",
                text::duration(limits.wall()),
                text::duration(outcome.usage.unwrap_or_default().cpu)
            ),
            Ending::Exceeded(Limit::Memory) => format!(
                "It used more than its {} of memory, which includes the stack of a deep recursion.",
                text::bytes(limits.resident_bytes)
            ),
            Ending::Exceeded(Limit::Output) => {
                format!("It printed more than {}.", text::bytes(limits.output_bytes))
            }
            Ending::Exited(0) => wrong_output(&test.expected, &outcome.stdout),
            Ending::Exited(_) | Ending::Signalled(_) => crash(
                source_map.exception(&outcome.stderr),
                &test.expected,
                outcome,
            ),
        };
        if failure.verdict == Verdict::Flaky {
            text = format!(
                "On this one input, some runs pass and some fail. In one that failed: {text}"
            );
        }
        let crashed = trial.verdict != Verdict::WrongAnswer;
        Self {
            text,
            line: source_map.line(&outcome.stderr).filter(|_| crashed),
        }
    }
}

/// What a sanitizer's report is about, such as `heap-buffer-overflow`.
pub fn sanitizer_report(stderr: &str) -> String {
    let patterns = [
        r"runtime error: (.+)",
        r"(Assertion .+ failed)",
        r"AddressSanitizer: ([\w-]+)",
    ];
    let found = patterns
        .iter()
        .find_map(|pattern| Regex::new(pattern).ok()?.captures(stderr));
    found.map_or("undefined behaviour".into(), |found| {
        format!("“{}”", text::excerpt(&found[1], 1, 200))
    })
}

fn crash(exception: Option<String>, expected: &str, outcome: &Outcome) -> String {
    let exception = exception.map(|exception| text::excerpt(&exception, 1, 200));
    match (outcome.ending, exception) {
        (_, Some(exception)) => format!("It crashed with “{exception}”."),
        (Ending::Signalled(signal), _) => format!("It was killed by {}.", run::signal_name(signal)),
        (Ending::Exited(status), _) if same_tokens(expected.as_bytes(), &outcome.stdout) => {
            format!("The answer is right, but its exit status is {status}, and the judge needs 0.")
        }
        (Ending::Exited(status), _) => format!("It ended with exit status {status}."),
        (Ending::Exceeded(_), _) => "It broke a limit.".into(),
    }
}

fn wrong_output(expected: &str, output: &[u8]) -> String {
    let Ok(output) = str::from_utf8(output) else {
        return "The output holds bytes that are not UTF-8 text.".into();
    };
    let wanted: Vec<&str> = expected.split_ascii_whitespace().collect();
    let printed: Vec<&str> = output.split_ascii_whitespace().collect();
    let last_lines: Vec<&str> = output
        .trim_end()
        .lines()
        .rev()
        .take(expected.trim_end().lines().count())
        .collect();
    let last_tokens = last_lines
        .into_iter()
        .rev()
        .flat_map(str::split_ascii_whitespace);
    let differs_at = wanted
        .iter()
        .zip(&printed)
        .position(|(wanted, printed)| wanted != printed);
    let quoted = |token: &str| text::excerpt(token, 1, 40);
    let debug = "debug text belongs on standard error";
    if printed.is_empty() {
        "The output is empty: it printed nothing.".into()
    } else if same_tokens(
        expected.to_lowercase().as_bytes(),
        output.to_lowercase().as_bytes(),
    ) {
        let at = differs_at.unwrap_or(0);
        format!(
            "Only the letter case is wrong: the judge needs `{}`, not `{}`.",
            quoted(wanted[at]),
            quoted(printed[at])
        )
    } else if last_tokens.eq(wanted.iter().copied()) {
        format!("The last line is right, but other text comes before it: {debug}.")
    } else if printed.starts_with(&wanted) || printed.ends_with(&wanted) {
        format!("The right answer is there, but other text is printed with it: {debug}.")
    } else if let ([wanted], [printed]) = (wanted.as_slice(), printed.as_slice()) {
        match (wanted.parse::<f64>(), printed.parse::<f64>()) {
            (Ok(wanted), Ok(printed)) if printed > wanted => "The output is too high.".into(),
            (Ok(wanted), Ok(printed)) if printed < wanted => "The output is too low.".into(),
            _ => "The output is not the right answer.".into(),
        }
    } else if let Some(at) = differs_at.filter(|_| wanted.len() > 1) {
        format!(
            "Token {} of the output is `{}`, where the reference has `{}`.",
            at + 1,
            quoted(printed[at]),
            quoted(wanted[at])
        )
    } else {
        format!(
            "It printed {}, and the answer has {}.",
            text::plural(printed.len() as u64, "token"),
            wanted.len()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_wrong_output_is_named() {
        for (expected, output, words) in [
            ("Yes\n", &b"YES\n"[..], "needs `Yes`, not `YES`"),
            ("5\n", b" \n", "empty"),
            ("5\n", b"dist 3\n5\n", "last line is right"),
            ("5\n", b"answer: 5\n", "other text is printed"),
            ("5\n", b"5\n5.1 ms\n", "other text is printed"),
            ("5\n", b"7\n", "too high"),
            ("5\n", b"-1\n", "too low"),
            ("5\n", b"\xff\xfe", "not UTF-8"),
            ("1 2 3\n", b"1 9 3\n", "Token 2 of the output is `9`"),
            ("1 2 3\n", b"1 2\n", "2 tokens, and the answer has 3"),
            ("", b"x", "other text"),
        ] {
            let cause = wrong_output(expected, output);
            assert!(cause.contains(words), "{cause}");
        }
    }
}
