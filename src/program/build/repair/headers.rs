//! Standard headers, or `using namespace std`, that were left out. Only those that the compiler misses are added, since
//! `bits/stdc++.h` would collide with globals named `map`, `visit` or `y1`.

use super::mask::mask;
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

/// `copy` with what declares the names that `message` says are unknown, if that is anything.
pub fn declare_missing(mut copy: SourceCopy, message: &str) -> Option<SourceCopy> {
    let code = mask(&copy.text, copy.syntax.filter(|_| copy.is_c_or_cpp())?);
    let complaint = regex(
        "not declared|undeclared|not been declared|does not name a|not a member|unknown type|incomplete|implicit declaration|no template named|undefined template|is not a template|implicitly declaring",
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
    let missing = |declared: &'static str| {
        let mut declared = declared.split(' ');
        declared.find(|name| names.iter().any(|missing| missing == name))
    };
    let before = copy.warnings.len();
    let mut add = |line: String, kind| {
        if !copy.prelude.contains(&line) {
            copy.prelude += &line;
            copy.warnings.push(Warning { kind, line: None });
        }
    };
    let is_bare = |name: &str| {
        let declaration = regex(&format!(r"\busing\s+(namespace\s+std|std::{name})\b"));
        regex(&format!(r"[^:.\w<]{name}\b|<{name}[^>]")).is_match(&code)
            && !declaration.is_match(&code)
    };
    let mut in_std = cpp_headers
        .iter()
        .filter_map(|(_, declared)| missing(declared));
    if in_std.any(is_bare) {
        add(
            "namespace std {}\nusing namespace std;\n".into(),
            WarningKind::MissingUsing,
        );
    }
    for (header, declared) in C_HEADERS.iter().chain(cpp_headers) {
        let is_included = [header, "bits/stdc++.h"]
            .iter()
            .any(|it| code.contains(&format!("<{it}>")));
        if let Some(name) = missing(declared).filter(|_| !is_included) {
            let (name, line) = (name.into(), format!("#include <{header}>\n"));
            add(
                line,
                WarningKind::MissingHeader {
                    name,
                    header: (*header).into(),
                },
            );
        }
    }
    copy.is_repaired = true;
    (copy.warnings.len() > before).then_some(copy)
}
