//! A chain of comparisons → relations.

use super::expression::{Chain, Mention, Parser, Term, absolute};
use super::names::{Names, Stated};
use crate::spec::constraint::{Constraint, Relation, Ways};
use crate::spec::formula::{Formula, Operator};

impl Names<'_> {
    pub fn compared(&self, line: &str) -> Stated {
        let mut parser = Parser::new(line, |name| self.knows(name))?;
        let mut all = Vec::new();
        for mut chain in parser.chains()? {
            all.extend(self.without_dots(&mut chain, &mut parser.mentions)?);
            // So that each value's bounds come together.
            for at in 1..chain.len() {
                for term in &chain[at].0 {
                    let before = chain[at - 1].0.iter().map(|it| (it, chain[at - 1].1, term));
                    let after = chain
                        .get(at + 1)
                        .into_iter()
                        .flat_map(|it| &it.0)
                        .map(|it| (term, chain[at].1, it));
                    for (left, ways, right) in before.chain(after) {
                        all.extend(self.link(
                            left,
                            ways.unwrap_or_default(),
                            right,
                            &parser.mentions,
                        )?);
                    }
                }
            }
        }
        Ok(all)
    }

    /// Turns `A_1 < A_2 < … < A_N` into `A`, and gives the order that it stated.
    fn without_dots(&self, chain: &mut Chain, mentions: &mut [Mention]) -> Stated {
        let Some(dots) = chain.iter().position(|it| it.0 == [Term::Dots]) else {
            return Ok(Vec::new());
        };
        let list = |at: usize| match &chain.get(at)?.0[..] {
            [Term::Value(it)] => Some((
                mentions[it.column()?.shape]
                    .name
                    .split_once('_')?
                    .0
                    .to_owned(),
                it.column()?.shape,
            )),
            _ => None,
        };
        let unclear = "the dots stand for no one list in order. Write `sorted A` or `increasing A`";
        let (name, mention) = list(dots + 1).ok_or(unclear)?;
        let is_own = |at: &usize| *at == dots || list(*at).is_some_and(|it| it.0 == name);
        let first = (0..dots).rev().take_while(is_own).last().ok_or(unclear)?;
        let last = (dots..chain.len())
            .take_while(is_own)
            .last()
            .ok_or(unclear)?;
        let words = [
            ("<", "increasing"),
            ("<=", "sorted"),
            (">", "decreasing"),
            (">=", "nonincreasing"),
        ];
        let sign = Ways::SIGNS
            .iter()
            .find(|it| chain[first..last].iter().all(|own| own.1 == Some(it.1)));
        let word = words
            .iter()
            .find(|it| sign.is_some_and(|sign| sign.0 == it.0))
            .ok_or(unclear)?;
        chain[dots + 1].1 = chain[last].1;
        let own = chain[dots + 1].clone();
        chain.splice(first..=last, [own]);
        if chain.iter().any(|it| it.1 == Some(Ways::EQUAL)) {
            return Err("it fixes one value of a list. Use --validator".into());
        }
        mentions[mention].name.clone_from(&name);
        self.arranged(word.1, &name)
    }

    fn link(&self, left: &Term, ways: Ways, right: &Term, mentions: &[Mention]) -> Stated {
        let (sides, reach) = match (left, right) {
            (Term::Value(a), Term::Value(b)) if a.leaves().is_empty() && b.leaves().is_empty() => {
                let holds = a
                    .constant()
                    .zip(b.constant())
                    .is_some_and(|(a, b)| ways.allow(a.cmp(&b)));
                return holds
                    .then(Vec::new)
                    .ok_or("two of its numbers do not compare so. Correct it".into());
            }
            (Term::Value(a), Term::Value(b)) => ([a, b], None),
            (Term::Sum(a, reach), Term::Value(b)) => ([a, b], Some(*reach)),
            (Term::Value(_), Term::Sum(..)) => {
                return self.link(right, ways.flipped(), left, mentions);
            }
            _ => {
                return Err(
                    "only one side may be a sum, and dots need a list. Use --validator".into(),
                );
            }
        };
        let mut all = Vec::new();
        for [left, right] in self.bind(sides, mentions)? {
            let relation = Relation::new(left, ways, right);
            let nesting = |it: &Formula| {
                it.columns()
                    .map(|it| self.spec.role(it).place.nesting())
                    .max()
                    .unwrap_or(0)
            };
            match reach {
                Some(reach)
                    if nesting(&relation.left) > nesting(&relation.right)
                        && !relation.right.leaves().contains(&&Formula::Index) =>
                {
                    all.push(Constraint::Sum(relation, reach))
                }
                Some(_) => return Err(
                    "a sum runs over a list or over test cases, and its bound lies outside them"
                        .into(),
                ),
                None => all.extend(without_bars(relation)?.into_iter().map(Constraint::Compare)),
            }
        }
        Ok(all)
    }
}

/// `|x| <= 9` as two bounds.
fn without_bars(relation: Relation) -> Result<Vec<Relation>, String> {
    for Relation { left, ways, right } in [relation.clone(), relation.flipped()] {
        let inner = match &left {
            Formula::Binary(Operator::Max, both) if left == absolute(both[0].clone()) => {
                both[0].clone()
            }
            _ => continue,
        };
        match ways {
            Ways::LESS | Ways::AT_MOST => return Ok(vec![Relation::new(Operator::Subtract.on(0, right.clone()), ways, inner.clone()), Relation::new(inner, ways, right)]),
            _ if inner.column().is_some() => return Err("bars stand for the length of a string, whose letters are not given. Add them, as in `S in [a-z]`".into()),
            _ => {}
        }
    }
    Ok(vec![relation])
}
