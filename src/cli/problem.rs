//! Which problem is meant: by a word, or by the parts that are named.

use super::context::Context;
use crate::error::{Error, Result};
use crate::locale::message;
use crate::problems::catalog::Located;
use crate::problems::external::{Parts, Recipe};

/// The problem called `name`, with the parts that are `named` and those of `banrye.toml`.
pub fn by_name(context: &Context, name: &str, named: &Parts) -> Result<Located> {
    let located = context
        .catalog
        .locate(name)
        .or_else(|error| context.config.defined(name).ok_or(error));
    with_parts(context, located?, named)
}

/// The problem that only parts make. It may have none.
pub fn by_parts(context: &Context, named: &Parts) -> Result<Located> {
    with_parts(context, Recipe::default().into(), named)
}

fn with_parts(context: &Context, mut located: Located, named: &Parts) -> Result<Located> {
    let listed = context.config.parts(&located, &context.catalog)?;
    match &mut located {
        Located::External(recipe) => recipe.parts = named.clone().or(listed),
        Located::BuiltIn(_) if named.group.is_some() => {
            return Err(Error::Usage(message!("group-needs-package")));
        }
        Located::BuiltIn(id) if !named.is_empty() => {
            return Err(Error::Usage(message!("built-in-takes-no-parts", id = *id)));
        }
        Located::BuiltIn(_) => {}
    }
    Ok(located)
}
