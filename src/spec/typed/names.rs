//! Which columns the names in a constraint mean.

use std::collections::{BTreeMap, BTreeSet};

use super::expression::{Mention, absolute};
use super::notation::pattern;
use crate::spec::constraint::Constraint;
use crate::spec::description::Spec;
use crate::spec::format::{Column, Item};
use crate::spec::formula::{Formula, Measure};

/// What a pasted statement says of its lists, and a typed spec has no need to.
#[derive(Debug, Clone, Default)]
pub struct Habits {
    /// How far each list's first position is from 1.
    pub offsets: BTreeMap<String, i64>,
    /// The strings whose letters have subscripts of their own.
    pub lettered: BTreeSet<String>,
    pub is_directed: bool,
}

/// The constraints of a line, or what is wrong with it.
pub type Stated = Result<Vec<Constraint>, String>;

pub struct Names<'a> {
    pub spec: &'a Spec,
    pub habits: &'a Habits,
    /// The one kind of query that is meant.
    pub kind: Option<&'a str>,
}

/// Where a name has several columns, those with one key go together.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Kind(usize),
    /// As `x_i` stands for `x_1` and `x_2`.
    Subscript(String),
}

/// The name, and the positions after it: `A` and `ij`, of `A_{i, j}`.
pub fn split(name: &str) -> (&str, String) {
    match pattern!(
        r"^([A-Za-z0-9]+(?:_\w+?)??)(_\{?(?:[ijk]|i,? ?j|j,? ?[ik])\}?|\[[ijk]\](?:\[j\])?)$"
    )
    .captures(name)
    {
        Some(found) => (
            &name[..found[1].len()],
            found[2].replace(|it| !"ijk".contains(it), ""),
        ),
        None => (name, String::new()),
    }
}

/// The first token of each kind of query, by the id of its shape.
pub fn tags(format: &[Item]) -> BTreeMap<usize, &str> {
    let own = format.iter().flat_map(|item| match item {
        Item::Line(_) => BTreeMap::new(),
        Item::Choice(kinds) => kinds
            .iter()
            .map(|(tag, shape)| (shape.id, &**tag))
            .collect(),
        Item::Repeat(_, body) => tags(body),
    });
    own.collect()
}

