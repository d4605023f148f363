//! The numbers and words that a program's source holds. Its branches turn on them.

use std::collections::BTreeSet;

use regex_lite::Regex;

const MOST_NUMBERS: usize = 40;
const MOST_WORDS: usize = 20;

pub fn constants(source: &str) -> BTreeSet<String> {
    let pattern = |text| Regex::new(text).expect("a valid pattern");
    let numbers = pattern(r"\b(\d{1,19})[lLuU]*(?: ?(e|E|\*\*|<<) ?(\d\d?))?\b");
    let numbers = numbers.captures_iter(source).filter_map(|found| {
        let (base, exponent) = (
            found[1].parse::<u64>().ok()?,
            found.get(3).map_or(Ok(0), |it| it.as_str().parse()).ok()?,
        );
        match found.get(2).map(|it| it.as_str()) {
            Some("**") => base.checked_pow(exponent),
            Some("<<") => base.checked_mul(2_u64.checked_pow(exponent)?),
            _ => base.checked_mul(10_u64.checked_pow(exponent)?),
        }
    });
    let numbers = BTreeSet::from_iter(numbers.filter(|it| *it > 2));
    let words = pattern(r#""([^\s"\\%,]{2,20})"|'([^\s'\\%,]{2,20})'"#);
    let words = words
        .captures_iter(source)
        .map(|it| it.extract::<1>().1[0].to_owned());
    let numbers = numbers.iter().take(MOST_NUMBERS).map(u64::to_string);
    numbers.chain(words.take(MOST_WORDS)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn literals_are_found_in_the_spellings_of_several_languages() {
        let found = super::constants(
            "if (a1 == 777LL || x > 2e5 || y == 10**9 + (1LL << 4)) s = \"abc\" + 'no' + 'x' + 1;",
        );
        assert_eq!(
            Vec::from_iter(found),
            ["1000000000", "16", "200000", "777", "abc", "no"]
        );
    }
}
