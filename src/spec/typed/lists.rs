//! The words for what a whole list is: in order, distinct, or the edges of some graph.

use super::names::{Names, Stated, listed, split};
use super::notation::revealed;
use crate::spec::constraint::*;
use crate::spec::format::{Column, Count};
use crate::spec::formula::{Formula, Measure};

pub const ORDERS: [(&str, &[Arrangement]); 6] = [
    ("distinct", &[Arrangement::Distinct]),
    ("sorted", &[Arrangement::Sorted]),
    ("increasing", &[Arrangement::Sorted, Arrangement::Distinct]),
    ("nonincreasing", &[Arrangement::Reversed]),
    (
        "decreasing",
        &[Arrangement::Reversed, Arrangement::Distinct],
    ),
    ("permutation", &[Arrangement::Permutation]),
];

pub const TOPOLOGIES: [(&str, Topology); 5] = [
    ("tree", Topology::Tree),
    ("forest", Topology::Forest),
    ("connected", Topology::Connected),
    ("simple", Topology::NoRepeatedEdge),
    ("acyclic", Topology::Acyclic),
];

impl Names<'_> {
    pub fn arranged(&self, word: &str, names: &str) -> Stated {
        let names = listed(names);
        if names.iter().any(|it| split(it).1.len() > 1) {
            return Err(
                "that can be said of each row, and not of a whole grid. Use --validator".into(),
            );
        }
        let bindings = self.bindings(&names);
        let places = |columns: &[Column]| {
            Vec::from_iter(columns.iter().map(|it| &self.spec.role(*it).place))
        };
        let is_record = |columns: &Vec<Column>| {
            places(columns)
                .iter()
                .all(|it| it.column.shape == columns[0].shape && !it.column.tail && it.depth() > 0)
        };
        match bindings {
            Ok(all) if word == "distinct" && names.len() > 1 && all.iter().all(is_record) => {
                return Ok(all.into_iter().map(Constraint::Distinct).collect());
            }
            Ok(all)
                if word == "distinct"
                    && places(&all.concat()).iter().all(|it| it.nesting() == 0) =>
            {
                let all = all.concat();
                let pairs = all
                    .iter()
                    .enumerate()
                    .flat_map(|(at, a)| all[at + 1..].iter().map(move |b| [*a, *b]));
                let names = pairs.map(|pair| pair.map(|it| &*self.spec.role(it).name).join("!="));
                return Ok(names
                    .map(|it| self.compared(&it))
                    .collect::<Result<Vec<_>, _>>()?
                    .concat());
            }
            _ => {}
        }
        let (_, arrangements) = ORDERS
            .iter()
            .find(|it| it.0 == word)
            .ok_or("no such order")?;
        self.each(&names.join(" "), |column| {
            let role = self.spec.role(column);
            let is_ordered =
                word == "distinct" || matches!(self.spec.measure_of(column), Measure::Value(_));
            let count = role.place.counts().pop().filter(|_| is_ordered);
            let count = count.ok_or(format!("`{}` is no list of integers", role.name))?;
            let view = View {
                column,
                letters: false,
                blocks: !column.tail,
            };
            let mut all = vec![Constraint::Table(view, arrangements.to_vec())];
            if word == "permutation"
                && self
                    .spec
                    .relations()
                    .all(|it| it.columns().max() != Some(column))
            {
                let last = count
                    .map(Count::formula)
                    .ok_or("a permutation needs a count")?;
                all.extend(
                    [(1.into(), column.into()), (Formula::from(column), last)]
                        .map(|(a, b)| Constraint::Compare(Relation::new(a, Ways::AT_MOST, b))),
                );
            }
            Ok(all)
        })
    }

    pub fn graph(&self, word: &str, names: Option<&str>) -> Stated {
        let all = match names {
            Some(names) => self
                .bindings(&listed(names))?
                .iter()
                .map(|it| self.network([it[0], it[1]]))
                .collect(),
            None => (self
                .spec
                .roles
                .windows(2)
                .find_map(|it| self.network([it[0].place.column, it[1].place.column])))
            .map(|it| vec![it]),
        };
        let all: Vec<Network> = all.ok_or("edges are two values of one repeated line with one range. Write `repeat M: u v` and `1 <= u, v <= N`")?;
        let stated = |network: Network| {
            let ([u, v], mut all) = (network.ends, Vec::new());
            let others = network.last.clone().plus(-network.first);
            let count = self
                .spec
                .role(u)
                .place
                .counts()
                .pop()
                .flatten()
                .map(Count::formula);
            let count = count.filter(|it| *it != others && !it.leaves().is_empty());
            let needs_edges = [("tree", Ways::EQUAL), ("connected", Ways::AT_MOST)]
                .iter()
                .find(|it| it.0 == word)
                .zip(count);
            all.extend(needs_edges.map(|((_, ways), count)| {
                Constraint::Compare(Relation::new(others, *ways, count))
            }));
            let is_loopless = self.spec.relations().any(|it| {
                !it.ways.0[1]
                    && [[u, v], [v, u]]
                        .contains(&[&it.left, &it.right].map(|it| it.column().unwrap_or(u)))
                    && it.columns().count() == 2
            });
            if ["simple", "loopless"].contains(&word) && !is_loopless {
                all.push(Constraint::Compare(Relation::new(u, Ways::UNEQUAL, v)));
            }
            match TOPOLOGIES.iter().find(|it| it.0 == word) {
                Some(("simple", _)) if self.habits.is_directed => {
                    all.push(Constraint::Distinct(vec![u, v]))
                }
                topology => all.extend(topology.map(|it| Constraint::Graph(network, it.1))),
            }
            all
        };
        Ok(all.into_iter().flat_map(stated).collect())
    }

    fn network(&self, ends: [Column; 2]) -> Option<Network> {
        let place = &self.spec.role(ends[0]).place;
        (ends[0].shape == ends[1].shape
            && ends[0] != ends[1]
            && place.depth() > 0
            && !ends[0].tail
            && !ends[1].tail)
            .then_some(())?;
        let is_end = |it: &Formula| it.column().is_some_and(|it| ends.contains(&it));
        let is_outer = |it: &Formula| {
            it.leaves().iter().all(|it| {
                it.column()
                    .is_some_and(|it| self.spec.role(it).place.depth() < place.depth())
            })
        };
        let (mut lows, mut highs, mut links) = (Vec::new(), Vec::new(), 0);
        for Relation { left, ways, right } in self.spec.relations().flat_map(Relation::ascending) {
            let margin = i64::from(ways == Ways::LESS);
            match () {
                _ if is_end(&left) && is_end(&right) => links += 1,
                _ if is_end(&left) && is_outer(&right) => highs.push(right.plus(-margin)),
                _ if is_end(&right) => {
                    lows.extend(left.constant().map(|it| it.clamped(1 << 40) + margin))
                }
                _ => {}
            }
        }
        let last = highs
            .iter()
            .find(|it| links > 0 || highs.iter().filter(|other| other == it).count() > 1)?;
        Some(Network {
            ends,
            first: *lows.first()?,
            last: last.clone(),
        })
    }
}

