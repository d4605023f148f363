//! The variables that a program gets. The user's own must not change what it does or says.

use std::ffi::OsString;

use super::Program;
use super::os::LOCALE;

/// Names, or with a `*` their starts, that change a runtime's messages or behaviour.
const DISTURBING: &str = "LANG LANGUAGE LC_* TERM COLORTERM FORCE_COLOR CLICOLOR* GCC_COLORS PYTHON* PYPY* \
    NODE_OPTIONS NODE_DEBUG JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS JAVA_OPTS CLASSPATH \
    GOFLAGS GODEBUG GOTRACEBACK GOGC GOMEMLIMIT RUST_BACKTRACE RUST_MIN_STACK MALLOC_* \
    ASAN_OPTIONS UBSAN_OPTIONS LSAN_OPTIONS BANRYE_SERVER";

/// Those that tell a runtime where its own files are.
const NEEDED: &str = "PATH HOME TMPDIR LD_* DYLD_* JAVA_HOME PYTHONHOME PYTHONPATH NODE_PATH \
    PYENV_* ASDF_* MISE_* VOLTA_* NIX_LD*";

pub fn of(program: &Program) -> impl Iterator<Item = (OsString, OsString)> {
    let inherited = std::env::vars_os().filter(|(name, _)| {
        let name = name.to_string_lossy();
        let is_in = |list: &str| {
            let mut patterns = list.split_whitespace();
            patterns.any(|it| {
                it.strip_suffix('*')
                    .map_or(name == it, |it| name.starts_with(it))
            })
        };
        is_in(NEEDED) || !program.is_isolated && !is_in(DISTURBING)
    });
    let own = (program.env.iter()).map(|(name, value)| (name.into(), value.clone()));
    inherited
        .chain([("LC_ALL".into(), LOCALE.into())])
        .chain(own)
}
