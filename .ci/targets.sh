#!/usr/bin/env bash
# Checks that the code compiles for the other processors and systems that a release is built for.
set -euo pipefail
cd "$(dirname "$0")/.."

# A standard library fits only the compiler of its own version, so both come from conda-forge.
version=1.93.1
targets=(aarch64-apple-darwin aarch64-unknown-linux-gnu)
rust=${BANRYE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/banrye-tools}/rust-$version
packages=("rust=$version" "rust-std-$(uname -m)-unknown-linux-gnu=$version")
options=()
for target in "${targets[@]}"; do
  packages+=("rust-std-$target=$version")
  options+=(--target "$target")
done
if [[ ! -d $rust/lib/rustlib/${targets[-1]} ]]; then
  rm -rf "$rust"
  micromamba create -q -y -p "$rust" -c conda-forge --no-deps "${packages[@]}"
fi

# Nothing is linked, so this machine's own compiler may stand in for each target's on the parsers' C.
PATH=$rust/bin:$PATH RUSTFLAGS=-Dwarnings CC=gcc CRATE_CC_NO_DEFAULTS=1 \
  cargo check --locked --features blake3/pure --target-dir target/other "${options[@]}"
