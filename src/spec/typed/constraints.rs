//! One plain line → the constraints that it states.

use std::collections::BTreeSet;

use super::names::{Names, Stated, listed, split, tags};
use super::notation::{pattern, revealed};
use crate::spec::constraint::*;
use crate::spec::formula::{Formula, Measure};
use crate::spec::number::MAX_PLACES;

/// A line can be read only after those of the earlier stages: bars need to know the words, and a
/// graph its range.
pub fn stage(line: &str) -> usize {
    match () {
        _ if pattern!(r" in ?[\[{]|(?:^|: )decimal ").is_match(line) => 0,
        _ if pattern!(
            r"(?:^|: )(?:tree|forest|connected|simple|loopless|acyclic|permutation)\b"
        )
        .is_match(line) =>
        {
            2
        }
        _ => 1,
    }
}

/// The line that bounds such as `0.00 <= X <= 9.99` imply.
pub fn implied(line: &str) -> Option<String> {
    let found =
        pattern!(r"^(for \S+ )?(?:-?\d+(?:\.(\d+))?<=?)?(«names»)(?:<=?-?\d+(?:\.(\d+))?)?$")
            .captures(line)?;
    let places = [2, 4]
        .into_iter()
        .filter_map(|at| Some(found.get(at)?.len()))
        .max()?;
    Some(format!(
        "{}decimal {places} {}",
        found.get(1).map_or("", |it| it.as_str()),
        &found[3]
    ))
}

