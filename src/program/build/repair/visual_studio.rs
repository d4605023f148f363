//! Habits that Visual Studio allows and gcc does not.

use super::code::{Call, Code};
use super::regex;
use crate::model::Extension::{Int64, SecureFunction, WindowsHeader};
use crate::model::WarningKind::{VisualStudio, VoidMain};

const SECURE: &str = r"\b(?:[fs]?scanf|[fs]?printf|strcpy|strcat|gets|fopen|freopen)_s";

pub fn repair(code: &mut Code) {
    let mut edits = Vec::new();
    for call in code.calls(SECURE) {
        let name = code.text[call.name.clone()].to_owned();
        let is_own = !code
            .find(&format!(r"(#\s*define|\bint|\bvoid)\s+{name}\b"))
            .is_empty();
        if let Some(standard) = standard_call(code, &call).filter(|_| !is_own) {
            code.warn(VisualStudio(SecureFunction(name)), call.name.start);
            edits.push((call.name.start..call.end, standard));
        }
    }
    let windows_header = regex(r#"(?i)[<"](windows|conio|tchar|stdafx|pch)\.h"#);
    for line in code.find(r"#\s*include.*") {
        if windows_header.is_match(&code.text[line.clone()]) {
            code.warn(VisualStudio(WindowsHeader), line.start);
            edits.push((line, String::new()));
            edits.extend(
                code.find(r"\b_?getch\s*\(\s*\)")
                    .into_iter()
                    .map(|wait| (wait, "0".to_owned())),
            );
        }
    }
    if code.find(r"(define|long)\s+__int64\b").is_empty() {
        for name in code.find(r"\b__int64\b") {
            code.warn(VisualStudio(Int64), name.start);
            edits.push((name, "long long".to_owned()));
        }
    }
    code.edit(edits);
}

fn standard_call(code: &Code, call: &Call) -> Option<String> {
    let name = code.text[call.name.clone()].strip_suffix("_s")?;
    let arguments: Vec<&str> = call
        .arguments
        .iter()
        .map(|range| &code.text[range.clone()])
        .collect();
    let plain = |name: &str, arguments: &[&str]| format!("{name}({})", arguments.join(", "));
    Some(match (name, arguments.as_slice()) {
        ("scanf", _) => plain(name, &without_sizes(&arguments, 0)?),
        ("fscanf" | "sscanf", _) => plain(name, &without_sizes(&arguments, 1)?),
        ("sprintf", [_, size, ..]) if !size.starts_with('"') => plain("snprintf", &arguments),
        ("strcpy" | "strcat", [to, .., from]) => plain(name, &[to, from]),
        ("fopen" | "freopen", [file, rest @ ..]) => {
            format!("(!(*({file}) = {}))", plain(name, rest))
        }
        ("gets", [line, size @ ..]) => {
            let size = size
                .first()
                .map_or(format!("sizeof({line})"), |size| (*size).to_owned());
            format!(
                "(fgets({line}, {size}, stdin) ? (({line})[__builtin_strcspn({line}, \"\\n\")] = 0, {line}) : 0)"
            )
        }
        _ => plain(name, &arguments),
    })
}

/// `scanf_s` takes a buffer size after each `%s`, `%c` and `%[`.
fn without_sizes<'a>(arguments: &[&'a str], format_at: usize) -> Option<Vec<&'a str>> {
    let (kept, values) = arguments.split_at_checked(format_at + 1)?;
    let conversion = regex(r"%%|%(\*?)\d*[hlL]*([a-zA-Z\[])");
    let takes_size: Vec<bool> = (conversion.captures_iter(kept[format_at]))
        .filter(|found| found.get(1).is_some_and(|suppressed| suppressed.is_empty()))
        .map(|found| "sc[".contains(&found[2]))
        .collect();
    if values.len() <= takes_size.len() || takes_size.is_empty() {
        return Some(arguments.to_vec());
    }
    let (mut kept, mut values) = (kept.to_vec(), values.iter());
    for sized in takes_size {
        kept.extend(values.next());
        if sized {
            values.next();
        }
    }
    Some(kept)
}

/// g++ refuses `void main`, and in C it leaves the exit status to chance.
pub fn repair_void_main(code: &mut Code) {
    let Some(header) = code.find(r"\bvoid\s+main\s*\([^)]*\)\s*\{").pop() else {
        return;
    };
    let body = header.end..code.closing(header.end - 1).unwrap_or(header.end);
    code.warn(VoidMain, header.start);
    let returns = code
        .find(r"\breturn\s*;")
        .into_iter()
        .filter(|bare| body.contains(&bare.start));
    let returns = returns.map(|bare| (bare, "return 0;".to_owned()));
    code.edit(returns.chain([(header.start..header.start + "void".len(), "int".to_owned())]));
}
