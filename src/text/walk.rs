//! The files of a folder, at any depth.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

/// By their paths from `folder`, in order. Links are followed, and hidden files and Python's caches
/// are left out.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).follow_links(true);
    walk.filter_entry(|entry| entry.file_name() != "__pycache__");
    walk.sort_by_file_name(Ord::cmp);
    let files = walk
        .build()
        .flatten()
        .filter(|entry| entry.path().is_file());
    let inside = files.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.into()));
    inside.collect()
}
