//! The keys that name the parts of a problem and its comparison. They stand at the top, or under a problem.

use serde::Deserialize;

use crate::model::Comparison;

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
pub struct Keys<'t> {
    pub spec: &'t Option<String>,
    /// The samples, the validator, the checker and the interactor.
    pub paths: [&'t Option<std::path::PathBuf>; 4],
    /// The generators and the references.
    pub lists: [&'t Option<OneOrMany>; 2],
    pub comparison: Comparison,
}

/// Declares a table with those keys besides its own. serde's `flatten` would lose the line of a
/// misspelt key, and the list of the right ones.
macro_rules! table {
    ($(#[$outer:meta])* $visibility:vis struct $name:ident { $($own:tt)* }) => {
        $(#[$outer])*
        $visibility struct $name {
            $($own)*
            spec: Option<String>,
            samples: Option<std::path::PathBuf>,
            #[serde(rename = "gen")]
            generators: Option<$crate::cli::config::parts::OneOrMany>,
            reference: Option<$crate::cli::config::parts::OneOrMany>,
            validator: Option<std::path::PathBuf>,
            checker: Option<std::path::PathBuf>,
            interactor: Option<std::path::PathBuf>,
            compare: Option<$crate::model::Rule>,
            ignore_case: Option<bool>,
            tolerance: Option<$crate::model::Tolerance>,
        }

        impl $name {
            fn keys(&self) -> $crate::cli::config::parts::Keys<'_> {
                $crate::cli::config::parts::Keys {
                    spec: &self.spec,
                    paths: [&self.samples, &self.validator, &self.checker, &self.interactor],
                    lists: [&self.generators, &self.reference],
                    comparison: $crate::model::Comparison {
                        rule: self.compare,
                        ignore_case: self.ignore_case,
                        tolerance: self.tolerance.map(Into::into),
                    },
                }
            }
        }
    };
}
