//! Input or output redirected to a local file. This finds the files that may stand for a standard
//! stream; the name of one that does becomes `/dev/stdin` or `/dev/stdout`.

use std::ops::Range;

use super::code::{Call, Code};
use super::{Redirects, Syntax, regex};
use crate::model::WarningKind::{InputRedirect, OutputRedirect};

/// One language's patterns.
struct Habits {
    /// A call whose first argument names a file.
    opens: &'static str,
    /// A statement that opens its file for writing.
    writes: &'static str,
    input: Stream,
    output: Stream,
}

struct Stream {
    /// Puts a file in the stream's place. A group, if it matches, is the variable that holds it.
    replaced: &'static str,
    /// A use of the stream.
    used: &'static str,
}

const C: Habits = Habits {
    opens: r"\b(?:freopen|fopen|[io]?fstream(?:\s+\w+)?|\w+\.open)",
    writes: r#",\s*"[wa]|ofstream|ios::out|out\w*\.open"#,
    input: Stream {
        replaced: r"\bstdin\b|stream\s+cin\b|\bcin\.(?:open|rdbuf\(\s*(\w+))|define\s+cin\s+(\w+)",
        used: r"\b(scanf|cin|getchar\w*|gets|stdin|read\s*\(\s*0)\b",
    },
    output: Stream {
        replaced: r"\bstdout\b|stream\s+cout\b|\bcout\.(?:open|rdbuf\(\s*(\w+))|define\s+cout\s+(\w+)",
        used: r"\b(printf|cout|puts|putchar\w*|stdout|write\s*\(\s*1)\b",
    },
};
const JVM: Habits = Habits {
    opens: r"\b(?:File(?:InputStream|OutputStream|Reader|Writer)?|Print(?:Stream|Writer)|Paths\.get|Path\.of)",
    writes: r"Output|Writer|PrintStream|setOut|\.write",
    input: Stream {
        replaced: r"\bsetIn\(\s*(\w+)",
        used: r"System\.`?in\b|FileDescriptor\.`?in\b|\breadln|(^|[^.])\breadLine\(",
    },
    output: Stream {
        replaced: r"\bsetOut\(\s*(\w+)",
        used: r"(System|FileDescriptor)\.out\b|(^|[^.])\bprint(ln)?\(",
    },
};
const PYTHON: Habits = Habits {
    opens: r"\bopen",
    writes: r#"[,=]\s*["'][wax][tb+]*["']"#,
    input: Stream {
        replaced: r"\b(?:stdin|input)\s*=\s*(\w+)",
        used: r"\bstdin\b|\binput\(|\b(open|read)\(0",
    },
    output: Stream {
        replaced: r"\bstdout\s*=\s*(\w+)|redirect_stdout\((\w+)",
        used: r"\bstdout\b|\bprint\(|\b(open|write)\(1",
    },
};
const JAVASCRIPT: Habits = Habits {
    opens: r"\b(?:(?:read|write|append)FileSync|create(?:Read|Write)Stream)",
    writes: r"writeFile|appendFile|WriteStream",
    input: Stream {
        replaced: r"\binput\s*:\s*(\w+)",
        used: r"process\.stdin|readFileSync\(0",
    },
    output: Stream {
        replaced: r"console\.log\s*=",
        used: r"console\.log|process\.stdout\.write",
    },
};
const GO: Habits = Habits {
    opens: r"\b(?:os\.(?:Open|Create)|\w+\.(?:Read|Write)File)",
    writes: r"Create|WriteFile",
    input: Stream {
        replaced: r"os\.Stdin[\s,\w]*=\s*(\w+)",
        used: r"os\.Stdin|fmt\.Scan",
    },
    output: Stream {
        replaced: r"os\.Stdout[\s,\w]*=\s*(\w+)",
        used: r"os\.Stdout|fmt\.Print",
    },
};
const RUST: Habits = Habits {
    opens: r"\b(?:File::(?:open|create)|fs::(?:read_to_string|read|write))",
    writes: r"File::create|fs::write",
    input: Stream {
        replaced: r"\bstdin\s*=\s*(\w+)",
        used: r"\bstdin\(",
    },
    output: Stream {
        replaced: r"\bstdout\s*=\s*(\w+)",
        used: r"\bstdout\(|\bprint(ln)?!",
    },
};

