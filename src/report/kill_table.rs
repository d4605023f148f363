//! What `harden` chose, and which test fails which program.

use serde_json::{Value, json};

use super::stored::FORMAT;
use super::words;
use crate::engine::harden::{MistakeKills, ProgramKills, TestSet, numbered};
use crate::locale::{Message, message, say};
use crate::model::{Change, Fault, Mistake, Problem, Verdict};
use crate::program::build::Submission;
use crate::text::{clipped, excerpt, plural, printable, printable_line};

fn modelled<'a>(set: &'a TestSet) -> impl Iterator<Item = (Fault, &'a MistakeKills)> {
    set.mistakes.iter().filter_map(|kills| match kills.mistake {
        Mistake::Modelled(fault) => Some((fault, kills)),
        Mistake::OnOneLine(_) => None,
    })
}

/// Of the reference. They are too many for a row each.
fn edits<'a>(set: &'a TestSet) -> impl Iterator<Item = (&'a Change, &'a MistakeKills)> {
    set.mistakes
        .iter()
        .filter_map(|kills| match &kills.mistake {
            Mistake::OnOneLine(change) => Some((change, kills)),
            Mistake::Modelled(_) => None,
        })
}

/// How many edits the set fails, if any passed the samples.
fn edit_totals(set: &TestSet) -> Option<String> {
    let count = |is_counted: fn(&MistakeKills) -> bool| {
        edits(set).filter(|(_, kills)| is_counted(kills)).count() as u64
    };
    let (wrong, others) = (
        count(|kills| kills.can_fail),
        count(|kills| !kills.can_fail),
    );
    let failed = message!(
        "edits-failed",
        failed = count(|kills| kills.every_variant_fails),
        edits = plural(wrong, "edit")
    );
    let maybe_right = (others > 0).then(|| message!("edits-maybe-right", others));
    (wrong + others > 0).then(|| Message::joined([Some(failed), maybe_right], " ").shown())
}

/// The name of each fault model, then of each program, with the tests that fail it and how many
/// were run.
fn rows(set: &TestSet) -> [Vec<(String, Vec<usize>, usize)>; 2] {
    let faults =
        modelled(set).map(|(fault, kills)| (fault.id.into(), kills.tests.clone(), set.tests.len()));
    let programs = (set.programs.iter()).map(|it| {
        (
            it.program.source.name(),
            it.tests.iter().map(|kill| kill.0).collect(),
            it.run,
        )
    });
    [faults.collect(), programs.collect()]
}

/// What test `at` is for, in one line of English, for JSON and for the files of a package.
pub fn description(problem: &dyn Problem, set: &TestSet, at: usize) -> String {
    let rows = rows(set).into_iter().rev().flatten();
    let failed: Vec<_> = rows
        .filter(|row| row.1.contains(&at))
        .map(|row| row.0)
        .collect();
    let mut text = outline(problem, set, at).english() + ".";
    if !failed.is_empty() {
        text += &format!(
            " {}",
            message!("test-fails", names = failed.join(", ")).english()
        );
    }
    printable_line(&text)
}

fn outline(problem: &dyn Problem, set: &TestSet, at: usize) -> Message {
    let (case, goals) = &set.tests[at];
    let size = words::size_of(problem, &case.input);
    let answer = clipped(&case.expected().replace('\n', " "), 20);
    let start = message!("test-outline", size, family = case.origin.family(), answer);
    let purposes = goals.iter().filter_map(words::purpose);
    Message::joined([start].into_iter().chain(purposes), "; ")
}

/// With so many `lines` of the compiler's.
fn compile_error(program: &Submission, lines: usize) -> Option<Message> {
    let error = program.built.as_ref().err()?;
    let cause = words::cause(&error.into(), Verdict::CompileError);
    Some(cause.above(excerpt(&error.message, lines, 200)))
}

