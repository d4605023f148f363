//! The engine's findings → the stored report.

use std::path::PathBuf;
use std::time::Duration;

use super::difference;
use super::stored::*;
use super::translations::Translations;
use super::words;
use crate::engine::diagnose::{Diagnosis, Survey};
use crate::engine::judge::Cause;
use crate::engine::search::{Counterexample, Findings, Judged, Measured, Settings, Suspect};
use crate::error::{Error, Status};
use crate::locale::{Locale, Message, ToMessage, message};
use crate::model::{About, Case, ProblemWarning};
use crate::model::{Comparison, Mistake, Picture, Problem, Tile, Verdict, Warning};

/// A program's output is kept up to here. The input and the answer are always whole.
const OUTPUT_BYTES: usize = 64 * 1024;

/// The verdict that a submission should get, and the commands that go on from its search.
#[derive(Default)]
pub struct Asked {
    pub expected: Verdict,
    pub repeat: Option<String>,
    pub replay: Option<String>,
    pub why: Option<String>,
}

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

    pub fn add_settings(&mut self, settings: &Settings, comparison: Comparison) {
        self.shard = settings.shard;
        self.search = SearchRecord {
            cases: settings.cases,
            family: settings.plan.family.clone(),
            max_size: settings.plan.max_size.as_ref().map(ToString::to_string),
            corpus: settings.replay.is_some(),
            no_grow: settings.plan.keeps_to_own,
            comparison,
        };
    }

    /// Those of one group of submissions, each of which met the same cases.
    pub fn add_findings(
        &mut self,
        problem: &dyn Problem,
        findings: Findings,
        asked: impl Fn(&Judged) -> Asked,
    ) {
        self.add_about(problem.about());
        if findings.cases >= self.cases {
            (self.cases, self.families) = (findings.cases, findings.families);
        }
        self.refused = findings.refused;
        self.add_time(findings.elapsed);
        self.add_warnings(&findings.warnings);
        for judged in findings.submissions {
            let asked = asked(&judged);
            self.reach.join(&judged.reach);
            let shortage = judged
                .shortage
                .map(|why| words::shortage(why, findings.refused));
            self.submissions.push(SubmissionRecord {
                few_cases: shortage.map(|why| self.translations.store(why)),
                ..submission(problem, judged, asked, &mut self.translations)
            });
        }
        self.share_disputes();
        findings.errors.iter().for_each(|it| self.add_error(it));
    }

    pub(super) fn add_about(&mut self, about: About) {
        (self.problem, self.title) = (about.id.into(), about.title.into());
        (self.marks, self.has_checker) = (Some(about.marks.into()), about.has_checker);
        self.spec = about.description.cloned();
        for doubt in about.description.iter().flat_map(|spec| &spec.doubts) {
            self.translations.store(doubt);
        }
        (self.grows, self.interactive) = (about.grows, about.is_interactive);
        self.no_reference = !about.has_reference;
        self.unit = format!("{}s", about.scale.unit);
    }

    /// Of a submission that no search has run.
    pub(super) fn record_of(&mut self, problem: &dyn Problem, judged: Judged) -> SubmissionRecord {
        submission(problem, judged, Asked::default(), &mut self.translations)
    }

    pub fn add_time(&mut self, time: Duration) {
        self.seconds = ((self.seconds + time.as_secs_f64()) * 1e6).round() / 1e6;
    }

    pub fn add_warnings(&mut self, warnings: &[ProblemWarning]) {
        for warning in warnings.iter().map(words::problem_warning) {
            let warning = self.translations.store(warning);
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    pub fn add_error(&mut self, error: &Error) {
        if matches!(error, Error::Interrupted) {
            self.interrupted = true;
            return;
        }
        let record = ErrorRecord::new(error, self.translations.store(error));
        if !self.errors.contains(&record) {
            self.errors.push(record);
        }
    }

    pub fn add_left_out(&mut self, files: &[LeftOut]) {
        for LeftOut { path, reason } in files {
            self.left_out.push(LeftOut {
                path: path.clone(),
                reason: self.translations.store(reason),
            });
        }
    }
}

impl ErrorRecord {
    pub fn new(error: &Error, message: String) -> Self {
        Self {
            status: Status::from(error) as u8,
            message,
            input: error.input().map(str::to_owned),
        }
    }
}

impl LeftOut {
    pub fn in_locale(&self, locale: Locale) -> LeftOut<String> {
        LeftOut {
            path: self.path.clone(),
            reason: self.reason.in_locale(locale),
        }
    }
}

fn submission(
    problem: &dyn Problem,
    judged: Judged,
    asked: Asked,
    said: &mut Translations,
) -> SubmissionRecord {
    let difference = first_difference(&judged, said);
    let (diagnoses, blame) = (&judged.diagnoses, judged.blame.as_ref());
    let suspects = blame.map_or(&[][..], |blame| &blame.suspects);
    let runnable = judged.submission.built.as_ref().ok();
    let cause = match &judged.tie {
        Some(sides) => Some(words::dissent(sides)),
        None => (judged.cause.as_ref()).map(|cause| words::cause(cause, judged.verdict)),
    };
    let rivals = judged.tie.iter().flat_map(|sides| &sides.backers);
    SubmissionRecord {
        path: judged.submission.source.name(),
        verdict: judged.verdict,
        expected_verdict: Some(asked.expected).filter(|&it| it != Verdict::Passed),
        cases: judged.cases,
        left_out: judged.left_out,
        unchecked: judged.unchecked,
        few_cases: None,
        unfinished: judged.is_unfinished,
        repaired: judged.submission.is_repaired,
        line: judged.line,
        cause: cause.map(|cause| said.store(cause)),
        message: judged.message,
        warnings: Vec::from_iter(
            judged
                .warnings
                .iter()
                .map(|own| warning(problem, own, said)),
        ),
        notes: Vec::from_iter(
            judged
                .notes
                .into_iter()
                .map(|note| said.store(words::note(note))),
        ),
        diagnosis: diagnoses.iter().find_map(|found| modelled(found, said)),
        edit: diagnoses.iter().find_map(edit),
        suspects: suspects.iter().map(suspect).collect(),
        no_edit: blame.and_then(words::no_edit).map(|why| said.store(why)),
        survey: judged.survey.as_ref().map(survey),
        counterexample: judged.counterexample.map(|found| CounterexampleRecord {
            difference,
            ..counterexample(problem, found, said)
        }),
        output: judged.output.as_deref().map(output),
        time_limit_seconds: runnable.map(|it| it.program.limits.cpu.as_secs_f64()),
        memory_limit_bytes: runnable.and_then(|it| it.memory_limit),
        runs: Vec::from_iter(judged.measured.iter().map(|own| run(problem, own, said))),
        reach: judged.reach,
        growth: judged.growth,
        repeat: asked.repeat,
        replay: asked.replay,
        why: asked.why,
        grade: None,
        rivals: rivals.map(|path| path.display().to_string()).collect(),
    }
}

fn first_difference(judged: &Judged, said: &mut Translations) -> Option<Difference> {
    let (Some(Cause::Output(mismatch, _)), Some(found)) = (&judged.cause, &judged.counterexample)
    else {
        return None;
    };
    let output = String::from_utf8_lossy(&found.output);
    let first = difference::first(found.case.expected(), &output, mismatch)?;
    said.store(message!("the-end"));
    Some(first)
}

fn modelled(diagnosis: &Diagnosis, said: &mut Translations) -> Option<DiagnosisRecord> {
    let Mistake::Modelled(fault) = diagnosis.mistake else {
        return None;
    };
    Some(DiagnosisRecord {
        id: fault.id.into(),
        explanation: said.store(fault.explanation),
        agreed: diagnosis.cases,
        wrong: diagnosis.wrong,
    })
}

fn edit(diagnosis: &Diagnosis) -> Option<EditRecord> {
    let Mistake::OnOneLine(change) = &diagnosis.mistake else {
        return None;
    };
    Some(EditRecord {
        line: change.line,
        before: change.before().into(),
        after: change.after.clone(),
        cases: diagnosis.cases,
        reach: diagnosis.reach.clone(),
        source: change.source(),
    })
}

fn suspect(suspect: &Suspect) -> SuspectRecord {
    SuspectRecord {
        line: suspect.line,
        text: suspect.text.clone(),
        ground: suspect.ground,
    }
}

fn warning(problem: &dyn Problem, warning: &Warning, said: &mut Translations) -> WarningRecord {
    let (id, message) = words::warning(problem, &warning.kind);
    WarningRecord {
        id: id.into(),
        message: said.store(message),
        line: warning.line,
        input: warning.kind.input().map(str::to_owned),
    }
}

fn run(problem: &dyn Problem, run: &Measured, said: &mut Translations) -> RunRecord {
    let case = [
        words::size(problem, &run.extent),
        run.origin.family().to_message(),
    ];
    RunRecord {
        case: said.store(Message::joined(case, ", ")),
        size: run.extent.0.iter().product(),
        seconds: run.usage.cpu.as_secs_f64(),
        memory_bytes: run.usage.resident_bytes,
    }
}

fn survey(survey: &Survey) -> SurveyRecord {
    let sizes = survey.bands.iter().map(|band| BandRecord {
        from: band.from,
        to: band.to,
        tried: band.tried,
        failed: band.failed,
    });
    SurveyRecord {
        too_high: survey.too_high,
        too_low: survey.too_low,
        sizes: sizes.collect(),
    }
}

fn counterexample(
    problem: &dyn Problem,
    found: Counterexample,
    said: &mut Translations,
) -> CounterexampleRecord {
    let stands_in = found.stands_in();
    let name = |file: Option<PathBuf>| file.map(|file| file.display().to_string());
    let (input, size) = (&found.case.input, problem.size(&found.case.input));
    CounterexampleRecord {
        expected: found.case.expected().trim_end().into(),
        unanswered: found.case.answer.known().is_none(),
        output: output(&found.output),
        interactor_message: found.interactor_stderr,
        difference: None,
        proven_minimal: found.shrunk.proven_minimal,
        file: name(found.saved.file),
        copy: None,
        size: said.store(words::size_of(problem, input)),
        values: problem.readings(&Case {
            origin: found.original.origin.clone(),
            legality: found.original.legality,
            ..found.case.clone()
        }),
        order: [size.units].into_iter().chain(size.detail).collect(),
        found_in: said.store(words::found_in(problem, &found.original)),
        shrink_runs: found.shrunk.runs,
        shrink_stopped_by: found.shrunk.stop,
        validated: Some(found.case.legality.is_known()),
        original: stands_in.then(|| OriginalRecord {
            expected: found.original.expected().trim_end().into(),
            input: found.original.input,
            file: name(found.saved.original),
        }),
        picture: (problem.abilities().illustrate)
            .map(|own| PictureRecord::new(&own.picture(input), |words| said.store(words))),
        smaller: (found.smaller).map(|(verdict, input)| SmallerRecord { verdict, input }),
        input: found.case.input,
        outside: found.outliers,
    }
}

fn output(bytes: &[u8]) -> String {
    let (kept, rest) = bytes.split_at(bytes.len().min(OUTPUT_BYTES));
    String::from_utf8_lossy(kept).trim_end().to_owned() + if rest.is_empty() { "" } else { "…" }
}

impl PictureRecord {
    pub fn new(picture: &Picture, mut word: impl FnMut(&Message) -> String) -> Self {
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
            route: picture.route.clone(),
            start: picture.start,
            goal: picture.goal,
            caption: word(&picture.caption),
            steps: picture.steps.iter().map(word).collect(),
        }
    }
}
