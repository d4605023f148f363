//! The folder that `banrye new` writes: the largest sum of a run of numbers.

pub const FILES: [(&str, &str); 6] = [
    ("metadata.yaml", include_str!("metadata.yaml")),
    ("input.spec", include_str!("input.spec")),
    ("correct.cpp", include_str!("correct.cpp")),
    ("rejected.cpp", include_str!("rejected.cpp")),
    ("sample_1.in", "5\n2 -7 4 -1 3\n"),
    ("sample_1.out", "6\n"),
];
