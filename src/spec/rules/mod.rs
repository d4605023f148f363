//! A stand-in for a validator: everything of a known kind that held in all the samples.
//!
//! A rule that held by chance only leaves the result larger, while a missed one can accuse a
//! right program. So rules are kept on little evidence.

mod domain;
mod graph;
mod table;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::document::Document;
use super::format::{Column, Item, Tail, Times};
use super::model::{Kind, Model, Role, has_length};
use super::text::Text;

type Rule = Box<dyn Fn(&Document) -> bool>;

pub struct Rules(Vec<Rule>);

impl Rules {
    /// `None` if `model` explains too little of the samples for any change to be safe.
    pub fn learn(model: &Model, samples: &[Arc<Text>]) -> Option<Rules> {
        let parse = |text: &Arc<Text>| Document::parse(&model.format, text.clone());
        let documents: Vec<Document> = samples.iter().map(parse).collect::<Option<_>>()?;
        if may_hide_a_count(model, samples) {
            return None;
        }
        let mut rules: Vec<Rule> = vec![Box::new(|document| document.text.token_count() > 0)];
        for role in &model.roles {
            rules.extend(domain::rules(model, role, &documents));
            rules.extend(memberships(model, role));
            rules.extend(relations(model, role, &documents));
            rules.extend(table::rules(role, &documents));
        }
        rules.extend(
            model
                .lines()
                .flat_map(|line| line_rules(&line[0], &documents)),
        );
        rules.extend(model.edges().into_iter().flat_map(graph::rules));
        rules.retain(|rule| documents.iter().all(rule));
        Some(Rules(rules))
    }

    pub fn admit(&self, document: &Document) -> bool {
        self.0.iter().all(|rule| rule(document))
    }
}

/// Whether lines run to the end of the input after a number that could count them in some way
/// that is not known, as with `N` and then `N * N` lines.
fn may_hide_a_count(model: &Model, samples: &[Arc<Text>]) -> bool {
    let could_count = |text: &Arc<Text>| {
        let first = (text.token_count() > 0).then(|| text.number(0)).flatten();
        first.is_some_and(|first| (0..=text.line_count() as i64).contains(&first))
    };
    match &model.format[..] {
        // Numbers among names, in lines that nothing counts, are the headers of cases.
        [Item::Repeat(Times::ToEnd | Times::Until(_), _)] if model.mixed_columns() > 0 => true,
        [Item::Repeat(Times::ToEnd, body)] => {
            let unexplained = model
                .roles
                .first()
                .is_some_and(|role| role.kind != Kind::Count);
            let free = |role: &Role| role.place.shape.tail == Some(Tail::Free);
            let vague = unexplained || body.len() > 1 && model.roles.iter().any(free);
            vague && samples.iter().all(could_count)
        }
        [.., last] => matches!(last, Item::Repeat(Times::ToEnd, _)),
        [] => false,
    }
}

/// Rules on the whole lines that begin with `role`.
fn line_rules(role: &Role, documents: &[Document]) -> Vec<Rule> {
    let shape = role.place.shape;

    fn lines(document: &Document, shape: usize) -> impl Iterator<Item = &str> {
        let lines = document.lines(shape).iter();
        lines.map(|line| document.text.line(line.number))
    }
    let mut rules: Vec<Rule> = vec![
        Box::new(move |document| lines(document, shape.id).all(|line| !line.is_empty())),
        Box::new(move |document| {
            document.blocks(shape.id).all(|block| {
                let mut seen = BTreeSet::new();
                block
                    .iter()
                    .all(|line| seen.insert(document.text.line(line.number)))
            })
        }),
    ];
    // A list that ends at a terminator has no count to keep it from becoming empty, and a kind
    // of query may be required to occur.
    rules.push(Box::new(move |document| {
        !document.lines(shape.id).is_empty()
    }));
    // Numbers in a line of unexplained width may count or point at anything.
    let has_digits = role.alphabet.iter().any(u8::is_ascii_digit);
    if shape.tail == Some(Tail::Free) && has_digits {
        let seen = documents
            .iter()
            .flat_map(|document| lines(document, shape.id));
        let seen: BTreeSet<String> = seen.map(str::to_owned).collect();
        rules.push(Box::new(move |document| {
            lines(document, shape.id).all(|line| seen.contains(line))
        }));
    }
    rules
}

