//! The search loop. Workers sweep the sequence with no barrier until a run fails and its batch
//! is done; then they stand idle while that is looked into, and sweep on.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::investigate::Investigation;
use super::sequence::Sequence;
use super::under_test::{FailedRun, MOST_DISPUTES, UnderTest};
use super::{Findings, Judged, Settings, minimize};
use crate::engine::event::{Event, Observer};
use crate::engine::judge::{Judge, Worker};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::interrupt;
use crate::model::{Case, Note, ProblemWarning, Verdict, Warning, WarningKind};
use crate::program::build::Submission;

/// This share of the time is left for a climb, if a program comes near a limit.
const CLIMBING: f64 = 0.4;

struct Search<'a, 'p, 's> {
    judge: &'a Judge<'p>,
    settings: &'a Settings,
    observer: &'a Observer<'a>,
    sequence: Sequence<'a>,
    /// The submissions that have not failed.
    active: Vec<UnderTest<'s>>,
    findings: Findings<'s>,
    /// Errors that spoil one submission each, and do not end the search of the others.
    spoilt: Vec<Error>,
    /// The slots of those that this machine cannot judge.
    withdrawn: Vec<usize>,
    /// The next position to take, and the one at which taking pauses.
    next: AtomicU64,
    pause: AtomicU64,
    judged: AtomicU64,
    is_over: AtomicBool,
    has_climbed: bool,
}

/// With no submissions, the problem's references are compared with each other.
/// Errors that end the search early are among the findings, beside what was found before them.
pub fn search<'s>(
    judge: &Judge,
    submissions: &'s [Submission],
    settings: &Settings,
    observer: &Observer,
) -> Findings<'s> {
    let mut findings = Findings {
        submissions: submissions.iter().map(Judged::new).collect(),
        ..Findings::default()
    };
    let built = (submissions.iter().enumerate())
        .filter_map(|(slot, it)| Some(UnderTest::new(slot, it.built.as_ref().ok()?)));
    let mut search = Search {
        judge,
        settings,
        observer,
        sequence: Sequence::new(judge, settings, &mut findings),
        active: built.collect(),
        findings,
        spoilt: Vec::new(),
        withdrawn: Vec::new(),
        next: 0.into(),
        pause: 0.into(),
        judged: 0.into(),
        is_over: false.into(),
        has_climbed: false,
    };
    while search.goes_on() && (submissions.is_empty() || !search.active.is_empty()) {
        search.sweep();
        search.climb();
        for mut submission in std::mem::take(&mut search.active) {
            match search.look_into(&mut submission) {
                Some(end) => search.retire(submission, end),
                None => search.active.push(submission),
            }
        }
    }
    search.finish()
}

impl<'s> Search<'_, '_, 's> {
    fn goes_on(&self) -> bool {
        !self.is_over.load(Relaxed) && !self.findings.errors.iter().any(Error::ends_the_search)
    }

    fn sweep(&mut self) {
        let pause = self.active.iter().filter_map(UnderTest::due_at).min();
        self.pause.store(pause.unwrap_or(u64::MAX), Relaxed);
        let time = (self.settings.time).map(|time| time.saturating_sub(self.findings.elapsed));
        let cases = self.sequence.length();
        (self.observer)(Event::Searching { cases, time });
        let started = Instant::now();
        let deadline = time.and_then(|time| started.checked_add(time));
        let shares = (self.judge).on_each_worker(|worker| self.work(worker, deadline));
        let (families, errors): (Vec<_>, Vec<_>) = shares.into_iter().unzip();
        for (family, count) in families.into_iter().flatten() {
            *self.findings.families.entry(family).or_default() += count;
        }
        self.findings.elapsed += started.elapsed();
        let first = errors.into_iter().flatten().min_by_key(|(at, _)| *at);
        self.findings.errors.extend(first.map(|(_, error)| error));
    }

    /// Whether a climb is due, when so much time is `left`.
    fn must_climb(&self, left: Duration) -> bool {
        let is_late = self
            .settings
            .time
            .is_some_and(|it| left < it.mul_f64(CLIMBING));
        is_late && !self.has_climbed && self.active.iter().any(|it| it.log().costliest.is_some())
    }

