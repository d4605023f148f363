//! `-v`: the log of every command that is run, on standard error.

use std::io::{self, Write};

use tracing_subscriber::fmt::time::uptime;

use crate::report::terminal;
use crate::text::printable_line;

pub fn start() {
    let log = tracing_subscriber::fmt().with_timer(uptime());
    let log = log.with_level(false).with_target(false);
    log.with_writer(|| Lines).init();
}

/// Gets one event at a time, which holds users' file names.
struct Lines;

impl Write for Lines {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        terminal::tell(&printable_line(String::from_utf8_lossy(event).trim_end()));
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
