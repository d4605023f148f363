//! The problem that a solution's file solves: by an address, by a number in its path, or by the parts
//! beside it. A number is only a guess, and gives way to whatever contradicts it.

use std::path::Path;

use super::config::{infer_problem, stated_address};
use super::context::Context;
use super::problem::{by_name, by_parts};
use crate::error::{Error, Result};
use crate::locale::{Message, ToMessage, message};
use crate::problems::catalog::Located;
use crate::problems::external::origins::beside::Neighbourhood;
use crate::problems::external::origins::{cph, package, place};
use crate::problems::external::{Part, Parts, Recipe, Role};
use crate::problems::fit;
use crate::report::terminal;
use crate::text::{self, printable_line, shell_word};

pub struct Choice {
    pub problem: Located,
    /// What was passed over for it.
    pub remark: Option<Message>,
}

/// Parts that make a whole problem are used alone.
pub fn problem_of(context: &Context, file: &Path, named: &Parts) -> Result<Located> {
    if named.has_inputs() && named.has_judge() {
        return by_parts(context, named);
    }
    if !file.is_file() {
        // For its message, which says what is wrong with the path.
        text::read_file(file)?;
    }
    if let Some(folder) = package::around(file) {
        return by_name(context, &folder.to_string_lossy(), named);
    }
    let near = Neighbourhood::of(file, &context.builder()?.languages);
    let Choice { problem, remark } = Solution {
        context,
        file,
        near: &near,
    }
    .choose(named)?;
    if let Some(remark) = remark {
        terminal::tell(&printable_line(&remark.shown()));
    }
    Ok(problem)
}

/// The one that the `file` alone stands for, if there is one.
pub fn told_by(context: &Context, file: &Path) -> Option<Located> {
    if let Some(folder) = package::around(file) {
        return by_name(context, &folder.to_string_lossy(), &Parts::default()).ok();
    }
    let near = Neighbourhood::of(file, &context.builder().ok()?.languages);
    let solution = Solution {
        context,
        file,
        near: &near,
    };
    Some(solution.choose(&Parts::default()).ok()?.problem)
}

pub struct Solution<'a> {
    pub context: &'a Context,
    pub file: &'a Path,
    pub near: &'a Neighbourhood,
}

impl Solution<'_> {
    pub fn choose(&self, named: &Parts) -> Result<Choice> {
        let numbered = self
            .number()
            .and_then(|number| by_name(self.context, &number, named));
        let numbered = match numbered {
            Ok(numbered) => numbered,
            Err(no_number) => {
                let problem = self.beside(named, &no_number)?;
                return Ok(Choice {
                    problem,
                    remark: None,
                });
            }
        };
        let (file, number) = (self.file.display(), numbered.short_name());
        // Parts that cannot be told apart are no reason to doubt the number.
        let found = self
            .near
            .parts_of(self.file, &Parts::default())
            .unwrap_or_default();
        let evidence = self.evidence(&found);
        if let Some(what) = self.contradiction(&numbered, evidence.clone())? {
            let remark = message!("number-does-not-fit", file, number, what);
            let problem = self.beside(named, &Error::Usage(remark.clone()))?;
            return Ok(Choice {
                problem,
                remark: Some(remark),
            });
        }
        let unused = evidence
            .list
            .iter()
            .filter(|part| part.role != Role::Samples);
        let unused = Vec::from_iter(unused.map(Part::value));
        let remark = (!unused.is_empty()).then(|| {
            message!(
                "number-passes-over",
                file,
                number,
                unused = Message::listed(unused)
            )
        });
        Ok(Choice {
            problem: numbered,
            remark,
        })
    }

    /// CPH's address of the problem is a fact. One in the source is heeded only against the path.
    pub fn number(&self) -> Result<String> {
        let saved = self
            .near
            .prob_of(self.file)
            .and_then(|prob| cph::address(&prob));
        if let Some(number) = saved.as_deref().and_then(place::boj_number) {
            return Ok(number.into());
        }
        let number = infer_problem(self.file, &self.context.catalog)?;
        match saved.or_else(|| stated_address(self.file)) {
            Some(address) => Err(Error::Usage(message!(
                "address-contradicts",
                file = self.file,
                address,
                number
            ))),
            None => Ok(number),
        }
    }

    /// Those of the parts `found` that must be this solution's.
    fn evidence(&self, found: &Parts) -> Parts {
        let number = |file: &Path| infer_problem(file, &self.context.catalog).ok();
        let mut list = found.list.clone();
        list.retain(|part| !part.is_doubtful());
        if list.iter().any(|part| part.is_shared) {
            let own = number(self.file);
            if self
                .near
                .has_other_solution(self.file, |other| number(other) != own)
            {
                list.retain(|part| !part.is_shared);
            }
        }
        Parts::of(list)
    }

    /// What of the `evidence` shows that the problem is not the `numbered` one.
    fn contradiction(&self, numbered: &Located, evidence: Parts) -> Result<Option<Message>> {
        let context = self.context;
        for witness in fit::witnesses(evidence) {
            let beside = Recipe {
                parts: witness.parts,
                ..Recipe::default()
            };
            // What cannot be read shows nothing, and a fault of the numbered problem is told when it is opened.
            let (Ok(beside), Ok(problem)) =
                (context.resolve(&beside.into()), context.resolve(numbered))
            else {
                continue;
            };
            if let Some(fits) = fit::fits(
                problem,
                beside,
                context.builder()?,
                context.comparison(numbered),
            )? {
                return Ok((!fits).then_some(witness.noun));
            }
        }
        Ok(None)
    }

    /// The problem that the parts beside the file make, with those that are `named`.
    fn beside(&self, named: &Parts, no_number: &Error) -> Result<Located> {
        let named = by_parts(self.context, named)?.parts();
        let parts = self.near.parts_of(self.file, &named)?.or(named);
        if !parts.has_inputs() && !parts.has(Role::Interactor) {
            let mut advice = message!("how-to-give-a-problem");
            if let Some(prob) = self.near.any_prob() {
                let file = shell_word(&prob.to_string_lossy());
                advice = advice.above(message!("samples-of-another-file", file));
            }
            return Err(Error::Usage(no_number.to_message().above(advice)));
        }
        Ok(Located::from(Recipe {
            parts,
            solutions: vec![self.file.to_owned()],
            ..Recipe::default()
        }))
    }
}
