//! A setter's package. Each format has its reader, and all give the same [`Parts`].

mod bapc_generators;
mod kattis;
mod kattis_data;
mod kattis_programs;
mod kattis_submissions;
mod library_checker;
mod polygon;
mod reading;
mod yaml;

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;

use super::super::parts::{PackageFormat, Parts, Role};
use super::folder::has_own_reference_or_spec;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::model::{ProblemWarning, Verdicts};
use crate::program::build::Languages;

pub use kattis_programs::judges_python;

/// As in `2020/final/day1/problem`.
const DEEPEST_PACKAGE: usize = 4;

/// `None` unless `folder` is a package. Other tools name their files alike, so one more must be there.
pub fn format_of(folder: &Path) -> Option<PackageFormat> {
    let is_its_format = |format: &PackageFormat| {
        let companions: &[&str] = match format {
            PackageFormat::Kattis => &["data", "submissions"],
            PackageFormat::Polygon => &["files", "solutions", "tests"],
            PackageFormat::LibraryChecker => &["gen", "sol"],
        };
        folder.join(format.file_name()).is_file()
            && companions.iter().any(|name| folder.join(name).is_dir())
    };
    let format = PackageFormat::ALL.into_iter().find(is_its_format)?;
    Some(format).filter(|_| !has_own_reference_or_spec(folder))
}

/// The package that `file` lies in.
pub fn around(file: &Path) -> Option<PathBuf> {
    let is_package = |folder: &&Path| format_of(folder).is_some();
    let written = file.ancestors().skip(1).find(is_package);
    match written {
        Some(folder) if folder.as_os_str().is_empty() => Some(".".into()),
        Some(folder) => Some(folder.to_owned()),
        None => Some(
            std::path::absolute(file)
                .ok()?
                .ancestors()
                .find(is_package)?
                .into(),
        ),
    }
}

/// `folder` itself if it is a package, and otherwise those in it, in order.
pub fn packages_in(folder: &Path) -> Vec<PathBuf> {
    if format_of(folder).is_some() {
        return vec![folder.to_owned()];
    }
    let mut walk = WalkBuilder::new(folder);
    walk.max_depth(Some(DEEPEST_PACKAGE));
    walk.require_git(false).sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| {
        let is_in_package = entry.path().parent().and_then(format_of).is_some();
        entry.path().is_dir() && !is_in_package
    });
    let folders = walk.build().flatten().map(|entry| entry.into_path());
    let packages = folders.filter(|folder| format_of(folder).is_some());
    let plain = |folder: PathBuf| {
        folder
            .strip_prefix(".")
            .map_or(folder.clone(), Path::to_owned)
    };
    packages.map(plain).collect()
}

pub fn read(
    folder: &Path,
    format: PackageFormat,
    group: Option<&str>,
    languages: &Languages,
) -> Result<Parts> {
    let (mut parts, mut package) = match format {
        PackageFormat::Kattis => kattis::read(folder, languages)?,
        PackageFormat::Polygon => polygon::read(folder, languages)?,
        PackageFormat::LibraryChecker => library_checker::read(folder)?,
    };
    if package.files.is_empty() {
        return Err(Error::Usage(message!("package-has-no-tests", folder)));
    }
    package.find_twins();
    if let Some(name) = group {
        package.choose_group(name)?;
    }
    if package.suite.secret().is_empty() {
        parts.warnings.push(ProblemWarning::NoSecretTests);
        for entry in &mut package.entries {
            for demand in &mut entry.expectation.demands {
                demand.required = Verdicts::ANY;
            }
        }
    }
    let judging = &package.files[package.model_test()].arguments;
    parts.facts.comparison = judging.comparison;
    parts.facts.has_allowances = Some(false);
    for part in &mut parts.list {
        if matches!(part.role, Role::Checker | Role::Interactor) {
            part.arguments.clone_from(&judging.checker);
        }
    }
    let all = package.suite.all();
    let accepted = (package.entries.iter()).filter(|entry| entry.expectation.must_pass(&all));
    parts
        .list
        .extend(accepted.map(|entry| entry.program.clone()));
    parts.package = Some(package);
    Ok(parts)
}
