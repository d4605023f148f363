//! No program counts before it has been tried: on the problem's own inputs, and on junk.
//!
//! A trial concludes only from what it has seen. A program that is too slow for it passes, unless
//! it is [`Certainty::Doubtful`], and the search then meets any fault of its as an error.

mod checker;
mod examples;
mod generator;
mod hearing;
mod interactor;
mod package;
mod reference;
mod validator;

use std::time::Duration;

use rayon::prelude::*;

use super::exam::make_missing_tests;
use super::outline::Outline;
use super::parts::{Certainty, Part, Purpose, Role};
use super::programs::{Flaw, Helper, Programs, Traits, arguments_of};
use crate::error::{Error, Result};
use crate::locale::{Message, message};
use crate::model::{Comparison, ProblemWarning};
use crate::program::build::Builder;

/// The CPU time of one run in a trial.
const PATIENCE: Duration = Duration::from_secs(1);

/// What one program's trial has shown.
type Finding = Result<Traits, Flaw>;

#[derive(Default)]
pub struct Tried {
    pub programs: Programs,
    /// A validator was set aside, so the problem may have a rule that nothing checks.
    pub has_lost_validator: bool,
    /// Why an output that differs from the answer may be right all the same.
    pub sign_of_many_answers: Option<Message>,
}

/// Builds the programs that `purpose` needs, and tries them. Those that are set aside leave the
/// `outline`, for a warning each.
pub fn build_and_try(
    outline: &mut Outline,
    builder: &Builder,
    purpose: Purpose,
    comparison: Comparison,
    warm: bool,
) -> Result<Tried> {
    let is_needed = |part: &Part| {
        part.role
            .row()
            .built_from
            .is_some_and(|from| purpose >= from)
    };
    let list = &mut outline.parts.list;
    list.retain(|part| !part.is_doubtful() || part.role == Role::Spec || is_needed(part));
    let needed = Vec::from_iter(list.iter().filter(|part| is_needed(part)).cloned());
    let build = |part: &Part| Helper::build(part, outline, builder, warm);
    let built: Vec<Result<Helper>> = needed.par_iter().with_max_len(1).map(build).collect();
    let helpers = keep_those_that_build(outline, &needed, built)?;
    if helpers.is_empty() {
        return Ok(Tried::default());
    }
    if let Some(package) = &mut outline.parts.package {
        make_missing_tests(package, &helpers, builder)?;
        outline.take_examples();
    }
    let fingerprints = Vec::from_iter(helpers.iter().map(|helper| &helper.fingerprint));
    let subtasks = arguments_of(outline);
    let key = format!(
        "trial {} {fingerprints:?} {comparison:?} {subtasks:?}",
        outline.digest()
    );
    let findings = builder.remembered(&key, || {
        if outline.is_package() {
            return package::try_all(outline, &helpers);
        }
        hearing::try_all(outline, &helpers, comparison)
    })?;
    admit(outline, helpers, findings)
}

/// A program that the user may have just written is not passed over for a slip in it.
fn keep_those_that_build(
    outline: &mut Outline,
    parts: &[Part],
    built: Vec<Result<Helper>>,
) -> Result<Vec<Helper>> {
    let has_reference = built
        .iter()
        .flatten()
        .any(|helper| helper.part.role == Role::Reference);
    let mut helpers = Vec::new();
    for (part, built) in parts.iter().zip(built) {
        let is_dispensable =
            part.certainty == Certainty::Doubtful || has_reference && has_stand_ins(part);
        match built {
            Ok(helper) => helpers.push(helper),
            // The run of the package's submissions tells of such a reference.
            Err(Error::Problem { .. } | Error::Usage(_)) if is_extra(part, has_reference) => {
                outline.parts.list.retain(|other| other != part);
            }
            Err(lack @ Error::Usage(_)) if part.is_declared() && part.role == Role::Validator => {
                outline.parts.facts.has_lost_validator = true;
                set_aside(
                    outline,
                    part,
                    &Flaw::new(message!("flaw-does-not-build", lack), None),
                );
            }
            Err(Error::Problem { .. }) if is_dispensable => set_aside(
                outline,
                part,
                &Flaw::new(message!("flaw-does-not-compile"), None),
            ),
            Err(lack @ Error::Usage(_)) if is_dispensable => {
                let flaw = Flaw::new(message!("flaw-does-not-build", lack), None);
                set_aside(outline, part, &flaw);
            }
            Err(error) => return Err(error),
        }
    }
    Ok(helpers)
}

/// Whether it is a package's, and only adds to the search.
fn is_extra(part: &Part, has_reference: bool) -> bool {
    part.is_declared()
        && (part.role == Role::Generator || part.role == Role::Reference && has_reference)
}

/// Whether another of its role may take its place, as one of a folder's references may.
fn has_stand_ins(part: &Part) -> bool {
    part.role == Role::Reference && part.certainty < Certainty::Named
}

fn admit(outline: &mut Outline, helpers: Vec<Helper>, findings: Vec<Finding>) -> Result<Tried> {
    let mut heard = helpers.iter().zip(&findings);
    let has_reference =
        heard.any(|(helper, finding)| helper.part.role == Role::Reference && finding.is_ok());
    let mut tried = Tried::default();
    for (mut helper, finding) in helpers.into_iter().zip(findings) {
        let part = &helper.part;
        match finding {
            Ok(traits) => {
                if traits.is_lax {
                    let warning = ProblemWarning::LaxValidator(part.path.clone());
                    outline.parts.warnings.push(warning);
                }
                helper.traits = traits;
                tried.programs.add(helper);
            }
            Err(_) if is_extra(part, has_reference) => {
                outline.parts.list.retain(|other| other != part)
            }
            Err(flaw) if part.was_found() || has_reference && has_stand_ins(part) => {
                if part.certainty > Certainty::Doubtful && !outline.may_be_anothers(part) {
                    tried.has_lost_validator |= part.role == Role::Validator;
                    if flaw.suggests_many_answers
                        && !(part.role == Role::Reference && has_reference)
                    {
                        tried.sign_of_many_answers = Some(message!(
                            "part-and-flaw",
                            part = part.name(),
                            flaw = flaw.what
                        ));
                    }
                }
                set_aside(outline, part, &flaw);
            }
            Err(flaw) => return Err(flaw.error(part)),
        }
    }
    Ok(tried)
}

fn set_aside(outline: &mut Outline, part: &Part, flaw: &Flaw) {
    outline.parts.list.retain(|other| other != part);
    outline.parts.warnings.push(flaw.warning(part));
}

/// The finding on a program of which a trial has seen too little.
fn for_want_of_proof(helper: &Helper) -> Finding {
    if helper.part.certainty > Certainty::Doubtful {
        return Ok(helper.traits);
    }
    let option = helper.part.role.option();
    let what = message!("flaw-other-solution", option);
    Err(Flaw::new(what, None))
}
