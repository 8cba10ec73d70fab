//! Finds and compiles the shaders in `test-corpus`.
//!
//! Each input has its snapshots beside it: `NAME.wgsl` has `NAME.wgsl.expected.glsl`, and likewise
//! one for each other [`Target`]. A `flags:` line among its leading comments gives it command-line
//! flags, and with several such lines it is compiled once for each. A line that names a format is
//! for that target alone. Another target than GLSL, if no line names it, takes only the first line.
//!
//! ```text
//! // flags: --glsl-version 460 --overrides count=4
//! // flags: --glsl-version 300es --overrides count=4 -O
//! // flags: --format spvasm --spirv-version 1.6
//! ```

use std::fmt::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use tint_rs::ErrorKind;
use tint_rs::cli::{Flags, Output};
use walkdir::WalkDir;

const EXPECTED: &str = ".expected.";

/// A language that the corpus has snapshots in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// Its value of `--format`.
    pub format: &'static str,
    /// The suffix of its snapshots.
    pub suffix: &'static str,
    /// What starts a comment.
    comment: &'static str,
    /// Nobody reads a longer snapshot, so there is none unless a `flags:` line names the format.
    max_lines: usize,
}

const GLSL: Target =
    Target { format: "glsl", suffix: "glsl", comment: "//", max_lines: usize::MAX };

/// Every language that the corpus has snapshots in.
pub const TARGETS: &[Target] = &[
    GLSL,
    Target { format: "wgsl", suffix: "wgsl", comment: "//", max_lines: 40 },
    Target { format: "spvasm", suffix: "spvasm", comment: ";", max_lines: 150 },
    Target { format: "hlsl", suffix: "hlsl", comment: "//", max_lines: 60 },
    Target { format: "msl", suffix: "metal", comment: "//", max_lines: 100 },
];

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
        let input = path.to_str().and_then(|path| path.rsplit_once(EXPECTED));
        input.is_some_and(|(input, _)| !(is_input(input.as_ref()) && Path::new(input).exists()))
    };
    Ok(files()?.into_iter().filter(is_orphan).collect())
}

/// The path of a file within the corpus, with `/` between folders.
pub fn name_of(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).to_string_lossy().replace('\\', "/")
}

impl Case {
    /// The flags of each way in which it is compiled to any target. There is at least one way.
    pub fn flag_lines(&self) -> Vec<&str> {
        let lines: Vec<_> =
            self.all_flag_lines().filter(|line| format_of(line).is_none()).collect();
        if lines.is_empty() { vec![""] } else { lines }
    }

    /// The flags of each way in which it is compiled to `format` alone.
    pub fn flag_lines_for(&self, format: &str) -> Vec<&str> {
        self.all_flag_lines().filter(|line| format_of(line) == Some(format)).collect()
    }

    fn all_flag_lines(&self) -> impl Iterator<Item = &str> {
        let comments = self.source.lines().map_while(|line| {
            line.strip_prefix("//").or(line.strip_prefix(';')).or(line.is_empty().then_some(""))
        });
        comments.filter_map(|comment| comment.trim().strip_prefix("flags:")).map(str::trim)
    }

    /// What `tint-rs` makes of it with `flags`, of which later ones override earlier ones. A
    /// refusal is a [`tint_rs::Error`].
    pub fn compile(&self, flags: &str) -> Result<Vec<Output>> {
        compile_file(&self.name, self.source.as_bytes(), flags)
    }

    /// What its snapshot for `target` should hold, if it should have one. With several outputs,
    /// each is under a comment that names it.
    pub fn snapshot(&self, target: Target) -> Result<Option<String>> {
        let mut lines = self.flag_lines_for(target.format);
        let is_asked_for = !lines.is_empty() || target == GLSL;
        if target == GLSL {
            lines.extend(self.flag_lines());
        } else if lines.is_empty() {
            lines.push(self.flag_lines()[0]);
        }
        let mut snapshot = String::new();
        for flags in &lines {
            let outputs = match self.compile(&format!("{flags} --format {}", target.format)) {
                Err(error) if is_unsupported(&error) && !is_asked_for => return Ok(None),
                outputs => outputs?,
            };
            for output in &outputs {
                if lines.len() > 1 || outputs.len() > 1 {
                    let gap = if snapshot.is_empty() { "" } else { "\n" };
                    let entry = output.entry_point().map_or(String::new(), ToString::to_string);
                    let title = format!("{entry} {flags}");
                    writeln!(snapshot, "{gap}{} {}", target.comment, title.trim())?;
                }
                snapshot += output.text();
            }
        }
        Ok(Some(snapshot).filter(|it| is_asked_for || it.lines().count() <= target.max_lines))
    }

    /// The file of its snapshot for `target`.
    pub fn expected_path(&self, target: Target) -> PathBuf {
        let mut path = self.path.clone().into_os_string();
        path.extend([EXPECTED, target.suffix].map(std::ffi::OsStr::new));
        path.into()
    }

    /// The case in the file at `path`, which need not be in the corpus.
    pub fn read(path: PathBuf) -> Result<Case> {
        let name = name_of(&path);
        let source = std::fs::read_to_string(&path).with_context(|| format!("reading {name}"))?;
        Ok(Case { name, path, source })
    }
}

/// [`Case::compile`] for the contents of any file, whose `name` tells its language.
pub fn compile_file(name: &str, contents: &[u8], flags: &str) -> Result<Vec<Output>> {
    #[derive(Parser)]
    #[command(no_binary_name = true, args_override_self = true)]
    struct Line {
        #[command(flatten)]
        flags: Flags,
    }

    let flags = Line::try_parse_from(flags.split_whitespace())?.flags;
    let language = flags.language_of(name.as_ref())?;
    Ok(flags.compile(name, language, contents).outputs?)
}

/// Whether `error` is a refusal of what the target cannot express.
pub fn is_unsupported(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|it: &tint_rs::Error| it.kind() == ErrorKind::Unsupported)
}

fn format_of(flags: &str) -> Option<&str> {
    flags.split_whitespace().skip_while(|&word| word != "--format").nth(1)
}

fn root() -> PathBuf {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    workspace.expect("this crate is two folders deep").join("test-corpus")
}

fn files() -> Result<Vec<PathBuf>> {
    WalkDir::new(root()).sort_by_file_name().into_iter().map(|file| Ok(file?.into_path())).collect()
}

/// Whether `path` names a shader that is no snapshot.
pub fn is_input(path: &Path) -> bool {
    !path.to_string_lossy().contains(EXPECTED)
        && path.extension().is_some_and(|suffix| {
            ["wgsl", "spvasm", "vert", "tesc", "tese", "geom", "frag", "comp"]
                .iter()
                .any(|it| suffix == *it)
        })
}
