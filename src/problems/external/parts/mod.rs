//! What a problem is made of, as plain data. Every origin gives [`Parts`], and they merge.

mod facts;
mod package;
mod part;
mod role;
mod test;

use std::path::PathBuf;

pub use facts::Facts;
pub use package::{
    Arguments, Entry, Inference, Input, Package, PackageFormat, TestFiles, ValidatorArguments,
};
pub use part::{Certainty, Convention, Part};
pub use role::{Purpose, ROLES, Role};
pub use test::{Saved, Test};

use crate::model::ProblemWarning;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Parts {
    pub list: Vec<Part>,
    pub facts: Facts,
    /// Numbers and words for a spec to try, beside those of the reference.
    pub constants: Option<Vec<String>>,
    pub package: Option<Package>,
    /// The one subtask of a package that is meant.
    pub group: Option<String>,
    /// What their origins passed over.
    pub warnings: Vec<ProblemWarning>,
}

impl Parts {
    pub fn of(list: Vec<Part>) -> Self {
        Self {
            list,
            ..Self::default()
        }
    }

    /// Each role goes to whichever is surer of its parts for it, and to `self` in a tie.
    pub fn or(mut self, other: Self) -> Self {
        for row in &ROLES {
            let certainty = |parts: &Self| parts.first(row.role).map(|part| part.certainty);
            if certainty(&other) > certainty(&self) {
                self.list.retain(|part| part.role != row.role);
                self.list.extend(other.all(row.role).cloned());
            }
        }
        self.list.sort_by_key(|part| part.role);
        self.warnings.extend(other.warnings);
        Self {
            facts: self.facts.or(other.facts),
            constants: self.constants.or(other.constants),
            package: self.package.or(other.package),
            group: self.group.or(other.group),
            ..self
        }
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = &Part> {
        self.list.iter().filter(move |part| part.role == role)
    }

    pub fn first(&self, role: Role) -> Option<&Part> {
        self.all(role).next()
    }

    pub fn has(&self, role: Role) -> bool {
        self.first(role).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.constants.is_none() && self.group.is_none()
    }

    pub fn has_inputs(&self) -> bool {
        self.list.iter().any(|part| part.role.gives_inputs())
    }

    /// Whether it has a program that says what is right.
    pub fn has_judge(&self) -> bool {
        let judges = [Role::Reference, Role::Checker, Role::Interactor];
        judges.into_iter().any(|role| self.has(role))
    }

    pub fn programs(&self) -> impl Iterator<Item = &Part> {
        self.list.iter().filter(|part| part.role.is_program())
    }

    /// The files and folders that they are.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.list
            .iter()
            .flat_map(|part| [&part.path].into_iter().chain(&part.answer))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_role_goes_to_the_surer_origin_and_to_the_first_in_a_tie() {
        let parts = |all: &[(Role, &str, Certainty)]| {
            let part = |&(role, path, certainty): &(Role, &str, Certainty)| {
                Part::new(role, path, certainty)
            };
            Parts::of(all.iter().map(part).collect())
        };
        let first = parts(&[
            (Role::Checker, "found", Certainty::Found),
            (Role::Reference, "option", Certainty::Named),
        ]);
        let second = parts(&[
            (Role::Checker, "named", Certainty::Named),
            (Role::Reference, "key", Certainty::Named),
            (Role::Generator, "one", Certainty::InFolder),
            (Role::Generator, "two", Certainty::InFolder),
        ]);
        let merged = Vec::from_iter(first.or(second).list.iter().map(Part::value));
        assert_eq!(merged, ["one", "two", "option", "named"]);
    }
}
