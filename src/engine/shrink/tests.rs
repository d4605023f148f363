use super::*;
use crate::engine::mock::{Counting, number};

pub const AMPLE: Budget = Budget {
    runs: 20_000,
    time: Duration::from_secs(600),
    failures: u64::MAX,
};

/// The real loop, with one worker that asks `fails`.
pub fn shrink(
    passes: &dyn Simplify,
    enumerate: Option<&dyn Enumerate>,
    budget: Budget,
    input: &str,
    mut fails: impl FnMut(&str) -> Result<bool>,
) -> Shrunk {
    let shrink = Shrink {
        passes,
        enumerate,
        budget,
        progress: &|_, _| {},
    };
    shrink.run(input.into(), &mut |batch| {
        let mut results = batch.enumerate().map(|it| Ok(fails(&it.1)?.then_some(it)));
        results.find_map(Result::transpose).transpose()
    })
}

fn from_1000(budget: Budget, mut fails: impl FnMut(u64) -> Result<bool>) -> Shrunk {
    let problem = &Counting::default();
    shrink(problem, Some(problem), budget, "1000\n", |it| {
        fails(number(it))
    })
}

#[test]
fn enumeration_finds_what_the_passes_miss_and_runs_nothing_twice() {
    let mut seen = HashSet::new();
    let shrunk = from_1000(AMPLE, |n| {
        assert!(seen.insert(n));
        Ok([1000, 500, 77].contains(&n))
    });
    assert_eq!(
        (shrunk.input.as_str(), shrunk.proven_minimal, shrunk.stop),
        ("77\n", true, None)
    );
    assert_eq!(shrunk.runs, seen.len() as u64);
    assert!((0..77).all(|n| seen.contains(&n)));
}

#[test]
fn a_spent_budget_gives_the_best_so_far_and_no_proof() {
    let shrunk = from_1000(Budget { runs: 20, ..AMPLE }, |n| Ok(n >= 250));
    assert_eq!(
        (shrunk.input.as_str(), shrunk.proven_minimal),
        ("250\n", false)
    );
    assert_eq!((shrunk.runs, shrunk.stop), (20, Some(Stop::Runs)));
    let shrunk = from_1000(
        Budget {
            time: Duration::ZERO,
            ..AMPLE
        },
        |_| Ok(true),
    );
    assert_eq!(
        (shrunk.input.as_str(), shrunk.stop),
        ("1000\n", Some(Stop::Time))
    );
}

#[test]
fn the_last_costly_failure_is_spent_on_the_smallest_input() {
    let mut failures = 0;
    let shrunk = from_1000(
        Budget {
            failures: 3,
            ..AMPLE
        },
        |n| {
            failures += u64::from(n >= 5);
            Ok(n >= 5)
        },
    );
    assert_eq!(
        (shrunk.input.as_str(), shrunk.proven_minimal, failures),
        ("5\n", true, 3)
    );
}

#[test]
fn an_error_keeps_the_best_so_far() {
    let shrunk = from_1000(AMPLE, |n| {
        if n >= 250 {
            Ok(true)
        } else {
            Err(Error::Interrupted)
        }
    });
    assert_eq!(
        (shrunk.input.as_str(), shrunk.proven_minimal),
        ("250\n", false)
    );
    assert!(matches!(shrunk.error, Some(Error::Interrupted)));
}

#[test]
fn workers_that_run_ahead_change_nothing() {
    let (problem, fails) = (&Counting::default(), |n| n % 125 == 0 && n > 0 || n == 77);
    let task = Shrink {
        passes: problem,
        enumerate: Some(problem),
        budget: AMPLE,
        progress: &|_, _| {},
    };
    let ahead = task.run("1000\n".into(), &mut |batch| {
        let all: Vec<_> = batch.enumerate().collect();
        Ok(all.into_iter().find(|(_, input)| fails(number(input))))
    });
    let alone = from_1000(AMPLE, |n| Ok(fails(n)));
    assert_eq!((ahead.input, ahead.runs), (alone.input, alone.runs));
}
