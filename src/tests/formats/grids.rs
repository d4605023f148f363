//! Grids, matrices, triangles and strings.

use super::*;

fn maze(rng: &mut Rng, rows: i64, columns: i64) -> String {
    let mut cells = repeat(rows, |_| random_word(rng, columns, "..#"));
    let at = (rng.random_range(0..rows) * (columns + 1) + rng.random_range(0..columns)) as usize;
    cells.replace_range(at..=at, "S");
    line([columns, rows]) + &cells
}

fn has_wall_above_wall(input: &mut Input) -> Option<bool> {
    let [columns, rows] = input.fields(1..=50)?;
    let row = |_| input.word(columns..=columns, ".#S");
    let grid: Vec<&[u8]> = (0..rows).map(row).collect::<Option<_>>()?;
    require(grid.concat().iter().filter(|&&cell| cell == b'S').count() == 1)?;
    let stacked = |pair: &[&[u8]]| {
        pair[0]
            .iter()
            .zip(pair[1])
            .any(|walls| walls == (&b'#', &b'#'))
    };
    Some(grid.windows(2).any(stacked))
}

#[test]
fn maze_keeps_its_one_start() {
    let generate = |rng: &mut Rng| {
        let (rows, columns) = (rng.random_range(20..50), rng.random_range(20..50));
        maze(rng, rows, columns)
    };
    // No sample has its start on the border.
    check_each(
        generate,
        has_wall_above_wall,
        "1 3\nS\n#\n#\n",
        "4 3\n#...\n#.S.\n....\n",
    );
}

#[test]
fn tall_grid_is_laid_on_its_side() {
    let samples = samples(|rng| {
        let (rows, columns) = (rng.random_range(20..50), rng.random_range(20..50));
        line([rows, columns]) + &repeat(rows, |_| random_word(rng, columns, ".#"))
    });
    let judge: Judge = |input| {
        let [rows, columns] = input.fields(1..=50)?;
        for _ in 0..rows {
            input.word(columns..=columns, ".#")?;
        }
        Some(rows >= 5 || (rows, columns) == (1, 5))
    };
    assert_eq!(shrink(&samples, judge, true).0, "1 5\n.....\n");
}

#[test]
fn only_a_validator_lets_a_square_become_oblong() {
    let judge: Judge = |input| {
        let [rows, columns] = input.fields(1..=20)?;
        let grid: Vec<_> = (0..rows)
            .map(|_| input.array(columns, 0..=99))
            .collect::<Option<_>>()?;
        Some(grid.iter().any(|row| !row.is_sorted()))
    };
    let generate = |rng: &mut Rng| line([20, 20]) + &repeat(20, |_| random_line(rng, 20, 0..=99));
    check_each(generate, judge, "1 2\n1 0\n", "2 2\n0 0\n1 0\n");
}

#[test]
fn matrix_stays_symmetric_with_a_zero_diagonal() {
    check(
        |rng| {
            let (n, salt) = (rng.random_range(15..30), rng.random_range(1..999));
            let cell = |r: i64, c: i64| {
                if r == c {
                    0
                } else {
                    (r * c + salt * (r + c)) % 97 + 1
                }
            };
            line([n]) + &repeat(n, |r| line((0..n).map(|c| cell(r, c))))
        },
        |input| {
            let [n] = input.fields(1..=30)?;
            let rows: Vec<_> = (0..n)
                .map(|_| input.array(n, 0..=99))
                .collect::<Option<_>>()?;
            let mut cells = (0..rows.len()).flat_map(|r| (0..=r).map(move |c| (r, c)));
            require(cells.all(|(r, c)| rows[r][c] == rows[c][r] && (rows[r][c] == 0) == (r == c)))?;
            Some(rows.concat().iter().any(|&cell| cell > 50))
        },
        "2\n0 51\n51 0\n",
    );
}

#[test]
fn triangle() {
    check(
        |rng| {
            let n = rng.random_range(15..30);
            line([n]) + &repeat(n, |row| random_line(rng, row + 1, 0..=99))
        },
        |input| {
            let [n] = input.fields(1..=30)?;
            let rows: Vec<_> = (1..=n)
                .map(|len| input.array(len, 0..=99))
                .collect::<Option<_>>()?;
            Some(rows.iter().any(|row| !row.is_sorted()))
        },
        "2\n0\n1 0\n",
    );
}

#[test]
fn two_strings_share_a_length() {
    check(
        |rng| {
            let n = rng.random_range(200..400);
            line([n]) + &random_word(rng, n, "01") + &random_word(rng, n, "ACGT")
        },
        |input| {
            let [n] = input.fields(1..=400)?;
            let bits = input.word(n..=n, "01")?;
            Some(input.word(n..=n, "ACGT")?.contains(&b'G') && !bits.is_sorted())
        },
        "2\n10\nAG\n",
    );
}

#[test]
fn string_without_a_length() {
    check(
        |rng| {
            let len = rng.random_range(200..400);
            random_word(rng, len, "abcdefgh")
        },
        |input| {
            let word = input.word(1..=400, "abcdefgh")?;
            Some(word.windows(3).any(|w| w[0] == w[2] && w[0] > w[1]))
        },
        "bab\n",
    );
}

#[test]
fn brackets_stay_balanced() {
    check(
        |rng| {
            let mut word = String::new();
            for _ in 0..rng.random_range(50..99) {
                word.insert_str(rng.random_range(0..=word.len()), "()");
            }
            word + "\n"
        },
        |input| {
            let (mut depth, mut deepest) = (0u32, 0);
            for &bracket in input.word(2..=200, "()")? {
                depth = depth.checked_add_signed(if bracket == b'(' { 1 } else { -1 })?;
                deepest = deepest.max(depth);
            }
            require(depth == 0).map(|()| deepest > 2)
        },
        "((()))\n",
    );
}
