//! What is said beside a verdict. `report/words/` puts each into words.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Magnitude, Verdict};
use crate::error::Error;
use crate::locale::Message;

/// Something to change before submitting.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Warning {
    pub kind: WarningKind,
    pub line: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarningKind {
    JavaPackage,
    /// The class that `main` is in.
    JavaClassName(String),
    InvisibleSpaces,
    InputRedirect,
    OutputRedirect,
    VisualStudio(Extension),
    VoidMain,
    WrongLanguage {
        is: String,
        named: String,
    },
    MissingHeader {
        name: String,
        header: String,
    },
    MissingUsing,
    MissingReturn,
    /// A module of the user's own that it imports.
    LocalModule(String),
    /// It needs a later version of its language than the judge's usual one.
    NewerVersion,
    /// An input on which the output has the right tokens, and spaces that BOJ refuses.
    Spacing(String),
    /// An input on which a decimal is near the answer, and not equal to it.
    Decimals(String),
    /// The generator that gave two inputs for one seed.
    UnseededGenerator(PathBuf),
    /// An input on which only the checked build prints a wrong answer.
    UnsetMemory(String),
    Sanitizer {
        report: Option<String>,
        input: String,
    },
}

impl WarningKind {
    pub fn input(&self) -> Option<&str> {
        match self {
            Self::Spacing(input)
            | Self::Decimals(input)
            | Self::UnsetMemory(input)
            | Self::Sanitizer { input, .. } => Some(input),
            _ => None,
        }
    }
}

/// What only Visual Studio has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Extension {
    /// Such as `scanf_s`.
    SecureFunction(String),
    WindowsHeader,
    Int64,
}

/// What banrye did not do, or did not count.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Note {
    NoWarmServer,
    NoSanitizers,
    /// What they said.
    SanitizersCannotStart(String),
    /// `--sanitize` was given for a program that has no checked build.
    NothingToSanitize,
    WentCold,
    TimeOutDidNotRepeat,
    FailedInSharedFolder,
    /// The limit that this verdict is for was widened.
    ReferenceNearLimit(Verdict),
    NothingToShrink,
    /// Each test case of the failing input passes alone.
    StateLeaks,
    /// Its output is unlike the reference's, and nothing says that only one is right.
    MayNeedChecker,
    /// The interactor says other things from run to run, on one input.
    RandomInteractor,
    Dissent(Dissent),
    /// An accepted submission took this long on a new input.
    OverTheLimit(Duration),
    /// It got so many times the limit, for want of the PyPy that the judge has.
    WithoutPyPy(u32),
}

/// A package's submissions that give the expected answer, and those that do not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dissent {
    pub backers: Vec<PathBuf>,
    pub others: Vec<PathBuf>,
    /// As many give another answer.
    pub is_tie: bool,
}

/// Why a pass rests on only a handful of cases.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shortage {
    /// The user asked for no more.
    Asked,
    NoMoreInputs,
    /// The reference answered too few.
    LeftOut,
    /// The time ran out, and this step took most of it.
    Time(Step),
}

/// A part of the work on one case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Making,
    Answering,
    Running,
}

/// Something amiss in a problem or its corpus, which does not end the run.
#[derive(Debug, Clone, PartialEq)]
pub enum ProblemWarning {
    UnknownLanguage(PathBuf),
    /// A part that failed its trial, or a reference that failed beside others.
    SetAside {
        /// Such as `the checker check.py`.
        part: Message,
        /// Such as `accepts junk`.
        flaw: Message,
    },
    /// A fixed test, by its name, that took too much of a search's time to make or to validate.
    SlowTest(Message),
    /// A validator that refused no junk.
    LaxValidator(PathBuf),
    RepeatingInteractor {
        distinct: u64,
        runs: u64,
    },
    /// Saved cases that an edit of the spec has made illegal.
    OutdatedCases(u64),
    RepeatingGenerator {
        path: PathBuf,
        distinct: u64,
        runs: u64,
    },
    /// It becomes a warning of each submission, whose search cannot be repeated.
    UnseededGenerator(PathBuf),
    StrayCorpusFile(PathBuf),
    UnknownKey {
        file: PathBuf,
        key: String,
    },
    /// A reference whose checked build does not build or start here.
    UncheckedReference(PathBuf),
    /// Why a failure was not held against a submission that failed elsewhere too.
    Disputed(Error),
    /// The reference gave no answer to some inputs: the least of them, and the greatest that it
    /// did. With the error, unless it was slow.
    Unanswered {
        least: Magnitude,
        greatest: Magnitude,
        error: Option<Error>,
    },
    /// A line of the spec.
    Unread(Message),
    /// Numbers of a copied statement, each as in `105 as 10^5`.
    ReadAsPowers(Vec<Message>),
    /// A number of a typed spec that a copy may have flattened.
    MaybePower {
        written: String,
        meant: String,
    },
    /// A bound that the statement does not give.
    Assumed(String),
    /// The statement's sentence that allows several answers, where there is no checker.
    SeveralAnswers(String),
    /// The cap on the values of one input, which the spec's sizes pass.
    Capped(usize),
    NoGuess,
    /// No spec could be learnt.
    NotGrown,
    /// Why the first of the grown inputs that were left out could not be trusted.
    GrownInDoubt(Error),
    ComparisonBesideChecker,
    /// An option that nothing in the run is affected by.
    IdleOption(&'static str),
    /// A package's file that links to nothing.
    BrokenLink(PathBuf),
    /// A package that has only samples, so that no failure can be required of a submission.
    NoSecretTests,
    /// A file of a package that only adds to the search, with why it cannot be read.
    UnreadFile(Error),
    /// Why a package's accepted submissions get no new inputs.
    NotStressed(Message),
}
