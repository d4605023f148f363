//! A built program whose source can be edited and built again. The user's file is never written.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::code::Code;
use super::combine::{Combined, Combiner};
use super::dialect::Dialect;
use super::node::{Kind, Node};
use super::proposal::Edit;
use super::propose::{self, Clues};
use crate::error::Result;
use crate::model::{Change, Uneditable};
use crate::program::build::{Builder, Rebuild, Recipe, Runnable};

/// It keeps the slots within what `switch.h` has room for.
const LONGEST_SOURCE: usize = 512 << 10;

pub struct Editable<'b> {
    builder: &'b Builder,
    recipe: &'b Recipe,
    /// Of the copy that was built, whose lines are those of the user's file unless one was repaired.
    code: Code,
    saved: Arc<str>,
    combiner: Combiner,
}

impl<'b> Editable<'b> {
    /// Whether its language can be edited.
    pub fn knows(runnable: &Runnable) -> bool {
        dialect_of(runnable).is_some()
    }

    pub fn open(builder: &'b Builder, runnable: &'b Runnable) -> Result<Self, Uneditable> {
        let (Some(recipe), Some(dialect)) = (&runnable.recipe, dialect_of(runnable)) else {
            return Err(Uneditable::Language);
        };
        if recipe.built_text().len() > LONGEST_SOURCE {
            return Err(Uneditable::TooLong {
                most_bytes: LONGEST_SOURCE,
            });
        }
        let code = Code::parse(recipe.built_text(), dialect);
        let is_understood = |node: &Node| {
            matches!(
                node.kind(),
                Kind::Action | Kind::If | Kind::For | Kind::While
            ) && !node.has_error()
        };
        if let Some(line) = code
            .first_unread_line()
            .filter(|_| !code.nodes().iter().any(is_understood))
        {
            return Err(Uneditable::Unread { line });
        }
        Ok(Self {
            builder,
            recipe,
            saved: recipe.saved_text().into(),
            combiner: Combiner::new(&code),
            code,
        })
    }

    /// The first that the parser did not understand, and which so has no edits.
    pub fn unread_line(&self) -> Option<u32> {
        self.code.first_unread_line()
    }

    /// Of the user's file.
    pub fn line(&self, line: u32) -> Option<&str> {
        self.saved.lines().nth((line as usize).checked_sub(1)?)
    }

    /// The commonest kinds first, and none in a statement that is known not to be `reached`.
    pub fn edits(&self, clues: &Clues, reached: Option<&BTreeSet<u32>>) -> Vec<Edit> {
        let marked = self.combiner.marked_lines();
        let gate_of = |node: Node| {
            let statement = [node]
                .into_iter()
                .chain(node.ancestors())
                .find(|outer| outer.is_statement())?;
            Some(statement.line())
                .filter(|line| self.code.dialect == Dialect::Python || marked.contains(line))
        };
        let mut edits = propose::edits(&self.code, clues, gate_of, reached);
        let saved_lines = Vec::from_iter(self.saved.lines());
        edits.retain(|edit| {
            saved_lines.get(edit.line as usize - 1) == Some(&self.code.line(edit.line))
        });
        edits
    }

    pub fn change(&self, edit: &Edit) -> Change {
        let after = edit.applied(&self.code.text, self.code.span_of_line(edit.line));
        Change::new(self.saved.clone(), edit.line, after)
    }

    pub fn can_combine(&self, edit: &Edit) -> bool {
        self.combiner.takes(&self.code, edit)
    }

    /// How many of the first of `edits` fit into one program.
    pub fn room_for<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>) -> usize {
        self.combiner.room_for(edits)
    }

    /// One program with those of `edits` that compile. With none, it can still be traced.
    pub fn combine(&self, edits: Vec<Edit>) -> Result<Option<Combined>> {
        let compile = |text| self.builder.rebuild(self.recipe, text, Rebuild::Quickly);
        self.combiner.combine(&self.code, edits, &compile)
    }

    /// The program with this one edit; `None` if it does not compile.
    pub fn build(&self, edit: &Edit, how: Rebuild) -> Result<Option<Runnable>> {
        let text = edit.applied(&self.code.text, 0..self.code.text.len());
        Ok(self.builder.rebuild(self.recipe, text, how)?.ok())
    }
}

fn dialect_of(runnable: &Runnable) -> Option<Dialect> {
    Dialect::of(runnable.recipe.as_ref()?.syntax()?)
}