    /// What it finds is looked into like any failed run.
    fn climb(&mut self) {
        let left = (self.settings.time.unwrap_or_default()).saturating_sub(self.findings.elapsed);
        if !self.must_climb(left) || self.active.iter().any(|it| it.due_at().is_some()) {
            return;
        }
        (self.observer)(Event::Climbing);
        let (started, position) = (Instant::now(), *self.next.get_mut());
        let steep = Vec::from_iter(self.active.iter().filter(|it| it.log().costliest.is_some()));
        for (turn, submission) in (1..).zip(&steep) {
            let deadline = started + left * turn / steep.len() as u32;
            let start = std::mem::take(&mut submission.log().costliest);
            let found = start.climb(
                self.judge,
                &submission.plain,
                self.settings.plan.seed,
                deadline,
            );
            match unless_problem_fails(found) {
                Ok(found) => {
                    (submission.log().failed).extend(found.flatten().map(|(case, trial)| {
                        FailedRun {
                            position: position.saturating_sub(1),
                            batch_end: position,
                            is_sanitized: false,
                            case,
                            trial,
                        }
                    }))
                }
                Err(error) => self.findings.errors.push(error),
            }
        }
        self.findings.elapsed += started.elapsed();
        self.has_climbed = true;
    }

    /// One worker's share of a sweep: the cases that it judged, by family, and the error that
    /// ended it, with its position.
    fn work(
        &self,
        worker: &mut Worker,
        deadline: Option<Instant>,
    ) -> (BTreeMap<String, u64>, Option<(u64, Error)>) {
        let mut families = BTreeMap::new();
        let take = |next: u64| {
            // The corpus comes on top of the budget.
            if next >= self.sequence.fixed_count() + self.settings.assured
                && deadline.is_some_and(|it| Instant::now() >= it)
            {
                self.is_over.store(true, Relaxed);
            }
            // With a failure pending, its batch must be finished first.
            let (pause, left) = (
                self.pause.load(Relaxed),
                deadline.map(|it| it - Instant::now()),
            );
            let waits = pause == u64::MAX && left.is_some_and(|it| self.must_climb(it));
            (!self.is_over.load(Relaxed) && next < pause && !waits).then_some(next + 1)
        };
        while let Ok(position) = self.next.fetch_update(Relaxed, Relaxed, take) {
            match self.judge_case(worker, position) {
                Ok(Some(case)) => {
                    *families.entry(case.origin.family().into()).or_default() += 1;
                    (self.observer)(Event::Judged(self.judged.fetch_add(1, Relaxed) + 1));
                }
                end => {
                    self.is_over.store(true, Relaxed);
                    return (families, end.err().map(|error| (position, error)));
                }
            }
        }
        (families, None)
    }

    /// Runs every active submission on one case, and gives it; `None` past the last case.
    fn judge_case(&self, worker: &mut Worker, position: u64) -> Result<Option<Case>> {
        interrupt::check()?;
        let Some(case) = self
            .sequence
            .get(position, worker, !self.active.is_empty())?
        else {
            return Ok(None);
        };
        for submission in &self.active {
            if let Some(end) = submission.run(worker, &self.sequence, position, &case)? {
                self.pause.fetch_min(end, Relaxed);
            }
        }
        Ok(Some(case))
    }

