//! A spec is learnt back from its own small inputs, and a validator that says only yes or no.

use super::generator;
use crate::model::case_rng;
use crate::spec::{Family, Hints, Learnt, Spec, Validator, constants};

impl Validator for Spec {
    fn accepts(&mut self, input: &str) -> bool {
        self.check(input).is_ok()
    }

    fn refusal(&mut self, input: &str) -> Option<String> {
        self.check(input).err().map(|_| String::new())
    }
}

/// `habits` are what the problem's own generator keeps to besides `truth`.
fn learn(truth: &str, habits: &str) -> Learnt {
    let own = generator(&format!("{truth}; {habits}"));
    let sample = |nth| own.make(Family::Medium.draw(nth), &[], &mut case_rng(1, nth));
    // One that is not legal must teach nothing.
    let samples = Vec::from_iter((0..40).filter_map(sample).chain(["0\n".into()]));
    let hints = Hints {
        constants: constants(truth).into_iter().collect(),
        ..Hints::default()
    };
    Learnt::from(&samples, &hints, &mut Spec::read(truth).unwrap()).unwrap()
}

#[test]
fn the_largest_input_of_a_learnt_spec_is_legal_and_at_the_limits() {
    for (truth, habits, start) in [
        (
            "N; A[N]; 1 <= N <= 777; -1e9 <= A <= 1e9",
            "N <= 9; 0 <= A <= 20",
            "777\n1000000000 ",
        ),
        (
            "N; repeat N-1: u v; 2 <= N <= 900; 1 <= u, v <= N; tree u v",
            "N <= 12",
            "900\n1 2\n2 3\n",
        ),
        (
            "N M; repeat M: u v; 2 <= N <= 40; 1 <= M <= 5000; 1 <= u, v <= N; simple u v",
            "N <= 8",
            "40 780\n",
        ),
        (
            "T; repeat T: { N; A[N] }; 1 <= T <= 50; 1 <= N <= 600; sum N <= 600; 1 <= A <= 99",
            "T <= 3; N <= 6",
            "1\n600\n99 ",
        ),
        ("S; S in [a-z]; 1 <= |S| <= 321", "|S| <= 30", "zzzzzzzz"),
        (
            "N; repeat N: A[N]; 3 <= N <= 30; 0 <= A <= 50; symmetric A; diagonal A = 0",
            "N <= 6",
            "30\n0 50 ",
        ),
        (
            "N; P[N-1]; 2 <= N <= 500; 1 <= P <= N; parents P from 1",
            "N <= 15",
            "500\n1 2 3 ",
        ),
        (
            "S; S in [()]; 2 <= |S| <= 400; even |S|; balanced S",
            "|S| <= 20",
            "()()()",
        ),
        (
            "N K; repeat K: r c; 1 <= N <= 20; 1 <= K <= N*N; 1 <= r, c <= N; distinct r c",
            "N <= 4",
            "20 400\n",
        ),
    ] {
        let learnt = learn(truth, habits).generator;
        let input = learnt
            .make(Family::Largest.draw(1), &[], &mut case_rng(0, 0))
            .unwrap();
        let shown = format!("{truth}\n{}\n{:.60}", learnt.spec(), input);
        assert_eq!(Spec::read(truth).unwrap().check(&input), Ok(()), "{shown}");
        assert!(input.starts_with(start), "{shown}");
        assert!(
            learnt.readings(&input).iter().all(|it| it.is_at_limit()),
            "{shown}"
        );
    }
}

#[test]
fn a_habit_that_the_validator_does_not_check_is_kept_unless_it_hides_a_bound() {
    let truth = "N; A[N]; 1 <= N <= 50; 1 <= A <= 1000";
    let text = |habits| learn(truth, habits).generator.spec().to_string();
    assert!(text("N <= 9; A <= 30; sorted A").contains("sorted A"));
    let capped = text("N <= 9; A <= N");
    assert!(
        capped.contains("A <= 1000") || capped.contains("u <= 1000"),
        "{capped}"
    );
}

#[test]
fn a_value_outside_the_samples_is_named() {
    let learnt = learn(
        "N; A[N]; 1 <= N <= 50; 0 <= A <= 1000",
        "2 <= N <= 9; 100 <= A <= 120",
    );
    let odd = |input| learnt.generator.spec().oddities(input, &learnt.usual);
    assert_eq!(odd("2\n100 120\n"), []);
    let found = &odd("2\n0 110\n")[0];
    assert_eq!(
        [&found.name, &found.value, &found.usual[0]],
        ["A", "0", "100"]
    );
}
