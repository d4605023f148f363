//! The command line that repeats one submission's search.

use std::fmt::Display;
use std::path::Path;

use humantime::format_duration;

use super::context::Context;
use super::options::{OutputArgs, RunArgs};
use super::solution;
use super::targets::{Target, constants};
use crate::engine::search::{Judged, Settings};
use crate::model::{About, Origin, Verdict};
use crate::model::{Warning, WarningKind};
use crate::problems::catalog::Located;
use crate::problems::external::Role;
use crate::program::build::Source;
use crate::program::edit::Editable;
use crate::report::words;
use crate::text::shell_word;

struct Line(Vec<String>);

impl Line {
    fn new(command: &str) -> Self {
        Self(vec!["banrye".into(), command.into()])
    }

    fn submission(&mut self, source: &Source) {
        match source {
            Source::File { path, language } => {
                self.0.push(shell_word(&as_argument(path)));
                self.option("lang", language.as_ref());
            }
            Source::Command(command) => self.option("cmd", Some(command)),
        }
    }

    fn flag(&mut self, name: &str, is_set: bool) {
        self.0.extend(is_set.then(|| format!("--{name}")));
    }

    fn option(&mut self, name: &str, value: Option<impl Display>) {
        self.0.extend(
            value
                .into_iter()
                .flat_map(|value| [format!("--{name}"), shell_word(&value.to_string())]),
        );
    }

    fn path(&mut self, name: &str, path: Option<&Path>) {
        self.option(name, path.map(as_argument));
    }
}

/// What the commands that do a part of this run again are made from.
pub struct Commands<'a> {
    pub context: &'a Context,
    pub run: &'a RunArgs,
    pub output: &'a OutputArgs,
    pub target: &'a Target,
    pub located: &'a Located,
    pub about: About<'a>,
    pub settings: &'a Settings,
}

