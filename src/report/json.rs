//! Reports as JSON, out and in.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::stored::{FORMAT, Report};
use crate::error::{Error, Result};
use crate::text;

#[derive(Serialize, Deserialize)]
struct Several {
    format: u64,
    reports: Vec<Report>,
}

pub fn render(reports: &[Report]) -> String {
    match reports {
        [report] => to_text(report),
        _ => to_text(&Several {
            format: FORMAT,
            reports: reports.to_vec(),
        }),
    }
}

/// JSON that is also safe on a terminal and in a CI log: serde leaves DEL, the C1 controls and
/// GitHub's `##[` as they are, and all of them can stand only inside strings.
pub fn to_text(value: &impl Serialize) -> String {
    let json = serde_json::to_string_pretty(value)
        .expect("plain data")
        .replace("##[", "##\\u005b");
    let mut text = String::with_capacity(json.len() + 1);
    for character in json.chars().chain(['\n']) {
        match character {
            '\u{7f}'..='\u{9f}' => text += &format!("\\u{:04x}", u32::from(character)),
            _ => text.push(character),
        }
    }
    text
}

pub fn read(path: &Path) -> Result<Vec<Report>> {
    let name = path.display();
    let not_a_report = |cause| {
        Error::usage(format!(
            "{name} is not a whole banrye report ({cause}). Make it with `banrye check … --json > FILE`"
        ))
    };
    let value: Value = serde_json::from_str(&text::read_text(path)?).map_err(not_a_report)?;
    if let Some(format) = value["format"].as_u64().filter(|&format| format > FORMAT) {
        return Err(Error::usage(format!(
            "{name} is in report format {format}, and this banrye reads up to {FORMAT}. Upgrade banrye"
        )));
    }
    let reports = match value.get("reports") {
        Some(_) => serde_json::from_value(value).map(|several: Several| several.reports),
        None => serde_json::from_value(value).map(|report| vec![report]),
    };
    reports.map_err(not_a_report)
}
