//! The search loop. Workers sweep the sequence with no barrier until a program is suspected and
//! its batch is done; then they stand idle while that is looked into, and sweep on.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::lane::Lane;
use super::pursue::Pursuit;
use super::sequence::Sequence;
use super::{Event, Findings, Judged, Observer, Settings, minimize};
use crate::engine::judge::{Judge, Subject, Verdict, Worker};
use crate::error::{Error, Result};
use crate::program::build::Submission;
use crate::program::run::interrupt;

/// A submission that is still being tested.
struct Contender<'a> {
    /// Its place in the findings.
    slot: usize,
    plain: Lane<'a>,
    /// Retired after its first find.
    sanitized: Option<Lane<'a>>,
}

impl Contender<'_> {
    fn horizon(&self) -> Option<u64> {
        self.sanitized
            .iter()
            .chain([&self.plain])
            .filter_map(Lane::horizon)
            .min()
    }
}

pub struct Search<'a, 'p> {
    judge: &'a Judge<'p>,
    settings: &'a Settings,
    observer: &'a Observer<'a>,
    sequence: Sequence<'a>,
    contenders: Vec<Contender<'a>>,
    findings: Findings,
    /// The next position to take, and the one at which taking pauses.
    next: AtomicU64,
    pause: AtomicU64,
    judged: AtomicU64,
    is_over: AtomicBool,
    first_error: Mutex<Option<(u64, Error)>>,
}

impl<'a, 'p> Search<'a, 'p> {
    pub fn new(
        judge: &'a Judge<'p>,
        submissions: &'a [Submission],
        settings: &'a Settings,
        observer: &'a Observer<'a>,
    ) -> Self {
        let mut findings = Findings {
            submissions: submissions.iter().map(Judged::new).collect(),
            ..Findings::default()
        };
        let contenders = submissions
            .iter()
            .enumerate()
            .filter_map(|(slot, submission)| {
                let runnable = submission.built.as_ref().ok()?;
                Some(Contender {
                    slot,
                    plain: Lane::new(Subject::plain(runnable)),
                    sanitized: Subject::sanitized(runnable).map(Lane::new),
                })
            });
        Self {
            judge,
            settings,
            observer,
            sequence: Sequence::new(judge, settings, &mut findings),
            contenders: contenders.collect(),
            // A wrong corpus file spoils only itself; any other error ends the search.
            is_over: findings
                .errors
                .iter()
                .any(|error| !matches!(error, Error::Usage(_)))
                .into(),
            findings,
            next: 0.into(),
            pause: 0.into(),
            judged: 0.into(),
            first_error: Mutex::default(),
        }
    }

    pub fn run(mut self) -> Findings {
        let tests_references = self.findings.submissions.is_empty();
        while !self.is_over.load(Relaxed) && (tests_references || !self.contenders.is_empty()) {
            self.sweep();
            for mut contender in std::mem::take(&mut self.contenders) {
                match self.look_into(&mut contender) {
                    Some(horizon) => self.retire(contender, horizon),
                    None => self.contenders.push(contender),
                }
            }
        }
        for contender in std::mem::take(&mut self.contenders) {
            self.retire(contender, u64::MAX);
        }
        let mut findings = self.findings;
        findings.cases = findings
            .submissions
            .iter()
            .map(|judged| judged.cases)
            .max()
            .unwrap_or(self.judged.into_inner());
        findings.warnings.extend(self.judge.problem.warnings());
        findings.errors = findings
            .errors
            .into_iter()
            .map(|error| minimize::disagreement(self.judge, error))
            .collect();
        findings
    }

    fn sweep(&mut self) {
        let pause = self.contenders.iter().filter_map(Contender::horizon).min();
        self.pause.store(pause.unwrap_or(u64::MAX), Relaxed);
        let time = self
            .settings
            .time
            .map(|time| time.saturating_sub(self.findings.elapsed));
        (self.observer)(Event::Searching {
            cases: self.sequence.length(),
            time,
        });
        let started = Instant::now();
        let deadline = time.and_then(|time| started.checked_add(time));
        for families in self
            .judge
            .on_each_worker(|worker| self.work(worker, deadline))
        {
            for (family, count) in families {
                *self.findings.families.entry(family).or_default() += count;
            }
        }
        self.findings.elapsed += started.elapsed();
        let error = self.first_error.get_mut().expect("no holder panics").take();
        self.findings.errors.extend(error.map(|(_, error)| error));
    }

