//! A legal input that is near another.

use rand::Rng as _;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::style::Pattern;
use crate::model::Rng;
use crate::spec::cut::{cut, mends};
use crate::spec::description::{Kind, Spec};
use crate::spec::dimension::dimensions;
use crate::spec::document::Document;
use crate::spec::patch::Patch;

/// A large input takes long to check.
const ATTEMPTS: [usize; 2] = [40, 4];
/// One value more or less means nothing to a column longer than this.
const LONG: usize = 1000;

/// `None` if none was found.
pub fn mutate(spec: &Spec, input: &str, rng: &mut Rng) -> Option<String> {
    let document = spec.parse(input.to_owned())?;
    let mut attempts = (0..ATTEMPTS[usize::from(input.len() > 20 * LONG)])
        .filter_map(|_| Some(change(spec, &document, rng)?.render()));
    attempts.find(|it| it != input && spec.check(it).is_ok())
}

fn change<'d>(spec: &Spec, document: &'d Document, rng: &mut Rng) -> Option<Patch<'d>> {
    if rng.random_ratio(1, 8) {
        let all = dimensions(spec, document, false);
        let dimension = all.choose(rng).filter(|it| it.len > 0)?;
        let at = rng.random_range(0..dimension.len);
        return cut(
            document,
            dimension,
            at..at + 1,
            *mends(dimension).choose(rng)?,
        );
    }
    let (text, mut patch) = (&document.text, Patch::new(&document.text));
    for _ in 0..rng.random_range(1..=2) {
        let role = spec
            .roles
            .iter()
            .filter(|it| it.kind != Kind::Count)
            .choose(rng)?;
        let tokens = Vec::from_iter(document.tokens(role.place.column));
        if tokens.len() > LONG && !role.is_word() {
            rework(&mut patch, &tokens, role.range.1, rng)?;
            continue;
        }
        let [token, other] = [*tokens.choose(rng)?, *tokens.choose(rng)?];
        let word = text.word(token);
        match (
            text.number(token).zip(text.number(other)),
            rng.random_range(0..6),
        ) {
            (Some((value, theirs)), 0 | 1) if token != other => {
                patch.set(token, theirs);
                rng.random::<bool>().then(|| patch.set(other, value));
            }
            (Some((value, _)), kind) if !role.is_word() => {
                let steps = [-1, 1, -1, 1, -2, 2, value, -value / 2, -2 * value];
                let any = rng.random_range(role.range.0..=role.range.1);
                patch.set(
                    token,
                    if kind == 5 {
                        any
                    } else {
                        value.saturating_add(*steps.choose(rng)?)
                    },
                );
            }
            (_, 0) if text.word(other).is_ascii() => patch.set_word(token, text.word(other).into()),
            (_, kind) => {
                let letters = if kind % 2 == 0 {
                    word.as_bytes()
                } else {
                    &role.alphabet
                };
                patch.set_letter(token, (0..word.len()).choose(rng)?, *letters.choose(rng)?);
            }
        }
    }
    Some(patch)
}

/// Changes a stretch of a long column, up to its `greatest` value.
fn rework(patch: &mut Patch, tokens: &[usize], greatest: i64, rng: &mut Rng) -> Option<()> {
    let len = tokens.len() >> rng.random_range(0..3);
    let tokens = &tokens[rng.random_range(0..=tokens.len() - len)..][..len];
    let mut values: Vec<i64> = tokens
        .iter()
        .map(|it| patch.number(*it))
        .collect::<Option<_>>()?;
    match rng.random_range(0..3) {
        0 => values.iter_mut().for_each(|it| *it = it.midpoint(greatest)),
        1 => Pattern::ORDERED[1..].choose(rng)?.arrange(&mut values, rng),
        _ => {
            values = Pattern::ANY
                .choose(rng)?
                .list(len, rng, |rng| values[rng.random_range(0..len)])
        }
    }
    tokens
        .iter()
        .zip(values)
        .for_each(|(token, value)| patch.set(*token, value));
    Some(())
}
