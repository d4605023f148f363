//! What the engine knows of a problem: input text, and the two traits here.
//!
//! Every `input` that they take is legal and in the clean form (it came from
//! [`Session::generate`] or [`Session::clean`]), unless a method says otherwise.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Abilities, Answer, Case, Comparison, Extent, Family, Generated, Judgement, Legality};
use super::{
    Dissent, Exam, Outcome, Outlier, Plan, ProblemWarning, Program, Reading, Scale, Shares,
    Simplify,
};
use crate::error::Result;
use crate::locale::{Message, ToMessage, message};

/// A problem, shared by all workers.
pub trait Problem: Simplify + Send {
    fn about(&self) -> About<'_>;

    fn families(&self) -> Vec<Family>;

    /// Refuses, as a usage error, a family or size that this problem cannot generate.
    fn check_plan(&self, plan: &Plan) -> Result<()>;

    /// The state of one worker.
    fn session(&self, comparison: Comparison) -> Result<Box<dyn Session + '_>>;

    fn extent(&self, input: &str) -> Extent;

    /// None where the problem has no names for its sizes.
    fn readings(&self, case: &Case) -> Vec<Reading>;

    /// What sets a grown input apart from the problem's own.
    fn outliers(&self, _input: &str) -> Vec<Outlier> {
        Vec::new()
    }

    /// What may be the test cases of `input`, each as an input of its own, if there are at most `most`.
    fn test_cases(&self, _input: &str, _most: usize) -> Vec<String> {
        Vec::new()
    }

    /// The spec that inputs are grown from, which may take some seconds to learn.
    fn learnt(&self) -> Option<&Description> {
        None
    }

    /// The tests of a package.
    fn exam(&self) -> Option<Box<dyn Exam + '_>> {
        None
    }

    fn abilities(&self) -> Abilities<'_>;

    /// How many of the inputs that banrye made for it its validator has refused so far.
    fn refusals(&self) -> u64 {
        0
    }

    /// What is amiss in the problem itself, by all that its sessions have seen so far.
    fn warnings(&self) -> Vec<ProblemWarning> {
        Vec::new()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct About<'p> {
    /// The name that reports and the corpus use, such as `1726`.
    pub id: &'p str,
    pub title: &'p str,
    /// The one that it had in the first release, under which cases may be stored.
    pub former_id: Option<&'p str>,
    /// Whether `id` is a hash of its parts, so that an edit of one gives the problem another.
    pub is_named_by_hash: bool,
    /// Tells problems of one `id` apart, by [`is_same_problem`].
    pub marks: &'p [String],
    pub limits: Limits,
    pub scale: Scale,
    /// What is known of an input when [`Session::clean`] has passed it, and nothing else has.
    pub legality_of_clean: Legality,
    /// Its own, for all that the user does not choose.
    pub comparison: Comparison,
    /// Without one, a case has an answer only if it is a sample, and is judged all the same.
    pub has_reference: bool,
    pub is_interactive: bool,
    pub is_from_boj: bool,
    pub is_package: bool,
    /// Whether a program decides on outputs, in place of the comparison.
    pub has_checker: bool,
    /// Whether nothing has said that an input has only one right answer.
    pub may_have_many_answers: bool,
    /// Whether inputs can be grown from a validator, as far as is known.
    pub grows: bool,
    pub description: Option<&'p Description>,
}

/// The spec that a problem's inputs are made from.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Description {
    /// In the typed form.
    pub text: String,
    /// The lines that were not understood.
    pub unread: Vec<String>,
    pub guessed: bool,
    /// Those of `unread` that are banrye's own words on a statement.
    #[serde(skip)]
    pub doubts: Vec<Message>,
}

impl Description {
    pub fn unread_lines(&self) -> impl Iterator<Item = Message> {
        self.unread.iter().map(|line| {
            let own = self.doubts.iter().find(|doubt| doubt.english() == *line);
            own.cloned().unwrap_or_else(|| line.to_message())
        })
    }
}

/// Two problems of one id are the same if they share a mark, or have none.
pub fn is_same_problem(marks: &[String], others: &[String]) -> bool {
    marks == others || marks.iter().any(|mark| others.contains(mark))
}

/// The calls of a problem that need state or can fail.
pub trait Session: Send {
    /// Case `index`, which depends on `plan` and `index` alone; `None` past the last one.
    fn generate(&mut self, plan: &Plan, index: u64) -> Result<Option<Generated>>;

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

    /// The less is known of the legality of `case`, the more a failure of the reference is put
    /// down to the input, and gives [`Answer::BeyondReference`] in place of an error.
    fn answer(&mut self, case: &Case, references: References) -> Result<Answer>;

    fn comparison(&self) -> Comparison;

    /// Whether `output` is right; `None` if nothing can say.
    fn judge(&mut self, case: &Case, output: &[u8]) -> Result<Option<Judgement>> {
        let answer = case.answer.known();
        Ok(answer.map(|answer| self.comparison().judge(answer, output)))
    }

    /// A run of `program` against the interactor, if there is one.
    fn interact(&mut self, _program: &Program, _input: &str) -> Result<Option<Interaction>> {
        Ok(None)
    }

    /// Whether two answers can both be right.
    fn agree(&mut self, _input: &str, answer: &str, other: &str) -> Result<bool> {
        Ok((self
            .comparison()
            .without_spacing()
            .judge(answer, other.as_bytes()))
        .is_accepted())
    }

    /// Before the `failed` run is held against a program: fails if the problem may be at fault.
    fn vouch(&mut self, _case: &Case, _failed: &Outcome) -> Result<()> {
        Ok(())
    }

    /// Which of several references stand behind the answer to `case`, if not all do.
    fn dissent(&mut self, _case: &Case) -> Result<Option<Dissent>> {
        Ok(None)
    }

    /// Whether a `candidate` that shrinking made of `original` can be trusted as far as that.
    fn trusts(&mut self, _candidate: &Case, _original: &Case) -> Result<bool> {
        Ok(true)
    }

    /// The shares of the time and of the memory limit that a right program needs here for `input`.
    fn cost(&mut self, _input: &str) -> Result<Shares> {
        Ok(Shares::default())
    }
}

/// A run against an interactor.
#[derive(Debug, Clone)]
pub struct Interaction {
    /// Its `stdout` is the dialogue.
    pub outcome: Outcome,
    /// `None` where the program failed by itself.
    pub judgement: Option<Judgement>,
    pub interactor_stderr: String,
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// Whether the judge gives slower languages more.
    pub has_allowances: bool,
}

/// Where and why an input is not legal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal {
    /// Counted from 1, in the text as given.
    pub line: Option<usize>,
    /// What was expected and what was found.
    pub reason: Message,
}

impl Illegal {
    pub fn unexpected(line: usize, expected: impl ToMessage, found: impl ToMessage) -> Self {
        Self {
            line: Some(line),
            reason: message!("expected-and-found", expected, found),
        }
    }
}

impl ToMessage for Illegal {
    fn to_message(&self) -> Message {
        match self.line {
            Some(line) => message!("at-line", line, reason = self.reason),
            None => self.reason.clone(),
        }
    }
}