/// Rules between a column and the fields that are visible from it.
fn relations(model: &Model, role: &Role, documents: &[Document]) -> Vec<Rule> {
    let column = role.place.column;
    let mut rules: Vec<Rule> = Vec::new();
    if let Kind::Sized { length } = role.kind {
        rules.push(Box::new(move |document| {
            has_length(document, column, length)
        }));
    }
    for &other in &role.place.visible {
        let by_length = [role, model.role(other)].map(Role::is_word);
        let orders = move |document: &Document| orders(document, [column, other], by_length);
        let seen = documents
            .iter()
            .fold(0, |seen, document| seen | orders(document));
        if seen != ANY_ORDER && !are_unrelated(model, role, model.role(other), seen) {
            rules.push(Box::new(move |document| orders(document) & !seen == 0));
        }
        if by_length == [false; 2] {
            rules.push(Box::new(move |document| adds_up(document, column, other)));
        }
    }
    rules
}

/// Rules that each value of a column also occurs in another, as a name in a query must.
fn memberships(model: &Model, role: &Role) -> Vec<Rule> {
    let is_free = |role: &Role| matches!(role.kind, Kind::Number | Kind::Word);
    let column = role.place.column;
    let lists = model.roles.iter().filter(|list| list.place.nesting() > 0);
    let lists =
        lists.filter(|list| is_free(role) && is_free(list) && list.place.shape != role.place.shape);
    let rule = |list: Column| -> Rule {
        Box::new(move |document| {
            let members: HashSet<&str> = document.words(list).collect();
            document.words(column).all(|word| members.contains(word))
        })
    };
    lists.map(|list| rule(list.place.column)).collect()
}

const LESS: u8 = 1;
const EQUAL: u8 = 2;
const GREATER: u8 = 4;
const ANY_ORDER: u8 = LESS | EQUAL | GREATER;

/// The set of ways in which the first column compares with the second.
fn orders(document: &Document, [column, other]: [Column; 2], by_length: [bool; 2]) -> u8 {
    let measure = |token, by_length| match by_length {
        true => Some(document.text.word(token).len() as i64),
        false => document.text.number(token),
    };
    let order = |(a, b)| match measure(a, by_length[0]).cmp(&measure(b, by_length[1])) {
        std::cmp::Ordering::Less => LESS,
        std::cmp::Ordering::Equal => EQUAL,
        std::cmp::Ordering::Greater => GREATER,
    };
    document
        .pairs(column, other)
        .map(order)
        .fold(0, |all, one| all | one)
}

/// Orders that large samples have as a matter of course, and that no problem demands.
fn are_unrelated(model: &Model, role: &Role, other: &Role, seen: u8) -> bool {
    let has_edges = |vertices: &Role| {
        let mut edges = model.edges().into_iter();
        edges.any(|edges| edges.vertices == vertices.place.column)
    };
    match role.kind {
        _ if model.counts_cases(other) => true,
        // An index has its own bound, whatever else is larger.
        Kind::Index { of, .. } => other.is_size() && other.place.column != of,
        Kind::Word | Kind::Sized { .. } => other.is_size(),
        // That there are enough edges is the business of the rules for graphs.
        _ if role.is_size() && other.is_size() => {
            seen == GREATER && has_edges(other) || seen == LESS && has_edges(role)
        }
        _ => false,
    }
}

/// Whether the values of `column` add up to the `total` that is in force for them.
fn adds_up(document: &Document, column: Column, total: Column) -> bool {
    let number = |token| i128::from(document.text.number(token).unwrap_or(0));
    let mut pairs = document.pairs(column, total).peekable();
    while let Some((first, total)) = pairs.next() {
        let rest = std::iter::from_fn(|| pairs.next_if(|&(_, other)| other == total));
        if number(first) + rest.map(|(token, _)| number(token)).sum::<i128>() != number(total) {
            return false;
        }
    }
    true
}
