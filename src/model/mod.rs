//! What the engine knows of a problem: input text, and the two traits here.
//!
//! Every `input` that these traits take is legal and in the clean form (it came from
//! [`Session::generate`] or [`Session::clean`]), unless a method says otherwise.

mod case;
mod faults;
#[cfg(test)]
pub mod mock;
mod picture;
mod size;

use std::time::Duration;

pub use case::{Case, Family, Plan, Rng, Shape, Sizes, case_rng};
pub use faults::{Fault, FaultModel, ModelOutput};
pub use picture::{Picture, Tile};
pub use size::Size;

use crate::error::Result;

/// A problem, shared by all workers. Only the methods without a body are required.
pub trait Problem: Sync {
    /// The name that reports and the corpus use, such as `1726`.
    fn id(&self) -> &str;

    fn title(&self) -> &str;

    fn limits(&self) -> Limits;

    fn families(&self) -> Vec<Family>;

    /// Refuses, as a usage error, a family or size that this problem cannot generate.
    fn check_plan(&self, plan: &Plan) -> Result<()>;

    /// The state of one worker.
    fn session(&self) -> Result<Box<dyn Session + '_>>;

    /// The order "smaller". It also gets candidates that may be illegal, and must not panic.
    fn size(&self, input: &str) -> Size;

    /// The size as people say it, such as `2×3` or `14 tokens`.
    fn describe_size(&self, input: &str) -> String;

    /// What [`Size::units`] counts, in the plural.
    fn unit(&self) -> &'static str;

    /// Proposes simpler inputs, once through every pass. It is called again while it gains.
    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped>;

    /// Legal inputs with fewer [`Size::units`] than `input`, the smallest and likeliest first.
    fn smaller_inputs(&self, _input: &str) -> Option<Enumeration<'_>> {
        None
    }

    /// Whether [`Session::clean`] can tell a legal input from an illegal one.
    fn validates(&self) -> bool {
        true
    }

    /// The input drawn with a right route.
    fn picture(&self, _input: &str) -> Option<Picture> {
        None
    }

    fn fault_models(&self) -> Vec<FaultModel> {
        Vec::new()
    }

    /// Quantities that a program may bound wrongly, by name. The names do not vary.
    fn measures(&self, _input: &str) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// A legal input of the same size that is near `input`: one step of a hill climb.
    fn mutate(&self, _input: &str, _rng: &mut Rng) -> Option<String> {
        None
    }

    /// The boundaries that `input` lies on, such as `one column of 100`. A good test set
    /// has a test for each.
    fn boundaries(&self, _input: &str) -> Vec<String> {
        Vec::new()
    }

    /// Warnings about the problem itself, from what its sessions have seen so far.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The calls of a problem that need state or can fail.
pub trait Session: Send {
    /// Case `index`, which depends on `plan` and `index` alone; `None` past the last one.
    fn generate(&mut self, plan: &Plan, index: u64) -> Result<Option<Case>>;

    /// The clean form of any `text`, or why it is not a legal input.
    fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>>;

    /// Like [`Session::clean`], but also takes inputs that have an answer and are never tested.
    fn clean_to_solve(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        self.clean(text)
    }

    /// Whether `text` is legal and clean as it stands, for callers that need no reason.
    fn is_clean(&mut self, text: &str) -> Result<bool> {
        Ok(self.clean(text)?.is_ok_and(|clean| clean == text))
    }

    /// Whether the limits can be met on `input` here, so that breaking one is a program's fault.
    fn is_within_limits(&mut self, _input: &str) -> Result<bool> {
        Ok(true)
    }

    /// The right output, with its final newline.
    fn answer(&mut self, input: &str, references: References) -> Result<String>;

    /// Whether `output` is right, given that `expected` is.
    fn accepts(&mut self, _input: &str, expected: &str, output: &[u8]) -> Result<bool> {
        Ok(same_tokens(expected.as_bytes(), output))
    }
}

/// Which references answer. Where two do and they differ, that is an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum References {
    Fast,
    Oracle,
    Both,
    /// Both, except that a problem may spare its oracle on a share of costly cases,
    /// chosen by this case index.
    Sampled(u64),
}

/// The judge's limits, before any allowance for a language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

/// Where and why an input is not legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal {
    /// Counted from 1, in the text as given.
    pub line: Option<usize>,
    /// What was expected and what was found.
    pub reason: String,
}

impl std::fmt::Display for Illegal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}

/// The engine's side of shrinking. It owns the cache, the budget and the best input so far.
pub trait Shrinker {
    fn best(&self) -> &str;

    /// Makes `candidate` the best if it is strictly smaller, legal and fails in the same way.
    /// One that is not smaller, or was tried before, costs nothing.
    fn attempt(&mut self, candidate: &str) -> Result<bool, Stopped>;
}

/// Shrinking must stop now. Passes hand this up with `?`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stopped;

pub struct Enumeration<'a> {
    pub inputs: Box<dyn Iterator<Item = String> + 'a>,
    /// Whether `inputs` is every legal input with fewer units, so that its end is a proof.
    pub complete: bool,
}

/// The judge's default comparison: the same whitespace-separated tokens.
pub fn same_tokens(expected: &[u8], output: &[u8]) -> bool {
    fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(u8::is_ascii_whitespace)
            .filter(|token| !token.is_empty())
    }
    tokens(expected).eq(tokens(output))
}
