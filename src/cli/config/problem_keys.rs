//! The keys that name the parts of a problem and its comparison. They stand at the top, or under a problem.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::de::{DeTable, Error};

use crate::model::{Comparison, Tolerance};
use crate::problems::external::Role;

const COMPARE: &str = "compare";
const IGNORE_CASE: &str = "ignore-case";
const TOLERANCE: &str = "tolerance";

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, expecting = "a text, or a list of texts")]
pub enum OneOrMany {
    One(String),
    Many(Vec<String>),
}

impl OneOrMany {
    pub fn all(&self) -> &[String] {
        match self {
            Self::One(one) => std::slice::from_ref(one),
            Self::Many(all) => all,
        }
    }
}

/// The values of those keys in one table.
#[derive(Debug, Default)]
pub struct ProblemKeys {
    pub parts: Vec<(Role, String)>,
    pub comparison: Comparison,
}

impl ProblemKeys {
    /// Takes them out of `table`, and leaves its other keys to a struct of its own. serde's `flatten`
    /// would lose the line of a misspelt key.
    pub fn take_from(table: &mut DeTable) -> Result<Self, Error> {
        let mut parts = Vec::new();
        for (role, option) in Role::options() {
            let values = if role.row().is_plural {
                take(table, option.name)?
            } else {
                take(table, option.name)?.map(OneOrMany::One)
            };
            parts.extend(
                values
                    .iter()
                    .flat_map(OneOrMany::all)
                    .map(|value| (role, value.clone())),
            );
        }
        let comparison = Comparison {
            rule: take(table, COMPARE)?,
            ignore_case: take(table, IGNORE_CASE)?,
            tolerance: take::<Tolerance>(table, TOLERANCE)?.map(Into::into),
            split_tolerance: None,
        };
        Ok(Self { parts, comparison })
    }

    /// As serde lists the keys that it expects.
    pub fn names() -> String {
        let of_parts = Role::options().map(|(_, option)| option.name);
        let names = of_parts.chain([COMPARE, IGNORE_CASE, TOLERANCE]);
        Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ")
    }
}

fn take<'t, T: Deserialize<'t>>(table: &mut DeTable<'t>, key: &str) -> Result<Option<T>, Error> {
    let value = table.remove(key);
    value
        .map(|value| T::deserialize(value.into_deserializer()))
        .transpose()
}
