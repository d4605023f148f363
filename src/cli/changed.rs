//! `--changed`: only what differs from a git revision.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::context::Context;
use super::targets::{Target, Targets};
use super::{dependencies, git};
use crate::error::{Error, Result};
use crate::locale::message;
use crate::program::build::Source;

/// What differs from a revision. Files that git does not track yet are among it.
struct Changes {
    /// By their canonical paths. A folder has changed when a file in it has, or has gone.
    present: HashSet<PathBuf>,
    /// The names of the files that have gone.
    gone: HashSet<OsString>,
}

/// Keeps each submission that has changed since `revision`, or whose problem has, or a file that
/// either reads. A change to `banrye.toml` keeps all.
pub fn keep_changed(targets: &mut Targets, revision: &str, context: &Context) -> Result<()> {
    let changes = Changes::since(revision)?;
    if context.config.file.iter().any(|file| changes.include(file)) {
        return Ok(());
    }
    let all = std::mem::take(&mut targets.all).into_par_iter();
    targets.all = all
        .filter_map(|target| changes.touched_part_of(target, context))
        .collect();
    (targets.left_out).retain(|left_out| changes.include(left_out.path.as_ref()));
    Ok(())
}

impl Changes {
    fn since(revision: &str) -> Result<Self> {
        let top = git(&["rev-parse", "--show-toplevel"])?;
        let top = Path::new(top.trim_end_matches('\n'));
        let listing = ["diff", "--name-only", "--no-relative", "--no-renames", "-z"];
        let edited = git(&[&listing[..], &["--end-of-options", revision, "--"]].concat())?;
        let new = git(&[
            "ls-files",
            "--others",
            "--exclude-standard",
            "--full-name",
            "-z",
            ":/",
        ])?;
        let mut changes = Self {
            present: HashSet::new(),
            gone: HashSet::new(),
        };
        for name in (edited + &new).split_terminator('\0') {
            let file = top.join(name);
            let mut folders = file.ancestors().skip(1);
            (changes.present).extend(folders.find_map(|folder| folder.canonicalize().ok()));
            match file.canonicalize() {
                Ok(real) => changes.present.insert(real),
                Err(_) => changes
                    .gone
                    .insert(file.file_name().unwrap_or_default().into()),
            };
        }
        Ok(changes)
    }

    fn include(&self, path: &Path) -> bool {
        match path.canonicalize() {
            Ok(real) => self.present.contains(&real),
            Err(_) => path
                .file_name()
                .is_some_and(|name| self.gone.contains(name)),
        }
    }

    /// Where the list cannot be had, the check is run, and says why.
    fn include_any(&self, files: Result<impl IntoIterator<Item = PathBuf>>) -> bool {
        match files {
            Ok(files) => files.into_iter().any(|file| self.include(&file)),
            Err(_) => true,
        }
    }

    fn touch(&self, source: &Source, context: &Context) -> bool {
        let Source::File { path, .. } = source else {
            return true;
        };
        self.include(path)
            || self.include_any(
                context
                    .builder()
                    .and_then(|builder| builder.files_read(source)),
            )
    }

    fn touched_part_of(&self, mut target: Target, context: &Context) -> Option<Target> {
        if target.problem.files().iter().any(|file| self.include(file))
            || self.include_any(dependencies::read_by_parts(context, &target.problem))
        {
            return Some(target);
        }
        (target.submissions).retain(|(source, _)| self.touch(source, context));
        Some(target).filter(|target| !target.submissions.is_empty())
    }
}

fn git(arguments: &[&str]) -> Result<String> {
    let Some(outcome) = git::run(Path::new("."), arguments)? else {
        return Err(Error::Usage(message!("changed-needs-git")));
    };
    if !outcome.ending.is_success() {
        return Err(Error::Usage(message!(
            "changed-needs-revision",
            said = outcome.stderr.lines().next().unwrap_or_default()
        )));
    }
    Ok(String::from_utf8_lossy(&outcome.stdout).into())
}
