//! What `benches/` needs of the crate. It is no part of the interface.

pub use crate::problems::maze::bfs::{can_arrive as maze_bfs, needed_k};
pub use crate::problems::maze::instance::Instance as MazeInstance;
pub use crate::problems::robot::bfs::fewest_commands as robot_bfs;
pub use crate::problems::robot::generate::longest as robot_staircases;
pub use crate::problems::robot::instance::Instance as RobotInstance;
pub use crate::problems::robot::oracle::fewest_commands as robot_oracle;

use crate::engine::harden::{self, goals, select::select};
use crate::engine::judge::Judge;
use crate::error::Result;
use crate::model::{Mistake, Plan, Problem, References, case_rng};
use crate::problems::{catalog, robot::Robot};
use crate::program::build::{Builder, Judging, Languages, Options, Source};
use crate::program::run::{Runner, Start};
use crate::spec::{FAMILIES, Family, InputModel};

/// For each built-in problem, its id and the shares of its faults that `tests` tests fail:
/// chosen without the fault, and uniformly random.
pub fn leave_one_out(seed: u64, tests: usize) -> Vec<(String, f64, f64)> {
    let study = |it: Box<dyn Problem>| study(&*it, seed, tests).expect("it runs no program");
    catalog::built_in().into_iter().map(study).collect()
}

/// A fault counts by the share of its variants that fail.
fn study(problem: &dyn Problem, seed: u64, tests: usize) -> Result<(String, f64, f64)> {
    let judge = Judge::new(problem, rayon::current_num_threads(), Default::default())?;
    let mut settings = harden::Settings {
        plan: Plan::new(seed, None),
        max_tests: tests,
        cases: u64::MAX,
        climb_time: false,
        max_input_bytes: usize::MAX,
        has_interpreted_reference: false,
    };
    let (pool, goals) = harden::prepare(&judge, &settings, false, &|_| {})?;
    settings.plan.family = Some("uniform".into());
    let random = judge.generate(&settings.plan, 0..tests as u64, References::Fast)?;
    let (models, faults) = (problem.abilities().fault_models(), goals.mistakes());
    let random_kills = judge.map(&random, |_, case| Ok(goals::kills(&models, case)))?;
    let (mut left_out, mut uniform) = (0.0, 0.0);
    for &fault in &faults {
        let mut others = goals.clone();
        others.0.retain(|(goal, _)| !goal.is_of(fault));
        let chosen = select(&others, &pool, tests);
        let share = 1.0 / (goals.variants_of(fault).count() * faults.len()) as f64;
        let variants =
            (0..models.len()).filter(|&at| Mistake::Modelled(models[at].fault) == *fault);
        for (at, killers) in variants.zip(goals.variants_of(fault)) {
            left_out += share * f64::from(chosen.iter().any(|it| killers.contains(it)));
            uniform += share * f64::from(random_kills.iter().any(|kills| kills[at]));
        }
    }
    Ok((problem.about().id.into(), left_out, uniform))
}

/// Reads `spec`, and makes and checks the first of its largest inputs.
pub fn largest_input(spec: &str) -> String {
    let generator = InputModel::read(spec).expect("a sound spec");
    let made = generator.make(Family::Largest.draw(0), &[], &mut case_rng(0, 0));
    made.expect("an input")
}

/// Reads `spec`, and makes one input of each family. After each step, `note` gets the bytes made.
/// False if the spec is refused.
pub fn each_family(spec: &str, seed: u64, note: &mut dyn FnMut(usize)) -> bool {
    let Ok(model) = InputModel::read(spec) else {
        return false;
    };
    note(0);
    for row in FAMILIES.iter().filter(|row| model.suits(row.family)) {
        let draw = row.family.draw(seed % (2 * Family::SHAPES));
        let bytes = model
            .make(draw, &[], &mut case_rng(seed, 0))
            .map_or(0, |input| input.len());
        note(bytes);
    }
    true
}

/// How many times a second all cores together run `file` on no input, through a runner alone.
/// The calling program must hand its arguments to [`crate::main`] when it is started again.
pub fn runs_per_second(file: &std::path::Path, warm: bool, time: std::time::Duration) -> f64 {
    let builder =
        Languages::new(&toml::Table::new()).and_then(|languages| Builder::new(languages, u64::MAX));
    let options = Options::new(Judging::new(Robot.about().limits), warm);
    let builder = builder.expect("a build cache");
    let submission = builder
        .build(&Source::file(file), &options)
        .expect("a toolchain");
    let program = submission.built.expect("a program that compiles").program;
    let started = std::time::Instant::now();
    let runs = rayon::broadcast(|_| {
        let mut runner = Runner::new(program.clone());
        let run = || runner.run(Start::Warm, "", "").expect("a run");
        std::iter::repeat_with(run)
            .take_while(|_| started.elapsed() < time)
            .count()
    });
    runs.iter().sum::<usize>() as f64 / time.as_secs_f64()
}
