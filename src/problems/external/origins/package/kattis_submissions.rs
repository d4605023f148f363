//! The submissions of a Kattis package, and what their folders and `submissions.yaml` expect.

use std::ops::RangeInclusive;
use std::path::Path;

use regex_lite::Regex;

use super::super::super::parts::{Entry, Package};
use super::kattis_programs::{Found, Programs, Told};
use super::reading::{bad_value, children, name_of};
use super::yaml::Yaml;
use crate::error::Result;
use crate::locale::message;
use crate::model::{Demand, Depth, Expectation, Suite, Verdict, Verdicts};

/// The format has no verdict of its own for memory or output, and its judges differ on the latter.
const WA: Verdicts = Verdicts::NONE
    .with(Verdict::WrongAnswer)
    .with(Verdict::OutputLimit);
const TLE: Verdicts = Verdicts::NONE.with(Verdict::TimeLimit);
const RTE: Verdicts = Verdicts::NONE
    .with(Verdict::RuntimeError)
    .with(Verdict::MemoryLimit)
    .with(Verdict::OutputLimit);
const PARTIAL: &str = "partially_accepted";
/// Any other key of `submissions.yaml` names tests.
const KEYS: &str = "language entrypoint authors model_solution permitted required score message \
    use_for_time_limit";

pub fn read(
    folder: &Path,
    is_legacy: bool,
    programs: &Programs,
    package: &mut Package,
) -> Result<()> {
    let folder = folder.join("submissions");
    let rules = Yaml::read(&folder.join("submissions.yaml"), programs.constants)?.pairs();
    let mut ranked = Vec::new();
    for path in children(&folder).iter().flat_map(|kind| children(kind)) {
        let label = name_of(&path.with_file_name(""));
        let name = format!("{label}/{}", name_of(&path));
        let own = Vec::from_iter(
            rules
                .iter()
                .filter(|(glob, _)| Glob::new(glob).takes(&name)),
        );
        let said = |key| own.iter().rev().find_map(|(_, rule)| rule.get(key).text());
        let told = Told {
            language: said("language"),
            entrypoint: said("entrypoint"),
        };
        let program = match programs.submission(&path, &told)? {
            Found::Program(program) => *program,
            Found::Unusable(why) => {
                package
                    .left_out
                    .push((path, message!("left-out-needs", why)));
                continue;
            }
            Found::NoProgram => continue,
        };
        let reader = Reader {
            suite: &package.suite,
            is_legacy,
        };
        let Some(expectation) = reader.expectation(&label, &own)? else {
            package
                .left_out
                .push((path, message!("left-out-no-verdict")));
            continue;
        };
        let is_model = said("model_solution").is_some_and(|word| word == "true");
        let is_interpreted = program
            .language(programs.languages)
            .is_some_and(|own| own.interpreted);
        let rank = (label != "accepted", label, !is_model, is_interpreted);
        ranked.push((
            rank,
            Entry {
                path,
                program,
                expectation,
            },
        ));
    }
    // The first accepted one makes the answers that are missing.
    ranked.sort_by(|a, b| a.0.cmp(&b.0));
    package
        .entries
        .extend(ranked.into_iter().map(|(_, entry)| entry));
    Ok(())
}

struct Reader<'a> {
    suite: &'a Suite,
    is_legacy: bool,
}

