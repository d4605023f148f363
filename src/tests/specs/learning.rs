//! A spec is learnt back from its own small inputs, and a validator that says only yes or no.

use super::model;
use crate::model::case_rng;
use crate::spec::{Family, Hints, InputModel, Spec, Validator};

impl Validator for Spec {
    fn accepts(&mut self, input: &str) -> bool {
        self.check(input).is_ok()
    }

    fn refusal(&mut self, input: &str) -> Option<String> {
        self.check(input).err().map(|_| String::new())
    }
}

/// `habits` are what the problem's own generator keeps to besides `truth`.
fn learn(truth: &str, habits: &str) -> InputModel {
    let own = model(&format!("{truth}; {habits}"));
    let sample = |nth| own.make(Family::Medium.draw(nth), &[], &mut case_rng(1, nth));
    // One that is not legal must teach nothing.
    let samples = Vec::from_iter((0..40).filter_map(sample).chain(["0\n".into()]));
    let learnt = InputModel::learn(
        &samples,
        &Hints::of(truth, false),
        &mut Spec::read(truth).unwrap(),
    );
    InputModel::recall(learnt.expect(truth).remembered())
        .expect(truth)
        .with_samples(&samples)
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
        let learnt = learn(truth, habits);
        let input = learnt
            .make(Family::Largest.draw(1), &[], &mut case_rng(0, 0))
            .unwrap();
        let shown = format!("{truth}\n{}\n{:.60}", learnt.spec(), input);
        assert_eq!(Spec::read(truth).unwrap().check(&input), Ok(()), "{shown}");
        assert!(input.starts_with(start), "{shown}");
        assert!(
            learnt
                .readings(&input)
                .iter()
                .all(|reading| reading.is_at_limit()),
            "{shown}"
        );
    }
}

#[test]
fn a_habit_that_the_validator_does_not_check_is_kept_unless_it_hides_a_bound() {
    let truth = "N; A[N]; 1 <= N <= 50; 1 <= A <= 1000";
    let text = |habits| learn(truth, habits).spec().to_string();
    assert!(text("N <= 9; A <= 30; sorted A").contains("sorted A"));
    let capped = text("N <= 9; A <= N");
    assert!(
        capped.contains("A <= 1000") || capped.contains("u <= 1000"),
        "{capped}"
    );
}

#[test]
fn an_order_that_small_samples_keep_by_chance_is_no_promise() {
    let truth = "N C; repeat N: P W; 1 <= N <= 900; 1 <= C, W <= 1000; 0 <= P <= N";
    let learnt = learn(truth, "N <= 6; 100 <= C; 7 <= W <= 12; P < i");
    let spec = learnt.spec();
    for legal in ["2 1\n0 7\n0 8\n", "2 100\n0 1\n0 1\n", "2 100\n1 7\n1 8\n"] {
        assert!(spec.admits(legal), "{legal}\n{spec}");
    }
}

#[test]
fn a_value_outside_the_samples_is_named() {
    let learnt = learn(
        "N; A[N]; 1 <= N <= 50; 0 <= A <= 1000",
        "2 <= N <= 9; 100 <= A <= 120",
    );
    let odd = |input| learnt.outliers(input);
    assert_eq!(odd("2\n100 120\n"), []);
    let found = &odd("2\n0 110\n")[0];
    assert_eq!(
        [&found.name, &found.value, &found.usual[0]],
        ["A", "0", "100"]
    );
}

/// Of each main quantity: the greatest value in the largest inputs, and the limit that is claimed.
fn reach(learnt: &InputModel, truth: &str) -> Vec<(u64, Option<u64>)> {
    let truth = Spec::read(truth).unwrap();
    let made = (0..Family::SHAPES)
        .filter_map(|nth| learnt.make(Family::Largest.draw(nth), &[], &mut case_rng(0, nth)));
    let readings = made
        .filter(|input| truth.admits(input))
        .map(|input| learnt.readings(&input));
    let pairs = readings.map(|all| Vec::from_iter(all.iter().map(|own| (own.value, own.limit))));
    pairs
        .reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect())
        .unwrap()
}

#[test]
fn a_tree_that_is_printed_as_parent_and_child_grows_to_its_limit() {
    let truth = "N; repeat N-1: u v; 2 <= N <= 3000; 1 <= u, v <= N; tree u v";
    let learnt = learn(truth, "N <= 8; v = i + 1; u <= i");
    assert_eq!(
        reach(&learnt, truth),
        [(3000, Some(3000))],
        "{}",
        learnt.spec()
    );
}

#[test]
fn a_product_is_learnt_and_both_thin_grids_are_made() {
    let truth = "H W; A[H][W]; 1 <= H, W <= 3000; H*W <= 3000; 0 <= A <= 9";
    let learnt = learn(truth, "H <= 5; W <= 6");
    assert_eq!(
        reach(&learnt, truth),
        [(3000, Some(3000)); 2],
        "{}",
        learnt.spec()
    );
}

