//! Generated cases, and the plan that they are drawn from.

use rand::SeedableRng;

/// ChaCha's stream is stable across versions, so a seed keeps its meaning.
pub type Rng = rand_chacha::ChaCha8Rng;

/// The random numbers of case `index`, independent of every other case.
pub fn case_rng(seed: u64, index: u64) -> Rng {
    let mut rng = Rng::seed_from_u64(seed);
    rng.set_stream(index);
    rng
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Case {
    /// Legal, and in the clean form.
    pub input: String,
    pub family: String,
    /// One of the fixed early set of extremes, which get the costlier checks too.
    pub extreme: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Family {
    pub name: String,
    pub description: String,
}

/// Which cases to generate.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Plan {
    pub seed: u64,
    /// One family alone, in place of the usual mix.
    pub family: Option<String>,
    pub sizes: Sizes,
}

impl Plan {
    /// The usual mix of families and sizes.
    pub fn seeded(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Sizes {
    #[default]
    Usual,
    AtMost(Shape),
    Exactly(Shape),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl std::fmt::Display for Shape {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}
