use super::*;
use crate::model::mock::Counting;

struct Fails<F>(F);

impl<F: FnMut(u64) -> Result<bool>> Tester for Fails<F> {
    fn first_failing(&mut self, candidates: &[String]) -> Result<Option<usize>> {
        for (at, candidate) in candidates.iter().enumerate() {
            if self.0(candidate.trim().parse().unwrap())? {
                return Ok(Some(at));
            }
        }
        Ok(None)
    }
}

const AMPLE: Budget = Budget {
    runs: 10_000,
    time: Duration::from_secs(600),
    failures: None,
};

fn from_1000(budget: Budget, fails: impl FnMut(u64) -> Result<bool>) -> Shrunk {
    shrink(
        &Counting::default(),
        "1000\n".into(),
        budget,
        &mut Fails(fails),
    )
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
            failures: Some(3),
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
