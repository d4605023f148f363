//! At which sizes a program fails, and whether its numbers are too high or too low.

use std::collections::BTreeMap;

use super::Probe;
use crate::model::Problem;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Survey {
    pub too_high: u64,
    pub too_low: u64,
    /// From small to large.
    pub bands: Vec<Band>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Band {
    /// The least and the most units of the inputs tried.
    pub from: u64,
    pub to: u64,
    pub tried: u64,
    pub failed: u64,
}

impl Survey {
    pub(super) fn of(problem: &dyn Problem, probes: &[Probe]) -> Self {
        let mut survey = Self::default();
        let mut bands = BTreeMap::new();
        for probe in probes {
            let units = problem.size(&probe.case.input).units;
            let empty = Band {
                from: units,
                to: units,
                tried: 0,
                failed: 0,
            };
            let band = bands
                .entry(
                    problem
                        .about()
                        .scale
                        .bands
                        .partition_point(|&end| end < units),
                )
                .or_insert(empty);
            (band.from, band.to) = (band.from.min(units), band.to.max(units));
            band.tried += 1;
            band.failed += u64::from(probe.failed);
            // Where a checker decides, the reference's number is only one right answer.
            let counts = probe.failed && !problem.about().has_checker;
            let number = |text: &str| text.trim().parse::<f64>().ok().filter(|_| counts);
            if let (Some(printed), Some(expected)) = (
                probe.printed.as_deref().and_then(number),
                number(probe.case.expected()),
            ) {
                survey.too_high += u64::from(printed > expected);
                survey.too_low += u64::from(printed < expected);
            }
        }
        survey.bands = bands.into_values().collect();
        survey
    }
}
