//! Saved cases: `NAME.in`, `NAME.out` and a record of origin, in one folder for each problem.

mod record;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

pub use record::Record;

use crate::error::{Error, Result};
use crate::model::{Origin, is_same_problem};
use crate::text;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus");

/// Holds shrunk inputs that no validator has passed. They are kept, and never replayed.
const UNVALIDATED: &str = "unvalidated";

/// An input, and its answer if that is known.
pub type Pair<'a> = (&'a str, Option<&'a str>);

/// One problem's part of a corpus.
#[derive(Debug, Clone)]
pub struct Corpus {
    problem: String,
    /// They tell problems of one name apart. `None` where they are not known.
    marks: Option<Vec<String>>,
    folder: PathBuf,
    /// It is read too, and never written.
    former_folder: Option<PathBuf>,
}

/// A case as it is stored, not yet checked against its problem.
#[derive(Debug, Clone)]
pub struct Stored {
    pub path: PathBuf,
    is_built_in: bool,
    pub input: String,
    pub output: Option<String>,
}

impl Stored {
    pub fn origin(&self) -> Origin {
        match self.is_built_in {
            true => Origin::BuiltIn(self.path.clone()),
            false => Origin::Stored(self.path.clone()),
        }
    }
}

/// The `.in` files of a counterexample, and of its original if that was saved too.
#[derive(Debug, Default, PartialEq)]
pub struct Saved {
    pub file: Option<PathBuf>,
    pub original: Option<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Contents {
    pub cases: Vec<Stored>,
    /// Files that should be cases and cannot be read.
    pub errors: Vec<Error>,
    /// Files that are no part of any case.
    pub strays: Vec<PathBuf>,
}

impl Corpus {
    pub fn new(root: &Path, problem: &str, marks: Option<&[String]>) -> Self {
        // An id can come from a report file, and must not lead out of the corpus.
        let name = if problem.trim_matches('.').is_empty() {
            "_".into()
        } else {
            problem.replace('/', "_")
        };
        Self {
            problem: problem.to_owned(),
            marks: marks.map(Vec::from),
            folder: root.join(name),
            former_folder: None,
        }
    }

    /// With the cases that were stored under its former `id`.
    pub fn formerly(self, id: Option<&str>) -> Self {
        Self {
            former_folder: id.map(|it| self.folder.with_file_name(it)),
            ..self
        }
    }

    /// The cases on disk, then the built-in ones.
    pub fn load(&self) -> Contents {
        let mut contents = Contents::default();
        let files = self.files().unwrap_or_else(|cause| {
            let folder = self.folder.display();
            contents.errors.push(Error::Corpus(format!(
                "cannot read the corpus {folder}: {cause}. Fix its permissions, or pass --corpus"
            )));
            Vec::new()
        });
        for file in files {
            let beside = |extension| file.with_extension(extension).exists();
            match file
                .extension()
                .map(|extension| extension.to_string_lossy().to_lowercase())
                .as_deref()
            {
                Some("in") => match self.read_case(&file) {
                    Ok(case) => contents.cases.extend(case),
                    Err(error) => contents.errors.push(Error::Corpus(error.to_string())),
                },
                Some("json") => {}
                Some("out") if beside("in") || beside("IN") || beside("json") => {}
                _ => contents.strays.push(file),
            }
        }
        contents.cases.extend(self.built_in());
        if let Some(folder) = self.former_folder.clone().filter(|it| *it != self.folder) {
            let Contents {
                cases,
                errors,
                strays,
            } = Self {
                folder,
                former_folder: None,
                ..self.clone()
            }
            .load();
            contents.cases.extend(cases);
            contents.errors.extend(errors);
            contents.strays.extend(strays);
        }
        contents
    }

