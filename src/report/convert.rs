//! The engine's findings → the stored report.

use std::path::PathBuf;

use super::model::*;
use crate::engine::search::{Counterexample, Findings, Judged, Place};
use crate::engine::shrink::Stop;
use crate::error::{Error, Status};
use crate::model::{Picture, Problem, Tile};

/// A program's output is kept up to here. The input and the answer are always whole.
const OUTPUT_BYTES: usize = 64 * 1024;

impl Report {
    /// A report of nothing yet.
    pub fn new(problem: &str, seed: u64) -> Self {
        Self {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION").into(),
            problem: problem.into(),
            seed,
            ..Self::default()
        }
    }

    pub fn add_findings(&mut self, problem: &dyn Problem, findings: Findings) {
        self.problem = problem.id().into();
        self.title = problem.title().into();
        self.unit = problem.unit().into();
        self.cases = findings.cases;
        self.seconds = (findings.elapsed.as_secs_f64() * 1e6).round() / 1e6;
        self.families = findings.families;
        self.warnings = findings.warnings;
        self.submissions = findings
            .submissions
            .into_iter()
            .map(|judged| submission(problem, judged))
            .collect();
        findings
            .errors
            .iter()
            .for_each(|error| self.add_error(error));
    }

    pub fn add_error(&mut self, error: &Error) {
        let record = ErrorRecord::from(error);
        if matches!(error, Error::Interrupted) {
            self.interrupted = true;
        } else if !self.errors.contains(&record) {
            self.errors.push(record);
        }
    }
}

impl From<&Error> for ErrorRecord {
    fn from(error: &Error) -> Self {
        Self {
            status: Status::from(error) as u8,
            message: error.to_string(),
            input: error.input().map(str::to_owned),
        }
    }
}

fn submission(problem: &dyn Problem, judged: Judged) -> SubmissionRecord {
    let warnings = judged.warnings.into_iter().map(|warning| WarningRecord {
        id: warning.id,
        message: warning.message,
        line: warning.line,
        input: warning.input,
    });
    let runs = judged.measured.into_iter().map(|run| RunRecord {
        case: run.case,
        size: run.units,
        seconds: run.usage.cpu.as_secs_f64(),
        memory_bytes: run.usage.resident_bytes,
    });
    SubmissionRecord {
        path: judged.name,
        verdict: judged.verdict.id().into(),
        cases: judged.cases,
        line: judged.cause.as_ref().and_then(|cause| cause.line),
        cause: judged.cause.map(|cause| cause.text),
        message: judged.message,
        warnings: warnings.collect(),
        notes: judged.notes,
        diagnosis: judged.diagnosis.map(|found| DiagnosisRecord {
            id: found.fault.id.into(),
            explanation: found.fault.explanation.into(),
            agreed: found.agreed,
            wrong: found.wrong,
        }),
        survey: judged.survey.map(|survey| SurveyRecord {
            too_high: survey.too_high,
            too_low: survey.too_low,
            sizes: survey
                .bands
                .iter()
                .map(|band| BandRecord {
                    from: band.from,
                    to: band.to,
                    tried: band.tried,
                    failed: band.failed,
                })
                .collect(),
        }),
        counterexample: judged
            .counterexample
            .map(|found| counterexample(problem, found)),
        output: judged.only_run.map(|run| output(&run.stdout)),
        runs: runs.collect(),
        ..SubmissionRecord::default()
    }
}

fn counterexample(problem: &dyn Problem, found: Counterexample) -> CounterexampleRecord {
    let name = |file: Option<PathBuf>| file.map(|file| file.display().to_string());
    let (size, first_size) = (
        problem.size(&found.test.input),
        problem.describe_size(&found.original.input),
    );
    CounterexampleRecord {
        expected: found.test.expected.trim_end().into(),
        output: output(&found.output),
        proven_minimal: found.proven_minimal,
        file: name(found.file),
        size: problem.describe_size(&found.test.input),
        order: [size.units].into_iter().chain(size.detail).collect(),
        found_in: match found.place {
            Place::Given { name } | Place::Stored { name, .. } => format!("{name} ({first_size})"),
            Place::Generated { index, family } => {
                format!("case {index}, of the family {family} ({first_size})")
            }
        },
        shrink_runs: found.shrink_runs,
        shrink_stopped_by: found.shrink_stop.map(|stop| match stop {
            Stop::Runs => "runs".into(),
            Stop::Time => "time".into(),
            Stop::Failures => "failures".into(),
        }),
        validated: Some(found.validated),
        original: (!found.validated).then(|| OriginalRecord {
            expected: found.original.expected.trim_end().into(),
            input: found.original.input,
            file: name(found.original_file),
        }),
        picture: problem.picture(&found.test.input).map(Into::into),
        input: found.test.input,
    }
}

fn output(bytes: &[u8]) -> String {
    let kept = String::from_utf8_lossy(&bytes[..bytes.len().min(OUTPUT_BYTES)]);
    kept.trim_end().to_owned()
        + if bytes.len() > OUTPUT_BYTES {
            "…"
        } else {
            ""
        }
}

impl From<Picture> for PictureRecord {
    fn from(picture: Picture) -> Self {
        let glyph = |tile: &Tile| match *tile {
            Tile::Open => '.',
            Tile::Wall => '#',
            Tile::Marked(mark) => mark,
        };
        Self {
            rows: picture
                .tiles
                .iter()
                .map(|row| row.iter().map(glyph).collect())
                .collect(),
            route: picture.route,
            start: picture.start,
            goal: picture.goal,
            caption: picture.caption,
            steps: picture.steps,
        }
    }
}
