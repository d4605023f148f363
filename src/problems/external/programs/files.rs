//! The files that a checker or an interactor gets the paths of.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;

use tempfile::TempDir;

use super::helper::Helper;
use crate::error::{ErrorContext, Result};
use crate::locale::Phrase;

const FEEDBACK_LINES: usize = 8;

pub struct Files {
    pub input: PathBuf,
    pub output: PathBuf,
    pub answer: PathBuf,
    /// The folder for the messages of a checker that follows Kattis. Its name ends in a slash.
    pub feedback: PathBuf,
    open: Vec<File>,
    _folder: TempDir,
}

impl Files {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("banrye-check-").tempdir();
        let folder = folder.context(Phrase("to-make-scratch"))?;
        let paths = ["input.txt", "output.txt", "answer.txt"].map(|name| folder.path().join(name));
        let open = paths.iter().map(File::create).collect::<io::Result<_>>();
        let feedback = folder.path().join("feedback/");
        fs::create_dir(&feedback).context(Phrase("to-make-checker-files"))?;
        let [input, output, answer] = paths;
        Ok(Self {
            open: open.context(Phrase("to-make-checker-files"))?,
            input,
            output,
            answer,
            feedback,
            _folder: folder,
        })
    }

    pub fn write(&mut self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<()> {
        for (file, content) in self.open.iter_mut().zip([input, output, answer]) {
            file.rewind()
                .and_then(|()| file.write_all(content))
                .and_then(|()| file.set_len(content.len() as u64))
                .context(Phrase("to-write-checker-files"))?;
        }
        Ok(())
    }

    /// What such a checker has left for the judges, which is then removed.
    /// A package may expect words of any of its lines.
    pub fn take_feedback(&self, helper: &Helper) -> Option<String> {
        let file = self.feedback.join("judgemessage.txt");
        let message = fs::read_to_string(&file).ok()?;
        let _ = fs::remove_file(file);
        let most = if helper.part.is_declared() {
            FEEDBACK_LINES
        } else {
            1
        };
        let lines = Vec::from_iter(message.trim().lines().take(most));
        (!lines.is_empty()).then(|| lines.join(" "))
    }

    pub fn has_score(&self) -> bool {
        let names = ["score.txt", "score_multiplier.txt"];
        names.iter().any(|name| self.feedback.join(name).exists())
    }
}
