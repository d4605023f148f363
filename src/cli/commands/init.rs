//! `banrye init`

use std::path::Path;

use serde_json::json;

use crate::cli::config::{FILE_NAME, first_toml, solutions};
use crate::cli::context::{Context, named_library};
use crate::cli::repository::Repository;
use crate::error::{Error, Result, Status};
use crate::locale::{Locale, Message, ToMessage, message, say};
use crate::problems::external::origins::package::packages_in;
use crate::report::{LeftOut, summary, terminal};
use crate::text::{File, plural, printable_line, write_files};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args, context: &Context) -> Result<Status> {
    if Path::new(FILE_NAME).exists() && !args.force {
        return Err(Error::Usage(message!(
            "settings-exist",
            file_name = FILE_NAME
        )));
    }
    let files = solutions(
        Path::new(""),
        &context.builder()?.languages,
        &context.catalog,
    );
    let mut repository = Repository::new(context, files.iter().map(|file| &**file))?;
    let (mut found, mut left_out) = (Vec::new(), Vec::new());
    for file in files {
        match repository.problem_of(&file)? {
            Ok(_) => found.push(file),
            Err(own) => left_out.push(own),
        }
    }
    let others = left_out.len();
    let packages = packages(context, &mut left_out)?;
    // The folder itself takes in every later one, and would those that cannot be read too.
    let are_all_read = left_out.len() == others && !packages.is_empty();
    let listed = if are_all_read {
        vec![".".into()]
    } else {
        packages.clone()
    };
    for reason in summary::reasons(&left_out) {
        terminal::warn(&printable_line(&say!("left-out-because", reason)));
    }
    if found.is_empty() && packages.is_empty() {
        return Err(Error::Usage(message!("no-solution-found")));
    }
    let content = first_toml(
        &found,
        &listed,
        named_library(&context.global, &context.config).as_deref(),
    );
    write_files(
        Path::new("."),
        &[File {
            path: FILE_NAME.into(),
            content,
        }],
        true,
    )?;
    let (names, others) = (
        found.iter().map(|it| it.display().to_string()),
        left_out.iter().map(|it| &it.path),
    );
    let data = json!({
        "format": 1, "file": FILE_NAME, "submissions": Vec::from_iter(names), "packages": packages, "left_out": Vec::from_iter(others), "reasons": Vec::from_iter(left_out.iter().map(|file| file.in_locale(Locale::English))),
    });
    let counts = [
        (!found.is_empty()).then(|| plural(found.len() as u64, "submission")),
        (!packages.is_empty()).then(|| plural(packages.len() as u64, "package")),
    ];
    let (file, submissions) = (FILE_NAME, Message::listed(counts.into_iter().flatten()));
    let done = match left_out.len() as u64 {
        0 => say!("wrote-settings", file, submissions),
        others => say!(
            "wrote-settings-without",
            file,
            submissions,
            others = plural(others, "file")
        ),
    };
    context.print(&data, &(done + "\n"))?;
    Ok(Status::Success)
}

/// Those under the current folder that can be read.
fn packages(context: &Context, left_out: &mut Vec<LeftOut>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for folder in packages_in(".".as_ref()) {
        let path = folder.display().to_string();
        match context.resolve(&context.catalog.locate(&path)?) {
            Ok(_) => names.push(path),
            Err(error @ Error::Usage(_)) => {
                let reason = error.to_message().first_sentence();
                left_out.push(LeftOut { path, reason });
            }
            Err(error) => return Err(error),
        }
    }
    Ok(names)
}
