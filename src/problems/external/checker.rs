//! A checker with testlib's conventions: it is called with the paths of the input, the output
//! and the answer, and exit status 0 accepts.

use std::fs::File;
use std::io::{Seek, Write};

use tempfile::TempDir;

use super::helper::{Helper, HelperRunner, NOT_YOUR_FAULT};
use crate::error::{Error, ErrorContext, Result};
use crate::model::{Judgement, Leniency, Mismatch};
use crate::program::run::{Ending, Outcome, Runner};

/// testlib's `_fail`: the checker or the jury's answer is wrong.
const FAIL: i32 = 3;

pub struct Checker<'f> {
    runner: HelperRunner<'f>,
    files: Vec<File>,
    _folder: TempDir,
}

impl<'f> Checker<'f> {
    pub fn new(helper: &'f Helper) -> Result<Self> {
        let folder = tempfile::Builder::new()
            .prefix("banrye-check-")
            .tempdir()
            .context("make a scratch directory")?;
        let paths = ["input.txt", "output.txt", "answer.txt"].map(|name| folder.path().join(name));
        let files = paths
            .iter()
            .map(File::create)
            .collect::<std::io::Result<_>>()
            .context("make a checker's files")?;
        let mut program = helper.program.clone();
        for command in program.server.iter_mut().chain([&mut program.command]) {
            command.extend(paths.iter().map(Into::into));
        }
        Ok(Self {
            runner: HelperRunner {
                helper,
                runner: Runner::new(program),
            },
            files,
            _folder: folder,
        })
    }

    pub fn judge(&mut self, input: &str, answer: &str, output: &[u8]) -> Result<Judgement> {
        let helper = self.runner.helper;
        let outcome = self.run(input, answer, output)?;
        match outcome.ending {
            Ending::Exited(0) => return Ok(Judgement::Accepted(Leniency::default())),
            Ending::Exited(status) if status != FAIL && !helper.crashed(&outcome) => {}
            _ => return Err(helper.fault(&outcome, "", Some(input))),
        }
        // A rejection counts only from a checker that takes the reference's own answer.
        let own = self.run(input, answer, answer.as_bytes())?;
        if !own.ending.is_success() {
            let message = format!(
                "{} rejects the reference's own output. {NOT_YOUR_FAULT}\n{}",
                helper.name,
                helper.words(&own)
            );
            return Err(Error::problem(message, Some(input)));
        }
        Ok(Judgement::Rejected(
            Mismatch::Checker(helper.last_words(&outcome)),
            None,
        ))
    }

    fn run(&mut self, input: &str, answer: &str, output: &[u8]) -> Result<Outcome> {
        let (output, answer) = (trimmed(output), trimmed(answer.as_bytes()));
        for (file, content) in self
            .files
            .iter_mut()
            .zip([input.as_bytes(), &output, &answer])
        {
            file.rewind()
                .and_then(|()| file.write_all(content))
                .and_then(|()| file.set_len(content.len() as u64))
                .context("write a checker's files")?;
        }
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
