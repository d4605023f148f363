//! A pasted statement, cut into what a spec needs of it.

use std::collections::BTreeMap;

use super::figure::Figure;
use super::names::Habits;
use super::notation::{pattern, plain};
use super::outline::{Mistake, Node};

#[derive(Default)]
pub struct Statement {
    pub layout: Vec<Node>,
    pub constraints: Vec<Node>,
    /// What the story says of its graph.
    pub hints: Vec<Node>,
    pub samples: Vec<String>,
    pub habits: Habits,
}

/// `None` for a text without the two sections.
pub fn read(text: &str) -> Option<Result<Statement, Mistake>> {
    // A browser copies each subscript and exponent of a rendered formula as a line of its own.
    let text = pattern!(" \n(.+)\n\u{200b}\n ?").replace_all(text, "_{$1}");
    let text = pattern!(r"(\b(?:10|2)) \n(\d+)\n ").replace_all(&text, "$1^{$2}");
    let heading = pattern!(
        r"(?i)^[#*\s]*(?:(problem statement|constraints|input|output)(?: format)?|(?:sample |```)(input|output) ?\d+(?: ?copy)?|(notes?))[:*\s]*$"
    );
    let (mut sections, mut samples) = (BTreeMap::<String, Vec<Node>>::new(), Vec::<String>::new());
    let mut section = String::new();
    for (number, line) in (1..).zip(text.lines()) {
        match heading.captures(line) {
            Some(found) => {
                section = found
                    .get(1)
                    .map_or(String::new(), |it| it.as_str().to_lowercase());
                if found
                    .get(2)
                    .is_some_and(|it| it.as_str().eq_ignore_ascii_case("input"))
                {
                    section = "sample".into();
                    samples.push(String::new());
                }
            }
            None if line.starts_with("## ") => section.clear(),
            None if section == "sample" && !pattern!("^(?:Copy|```.*)$").is_match(line.trim()) => {
                samples.last_mut()?.extend([line, "\n"])
            }
            None => sections
                .entry(section.clone())
                .or_default()
                .push(Node::new(number, line, None)),
        }
    }
    let lines = |name| {
        Some(
            sections
                .get(name)?
                .iter()
                .filter(|it| !it.text.trim().is_empty())
                .cloned(),
        )
    };
    let story = Vec::from_iter(
        lines("problem statement")
            .into_iter()
            .flatten()
            .map(|it| it.text),
    )
    .join("\n");
    let mut statement = Statement {
        constraints: lines("constraints")?.collect(),
        samples,
        ..Statement::default()
    };
    statement.habits.is_directed = pattern!(r"(?i)\bdirected\b").is_match(&story);
    if let Some(given) = pattern!(r"\b(?:given|is|have) an? ((?:\*\*|simple|connected|undirected|directed|weighted|rooted|and|[, ])*(?:graph|tree)) ").captures(&story) {
        let words = ["simple", "connected", "tree"].into_iter().filter(|it| given[1].contains(it));
        statement.hints.extend(words.map(|it| Node::new(1, it, None)));
    }
    Some(
        statement
            .read_input(lines("input")?.collect(), &story)
            .map(|()| statement),
    )
}

impl Statement {
    fn read_input(&mut self, lines: Vec<Node>, story: &str) -> Result<(), Mistake> {
        let is_prose = pattern!(r"[a-z]{2},? [a-z]{2}|[a-z]{2}[:.]$|^or$");
        let says_nothing = pattern!(
            r"(?i)\b(?:format|formats|form|as follows)\b|\b(?:denotes|represents|is) the i-th|^or:?$"
        );
        let (mut pictures, mut first) = (vec![Vec::new()], None);
        for node in lines {
            let mut line = plain(node.text.trim_start_matches(['>', ' ']));
            // Within one formula, LaTeX shows no plain space.
            if pattern!(r"^>? *\$[^$\\]*\\[lc]?dots[^$\\]*\$ *$").is_match(&node.text) {
                line = line.replace(' ', "");
            }
            if !is_prose.is_match(&line) {
                let line = Some(line)
                    .filter(|it| !it.is_empty() && !it.starts_with("```") && it != "Copy");
                first = first.or(line.as_ref().map(|_| node.clone()));
                pictures.last_mut().expect("never empty").extend(line);
                continue;
            }
            pictures.push(Vec::new());
            self.constraints
                .extend(Some(node).filter(|_| !says_nothing.is_match(&line)));
        }
        pictures.retain(|it| !it.is_empty());
        let (Some(first), Some((whole, details))) = (first, pictures.split_first()) else {
            return Err(Mistake {
                line: None,
                message: "its Input section shows no format. Type the layout, as in `N; A[N]`"
                    .into(),
            });
        };
        let mut details = details.concat();
        if details.is_empty() {
            let kinds = pattern!(r"`(\d(?: [A-Za-z]\w*)*)`(?:\*\*)? ?:").captures_iter(story);
            details.extend(kinds.map(|it| it[1].to_owned()));
        }
        let mut figure = Figure {
            line: first.line,
            details,
            habits: &mut self.habits,
        };
        let layout = figure
            .nodes(whole)
            .filter(|_| figure.details.is_empty() || pictures.len() == 1);
        self.layout = layout.ok_or_else(|| {
            let shown = pictures.concat().join("\n");
            first.mistake(format!("this format of the input is not understood:\n{shown}\nType the layout, as in `N; A[N]`, and paste the constraints under it"))
        })?;
        Ok(())
    }
}
