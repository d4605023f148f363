//! The tests of a Kattis package, with the settings that each inherits from the folders above it.

use std::path::{Path, PathBuf};

use super::super::super::parts::{Arguments, Input, Package, Parts, Role, TestFiles};
use super::reading::{bad_value, children, has_extension, name_of, unsupported};
use super::yaml::{Constants, Yaml};
use crate::error::Result;
use crate::locale::message;
use crate::model::{Comparison, Group, ProblemWarning, Rule, SplitTolerance};

/// Drafts have the one name with the other's keys.
const SETTINGS_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const OF_INPUT_VALIDATORS: [&str; 2] = ["input_validator_flags", "input_validator_args"];
const OF_OUTPUT_VALIDATOR: [&str; 2] = ["output_validator_flags", "output_validator_args"];
const USUAL_POINTS: f64 = 100.0;
/// A link to a folder above it would never end.
const DEEPEST: usize = 16;

pub struct Data<'a> {
    pub folder: PathBuf,
    pub is_legacy: bool,
    pub constants: &'a Constants,
    /// The legacy `validator_flags`, which come before a group's own.
    pub common_flags: Vec<String>,
}

/// The files that speak of one folder or test, the outermost first.
#[derive(Clone, Default)]
struct Settings(Vec<Yaml>);

impl Settings {
    fn get(&self, keys: &[&str]) -> Option<Yaml> {
        let values = (self.0.iter().rev()).flat_map(|file| keys.iter().map(|key| file.get(key)));
        values.into_iter().find(Yaml::is_given)
    }

    fn words(&self, keys: &[&str]) -> Vec<String> {
        self.get(keys).map_or(Vec::new(), |value| value.words())
    }
}

struct Found {
    input: PathBuf,
    group: Group,
    settings: Settings,
}

impl Data<'_> {
    /// `parts` has the validators already.
    pub fn read(&self, package: &mut Package, parts: &mut Parts) -> Result<()> {
        let top = self.within(&self.folder, &Settings::default())?;
        let mut found = Vec::new();
        for name in ["sample", "secret"] {
            self.walk(&self.folder.join(name), &top, None, &mut found)?;
        }
        for Found {
            input,
            mut group,
            mut settings,
        } in found
        {
            let answer = input.with_extension("ans");
            if !input.exists() {
                parts.warnings.push(ProblemWarning::BrokenLink(input));
                continue;
            }
            group.counts_each_test &= parts.facts.is_scored;
            let name = input
                .strip_prefix(&self.folder)
                .unwrap_or(&input)
                .with_extension("");
            let of_folder = self.arguments(&settings, parts)?;
            settings
                .0
                .push(Yaml::read(&input.with_extension("yaml"), self.constants)?);
            let arguments = self.arguments(&settings, parts)?;
            let files = TestFiles {
                has_own_arguments: arguments != of_folder,
                arguments,
                answer: answer.is_file().then_some(answer),
                input: Input::File(input),
            };
            package.add_test(name.display().to_string(), &group, files);
        }
        let secret = self.folder.join("secret");
        for folder in children(&secret)
            .iter()
            .filter(|folder| has_settings(folder))
        {
            if package
                .suite
                .groups
                .iter()
                .all(|group| group.name != name_of(folder))
            {
                let settings = self.within(folder, &self.within(&secret, &top)?)?;
                package.empty_groups.push(self.arguments(&settings, parts)?);
            }
        }
        let mut pairs = package.files.windows(2);
        if parts.has(Role::Interactor)
            && pairs.any(|pair| pair[0].arguments.checker != pair[1].arguments.checker)
        {
            return Err(unsupported(
                &self.folder,
                message!("feature-interactor-arguments"),
            ));
        }
        Ok(())
    }

    fn within(&self, folder: &Path, above: &Settings) -> Result<Settings> {
        let mut settings = above.clone();
        for name in SETTINGS_FILES {
            settings
                .0
                .push(Yaml::read(&folder.join(name), self.constants)?);
        }
        Ok(settings)
    }

    /// `subtask` is the folder in `secret` that this one lies in.
    fn walk(
        &self,
        folder: &Path,
        above: &Settings,
        subtask: Option<&Group>,
        found: &mut Vec<Found>,
    ) -> Result<()> {
        let settings = self.within(folder, above)?;
        let group = subtask
            .cloned()
            .unwrap_or_else(|| self.group(folder, &settings));
        let mut paths = children(folder);
        paths.retain(|path| path.is_dir() || has_extension(path, "in"));
        paths.sort_by_key(|path| name_of(path).trim_end_matches(".in").to_owned());
        for path in paths {
            if path.is_dir() && has_extension(&path, "files") {
                return Err(unsupported(&path, message!("feature-test-files")));
            } else if !path.is_dir() {
                let (group, settings) = (group.clone(), settings.clone());
                found.push(Found {
                    input: path,
                    group,
                    settings,
                });
            } else if settings.0.len() < DEEPEST * SETTINGS_FILES.len() {
                let is_subtask = folder == self.folder.join("secret") && has_settings(&path);
                self.walk(&path, &settings, (!is_subtask).then_some(&group), found)?;
            }
        }
        Ok(())
    }

    fn group(&self, folder: &Path, settings: &Settings) -> Group {
        let name = name_of(folder);
        let is_top = folder.parent() == Some(&self.folder);
        let own = Settings(settings.0[settings.0.len() - SETTINGS_FILES.len()..].to_vec());
        let has = |words: &[String], word: &str| words.iter().any(|own| own == word);
        let counts_each_test = if self.is_legacy {
            let flags = settings.words(&["grader_flags"]);
            !has(&flags, "min") && !has(&flags, "max")
        } else {
            let aggregation = own.words(&["score_aggregation"]);
            has(&aggregation, "sum") || is_top && aggregation.is_empty()
        };
        let needs = own.words(&["require_pass"]);
        let points = own.get(&["max_score"]).map(|points| points.number());
        Group {
            is_sample: is_top && name == "sample",
            points: points.unwrap_or((is_top && name == "secret").then_some(USUAL_POINTS)),
            counts_each_test,
            needs: Vec::from_iter(
                needs
                    .iter()
                    .map(|name| name.trim_start_matches("secret/").into()),
            ),
            name,
        }
    }

    fn arguments(&self, settings: &Settings, parts: &Parts) -> Result<Arguments> {
        if let Some(grading) = settings
            .get(&["grading"])
            .filter(|own| own.words() == ["custom"])
        {
            return Err(unsupported(&grading.file, message!("feature-grader")));
        }
        if let Some(own) = settings
            .get(&["args"])
            .filter(|own| !own.words().is_empty())
        {
            return Err(unsupported(
                &own.file,
                message!("feature-submission-arguments"),
            ));
        }
        let mut arguments = Arguments::default();
        if let Some(given) = settings.get(&OF_INPUT_VALIDATORS) {
            // The format gives a Checktestdata file no arguments.
            for validator in parts
                .all(Role::Validator)
                .filter(|own| !has_extension(&own.path, "ctd"))
            {
                let words = words_for(&given, &validator.path);
                arguments.validators.insert(validator.path.clone(), words);
            }
        }
        let given = settings.get(&OF_OUTPUT_VALIDATOR);
        let own = given
            .iter()
            .flat_map(|given| [given.words(), given.get("flags").words()].concat());
        let words = Vec::from_iter(self.common_flags.iter().cloned().chain(own));
        if parts.has(Role::Checker) || parts.has(Role::Interactor) {
            arguments.checker = words;
        } else {
            let file = given.map_or(self.folder.with_file_name("problem.yaml"), |own| own.file);
            arguments.comparison = comparison(&words).map_err(|word| bad_value(&file, word))?;
        }
        Ok(arguments)
    }
}