pub const PARTS: [(&str, Part); 4] = [
    ("first", Part::First),
    ("last", Part::Last),
    ("diagonal", Part::Diagonal),
    ("border", Part::Border),
];

impl Names<'_> {
    /// Such as `symmetric A`, or with a `value`, `border S = #` and `parents P from 1`.
    pub fn shaped(&self, word: &str, name: &str, value: &str) -> Stated {
        self.each(name, |column| {
            let place = &self.spec.role(column).place;
            let letters = self.spec.spellings(column).any(|it| matches!(it, Spelling::Alphabet(_)));
            let is_plain = letters || self.spec.spellings(column).next().is_none();
            let is_grid = place.depth() > 0 && (letters || column.tail);
            let view = |blocks| View { column, letters, blocks };
            let cell = match revealed(value).as_bytes() {
                [letter] if letters => Some(i64::from(*letter)),
                _ => value.parse().ok().filter(|_| !letters),
            };
            let part = PARTS.iter().find(|it| it.0 == word);
            let (view, arrangement) = match (word, part, cell, place.counts().pop()) {
                ("balanced", ..) if letters => (view(false), Arrangement::BalancedBrackets),
                ("symmetric", ..) if is_grid && is_plain => (view(true), Arrangement::Symmetric),
                (_, Some(part), Some(cell), _) if is_grid && is_plain => (view(true), Arrangement::Holds(part.1, [cell].into())),
                ("parents", _, Some(base @ 0..=1), Some(Some(&Count::Linear { per: 1, offset: offset @ -1..=0, .. }))) if is_plain => {
                    (view(!column.tail), Arrangement::Forest { base, first: base - offset })
                }
                ("balanced", ..) => return Err("only a string has brackets. Give its letters, as in `S in [()]`".into()),
                ("parents", ..) => return Err("parents are a list of N or N-1 integers. Write `P[N]` and `parents P from 1`".into()),
                _ => return Err("that is said of a grid, with one of its values. Write `repeat N: A[N]`, then `symmetric A` or `diagonal A = 0`".into()),
            };
            Ok(vec![Constraint::Table(view, vec![arrangement])])
        })
    }
}
