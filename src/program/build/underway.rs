//! The files that are being built at this moment, for a progress display.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Mutex;

static NAMES: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub fn compiling() -> BTreeSet<String> {
    NAMES
        .lock()
        .expect("no holder panics")
        .iter()
        .cloned()
        .collect()
}

pub fn while_building<T>(path: &Path, work: impl FnOnce() -> T) -> T {
    let name = path.file_name().unwrap_or_default().display().to_string();
    NAMES.lock().expect("no holder panics").push(name.clone());
    let result = work();
    let mut names = NAMES.lock().expect("no holder panics");
    names
        .iter()
        .position(|it| *it == name)
        .map(|at| names.remove(at));
    result
}