fn has_settings(folder: &Path) -> bool {
    SETTINGS_FILES
        .iter()
        .any(|name| folder.join(name).is_file())
}

/// `given` is for all validators, or is a map by their names, or has a `name` and `flags`.
fn words_for(given: &Yaml, validator: &Path) -> Vec<String> {
    let is_its_folder = |path: &&Path| {
        path.parent()
            .is_some_and(|above| name_of(above).ends_with("_validators"))
    };
    let program = validator
        .ancestors()
        .find(is_its_folder)
        .unwrap_or(validator);
    let names = [name_of(program), name_of(&program.with_extension(""))];
    if given
        .get("name")
        .text()
        .is_some_and(|name| names.contains(&name))
    {
        return given.get("flags").words();
    }
    let own = given
        .pairs()
        .into_iter()
        .find(|(name, _)| names.contains(name));
    own.map_or_else(|| given.words(), |(_, words)| words.words())
}

/// That of the default output validator. `Err` holds the flag that is wrong.
fn comparison(flags: &[String]) -> Result<Comparison, &str> {
    let mut comparison = Comparison {
        ignore_case: Some(true),
        ..Comparison::by(Rule::Tokens)
    };
    let mut words = flags.iter().map(String::as_str);
    while let Some(flag) = words.next() {
        let (is_absolute, is_relative) = match flag {
            "case_sensitive" => {
                comparison.ignore_case = Some(false);
                continue;
            }
            "space_change_sensitive" => {
                comparison.rule = Some(Rule::Exact);
                continue;
            }
            "float_absolute_tolerance" => (true, false),
            "float_relative_tolerance" => (false, true),
            "float_tolerance" => (true, true),
            _ => return Err(flag),
        };
        let error = words
            .next()
            .and_then(|word| word.parse().ok())
            .ok_or(flag)?;
        let tolerance = comparison
            .split_tolerance
            .get_or_insert(SplitTolerance::default());
        if is_absolute {
            tolerance.absolute = error;
        }
        if is_relative {
            tolerance.relative = error;
        }
    }
    Ok(comparison)
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_flag_of_the_default_validator_does_what_the_format_says() {
        for (flags, answer, output, is_right) in [
            ("", "Yes 1\n", " yes\n\n1", true),
            ("", "0.5\n", "0.50\n", false),
            ("case_sensitive", "Yes\n", "yes\n", false),
            ("space_change_sensitive", "a b\n", "A b\n", true),
            ("space_change_sensitive", "a b\n", "a b \n", false),
            (
                "float_absolute_tolerance 0.1",
                "1000\n",
                "1.00005e3\n",
                true,
            ),
            ("float_absolute_tolerance 0.1", "1000\n", "1001\n", false),
            ("float_relative_tolerance 0.1", "1000\n", "1099\n", true),
            ("float_relative_tolerance 0.1", "0.01\n", "0.02\n", false),
            ("float_tolerance 0.1", "0.01 1000\n", "0.1 1099\n", true),
            ("float_tolerance 0.1", "1\n", "one\n", false),
        ] {
            let words = Vec::from_iter(flags.split_whitespace().map(String::from));
            let judgement = super::comparison(&words)
                .unwrap()
                .judge(answer, output.as_bytes());
            assert_eq!(judgement.is_accepted(), is_right, "{flags}: {output:?}");
        }
        assert!(super::comparison(&["float_tolerance".into()]).is_err());
    }
}
