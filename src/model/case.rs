//! Cases, and the plan that they are drawn from.

use std::path::PathBuf;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::locale::{Message, ToMessage, message};

use super::{Extent, Legality};

/// ChaCha's stream is stable across versions, so a seed keeps its meaning.
pub type Rng = rand_chacha::ChaCha8Rng;

/// The random numbers of case `index`, independent of every other case.
pub fn case_rng(seed: u64, index: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

/// An input past this is large: few are held at once.
pub const LARGE_BYTES: usize = 1 << 20;

/// An input in the clean form, with what is known of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    pub input: String,
    pub answer: Answer,
    pub origin: Origin,
    pub legality: Legality,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// The right output, with its final newline.
    Known(String),
    /// Nothing was asked, or there is nothing to ask. A checker or an interactor may still judge.
    Unasked,
    /// The reference is too slow for the input, or cannot be trusted on it. A run is then judged
    /// by how it ends alone.
    BeyondReference,
}

impl Answer {
    pub fn known(&self) -> Option<&str> {
        match self {
            Self::Known(text) => Some(text),
            Self::Unasked | Self::BeyondReference => None,
        }
    }
}

impl Case {
    /// One that has no answer yet.
    pub fn new(input: String, origin: Origin, legality: Legality) -> Self {
        Self {
            input,
            answer: Answer::Unasked,
            origin,
            legality,
        }
    }

    /// The answer, to be shown.
    pub fn expected(&self) -> &str {
        self.answer.known().unwrap_or_default()
    }

    pub fn is_beyond_reference(&self) -> bool {
        self.answer == Answer::BeyondReference
    }
}

/// The family of the inputs that do not depend on a seed.
pub const FIXED: &str = "fixed";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    /// A file on the command line; `-` is standard input.
    Given(PathBuf),
    /// The counterexample of the run before, when watching.
    LastFailure,
    Stored(PathBuf),
    /// A path in the corpus that is built into the program.
    BuiltIn(PathBuf),
    /// One of a package's own, whose answer stands whatever the references say.
    Test {
        position: usize,
        name: String,
    },
    Generated {
        index: u64,
        family: String,
        is_extreme: bool,
    },
    Climbed,
    Shrunk,
}

impl Origin {
    /// The id that reports count cases by.
    pub fn family(&self) -> &str {
        match self {
            Self::Given(_) | Self::LastFailure => "given",
            Self::Stored(_) | Self::BuiltIn(_) => "corpus",
            Self::Test { .. } => FIXED,
            Self::Generated { family, .. } => family,
            Self::Climbed => "climbed",
            Self::Shrunk => "shrunk",
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self, Self::Test { .. })
    }

    pub fn is_extreme(&self) -> bool {
        matches!(
            self,
            Self::Generated {
                is_extreme: true,
                ..
            }
        )
    }
}

/// What a generator makes of a case: all but its answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Generated {
    pub input: String,
    pub family: String,
    /// One of the fixed early set of extremes, which get the costlier checks too.
    pub extreme: bool,
    pub legality: Legality,
}

impl Generated {
    pub fn into_case(self, index: u64) -> Case {
        let origin = Origin::Generated {
            index,
            family: self.family,
            is_extreme: self.extreme,
        };
        Case::new(self.input, origin, self.legality)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Family {
    pub name: String,
    pub description: Message,
    /// So many of its first cases are costly, and each belongs in a test set. The rest do not.
    pub essentials: Option<u64>,
}

impl Family {
    pub fn new(name: impl Into<String>, description: impl ToMessage) -> Self {
        Self {
            name: name.into(),
            description: description.to_message(),
            essentials: None,
        }
    }
}

/// Which cases to generate.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Plan {
    pub seed: u64,
    /// One family alone, in place of the usual mix.
    pub family: Option<String>,
    pub max_size: Option<Extent>,
    /// Every case has `max_size` itself.
    pub is_exact: bool,
    /// Nothing is grown.
    pub keeps_to_own: bool,
    /// The limits on the sizes are halved so often, by a problem that can.
    pub halvings: u8,
    /// Source text whose numbers and words are tried, in place of those of the whole programs.
    pub aim: Option<String>,
}

impl Plan {
    /// The usual mix of families, up to `max_size`.
    pub fn new(seed: u64, max_size: Option<Extent>) -> Self {
        Self {
            seed,
            max_size,
            ..Self::default()
        }
    }
}

/// Part `index` of `count`, from 1, spelled `2/8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 1, count: 1 };
}

impl TryFrom<String> for Shard {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = |text: &str| text.parse::<u32>().ok().map(u64::from);
        let parts = text.split_once('/');
        match parts.and_then(|(index, count)| number(index).zip(number(count))) {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Self { index, count }),
            _ => Err(Error::Usage(message!("not-a-shard-number"))),
        }
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        format!("{}/{}", shard.index, shard.count)
    }
}
