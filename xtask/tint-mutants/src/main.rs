//! Mutates valid shaders, and has other compilers judge what tint-rs makes of them.
//!
//! A fuzzer's bytes seldom get past the reader. Changing whole tokens and lines does, and so reaches
//! the passes and the writers with shaders that nobody would think of writing.

mod flags;
mod inputs;
mod judges;
mod mutation;
mod outputs;
mod tokens;
mod verdicts;
mod vocabulary;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Change one token of valid WGSL at a time, and compare our verdict with Dawn's
    CompareDawn(Options),
    /// Write mutated shaders with random flags, and have each target's compiler judge the output
    Mutants(outputs::OutputOptions),
}

/// What both tasks take.
#[derive(clap::Args)]
struct Options {
    /// Shaders, folders of them, or `.jsonl` files of objects with a `wgsl`, `glsl` or `spvasm` field
    #[arg(default_value = "test-corpus")]
    inputs: Vec<PathBuf>,
    /// How many mutants to try
    #[arg(long, default_value_t = 5000)]
    count: usize,
    /// The seed of the random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to save the mutants that fail
    #[arg(long, default_value = "target/mutants")]
    failures: PathBuf,
}

impl Options {
    fn save(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.failures.join(name);
        std::fs::create_dir_all(&self.failures)?;
        std::fs::write(&path, text)?;
        Ok(path)
    }
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::CompareDawn(options) => verdicts::compare(&options),
        Task::Mutants(options) => outputs::check(&options),
    }
}
