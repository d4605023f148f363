//! The command line that repeats one submission's search.

use std::fmt::Display;
use std::path::Path;

use super::targets::Target;
use super::test_command::TestCommand;
use crate::engine::search::{Judged, Place, Settings};
use crate::model::Sizes;
use crate::problems::catalog::Located;
use crate::program::build::Source;
use crate::text::shell_word;

#[derive(Default)]
struct Line(Vec<String>);

impl Line {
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

impl TestCommand<'_> {
    /// `None` where there was no search to repeat.
    pub fn repeat_command(
        &self,
        target: &Target,
        source: &Source,
        judged: &Judged,
        settings: &Settings,
    ) -> Option<String> {
        let place = judged.counterexample.as_ref().map(|found| &found.place);
        if judged.cases == 0
            || settings.shrinking.is_none()
            || matches!(place, Some(Place::Given { .. }))
            || settings.cases == Some(0)
        {
            return None;
        }
        let mut line = Line(vec!["banrye".into(), "check".into()]);
        match &target.problem {
            Located::BuiltIn(id) => line.0.push(id.clone()),
            Located::Folder(folder) => line.0.push(shell_word(&as_argument(&folder.join("")))),
            Located::Programs(programs) => {
                line.path("gen", Some(&programs.generator));
                line.path("reference", Some(&programs.reference));
                line.path("validator", programs.validator.as_deref());
                line.path("checker", programs.checker.as_deref());
            }
        }
        match source {
            Source::File { path, language } => {
                line.0.push(shell_word(&as_argument(path)));
                line.option("lang", language.as_ref());
            }
            Source::Command(command) => line.option("cmd", Some(command)),
        }
        line.option("seed", Some(settings.plan.seed));
        line.option("cases", Some(judged.generated));
        // Or the case that this run saved would be found first.
        let skips_corpus =
            settings.replay.is_none() || matches!(place, Some(Place::Generated { .. }));
        line.flag("no-corpus", skips_corpus);
        line.path("corpus", self.output.corpus.as_deref());
        line.flag("no-save", self.output.no_save);
        line.option("shard", settings.shard);
        line.option("family", settings.plan.family.as_ref());
        if let Sizes::AtMost(shape) = settings.plan.sizes {
            line.option("max-size", Some(shape));
        }
        line.option(
            "shrink-runs",
            settings.shrinking.and_then(|shrinking| shrinking.runs),
        );
        line.option(
            "shrink-time",
            settings
                .shrinking
                .and_then(|shrinking| shrinking.time)
                .map(humantime::format_duration),
        );
        line.option(
            "time-limit",
            self.run
                .time_limit
                .or(target.budgets.time_limit)
                .map(humantime::format_duration),
        );
        line.option(
            "memory-limit",
            self.run
                .memory_limit
                .or(target.budgets.memory_limit)
                .map(|bytes| format!("{}K", bytes.div_ceil(1024))),
        );
        line.flag("cold", self.run.cold);
        line.flag("sanitize", settings.sanitize);
        line.path("library", self.context.global.library.as_deref());
        line.path("config", self.context.global.config.as_deref());
        Some(line.0.join(" "))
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
