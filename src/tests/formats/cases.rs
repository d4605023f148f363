//! Several test cases in one input.

use super::*;

fn cases(rng: &mut Rng, count: i64) -> String {
    repeat(count, |_| {
        let n = rng.random_range(20..40);
        line([n]) + &random_line(rng, n, 1..=99)
    })
}

/// A case that is shorter than the one before exposes an array that was not cleared.
fn leaves_stale_data(lengths: &[i64]) -> Option<bool> {
    require(!lengths.is_empty()).map(|()| !lengths.is_sorted())
}

fn read_case(input: &mut Input) -> Option<i64> {
    let [n] = input.fields(1..=40)?;
    input.array(n, 1..=99).map(|_| n)
}

#[test]
fn counted_cases() {
    check(
        |rng| {
            let count = rng.random_range(5..20);
            line([count]) + &cases(rng, count)
        },
        |input| {
            let [count] = input.fields(1..=20)?;
            let lengths: Vec<i64> = (0..count)
                .map(|_| read_case(input))
                .collect::<Option<_>>()?;
            leaves_stale_data(&lengths)
        },
        "2\n2\n1 1\n1\n1\n",
    );
}

#[test]
fn cases_up_to_the_end() {
    check(
        |rng| {
            let count = rng.random_range(5..20);
            cases(rng, count)
        },
        |input| {
            let mut lengths = Vec::new();
            while !input.is_at_end() {
                lengths.push(read_case(input)?);
            }
            leaves_stale_data(&lengths)
        },
        "2\n1 1\n1\n1\n",
    );
}

#[test]
fn graphs_up_to_a_terminator() {
    check(
        |rng| {
            let count = rng.random_range(5..10);
            let graph = |_| {
                let (n, m) = (rng.random_range(10..30), rng.random_range(10..30));
                line([n, m]) + &repeat(m, |_| random_line(rng, 2, 1..=n))
            };
            repeat(count, graph) + "0 0\n"
        },
        |input| {
            let mut fails = false;
            loop {
                match input.fields(0..=30)? {
                    [0, 0] => return Some(fails),
                    [0, _] | [_, 0] => return None,
                    [n, m] => fails |= input.rows(m, 1..=n)?.iter().any(|[u, v]| u > v),
                }
            }
        },
        "2 1\n2 1\n0 0\n",
    );
}

#[test]
fn grids_of_cases_with_blank_lines() {
    check(
        |rng| {
            let count = rng.random_range(5..10);
            let grid = |_| {
                let (rows, columns) = (rng.random_range(8..15), rng.random_range(8..15));
                let cells = repeat(rows, |_| random_word(rng, columns, ".X"));
                format!("\n{rows} {columns}\n{cells}")
            };
            line([count]) + &repeat(count, grid)
        },
        |input| {
            let [count] = input.fields(1..=10)?;
            let mut fails = false;
            for _ in 0..count {
                input.word(0..=0, "")?;
                let [rows, columns] = input.fields(1..=15)?;
                for _ in 0..rows {
                    fails |= input.word(columns..=columns, ".X")?.ends_with(b"X.X");
                }
            }
            Some(fails)
        },
        "1\n\n1 3\nX.X\n",
    );
}

#[test]
fn cases_of_many_parts() {
    check(
        |rng| {
            let count = rng.random_range(3..9);
            let case = |_| {
                let [n, m, queries] = [(); 3].map(|()| rng.random_range(20..60));
                line([n, m])
                    + &random_line(rng, n, 0..=99)
                    + &repeat(m, |_| random_line(rng, 2, 1..=n))
                    + &line([queries])
                    + &repeat(queries, |_| random_line(rng, 2, 1..=n))
                    + &random_line(rng, 1, 1..=n)
            };
            line([count]) + &repeat(count, case)
        },
        |input| {
            let [count] = input.fields(1..=9)?;
            let mut fails = false;
            for _ in 0..count {
                let [n, m] = input.fields(1..=60)?;
                input.array(n, 0..=99)?;
                let edges = input.rows(m, 1..=n)?;
                let [queries] = input.fields(1..=60)?;
                let is_edge = |&[u, v]: &[i64; 2]| u < v && edges.contains(&[u, v]);
                fails |= input.rows(queries, 1..=n)?.iter().any(is_edge);
                input.fields::<1>(1..=n)?;
            }
            Some(fails)
        },
        "1\n2 1\n0 0\n1 2\n1\n1 2\n1\n",
    );
}
