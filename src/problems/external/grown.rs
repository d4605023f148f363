//! The spec of a folder that has none, learnt from its own inputs and its validator.

use regex_lite::Regex;

use super::described::{Described, Source};
use super::helper::HelperRunner;
use super::layout::Layout;
use super::samples::Samples;
use crate::program::run::Start;
use crate::spec::{self, Hints, Learnt, Usual, Validator};
use crate::text;

pub struct Grown {
    pub described: Described,
    pub usual: Usual,
}

impl Grown {
    pub fn learn(layout: &Layout, mut validator: HelperRunner, samples: &Samples) -> Option<Self> {
        let source = text::read_text(&validator.helper.part.path).unwrap_or_default();
        let hints = Hints {
            constants: spec::constants(&source).into_iter().collect(),
            made_up: made_up_bounds(&source),
        };
        let Learnt { generator, usual } = Learnt::from(&samples.inputs, &hints, &mut validator)?;
        let described = Described::new(generator, layout, samples.inputs.clone(), Source::Learnt);
        Some(Self { described, usual })
    }
}

/// A validator that cannot run refuses everything here, and is reported where a case needs it.
impl Validator for HelperRunner<'_> {
    fn accepts(&mut self, input: &str) -> bool {
        (self.runner.run(Start::Warm, input, "")).is_ok_and(|it| it.ending.is_success())
    }

    fn refusal(&mut self, input: &str) -> Option<String> {
        match self.runner.run(Start::Cold, input, "") {
            Ok(outcome) => (!outcome.ending.is_success()).then_some(outcome.stderr),
            Err(_) => Some(String::new()),
        }
    }
}

/// Where a statement gives no bound, testcase.ac's validators set one after a `CHECK` comment.
fn made_up_bounds(source: &str) -> Vec<String> {
    let pattern = |text| Regex::new(text).expect("a valid pattern");
    let marked = pattern(r"// ?CHECK(.*(?:\n\s*//.*)*)\n([^;]*)");
    let lacks_bound = pattern(r"\bcap(s|ped)?\b|\b(no|not|omits)\b[^.;]*(bound|limit)");
    let marked = marked
        .captures_iter(source)
        .filter(|it| lacks_bound.is_match(&it[1]));
    marked.map(|it| it[2].trim().to_owned()).collect()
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
