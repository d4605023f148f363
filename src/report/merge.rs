//! Joining the reports of shards.

use super::stored::{Report, SubmissionRecord, WarningRecord};
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::Shard;

/// `files` holds each file's name and reports. Gives one report for each problem.
pub fn merge(files: Vec<(String, Vec<Report>)>) -> Result<Vec<Report>> {
    let problems = |reports: &[Report]| {
        reports
            .iter()
            .map(|report| report.problem.clone())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let (first_name, first) = &files[0];
    for (name, reports) in &files {
        if reports.is_empty()
            || reports.len() != first.len()
            || problems(reports) != problems(first)
        {
            return Err(differs(
                message!("shards-problem"),
                (first_name, problems(first)),
                (name, problems(reports)),
            ));
        }
    }
    (0..first.len())
        .map(|at| {
            merge_problem(
                files
                    .iter()
                    .map(|(name, reports)| (name.as_str(), &reports[at]))
                    .collect(),
            )
        })
        .collect()
}

fn merge_problem(shards: Vec<(&str, &Report)>) -> Result<Report> {
    check_same_run(&shards)?;
    let mut shards = in_order(shards)?.into_iter();
    let mut merged = Report {
        shard: None,
        ..shards.next().expect("at least one").clone()
    };
    for shard in shards {
        merged.cases = merged.cases.saturating_add(shard.cases);
        merged.refused = merged.refused.saturating_add(shard.refused);
        // Shards run side by side.
        merged.seconds = merged.seconds.max(shard.seconds);
        merged.reach.join(&shard.reach);
        merged.interrupted |= shard.interrupted;
        for (family, cases) in &shard.families {
            let total = merged.families.entry(family.clone()).or_default();
            *total = total.saturating_add(*cases);
        }
        merged.translations.join(&shard.translations);
        add_new(&mut merged.warnings, &shard.warnings);
        add_new(&mut merged.left_out, &shard.left_out);
        add_new(&mut merged.errors, &shard.errors);
        for (own, other) in merged.submissions.iter_mut().zip(&shard.submissions) {
            merge_submission(own, other.clone());
        }
    }
    // A pass is the work of all shards, and no one shard's command repeats it.
    merged
        .submissions
        .iter_mut()
        .filter(|submission| submission.passed())
        .for_each(|submission| submission.repeat = None);
    Ok(merged)
}

fn check_same_run(shards: &[(&str, &Report)]) -> Result<()> {
    let traits = |report: &Report| {
        let paths: Vec<&str> = report
            .submissions
            .iter()
            .map(|submission| submission.path.as_str())
            .collect();
        [
            (message!("shards-version"), report.version.clone()),
            (message!("shards-seed"), report.seed.to_string()),
            (
                message!("shards-search"),
                serde_json::to_string(&report.search).expect("plain data"),
            ),
            (message!("shards-submissions"), format!("{paths:?}")),
        ]
    };
    let (first_name, first) = shards[0];
    for (name, report) in shards {
        if let Some(((what, theirs), (_, own))) = traits(first)
            .into_iter()
            .zip(traits(report))
            .find(|(theirs, own)| theirs != own)
        {
            return Err(differs(what, (first_name, theirs), (name, own)));
        }
    }
    Ok(())
}

/// The reports by shard, if every shard is there once.
fn in_order<'r>(shards: Vec<(&str, &'r Report)>) -> Result<Vec<&'r Report>> {
    let mut numbered = Vec::new();
    for (name, report) in shards {
        let Shard { index, count } = report
            .shard
            .ok_or_else(|| Error::Usage(message!("not-a-shard", name)))?;
        numbered.push((index, count, name, report));
    }
    numbered.sort_by_key(|&(index, ..)| index);
    let (_, total, first_name, _) = numbered[0];
    for pair in numbered.windows(2) {
        let ((before, _, earlier, _), (index, count, name, _)) = (pair[0], pair[1]);
        if count != total {
            return Err(differs(
                message!("shards-number"),
                (first_name, total.to_string()),
                (name, count.to_string()),
            ));
        }
        if index == before {
            return Err(Error::Usage(message!(
                "shard-repeated",
                index,
                total,
                earlier,
                name
            )));
        }
    }
    if let Some(missing) =
        (1..=total).find(|wanted| numbered.iter().all(|(index, ..)| index != wanted))
    {
        return Err(Error::Usage(message!(
            "shard-missing",
            missing,
            total,
            given = numbered.len()
        )));
    }
    Ok(numbered.into_iter().map(|(.., report)| report).collect())
}

fn differs(what: Message, (first, theirs): (&str, String), (name, own): (&str, String)) -> Error {
    Error::Usage(message!("shards-differ", name, what, first, own, theirs))
}

/// Keeps the failure with the smallest counterexample, and adds up the rest.
fn merge_submission(own: &mut SubmissionRecord, mut other: SubmissionRecord) {
    let rank = |record: &SubmissionRecord| {
        let size = record
            .counterexample
            .as_ref()
            .map(|found| (found.order.clone(), found.input.len(), found.input.clone()));
        (record.passed(), size)
    };
    if rank(&other) < rank(own) {
        std::mem::swap(own, &mut other);
    }
    // One shard runs a submission on its package's tests.
    if other.grade.is_some() {
        (own.grade, own.expected_verdict) = (other.grade.take(), other.expected_verdict);
    }
    own.cases = own.cases.saturating_add(other.cases);
    own.left_out = own.left_out.saturating_add(other.left_out);
    own.unchecked = own.unchecked.saturating_add(other.unchecked);
    own.unfinished = own.passed() && (own.unfinished || other.unfinished);
    // One shard's cases are few by design.
    own.few_cases = None;
    own.reach.join(&other.reach);
    own.runs.append(&mut other.runs);
    // Each shard may have its own input for one warning.
    let is_known = |it: &WarningRecord| {
        own.warnings
            .iter()
            .any(|own| (&own.id, own.line) == (&it.id, it.line))
    };
    other.warnings.retain(|it| !is_known(it));
    own.warnings.append(&mut other.warnings);
    add_new(&mut own.notes, &other.notes);
}

fn add_new<T: Clone + PartialEq>(known: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !known.contains(item) {
            known.push(item.clone());
        }
    }
}
