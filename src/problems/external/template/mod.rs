//! The folder that `banrye new` writes: the largest sum of a run of numbers.

pub const FILES: [(&str, &str); 7] = [
    ("metadata.yaml", include_str!("metadata.yaml")),
    ("generator.cpp", include_str!("generator.cpp")),
    ("correct.cpp", include_str!("correct.cpp")),
    ("validator.cpp", include_str!("validator.cpp")),
    ("rejected.cpp", include_str!("rejected.cpp")),
    ("sample_1.in", "5\n2 -7 4 -1 3\n"),
    ("sample_1.out", "6\n"),
];
