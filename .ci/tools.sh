# shellcheck shell=bash
# Sourced: installs what the tests, the linters and the benchmarks use, and puts it on the PATH.
# It needs Debian or Ubuntu, Rust, and micromamba for conda-forge.

tools=${BANRYE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/banrye-tools}
mkdir -p "$tools/bin"

missing=()
for need in gcc:gcc g++:g++ javac:default-jdk-headless python3:python3 pypy3:pypy3 go:golang-go \
  node:nodejs parallel:parallel shellcheck:shellcheck git:git gdb:gdb clang++:clang; do
  command -v "${need%%:*}" >/dev/null || missing+=("${need#*:}")
done
printf '#include <vector>\nint main() {}' | clang++ -stdlib=libc++ -fsanitize=address -xc++ - -o /dev/null 2>/dev/null ||
  missing+=(libc++-dev libc++abi-dev libclang-rt-dev)
python3 -c 'import ensurepip' 2>/dev/null || missing+=(python3-venv)
if ((${#missing[@]})); then
  as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "${missing[@]}"
fi

# Debian's Kotlin is too old. Only these two are linked, so that conda's JDK stays off the PATH.
if [[ ! -x $tools/bin/kotlinc || ! -x $tools/bin/actionlint ]]; then
  rm -rf "$tools/conda"
  micromamba create -q -y -p "$tools/conda" -c conda-forge kotlin actionlint
  ln -sf "$tools/conda/libexec/kotlin/bin/kotlinc" "$tools/conda/bin/actionlint" "$tools/bin/"
fi

if [[ ! -x $tools/bin/oj || ! -x $tools/bin/pyctd ]]; then
  python3 -m venv --clear "$tools/venv"
  # oj imports distutils, which setuptools provides from Python 3.12 on.
  "$tools/venv/bin/pip" install -q ruff==0.14.0 mypy==1.18.2 online-judge-tools==11.5.1 setuptools checktestdata==2026.9.2
  ln -sf "$tools/venv/bin/"{ruff,mypy,oj,pyctd} "$tools/bin/"
fi

# Ahead of the PATH, this folder makes clang and libc++ the compilers, as on macOS.
mkdir -p "$tools/clang"
if [[ ! -x $tools/clang/g++ ]]; then
  ln -sf "$(command -v clang)" "$tools/clang/gcc"
  printf '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n' >"$tools/clang/g++"
  chmod +x "$tools/clang/g++"
fi

export PATH=$tools/bin:$PATH
