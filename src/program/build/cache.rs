//! The build cache: one folder for each build, named by a hash of all that went into it.
//!
//! An entry is built under a temporary name and renamed, so it is whole or absent. A run holds a
//! shared lock on each entry that it uses, and eviction takes only entries that nobody holds.

use std::collections::HashMap;
use std::convert::Infallible;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use crate::error::{Error, ErrorContext, Result};
use crate::locale::{Message, Phrase, message};
use crate::text;

const NAME_LENGTH: usize = 32;
const LEASE: &str = ".lease";
const VALUE: &str = "value.json";
/// The one file of an entry that holds a test, and no build.
const DATA: &str = "data.txt";
/// A folder without a lease that is this old was left by a killed run.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);
/// More programs than one problem mostly has, so a run that gets there is of a repository.
const MANY_WISHES: u32 = 6;

pub struct Cache {
    root: PathBuf,
    cap_bytes: u64,
    leases: Mutex<Vec<File>>,
    /// A lock for each entry, so that threads that need the same one build it once.
    building: Mutex<HashMap<String, Arc<Mutex<()>>>>,
    /// Stands in where the user has no writable cache folder.
    _temporary: Option<TempDir>,
    opened: SystemTime,
    has_grown: AtomicBool,
    has_new_data: AtomicBool,
    /// How often this run has wanted each of the things that are made only when they pay.
    wishes: Mutex<HashMap<PathBuf, u32>>,
}

impl Cache {
    pub fn open(cap_bytes: u64) -> Result<Self> {
        let chosen = std::env::var_os("BANRYE_CACHE")
            .filter(|path| !path.is_empty())
            .map(PathBuf::from);
        let usual = || {
            Some(
                etcetera::choose_base_strategy()
                    .ok()?
                    .cache_dir()
                    .join("banrye"),
            )
        };
        let root = chosen
            .or_else(usual)
            .and_then(|root| std::path::absolute(root.join("builds")).ok());
        let writable = |root: &PathBuf| {
            fs::create_dir_all(root).is_ok() && tempfile::tempfile_in(root).is_ok()
        };
        if let Some(root) = root.filter(writable) {
            return Ok(Self::at(root, cap_bytes, None));
        }
        let temporary = tempfile::tempdir().context(Phrase("to-make-build-folder"))?;
        Ok(Self::at(
            temporary.path().to_owned(),
            cap_bytes,
            Some(temporary),
        ))
    }

    pub(super) fn at(root: PathBuf, cap_bytes: u64, temporary: Option<TempDir>) -> Self {
        Self {
            root,
            cap_bytes,
            leases: Mutex::default(),
            building: Mutex::default(),
            _temporary: temporary,
            opened: SystemTime::now(),
            has_grown: AtomicBool::new(false),
            has_new_data: AtomicBool::new(false),
            wishes: Mutex::default(),
        }
    }

    pub fn leases(&self) -> MutexGuard<'_, Vec<File>> {
        self.leases.lock().expect("no holder panics")
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The entry for `ingredients`, which `build` fills if it is missing. A build that gives
    /// `Ok(Err(_))` is not kept, since a failure may be the machine's and pass.
    pub fn entry<Refusal>(
        &self,
        ingredients: impl Serialize,
        build: impl FnOnce(&Path) -> Result<Result<(), Refusal>>,
    ) -> Result<Result<PathBuf, Refusal>> {
        let name = hash_of(ingredients)?;
        let turn = self.turn(&name);
        let _turn = turn.lock().expect("no holder panics");
        if let Some(entry) = self.find(&name) {
            return Ok(Ok(entry));
        }
        let draft = self.draft()?;
        match build(draft.path())? {
            Ok(()) => self.admit(draft, &name).map(Ok),
            Err(refusal) => Ok(Err(refusal)),
        }
    }

    /// The same, where nothing can refuse.
    pub fn filled_entry(
        &self,
        ingredients: impl Serialize,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let Ok(entry) = self.entry::<Infallible>(ingredients, |folder| fill(folder).map(Ok))?;
        Ok(entry)
    }

