//! Fault models: solvers that each make one mistake that people really make.

/// A mistake. Its `id` is stable, since reports store it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Fault {
    pub id: &'static str,
    /// One sentence, for the person who made it.
    pub explanation: &'static str,
}

type Solver = Box<dyn Fn(&str) -> ModelOutput + Send + Sync>;

/// One way to make a mistake. Loop orders and the like give a fault several variants.
pub struct FaultModel {
    pub fault: Fault,
    /// Tells the variants of one fault apart; empty if there is only one.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "only the tests' messages show it")
    )]
    pub variant: String,
    pub solve: Solver,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ModelOutput {
    /// What it prints, without the final newline.
    Answer(String),
    /// Its search ends without the goal. Real programs then print -1, 0, "infinity" or nothing.
    Unreachable,
    /// It indexes out of bounds, overflows its stack or never ends.
    Crash,
}
