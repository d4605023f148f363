//! A program and its interactor, each in a new process, with all that they say passed on and kept.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::cold::ending;
use super::link::Link;
use super::stdio::Stdio;
use super::{Ending, Limit, Outcome, Program, Start, Usage, os};
use crate::error::{ErrorContext, Result};
use crate::model::interrupt;

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// Both must sleep, with nothing said, for this long before they count as stuck.
const STUCK_AFTER: Duration = Duration::from_millis(1200);
/// So much is kept of each end of a long dialogue.
const KEPT_BYTES: usize = 24 << 10;

pub struct Dialogue {
    /// Its `stdout` is the whole dialogue: `> ` starts each line of its own, and `< ` each that it got.
    pub program: Outcome,
    /// `None` if it was stopped, because the program had failed by then.
    pub interactor: Option<Outcome>,
}

#[derive(Default)]
struct Transcript {
    text: Vec<u8>,
    /// Whose line is not finished.
    speaker: Option<usize>,
    bytes: [u64; 2],
    is_cut: bool,
}

pub fn converse(program: &Program, interactor: &Program) -> Result<Dialogue> {
    let transcript = Mutex::<Transcript>::default();
    let mut dialogue = std::thread::scope(|scope| {
        let (own, own_input, own_output) = start(program)?;
        let (other, other_input, other_output) = start(interactor)?;
        scope.spawn(|| relay(own_output, other_input, 0, &transcript));
        scope.spawn(|| relay(other_output, own_input, 1, &transcript));
        watch([own, other], [program, interactor], &transcript)
    })?;
    dialogue.program.stdout = transcript.into_inner().expect("no holder panics").finish();
    Ok(dialogue)
}

/// Its streams close when its link is dropped, and not before.
fn start(program: &Program) -> Result<(Link, PipeWriter, PipeReader)> {
    let pipes = io::pipe().and_then(|input| Ok((input, io::pipe()?)));
    let ((input, to_it), (from_it, output)) = pipes.context("make a pipe")?;
    let [input, output] = [OwnedFd::from(input), output.into()].map(File::from);
    let mut link = Link::over(
        Stdio { input, output },
        program,
        &program.command,
        Start::Cold,
    )?;
    link.start("");
    Ok((link, to_it, from_it))
}

/// It reads on when the listener has gone, so that nobody dies of a broken pipe.
fn relay(mut from: PipeReader, mut to: PipeWriter, speaker: usize, transcript: &Mutex<Transcript>) {
    let mut buffer = vec![0; 64 << 10];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        transcript
            .lock()
            .expect("no holder panics")
            .add(speaker, &buffer[..count]);
        let _ = to.write_all(&buffer[..count]);
    }
}

/// The one that fails first decides, and the other is stopped before it can fail of that.
fn watch(
    [mut own, mut other]: [Link; 2],
    [program, interactor]: [&Program; 2],
    transcript: &Mutex<Transcript>,
) -> Result<Dialogue> {
    let (mut said, mut last_stir) = ([0; 2], Instant::now());
    loop {
        interrupt::check()?;
        let ended = os::readable([own.replies(), other.replies()], Some(LOOK_EVERY));
        match ended.context("wait for a launcher")? {
            [true, _] => {
                let outcome = ending(&mut own, program, "")?;
                drop(own);
                let verdict =
                    (outcome.ending.is_success()).then(|| ending(&mut other, interactor, ""));
                return Ok(Dialogue {
                    program: outcome,
                    interactor: verdict.transpose()?,
                });
            }
            [_, true] => {
                let verdict = ending(&mut other, interactor, "")?;
                let outcome = match verdict.ending.is_success() {
                    true => {
                        drop(other);
                        ending(&mut own, program, "")?
                    }
                    false => stop(own, Ending::Exited(0)),
                };
                return Ok(Dialogue {
                    program: outcome,
                    interactor: Some(verdict),
                });
            }
            _ => {}
        }
        let bytes = transcript.lock().expect("no holder panics").bytes;
        if std::mem::replace(&mut said, bytes) != bytes || !own.is_asleep() || !other.is_asleep() {
            last_stir = Instant::now();
        }
        let limit = (bytes[0] > program.limits.output_bytes).then_some(Limit::Output);
        if let Some(limit) = limit.or((last_stir.elapsed() > STUCK_AFTER).then_some(Limit::Stuck)) {
            return Ok(Dialogue {
                program: stop(own, Ending::Exceeded(limit)),
                interactor: None,
            });
        }
    }
}

/// While its input is still open: at the end of that, it would flush what it never sent.
fn stop(link: Link, ending: Ending) -> Outcome {
    drop(link);
    Outcome {
        ending,
        stdout: Vec::new(),
        stderr: String::new(),
        usage: Usage::default(),
        start: Start::Cold,
    }
}

impl Transcript {
    fn add(&mut self, speaker: usize, bytes: &[u8]) {
        self.bytes[speaker] += bytes.len() as u64;
        for line in bytes.split_inclusive(|it| *it == b'\n') {
            if self.speaker != Some(speaker) {
                self.text.extend(self.speaker.map(|_| b'\n'));
                self.text.extend([b"> ", b"< "][speaker]);
            }
            self.text.extend(line);
            self.speaker = Some(speaker).filter(|_| !line.ends_with(b"\n"));
        }
        if self.text.len() > 4 * KEPT_BYTES {
            self.cut();
        }
    }

    fn cut(&mut self) {
        self.text.drain(KEPT_BYTES..self.text.len() - KEPT_BYTES);
        self.is_cut = true;
    }

    fn finish(mut self) -> Vec<u8> {
        if self.is_cut || self.text.len() > 2 * KEPT_BYTES {
            self.cut();
            self.text.splice(KEPT_BYTES..KEPT_BYTES, "…\n…".bytes());
        }
        self.text
    }
}
