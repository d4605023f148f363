//! Ctrl-C as a flag that long loops and waits poll.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::error::{Error, ErrorContext, Result};

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static GRACE_ENDS: Mutex<Option<Instant>> = Mutex::new(None);

/// From now on, SIGINT and SIGTERM raise the flag and do not end the process.
pub fn catch() -> Result<()> {
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&RAISED)).context("handle Ctrl-C")?;
    }
    Ok(())
}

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
    set(Some(Instant::now() + Duration::from_secs(1)));
    let result = work();
    set(None);
    result
}