    /// One that is not `validated` is never replayed, but its legal `original` is.
    pub fn save(
        &self,
        case: Pair,
        validated: bool,
        original: Option<Pair>,
        record: &Record,
    ) -> Result<Saved> {
        let write = |folder: &Path, case| {
            self.write_case(folder, case, record).map_err(|cause| {
                Error::Corpus(format!(
                    "cannot save the counterexample in {}: {cause}. Pass --corpus with a writable folder, or --no-save",
                    folder.display()
                ))
            })
        };
        let folder = if validated {
            self.folder.clone()
        } else {
            self.folder.join(UNVALIDATED)
        };
        Ok(Saved {
            original: original.map(|it| write(&self.folder, it)).transpose()?,
            file: Some(write(&folder, case)?),
        })
    }

    fn files(&self) -> io::Result<Vec<PathBuf>> {
        use io::ErrorKind::{NotADirectory, NotFound};
        let entries = match fs::read_dir(&self.folder) {
            Err(cause) if matches!(cause.kind(), NotFound | NotADirectory) => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let is_ours = |name: &str| name.starts_with('.') || name == UNVALIDATED;
        let listed = entries
            .iter()
            .filter(|entry| !is_ours(&entry.file_name().to_string_lossy()));
        let mut files: Vec<PathBuf> = listed.map(fs::DirEntry::path).collect();
        files.sort();
        Ok(files)
    }

    fn built_in(&self) -> impl Iterator<Item = Stored> {
        let files = BUILT_IN
            .get_dir(&self.problem)
            .filter(|_| self.marks.as_ref().is_none_or(Vec::is_empty))
            .into_iter()
            .flat_map(Dir::files);
        files
            .filter(|file| {
                file.path()
                    .extension()
                    .is_some_and(|extension| extension == "in")
            })
            .map(|file| Stored {
                path: file.path().to_owned(),
                is_built_in: true,
                input: text::decode(file.contents()),
                output: BUILT_IN
                    .get_file(file.path().with_extension("out"))
                    .map(|out| text::decode(out.contents())),
            })
    }

    fn is_own(&self, case: &Path) -> Result<bool> {
        Ok(match (&self.marks, record::marks_of(case)?) {
            (Some(own), Some(its)) => is_same_problem(own, &its),
            _ => true,
        })
    }

    /// `None` for a case of another problem.
    fn read_case(&self, file: &Path) -> Result<Option<Stored>> {
        if !self.is_own(file)? {
            return Ok(None);
        }
        let output = ["out", "OUT"].map(|extension| file.with_extension(extension));
        let output = output.iter().find(|path| path.exists());
        Ok(Some(Stored {
            path: file.to_owned(),
            is_built_in: false,
            input: text::read_text(file)?,
            output: output.map(|path| text::read_answer(path)).transpose()?,
        }))
    }

    /// Names the case by its input, and gives its `.in` file. That file comes last, so a case that
    /// can be seen is whole, whenever the run is killed.
    fn write_case(
        &self,
        folder: &Path,
        (input, answer): Pair,
        record: &Record,
    ) -> io::Result<PathBuf> {
        let mut name = blake3::Hasher::new();
        let mut named = |text: &str| {
            folder.join(format!(
                "{:.12}.in",
                name.update(text.as_bytes()).finalize().to_hex()
            ))
        };
        let mut file = named(input);
        while self.is_own(&file).is_ok_and(|is_own| !is_own) {
            file = named("\n");
        }
        if fs::read(&file).is_ok_and(|saved| saved == input.as_bytes()) {
            return Ok(file);
        }
        if file.exists() {
            let edited = format!("{} has been edited; rename it to keep both", file.display());
            return Err(io::Error::other(edited));
        }
        let (record, answer) = (
            record.to_json(self.marks.clone()),
            answer.map(|it| format!("{}\n", it.trim_end())),
        );
        let mut written = Vec::new();
        for (extension, content) in [
            ("json", Some(&*record)),
            ("out", answer.as_deref()),
            ("in", Some(input)),
        ] {
            let Some(content) = content else { continue };
            let temporary = text::temporary_file(folder, content)?;
            temporary.as_file().sync_all()?;
            written.push((temporary, extension));
        }
        for (temporary, extension) in written {
            temporary.persist(file.with_extension(extension))?;
        }
        Ok(file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::model::Verdict;

    fn save(
        corpus: &Corpus,
        case: [&'static str; 2],
        original: Option<[&'static str; 2]>,
    ) -> Result<PathBuf> {
        let pair = |[input, answer]: [&'static str; 2]| (input, Some(answer));
        let saved = corpus.save(
            pair(case),
            original.is_none(),
            original.map(pair),
            &Record::new("a.cpp", Verdict::Flaky, 7),
        )?;
        Ok(saved.original.or(saved.file).unwrap())
    }

    const SUM: [&str; 2] = ["1 2\n", "3\n"];

    #[test]
    fn a_saved_case_loads_and_is_saved_once() {
        let root = tempfile::tempdir().unwrap();
        let corpus = Corpus::new(root.path(), "sum", Some(&[]));
        let file = save(&corpus, SUM, None).unwrap();
        assert_eq!(save(&corpus, ["0\n"; 2], Some(SUM)).unwrap(), file);
        let Contents {
            cases,
            errors,
            strays,
        } = corpus.load();
        assert_eq!((cases.len(), errors.len(), strays.len()), (1, 0, 0));
        assert_eq!(
            (cases[0].input.as_str(), cases[0].output.as_deref()),
            ("1 2\n", Some("3\n"))
        );
    }

    #[test]
    fn problems_of_one_name_keep_their_own_cases_and_share_those_without_marks() {
        let root = tempfile::tempdir().unwrap();
        let of = |marks: [&str; 2]| Corpus::new(root.path(), "A", Some(&marks.map(String::from)));
        save(&of(["here", "sum"]), SUM, None).unwrap();
        save(&of(["there", "product"]), ["1 2\n", "2\n"], None).unwrap();
        save(&Corpus::new(root.path(), "A", None), ["0 0\n", "0\n"], None).unwrap();
        let answers = |marks| {
            let answers = of(marks).load().cases.into_iter().flat_map(|it| it.output);
            std::collections::BTreeSet::from_iter(answers)
                .into_iter()
                .collect::<String>()
        };
        let moved_edited_other = [["moved", "sum"], ["there", "edited"], ["x", "y"]];
        assert_eq!(moved_edited_other.map(answers), ["0\n3\n", "0\n2\n", "0\n"]);
    }

    #[test]
    fn an_edited_case_is_not_overwritten() {
        let root = tempfile::tempdir().unwrap();
        let corpus = Corpus::new(root.path(), "sum", Some(&[]));
        let file = save(&corpus, SUM, None).unwrap();
        fs::write(&file, "mine").unwrap();
        assert!(save(&corpus, SUM, None).is_err());
        assert_eq!(fs::read_to_string(file).unwrap(), "mine");
    }

    #[test]
    fn a_case_of_a_later_format_is_named() {
        let root = tempfile::tempdir().unwrap();
        let corpus = Corpus::new(root.path(), "sum", Some(&[]));
        let file = save(&corpus, SUM, None).unwrap();
        fs::write(file.with_extension("json"), r#"{"format": 2}"#).unwrap();
        let contents = corpus.load();
        assert!(contents.cases.is_empty());
        assert!(
            contents.errors[0]
                .to_string()
                .contains(".json is in corpus format 2")
        );
    }

    #[test]
    fn a_problem_id_cannot_leave_the_corpus() {
        for (id, folder) in [
            ("../x", "root/.._x"),
            ("..", "root/_"),
            ("/etc", "root/_etc"),
        ] {
            assert_eq!(
                Corpus::new(Path::new("root"), id, None).folder,
                Path::new(folder)
            );
        }
    }
}
