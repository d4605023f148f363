//! Whether a text is an input that a spec admits, and if not, where and why.

use std::sync::Arc;

use super::constraint::Constraint;
use super::description::Spec;
use super::document::Document;
use super::format::{Item, Shape};
use super::reader::Wanted;
use super::text::Text;
use crate::model::Illegal;
use crate::text::{excerpt, plural};

/// With single spaces, and no blank line at its end.
pub fn spaced(text: &str) -> String {
    let lines = text.trim_end().lines();
    String::from_iter(lines.map(|it| Vec::from_iter(it.split_whitespace()).join(" ") + "\n"))
}

impl Spec {
    /// `text` with single spaces, and with blank lines only for its empty lists.
    pub fn clean(&self, text: &str) -> Result<String, Illegal> {
        let spaced = spaced(text);
        let Err(illegal) = self.check(&spaced) else {
            return Ok(spaced);
        };
        let dense: String = spaced
            .split_inclusive('\n')
            .filter(|it| *it != "\n")
            .collect();
        let mut others = [format!("{spaced}\n"), format!("{spaced}\n\n"), dense].into_iter();
        others.find(|it| self.check(it).is_ok()).ok_or(illegal)
    }

    /// Of `text` as it stands.
    pub fn check(&self, text: &str) -> Result<(), Illegal> {
        let text = Arc::new(Text::new(text.to_owned()));
        let illegal = |line: usize, expected, found| Illegal {
            line: Some(line + 1),
            reason: format!("expected {expected}, found {found}"),
        };
        let quoted = |text: &str| format!("`{}`", excerpt(text, 1, 40));
        let document = Document::read(&self.format, text.clone()).map_err(|(line, wanted)| {
            let found = match line < text.line_count() {
                true => format!(
                    "{}: {}",
                    plural(text.tokens(line).len() as u64, "token"),
                    quoted(text.line(line))
                ),
                false => "the end of the input".into(),
            };
            illegal(line, self.wanted(wanted), found)
        })?;
        let breaches = self
            .constraints
            .iter()
            .filter_map(|it| Some((it.breach(&document)?, it)));
        let Some((token, constraint)) = breaches.min_by_key(|it| it.0) else {
            return Ok(());
        };
        let is_of_token = |it: &Constraint| {
            matches!(
                it,
                Constraint::Compare(_) | Constraint::Each(..) | Constraint::Spelled(..)
            )
        };
        let found = match constraint.columns().into_iter().max() {
            Some(column) if is_of_token(constraint) => {
                format!("{} = {}", self.role(column).name, quoted(text.word(token)))
            }
            _ if matches!(constraint, Constraint::Distinct(_)) => {
                "a line that repeats an earlier one".into()
            }
            None => "none".into(),
            _ => "that the list which starts here is not so".into(),
        };
        Err(illegal(
            text.line_of(token),
            self.stated(constraint)
                .map_or("a case".into(), |it| format!("`{it}`")),
            found,
        ))
    }

    fn wanted(&self, wanted: Wanted) -> String {
        let (Wanted::Shape(id, _) | Wanted::Tag(id)) = wanted else {
            return "the end of the input".into();
        };
        let all = kinds(&self.format);
        let kinds = all
            .iter()
            .find(|it| it.iter().any(|kind| kind.1.id == id))
            .into_iter()
            .flatten();
        let meant = kinds.filter(|it| matches!(wanted, Wanted::Tag(_)) || it.1.id == id);
        let lines = meant.map(|(tag, shape)| {
            format!(
                "`{}`",
                format!(
                    "{tag} {}",
                    self.values(shape, usize::from(!tag.is_empty()), None)
                )
                .trim()
            )
        });
        let lines = Vec::from_iter(lines).join(" or ");
        match wanted {
            Wanted::Shape(_, Some(width)) => format!("{} ({lines})", plural(width as u64, "token")),
            _ => lines,
        }
    }
}

/// The shapes that each line of `items` may have, with their tags.
fn kinds(items: &[Item]) -> Vec<Vec<(String, Shape)>> {
    let own = items.iter().flat_map(|item| match item {
        Item::Line(shape) => vec![vec![(String::new(), shape.clone())]],
        Item::Choice(all) => vec![all.clone()],
        Item::Repeat(_, body) => kinds(body),
    });
    own.collect()
}
