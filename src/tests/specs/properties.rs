use std::sync::Mutex;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{SPECS, generator};
use crate::engine::shrink::tests::{self as engine, AMPLE};
use crate::model::{Shrinker, Simplify, Size, Stopped, case_rng};
use crate::spec::{FAMILIES, Family, Generator, Spec, size};

impl Simplify for Generator {
    fn size(&self, input: &str) -> Size {
        size(input)
    }

    fn simplify(&self, shrinker: &mut dyn Shrinker) -> Result<(), Stopped> {
        self.spec().simplify(shrinker)
    }
}

fn small_inputs(generator: &Generator) -> Vec<String> {
    let families = FAMILIES
        .iter()
        .map(|it| it.0)
        .filter(|it| ![Family::Largest, Family::Large, Family::Medium].contains(it));
    let made = families.flat_map(|it| {
        (0..6).map(move |nth| {
            generator.make(it.draw(nth), &["7".into()], &mut case_rng(it as u64, nth))
        })
    });
    made.map(|it| it.unwrap_or_else(|| panic!("{}", generator.spec())))
        .collect()
}

/// A judge that shares no code with the generator's own check.
#[test]
fn generated_graphs_and_sums_are_legal_by_another_reading() {
    let numbers = |line: &str| Vec::from_iter(line.split(' ').map(|it| it.parse::<i64>().unwrap()));
    for input in small_inputs(&generator(SPECS[8])) {
        let lines = Vec::from_iter(input.lines().map(numbers));
        let (n, edges) = (
            lines[0][0],
            std::collections::BTreeSet::from_iter(&lines[1..]),
        );
        assert_eq!(
            [edges.len(), lines.len() - 1],
            [lines[0][1] as usize; 2],
            "{input}"
        );
        let mut reached = vec![1];
        for _ in 0..n {
            let crossing = edges
                .iter()
                .find(|it| reached.contains(&it[0]) != reached.contains(&it[1]));
            reached.extend(crossing.map(|it| it[usize::from(reached.contains(&it[0]))]));
        }
        assert!(
            reached.len() as i64 == n
                && edges
                    .iter()
                    .all(|it| 1 <= it[0] && it[0] < it[1] && it[1] <= n),
            "{input}"
        );
    }
    for input in small_inputs(&generator(SPECS[13])) {
        let all = numbers(input.trim());
        assert!(
            all[..3].iter().sum::<i64>() == all[3] - 1 && all.iter().all(|it| *it >= 0),
            "{input}"
        );
    }
}

#[test]
fn what_a_spec_generates_mutates_or_shrinks_to_it_accepts() {
    for generator in SPECS.map(generator) {
        let (spec, inputs, rng) = (
            generator.spec(),
            small_inputs(&generator),
            &mut case_rng(1, 1),
        );
        let mutants = Vec::from_iter(inputs.iter().filter_map(|it| generator.mutate(it, rng)));
        assert!(mutants.len() > inputs.len() / 3, "{spec}");
        let (start, offered) = (
            inputs
                .iter()
                .filter(|it| it.len() < 300)
                .max_by_key(|it| it.len())
                .unwrap(),
            Mutex::new(Vec::new()),
        );
        let shrunk = engine::shrink(&generator, None, AMPLE, start, |candidate| {
            offered.lock().unwrap().push(candidate.to_owned());
            Ok(true)
        });
        assert!(size(&shrunk.input) < size(start), "{spec}");
        for input in [inputs, mutants, offered.into_inner().unwrap()].concat() {
            assert_eq!(spec.clean(&input).as_ref(), Ok(&input), "{spec}");
        }
    }
}

#[test]
fn a_printed_spec_reads_back_as_itself() {
    for spec in SPECS.map(|it| Spec::read(it).unwrap()) {
        assert_eq!(Spec::read(&spec.to_string()).as_ref(), Ok(&spec), "{spec}");
    }
}

