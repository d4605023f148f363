//! Telling code from comments and literals, so that repairs touch only code.

use super::Syntax;
use crate::program::build::language::Language;

/// `text` with comments turned to spaces and the insides of literals to `_`. Byte offsets
/// and newlines are those of `text`.
pub fn mask(text: &str, syntax: Syntax) -> String {
    let mut masked = String::with_capacity(text.len());
    let mut at = 0;
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = if let Some(length) = comment(rest, syntax) {
            masked.extend(blank(&rest[..length], ' '));
            length
        } else if let Some(length) = literal(rest, text[..at].chars().next_back(), syntax) {
            masked.push('"');
            masked.extend(blank(&rest[..length], '_').skip(1).take(length - 2));
            masked.push('"');
            length
        } else {
            masked.push(first);
            first.len_utf8()
        };
        at += length;
    }
    masked
}

pub fn blank(text: &str, filler: char) -> impl Iterator<Item = char> {
    text.bytes()
        .map(move |byte| if byte == b'\n' { '\n' } else { filler })
}

/// The length of the comment that `rest` starts with.
fn comment(rest: &str, syntax: Syntax) -> Option<usize> {
    let is_python = syntax == Syntax::Python;
    if rest.starts_with(if is_python { "#" } else { "//" }) {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    if is_python || !rest.starts_with("/*") {
        return None;
    }
    let nests = matches!(syntax, Syntax::Rust | Syntax::Kotlin);
    let (bytes, mut depth, mut at) = (rest.as_bytes(), 1, 2);
    while depth > 0 && at < bytes.len() {
        let change = match &bytes[at..] {
            [b'*', b'/', ..] => -1,
            [b'/', b'*', ..] if nests => 1,
            _ => 0,
        };
        depth += change;
        at += if change == 0 { 1 } else { 2 };
    }
    Some(at)
}

/// The length of the string or character literal that `rest` starts with.
fn literal(rest: &str, before: Option<char>, syntax: Syntax) -> Option<usize> {
    use Syntax::*;
    let starts_word = !before.is_some_and(|c| c.is_alphanumeric() || c == '_');
    let raw = |opening: usize, closing: &str| {
        Some(opening + rest[opening..].find(closing)? + closing.len())
    };
    match (rest.as_bytes(), syntax) {
        ([b'"', b'"', b'"', ..], Kotlin) => raw(3, "\"\"\""),
        ([b'"', b'"', b'"', ..], Java | Python) | ([b'\'', b'\'', b'\'', ..], Python) => {
            quoted(rest, &rest[..3], true)
        }
        ([b'"', ..], _) | ([b'\'', ..], Python | JavaScript) => {
            quoted(rest, &rest[..1], syntax == Rust)
        }
        ([b'`', ..], Go) => raw(1, "`"),
        ([b'`', ..], JavaScript) => quoted(rest, "`", true),
        ([b'\'', b'\\', ..], _) => quoted(rest, "'", false),
        // A lone quote is a lifetime or a digit separator.
        ([b'\'', ..], _) => rest
            .char_indices()
            .nth(2)
            .filter(|&(_, c)| c == '\'')
            .map(|(at, _)| at + 1),
        ([b'R', b'"', ..], Cpp) if starts_word => {
            let parenthesis = rest.find('(')?;
            raw(parenthesis, &format!("){}\"", &rest[2..parenthesis]))
        }
        ([b'r', b'"' | b'#', ..], Rust) if starts_word => {
            let hashes = rest[1..].bytes().take_while(|&byte| byte == b'#').count();
            rest[1 + hashes..].strip_prefix('"')?;
            raw(2 + hashes, &format!("\"{}", "#".repeat(hashes)))
        }
        _ => None,
    }
}

fn quoted(rest: &str, quote: &str, spans_lines: bool) -> Option<usize> {
    let bytes = rest.as_bytes();
    let mut at = quote.len();
    while !bytes.get(at..)?.starts_with(quote.as_bytes()) {
        match bytes.get(at)? {
            b'\n' if !spans_lines => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    Some(at + quote.len())
}

/// The lines of `text` that have code, without their comments.
pub fn without_comments(text: &str, language: &Language) -> String {
    let masked = language.syntax.map_or(text.into(), |it| mask(text, it));
    let kept =
        (text.bytes().zip(masked.bytes())).filter(|(own, shown)| *shown != b' ' || *own == b' ');
    let code = String::from_utf8_lossy(&Vec::from_iter(kept.map(|it| it.0))).into_owned();
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    let indent = |line: &str| " ".repeat(line.len() - line.trim_start().len());
    let lines = code.lines().filter(|it| !it.trim().is_empty());
    String::from_iter(lines.map(|it| indent(it) + &words(it) + "\n"))
}
