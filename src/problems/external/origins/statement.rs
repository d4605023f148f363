//! A spec or a statement, as the user gives it: its text, or the name of its file.

use std::path::{Path, PathBuf};

use super::super::parts::{Certainty, Facts, Part, Role, Saved, Test};
use crate::error::{Error, Result};
use crate::locale::{Message, ToMessage, message};
use crate::model::{Comparison, ProblemWarning, Rule};
use crate::spec::{self, InputModel, Judging, Mistake, Page, Power};
use crate::text;

const EXTENSIONS: [&str; 4] = ["md", "html", "htm", "txt"];
/// A longer input would make the search for a layout slow.
const WITNESS_BYTES: u64 = 64 << 10;

pub struct Statement {
    /// As it was given.
    pub text: String,
    pub model: InputModel,
    /// What only a statement has, and a typed spec has not.
    pub told: Option<Told>,
    pub warnings: Vec<ProblemWarning>,
}

pub struct Told {
    /// The typed spec, with the sentence behind each line.
    pub explained: Message,
    /// Its lines after a `?`.
    pub doubts: Vec<Message>,
    pub samples: Vec<Test>,
    pub judging: Judging,
}

/// A text, and what messages call it.
struct Given {
    name: Message,
    text: String,
    has_lines: bool,
}

impl Statement {
    /// The `tests` stand in for a statement's samples, if it has none.
    pub fn read(part: &Part, tests: &[Test]) -> Result<Self> {
        let given = Given::of(part)?;
        let typed = InputModel::read(&given.text);
        if typed
            .as_ref()
            .is_ok_and(|model| model.spec().unread.is_empty())
        {
            return given.into_typed(typed);
        }
        let page = Page::read(&given.text).map_err(|mistake| given.error(mistake))?;
        if typed.is_ok() && !page.has_headings() {
            return given.into_typed(typed);
        }
        match given.told(&page, tests)? {
            Some(statement) => Ok(statement),
            None if page.is_only_prose() => Err(Error::Usage(message!(
                "neither-spec-nor-statement",
                name = given.name
            ))),
            None => given.into_typed(typed),
        }
    }

    /// It can be told even where the input's layout cannot.
    pub fn is_interactive(part: &Part) -> bool {
        let text = Given::of(part).map(|given| given.text).unwrap_or_default();
        let is_typed = InputModel::read(&text).is_ok();
        !is_typed && Page::read(&text).is_ok_and(|page| page.judging().is_interactive)
    }
}

/// The statement that lies beside `solution`. With `has_others`, more solutions lie there.
pub fn beside(solution: &Path, has_others: bool) -> Option<Part> {
    let is_statement = |file: &PathBuf| {
        let page = text::read_text(file)
            .ok()
            .and_then(|text| Page::read(&text).ok());
        page.is_some_and(|page| page.has_headings() && !page.judging().is_interactive)
    };
    let first_like = |file: &Path| {
        EXTENSIONS
            .map(|own| file.with_extension(own))
            .into_iter()
            .find(is_statement)
    };
    if let Some(own) = first_like(solution) {
        return Some(Part::new(Role::Spec, own, Certainty::Found));
    }
    if let Some(anyones) = first_like(&solution.with_file_name("statement")) {
        return Some(Part {
            is_shared: has_others,
            ..Part::new(Role::Spec, anyones, Certainty::Found)
        });
    }
    // Its solution has a number, which a reading of the statement must not overrule.
    let readme = baekjoonhub_readme(solution).filter(is_statement)?;
    Some(Part::new(Role::Spec, readme, Certainty::Doubtful))
}

/// Whether [`beside`] gave `part`.
pub fn is_found(part: &Part) -> bool {
    let extension = part.path.extension().unwrap_or_default();
    part.certainty <= Certainty::Found && EXTENSIONS.iter().any(|own| extension == *own)
}

/// BaekjoonHub saves the statement beside each solution, with a link to the problem.
pub fn baekjoonhub_readme(solution: &Path) -> Option<PathBuf> {
    let readme = solution.with_file_name("README.md");
    text::read_text(&readme)
        .ok()?
        .contains("[문제 링크](")
        .then_some(readme)
}