#[test]
fn the_largest_inputs_reach_the_limits() {
    let largest = |text, nth| {
        generator(text)
            .make(Family::Largest.draw(nth), &[], &mut case_rng(0, 0))
            .unwrap()
    };
    assert!(largest(SPECS[0], 0).starts_with("200000\n"));
    assert!(largest(SPECS[2], 0).starts_with("1\n1000\n"));
    assert!(
        largest(
            "N M; repeat M: u v; 1 <= N <= 40; 0 <= M <= N(N-1)/2; 1 <= u, v <= N; simple u v",
            0
        )
        .starts_with("40 780\n")
    );
    assert_eq!(
        largest("N; A[N]; 1 <= N <= 2; 1 <= A <= 1e20", 1),
        "2\n100000000000000000000 100000000000000000000\n"
    );
}

#[test]
fn a_proof_runs_every_smaller_input_and_none_is_claimed_of_too_many() {
    let smaller = |text, input| {
        let smaller = generator(text).smaller_inputs(input);
        smaller
            .complete
            .then(|| std::collections::BTreeSet::from_iter(smaller.inputs).len())
    };
    assert_eq!(
        smaller("N; A[N]; 0 <= N <= 9; -1 <= A <= 1", "3\n1 1 1\n"),
        Some(1 + 3 + 9)
    );
    assert_eq!(smaller("S; S in [ab]; 1 <= |S| <= 9", "aaa\n"), Some(2 + 4));
    assert_eq!(
        smaller(
            "N; repeat N: K B[K]; N = 2; 0 <= K <= 3; B = 1",
            "2\n2 1 1\n2 1 1\n"
        ),
        Some(10)
    );
    assert_eq!(
        smaller(
            "N; repeat N-1: u v; 1 <= N <= 9; 1 <= u < v <= N; tree u v",
            "4\n1 2\n2 3\n3 4\n"
        ),
        Some(1 + 1 + 6)
    );
    assert_eq!(smaller(SPECS[0], "2\n1 1\n"), None);
    assert_eq!(generator("N; 5 <= N <= 7").tiny(), ["5\n", "6\n", "7\n"]);
}

fn formula() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        Just("N"),
        Just("M"),
        Just("3"),
        Just("-2"),
        Just("1e19"),
        Just("0.5")
    ]
    .prop_map(String::from);
    let forms = [
        "(a+b)",
        "(a-b)",
        "(a*b)",
        "(a/b)",
        "(-a)",
        "min(a, b)",
        "(a)^2",
    ];
    leaf.prop_recursive(3, 8, 2, move |inner| {
        (
            proptest::sample::select(forms.to_vec()),
            inner.clone(),
            inner,
        )
            .prop_map(|(form, a, b)| form.replace('b', "#").replace('a', &a).replace('#', &b))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_formula_prints_as_it_reads(formula in formula()) {
        let spec = Spec::read(&format!("N M X; 1 <= N, M, X <= 9; X != {formula}")).unwrap();
        prop_assert_eq!(Spec::read(&spec.to_string()), Ok(spec));
    }

    #[test]
    fn no_edit_of_a_spec_panics(
        start in proptest::sample::select([&SPECS[..], &super::reading::STATEMENTS.map(|it| it.0)].concat()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, r#"[-0-9NMAi;:|<=,.^_*/{}\[\]() \n`$\\…⋮é]{0,3}"#), 1..4),
    ) {
        let mut letters = Vec::from_iter(start.chars());
        for (at, removed, inserted) in edits {
            let at = at.index(letters.len());
            letters.splice(at..letters.len().min(at + removed), inserted.chars());
        }
        if let Ok(generator) = Spec::read(&String::from_iter(letters)).and_then(Generator::new) {
            let made = generator.make(Family::Small.draw(0), &[], &mut case_rng(0, 0));
            prop_assert!(made.is_none_or(|it| generator.spec().check(&it).is_ok()));
        }
    }
}