    /// One worker's share of a sweep. Gives the cases that it judged, by family.
    fn work(&self, worker: &mut Worker, deadline: Option<Instant>) -> BTreeMap<String, u64> {
        let mut families = BTreeMap::new();
        let take = |next: u64| {
            // The corpus comes on top of the budget.
            let is_late = next >= self.sequence.fixed_count()
                && deadline.is_some_and(|deadline| Instant::now() >= deadline);
            if is_late {
                self.is_over.store(true, Relaxed);
            }
            (!self.is_over.load(Relaxed) && next < self.pause.load(Relaxed)).then_some(next + 1)
        };
        while let Ok(position) = self.next.fetch_update(Relaxed, Relaxed, take) {
            match self.judge_case(worker, position) {
                Ok(Some(family)) => {
                    *families.entry(family).or_default() += 1;
                    (self.observer)(Event::Judged(self.judged.fetch_add(1, Relaxed) + 1));
                }
                Ok(None) => self.is_over.store(true, Relaxed),
                Err(error) => {
                    self.is_over.store(true, Relaxed);
                    let mut first = self.first_error.lock().expect("no holder panics");
                    if first
                        .as_ref()
                        .is_none_or(|(earlier, _)| position < *earlier)
                    {
                        *first = Some((position, error));
                    }
                }
            }
        }
        families
    }

    /// Runs every contender on one case, and gives its family; `None` past the last case.
    fn judge_case(&self, worker: &mut Worker, position: u64) -> Result<Option<String>> {
        interrupt::check()?;
        let Some(entry) = self
            .sequence
            .get(position, worker, !self.contenders.is_empty())?
        else {
            return Ok(None);
        };
        for contender in &self.contenders {
            let sanitized = contender
                .sanitized
                .iter()
                .filter(|_| entry.is_sanitized || self.settings.sanitize);
            for lane in [&contender.plain].into_iter().chain(sanitized) {
                if let Some(horizon) =
                    lane.run(worker, self.judge.problem, &self.sequence, position, &entry)?
                {
                    self.pause.fetch_min(horizon, Relaxed);
                    break;
                }
            }
        }
        Ok(Some(entry.place.family().to_owned()))
    }

    /// Pursues the suspects whose batch is done. If the contender fails, gives that batch's end.
    fn look_into(&mut self, contender: &mut Contender<'a>) -> Option<u64> {
        while let Some(horizon) = contender.horizon() {
            if interrupt::raised() || (horizon > *self.next.get_mut() && !*self.is_over.get_mut()) {
                break;
            }
            let is_plain = contender.plain.horizon() == Some(horizon);
            let lane = contender
                .sanitized
                .as_ref()
                .filter(|_| !is_plain)
                .unwrap_or(&contender.plain);
            let suspect = lane.take_suspect(self.judge.problem)?;
            let judged = &mut self.findings.submissions[contender.slot];
            let mut pursuit = Pursuit {
                judge: self.judge,
                settings: self.settings,
                observer: self.observer,
                judged,
                errors: Vec::new(),
            };
            let is_confirmed = pursuit.pursue(&lane.subject, suspect);
            // A corpus that cannot be written is no reason to stop testing the others.
            let is_fatal = pursuit
                .errors
                .iter()
                .any(|error| !matches!(error, Error::Usage(_)));
            *self.is_over.get_mut() |= is_fatal;
            self.findings.errors.append(&mut pursuit.errors);
            if self.findings.submissions[contender.slot].verdict != Verdict::Passed {
                return Some(horizon);
            }
            if is_fatal {
                break;
            }
            if is_confirmed && let Some(lane) = contender.sanitized.take() {
                self.judge.dismiss(&lane.subject);
            }
        }
        None
    }

    /// Cases at and past `horizon` were run by chance of timing, and are not counted.
    fn retire(&mut self, contender: Contender, horizon: u64) {
        let judged = &mut self.findings.submissions[contender.slot];
        judged.cases = horizon.min(*self.judged.get_mut());
        judged.generated = self.sequence.cases_until(judged.cases);
        judged.notes.extend(contender.plain.subject.notes());
        let mut log = contender.plain.log();
        judged.measured = std::mem::take(&mut log.measured);
        judged.only_run = log.given_run.take().filter(|_| judged.cases == 1);
        if let Some(run) = judged
            .only_run
            .as_ref()
            .filter(|_| judged.verdict == Verdict::Passed)
        {
            judged.message = contender
                .plain
                .subject
                .runnable
                .source_map
                .translate(&run.stderr);
        }
        for lane in contender.sanitized.iter().chain([&contender.plain]) {
            self.judge.dismiss(&lane.subject);
        }
    }
}
