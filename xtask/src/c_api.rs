//! The C programs of tint-capi, built as a C or C++ project on Linux would build them.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{CARGO, root, target_dir};

const STRICT: [&str; 5] = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", "-Iinclude"];
/// What Rust's standard library needs beside a static library.
const SYSTEM_LIBRARIES: [&str; 3] = ["-lm", "-ldl", "-lpthread"];

/// The static build runs under AddressSanitizer, which also finds what is never freed.
pub fn test(shell: &Shell) -> Result<()> {
    shell.change_dir(root().join("crates/tint-capi"));
    cmd!(shell, "{CARGO} build --package tint-capi").run()?;
    let folder = target_dir()?.join("debug");
    let (archive, program) = (folder.join("libtint_rs_c.a"), folder.join("c-api-test"));
    for source in ["tests/api.c", "tests/targets.c"] {
        let compile = || cmd!(shell, "cc -std=c11 {STRICT...} -o {program} {source}");
        compile().arg("-fsanitize=address").arg(&archive).args(SYSTEM_LIBRARIES).run()?;
        cmd!(shell, "{program}").run()?;
        compile().arg("-L").arg(&folder).arg("-ltint_rs_c").run()?;
        cmd!(shell, "{program}").env("LD_LIBRARY_PATH", &folder).run()?;
    }
    cmd!(shell, "c++ -std=c++11 {STRICT...} -fsyntax-only -x c++ include/tint_rs.h").run()?;
    cmd!(shell, "cc -std=c11 {STRICT...} -fsyntax-only examples/time.c").run()?;
    Ok(())
}

/// Builds and runs the test program of the crate in `folder` against the static `library`.
pub fn try_out(shell: &Shell, folder: &Path, library: &Path, program: &Path) -> Result<()> {
    let _inside = shell.push_dir(folder);
    let compile = cmd!(shell, "cc -std=c11 {STRICT...} -o {program} tests/targets.c {library}");
    compile.args(SYSTEM_LIBRARIES).run()?;
    Ok(cmd!(shell, "{program}").run()?)
}

pub fn bench(shell: &Shell, files: &[PathBuf]) -> Result<()> {
    let folder = target_dir()?.join("release");
    let (archive, program) = (folder.join("libtint_rs_c.a"), folder.join("c-api-time"));
    {
        let _inside = shell.push_dir(root().join("crates/tint-capi"));
        cmd!(shell, "{CARGO} build --release --package tint-capi").run()?;
        let compile = cmd!(shell, "cc -std=c11 -O2 {STRICT...} -o {program} examples/time.c");
        compile.arg(archive).args(SYSTEM_LIBRARIES).run()?;
    }
    Ok(cmd!(shell, "{program} {files...}").quiet().run()?)
}