impl Told {
    /// Outputs are exact where it has no word of errors, and no answer shows decimals.
    pub fn facts(&self, may_have_decimals: bool) -> Facts {
        let judging = &self.judging;
        Facts {
            time: judging.time,
            memory_bytes: judging.memory_bytes,
            comparison: Comparison {
                rule: (judging.is_exact && !may_have_decimals).then_some(Rule::Tokens),
                ignore_case: judging.ignores_case.then_some(true),
                tolerance: judging.tolerance,
                split_tolerance: None,
            },
            has_many_answers: judging.several_answers.is_some(),
            ..Facts::default()
        }
    }
}

impl Given {
    fn of(part: &Part) -> Result<Self> {
        let given = part.path.to_string_lossy();
        if is_file(&part.path) {
            let text = text::read_text(&part.path)?;
            return Ok(Self {
                name: given.to_message(),
                text,
                has_lines: true,
            });
        }
        let text = text::decode(given.as_bytes());
        let has_lines = text.trim_end().contains('\n');
        Ok(Self {
            name: message!("the-spec"),
            text,
            has_lines,
        })
    }

    fn error(&self, Mistake { line, message }: Mistake) -> Error {
        let name = &self.name;
        match line {
            Some(line) if self.has_lines => {
                Error::Usage(message!("mistake-in-line", name, line, message))
            }
            _ => Error::Usage(message!("mistake-in-whole", name, message)),
        }
    }

    fn into_typed(self, model: std::result::Result<InputModel, Mistake>) -> Result<Statement> {
        let warning = |Power { written, meant }| ProblemWarning::MaybePower { written, meant };
        Ok(Statement {
            model: model.map_err(|mistake| self.error(mistake))?,
            warnings: spec::suspected_powers(&self.text)
                .into_iter()
                .map(warning)
                .collect(),
            text: self.text,
            told: None,
        })
    }

    /// `None` if nothing in the `page` says what the input holds.
    fn told(&self, page: &Page, tests: &[Test]) -> Result<Option<Statement>> {
        if page.judging().is_interactive {
            return Err(Error::Usage(message!(
                "statement-is-interactive",
                name = self.name
            )));
        }
        let samples = self.samples(page);
        let witnesses = if samples.is_empty() { tests } else { &samples };
        let small = witnesses
            .iter()
            .filter(|test| test.input.bytes() <= WITNESS_BYTES);
        let inputs = small
            .map(|test| test.input.read_input())
            .collect::<Result<Vec<_>>>()?;
        let Some(typed) = page.typed(&inputs) else {
            return Ok(None);
        };
        let typed = typed.map_err(|mistake| self.error(mistake))?;
        let model = InputModel::with_open_ends(&typed.text.english(), &typed.unlimited).map_err(
            |mistake| {
                let message = mistake
                    .message
                    .above(message!("read-as"))
                    .above(typed.without_comments());
                self.error(Mistake::of_whole(message))
            },
        )?;
        let powers = Vec::from_iter(page.powers().iter().map(Power::to_message));
        let mut warnings =
            Vec::from_iter((!powers.is_empty()).then_some(ProblemWarning::ReadAsPowers(powers)));
        warnings.extend(typed.assumed.into_iter().map(ProblemWarning::Assumed));
        let judging = page.judging().clone();
        Ok(Some(Statement {
            text: self.text.clone(),
            told: Some(Told {
                explained: typed.text,
                doubts: typed.doubts,
                samples,
                judging,
            }),
            model,
            warnings,
        }))
    }

    fn samples(&self, page: &Page) -> Vec<Test> {
        let numbered = (1..).zip(page.samples());
        let tests = numbered.map(|(number, sample)| {
            let within = |text: &String| Saved::Within {
                place: message!("sample-of-statement", number, name = self.name),
                text: text.clone(),
            };
            Test {
                input: within(&sample.input),
                answer: sample.answer.as_ref().map(within),
            }
        });
        tests.collect()
    }
}

/// A file that is missing still looks like one, and gets the message for that.
fn is_file(given: &Path) -> bool {
    given.is_file()
        || given.extension().is_some()
            && !given.to_string_lossy().contains([';', '\n', '<', '=', '≤'])
            && !given.to_string_lossy().ends_with('.')
}
