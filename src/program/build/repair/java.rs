//! Finding the class to run. Nothing is renamed: the copy is named after its public class.

use std::ops::Range;

use super::{Code, SourceCopy, regex};
use crate::model::WarningKind;

/// Any character outside ASCII may be a letter of a name.
const NAME: &str = r"[\w$\x{80}-\x{10FFFF}]+";

struct Class {
    name: String,
    at: usize,
    is_public: bool,
    body: Range<usize>,
}

pub fn locate_main(code: &mut Code, copy: &mut SourceCopy) {
    warn_of_package(code);
    let classes = classes(code);
    let around = |at: usize| classes.iter().filter(move |class| class.body.contains(&at));
    let public = classes
        .iter()
        .find(|class| class.is_public && around(class.at).next().is_none());
    if let Some(class) = public {
        copy.file_name = format!("{}.java", class.name);
    }
    // A helper such as `void main(int n)` is not an entry point.
    let entry =
        regex(r"((?:\w+\s+)*)void\s+main\s*\(\s*((?:final\s+)?(?:java\.lang\.)?String\b|\))");
    let owners = entry.captures_iter(&code.masked).filter_map(|found| {
        let start = found.get(0)?.start();
        let nesting: Vec<&str> = around(start).map(|class| class.name.as_str()).collect();
        let takes_arguments = &found[2] != ")";
        let is_classic =
            takes_arguments && ["public", "static"].iter().all(|it| found[1].contains(it));
        Some((
            nesting.join("$"),
            around(start).next_back()?.at,
            is_classic,
            takes_arguments,
        ))
    });
    let preference = |name: &str| {
        (
            name != "Main",
            public.is_none_or(|class| class.name != name),
        )
    };
    let best = owners.min_by_key(|(name, _, is_classic, takes_arguments)| {
        (!is_classic, preference(name), !takes_arguments)
    });
    let Some((mut owner, at, is_classic, takes_arguments)) = best else {
        return;
    };
    if owner != "Main" || public.is_some_and(|class| class.name != "Main") {
        code.warn(WarningKind::JavaClassName(owner.clone()), at);
    }
    // From Java 25 on, `main` need not be public or static, nor take arguments.
    if !is_classic {
        code.warn(WarningKind::NewerVersion, at);
        let call = format!(
            "new {}().main({})",
            owner.replace('$', "."),
            if takes_arguments { "it" } else { "" }
        );
        owner = "BanryeStart".into();
        let start = format!(
            "class {owner} {{ public static void main(String[] it) throws Throwable {{ {call}; }} }}"
        );
        let end = code.masked.trim_end().len();
        code.edit([(end..end, start)]);
    }
    copy.main_class = match package(code) {
        Some((package, _)) => format!("{package}.{owner}"),
        None => owner,
    };
}

pub fn warn_of_package(code: &mut Code) {
    if let Some((_, at)) = package(code) {
        code.warn(WarningKind::JavaPackage, at);
    }
}

fn package(code: &Code) -> Option<(String, usize)> {
    let name = regex(&format!(r"(?m)^\s*package\s+({NAME}(?:\s*\.\s*{NAME})*)"))
        .captures(&code.masked)?
        .get(1)?;
    Some((name.as_str().split_whitespace().collect(), name.start()))
}

fn classes(code: &Code) -> Vec<Class> {
    let modifiers = r"(?:(?:public|final|abstract|static|strictfp|sealed)\s+)*";
    let header = regex(&format!(
        r"(?:^|[^.\w])({modifiers})(?:class|interface|enum|record)\s+({NAME})[^{{;=]*\{{"
    ));
    let mut classes = Vec::new();
    let mut from = 0;
    while let Some(found) = header.captures_at(&code.masked, from) {
        let (Some(whole), Some(name)) = (found.get(0), found.get(2)) else {
            break;
        };
        // The next header may start right at this brace.
        from = whole.end() - 1;
        classes.push(Class {
            name: name.as_str().to_owned(),
            at: name.start(),
            is_public: found[1].contains("public"),
            body: from..code.closing(from).unwrap_or(code.masked.len()),
        });
    }
    classes
}
