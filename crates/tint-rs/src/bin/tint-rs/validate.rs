//! `--validate`

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use tint_rs::Module;
use tint_rs::cli::{Checker, Flags, Output};

/// Has the target's own checker judge `output`.
pub fn validate(output: &Output, flags: &Flags) -> Result<()> {
    let subject = output.entry_point().map_or("the output".to_owned(), ToString::to_string);
    match output.checker(flags) {
        None => Ok(()),
        Some(Checker::OfStandardInput(program, arguments)) => {
            let code = file_of(output.code().bytes())?;
            judge(Command::new(program).args(arguments).stdin(code), &subject)
        }
        Some(Checker::OfBytes(program, arguments, bytes)) => {
            judge(Command::new(program).args(arguments).stdin(file_of(&bytes)?), &subject)
        }
        Some(Checker::OfFile(program, arguments)) => {
            let mut code = tempfile::NamedTempFile::new()?;
            code.write_all(output.code().bytes())?;
            let path = code.into_temp_path();
            judge(Command::new(program).args(arguments).arg(&path), &subject)
        }
        Some(Checker::WgslReader(extensions)) => {
            let mut options = tint_rs::ReadOptions::default();
            options.wgsl.extensions |= extensions;
            Module::read(tint_rs::Input::Wgsl(output.text()), &options)
                .map(drop)
                .map_err(|error| anyhow!("the WGSL reader refuses {subject}\n{error}"))
        }
    }
}

fn file_of(bytes: &[u8]) -> Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

fn judge(checker: &mut Command, subject: &str) -> Result<()> {
    let program = checker.get_program().display().to_string();
    let verdict = (checker.output())
        .with_context(|| format!("cannot run {program}, which --validate needs"))?;
    let log = [verdict.stdout, verdict.stderr].concat();
    let log = String::from_utf8_lossy(&log);
    ensure!(verdict.status.success(), "{program} refuses {subject}\n{}", log.trim());
    Ok(())
}
