//! What is to be written where. Nothing is, until no output is known to spoil another or an input.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use anyhow::{Context, Result, bail, ensure};
use tint_rs::cli::{Code, Output};

use crate::arguments::{Arguments, is_standard};
use crate::console::Console;
use crate::files::{Destination, Paths};

#[derive(Default)]
pub struct Plan<'a> {
    items: Vec<Item<'a>>,
    paths: Paths,
}

struct Item<'a> {
    /// As the user spelled it.
    path: PathBuf,
    destination: Destination,
    subject: Subject<'a>,
    /// What is printed above the code.
    heading: String,
    code: Code<'a>,
}

/// What is written, as messages call it.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Shader { output: &'a Output, file: &'a str },
    Reflection,
    MakeRules,
}

impl fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Subject::Shader { output, file } => match output.entry_point() {
                Some(entry) => write!(f, "{entry} of {file}"),
                None => write!(f, "the output of {file}"),
            },
            Subject::Reflection => f.write_str("the reflection"),
            Subject::MakeRules => f.write_str("the Make rules"),
        }
    }
}

impl<'a> Plan<'a> {
    /// Has `code` written to `path`.
    pub fn add(&mut self, path: &Path, subject: Subject<'a>, code: Code<'a>) -> Result<()> {
        let destination = self.paths.destination(path).with_context(|| cannot_write(path))?;
        self.items.push(Item {
            path: path.to_owned(),
            destination,
            subject,
            heading: String::new(),
            code,
        });
        Ok(())
    }

    /// Has `code` printed, under `heading` if there is one.
    pub fn print(&mut self, heading: Option<String>, subject: Subject<'a>, code: Code<'a>) {
        let heading = heading.filter(|_| matches!(code, Code::Text(_))).unwrap_or_default();
        let (path, destination) = ("-".into(), Destination::StandardOutput);
        self.items.push(Item { path, destination, subject, heading, code });
    }

    pub fn carry_out<'p>(
        self,
        arguments: &'p Arguments,
        included: impl Iterator<Item = &'p PathBuf>,
        console: &mut Console<'_>,
    ) -> Result<()> {
        self.check_files(arguments.inputs.iter().chain(included))?;
        self.check_standard_output()?;
        if let Some(folder) = arguments.out_dir.as_ref().filter(|_| !self.items.is_empty()) {
            let failure = || format!("cannot create {}", folder.display());
            fs::create_dir_all(folder).with_context(failure)?;
        }
        for Item { path, destination, heading, code, .. } in &self.items {
            if *destination == Destination::StandardOutput {
                console.print(heading.as_bytes())?;
                console.print(code.bytes())?;
            } else if arguments.watch && destination.holds(code.bytes()) {
                // Whatever watches the outputs in turn is to see only real changes.
            } else if let Err(error) = destination.write(code.bytes()) {
                console.fail(&anyhow::Error::from(error).context(cannot_write(path)));
            }
        }
        Ok(())
    }

    fn check_files<'p>(&self, inputs: impl Iterator<Item = &'p PathBuf>) -> Result<()> {
        let mut files = HashMap::new();
        for item in &self.items {
            if let Destination::File { path: file, .. } = &item.destination
                && let Some(other) = files.insert(identity(file), item)
            {
                bail!(
                    "two outputs would be written to {}\none is {}\nthe other is {}",
                    other.path.display(),
                    other.subject,
                    item.subject
                );
            }
        }
        if !self
            .items
            .iter()
            .any(|it| matches!(it.destination, Destination::File { old: Some(_), .. }))
        {
            return Ok(());
        }
        let real = |input: &PathBuf| {
            fs::canonicalize(if is_standard(input) { Path::new("/dev/stdin") } else { input }).ok()
        };
        let inputs: HashSet<_> = inputs.filter_map(real).map(|it| identity(&it)).collect();
        for Item { path, destination, .. } in &self.items {
            let is_input = matches!(destination, Destination::File { path: it, .. } if inputs.contains(&identity(it)));
            ensure!(!is_input, "{} is an input, and would be overwritten", path.display());
        }
        Ok(())
    }

    fn check_standard_output(&self) -> Result<()> {
        let printed =
            || self.items.iter().filter(|it| it.destination == Destination::StandardOutput);
        let Some(binary) = printed().find(|item| matches!(item.code, Code::Binary(_))) else {
            return Ok(());
        };
        ensure!(
            printed().count() == 1,
            "{} is binary, and cannot share standard output\nwrite files with --output or --out-dir",
            binary.subject
        );
        ensure!(
            !std::io::stdout().is_terminal(),
            "{} is binary, and standard output is a terminal\n\
             write it to a file with --output, or see it with --format spvasm",
            binary.subject
        );
        Ok(())
    }
}

/// The name under which the file system tells a file from others.
fn identity(file: &Path) -> OsString {
    let mut name = file.as_os_str().to_owned();
    if cfg!(any(windows, target_os = "macos")) {
        name.make_ascii_lowercase();
    }
    name
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