impl Reader<'_> {
    /// `None` where nothing says what it should get.
    fn expectation(&self, label: &str, rules: &[&(String, Yaml)]) -> Result<Option<Expectation>> {
        let mut expectation = Expectation::new(label, Vec::new());
        let mut of_folder = self.of_folder(label);
        if label == PARTIAL {
            expectation = Expectation::partial(label, self.suite);
        }
        for (glob, rule) in rules {
            // A folder's own name changes its usual demand. Any other glob adds one.
            let usual = of_folder.take_if(|_| glob == label);
            self.add(
                &mut expectation,
                usual.unwrap_or_else(|| Demand::free(self.suite.all())),
                rule,
            )?;
            for (tests, inner) in rule.pairs() {
                if !KEYS.split_whitespace().any(|key| key == tests) {
                    let glob = Glob::new(&tests);
                    let tests = self.suite.those(|test| glob.takes(&test.name));
                    self.add(&mut expectation, Demand::free(tests), &inner)?;
                }
            }
        }
        if let Some(demand) = of_folder {
            if self.sets_the_limit(&demand) && !rules.iter().any(|(_, rule)| opts_out(rule)) {
                expectation.timed.clone_from(&demand.tests);
            }
            expectation.demands.push(demand);
        }
        if expectation
            .demands
            .iter()
            .any(|demand| demand.score.is_some())
        {
            expectation.run_each_group(self.suite);
        }
        expectation.timed.sort_unstable();
        expectation.timed.dedup();
        Ok(Some(expectation).filter(|own| !own.demands.is_empty()))
    }

    fn of_folder(&self, label: &str) -> Option<Demand> {
        let (permitted, required) = match label {
            "accepted" => (Verdicts::PASSED, Verdicts::ANY),
            "wrong_answer" => (WA, WA),
            "time_limit_exceeded" if self.is_legacy => (TLE.or(WA), TLE),
            "time_limit_exceeded" => (TLE, TLE),
            "run_time_error" if self.is_legacy => (Verdicts::ANY, RTE),
            "run_time_error" => (RTE, RTE),
            "rejected" => (Verdicts::ANY, Verdicts::FAILED),
            "brute_force" => (TLE.or(RTE), TLE.or(RTE)),
            _ => return None,
        };
        let mut demand = Demand::new(self.suite.all(), permitted, required);
        if self.is_legacy {
            // Its judges stop at the first failure, so its packages were never held to more.
            demand.depth = Depth::NoFurther;
        }
        Some(demand)
    }

    fn sets_the_limit(&self, demand: &Demand) -> bool {
        if self.is_legacy {
            return demand.permitted == Verdicts::PASSED;
        }
        !demand.permitted.has(Verdict::TimeLimit)
    }

    /// Adds `demand`, as `rule` changes it, unless it then asks for nothing.
    fn add(&self, expectation: &mut Expectation, mut demand: Demand, rule: &Yaml) -> Result<()> {
        demand.permitted = verdicts(rule, "permitted")?.unwrap_or(demand.permitted);
        demand.required = verdicts(rule, "required")?.unwrap_or(demand.required);
        demand.message = rule.get("message").text().filter(|text| !text.is_empty());
        demand.score = score(rule)?;
        match rule.get("use_for_time_limit").text().as_deref() {
            Some("lower") => demand.permitted = demand.permitted.without(Verdict::TimeLimit),
            Some("upper") => demand.required = TLE,
            _ => {}
        }
        if demand.tests.is_empty() || demand == Demand::free(demand.tests.clone()) {
            return Ok(());
        }
        if demand.permitted != Verdicts::ANY || demand.message.is_some() {
            demand.depth = Depth::UntilTimeOut;
        }
        if self.sets_the_limit(&demand) && !opts_out(rule) {
            expectation.timed.extend(&demand.tests);
        }
        expectation.demands.push(demand);
        Ok(())
    }
}

fn opts_out(rule: &Yaml) -> bool {
    rule.get("use_for_time_limit").words() == ["false"]
}

fn verdicts(rule: &Yaml, key: &str) -> Result<Option<Verdicts>> {
    if !rule.get(key).is_given() {
        return Ok(None);
    }
    let mut all = Verdicts::NONE;
    for word in rule.get(key).words() {
        all = all.or(match word.as_str() {
            "AC" => Verdicts::PASSED,
            "WA" => WA,
            "TLE" => TLE,
            "RTE" => RTE,
            _ => return Err(bad_value(&rule.file, key)),
        });
    }
    Ok(Some(all))
}

fn score(rule: &Yaml) -> Result<Option<RangeInclusive<f64>>> {
    let numbers = rule
        .get("score")
        .words()
        .into_iter()
        .map(|word| word.parse());
    match numbers.collect::<Result<Vec<f64>, _>>().as_deref() {
        Ok([]) => Ok(None),
        Ok([exact]) => Ok(Some(*exact..=*exact)),
        Ok([least, most]) => Ok(Some(*least..=*most)),
        _ => Err(bad_value(&rule.file, "score")),
    }
}

/// The format's own kind, with `*` and `{a,b}`. One whose braces do not close takes nothing.
struct Glob(Option<Regex>);

impl Glob {
    fn new(glob: &str) -> Self {
        let (mut pattern, mut open_braces) = (String::new(), 0);
        for letter in glob.trim_end_matches('/').chars() {
            match letter {
                '*' => pattern += "[^/]*",
                '{' => {
                    open_braces += 1;
                    pattern += "(?:";
                }
                '}' if open_braces > 0 => {
                    open_braces -= 1;
                    pattern += ")";
                }
                ',' if open_braces > 0 => pattern += "|",
                _ => pattern += &regex_lite::escape(&letter.to_string()),
            }
        }
        Self(Regex::new(&format!("^{pattern}(?:/|$)")).ok())
    }

    /// Whether it takes `path`, or a folder above it.
    fn takes(&self, path: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|pattern| pattern.is_match(path))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_glob_takes_a_path_or_a_folder_above_it() {
        for (glob, is_taken) in [
            ("accepted", true),
            ("accepted/*", true),
            ("*/a.{py,cpp}", true),
            ("{accepted,rejected}/*.py", true),
            ("accept", false),
            ("*.py", false),
            ("accepted/a+py", false),
        ] {
            assert_eq!(
                super::Glob::new(glob).takes("accepted/a.py"),
                is_taken,
                "{glob}"
            );
        }
    }
}
