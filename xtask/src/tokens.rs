//! The size of optimised output, beside that of `spirv-opt -O` followed by `spirv-cross`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{CARGO, target_dir};

const FLAGS: [&str; 6] = [
    "-O",
    "--glsl-version=460",
    "--disable-robustness",
    "--disable-loop-guards",
    "--disable-workgroup-init",
    "--disable-depth-remap",
];

/// The quickest of this many runs counts.
const RUNS: usize = 3;

/// Prints tokens and times for each of `files`, and fails if ours has more tokens on the whole.
pub fn compare(shell: &Shell, compiler: Option<PathBuf>, files: &[PathBuf]) -> Result<()> {
    let compiler = compiler.map_or_else(|| build(shell), Ok)?;
    let folder = shell.create_temp_dir()?;
    let optimized = folder.path().join("optimized.spv");
    println!(
        "{:>8} {:>8} {:>6} {:>9} {:>9}  file",
        "ours", "theirs", "ratio", "our ms", "their ms"
    );
    let mut logarithms = Vec::new();
    for file in files {
        let (ours, our_time) = timed(&[cmd!(shell, "{compiler} {FLAGS...} {file}")])?;
        let Ok((theirs, their_time)) = timed(&[
            cmd!(shell, "spirv-opt -O {file} -o {optimized}"),
            cmd!(shell, "spirv-cross --no-es --version 460 {optimized}"),
        ]) else {
            println!("{:>44}  {}", "spirv-opt or spirv-cross fails", name(file));
            continue;
        };
        let [ours, theirs] = [ours, theirs].map(|code| count_tokens(&code));
        let ratio = ours as f64 / theirs as f64;
        let [our_ms, their_ms] = [our_time, their_time].map(|time| time.as_secs_f64() * 1e3);
        println!("{ours:8} {theirs:8} {ratio:6.2} {our_ms:9.1} {their_ms:9.1}  {}", name(file));
        logarithms.push(ratio.ln());
    }
    ensure!(
        !logarithms.is_empty(),
        "nothing was compared; are spirv-opt and spirv-cross installed?"
    );
    let mean = (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp();
    println!("geometric mean of {} ratios: {mean:.3}", logarithms.len());
    ensure!(mean <= 1.0, "tint-rs prints more tokens");
    Ok(())
}

fn build(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "{CARGO} build --release --package tint-rs").run()?;
    Ok(target_dir()?.join("release/tint-rs"))
}

fn name(file: &Path) -> impl std::fmt::Display {
    file.file_name().unwrap_or_default().display()
}

/// The output of the last of `commands`, and how long they take together.
fn timed(commands: &[Cmd<'_>]) -> Result<(String, Duration)> {
    let (mut output, mut best) = (String::new(), Duration::MAX);
    for _ in 0..RUNS {
        let start = Instant::now();
        for command in commands {
            output = command.read()?;
        }
        best = best.min(start.elapsed());
    }
    Ok((output, best))
}

/// Counts GLSL's tokens, outside directives. Conditional sections do not count either: in them
/// `spirv-cross` emulates extensions, which is no measure of an optimiser.
fn count_tokens(code: &str) -> usize {
    let tokens = regex_lite::Regex::new(
        r"\d(?:[eE][-+]|[\w.])*|\w+|<<=|>>=|<<|>>|&&|\|\||\+\+|--|[-+*/%&|^<>=!]=|\S",
    );
    let tokens = tokens.expect("the pattern is valid");
    let mut depth = 0;
    let lines = code.lines().filter(|line| {
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        depth == 0 && !line.starts_with('#') && !line.starts_with("//")
    });
    lines.map(|line| tokens.find_iter(line).count()).sum()
}

#[test]
fn operators_and_literals_are_one_token_each() {
    assert_eq!(count_tokens("#if A\nint a;\n#endif\nx.y <<= f(1.5e-3, 2u) != -z;"), 14);
}
