//! A program of a Kattis package: one file, or a folder of them.

use std::path::{Path, PathBuf};

use regex_lite::Regex;

use super::super::super::parts::{Part, Role};
use super::reading::{declared, has_extension, name_of};
use super::yaml::Constants;
use crate::error::Result;
use crate::locale::{Message, message};
use crate::program::build::{Language, Languages, Module, Syntax, without_comments};
use crate::text;

/// The format's languages that banrye has no row for, unless `banrye.toml` adds one.
const OTHER_EXTENSIONS: &str = "adb apl cob cr cs d dart erl f90 fs hs jl lisp lua m ml nim odin \
    pas php pl pm py2 rb scala sh sim st swift ts vb viva zig";
/// What the file that a program of several starts in is called.
const MAIN_STEMS: [&str; 2] = ["__main__", "main"];

pub struct Programs<'a> {
    pub languages: &'a Languages,
    pub constants: &'a Constants,
}

pub enum Found {
    Program(Box<Part>),
    /// With what it would take, such as a language.
    Unusable(Message),
    /// Such as a README.
    NoProgram,
}

/// What `submissions.yaml` says of a program.
#[derive(Debug, Default)]
pub struct Told {
    pub language: Option<String>,
    pub entrypoint: Option<String>,
}

/// The language that the format's judges run a Python submission in, if this machine has it.
pub fn judges_python() -> Option<String> {
    which::which("pypy3").ok().map(|_| "pypy".into())
}

