//! naga as a program for many files, which its own is not. It takes the same flags as `tint-rs`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use tint_bench::{Code, Output, Target, peer};
use tint_rs::glsl::Version;

#[derive(Parser)]
struct Arguments {
    files: Vec<PathBuf>,
    #[arg(long)]
    format: Target,
    /// Write a file for each input there, and not to standard output
    #[arg(long)]
    out_dir: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { files, format, out_dir } = Arguments::parse();
    let output = Output { target: format, glsl: Version::default() };
    let mut standard_output = BufWriter::new(std::io::stdout().lock());
    for file in &files {
        let source = Code::read(file)?.context("an input is no shader")?;
        let module = peer::Module::read(&source).map_err(|message| anyhow!(message))?;
        let mut code = Vec::new();
        module.write_each(output, |stage| code.extend(stage)).context("naga refuses a shader")?;
        match &out_dir {
            Some(folder) => {
                std::fs::write(folder.join(file.file_name().unwrap_or_default()), code)?
            }
            None => standard_output.write_all(&code)?,
        }
    }
    Ok(standard_output.flush()?)
}
