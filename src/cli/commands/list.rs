//! `banrye list`

use serde_json::json;

use crate::cli::context::Context;
use crate::error::{Result, Status};
use crate::problems::catalog::{self, ALIASES};
use crate::problems::external::Purpose;
use crate::text;

/// List the built-in problems, or one problem, with their families of cases
#[derive(Debug, clap::Args)]
pub struct Args {
    /// A number, name, address or folder
    problem: Option<String>,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    let problems = match &args.problem {
        Some(name) => vec![
            context
                .open_for(&context.catalog.locate(name)?, Purpose::Describe)?
                .problem,
        ],
        None => catalog::built_in(),
    };
    let (mut records, mut lines) = (Vec::new(), Vec::new());
    let mut shown = Vec::new();
    for problem in &problems {
        let (about, families) = (problem.about(), problem.families());
        let limits = about.limits;
        let aliases: Vec<&str> = ALIASES
            .iter()
            .filter(|(_, id)| *id == about.id)
            .map(|(alias, _)| *alias)
            .collect();
        let names = [about.id]
            .into_iter()
            .chain(aliases.iter().copied())
            .collect::<Vec<_>>()
            .join(", ");
        lines.push(format!(
            "{names}: {} ({}, {})",
            about.title,
            text::duration(limits.time),
            text::bytes(limits.memory_bytes)
        ));
        if families == shown {
            lines.push("  the same families".into());
        } else {
            lines.extend(
                families
                    .iter()
                    .map(|family| format!("  {:18} {}", family.name, family.description)),
            );
        }
        records.push(json!({
            "id": about.id,
            "aliases": aliases,
            "title": about.title,
            "time_limit_seconds": limits.time.as_secs_f64(),
            "memory_limit_bytes": limits.memory_bytes,
            "families": families,
        }));
        shown = families;
    }
    if args.problem.is_none() {
        lines.extend([
            String::new(),
            "Any problem folder works too: see `banrye new`, and --library for over 7,000 more."
                .into(),
        ]);
    }
    let text: String = lines
        .iter()
        .map(|line| text::printable_line(line) + "\n")
        .collect();
    context.print(&json!({ "format": 1, "problems": records }), &text)?;
    Ok(Status::Success)
}
