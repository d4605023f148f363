//! Another string or letter: the answer's spelling, a word of the input, a format.

use regex_lite::Regex;

use super::super::dialect::Dialect;
use super::super::node::{Kind, Node, Use};
use super::super::proposal::Odds::*;
use super::draft::{Draft, is_printed};

/// Two words that are this alike differ by a slip.
const ALIKE: f64 = 0.6;
const MOST_LETTERS: usize = 8;
/// What a format of `printf` or `scanf` may have meant.
const FORMATS: [(&str, &str); 6] = [
    ("%d", "%lld"),
    ("%I64d", "%lld"),
    ("%lld", "%d"),
    ("%f", "%.10f"),
    ("%lf", "%.10lf"),
    ("%c", " %c"),
];

/// A literal, cut around the words in it.
struct Quoted<'c> {
    opening: &'c str,
    words: &'c str,
    /// With a final newline.
    closing: &'c str,
}

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    // A string that is a statement is documentation.
    if !matches!(node.kind(), Kind::Text | Kind::Letter) || node.usage() == Use::Other {
        return;
    }
    let Some(quoted) = Quoted::of(node.text()) else {
        return;
    };
    if quoted.words.contains('%') {
        return formats(draft, node);
    }
    if quoted.words.chars().count() == 1 {
        other_letters(draft, node, &quoted);
    }
    if node.kind() == Kind::Letter {
        return;
    }
    let is_alike = |word: &str| {
        strsim::normalized_levenshtein(&word.to_lowercase(), &quoted.words.to_lowercase()) >= ALIKE
            || word.len() == quoted.words.len() && word.len() == 2
    };
    let is_compared = node.usage() == Use::Compared;
    for answer in &draft.clues.answers {
        if is_alike(answer) {
            draft.replace(node, quoted.with(answer), VeryCommon);
        } else if !is_compared && !quoted.words.trim().is_empty() {
            draft.replace(node, quoted.with(answer), Occasional);
        }
    }
    for word in draft
        .clues
        .words_of_inputs
        .iter()
        .filter(|word| is_alike(word))
    {
        draft.replace(node, quoted.with(word), Common);
    }
    if is_printed(node) {
        for number in &draft.clues.numbers {
            draft.replace(node, quoted.with(&number.to_string()), Uncommon);
        }
    }
    if !is_compared {
        draft.replace(node, quoted.with(&format!("{} ", quoted.words)), Uncommon);
        draft.replace(node, quoted.with(quoted.words.trim()), Uncommon);
    }
    if draft.dialect == Dialect::Python && quoted.words.parse::<u32>().is_ok() {
        draft.replace(node, quoted.words, Uncommon);
    }
}

fn other_letters(draft: &mut Draft, node: Node, quoted: &Quoted) {
    let of_source = draft
        .literals
        .iter()
        .filter_map(|other| Quoted::of(other.text()))
        .map(|other| other.words)
        .filter(|words| words.chars().count() == 1);
    let of_cases = draft
        .clues
        .answers
        .iter()
        .chain(&draft.clues.words_of_inputs)
        .map(String::as_str);
    let mut letters = Vec::new();
    for letter in of_source.chain(of_cases).flat_map(str::chars) {
        if !letters.contains(&letter) && !"'\"\\".contains(letter) {
            letters.push(letter);
        }
    }
    for letter in letters.into_iter().take(MOST_LETTERS) {
        draft.replace(node, quoted.with(&letter.to_string()), Uncommon);
    }
    for other_case in [quoted.words.to_uppercase(), quoted.words.to_lowercase()] {
        draft.replace(node, quoted.with(&other_case), Occasional);
    }
}

fn formats(draft: &mut Draft, node: Node) {
    let text = node.text();
    for (written, meant) in FORMATS {
        draft.replace(node, text.replace(written, meant), Occasional);
    }
    let precision = Regex::new(r"%\.\d(l?f)").expect("a valid pattern");
    draft.replace(node, precision.replace_all(text, "%.10$1"), Occasional);
    if let Some(start) = text.strip_suffix('"').filter(|_| is_printed(node)) {
        draft.replace(node, format!("{start} \""), Uncommon);
        draft.replace(node, format!("{start}\\n\""), Uncommon);
    }
}

impl<'c> Quoted<'c> {
    fn of(literal: &'c str) -> Option<Self> {
        let quote = literal
            .chars()
            .next()
            .filter(|first| ['"', '\''].contains(first))?;
        let inside = literal[1..]
            .strip_suffix(quote)
            .filter(|inside| !inside.starts_with(quote))?;
        let words = inside.strip_suffix("\\n").unwrap_or(inside);
        Some(Self {
            opening: &literal[..1],
            words,
            closing: &literal[1 + words.len()..],
        })
    }

    fn with(&self, words: &str) -> String {
        [self.opening, words, self.closing].concat()
    }
}