    pub fn data_file(
        &self,
        key: impl Serialize,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<PathBuf> {
        let entry = self.filled_entry(("data", key), |folder| {
            self.has_new_data.store(true, Relaxed);
            fs::write(folder.join(DATA), make()?).context(self.writing())
        })?;
        Ok(entry.join(DATA))
    }

    /// The tests of a whole contest could fill a disk before the run ends.
    pub fn evict_data(&self) {
        if self.has_new_data.swap(false, Relaxed) {
            self.evict();
        }
    }

    /// The lock that threads take while they look for the entry `name`, or make it.
    pub fn turn(&self, name: &str) -> Arc<Mutex<()>> {
        let mut building = self.building.lock().expect("no holder panics");
        Arc::clone(building.entry(name.into()).or_default())
    }

    pub fn find(&self, name: &str) -> Option<PathBuf> {
        Some(self.root.join(name)).filter(|entry| self.lease(entry))
    }

    /// An empty folder, which is removed unless it is admitted.
    pub fn draft(&self) -> Result<TempDir> {
        let draft = tempfile::Builder::new()
            .prefix("tmp-")
            .tempdir_in(&self.root);
        draft.context(self.writing())
    }

    /// Makes `draft` the entry `name`.
    pub fn admit(&self, draft: TempDir, name: &str) -> Result<PathBuf> {
        let entry = self.root.join(name);
        File::create(draft.path().join(LEASE)).context(self.writing())?;
        // Held before it can be seen. If another run gets there first, theirs is as good.
        self.lease(draft.path());
        if fs::rename(draft.path(), &entry).is_err() && !self.lease(&entry) {
            return Err(Error::Harness(message!(
                "cache-entry-stuck",
                what = self.writing()
            )));
        }
        self.has_grown.store(true, Relaxed);
        Ok(entry)
    }

    fn writing(&self) -> Message {
        message!("to-write-cache-at", folder = self.root)
    }

    /// What `work` gave when it was last done for `key`.
    pub fn remembered<T: Serialize + DeserializeOwned>(
        &self,
        key: impl Serialize,
        work: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let name = hash_of(("remembered", key))?;
        if let Some(value) = self.recall(&name) {
            return Ok(value);
        }
        let value = work()?;
        self.note(&name, &value);
        self.has_grown.store(true, Relaxed);
        Ok(value)
    }

    /// What was last noted under `name`.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let entry = self.root.join(name);
        let value = serde_json::from_slice(&fs::read(entry.join(VALUE)).ok()?).ok()?;
        let _ = mark_used(&entry);
        Some(value)
    }

    /// A note that cannot be written only costs some work again.
    pub fn note(&self, name: &str, value: &impl Serialize) {
        let _ = keep(&self.root.join(name), value);
    }

    /// Whether an earlier run has asked this too, or this one often.
    pub fn was_wanted_before(&self, ingredients: impl Serialize) -> Result<bool> {
        let own = format!("{} {:?}", std::process::id(), self.opened);
        let entry = self.filled_entry(("wanted", ingredients), |folder| {
            fs::write(folder.join("by"), &own).context(Phrase("to-write-cache"))
        })?;
        let is_anothers = fs::read_to_string(entry.join("by")).is_ok_and(|by| by != own);
        let mut wishes = self.wishes.lock().expect("no holder panics");
        let count = wishes.entry(entry).or_default();
        *count += 1;
        Ok(is_anothers || *count >= MANY_WISHES)
    }

    fn lease(&self, entry: &Path) -> bool {
        let Ok(lease) = File::open(entry.join(LEASE)) else {
            return false;
        };
        // Where files cannot be locked, eviction cannot lock them either and takes nothing.
        let _ = lease.lock_shared();
        let _ = lease.set_modified(SystemTime::now());
        self.leases.lock().expect("no holder panics").push(lease);
        // It may have been evicted while the lock was awaited.
        entry.join(LEASE).exists()
    }

    /// Removes data, and then the builds that were used longest ago, until the rest fit the cap. Those
    /// of this run stay, or a repository that is larger than the cap would be built anew each time.
    fn evict(&self) {
        let modified = |path: &Path| fs::metadata(path).and_then(|meta| meta.modified()).ok();
        let mut entries = Vec::new();
        for path in children(&self.root) {
            if let Some(used) = modified(&path.join(LEASE)) {
                let is_build = !path.join(DATA).exists();
                entries.push((is_build, used, size_of(&path), path));
            } else if modified(&path).and_then(|made| made.elapsed().ok()) > Some(ABANDONED_AFTER) {
                let _ = fs::remove_dir_all(path);
            }
        }
        entries.sort();
        let mut total: u64 = entries.iter().map(|(_, _, size, _)| size).sum();
        for (is_build, used, size, path) in entries {
            if total > self.cap_bytes
                && !(is_build && used >= self.opened)
                && let Ok(lease) = File::open(path.join(LEASE))
                && lease.try_lock().is_ok()
                && let Ok(bin) = self.draft()
                && fs::rename(path, bin.path().join("evicted")).is_ok()
            {
                total -= size;
            }
        }
    }
}