/// It says what is wrong, in words of its own.
struct Asserting;

impl Validator for Asserting {
    fn accepts(&mut self, input: &str) -> bool {
        self.refusal(input).is_none()
    }

    fn refusal(&mut self, input: &str) -> Option<String> {
        let all: Vec<i128> = input
            .split_whitespace()
            .map(|word| word.parse().unwrap_or(-1))
            .collect();
        let checks = [
            ((1..=3000).contains(&all[0]), "n is out of range"),
            (
                all.len() as i128 - 1 == all[0],
                "the list has another length",
            ),
            (
                all[1..].iter().all(|own| (0..=99).contains(own)),
                "a value is out of range",
            ),
            (
                all.iter().skip(38).all(|own| own * own % 101 == 5),
                "no square root",
            ),
        ];
        checks
            .iter()
            .find(|(holds, _)| !holds)
            .map(|(_, words)| (*words).into())
    }
}

#[test]
fn a_size_at_which_a_promise_refuses_is_not_called_the_limit() {
    let own = model("N; A[N]; 1 <= N <= 9; 0 <= A <= 99");
    let samples = Vec::from_iter(
        (0..40).filter_map(|nth| own.make(Family::Medium.draw(nth), &[], &mut case_rng(1, nth))),
    );
    let learnt = InputModel::learn(
        &samples,
        &Hints::of("3000 99 37 101", false),
        &mut Asserting,
    )
    .unwrap();
    assert_eq!(learnt.readings("1\n1\n")[0].limit, Some(3000));
}

/// Intervals from 1 to `n` on numbered tracks, of which two on one track never meet.
struct Tracks;

impl Validator for Tracks {
    fn accepts(&mut self, input: &str) -> bool {
        let layout =
            "N M; repeat M: A B T; 1 <= N <= 9000; 1 <= M <= 3000; 1 <= A <= B <= N; 1 <= T <= N";
        if Spec::read(layout).unwrap().check(input).is_err() {
            return false;
        }
        let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|own| own.parse().unwrap()));
        let mut all: Vec<Vec<u32>> = input.lines().skip(1).map(numbers).collect();
        all.sort_by_key(|own| (own[2], own[0]));
        all.windows(2)
            .all(|pair| pair[0][2] != pair[1][2] || pair[0][1] < pair[1][0])
    }

    fn refusal(&mut self, input: &str) -> Option<String> {
        (!self.accepts(input)).then(String::new)
    }
}

#[test]
fn a_promise_that_things_never_meet_hides_neither_a_bound_nor_the_limits() {
    let samples = [
        "3 2\n1 2 1\n2 2 3\n",
        "5 3\n2 3 3\n1 1 2\n2 4 1\n",
        "10 3\n7 8 3\n1 5 5\n1 2 3\n",
        "10 2\n4 6 9\n3 3 2\n",
    ];
    let hints = Hints::of("9 * 10 ** 3, 9000, 3000", false);
    let learnt = InputModel::learn(&samples.map(String::from), &hints, &mut Tracks).unwrap();
    assert!(
        learnt.spec().check("500 1\n300 400 2\n").is_ok(),
        "{}",
        learnt.spec()
    );
    let rng = &mut case_rng(1, 0);
    let mut large = learnt.large(Family::Largest.draw(1), &[], rng);
    let first = large.find(|input| Tracks.accepts(input)).unwrap();
    assert!(first.starts_with("9000 3000\n"), "{}", learnt.spec());
}

#[test]
fn a_tree_is_learnt_though_one_end_stays_below_another_number_by_chance() {
    let truth = "N K; repeat N-1: u v; 2 <= N <= 900; 1 <= K <= N; 1 <= u, v <= N; tree u v";
    let samples = [
        "2 2\n2 1\n",
        "3 2\n2 1\n2 3\n",
        "4 3\n1 2\n1 3\n1 4\n",
        "5 3\n1 2\n1 3\n3 4\n3 5\n",
        "6 4\n2 1\n3 1\n4 5\n1 4\n2 6\n",
    ];
    let mut hints = Hints::of(truth, false);
    hints.checks_all = true;
    let mut validator = Spec::read(truth).unwrap();
    let learnt = InputModel::learn(&samples.map(String::from), &hints, &mut validator).unwrap();
    let largest = learnt.make(Family::Largest.draw(0), &[], &mut case_rng(1, 0));
    let largest = largest.unwrap_or_else(|| panic!("{}", learnt.spec()));
    assert!(largest.starts_with("900 "), "{}", learnt.spec());
    assert!(validator.accepts(&largest), "{}", learnt.spec());
}