    /// Looks into the failed runs whose batch is done. If that ends the submission's search, gives
    /// the batch's end.
    fn look_into(&mut self, submission: &mut UnderTest<'s>) -> Option<u64> {
        while let Some(end) = submission.due_at() {
            if interrupt::raised() || (end > *self.next.get_mut() && self.goes_on()) {
                break;
            }
            let run = submission.take_failed(self.judge.problem)?;
            let sanitized = submission
                .sanitized
                .get()
                .and_then(Option::as_ref)
                .filter(|_| run.is_sanitized);
            let mut errors = Vec::new();
            let mut investigation = Investigation {
                judge: self.judge,
                settings: self.settings,
                observer: self.observer,
                judged: &mut self.findings.submissions[submission.slot],
                errors: &mut errors,
            };
            let subject = sanitized.unwrap_or(&submission.plain);
            let is_grown = run.case.origin.is_grown();
            let result = investigation.run(subject, run.case, run.trial);
            let judged = &mut self.findings.submissions[submission.slot];
            judged.left_out += u64::from(result.is_err() && !run.is_sanitized);
            let mut is_done = judged.verdict != Verdict::Passed;
            match &result {
                Ok(_) => {}
                Err(Error::Problem { .. }) if run.is_sanitized => {}
                Err(doubt @ Error::Problem { .. }) if is_grown => {
                    submission.log().doubts.push(doubt.clone())
                }
                Err(dispute @ Error::Problem { .. }) => {
                    let disputes = &mut submission.log().disputes;
                    disputes.push(dispute.clone());
                    is_done = disputes.len() == MOST_DISPUTES;
                }
                Err(Error::Machine(cause)) => {
                    let name = judged.submission.source.name();
                    (self.spoilt).push(Error::Machine(format!("{name} was not judged: {cause}")));
                    self.withdrawn.push(submission.slot);
                    is_done = true;
                }
                Err(error) => errors.push(error.clone()),
            }
            let is_cut_short = errors.iter().any(Error::ends_the_search);
            self.findings.errors.append(&mut errors);
            if is_done || is_cut_short {
                return is_done.then_some(end);
            }
            if run.is_sanitized
                && !matches!(result, Ok(false))
                && let Some(sanitized) = submission.sanitized.get_mut().and_then(Option::take)
            {
                self.judge.dismiss(&sanitized);
                submission.log().failed.retain(|run| !run.is_sanitized);
            }
        }
        None
    }

    /// Cases at and past `end` were run by chance of timing, and are not counted.
    fn retire(&mut self, submission: UnderTest, end: u64) {
        let judged = &mut self.findings.submissions[submission.slot];
        judged.cases = end.min(*self.judged.get_mut());
        judged.generated = self.sequence.cases_until(judged.cases);
        judged.notes.extend(submission.plain.notes());
        let log = std::mem::take(&mut *submission.log());
        let dispute = log.disputes.into_iter().next();
        (self.findings.warnings).extend(
            log.doubts
                .into_iter()
                .next()
                .map(ProblemWarning::GrownInDoubt),
        );
        if judged.verdict == Verdict::Passed {
            let unjudged =
                (log.failed.iter()).filter(|run| !run.is_sanitized && run.position < end);
            judged.left_out += unjudged.count() as u64 + log.unanswered;
            judged.cases = judged.cases.saturating_sub(judged.left_out);
            self.spoilt.extend(dispute);
            (judged.reach, judged.unchecked) = (log.reach, log.unchecked);
        } else {
            (self.findings.warnings).extend(dispute.map(ProblemWarning::Disputed));
        }
        for (first, kind) in
            (log.forgiven.into_iter()).zip([WarningKind::Spacing, WarningKind::Decimals])
        {
            let kind = first
                .filter(|(at, _)| *at < end)
                .map(|(_, input)| kind(input));
            (judged.warnings).extend(kind.map(|kind| Warning { kind, line: None }));
        }
        judged.measured = log.measured;
        if let (Some(run), 1, Verdict::Passed) = (log.given_run, judged.cases, judged.verdict) {
            judged.message = submission.plain.runnable.source_map.translate(&run.stderr);
            judged.output = Some(run.stdout);
            (judged.notes).extend(self.settings.shrinking.map(|_| Note::NothingToShrink));
        }
        for subject in submission
            .sanitized
            .get()
            .into_iter()
            .flatten()
            .chain([&submission.plain])
        {
            self.judge.dismiss(subject);
        }
    }

    fn finish(mut self) -> Findings<'s> {
        for submission in std::mem::take(&mut self.active) {
            self.retire(submission, u64::MAX);
        }
        let mut findings = self.findings;
        findings.errors.extend(self.spoilt);
        let mut slots = 0..;
        (findings.submissions)
            .retain(|_| slots.next().is_some_and(|it| !self.withdrawn.contains(&it)));
        let most = findings.submissions.iter().map(|judged| judged.cases).max();
        findings.cases = most.unwrap_or(self.judged.into_inner());
        for warning in self.judge.problem.warnings() {
            match warning {
                ProblemWarning::UnseededGenerator(path) if !findings.submissions.is_empty() => {
                    let own = Warning {
                        kind: WarningKind::UnseededGenerator(path),
                        line: None,
                    };
                    (findings.submissions.iter_mut()).for_each(|it| it.warnings.push(own.clone()));
                }
                other => findings.warnings.push(other),
            }
        }
        for error in &mut findings.errors {
            *error = minimize::disagreement(self.judge, error.clone());
        }
        findings
    }
}
