//! A validator must accept the problem's own inputs. It must refuse some junk too, or what it passes
//! is not validated.

use super::super::parts::Convention;
use super::super::programs::{Flaw, Helper, LONG_BYTES, Traits, Validator};
use super::examples::{Example, Examples, Source};
use super::{Finding, PATIENCE, for_want_of_proof};
use crate::error::Result;
use crate::locale::{Message, message};
use crate::model::{Ending, Start};

pub fn run(helper: &Helper, examples: &Examples) -> Result<Finding> {
    let (mut accepted, mut flaw) = (None, None);
    let by = |convention| Validator::by(convention, helper, helper.within(PATIENCE));
    let mut validator = by(helper.traits.convention);
    for example in examples.own().cloned().chain(examples.of_the_spec()) {
        let is_own = example.source != Source::Spec;
        if accepted.is_some() && !(is_own && helper.part.is_doubtful()) || flaw.is_some() && !is_own
        {
            break;
        }
        let outcome = validator.run(Start::Cold, &example.input)?;
        if helper.is_exhausted(&outcome) {
            return Ok(for_want_of_proof(helper));
        }
        if matches!(outcome.ending, Ending::Signalled(_)) && !validator.is_refusal(&outcome) {
            return Ok(Err(helper.flaw(&outcome, None, Some(&example.input))?));
        }
        match validator.clean(example.input.clone())? {
            Ok(clean) => accepted = Some(clean),
            Err(illegal) if is_own => _ = flaw.get_or_insert(refusal_of(&example, &illegal.reason)),
            Err(_) => {}
        }
    }
    let input = match (accepted, flaw) {
        (_, Some(flaw)) if helper.part.is_doubtful() => return Ok(Err(flaw)),
        (Some(input), _) => input,
        (None, Some(flaw)) => return Ok(Err(flaw)),
        (None, None) => return Ok(for_want_of_proof(helper)),
    };
    let outcome = validator.run(Start::Cold, &input)?;
    let mut traits = helper.traits;
    if outcome.ending == Ending::Exited(Convention::KATTIS_ACCEPTS) {
        traits.convention = Convention::Kattis;
    }
    let mut validator = by(traits.convention);
    traits.is_lax = !refuses_junk(&input, |junk| {
        let outcome = validator.run(Start::Cold, junk)?;
        Ok(validator.is_acceptance(&outcome))
    })?;
    Ok(judge(helper, traits, &outcome.stdout))
}

/// A solution crashes on junk too, but it prints an answer to a legal input.
fn judge(helper: &Helper, traits: Traits, printed: &[u8]) -> Finding {
    if helper.part.is_doubtful() && (traits.is_lax || !printed.trim_ascii().is_empty()) {
        return for_want_of_proof(helper);
    }
    Ok(traits)
}

fn refusal_of(example: &Example, why: &Message) -> Flaw {
    let refusal = match &example.source {
        Source::Sample(name) => message!("illegal-test", name, why),
        Source::Generator(name) => message!("illegal-output", name, why),
        Source::Spec => message!("illegal-from-spec", why),
    };
    let what = message!("flaw-finds-illegal", refusal);
    Flaw::new(what, Some(&example.input))
}

/// An empty input is not among the junk: whatever reads a line fails on that.
pub fn refuses_junk(legal: &str, mut accepts: impl FnMut(&str) -> Result<bool>) -> Result<bool> {
    let first_word = legal.split_whitespace().next().unwrap_or_default();
    let junk = [
        "?\n".to_owned(),
        format!("{legal}? ?\n"),
        legal.replacen(first_word, "-987654321987654321987", 1),
        "\u{1}é\u{7f}\n".to_owned(),
        "z".repeat(LONG_BYTES * 20) + "\n",
    ];
    for input in junk {
        if !accepts(&input)? {
            return Ok(true);
        }
    }
    Ok(false)
}
