//! A function that can fall off its end. g++ assumes that it never does, and runs on into
//! whatever code comes next.

use super::{Code, Draft, Syntax, regex};

/// Warns in `draft`, and for C++ gives a draft whose functions all return.
pub fn repair(draft: &mut Draft, message: &str) -> Option<Draft> {
    let complaint =
        "control reaches end of non-void|no return statement in function|does not return a value";
    let pattern = format!(
        r"{}:(\d+):\d+: warning: .*(?:{complaint})",
        regex_lite::escape(&draft.file_name)
    );
    let mut code = Code::new(draft.text.clone(), draft.syntax?);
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
    let advice = "this function can end without returning a value, which may crash on the judge: add a `return`, or make it `void`";
    code.warn("missing-return", *braces.first()?, advice);
    draft.warnings.append(&mut code.warnings);
    code.edit(
        braces
            .into_iter()
            .map(|brace| (brace..brace, "return {};".to_owned())),
    );
    (draft.syntax == Some(Syntax::Cpp)).then(|| Draft {
        text: code.text,
        ..draft.clone()
    })
}
