//! The lines of a spec that say which values come, as a format and a name for each column.

use std::collections::BTreeMap;

use super::expression::Parser;
use super::notation::{pattern, plain, revealed};
use super::outline::{Mistake, Node};
use crate::spec::format::{Column, Count, Item, Shape, Tail, Times};
use crate::spec::formula::Formula;
use crate::spec::reader::MAX_SHAPES;

const MAX_NAMES: usize = 200;

#[derive(Default)]
pub struct Layout {
    /// Each with its line.
    pub names: BTreeMap<Column, (String, usize)>,
    /// The lines that are no part of it.
    pub others: Vec<Node>,
    /// The columns that a count may use.
    visible: Vec<Column>,
    shapes: usize,
}

impl Layout {
    pub fn items(&mut self, nodes: &[Node]) -> Result<Vec<Item>, Mistake> {
        let (mut items, visible) = (Vec::new(), self.visible.len());
        for node in nodes {
            let choice = pattern!(r"(?s)^one\s+of\s*\{(.*)\}$").captures(&node.text);
            let own = match (&node.body, choice) {
                (Some(body), _) => {
                    let times = self.times(&node.text).map_err(|why| node.mistake(why))?;
                    Some(vec![Item::Repeat(times, self.items(body)?)])
                        .filter(|it| !matches!(&it[0], Item::Repeat(_, body) if body.is_empty()))
                        .ok_or("this repeat has no values. Give some, as in `repeat N: u v`".into())
                }
                (_, Some(choice)) => self.choice(&choice[1], node.line).map(|it| vec![it]),
                _ if is_layout(&node.text) => self.line(&node.text, node.line, 0),
                _ => {
                    self.others.push(node.clone());
                    continue;
                }
            };
            items.extend(own.map_err(|why| node.mistake(why))?);
        }
        self.visible.truncate(visible);
        Ok(items)
    }

    fn times(&self, header: &str) -> Result<Times, String> {
        Ok(match pattern!(r"^until\s+(.+)").captures(header) {
            Some(end) if ["end", "eof", "EOF"].contains(&&end[1]) => Times::ToEnd,
            Some(end) => Times::Until(revealed(&plain(&end[1]))),
            None => Times::Counted(self.count(header, false)?),
        })
    }

    fn count(&self, text: &str, has_index: bool) -> Result<Count, String> {
        let find = |name: &str| {
            self.visible
                .iter()
                .rfind(|it| self.names[it].0 == name)
                .copied()
        };
        let mut parser = Parser::new(&plain(text), |name| find(name).is_some())?;
        let formula = parser
            .whole_formula()
            .map_err(|why| format!("in the count `{text}`, {why}"))?;
        let bound = formula.substituted(&|leaf| {
            let name = &parser.mentions[leaf.column().map_or(0, |it| it.shape)].name;
            let index = (name == "i" && has_index).then_some(Formula::Index);
            (find(name).map(Formula::from).or(index))
                .ok_or_else(|| format!("the count `{name}` is no single value that comes earlier. Declare it first, as in `N; A[N]`"))
        })?;
        match bound.leaves().is_empty() && bound.constant().and_then(|it| it.as_count()).is_none() {
            true => Err(format!("`{text}` cannot be a count. Correct it")),
            false => Ok(Count::new(bound)),
        }
    }

    fn choice(&mut self, kinds: &str, line: usize) -> Result<Item, String> {
        let (mut shapes, earlier) = (Vec::new(), self.names.clone());
        let mut all = earlier.clone();
        for kind in kinds.replace("\\|", "|").split('|').map(str::trim) {
            let (tag, rest) = kind.split_once(char::is_whitespace).unwrap_or((kind, ""));
            let (tag, visible) = (revealed(&plain(tag)), self.visible.len());
            let items = (rest.is_empty() || is_layout(rest))
                .then(|| self.line(rest, line, 1))
                .transpose()?;
            self.visible.truncate(visible);
            // The kinds may share names.
            all.append(&mut std::mem::replace(&mut self.names, earlier.clone()));
            match items.as_deref() {
                Some([Item::Line(shape)])
                    if !tag.is_empty() && shapes.iter().all(|(own, _)| *own != tag) =>
                {
                    shapes.push((tag, shape.clone()))
                }
                _ => {
                    return Err(format!(
                        "`{kind}` is no kind of query. Each has its own first token, and then values, as in `one of {{ 1 i x | 2 l r }}`"
                    ));
                }
            }
        }
        self.names = all;
        Ok(Item::Choice(shapes))
    }

    /// One shape up to each list. The first has `tags` tokens before its values.
    fn line(&mut self, text: &str, line: usize, tags: usize) -> Result<Vec<Item>, String> {
        if let Some(grid) = pattern!(r"^(\w+)\[([^\]]*)\](\[[^\]]*\])$").captures(text) {
            let rows = Times::Counted(self.count(&grid[2], false)?);
            return Ok(vec![Item::Repeat(
                rows,
                self.line(&format!("{}{}", &grid[1], &grid[3]), line, 0)?,
            )]);
        }
        let mut shapes = vec![Shape::new(self.shapes, tags, None)];
        for value in pattern!(r"(\w+)(?:\s*\[([^\]]*)\])?(\[)?").captures_iter(text) {
            let (name, mut shape) = (&value[1], shapes.pop().expect("never empty"));
            if shape.tail.is_some() {
                let next = Shape::new(shape.id + 1, 0, None);
                shapes.push(Shape {
                    is_continued: true,
                    ..std::mem::replace(&mut shape, next)
                });
            }
            if value.get(3).is_some() || self.names.values().any(|(own, _)| own == name) {
                return Err(format!(
                    "`{name}` is declared twice, or has too many counts. Give each value a name of its own"
                ));
            }
            shape.tail = (value.get(2).map(|it| self.count(it.as_str(), true)))
                .transpose()?
                .map(Tail::Counted);
            shape.head += usize::from(shape.tail.is_none());
            let column = shape.column(shape.head - usize::from(shape.tail.is_none()));
            self.names.insert(column, (name.to_owned(), line));
            self.visible.extend(Some(column).filter(|it| !it.tail));
            shapes.push(shape);
        }
        self.shapes += shapes.len();
        if self.shapes > MAX_SHAPES || self.names.len() > MAX_NAMES {
            return Err(format!(
                "a spec may have {MAX_SHAPES} kinds of line and {MAX_NAMES} names. Use lists and repeats"
            ));
        }
        Ok(shapes.into_iter().map(Item::Line).collect())
    }
}

/// Names and lists, as against a constraint or a sentence that looks like them.
fn is_layout(text: &str) -> bool {
    let keyword = pattern!(
        r"^(?:distinct|sorted|(?:non)?(?:in|de)creasing|permutation|tree|forest|simple|loopless|connected|acyclic|even|odd|prime|decimal|some|(?:symmetric|balanced) \w+$|parents \w+ from)\b"
    );
    let prose = pattern!(
        r"(?i)\b(?:is|are|in|has|have|the|of|all|each|every|no|not|must|and|or|be)\s|\s(?:is|are|the|of)\b"
    );
    let values = pattern!(r"^(?:[A-Za-z]\w*(?:\s*\[[^\]]*\])*(?:,?\s+|$))+$");
    values.is_match(text) && !keyword.is_match(text) && !prose.is_match(text)
}
