//! The warm servers' sources, which `build` compiles beside the program that they run.
//!
//! A server has the program's standard input and output, and finds two pipes in the variable
//! `BANRYE_SERVER`, as `"REQUESTS REPLIES"`. It sends one reply when it is ready, and one for
//! each request of 32 bytes, which holds the run's last argument, padded with zero bytes.
//! A reply is four native 32-bit integers: the wait status, `ru_maxrss` (0 if unknown),
//! whether the server must now be replaced, and the run's CPU time in microseconds.

/// Linked into C, C++ and Rust programs. It does nothing unless `BANRYE_SERVER` is set.
pub const NATIVE: &str = include_str!("native_server.c");
/// Takes the script's path and arguments.
pub const PYTHON: &str = include_str!("python_server.py");
/// Takes the class path, the main class (`-` for the one in a jar's manifest) and arguments.
pub const JVM: &str = include_str!("JvmServer.java");
