//! The text of a program that holds many edits.

use std::fmt::Write;

use regex_lite::Regex;

use super::super::code::Code;
use super::super::dialect::Dialect;
use super::super::node::Kind;
use super::super::proposal::Edit;
use super::slots::{Shape, Slot};

/// What a line of the text is there for, and so what to give up if the compiler refuses it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Source,
    Slot(usize),
    /// By its number, from 1.
    Edit(usize),
}

#[derive(Default)]
pub struct Written {
    pub text: String,
    /// Of each line.
    owners: Vec<Owner>,
}

/// One slot, with its own number and its numbered edits.
pub struct Filled<'s> {
    pub number: usize,
    pub slot: &'s Slot,
    pub edits: Vec<(usize, &'s Edit)>,
}

impl Written {
    pub fn owner_of(&self, line: u32) -> Owner {
        let owner = self.owners.get((line as usize).wrapping_sub(1));
        owner.copied().unwrap_or(Owner::Source)
    }

    /// `text` on lines of its own.
    fn add(&mut self, owner: Owner, text: &str) {
        self.owners.extend(text.split('\n').map(|_| owner));
        self.text += text;
        self.text.push('\n');
    }

    fn add_slot(
        &mut self,
        code: &Code,
        Filled {
            number,
            slot,
            edits,
        }: &Filled,
    ) {
        let prefix = if code.dialect == Dialect::Java {
            "BanryeSwitch."
        } else {
            "banrye_"
        };
        let is_here = format!("{prefix}at({number}, {})", slot.line);
        let (own, original) = (Owner::Slot(*number), &code.text[slot.span.clone()]);
        // Any type that can be a condition becomes one and the same.
        let cast = if slot.shape == Shape::Condition {
            "!!"
        } else {
            ""
        };
        match (slot.shape, edits.is_empty()) {
            (Shape::Mark, _) => return self.add(own, &format!("{is_here};")),
            (Shape::Statement, true) => {
                return self.add(own, &format!("{{ {is_here}; {original} }}"));
            }
            (Shape::Condition, true) => {
                return self.add(own, &format!("{is_here} || ({original})"));
            }
            (Shape::Value, true) => return self.add(Owner::Source, original),
            (Shape::Statement, false) => {
                self.add(own, &format!("{{ if (!{is_here}) {{ {original} }}"))
            }
            (_, false) => self.add(own, &format!("(!{is_here} ? {cast}({original})")),
        }
        for (nth, (number, edit)) in edits.iter().enumerate() {
            let edited = edit.applied(&code.text, slot.span.clone());
            let is_chosen = format!("{prefix}edit == {number}");
            let choice = match (slot.shape, nth + 1 == edits.len()) {
                (Shape::Statement, false) => format!("else if ({is_chosen}) {{ {edited} }}"),
                (Shape::Statement, true) => format!("else {{ {edited} }} }}"),
                (_, false) => format!(": {is_chosen} ? {cast}({edited})"),
                (_, true) => format!(": {cast}({edited}))"),
            };
            self.add(Owner::Edit(*number), &choice);
        }
    }
}

/// In C, C++ or Java. `slots` are in the order of the text.
pub fn compiled(code: &Code, slots: &[Filled]) -> Written {
    let (mut written, mut done) = (Written::default(), 0);
    if code.dialect.is_c_or_cpp() {
        // A first header may be precompiled, and must then stay first.
        let first_header =
            Regex::new(r"\A(\s|//.*|/\*(?s:.)*?\*/)*# *include.*").expect("a valid pattern");
        done = first_header
            .find(&code.text)
            .map_or(0, |header| header.end());
        written.add(Owner::Source, &code.text[..done]);
        written.add(Owner::Source, include_str!("switch.h"));
    }
    for filled in slots {
        written.add(Owner::Source, &code.text[done..filled.slot.span.start]);
        written.add_slot(code, filled);
        done = filled.slot.span.end;
    }
    written.add(Owner::Source, &code.text[done..]);
    if code.dialect == Dialect::Java {
        written.add(Owner::Source, include_str!("BanryeSwitch.java"));
    }
    written
}

/// Python compiles in no time, so each run compiles its own text.
pub fn interpreted(code: &Code, edits: &[Edit]) -> String {
    // A string of JSON is one of Python too.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let mut text = format!(
        "{}\n\nbanrye_run({}, (\n",
        include_str!("switch.py"),
        quoted(&code.text)
    );
    for edit in edits {
        let line = edit.applied(&code.text, code.span_of_line(edit.line));
        writeln!(text, "({}, {}),", edit.line, quoted(&line)).expect("writing to a string");
    }
    text += "))\n";
    // These are never reached. They tell the fork server what to import beforehand.
    for import in code
        .nodes()
        .into_iter()
        .filter(|node| node.kind() == Kind::Import)
    {
        text += import.text();
        text.push('\n');
    }
    text
}
