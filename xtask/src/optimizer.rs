//! The size and speed of `-O`, beside `spirv-opt -O` and, for GLSL, `spirv-cross` after it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{CARGO, target_dir};

/// The other tools add no safety code and convert no coordinates.
const FLAGS: [&str; 5] = [
    "-O",
    "--disable-robustness",
    "--disable-loop-guards",
    "--disable-workgroup-init",
    "--disable-depth-remap",
];

/// The quickest of this many runs counts.
const RUNS: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// What to write
    #[arg(long, value_enum, default_value_t = Format::Spirv)]
    format: Format,
    /// The program to measure [default: a fresh release build]
    #[arg(long)]
    compiler: Option<PathBuf>,
    /// SPIR-V binaries
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// Counted in instructions, without names
    Spirv,
    /// Counted in tokens
    Glsl,
}

/// What one toolchain makes of one file.
struct Outcome {
    size: usize,
    time: Duration,
}

/// Prints sizes and times for each file, and fails if our output is larger on the whole.
pub fn compare(shell: &Shell, arguments: Arguments) -> Result<()> {
    let Arguments { format, compiler, files } = arguments;
    let compiler = compiler.map_or_else(|| build(shell), Ok)?;
    let folder = shell.create_temp_dir()?;
    let optimized = folder.path().join("optimized.spv");
    println!(
        "{:>8} {:>8} {:>6} {:>9} {:>9}  file",
        "ours", "theirs", "ratio", "our ms", "their ms"
    );
    let (mut size_ratios, mut speedups) = (Vec::new(), Vec::new());
    let (mut compared, mut their_total) = (Vec::new(), Duration::ZERO);
    for file in &files {
        let ours = cmd!(shell, "{compiler} {FLAGS...} {file}");
        let (ours, theirs) = match format {
            Format::Spirv => (
                ours.arg("--format=spirv"),
                vec![cmd!(shell, "spirv-opt -O --scalar-block-layout {file} -o -")],
            ),
            Format::Glsl => (
                ours.arg("--glsl-version=460"),
                vec![
                    cmd!(shell, "spirv-opt -O --scalar-block-layout {file} -o {optimized}"),
                    cmd!(shell, "spirv-cross --no-es --version 460 {optimized}"),
                ],
            ),
        };
        let ours = measure(format, &[ours])?;
        let Ok(theirs) = measure(format, &theirs) else {
            println!("{:>44}  {}", "spirv-opt or spirv-cross fails", name(file));
            continue;
        };
        let ratio = ours.size as f64 / theirs.size as f64;
        let [our_ms, their_ms] = [ours.time, theirs.time].map(|time| time.as_secs_f64() * 1e3);
        println!(
            "{:8} {:8} {ratio:6.2} {our_ms:9.1} {their_ms:9.1}  {}",
            ours.size,
            theirs.size,
            name(file)
        );
        compared.push(file);
        their_total += theirs.time;
        size_ratios.push(ratio);
        speedups.push(their_ms / our_ms);
    }
    ensure!(!speedups.is_empty(), "nothing was compared; are spirv-opt and spirv-cross installed?");
    let (size, speed) = (geometric_mean(&size_ratios), geometric_mean(&speedups));
    println!(
        "geometric means of {} files: {size:.3} of the size, at {speed:.1}x the speed",
        speedups.len()
    );
    if format == Format::Spirv {
        let batch = folder.path().join("batch");
        let ours = cmd!(shell, "{compiler} {FLAGS...} --format=spirv --jobs=1 --out-dir {batch}");
        let (_, our_total) = time(&[ours.args(&compared)])?;
        let (_, our_start) = time(&[cmd!(shell, "{compiler} --version")])?;
        let (_, their_start) = time(&[cmd!(shell, "spirv-opt --version")])?;
        let ours = our_total.saturating_sub(our_start);
        let theirs = their_total.saturating_sub(their_start * compared.len() as u32);
        let speed = theirs.as_secs_f64() / ours.as_secs_f64();
        println!("all files, less the time to start: {ours:.1?} against {theirs:.1?}, {speed:.1}x");
    }
    ensure!(size <= 1.0, "the output of tint-rs is larger");
    Ok(())
}

fn build(shell: &Shell) -> Result<PathBuf> {
    cmd!(shell, "{CARGO} build --release --package tint-rs").run()?;
    Ok(target_dir()?.join("release/tint-rs"))
}

fn name(file: &Path) -> impl std::fmt::Display {
    file.file_name().unwrap_or_default().display()
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

/// The size of what the last of `commands` prints, and how long they take together.
fn measure(format: Format, commands: &[Cmd<'_>]) -> Result<Outcome> {
    let (output, time) = time(commands)?;
    let size = match format {
        Format::Spirv => count_instructions(&output),
        Format::Glsl => count_tokens(&String::from_utf8(output)?),
    };
    Ok(Outcome { size, time })
}

/// What the last of `commands` prints, and how long they take together.
fn time(commands: &[Cmd<'_>]) -> Result<(Vec<u8>, Duration)> {
    let (mut output, mut time) = (Vec::new(), Duration::MAX);
    for _ in 0..RUNS {
        let start = Instant::now();
        for command in commands {
            output = command.output()?.stdout;
        }
        time = time.min(start.elapsed());
    }
    Ok((output, time))
}

/// Counts a little-endian module's instructions, but for those that only name or locate things.
fn count_instructions(binary: &[u8]) -> usize {
    const HEADER_WORDS: usize = 5;
    /// From `OpSourceContinued` to `OpLine`.
    const DEBUG_OPCODES: std::ops::RangeInclusive<u16> = 2..=8;
    let (words, _) = binary.as_chunks::<4>();
    let (mut at, mut count) = (HEADER_WORDS, 0);
    while let Some(&[opcode_low, opcode_high, length_low, length_high]) = words.get(at) {
        count +=
            usize::from(!DEBUG_OPCODES.contains(&u16::from_le_bytes([opcode_low, opcode_high])));
        at += usize::from(u16::from_le_bytes([length_low, length_high]).max(1));
    }
    count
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
