//! Promises are kept up to the limits, and the large inputs are hard ones.

use std::collections::{BTreeSet, HashMap};

use super::{model, naive};
use crate::model::case_rng;
use crate::spec::{FAMILIES, Family, InputModel};

type Lines = Vec<Vec<i64>>;

fn make(model: &InputModel, family: Family, nth: u64) -> String {
    let made = model.make(family.draw(nth), &[], &mut case_rng(0, nth));
    made.unwrap_or_else(|| panic!("{family:?} {nth} of\n{}", model.spec()))
}

fn numbers(input: &str) -> Lines {
    let numbers = |line: &str| {
        line.split_whitespace()
            .map(|word| word.parse().unwrap())
            .collect()
    };
    input.lines().map(numbers).collect()
}

fn all(text: &str, family: Family, count: u64) -> Vec<Lines> {
    let model = model(text);
    (0..count)
        .map(|nth| numbers(&make(&model, family, nth)))
        .collect()
}

#[test]
fn promises_about_a_list_hold_at_its_greatest_length() {
    type Holds = fn(&[i64], &[i64]) -> bool;
    let promises: [(&str, Holds); 10] = [
        ("A[1] = 0; A[N] = M", |first, a| {
            a[0] == 0 && a[a.len() - 1] == first[1]
        }),
        ("A[i] != A[i+1]", |_, a| {
            a.windows(2).all(|pair| pair[0] != pair[1])
        }),
        ("abs(A[i] - A[i+1]) <= 2", |_, a| {
            a.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2)
        }),
        ("max(A) - min(A) <= 3", |_, a| {
            a.iter().max().unwrap() - a.iter().min().unwrap() <= 3
        }),
        ("sum(A) >= M", |first, a| a.iter().sum::<i64>() >= first[1]),
        ("sum(A) = M", |first, a| a.iter().sum::<i64>() == first[1]),
        ("count(A = 1) >= 1", |_, a| a.contains(&1)),
        ("count(A = 0) = 2", |_, a| {
            a.iter().filter(|own| **own == 0).count() == 2
        }),
        ("A = -1 or 1 <= A <= N", |first, a| {
            a.iter()
                .all(|own| *own == -1 || (1..=first[0]).contains(own))
        }),
        ("A % M = 0", |first, a| {
            a.iter().all(|own| own % first[1] == 0)
        }),
    ];
    for (promise, holds) in promises {
        for input in all(
            &format!("N M; A[N]; 2 <= N <= 5000; 1 <= M <= 1e6; -1 <= A <= 1e9; {promise}"),
            Family::Largest,
            3,
        ) {
            assert!(
                input[1].len() == 5000 && holds(&input[0], &input[1]),
                "{promise}: {:?}",
                input[0]
            );
        }
    }
}

#[test]
fn conditions_and_joint_distinctness_hold_at_the_limits() {
    let text = "N Q; repeat Q: t x; 1 <= N <= 50; 1 <= Q <= 5000; t in {1, 2}; 1 <= x <= 1e9; if t = 1 then x <= N";
    let input = &all(text, Family::Largest, 1)[0];
    let (first, second): (Vec<_>, Vec<_>) = input[1..].iter().partition(|query| query[0] == 1);
    assert!(input.len() == 5001 && first.len() > 1000 && first.iter().all(|query| query[1] <= 50));
    assert!(second.iter().any(|query| query[1] > 50));
    for input in all(
        "N; A[N]; B[N]; 1 <= N <= 5000; 1 <= A, B <= 1e4; distinct A + B",
        Family::Largest,
        3,
    ) {
        assert_eq!(BTreeSet::from_iter(input[1..].concat()).len(), 10_000);
    }
}

#[test]
fn queries_that_depend_on_a_set_reach_their_limit() {
    let text = "Q; repeat Q: one of { 1 x | 2 x | 3 x }; 1 <= Q <= 20000; 1 <= x <= 1e9\n\
                for 1: add x to S; for 2: take x from S; for 3: x in S";
    for input in all(text, Family::Largest, 3) {
        let mut set = BTreeSet::new();
        let is_legal = |query: &Vec<i64>| match query[0] {
            1 => set.insert(query[1]),
            2 => set.remove(&query[1]),
            _ => set.contains(&query[1]),
        };
        assert!(input.len() == 20_001 && input[1..].iter().all(is_legal));
        assert!((1..=3).all(|kind| input.iter().filter(|query| query[0] == kind).count() > 1000));
    }
}

