//! Input or output redirected to a local file. The file's name becomes `/dev/stdin` or
//! `/dev/stdout`. A file that the program uses beside the standard streams is left alone.

use std::ops::Range;

use super::code::{Call, Code};
use super::{Syntax, regex};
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

pub fn repair(code: &mut Code) {
    let habits = match code.syntax {
        Syntax::C | Syntax::Cpp => C,
        Syntax::Java | Syntax::Kotlin => JVM,
        Syntax::Python => PYTHON,
        Syntax::JavaScript => JAVASCRIPT,
        Syntax::Go => GO,
        Syntax::Rust => RUST,
    };
    let mut edits = Vec::new();
    for call in code.calls(habits.opens) {
        let Some(name) = local_file(code, &call, &habits) else {
            continue;
        };
        let statement = code.statement(call.name.start..call.end);
        let writes = regex(habits.writes).is_match(&code.text[statement.clone()]);
        let (stream, warning, device) = match writes {
            true => (&habits.output, OutputRedirect, "/dev/stdout"),
            false => (&habits.input, InputRedirect, "/dev/stdin"),
        };
        if stands_for(code, statement.clone(), stream, device) {
            if !is_conditional(code, statement) {
                code.warn(warning, call.name.start);
            }
            edits.push((name, format!("\"{device}\"")));
        }
    }
    code.edit(edits);
}

/// The expression to replace, if `call` opens a file that the source names.
fn local_file(code: &Code, call: &Call, habits: &Habits) -> Option<Range<usize>> {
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
    is_local.then(|| {
        if regex(r#"^"_*"$"#).is_match(expression) {
            value
        } else {
            argument
        }
    })
}

/// Whether the file that `statement` opens takes the place of `stream`.
fn stands_for(code: &Code, statement: Range<usize>, stream: &Stream, device: &str) -> bool {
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
    let (used, elsewhere) = (regex(stream.used), regex(r"\bfile\s*=|\bimport\b"));
    let is_used = code
        .masked
        .lines()
        .any(|line| used.is_match(line) && !elsewhere.is_match(line));
    replaced.is_match(own) || through_variable || !(is_used || code.text.contains(device))
}

/// Whether the statement seems to run only off the judge.
fn is_conditional(code: &Code, statement: Range<usize>) -> bool {
    let previous = code
        .lines(statement.start..statement.start)
        .start
        .saturating_sub(1);
    let context = code.lines(previous..statement.end);
    regex(
        r"\bif\b.*(ONLINE_JUDGE|BOJ|exists|isfile|platform|getenv|environ|argv|args\b|getProperty)",
    )
    .is_match(&code.text[context])
}
