//! A Kattis package, in the legacy version or in 2025-09 and its drafts: `problem.yaml`, and the
//! validators. <https://www.kattis.com/problem-package-format/>

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::super::super::parts::{Convention, Facts, Inference, Package, PackageFormat};
use super::super::super::parts::{Part, Parts, Role};
use super::kattis_data::Data;
use super::kattis_programs::{Found, Programs};
use super::reading::{bad_value, children, malformed, time_limit, unsupported};
use super::yaml::{Constants, Yaml};
use super::{bapc_generators, kattis_submissions};
use crate::error::Result;
use crate::locale::{ToMessage, message};
use crate::model::ProblemWarning;
use crate::program::build::Languages;
use crate::text;

const USUAL_MEMORY_MIB: f64 = 2048.0;
const LEGACY_MULTIPLIER: f64 = 5.0;
const USUAL_MULTIPLIER: f64 = 2.0;
const VERSIONS: [&str; 3] = ["legacy", "2023-07", "2025-09"];

pub fn read(folder: &Path, languages: &Languages) -> Result<(Parts, Package)> {
    let problem = Yaml::read(&folder.join("problem.yaml"), &Constants::default())?;
    let version = problem.get("problem_format_version").text();
    let version = version.unwrap_or_else(|| VERSIONS[0].into());
    if !VERSIONS.iter().any(|known| version.starts_with(known)) {
        return Err(unsupported(
            &problem.file,
            message!("feature-version", version),
        ));
    }
    let is_legacy = version.starts_with(VERSIONS[0]);
    let kinds = [
        problem.get("type").words(),
        problem.get("validation").words(),
    ]
    .concat();
    let is = |kind: &str| kinds.iter().any(|own| own == kind);
    refuse_unsupported(folder, &problem, is)?;

    let constants = Constants::of(&problem);
    let programs = Programs {
        languages,
        constants: &constants,
    };
    let mut parts = Parts {
        facts: facts(folder, &problem)?,
        ..Parts::default()
    };
    parts.facts.is_scored = is("scoring");
    add_input_validators(folder, &programs, &mut parts)?;
    if is("custom") || !is_legacy {
        let role = if is("interactive") {
            Role::Interactor
        } else {
            Role::Checker
        };
        let is_needed = is("custom") || is("interactive");
        parts
            .list
            .extend(output_validator(folder, role, is_needed, &programs)?);
    }
    let mut package = Package::new(PackageFormat::Kattis);
    let data = Data {
        folder: folder.join("data"),
        is_legacy,
        constants: &constants,
        common_flags: problem.get("validator_flags").words(),
    };
    data.read(&mut package, &mut parts)?;
    kattis_submissions::read(folder, is_legacy, &programs, &mut package)?;
    bapc_generators::read(folder, &programs, &mut parts);
    if parts.facts.time.is_none() {
        package.inference = Some(inference(&problem.get("limits"), is_legacy)?);
    }
    Ok((parts, package))
}

fn refuse_unsupported(folder: &Path, problem: &Yaml, is: impl Fn(&str) -> bool) -> Result<()> {
    let features = [
        ("multi-pass", message!("feature-multi-pass")),
        ("submit-answer", message!("feature-submit-answer")),
        ("score", message!("feature-checkers-scores")),
    ];
    if let Some((_, what)) = features.iter().find(|(kind, _)| is(kind)) {
        return Err(unsupported(&problem.file, what));
    }
    let folders = [
        ("include", message!("feature-included-files")),
        ("static_validator", message!("feature-static-validator")),
    ];
    for (name, what) in folders {
        if !text::files_under(&folder.join(name)).is_empty() {
            return Err(unsupported(&folder.join(name), what));
        }
    }
    Ok(())
}

