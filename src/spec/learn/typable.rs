//! A draft in a form that can be typed, and so generated from.

use std::sync::Arc;

use super::fit;
use crate::spec::constraint::{Constraint, Spelling};
use crate::spec::description::Kind;
use crate::spec::document::Document;
use crate::spec::draft::{Draft, Range};
use crate::spec::format::{Item, Tail};
use crate::spec::formula::Measure;
use crate::spec::patch::Patch;
use crate::spec::text::Text;

/// A set of words is cut to fit one line of a spec.
const SET_BYTES: usize = 800;

/// `draft`, with what has no typed form put into one: a line of any width is one word, and a long
/// set of words is a part of it.
pub fn typable(mut draft: Draft) -> Option<Draft> {
    let free = (draft.inferred.roles.iter())
        .filter(|it| it.place.column.tail && it.place.shape.tail == Some(Tail::Free));
    let free = Vec::from_iter(free.map(|it| it.place.column));
    if !free.is_empty() {
        let texts = draft.documents.iter().map(|document| {
            let mut patch = Patch::new(&document.text);
            for (column, line) in free
                .iter()
                .flat_map(|it| document.lines(it.shape).iter().map(move |line| (it, line)))
            {
                document
                    .cells(*column, line)
                    .skip(1)
                    .for_each(|it| patch.set_word(it, Vec::new()));
            }
            Arc::new(Text::new(patch.render()))
        });
        let mut format = draft.inferred.format.clone();
        close_tails(&mut format);
        let fits = |it: &Arc<Text>| Document::parse(&format, it.clone()).is_some();
        let texts = Vec::from_iter(texts.filter(fits));
        draft = Draft::new(format, &texts)?;
    }
    for range in &mut draft.ranges {
        let column = range.measure.column();
        let long = Measure::Value(column).span(&draft.documents);
        let is_sized = matches!(draft.inferred.role(column).kind, Kind::Sized { .. });
        match (&mut range.spelling, long) {
            (Some(Spelling::Alphabet(digits)), Some(span)) if digits.len() > 9 && !is_sized => {
                *range = Range {
                    spelling: None,
                    measure: Measure::Value(column),
                    ends: span.map(|it| Some(fit::literal(&it))),
                };
                draft.promises.retain(|it| !it.columns().contains(&column));
            }
            (Some(Spelling::OneOf(words)), _) => {
                let mut bytes = 0;
                words.retain(|it| {
                    bytes += it.len() + 4;
                    bytes <= SET_BYTES
                });
            }
            _ => {}
        }
    }
    let bare = Draft {
        promises: Vec::from_iter(
            draft
                .promises
                .iter()
                .filter(|it| matches!(it, Constraint::Compare(_)))
                .cloned(),
        ),
        ..draft.clone()
    };
    bare.spec().map(|_| draft)
}

fn close_tails(items: &mut [Item]) {
    for item in items {
        match item {
            Item::Line(shape) if shape.tail == Some(Tail::Free) => {
                (shape.head, shape.tail) = (shape.head + 1, None)
            }
            Item::Repeat(_, body) => close_tails(body),
            _ => {}
        }
    }
}
