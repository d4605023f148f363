//! Ctrl-C as a flag that long loops and waits poll.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use crate::error::{Error, Result};

pub static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static GRACE_ENDS: Mutex<Option<Instant>> = Mutex::new(None);

pub fn raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}

pub fn check() -> Result<()> {
    let in_grace = || {
        let ends = GRACE_ENDS.lock().expect("no holder panics");
        ends.is_some_and(|ends| Instant::now() < ends)
    };
    if raised() && !in_grace() {
        return Err(Error::Interrupted);
    }
    Ok(())
}

/// Lets `work` run programs for a moment even after Ctrl-C, to confirm what will be reported.
pub fn with_grace<T>(work: impl FnOnce() -> T) -> T {
    let set = |ends| *GRACE_ENDS.lock().expect("no holder panics") = ends;
    set(Some(Instant::now() + Duration::from_millis(400)));
    let result = work();
    set(None);
    result
}
