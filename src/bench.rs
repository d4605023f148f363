//! What `benches/` needs of the crate. It is no part of the interface.

pub use crate::problems::maze::bfs::{can_arrive as maze_bfs, needed_k};
pub use crate::problems::maze::instance::Instance as MazeInstance;
pub use crate::problems::robot::bfs::fewest_commands as robot_bfs;
pub use crate::problems::robot::generate::longest as robot_staircases;
pub use crate::problems::robot::instance::Instance as RobotInstance;
pub use crate::problems::robot::oracle::fewest_commands as robot_oracle;

/// For each built-in problem, its id and the shares of its faults that `tests` tests fail:
/// chosen without the fault, and uniformly random.
pub fn leave_one_out(seed: u64, tests: usize) -> Vec<(String, f64, f64)> {
    let study = |problem: Box<dyn crate::model::Problem>| {
        let judge = crate::engine::judge::Judge::new(&*problem, rayon::current_num_threads());
        let shares = judge
            .and_then(|judge| crate::engine::harden::study::leave_one_out(&judge, seed, tests));
        let shares = shares.expect("a built-in problem runs no program that could fail");
        (problem.id().to_owned(), shares.left_out, shares.uniform)
    };
    crate::problems::catalog::built_in()
        .into_iter()
        .map(study)
        .collect()
}

/// How many times a second all cores together run `file` on no input, through a runner alone.
/// The calling program must hand its arguments to [`crate::main`] when it is started again.
pub fn runs_per_second(file: &std::path::Path, warm: bool, time: std::time::Duration) -> f64 {
    use crate::model::Problem;
    use crate::program::build::{Builder, Judging, Languages, Options, Source};
    let builder =
        Languages::new(&toml::Table::new()).and_then(|languages| Builder::new(languages, u64::MAX));
    let options = Options::new(Judging::new(crate::problems::robot::Robot.limits()), warm);
    let builder = builder.expect("a build cache");
    let submission = builder
        .build(&Source::file(file), &options)
        .expect("a toolchain");
    let program = submission.built.expect("a program that compiles").program;
    let started = std::time::Instant::now();
    let runs = rayon::broadcast(|_| {
        let mut runner = crate::program::run::Runner::new(program.clone());
        let run = || runner.warm(b"", "").expect("a run");
        std::iter::repeat_with(run)
            .take_while(|_| started.elapsed() < time)
            .count()
    });
    runs.iter().sum::<usize>() as f64 / time.as_secs_f64()
}
