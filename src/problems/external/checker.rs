//! A checker with testlib's conventions: it is called with the paths of the input, the output
//! and the answer, and exit status 0 accepts.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::PathBuf;

use tempfile::TempDir;

use super::helper::{Helper, HelperRunner, NOT_YOUR_FAULT};
use crate::error::{Error, ErrorContext, Result};
use crate::model::{Judgement, Leniency, Mismatch};
use crate::program::run::{Ending, Outcome, Runner};

/// testlib's `_fail`: the checker or the jury's answer is wrong.
const FAIL: i32 = 3;

pub struct Checker<'f> {
    runner: HelperRunner<'f>,
    files: Files<3>,
}

/// The files that a checker or an interactor gets the paths of.
pub struct Files<const N: usize> {
    pub paths: [PathBuf; N],
    open: Vec<File>,
    _folder: TempDir,
}

impl<const N: usize> Files<N> {
    pub fn new(names: [&str; N]) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("banrye-check-").tempdir();
        let folder = folder.context("make a scratch directory")?;
        let paths = names.map(|name| folder.path().join(name));
        let open = paths
            .iter()
            .map(File::create)
            .collect::<std::io::Result<_>>();
        Ok(Self {
            open: open.context("make a checker's files")?,
            paths,
            _folder: folder,
        })
    }

    pub fn write(&mut self, contents: [&[u8]; N]) -> Result<()> {
        for (file, content) in self.open.iter_mut().zip(contents) {
            file.rewind()
                .and_then(|()| file.write_all(content))
                .and_then(|()| file.set_len(content.len() as u64))
                .context("write a checker's files")?;
        }
        Ok(())
    }
}

/// Whether an `outcome` other than success rejects, and is no fault of `helper`'s own.
pub fn rejects(helper: &Helper, outcome: &Outcome) -> bool {
    matches!(outcome.ending, Ending::Exited(status) if status != FAIL) && !helper.crashed(outcome)
}

impl<'f> Checker<'f> {
    pub fn new(helper: &'f Helper) -> Result<Self> {
        let files = Files::new(["input.txt", "output.txt", "answer.txt"])?;
        let runner = Runner::new(helper.program.clone().with_arguments(&files.paths));
        Ok(Self {
            runner: HelperRunner { helper, runner },
            files,
        })
    }

    /// With no `answer`, it gets an empty file.
    pub fn judge(&mut self, input: &str, answer: Option<&str>, output: &[u8]) -> Result<Judgement> {
        let helper = self.runner.helper;
        let outcome = self.run(input, answer.unwrap_or_default().as_bytes(), output)?;
        if outcome.ending.is_success() {
            return Ok(Judgement::Accepted(Leniency::default()));
        }
        // A rejection counts only from a checker that takes the answer, or that does not read it.
        let own = answer.map_or(output, str::as_bytes);
        let again = self.run(input, own, own)?;
        let message = match (answer, again.ending.is_success()) {
            (None, true) => format!(
                "{} reads the right answer, and nothing gives one. Pass --reference",
                helper.name
            ),
            _ if !rejects(helper, &outcome) => return Err(helper.fault(&outcome, "", Some(input))),
            (Some(_), false) => format!(
                "{} rejects the reference's own output. {NOT_YOUR_FAULT}\n{}",
                helper.name,
                helper.words(&again)
            ),
            _ => {
                return Ok(Judgement::Rejected(
                    Mismatch::Checker(helper.last_words(&outcome)),
                    None,
                ));
            }
        };
        Err(Error::problem(message, Some(input)))
    }

    fn run(&mut self, input: &str, answer: &[u8], output: &[u8]) -> Result<Outcome> {
        self.files
            .write([input.as_bytes(), &trimmed(output), &trimmed(answer)])?;
        self.runner.run("", "")
    }
}

/// testcase.ac drops the whitespace at the end of each line and of the whole, and its checkers
/// count on that.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines
        .map(<[u8]>::trim_ascii_end)
        .collect::<Vec<_>>()
        .join(&b'\n')
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_checker_sees_no_trailing_whitespace() {
        assert_eq!(super::trimmed(b" 1 2 \r\n\n3\t\n\n"), b" 1 2\n\n3");
    }
}
