//! What is right: the references' answers, the saved ones, and the programs that judge an output.

mod dialogue;
mod judges;
mod jury;
mod output;
mod patience;
mod poll;
mod saved;
mod solver;

pub use dialogue::DialogueJudge;
pub use judges::Judges;
pub use solver::Solver;
