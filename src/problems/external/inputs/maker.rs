//! One worker's runners for the programs that make and check inputs.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::super::parts::Saved;
use super::super::programs::{HelperRunner, LONG_BYTES, Validation, problems_fault, seed};
use super::described::Described;
use super::draw::place_in_mix;
use super::gate::Gate;
use super::oracle::Oracle;
use super::own::{OF_EACH_KIND, OwnInputs};
use super::remixed::remixed;
use super::schedule::{SpecIs, Turn};
use super::sources::{Fixed, Sources};
use crate::error::{Error, Result, unless_problem_fails};
use crate::locale::{Message, message};
use crate::model::{FIXED, Generated, Illegal, Legality, Plan, case_rng, deadline};
use crate::spec::Validator as _;
use crate::text;

/// The most of a search's time that the making of one large input may take.
const SHARE_OF_ONE: f64 = 0.4;

/// A fixed test that takes longer to print is not waited for where it is only learnt from.
const TIME_FOR_AN_EXAMPLE: Duration = Duration::from_secs(2);

pub struct Maker<'p> {
    sources: &'p Sources<'p>,
    generators: Vec<HelperRunner<'p>>,
    validator: Option<Validation<'p>>,
    gate: Option<Gate<'p>>,
}

pub struct Made {
    pub generated: Generated,
    /// A fixed test's.
    pub answer: Option<Saved>,
}

/// Where one of the inputs that are learnt from comes from.
enum Own<'p> {
    /// By a generator's position, and a stream.
    Generated(usize, u64),
    Fixed(&'p Fixed),
}

/// Gives the reference's answer to an input, if it has one.
pub type Answering<'a> = &'a mut dyn FnMut(&str) -> Result<Option<String>>;

impl<'p> Maker<'p> {
    pub fn new(sources: &'p Sources<'p>) -> Self {
        let generators = sources.generators.iter();
        Self {
            sources,
            generators: generators
                .map(|generator| HelperRunner::new(&generator.helper))
                .collect(),
            validator: sources.validation(),
            gate: sources.gate(),
        }
    }

    /// Case `index`; `None` past the last.
    pub fn make(&mut self, plan: &Plan, index: u64, answering: Answering) -> Result<Option<Made>> {
        let sources = self.sources;
        if sources.is_always_empty {
            return self.fixed(&Fixed::Empty).map(Some);
        }
        let mut schedule = sources.schedule(plan);
        let depends_on_spec = index >= schedule.small_fixed && schedule.small_generators.is_empty()
            || matches!(schedule.turn(index), Some(Turn::Spec { .. }));
        let may_remix = sources.is_package && sources.can_grow && plan.family.is_none();
        let has_no_spec =
            schedule.spec == SpecIs::ToBeLearnt && depends_on_spec && self.grown()?.is_none();
        if has_no_spec && !may_remix {
            schedule.spec = SpecIs::Absent;
        }
        // A search with nothing small to run must still run something.
        let share = |is_small: bool| {
            if is_small || index == 0 {
                None
            } else {
                Some(SHARE_OF_ONE)
            }
        };
        let generated = match (schedule.turn(index), sources.known_spec()) {
            (Some(Turn::Fixed(at)), _) => {
                let fixed = &sources.fixed[at];
                let made = within(share(fixed.is_small()), || self.fixed(fixed));
                if matches!(made, Err(Error::OutOfTime)) {
                    sources.slow_test.get_or_init(|| fixed.name());
                }
                return made.map(Some);
            }
            (Some(Turn::Generator { at, stream }), _) => {
                let is_small = !sources.generators[at].helper.traits.is_large;
                within(share(is_small), || {
                    self.print_or_pass(at, seed(plan.seed, stream))
                })?
            }
            (Some(Turn::Spec { nth, stream }), spec) => {
                let drawn = if plan.family.is_some() {
                    nth
                } else {
                    place_in_mix(nth, schedule.early_of_spec())
                };
                let rng = &mut case_rng(plan.seed, stream - nth + drawn);
                let maker = &mut *self;
                let mut asked = Asked { maker, answering };
                let mut made = None;
                if may_remix && spec.is_none_or(|spec| spec.leaves_out(drawn)) {
                    made = remixed(&asked.maker.own_inputs()?.inputs, rng, &mut asked)?;
                }
                match (made, spec) {
                    (None, Some(spec)) => spec.generate(plan, drawn, rng, &mut asked)?,
                    (made, _) => made,
                }
            }
            (None, _) => None,
        };
        Ok(generated.map(|generated| Made {
            generated,
            answer: None,
        }))
    }

    fn fixed(&mut self, fixed: &Fixed) -> Result<Made> {
        let input = match fixed {
            Fixed::Empty => String::new(),
            Fixed::Saved(test) => {
                let fault = |why| message!("illegal-test", name = fixed.name(), why);
                self.legal(&test.input.read_input()?, fault)?
            }
            Fixed::Printed(helper) => self.print_single(HelperRunner::new(helper))?,
        };
        let generated = Generated {
            input,
            family: FIXED.into(),
            extreme: !self.sources.is_always_empty,
            legality: Legality::Own,
        };
        Ok(Made {
            generated,
            answer: fixed.answer(),
        })
    }

