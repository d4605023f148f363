//! An edit is an accusation too. It is shown only when a fresh search has failed to break it.

use std::time::Duration;

use super::evidence::Evidence;
use super::screen::Standing;
use super::small_cases::SmallCases;
use crate::engine::diagnose::Diagnosis;
use crate::engine::judge::{Judge, Subject, Trial};
use crate::engine::search::{Judged, Settings, search};
use crate::error::{Error, Result, unless_problem_fails};
use crate::model::{Case, Mistake, NoEdit, Origin, Plan, References, Start, Verdict, WarningKind};
use crate::program::build::{Rebuild, Runnable, Submission};
use crate::program::edit::{Edit, Editable};

/// First come small cases, near those that failed and aimed at the line's constants.
const SMALL_CASES: u64 = 20_000;
const SMALL_TIME: Duration = Duration::from_millis(1200);
const MOST_NEIGHBOURHOODS: usize = 30;
/// Then comes the search of `check`, which runs enough cases to reach the largest even if it is slow.
const SEARCH_TIME: Duration = Duration::from_millis(2000);
const ASSURED_CASES: u64 = 48;

pub struct Challenger<'a, 'p> {
    pub judge: &'a Judge<'p>,
    pub editable: &'a Editable<'a>,
    /// The submission as it is, and what it was found to fail.
    judged: &'a Judged<'a>,
    settings: &'a Settings,
}

pub enum Challenged {
    Unbroken(Diagnosis),
    /// With how far it came.
    Broken(Standing),
    /// It passed the small cases, and no other edit could do better.
    Undecided(NoEdit),
}

impl<'a, 'p> Challenger<'a, 'p> {
    pub fn new(
        judge: &'a Judge<'p>,
        editable: &'a Editable<'a>,
        judged: &'a Judged<'a>,
        settings: &'a Settings,
    ) -> Self {
        Self {
            judge,
            editable,
            judged,
            settings,
        }
    }

    /// Whatever breaks `edit` joins the `evidence`. Each `attempt` has a seed of its own.
    pub fn challenge(
        &self,
        edit: &Edit,
        attempt: u64,
        evidence: &mut Evidence,
    ) -> Result<Challenged> {
        let Some(runnable) = self.editable.build(edit, Rebuild::Checked)? else {
            return Ok(Challenged::Broken(Standing::MendsSome));
        };
        let change = self.editable.change(edit);
        let plan = Plan {
            keeps_to_own: self.settings.plan.keeps_to_own,
            ..Plan::new(self.settings.plan.seed.wrapping_add(1 + attempt), None)
        };
        let aimed = Plan {
            aim: Some([change.before(), &change.after].join("\n")),
            ..plan.clone()
        };
        let mut small = self.on_small_cases(&runnable, aimed, evidence)?;
        if let Some((case, _)) = small.pop_if(|(_, trial)| trial.failed()) {
            self.add(case, evidence)?;
            return Ok(Challenged::Broken(Standing::PassedAllTests));
        }
        let edited = [Submission {
            built: Ok(runnable),
            warnings: Vec::new(),
            ..self.judged.submission.clone()
        }];
        let mut findings = search(self.judge, &edited, &self.search_settings(plan), &|_| {});
        if findings.errors.contains(&Error::Interrupted) {
            return Err(Error::Interrupted);
        }
        let Some(judged) = findings
            .submissions
            .pop()
            .filter(|judged| !judged.is_unfinished)
        else {
            return Ok(Challenged::Undecided(NoEdit::CannotConfirm));
        };
        if let Some(found) = &judged.counterexample {
            return self.broken_by(&found.case, judged.verdict, evidence);
        }
        if self.has_new_undefined_behaviour(&judged)? {
            return Ok(Challenged::Broken(Standing::PassedAllTests));
        }
        if judged.shortage.is_some() || judged.unchecked > 0 {
            return Ok(Challenged::Undecided(NoEdit::CannotConfirm));
        }
        Ok(Challenged::Unbroken(Diagnosis {
            mistake: Mistake::OnOneLine(change),
            cases: judged.cases + small.len() as u64,
            wrong: evidence.count(true) as u64,
            reach: judged.reach,
        }))
    }

