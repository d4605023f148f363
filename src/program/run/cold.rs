//! Cold runs: a new process for each input, as on the judge.

use super::launcher::Reply;
use super::link::{Link, line};
use super::{Ending, Limit, Outcome, Program, Start};
use crate::error::{Error, ErrorContext, Result};

pub struct Cold(Link);

impl Cold {
    pub fn start(program: &Program) -> Result<Self> {
        Link::open(program, &program.command, Start::Cold).map(Self)
    }

    pub fn run(&mut self, program: &Program, input: &[u8], argument: &str) -> Result<Outcome> {
        let name = program.command[0].display();
        let lost = || Error::Harness(format!("the launcher of {name} was killed"));
        if !self.0.request(input, argument)? {
            return Err(lost());
        }
        let reply = self.0.reply(None, |reply| reply.ends_with(b"\n"))?;
        let reply = serde_json::from_slice(&reply.ok_or_else(lost)?);
        match reply.context("understand a launcher")? {
            Reply::Ran {
                ending,
                usage,
                stderr,
            } => {
                tracing::info!(
                    "{}: {ending:?}, {usage:?}",
                    line(&program.command, argument)
                );
                let printed = self.0.stdio.printed(program.limits.output_bytes);
                let (stdout, over) = printed.context("read a program's output")?;
                let ending = match ending {
                    Ending::Exited(_) | Ending::Signalled(_) if over => {
                        Ending::Exceeded(Limit::Output)
                    }
                    ending => ending,
                };
                Ok(Outcome {
                    ending,
                    stdout,
                    stderr,
                    usage,
                    start: Start::Cold,
                })
            }
            Reply::NotAProgram(cause) => Err(Error::usage(format!(
                "cannot start {name}: {cause}. Give a program built for this machine, a script \
                 whose #! line names an installed interpreter, or the source file"
            ))),
            Reply::Failed(cause) => Err(Error::Harness(format!("could not run {name}: {cause}"))),
        }
    }
}
