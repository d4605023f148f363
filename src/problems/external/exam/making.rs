//! The inputs and answers that a package leaves to its programs. They are kept in the cache.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::super::parts::{Input, Package, Role, TestFiles};
use super::super::programs::Helper;
use crate::error::Result;
use crate::locale::message;
use crate::model::{Start, interrupt};
use crate::program::build::{Builder, stamp};
use crate::program::run::Runner;
use crate::text;

/// As far as `helpers` has the programs for it.
pub fn make_missing_tests(
    package: &mut Package,
    helpers: &[Helper],
    builder: &Builder,
) -> Result<()> {
    let in_role = |role| {
        helpers
            .iter()
            .filter(move |helper| helper.part.role == role)
    };
    let is_interactive = in_role(Role::Interactor).next().is_some();
    let reference = in_role(Role::Reference).next().filter(|_| !is_interactive);
    let make = |(files, name): (&mut TestFiles, &String)| {
        interrupt::check()?;
        if let Input::Printed {
            generator,
            arguments,
        } = &files.input
            && let Some(own) =
                in_role(Role::SingleGenerator).find(|own| own.part.path == *generator)
        {
            files.input = Input::File(output(own, arguments, None, name, builder)?);
        }
        if let (Some(input), None, Some(reference)) = (files.input_file(), &files.answer, reference)
        {
            files.answer = Some(output(reference, &[], Some(input), name, builder)?);
        }
        Ok(())
    };
    let names = package.suite.tests.par_iter().map(|test| &test.name);
    package
        .files
        .par_iter_mut()
        .zip(names)
        .with_max_len(1)
        .try_for_each(make)
}

/// A file with what `helper` prints for the test called `name`.
fn output(
    helper: &Helper,
    arguments: &[String],
    input: Option<&Path>,
    name: &str,
    builder: &Builder,
) -> Result<PathBuf> {
    let key = (
        &helper.fingerprint,
        arguments,
        input.map(|file| stamp(file).ok()),
    );
    builder.data_file(key, || {
        let input = input.map(text::read_text).transpose()?;
        let mut runner = Runner::new(helper.program.clone().with_arguments(arguments));
        let outcome = runner.run(Start::Cold, input.as_deref().unwrap_or_default(), "")?;
        helper.printed(outcome, Some(message!("on-test", name)), None)
    })
}
