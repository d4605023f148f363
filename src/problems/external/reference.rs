//! One of a problem's references. Each of its builds is made when it is first needed.

use std::sync::OnceLock;

use super::helper::{Helper, Role};
use super::layout::Layout;
use super::parts::Part;
use crate::error::{Error, Result};
use crate::model::{ProblemWarning, Program};
use crate::program::build::Builder;

pub struct Reference {
    part: Part,
    is_warm: bool,
    plain: OnceLock<Result<Helper>>,
    /// Built quickly, and built for a long input.
    checked: [OnceLock<Result<Option<Program>>>; 2],
    /// The first thing that was found amiss with it.
    pub warning: OnceLock<ProblemWarning>,
}

impl Reference {
    /// All from the first that builds on, and a warning for each before it.
    pub fn all(
        layout: &Layout,
        builder: &Builder,
        is_warm: bool,
    ) -> Result<(Vec<Self>, Vec<ProblemWarning>)> {
        let new = |part: &Part| Self {
            part: part.clone(),
            is_warm,
            plain: OnceLock::new(),
            checked: Default::default(),
            warning: OnceLock::new(),
        };
        let (mut all, mut warnings) = (
            Vec::from_iter(layout.references.iter().map(new)),
            Vec::new(),
        );
        while let Some(first) = all.first() {
            match (first.built(layout, builder), all.len()) {
                (Ok(_), _) => break,
                (Err(error), 1) => return Err(error),
                (Err(_), _) => _ = first.usable(layout, builder)?,
            }
            warnings.extend(all.remove(0).warning.take());
        }
        Ok((all, warnings))
    }

    fn built(&self, layout: &Layout, builder: &Builder) -> Result<&Helper> {
        let build = || Helper::build(Role::Reference, &self.part, layout, builder, self.is_warm);
        self.plain.get_or_init(build).as_ref().map_err(Error::clone)
    }

    /// `None`, and a warning, if it does not build.
    pub fn usable(&self, layout: &Layout, builder: &Builder) -> Result<Option<&Helper>> {
        match self.built(layout, builder) {
            Err(error @ (Error::Problem { .. } | Error::Usage(_))) => {
                _ = self.warning.set(ProblemWarning::UnusedReference(error));
                Ok(None)
            }
            built => built.map(Some),
        }
    }

    /// Of the first reference, or of one that was found usable.
    pub fn helper(&self) -> &Helper {
        self.plain
            .get()
            .and_then(|it| it.as_ref().ok())
            .expect("it was built")
    }

    pub fn checked(&self, builder: &Builder, is_optimized: bool) -> Result<Option<Program>> {
        let build = || {
            let built = self.helper().checked(builder, is_optimized)?;
            Ok(built
                .map_err(|warning| self.warning.set(warning))
                .unwrap_or_default())
        };
        self.checked[usize::from(is_optimized)]
            .get_or_init(build)
            .clone()
    }
}
