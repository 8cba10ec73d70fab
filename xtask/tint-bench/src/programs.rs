//! Whole runs of `tint-rs` and `naga-batch`, which lie beside the running program.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use tempfile::TempDir;
use tint_rs::glsl::Version;

use crate::{Contest, Group, Output, Run, Target, Task};

/// The two programs, and files for them to compile.
pub struct Programs {
    ours: PathBuf,
    naga: PathBuf,
    target: Target,
    /// The smallest first.
    files: Vec<PathBuf>,
    out_dir: PathBuf,
    _folder: TempDir,
}

impl Programs {
    /// Saves the shaders of `group` that both sides can write as `target`.
    pub fn new(group: &Group, target: Target) -> Result<Programs> {
        let own_path = std::env::current_exe()?;
        let [ours, naga] = ["tint-rs", "naga-batch"].map(|name| own_path.with_file_name(name));
        for program in [&ours, &naga] {
            ensure!(program.exists(), "{} has not been built", program.display());
        }
        let output = Output { target, glsl: Version::default() };
        let mut sources: Vec<_> = group.shaders.iter().map(|shader| &shader.code).collect();
        sources.retain(|code| Task::Compile.contest(code, output).suits_both());
        sources.sort_by_key(|code| code.bytes().len());

        let folder = tempfile::tempdir()?;
        let mut files = Vec::new();
        for (index, code) in sources.into_iter().enumerate() {
            files.push(folder.path().join(format!("{index}.{}", code.suffix())));
            std::fs::write(&files[index], code.bytes())?;
        }
        let out_dir = folder.path().join("output");
        std::fs::create_dir(&out_dir)?;
        Ok(Programs { ours, naga, target, files, out_dir, _folder: folder })
    }

    /// Each way to run them, with its label.
    pub fn contests(&self) -> Vec<(String, Contest<'_>)> {
        let Some(smallest) = self.files.get(..1) else { return Vec::new() };
        let contest = |files, flags| Contest {
            ours: self.run(&self.ours, files, flags),
            naga: self.run(&self.naga, files, &[]),
        };
        let count = self.files.len();
        vec![
            ("the program: the smallest file".to_owned(), contest(smallest, &[])),
            (format!("the program: {count} files, one core"), contest(&self.files, &["--jobs=1"])),
            (format!("the program: {count} files, all cores"), contest(&self.files, &[])),
        ]
    }

    fn run<'a>(
        &'a self,
        program: &'a Path,
        files: &'a [PathBuf],
        flags: &'a [&str],
    ) -> Option<Run<'a>> {
        let format = self.target.to_possible_value()?;
        let run = move || {
            let mut command = Command::new(program);
            command.args(files).args(["--format", format.get_name()]).args(flags);
            // Several binaries cannot share standard output.
            if self.target == Target::Spirv {
                command.arg("--out-dir").arg(&self.out_dir);
            }
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().ok()?;
            status.success().then_some(())
        };
        run().map(|()| Box::new(run) as Run<'_>)
    }
}