pub fn render(problem: &dyn Problem, set: &TestSet) -> String {
    let count = set.tests.len();
    let name = |at| numbered(at, count);
    let line = |at| {
        printable_line(&format!(
            "{}  {}",
            name(at),
            outline(problem, set, at).shown()
        ))
    };
    let mut lines: Vec<String> = (0..count).map(line).collect();
    let rows = rows(set).concat();
    if !rows.is_empty() {
        let title = say!("kill-table");
        lines.push(format!("\n{title}\n"));
        for digit in 0..name(0).len() {
            let digits = (0..count).map(|at| name(at)[digit..=digit].to_owned());
            lines.push(digits.collect::<Vec<_>>().join(" "));
        }
        for (label, tests, run) in &rows {
            let marks = (0..*run).map(|at| if tests.contains(&at) { "x " } else { "· " });
            let marks = marks.collect::<String>() + &"? ".repeat(count - run);
            lines.push(marks + " " + &printable_line(label));
        }
        if rows.iter().any(|row| row.2 < count) {
            lines.push(format!("\n{}", say!("kill-table-not-run")));
        }
    }
    lines.push(String::new());
    lines.extend(edit_totals(set));
    let survivors = modelled(set).filter(|(_, kills)| !kills.every_variant_fails);
    let survivors: Vec<&str> = survivors.map(|(fault, _)| fault.id).collect();
    if !survivors.is_empty() {
        lines.push(say!("models-survive", models = survivors.join(", ")));
    }
    for ProgramKills { program, .. } in set.programs.iter().filter(|it| it.tests.is_empty()) {
        let name = printable_line(&program.source.name());
        lines.push(match compile_error(program, 20) {
            Some(why) => say!("program-not-run", name, why = printable(&why.shown())),
            None => say!("program-survives", name),
        });
    }
    let candidates = plural(set.candidates as u64, "candidate");
    let tests = plural(count as u64, "test");
    lines.push(say!("tests-chosen", tests, candidates));
    lines.extend(set.was_cut_short.then(|| say!("tests-cut-short")));
    lines.join("\n") + "\n"
}

/// `files` holds each test's input file.
pub fn to_json(problem: &dyn Problem, set: &TestSet, seed: u64, files: &[String]) -> Value {
    let name = |at: &usize| numbered(*at, set.tests.len());
    let tests = set.tests.iter().enumerate().map(|(at, (case, _))| {
        json!({ "name": name(&at), "file": files[at], "family": case.origin.family(), "description": description(problem, set, at) })
    });
    let faults = modelled(set).map(|(fault, kills)| {
        json!({ "id": fault.id, "killed_by": kills.tests.iter().map(name).collect::<Vec<_>>(), "survives": !kills.every_variant_fails })
    });
    let edits = edits(set).map(|(change, kills)| {
        let killed_by = Vec::from_iter(kills.tests.iter().map(name));
        json!({ "line": change.line, "before": change.before(), "after": change.after, "killed_by": killed_by, "survives": !kills.every_variant_fails, "may_be_right": !kills.can_fail })
    });
    let programs = set.programs.iter().map(|ProgramKills { program, tests: kills, run }| {
        let not_run: Vec<String> = (*run..set.tests.len()).map(|at| name(&at)).collect();
        let killed_by: Vec<Value> = kills.iter().map(|(at, verdict)| json!({ "test": name(at), "verdict": verdict })).collect();
        json!({ "path": program.source.name(), "survives": kills.is_empty(), "killed_by": killed_by, "not_run": not_run, "compile_error": compile_error(program, usize::MAX).map(|why| why.english()) })
    });
    json!({
        "format": FORMAT,
        "version": env!("CARGO_PKG_VERSION"),
        "problem": problem.about().id,
        "seed": seed,
        "tests": tests.collect::<Vec<_>>(),
        "faults": faults.collect::<Vec<_>>(),
        "edits": edits.collect::<Vec<_>>(),
        "cut_short": set.was_cut_short,
        "programs": programs.collect::<Vec<_>>(),
    })
}