impl Programs<'_> {
    /// A validator or a generator, which may bring its own scripts.
    pub fn tool(&self, role: Role, path: &Path) -> Result<Found> {
        let mut part = declared(role, path);
        if ["build", "run"]
            .iter()
            .any(|name| path.join(name).is_file())
        {
            return Ok(Found::Program(part.into()));
        }
        if role == Role::Validator && has_extension(path, "ctd") {
            part.supplement.text = self.filled_in(path)?;
            return Ok(Found::Program(part.into()));
        }
        self.of_sources(role, path, &Told::default())
    }

    pub fn submission(&self, path: &Path, told: &Told) -> Result<Found> {
        let mut found = self.of_sources(Role::Reference, path, told)?;
        if let Found::Program(part) = &mut found
            && part
                .language(self.languages)
                .is_some_and(|own| own.id == "python")
            && told.language.as_deref() != Some("python3numpy")
        {
            part.language = judges_python().or(part.language.take());
        }
        Ok(found)
    }

    fn of_sources(&self, role: Role, path: &Path, told: &Told) -> Result<Found> {
        let mut files = vec![path.to_owned()];
        if path.is_dir() {
            files = Vec::from_iter(text::files_under(path).iter().map(|file| path.join(file)));
        }
        let sources = Vec::from_iter(files.iter().filter(|file| self.is_source(file)));
        if sources.is_empty() {
            return Ok(Found::NoProgram);
        }
        let Some(main) = self.main_of(&sources, told.entrypoint.as_deref()) else {
            return Ok(Found::Unusable(message!("feature-no-entry-point")));
        };
        let tag = self.language_tag(main, told)?;
        let Ok(language) = self.languages.named(&tag) else {
            return Ok(Found::Unusable(message!(
                "feature-language",
                language = tag
            )));
        };
        let mut part = declared(role, main);
        if self
            .languages
            .of_file(main)
            .is_none_or(|own| own.id != language.id)
        {
            part.language = Some(language.id.clone());
        }
        part.supplement.text = self.filled_in(main)?;
        // A header that lies beside the main file's copy stands for its own, with the constants in it.
        let home = main.with_file_name("");
        for file in files.iter().filter(|file| *file != main) {
            if let Ok(inside) = file.strip_prefix(&home) {
                self.add_companion(&mut part, language, file, inside)?;
            }
        }
        Ok(Found::Program(part.into()))
    }

    fn add_companion(
        &self,
        part: &mut Part,
        language: &Language,
        file: &Path,
        inside: &Path,
    ) -> Result<()> {
        let is_header = ["h", "hh", "hpp"]
            .iter()
            .any(|own| has_extension(file, own));
        let is_same_language =
            (self.languages.of_file(file)).is_some_and(|own| own.syntax == language.syntax);
        if !is_header && !is_same_language {
            return Ok(());
        }
        part.supplement.files.push(Module {
            path: inside.to_owned(),
            text: self.constants.fill_in(&text::read_text(file)?),
        });
        // The others find their modules by themselves.
        let must_be_named = matches!(
            language.syntax,
            Some(Syntax::C | Syntax::Cpp | Syntax::Kotlin | Syntax::Go)
        );
        if is_same_language && must_be_named {
            let argument = Path::new(".").join(inside);
            part.supplement
                .arguments
                .push(argument.display().to_string());
        }
        Ok(())
    }

    /// `None` where it names no constant.
    fn filled_in(&self, file: &Path) -> Result<Option<String>> {
        let saved = text::read_text(file)?;
        Ok(Some(self.constants.fill_in(&saved)).filter(|filled| *filled != saved))
    }

    fn is_source(&self, file: &Path) -> bool {
        let mut others = OTHER_EXTENSIONS.split_whitespace().chain(["py3"]);
        self.languages.of_file(file).is_some() || others.any(|own| has_extension(file, own))
    }

    fn main_of<'f>(
        &self,
        sources: &[&'f PathBuf],
        entrypoint: Option<&str>,
    ) -> Option<&'f PathBuf> {
        let only = |is_meant: &dyn Fn(&Path) -> bool| {
            let meant = Vec::from_iter(sources.iter().filter(|file| is_meant(file)));
            (meant.len() == 1).then(|| *meant[0])
        };
        let stem = |file: &Path| file.file_stem().unwrap_or_default().display().to_string();
        let is_entrypoint = |file: &Path| {
            entrypoint.is_some_and(|name| name_of(file) == name || stem(file) == name)
        };
        only(&|_| true)
            .or_else(|| only(&is_entrypoint))
            .or_else(|| only(&|file| MAIN_STEMS.contains(&stem(file).to_lowercase().as_str())))
            .or_else(|| only(&|file| self.has_main(file)))
    }

    fn has_main(&self, file: &Path) -> bool {
        let main = Regex::new(r"\bmain\s*\(|__main__").expect("a valid pattern");
        let source = self.languages.of_file(file).zip(text::read_text(file).ok());
        source.is_some_and(|(language, text)| main.is_match(&without_comments(&text, language)))
    }

    /// A name that the language table may know.
    fn language_tag(&self, main: &Path, told: &Told) -> Result<String> {
        let extension = main.extension().unwrap_or_default().display().to_string();
        let tag = match (told.language.as_deref(), extension.as_str()) {
            (Some("python3numpy"), _) | (None, "py3") => "python",
            (Some(code), _) => code,
            (None, "C") => "cpp",
            (None, "py") if is_python_2(&text::read_text(main)?) => "python2",
            (None, extension) => extension,
        };
        Ok(tag.to_owned())
    }
}

/// The legacy version asks for a shebang, and old packages have Python 2 with none.
fn is_python_2(source: &str) -> bool {
    let shebang = source.lines().next().filter(|line| line.starts_with("#!"));
    if let Some(line) = shebang.filter(|line| line.contains(['2', '3'])) {
        return line.contains("python2") || line.contains("pypy2");
    }
    let habits = Regex::new(r#"(?m)^[^#\n]*\b(?:raw_input|xrange)\(|^\s*print +["'\w]"#);
    habits.expect("a valid pattern").is_match(source)
}

#[cfg(test)]
mod tests {
    use super::is_python_2;

    #[test]
    fn python_2_is_told_by_its_shebang_or_its_habits() {
        for old in [
            "#!/usr/bin/env python2\nprint(1)",
            "n = raw_input()",
            "if a:\n  print a",
        ] {
            assert!(is_python_2(old), "{old}");
        }
        for new in [
            "#!/usr/bin/python3\nxrange = range\nxrange(1)",
            "print (1)",
            "a = 1 # raw_input()",
        ] {
            assert!(!is_python_2(new), "{new}");
        }
    }
}
