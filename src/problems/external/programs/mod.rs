//! A problem's own programs, built, and how each is called.

mod checker;
mod files;
mod flaw;
mod generator;
mod helper;
mod interactor;
mod reference;
mod validation;
mod validator;
mod variety;

pub use checker::{Checker, Ruling, lacks_answer};
pub use flaw::{Flaw, problems_fault};
pub use generator::{Generator, run_with_seed, seed};
pub use helper::{Helper, HelperRunner, LONG_BYTES, Traits};
pub use interactor::{Interactor, Round};
pub use reference::Reference;
pub use validation::{Validation, arguments_of};
pub use validator::Validator;
pub use variety::Variety;

use super::parts::Role;

/// Those that have passed their trials.
#[derive(Default)]
pub struct Programs {
    pub generators: Vec<Generator>,
    pub singles: Vec<Helper>,
    /// The first answers. The others must agree before anyone is accused.
    pub references: Vec<Reference>,
    pub validators: Vec<Helper>,
    pub checker: Option<Helper>,
    pub interactor: Option<Helper>,
}

impl Programs {
    pub fn add(&mut self, helper: Helper) {
        match helper.part.role {
            Role::Generator => self.generators.push(Generator::new(helper)),
            Role::SingleGenerator => self.singles.push(helper),
            Role::Reference => self.references.push(Reference::new(helper)),
            // Of several that lie in a folder or beside a solution, one is meant.
            Role::Validator if helper.part.is_declared() || self.validators.is_empty() => {
                self.validators.push(helper);
            }
            Role::Validator => {}
            Role::Checker => _ = self.checker.get_or_insert(helper),
            Role::Interactor => _ = self.interactor.get_or_insert(helper),
            Role::Spec | Role::Samples => unreachable!("they are read, and never built"),
        }
    }
}
