//! The corpus is built into the program, and Cargo would not notice a new file in it.

fn main() {
    println!("cargo::rerun-if-changed=corpus");
}
