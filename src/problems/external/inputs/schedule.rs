//! Which source makes each case. Small inputs come first, so that no large one takes a search's time
//! before they have run: the small fixed tests, a first batch from the sources of small inputs, the
//! large fixed tests, and then the spec and the generators by turns.

/// Mostly the find is in it.
pub const FIRST_BATCH: u64 = 32;
/// One of so many cases is a seldom generator's, where there is any other source.
const SELDOM: u64 = 400;

#[derive(Debug, Clone, Default)]
pub struct Schedule {
    pub small_fixed: u64,
    pub large_fixed: u64,
    /// By their positions among all of the problem's.
    pub generators: Vec<usize>,
    pub small_generators: Vec<usize>,
    /// Not among `generators`: those of large inputs, whose like a package has run as its tests.
    pub seldom: Vec<usize>,
    pub spec: SpecIs,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SpecIs {
    #[default]
    Absent,
    Ready,
    /// That takes seconds, so it waits for the generators' first batch.
    ToBeLearnt,
}

/// A `stream` is the number of a case's own random numbers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    /// By its position, the small ones first.
    Fixed(usize),
    Generator {
        at: usize,
        stream: u64,
    },
    Spec {
        nth: u64,
        stream: u64,
    },
}

impl Schedule {
    /// `None` past the last case.
    pub fn turn(&self, index: u64) -> Option<Turn> {
        let has_small_source = self.spec != SpecIs::Absent || !self.small_generators.is_empty();
        let first_batch = if has_small_source { FIRST_BATCH } else { 0 };
        let large_from = self.small_fixed + first_batch;
        if index < self.small_fixed {
            Some(Turn::Fixed(index as usize))
        } else if index < large_from {
            Some(self.in_first_batch(index - self.small_fixed))
        } else if index < large_from + self.large_fixed {
            Some(Turn::Fixed((index - first_batch) as usize))
        } else {
            self.after(first_batch, index - large_from - self.large_fixed)
        }
    }

    /// How many of the first batch are the spec's.
    pub fn early_of_spec(&self) -> u64 {
        match self.spec {
            SpecIs::Absent => 0,
            _ if self.small_generators.is_empty() => FIRST_BATCH,
            SpecIs::Ready => FIRST_BATCH / 2,
            SpecIs::ToBeLearnt => 0,
        }
    }

    fn in_first_batch(&self, made: u64) -> Turn {
        match self.early_of_spec() {
            0 => self.of_generator(&self.small_generators, made),
            FIRST_BATCH => self.of_spec(made, made),
            _ if made.is_multiple_of(2) => self.of_spec(made / 2, made),
            _ => self.of_generator(&self.small_generators, made / 2),
        }
    }

    /// So many cases are `past` the first batch, and not fixed.
    fn after(&self, first_batch: u64, past: u64) -> Option<Turn> {
        let (of_spec, made) = (self.early_of_spec(), first_batch + past);
        let of_generators = first_batch - of_spec;
        if !self.seldom.is_empty() {
            if self.spec == SpecIs::Absent && self.generators.is_empty() {
                return Some(self.of_generator(&self.seldom, made));
            } else if past % SELDOM == SELDOM - 1 {
                return Some(self.of_generator(&self.seldom, past / SELDOM));
            }
        }
        Some(
            match (self.spec != SpecIs::Absent, !self.generators.is_empty()) {
                (false, false) => return None,
                (false, true) => self.of_generator(&self.generators, made),
                (true, false) => self.of_spec(made, made),
                (true, true) if past.is_multiple_of(2) => self.of_spec(of_spec + past / 2, made),
                (true, true) => self.of_generator(&self.generators, of_generators + past / 2),
            },
        )
    }

    fn of_spec(&self, nth: u64, made: u64) -> Turn {
        let stream = self.small_fixed + self.large_fixed + made;
        Turn::Spec { nth, stream }
    }

    fn of_generator(&self, among: &[usize], nth: u64) -> Turn {
        let stream = self.small_fixed + self.large_fixed + nth;
        let at = among[stream as usize % among.len()];
        Turn::Generator { at, stream }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_large_comes_before_the_first_batch_and_nothing_comes_twice() {
        const LARGE_GENERATOR: usize = 1;
        for spec in [SpecIs::Absent, SpecIs::Ready, SpecIs::ToBeLearnt] {
            for generators in [
                vec![],
                vec![0],
                vec![LARGE_GENERATOR],
                vec![0, LARGE_GENERATOR],
            ] {
                let small_generators =
                    Vec::from_iter(generators.iter().copied().filter(|at| *at == 0));
                let has_small = spec != SpecIs::Absent || !small_generators.is_empty();
                let schedule = Schedule {
                    small_fixed: 2,
                    large_fixed: 3,
                    generators,
                    small_generators,
                    seldom: Vec::new(),
                    spec,
                };
                let turns = Vec::from_iter((0..100).map_while(|index| schedule.turn(index)));
                let is_large = |turn: &Turn| {
                    matches!(
                        turn,
                        Turn::Fixed(2..)
                            | Turn::Generator {
                                at: LARGE_GENERATOR,
                                ..
                            }
                    )
                };
                let first_large = if has_small {
                    2 + FIRST_BATCH as usize
                } else {
                    2
                };
                assert_eq!(
                    turns.iter().position(is_large),
                    Some(first_large),
                    "{schedule:?}"
                );
                let (mut fixed, mut of_spec, mut streams) = (Vec::new(), Vec::new(), Vec::new());
                for turn in turns {
                    match turn {
                        Turn::Fixed(at) => fixed.push(at),
                        Turn::Spec { nth, .. } => of_spec.push(nth),
                        Turn::Generator { stream, .. } => streams.push(stream - 5),
                    }
                }
                assert_eq!(fixed, [0, 1, 2, 3, 4]);
                for counted in [of_spec, streams] {
                    assert!(
                        counted.iter().copied().eq(0..counted.len() as u64),
                        "{schedule:?}"
                    );
                }
            }
        }
    }
}