impl Names<'_> {
    /// `None` for a line in no known form.
    pub fn constraints(&self, line: &str) -> Option<Stated> {
        if let Some(found) = pattern!(r"^for ([^\s:]+): ?(.*)").captures(line) {
            let kind = first_word(&found[1]);
            return match tags(&self.spec.format).values().any(|it| *it == kind) {
                true => Names {
                    kind: Some(&kind),
                    ..*self
                }
                .constraints(&found[2]),
                false => Some(Err(format!("no kind of query starts with `{kind}`"))),
            };
        }
        let matching = |pattern: &regex_lite::Regex| pattern.captures(line);
        Some(
            if let Some(found) = matching(pattern!(r"^(«names») in ?(?:\{(.*)\}|(\[.*))$")) {
                self.spelled(
                    &found[1],
                    found.get(2).map(|it| it.as_str()),
                    found.get(3).map_or("", |it| it.as_str()),
                )
            } else if let Some(found) =
                matching(pattern!(r"^(all )?(«name») has (\d{1,4})(\+)? ?([^ ])$"))
            {
                let least = found[3].parse().unwrap_or(0);
                let times = least..=found.get(4).map_or(least, |_| usize::MAX);
                let letter = revealed(&found[5]).as_bytes()[0];
                self.each(&found[2], |column| {
                    let has_letter = self
                        .spec
                        .spellings(column)
                        .any(|it| matches!(it, Spelling::Alphabet(all) if all.contains(&letter)));
                    let view = View {
                        column,
                        letters: true,
                        blocks: found.get(1).is_some() && self.spec.role(column).place.depth() > 0,
                    };
                    let table = Constraint::Table(
                        view,
                        vec![Arrangement::Occurs(letter.into(), times.clone())],
                    );
                    has_letter.then(|| vec![table]).ok_or(
                        "that letter is not among those of the string. Add it, as in `S in [.#S]`"
                            .into(),
                    )
                })
            } else if let Some(found) = matching(pattern!(r"^decimal (\d\d?) («names»)$")) {
                let places = found[1]
                    .parse()
                    .ok()
                    .filter(|it| (1..=MAX_PLACES).contains(it));
                let places = places.ok_or(format!("a decimal has 1 to {MAX_PLACES} places"));
                self.each(&found[2], |it| {
                    let own = Constraint::Spelled(it, Spelling::Places(places.clone()?));
                    Ok(Vec::from_iter(
                        self.spec.spellings(it).next().is_none().then_some(own),
                    ))
                })
            } else if let Some(found) = matching(pattern!(
                r"^(?:(even|odd|prime) \|?(«name»(?:,? «name»)*)\|?|\|?(«names»)\|? ?% ?([1-9]\d{0,8})=(\d{1,9}))$"
            )) {
                let number = |at| found.get(at).and_then(|it| it.as_str().parse().ok());
                let property = match found.get(1).map(|it| it.as_str()) {
                    Some("prime") => Property::Prime,
                    word => Property::Congruent {
                        to: number(5).unwrap_or((word == Some("odd")).into()),
                        modulus: number(4).unwrap_or(2),
                    },
                };
                let names = found.get(2).or(found.get(3))?.as_str();
                self.each(names, |it| {
                    Ok(vec![Constraint::Each(
                        self.spec.measure_of(it),
                        property.clone(),
                    )])
                })
            } else if let Some(found) = matching(pattern!(r"^(\d)<=(«names»)<=(\d)$"))
                .filter(|it| self.are_lettered(&it[2]))
            {
                self.spelled(&found[2], None, &format!("[{}-{}]", &found[1], &found[3]))
            } else if let Some(found) = matching(pattern!(
                r"^(symmetric|balanced|parents|first|last|diagonal|border) («name»)(?:(?: ?= ?| from )(\S+))?$"
            )) {
                self.shaped(
                    &found[1],
                    &found[2],
                    found.get(3).map_or("", |it| it.as_str()),
                )
            } else if let Some(found) = matching(pattern!(r"^some ([^ ]+)$")) {
                let kinds = tags(&self.spec.format)
                    .into_iter()
                    .find(|it| it.1 == first_word(&found[1]));
                Ok(vec![Constraint::Lines(kinds?.0, Lines::Occur)])
            } else if let Some(found) =
                matching(pattern!(r"^\(?(«names»)\)? ?!= ?\(?(«names»)\)?$"))
                    .filter(|it| it[1].contains("_i") && it[1].replace("_i", "_j") == it[2])
            {
                self.arranged("distinct", &found[1])
            } else if let Some(found) = matching(pattern!(
                r"^\((«value»), («value»)\) ?!= ?\((«value»), («value»)\)$"
            )) {
                self.compared(&format!(
                    "|{}-({})|+|{}-({})|>0",
                    &found[1], &found[3], &found[2], &found[4]
                ))
            } else if let Some(found) = matching(pattern!(
                r"^(tree|forest|connected|simple|loopless|acyclic)((?:,? «name»){2})?$"
            )) {
                self.graph(&found[1], found.get(2).map(|it| it.as_str()))
            } else if let Some(found) = matching(pattern!(
                r"^(distinct|sorted|(?:non)?(?:in|de)creasing|permutation)((?:,? «name»)+)$"
            )) {
                self.arranged(&found[1].replace("nondecreasing", "sorted"), &found[2])
            } else if pattern!(r"[<>=]").is_match(line)
                && !pattern!(r"(?i)\b(?:if|is|are|or|and|the|for|not|then|implies|of|where)\b")
                    .is_match(line)
            {
                self.compared(line)
            } else {
                return None;
            },
        )
    }

    fn are_lettered(&self, names: &str) -> bool {
        (listed(names).iter()).all(|it| self.habits.lettered.contains(split(it).0))
    }

    fn spelled(&self, names: &str, words: Option<&str>, letters: &str) -> Stated {
        let items = |list: &str| {
            let items = pattern!(r"\[[^\]]*\]|[^\s,]+")
                .find_iter(list)
                .map(|it| it.as_str());
            Vec::from_iter(
                items
                    .filter(|it| !["and", "or", "the", "character", "characters"].contains(it))
                    .map(str::to_owned),
            )
        };
        let is_lettered = self.are_lettered(names);
        let spelling = match words.map(items) {
            Some(words) if !is_lettered && !words.iter().any(|it| it.starts_with('[')) => {
                if let Some(word) = words
                    .iter()
                    .find(|it| *it == "…" || self.knows(it) && it.len() > 1)
                {
                    return Err(format!(
                        "`{word}` cannot be one of a set. List words or numbers, and quote a name"
                    ));
                }
                Spelling::OneOf(words.iter().map(|it| revealed(it)).collect())
            }
            Some(words) if !is_lettered => {
                return self.spelled(names, None, &words.join(" ")).and_then(|all| {
                    let one = |it| {
                        Ok(vec![Constraint::Compare(Relation::new(
                            Formula::Read(Measure::Length(it)),
                            Ways::EQUAL,
                            1,
                        ))])
                    };
                    Ok([all, self.each(names, one)?].concat())
                });
            }
            words => {
                let all: Option<Vec<_>> = words
                    .unwrap_or_else(|| items(letters))
                    .iter()
                    .map(|it| alphabet(it))
                    .collect();
                let all =
                    all.ok_or("letters are ASCII characters or ranges of them, as in [a-z.#]")?;
                Spelling::Alphabet(BTreeSet::from_iter(all.concat()).into_iter().collect())
            }
        };
        let is_sound = match &spelling {
            Spelling::OneOf(all) => {
                !all.is_empty() && all.iter().all(|it| !it.contains([' ', '`']))
            }
            _ => spelling != Spelling::Alphabet(Vec::new()),
        };
        self.each(names, |column| {
            match self.spec.spellings(column).find(|it| **it != spelling) {
                None if is_sound => Ok(vec![Constraint::Spelled(column, spelling.clone())]),
                _ => Err(
                    "a value has one set, of words without spaces or of letters. Give it one"
                        .into(),
                ),
            }
        })
    }
}

fn first_word(quoted: &str) -> String {
    revealed(quoted).split(' ').take(1).collect()
}

/// The letters of a class in brackets, or one letter.
fn alphabet(item: &str) -> Option<Vec<u8>> {
    let class = item.strip_prefix('[').and_then(|it| it.strip_suffix(']'));
    let Some(class) = class.map(revealed) else {
        return Some(revealed(item).into_bytes())
            .filter(|it| it.len() == 1 && it[0].is_ascii_graphic());
    };
    let parts = pattern!(r"(\w)-(\w)|\\?(.)")
        .captures_iter(&class)
        .map(|found| {
            let byte = |at| {
                found
                    .get(at)
                    .map(|it| it.as_str().as_bytes()[0])
                    .filter(u8::is_ascii_graphic)
            };
            byte(1)
                .zip(byte(2))
                .or(byte(3).map(|it| (it, it)))
                .filter(|(a, b)| a <= b)
                .map(|(a, b)| Vec::from_iter(a..=b))
        });
    Some(parts.collect::<Option<Vec<_>>>()?.concat())
}
