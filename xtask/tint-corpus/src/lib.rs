//! Finds and compiles the shaders in `test-corpus`.
//!
//! Each `NAME.wgsl` or `NAME.spvasm` has its snapshot beside it in `NAME.wgsl.expected.glsl` or
//! `NAME.spvasm.expected.glsl`. A `flags:` line among its leading comments gives it command-line
//! flags, and with several such lines it is compiled once for each:
//!
//! ```text
//! // flags: --glsl-version 460 --overrides count=4
//! // flags: --glsl-version 300es --overrides count=4 -O
//! ```

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use tint_rs::cli::{Flags, Output};
use walkdir::WalkDir;

const EXPECTED: &str = ".expected.glsl";

/// An input in the corpus.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its path within the corpus, with `/` between folders.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// Its text.
    pub source: String,
}

/// Every input, ordered by name.
pub fn cases() -> Result<Vec<Case>> {
    files()?.into_iter().filter(|path| is_input(path)).map(Case::read).collect()
}

/// The snapshots whose input is gone.
pub fn orphans() -> Result<Vec<PathBuf>> {
    let is_orphan = |path: &PathBuf| {
        let input = path.to_str().and_then(|path| path.strip_suffix(EXPECTED)).map(Path::new);
        input.is_some_and(|input| !(is_input(input) && input.exists()))
    };
    Ok(files()?.into_iter().filter(is_orphan).collect())
}

/// The path of a file within the corpus, with `/` between folders.
pub fn name_of(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

impl Case {
    /// The flags of each way in which it is compiled. There is at least one way.
    pub fn flag_lines(&self) -> Vec<&str> {
        let comments = self.source.lines().map_while(|line| {
            line.strip_prefix("//").or(line.strip_prefix(';')).or(line.is_empty().then_some(""))
        });
        let lines = comments.filter_map(|comment| comment.trim().strip_prefix("flags:"));
        let lines: Vec<_> = lines.map(str::trim).collect();
        if lines.is_empty() { vec![""] } else { lines }
    }

    /// What `tint-rs` makes of it with `flags`, of which later ones override earlier ones. A
    /// refusal is a [`tint_rs::Error`].
    pub fn compile(&self, flags: &str) -> Result<Vec<Output>> {
        #[derive(Parser)]
        #[command(no_binary_name = true, args_override_self = true)]
        struct Line {
            #[command(flatten)]
            flags: Flags,
        }

        let flags = Line::try_parse_from(flags.split_whitespace())?.flags;
        let language = flags.language_of(&self.path)?;
        Ok(flags.compile(&self.name, language, self.source.as_bytes()).outputs?)
    }

    /// What its snapshot should hold. With several outputs, each is under a comment that names it.
    pub fn snapshot(&self) -> Result<String> {
        let lines = self.flag_lines();
        let mut snapshot = String::new();
        for flags in &lines {
            let outputs = self.compile(flags)?;
            for output in &outputs {
                let entry = output.entry_point().filter(|_| lines.len() > 1 || outputs.len() > 1);
                if let Some(entry) = entry {
                    let gap = if snapshot.is_empty() { "" } else { "\n" };
                    writeln!(snapshot, "{gap}// {}", format!("{entry} {flags}").trim_end())?;
                }
                snapshot += output.text();
            }
        }
        Ok(snapshot)
    }

    /// The file of its snapshot.
    pub fn expected_path(&self) -> PathBuf {
        let mut path = self.path.clone().into_os_string();
        path.push(EXPECTED);
        path.into()
    }

    fn read(path: PathBuf) -> Result<Case> {
        let name = name_of(&path);
        let source = std::fs::read_to_string(&path).with_context(|| format!("reading {name}"))?;
        Ok(Case { name, path, source })
    }
}

fn root() -> PathBuf {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    workspace.expect("this crate is two folders deep").join("test-corpus")
}

fn files() -> Result<Vec<PathBuf>> {
    WalkDir::new(root()).sort_by_file_name().into_iter().map(|file| Ok(file?.into_path())).collect()
}

fn is_input(path: &Path) -> bool {
    path.extension().is_some_and(|suffix| suffix == "wgsl" || suffix == "spvasm")
}
