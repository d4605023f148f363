//! A program and its interactor, each in a new process, with all that they say passed on and kept.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::OwnedFd;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use super::cold::ending;
use super::link::Link;
use super::stdio::Stdio;
use super::transcript::{Speaker, Transcript, Volume};
use super::{Ending, Limit, Outcome, Program, Start, Usage, os};
use crate::error::{ErrorContext, Result};
use crate::locale::Phrase;
use crate::model::interrupt;

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// Both must wait to read, with nothing said, for this long before they count as stuck.
const STUCK_AFTER: Duration = Duration::from_millis(1200);
/// Once the program has failed, the interactor gets this long to end and leave its standard error.
const PARTING: Duration = Duration::from_millis(200);

pub struct Dialogue {
    /// Its `stdout` is the whole dialogue: `> ` starts each line of its own, and `< ` each that it got.
    pub program: Outcome,
    /// `None` if the program failed first.
    pub interactor: Option<Outcome>,
    pub interactor_stderr: String,
}

/// One of the two, while it runs.
struct Side<'p> {
    link: Link,
    program: &'p Program,
}

impl Side<'_> {
    /// Waits for its end, and then closes its streams.
    fn ending(mut self) -> Result<Outcome> {
        ending(&mut self.link, self.program, "")
    }
}

/// After the interactor has ended with any but its `accepting` status, the program is stopped.
pub fn converse(program: &Program, interactor: &Program, accepting: i32) -> Result<Dialogue> {
    let transcript = Mutex::<Transcript>::default();
    let mut dialogue = std::thread::scope(|scope| {
        let (own, own_input, own_output) = start(program)?;
        let (other, other_input, other_output) = start(interactor)?;
        scope.spawn(|| relay(own_output, other_input, Speaker::Program, &transcript));
        scope.spawn(|| relay(other_output, own_input, Speaker::Interactor, &transcript));
        watch(own, other, accepting, &transcript)
    })?;
    dialogue.program.stdout = transcript.into_inner().expect("no holder panics").finish();
    Ok(dialogue)
}

/// Its streams close when its link is dropped, and not before.
fn start(program: &Program) -> Result<(Side<'_>, PipeWriter, PipeReader)> {
    let pipes = io::pipe().and_then(|input| Ok((input, io::pipe()?)));
    let ((input, to_it), (from_it, output)) = pipes.context(Phrase("to-make-pipe"))?;
    let [input, output] = [OwnedFd::from(input), output.into()].map(File::from);
    let mut link = Link::over(
        Stdio { input, output },
        program,
        &program.command,
        Start::Cold,
    )?;
    link.start("");
    Ok((Side { link, program }, to_it, from_it))
}

/// It reads on when the listener has gone, so that nobody dies of a broken pipe.
fn relay(
    mut from: PipeReader,
    mut to: PipeWriter,
    speaker: Speaker,
    transcript: &Mutex<Transcript>,
) {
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
    own: Side,
    mut other: Side,
    accepting: i32,
    transcript: &Mutex<Transcript>,
) -> Result<Dialogue> {
    let lock = || transcript.lock().expect("no holder panics");
    let (mut said, mut last_stir) = (0, Instant::now());
    let limit = loop {
        interrupt::check()?;
        let ended = os::readable([own.link.replies(), other.link.replies()], Some(LOOK_EVERY));
        let [has_own_ended, has_other_ended] = ended.context(Phrase("to-wait-for-launcher"))?;
        if has_own_ended {
            return after_the_program(own, other, transcript);
        }
        if has_other_ended {
            let verdict = ending(&mut other.link, other.program, "")?;
            let outcome = if verdict.ending == Ending::Exited(accepting) {
                drop(other);
                own.ending()?
            } else {
                stop(own, Ending::Exited(0))
            };
            return Ok(judged(outcome, verdict));
        }
        let Volume { by_program, in_all } = lock().volume;
        if said != in_all || !own.link.is_reading() || !other.link.is_reading() {
            (said, last_stir) = (in_all, Instant::now());
        }
        if by_program > own.program.limits.output_bytes {
            break Limit::Output;
        }
        if last_stir.elapsed() > STUCK_AFTER {
            break Limit::Stuck;
        }
    };
    lock().close();
    unjudged(stop(own, Ending::Exceeded(limit)), other)
}

fn after_the_program(
    mut own: Side,
    other: Side,
    transcript: &Mutex<Transcript>,
) -> Result<Dialogue> {
    let outcome = ending(&mut own.link, own.program, "")?;
    if outcome.ending.is_success() {
        drop(own);
        return Ok(judged(outcome, other.ending()?));
    }
    transcript.lock().expect("no holder panics").close();
    drop(own);
    unjudged(outcome, other)
}

fn judged(program: Outcome, interactor: Outcome) -> Dialogue {
    Dialogue {
        program,
        interactor_stderr: interactor.stderr.clone(),
        interactor: Some(interactor),
    }
}

/// The `program` has failed by itself, and its streams are closed.
fn unjudged(program: Outcome, interactor: Side) -> Result<Dialogue> {
    let ended = os::readable([interactor.link.replies()], Some(PARTING));
    let interactor_stderr = if ended.context(Phrase("to-wait-for-launcher"))? == [true] {
        interactor.ending()?.stderr
    } else {
        String::new()
    };
    Ok(Dialogue {
        program,
        interactor: None,
        interactor_stderr,
    })
}

/// While its input is still open: at the end of that, it would flush what it never sent.
fn stop(side: Side, ending: Ending) -> Outcome {
    drop(side);
    Outcome {
        ending,
        stdout: Vec::new(),
        stderr: String::new(),
        usage: Usage::default(),
        start: Start::Cold,
    }
}
