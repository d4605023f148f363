//! From a line as people write it to plain ones, by two tables: `notation.tsv` and `sentences.tsv`.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// Quoted letters are moved up by this much, into the private use area, where no row sees them.
const QUOTED: u32 = 0xE000;
const MOST_REWRITES: usize = 60;

pub const NAME: &str = r"[A-Za-z][A-Za-z0-9]*(?:_\{[^}]*\}|(?:_[A-Za-z0-9]+)+|(?:\[\w\])+)?";
const PARTS: [(&str, &str); 6] = [
    ("«names»", "«name»(?:, «name»)*(?:,? and «name»)?"),
    (
        "«letters»",
        r"(?:\[[^ ]*\]|[^ ])(?:(?:,|,? and|,? or)(?: the characters?)? (?:\[[^ ]*\]|[^ ]))*",
    ),
    ("«name»", NAME),
    ("«value»", r"[^\s,]+"),
    ("«item»", r"(?:[^\s,]+)"),
    ("«test»", r"[^\s<>=]+(?:, [^\s<>=]+)*[<>=][^\s]*(?:, \S+)*?"),
];

type Rows = LazyLock<Vec<(Regex, String)>>;

static NOTATION: Rows = LazyLock::new(|| rows(include_str!("notation.tsv"), "{}"));
static SENTENCES: Rows = LazyLock::new(|| rows(include_str!("sentences.tsv"), "(?i)^(?:{})$"));

/// A pattern that is compiled once, and may have the tables' «parts».
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::spec::typed::notation::compile($text));
        &*PATTERN
    }};
}
pub(crate) use pattern;

pub fn compile(pattern: &str) -> Regex {
    let whole = (PARTS.iter()).fold(pattern.to_owned(), |text, (part, is)| {
        text.replace(part, is)
    });
    Regex::new(&whole).expect("a valid pattern")
}

fn rows(table: &str, frame: &str) -> Vec<(Regex, String)> {
    let rows = table
        .lines()
        .filter(|it| !it.is_empty() && !it.starts_with('#'));
    let row = |row: &str| {
        let (pattern, becomes) = row.split_once('\t').unwrap_or((row, ""));
        let becomes = pattern!(r"\$(\d)").replace_all(becomes, "$${$1}");
        (compile(&frame.replace("{}", pattern)), becomes.into_owned())
    };
    rows.map(row).collect()
}

/// `line` without LaTeX, Markdown and mathematical signs, and with what it quotes hidden.
pub fn plain(line: &str) -> String {
    let quotes = pattern!(r#"`([^`]+)`|"([^"]+)"|\B'([^'])'\B|(\bin\s*\[)((?:\\.|[^\]\\])*)\]"#);
    let line = quotes.replace_all(line, |found: &Captures| match found.get(5) {
        Some(inside) if pattern!(r"^-?[\w^{}]+,\s*-?\w").is_match(inside.as_str()) => {
            found[0].to_owned()
        }
        Some(inside) => format!("in [{}]", hidden(inside.as_str())),
        None => hidden(
            (1..=3)
                .find_map(|it| found.get(it))
                .map_or("", |it| it.as_str()),
        ),
    });
    let raised = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(&line, |found: &Captures| {
        let digits = found[0]
            .chars()
            .filter_map(|it| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|own| own == it));
        format!("^{}", String::from_iter(digits.map(|it| it.to_string())))
    });
    let line = without_thousands(&raised);
    let line = NOTATION.iter().fold(line, |line, (row, becomes)| {
        row.replace_all(&line, becomes).into_owned()
    });
    line.trim().to_owned()
}

/// The plain lines that `line`, which is plain, stands for. Those that are no stock sentence stay.
pub fn lines(line: &str) -> Vec<String> {
    let tight = pattern!(r" ?(<=|>=|!=|[<>=*^+/]) ?| (-) ").replace_all(line, "$1$2");
    let tight = pattern!(r"([^ ])\.$").replace(&tight, "$1");
    let (mut left, mut done) = (vec![tight.into_owned()], Vec::new());
    for _ in 0..MOST_REWRITES {
        let Some(line) = left.pop() else { break };
        let (kind, rest) = line.split_at(
            pattern!(r"^for [^\s:]+: ")
                .find(&line)
                .map_or(0, |it| it.end()),
        );
        match SENTENCES.iter().find(|(row, _)| row.is_match(rest)) {
            Some((row, becomes)) => {
                let lines = row.replace(rest, becomes);
                let lines = lines.split('¶').map(str::trim).filter(|it| !it.is_empty());
                left.extend(lines.rev().map(|it| format!("{kind}{it}")));
            }
            None => done.push(line),
        }
    }
    done.append(&mut left);
    done
}

/// Within brackets a comma parts two numbers, unless a zero follows it.
fn without_thousands(line: &str) -> String {
    let numbers = pattern!(r"\b\d{1,3}(?:,\d{3})+\b");
    let joined = numbers.replace_all(line, |found: &Captures| {
        let before = &line[..found.get(0).map_or(0, |it| it.start())];
        let count = |signs: &[&str]| {
            signs
                .iter()
                .map(|it| before.matches(it).count())
                .sum::<usize>()
        };
        let is_inside = count(&["(", "{", "lbrace"]) > count(&[")", "}", "rbrace"]);
        found[0].replace(
            ',',
            if is_inside && !found[0].contains(",0") {
                ","
            } else {
                ""
            },
        )
    });
    joined.into_owned()
}

fn hidden(text: &str) -> String {
    let hide = |it: char| char::from_u32(QUOTED + u32::from(it)).filter(|_| it.is_ascii());
    text.chars().map(|it| hide(it).unwrap_or(it)).collect()
}

/// `text` with what was quoted as it was.
pub fn revealed(text: &str) -> String {
    let reveal =
        |it: char| char::from_u32(u32::from(it).checked_sub(QUOTED)?).filter(char::is_ascii);
    text.chars().map(|it| reveal(it).unwrap_or(it)).collect()
}
