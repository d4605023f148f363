//! Few samples, huge samples, formats that are not understood, and arbitrary text.

use rand::seq::IndexedRandom;

use super::*;

fn has_large_value(input: &mut Input) -> Option<bool> {
    let [n] = input.fields(1..=1_000_000)?;
    Some(
        input
            .array(n, 1..=999_999)?
            .iter()
            .any(|&value| value >= 777_777),
    )
}

#[test]
fn order_is_tokens_then_bytes_then_values_then_characters() {
    let inputs = [
        "1000000\n",
        ". a\n",
        "a a\n",
        "a B\n",
        "1 a\n",
        "1 2\n",
        "1 10\n",
    ];
    assert!(inputs.map(size).is_sorted_by(|a, b| a < b));
}

#[test]
fn one_huge_sample_takes_few_attempts() {
    let sample = line([200_000]) + &random_line(&mut Rng::seed_from_u64(0), 200_000, 1..=999_999);
    for validated in [true, false] {
        let (best, bytes) = shrink(std::slice::from_ref(&sample), has_large_value, validated);
        assert_eq!(best, "1\n777777\n");
        assert!(bytes < 3 * sample.len(), "{bytes} bytes were tried");
    }
}

#[test]
fn lines_with_an_unknown_count_are_left_alone_without_a_validator() {
    let samples = samples(|rng| {
        let n = rng.random_range(3..8);
        line([n]) + &repeat(1 << n, |_| random_line(rng, 1, 1..=99))
    });
    let judge: Judge = |input| {
        let [n] = input.fields(1..=9)?;
        input.rows::<1>(1 << n, 1..=99).map(|_| true)
    };
    assert_eq!(shrink(&samples, judge, false), (samples[0].clone(), 0));
}

#[test]
fn plain_deletion_is_the_last_resort() {
    let samples = ["let x = 1 ;\nif x < 2 then\nfail now\nend\n", "skip\n"].map(String::from);
    let judge: Judge = |input| {
        Some(
            std::iter::from_fn(|| input.line())
                .filter(|line| line.contains("fail"))
                .count()
                > 0,
        )
    };
    assert_eq!(shrink(&samples, judge, true).0, "fail\n");
}

#[test]
fn arbitrary_text_shrinks_to_one_letter_with_a_validator_and_keeps_its_alphabet_without() {
    let pieces = [
        "0",
        "1",
        "1",
        "2",
        "2",
        "3",
        "-1",
        " ",
        " ",
        " ",
        "\n",
        "\n",
        "\n",
        "a",
        "é",
        ".",
        "(",
        "\t",
        "4611686018427387903",
        "-4611686018427387903",
        "99999999999999999999",
    ];
    for seed in 0..150 {
        let rng = &mut Rng::seed_from_u64(seed);
        let text = |_| {
            let len = rng.random_range(0..24);
            repeat(len, |_| pieces.choose(rng).unwrap().to_string()) + "\n"
        };
        let mut samples: Vec<String> = (0..=seed % 3).map(text).collect();
        samples[0].insert_str(0, "! ");
        let fails = |input: &str| input.contains('!');
        let [bold, careful] = [true, false].map(|validated| {
            let passes = Passes(Structure::infer(&samples), validated);
            engine::shrink(&passes, None, AMPLE, &samples[0], |it| Ok(fails(it))).input
        });
        assert_eq!(bold, "!\n", "{samples:?}");
        let is_known = |c: char| c.is_ascii_digit() || samples.concat().contains(c);
        assert!(careful.chars().all(is_known), "{samples:?}: {careful:?}");
    }
}
