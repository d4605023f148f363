//! From a failed run to a finding: confirm, shrink, save, explain.

use super::minimize::{self, Minimized};
use super::{Counterexample, Judged, Settings};
use crate::engine::corpus::{Record, Saved};
use crate::engine::diagnose;
use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Cause, Failure, Judge, Subject, Trial};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::{Case, LARGE_BYTES, Origin, Verdict, Warning, WarningKind};
use crate::program::build::{lacks_return, sanitizer_report};

pub struct Investigation<'a, 'p, 's> {
    pub judge: &'a Judge<'p>,
    pub settings: &'a Settings,
    pub observer: &'a Observer<'a>,
    pub judged: &'a mut Judged<'s>,
    /// An error after the confirmation cuts the work short, and does not undo the find.
    pub errors: &'a mut Vec<Error>,
}

impl Investigation<'_, '_, '_> {
    /// Whether `failed` was confirmed, or why that cannot be said. What was found goes into `judged`.
    pub fn run(&mut self, subject: &Subject, case: Case, failed: Trial) -> Result<bool> {
        (self.observer)(Event::Confirming);
        let Some(first) = self.judge.confirm(subject, &case, &failed)? else {
            return Ok(false);
        };
        drop((case, failed));
        let is_warning = subject.is_sanitized && !self.settings.sanitize;
        let Minimized {
            failure,
            mut shrunk,
            smaller,
        } = self.shrink(subject, &first, is_warning);
        let failure = failure.as_ref().unwrap_or(&first);
        let (trial, source_map) = (failure.trial(), &subject.runnable.source_map);
        let can_explain = shrunk.error.is_none() && !subject.is_sanitized;
        self.errors.extend(shrunk.error.take());
        if is_warning {
            self.warn_of_sanitizer(subject, trial, failure.case());
            return Ok(true);
        }
        self.judged.verdict = failure.verdict();
        self.judged.cause = Some(failure.cause(subject));
        self.judged.line =
            (source_map.line(&trial.outcome.stderr)).filter(|_| trial.judgement.is_none());
        self.judged.message = source_map.translate(&trial.outcome.stderr);
        let about = self.judge.problem.about();
        let mut found = Counterexample {
            validated: about.vouches_for(&failure.case().origin),
            is_original_legal: about.vouches_for(&first.case().origin),
            case: failure.case().clone(),
            output: trial.outcome.stdout.clone(),
            original: first.case().clone(),
            shrunk,
            saved: Saved::default(),
            smaller,
        };
        let saved = self.save(&found);
        found.saved = self.keep_error(saved).unwrap_or_default();
        self.judged.counterexample = Some(found);
        if can_explain {
            (self.observer)(Event::Diagnosing);
            let explained = unless_problem_fails(self.explain(
                subject,
                failure,
                first.case().input.len() > LARGE_BYTES,
            ));
            self.keep_error(explained);
        }
        Ok(true)
    }

    fn shrink(&self, subject: &Subject, first: &Failure, is_warning: bool) -> Minimized {
        match self.settings.shrinking {
            Some(mut shrinking) if first.verdict() != Verdict::Flaky => {
                shrinking.runs =
                    (shrinking.runs).or(is_warning.then_some(minimize::RUNS_FOR_A_WARNING));
                minimize::failure(self.judge, subject, first, shrinking, self.observer)
            }
            _ => Minimized::default(),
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
                    [&found.case, &found.original].map(|it| (&*it.input, it.answer.as_deref()));
                corpus.save(
                    case,
                    found.validated,
                    found.stands_in().then_some(original),
                    &record,
                )
            }
        }
    }

    /// There is no survey of a problem whose input `was_large`.
    fn explain(&mut self, subject: &Subject, failure: &Failure, was_large: bool) -> Result<()> {
        let is_costly = failure.trial().is_costly();
        if (!is_costly || self.missing_returns().next().is_some())
            && let Some(checked) = self.judge.checked(subject, failure.case())?
        {
            self.learn_from(&checked, subject, failure);
        }
        let diagnoses = self.settings.shrinking.is_some_and(|it| it.diagnoses);
        if diagnoses && !is_costly && !was_large && failure.verdict() != Verdict::Flaky {
            let (survey, diagnosis) =
                diagnose::explain(self.judge, subject, failure, &self.settings.plan)?;
            (self.judged.survey, self.judged.diagnosis) = (Some(survey), diagnosis);
        }
        Ok(())
    }

    fn missing_returns(&self) -> impl Iterator<Item = Option<u32>> {
        let warnings = self.judged.warnings.iter();
        warnings.filter_map(|it| (it.kind == WarningKind::MissingReturn).then_some(it.line))
    }

    /// What the `checked` build's run on the failing input adds to the cause.
    fn learn_from(&mut self, checked: &Trial, subject: &Subject, failure: &Failure) {
        let stderr = &checked.outcome.stderr;
        let line = subject.runnable.source_map.line(stderr);
        if lacks_return(stderr) {
            // The report names the function's start, and the compiler its end.
            let end = self.missing_returns().filter(|end| *end >= line).min();
            self.judged.line = end.unwrap_or(line);
            self.judged.cause = Some(Cause::MissingReturn(failure.cause(subject).into()));
            return;
        }
        let has_crashed = failure.trial().verdict == Verdict::RuntimeError;
        // A native crash says nothing of its line, and the sanitizers' stack trace does.
        self.judged.line = self.judged.line.or(line.filter(|_| has_crashed));
        let is_same_abort = has_crashed && stderr.contains("Sanitizer: ABRT");
        if checked.verdict == Verdict::RuntimeError && !is_same_abort {
            self.warn_of_sanitizer(subject, checked, failure.case());
        }
    }

    fn warn_of_sanitizer(&mut self, subject: &Subject, trial: &Trial, case: &Case) {
        let line = subject.runnable.source_map.line(&trial.outcome.stderr);
        let is_same =
            |it: &Warning| matches!(it.kind, WarningKind::Sanitizer { .. }) && it.line == line;
        if !self.judged.warnings.iter().any(is_same) {
            let (report, input) = (sanitizer_report(&trial.outcome.stderr), case.input.clone());
            let kind = match trial.verdict {
                Verdict::WrongAnswer => WarningKind::UnsetMemory(input),
                _ => WarningKind::Sanitizer { report, input },
            };
            self.judged.warnings.push(Warning { kind, line });
        }
    }

    fn keep_error<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }
}
