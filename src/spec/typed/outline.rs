//! A typed spec, cut into its lines and blocks.

use super::notation::pattern;

/// Repeats may nest this deep.
pub const MAX_DEPTH: usize = 4;

/// What is wrong with a spec, and the fix. Its line is counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Debug, Clone, Default)]
pub struct Node {
    pub line: usize,
    /// For a repeat, what stands between that word and the colon.
    pub text: String,
    pub body: Option<Vec<Node>>,
}

impl Node {
    pub fn new(line: usize, text: impl Into<String>, body: Option<Vec<Node>>) -> Self {
        Self {
            line,
            text: text.into(),
            body,
        }
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake {
            line: Some(self.line),
            message: message.into(),
        }
    }
}

pub fn outline(text: &str) -> Result<Vec<Node>, Mistake> {
    let mut cursor = Cursor { text, at: 0 };
    let nodes = cursor.block(None, 0)?;
    match cursor.rest() {
        "" => Ok(nodes),
        _ => Err(cursor
            .node("")
            .mistake("this `}` closes nothing. Remove it")),
    }
}

struct Cursor<'t> {
    text: &'t str,
    at: usize,
}

impl<'t> Cursor<'t> {
    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn node(&self, text: &str) -> Node {
        Node::new(
            self.text[..self.at].matches('\n').count() + 1,
            text.trim(),
            None,
        )
    }

    fn skip(&mut self, pattern: &regex_lite::Regex) -> bool {
        let found = pattern.find(self.rest());
        self.at += found.map_or(0, |it| it.end());
        found.is_some()
    }

    fn indent(&self) -> usize {
        let line = self.text[..self.at].rsplit('\n').next().unwrap_or_default();
        line.chars().take_while(|it| it.is_whitespace()).count()
    }

    /// Up to a `}`, or a line that is indented no further than `outer`.
    fn block(&mut self, outer: Option<usize>, depth: usize) -> Result<Vec<Node>, Mistake> {
        let mut nodes = Vec::new();
        loop {
            self.skip(pattern!(r"^(?:[\s;]|//[^\n]*)+"));
            if self.rest().is_empty()
                || self.rest().starts_with('}')
                || outer >= Some(self.indent())
            {
                return Ok(nodes);
            }
            nodes.push(self.statement(depth)?);
        }
    }

    fn statement(&mut self, depth: usize) -> Result<Node, Mistake> {
        if !self.skip(pattern!(r"^repeat\b")) {
            return Ok(self.line());
        }
        let (indent, header) = (
            self.indent(),
            pattern!(r"^([^\n:]*):[ \t]*(?://[^\n]*)?").captures(self.rest()),
        );
        let mut node = self.node(header.as_ref().map_or("", |it| &it[1]));
        let header =
            header.ok_or_else(|| node.mistake("a repeat needs a colon, as in `repeat N: u v`"))?;
        self.at += header[0].len();
        if depth == MAX_DEPTH {
            return Err(node.mistake(format!(
                "repeats may nest {MAX_DEPTH} deep, and this one is deeper"
            )));
        }
        node.body = Some(if self.skip(pattern!(r"^\s*\{")) {
            let body = self.block(None, depth + 1)?;
            let is_closed = self.skip(pattern!(r"^\}"));
            is_closed
                .then_some(body)
                .ok_or_else(|| node.mistake("this `{` is never closed. Add a `}`"))?
        } else if self.rest().starts_with('\n') {
            self.block(Some(indent), depth + 1)?
        } else {
            vec![self.statement(depth + 1)?]
        });
        Ok(node)
    }

    fn line(&mut self) -> Node {
        let unit = pattern!(
            r#"^(?:\\.|`[^`\n]+`|"[^"\n]+"|'[^'\n]'|\[(?:\\.|[^\]\\\n])*\]|&\w+;|//|(?s:.))"#
        );
        let (rest, mut depth, mut end) = (self.rest(), 0, 0);
        let spans_lines = pattern!(r"^one\s+of\s*\{").is_match(rest);
        while let Some(next) = unit.find(&rest[end..]) {
            match next.as_str() {
                "\n" if !spans_lines || depth == 0 => break,
                ";" | "}" | "//" if depth == 0 && !rest.starts_with('?') => break,
                "{" => depth += 1,
                "}" if depth > 0 => depth -= 1,
                _ => {}
            }
            end += next.end();
        }
        let node = self.node(&rest[..end]);
        self.at += end;
        node
    }
}
