//! What a problem is called in reports and in the corpus, and what tells it from others of that name.

use std::fs;
use std::path::Path;

use super::origins::place::Home;
use super::parts::{Part, Parts, Role, Test};
use crate::error::{ErrorContext, Result};
use crate::locale::Phrase;
use crate::program::build::{Languages, without_comments};
use crate::text;

#[derive(Debug, Clone, Default)]
pub struct Identity {
    pub id: String,
    /// The one that the first release gave it.
    pub former_id: Option<String>,
    pub marks: Vec<String>,
    pub is_named_by_hash: bool,
}

/// What makes the inputs of a problem of loose parts.
struct Source {
    name: String,
    code: String,
}

impl Identity {
    pub fn named(name: &str) -> Self {
        Self {
            id: name.to_owned(),
            ..Self::default()
        }
    }

    /// One mark outlasts an edit of the folder's `own` programs, and the other a move of it. Its
    /// place counts from the top of its project, which is the same in every checkout.
    pub fn of_folder(folder: &Path, own: &Parts, library: Option<&Path>) -> Result<Self> {
        let folder = fs::canonicalize(folder).context(Phrase("to-find-problem"))?;
        let mut identity = Self::named(&folder.file_name().unwrap_or_default().to_string_lossy());
        // What is legal in one subtask may not be in another, so each has its own corpus.
        if let Some(group) = own
            .package
            .as_ref()
            .and_then(|package| package.group.as_ref())
        {
            identity.id += &format!("-{}", group.trim_start_matches("secret/"));
        }
        if Home::of(&folder, library) != Home::Boj {
            let programs = own.all(Role::Reference).chain(own.all(Role::Generator));
            let sources = programs
                .filter(|part| !part.path.is_dir())
                .map(|part| text::read_text(&part.path))
                .collect::<Result<String>>()?;
            identity.marks = vec![mark(&place_in_project(&folder)), mark(&sources)];
        }
        Ok(identity)
    }

    /// The id changes with the code that makes the inputs and that judges them, so that a `gen.py`
    /// rewritten for the next problem does not replay the last one's corpus. The marks outlast an
    /// edit of either, and say which other ids may have cases for it.
    pub fn of_parts(
        parts: &Parts,
        tests: &[Test],
        spec: Option<&str>,
        languages: &Languages,
    ) -> Result<Self> {
        // Samples are added as the work goes on, so the first stands for them all.
        let sample = tests
            .first()
            .map(|test| test.input.read_input())
            .transpose()?;
        let generator = parts.first(Role::Generator);
        let inputs = match (generator, spec) {
            (Some(generator), _) => Source::new(&generator.stem(), code(generator, languages)?),
            (None, Some(spec)) => Source::new("spec", spec.into()),
            _ if parts.has(Role::Samples) => {
                Source::new("samples", sample.clone().unwrap_or_default())
            }
            _ => Source::new("interactor", String::new()),
        };
        let mut judges = [Role::Interactor, Role::Reference, Role::Checker].into_iter();
        let judge = judges.find_map(|role| parts.first(role));
        let judge_code = judge.map(|judge| code(judge, languages)).transpose()?;
        let mut former_id = None;
        if let (Some(generator), Some(reference)) = (generator, parts.first(Role::Reference)) {
            let files = [
                text::read_file(&generator.path)?,
                text::read_file(&reference.path)?,
            ];
            former_id = Some(inputs.id(&files.concat()));
        }
        let files = generator
            .or(parts.first(Role::Spec))
            .into_iter()
            .chain(judge);
        let places =
            files.map(|part| place_in_project(&fs::canonicalize(&part.path).unwrap_or_default()));
        let lasting = [
            judge_code.clone().or(sample).unwrap_or_default(),
            places.collect(),
        ];
        let lasting = lasting.iter().filter(|text| !text.is_empty());
        let all_code = inputs.code.clone() + &judge_code.unwrap_or_default();
        Ok(Self {
            id: inputs.id(all_code.as_bytes()),
            former_id,
            marks: lasting.map(|text| mark(text)).collect(),
            is_named_by_hash: true,
        })
    }
}

impl Source {
    fn new(name: &str, code: String) -> Self {
        let name = name.into();
        Self { name, code }
    }

    fn id(&self, hashed: &[u8]) -> String {
        format!("{}-{:.8}", self.name, blake3::hash(hashed).to_hex())
    }
}

/// A program's text, but for its comments and spacing.
fn code(part: &Part, languages: &Languages) -> Result<String> {
    let text = text::read_text(&part.path)?;
    Ok(match languages.of_file(&part.path) {
        Some(language) => without_comments(&text, language),
        None => text,
    })
}

/// `path` is canonical.
fn place_in_project(path: &Path) -> String {
    let is_top =
        |folder: &&Path| folder.join(".git").exists() || folder.join("banrye.toml").exists();
    let top = path.ancestors().skip(1).find(is_top);
    let place = top.and_then(|top| path.strip_prefix(top).ok());
    place.unwrap_or(path).display().to_string()
}

fn mark(text: &str) -> String {
    format!("{:.12}", blake3::hash(text.as_bytes()).to_hex())
}
