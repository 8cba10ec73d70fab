//! The tasks that check and run Metal shaders against the model in `tint-metal`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::{CARGO, target_dir};

/// The least part of naga's output that the model must accept.
const MIN_ACCEPTED_PERCENT: usize = 95;

#[derive(clap::Args)]
pub struct Calibration {
    /// The folder of the outside suites
    suites: PathBuf,
    /// How many cases of wgsl-translate to take
    #[arg(long, default_value_t = 300)]
    sample: usize,
}

pub fn test(shell: &Shell, arguments: Vec<OsString>) -> Result<()> {
    Ok(cmd!(shell, "{CARGO} test --package tint-metal -- {arguments...}").run()?)
}

pub fn consume(shell: &Shell) -> Result<()> {
    // `xshell` would close the standard input.
    let run = cmd!(shell, "{CARGO} run --quiet --package tint-metal --bin msl-consumer");
    let status = Command::from(run).current_dir(crate::root()).status()?;
    ensure!(status.success(), "the consumer failed");
    Ok(())
}

/// Has the model judge what naga writes. A case that naga itself refuses does not count.
pub fn calibrate(shell: &Shell, Calibration { suites, sample }: &Calibration) -> Result<()> {
    cmd!(shell, "{CARGO} build --package tint-metal --bins --features naga").run()?;
    let target = target_dir()?;
    let quoted = |program: &str| format!("'{}'", target.join("debug").join(program).display());
    let (naga, failures, size) = (quoted("naga-msl"), target.join("failures"), sample.to_string());
    cmd!(shell, "{suites}/score {suites}/wgsl-translate.jsonl.xz --target msl --sample {size}")
        .args(["--compiler", &naga, "--min", "0", "--groups", "0", "--failures"])
        .arg(&failures)
        .env("MSL_CONSUMER", quoted("msl-consumer"))
        .run()?;

    let table = shell.read_file(failures.join("wgsl-translate-to-msl/failures.tsv"))?;
    let refused = table.lines().filter(|line| line.contains("\tinvalid output: ")).count();
    let written = sample - (table.lines().count() - refused);
    let percent = (100 * (written - refused)).checked_div(written).context("naga wrote nothing")?;
    println!("the model accepts {} of the {written} cases that naga writes", written - refused);
    ensure!(percent >= MIN_ACCEPTED_PERCENT, "that is below {MIN_ACCEPTED_PERCENT}%");
    Ok(())
}
