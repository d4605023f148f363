//! `banrye doctor`

use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::cli::context::Context;
use crate::error::{Result, Status};
use crate::program::build::{Builder, Language};
use crate::text::printable_line;

/// Show the toolchains found, and how to install those that are missing
#[derive(Debug, clap::Args)]
pub struct Args {}

#[derive(Serialize)]
struct Checkup<'a> {
    id: &'a str,
    name: &'a str,
    extensions: &'a [String],
    path: Option<String>,
    version: Option<String>,
    minimum_version: Option<&'a str>,
    /// What is wrong, and what to do.
    problem: Option<String>,
}

pub fn run(context: &Context) -> Result<Status> {
    let builder = context.builder()?;
    let languages: Vec<&Language> = builder.languages.all().collect();
    let checkups: Vec<Checkup> = languages
        .par_iter()
        .map(|language| examine(builder, language))
        .collect();
    let line = |checkup: &Checkup| {
        let found = checkup
            .path
            .as_ref()
            .map(|path| format!("{:9} {path}", checkup.version.as_deref().unwrap_or("")));
        format!(
            "{:8} {:9} {}",
            checkup.id,
            checkup.name,
            checkup.problem.clone().or(found).unwrap_or_default()
        )
    };
    let cache = builder.cache_folder().display().to_string();
    let settings = context
        .config
        .file
        .as_ref()
        .map(|file| file.display().to_string());
    let ending = [
        String::new(),
        format!("Build cache: {cache}"),
        format!(
            "Settings: {}",
            settings.as_deref().unwrap_or("no banrye.toml")
        ),
    ];
    let text: String = checkups
        .iter()
        .map(line)
        .chain(ending)
        .map(|line| printable_line(&line) + "\n")
        .collect();
    context.print(
        &json!({ "format": 1, "languages": checkups, "cache": cache, "settings": settings }),
        &text,
    )?;
    Ok(Status::Success)
}

fn examine<'a>(builder: &Builder, language: &'a Language) -> Checkup<'a> {
    let toolchain = builder.toolchain(language);
    let tool = toolchain
        .as_ref()
        .ok()
        .and_then(|toolchain| toolchain.compiler.as_ref().or(toolchain.runtime.as_ref()));
    let version = toolchain
        .clone()
        .and_then(|toolchain| toolchain.version(language));
    Checkup {
        id: &language.id,
        name: &language.name,
        extensions: &language.extensions,
        path: tool.map(|path| path.display().to_string()),
        version: version.clone().ok().flatten(),
        minimum_version: language.minimum_version.as_deref(),
        problem: version
            .and_then(|version| language.check_version(version.as_deref()))
            .err()
            .map(|error| error.to_string()),
    }
}
