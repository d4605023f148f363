//! A first look at an edit: does it mend the counterexample, and what else does it mend or break?

use super::small_cases::SMALL_BYTES;
use crate::engine::edited::Test;
use crate::error::Result;
use crate::program::edit::Edit;

/// So many tests, after the counterexample, show how good an edit is.
const SAMPLE: usize = 16;
/// Most edits mend a tiny case by chance, and show that at once.
const MOST_MISSES: u32 = 3;

/// An edit that mends the counterexample.
#[derive(Debug, Clone)]
pub struct Screened {
    pub edit: Edit,
    /// Of the other tests that the program fails without it, and of those that it passes.
    pub mended: Tally,
    pub kept: Tally,
    pub standing: Standing,
}

/// How far an edit has come, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    MendsSome,
    PassedTheSample,
    PassedAllTests,
    /// It then failed on a large input, or there was no time to try one.
    PassedSmallCases,
    Unbroken,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    pub passed: u32,
    pub run: u32,
}

impl Tally {
    /// The share of all such tests that it would pass, by a guess that wants more than one or two.
    pub fn share(self) -> f64 {
        f64::from(self.passed + 1) / f64::from(self.run + 2)
    }
}

/// `None` unless `edit` mends the first of `tests`.
pub fn screen(
    edit: &Edit,
    tests: &[Test],
    mut passes: impl FnMut(&Test) -> Result<bool>,
) -> Result<Option<Screened>> {
    if !passes(&tests[0])? {
        return Ok(None);
    }
    let mut screened = Screened {
        edit: edit.clone(),
        mended: Tally::default(),
        kept: Tally::default(),
        standing: Standing::PassedTheSample,
    };
    let mut misses = 0;
    let quick = tests[1..]
        .iter()
        .filter(|test| test.case.input.len() <= SMALL_BYTES);
    for test in quick.take(SAMPLE) {
        let is_passed = if test.may_reach(edit.gate) {
            passes(test)?
        } else {
            !test.is_failed
        };
        let tally = if test.is_failed {
            &mut screened.mended
        } else {
            &mut screened.kept
        };
        tally.run += 1;
        tally.passed += u32::from(is_passed);
        if !is_passed {
            screened.standing = Standing::MendsSome;
            misses += 1;
        }
        if misses == MOST_MISSES {
            break;
        }
    }
    Ok(Some(screened))
}
