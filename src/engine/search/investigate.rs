//! From a failed run to a finding: confirm, shrink, save, explain.

use super::{Counterexample, Judged, Settings, minimize};
use crate::engine::corpus::{Record, Saved};
use crate::engine::diagnose;
use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Failure, Judge, Subject, Trial};
use crate::engine::shrink::Shrunk;
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::{Case, Origin, Verdict, Warning, WarningKind};
use crate::program::build::sanitizer_report;
use crate::program::run::Start;

pub struct Investigation<'a, 'p, 's> {
    pub judge: &'a Judge<'p>,
    pub settings: &'a Settings,
    pub observer: &'a Observer<'a>,
    pub judged: &'a mut Judged<'s>,
    /// An error after the confirmation cuts the work short, and does not undo the find.
    pub errors: &'a mut Vec<Error>,
}

impl Investigation<'_, '_, '_> {
    /// Whether `failed` was confirmed. What was found goes into `judged`.
    pub fn run(&mut self, subject: &Subject, case: &Case, failed: &Trial) -> bool {
        (self.observer)(Event::Confirming);
        let confirmed = self.judge.confirm(subject, case, failed);
        let Some(first) = self.keep_error(confirmed).flatten() else {
            return false;
        };
        let is_warning = subject.is_sanitized && !self.settings.sanitize;
        let (failure, mut shrunk) = self.shrink(subject, &first, is_warning);
        let (trial, source_map) = (failure.trial(), &subject.runnable.source_map);
        let can_explain = shrunk.error.is_none() && !subject.is_sanitized && !trial.is_costly();
        self.errors.extend(shrunk.error.take());
        if is_warning {
            self.warn_of_sanitizer(subject, trial, failure.case());
            return true;
        }
        self.judged.verdict = failure.verdict();
        self.judged.cause = Some(failure.cause(subject));
        self.judged.line =
            (source_map.line(&trial.outcome.stderr)).filter(|_| trial.mismatch.is_none());
        self.judged.message = source_map.translate(&trial.outcome.stderr);
        let mut found = Counterexample {
            validated: failure.case().origin != Origin::Shrunk
                || self.judge.problem.about().validates,
            case: failure.case().clone(),
            output: trial.outcome.stdout.clone(),
            original: first.case().clone(),
            shrunk,
            saved: Saved::default(),
        };
        let saved = self.save(&found);
        found.saved = self.keep_error(saved).unwrap_or_default();
        self.judged.counterexample = Some(found);
        if can_explain {
            (self.observer)(Event::Diagnosing);
            let explained = unless_problem_fails(self.explain(subject, &failure));
            self.keep_error(explained);
        }
        true
    }

    fn shrink(&self, subject: &Subject, first: &Failure, is_warning: bool) -> (Failure, Shrunk) {
        match self.settings.shrinking {
            Some(mut shrinking) if first.verdict() != Verdict::Flaky => {
                shrinking.runs =
                    (shrinking.runs).or(is_warning.then_some(minimize::RUNS_FOR_A_WARNING));
                minimize::failure(self.judge, subject, first, shrinking, self.observer)
            }
            _ => (first.clone(), Shrunk::default()),
        }
    }

    fn save(&self, found: &Counterexample) -> Result<Saved> {
        match (&found.case.origin, &self.settings.save) {
            (Origin::Stored(file), _) => Ok(Saved {
                file: Some(file.clone()),
                original: None,
            }),
            (_, None) => Ok(Saved::default()),
            (_, Some(corpus)) => {
                let name = self.judged.submission.source.name();
                let record = Record::new(&name, self.judged.verdict, self.settings.plan.seed);
                let [case, original] =
                    [&found.case, &found.original].map(|it| [&*it.input, &it.answer]);
                corpus.save(case, (!found.validated).then_some(original), &record)
            }
        }
    }

    fn explain(&mut self, subject: &Subject, failure: &Failure) -> Result<()> {
        if let Some(sanitized) = Subject::sanitized(subject.runnable) {
            let trial = (self.judge.alone()).trial(&sanitized, failure.case(), Start::Cold);
            self.judge.dismiss(&sanitized);
            let (trial, has_crashed) = (trial?, failure.trial().verdict == Verdict::RuntimeError);
            let stderr = &trial.outcome.stderr;
            // A native crash says nothing of its line, and the sanitizers' stack trace does.
            if has_crashed && self.judged.line.is_none() {
                self.judged.line = subject.runnable.source_map.line(stderr);
            }
            if trial.failed() && !(has_crashed && stderr.contains("Sanitizer: ABRT")) {
                self.warn_of_sanitizer(subject, &trial, failure.case());
            }
        }
        let diagnoses = self.settings.shrinking.is_some_and(|it| it.diagnoses);
        if diagnoses && failure.verdict() != Verdict::Flaky {
            let (survey, diagnosis) =
                diagnose::explain(self.judge, subject, failure, &self.settings.plan)?;
            (self.judged.survey, self.judged.diagnosis) = (Some(survey), diagnosis);
        }
        Ok(())
    }

    fn warn_of_sanitizer(&mut self, subject: &Subject, trial: &Trial, case: &Case) {
        let line = subject.runnable.source_map.line(&trial.outcome.stderr);
        let is_same =
            |it: &Warning| matches!(it.kind, WarningKind::Sanitizer { .. }) && it.line == line;
        if !self.judged.warnings.iter().any(is_same) {
            let (report, input) = (sanitizer_report(&trial.outcome.stderr), case.input.clone());
            let kind = WarningKind::Sanitizer { report, input };
            self.judged.warnings.push(Warning { kind, line });
        }
    }

    fn keep_error<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }
}
