//! The YAML files of a Kattis package. Versions and tools differ in their keys, so none is refused
//! for being unknown.

use std::path::{Path, PathBuf};

use serde_norway::Value;

use super::reading::{bad_value, malformed};
use crate::error::Result;
use crate::text;

/// A value, with the file that an error in it names.
#[derive(Debug, Clone)]
pub struct Yaml {
    pub file: PathBuf,
    pub value: Value,
}

/// `{{name}}` and the like, each with the text that it stands for.
#[derive(Debug, Clone, Default)]
pub struct Constants(Vec<(String, String)>);

impl Constants {
    pub fn of(problem: &Yaml) -> Self {
        let mut all = Vec::new();
        for (name, own) in problem.get("constants").pairs() {
            let mut variants = own.pairs();
            if variants.is_empty() {
                variants.push(("value".into(), own));
            }
            for (variant, value) in variants {
                let value = value.text().unwrap_or_default();
                if variant == "value" {
                    all.push((["{{", &name, "}}"].concat(), value.clone()));
                }
                all.push((["{{", &name, ".", &variant, "}}"].concat(), value));
            }
        }
        Self(all)
    }

    pub fn fill_in(&self, text: &str) -> String {
        let replace = |text: String, (name, value): &(String, String)| text.replace(name, value);
        self.0.iter().fold(text.to_owned(), replace)
    }
}

impl Yaml {
    /// A file that is not there is an empty one.
    pub fn read(file: &Path, constants: &Constants) -> Result<Self> {
        let mut value = Value::Null;
        if file.is_file() {
            let text = constants.fill_in(&text::read_text(file)?);
            let wrong = |cause: serde_norway::Error| malformed(file, cause.to_string());
            value = serde_norway::from_str(&text).map_err(wrong)?;
            value.apply_merge().map_err(wrong)?;
        }
        let file = file.to_owned();
        Ok(Self { file, value })
    }

    fn child(&self, value: &Value) -> Self {
        Self {
            file: self.file.clone(),
            value: value.clone(),
        }
    }

    /// Null if there is no such key.
    pub fn get(&self, key: &str) -> Self {
        self.child(&self.value[key])
    }

    pub fn is_given(&self) -> bool {
        !self.value.is_null()
    }

    pub fn pairs(&self) -> Vec<(String, Self)> {
        let pairs = self.value.as_mapping().into_iter().flatten();
        let pair = |(key, value)| {
            (
                self.child(key).text().unwrap_or_default(),
                self.child(value),
            )
        };
        pairs.map(pair).collect()
    }

    pub fn items(&self) -> Vec<Self> {
        let items = self.value.as_sequence().into_iter().flatten();
        items.map(|item| self.child(item)).collect()
    }

    /// Of a string, a number or a truth value.
    pub fn text(&self) -> Option<String> {
        match &self.value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            Value::Bool(truth) => Some(truth.to_string()),
            _ => None,
        }
    }

    /// The items of a list, or the words of a string.
    pub fn words(&self) -> Vec<String> {
        match self.text() {
            Some(line) => line.split_whitespace().map(str::to_owned).collect(),
            None => self.items().iter().filter_map(Self::text).collect(),
        }
    }

    pub fn number(&self) -> Option<f64> {
        self.text()?
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
    }

    /// The value of `key`, if it has one.
    pub fn positive(&self, key: &str) -> Result<Option<f64>> {
        let own = self.get(key);
        match own.number() {
            Some(number) if number > 0.0 && number < u32::MAX.into() => Ok(Some(number)),
            _ if own.is_given() => Err(bad_value(&self.file, key)),
            _ => Ok(None),
        }
    }
}
