//! A spec from text, typed or pasted, and back. `docs/specs.md` has the notation.
//!
//! Typed text is cut into an `outline`, and a `statement` into the same by way of its `figure`.
//! Of those lines, `layout` takes the ones that name values. The `notation` makes the others plain,
//! and `constraints` reads them.

mod chains;
mod constraints;
mod expression;
mod figure;
mod layout;
mod lists;
mod names;
mod notation;
mod outline;
mod print;
mod roles;
mod statement;

pub use outline::Mistake;

use super::bounds::Unbounded;
use super::constraint::{Arrangement, Constraint, Lines};
use super::description::{Kind, Role, Spec};
use super::format::{self, Item, Times};
use super::formula::Measure;
use layout::Layout;
use names::{Habits, Names};
use outline::Node;

const MAX_BYTES: usize = 64 << 10;
const MAX_LINE_BYTES: usize = 1000;
const MAX_CONSTRAINTS: usize = 500;

impl Spec {
    pub fn read(text: &str) -> Result<Spec, Mistake> {
        let whole = |message: String| Mistake {
            line: None,
            message,
        };
        if text.len() > MAX_BYTES {
            return Err(whole(format!(
                "it is over {} KB. Keep only the input's format and constraints",
                MAX_BYTES >> 10
            )));
        }
        let entities = [
            ("&amp;", "&"),
            ("&lt;", "<"),
            ("&gt;", ">"),
            ("&nbsp;", " "),
            ("\u{a0}", " "),
            ("\u{3000}", " "),
        ];
        let text = entities
            .iter()
            .fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        let pasted = statement::read(&text).transpose()?;
        let is_pasted = pasted.is_some();
        let mut source = pasted.unwrap_or_default();
        if !is_pasted {
            source.layout = outline::outline(&text)?;
        }
        let mut layout = Layout::default();
        let format = layout.items(&source.layout)?;
        let role = |place: format::Place| Role {
            name: layout.names[&place.column].0.clone(),
            place,
            kind: Kind::Number,
            range: (0, 0),
            alphabet: Vec::new(),
            twin: None,
        };
        let roles: Vec<Role> = format::places(&format).into_iter().map(role).collect();
        let ends_early = |items: &[Item]| {
            items
                .iter()
                .rev()
                .skip(1)
                .any(|it| matches!(it, Item::Repeat(Times::ToEnd, _)))
        };
        if roles.is_empty() || ends_early(&format) {
            return Err(whole("it needs values, and none after `repeat until end`. Name them line by line, as in `N; A[N]; 1 <= N <= 100; 1 <= A <= 1e9`".into()));
        }
        let mut spec = Spec {
            format,
            roles,
            constraints: Vec::new(),
            unread: Vec::new(),
        };
        spec.constrain(
            &[layout.others, source.constraints].concat(),
            &source.habits,
            is_pasted,
        )?;
        // The story may speak of another graph than the input's, and the samples then say so.
        let (sure, fits) = (spec.clone(), |spec: &Spec, sample: &String| {
            spec.clean(sample).is_ok()
        });
        if spec
            .constrain(&source.hints, &source.habits, false)
            .is_err()
            || !source.samples.iter().all(|it| fits(&spec, it))
        {
            spec = sure;
        }
        let uncounted = (spec.roles.iter())
            .filter(|it| it.place.depth() == 1 && it.place.counts()[0].is_none());
        let first = uncounted
            .map(|it| it.place.shape.id)
            .next()
            .filter(|it| !names::tags(&spec.format).contains_key(it));
        spec.constraints
            .extend(first.map(|it| Constraint::Lines(it, Lines::Occur)));
        let hulls = spec.hulls().map_err(|(at, why)| {
            let line = Some(layout.names[&spec.roles[at].place.column].1);
            Mistake {
                line,
                message: spec.lacks_bounds(at, why),
            }
        })?;
        if let Some(count) = format::counters(&spec.format)
            .into_iter()
            .find(|it| spec.measure_of(*it) != Measure::Value(*it))
        {
            return Err(whole(format!(
                "`{}` is a count, so it must be an integer",
                spec.role(count).name
            )));
        }
        roles::assign(&mut spec, &hulls);
        let misfit = (1..)
            .zip(&source.samples)
            .find_map(|(number, it)| Some((number, spec.clean(it).err()?)));
        spec.unread.extend(misfit.map(|(number, why)| {
            format!("Sample Input {number} does not fit what was understood: {why}")
        }));
        Ok(spec)
    }

