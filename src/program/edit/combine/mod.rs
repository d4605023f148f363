//! Many edits in one program, so that they cost one compile.
//!
//! Its last argument is `EDIT:SLOT:MILLISECONDS`: which edit to make, where that is, and after how
//! much time to end. Edit 0 is the program as it was. Edit -1 is that too, but prints a mark, the
//! number of a line between the bytes 1 and 2, for each line that it reaches.

mod slots;
mod write;

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::code::Code;
use super::dialect::Dialect;
use super::proposal::Edit;
use crate::error::Result;
use crate::model::SEED;
use crate::program::build::{CompileError, Runnable};
use slots::{Shape, Slot};
use write::{Filled, Owner};

/// Each failed compile takes out what the compiler has named.
const MOST_COMPILES: usize = 7;
/// gcc names an unknown function only once, so after this many the less likely half goes too.
const PATIENT_COMPILES: usize = 3;
/// A Java method holds at most 64 kB of code, and most edits are in `main`.
const MOST_EDITS: usize = 400;
const MOST_BYTES: usize = 40_000;
/// Slots are numbered from 1.
const NO_SLOT: usize = 0;

pub struct Combiner {
    slots: Vec<Slot>,
    /// The numbers of those that the compiler does not take, as in a `constexpr` function.
    refused: Mutex<BTreeSet<usize>>,
}

pub struct Combined {
    pub runnable: Runnable,
    pub edits: Vec<Edit>,
    /// Of each edit.
    slots: Vec<usize>,
}

/// What one run of a [`Combined`] does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Unedited,
    Traced,
    /// By its position in `edits`.
    Edit(usize),
}

/// Builds a text as the program was built.
pub type Compile<'c> = &'c dyn Fn(String) -> Result<Result<Runnable, CompileError>>;

impl Combined {
    pub fn argument(&self, choice: Choice, time: Duration) -> String {
        let milliseconds = time.as_millis().clamp(1, i32::MAX as u128);
        match choice {
            Choice::Unedited => format!("0:{NO_SLOT}:{milliseconds}"),
            Choice::Traced => format!("-1:{NO_SLOT}:{milliseconds}"),
            Choice::Edit(at) => format!("{}:{}:{milliseconds}", at + 1, self.slots[at]),
        }
    }
}

/// The lines that a traced run has marked in its `output`.
pub fn marked_lines(output: &[u8]) -> BTreeSet<u32> {
    let marks = output.split(|byte| *byte == 1).skip(1);
    let digits = marks.filter_map(|rest| rest.split(|byte| *byte == 2).next());
    digits
        .filter_map(|digits| str::from_utf8(digits).ok()?.parse().ok())
        .collect()
}

impl Combiner {
    pub fn new(code: &Code) -> Self {
        Self {
            slots: slots::slots(code),
            refused: Mutex::default(),
        }
    }

    /// Those of a compiled program at which a traced run leaves a mark.
    pub fn marked_lines(&self) -> BTreeSet<u32> {
        let refused = self.refused();
        let marking = (1..)
            .zip(&self.slots)
            .filter(|(number, slot)| slot.shape != Shape::Value && !refused.contains(number));
        marking.map(|(_, slot)| slot.line).collect()
    }

    /// An edit of a type or of an array's size needs a build of its own.
    pub fn takes(&self, code: &Code, edit: &Edit) -> bool {
        code.dialect == Dialect::Python || self.slot_of(edit).is_some()
    }

    /// How many of the first of `edits` fit into one program: at least one.
    pub fn room_for<'e>(&self, edits: impl IntoIterator<Item = &'e Edit>) -> usize {
        let mut bytes = 0;
        let fitting = edits.into_iter().take(MOST_EDITS).take_while(|edit| {
            let has_room = bytes < MOST_BYTES;
            bytes += self
                .slot_of(edit)
                .map_or(0, |number| self.slots[number - 1].span.len());
            has_room
        });
        fitting.count()
    }

    /// Without the edits that do not compile. `None` if the program does not, even without those.
    pub fn combine(
        &self,
        code: &Code,
        mut edits: Vec<Edit>,
        compile: Compile,
    ) -> Result<Option<Combined>> {
        if code.dialect == Dialect::Python {
            let built = compile(write::interpreted(code, &edits))?;
            return Ok(built.ok().map(|runnable| self.combined(runnable, edits)));
        }
        for attempt in 1..=MOST_COMPILES {
            edits.retain(|edit| self.takes(code, edit));
            let written = write::compiled(code, &self.filled(&edits));
            let error = match compile(written.text.clone())? {
                Ok(runnable) => return Ok(Some(self.combined(runnable, edits))),
                Err(error) => error,
            };
            tracing::info!("{} edits in one program: {}", edits.len(), error.message);
            let named = Vec::from_iter(error.lines.iter().map(|line| written.owner_of(*line)));
            if !self.give_up(&named, &mut edits) {
                break;
            }
            if attempt > PATIENT_COMPILES {
                edits.truncate(edits.len() / 2);
            }
        }
        Ok(None)
    }

    /// Takes out what is likeliest to blame for errors at the `named` places, if anything is.
    fn give_up(&self, named: &[Owner], edits: &mut Vec<Edit>) -> bool {
        let (before, mut numbers) = (edits.len(), 1..);
        let slots_with_edits =
            BTreeSet::from_iter(edits.iter().filter_map(|edit| self.slot_of(edit)));
        edits.retain(|_| {
            numbers
                .next()
                .is_some_and(|number| !named.contains(&Owner::Edit(number)))
        });
        if edits.len() < before {
            return true;
        }
        let slots = named.iter().filter_map(|owner| match owner {
            Owner::Slot(number) => Some(*number),
            _ => None,
        });
        let (filled, empty): (Vec<usize>, Vec<usize>) =
            slots.partition(|number| slots_with_edits.contains(number));
        if edits.iter().any(|edit| edit.changes_flow) && filled.is_empty() {
            edits.retain(|edit| !edit.changes_flow);
            return true;
        }
        edits.retain(|edit| {
            self.slot_of(edit)
                .is_some_and(|slot| !filled.contains(&slot))
        });
        self.refused().extend(&empty);
        if filled.is_empty() && empty.is_empty() {
            // The linker names no line, and nor does Java for a method that has grown too long.
            edits.truncate(before / 2);
            return before > 0;
        }
        true
    }

    fn filled<'s>(&'s self, edits: &'s [Edit]) -> Vec<Filled<'s>> {
        let refused = self.refused();
        let taken = (1..)
            .zip(&self.slots)
            .filter(|(number, _)| !refused.contains(number));
        let filled = taken.map(|(number, slot)| Filled {
            number,
            slot,
            edits: (1..)
                .zip(edits)
                .filter(|(_, edit)| slot.holds(&edit.span))
                .collect(),
        });
        filled.collect()
    }

    fn combined(&self, mut runnable: Runnable, edits: Vec<Edit>) -> Combined {
        runnable.program = runnable.program.with_arguments(&[SEED]);
        let slot = |edit: &Edit| self.slots.iter().position(|slot| slot.holds(&edit.span));
        Combined {
            slots: edits
                .iter()
                .map(|edit| slot(edit).map_or(NO_SLOT, |at| at + 1))
                .collect(),
            runnable,
            edits,
        }
    }

    fn slot_of(&self, edit: &Edit) -> Option<usize> {
        let number = 1 + self.slots.iter().position(|slot| slot.holds(&edit.span))?;
        Some(number).filter(|number| !self.refused().contains(number))
    }

    fn refused(&self) -> MutexGuard<'_, BTreeSet<usize>> {
        self.refused.lock().expect("no holder panics")
    }
}
