//! A statement too many, a wrong jump, or one that is in the wrong block.

use super::super::code::is_loop_macro;
use super::super::dialect::Dialect;
use super::super::node::{Kind, Node};
use super::super::proposal::Odds::{self, *};
use super::draft::{Draft, prints};

pub fn propose<'c>(draft: &mut Draft<'c>, node: Node<'c>) {
    match node.kind() {
        Kind::Action => actions(draft, node),
        Kind::Break | Kind::Continue | Kind::Return => jumps(draft, node),
        Kind::If if !is_loop_macro(node) => branches(draft, node),
        Kind::Name if draft.dialect.is_c_or_cpp() => first_values(draft, node),
        _ => {}
    }
    if draft.dialect == Dialect::Python
        && matches!(node.kind(), Kind::Action | Kind::Return | Kind::Break)
    {
        indents(draft, node);
    }
}

fn actions(draft: &mut Draft, node: Node) {
    let Some(action) = node
        .parts()
        .first()
        .copied()
        .filter(|action| action.kind() != Kind::Text)
    else {
        return;
    };
    let target = action
        .sides()
        .and_then(|(target, _)| draft.variables.meant_by(target));
    if !target.is_some_and(|variable| variable.is_unset) {
        draft.reroute(
            node,
            nothing(draft, node),
            if prints(action) { Common } else { Uncommon },
        );
    }
    // An answer that is printed in a branch is mostly the last thing to do.
    if node
        .ancestors()
        .take(2)
        .any(|outer| outer.kind() == Kind::If)
    {
        let odds = if prints(action) { Occasional } else { VeryRare };
        followed_by(draft, node, draft.words.end, odds);
        if is_in_loop(node) {
            followed_by(draft, node, &jump(draft, "break"), odds.max(Uncommon));
        }
    }
}

fn followed_by(draft: &mut Draft, node: Node, next: &str, odds: Odds) {
    let both = match draft.dialect {
        Dialect::Python => format!("{}; {next}", node.text()),
        _ if node.is_in(Kind::Block) => format!("{} {next}", node.text()),
        _ => format!("{{ {} {next} }}", node.text()),
    };
    draft.reroute(node, both, odds);
}

fn jumps(draft: &mut Draft, node: Node) {
    let gives_value = node.kind() == Kind::Return && !node.parts().is_empty();
    if !(gives_value && draft.dialect == Dialect::Java) {
        draft.reroute(node, nothing(draft, node), Uncommon);
    }
    if gives_value && node.text() != draft.words.end {
        return;
    }
    if is_in_loop(node) {
        draft.reroute(node, jump(draft, "break"), Uncommon);
        draft.reroute(node, jump(draft, "continue"), Uncommon);
    }
    if node.kind() == Kind::Break {
        draft.reroute(node, draft.words.end, Uncommon);
    }
}

fn branches(draft: &mut Draft, node: Node) {
    let Some(keyword) = node.signs().first().copied() else {
        return;
    };
    let is_python = draft.dialect == Dialect::Python;
    if keyword.text() == "elif" {
        return draft.replace(keyword, "if", Uncommon);
    }
    let is_chained = node.is_in(Kind::If)
        || node
            .parent()
            .is_some_and(|outer| outer.is_called("else_clause"));
    if node.field("alternative").is_none() && !is_chained {
        draft.replace(keyword, "while", if is_python { Uncommon } else { Rare });
    }
    let follows_an_if = before(node)
        .is_some_and(|other| other.kind() == Kind::If && !other.text().contains("else:"));
    if follows_an_if && !is_chained {
        draft.replace(
            keyword,
            if is_python { "elif" } else { "else if" },
            Uncommon,
        );
    }
}

/// A local number that is declared without a value.
fn first_values(draft: &mut Draft, name: Node) {
    let is_local = name.ancestors().any(|outer| outer.kind() == Kind::Block);
    let is_counted = ["++", "+=", " +=", " ++"]
        .iter()
        .any(|sign| draft.code.text.contains(&format!("{}{sign}", name.text())));
    if name.is_in(Kind::Declaration) && is_local && name.text().len() > usize::from(!is_counted) {
        draft.replace(name, draft.spaced(name, name.text(), "=", "0"), Rare);
    }
}

/// In Python, the last statement of a block may belong after it, and the next one in it.
fn indents(draft: &mut Draft, node: Node) {
    let code = draft.code;
    let indent_of =
        |statement: Node| code.span_of_line(statement.line()).start..statement.span().start;
    let own = indent_of(node);
    if !code.text[own.clone()].trim().is_empty() || node.text().contains('\n') {
        return;
    }
    let Some(block) = node.parent() else {
        return;
    };
    let mut others = Vec::new();
    if block.kind() == Kind::Block && block.parts().len() > 1 && block.parts().last() == Some(&node)
    {
        others.extend(block.parent());
    }
    let body_before =
        before(node).and_then(|other| other.field("body").or(other.field("consequence")));
    others.extend(body_before.and_then(|body| body.parts().pop()));
    for other in others {
        let indent = &code.text[indent_of(other)];
        if indent.trim().is_empty() {
            draft.splice(own.clone(), indent, Uncommon);
        }
    }
}

fn before(node: Node<'_>) -> Option<Node<'_>> {
    let siblings = node.parent()?.parts();
    siblings
        .into_iter()
        .take_while(|sibling| *sibling != node)
        .last()
}

fn is_in_loop(node: Node) -> bool {
    let mut outer = node
        .ancestors()
        .take_while(|outer| outer.kind() != Kind::Function);
    outer.any(|outer| matches!(outer.kind(), Kind::For | Kind::While) || is_loop_macro(outer))
}

fn jump(draft: &Draft, keyword: &str) -> String {
    let end = if draft.dialect == Dialect::Python {
        ""
    } else {
        ";"
    };
    format!("{keyword}{end}")
}

/// What stands in place of a statement that is dropped.
fn nothing(draft: &Draft, node: Node) -> &'static str {
    let has_company = node.parent().is_some_and(|block| block.parts().len() > 1);
    let can_go = match draft.dialect {
        Dialect::Python => has_company && draft.code.line(node.line()).trim() == node.text(),
        _ => node.is_in(Kind::Block),
    };
    if can_go { "" } else { draft.words.nothing }
}