/// Says whether there is such a file.
pub fn repair(code: &mut Code, redirects: Option<Redirects>) -> bool {
    let habits = match code.syntax {
        Syntax::C | Syntax::Cpp => C,
        Syntax::Java | Syntax::Kotlin => JVM,
        Syntax::Python => PYTHON,
        Syntax::JavaScript => JAVASCRIPT,
        Syntax::Go => GO,
        Syntax::Rust => RUST,
    };
    // The judge runs a program in the root folder, where these are the streams themselves.
    let relative = regex(r#"["'`](\.{0,2}/?)dev/std(?:in|out)["'`]"#);
    let starts = relative
        .captures_iter(&code.text)
        .filter_map(|it| it.get(1));
    code.edit(Vec::from_iter(starts.map(|it| (it.range(), "/".into()))));

    let (mut edits, mut has_any) = (Vec::new(), false);
    for call in code.calls(habits.opens) {
        let Some((name, value)) = local_file(code, &call, &habits) else {
            continue;
        };
        let statement = code.statement(call.name.start..call.end);
        let writes = regex(habits.writes).is_match(&code.text[statement.clone()]);
        let (stream, warning, device) = match writes {
            true => (&habits.output, OutputRedirect, "/dev/stdout"),
            false => (&habits.input, InputRedirect, "/dev/stdin"),
        };
        let is_only_way = !is_used(code, stream) && !code.text.contains(device);
        if !may_stand_for(code, statement, stream, is_only_way) {
            continue;
        }
        has_any = true;
        if redirects.is_some_and(|it| {
            if writes {
                it.output || is_only_way
            } else {
                it.input
            }
        }) {
            code.warn(warning, call.name.start);
            edits.push((name, format!("\"{device}\"")));
        } else if regex(r#"["'`][/~]"#).is_match(&code.text[value]) {
            // The judge has no such file, and this machine may.
            edits.push((name, format!("\"absent-{}\"", edits.len())));
        }
    }
    code.edit(edits);
    has_any
}

/// The expression to replace and the one that gives its value, if `call` opens a file that the source names.
fn local_file(code: &Code, call: &Call, habits: &Habits) -> Option<(Range<usize>, Range<usize>)> {
    let argument = call.arguments.first()?.clone();
    let written = &code.masked[argument.clone()];
    let mut value = argument.clone();
    if regex(r"^[A-Za-z_]\w*$").is_match(written) {
        let assigned = r"\s*(?:\[\s*\w*\s*\]|:\s*&?(?:String|str))?\s*:?=";
        let definition = format!(r"(?:\b{written}{assigned}|define\s+{written}\s)([^=;\n][^;\n]*)");
        value = code.trimmed(regex(&definition).captures(&code.masked)?.get(1)?.range());
    }
    let expression = &code.masked[value.clone()];
    let is_local = expression.contains('"')
        && !regex(&format!(r"(?:{})\s*\(", habits.opens)).is_match(expression)
        && !regex(r"/dev/|/proc/|platform|argv").is_match(&code.text[value.clone()]);
    // Go refuses a variable that is no longer used, so a plain literal is replaced where it stands.
    let is_literal = regex(r#"^"_*"$"#).is_match(expression);
    is_local.then(|| (if is_literal { value.clone() } else { argument }, value))
}

/// Whether the file that `statement` opens may take the place of `stream`.
fn may_stand_for(code: &Code, statement: Range<usize>, stream: &Stream, is_only_way: bool) -> bool {
    let own = &code.masked[statement];
    if regex(r"\b(stderr|setErr)\b").is_match(own) {
        return false;
    }
    let replaced = regex(stream.replaced);
    let is_named_here = |variable: &str| {
        regex(&format!(
            r"\b{variable}\s*(,\s*\w+\s*)?(:?=|\(|\.open)|\bas\s+{variable}\b"
        ))
        .is_match(own)
    };
    let through_variable = (replaced.captures_iter(&code.masked)).any(|found| {
        found
            .iter()
            .skip(1)
            .flatten()
            .any(|variable| is_named_here(variable.as_str()))
    });
    replaced.is_match(own) || through_variable || is_only_way
}

fn is_used(code: &Code, stream: &Stream) -> bool {
    let (used, elsewhere) = (regex(stream.used), regex(r"\bfile\s*=|\bimport\b"));
    (code.masked.lines()).any(|line| used.is_match(line) && !elsewhere.is_match(line))
}
