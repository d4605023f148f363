//! The lines that are likeliest to be at fault.

use std::collections::{BTreeMap, BTreeSet};

use super::evidence::Evidence;
use super::rounds::Outcome;
use super::screen::{Screened, Standing};
use crate::engine::search::Suspect;
use crate::model::Ground;
use crate::program::edit::{Editable, Odds};

const MOST_SUSPECTS: usize = 5;
/// What each ground adds to a line's score. An edit that mends all that was tried adds about 1.
const OF_SUSPICION: f64 = 0.6;
const OF_A_CRASH: f64 = 0.25;
/// An edit counts this much less for each step of `Odds`.
const FADING: f64 = 0.95;
/// A line at fault can mostly be mended in part by many edits. All together add at most about this.
const OF_BREADTH: f64 = 0.25;
const FULL_BREADTH: f64 = 5.0;

#[derive(Default)]
struct Grounds {
    by_best_edit: f64,
    by_all_edits: f64,
    /// By how much more suspicious it is than a line that every run reaches.
    by_runs: f64,
    by_crash: f64,
}

/// The likeliest first. None if no line stands out. `crash` is where the program ended.
pub fn suspects(
    editable: &Editable,
    evidence: &Evidence,
    edited_lines: &BTreeSet<u32>,
    outcome: &Outcome,
    crash: Option<u32>,
) -> Vec<Suspect> {
    let mut lines = BTreeMap::<u32, Grounds>::new();
    let (suspicion, of_any) = (evidence.suspicion(), evidence.suspicion_of_any_line());
    for (line, own) in suspicion
        .iter()
        .filter(|(line, own)| **own > of_any && edited_lines.contains(line))
    {
        lines.entry(*line).or_default().by_runs = OF_SUSPICION * (own - of_any) / (1.0 - of_any);
    }
    for screened in &outcome.screened {
        let grounds = lines.entry(screened.edit.line).or_default();
        grounds.by_best_edit = grounds.by_best_edit.max(strength(screened));
        grounds.by_all_edits += strength(screened);
    }
    if let Some(line) = crash {
        lines.entry(line).or_default().by_crash = OF_A_CRASH;
    }
    let mut ranked = Vec::from_iter(lines);
    ranked.sort_by(|(_, a), (_, b)| b.score().total_cmp(&a.score()));
    let suspects = ranked.into_iter().filter_map(|(line, grounds)| {
        Some(Suspect {
            line,
            text: editable.line(line)?.to_owned(),
            ground: grounds.strongest(),
        })
    });
    suspects.take(MOST_SUSPECTS).collect()
}

fn strength(screened: &Screened) -> f64 {
    let of_standing = match screened.standing {
        Standing::MendsSome => 0.0,
        Standing::PassedTheSample => 0.1,
        Standing::PassedAllTests => 0.3,
        Standing::PassedSmallCases => 1.0,
        // No sum of other grounds comes near it.
        Standing::Unbroken => 100.0,
    };
    let steps = screened.edit.odds as i32 - Odds::VeryCommon as i32;
    (screened.mended.share() * screened.kept.share() + of_standing) * FADING.powi(steps)
}

impl Grounds {
    fn score(&self) -> f64 {
        let breadth = (self.by_all_edits / FULL_BREADTH).min(1.0).sqrt();
        self.by_best_edit + OF_BREADTH * breadth + self.by_runs + self.by_crash
    }

    fn strongest(&self) -> Ground {
        if self.by_best_edit >= self.by_runs.max(self.by_crash) {
            Ground::EditMends
        } else if self.by_runs >= self.by_crash {
            Ground::RunWhenFailing
        } else {
            Ground::CrashesHere
        }
    }
}