    /// A pasted line that is not understood is kept as such; a typed one only if it is prose.
    fn constrain(
        &mut self,
        nodes: &[Node],
        habits: &Habits,
        is_pasted: bool,
    ) -> Result<(), Mistake> {
        let (mut lines, mut unread) = (Vec::new(), std::collections::BTreeSet::new());
        for (at, node) in nodes.iter().enumerate() {
            match node.text.starts_with('?') || node.text.len() > MAX_LINE_BYTES {
                true => drop(unread.insert(at)),
                false => lines.extend(
                    notation::lines(&notation::plain(&node.text))
                        .into_iter()
                        .map(|it| (at, it)),
                ),
            }
        }
        lines.extend(Vec::from_iter(
            lines
                .iter()
                .filter_map(|(at, it)| Some((*at, constraints::implied(it)?))),
        ));
        let is_lettered = |line: &str| {
            habits
                .lettered
                .iter()
                .any(|it| line.contains(&format!("{it}_")))
        };
        lines.sort_by_key(|(_, line)| {
            constraints::stage(line) * usize::from(!is_lettered(line) || line.contains(" has "))
        });
        for (at, line) in lines.into_iter().filter(|it| !it.1.is_empty()) {
            let node = &nodes[at];
            match (Names {
                spec: self,
                habits,
                kind: None,
            })
            .constraints(&line)
            {
                Some(Ok(stated)) => stated.into_iter().for_each(|it| self.add(it)),
                Some(Err(why)) if !is_pasted => {
                    return Err(node.mistake(format!("in `{}`, {why}", node.text)));
                }
                _ => drop(unread.insert(at)),
            }
            if self.constraints.len() > MAX_CONSTRAINTS {
                return Err(node.mistake(format!(
                    "a spec may have {MAX_CONSTRAINTS} constraints. Use lists"
                )));
            }
        }
        let shown = |at: usize| {
            nodes[at]
                .text
                .trim()
                .trim_start_matches(['?', '-', '*', ' '])
                .replace('\n', " ")
        };
        self.unread.extend(unread.into_iter().map(shown));
        self.constraints.sort_by_key(|it| match it {
            Constraint::Spelled(..) => 0,
            Constraint::Compare(_) => 1,
            Constraint::Graph(..) => 3,
            Constraint::Table(_, all) if all[0] == Arrangement::Permutation => 3,
            _ => 2,
        });
        Ok(())
    }

    fn add(&mut self, constraint: Constraint) {
        if !self.constraints.contains(&constraint) {
            self.constraints.push(constraint);
        }
    }

    fn lacks_bounds(&self, at: usize, why: Unbounded) -> String {
        let Role { name, place, .. } = &self.roles[at];
        let said = match (why, self.measure_of(place.column)) {
            (Unbounded::Empty, _) => format!(
                "no input is legal, since the bounds on `{name}` leave it no value. Correct them"
            ),
            (_, Measure::Length(_)) => {
                format!("`{name}` has no greatest length. Add one, as in `1 <= |{name}| <= 100`")
            }
            (why, _) => {
                let side = if matches!(why, Unbounded::Below) {
                    "lower"
                } else {
                    "upper"
                };
                format!(
                    "`{name}` has no {side} bound. Add one, as in `1 <= {name} <= 100`, or for a string `{name} in [a-z]`"
                )
            }
        };
        said + &String::from_iter(
            self.unread
                .iter()
                .map(|it| format!("\nNot understood: {it}")),
        )
    }
}
