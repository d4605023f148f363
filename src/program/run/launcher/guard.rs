//! The warm launcher: starts a server, and ends it when it grows or the harness lets go.

use std::ffi::{OsStr, OsString};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

use super::{Orders, TICK, output_bytes, tree};
use crate::program::run::os;

pub fn watch(orders: &Orders, program: &OsStr, arguments: &[OsString]) -> io::Result<()> {
    let lifeline = os::adopt(orders.lifeline)?;
    let server = Command::new(program)
        .args(arguments)
        .env(
            "BANRYE_SERVER",
            format!("{} {}", orders.requests, orders.replies),
        )
        .stderr(Stdio::null())
        .process_group(0)
        .spawn();
    // The server has these two now. Closing them here lets the harness see its death.
    drop((os::adopt(orders.requests)?, os::adopt(orders.replies)?));
    // The harness falls back to a cold run, which will say what is wrong.
    let Ok(mut server) = server else {
        return Ok(());
    };
    let pid = Pid::from_child(&server);
    while os::readable([lifeline.as_fd()], Some(3 * TICK))? == [false]
        && server.try_wait()?.is_none()
        && output_bytes() <= orders.limits.output_bytes
        && tree::usage().resident_bytes <= orders.limits.resident_bytes
    {
        tree::kill_children_except(Some(pid));
    }
    let _ = kill_process_group(pid, Signal::KILL);
    Ok(())
}
