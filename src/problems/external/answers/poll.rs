//! The answer to a new input of a package, by a poll of its accepted submissions.

use std::time::Duration;

use super::super::programs::{Helper, HelperRunner, LONG_BYTES, problems_fault};
use super::judges::Judges;
use super::jury::Seats;
use super::output::OutputJudge;
use crate::error::{Error, Result, unless_problem_fails};
use crate::locale::message;
use crate::model::{Agreement, Dissent, Magnitude, Start};

/// A voter gets twice the time limit and at least this, since a limit that was inferred from small
/// tests says little of a large input.
const LEAST_TIME: Duration = Duration::from_secs(5);
const TIME_OF_A_WITNESS: Duration = Duration::from_secs(1);

/// One worker's runners, by the positions of the references.
pub struct Pollster<'p> {
    judges: &'p Judges<'p>,
    seats: &'p Seats,
    runners: Vec<Option<HelperRunner<'p>>>,
}

/// How many must be asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quorum {
    /// For a case that is confirmed before it counts.
    Quick,
    All(Start),
}

/// Those who give one answer.
pub struct Side {
    pub answer: String,
    pub backers: Vec<usize>,
}

#[derive(Default)]
pub struct Poll {
    /// The largest first, and of equal ones the one that spoke first.
    sides: Vec<Side>,
    /// The voters that crashed, or whose output the checker refuses.
    crashes: Vec<(usize, Error)>,
    is_any_late: bool,
}

impl Poll {
    /// By how many backers the first side is ahead.
    fn lead(&self) -> usize {
        let backers = |nth: usize| self.sides.get(nth).map_or(0, |side| side.backers.len());
        backers(0) - backers(1)
    }

    fn is_split(&self) -> bool {
        self.sides.len() > 1 || !self.crashes.is_empty()
    }
}

impl<'p> Pollster<'p> {
    pub fn new(judges: &'p Judges<'p>, seats: &'p Seats) -> Self {
        Self {
            judges,
            seats,
            runners: judges.references.iter().map(|_| None).collect(),
        }
    }