    fn print_single(&mut self, mut runner: HelperRunner) -> Result<String> {
        let (outcome, helper) = (runner.run("", "")?, runner.helper);
        let printed = helper.printed(outcome, None, None)?;
        self.legal(&printed, |why| {
            message!("illegal-output", name = helper.name(), why)
        })
    }

    fn print(&mut self, at: usize, seed: u32) -> Result<Generated> {
        let generator = &self.sources.generators[at];
        let printed = generator.print(&mut self.generators[at], seed)?;
        Ok(Generated {
            input: self.legal(&printed, |why| {
                message!(
                    "illegal-output-of-seed",
                    seed,
                    name = generator.helper.name(),
                    why
                )
            })?,
            family: generator.helper.part.family(),
            extreme: false,
            legality: self.sources.legality_of_generated,
        })
    }

    /// A package vouches only for the seeds that it uses itself. On another, its generator may crash or
    /// print anything, and one of the tests then takes the turn.
    fn print_or_pass(&mut self, at: usize, seed: u32) -> Result<Option<Generated>> {
        let (sources, printed) = (self.sources, self.print(at, seed));
        if !sources.generators[at].helper.part.is_declared() {
            return printed.map(Some);
        }
        if let Some(generated) = unless_problem_fails(printed)? {
            return Ok(Some(generated));
        }
        sources.refusals.fetch_add(1, Relaxed);
        let mut tests = sources
            .fixed
            .iter()
            .map(|test| unless_problem_fails(self.fixed(test)));
        let made = tests.find_map(Result::transpose).transpose()?;
        Ok(made.map(|made| made.generated))
    }

    /// `text` in its clean form. If it has none, `fault` says whose fault that is.
    fn legal(&mut self, text: &str, fault: impl Fn(Illegal) -> Message) -> Result<String> {
        self.clean(text)?
            .map_err(|why| problems_fault(fault(why), text))
    }

    pub fn clean(&mut self, text: &str) -> Result<Result<String, Illegal>> {
        let given = self
            .sources
            .described
            .as_ref()
            .filter(|known| !known.description.guessed);
        let clean = given.map(|given| given.model.spec().clean(text));
        Ok(match (clean, &mut self.validator) {
            (Some(Ok(clean)), Some(validator)) => validator.check(&clean)?.map(|()| clean),
            (Some(clean), _) => clean,
            (None, Some(validator)) => validator.clean(text::plain_input(text))?,
            (None, None) => Ok(text::plain_input(text)),
        })
    }

    pub fn is_clean(&mut self, text: &str) -> Result<bool> {
        let described = self.sources.described.as_ref();
        let fits = described.is_none_or(|known| known.model.spec().check(text).is_ok());
        Ok(fits && self.accepts(text)?)
    }

    fn accepts(&mut self, input: &str) -> Result<bool> {
        match (&mut self.gate, &mut self.validator) {
            (Some(gate), _) if input.len() > LONG_BYTES => Ok(gate.accepts(input)),
            (_, Some(validator)) => validator.accepts(input),
            (_, None) => Ok(true),
        }
    }

    /// Generated inputs first, since they vary the most.
    pub fn own_inputs(&mut self) -> Result<&'p OwnInputs> {
        let sources = self.sources;
        let (generators, fixed) = (sources.generators.len(), sources.fixed.len() as u64);
        // What a package's generators make is among its tests already.
        let is_drawn = generators > 0 && !sources.is_package;
        let streams = (fixed..fixed + OF_EACH_KIND).filter(|_| is_drawn);
        let generated = streams.map(|stream| Own::Generated(stream as usize % generators, stream));
        let own = generated.chain(
            sources
                .fixed
                .iter()
                .take(OF_EACH_KIND as usize)
                .map(Own::Fixed),
        );
        let make = |own| match own {
            Own::Generated(at, stream) => Ok(self.print(at, seed(u64::MAX, stream))?.input),
            Own::Fixed(Fixed::Printed(helper)) => {
                self.print_single(HelperRunner::within(helper, TIME_FOR_AN_EXAMPLE))
            }
            Own::Fixed(fixed) => Ok(self.fixed(fixed)?.generated.input),
        };
        sources.own.get_or_make(|| OwnInputs::of(own.map(make)))
    }

    /// It is learnt when it is first needed.
    pub fn grown(&mut self) -> Result<Option<&'p Described>> {
        let sources = self.sources;
        if !sources.can_grow {
            return Ok(None);
        }
        let learn = || sources.learn(&self.own_inputs()?.inputs);
        Ok(sources.grown.get_or_make(learn)?.as_ref())
    }
}

fn within<T>(share: Option<f64>, work: impl FnOnce() -> T) -> T {
    match share {
        Some(share) => deadline::within_share(share, work),
        None => work(),
    }
}

/// What a spec asks of the problem's programs while it draws an input.
struct Asked<'a, 'b, 'p> {
    maker: &'a mut Maker<'p>,
    answering: Answering<'b>,
}

impl Oracle for Asked<'_, '_, '_> {
    fn accepts(&mut self, input: &str) -> Result<bool> {
        let is_accepted = self.maker.accepts(input)?;
        self.maker
            .sources
            .refusals
            .fetch_add(u64::from(!is_accepted), Relaxed);
        Ok(is_accepted)
    }

    fn answers(&mut self, input: &str) -> Result<Option<String>> {
        (self.answering)(input)
    }
}
