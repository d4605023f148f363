//! Test data as files, in the layouts that judges and tools read.

use crate::model::Case;
use crate::text::File;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// NAME.in and NAME.out, as `oj test -d DIR` reads them
    #[value(alias = "oj", alias = "pairs")]
    Plain,
    /// data/secret/NAME.in, .ans and .desc, in a Kattis problem package
    Kattis,
    /// testcase_NAME.in and .out, the fixed inputs of a testcase.ac folder
    #[value(alias = "testcase.ac")]
    TestcaseAc,
}

impl Format {
    pub fn max_input_bytes(self) -> usize {
        match self {
            Self::TestcaseAc => 2 << 20,
            Self::Plain | Self::Kattis => usize::MAX,
        }
    }

    /// The files of one test, its input first.
    pub fn files(self, name: &str, test: &Case, description: &str) -> Vec<File> {
        let (prefix, answer) = match self {
            Self::Plain => ("", "out"),
            Self::Kattis => ("data/secret/", "ans"),
            Self::TestcaseAc => ("testcase_", "out"),
        };
        let file = |extension, content| File {
            path: format!("{prefix}{name}.{extension}").into(),
            content,
        };
        let mut files = vec![
            file("in", test.input.clone()),
            file(answer, test.answer.clone()),
        ];
        if self == Self::Kattis {
            files.push(file("desc", format!("{description}\n")));
        }
        files
    }
}

/// The name of test `at` (from 0) of `count`, padded so that names sort in order.
pub fn numbered(at: usize, count: usize) -> String {
    format!("{:0width$}", at + 1, width = count.to_string().len().max(2))
}
