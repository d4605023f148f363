//! Standard headers that were left out. Only those that the compiler misses are added, since
//! `bits/stdc++.h` would collide with globals named `map`, `visit` or `y1`.

use super::{SourceCopy, Syntax, regex};
use crate::model::{Warning, WarningKind};

const C_HEADERS: &[(&str, &str)] = &[
    (
        "stdio.h",
        "printf scanf puts getchar putchar fgets freopen fopen sprintf sscanf fprintf fscanf stdin stdout stderr FILE EOF",
    ),
    (
        "stdlib.h",
        "malloc calloc realloc free exit qsort abs labs llabs atoi rand srand system NULL",
    ),
    (
        "string.h",
        "memset memcpy memmove memcmp strlen strcpy strcat strcmp strchr strtok",
    ),
    (
        "limits.h",
        "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX",
    ),
    (
        "stdint.h",
        "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT32_MAX INT64_MAX",
    ),
    (
        "math.h",
        "sqrt pow floor ceil round fabs log log2 log10 sin cos atan2 hypot",
    ),
    (
        "ctype.h",
        "isdigit isalpha isspace isupper islower toupper tolower",
    ),
    ("stdbool.h", "bool true false"),
    ("assert.h", "assert"),
];

const CPP_HEADERS: &[(&str, &str)] = &[
    ("iostream", "cin cout cerr endl ios ios_base"),
    (
        "algorithm",
        "min max sort stable_sort reverse fill fill_n find count copy unique lower_bound upper_bound binary_search min_element max_element next_permutation",
    ),
    ("queue", "queue priority_queue"),
    ("tuple", "tuple tie make_tuple get"),
    ("utility", "pair make_pair swap move"),
    ("string", "string to_string stoi stoll getline"),
    ("functional", "function greater less"),
    ("numeric", "accumulate iota gcd lcm"),
    ("limits", "numeric_limits"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("fstream", "ifstream ofstream"),
    ("iomanip", "setw setfill setprecision"),
    ("map", "map multimap"),
    ("set", "set multiset"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector"),
    ("array", "array"),
    ("deque", "deque"),
    ("stack", "stack"),
    ("list", "list"),
    ("bitset", "bitset"),
];

/// `copy` with the headers of the names that `message` says are unknown.
pub fn include_missing(copy: &SourceCopy, message: &str) -> Option<SourceCopy> {
    let complaint = regex(
        "not declared|undeclared|not been declared|does not name a|not a member|unknown type|incomplete|implicit declaration|no template named|undefined template|is not a template",
    );
    // gcc's "did you mean" and notes name things that the program does not use.
    let complaints = message
        .lines()
        .filter(|line| complaint.is_match(line) && !line.contains("note:"));
    let quoted = regex(r"[‘'](?:const )?(?:class )?(?:std::)?(\w+)");
    let names: Vec<String> = complaints
        .filter_map(|line| line.split("did you mean").next())
        .flat_map(|line| quoted.captures_iter(line).map(|found| found[1].to_owned()))
        .collect();
    let cpp_headers = if copy.syntax == Some(Syntax::Cpp) {
        CPP_HEADERS
    } else {
        &[]
    };
    let mut repaired = copy.clone();
    for (header, declared) in C_HEADERS.iter().chain(cpp_headers) {
        if let Some(name) = declared
            .split(' ')
            .find(|name| names.iter().any(|missing| missing == name))
            && !copy.flags.iter().any(|flag| flag == header)
        {
            repaired
                .flags
                .extend(["-include".to_owned(), (*header).to_owned()]);
            let (name, header) = (name.to_owned(), (*header).to_owned());
            let kind = WarningKind::MissingHeader { name, header };
            repaired.warnings.push(Warning { kind, line: None });
        }
    }
    (repaired.flags.len() > copy.flags.len()).then_some(repaired)
}