impl Drop for Cache {
    /// Any sooner, it could remove what this run has yet to use.
    fn drop(&mut self) {
        if *self.has_grown.get_mut() {
            self.evict();
        }
    }
}

/// A name for `ingredients`, which differs from one version of banrye to the next.
pub fn hash_of(ingredients: impl Serialize) -> Result<String> {
    let json = serde_json::to_vec(&(env!("CARGO_PKG_VERSION"), ingredients));
    let hash = blake3::hash(&json.context(Phrase("to-name-build"))?);
    Ok(hash.to_hex()[..NAME_LENGTH].to_owned())
}

fn keep(entry: &Path, value: &impl Serialize) -> std::io::Result<()> {
    let draft = text::temporary_file(entry, &serde_json::to_string(value)?)?;
    draft.persist(entry.join(VALUE))?;
    mark_used(entry)
}

fn mark_used(entry: &Path) -> std::io::Result<()> {
    File::create(entry.join(LEASE))?.set_modified(SystemTime::now())
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
}

fn size_of(path: &Path) -> u64 {
    match fs::symlink_metadata(path) {
        Ok(meta) if meta.is_dir() => children(path).map(|child| size_of(&child)).sum(),
        Ok(meta) => meta.len(),
        Err(_) => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(cache: &Cache, name: &str) -> PathBuf {
        let build = |folder: &Path| Ok(fs::write(folder.join("main"), [0; 100]));
        cache.entry(name, build).unwrap().unwrap()
    }

    #[test]
    fn eviction_takes_the_oldest_entry_that_nobody_holds() {
        let root = tempfile::tempdir().unwrap();
        let open = || Cache::at(root.path().to_owned(), 350, None);
        let holder = open();
        let held = fill(&holder, "held");
        let (old, recent) = (fill(&open(), "old"), fill(&open(), "recent"));
        let newest = fill(&open(), "newest");
        assert_eq!(
            [held, old, recent, newest].map(|entry| entry.exists()),
            [true, false, true, true]
        );
    }

    #[test]
    fn a_run_keeps_all_that_it_has_used_however_small_the_cap() {
        let root = tempfile::tempdir().unwrap();
        let run = |names: &[&str]| {
            let cache = Cache::at(root.path().to_owned(), 150, None);
            let mut built = Vec::new();
            for name in names {
                let build = |folder: &Path| {
                    built.push(name.to_string());
                    Ok(fs::write(folder.join("main"), [0; 100]))
                };
                cache.entry(name, build).unwrap().unwrap();
                cache.leases().clear();
            }
            built
        };
        assert_eq!(run(&["a", "b", "c"]), ["a", "b", "c"]);
        assert_eq!(run(&["edited", "b", "c"]), ["edited"]);
        assert_eq!(run(&["a", "b", "c"]), ["a"]);
    }

    #[test]
    fn data_goes_before_any_build_even_within_a_run() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::at(root.path().to_owned(), 250, None);
        let build = fill(&cache, "build");
        let data = |key| cache.data_file(key, || Ok("x".repeat(100))).unwrap();
        let (old, new) = (data("old"), data("new"));
        cache.leases().drain(..2);
        cache.evict_data();
        assert_eq!(
            [build, old, new].map(|path| path.exists()),
            [true, false, true]
        );
    }

    #[test]
    fn what_one_run_wants_many_times_is_worth_making() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::at(root.path().to_owned(), 1000, None);
        let answers =
            Vec::from_iter((0..MANY_WISHES).map(|_| cache.was_wanted_before("key").unwrap()));
        assert_eq!(
            answers.iter().position(|is_worth| *is_worth),
            Some(answers.len() - 1)
        );
    }

    #[test]
    fn a_value_is_remembered_unless_it_is_an_error_or_unreadable() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::at(root.path().to_owned(), 1000, None);
        let remembered = |value: u8| cache.remembered("key", || Ok(value)).unwrap();
        let failed = cache.remembered::<u8>("key", || Err(Error::Interrupted));
        assert!(failed.is_err());
        assert_eq!([remembered(1), remembered(2)], [1, 1]);
        let entry = children(root.path()).next().unwrap();
        fs::write(entry.join(VALUE), "{").unwrap();
        assert_eq!([remembered(3), remembered(4)], [3, 3]);
    }

    #[test]
    fn a_success_is_kept_and_a_refusal_is_not() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache::at(root.path().to_owned(), 1000, None);
        assert_eq!(cache.entry("a", |_| Ok(Err("no"))).unwrap(), Err("no"));
        let entry = fill(&cache, "a");
        assert_eq!(cache.entry("a", |_| Ok(Err("no"))).unwrap(), Ok(entry));
    }
}
