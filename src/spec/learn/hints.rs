//! What a validator's source gives away, and all that is known of testcase.ac's habits in theirs.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::complaint::Complaint;
use crate::spec::constants::literals;
use crate::spec::definition::{Kind, Role, Spec};
use crate::spec::math::Number;

/// What testcase.ac's validators put on a number of cases that a statement leaves open.
const LIBRARY_CAP: i64 = 100_000;

#[derive(Debug, Default)]
pub struct Hints {
    pub(super) literals: BTreeSet<Number>,
    /// The statements whose bounds are its author's own, and not the problem's.
    made_up: Vec<String>,
    is_in_library: bool,
    /// It is a setter's, and meant to check all that the statement promises.
    pub checks_all: bool,
}

impl Hints {
    pub fn of(source: &str, is_in_library: bool) -> Self {
        Self {
            literals: literals(source),
            made_up: made_up_bounds(source),
            is_in_library,
            checks_all: false,
        }
    }

    /// Whether the bound on `role` is its validator's own, where the statement has none.
    pub(super) fn is_made_up(
        &self,
        spec: &Spec,
        role: &Role,
        complaint: Option<&Complaint>,
    ) -> bool {
        let name = complaint.and_then(|complaint| complaint.name.as_ref());
        let quoted = name
            .into_iter()
            .flat_map(|name| [format!("\"{name}\""), format!("\"{name}_")]);
        let is_marked = quoted
            .into_iter()
            .any(|own| self.made_up.iter().any(|marked| marked.contains(&own)));
        let is_first_count = spec.format.position(role.column()) == 0 && role.kind == Kind::Count;
        let counts_cases = spec.counts_cases(role)
            || is_first_count && name.is_some_and(|name| name.starts_with(['t', 'T']));
        let has_usual_cap = complaint.is_some_and(|complaint| {
            self.is_in_library && complaint.range.high == LIBRARY_CAP.into()
        });
        is_marked || counts_cases && (has_usual_cap || self.has_made_up_bounds())
    }

    pub(super) fn has_made_up_bounds(&self) -> bool {
        !self.made_up.is_empty()
    }

    /// Whether a validator that takes so many cases has no real bound on them.
    pub(super) fn leaves_cases_open(&self, most: &Number) -> bool {
        self.is_in_library && *most >= LIBRARY_CAP.into()
    }
}

/// Where a statement gives no bound, testcase.ac's validators set one after a `CHECK` comment.
fn made_up_bounds(source: &str) -> Vec<String> {
    let pattern = |text| Regex::new(text).expect("a valid pattern");
    let marked = pattern(r"// ?CHECK(.*(?:\n\s*//.*)*)\n([^;]*)");
    let lacks_bound = pattern(r"\bcap(s|ped)?\b|\b(no|not|omits)\b[^.;]*(bound|limit)");
    let marked = marked
        .captures_iter(source)
        .filter(|found| lacks_bound.is_match(&found[1]));
    marked.map(|found| found[2].trim().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_check_comment_on_a_missing_bound_marks_its_statement() {
        let source = "// CHECK: the statement gives no\n  // upper bound for T.\n  t = readInt(1, 9, \"T\");\n\
                      // CHECK: one language says N < 10.\n  n = readInt(1, 9, \"N\");\n\
                      // There is no bound on M.\n  m = readInt(1, 9, \"M\");";
        assert_eq!(super::made_up_bounds(source), ["t = readInt(1, 9, \"T\")"]);
    }
}