    /// Up to the first that fails.
    fn on_small_cases(
        &self,
        runnable: &Runnable,
        plan: Plan,
        evidence: &Evidence,
    ) -> Result<Vec<(Case, Trial)>> {
        let failed = evidence.tests.iter().filter(|test| test.is_failed);
        let small = SmallCases {
            judge: self.judge,
            plan,
            failed: failed
                .take(MOST_NEIGHBOURHOODS)
                .map(|test| &test.case)
                .collect(),
            most: SMALL_CASES,
            time: SMALL_TIME,
        };
        let subject = Subject::plain(runnable);
        let runs = small.run(
            |worker, case| worker.trial(&subject, case, Start::Warm),
            Trial::failed,
        );
        self.judge.dismiss(&subject);
        runs
    }

    fn search_settings(&self, plan: Plan) -> Settings {
        let found = self.judged.counterexample.iter();
        let known = found
            .flat_map(|found| [&found.case, &found.original])
            .filter(|case| !case.is_beyond_reference());
        Settings {
            given: known
                .map(|case| Case {
                    origin: Origin::LastFailure,
                    ..case.clone()
                })
                .collect(),
            replay: self.settings.replay.clone(),
            plan,
            time: Some(SEARCH_TIME),
            assured: ASSURED_CASES,
            sanitize: self.settings.sanitize,
            ..Settings::default()
        }
    }

    fn broken_by(
        &self,
        case: &Case,
        verdict: Verdict,
        evidence: &mut Evidence,
    ) -> Result<Challenged> {
        let unedited = self.add(case.clone(), evidence)?;
        if verdict.is_limit() && unedited == Some(verdict) && self.judged.verdict != verdict {
            return Ok(Challenged::Undecided(NoEdit::AlsoOverLimit(verdict)));
        }
        Ok(Challenged::Broken(Standing::PassedSmallCases))
    }

    /// Gives the verdict of the program as it is on `case`.
    fn add(&self, case: Case, evidence: &mut Evidence) -> Result<Option<Verdict>> {
        let Ok(runnable) = &self.judged.submission.built else {
            return Ok(None);
        };
        let subject = Subject::plain(runnable);
        let trial = unless_problem_fails(self.judge.alone().trial(&subject, &case, Start::Cold));
        self.judge.dismiss(&subject);
        let verdict = trial?.map(|trial| trial.verdict);
        evidence.add(case, verdict != Some(Verdict::Passed));
        Ok(verdict)
    }

    /// Whether the `edited` program passes only by luck. A fault that the program had anyway, on an
    /// input that it got right, is not the edit's.
    fn has_new_undefined_behaviour(&self, edited: &Judged) -> Result<bool> {
        let Ok(runnable) = &self.judged.submission.built else {
            return Ok(false);
        };
        let subject = Subject::plain(runnable);
        for warning in &edited.warnings {
            let (WarningKind::Sanitizer { input, .. } | WarningKind::UnsetMemory(input)) =
                &warning.kind
            else {
                continue;
            };
            let case = Case::new(
                input.clone(),
                Origin::Shrunk,
                self.judge.problem.about().legality_of_clean,
            );
            let had_it_harmlessly = || {
                let case = self.judge.alone().solve(case, References::Fast)?;
                let is_passed = !self
                    .judge
                    .alone()
                    .trial(&subject, &case, Start::Cold)?
                    .failed();
                self.judge.dismiss(&subject);
                Ok(is_passed
                    && self
                        .judge
                        .checked(&subject, &case)?
                        .is_some_and(|checked| checked.failed()))
            };
            if unless_problem_fails(had_it_harmlessly())? == Some(false) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
