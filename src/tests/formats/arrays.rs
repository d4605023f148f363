//! Arrays, permutations, queries and numbers.

use rand::seq::SliceRandom;

use super::*;

fn array(rng: &mut Rng) -> String {
    let n = rng.random_range(200..400);
    line([n]) + &random_line(rng, n, 1..=1000)
}

fn read_array(input: &mut Input) -> Option<Vec<i64>> {
    let [n] = input.fields(1..=1000)?;
    input.array(n, 1..=1000)
}

#[test]
fn array_with_a_peak() {
    let judge: Judge = |input| {
        Some(
            read_array(input)?
                .windows(3)
                .any(|w| w[0] < w[1] && w[1] > w[2]),
        )
    };
    check(array, judge, "3\n1 2 1\n");
}

#[test]
fn neighbours_merge_into_their_sum() {
    let judge: Judge = |input| Some(read_array(input)?.iter().sum::<i64>() >= 2000);
    check(array, judge, "2\n1000 1000\n");
}

#[test]
fn negative_numbers_one_to_a_line() {
    check(
        |rng| {
            let n = rng.random_range(100..200);
            line([n]) + &repeat(n, |_| random_line(rng, 1, -999..=999))
        },
        |input| {
            let [n] = input.fields(1..=200)?;
            Some(
                input
                    .rows(n, -999..=999)?
                    .iter()
                    .any(|&[value]| value < -40),
            )
        },
        "1\n-41\n",
    );
}

#[test]
fn arrays_of_n_less_one_and_twice_n() {
    check_each(
        |rng| {
            let n = rng.random_range(50..99);
            line([n]) + &random_line(rng, n - 1, 0..=500) + &random_line(rng, 2 * n, 0..=500)
        },
        |input| {
            let [n] = input.fields(1..=99)?;
            input.array(n - 1, 0..=500)?;
            Some(
                input
                    .array(2 * n, 0..=500)?
                    .iter()
                    .any(|&value| value > 400),
            )
        },
        "1\n\n0 401\n",
        // No sample has an empty line.
        "2\n0\n0 0 0 401\n",
    );
}

#[test]
fn sorted_distinct_values_stay_so() {
    check(
        |rng| {
            let n = rng.random_range(100..200);
            line([n]) + &line((0..n).map(|i| 5 * i + rng.random_range(0..3)))
        },
        |input| {
            let [n] = input.fields(1..=200)?;
            require(input.array(n, 0..=1000)?.is_sorted_by(|a, b| a < b))?;
            Some(n >= 3)
        },
        "3\n0 1 2\n",
    );
}

#[test]
fn permutation_is_ranked_afresh() {
    check(
        |rng| {
            let mut values: Vec<i64> = (1..rng.random_range(100..300)).collect();
            values.shuffle(rng);
            line([values.len() as i64]) + &line(values)
        },
        |input| {
            let [n] = input.fields(1..=300)?;
            let values = input.array(n, 1..=n)?;
            require(values.iter().collect::<HashSet<_>>().len() == values.len())?;
            Some(values.windows(3).any(|w| w[2] < w[0] && w[0] < w[1]))
        },
        "3\n2 3 1\n",
    );
}

#[test]
fn ranges_follow_the_array() {
    check(
        |rng| {
            let queries = rng.random_range(50..99);
            let array = array(rng);
            let n = array.split_whitespace().count() as i64 - 1;
            let query = |_| {
                let left = rng.random_range(0..n);
                line([left, rng.random_range(left..n)])
            };
            array + &line([queries]) + &repeat(queries, query)
        },
        |input| {
            let values = read_array(input)?;
            let [queries] = input.fields(1..=99)?;
            let ranges = input.rows(queries, 0..=values.len() as i64 - 1)?;
            require(ranges.iter().all(|[left, right]| left <= right))?;
            let falls = |&[l, r]: &[i64; 2]| l > 0 && values[l as usize] > values[r as usize];
            Some(ranges.iter().any(falls))
        },
        "3\n1 2 1\n1\n1 2\n",
    );
}

#[test]
fn queries_of_mixed_shapes() {
    check(
        |rng| {
            let (n, queries) = (rng.random_range(50..99), rng.random_range(100..200));
            let array = random_line(rng, n, 0..=999);
            let query = |_| match rng.random_bool(0.5) {
                true => line([1, rng.random_range(1..=n), rng.random_range(0..=199)]),
                false => line([2, rng.random_range(1..=n)]),
            };
            line([queries, n]) + &array + &repeat(queries, query)
        },
        |input| {
            let [queries, n] = input.fields(1..=200)?;
            input.array(n, 0..=999)?;
            let (mut written, mut fails) = (HashSet::new(), false);
            for _ in 0..queries {
                match input.numbers()?[..] {
                    [1, at, 0..=999] if (1..=n).contains(&at) => _ = written.insert(at),
                    [2, at] if (1..=n).contains(&at) => fails |= written.contains(&at),
                    _ => return None,
                }
            }
            Some(fails)
        },
        "2 1\n0\n1 1 0\n2 1\n",
    );
}

#[test]
fn a_number_stays_below_its_bound() {
    check_each(
        |rng| {
            let n = rng.random_range(100..200);
            line([n, rng.random_range(1..=n)]) + &random_line(rng, n, 0..=500)
        },
        |input| {
            let [n, k] = input.fields(1..=200)?;
            input.array(n, 0..=500)?;
            require(k <= n).map(|()| k >= 3)
        },
        "3 3\n0 0 0\n",
        // No sample has `k == n`.
        "4 3\n0 0 0 0\n",
    );
}

#[test]
fn decimals_keep_their_places() {
    check(
        |rng| {
            let n = rng.random_range(100..200);
            let decimal = |_| format!("{:.2}\n", rng.random_range(0.0..100.0));
            line([n]) + &repeat(n, decimal)
        },
        |input| {
            let [n] = input.fields(1..=200)?;
            let mut fails = false;
            for _ in 0..n {
                let (whole, fraction) = input.line()?.split_once('.')?;
                require(fraction.len() == 2 && fraction.parse::<u8>().is_ok())?;
                fails |= number(whole)? >= 10;
            }
            Some(fails)
        },
        "1\n10.00\n",
    );
}

#[test]
fn long_number_gains_no_leading_zero() {
    check(
        |rng| {
            let len = rng.random_range(100..200);
            rng.random_range(1..10).to_string() + &random_word(rng, len, "0123456789")
        },
        |input| {
            let digits = input.word(1..=200, "0123456789")?;
            require(digits[0] != b'0').map(|()| digits.len() > 20)
        },
        "100000000000000000000\n",
    );
}
