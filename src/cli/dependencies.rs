//! The files that a problem's verdicts depend on, for `--changed` and `--watch`.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::context::Context;
use crate::error::Result;
use crate::problems::catalog::{Located, Resolved};
use crate::text;

/// What its programs read in, such as headers and modules.
pub fn read_by_parts(context: &Context, problem: &Located) -> Result<Vec<PathBuf>> {
    let Resolved::External(outline) = context.resolve(problem)? else {
        return Ok(Vec::new());
    };
    if let (Some(package), Some(folder)) = (&outline.parts.package, &outline.folder) {
        return Ok(package
            .headers
            .iter()
            .chain([folder])
            .flat_map(|own| all_under(own))
            .collect());
    }
    let mut files = Vec::from_iter(outline.testlib.clone());
    // The library's programs read nothing else, and asking about thousands would take minutes.
    let named_or_found = problem.parts();
    let parts = match outline.parts.facts.is_in_library {
        true => &named_or_found,
        false => &outline.parts,
    };
    for program in parts.programs() {
        files.extend(context.builder()?.files_read(&program.source())?);
    }
    Ok(files)
}

/// With the folders between, since one of those changes when a file in it goes.
fn all_under(folder: &Path) -> BTreeSet<PathBuf> {
    let files = text::files_under(folder);
    let inside = files.iter().flat_map(|file| file.ancestors());
    inside.map(|path| folder.join(path)).collect()
}
