//! What `check`, `replay` and `shrink` share: build, stress, and fill in a report.

use std::cell::Cell;

use super::builds::{Builds, build_options};
use super::package;
use super::progress::Progress;
use super::searches::Search;
pub use super::searches::{Stages, TestCommand};
use super::targets::{Target, Targets, with_constants};
use crate::engine::event::Event;
use crate::engine::judge::Judge;
use crate::engine::search::Settings;
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::interrupt;
use crate::problems::external::Purpose;
use crate::program::build::Source;
use crate::program::run::catch_interrupts;
use crate::report::{LeftOut, Report, summary};

impl TestCommand<'_> {
    /// One report for each target. An error spoils only its own, and is told in it.
    pub fn run(
        &self,
        targets: &Targets,
        settings: impl Fn(&Target, &Judge) -> Result<Settings>,
    ) -> Result<Vec<Report>> {
        catch_interrupts()?;
        let (mut reports, mut left_out) = (Vec::new(), targets.left_out.clone());
        for target in &targets.all {
            let mut report = Report::new(&target.problem.short_name(), self.seed);
            let was_opened = Cell::new(false);
            let settings = |target: &Target, judge: &Judge| {
                was_opened.set(true);
                settings(target, judge)
            };
            let tested = interrupt::check().and_then(|()| self.test(target, settings, &mut report));
            self.context.builder_in_use().inspect(|it| it.release(0));
            match tested.and_then(|()| interrupt::check()) {
                Err(Error::Usage(_) | Error::Problem { .. })
                    if target.is_optional && !was_opened.get() =>
                {
                    let reason = message!("left-out-does-not-build");
                    left_out.extend(target.submissions.iter().map(|it| LeftOut {
                        path: it.0.name(),
                        reason: reason.clone(),
                    }));
                    continue;
                }
                tested => tested.unwrap_or_else(|error| report.add_error(&error)),
            }
            reports.push(report);
        }
        if reports.is_empty() && !left_out.is_empty() {
            let reasons = Message::joined(summary::reasons(&left_out), "\n");
            return Err(Error::Usage(message!("nothing-judgeable").above(reasons)));
        }
        if let Some(first) = reports.first_mut() {
            first.add_left_out(&left_out);
        }
        Ok(reports)
    }

    fn test(
        &self,
        target: &Target,
        settings: impl Fn(&Target, &Judge) -> Result<Settings>,
        report: &mut Report,
    ) -> Result<()> {
        let progress = Progress::new();
        progress.show(Event::Compiling);
        if target.problem.is_package() {
            return package::check(self, target, settings, &progress, report);
        }
        let sources: Vec<Source> = target.submissions.iter().map(|it| it.0.clone()).collect();
        let located = with_constants(&target.problem, &sources);
        // Its limits are known before anything is built, so that all is built at once.
        let resolved = self.context.resolve(&located)?;
        let facts = resolved.facts();
        let options = build_options(&facts, self.run, &target.budgets);
        let sources = Vec::from_iter(sources.into_iter().map(|source| (source, options.clone())));
        let mut groups = sources.chunks(self.group_size());
        let first = Builds::new(self.context, groups.next().unwrap_or_default())?;
        let open = || {
            self.context
                .open(&located, resolved, Purpose::Judge, !self.run.cold)
        };
        first.beside(open, |opened, built| {
            let opened = opened?;
            let judge = opened.judge()?;
            let mut settings = settings(target, &judge)?;
            opened.problem.check_plan(&settings.plan)?;
            report.add_settings(&settings, opened.chosen);
            if groups.len() > 0 {
                settings.share_time(1 + groups.len() as u32);
            }
            let search = Search {
                command: self,
                target,
                located: &located,
                facts: &facts,
                opened: &opened,
                judge: &judge,
                settings: &settings,
                fallback: None,
                progress: &progress,
            };
            search.run(built, report)?;
            search.run_each(groups, report)
        })
    }
}
