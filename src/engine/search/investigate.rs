//! From a failed run to a finding: confirm, shrink, save, explain.

use std::time::{Duration, Instant};

use super::growth::growth;
use super::leak::leaks_state;
use super::minimize::{self, Minimized, Minimizer};
use super::{Counterexample, Judged, Settings, Shrinking};
use crate::engine::corpus::{Record, Saved};
use crate::engine::diagnose;
use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Cause, Failure, Judge, Subject, Trial, Worker};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::{
    Case, Dissent, LARGE_BYTES, Legality, Mismatch, Note, Origin, Plan, References,
};
use crate::model::{Verdict, Warning, WarningKind};
use crate::program::build::{lacks_return, sanitizer_report};
use crate::program::run::Start;

/// How far the problem's own inputs are searched, once a grown one has failed.
const OWN_CASES: u64 = 500;
const OWN_TIME: Duration = Duration::from_secs(2);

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
        let Some(mut first) = self.judge.confirm(subject, &case, &failed)? else {
            return Ok(false);
        };
        drop((case, failed));
        let is_warning = subject.is_sanitized && !self.settings.sanitize;
        if !is_warning && let Some(own) = self.on_own_input(subject, &first)? {
            first = own;
        }
        if !is_warning && !first.has_random_interactor() {
            self.announce(subject, &first);
        }
        let mut minimized = self.shrink(subject, &first, is_warning);
        let shrunk_failure = minimized.failure.take();
        let failure = shrunk_failure.as_ref().unwrap_or(&first);
        let can_explain = minimized.shrunk.error.is_none() && !subject.is_sanitized;
        self.errors.extend(minimized.shrunk.error.take());
        if is_warning {
            self.warn_of_sanitizer(subject, failure.trial(), failure.case());
            return Ok(true);
        }
        self.give_verdict(subject, failure);
        self.keep_counterexample(failure, first.case(), minimized);
        if can_explain && !failure.has_random_interactor() && self.judged.tie.is_none() {
            (self.observer)(Event::Diagnosing);
            let explained = unless_problem_fails(self.explain(subject, failure, first.case()));
            self.keep_error(explained);
        }
        Ok(true)
    }

    /// Tells of a failure that is about to be shrunk. A time-out gets its growth measured first.
    fn announce(&mut self, subject: &Subject, first: &Failure) {
        let Some(shrinking) = self.settings.shrinking else {
            return;
        };
        let dissent = self.dissent(first);
        (self.observer)(Event::Confirmed {
            source: &self.judged.submission.source,
            verdict: verdict_of(first, dissent.as_ref()),
            input: &first.case().input,
        });
        if shrinking.diagnoses && first.verdict() == Verdict::TimeLimit {
            let growth = growth(self.judge, subject, first.case(), &self.settings.plan);
            self.judged.growth = self
                .keep_error(unless_problem_fails(growth))
                .flatten()
                .flatten();
        }
    }

    fn dissent(&mut self, failure: &Failure) -> Option<Dissent> {
        let dissent = self.judge.alone().session.dissent(failure.case());
        self.keep_error(unless_problem_fails(dissent))??
    }

    fn give_verdict(&mut self, subject: &Subject, failure: &Failure) {
        let (trial, source_map) = (failure.trial(), &subject.runnable.source_map);
        let cause = failure.cause(subject);
        if self.judge.problem.about().may_have_many_answers
            && could_be_another_answer(&cause, failure.case())
        {
            self.judged.notes.push(Note::MayNeedChecker);
        }
        if failure.has_random_interactor() {
            self.judged.notes.push(Note::RandomInteractor);
        }
        let dissent = self.dissent(failure);
        self.judged.verdict = verdict_of(failure, dissent.as_ref());
        if self.judged.verdict == Verdict::Disputed {
            self.judged.tie = dissent;
        } else {
            self.judged.notes.extend(dissent.map(Note::Dissent));
        }
        self.judged.cause = Some(cause);
        self.judged.line =
            (source_map.line(&trial.outcome.stderr)).filter(|_| trial.judgement.is_none());
        self.judged.message = source_map.translate(&trial.outcome.stderr);
    }

    fn keep_counterexample(&mut self, failure: &Failure, original: &Case, minimized: Minimized) {
        let problem = self.judge.problem;
        let size = problem.size(&original.input).units;
        self.judged.reach.extend(size, problem.readings(original));
        let mut found = Counterexample {
            case: failure.case().clone(),
            output: failure.trial().outcome.stdout.clone(),
            interactor_stderr: failure.trial().interactor_stderr.clone(),
            original: original.clone(),
            outliers: Vec::new(),
            shrunk: minimized.shrunk,
            saved: Saved::default(),
            smaller: minimized.smaller,
        };
        if original.legality == Legality::Grown {
            found.outliers = problem.outliers(&found.case.input);
        }
        if !failure.has_random_interactor() {
            let saved = self.save(&found);
            found.saved = self.keep_error(saved).unwrap_or_default();
        }
        self.judged.counterexample = Some(found);
    }

    /// A failure on one of the problem's own inputs, to show in place of one on an input unlike them.
    fn on_own_input(&self, subject: &Subject, failure: &Failure) -> Result<Option<Failure>> {
        let (case, plan) = (failure.case(), &self.settings.plan);
        if case.legality != Legality::Grown
            || plan.family.is_some()
            || self.judge.problem.outliers(&case.input).is_empty()
        {
            return Ok(None);
        }
        let (plan, deadline) = (
            Plan {
                keeps_to_own: true,
                ..plan.clone()
            },
            Instant::now() + OWN_TIME,
        );
        let fails = |worker: &mut Worker, index| {
            let Some(case) = worker.generate(&plan, index, References::Fast)? else {
                return Ok(None);
            };
            let trial = worker.trial(subject, &case, Start::Warm)?;
            Ok(trial.failed().then_some((case, trial)))
        };
        let indices = (0..OWN_CASES).take_while(|_| Instant::now() < deadline);
        let confirmed = self
            .judge
            .map_until(indices, fails, Option::is_some)
            .and_then(|mut runs| match runs.pop().flatten() {
                Some((case, trial)) => self.judge.confirm(subject, &case, &trial),
                None => Ok(None),
            });
        Ok(unless_problem_fails(confirmed)?.flatten())
    }

    fn shrink(&self, subject: &Subject, first: &Failure, is_warning: bool) -> Minimized {
        match self.settings.shrinking {
            // Its growth says all that a smaller input would.
            Some(Shrinking { time: None, .. }) if self.judged.growth.is_some() => {
                Minimized::default()
            }
            _ if first.has_random_interactor() => Minimized::default(),
            Some(mut shrinking) if first.verdict() != Verdict::Flaky => {
                shrinking.runs =
                    (shrinking.runs).or(is_warning.then_some(minimize::RUNS_FOR_A_WARNING));
                let minimizer = Minimizer {
                    judge: self.judge,
                    subject,
                    shrinking,
                    observer: self.observer,
                };
                minimizer.minimize(first)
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
                let is_answer_sure = self.judged.tie.is_none();
                let [case, original] = [&found.case, &found.original].map(|case| {
                    let answer = case.answer.known().filter(|_| is_answer_sure);
                    (case.input.as_str(), answer)
                });
                corpus.save(
                    case,
                    found.case.legality,
                    found.stands_in().then_some(original),
                    &record,
                )
            }
        }
    }

    /// There is no survey where the `original` input was large.
    fn explain(&mut self, subject: &Subject, failure: &Failure, original: &Case) -> Result<()> {
        let is_costly = failure.trial().is_costly();
        let diagnoses = self
            .settings
            .shrinking
            .is_some_and(|shrinking| shrinking.diagnoses);
        if diagnoses
            && !is_costly
            && original.input.len() <= LARGE_BYTES
            && failure.verdict() != Verdict::Flaky
        {
            let (survey, diagnosis) = diagnose::explain(
                self.judge,
                subject,
                failure,
                &self.settings.plan,
                original.legality == Legality::Grown,
            )?;
            self.judged.survey = Some(survey);
            self.judged.diagnoses.extend(diagnosis);
        }
        if !is_costly
            && failure.case().input.len() <= LARGE_BYTES
            && leaks_state(self.judge, subject, failure)?
        {
            self.judged
                .notes
                .retain(|note| *note != Note::MayNeedChecker);
            self.judged.notes.push(Note::StateLeaks);
        }
        // This comes last, since that build may still be in the making.
        if (!is_costly || self.missing_returns().next().is_some())
            && let Some(checked) = self.judge.checked(subject, failure.case())?
        {
            self.learn_from(&checked, subject, failure);
        }
        Ok(())
    }

    fn missing_returns(&self) -> impl Iterator<Item = Option<u32>> {
        let warnings = self.judged.warnings.iter();
        warnings.filter_map(|warning| {
            (warning.kind == WarningKind::MissingReturn).then_some(warning.line)
        })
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
        let is_same = |known: &Warning| {
            matches!(known.kind, WarningKind::Sanitizer { .. }) && known.line == line
        };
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

/// An answer that no majority backs makes no other one wrong.
fn verdict_of(failure: &Failure, dissent: Option<&Dissent>) -> Verdict {
    let is_tie = dissent.is_some_and(|sides| sides.is_tie);
    if is_tie && failure.verdict() == Verdict::WrongAnswer {
        return Verdict::Disputed;
    }
    failure.verdict()
}

/// Whether the rejected output is of a kind that may be right too, if the problem has many answers.
fn could_be_another_answer(cause: &Cause, case: &Case) -> bool {
    let Cause::Output(mismatch, None) = cause else {
        return false;
    };
    let is_verdict_word = |word: &str| ["yes", "no"].contains(&word.to_lowercase().as_str());
    let has_other_tokens = matches!(
        mismatch,
        Mismatch::Value { .. } | Mismatch::Token { .. } | Mismatch::TokenCount { .. }
    );
    has_other_tokens && !case.expected().split_whitespace().all(is_verdict_word)
}