impl Names<'_> {
    pub fn knows(&self, name: &str) -> bool {
        !self.candidates(name).is_empty()
    }

    fn candidates(&self, name: &str) -> Vec<(Option<Key>, Column)> {
        let (tags, roles) = (tags(&self.spec.format), || self.spec.roles.iter());
        let named = |name: &str| {
            let columns = roles()
                .filter(|it| it.name == name)
                .map(|it| it.place.column);
            let meant = columns.filter(|it| {
                self.kind
                    .zip(tags.get(&it.shape))
                    .is_none_or(|(a, b)| a == *b)
            });
            Vec::from_iter(meant.map(|it| (tags.get(&it.shape).map(|_| Key::Kind(it.shape)), it)))
        };
        let (base, positions) = split(name);
        let family = roles().filter_map(|role| {
            let subscript = role.name.strip_prefix(base)?.strip_prefix('_')?;
            let is_meant = !positions.is_empty() && subscript.parse::<u32>().is_ok();
            is_meant.then(|| (Some(Key::Subscript(subscript.into())), role.place.column))
        });
        let mut ways = [named(name), named(base), family.collect()].into_iter();
        ways.find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// Each way to give all `names` a column.
    pub fn bindings(&self, names: &[&str]) -> Result<Vec<Vec<Column>>, String> {
        if let Some(name) = names.iter().find(|it| !self.knows(it)) {
            let known: BTreeSet<&str> = self.spec.roles.iter().map(|it| &*it.name).collect();
            return Err(format!(
                "`{name}` is not in the layout, which has {}. Declare it, or correct its spelling",
                Vec::from_iter(known).join(", ")
            ));
        }
        let candidates: Vec<_> = names.iter().map(|it| self.candidates(it)).collect();
        let mut keys: BTreeSet<Option<&Key>> = candidates
            .iter()
            .flatten()
            .map(|it| it.0.as_ref())
            .collect();
        (keys.len() != 1).then(|| keys.remove(&None));
        let under = |key: Option<&Key>| {
            let pick = |own: &Vec<(Option<Key>, Column)>| {
                own.iter()
                    .find(|it| it.0.is_none() || it.0.as_ref() == key)
                    .map(|it| it.1)
            };
            candidates.iter().map(pick).collect::<Option<Vec<_>>>()
        };
        let bindings: Vec<_> = keys.into_iter().filter_map(under).collect();
        match bindings.is_empty() {
            true => {
                Err("it needs values of the input that come together. Name some of one line".into())
            }
            false => Ok(bindings),
        }
    }

    /// Every column that one of the names in `list` means.
    fn columns(&self, list: &str) -> Result<Vec<Column>, String> {
        let each = listed(list).into_iter().map(|name| self.bindings(&[name]));
        Ok(each.collect::<Result<Vec<_>, _>>()?.concat().concat())
    }

    pub fn each(&self, names: &str, stated: impl Fn(Column) -> Stated) -> Stated {
        Ok((self.columns(names)?.into_iter().map(stated))
            .collect::<Result<Vec<_>, _>>()?
            .concat())
    }

    /// The two sides of a comparison, for each way to give their names columns.
    pub fn bind(
        &self,
        sides: [&Formula; 2],
        mentions: &[Mention],
    ) -> Result<Vec<[Formula; 2]>, String> {
        let mention = |leaf: &Formula| &mentions[leaf.column().map_or(0, |it| it.shape)];
        let is_index = |name: &str| name == "i" && !self.knows(name);
        let names = sides
            .iter()
            .flat_map(|it| it.leaves())
            .map(|it| &*mention(it).name);
        let names: Vec<&str> = names.filter(|it| !is_index(it)).collect();
        let positions: Vec<String> = names.iter().map(|it| split(it).1).collect();
        let longest = positions.iter().max_by_key(|it| it.len());
        if !positions
            .iter()
            .all(|it| longest.is_some_and(|longest| longest.starts_with(it)))
        {
            return Err("it compares values at different positions, which only `distinct` and `sorted` can. Use --validator".into());
        }
        let bound = |columns: Vec<Column>| {
            let last = self
                .spec
                .role(*columns.iter().max().expect("a binding has a column"));
            let leaf = |leaf: &Formula| {
                let Mention { name, is_barred } = mention(leaf);
                let Some(at) = names.iter().position(|it| it == name) else {
                    let offset = self.habits.offsets.get(&last.name).copied().unwrap_or(0);
                    let index = (last.place.nesting() > 0).then(|| Formula::Index.plus(offset));
                    return index.ok_or(format!(
                        "`i` is a position, and `{}` is in no list",
                        last.name
                    ));
                };
                let (place, measure) = (
                    &self.spec.role(columns[at]).place,
                    self.spec.measure_of(columns[at]),
                );
                let (counts, tags) = (place.counts(), tags(&self.spec.format));
                let is_query = [place, &last.place]
                    .iter()
                    .any(|it| tags.contains_key(&it.shape.id));
                let read = match () {
                    _ if *place == last.place || last.place.visible.contains(&place.column) => {
                        Formula::Read(measure)
                    }
                    _ if counts == last.place.counts() && !counts.contains(&None) && !is_query => {
                        Formula::Beside(measure)
                    }
                    _ => {
                        return Err(format!(
                            "`{name}` and `{}` cannot be compared, since the first is in a list that has ended and has another length. Bound each alone, or use --validator",
                            last.name
                        ));
                    }
                };
                match (measure, is_barred) {
                    (Measure::Length(_), false) => Err(format!(
                        "`{name}` is a word, so only its length can be compared. Write |{name}|"
                    )),
                    (Measure::Length(_), _) | (_, false) => Ok(read),
                    _ => Ok(absolute(read)),
                }
            };
            Ok([sides[0].substituted(&leaf)?, sides[1].substituted(&leaf)?])
        };
        self.bindings(&names)?.into_iter().map(bound).collect()
    }
}

pub fn listed(list: &str) -> Vec<&str> {
    let names = pattern!("«name»").find_iter(list).map(|it| it.as_str());
    names.filter(|it| *it != "and").collect()
}