fn facts(folder: &Path, problem: &Yaml) -> Result<Facts> {
    let (name, limits) = (problem.get("name"), problem.get("limits"));
    let in_any_language = || name.pairs().first()?.1.text();
    let bytes = |mebibytes: f64| (mebibytes as u64) << 20;
    let time = match limits.positive("time_limit")? {
        Some(seconds) => Some(time_limit(seconds, &problem.file, "time_limit")?),
        None => domjudges_limit(folder)?,
    };
    Ok(Facts {
        title: name
            .text()
            .or(name.get("en").text())
            .or_else(in_any_language),
        time,
        memory_bytes: Some(bytes(
            limits.positive("memory")?.unwrap_or(USUAL_MEMORY_MIB),
        )),
        output_bytes: limits.positive("output")?.map(bytes),
        ..Facts::default()
    })
}

/// A legacy package cannot state a limit, so DOMjudge and BAPCtools keep it in a file of their own.
fn domjudges_limit(folder: &Path) -> Result<Option<Duration>> {
    const KEY: &str = "timelimit";
    let (alone, settings) = (
        folder.join(".timelimit"),
        folder.join("domjudge-problem.ini"),
    );
    let (file, value) = if alone.is_file() {
        (&alone, text::read_text(&alone)?)
    } else {
        let lines = text::read_text(&settings).unwrap_or_default();
        let mut pairs = lines.lines().filter_map(|line| line.split_once('='));
        let Some((_, value)) = pairs.find(|(key, _)| key.trim() == KEY) else {
            return Ok(None);
        };
        (&settings, value.to_owned())
    };
    let seconds = value.trim().trim_matches(['"', '\'']).parse();
    time_limit(seconds.map_err(|_| bad_value(file, KEY))?, file, KEY).map(Some)
}

fn inference(limits: &Yaml, is_legacy: bool) -> Result<Inference> {
    let stated = limits
        .get("time_multipliers")
        .positive("ac_to_time_limit")?;
    let usual = if is_legacy {
        LEGACY_MULTIPLIER
    } else {
        USUAL_MULTIPLIER
    };
    Ok(Inference {
        multiplier: stated
            .or(limits.positive("time_multiplier")?)
            .unwrap_or(usual),
        resolution: limits.positive("time_resolution")?.unwrap_or(1.0),
    })
}

fn by_kattis_rules(mut part: Part) -> Part {
    part.convention = Convention::Kattis;
    part
}

fn add_input_validators(folder: &Path, programs: &Programs, parts: &mut Parts) -> Result<()> {
    // An easy slip, since `output_validator` is right.
    let misnamed = folder.join("input_validator");
    if misnamed.is_dir() {
        parts.warnings.push(ProblemWarning::SetAside {
            part: misnamed.to_message(),
            flaw: message!("flaw-misnamed-folder"),
        });
    }
    for name in ["input_validators", "input_format_validators"] {
        for path in children(&folder.join(name)) {
            match programs.tool(Role::Validator, &path)? {
                Found::Program(part) => parts.list.push(by_kattis_rules(*part)),
                Found::Unusable(flaw) => {
                    let part = message!("part-name", noun = Role::Validator.row().noun, path);
                    let flaw = message!("flaw-cannot-run", why = flaw);
                    parts.warnings.push(ProblemWarning::SetAside { part, flaw });
                    parts.facts.has_lost_validator = true;
                }
                Found::NoProgram => {}
            }
        }
    }
    Ok(())
}

/// `output_validator/` is the program itself. In the legacy version and in drafts, a folder holds it.
fn output_validator(
    folder: &Path,
    role: Role,
    is_needed: bool,
    programs: &Programs,
) -> Result<Option<Part>> {
    let own = folder.join("output_validator");
    let mut paths: Vec<PathBuf> = children(&folder.join("output_validators"));
    if own.is_dir() {
        paths = vec![own];
    }
    let mut found = Vec::new();
    for path in paths {
        match programs.tool(role, &path)? {
            Found::Program(part) => found.push(by_kattis_rules(*part)),
            Found::Unusable(why) => return Err(unsupported(&path, why)),
            Found::NoProgram => {}
        }
    }
    match found.len() {
        0 if is_needed => Err(malformed(folder, message!("package-lacks-checker"))),
        0 | 1 => Ok(found.pop()),
        _ => Err(unsupported(folder, message!("feature-several-checkers"))),
    }
}
