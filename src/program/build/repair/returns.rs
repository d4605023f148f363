//! A function that can fall off its end. g++ assumes that it never does, and runs on into
//! whatever code comes next.

use super::{Code, SourceCopy, Syntax, regex};
use crate::model::WarningKind;

/// Warns in `copy`, and for C++ gives a copy whose functions all return.
pub fn repair(copy: &mut SourceCopy, message: &str) -> Option<SourceCopy> {
    let complaint =
        "control reaches end of non-void|no return statement in function|does not return a value";
    let pattern = format!(
        r"{}:(\d+):\d+: warning: .*(?:{complaint})",
        regex_lite::escape(&copy.file_name)
    );
    let mut code = Code::new(copy.text.clone(), copy.syntax?);
    let line_ends: Vec<usize> = code
        .masked
        .match_indices('\n')
        .map(|(at, _)| at)
        .chain([code.masked.len()])
        .collect();
    let mut braces: Vec<usize> = (regex(&pattern).captures_iter(message))
        .filter_map(|found| line_ends.get(found[1].parse::<usize>().ok()?.checked_sub(1)?))
        .filter_map(|&end| {
            code.masked[..end]
                .rfind('}')
                .filter(|&brace| brace >= code.lines(end..end).start)
        })
        .collect();
    braces.sort_unstable();
    braces.dedup();
    code.warn(WarningKind::MissingReturn, *braces.first()?);
    copy.warnings.append(&mut code.warnings);
    code.edit(
        braces
            .into_iter()
            .map(|brace| (brace..brace, "return {};".to_owned())),
    );
    (copy.syntax == Some(Syntax::Cpp)).then(|| SourceCopy {
        text: code.text,
        ..copy.clone()
    })
}
