//! The problem that a file solves, from a number in its name or in a folder's above it.

use std::path::Path;

use regex_lite::Regex;

use crate::error::{Error, Result};
use crate::problems::catalog::Catalog;

/// The nearest name with a number decides, unless it or the folder above it says something else too.
pub fn infer_problem(file: &Path, catalog: &Catalog) -> Result<String> {
    let whole = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let mut names = whole
        .iter()
        .rev()
        .map(|name| numbers(&name.to_string_lossy()))
        .skip_while(Vec::is_empty);
    let mut found = names.next().unwrap_or_default();
    found.extend(
        names
            .next()
            .unwrap_or_default()
            .into_iter()
            .filter(|number| catalog.knows(number)),
    );
    found.sort();
    found.dedup();
    let name = file.display();
    match found.as_slice() {
        [number] => Ok(number.clone()),
        [] => Err(Error::usage(format!(
            "which problem does {name} solve? Its path has no problem number: name the problem first, as in `banrye check 1726 {name}`"
        ))),
        several => Err(Error::usage(format!(
            "which problem does {name} solve: {}? Name it first, as in `banrye check {} {name}`, or set `problem` in banrye.toml",
            several.join(" or "),
            several[0]
        ))),
    }
}

/// Problem numbers run from 1000 and have at most five digits. One after `BOJ` outranks the others.
fn numbers(name: &str) -> Vec<String> {
    let pattern =
        Regex::new(r"(?i)((?:boj|baekjoon|백준)[\s_.-]*)?(\d+)").expect("a valid pattern");
    let numbers = pattern.captures_iter(name).filter_map(|found| {
        let number = found[2]
            .parse::<u32>()
            .ok()
            .filter(|number| (1000..100_000).contains(number) && found[2].len() <= 5)?;
        Some((found.get(1).is_some(), number.to_string()))
    });
    let numbers: Vec<(bool, String)> = numbers.collect();
    let any_marked = numbers.iter().any(|(marked, _)| *marked);
    numbers
        .into_iter()
        .filter(|(marked, _)| *marked == any_marked)
        .map(|(_, number)| number)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn infer(path: &str) -> Result<String> {
        infer_problem(Path::new(path), &Catalog::default())
    }

    #[test]
    fn the_nearest_number_names_the_problem() {
        for path in [
            "/a/BOJ1726.java",
            "/a/1726_로봇.py",
            "/백준/Gold/1726. 로봇/로봇.cc",
            "/2024/1726/wrong/v2.c",
            "/a/boj_1726_2024.py",
            "/1726/01726-20240131.py",
        ] {
            assert_eq!(infer(path).unwrap(), "1726", "{path}");
        }
    }

    #[test]
    fn an_ambiguous_name_gets_a_question() {
        for path in [
            "/a/1726_20419.py",
            "/20419/1726.py",
            "/1726/1753.py",
            "/a/main.py",
        ] {
            assert!(
                infer(path)
                    .unwrap_err()
                    .to_string()
                    .starts_with("which problem"),
                "{path}"
            );
        }
    }
}
