//! The picture in `docs/architecture.md`, as rules on the imports of `src/`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

/// Each layer, with all that it may import.
const LAYERS: [(&str, &str); 9] = [
    (
        "cli",
        "report engine problems program spec model text error",
    ),
    ("report", "engine problems program spec model text error"),
    ("engine", "program model text error"),
    ("problems", "program spec model text error"),
    ("program", "model text error"),
    ("spec", "model text error"),
    ("model", "error"),
    ("text", "error"),
    ("error", ""),
];
/// These stand above every layer.
const ROOTS: [&str; 5] = ["main", "lib", "build", "bench", "tests"];

/// The text of each file, by the path of its module, such as `engine/judge/worker`.
fn modules() -> BTreeMap<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let pattern = glob::Pattern::escape(root.to_str().unwrap()) + "/**/*.rs";
    let module = |file: std::path::PathBuf| {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        let name = name.to_str().unwrap().trim_end_matches("/mod").to_owned();
        (name, fs::read_to_string(file).unwrap())
    };
    let files = glob::glob(&pattern).unwrap();
    files.map(Result::unwrap).map(module).collect()
}

#[test]
fn a_layer_imports_only_from_those_below_it() {
    let import = Regex::new(r"\bcrate::(\w+|\{)").unwrap();
    let mut seen = BTreeSet::new();
    for (module, text) in modules() {
        let own = module.split('/').next().unwrap();
        if ROOTS.contains(&own) {
            continue;
        }
        let layer = LAYERS.iter().find(|(name, _)| *name == own);
        let (name, below) = layer.unwrap_or_else(|| panic!("{own} is no layer"));
        seen.insert(name);
        for found in import.captures_iter(&text) {
            let is_allowed = found[1] == *own || below.split(' ').any(|name| *name == found[1]);
            assert!(is_allowed, "{module} imports {}", &found[1]);
        }
    }
    assert_eq!(seen.len(), LAYERS.len());
}
