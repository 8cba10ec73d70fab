//! Do tint-rs and Dawn accept the same mutations of valid shaders?

mod mutation;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use tint_drivers::Dawn;
use walkdir::WalkDir;

use mutation::Tokens;

/// Options of the comparison.
#[derive(clap::Args)]
pub struct Options {
    /// Files or folders of `.wgsl` shaders, or `.jsonl` files whose objects have a `wgsl` field
    #[arg(default_value = "test-corpus")]
    inputs: Vec<PathBuf>,
    /// How many mutations to try
    #[arg(long, default_value_t = 5000)]
    count: usize,
    /// The seed of the random choices
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Where to write the shaders on which the verdicts differ
    #[arg(long, default_value = "target/dawn-disagreements")]
    failures: PathBuf,
}

const MUTATIONS_PER_SHADER: usize = 4;

pub fn compare(options: &Options) -> Result<()> {
    let mut shaders = shaders(&options.inputs)?;
    let (mut dawn, mut rng) = (Dawn::default(), Rng::with_seed(options.seed));
    let (mut tried, mut accepted, mut differing) = (0, 0, 0);
    while tried < options.count {
        let index = rng.choice(0..shaders.len()).context("Dawn accepts none of the inputs")?;
        let tokens = Tokens::new(&shaders[index]);
        if tokens.is_empty() || dawn.refusal(&shaders[index])?.is_some() {
            shaders.swap_remove(index);
            continue;
        }
        for mutant in (0..MUTATIONS_PER_SHADER).filter_map(|_| tokens.mutate(&mut rng)) {
            let (ours, theirs) = (refusal(&mutant), dawn.refusal(&mutant)?);
            tried += 1;
            accepted += usize::from(theirs.is_none());
            let (who, why) = match (ours, theirs) {
                (Some(why), None) => ("tint-rs", why),
                (None, Some(why)) => ("Dawn", why),
                _ => continue,
            };
            differing += 1;
            let path = options.failures.join(format!("{}-{tried}.wgsl", options.seed));
            std::fs::create_dir_all(&options.failures)?;
            std::fs::write(&path, mutant)?;
            println!(
                "{}: only {who} refuses: {}",
                path.display(),
                why.lines().next().unwrap_or("")
            );
        }
    }
    println!("{tried} mutations, {accepted} of them valid to Dawn");
    ensure!(differing == 0, "the verdicts differ on {differing}");
    Ok(())
}

/// Why tint-rs refuses `source`, if it does.
fn refusal(source: &str) -> Option<String> {
    tint_rs::Module::from_wgsl(source).err().map(|error| error.to_string())
}

fn shaders(inputs: &[PathBuf]) -> Result<Vec<String>> {
    let read = |path: &Path| {
        std::fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))
    };
    let mut shaders = Vec::new();
    for file in inputs.iter().flat_map(|input| WalkDir::new(input).sort_by_file_name()) {
        let path = file?.into_path();
        match path.extension().and_then(|suffix| suffix.to_str()) {
            Some("wgsl") => shaders.push(read(&path)?),
            Some("jsonl") => {
                for line in read(&path)?.lines() {
                    let case: serde_json::Value = serde_json::from_str(line)?;
                    shaders.extend(case["wgsl"].as_str().map(str::to_owned));
                }
            }
            _ => {}
        }
    }
    Ok(shaders)
}