impl Commands<'_> {
    /// `None` where there was no search to repeat.
    pub fn repeat(&self, judged: &Judged) -> Option<String> {
        let (settings, run, output) = (self.settings, self.run, self.output);
        let origin = (judged.counterexample.as_ref()).map(|found| &found.original.origin);
        let shrinking = settings.shrinking?;
        let is_unseeded = |it: &Warning| matches!(it.kind, WarningKind::UnseededGenerator(_));
        if judged.warnings.iter().any(is_unseeded)
            || judged.cases == 0
            || settings.cases == Some(0)
            || origin == Some(&Origin::LastFailure)
        {
            return None;
        }
        let mut line = Line::new("check");
        self.add_problem(&mut line, judged);
        line.submission(&judged.submission.source);
        let (own, parts) = (
            constants(std::slice::from_ref(&judged.submission.source)),
            self.located.parts(),
        );
        let has_spec = self.about.description.is_some() || self.about.grows;
        line.option(
            "constants",
            parts
                .constants
                .filter(|it| has_spec && *it != own)
                .map(|it| it.join(",")),
        );
        line.option("seed", Some(settings.plan.seed));
        line.option("cases", Some(judged.generated));
        // Or the case that this run saved would be found first.
        let skips_corpus =
            settings.replay.is_none() || matches!(origin, Some(Origin::Generated { .. }));
        line.flag("no-corpus", skips_corpus);
        line.path("corpus", output.corpus.as_deref());
        line.flag("no-save", output.no_save);
        line.option("shard", settings.shard.map(String::from));
        line.option("family", settings.plan.family.as_ref());
        line.flag("no-grow", settings.plan.keeps_to_own);
        line.option("max-size", settings.plan.max_size.as_ref());
        line.option("shrink-runs", shrinking.runs);
        line.option("shrink-time", shrinking.time.map(format_duration));
        line.flag("cold", run.cold);
        Some(self.finish(line))
    }

    /// `None` unless a counterexample was saved, or is a file that a search replayed.
    pub fn replay(&self, judged: &Judged) -> Option<String> {
        let found = judged.counterexample.as_ref()?;
        let file = found.saved.file.as_deref()?;
        let mut line = self.shortest("replay", judged);
        // Otherwise it is in the corpus, which `replay` runs by itself.
        if !found.case.legality.is_known() || self.output.corpus.is_some() {
            line.path("input", Some(file));
        }
        Some(self.finish(line))
    }

    /// `None` unless it has a counterexample that `why` could say more of.
    pub fn why(&self, judged: &Judged) -> Option<String> {
        let is_editable = judged.submission.built.as_ref().is_ok_and(Editable::knows);
        if judged.counterexample.is_none()
            || judged.blame.is_some()
            || matches!(judged.verdict, Verdict::Flaky | Verdict::Disputed)
            || !is_editable
        {
            return None;
        }
        let mut line = self.shortest("why", judged);
        line.path("corpus", self.output.corpus.as_deref());
        Some(self.finish(line))
    }

    /// With the submission, and its problem unless that goes without saying.
    fn shortest(&self, command: &str, judged: &Judged) -> Line {
        let mut line = Line::new(command);
        if !self.is_told_by_its_file(&judged.submission.source) {
            self.add_problem(&mut line, judged);
        }
        line.submission(&judged.submission.source);
        line
    }

    /// Whether `banrye replay FILE` would take the same problem, as by a number in the file's name.
    fn is_told_by_its_file(&self, source: &Source) -> bool {
        let Source::File { path, .. } = source else {
            return false;
        };
        solution::told_by(self.context, path).is_some_and(|own| {
            own.is(&self.target.problem) && own.parts() == self.target.problem.parts()
        })
    }

    fn add_problem(&self, line: &mut Line, judged: &Judged) {
        let (located, about) = (self.located, self.about);
        let is_own_id = || {
            self.context
                .catalog
                .locate(about.id)
                .is_ok_and(|own| own.is(located))
        };
        match located {
            Located::BuiltIn(id) => line.0.push(id.clone()),
            Located::External(recipe) => {
                let folder = recipe.folder.iter().map(|folder| {
                    if about.is_from_boj && is_own_id() {
                        about.id.into()
                    } else {
                        as_argument(&folder.join(""))
                    }
                });
                line.0.extend(
                    folder
                        .chain(recipe.name.clone())
                        .map(|word| shell_word(&word)),
                );
                line.option("group", recipe.parts.group.as_ref());
                // A part that was found is found again, and naming it would make a fact of a guess.
                let is_beside = matches!(&judged.submission.source, Source::File { path, .. } if recipe.solutions.contains(path));
                let mut last = None;
                for part in recipe
                    .parts
                    .list
                    .iter()
                    .filter(|part| !(is_beside && part.was_found()))
                {
                    let (name, given) = (part.role.option(), part.value());
                    let value = match about.description {
                        Some(spec) if part.role == Role::Spec && given.contains('\n') => {
                            on_one_line(&spec.text)
                        }
                        _ if part.role == Role::Spec => given,
                        _ => as_argument(given.as_ref()),
                    };
                    if last.replace(part.role) != Some(part.role) || part.role.row().is_plural {
                        line.option(name, Some(value));
                    }
                }
            }
        }
    }

    /// With the options that a verdict depends on.
    fn finish(&self, mut line: Line) -> String {
        let (target, settings, run) = (self.target, self.settings, self.run);
        let global = &self.context.global;
        let time_limit = run.time_limit.or(target.budgets.time_limit);
        line.option("time-limit", time_limit.map(format_duration));
        let memory_limit = run.memory_limit.or(target.budgets.memory_limit);
        let kilobytes = memory_limit.map(|bytes| format!("{}K", bytes.div_ceil(1024)));
        line.option("memory-limit", kilobytes);
        line.0.extend(words::options(global.comparison()));
        line.flag("no-repair", run.no_repair);
        line.flag("sanitize", settings.sanitize);
        global
            .include
            .iter()
            .for_each(|it| line.path("include", Some(it)));
        for definition in &global.define {
            line.option("define", Some(definition));
        }
        line.path("library", global.library.as_deref());
        line.path("config", global.config.as_deref());
        line.0.join(" ")
    }
}

/// A path that starts with `-` would be read as an option.
fn as_argument(path: &Path) -> String {
    let path = path.display().to_string();
    if path.starts_with('-') {
        format!("./{path}")
    } else {
        path
    }
}

/// A printed spec, with braces for its indents.
fn on_one_line(spec: &str) -> String {
    let (mut line, mut depth) = (String::new(), 0);
    for own in spec.lines().chain([""]) {
        let indent = (own.len() - own.trim_start().len()) / 4;
        line += &"}; ".repeat(depth - indent.min(depth));
        depth = indent + usize::from(own.ends_with(':'));
        line.extend([
            own.trim(),
            if own.ends_with(':') {
                " { "
            } else if own.is_empty() {
                ""
            } else {
                "; "
            },
        ]);
    }
    line.trim_end_matches([';', ' ']).to_owned()
}