    fn helper(&self, which: usize) -> &'p Helper {
        &self.judges.references[which].helper
    }

    /// `None` if none answers in time. It fails if they agree too little.
    pub fn winner(
        &mut self,
        input: &str,
        quorum: Quorum,
        outputs: &mut OutputJudge,
    ) -> Result<Option<Side>> {
        let mut poll = self.poll(input, quorum, outputs)?;
        let agreement = self.seats.agreement;
        if let Some((_, crash)) = poll.crashes.first()
            && (poll.sides.is_empty() || agreement != Agreement::Majority)
        {
            return Err(crash.clone());
        }
        if let [first, second, ..] = &poll.sides[..]
            && agreement != Agreement::Majority
        {
            let [first, second] = [first, second].map(|side| self.helper(side.backers[0]).name());
            let who = message!("two-programs", first, second);
            return Err(problems_fault(message!("answers-disagree", who), input));
        }
        if poll.sides.is_empty() {
            self.judges.patience.failed(Magnitude::of(input), None);
            return Ok(None);
        }
        let is_too_late = poll.is_any_late && agreement == Agreement::UnanimousInTime;
        Ok((!is_too_late).then(|| poll.sides.swap_remove(0)))
    }

    /// `None` if all give one answer.
    pub fn dissent(&mut self, input: &str, outputs: &mut OutputJudge) -> Result<Option<Dissent>> {
        if self.seats.agreement != Agreement::Majority {
            return Ok(None);
        }
        let poll = self.poll(input, Quorum::All(Start::Warm), outputs)?;
        let Some((first, others)) = poll.sides.split_first().filter(|_| poll.is_split()) else {
            return Ok(None);
        };
        let others = others.iter().flat_map(|side| &side.backers);
        let crashed = poll.crashes.iter().map(|(which, _)| which);
        let path = |which: &usize| self.helper(*which).part.path.clone();
        Ok(Some(Dissent {
            backers: first.backers.iter().map(path).collect(),
            others: others.chain(crashed).map(path).collect(),
            is_tie: poll.lead() == 0,
        }))
    }

    fn poll(&mut self, input: &str, quorum: Quorum, outputs: &mut OutputJudge) -> Result<Poll> {
        let (seats, is_long) = (self.seats, input.len() > LONG_BYTES);
        let enough = match (quorum, seats.agreement) {
            // The first voter is on trial too, and would always agree with itself.
            (Quorum::Quick, Agreement::Majority) => 2,
            (Quorum::Quick, _) => 1,
            (_, Agreement::Majority | Agreement::Unanimous) if is_long => 2,
            _ => usize::MAX,
        };
        let start = match quorum {
            _ if is_long => Start::Cold,
            Quorum::Quick => Start::Warm,
            Quorum::All(start) => start,
        };
        let mut poll = Poll::default();
        for which in &seats.voters {
            // The quickest come first, so the others would be too slow as well.
            let is_hopeless = quorum == Quorum::Quick && poll.is_any_late && poll.sides.is_empty();
            if poll.lead() < enough && !is_hopeless {
                self.ask(*which, input, start, &mut poll, outputs)?;
            }
        }
        for which in &seats.witnesses {
            if poll.sides.len() > 1 && poll.lead() == 0 {
                self.ask(*which, input, start, &mut poll, outputs)?;
            }
        }
        Ok(poll)
    }

    fn ask(
        &mut self,
        which: usize,
        input: &str,
        start: Start,
        poll: &mut Poll,
        outputs: &mut OutputJudge,
    ) -> Result<()> {
        let (helper, limit) = (self.helper(which), self.judges.time_limit());
        let is_voter = self.seats.voters.contains(&which);
        let time = if is_voter {
            LEAST_TIME.max(2 * limit)
        } else {
            TIME_OF_A_WITNESS
        };
        let runner = self.runners[which].get_or_insert_with(|| HelperRunner::within(helper, time));
        let outcome = match start {
            Start::Warm => runner.run(input, "")?,
            Start::Cold => runner.runner.run(Start::Cold, input, "")?,
        };
        poll.is_any_late |= outcome.usage.cpu > limit || helper.is_exhausted(&outcome);
        if !outcome.ending.is_success() {
            if is_voter && !helper.is_exhausted(&outcome) {
                let flaw = helper.flaw(&outcome, None, Some(input))?;
                poll.crashes.push((which, flaw.error(&helper.part)));
            }
            return Ok(());
        }
        if poll.sides.is_empty() {
            self.judges
                .patience
                .answered(Magnitude::of(input), outcome.usage.cpu);
        }
        let answer = helper.printed(outcome, None, Some(input))?;
        if let Some(at) = side_of(&answer, input, &poll.sides, outputs)? {
            poll.sides[at].backers.push(which);
        } else if let Some(refusal) = refusal_of(&answer, input, outputs)? {
            poll.crashes.extend(is_voter.then_some((which, refusal)));
        } else {
            let backers = vec![which];
            poll.sides.push(Side { answer, backers });
        }
        poll.sides
            .sort_by_key(|side| std::cmp::Reverse(side.backers.len()));
        Ok(())
    }
}

/// An output that the checker refuses, even as its own answer, cannot be the answer.
fn refusal_of(answer: &str, input: &str, outputs: &mut OutputJudge) -> Result<Option<Error>> {
    if !outputs.has_checker() {
        return Ok(None);
    }
    match outputs.agree(input, answer, answer.as_bytes()) {
        Err(refusal @ Error::Problem { .. }) => Ok(Some(refusal)),
        other => other.map(|_| None),
    }
}

/// A checker fails on an output that is better than the answer, and that is a difference too.
fn side_of(
    answer: &str,
    input: &str,
    sides: &[Side],
    outputs: &mut OutputJudge,
) -> Result<Option<usize>> {
    for (at, side) in sides.iter().enumerate() {
        if side.answer == answer {
            return Ok(Some(at));
        }
        let agrees = outputs.agree(input, &side.answer, answer.as_bytes());
        if unless_problem_fails(agrees)? == Some(true) {
            return Ok(Some(at));
        }
    }
    Ok(None)
}
