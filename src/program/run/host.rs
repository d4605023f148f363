//! What this machine may do to a program that the judge would not.

use rustix::process::{Resource, getrlimit};

use super::{Ending, Limit, Outcome, RunLimits};
use crate::text::{bytes, duration};

/// A runtime may reserve this many times the memory that it uses.
const RESERVED: u64 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Hindrance {
    #[error("this machine limits the stack to {}, and the judge allows {}. Raise the hard limit (ulimit -Hs), or use a shell in which it was not lowered", bytes(*.0), bytes(*.1))]
    Stack(u64, u64),
    #[error("this machine limits the address space to {}, and the judge does not. Use a shell without ulimit -v or -d", bytes(*.0))]
    AddressSpace(u64),
    #[error(
        "this machine stopped it at its own limit on CPU time or file size. Use a shell without ulimit -t or -f"
    )]
    OwnLimit,
    #[error(
        "this machine killed it, as it does when memory runs out. Free some memory, or lower --jobs"
    )]
    Killed,
    #[error("this machine is too busy: it gave it {} of CPU time in {}. Try again when it is quieter, or without nice", duration(*.0), duration(*.1))]
    Busy(std::time::Duration, std::time::Duration),
}

impl Hindrance {
    pub fn stack(wanted: u64) -> Option<Self> {
        let most = getrlimit(Resource::Stack).maximum?;
        (most < wanted).then_some(Self::Stack(most, wanted))
    }

    pub fn address_space(wanted: u64) -> Option<Self> {
        let limits = [Resource::As, Resource::Data].map(|it| getrlimit(it).maximum);
        let most = limits.into_iter().flatten().min()?;
        (most < wanted).then_some(Self::AddressSpace(most))
    }

    /// What may have caused `outcome`, if not the program. `lacked_memory` is its runtime's word.
    pub fn behind(outcome: &Outcome, limits: &RunLimits, lacked_memory: bool) -> Option<Self> {
        let memory = || Self::address_space(limits.resident_bytes.saturating_mul(RESERVED));
        let stack = || Self::stack(limits.stack_bytes?);
        match outcome.ending {
            Ending::Exceeded(Limit::Starved) => {
                Some(Self::Busy(outcome.usage.cpu, limits.patience()))
            }
            Ending::Exceeded(_) | Ending::Exited(0) => None,
            Ending::Signalled(libc::SIGXCPU | libc::SIGXFSZ) => Some(Self::OwnLimit),
            Ending::Signalled(libc::SIGKILL) if getrlimit(Resource::Cpu).maximum.is_some() => {
                Some(Self::OwnLimit)
            }
            Ending::Signalled(libc::SIGKILL) => Some(Self::Killed),
            Ending::Signalled(libc::SIGSEGV | libc::SIGBUS) => stack().or_else(memory),
            // Rust turns that signal into an abort.
            _ if outcome.stderr.contains("has overflowed its stack") => stack(),
            _ => memory().filter(|_| lacked_memory),
        }
    }
}
