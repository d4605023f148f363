//! Reading a compiler's or runtime's message in terms of the user's own file.

use std::path::Path;

use regex_lite::{Captures, NoExpand, Regex};

use super::CompileError;
use super::language::{Language, Syntax};
use super::repair::SourceCopy;

/// Where a program came from. The default, for one without source, changes and finds nothing.
#[derive(Debug, Clone, Default)]
pub struct SourceMap {
    user_path: String,
    /// The copy's name after any folder, with the line number that follows it.
    copy: Option<Regex>,
    /// The folder of a build, where copies of the user's modules lie.
    modules: Option<Regex>,
    innermost_frame_is_last: bool,
    exception: Option<Regex>,
    out_of_memory: Option<String>,
}

impl SourceMap {
    pub(super) fn new(
        user_path: &Path,
        copy_name: &str,
        cache: &Path,
        language: &Language,
    ) -> Self {
        let cache = regex_lite::escape(&cache.display().to_string());
        let name = regex_lite::escape(copy_name);
        let copy = format!(r#"(^|[^\w/.])(?:{cache}/[\w-]+/|\./)?{name}((?::|", line )(\d+))?"#);
        let is_python = language.syntax == Some(Syntax::Python);
        let build_folder = Regex::new(&format!(r"{cache}/[\w-]+/"));
        Self {
            user_path: user_path.display().to_string(),
            copy: Regex::new(&copy).ok(),
            modules: build_folder.ok().filter(|_| is_python),
            innermost_frame_is_last: is_python,
            exception: language
                .exception
                .as_deref()
                .and_then(|pattern| Regex::new(pattern).ok()),
            out_of_memory: language.out_of_memory.clone(),
        }
    }

    /// `message` with the user's path in place of the copy's.
    pub fn translate(&self, message: &str) -> String {
        let Some(copy) = &self.copy else {
            return message.to_owned();
        };
        let own = |found: &Captures| {
            format!(
                "{}{}{}",
                &found[1],
                self.user_path,
                found.get(2).map_or("", |rest| rest.as_str())
            )
        };
        let message = copy.replace_all(message, own);
        let Some(modules) = &self.modules else {
            return message.into_owned();
        };
        let own_folder = &self.user_path[..self.user_path.rfind('/').map_or(0, |slash| slash + 1)];
        modules
            .replace_all(&message, NoExpand(own_folder))
            .into_owned()
    }

    /// The line of the user's file that is nearest to the fault.
    pub fn line(&self, message: &str) -> Option<u32> {
        // Java's "Caused by" holds the real fault, such as one in a static initializer.
        let message = message.rsplit("\nCaused by: ").next()?;
        let mut lines = self.lines(message);
        if self.innermost_frame_is_last {
            lines.last()
        } else {
            lines.next()
        }
    }

    fn lines(&self, message: &str) -> impl Iterator<Item = u32> {
        let places = self
            .copy
            .iter()
            .flat_map(move |copy| copy.captures_iter(message));
        places.filter_map(|found| found.get(3)?.as_str().parse().ok())
    }

    pub fn exception(&self, stderr: &str) -> Option<String> {
        let last = self.exception.as_ref()?.captures_iter(stderr).last()?;
        Some(last.get(1)?.as_str().trim().to_owned())
    }

    pub fn ran_out_of_memory(&self, stderr: &str) -> bool {
        self.out_of_memory
            .as_ref()
            .is_some_and(|sign| stderr.contains(sign))
    }
}

impl CompileError {
    pub(super) fn new(copy: &SourceCopy, message: &str, source_map: &SourceMap) -> Self {
        let lines = message.split_inclusive('\n');
        let from_first_error: String = lines.skip_while(|it| !it.contains("error")).collect();
        Self {
            lacks_main: copy.lacks_main,
            message: source_map.translate(message),
            line: source_map
                .line(&from_first_error)
                .or_else(|| source_map.line(message)),
            lines: source_map.lines(message).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::build::Languages;

    fn check(language: &str, stderr: &str, exception: &str, line: u32, translated: &str) {
        let languages = Languages::new(&toml::Table::new()).unwrap();
        let language = languages.named(language).unwrap();
        let source_map = SourceMap::new(
            Path::new("my $1/로봇"),
            &language.source,
            Path::new("/a cache"),
            language,
        );
        assert_eq!(source_map.exception(stderr).as_deref(), Some(exception));
        assert_eq!(source_map.line(stderr), Some(line));
        assert!(
            source_map.translate(stderr).contains(translated),
            "{}",
            source_map.translate(stderr)
        );
    }

    #[test]
    fn python_names_its_last_frame() {
        let stderr = "Traceback:\n  File \"/a cache/0f/Main.py\", line 9, in <module>\n  \
                      File \"/a cache/0f/Main.py\", line 4, in bfs\nIndexError: list index out of range\n";
        check(
            "python",
            stderr,
            "IndexError: list index out of range",
            4,
            "File \"my $1/로봇\", line 4",
        );
    }

    #[test]
    fn java_names_the_root_cause_and_skips_library_frames() {
        let stderr = "Exception in thread \"main\" java.lang.ExceptionInInitializerError\n\tat Main.main(Main.java:3)\n\
                      Caused by: java.util.NoSuchElementException\n\tat java.util.Scanner.next(Scanner.java:937)\n\
                      \tat Grid.<clinit>(Main.java:12)\n";
        check(
            "java",
            stderr,
            "java.util.NoSuchElementException",
            12,
            "(my $1/로봇:12)",
        );
    }
}
