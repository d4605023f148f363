//! How a build under AddressSanitizer and UBSan is run.

use regex_lite::Regex;

use crate::program::run::Program;

const MB: u64 = 1 << 20;

/// The exit status that a sanitizer's report ends with, by which a warm run shows one.
pub const SANITIZER_STATUS: i32 = 97;

/// Leaks and mismatched deletes do no harm on a judge. An abort gets a stack trace, for its line.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                               allocator_may_return_null=1:handle_abort=1:handle_sigill=1";

pub fn configure(mut program: Program) -> Program {
    // Room for the sanitizers' own cost, so that it is not taken for the program's.
    let limits = &mut program.limits;
    limits.cpu *= 5;
    limits.resident_bytes = limits.resident_bytes * 4 + 512 * MB;
    limits.stack_bytes = limits.stack_bytes.map(|bytes| (bytes * 4).min(1024 * MB));
    for (name, options) in [
        ("ASAN_OPTIONS", ADDRESS_OPTIONS),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ] {
        program.env.push((
            name.into(),
            format!("{options}:exitcode={SANITIZER_STATUS}").into(),
        ));
    }
    program
}

/// What a report is about, such as `heap-buffer-overflow`.
pub fn sanitizer_report(stderr: &str) -> Option<String> {
    let patterns = [
        r"runtime error: (.+)",
        r"(Assertion .+ failed)",
        r"AddressSanitizer: ([\w-]+)",
    ];
    let find = |pattern| Some(Regex::new(pattern).ok()?.captures(stderr)?[1].to_owned());
    patterns.into_iter().find_map(find)
}
