//! From a suspected failure to a finding: confirm, shrink, save, explain.

use std::path::PathBuf;

use super::lane::Suspect;
use super::{Counterexample, Event, Judged, Observer, Place, Settings, minimize};
use crate::engine::corpus::{Corpus, Record};
use crate::engine::diagnose;
use crate::engine::judge::{
    Cause, Failure, Judge, Start, Subject, Test, Verdict, sanitizer_report,
};
use crate::error::{Error, Result};
use crate::program::build::Warning;

pub struct Pursuit<'a, 'p> {
    pub judge: &'a Judge<'p>,
    pub settings: &'a Settings,
    pub observer: &'a Observer<'a>,
    pub judged: &'a mut Judged,
    /// An error after the confirmation cuts the work short, and does not undo the find.
    pub errors: Vec<Error>,
}

impl Pursuit<'_, '_> {
    /// Whether the suspect was confirmed. What was found goes into `judged`.
    pub fn pursue(&mut self, subject: &Subject, suspect: Suspect) -> bool {
        (self.observer)(Event::Working("Confirming"));
        let confirmed = self
            .judge
            .confirm(subject, &suspect.entry.test.input, &suspect.trial);
        let Some(first) = self.keep_error(confirmed).flatten() else {
            return false;
        };
        let is_warning = subject.is_sanitized && !self.settings.sanitize;
        let (failure, mut found) = self.shrink(subject, first, suspect.entry.place, is_warning);
        if is_warning {
            self.warn_of_sanitizer(subject, &failure.trial.outcome.stderr, &failure.test);
            return true;
        }
        self.judged.verdict = failure.verdict;
        self.judged.cause = Some(Cause::of(subject, &failure));
        self.judged.message = subject
            .runnable
            .source_map
            .translate(&failure.trial.outcome.stderr);
        let can_explain = self.errors.is_empty()
            && !subject.is_sanitized
            && !failure.trial.is_slow
            && !failure.verdict.is_limit();
        self.save(&mut found);
        self.judged.counterexample = Some(found);
        if can_explain {
            (self.observer)(Event::Working("Looking for the cause"));
            let explained = self.explain(subject, &failure);
            // These runs are extras, and the problem's programs may fail on inputs of theirs.
            if !matches!(explained, Err(Error::Problem { .. })) {
                self.keep_error(explained);
            }
        }
        true
    }

    fn shrink(
        &mut self,
        subject: &Subject,
        first: Failure,
        place: Place,
        is_warning: bool,
    ) -> (Failure, Counterexample) {
        let original = first.test.clone();
        let (failure, mut shrunk) = match self
            .settings
            .shrinking
            .filter(|_| first.verdict != Verdict::Flaky)
        {
            Some(shrinking) => {
                let budget = minimize::budget(shrinking, subject, &first, is_warning);
                let (failure, shrunk) =
                    minimize::failure(self.judge, subject, &first, budget, self.observer);
                (failure, Some(shrunk))
            }
            None => (first, None),
        };
        self.errors
            .extend(shrunk.as_mut().and_then(|shrunk| shrunk.error.take()));
        let is_unchanged = failure.test == original;
        let file = match &place {
            Place::Stored { file, .. } if is_unchanged => file.clone(),
            _ => None,
        };
        let found = Counterexample {
            test: failure.test.clone(),
            output: failure.trial.outcome.stdout.clone(),
            proven_minimal: shrunk.as_ref().is_some_and(|shrunk| shrunk.proven_minimal),
            shrink_runs: shrunk.as_ref().map_or(0, |shrunk| shrunk.runs),
            shrink_stop: shrunk.and_then(|shrunk| shrunk.stop),
            validated: is_unchanged || self.judge.problem.validates(),
            original,
            place,
            file,
            original_file: None,
        };
        (failure, found)
    }

    fn save(&mut self, found: &mut Counterexample) {
        let Some(corpus) = self.settings.save.as_ref().filter(|_| found.file.is_none()) else {
            return;
        };
        if found.validated {
            found.file = self.save_in(corpus, &found.test);
        } else {
            found.original_file = self.save_in(corpus, &found.original);
            found.file = self.save_in(&corpus.unvalidated(), &found.test);
        }
    }

    fn save_in(&mut self, corpus: &Corpus, test: &Test) -> Option<PathBuf> {
        let record = Record::new(
            &self.judged.name,
            self.judged.verdict.id(),
            self.settings.plan.seed,
        );
        self.keep_error(corpus.save(&test.input, &test.expected, &record))
    }

    fn explain(&mut self, subject: &Subject, failure: &Failure) -> Result<()> {
        if let Some(sanitized) = Subject::sanitized(subject.runnable) {
            let trial = self
                .judge
                .alone()
                .trial(&sanitized, &failure.test, Start::Cold);
            self.judge.dismiss(&sanitized);
            let trial = trial?;
            let stderr = &trial.outcome.stderr;
            // A native crash says nothing of its line, and the sanitizers' stack trace does.
            if let Some(cause) = self
                .judged
                .cause
                .as_mut()
                .filter(|_| failure.trial.verdict == Verdict::RuntimeError)
            {
                cause.line = cause.line.or(sanitized.runnable.source_map.line(stderr));
            }
            let repeats_the_crash = stderr.contains("Sanitizer: ABRT")
                && failure.trial.verdict == Verdict::RuntimeError;
            if trial.failed() && !repeats_the_crash {
                self.warn_of_sanitizer(&sanitized, stderr, &failure.test);
            }
        }
        let diagnoses = self
            .settings
            .shrinking
            .is_some_and(|shrinking| shrinking.diagnoses);
        if diagnoses && failure.verdict != Verdict::Flaky {
            let (survey, diagnosis) =
                diagnose::explain(self.judge, subject, failure, self.settings.plan.sizes)?;
            (self.judged.survey, self.judged.diagnosis) = (Some(survey), diagnosis);
        }
        Ok(())
    }

    fn warn_of_sanitizer(&mut self, sanitized: &Subject, stderr: &str, test: &Test) {
        let line = sanitized.runnable.source_map.line(stderr);
        if self
            .judged
            .warnings
            .iter()
            .any(|known| known.id == "sanitizer" && known.line == line)
        {
            return;
        }
        let message = format!(
            "the sanitizers found {} on an input of {}, so the judge may see another result than this machine",
            sanitizer_report(stderr),
            self.judge.problem.describe_size(&test.input),
        );
        self.judged.warnings.push(Warning {
            input: Some(test.input.clone()),
            ..Warning::new("sanitizer", line, message)
        });
    }

    fn keep_error<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }
}
