//! Writing files so that each is whole or absent.

use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::error::{Error, Result};

pub struct File {
    /// Relative to the output folder.
    pub path: PathBuf,
    pub content: String,
}

/// Writes nothing if that would change a file that is there, unless `force`.
pub fn write_files(folder: &Path, files: &[File], force: bool) -> Result<()> {
    let is_in_the_way = |file: &&File| {
        let path = folder.join(&file.path);
        path.symlink_metadata().is_ok()
            && !fs::read(path).is_ok_and(|there| there == file.content.as_bytes())
    };
    if let Some(file) = files.iter().find(is_in_the_way).filter(|_| !force) {
        return Err(Error::usage(format!(
            "{} exists with other contents, so nothing was written. Choose another folder, or pass --force to overwrite",
            folder.join(&file.path).display()
        )));
    }
    for file in files {
        let path = folder.join(&file.path);
        write_whole(&path, &file.content).map_err(|cause| {
            Error::usage(format!(
                "cannot write {}: {cause}. Choose a writable folder",
                path.display()
            ))
        })?;
    }
    Ok(())
}

fn write_whole(path: &Path, content: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    temporary_file(folder, content)?.persist(path)?;
    Ok(())
}

/// `content` in a hidden file of `folder`, to be renamed into place. Dropping it removes it.
pub fn temporary_file(folder: &Path, content: &str) -> io::Result<NamedTempFile> {
    let readable = fs::Permissions::from_mode(0o666);
    let mut temporary_file = tempfile::Builder::new()
        .prefix(".draft-")
        .permissions(readable)
        .tempfile_in(folder)?;
    temporary_file.write_all(content.as_bytes())?;
    Ok(temporary_file)
}
