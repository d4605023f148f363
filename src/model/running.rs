//! Programs and their runs, as plain data.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The word of a command that each run replaces with its own argument.
pub const SEED: &str = "{seed}";

/// Something that can be run, with the limits that it runs under.
#[derive(Debug, Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    /// The command of a server that runs this program warm.
    pub server: Option<Vec<OsString>>,
    pub env: Vec<(String, OsString)>,
    /// It gets none of the user's variables but those that a runtime needs, as on the judge.
    pub is_isolated: bool,
    /// Each of its processes orders hashed values in its own way, and a server's runs share one.
    pub hashes_at_random: bool,
    /// A fixed working directory, in place of an empty one for each run.
    pub directory: Option<PathBuf>,
    pub files: NamedFiles,
    pub limits: RunLimits,
}

/// The files that a judge has a program read and write, as USACO's older contests do. The standard
/// streams still work, since editors test such a program through them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Program {
    pub fn new(command: Vec<OsString>, limits: RunLimits) -> Self {
        Self {
            command,
            server: None,
            env: Vec::new(),
            is_isolated: false,
            hashes_at_random: false,
            directory: None,
            files: NamedFiles::default(),
            limits,
        }
    }

    /// Its cold command with `argument` for [`SEED`], for a caller that cannot pass one to each run.
    pub fn filled_in(&self, argument: &str) -> Self {
        let mut program = self.clone();
        for word in program.command.iter_mut().filter(|word| *word == SEED) {
            *word = argument.into();
        }
        program
    }

    /// With more words at the end of its command.
    pub fn with_arguments(mut self, words: &[impl Into<OsString> + Clone]) -> Self {
        for command in self.server.iter_mut().chain([&mut self.command]) {
            command.extend(words.iter().cloned().map(Into::into));
        }
        self
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct RunLimits {
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// `None` keeps the user's own stack limit.
    pub stack_bytes: Option<u64>,
    pub output_bytes: u64,
}

impl RunLimits {
    /// Stops a program that sleeps. Time spent waiting for a core does not count.
    pub fn wall(&self) -> Duration {
        self.cpu * 3 + Duration::from_secs(1)
    }

    /// Stops a run on a machine that gives it next to no time.
    pub fn patience(&self) -> Duration {
        (self.wall() * 5).max(Duration::from_secs(30))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    Cpu,
    Wall,
    /// It waited for a core past [`RunLimits::patience`].
    Starved,
    /// It and its interactor each wait for the other.
    Stuck,
    Memory,
    Output,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    Exceeded(Limit),
}

impl Ending {
    pub fn is_success(self) -> bool {
        self == Self::Exited(0)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub resident_bytes: u64,
}

#[derive(Debug, Clone)]
pub struct Outcome {
    pub ending: Ending,
    /// Only its start, if it passed the cap.
    pub stdout: Vec<u8>,
    /// Its two ends. A warm run keeps none.
    pub stderr: String,
    /// Only a cold run's figures are those that the judge would see.
    pub usage: Usage,
    pub start: Start,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    /// From a server that has paid the start-up cost.
    Warm,
    /// In a new process, as on the judge.
    Cold,
}