#[test]
fn shapes_combine() {
    let trees = all(
        "N; repeat N-1: u v w; 2 <= N <= 300; 1 <= u, v <= N; 1 <= w <= 1e9; tree u v",
        Family::Largest,
        Family::SHAPES,
    );
    let is_heaviest_path = |tree: &Lines| {
        let degree = |vertex| {
            tree[1..]
                .iter()
                .filter(|edge| edge[..2].contains(&vertex))
                .count()
        };
        tree.len() == 300
            && (1..=300).all(|vertex| degree(vertex) <= 2)
            && tree[1..].iter().all(|edge| edge[2] == 1_000_000_000)
    };
    assert!(trees.iter().any(is_heaviest_path));
    let grids = all(
        "H W; A[H][W]; 1 <= H, W <= 1000; H*W <= 1000; 0 <= A <= 9",
        Family::Largest,
        Family::SHAPES,
    );
    for size in [[1, 1000], [1000, 1]] {
        assert!(
            grids
                .iter()
                .any(|grid| grid[0] == size && grid[1..].concat() == [9; 1000]),
            "{size:?}"
        );
    }
}

#[test]
fn hostile_inputs_collide_and_have_many_divisors() {
    /// libstdc++'s table has so many buckets for 200,000 keys.
    const BUCKETS: i64 = 351_061;
    let lists = all("N; A[N]; 1 <= N <= 2e5; 1 <= A <= 1e18", Family::Hostile, 3);
    let fullest_bucket = |list: &Lines| {
        let mut buckets = HashMap::<i64, usize>::new();
        BTreeSet::from_iter(&list[1])
            .into_iter()
            .for_each(|key| *buckets.entry(key % BUCKETS).or_default() += 1);
        buckets.into_values().max()
    };
    assert!(lists.iter().any(|list| fullest_bucket(list) > Some(20_000)));
    assert_eq!(
        all("N; 1 <= N <= 1e9", Family::Hostile, 1),
        [[[735_134_400]]]
    );

    let word = make(
        &model("S; S in [a-z]; 1 <= |S| <= 5000"),
        Family::Hostile,
        0,
    );
    let hash = |half: &[u8]| {
        half.iter().fold(0_u64, |hash, letter| {
            hash.wrapping_mul(131).wrapping_add((*letter).into())
        })
    };
    let (first, second) = word.as_bytes()[..4096].split_at(2048);
    assert!(first != second && hash(first) == hash(second));
}

#[test]
fn no_random_spec_panics_in_any_family() {
    let mut made = 0;
    for seed in 0..40 {
        if let Ok(model) = InputModel::read(&naive::enlarged(seed, u32::MAX)) {
            made += FAMILIES
                .iter()
                .filter_map(|row| model.make(row.family.draw(seed), &[], &mut case_rng(seed, 0)))
                .count();
        }
    }
    assert!(made > 200, "{made}");
}

#[test]
fn distinct_lines_with_a_sorted_column_reach_their_limit() {
    let text = "N; repeat N: x y; 1 <= N <= 5000; 1 <= x, y <= 1e6; sorted x; distinct x y";
    let lines = &all(text, Family::Largest, 1)[0];
    assert_eq!(lines[0], [5000]);
    assert!(lines[1..].is_sorted_by_key(|line| line[0]));
    assert_eq!(BTreeSet::from_iter(&lines[1..]).len(), 5000);
}

#[test]
fn distinct_lines_reach_their_limit_in_shapes_that_would_repeat_one_line() {
    let text =
        "N; repeat N: a b y; 1 <= N <= 20000; -1e5 <= a <= b <= 1e5; 1 <= y <= 1e5; distinct a b y";
    for lines in all(text, Family::Largest, 3) {
        assert_eq!(BTreeSet::from_iter(&lines[1..]).len(), 20000);
    }
}
