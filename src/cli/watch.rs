//! Waiting for a save. Contents are polled, which works for editors that save by renaming and
//! on mounts that send no events, such as WSL's view of a Windows drive.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use super::context::Context;
use super::dependencies;
use super::targets::Target;
use crate::engine::judge::Judge;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{Case, Origin, interrupt, is_same_problem};
use crate::program::build::Source;
use crate::report::Report;
use crate::text;

const INTERVAL: Duration = Duration::from_millis(120);

pub struct Watched {
    /// The submissions, the problems' files and folders, and `banrye.toml`.
    named: Vec<PathBuf>,
    /// What those read in. The system's headers are among them, so only their times are polled.
    read: BTreeSet<PathBuf>,
    seen: State,
}

#[derive(Default, Clone, PartialEq)]
struct State {
    contents: Vec<blake3::Hash>,
    times: Vec<Option<SystemTime>>,
}

impl Watched {
    /// Call it before a run, so that a save during the run counts.
    pub fn new(context: &Context, targets: &[Target]) -> Result<Self> {
        let (mut named, mut read) = (Vec::new(), BTreeSet::new());
        // What keeps a list from being had is reported by the run.
        for (source, _) in targets.iter().flat_map(|target| &target.submissions) {
            if let Source::File { path, .. } = source {
                named.push(path.clone());
                read.extend(context.builder()?.files_read(source).unwrap_or_default());
            }
        }
        if named.is_empty() && !targets.iter().any(|target| target.problem.is_package()) {
            return Err(Error::Usage(message!("nothing-to-watch")));
        }
        named.extend(context.config.file.clone());
        for Target { problem, .. } in targets {
            named.extend(problem.files());
            read.extend(dependencies::read_by_parts(context, problem).unwrap_or_default());
        }
        let mut watched = Self {
            named,
            read,
            seen: State::default(),
        };
        watched.seen = watched.state();
        Ok(watched)
    }

    /// Returns once the files have changed and then stood still, so that a half-written one is not run.
    pub fn wait_for_change(&self) -> Result<()> {
        let mut last = self.seen.clone();
        loop {
            sleep(INTERVAL);
            interrupt::check()?;
            let now = self.state();
            if now != self.seen && now == last {
                return Ok(());
            }
            last = now;
        }
    }

    fn state(&self) -> State {
        let files = self.named.iter().flat_map(|path| files_at(path));
        let hash = |file: PathBuf| blake3::hash(&text::read_file(&file).unwrap_or_default());
        let saved = |file| {
            fs::metadata(file)
                .and_then(|metadata| metadata.modified())
                .ok()
        };
        State {
            contents: files.map(hash).collect(),
            times: self.read.iter().map(saved).collect(),
        }
    }
}

/// `path` itself, or what the folder of that name holds, but for hidden files.
fn files_at(path: &Path) -> BTreeSet<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return BTreeSet::from([path.to_owned()]);
    };
    entries
        .flatten()
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .filter(|path| path.is_file())
        .collect()
}

/// The input that each submission last failed, by the problem's id and marks, and its path. It outlasts a run that
/// finds nothing, such as one with a compile error.
#[derive(Default)]
pub struct LastFailures(BTreeMap<(String, Vec<String>, String), String>);

impl LastFailures {
    pub fn remember(&mut self, reports: &[Report]) {
        for report in reports {
            for submission in &report.submissions {
                let Some(found) = &submission.counterexample else {
                    continue;
                };
                let legal = found
                    .original
                    .as_ref()
                    .map_or(&found.input, |original| &original.input);
                self.0.insert(
                    (
                        report.problem.clone(),
                        report.marks.clone().unwrap_or_default(),
                        submission.path.clone(),
                    ),
                    legal.clone(),
                );
            }
        }
    }

    /// Those that are still legal, now that the problem may have been edited.
    pub fn of(&self, judge: &Judge) -> Result<Vec<Case>> {
        let (about, mut cases) = (judge.problem.about(), Vec::new());
        for ((id, marks, _), input) in &self.0 {
            if id == about.id
                && is_same_problem(marks, about.marks)
                && let Ok(input) = judge.alone().session.clean(input)?
            {
                cases.push(Case::new(
                    input,
                    Origin::LastFailure,
                    about.legality_of_clean.or_own(),
                ));
            }
        }
        Ok(cases)
    }
}
