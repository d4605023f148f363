//! The seeded commands of BAPCtools' `generators.yaml`, each as a generator of new inputs.

use std::path::Path;

use regex_lite::Regex;

use super::super::super::parts::{Part, Parts, Role};
use super::kattis_programs::{Found, Programs};
use super::reading::{MOST_GENERATORS, declared};
use super::yaml::Yaml;
use crate::error::Result;
use crate::model::{ProblemWarning, SEED};
use crate::program::run::is_executable;

/// No verdict on the tests depends on that file, so a fault in it is only a warning.
pub fn read(folder: &Path, programs: &Programs, parts: &mut Parts) {
    match generators(&folder.join("generators"), programs) {
        Ok(generators) => parts.list.extend(generators),
        Err(error) => parts.warnings.push(ProblemWarning::UnreadFile(error)),
    }
}

fn generators(folder: &Path, programs: &Programs) -> Result<Vec<Part>> {
    let rules = Yaml::read(&folder.join("generators.yaml"), programs.constants)?;
    let mut commands = Vec::new();
    for (name, rule) in named(&rules.get("data")) {
        // The others hold tests that are meant to be invalid.
        if name == "sample" || name == "secret" {
            collect(&rule, &mut commands);
        }
    }
    let mut found = Vec::new();
    for command in &commands {
        let words = seeded_words(command).unwrap_or_default();
        let Some((name, arguments)) = words.split_first() else {
            continue;
        };
        let path = folder.join(name);
        let mut part = match programs.tool(Role::Generator, &path)? {
            Found::Program(part) if path.exists() => *part,
            _ if is_executable(&path) => declared(Role::Generator, path),
            _ => continue,
        };
        part.arguments = arguments.to_vec();
        if !found.contains(&part) {
            found.push(part);
        }
    }
    // Tests mostly go from small to large, and all kinds are wanted.
    let step = found.len().div_ceil(MOST_GENERATORS).max(1);
    Ok(found.into_iter().step_by(step).collect())
}

/// The tests and groups of a `data` key, which is a map or a list of maps.
fn named(data: &Yaml) -> Vec<(String, Yaml)> {
    let numbered = data.items().into_iter().flat_map(|item| item.pairs());
    data.pairs().into_iter().chain(numbered).collect()
}

fn collect(rule: &Yaml, commands: &mut Vec<String>) {
    commands.extend(rule.text().or(rule.get("generate").text()));
    for (_, inner) in named(&rule.get("data")) {
        collect(&inner, commands);
    }
}

/// `None` for a command that has no seed, or that writes files or counts its tests.
fn seeded_words(command: &str) -> Option<Vec<String>> {
    let seed = Regex::new(r"\{seed(?::\d+)?\}").expect("a valid pattern");
    if !seed.is_match(command) || command.contains("{name}") || command.contains("{count}") {
        return None;
    }
    shlex::split(&seed.replace_all(command, SEED))
}
