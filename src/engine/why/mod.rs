//! From a counterexample to the line at fault: try small edits, the likeliest first, and try as hard
//! to break each one that passes. Failing that, rank the lines.

mod challenge;
mod evidence;
mod rank;
mod rounds;
mod screen;
mod small_cases;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use crate::engine::event::{Event, Observer};
use crate::engine::judge::Judge;
use crate::engine::search::{Blame, Judged, Settings};
use crate::error::Result;
use crate::model::{NoEdit, Verdict};
use crate::program::build::Builder;
use crate::program::edit::{Clues, Editable};
use challenge::Challenger;
use evidence::Evidence;
use rounds::Rounds;

pub struct Why<'a, 'p> {
    pub judge: &'a Judge<'p>,
    pub builder: &'a Builder,
    /// Those of the search that found the counterexample.
    pub settings: &'a Settings,
    /// No edit is tried after this long. A search that is to break one may go on.
    pub time: Duration,
    pub observer: &'a Observer<'a>,
}

impl Why<'_, '_> {
    /// Adds the suspects and the edit to `judged`, if it has a counterexample.
    pub fn explain(&self, judged: &mut Judged) -> Result<()> {
        let deadline = Instant::now() + self.time;
        let (Ok(runnable), Some(found)) = (&judged.submission.built, &judged.counterexample) else {
            return Ok(());
        };
        let editable = match Editable::open(self.builder, runnable) {
            Ok(_) if judged.verdict == Verdict::Flaky => Err(NoEdit::Flaky),
            Ok(_) if judged.verdict == Verdict::Disputed => Err(NoEdit::Disputed),
            opened => opened.map_err(NoEdit::Uneditable),
        };
        let editable = match editable {
            Ok(editable) => editable,
            Err(no_edit) => {
                judged.blame = Some(Blame {
                    suspects: Vec::new(),
                    no_edit: Some(no_edit),
                });
                return Ok(());
            }
        };
        (self.observer)(Event::Tracing);
        let mut evidence =
            Evidence::gather(self.judge, &editable, runnable, found, &self.settings.plan)?;
        let cases = Vec::from_iter(evidence.tests.iter().map(|test| &test.case));
        let edits = editable.edits(&Clues::of(&cases), evidence.tests[0].lines.as_ref());
        let edited_lines = BTreeSet::from_iter(edits.iter().map(|edit| edit.line));
        let challenger = Challenger::new(self.judge, &editable, judged, self.settings);
        let rounds = Rounds::new(&challenger, &mut evidence, deadline, self.observer);
        let outcome = rounds.run(edits)?;
        judged.blame = Some(Blame {
            suspects: rank::suspects(&editable, &evidence, &edited_lines, &outcome, judged.line),
            no_edit: outcome.mended.as_ref().err().copied(),
        });
        judged.diagnoses.extend(outcome.mended);
        Ok(())
    }
}
